import { computed, signal } from '@preact/signals';
import { BOT_BYTES, type BotId, botKey, fileNameOf, idOf, type KeptBot } from '../../../app/bots/kept-bots.ts';
import { renameBot, saveEditedBot } from '../../../app/bots/own-bots.ts';
import { orElse } from '../../../app/store.ts';
import { isLargerThan } from '../../../core/sizes.ts';
import { queue } from '../../../core/waiting.ts';
import { keeping } from '../../store/open.ts';
import { toast } from '../../ui/notices.tsx';
import { benchWords } from '../../workshop-words.ts';
import { type Kept, keep } from '../bots.ts';

const PAUSE_MS = 400;

/** A bot that is being written. It is saved at each pause in the typing. */
export class Draft {
  readonly id;
  readonly source;
  readonly bot = computed((): KeptBot => ({ ...this.id.value, source: this.source.value }));
  /** Why the source is not saved. */
  readonly problem = signal<Extract<Kept, { ok: false }>['error']>();
  #saved: string;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #inTurn = queue();

  constructor(bot: KeptBot) {
    this.id = signal<BotId>(idOf(bot));
    this.source = signal(bot.source);
    this.#saved = bot.source;
  }

  /** Whether it is the draft of this bot, and nothing else has changed the bot since. */
  isOf(bot: KeptBot): boolean {
    return botKey(bot) === botKey(this.id.value) && [this.#saved, this.source.value].includes(bot.source);
  }

  edit(source: string): void {
    this.source.value = source;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  save(): Promise<void> {
    return this.#inTurn(async () => {
      const bot = this.bot.value;
      const kept =
        bot.source === this.#saved ? undefined : await keep((store) => saveEditedBot(store, bot, this.#saved));
      this.problem.value = kept?.ok === false ? kept.error : undefined;
      if (!kept?.ok) return;
      this.#saved = bot.source;
      if (kept.value.name === bot.name) return;
      this.id.value = kept.value;
      toast(benchWords.value.keptAsCopy(fileNameOf(kept.value)), 'problem');
    });
  }

  /** For a page that is closing, and can't wait to hear what is there. */
  saveAtOnce(): void {
    const source = this.source.value;
    if (source === this.#saved || isLargerThan(source, BOT_BYTES)) return;
    void orElse(keeping, undefined, (store) => store.putBot(this.id.value, source));
  }

  /** Takes up what another window, or an editor of the file, has made of it. Unsaved work is saved instead. */
  catchUp(): Promise<void> {
    if (this.source.value !== this.#saved) return this.save();
    return this.#inTurn(async () => {
      const there = await orElse(keeping, null, (store) => store.getBot(this.id.value));
      if (there === null || this.source.value !== this.#saved) return;
      this.#saved = there;
      this.source.value = there;
    });
  }

  rename(name: string): Promise<Kept> {
    void this.save();
    return this.#inTurn(async () => {
      const bot = this.bot.value;
      const kept = await keep((store) => renameBot(store, bot, name));
      if (kept.ok) [this.id.value, this.#saved] = [kept.value, bot.source];
      return kept;
    });
  }
}
