import { decodeText } from '../../../core/decode.ts';
import { LEVEL_LIMITS, type Level } from '../../../lawn/level/level.ts';
import { Failure } from '../../failure.ts';
import type { Terminal } from '../../terminal.ts';
import { type Target, writeTo } from '../level-target.ts';

/** Where a level that is being edited is kept. It is never written over what another program has put there since. */
export class LevelFile {
  readonly target: Target;
  readonly #terminal: Terminal;
  /** As it was last read or written here; null if there was none. */
  #text: string | null;

  private constructor(terminal: Terminal, target: Target, text: string | null) {
    this.#terminal = terminal;
    this.target = target;
    this.#text = text;
  }

  static async open(terminal: Terminal, target: Target): Promise<LevelFile> {
    return new LevelFile(terminal, target, await read(terminal, target));
  }

  get text(): string | null {
    return this.#text;
  }

  async write(level: Level): Promise<void> {
    const [terminal, { path, name }] = [this.#terminal, this.target];
    if ((await read(terminal, this.target)) !== this.#text) {
      throw new Failure({ code: 'level-exists' }, terminal.words.editor.changedElsewhere);
    }
    // One of the player's own levels is called what it is kept under.
    await writeTo(terminal, { path, name: path === undefined ? name : level.name }, level);
    this.#text = await read(terminal, this.target);
  }
}

async function read({ store, services }: Terminal, { name, path }: Target): Promise<string | null> {
  if (path === undefined) return store.getLevel(name);
  const bytes = services.readFile(path, LEVEL_LIMITS.bytes);
  return bytes && decodeText(bytes);
}
