// A tactic's themes are read from what happens in its winning line.
import type { Tile } from '../board.ts';
import type { LawnEvent, PlantRef, ZombieRef } from '../events.ts';
import { type Move, SKIP } from '../moves.ts';
import { copyState, isOver, type State } from '../state.ts';
import { step } from '../turn.ts';
import { ZOMBIES } from '../zombies.ts';

/** An event with the turn in which it happened. */
export type Happening = LawnEvent & { readonly turn: number };
type Story = readonly Happening[];
type Of<Kind extends LawnEvent['kind']> = Happening & { readonly kind: Kind };

/** From the most striking to the most common, which is also the order of a tactic's own. */
const READINGS = {
  digging: (story) => all(story, 'removed').length > 0,

  waiting: (story) => {
    const turns = all(story, 'placed', 'removed').map(({ turn }) => turn);
    return Math.max(...turns) > turns.length;
  },

  throw: (story) =>
    all(story, 'sprang').some(({ zombies, turn }) =>
      zombies.some((thrown) =>
        trapsOn(thrown, story).some(
          (trap) => trap.turn >= turn && trap.zombies.some((hit) => hit.id === thrown.id && isSameTile(hit, thrown)),
        ),
      ),
    ),

  herding: (story) => changesFire(story, (zombie) => zombie.type === 'dodger'),

  detour: (story) => changesFire(story, (zombie) => zombie.type !== 'dodger'),

  bait: (story) => all(story, 'vaulted').some(({ plant }) => isPlayers(plant, story)),

  sapper: (story) =>
    all(story, 'exploded', 'spiked').some(({ zombies }) =>
      zombies.some(({ type, x }) => x >= (ZOMBIES[type].undergroundFrom ?? Infinity)),
    ),

  bunching: (story) =>
    all(story, 'exploded').some(
      ({ zombies, turn }) => zombies.length > 1 && zombies.some((zombie) => wasHeldUp(zombie, turn, story)),
    ),

  turncoat: (story) => all(story, 'bit-zombie').length > 0,

  rewind: (story) =>
    all(story, 'sprang').some(({ zombies, turn }) =>
      zombies.some((thrown) => shotsAt(thrown, story).some((shot) => shot.turn > turn)),
    ),

  fire: (story) => all(story, 'shot').some(({ through }) => through !== undefined),

  crossfire: (story) => all(story, 'shot').some(({ plant, zombie }) => plant.y !== zombie.y && isPlayers(plant, story)),

  // These three are there to be eaten.
  sacrifice: (story) =>
    all(story, 'plant-eaten').some(
      ({ plant }) => isPlayers(plant, story) && !['wallnut', 'garlic', 'hypnoshroom'].includes(plant.type),
    ),

  fuse: (story) =>
    all(story, 'exploded').some(
      ({ plant, turn }) =>
        isPlayers(plant, story) &&
        all(story, 'bit-plant').some((bite) => isSame(bite.plant, plant) && bite.turn <= turn),
    ),

  spikes: (story) => all(story, 'spiked').filter(({ plant }) => isPlayers(plant, story)).length > 2,

  freeze: (story) =>
    all(story, 'chilled').length > 0 && all(story, 'placed').some(({ plant }) => plant.type === 'snowpea'),

  blockade: (story) => all(story, 'bit-plant').some(({ plant }) => plant.type === 'wallnut' && isPlayers(plant, story)),
} satisfies Record<string, (story: Story) => boolean>;

export type Theme = keyof typeof READINGS;
export const THEMES = Object.keys(READINGS) as readonly Theme[];

export function themesOf(start: State, line: readonly Move[]): Theme[] {
  const story = storyOf(start, line);
  return THEMES.filter((theme) => READINGS[theme](story));
}

/** All that happens in a legal line, to the end of the game. */
export function storyOf(start: State, line: readonly Move[]): Happening[] {
  const state = copyState(start);
  const story: Happening[] = [];
  while (!isOver(state)) {
    const events: LawnEvent[] = [];
    step(state, line[state.turn - start.turn] ?? SKIP, events);
    for (const event of events) story.push(Object.assign(event, { turn: state.turn }));
  }
  return story;
}

function all<Kind extends LawnEvent['kind']>(story: Story, ...kinds: Kind[]): Of<Kind>[] {
  return story.filter((event): event is Of<Kind> => (kinds as string[]).includes(event.kind));
}

const isSameTile = (a: Tile, b: Tile): boolean => a.x === b.x && a.y === b.y;
const isSame = (a: PlantRef, b: PlantRef): boolean => a.type === b.type && isSameTile(a, b);

function isPlayers(plant: PlantRef, story: Story): boolean {
  return all(story, 'placed').some((placed) => isSame(placed.plant, plant));
}

function shotsAt({ id }: ZombieRef, story: Story): Of<'shot'>[] {
  return all(story, 'shot').filter(({ zombie }) => zombie.id === id);
}

function trapsOn({ id }: ZombieRef, story: Story): Of<'exploded' | 'spiked'>[] {
  return all(story, 'exploded', 'spiked').filter(({ zombies }) => zombies.some((zombie) => zombie.id === id));
}

function wasHeldUp({ id }: ZombieRef, until: number, story: Story): boolean {
  const earlier = story.filter(({ turn }) => turn <= until);
  return (
    all(earlier, 'bit-plant', 'sidestepped', 'chilled').some(({ zombie }) => zombie.id === id) ||
    all(earlier, 'sprang').some(({ zombies }) => zombies.some((zombie) => zombie.id === id))
  );
}

/** Whether such a zombie sidesteps, and is then harmed by a plant that hadn't harmed it before. */
function changesFire(story: Story, isSuch: (zombie: ZombieRef) => boolean): boolean {
  return all(story, 'sidestepped').some((sidestep) => {
    const { zombie } = sidestep;
    const harms = [...shotsAt(zombie, story), ...trapsOn(zombie, story)];
    const before = harms.filter((harm) => story.indexOf(harm) < story.indexOf(sidestep));
    return isSuch(zombie) && harms.some(({ plant }) => !before.some((earlier) => isSame(earlier.plant, plant)));
  });
}
