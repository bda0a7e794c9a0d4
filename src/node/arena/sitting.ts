import { playAbreast, soloist, type Team, teamOf } from '../../rps/arena/abreast.ts';
import { type Bout, type Contestant, contestantOf, type Fault, type Pair, playBout } from '../../rps/arena/bout.ts';
import { seedOfMatch } from '../../rps/arena/protocol.ts';
import { seedFor } from '../../rps/arena/tournament.ts';
import { GESTURES, type Gesture, type Mode } from '../../rps/gestures.ts';
import type { Opponent } from '../../rps/opponents/opponent.ts';
import { banOf, type Form, formAfter, isSettled } from './form.ts';
import { GreenRoom } from './green-room.ts';
import { opponentOf } from './inside-bots.ts';
import type { SittingOrder, Stage } from './messages.ts';
import { OutsideTeam } from './outside-team.ts';

/** More would save little, and each takes its share of the bot's memory and of its time for a move. */
const MOST_ABREAST = 10;

const greenRoom = new GreenRoom();

export async function playSitting(order: SittingOrder, stage: Stage): Promise<void> {
  const { settings, lastMatch, wantsThrows } = order;
  const seats = [new Seat(order, 0, stage), new Seat(order, 1, stage)] as const;
  const vacate = (leaving: readonly Seat[]): Promise<unknown> => Promise.all(leaving.map((seat) => seat.vacate()));
  const report = (bout: Bout, match: number, throws: Pair<string>): void => {
    const forms = seats.map((seat) => seat.formAfter(bout));
    const result = { ...bout, names: namesIn(order), match, ...(wantsThrows && { throws }) };
    stage.report({ kind: 'result', result, forms });
  };

  async function playSingly(match: number): Promise<void> {
    const throws: [string, string] = ['', ''];
    const bout = await playBout([seats[0].contestant(match), seats[1].contestant(match)], settings, (first, second) => {
      if (wantsThrows) note(throws, first, second);
      return stage.breathe(1);
    });
    report(bout, match, throws);
    await vacate(seats.filter((_, side) => bout.faults[side]));
  }

  async function playTogether(matches: readonly number[]): Promise<boolean> {
    const throws = matches.map((): [string, string] => ['', '']);
    const bouts = await playAbreast(
      [seats[0].abreast(matches), seats[1].abreast(matches)],
      settings,
      (firsts, seconds) => {
        if (wantsThrows) for (const [index, pair] of throws.entries()) note(pair, firsts[index], seconds[index]);
        return stage.breathe(matches.length);
      },
    );
    for (const [index, bout] of bouts?.entries() ?? []) report(bout, matches[index] ?? 0, throws[index] ?? ['', '']);
    return bouts !== undefined;
  }

  let mayGoAbreast = !order.isOneByOne && seats.some((seat) => seat.isOutside);
  for (let match = order.firstMatch; match <= lastMatch; ) {
    const length = Math.min(MOST_ABREAST, lastMatch - match + 1);
    if (!mayGoAbreast || length === 1 || !seats.every((seat) => seat.canGoAbreast)) await playSingly(match++);
    else if (await playTogether(Array.from({ length }, (_, index) => match + index))) match += length;
    else {
      mayGoAbreast = false;
      await vacate(seats);
    }
  }
  await Promise.all(seats.map((seat) => seat.leave()));
}

function note(throws: [string, string], first: Gesture | undefined, second: Gesture | undefined): void {
  if (!first || !second) return;
  throws[0] += GESTURES.indexOf(first);
  throws[1] += GESTURES.indexOf(second);
}

function namesIn({ entrants }: SittingOrder): Pair<string> {
  return [entrants[0].name, entrants[1].name];
}

/** One side of a sitting, whose bot is started when it is needed and again after a forfeit. */
class Seat {
  readonly #order: SittingOrder;
  readonly #side: 0 | 1;
  readonly #stage: Stage;
  #outside: OutsideTeam | undefined;
  #wasAbreast = false;
  #form: Form;
  /** The match at which its process started. */
  #since: number | undefined;

  constructor(order: SittingOrder, side: 0 | 1, stage: Stage) {
    this.#order = order;
    this.#side = side;
    this.#stage = stage;
    const { prepared, form } = order.entrants[side];
    this.#form = form;
    if (prepared.kind !== 'process') return;
    const { seed, timeout } = order.settings;
    this.#outside = new OutsideTeam(prepared.recipe, form.style, timeout, seedFor(seed, [this.#name, ''], 0, 0));
  }

  get #name(): string {
    return this.#order.entrants[this.#side].name;
  }

  get isOutside(): boolean {
    return this.#outside !== undefined;
  }

  get canGoAbreast(): boolean {
    if (this.#absence()) return false;
    return !this.#outside || (isSettled(this.#form) && this.#outside.style === 'function');
  }

  contestant(match: number): Contestant {
    const absence = this.#absence();
    this.#wasAbreast = false;
    if (absence) return { begin() {}, move: () => absence, saw() {} };
    return this.#outside ? soloist(this.#team([match])) : contestantOf((mode) => this.#opponent(mode, match));
  }

  /** Only here is a used process taken, since a fault here is tried again in a new one. */
  abreast(matches: readonly number[]): Team {
    if (this.#outside && this.#since === undefined) this.#outside = greenRoom.take(this.#name) ?? this.#outside;
    this.#wasAbreast = true;
    return this.#team(matches);
  }

  #team(matches: readonly number[]): Team {
    if (!this.#outside) return teamOf((mode) => matches.map((match) => this.#opponent(mode, match)));
    this.#since ??= matches[0];
    this.#outside.seeds = matches.map((match) => this.#seed(match));
    return this.#outside;
  }

  formAfter({ throwsPlayed, faults }: Bout): Form {
    this.#form = formAfter(this.#form, this.#outside?.style, throwsPlayed === 0 ? faults[this.#side] : null);
    return this.#form;
  }

  /** At the end of the sitting. */
  leave(): Promise<void> {
    const { isLogged, room } = this.#order;
    return this.#outside && this.#wasAbreast && !isLogged
      ? greenRoom.admit(this.#name, this.#outside, room)
      : this.vacate();
  }

  async vacate(): Promise<void> {
    const names = namesIn(this.#order);
    const heading = `${names[1 - this.#side]}, #${this.#since}`;
    this.#since = undefined;
    const text = await this.#outside?.dismiss();
    if (text && this.#order.isLogged) this.#stage.report({ kind: 'errors', bot: names[this.#side], heading, text });
  }

  #absence(): Fault | undefined {
    const { prepared } = this.#order.entrants[this.#side];
    return banOf(this.#form) ?? (prepared.kind === 'broken' ? prepared.fault : undefined);
  }

  /** It plays exactly as `rpz rps bot NAME` would with the sitting's seed, without the cost of a process. */
  #opponent(mode: Mode, match: number): Opponent {
    const { entrants, firstMatch } = this.#order;
    const { prepared } = entrants[this.#side];
    const seed = seedOfMatch(this.#seed(firstMatch), match - firstMatch);
    if (prepared.kind === 'rung' || prepared.kind === 'built-in') return opponentOf(prepared, mode, seed);
    throw new Error('An outside bot was taken for a built-in one.');
  }

  #seed(match: number): string {
    return seedFor(this.#order.settings.seed, namesIn(this.#order), match, this.#side);
  }
}
