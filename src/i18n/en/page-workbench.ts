import type { GameKind } from '../../app/records.ts';
import type { GameOutcome } from '../../lawn/arena/game.ts';
import type { Outcome } from '../../rps/gestures.ts';
import { quote } from '../format.ts';
import { count, number, or } from './grammar.ts';

type Glossary = readonly (readonly [code: string, meaning: string])[];

export const pageWorkbench = {
  rename: 'Rename',
  download: 'Download',
  help: 'Help',
  stop: 'Stop',
  saved: 'Saved. Your bot is saved as you type.',
  keptAsCopy: (name: string): string => `Another window has changed this bot, so your version is now ${name}.`,
  editor: (file: string): string => `Code of ${file}`,
  keys: 'Ctrl+Enter runs it. Tab indents; Esc and then Tab leaves the editor.',
  output: 'Output',
  nothingPrinted: 'What your bot prints shows here, after the number of its move.',
  fetching: (megabytes: number): string => `Fetching Python, ${megabytes} MB, just this once`,
  starting: 'Starting Python',
  line: (line: number): string => `Line ${line}`,
  edited: 'The code has changed since these results.',
  faults: {
    noPlay: 'There is no function named play. It must be at the top level, not inside anything else.',
    notAGesture: (text: string, gestures: readonly string[]): string =>
      `play returned ${quote(text)}. It must return ${or(gestures.map(quote))}.`,
    refused: (text: string, reason: string): string => `play returned ${quote(text)}, which was refused. ${reason}`,
    timedOut: (seconds: number): string =>
      `Stopped: one move took more than ${seconds} seconds. Is there a loop that never ends?`,
    notFetched: (cause: string): string =>
      `What runs your bot could not be fetched. It needs a connection the first time. (${cause})`,
    notStarted: (cause: string): string => `This browser could not start your bot. (${cause})`,
    crashed: (cause: string): string => `Your bot crashed what runs it. (${cause})`,
  },
  panel: 'Try it',
  panels: { ladder: 'Ladder', steps: 'Step through', hand: 'Play it' },
  mode: 'Gestures',
  gestureCount: (gestures: number): string => `${gestures} gestures`,
  ladder: {
    climb: 'Climb the ladder',
    climbing: (rung: string): string => `Playing the ${rung}`,
    mark: (beaten: number, of: number): string => `${beaten} of ${of} rungs beaten`,
    rule: (matches: number, throws: number, pass: number): string =>
      `A score is wins minus losses in ${number(throws)} throws, over ${matches} matches. To beat a rung takes +${pass}, and no doubt that it wasn’t luck.`,
    beaten: 'beaten',
    notBeaten: 'not beaten',
    failed: 'error',
    uneven: 'Its matches went too differently to rule out luck.',
    at: (rung: string, match: number, at: number | undefined): string =>
      `Against the ${rung}, in match ${match}${at === undefined ? '' : `, at throw ${number(at)}`}.`,
    showIdea: 'Give me an idea',
    showExample: 'Show an example',
    example: (rung: string): string => `A bot that beats the ${rung}`,
    copyExample: 'Copy it',
    useExample: 'Open it as a new bot',
  },
  steps: {
    nothing: 'Climb the ladder first. Then you can go through a match with each rung, a throw at a time.',
    against: 'Against',
    throw: 'Throw',
    first: 'First throw',
    previous: 'Previous throw',
    next: 'Next throw',
    last: 'Last throw',
    nextLoss: 'Next loss',
    position: (at: number, of: number): string => `Throw ${number(at)} of ${number(of)}`,
    lead: (lead: string): string => `Running score ${lead}`,
    printed: 'It printed:',
  },
  rounds: {
    title: 'The latest rounds',
    bot: 'Your bot',
    you: 'You',
    result: 'Bot’s result',
    outcomes: { win: 'won', draw: 'drew', lose: 'lost' } satisfies Record<Outcome, string>,
  },
  hand: {
    help: 'Can you outguess your own bot? It sees only the rounds that are over.',
    score: (you: number, bot: number, draws: number): string => `You ${you}, your bot ${bot}, ${count(draws, 'draw')}`,
    restart: 'Start again',
    at: (round: number): string => `Against you, in round ${number(round)}.`,
  },
  lawn: {
    defend: 'Defend the lawn',
    playing: (level: string): string => `Playing ${level}`,
    levels: 'Levels',
    endless: (seeds: number): string => `Endless, on ${seeds} seeds`,
    campaign: 'Every built-in level',
    builtIn: 'One built-in level',
    own: 'My levels',
    rule: (turns: number): string =>
      `Bots are ranked by levels won, then by turns survived in the rest. A refused move forfeits the game, and a game that is still going at turn ${number(turns)} scores nothing.`,
    score: (won: number, games: number, survived: number): string =>
      `Won ${won} of ${games}${won < games ? `, survived ${Number(survived.toFixed(1))} turns on average` : ''}`,
    outcomes: {
      won: (turns) => `Won in ${count(turns, 'turn')}`,
      lost: (turns) => `Fell in turn ${number(turns)}`,
      stopped: (turns) => `Stopped at turn ${number(turns)}`,
      forfeited: (turns) => `Forfeited in turn ${number(turns + 1)}`,
    } satisfies Record<GameOutcome['status'], (turns: number) => string>,
    watch: (level: string): string => `Watch ${level}`,
    details: (level: string): string => `Output of ${level}`,
    at: (level: string, turn: number | undefined): string =>
      `In ${level}${turn === undefined ? '' : `, at turn ${number(turn)}`}.`,
  },
  reference: {
    title: 'How a bot works',
    glossary: {
      rps: [
        ['play(mine, theirs)', 'Called once for each round. It returns the bot’s throw, as an English word.'],
        ['mine, theirs', 'Each side’s throws so far, oldest first. Both are empty in the first round.'],
        ['gestures', 'An optional third parameter: rock, paper, scissors and, with five, lizard and spock.'],
      ],
      lawn: [
        ['play(state, level)', 'Called once for each turn. It returns a move.'],
        ['place peashooter 1 2', 'Plants in column 1 of lane 2. Both count from 0, and the house is at column 0.'],
        ['remove 1 2, skip', 'Digs a plant up; lets the turn pass.'],
        ['state: sun, turn, wave, mowers', 'What there is to spend, turns played, the wave, and each lane’s mower.'],
        ['state: plants, zombies', 'Lists. Each has type, x (its column), y (its lane) and hp.'],
        ['level: plants, zombies', 'The figures of each type, such as cost. Only the plants on offer are there.'],
        ['level: schedule', 'Every zombie that will come, wave by wave. Print it to see its shape.'],
      ],
    } satisfies Record<GameKind, Glossary> as Record<GameKind, Glossary>,
    notes: [
      'Variables outside the function last through one match or game, and start afresh for the next.',
      'Random numbers are seeded, so the same code gets the same result. Python has its standard library; nothing else can be imported, and a bot can’t reach the network.',
    ],
    arena: 'The downloaded file runs unchanged in the arena, which allows one second for a move:',
  },
};
