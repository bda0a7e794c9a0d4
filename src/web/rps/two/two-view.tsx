import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { TwoPlayers } from '../../../app/two-players.ts';
import { secureRandom, shuffled } from '../../../core/random.ts';
import { type BySeat, otherSeat, SEATS } from '../../../rps/contest.ts';
import { GESTURES_OF } from '../../../rps/gestures.ts';
import { PlantArt } from '../../art/plants.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { href, useTitle } from '../../shell/router.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useShortcuts } from '../../ui/input.ts';
import { duelWords, rpsWords, twoWords } from '../../words.ts';
import { Arena } from '../arena.tsx';
import { Finale } from '../finale.tsx';
import { Habits } from '../habits.tsx';
import { History } from '../history.tsx';
import { useHurry } from '../pacer.ts';
import { Throws } from '../throws.tsx';
import { asRound, Table } from './table.ts';
import '../match.css';

/** For each gesture in its usual order. Each player has half of the row. */
const KEYS: BySeat<string> = ['12345', '67890'];
const FACES: BySeat<() => JSX.Element> = [() => <PlantArt type="sunflower" />, () => <ZombieArt type="basic" />];
const SETUP = href('two');

interface TableProps {
  readonly table: Table;
}

export function TwoView({ players }: { readonly players: TwoPlayers }): JSX.Element {
  const table = useMemo(() => new Table(players), [players]);
  const [panel, setPanel] = useState<'habits' | 'result'>();
  const { tally, last, phase } = table.shown.value;
  const { names, mode, bestOf } = players.setup;
  const [words, own] = [duelWords.value, twoWords.value];
  const title = words.match.versus(...names);

  const thrower = SEATS.find((seat) => players.hasThrown(seat));
  const close = (): void => setPanel(undefined);

  useTitle(title);
  useHurry(table.pacer);
  useLayoutEffect(() => setPanel(phase === 'over' ? 'result' : undefined), [phase === 'over']);

  return (
    <div class="duel two">
      <Arena
        title={title}
        mode={mode}
        bestOf={bestOf}
        left={{ name: names[0], art: FACES[0]() }}
        right={{ name: names[1], art: FACES[1]() }}
        rival={names[1]}
        tally={tally}
        round={last && asRound(last)}
        verdict={last && table.verdictOf(last)}
        isShaking={phase === 'shaking'}
        call={thrower === undefined ? [own.page.ready, own.page.shuffled] : [own.hasThrown(names[thrower])]}
        ending={phase === 'over' && { again: <PlayAgain table={table} />, onResult: () => setPanel('result') }}
      >
        <SecretThrows table={table} />
      </Arena>
      <HowTo table={table} />
      <div class="duel-tools">
        <Button icon="eye" onClick={() => setPanel('habits')}>
          {own.habits}
        </Button>
        <LinkButton icon="plus" href={SETUP}>
          {words.newMatch}
        </LinkButton>
      </div>
      <Rounds table={table} />
      {panel === 'habits' && (
        <Dialog title={own.habits} class="duel-reading-dialog" wide onClose={close}>
          <BothHabits table={table} />
        </Dialog>
      )}
      {panel === 'result' && <Result table={table} onClose={close} />}
    </div>
  );
}

/** The buttons are dealt afresh for each throw, so that no pointer, finger or focus ring gives the last one away. */
function SecretThrows({ table }: TableProps): JSX.Element {
  const { players } = table;
  const { turn, setup, winner, rounds } = players;
  const gestures = GESTURES_OF[setup.mode];
  const { phase } = table.shown.value;
  const throwNumber = 2 * rounds.length + SEATS.filter((seat) => players.hasThrown(seat)).length;
  const order = useMemo(() => shuffled(secureRandom(), gestures), [players, throwNumber]);
  const waiting = otherSeat(turn);
  useShortcuts(
    Object.fromEntries(gestures.map((gesture, at) => [KEYS[waiting][at], () => table.throw(waiting, gesture)])),
  );
  return (
    <>
      <p class={`two-turn two-turn-${turn}`} data-idle={phase !== 'open' || undefined}>
        {FACES[turn]()}
        <span>
          <strong>{table.call}</strong> {twoWords.value.page.lookAway(setup.names[waiting])}
        </span>
      </p>
      <Throws
        key={throwNumber}
        mode={setup.mode}
        order={order}
        keys={KEYS[turn]}
        label={table.call}
        isClosed={winner !== null}
        onThrow={(gesture) => table.throw(turn, gesture)}
      />
    </>
  );
}

function HowTo({ table: { players, shown } }: TableProps): JSX.Element {
  const { names, mode } = players.setup;
  const words = twoWords.value;
  // A match that has just been won counts once it has been seen.
  const isUnseen = (seat: number): boolean => shown.value.phase === 'shaking' && players.winner === seat;
  const [first, second] = players.matchesWon;
  return (
    <section class="panel duel-statistics stack two-notes">
      <h2>{words.matches(names, [first - Number(isUnseen(0)), second - Number(isUnseen(1))])}</h2>
      <p class="soft two-touch">{words.page.pitch}</p>
      <table class="two-keys">
        <caption class="soft">{words.page.keys}</caption>
        <tr>
          <td />
          {names.map((name) => (
            <th key={name} scope="col" dir="auto">
              {name}
            </th>
          ))}
        </tr>
        {GESTURES_OF[mode].map((gesture, at) => (
          <tr key={gesture}>
            <th scope="row">{rpsWords.value.gestures[gesture]}</th>
            {KEYS.map((keys) => (
              <td key={keys}>
                <kbd>{keys[at]}</kbd>
              </td>
            ))}
          </tr>
        ))}
      </table>
    </section>
  );
}

function Rounds({ table }: TableProps): JSX.Element {
  const { rounds, setup } = table.players;
  const match = {
    results: rounds.map(({ result }) => result),
    roundAt: (index: number) => rounds[index] && asRound(rounds[index]),
  };
  const tell = (index: number): readonly [string, string] | undefined => {
    const round = rounds[index];
    return (
      round && [
        round.winner === null ? duelWords.value.outcomes.draw : setup.names[round.winner],
        table.describe(round),
      ]
    );
  };
  return <History match={match} count={table.shown.value.tally.rounds} tell={tell} />;
}

function Result({ table, onClose }: TableProps & { readonly onClose: () => void }): JSX.Element {
  const { winner, tally, setup, matchesWon } = table.players;
  const words = twoWords.value;
  const { wins, losses } = tally;
  const hasHabits = useMemo(() => table.players.habitsOf(0).kind !== 'too-little', []);
  const verdict = words.matchTo(setup.names[winner ?? 0], Math.max(wins, losses), Math.min(wins, losses));
  return (
    <Dialog title={verdict} class="duel-result duel-won" wide={hasHabits} onClose={onClose}>
      <div class="stack">
        <Finale />
        <p class="duel-final-score">
          <strong>{words.matches(setup.names, matchesWon)}</strong>
        </p>
        <PlayAgain table={table} large />
        <div class="duel-ways-on">
          <LinkButton href={SETUP}>{duelWords.value.newMatch}</LinkButton>
        </div>
      </div>
      {hasHabits && (
        <section class="stack">
          <h3>{words.habits}</h3>
          <BothHabits table={table} />
        </section>
      )}
    </Dialog>
  );
}

function PlayAgain({ table, large }: TableProps & { readonly large?: boolean }): JSX.Element {
  return (
    <Button tone="primary" icon="restart" large={large} autofocus={large} onClick={() => table.rematch()}>
      {duelWords.value.playAgain}
    </Button>
  );
}

function BothHabits({ table: { players } }: TableProps): JSX.Element {
  const { names } = players.setup;
  const readings = useMemo(() => SEATS.map((seat) => players.habitsOf(seat)), [players.rounds.length]);
  const [first] = readings;
  if (first?.kind === 'too-little') return <p>{twoWords.value.tooFewRounds(first.roundsNeeded, first.rounds)}</p>;
  return (
    <>
      {SEATS.map((seat) => (
        <Habits
          key={seat}
          reading={readings[seat]}
          art={FACES[seat]()}
          who={names[seat]}
          rival={names[otherSeat(seat)]}
        />
      ))}
    </>
  );
}
