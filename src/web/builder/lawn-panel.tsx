import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { plantAt, setPlant, toggleMower } from '../../app/draft/draft.ts';
import { addStanding, clearTile, takeTop } from '../../app/draft/standing.ts';
import { ALL_COLUMNS, ALL_LANES, HOUSE, LAST_COLUMN, type Tile } from '../../lawn/board.ts';
import { LEVEL_DEFAULTS } from '../../lawn/level/level.ts';
import { PLANT_TYPES, type PlantType } from '../../lawn/plants.ts';
import { startOf } from '../../lawn/state.ts';
import { view } from '../../lawn/view.ts';
import { ZOMBIE_TYPES, type ZombieType } from '../../lawn/zombies.ts';
import { PlantArt } from '../art/plants.tsx';
import { MowerArt, ShovelArt } from '../art/props.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { Choices } from '../ui/field.tsx';
import { Icon } from '../ui/icon.tsx';
import { announce } from '../ui/notices.tsx';
import { playSound } from '../ui/sounds.ts';
import { gameWords } from '../words.ts';
import { builderWords } from '../workshop-words.ts';
import { draft, edit, lawnCursor } from './editor.ts';
import { Huddle, huddleWords } from './huddle.tsx';
import { Palette } from './palette.tsx';
import { isNarrow, type Square, Squares } from './squares.tsx';
import { StandingZombies } from './standing-zombies.tsx';

type Tool = PlantType | ZombieType | 'shovel';

const SIDES = { plants: PLANT_TYPES, zombies: ZOMBIE_TYPES };
type Side = keyof typeof SIDES;

const side = signal<Side>('plants');
const tool = signal<Tool>('sunflower');

const COLUMNS = [[HOUSE, ''] as const, ...ALL_COLUMNS.map((x) => [x, String(x)] as const)];

const planted = computed(() => draft.value.planted);
const standing = computed(() => draft.value.standing);
/** As the rules see it, so that each piece shows what it will do there. */
const lawn = computed(() => {
  const zombies = standing.value.map(({ type, x, y }) => ({ type, x, y }));
  return view(startOf({ ...LEVEL_DEFAULTS, name: '', planted: planted.value, standing: zombies, waves: [[]] }));
});

function isZombie(type: Tool): type is ZombieType {
  return ZOMBIE_TYPES.some((zombie) => zombie === type);
}

function mowerSquare(y: number): Square {
  const hasMower = draft.value.mowers.includes(y);
  return {
    label: builderWords.value.mower(y, hasMower),
    picture: hasMower ? <MowerArt /> : <span class="no-mower" />,
    class: 'square-mower',
  };
}

function squareAt({ x, y }: Tile): Square {
  if (x === HOUSE) return mowerSquare(y);
  const words = builderWords.value;
  const isHere = (piece: Tile): boolean => piece.x === x && piece.y === y;
  const plant = lawn.value.plants.find(isHere);
  const here = lawn.value.zombies.filter(isHere);
  const zombies = here.map(({ type }) => ({ type, count: 1 }));
  const sidestep = plant?.sidestep ?? here.find((zombie) => zombie.sidestep)?.sidestep;
  const what = [
    ...(plant ? [nameOf(plant.type)] : []),
    ...huddleWords(zombies),
    ...(sidestep ? [words.sidestepsTo(sidestep === 'up' ? y - 1 : y + 1)] : []),
  ];
  return {
    label: words.tile(x, y, what.join(', ') || words.empty),
    class: plant && here.length > 0 ? 'square-shared' : '',
    picture: what.length > 0 && (
      <>
        {plant && <PlantArt key={plant.type} type={plant.type} />}
        {here.length > 0 && <Huddle zombies={zombies} />}
        {sidestep && (
          <span class="square-sidestep">
            <Icon name={sidestep === 'up' ? 'back' : 'forward'} />
          </span>
        )}
      </>
    ),
  };
}

/** Planting what is already there takes it away, so one tool is enough for a change of mind. Zombies pile up. */
function use(tile: Tile): void {
  const chosen = tool.value;
  if (tile.x === HOUSE) {
    edit((old) => toggleMower(old, tile.y));
    playSound('select');
  } else if (chosen === 'shovel') {
    edit((old) => takeTop(old, tile));
    playSound('dig');
  } else if (isZombie(chosen)) {
    edit((old) => addStanding(old, tile, chosen));
    playSound('groan');
  } else {
    const plant = chosen === plantAt(draft.value, tile) ? undefined : chosen;
    edit((old) => setPlant(old, tile, plant));
    playSound(plant ? 'plant' : 'dig');
  }
  announce(squareAt(tile).label);
}

function clear(tile: Tile): void {
  if (tile.x !== HOUSE) edit((old) => clearTile(old, tile));
  else if (draft.value.mowers.includes(tile.y)) edit((old) => toggleMower(old, tile.y));
  playSound('dig');
  announce(squareAt(tile).label);
}

function nameOf(type: Tool): string {
  const { plants, zombies } = gameWords.value.lawn;
  if (type === 'shovel') return builderWords.value.shovel;
  return isZombie(type) ? zombies[type] : plants[type];
}

function pictureOf(type: Tool): JSX.Element {
  if (type === 'shovel') return <ShovelArt />;
  return isZombie(type) ? <ZombieArt type={type} /> : <PlantArt type={type} />;
}

function chooseSide(chosen: Side): void {
  side.value = chosen;
  tool.value = SIDES[chosen][0];
}

/** The lawn as the game begins: its plants, its mowers and the zombies that stand on it. */
export function LawnPanel(): JSX.Element {
  const words = builderWords.value;

  return (
    <section class="panel builder-board" aria-labelledby="builder-lawn">
      <div class="row board-title">
        <h2 id="builder-lawn">{words.lawnAtStart}</h2>
        <Choices
          label={words.side}
          options={['plants', 'zombies']}
          labelOf={(value) => words.sides[value]}
          value={side.value}
          onChange={chooseSide}
        />
      </div>
      <Palette
        label={words.plantToPlace}
        tools={[...SIDES[side.value], 'shovel']}
        chosen={tool}
        nameOf={nameOf}
        pictureOf={pictureOf}
      />
      <div class="stack">
        <Squares
          label={words.lawnAtStart}
          class="squares-lawn"
          columns={COLUMNS}
          rowHeadings={ALL_LANES.map(String)}
          upright={isNarrow.value}
          squareAt={squareAt}
          ghost={tool.value !== 'shovel' && pictureOf(tool.value)}
          cursor={lawnCursor.value}
          onMove={({ x, y }) => {
            lawnCursor.value = { x: Math.max(HOUSE, Math.min(LAST_COLUMN, x)), y };
          }}
          onUse={use}
          onClear={clear}
        />
        <p class="soft">{words.lawnHelp[side.value]}</p>
      </div>
      <StandingZombies />
    </section>
  );
}
