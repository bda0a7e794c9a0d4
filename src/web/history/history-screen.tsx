import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type PastGame, pastGames, starsOf } from '../../app/past-games.ts';
import { ZombieArt } from '../art/zombies.tsx';
import { changeStore } from '../attempt.ts';
import { watchAddress } from '../lawn/addresses.ts';
import { LevelStars } from '../lawn/level-stars.tsx';
import { Entry, Records } from '../lawn/lobby/records.tsx';
import { titleOf } from '../lawn/titles.ts';
import { player } from '../shell/player.ts';
import { href, navigate, useTitle } from '../shell/router.ts';
import { formatTime } from '../shell/time.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { Button } from '../ui/button.tsx';
import { Choices } from '../ui/field.tsx';
import { attemptWords, gameWords, nameOf } from '../words.ts';

const KINDS = ['all', 'lawn', 'rps'] as const;
const PAGE_ROWS = 30;

/** The player's finished games of both kinds, each with its replay. */
export function HistoryScreen(): JSX.Element {
  const who = player.value;
  const [kind, setKind] = useState<(typeof KINDS)[number]>('all');
  const [limit, setLimit] = useState(PAGE_ROWS);
  const loaded = useStored(({ store }) => pastGames(store, who), [who]);
  const games = loaded?.ok ? loaded.value.filter((game) => kind === 'all' || game.kind === kind) : undefined;
  const { history, page: words } = attemptWords.value;
  useTitle(history.title);

  return (
    <div class="page saves">
      <h1>{history.title}</h1>
      <div class="panel">
        {loaded?.ok === false ? (
          <Unreadable problem={loaded.error} />
        ) : (
          <Choices
            label={words.games}
            options={KINDS}
            labelOf={(value) => words.kinds[value]}
            value={kind}
            onChange={setKind}
          />
        )}
      </div>
      <Records title={nameOf(who)} whenEmpty={history.none} art={<ZombieArt type="basic" damaged />}>
        {games?.slice(0, limit).map((game) => (
          <PastEntry key={game.id} game={game} />
        ))}
      </Records>
      {games && games.length > limit && <Button onClick={() => setLimit(limit + PAGE_ROWS)}>{words.more}</Button>}
    </div>
  );
}

function PastEntry({ game }: { readonly game: PastGame }): JSX.Element {
  const { history, page: words } = attemptWords.value;
  const { id, title, verdict, finishedAt } = game;
  const [name, address] =
    verdict.kind === 'lawn'
      ? [titleOf({ source: verdict.source, level: { name: title } }), watchAddress(id)]
      : [history.match(gameWords.value.rps.opponents[verdict.opponent].name), href('rps', 'replay', id)];
  const stars = starsOf(game);
  return (
    <Entry
      name={name}
      details={[history.result(game), ...history.notes(game), formatTime(finishedAt)]}
      warning={{ title: words.confirmDelete, text: words.deleting }}
      onDelete={() => changeStore((store) => store.deleteEnding(id))}
    >
      {stars !== undefined && <LevelStars earned={stars} />}
      <Button
        tone="primary"
        icon="eye"
        aria-label={`${words.watch}: ${name}, ${history.result(game)}`}
        onClick={() => navigate(address)}
      >
        {words.watch}
      </Button>
    </Entry>
  );
}
