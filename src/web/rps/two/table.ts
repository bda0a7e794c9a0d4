import { type Signal, signal } from '@preact/signals';
import { type SharedRound, TwoPlayers } from '../../../app/two-players.ts';
import type { Seat } from '../../../rps/contest.ts';
import type { Gesture } from '../../../rps/gestures.ts';
import type { Tally } from '../../../rps/tally.ts';
import { unlessRefused } from '../../shell/settings.ts';
import { announce } from '../../ui/notices.tsx';
import { playSound } from '../../ui/sounds.ts';
import { duelWords, rpsWords, twoWords } from '../../words.ts';
import { LAST_ROUND_MS, Pacer, SHAKE_MS } from '../pacer.ts';
import { explainRound, type Round } from '../words.ts';

const KEY = 'rpz.twoPlayers';

let open: TwoPlayers | undefined;

/** The tab's match, which outlasts a reload. */
export function openMatch(): TwoPlayers | undefined {
  open ??= TwoPlayers.read(unlessRefused(() => sessionStorage.getItem(KEY)) ?? '');
  return open;
}

export function keepMatch(players: TwoPlayers): void {
  open = players;
  unlessRefused(() => sessionStorage.setItem(KEY, players.write()));
}

export function asRound({ throws: [player, computer], result }: SharedRound): Round {
  return { player, computer, result };
}

interface Shown {
  readonly tally: Tally;
  /** Goes when the next round's first throw is made. */
  readonly last: SharedRound | undefined;
  readonly phase: 'open' | 'shaking' | 'last-round' | 'over';
}

/** Paces two people's match for the screen. */
export class Table {
  readonly players: TwoPlayers;
  readonly shown: Signal<Shown>;
  readonly pacer = new Pacer();

  constructor(players: TwoPlayers) {
    this.players = players;
    this.shown = signal(this.#snapshot(players.winner === null ? 'open' : 'over'));
  }

  throw(seat: Seat, gesture: Gesture): void {
    const { players } = this;
    this.pacer.hurry();
    if (players.hasThrown(seat)) return;
    const thrown = players.throw(seat, gesture);
    if (!thrown.ok) return;
    keepMatch(players);
    playSound('select');
    const round = thrown.value;
    if (round) {
      this.shown.value = { ...this.shown.value, phase: 'shaking' };
      this.pacer.after(SHAKE_MS, () => this.#reveal(round));
    } else {
      this.shown.value = this.#snapshot('open');
      announce(`${twoWords.value.hasThrown(players.setup.names[seat])} ${this.call}`);
    }
  }

  rematch(): void {
    if (this.players.winner === null) return;
    this.players.rematch();
    keepMatch(this.players);
    this.shown.value = this.#snapshot('open');
  }

  /** Whose throw the buttons take. */
  get call(): string {
    const { turn, setup } = this.players;
    return twoWords.value.page.turn(setup.names[turn]);
  }

  verdictOf({ winner }: Pick<SharedRound, 'winner'>): string {
    return twoWords.value.roundTo(winner === null ? null : this.players.setup.names[winner]);
  }

  /** All that a round's picture shows. */
  describe(round: SharedRound): string {
    const [first, second] = round.throws.map((gesture) => `${rpsWords.value.gestures[gesture]}.`);
    const throws = twoWords.value.throws(this.players.setup.names, [first ?? '', second ?? '']);
    return `${throws} ${explainRound(asRound(round))}. ${this.verdictOf(round)}`;
  }

  #reveal(round: SharedRound): void {
    const isOver = this.players.winner !== null;
    this.shown.value = this.#snapshot(isOver ? 'last-round' : 'open');
    playSound(round.winner === null ? 'draw' : 'score');
    const { setup, tally } = this.players;
    const score = duelWords.value.match.score(setup.names[0], tally.wins, tally.losses, setup.names[1]);
    announce(`${this.describe(round)} ${score}`);
    if (!isOver) return;
    this.pacer.after(LAST_ROUND_MS, () => {
      this.shown.value = this.#snapshot('over');
      playSound('win');
    });
  }

  #snapshot(phase: Shown['phase']): Shown {
    const { players } = this;
    const isRoundBegun = players.hasThrown(0) || players.hasThrown(1);
    return { tally: players.tally, last: isRoundBegun ? undefined : players.rounds.at(-1), phase };
  }
}
