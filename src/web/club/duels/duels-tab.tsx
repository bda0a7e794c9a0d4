import type { JSX } from 'preact';
import type { Duel } from '../../../app/club/duels.ts';
import { formatTimeLeft, needsYou } from '../../../app/club/standing.ts';
import { href } from '../../shell/router.ts';
import { LinkButton } from '../../ui/button.tsx';
import { duelAddress, NEW_DUEL } from '../addresses.ts';
import { useChanges, useList } from '../asking.ts';
import { Listed, Name, Ranking } from '../lists.tsx';
import { Section, type TabProps } from '../tab.tsx';
import { clubDuelWords, clubTerms, clubWords } from '../words.ts';
import { RivalArt } from './rival-art.tsx';
import { describeRules, describeStanding, describeStoppage, rivalsName } from './words.ts';

export function DuelsTab({ who }: TabProps): JSX.Element {
  const changes = useChanges();
  const open = useList((club, after) => club.duels({ show: 'open', after }), [changes]);
  // The other lists change only when a duel leaves this one.
  const ends = String(open.value?.rows.map(({ id }) => id) ?? '');
  const finished = useList((club, after) => club.duels({ show: 'finished', after }), [ends]);
  const words = clubDuelWords.value;
  const isGuest = who.role === 'guest';
  const start = (
    <LinkButton tone="primary" icon="plus" href={isGuest ? href('club', 'join') : NEW_DUEL}>
      {isGuest ? clubWords.value.join.title : words.newDuel}
    </LinkButton>
  );
  return (
    <>
      <Section title={words.open} action={start}>
        <Listed list={open} empty={isGuest ? words.guestsCannot : words.noneOpen}>
          {(rows) => <DuelCards duels={rows.toSorted((a, b) => Number(needsYou(b)) - Number(needsYou(a)))} />}
        </Listed>
      </Section>
      <div class="club-columns">
        <Rivals ends={ends} />
        {!isGuest && <Ratings ends={ends} />}
      </div>
      {finished.value?.rows[0] && (
        <Section title={words.finished}>
          <Listed list={finished} empty="">
            {(rows) => <DuelCards duels={rows} />}
          </Listed>
        </Section>
      )}
    </>
  );
}

function DuelCards({ duels }: { readonly duels: readonly Duel[] }): JSX.Element {
  return (
    <ul class="plain-list club-cards">
      {duels.map((duel) => (
        <li key={duel.id}>
          <LinkButton tone={needsYou(duel) ? 'sun' : 'plain'} class="club-duel-card" href={duelAddress(duel.id)}>
            <RivalArt rival={duel.rival} />
            <span class="club-row-words">
              <bdi>{rivalsName(duel.rival)}</bdi>{' '}
              <small>
                {describeStanding(duel)}
                {duel.pace === 'leisure' &&
                  duel.millisecondsLeft !== null &&
                  ` · ${formatTimeLeft(duel.millisecondsLeft / 1000)}`}
              </small>{' '}
              <small>{describeStoppage(duel) ?? describeRules(duel)}</small>
            </span>{' '}
            {duel.started && <b>{`${duel.wins}–${duel.losses}`}</b>}
          </LinkButton>
        </li>
      ))}
    </ul>
  );
}

function Rivals({ ends }: { readonly ends: string }): JSX.Element {
  const list = useList((club, after) => club.rivals({ after }), [ends]);
  const words = clubDuelWords.value;
  return (
    <Section title={words.rivals}>
      <Listed list={list} empty={words.noRivals}>
        {(rows) => (
          <ul class="plain-list club-rows">
            {rows.map(({ rival, ...record }) => (
              <li key={rival.id}>
                <RivalArt rival={rival} />
                <strong class="grow">
                  <Name id={rival.id} name={rival.name} role={rival.role} />
                </strong>{' '}
                {clubTerms.value.duel.wonAndLost(record)}
              </li>
            ))}
          </ul>
        )}
      </Listed>
    </Section>
  );
}

function Ratings({ ends }: { readonly ends: string }): JSX.Element {
  const list = useList((club, after) => club.ratings({ after }), [ends]);
  const words = clubDuelWords.value;
  const { number, tabs } = clubWords.value;
  return (
    <Section title={words.ratings}>
      <Listed list={list} empty={words.noRatings}>
        {(rows) => (
          <Ranking
            caption={words.aboutRatings}
            rows={rows.map((row) => ({ ...row, member: row.id }))}
            columns={[
              { heading: words.rating, cell: ({ rating }) => Math.round(rating) },
              { heading: tabs.duels, cell: ({ duels }) => number(duels) },
            ]}
          />
        )}
      </Listed>
    </Section>
  );
}
