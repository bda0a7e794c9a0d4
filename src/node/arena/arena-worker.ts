// Plays the sittings that the arena hands it. It is a process, not a thread, so that it can outlive the arena: however
// that ends, even by being killed outright, the worker hears the line go dead and ends its bots.
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { builtInContestant, type Contestant, type Pair, playBout } from '../../rps/arena/bout.ts';
import { seedFor } from '../../rps/arena/tournament.ts';
import type { Gesture } from '../../rps/gestures.ts';
import { STOP_SIGNALS } from '../signals.ts';
import { BotProcess } from './bot-process.ts';
import { launch } from './launch.ts';
import type { Order, Pause, Report } from './messages.ts';

/** Built-in bots never wait for anything, so the worker must stop now and then to hear that it should end. */
const THROWS_BETWEEN_PAUSES = 2000;

const running = new Set<BotProcess>();
let isStopping = false;
let isPaused = false;

function report(message: Report): void {
  // Sending fails only when the arena has gone, and `disconnect` sees to that.
  if (!isStopping) process.send?.(message, undefined, undefined, () => {});
}

/** One side of a sitting, whose bot is started when it is needed and again after a forfeit. */
class Seat {
  readonly #order: Order;
  readonly #side: 0 | 1;
  #occupant: { readonly contestant: Contestant; readonly since: number } | undefined;

  constructor(order: Order, side: 0 | 1) {
    this.#order = order;
    this.#side = side;
  }

  contestantFor(match: number): Contestant {
    this.#occupant ??= { contestant: this.#start(match), since: match };
    return this.#occupant.contestant;
  }

  async vacate(): Promise<void> {
    const { contestant, since = 0 } = this.#occupant ?? {};
    this.#occupant = undefined;
    if (!(contestant instanceof BotProcess)) return;
    await contestant.dismiss();
    running.delete(contestant);
    const { bots } = this.#order.sitting;
    const [bot, opponent] = this.#side === 0 ? bots : [bots[1], bots[0]];
    const text = this.#order.isLogged ? contestant.errors.text() : '';
    if (text !== '') report({ kind: 'errors', bot: bot.name, opponent: opponent.name, match: since, text });
  }

  #start(match: number): Contestant {
    const { sitting, settings } = this.#order;
    const { source } = sitting.bots[this.#side];
    const seed = seedFor(settings.seed, namesIn(this.#order), match, this.#side);
    if (source.kind === 'built-in') return builtInContestant(source.opponent, seed);
    const bot = new BotProcess(launch(source, seed), settings.timeout);
    running.add(bot);
    return bot;
  }
}

function namesIn({ sitting: { bots } }: Order): Pair<string> {
  return [bots[0].name, bots[1].name];
}

async function playSitting(order: Order): Promise<void> {
  const { sitting, settings, isLogged } = order;
  const seats = [new Seat(order, 0), new Seat(order, 1)] as const;
  let throwsSeen = 0;
  for (let match = sitting.firstMatch; match <= sitting.lastMatch && !isStopping; match++) {
    const transcript: Pair<Gesture>[] = [];
    const contestants = [seats[0].contestantFor(match), seats[1].contestantFor(match)] as const;
    const bout = await playBout(contestants, settings, (first, second) => {
      if (isLogged) transcript.push([first, second]);
      if (isPaused) return resumed();
      return ++throwsSeen % THROWS_BETWEEN_PAUSES === 0 ? nextTurn() : undefined;
    });
    report({ kind: 'match', result: { ...bout, names: namesIn(order), match }, transcript });
    const leaving = seats.filter((_, side) => bout.faults[side] || match === sitting.lastMatch);
    await Promise.all(leaving.map((seat) => seat.vacate()));
  }
  report({ kind: 'done' });
}

async function resumed(): Promise<void> {
  while (isPaused) await once(process, 'message');
}

async function stop(): Promise<void> {
  isStopping = true;
  await Promise.all([...running].map((bot) => bot.destroy()));
  process.exit();
}

process.on('message', (message: Order | Pause) => {
  if ('isPaused' in message) isPaused = message.isPaused;
  else void playSitting(message);
});
for (const event of ['disconnect', 'uncaughtException', ...STOP_SIGNALS]) process.on(event, () => void stop());
