// A card for each bot: how it throws, who took advantage, and its forfeits.
import { html } from 'hono/html';
import { sum } from '../../../core/sum.ts';
import { say, signed } from '../../../i18n/format.ts';
import type { Standings } from '../../../rps/arena/standings.ts';
import type { Settings } from '../../../rps/arena/tournament.ts';
import { type Seat, type Style, styleOf } from '../../../rps/arena/transcripts.ts';
import { GESTURES_OF, type Mode } from '../../../rps/gestures.ts';
import { RUNG_NAMES } from '../../../rps/ladder/names.ts';
import { groupForfeits } from '../common.ts';
import { cardHtml, type Html, nameHtml } from './page.ts';
import { hasForfeits, type Meeting, type Meetings } from './pairs.ts';
import type { Wording } from './wording.ts';

const RIVALS_LISTED = 3;
/** In points above chance. Thousands of rounds prove many a leaning that is too slight to tell anything. */
const SLIGHTEST_HABIT = 10;
/** Standard errors by which a score must differ from zero. A class has many pairs, so two would often be luck. */
const DOUBT = 3;

type Standing = Standings['bots'][number];

interface Rival {
  readonly name: string;
  readonly meeting: Meeting;
  readonly mean: number;
}

export function profilesHtml(standings: Standings, meetings: Meetings, settings: Settings, wording: Wording): Html {
  const words = wording.report.bot;
  const forfeits = groupForfeits(standings.forfeits);
  // A few matches can agree by chance, so a score's error is taken to be at least random play's.
  const leastError = 1000 / Math.sqrt(settings.throws * settings.matches);

  const cards = standings.bots.map((bot, place) => {
    const met = standings.population.flatMap((name, index) => {
      const [meeting, score] = [meetings.of(bot.name, name), bot.scores[index]];
      return meeting && score ? { name: wording.nameOf(name, 1), meeting, ...score } : [];
    });
    const clear = met
      .filter(
        ({ meeting, mean, error }) =>
          !hasForfeits(meeting) && Math.abs(mean) > DOUBT * Math.max(error ?? 0, leastError),
      )
      .sort((a, b) => Math.abs(b.mean) - Math.abs(a.mean));
    const lostTo = clear.filter(({ mean }) => mean < 0);
    const beaten = clear.filter(({ mean }) => mean > 0);
    const seats = met.flatMap(({ meeting }) => seatsIn(meeting, bot.name));
    const own = forfeits.filter(({ first }) => first.bot === bot.name);
    const body = html`${styleHtml(styleOf(seats, settings.mode), settings.mode, wording)}
<div class="rivals">${rivalsHtml(words.exploitedBy, lostTo, wording)}${rivalsHtml(words.exploited, beaten, wording)}</div>
${nextRungHtml(bot, wording)}${own.length > 0 && html`<h4>${wording.arena.forfeitsTitle}</h4>${own.map((group) => forfeitHtml(group, wording))}`}`;
    return cardHtml(place, bot.rank, bot.name, body);
  });
  return html`<div class="cards">${cards}</div>`;
}

function seatsIn({ names, matches }: Meeting, bot: string): Seat[] {
  return matches.map(({ throws: [first, second] = ['', ''] }) =>
    names[0] === bot ? { own: first, theirs: second } : { own: second, theirs: first },
  );
}

const percent = (part: number, whole: number): number => Math.round((100 * part) / whole);

function styleHtml({ counts, reading }: Style, mode: Mode, { report, rps }: Wording): Html {
  const words = report.bot;
  const total = sum(counts);
  const shares = GESTURES_OF[mode].map((gesture, index) => {
    const share = percent(counts[index] ?? 0, total);
    return html`<li style="--share:${share}%">${rps.gestures[gesture]} <b>${share}%</b>`;
  });
  const marked = (reading.kind === 'habits' ? reading.habits : [])
    .map((habit) => ({ habit, share: percent(habit.times, habit.outOf), usual: percent(habit.byChance, habit.outOf) }))
    .filter(({ share, usual }) => share - usual >= SLIGHTEST_HABIT)
    .map(({ habit, share, usual }) => words.habit(habit, share, usual));
  const habits = marked.length > 0 ? marked : [reading.kind === 'too-little' ? words.tooLittle : words.noHabits];
  return html`${total > 0 && html`<ul class="shares" aria-label="${words.throws}">${shares}</ul>`}<h4>${words.habits}</h4><ul>${habits.map((habit) => html`<li>${habit}`)}</ul>`;
}

/** Each with the score of whoever won. */
function rivalsHtml(title: string, rivals: readonly Rival[], { report: { bot: words } }: Wording): Html {
  const listed = rivals
    .slice(0, RIVALS_LISTED)
    .map(
      ({ name, meeting, mean }) => html`<li><a href="#${meeting.id}">${nameHtml(name)}</a> ${signed(Math.abs(mean))}`,
    );
  const others = rivals.length - listed.length;
  const last = rivals.length === 0 ? words.nobody : others > 0 && words.more(others);
  return html`<div><h4>${title}</h4><ul>${listed}${last && html`<li><small>${last}</small>`}</ul></div>`;
}

function nextRungHtml({ mark }: Standing, { report }: Wording): Html | undefined {
  const next = mark && RUNG_NAMES.find((rung) => !mark.beaten.includes(rung));
  if (!next) return undefined;
  const { name, habit } = report.rungs[next];
  return html`<h4>${report.bot.nextRung}</h4><p><b>${name}.</b> ${habit}</p>`;
}

type ForfeitGroup = ReturnType<typeof groupForfeits<Standings['forfeits'][number]>>[number];

function forfeitHtml({ first, count, notStarted }: ForfeitGroup, wording: Wording): Html {
  const { forfeited, faults, firstAt } = wording.arena;
  const notes = [firstAt(wording.nameOf(first.opponent, 1), first.match, first.throw)];
  if (notStarted > 0) notes.push(wording.arena.notStarted(notStarted));
  return html`<p class="fault">${forfeited(first.bot, count, say(faults, first.fault))} <small>${notes.join('; ')}</small></p>`;
}
