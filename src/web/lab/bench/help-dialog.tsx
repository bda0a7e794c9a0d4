import { Fragment, type JSX } from 'preact';
import { type BotId, fileNameOf } from '../../../app/bots/kept-bots.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { benchWords } from '../../workshop-words.ts';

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
