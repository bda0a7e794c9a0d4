// Plays a function for the arena. ../outside-team.ts describes the lines.
import { inspect } from 'node:util';
import { GESTURES } from '../../../rps/gestures.ts';
import { placeIn } from '../error-output.ts';
import type { Notice } from '../notices.ts';
import { answer, lines, notify } from './wire.ts';
import { type Play, World } from './world.ts';

const LONGEST_TEXT = 300;

class Forfeit {
  readonly notice: Notice;

  constructor(notice: Notice) {
    this.notice = notice;
  }
}

export async function serve(path: string): Promise<void> {
  const fail = (error: unknown): void => {
    notify(error instanceof Forfeit ? error.notice : describe(error));
    process.exit();
  };
  process.on('uncaughtException', fail).on('unhandledRejection', fail);
  let game: Matches | Lawn | undefined;
  for (const line of lines()) {
    game ??= line.startsWith('{') ? new Lawn(path) : new Matches(path);
    const reply = game.hear(line);
    if (reply) answer(await reply);
  }
  process.exit();
}

function describe(error: unknown): Notice {
  const { name, message, stack } = Object(error);
  // The frames below the bot's own are the harness's.
  const trace = typeof stack === 'string' ? stack.replace(/\n +at .*(\.cjs:\d+|node:).*/g, '') : inspect(error);
  process.stderr.write(`${trace}\n`);
  const words = typeof message === 'string' ? `${name}: ${message}` : inspect(error);
  return { code: 'exception', error: words.slice(0, LONGEST_TEXT), ...placeIn(String(stack), World.files()) };
}

async function playIn(world: World): Promise<Play> {
  const play = await world.load();
  if (!play) throw new Forfeit({ code: 'no-play', language: 'javascript' });
  return play;
}

function asAnswer(value: unknown): string {
  return (typeof value === 'string' ? value : inspect(value)).slice(0, LONGEST_TEXT);
}

interface Seat {
  readonly play: Play;
  readonly mine: string[];
  readonly theirs: string[];
  readonly gestures: string[];
}

/** Matches of rock-paper-scissors, played abreast. */
class Matches {
  readonly #path: string;
  #gestures: readonly string[] = [];
  #seeds: readonly string[] = [];
  #seats: Seat[] = [];

  constructor(path: string) {
    this.#path = path;
  }

  hear(line: string): Promise<string> | undefined {
    if (line === 'move') return this.#move();
    const [command, ...words] = line.split(' ');
    if (command === 'saw') this.#seats.forEach((seat, index) => void seat.theirs.push(this.#known(words[index]) ?? ''));
    else if (command === 'new') {
      this.#gestures = GESTURES.slice(0, Number(words[0]));
      this.#seeds = words.slice(2);
      this.#seats = [];
    }
    return undefined;
  }

  async #move(): Promise<string> {
    const thrown = [];
    for (const [index, seed] of this.#seeds.entries()) {
      const { play, mine, theirs, gestures } = this.#seats[index] ?? (await this.#open(seed));
      // Copies, since `pop` and `reverse` are a beginner's way to the last throw.
      const value = play(mine.slice(), theirs.slice(), gestures.slice());
      const gesture = this.#known(value) ?? this.#gestureIn(await value);
      mine.push(gesture);
      thrown.push(gesture);
    }
    return thrown.join(' ');
  }

  async #open(seed: string): Promise<Seat> {
    const world = new World(this.#path, seed);
    const list = (items: readonly string[] = []): string[] => world.globals.Array.from(items);
    const seat = { play: await playIn(world), mine: list(), theirs: list(), gestures: list(this.#gestures) };
    this.#seats.push(seat);
    return seat;
  }

  #known(value: unknown): string | undefined {
    return this.#gestures.find((gesture) => gesture === value);
  }

  #gestureIn(value: unknown): string {
    const text = asAnswer(value);
    const gesture = this.#known(text.trim().toLowerCase());
    if (!gesture) throw new Forfeit({ code: 'not-a-gesture', text });
    return gesture;
  }
}

/** One game on the lawn. */
class Lawn {
  readonly #world: World;
  readonly #play: Promise<Play>;
  #level: unknown;

  constructor(path: string) {
    this.#world = new World(path, process.env.RPZ_SEED ?? '');
    this.#play = playIn(this.#world);
  }

  async hear(line: string): Promise<string> {
    const play = await this.#play;
    const { state, level = this.#level } = this.#world.globals.JSON.parse(line);
    this.#level = level;
    return asAnswer(await play(state, level)).replace(/\s+/g, ' ');
  }
}
