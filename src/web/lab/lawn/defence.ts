import { signal } from '@preact/signals';
import { endlessChoice } from '../../../app/endless.ts';
import { builtInChoice, findLevel, type LevelChoice } from '../../../app/levels.ts';
import { ENDLESS_SEEDS } from '../../../lawn/arena/defaults.ts';
import type { GameOutcome } from '../../../lawn/arena/game.ts';
import { scoreGames } from '../../../lawn/arena/standings.ts';
import { seedsFrom } from '../../../lawn/arena/tournament.ts';
import { BUILT_IN_IDS, type BuiltInId } from '../../../lawn/built-in.ts';
import { titleOf } from '../../lawn/titles.ts';
import { keeping } from '../../store/open.ts';
import { announce, toast } from '../../ui/notices.tsx';
import { describeProblem } from '../../words.ts';
import { benchWords } from '../../workshop-words.ts';
import type { Bench } from '../bench/bench.ts';
import type { Printed } from '../worker/messages.ts';

/** The games are those of `rpz lawn arena --seed 1`. */
const SEED = '1';

export type Course =
  | { readonly kind: 'endless' | 'every-built-in' }
  | { readonly kind: 'built-in'; readonly id: BuiltInId }
  | { readonly kind: 'own'; readonly name: string };

export interface PlayedGame extends GameOutcome {
  readonly choice: LevelChoice;
  readonly code: string;
  readonly printed: readonly Printed[];
}

/** A lawn bot's games on a course of levels. */
export class Defence {
  readonly bench: Bench;
  readonly course = signal<Course>({ kind: 'endless' });
  readonly games = signal<readonly PlayedGame[]>([]);
  readonly playing = signal<LevelChoice>();
  readonly chosen = signal<PlayedGame>();
  /** The source that the games are of. */
  readonly tried = signal<string>();

  constructor(bench: Bench) {
    this.bench = bench;
  }

  get summary(): string {
    const { won, survived } = scoreGames(this.games.value);
    return benchWords.value.lawn.score(won, this.games.value.length, survived);
  }

  run(): Promise<void> {
    return this.bench.try(async (bot, run) => {
      this.games.value = [];
      this.tried.value = bot.source;
      for (const choice of await levelsOf(this.course.value)) {
        this.playing.value = choice;
        const job = { bot, level: choice.level, seed: choice.seed ?? SEED };
        const { answer, printed } = await run((jobs) => jobs.defend(job));
        this.playing.value = undefined;
        if (!answer.ok) {
          this.bench.printed.value = printed;
          return this.bench.report(answer.error, () => benchWords.value.lawn.at(titleOf(choice), undefined));
        }
        const game = { ...answer.value, choice, printed };
        this.games.value = [...this.games.value, game];
        // A move may be refused on one level and not the next, but broken code is better mended at once.
        if (game.fault && game.fault.code !== 'refused-move') return this.choose(game);
      }
      const games = this.games.value;
      const shown = games.find(({ fault }) => fault) ?? games[0];
      if (!shown) return;
      this.choose(shown);
      announce(this.summary);
    });
  }

  choose(game: PlayedGame): void {
    const { fault, choice, turns, printed } = game;
    this.chosen.value = game;
    this.bench.printed.value = printed;
    this.bench.trouble.value = undefined;
    if (fault) this.bench.report(fault, () => benchWords.value.lawn.at(titleOf(choice), turns + 1));
  }
}

async function levelsOf(course: Course): Promise<LevelChoice[]> {
  if (course.kind === 'built-in') return [builtInChoice(course.id)];
  if (course.kind === 'own') {
    const found = await findLevel(keeping, course.name);
    if (!found.ok) toast(describeProblem(found.error), 'problem');
    return found.ok ? [found.value] : [];
  }
  if (course.kind === 'every-built-in') return BUILT_IN_IDS.map(builtInChoice);
  return seedsFrom(SEED, ENDLESS_SEEDS).map(endlessChoice);
}
