import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type BotId, botKey, fileNameOf, type KeptBot } from '../../app/bots/kept-bots.ts';
import { addBotBeside } from '../../app/bots/own-bots.ts';
import { orProblem } from '../../app/store.ts';
import { PlantArt } from '../art/plants.tsx';
import { ScissorsArt } from '../art/rivals.tsx';
import { useTitle } from '../shell/router.ts';
import { shellWords } from '../shell/words.ts';
import { keeping } from '../store/open.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { oncePerDoubleClick } from '../ui/input.ts';
import { toast } from '../ui/notices.tsx';
import { describeProblem } from '../words.ts';
import { labWords } from '../workshop-words.ts';
import { botAddress, downloadBot } from './bots.ts';
import { NewBot } from './new-bot.tsx';
import { describeBotProblem } from './words.ts';

export function MyBots(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const listed = useStored(({ store }) => store.listBots(), [changes]);
  const words = labWords.value;
  useTitle(words.title);
  return (
    <div class="page">
      <div>
        <h1>{words.title}</h1>
        <p>{words.pitch}</p>
      </div>
      <div class="lab-front">
        <NewBot />
        <section class="panel stack">
          <h2>{words.myBots}</h2>
          {listed?.ok === false && <Unreadable problem={listed.error} />}
          {listed?.ok && listed.value.length === 0 && <p class="soft">{words.noBots}</p>}
          <ul class="plain-list stack">
            {listed?.ok &&
              listed.value.map((bot) => (
                <BotRow key={botKey(bot)} bot={bot} onChange={() => setChanges((count) => count + 1)} />
              ))}
          </ul>
        </section>
      </div>
    </div>
  );
}

function BotRow({ bot, onChange }: { readonly bot: BotId; readonly onChange: () => void }): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const words = labWords.value;
  const file = fileNameOf(bot);

  const attempt = async (work: () => Promise<void>): Promise<void> => {
    const done = await orProblem(work);
    if (!done.ok) toast(describeProblem(done.error), 'problem');
    onChange();
  };
  const withSource = (use: (bot: KeptBot) => void | Promise<void>): Promise<void> =>
    attempt(async () => {
      const source = await keeping.store.getBot(bot);
      if (source !== null) await use({ ...bot, source });
    });
  const copy = async (original: KeptBot): Promise<void> => {
    const added = await addBotBeside(keeping.store, original);
    if (!added.ok) toast(describeBotProblem(added.error), 'problem');
  };
  const remove = async (): Promise<void> => {
    await keeping.store.deleteBot(bot);
    toast(words.deleted(file));
    document.querySelector('main')?.focus();
  };

  return (
    <li class="row bot-row">
      {bot.game === 'rps' ? <ScissorsArt /> : <PlantArt type="peashooter" />}
      <a class="grow" href={botAddress(bot)}>
        <strong>
          <bdi>{file}</bdi>
        </strong>{' '}
        <small class="soft">{words.games[bot.game]}</small>
      </a>
      <IconButton icon="copy" label={words.copyBot(file)} onClick={oncePerDoubleClick(() => withSource(copy))} />
      <IconButton
        icon="download"
        label={words.downloadBot(file)}
        onClick={oncePerDoubleClick(() => withSource(downloadBot))}
      />
      <IconButton icon="trash" label={words.deleteBot(file)} onClick={() => setDeleting(true)} />
      {isDeleting && (
        <ConfirmDialog
          title={words.deleteBot(file)}
          action={shellWords.value.delete}
          onConfirm={() => attempt(remove)}
          onClose={() => setDeleting(false)}
        >
          {words.deleteHelp}
        </ConfirmDialog>
      )}
    </li>
  );
}
