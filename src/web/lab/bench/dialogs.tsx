import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type BotId, fileNameOf } from '../../../app/bots/kept-bots.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { benchWords, labWords } from '../../workshop-words.ts';
import { describeBotProblem } from '../words.ts';
import type { Draft } from './draft.ts';

export function RenameDialog({ draft, onClose }: { readonly draft: Draft; onClose(): void }): JSX.Element {
  const [name, setName] = useState(draft.id.value.name);
  const [problem, setProblem] = useState<string>();
  const rename = async (): Promise<void> => {
    const renamed = await draft.rename(name);
    if (renamed.ok) onClose();
    else setProblem(describeBotProblem(renamed.error));
  };
  return (
    <Dialog title={benchWords.value.rename} onClose={onClose}>
      <form class="stack" onSubmit={rename}>
        <TextField autofocus label={labWords.value.name} value={name} problem={problem} onInput={setName} />
        <Button type="submit" tone="primary">
          {benchWords.value.rename}
        </Button>
      </form>
    </Dialog>
  );
}

export function HelpDialog({ bot, onClose }: { readonly bot: BotId; onClose(): void }): JSX.Element {
  const { title, glossary, notes, arena } = benchWords.value.reference;
  return (
    <Dialog wide title={title} onClose={onClose}>
      <dl class="bench-glossary">
        {glossary[bot.game].map(([code, meaning]) => (
          <Fragment key={code}>
            <dt>
              <code>{code}</code>
            </dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <p>{arena}</p>
      <code>{`rpz ${bot.game} arena "${fileNameOf(bot)}"${bot.game === 'rps' ? ' --ladder' : ''}`}</code>
    </Dialog>
  );
}
