import type { JSX } from 'preact';
import { type BotId, botKey, fileNameOf, type KeptBot } from '../../app/bots/kept-bots.ts';
import { addBotBeside } from '../../app/bots/own-bots.ts';
import { PlantArt } from '../art/plants.tsx';
import { ScissorsArt } from '../art/rivals.tsx';
import { changeStore } from '../attempt.ts';
import { useTitle } from '../shell/router.ts';
import { keeping } from '../store/open.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { IconButton } from '../ui/button.tsx';
import { askFirst } from '../ui/dialog.tsx';
import { oncePerDoubleClick } from '../ui/input.ts';
import { toast } from '../ui/notices.tsx';
import { labWords } from '../workshop-words.ts';
import { botAddress, downloadBot } from './bots.ts';
import { NewBot } from './new-bot.tsx';
import { describeBotProblem } from './words.ts';

export function MyBots(): JSX.Element {
  const listed = useStored(({ store }) => store.listBots(), []);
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
            {listed?.ok && listed.value.map((bot) => <BotRow key={botKey(bot)} bot={bot} />)}
          </ul>
        </section>
      </div>
    </div>
  );
}

function BotRow({ bot }: { readonly bot: BotId }): JSX.Element {
  const words = labWords.value;
  const file = fileNameOf(bot);

  const withSource = (use: (bot: KeptBot) => void | Promise<void>): Promise<void> =>
    changeStore(async (store) => {
      const source = await store.getBot(bot);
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
      <IconButton
        icon="trash"
        label={words.deleteBot(file)}
        onClick={() => askFirst({ title: words.deleteBot(file), text: words.deleteHelp }, () => changeStore(remove))}
      />
    </li>
  );
}
