import type { Tile } from '../../lawn/board.ts';
import type { Move } from '../../lawn/moves.ts';
import type { PlantKind, PlantType } from '../../lawn/plants.ts';
import type { ZombieKind } from '../../lawn/zombies.ts';
import { count } from './grammar.ts';

const place = ({ x, y }: Tile): string => `column ${x}, lane ${y}`;

export const pageLawn = {
  growing: 'Growing a level…',
  cannotOpen: "That won't open",
  noSuchGame: 'There is no such game here. It may have been deleted, or played in another browser.',
  levels: 'Levels',
  backToBuilder: 'Back to the builder',

  board: 'The lawn',
  lane: (y: number, hasMower: boolean): string => `Lane ${y}, ${hasMower ? 'with its mower' : 'no mower'}`,
  tile: ({ x, y }: Tile, occupants: string): string => `Column ${x}, lane ${y}: ${occupants || 'empty'}`,
  traits: {
    health: (hp: number): string => `health ${hp}`,
    sun: (when: string): string => `sun ${when}`,
    armed: (when: string): string => `armed ${when}`.trim(),
    step: (when: string): string => `step due ${when}`,
    chilled: 'chilled',
    hypnotized: 'hypnotized',
    enraged: 'paper dropped',
  },

  turn: (turn: number): string => `Turn ${turn}`,
  par: (par: number): string => `Par ${par}`,
  wave: (wave: number, waves: number): string => `Wave ${wave}/${waves}`,
  waveBanner: (wave: number, waves: number): string => (wave === waves ? 'Last wave!' : `Wave ${wave}`),
  remaining: (zombies: number): string => `${count(zombies, 'zombie')} left`,
  progress: 'Zombies dealt with',
  sun: 'Sun',
  sunFalls: (amount: number, turns: number): string => `+${amount} in ${turns}`,
  standing: (turn: number, sun: number): string => `Turn ${turn}, ${sun} sun.`,

  tray: 'Seed packets and shovel',
  packet: (name: string, cost: number, isDear: boolean): string => `${name}, ${cost} sun${isDear ? ', too dear' : ''}`,
  shovel: 'Shovel: dig',
  dig: 'Dig',
  shovelEffect: 'Shovel: digs up a plant, which takes a turn and refunds nothing.',
  actions: {
    undo: { name: 'Undo', effect: 'Take back a move' },
    redo: { name: 'Redo', effect: 'Make it again' },
    hint: { name: 'Hint', effect: 'The next move of a win. A hinted win gets one star' },
    wait: { name: 'Wait', effect: 'Skip until something needs you' },
    skip: { name: 'Skip', effect: 'Let one turn pass' },
  },
  panels: { schedule: 'Waves', almanac: 'Almanac', menu: 'Menu' },

  nextTurn: 'Next turn',
  willWin: 'You win!',
  willWalk: (zombies: number): string => (zombies === 0 ? '' : `Walking: ${count(zombies, 'zombie')}.`),
  allQuiet: 'All quiet.',

  advice: 'Advice',
  lessons: {
    pick: 'Pick a seed packet.',
    plant: 'Now choose a tile. Point at it, or tap it once, to see what will happen; click, or tap again, to plant.',
    pass: 'Zombies move only when you do. Skip lets one turn pass, and Wait runs on until you are needed.',
    look: 'The signs on the zombies show the next turn: an arrow walks, teeth bite, a skull falls. Undo is free.',
  },
  skipLessons: 'End tutorial',
  answers: {
    'empty-handed': 'Pick a seed packet or the shovel first.',
    'no-win': 'No win was found from here.',
    'no-review': 'No win was found from any turn of this game.',
    'solver-failed': "The solver couldn't be started. Check the connection, and try again.",
  },
  searching: 'Looking for a win…',
  hintedMove(move: Move, plants: Readonly<Record<PlantType, string>>): string {
    if (move.kind === 'skip') return 'Skip.';
    return move.kind === 'place' ? `${plants[move.plant]} at ${place(move)}.` : `Dig up ${place(move)}.`;
  },
  doIt: 'Do it',
  finish: 'Finish',
  review: 'Where did it go wrong?',
  reviewed: (turn: number): string =>
    `You could still have won from ${turn === 0 ? 'the start' : `turn ${turn}`}. Go back, and hints can show you how.`,
  retryFrom: (turn: number): string => (turn === 0 ? 'Retry from the start' : `Retry from turn ${turn}`),

  result: 'Result',
  victory: 'The lawn is safe!',
  defeat: 'They got in!',
  goals: {
    hints: (hinted: boolean): string => (hinted ? 'With hints' : 'No hints'),
    mowers: (used: number): string => (used === 0 ? 'No mowers' : `${count(used, 'mower')} used`),
    par: (par: number, isWithin: boolean): string => `${isWithin ? 'Within' : 'Over'} par (${par})`,
  },
  nextLevel: 'Next level',
  playAgain: 'Play again',
  takeBack: 'Undo',
  watch: 'Watch it',
  copyResult: 'Copy result',

  restart: 'Restart',
  resume: 'Resume',
  load: 'Load',
  author: (name: string): string => `By ${name}`,
  seed: (seed: string): string => `Seed ${seed}`,
  saving: {
    title: 'Save this game',
    name: 'Name of the save',
    automatic: 'Every move is kept anyway. A save marks a point to come back to, and opens in the terminal too.',
    save: 'Save',
    replace: 'Replace it',
    download: 'Download',
    saved: (name: string): string => `Saved as "${name}".`,
  },
  share: {
    level: 'Share level',
    game: 'Share game',
    explanation: {
      level: 'A friend gets this level, with the same zombies in the same lanes.',
      game: 'A friend can watch this game turn by turn, and then try to do better.',
    },
    code: 'Code',
    link: 'Link',
    copyCode: 'Copy code',
    copyLink: 'Copy link',
    localLink: 'This link works only on this computer. The code works in any copy of the game.',
  },

  schedule: {
    title: 'Who is coming',
    none: 'They are all here.',
    when: 'When',
    lane: (y: number): string => `Lane ${y}`,
    waveTurn: (turn: number): string => `its turn ${turn}`,
    more: 'Show more',
  },

  replay: {
    title: (level: string): string => `Replay: ${level}`,
    playIt: 'Your turn',
    first: 'To the start',
    previous: 'Previous turn',
    run: 'Play',
    pause: 'Pause',
    next: 'Next turn',
    last: 'To the end',
    turn: 'Turn',
  },

  almanac: {
    goal: 'Keep the zombies from the house. In each turn you plant, dig or skip; then the plants shoot and the zombies move.',
    plants: 'Plants',
    zombies: 'Zombies',
    plantFigures: ({ cost, health }: PlantKind): string => `${cost} sun · health ${health}`,
    zombieFigures: ({ health, bite }: ZombieKind): string => `Health ${health} · bite ${bite}`,
    signsTitle: 'Signs',
    signs: {
      walks: 'Walks next turn',
      step: 'Turns until it walks',
      bites: 'Bites next turn',
      dies: 'Gone next turn',
      turns: 'Changes sides next turn',
      health: 'Health; the stripes go next turn',
      sun: 'Turns until it gives sun',
      armed: 'Turns until the mine is armed',
      arrival: 'Turns until they arrive',
      nextWave: 'They come with this wave',
      threat: 'Turns until the lane falls',
      chilled: 'Chilled: slower, for good',
      hypnotized: 'Hypnotized: fights for you',
      mower: 'Clears its lane, once',
    },
    keysTitle: 'Keys',
    keys: [
      ['1–9', 'Pick a seed packet'],
      ['D', 'Pick the shovel'],
      ['← →', 'Arrows move over the lawn'],
      ['Enter', 'Plant or dig there'],
      ['S', 'Skip'],
      ['W', 'Wait'],
      ['F', 'Finish, when skipping wins'],
      ['U R', 'Undo, redo'],
      ['H', 'Hint'],
      ['V A M', 'Waves, almanac, menu'],
      ['Esc', 'Cancel, or put the packet down'],
    ] as readonly (readonly [keys: string, effect: string])[],
  },
};
