import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playerNameOf } from '../../app/players.ts';
import { GAME_KINDS } from '../../app/records.ts';
import { PlantArt } from '../art/plants.tsx';
import { ScissorsArt } from '../art/rivals.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { LEVELS } from '../lawn/addresses.ts';
import { player } from '../shell/player.ts';
import { href, leaveDetour, navigate, type Route, useTitle } from '../shell/router.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { readStoreAgain } from '../store/version.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Choices, TextField } from '../ui/field.tsx';
import { Icon } from '../ui/icon.tsx';
import { announce } from '../ui/notices.tsx';
import { boardWords } from '../words.ts';
import { addressOf, type View, viewOf } from './address.ts';
import { Podium } from './podium.tsx';
import { ProfileDialog } from './profile.tsx';
import { ProfileLink } from './profile-link.tsx';
import { StandingsTable } from './table.tsx';
import { type Board, useBoard } from './use-board.ts';
import './leaderboard.css';

const PAGE_ROWS = 50;

export function LeaderboardScreen(current: Route): JSX.Element {
  const view = viewOf(current);
  const [limit, setLimit] = useState(PAGE_ROWS);
  const loaded = useBoard({ game: view.game, search: view.search, limit });
  const board = loaded?.ok ? loaded.value : undefined;
  const words = boardWords.value;
  const me = playerNameOf(player.value);
  useTitle(words.title);
  useEffect(() => {
    if (board?.search) announce(words.found(board.standings.length, board.hasMore));
  }, [board]);

  const show = (change: Partial<View>): void => navigate(addressOf({ ...view, ...change }), { replace: true });
  const ask = (change: Partial<View>): void => {
    setLimit(PAGE_ROWS);
    show(change);
  };
  const closeProfile = (): void => leaveDetour(addressOf({ ...view, player: '' }));

  return (
    <div class="page ranking">
      <div class="row">
        <h1 class="grow">{words.title}</h1>
        {me !== null && (
          <ProfileLink class="button" name={me}>
            <Icon name="player" />
            {words.mine}
          </ProfileLink>
        )}
      </div>
      <div class="panel ranking-filters">
        <Choices
          label={words.game}
          options={GAME_KINDS}
          labelOf={(game) => [game === 'rps' ? <ScissorsArt /> : <PlantArt type="peashooter" />, words.games[game]]}
          value={view.game}
          onChange={(game) => ask({ game })}
        />
        <TextField label={words.search} inputMode="search" value={view.search} onInput={(search) => ask({ search })} />
      </div>
      {loaded?.ok === false && <Unreadable panel problem={loaded.error} />}
      {board?.standings.length === 0 && <Nobody board={board} />}
      {board && board.standings.length > 0 && (
        <div class="panel stack ranking-board">
          {!board.search && <Podium standings={board.standings} />}
          <StandingsTable board={board} />
          {board.hasMore && <Button onClick={() => setLimit(limit * 2)}>{words.showMore}</Button>}
        </div>
      )}
      {view.player && (
        <ProfileDialog
          key={view.player}
          typed={view.player}
          onChanged={(name) => {
            readStoreAgain();
            if (name === null) closeProfile();
            else show({ player: name });
          }}
          onClose={closeProfile}
        />
      )}
    </div>
  );
}

function Nobody({ board }: { readonly board: Board }): JSX.Element {
  const words = boardWords.value;
  if (!board.search) {
    return (
      <div class="panel stack ranking-board ranking-nobody">
        <Podium standings={[]} />
        <h2>{words.vacant}</h2>
        <p class="soft">{words.records.nobodyYet}</p>
        <LinkButton tone="primary" icon="play" large href={board.game === 'rps' ? href('rps') : LEVELS}>
          {words.play[board.game]}
        </LinkButton>
      </div>
    );
  }
  return (
    <div class="panel stack ranking-nobody">
      <ZombieArt type="newspaper" />
      <p>{board.unranked.length > 0 ? words.unranked : words.records.nobodyMatches(board.search)}</p>
      <div class="row">
        {board.unranked.map((name) => (
          <ProfileLink key={name} class="button" name={name}>
            <Icon name="player" />
            <bdi>{name}</bdi>
          </ProfileLink>
        ))}
      </div>
    </div>
  );
}
