import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, type Place, RANKED_BY } from '../../../app/club/boards.ts';
import { earlierWin } from '../../../app/club/finished-games.ts';
import { clubLevelIdOf } from '../../../app/levels.ts';
import { dateIn } from '../../../app/tactics/days.ts';
import { ok } from '../../../core/result.ts';
import type { Column } from '../../leaderboard/ranking.tsx';
import { player } from '../../shell/player.ts';
import { useStored } from '../../store/use-stored.ts';
import { dayAddress } from '../../tactics/addresses.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { playAddress, replayAddress } from '../addresses.ts';
import { useAnswer, useChanges, useList } from '../asking.ts';
import { Listed, Ranking } from '../lists.tsx';
import { Section, type TabProps } from '../tab.tsx';
import { clubTerms, clubWords } from '../words.ts';
import { BoardPicker, boardTitle, todaysBoard } from './board-picker.tsx';
import { LevelFacts } from './level-card.tsx';
import { LikeButton } from './like-button.tsx';
import { delivered, send, waiting } from './sending.ts';

export function BoardsTab({ who, id }: TabProps): JSX.Element {
  const board = id || todaysBoard();
  const levelId = clubLevelIdOf(board);
  const changes = useChanges(`board:${board}`) + delivered.value;
  const found = useAnswer(async (club) => (levelId ? club.level({ id: levelId }) : ok(undefined)), [levelId, changes]);
  const level = found.value?.id === levelId ? found.value : undefined;
  const words = clubWords.value.lawn;
  const title = level?.name ?? boardTitle(board) ?? words.board;
  const date = dateIn(board);
  const actions = (
    <>
      {level && <LikeButton level={level} />}
      <LinkButton tone="primary" icon="play" href={date ? dayAddress(date) : playAddress(board)}>
        {words.play}
      </LinkButton>
    </>
  );
  return (
    <>
      <BoardPicker board={board} title={title} />
      <Section key={board} title={title} action={actions}>
        {level && <LevelFacts level={level} />}
        {waiting.value > 0 && <p role="status">{words.waiting(waiting.value)}</p>}
        <Places board={board} changes={changes} name={who.name} />
        <p class="soft club-small">{clubTerms.value.board.selfReported}</p>
      </Section>
    </>
  );
}

interface PlacesProps {
  readonly board: string;
  readonly changes: number;
  /** The member's. */
  readonly name: string;
}

function Places({ board, changes, name }: PlacesProps): JSX.Element {
  const list = useList((club, after) => club.board({ board, after }), [changes]);
  const found = list.value;
  const words = clubTerms.value.board;
  const withYours = (rows: readonly Place[]): readonly Place[] =>
    found?.you && !rows.some(({ member }) => member === found.you?.member) ? [...rows, found.you] : rows;
  return (
    <>
      <Listed list={list} empty={words.nobodyYet}>
        {(rows) =>
          found && (
            <Ranking
              caption={words.rankedBy[found.kind]}
              rows={withYours(rows)}
              columns={columnsOf(board, found)}
              mark={({ late }) => late && clubWords.value.lawn.late}
            />
          )
        }
      </Listed>
      {found && !found.showsMoves && found.total > 0 && <p class="soft club-small">{words.withheld[found.kind]}</p>}
      {found && !found.you && waiting.value === 0 && <EarlierWin board={board} name={name} />}
    </>
  );
}

function columnsOf(board: string, { kind, showsMoves, you }: Board): Column<Place>[] {
  const { number, lawn: words } = clubWords.value;
  const figures = RANKED_BY[kind].map(
    (field): Column<Place> => ({
      heading: clubTerms.value.board.columns[field],
      cell: (place) => number(place[field] ?? 1),
    }),
  );
  const watch: Column<Place> = {
    heading: <span class="visually-hidden">{words.watch}</span>,
    cell: ({ member, name }) =>
      (showsMoves || member === you?.member) && (
        <LinkButton icon="eye" class="button-icon" href={replayAddress(board, member)}>
          <span class="visually-hidden">{`${words.watch}: ${name}`}</span>
        </LinkButton>
      ),
  };
  return [...figures, watch];
}

/** A game from before joining isn't sent by itself, since on a shared computer it may be anyone's. */
function EarlierWin({ board, name }: Omit<PlacesProps, 'changes'>): JSX.Element | null {
  const local = player.value;
  const [isSent, setSent] = useState(false);
  const found = useStored(({ store }) => earlierWin(store, local, board), [local]);
  if (isSent || !found?.ok || found.value.length === 0) return null;
  const sendIt = (): void => {
    setSent(true);
    void send(found.value);
  };
  return (
    <Button tone="sun" icon="upload" onClick={sendIt}>
      {clubWords.value.lawn.sendEarlier(name)}
    </Button>
  );
}
