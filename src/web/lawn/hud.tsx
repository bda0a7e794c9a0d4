import type { ComponentChildren, JSX } from 'preact';
import { endlessSeedOf } from '../../app/endless.ts';
import { FALLING_SUN } from '../../lawn/plants.ts';
import { progress } from '../../lawn/schedule.ts';
import { movesLeft, type State, zombiesRemaining } from '../../lawn/state.ts';
import type { View } from '../../lawn/view.ts';
import { SunArt } from '../art/props.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { LinkButton } from '../ui/button.tsx';
import { gameWords, lawnWords } from '../words.ts';

interface HudProps {
  readonly title: string;
  readonly state: State;
  /** The turns of a friend's score. */
  readonly toBeat?: string | undefined;
  /** Where a level that is being tried out came from. */
  readonly wayBack?: string | undefined;
  /** Said in place of the wave, which a tactic has only one of. */
  readonly standing?: string;
  /** In Endless, the turns of the player's best run. */
  readonly best?: number | undefined;
  readonly children: ComponentChildren;
}

const WALKER = <ZombieArt type="basic" />;
const SUN = <SunArt />;

/** The level's name, and how far the game has come. */
export function Hud({ title, state, toBeat, wayBack, standing, best, children }: HudProps): JSX.Element {
  const words = lawnWords.value;
  const { par, waves } = state.level;
  const moves = movesLeft(state);
  const isEndless = endlessSeedOf(state.level.name) !== undefined;
  const { endless } = gameWords.value;
  return (
    <div class="hud">
      {wayBack && (
        <LinkButton tone="sun" icon="edit" href={wayBack}>
          <span class="roomy-only">{words.backToBuilder}</span>
        </LinkButton>
      )}
      <div class="hud-facts">
        <h1>{title}</h1>
        <p>
          <span class="hud-turn">{words.turn(state.turn)}</span>
          {moves !== undefined && <span class="moves-left">{words.movesLeft(moves)}</span>}
          {toBeat ? <span>{toBeat}</span> : par !== undefined && <span>{words.par(par)}</span>}
          {!isEndless && <span>{standing ?? words.wave(state.wave + 1, waves.length)}</span>}
          {!isEndless && <span class="roomy-only">{words.remaining(zombiesRemaining(state))}</span>}
          {best !== undefined && <span>{endless.toBeat(best)}</span>}
        </p>
        {!isEndless && <Horde label={words.progress} fraction={progress(state)} />}
        {best !== undefined && <Horde label={endless.toBeat(best)} fraction={Math.min(1, state.turn / best)} />}
      </div>
      {children}
    </div>
  );
}

function Horde({ label, fraction }: { readonly label: string; readonly fraction: number }): JSX.Element {
  const percent = Math.round(fraction * 100);
  return (
    <div
      class="horde"
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      style={{ '--done': `${percent}%` }}
    >
      {WALKER}
    </div>
  );
}

export function SunCounter({ lawn: { sun, sunIn } }: { readonly lawn: View }): JSX.Element {
  const words = lawnWords.value;
  return (
    <p class="sun-counter">
      {SUN}
      <span class="visually-hidden">{words.sun}</span>
      {/* A new element for each amount, so that it pops. */}
      <strong key={sun}>{sun}</strong>
      <small>{words.sunFalls(FALLING_SUN, sunIn)}</small>
    </p>
  );
}
