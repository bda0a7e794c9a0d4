import { campaignProgress, nextStop } from '../app/campaign.ts';
import { personalBests, seedOfTheWeek } from '../app/endless.ts';
import { builtInChoice } from '../app/levels.ts';
import { unfinishedGames } from '../app/players.ts';
import { orElse } from '../app/store.ts';
import { Days, isDecided } from '../app/tactics/days.ts';
import { ratingOf } from '../app/tactics/rating.ts';
import type { Player } from '../core/schemas.ts';
import { OPPONENT_NAMES, type OpponentName } from '../rps/opponents/built-in.ts';
import { describeGame, offerToContinue } from './continuing.ts';
import { showHistory } from './history.ts';
import { buildLevel } from './lawn/builder.ts';
import { showCampaign, stopName } from './lawn/campaign.ts';
import { playDaily } from './lawn/daily.ts';
import { playEndless } from './lawn/endless.ts';
import { askLevel } from './lawn/level-list.ts';
import { playLawn, playLevel } from './lawn/play.ts';
import { columns } from './layout.ts';
import { showLeaderboard } from './leaderboard.ts';
import { choose, Declined } from './questions.ts';
import { playRps } from './rps/play.ts';
import type { Terminal } from './terminal.ts';
import { serveUntilEnter } from './web.ts';
import { lastChoices, nameOf, whoPlays } from './who.ts';

interface Entry {
  readonly label: string;
  readonly note?: string;
  /** Another word that chooses it. */
  readonly word: string;
  /** Quit has none. */
  readonly open?: () => Promise<unknown>;
}

export async function showMenu(terminal: Terminal): Promise<void> {
  const { words, paint } = terminal;
  for (;;) {
    const { player } = await lastChoices(terminal);
    const entries = await entriesFor(terminal, player);
    terminal.print([
      '',
      `${paint.bold(paint.green('Rock Paper Zombies'))} · ${words.menu.playingAs(nameOf(terminal, player ?? null))}`,
      '',
      ...columns(entries.map(({ label, note = '' }, index) => [' ', index + 1, label, note])),
      '',
    ]);
    const options = entries.map((entry) => ({ value: entry, names: [entry.label, entry.word] }));
    const { open } = await choose(terminal, words.menu.ask, options);
    if (!open) return;
    await open().catch((error: unknown) => {
      if (!(error instanceof Declined)) terminal.print(terminal.wrap(terminal.asFailure(error).message).map(paint.red));
    });
  }
}

/** `name` is undefined until someone has said who they are; the first game then asks. */
async function entriesFor(terminal: Terminal, name: Player | undefined): Promise<Entry[]> {
  const { menu, rps, attempts, endless } = terminal.words;
  const who = (): Promise<Player> => whoPlays(terminal, { name });
  const progress = await campaignProgress(terminal, name ?? null);
  const stop = nextStop(progress);
  const isNewcomer = stop?.number === 1;
  const [game] = await orElse(terminal, [], (store) => unfinishedGames(store, name ?? null));
  const week = seedOfTheWeek();
  const bests = await orElse(terminal, undefined, (store) => personalBests(store, name ?? null, week));
  const tries = await orElse(terminal, [], (store) => store.listTries(name ?? null));
  const days = new Days(tries);

  return [
    {
      label: menu.today,
      note: menu.todayNote(isDecided(days.statusOf(days.today)), days.streak.current),
      word: 'today',
      open: async () => (await import('./tactics/play.ts')).playToday(terminal, { name }),
    },
    {
      label: menu.campaign,
      note: stop && menu.nextLevel(stop.number, stopName(terminal, stop)),
      word: 'campaign',
      open: async () =>
        isNewcomer
          ? playLevel(terminal, await who(), builtInChoice(stop.id))
          : showCampaign(terminal, undefined, { name }),
    },
    {
      label: rps.title,
      note: menu.rpsNote,
      word: 'rps',
      open: async () => playMatch(terminal, await who()),
    },
    {
      label: menu.tactics,
      note: menu.tacticsNote(tries.length > 0 ? ratingOf(tries).rating : undefined),
      word: 'tactics',
      open: async () => (await import('./tactics/play.ts')).playTactics(terminal, { name }),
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
      label: menu.continue,
      note: game ? describeGame(terminal, game) : menu.nothingUnfinished,
      word: 'continue',
      open: () =>
        (game?.kind === 'rps' ? playRps : playLawn)(terminal, { name: name ?? null, continue: game?.id ?? true }),
    },
    { label: menu.leaderboard, word: 'leaderboard', open: () => showLeaderboard(terminal, {}) },
    { label: attempts.history.title, word: 'history', open: () => showHistory(terminal, undefined, { name }) },
    { label: menu.builder, word: 'builder', open: () => buildLevel(terminal, undefined, {}) },
    { label: menu.web, word: 'web', open: () => serveUntilEnter(terminal) },
    { label: menu.switchPlayer, word: 'player', open: () => whoPlays(terminal, {}) },
    { label: menu.quit, word: 'quit' },
  ];
}

async function playMatch(terminal: Terminal, name: Player): Promise<void> {
  const unfinished = await offerToContinue(terminal, name, 'rps');
  if (unfinished) return playRps(terminal, { name, continue: unfinished });
  const opponent = await askOpponent(terminal);
  if (opponent === 'friend') await (await import('./rps/two-players.ts')).playFriend(terminal, name);
  else await playRps(terminal, { name, opponent });
}

function askOpponent(terminal: Terminal): Promise<OpponentName | 'friend'> {
  const { rps, match } = terminal.words;
  const all = [
    ...OPPONENT_NAMES.map((value) => ({ value, ...rps.opponents[value] })),
    { value: 'friend' as const, ...rps.friend },
  ];
  terminal.print(columns(all.map(({ name, about }, index) => [`  ${index + 1}`, name, about])));
  return choose(
    terminal,
    match.askOpponent,
    all.map(({ value, name }) => ({ value, names: [name, value] })),
  );
}
