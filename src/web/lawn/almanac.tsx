import type { ComponentChildren, JSX } from 'preact';
import { PLANT_TYPES, PLANTS, SUN_PERIOD } from '../../lawn/plants.ts';
import { ZOMBIE_TYPES, ZOMBIES } from '../../lawn/zombies.ts';
import { PlantArt } from '../art/plants.tsx';
import { MowerArt } from '../art/props.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { gameWords, lawnWords } from '../words.ts';
import { Countdown, HealthBar, Hit, Sign } from './board/marks.tsx';
import { SampleArrow, SampleTrail } from './board/preview.tsx';

const SIGNS: Readonly<Record<keyof typeof lawnWords.value.almanac.signs, JSX.Element>> = {
  walks: <SampleArrow way="walk" />,
  sidesteps: <SampleArrow way="sidestep" />,
  leaps: <SampleArrow way="vault" />,
  shot: <SampleTrail />,
  blast: <span class="blasted" />,
  hit: <Hit damage={4} />,
  step: <Countdown turns={2} until="step" />,
  bites: <Sign of="bites" />,
  dies: <Sign of="dies" />,
  turns: <Sign of="turns" />,
  health: <HealthBar hp={8} most={10} losing={3} />,
  sun: <Countdown turns={3} until="sun" />,
  armed: <Countdown turns={2} until="armed" />,
  fuse: <Countdown turns={1} until="fuse" />,
  sidestep: <Sign of="up" />,
  arrival: <Icon name="clock" />,
  nextWave: <Icon name="flag" />,
  threat: <Icon name="warning" />,
  chilled: <ZombieArt type="basic" chilled />,
  hypnotized: <ZombieArt type="basic" hypnotized />,
  mower: <MowerArt />,
};

/** The plants and zombies, straight from the rule tables; then the board's signs and the keys. */
export function Almanac({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { lawn } = gameWords.value;
  const { almanac: words, panels } = lawnWords.value;
  return (
    <Dialog title={panels.almanac} onClose={onClose} wide>
      <p>{words.goal}</p>
      <h3>{words.plants}</h3>
      <ul class="plain-list almanac">
        {PLANT_TYPES.map((type) => (
          <Entry
            key={type}
            name={lawn.plants[type]}
            figures={words.plantFigures(PLANTS[type])}
            art={<PlantArt type={type} />}
          >
            {lawn.plantEffect(type, PLANTS[type], SUN_PERIOD)}
          </Entry>
        ))}
      </ul>
      <h3>{words.zombies}</h3>
      <ul class="plain-list almanac">
        {ZOMBIE_TYPES.map((type) => (
          <Entry
            key={type}
            name={lawn.zombies[type]}
            figures={words.zombieFigures(ZOMBIES[type])}
            art={<ZombieArt type={type} />}
          >
            {[lawn.zombiePace(ZOMBIES[type]), lawn.zombieTrick(type, ZOMBIES[type])].filter(Boolean).join('; ')}
          </Entry>
        ))}
      </ul>
      <h3>{words.signsTitle}</h3>
      <ul class="plain-list legend">
        {Object.entries(words.signs).map(([sign, meaning]) => (
          <li key={sign}>
            <span aria-hidden="true">{SIGNS[sign as keyof typeof SIGNS]}</span>
            {meaning}
          </li>
        ))}
      </ul>
      <h3>{words.keysTitle}</h3>
      <ul class="plain-list legend">
        {words.keys.map(([keys, effect]) => (
          <li key={keys}>
            <span>
              <kbd>{keys}</kbd>
            </span>
            {effect}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

interface EntryProps {
  readonly name: string;
  readonly art: JSX.Element;
  readonly figures: string;
  readonly children: ComponentChildren;
}

function Entry({ name, art, figures, children }: EntryProps): JSX.Element {
  return (
    <li>
      {art}
      <div>
        <strong>{name}</strong>
        <p class="soft">{figures}</p>
        <p class="almanac-effect">{children}</p>
      </div>
    </li>
  );
}
