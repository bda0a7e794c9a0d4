import { levelOf } from '../../../app/draft/check.ts';
import { adoptPar } from '../../../app/draft/draft.ts';
import { advance, redone, type Timeline, timelineOf, undone } from '../../../app/draft/timeline.ts';
import { mayBeTactic } from '../../../app/tactic-check.ts';
import { suggestWord } from '../../../core/words.ts';
import { printable, say } from '../../../i18n/format.ts';
import { dealLevel } from '../../../lawn/level/deal.ts';
import type { Level } from '../../../lawn/level/level.ts';
import { writeLevel } from '../../../lawn/level/write.ts';
import { formatMove, wordsOf } from '../../../lawn/moves.ts';
import { type Assessment, assessLevel } from '../../../lawn/solver/assess.ts';
import { badArguments, type Dialogue, type Reply, splitLine } from '../../conversation.ts';
import { Failure } from '../../failure.ts';
import { type Completer, completing } from '../../input.ts';
import type { Terminal } from '../../terminal.ts';
import { cleared, targetArgument, targetOf } from '../level-target.ts';
import { inEnglish } from '../lines.ts';
import { playTest } from '../play.ts';
import { watch } from '../watch.ts';
import { applyEdit, EDITS, type Edit, type Work } from './edits.ts';
import { LevelFile } from './level-file.ts';
import { leadingPiece, nearestPiece, pieceWords } from './pieces.ts';
import { checkTactic, tacticJson, tacticText } from './tactic-check.ts';
import { allTypesText, draftText, helpText, wavesText } from './text.ts';

const OTHERS = ['undo', 'redo', 'board', 'waves', 'types', 'help', 'check', 'watch', 'play', 'save', 'quit'] as const;
const FIRST_WORDS = [...EDITS, ...OTHERS];

/** Building a level line by line. Like a game, it is kept at every change, as long as it is a whole level. */
export class EditorDialogue implements Dialogue {
  readonly prompt = 'edit> ';
  readonly #terminal: Terminal;
  #file: LevelFile;
  #timeline: Timeline<Work>;
  /** The last check, which may take seconds, and the work that it was of. */
  #checked: { readonly work: Work; readonly assessment: Assessment } | undefined;

  constructor(terminal: Terminal, file: LevelFile, work: Work) {
    this.#terminal = terminal;
    this.#file = file;
    this.#timeline = timelineOf(work);
  }

  readonly completer: Completer = (typed) => {
    const lead = typed.replace(/\S*$/, '');
    const [first] = splitLine(lead);
    const kind = (first === 'offer' && 'plant') || (first === 'send' && 'zombie') || undefined;
    const choices = [...(first === '' ? FIRST_WORDS : []), ...pieceWords(this.#terminal, kind)];
    return completing(choices.map((choice) => `${lead}${choice} `))(typed);
  };

  state(): unknown {
    const { draft, wave } = this.#work;
    const level = levelOf(draft);
    return { name: draft.name, wave: wave + 1, xml: level.ok ? writeLevel(level.value) : null };
  }

  async kept(): Promise<void> {}

  opening(): Reply {
    const { wrap, paint } = this.#terminal;
    return this.#show(wrap(this.#words.howTo(targetArgument(this.#file.target))).map(paint.dim));
  }

  async answer(line: string): Promise<Reply> {
    const terminal = this.#terminal;
    const [word, rest] = splitLine(inEnglish(line));
    const command = FIRST_WORDS.find((known) => known === (word || 'board'));
    switch (command) {
      case undefined: {
        if (leadingPiece(terminal, wordsOf(line))) return this.#edit('place', line);
        const nearest = suggestWord(word, FIRST_WORDS) ?? nearestPiece(terminal, word);
        throw terminal.failure({ code: 'unknown-command', typed: word, nearest });
      }
      case 'undo':
      case 'redo': {
        const timeline = (command === 'undo' ? undone : redone)(this.#timeline);
        if (timeline === this.#timeline) throw terminal.failure({ code: `nothing-to-${command}` });
        return this.#changeTo(timeline);
      }
      case 'board':
        return this.#show();
      case 'waves':
        return { text: () => wavesText(terminal, this.#work.draft) };
      case 'types':
        return { text: () => allTypesText(terminal) };
      case 'help':
        return { text: () => helpText(terminal) };
      case 'check':
        return this.#check();
      case 'watch':
        return this.#watch();
      case 'play':
        return this.#play();
      case 'save':
        return this.#saveAs(rest);
      case 'quit':
        return { text: () => [terminal.words.shell.goodbye], isLast: true };
      case 'par':
        return rest === '' ? this.#adoptPar() : this.#edit(command, rest);
      case 'name':
        return this.#file.target.path === undefined ? this.#saveAs(rest) : this.#edit(command, rest);
      default:
        return this.#edit(command, rest);
    }
  }

  get #work(): Work {
    return this.#timeline.present;
  }

  get #words(): Terminal['words']['editor'] {
    return this.#terminal.words.editor;
  }

  /** A wave may be empty for now. A line that brings any other mistake is refused. */
  #edit(edit: Edit, text: string): Promise<Reply> {
    const { words } = this.#terminal;
    const work = applyEdit(this.#terminal, this.#work, edit, text);
    const level = levelOf(work.draft);
    const cause = level.ok ? undefined : level.error.mistakes.find((it) => it.cause.code !== 'empty-wave')?.cause;
    if (!cause) return this.#changeTo(advance(this.#timeline, work));
    if (cause.code === 'bad-name') throw badArguments(say(words.problems, cause));
    const fields: Readonly<Record<string, string>> = this.#words.fields;
    throw badArguments(
      say(words.levelMistakes, 'field' in cause ? { ...cause, field: fields[cause.field] ?? cause.field } : cause),
    );
  }

  /** If it can't be written, the line is refused and the draft stays as it was. */
  async #changeTo(timeline: Timeline<Work>): Promise<Reply> {
    const { draft } = timeline.present;
    const level = levelOf(draft);
    if (level.ok && draft !== this.#work.draft) await this.#file.write(level.value);
    this.#timeline = timeline;
    return this.#show();
  }

  #show(footing?: readonly string[]): Reply {
    const { wrap, paint } = this.#terminal;
    const gap = this.#gap();
    return { text: () => draftText(this.#terminal, this.#work, footing ?? (gap ? wrap(gap).map(paint.red) : [])) };
  }

  /** What keeps the draft from being a level, if anything does. */
  #gap(): string | undefined {
    const level = levelOf(this.#work.draft);
    return level.ok ? undefined : this.#words.emptyWave(Number(level.error.mistakes[0]?.at) + 1);
  }

  #level(): Level {
    const level = levelOf(this.#work.draft);
    if (!level.ok) throw new Failure({ code: 'bad-level' }, this.#gap() ?? '');
    return level.value;
  }

  #assess(): Assessment {
    const work = this.#work;
    if (this.#checked?.work !== work) {
      const dealt = dealLevel(this.#level(), work.draft.seed);
      if (!this.#terminal.isJson)
        this.#terminal.print(this.#terminal.words.builder.checking(printable(work.draft.seed)));
      this.#checked = { work, assessment: assessLevel(dealt) };
    }
    return this.#checked.assessment;
  }

  #win(): Assessment & { readonly kind: 'winnable' } {
    const assessment = this.#assess();
    if (assessment.kind === 'winnable') return assessment;
    throw new Failure({ code: 'no-win-found' }, this.#terminal.words.solver.assessment(assessment));
  }

  async #check(): Promise<Reply> {
    const { words, wrap } = this.#terminal;
    const assessment = this.#assess();
    const par = assessment.kind === 'winnable' ? assessment.par : undefined;
    const [level, { seed }] = [this.#level(), this.#work.draft];
    const tactic = mayBeTactic(level) ? await checkTactic(this.#terminal, level, seed) : undefined;
    return {
      json: { check: { seed, verdict: assessment.kind, par, tactic: tactic && tacticJson(tactic) } },
      text: () => [
        ...wrap(words.solver.assessment(assessment)),
        ...(par ? wrap(this.#words.afterWin) : []),
        ...(tactic ? tacticText(this.#terminal, tactic) : []),
      ],
    };
  }

  #adoptPar(): Promise<Reply> {
    const draft = adoptPar(this.#work.draft, this.#level(), this.#win().par);
    return this.#changeTo(advance(this.#timeline, { ...this.#work, draft }));
  }

  async #watch(): Promise<Reply> {
    const { solution } = this.#win();
    if (!this.#terminal.isJson) await watch(this.#terminal, dealLevel(this.#level(), this.#work.draft.seed), solution);
    return { ...this.#show(), json: { moves: solution.map(formatMove) } };
  }

  async #play(): Promise<Reply> {
    const level = this.#level();
    // With --json every line has exactly one answer, and of one shape.
    if (this.#terminal.isJson) throw badArguments(this.#words.noPlayInJson);
    this.#terminal.print(this.#words.playTest);
    await playTest(this.#terminal, { level, seed: this.#work.draft.seed, source: { kind: 'file', id: level.name } });
    return this.#show();
  }

  async #saveAs(typed: string): Promise<Reply> {
    const terminal = this.#terminal;
    const level = this.#level();
    const target = typed === '' ? undefined : targetOf(terminal, typed);
    const file = target ? await LevelFile.open(terminal, await cleared(terminal, target, false)) : this.#file;
    await file.write(level);
    this.#file = file;
    if (target && target.path === undefined) {
      this.#timeline = advance(this.#timeline, { ...this.#work, draft: { ...this.#work.draft, name: target.name } });
    }
    return { text: () => [terminal.words.builder.written(targetArgument(file.target))] };
  }
}
