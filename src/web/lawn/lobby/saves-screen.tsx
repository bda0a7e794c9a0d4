import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unfinishedGames } from '../../../app/players.ts';
import type { AnyProblem } from '../../../app/problems.ts';
import { readNamedSave } from '../../../app/saves.ts';
import { orElse, type Store } from '../../../app/store.ts';
import type { Result } from '../../../core/result.ts';
import type { LawnGame } from '../../../lawn/game.ts';
import { PlantArt } from '../../art/plants.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { describeProblem } from '../../shell/game-words.ts';
import { player } from '../../shell/player.ts';
import { href, navigate, useTitle } from '../../shell/router.ts';
import { formatTime } from '../../shell/time.ts';
import { shellWords } from '../../shell/words.ts';
import { HAS_SERVER } from '../../store/host.ts';
import { keeping } from '../../store/open.ts';
import { Button, IconButton, LinkButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { ProblemNote } from '../../ui/field.tsx';
import { oncePerDoubleClick } from '../../ui/input.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { gameAddress } from '../addresses.ts';
import { loadGame } from '../open-game.ts';
import { downloadSave, pickSave } from '../save-file.ts';
import { titleOfName } from '../titles.ts';
import { lobbyWords } from './words.ts';
import './lobby.css';

export function SavesScreen(): JSX.Element {
  const who = player.value;
  const [deletions, setDeletions] = useState(0);
  const [problem, setProblem] = useState<AnyProblem>();
  const words = lobbyWords.value.saves;
  useTitle(words.title);

  /** Shows a failure of the store in place. */
  const attempt = <T,>(use: (store: Store) => Promise<T>): Promise<T | undefined> =>
    orElse({ store: keeping.store, onTrouble: setProblem }, undefined, use);
  const saves = useLoaded(() => attempt((store) => store.listSaves(who)), [who, deletions]);
  const games = useLoaded(() => attempt((store) => unfinishedGames(store, who)), [who, deletions])?.filter(
    ({ kind }) => kind === 'lawn',
  );

  const open = async (read: (store: Store) => Promise<Result<LawnGame, AnyProblem> | undefined>): Promise<void> => {
    const game = await attempt(read);
    if (game?.ok) await loadGame(game.value);
    else if (game) setProblem(game.error);
  };
  const download = async (name: string): Promise<void> => {
    const text = await attempt((store) => store.getSave(who, name));
    if (text) downloadSave(name, text);
  };
  const remove = async (erase: (store: Store) => Promise<void>): Promise<void> => {
    await attempt(erase);
    setDeletions((count) => count + 1);
  };

  return (
    <div class="page saves">
      <div class="row">
        <h1 class="grow">{words.title}</h1>
        {!HAS_SERVER && (
          <LinkButton icon="download" href={href('data')}>
            {words.backup}
          </LinkButton>
        )}
        <Button tone="sun" icon="upload" onClick={() => void open(pickSave)}>
          {words.openFile}
        </Button>
      </div>
      {problem && (
        <div class="panel">
          <ProblemNote>{describeProblem(problem)}</ProblemNote>
        </div>
      )}
      <Records title={words.saved} whenEmpty={words.noneSaved} art={<PlantArt type="potatomine" dormant />}>
        {saves?.map(({ name, savedAt }) => (
          <Entry
            key={name}
            name={name}
            detail={formatTime(savedAt)}
            action={words.load}
            onOpen={() => void open((store) => readNamedSave(store, who, name))}
            onDownload={() => void download(name)}
            onDelete={() => void remove((store) => store.deleteSave(who, name))}
          />
        ))}
      </Records>
      <Records title={words.unfinished} whenEmpty={words.noneUnfinished} art={<ZombieArt type="newspaper" />}>
        {games?.map(({ id, title, played, updatedAt }) => (
          <Entry
            key={id}
            name={titleOfName(title)}
            detail={`${words.turn(played)} · ${formatTime(updatedAt)}`}
            action={words.resume}
            onOpen={() => navigate(gameAddress(id))}
            onDelete={() => void remove((store) => store.deleteGame(id))}
          />
        ))}
      </Records>
    </div>
  );
}

interface RecordsProps {
  readonly title: string;
  readonly whenEmpty: string;
  readonly art: ComponentChildren;
  /** Nothing until they have loaded. */
  readonly children: JSX.Element[] | undefined;
}

function Records({ title, whenEmpty, art, children }: RecordsProps): JSX.Element {
  return (
    <section class="panel records">
      {art}
      <div class="stack">
        <h2>{title}</h2>
        {children?.length === 0 ? <p class="soft">{whenEmpty}</p> : <ul class="plain-list stack">{children}</ul>}
      </div>
    </section>
  );
}

interface EntryProps {
  readonly name: string;
  readonly detail: string;
  readonly action: string;
  readonly onOpen: () => void;
  readonly onDownload?: () => void;
  readonly onDelete: () => void;
}

function Entry({ name, detail, action, onOpen, onDownload, onDelete }: EntryProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const words = lobbyWords.value.saves;
  const erase = shellWords.value.delete;
  return (
    <li class="row record">
      <div class="grow">
        <strong>{name}</strong>
        <p class="soft">{detail}</p>
      </div>
      <div class="row">
        <Button tone="primary" icon="play" aria-label={`${action}: ${name}`} onClick={oncePerDoubleClick(onOpen)}>
          {action}
        </Button>
        {onDownload && <IconButton icon="download" label={`${words.download}: ${name}`} onClick={onDownload} />}
        <IconButton icon="trash" label={`${erase}: ${name}`} onClick={() => setAsking(true)} />
      </div>
      {isAsking && (
        <ConfirmDialog title={words.confirm(name)} action={erase} onConfirm={onDelete} onClose={() => setAsking(false)}>
          {words.forGood}
        </ConfirmDialog>
      )}
    </li>
  );
}
