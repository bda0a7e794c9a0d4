import type { JSX } from 'preact';
import { isSamePlayer } from '../../app/players.ts';
import type { Standing } from '../../app/standings.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/built-in.ts';
import { Portrait } from '../rps/portraits.tsx';
import { player } from '../shell/player.ts';
import { boardWords, gameWords, nameOf } from '../words.ts';
import { ProfileLink } from './profile-link.tsx';
import type { Board } from './use-board.ts';

interface Column {
  readonly heading: JSX.Element | string;
  readonly count: (standing: Standing) => number;
}

/** The first is the one that players are ranked by. */
function columnsOf({ game }: Board): Column[] {
  const { records } = boardWords.value;
  const totals: Column[] = [
    { heading: records.won, count: ({ won }) => won },
    { heading: records.played, count: ({ played }) => played },
  ];
  if (game === 'lawn') return [{ heading: records.levels, count: ({ score }) => score }, ...totals];
  const opponents = OPPONENT_NAMES.map((opponent): Column => {
    const { name } = gameWords.value.rps.opponents[opponent];
    const heading = (
      <span class="ranking-opponent" title={name}>
        <Portrait opponent={opponent} />
        <span>{name}</span>
      </span>
    );
    return { heading, count: ({ against }) => against[opponent]?.won ?? 0 };
  });
  return [...totals, ...opponents];
}

export function StandingsTable({ board }: { readonly board: Board }): JSX.Element {
  const words = boardWords.value;
  const names = board.standings.map(({ name }) => name);
  const columns = columnsOf(board);
  return (
    <table class="ranking-table">
      <caption class="soft">{words.records.rankedBy[board.game]}</caption>
      <thead>
        <tr>
          <th scope="col">{words.records.rank}</th>
          <th scope="col">{words.records.player}</th>
          {columns.map(({ heading }, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {board.standings.map((standing) => (
          <tr key={standing.name}>
            <td>
              <span class="ranking-medal" data-rank={standing.score > 0 ? standing.rank : undefined}>
                {words.number(standing.rank)}
              </span>
            </td>
            <th scope="row">
              <ProfileLink name={standing.name}>
                <bdi>{nameOf(standing.name, names)}</bdi>
              </ProfileLink>
              {isSamePlayer(standing.name, player.value) && <span class="chip">{words.you}</span>}
            </th>
            {columns.map(({ count }, index) => (
              <td key={index}>{words.number(count(standing))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
