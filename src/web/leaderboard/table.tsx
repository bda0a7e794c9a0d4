import type { JSX } from 'preact';
import { isSamePlayer } from '../../app/players.ts';
import type { Standing } from '../../app/standings.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/opponent.ts';
import { Portrait } from '../rps/portraits.tsx';
import { player } from '../shell/player.ts';
import { boardWords, gameWords, nameOf } from '../words.ts';
import { ProfileLink } from './profile-link.tsx';
import { type Column, RankingTable } from './ranking.tsx';
import type { Board } from './use-board.ts';

function columnsOf({ game }: Board): Column<Standing>[] {
  const { records, number } = boardWords.value;
  const totals: Column<Standing>[] = [
    { heading: records.won, cell: ({ won }) => number(won) },
    { heading: records.played, cell: ({ played }) => number(played) },
  ];
  if (game === 'lawn') return [{ heading: records.levels, cell: ({ score }) => number(score) }, ...totals];
  const opponents = OPPONENT_NAMES.map((opponent): Column<Standing> => {
    const { name } = gameWords.value.rps.opponents[opponent];
    const heading = (
      <span class="ranking-opponent" title={name}>
        <Portrait opponent={opponent} />
        <span>{name}</span>
      </span>
    );
    return { heading, cell: ({ against }) => number(against[opponent]?.won ?? 0) };
  });
  return [...totals, ...opponents];
}

export function StandingsTable({ board }: { readonly board: Board }): JSX.Element {
  const words = boardWords.value;
  const names = board.standings.map(({ name }) => name);
  const nameCell = ({ name }: Standing): JSX.Element => (
    <>
      <ProfileLink name={name}>
        <bdi>{nameOf(name, names)}</bdi>
      </ProfileLink>
      {isSamePlayer(name, player.value) && <span class="chip">{words.you}</span>}
    </>
  );
  return (
    <RankingTable
      caption={words.records.rankedBy[board.game]}
      rows={board.standings}
      who={{ heading: words.records.player, cell: nameCell }}
      columns={columnsOf(board)}
      keyOf={({ name }) => name}
      hasMedal={({ score }) => score > 0}
    />
  );
}
