import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gameBeyond } from '../../../app/loading.ts';
import { unfinishedGames } from '../../../app/players.ts';
import type { AnyProblem } from '../../../app/problems.ts';
import type { StoredGame } from '../../../app/records.ts';
import { readNamedSave } from '../../../app/saves.ts';
import { orElse, type Store } from '../../../app/store.ts';
import type { Result } from '../../../core/result.ts';
import type { LawnGame } from '../../../lawn/game.ts';
import { PlantArt } from '../../art/plants.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { player } from '../../shell/player.ts';
import { href, navigate, useTitle } from '../../shell/router.ts';
import { formatTime } from '../../shell/time.ts';
import { HAS_SERVER } from '../../store/host.ts';
import { keeping } from '../../store/open.ts';
import { keepingStatus } from '../../store/status.ts';
import { Unreadable } from '../../store/unreadable.tsx';
import { useStored } from '../../store/use-stored.ts';
import { readStoreAgain } from '../../store/version.ts';
import { Button, IconButton, LinkButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ProblemNote } from '../../ui/field.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { oncePerDoubleClick } from '../../ui/input.ts';
import { attemptWords, describeProblem, lobbyWords } from '../../words.ts';
import { gameAddress } from '../addresses.ts';
import { loadGame } from '../open-game.ts';
import { downloadSave, readSaveFile } from '../save-file.ts';
import { titleOfName } from '../titles.ts';
import { Entry, Records } from './records.tsx';
import './lobby.css';

export function SavesScreen(): JSX.Element {
  const who = player.value;
  const [problem, setProblem] = useState<AnyProblem>();
  const [fork, setFork] = useState<Fork>();
  const words = lobbyWords.value.saves;
  useTitle(words.title);
  // A failure to reach the store mustn't outlast its return.
  useLayoutEffect(() => setProblem(undefined), [keepingStatus.value.kind === 'away']);

  /** Shows a failure of the store in place. */
  const attempt = <T,>(use: (store: Store) => Promise<T>): Promise<T | undefined> =>
    orElse({ store: keeping.store, onTrouble: setProblem }, undefined, use);
  const stored = useStored(({ store }) => Promise.all([store.listSaves(who), unfinishedGames(store, who)]), [who]);
  const [saves, unfinished] = stored?.ok ? stored.value : [];
  const games = unfinished?.filter(({ kind }) => kind === 'lawn');

  const open = async (name: string, game: Result<LawnGame, AnyProblem> | undefined): Promise<void> => {
    if (!game?.ok) return game && setProblem(game.error);
    const beyond = await gameBeyond(keeping, game.value, who);
    if (beyond) setFork({ name, saved: game.value, beyond });
    else await loadGame(game.value, name);
  };
  const openNamed = async (name: string): Promise<void> =>
    open(name, await attempt((store) => readNamedSave(store, who, name)));
  const openFile = async (file: File): Promise<void> => open(file.name, await readSaveFile(file));
  const warningAbout = (name: string) => ({ title: words.confirm(name), text: words.forGood });
  const download = async (name: string): Promise<void> => {
    const text = await attempt((store) => store.getSave(who, name));
    if (text) downloadSave(name, text);
  };
  const remove = async (erase: (store: Store) => Promise<void>): Promise<void> => {
    await attempt(erase);
    readStoreAgain();
  };

  return (
    <div class="page saves">
      <div class="row">
        <h1 class="grow">{words.title}</h1>
        <LinkButton icon="clock" href={href('history')}>
          {attemptWords.value.history.title}
        </LinkButton>
        {!HAS_SERVER && (
          <LinkButton icon="download" href={href('data')}>
            {words.backup}
          </LinkButton>
        )}
        <FileButton tone="sun" accept=".json,application/json" invitation={words.dropHere} onFile={openFile}>
          {words.openFile}
        </FileButton>
      </div>
      {stored?.ok === false && <Unreadable panel problem={stored.error} />}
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
            details={[formatTime(savedAt)]}
            warning={warningAbout(name)}
            onDelete={() => void remove((store) => store.deleteSave(who, name))}
          >
            <Button
              tone="primary"
              icon="play"
              aria-label={`${words.load}: ${name}`}
              onClick={oncePerDoubleClick(() => void openNamed(name))}
            >
              {words.load}
            </Button>
            <IconButton icon="download" label={`${words.download}: ${name}`} onClick={() => void download(name)} />
          </Entry>
        ))}
      </Records>
      <Records title={words.unfinished} whenEmpty={words.noneUnfinished} art={<ZombieArt type="newspaper" />}>
        {games?.map((game) => {
          const name = [titleOfName(game.title), ...attemptWords.value.marks(game)].join(', ');
          return (
            <Entry
              key={game.id}
              name={name}
              details={[words.turn(game.played), formatTime(game.updatedAt)]}
              warning={warningAbout(name)}
              onDelete={() => void remove((store) => store.deleteGame(game.id))}
            >
              <Button
                tone="primary"
                icon="play"
                aria-label={`${words.resume}: ${name}`}
                onClick={oncePerDoubleClick(() => navigate(gameAddress(game.id)))}
              >
                {words.resume}
              </Button>
            </Entry>
          );
        })}
      </Records>
      {fork && <ForkDialog {...fork} onClose={() => setFork(undefined)} />}
    </div>
  );
}

/** A save, and the game in which the player has gone on from it. */
interface Fork {
  readonly name: string;
  readonly saved: LawnGame;
  readonly beyond: StoredGame;
}

function ForkDialog({ name, saved, beyond, onClose }: Fork & { readonly onClose: () => void }): JSX.Element {
  const words = attemptWords.value;
  return (
    <Dialog title={name} onClose={onClose}>
      <p>
        {words.goneOn(beyond.played)} {words.page.bothStay}
      </p>
      <div class="row row-end">
        <Button icon="undo" onClick={() => void loadGame(saved, name)}>
          {words.page.backToSave}
        </Button>
        <Button tone="primary" icon="play" autofocus onClick={() => navigate(gameAddress(beyond.id))}>
          {words.page.resume}
        </Button>
      </div>
    </Dialog>
  );
}
