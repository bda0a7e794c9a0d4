import type { JSX } from 'preact';
import { unfinishedGames } from '../../app/players.ts';
import type { GameSummary } from '../../app/records.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/opponent.ts';
import { changeStore } from '../attempt.ts';
import { player } from '../shell/player.ts';
import { shellWords } from '../shell/words.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { IconButton } from '../ui/button.tsx';
import { askFirst } from '../ui/dialog.tsx';
import { duelWords, rpsWords } from '../words.ts';
import { matchAddress } from './open-match.ts';
import { Portrait } from './portraits.tsx';

export function UnfinishedMatches(): JSX.Element | null {
  const who = player.value;

  const games = useStored(({ store }) => unfinishedGames(store, who), [who]);
  const matches = games?.ok ? games.value.filter(({ kind }) => kind === 'rps') : [];
  if (games?.ok !== false && matches.length === 0) return null;

  const words = duelWords.value.setup;

  return (
    <section class="panel stack duel-unfinished">
      <h2>{words.unfinished}</h2>
      {games?.ok === false && <Unreadable problem={games.error} />}
      <ul class="plain-list">
        {matches.map((match) => (
          <Entry key={match.id} match={match} />
        ))}
      </ul>
    </section>
  );
}

function Entry({ match }: { readonly match: GameSummary }): JSX.Element {
  const words = duelWords.value.setup;
  const opponent = OPPONENT_NAMES.find((name) => name === match.title);
  const summary = words.summary(opponent ? rpsWords.value.opponents[opponent].name : match.title, match.played);
  const erase = (): Promise<void> => changeStore((store) => store.deleteGame(match.id));
  return (
    <li>
      <a class="button grow" href={matchAddress(match.id)}>
        {opponent && <Portrait opponent={opponent} />}
        <span>
          {words.resume} <small>{summary}</small>
        </span>
      </a>
      <IconButton
        icon="trash"
        label={`${shellWords.value.delete}: ${summary}`}
        onClick={() => askFirst({ title: words.confirmDelete, text: words.deleting }, erase)}
      />
    </li>
  );
}
