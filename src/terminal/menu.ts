import { campaignProgress, nextStop } from '../app/campaign.ts';
import { personalBests, seedOfTheWeek } from '../app/endless.ts';
import { builtInChoice } from '../app/levels.ts';
import { unfinishedGames } from '../app/players.ts';
import { orElse } from '../app/store.ts';
import { Days, isDecided } from '../app/tactics/days.ts';
import { ratingOf } from '../app/tactics/rating.ts';
import type { Player } from '../core/schemas.ts';
import { DEFAULT_MODE } from '../rps/gestures.ts';
import { OPPONENT_NAMES, type OpponentName } from '../rps/opponents/opponent.ts';
import { describeGame, offerToContinue } from './continuing.ts';
import { showHistory } from './history.ts';
import { buildLevel } from './lawn/builder.ts';
import { showCampaign, stopName } from './lawn/campaign.ts';
import { playDaily } from './lawn/daily.ts';
import { playEndless } from './lawn/endless.ts';
import { askLevel } from './lawn/level-list.ts';
import { playLawn, playLevel } from './lawn/play.ts';
import { type Cell, glossary } from './layout.ts';
import { showLeaderboard } from './leaderboard.ts';
import { choose, Declined } from './questions.ts';
import { playRps } from './rps/play.ts';
import { playFriend } from './rps/two-players.ts';
import { playTactics, playToday } from './tactics/play.ts';
import type { Choices, Terminal } from './terminal.ts';
import { serveUntilEnter } from './web.ts';
import { lastChoices, nameOf, whoPlays } from './who.ts';

interface Entry {
  readonly label: string;
  readonly note?: string;
  /** Another word that chooses it. */
  readonly word: string;
  /** "More" has none. */
  readonly open?: () => Promise<unknown>;
}

/** The groups of entries that stand before "More" is chosen. The others answer to their numbers and words all the same. */
const FIRST_GROUPS = 2;

export async function showMenu(terminal: Terminal): Promise<void> {
  const { words, paint } = terminal;
  for (;;) {
    const choices = await lastChoices(terminal);
    const groups = await entriesFor(terminal, choices);
    const entries = groups.flat();
    const options = entries.map((entry) => ({ value: entry, names: [entry.label, entry.word] }));
    const pick = (shown: readonly Entry[][]): Promise<Entry> => {
      const rowOf = (entry: Entry): Cell[] => [' ', entries.indexOf(entry) + 1, entry.label, entry.note ?? ''];
      const rows = shown.flatMap((group) => [['', '', '', ''], ...group.map(rowOf)]);
      terminal.print([...glossary(rows, terminal.width), '']);
      return choose(terminal, words.menu.ask, options);
    };

    const who = choices.player ? words.menu.playingAs(nameOf(terminal, choices.player)) : words.menu.asGuest;
    terminal.print(['', paint.bold(paint.green('Rock Paper Zombies')), ...terminal.wrap(who).map(paint.dim)]);
    let { open } = await pick(groups.slice(0, FIRST_GROUPS));
    while (!open) ({ open } = await pick(groups.slice(FIRST_GROUPS)));
    await open().catch((error: unknown) => {
      if (!(error instanceof Declined)) terminal.print(terminal.wrap(terminal.asFailure(error).message).map(paint.red));
    });
  }
}

/** Nobody is asked their name: the menu says who is playing. */
async function entriesFor(terminal: Terminal, { player: name = null, mode }: Choices): Promise<Entry[][]> {
  const { menu, rps, attempts, endless } = terminal.words;
  const who = (): Promise<Player> => whoPlays(terminal, { name });
  const stop = nextStop(await campaignProgress(terminal, name));
  const [game] = await orElse(terminal, [], (store) => unfinishedGames(store, name));
  const week = seedOfTheWeek();
  const bests = await orElse(terminal, undefined, (store) => personalBests(store, name, week));
  const tries = await orElse(terminal, [], (store) => store.listTries(name));
  const days = new Days(tries);

  return [
    [
      {
        label: menu.today,
        note: menu.todayNote(isDecided(days.statusOf(days.today)), days.streak.current),
        word: 'today',
        open: () => playToday(terminal, { name }),
      },
      {
        label: menu.campaign,
        note: stop && menu.nextLevel(stop.number, stopName(terminal, stop)),
        word: 'campaign',
        open: async () =>
          stop?.number === 1
            ? playLevel(terminal, await who(), builtInChoice(stop.id))
            : showCampaign(terminal, undefined, { name }),
      },
      {
        label: menu.rps,
        note: menu.rpsNote,
        word: 'rps',
        // A mode is remembered from the first match on, and that one starts without a question.
        open: async () => (mode ? playMatch(terminal, await who()) : playRps(terminal, { name, mode: DEFAULT_MODE })),
      },
    ],
    [
      {
        label: menu.continue,
        note: game && describeGame(terminal, game),
        word: 'continue',
        open: () => (game?.kind === 'rps' ? playRps : playLawn)(terminal, { name, continue: game?.id ?? true }),
      },
      { label: menu.leaderboard, word: 'leaderboard', open: () => showLeaderboard(terminal, {}) },
      { label: menu.web, word: 'web', open: () => serveUntilEnter(terminal) },
      { label: menu.more, word: 'more' },
    ],
    [
      {
        label: menu.tactics,
        note: menu.tacticsNote(tries.length > 0 ? ratingOf(tries).rating : undefined),
        word: 'tactics',
        open: () => playTactics(terminal, { name }),
      },
      {
        label: menu.lawn,
        note: menu.lawnNote,
        word: 'lawn',
        open: async () => playLevel(terminal, await who(), await askLevel(terminal)),
      },
      { label: menu.daily, word: 'daily', open: () => playDaily(terminal, { name }) },
      {
        label: endless.name,
        note: menu.endlessNote(week, bests?.best?.score),
        word: 'endless',
        open: () => playEndless(terminal, { name }),
      },
      {
        label: rps.friend.name,
        note: rps.friend.about,
        word: 'friend',
        open: async () => playFriend(terminal, await who()),
      },
    ],
    [
      { label: menu.builder, word: 'builder', open: () => buildLevel(terminal, undefined, {}) },
      { label: attempts.history.title, word: 'history', open: () => showHistory(terminal, undefined, { name }) },
      { label: menu.switchPlayer, word: 'player', open: () => whoPlays(terminal, {}) },
    ],
  ];
}

async function playMatch(terminal: Terminal, name: Player): Promise<void> {
  const unfinished = await offerToContinue(terminal, name, 'rps');
  await playRps(
    terminal,
    unfinished ? { name, continue: unfinished } : { name, opponent: await askOpponent(terminal) },
  );
}

function askOpponent(terminal: Terminal): Promise<OpponentName> {
  const { rps, match } = terminal.words;
  const all = OPPONENT_NAMES.map((value) => ({ value, ...rps.opponents[value] }));
  const rows = all.map(({ name, about }, index) => [`  ${index + 1}`, name, about]);
  terminal.print(glossary(rows, terminal.width));
  return choose(
    terminal,
    match.askOpponent,
    all.map(({ value, name }) => ({ value, names: [name, value] })),
  );
}
