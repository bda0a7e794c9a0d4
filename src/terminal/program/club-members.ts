import { type Command, Option } from 'commander';
import { LEVEL_ORDERS } from '../../app/club/boards.ts';
import { type ClubLink, parseLink } from '../../app/club/links.ts';
import { type ClubWords, clubWordsIn } from '../../i18n/terminal-club.ts';
import { MODES } from '../../rps/gestures.ts';
import type { DuelOptions } from '../club/duel.ts';
import type { JoinOptions } from '../club/joining.ts';
import type { Visit } from '../club/visit.ts';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { addCommand } from './command.ts';
import { bestOf, oneOf, playerName, rowLimit } from './values.ts';

type Name = keyof ClubWords['members']['help']['commands'];

const account = () => import('../club/account.ts');
const boards = () => import('../club/boards.ts');
const bots = () => import('../club/bots.ts');
const duels = () => import('../club/duel-lists.ts');
const levels = () => import('../club/levels.ts');
const owner = () => import('../club/owner.ts');

/** Adds the commands of one group after another, each under its heading in the help. */
export function addMemberCommands(terminal: Terminal, club: Command): void {
  const adder = new Adder(terminal, club);
  const { groups } = clubWordsIn(terminal.words).members.help;
  for (const [heading, add] of [
    [groups.playing, addJoinAndDuels],
    [groups.lawn, addLawnCommands],
    [groups.bots, addBotCommands],
    [groups.account, addAccountCommands],
    [groups.owner, addOwnerCommands],
  ] as const) {
    club.commandsGroup(heading);
    add(adder);
  }
}

function addJoinAndDuels(adder: Adder): void {
  const { terminal, flags } = adder;
  const common = terminal.words.help.flags;
  adder
    .plain('join')
    .argument('<url>', flags.url, adder.readLink)
    .option('--name <name>', flags.ownName, playerName(terminal))
    .option('--invite <code>', flags.invite)
    .action(async (link: ClubLink, options: JoinOptions) =>
      (await import('../club/joining.ts')).joinClub(terminal, link, options),
    );
  adder
    .member('duel')
    .argument('[link]', flags.duel)
    .option('--mode <regular|extra>', common.mode, oneOf(terminal, '--mode', MODES))
    .option('--best-of <n>', common.bestOf, bestOf(terminal))
    .option('--leisure', flags.leisure)
    .option('--rematch', flags.rematch)
    .action(async (typed: string | undefined, options: DuelOptions) =>
      (await import('../club/duel.ts')).playDuel(terminal, typed, options),
    );
  adder
    .list('duels')
    .option('--finished', flags.finished)
    .action(adder.visiting(async () => (await duels()).showDuels));
  adder.list('rivals').action(adder.visiting(async () => (await duels()).showRivals));
  adder.list('ratings').action(adder.visiting(async () => (await duels()).showRatings));
}

function addLawnCommands(adder: Adder): void {
  const { terminal, flags } = adder;
  adder
    .list('board')
    .argument('<level>', flags.board)
    .addOption(new Option('--watch <name>', flags.watch).conflicts('csv'))
    .action(adder.visiting(async () => (await boards()).showBoard));
  adder
    .member('send')
    .argument('[save]', flags.save)
    .action(adder.visiting(async () => (await boards()).sendGame));
  adder
    .member('publish')
    .argument('<save>', flags.save)
    .action(adder.visiting(async () => (await levels()).publish));
  adder
    .list('levels')
    .option('--order <new|liked|hardest>', flags.order, oneOf(terminal, '--order', LEVEL_ORDERS))
    .action(adder.visiting(async () => (await levels()).showLevels));
  adder
    .member('like')
    .argument('<level>', flags.level)
    .option('--undo', flags.unlike)
    .action(adder.visiting(async () => (await levels()).like));
  adder
    .asking('unpublish')
    .argument('<level>', flags.level)
    .action(adder.visiting(async () => (await levels()).unpublish));
}

function addBotCommands(adder: Adder): void {
  const { flags } = adder;
  adder
    .member('enter')
    .argument('<bot>', flags.bot)
    .action(adder.visiting(async () => (await bots()).enterBot));
  adder.list('bots').action(adder.visiting(async () => (await bots()).showBots));
  adder
    .asking('bot')
    .argument('[member]', flags.author)
    .option('--source <file>', flags.source)
    .option('--force', flags.force)
    .addOption(new Option('--remove', flags.removeBot).conflicts('source'))
    .action(adder.visiting(async () => (await bots()).showBot));
}

function addAccountCommands(adder: Adder): void {
  const { terminal, flags } = adder;
  adder.member('me').action(adder.visiting(async () => (await account()).showMe));
  adder.member('link').action(adder.visiting(async () => (await account()).printDeviceLink));
  adder
    .member('rename')
    .argument('<new-name>', flags.ownName, playerName(terminal))
    .action(adder.visiting(async () => (await account()).rename));
  adder.download('data').action(adder.visiting(async () => (await account()).downloadData));
  adder.asking('sign-out').action(adder.visiting(async () => (await account()).signOut));
  adder.asking('leave').action(adder.visiting(async () => (await account()).leave));
}

function addOwnerCommands(adder: Adder): void {
  const { terminal, flags } = adder;
  adder
    .list('members')
    .option('--search <text>', flags.search)
    .action(adder.visiting(async () => (await owner()).showMembers));
  adder
    .asking('remove')
    .argument('<member>', flags.member)
    .action(adder.visiting(async () => (await owner()).removeMember));
  adder
    .asking('reset')
    .argument('<member>', flags.member)
    .action(adder.visiting(async () => (await owner()).resetKey));
  adder
    .member('invite')
    .argument('[code]', flags.newInvite)
    .option('--none', flags.noInvite)
    .hook('preAction', (command) => {
      if (command.args.length > 0 && command.opts().none)
        throw usageFailure(terminal.words.help.conflict(terminal.words.help.placeholders.code ?? 'code', '--none'));
    })
    .action(adder.visiting(async () => (await owner()).showInvite));
  adder.download('marks').action(adder.visiting(async () => (await owner()).downloadMarks));
}

/** Makes commands with the flags that their kind has. */
class Adder {
  readonly terminal: Terminal;
  readonly flags: ClubWords['members']['help']['flags'];
  readonly #club: Command;

  constructor(terminal: Terminal, club: Command) {
    this.terminal = terminal;
    this.flags = clubWordsIn(terminal.words).members.help.flags;
    this.#club = club;
  }

  readonly readLink = (typed: string): ClubLink => {
    const link = parseLink(typed);
    if (!link) throw usageFailure(clubWordsIn(this.terminal.words).members.joining.notAnAddress(typed));
    return link;
  };

  plain(name: Name): Command {
    return addCommand(this.terminal, this.#club, name, clubWordsIn(this.terminal.words).members.help.commands[name]);
  }

  member(name: Name): Command {
    return this.plain(name)
      .option('--club <url>', this.flags.club, (typed) => this.readLink(typed).url)
      .option('--name <name>', this.flags.name, playerName(this.terminal));
  }

  list(name: Name): Command {
    return this.member(name)
      .option('--limit <n>', this.flags.limit, rowLimit(this.terminal))
      .addOption(new Option('--csv', this.terminal.words.help.flags.csv).conflicts('json'));
  }

  asking(name: Name): Command {
    return this.member(name).option('-y, --yes', this.terminal.words.help.flags.yes);
  }

  download(name: Name): Command {
    return this.member(name).argument('[file]', this.flags.file).option('--force', this.flags.force);
  }

  /** An action that is handed the member's visit, and then the command's arguments and options. */
  visiting<Args extends unknown[]>(
    load: () => Promise<(visit: Visit, ...args: Args) => Promise<void>>,
  ): (this: Command, ...args: Args) => Promise<void> {
    const { terminal } = this;
    return async function (...args) {
      const [{ Visit }, act] = await Promise.all([import('../club/visit.ts'), load()]);
      await act(await Visit.open(terminal, this.opts()), ...args);
    };
  }
}
