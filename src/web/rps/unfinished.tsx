import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unfinishedGames } from '../../app/players.ts';
import type { GameSummary } from '../../app/records.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/built-in.ts';
import { player } from '../shell/player.ts';
import { shellWords } from '../shell/words.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { readStoreAgain } from '../store/version.ts';
import { IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { duelWords, rpsWords } from '../words.ts';
import { attempt } from './attempt.ts';
import { matchAddress } from './open-match.ts';
import { Portrait } from './portraits.tsx';

export function UnfinishedMatches(): JSX.Element | null {
  const who = player.value;
  const [doomed, setDoomed] = useState<string>();
  const games = useStored(({ store }) => unfinishedGames(store, who), [who]);
  const matches = games?.ok ? games.value.filter(({ kind }) => kind === 'rps') : [];
  if (games?.ok !== false && matches.length === 0) return null;

  const words = duelWords.value.setup;
  const erase = async (id: string): Promise<void> => {
    await attempt((store) => store.deleteGame(id));
    readStoreAgain();
  };
  return (
    <section class="panel stack duel-unfinished">
      <h2>{words.unfinished}</h2>
      {games?.ok === false && <Unreadable problem={games.error} />}
      <ul class="plain-list">
        {matches.map((match) => (
          <Entry key={match.id} match={match} onDelete={() => setDoomed(match.id)} />
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          title={words.confirmDelete}
          action={shellWords.value.delete}
          onConfirm={() => void erase(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {words.deleting}
        </ConfirmDialog>
      )}
    </section>
  );
}

function Entry({ match, onDelete }: { readonly match: GameSummary; readonly onDelete: () => void }): JSX.Element {
  const words = duelWords.value.setup;
  const opponent = OPPONENT_NAMES.find((name) => name === match.title);
  const summary = words.summary(opponent ? rpsWords.value.opponents[opponent].name : match.title, match.played);
  return (
    <li>
      <a class="button grow" href={matchAddress(match.id)}>
        {opponent && <Portrait opponent={opponent} />}
        <span>
          {words.resume} <small>{summary}</small>
        </span>
      </a>
      <IconButton icon="trash" label={`${shellWords.value.delete}: ${summary}`} onClick={onDelete} />
    </li>
  );
}
