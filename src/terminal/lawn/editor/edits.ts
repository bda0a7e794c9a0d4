// The lines that change a draft. Each reads its arguments, and refuses bad ones by throwing a Failure.

import { addZombies, removeZombies, type Slot } from '../../../app/draft/arrivals.ts';
import { type Draft, setPlant } from '../../../app/draft/draft.ts';
import { addStanding, setHealth, takeTop, withoutArrivals } from '../../../app/draft/standing.ts';
import { asTactic } from '../../../app/draft/tactic.ts';
import { insertWave, removeWave, setWave } from '../../../app/draft/waves.ts';
import { say } from '../../../i18n/format.ts';
import { meant } from '../../../i18n/typed.ts';
import { ALL_LANES, type Tile } from '../../../lawn/board.ts';
import { LEVEL_LIMITS, type Range } from '../../../lawn/level/level.ts';
import { parseWhole } from '../../../lawn/level/mistakes.ts';
import { wordsOf } from '../../../lawn/moves.ts';
import { PLANT_TYPES, type PlantType } from '../../../lawn/roster.ts';
import { badArguments } from '../../conversation.ts';
import type { Failure } from '../../failure.ts';
import type { Terminal } from '../../terminal.ts';
import { leadingPiece, nearestPiece, type Piece } from './pieces.ts';

/** A draft, and the index of the wave that is being worked on. */
export interface Work {
  readonly draft: Draft;
  readonly wave: number;
}

export const EDITS = [
  ...(['place', 'remove', 'send', 'unsend', 'wave', 'drop'] as const),
  ...(['offer', 'mowers', 'sun', 'moves', 'tactic', 'par', 'name', 'author', 'tip'] as const),
];
export type Edit = (typeof EDITS)[number];

/** The rest of the line is words and numbers, and not free text. */
type WordyEdit = Exclude<Edit, 'name' | 'author' | 'tip'>;

/** What follows one line's first word. */
class Arguments {
  readonly #terminal: Terminal;
  readonly #edit: WordyEdit;
  #words: string[];

  constructor(terminal: Terminal, edit: WordyEdit, text: string) {
    this.#terminal = terminal;
    this.#edit = edit;
    this.#words = wordsOf(text);
  }

  get areLeft(): boolean {
    return this.#words.length > 0;
  }

  /** Takes the next word if it is this one. */
  take(meaning: 'all' | 'none' | 'any'): boolean {
    return Boolean(meant(this.#words[0] ?? '', [meaning]) && this.#words.shift());
  }

  word(): string {
    const word = this.#words.shift();
    if (word === undefined) throw this.misuse();
    return word;
  }

  number(field: string, range: Range): number {
    const number = parseWhole(this.word(), field, range);
    if (number.ok) return number.value;
    throw badArguments(say(this.#terminal.words.levelMistakes, number.error));
  }

  tile(): Tile {
    return { x: this.number('X', LEVEL_LIMITS.column), y: this.number('Y', LEVEL_LIMITS.lane) };
  }

  slot(): Slot {
    const { fields } = this.#terminal.words.editor;
    const lane = this.take('any') ? {} : { lane: this.number(fields.lane, LEVEL_LIMITS.lane) };
    return { ...lane, turn: this.number(fields.turn, LEVEL_LIMITS.turn) };
  }

  piece<Kind extends Piece['kind']>(kind?: Kind): Piece & { readonly kind: Kind } {
    const [piece, rest = []] = leadingPiece(this.#terminal, this.#words) ?? [];
    if (!piece || (kind && piece.kind !== kind)) {
      const typed = this.word();
      const { unknownPiece } = this.#terminal.words.editor;
      throw badArguments(unknownPiece(typed, kind, nearestPiece(this.#terminal, typed, kind)));
    }
    this.#words = rest;
    return piece as Piece & { readonly kind: Kind };
  }

  /** Those of `all` that are listed, in its order. */
  some<T>(all: readonly T[], read: () => T): readonly T[] {
    if (this.take('all')) return all;
    if (this.take('none')) return [];
    const listed = [read()];
    while (this.areLeft) listed.push(read());
    return all.filter((item) => listed.includes(item));
  }

  misuse(): Failure {
    const { usage, examples } = this.#terminal.words.editor;
    return badArguments(usage(examples[this.#edit]));
  }
}

export function applyEdit(terminal: Terminal, work: Work, edit: Edit, text: string): Work {
  if (edit === 'name' || edit === 'author' || edit === 'tip')
    return { ...work, draft: { ...work.draft, [edit]: text } };
  const args = new Arguments(terminal, edit, text);
  const changed =
    edit === 'wave' ? chooseWave(terminal, work, args) : { ...work, draft: editDraft(terminal, work, edit, args) };
  if (args.areLeft) throw args.misuse();
  return { ...changed, wave: Math.min(changed.wave, changed.draft.waves.length - 1) };
}

function editDraft(
  terminal: Terminal,
  { draft, wave }: Work,
  edit: Exclude<WordyEdit, 'wave'>,
  args: Arguments,
): Draft {
  const { fields, nothingThere } = terminal.words.editor;
  const count = (otherwise: number): number =>
    args.areLeft ? args.number(fields.count, LEVEL_LIMITS.waveSize) : otherwise;
  const taken = (changed: Draft): Draft => {
    if (changed === draft) throw badArguments(nothingThere);
    return changed;
  };

  switch (edit) {
    case 'place': {
      const [piece, tile] = [args.piece(), args.tile()];
      if (piece.kind === 'plant') return setPlant(draft, tile, piece.type);
      const added = addStanding(draft, tile, piece.type);
      return args.areLeft ? setHealth(added, draft.standing.length, args.word()) : added;
    }
    case 'remove':
      return taken(takeTop(draft, args.tile()));
    case 'send': {
      const { type } = args.piece('zombie');
      return addZombies(draft, wave, args.slot(), type, count(1));
    }
    case 'unsend':
      return taken(removeZombies(draft, wave, args.slot(), count(Infinity)));
    case 'drop':
      return draft.waves.length > 1 ? removeWave(draft, wave) : withoutArrivals(draft);
    case 'offer':
      return { ...draft, plants: args.some<PlantType>(PLANT_TYPES, () => args.piece('plant').type) };
    case 'mowers':
      return { ...draft, mowers: args.some(ALL_LANES, () => args.number(fields.lane, LEVEL_LIMITS.lane)) };
    case 'tactic':
      return asTactic(draft);
    case 'sun':
      return { ...draft, sun: args.word() };
    case 'moves':
    case 'par':
      return { ...draft, [edit]: args.take('none') ? '' : args.word() };
  }
}

/** The number after the last adds a wave. A size makes it a classic one. */
function chooseWave({ words }: Terminal, { draft }: Work, args: Arguments): Work {
  const max = Math.min(draft.waves.length + 1, LEVEL_LIMITS.waves.max);
  const wave = args.number(words.editor.fields.wave, { min: 1, max }) - 1;
  const longer = wave < draft.waves.length ? draft : insertWave(draft, wave, { kind: 'listed', zombies: [] });
  return { wave, draft: args.areLeft ? setWave(longer, wave, { kind: 'classic', size: args.word() }) : longer };
}
