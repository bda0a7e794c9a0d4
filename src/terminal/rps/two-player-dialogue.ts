import type { SharedRound, TwoPlayers } from '../../app/two-players.ts';
import { printable } from '../../i18n/format.ts';
import { meant } from '../../i18n/typed.ts';
import { type BySeat, otherSeat, SEATS } from '../../rps/contest.ts';
import { explain } from '../../rps/sentences.ts';
import { type Dialogue, type Reply, splitLine } from '../conversation.ts';
import { Failure } from '../failure.ts';
import type { Completer } from '../input.ts';
import { columns } from '../layout.ts';
import type { Terminal } from '../terminal.ts';
import { gestureIn } from './lines.ts';
import { choicesText, explanationText, gestureText, rulesText, titleText } from './text.ts';

const COMMANDS = ['help', 'rules', 'stats', 'habits', 'quit'] as const;

/** The lines are the first player's throw, then the second's, and so on. No reply gives away a throw that is held. */
export class TwoPlayerDialogue implements Dialogue {
  readonly completer: Completer = () => [];
  readonly #terminal: Terminal;
  readonly #words: Terminal['words']['twoPlayers'];
  readonly #players: TwoPlayers;
  readonly #names: BySeat<string>;

  constructor(terminal: Terminal, players: TwoPlayers) {
    const [first, second] = players.setup.names;
    this.#terminal = terminal;
    this.#words = terminal.words.twoPlayers;
    this.#players = players;
    this.#names = [printable(first), printable(second)];
  }

  get prompt(): string {
    return this.#words.terminal.prompt(this.#names[this.#players.turn]);
  }

  state(): unknown {
    const { setup, tally, rounds, winner, turn } = this.#players;
    const { mode, bestOf, names } = setup;
    const last = rounds.at(-1);
    return {
      mode,
      status: winner === null ? 'playing' : ['won', 'lost'][winner],
      ...tally,
      last: last ? roundJson(last) : null,
      bestOf,
      player: names[0],
      opponent: names[1],
      turn: winner === null ? ['player', 'opponent'][turn] : null,
    };
  }

  async kept(): Promise<void> {}

  opening(): Reply {
    const { words, paint, wrap } = this.#terminal;
    const { setup } = this.#players;
    const text = (): string[] => [
      ...titleText(this.#terminal, words.match.versus(...this.#names), setup),
      choicesText(this.#terminal, setup.mode),
      ...wrap(this.#words.terminal.howTo).map(paint.dim),
      ...this.#comingRoundText(),
    ];
    return { text };
  }

  answer(line: string): Reply {
    const [terminal, players] = [this.#terminal, this.#players];
    const { mode } = players.setup;
    switch (meant(splitLine(line)[0], COMMANDS)) {
      case 'help':
        return { text: () => [choicesText(terminal, mode), ...columns(this.#words.terminal.help)] };
      case 'rules':
        return { text: () => rulesText(terminal, mode) };
      case 'stats':
        return {
          json: { matches: players.matchesWon },
          text: () => [this.#statsText(), this.#words.matches(this.#names, players.matchesWon)],
        };
      case 'habits':
        return { json: { habits: SEATS.map((seat) => players.habitsOf(seat)) }, text: () => this.#habitsText() };
      case 'quit':
        return { text: () => [terminal.words.shell.goodbye], isLast: true };
      case undefined:
        return this.#throw(line);
    }
  }

  #throw(line: string): Reply {
    const [terminal, players] = [this.#terminal, this.#players];
    const { turn, setup } = players;
    const gesture = gestureIn(terminal, line, setup.mode);
    // "Did you mean Rock?" would tell the other player.
    if (!gesture.ok) {
      const message = `${this.#words.terminal.notAGesture}\n${choicesText(terminal, setup.mode)}`;
      throw new Failure({ code: gesture.error.code }, message);
    }
    const round = terminal.unwrap(players.throw(turn, gesture.value));
    if (!round) return { text: () => [this.#words.hasThrown(this.#names[turn])] };
    const { winner } = players;
    const events = [
      { kind: 'round', ...roundJson(round) },
      ...(winner === null ? [] : [{ kind: ['won', 'lost'][winner] }]),
    ];
    return { json: { events }, text: () => this.#roundText(round), isLast: winner !== null };
  }

  #roundText({ throws: [first, second], winner }: SharedRound): string[] {
    const [terminal, words, names] = [this.#terminal, this.#words, this.#names];
    const { paint } = terminal;
    const { wins, losses } = this.#players.tally;
    const verdict = `${explanationText(terminal, first, second)}. ${words.roundTo(winner === null ? null : names[winner])}`;
    return [
      words.throws(names, [gestureText(terminal, first), gestureText(terminal, second)]),
      paint.bold(paint[winner === null ? 'yellow' : 'green'](verdict)),
      terminal.words.match.score(names[0], wins, losses, names[1]),
      ...(this.#players.winner === null ? this.#comingRoundText() : this.#verdictText()),
    ];
  }

  #comingRoundText(): string[] {
    return ['', this.#terminal.paint.dim(this.#words.terminal.round(this.#players.tally.rounds + 1))];
  }

  #verdictText(): string[] {
    const { paint } = this.#terminal;
    const { winner, tally, matchesWon } = this.#players;
    const { wins, losses } = tally;
    const verdict = this.#words.matchTo(this.#names[winner ?? 0], Math.max(wins, losses), Math.min(wins, losses));
    return [
      '',
      paint.bold(paint.green(verdict)),
      ...(matchesWon[0] + matchesWon[1] > 1 ? [this.#words.matches(this.#names, matchesWon)] : []),
      ...(this.#players.habitsOf(0).kind === 'too-little' ? [] : ['', ...this.#habitsText()]),
    ];
  }

  #statsText(): string {
    const { rounds, wins, draws, losses } = this.#players.tally;
    const { tally } = this.#terminal.words.rps;
    const [first, second] = this.#names;
    return `${tally.rounds} ${rounds} · ${first} ${wins} · ${tally.draws} ${draws} · ${second} ${losses}`;
  }

  #habitsText(): string[] {
    const { words, paint, wrap } = this.#terminal;
    const sentences = SEATS.flatMap((seat) => {
      const reading = this.#players.habitsOf(seat);
      if (reading.kind === 'too-little')
        return seat === 0 ? this.#words.tooFewRounds(reading.roundsNeeded, reading.rounds) : [];
      const sides = { who: this.#names[seat], rival: this.#names[otherSeat(seat)] };
      return words.habits.reading(reading, words.rps.gestures, sides);
    });
    return [paint.bold(this.#words.habits), ...sentences.flatMap((sentence) => wrap(sentence, 2))];
  }
}

function roundJson({ throws: [player, opponent], result }: SharedRound): Readonly<Record<string, string>> {
  return { player, opponent, result, explanation: explain(player, opponent) };
}
