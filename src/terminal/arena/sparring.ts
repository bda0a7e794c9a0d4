// A person against any bot. Nothing of it is stored: the bot may be gone or changed by the next time.

import { type Sparring, spar } from '../../app/bots/sparring.ts';
import { freshSeed } from '../../core/ids.ts';
import type { Player } from '../../core/schemas.ts';
import { printable, say } from '../../i18n/format.ts';
import type { Fault } from '../../rps/arena/bout.ts';
import { DEFAULT_SETTINGS, FIRST_MOVE_ALLOWANCE } from '../../rps/arena/tournament.ts';
import { readHabits } from '../../rps/habits.ts';
import type { MatchRules } from '../../rps/match.ts';
import { percentages } from '../../rps/tally.ts';
import { converse, type Dialogue, type Reply } from '../conversation.ts';
import { Failure, usageFailure } from '../failure.ts';
import { commandOf, matchState, roundJson } from '../rps/dialogue.ts';
import { completeThrow, gestureIn, wantsRematch } from '../rps/lines.ts';
import {
  choicesText,
  helpReply,
  positionText,
  proofText,
  roundText,
  rulesText,
  sealText,
  tallyText,
  titleText,
} from '../rps/text.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf } from '../who.ts';
import { faultJson, findBots, requireSandbox } from './common.ts';

const COMMANDS = ['help', 'rules', 'stats', 'proof', 'habits', 'quit'];
/** Nobody else is kept waiting by a slow bot. */
const TIMEOUT = DEFAULT_SETTINGS.timeout * FIRST_MOVE_ALLOWANCE;

interface SparringOptions {
  readonly seed?: string | undefined;
  readonly sandbox?: boolean | undefined;
}

/** `setUp` asks its questions only once the bot has been found. */
export async function playBot(
  terminal: Terminal,
  typed: string,
  { seed = freshSeed(), sandbox = false }: SparringOptions,
  setUp: () => Promise<{ readonly player: Player; readonly rules: MatchRules }>,
): Promise<void> {
  const words = terminal.words.arenaResults;
  const host = await terminal.services.openArena();
  const [bot, ...others] = findBots(terminal, host, [typed], 'student').bots;
  if (!bot || others.length > 0) throw usageFailure(words.sparring.severalBots(typed, others.length + 1));
  if (sandbox) await requireSandbox(terminal, host);
  const { player, rules } = await setUp();

  const contestant = await host.spar(bot, { seed, timeout: TIMEOUT, isSandboxed: sandbox });
  try {
    for (;;) {
      const opened = await spar(contestant, rules);
      if (!opened.ok) {
        const reason = words.sparring.cannotPlay(bot.name, say(words.faults, opened.error));
        throw new Failure(faultJson(opened.error), reason);
      }
      const sparring = opened.value;
      await converse(terminal, dialogueOf(terminal, sparring, player, bot.name));
      if (sparring.match.status === 'playing' || sparring.forfeit || !(await wantsRematch(terminal))) return;
    }
  } finally {
    await contestant.close();
  }
}

function dialogueOf(terminal: Terminal, sparring: Sparring, player: Player, opponent: string): Dialogue {
  const { words, paint } = terminal;
  const { faults, sparring: own } = words.arenaResults;
  const { match } = sparring;
  const { mode } = match.rules;
  const table = { match, player };
  const reasonOf = (fault: Fault): string => own.forfeits(opponent, say(faults, fault));

  async function play(line: string): Promise<Reply> {
    const round = terminal.unwrap(await sparring.play(terminal.unwrap(gestureIn(terminal, line, mode))));
    const { forfeit, status } = sparring;
    const events = [
      { kind: 'round', ...roundJson(round) },
      ...(forfeit ? [{ kind: 'forfeit', ...faultJson(forfeit), reason: say(faults, forfeit) }] : []),
      ...(status === 'playing' ? [] : [{ kind: status }]),
    ];
    const after = (): string[] =>
      forfeit
        ? ['', ...terminal.wrap(reasonOf(forfeit)).map(paint.yellow)]
        : positionText(terminal, table, match.tally);
    return { json: { events }, isLast: status !== 'playing', text: () => [...roundText(terminal, round), ...after()] };
  }

  function habits(): Reply {
    const reading = readHabits([match.rounds], mode);
    const lines = words.habits.reading(reading, words.rps.gestures);
    return { json: { reading }, text: () => lines.flatMap((line) => terminal.wrap(line, 2)) };
  }

  const help = words.match.help.filter(([command]) => COMMANDS.includes(command ?? '') && command !== 'quit');
  const replies: Readonly<Record<string, () => Reply>> = {
    help: () => helpReply(terminal, mode, help),
    rules: () => ({ text: () => rulesText(terminal, mode) }),
    stats: () => ({
      json: { sitting: { ...match.tally, percent: percentages(match.tally) }, lifetime: null },
      text: () => [tallyText(terminal, match.tally)],
    }),
    proof: () => ({ text: () => proofText(terminal, table) }),
    habits,
    quit: () => ({ text: () => [words.shell.goodbye], isLast: true }),
  };

  return {
    prompt: '> ',
    completer: completeThrow(terminal, mode, COMMANDS),
    state: () => ({
      ...matchState(match, opponent, player),
      status: sparring.status,
      ...(sparring.forfeit && { seal: null }),
    }),
    opening: () => ({
      text: () => [
        ...titleText(
          terminal,
          words.match.versus(nameOf(terminal, player), printable(opponent)),
          match.rules,
          own.unranked,
        ),
        choicesText(terminal, mode),
        ...terminal.wrap(words.match.howTo).map(paint.dim),
        ...sealText(terminal, table),
      ],
    }),
    answer(line) {
      const command = commandOf(line);
      return command ? (replies[command]?.() ?? { text: () => terminal.wrap(own.nothingKept) }) : play(line);
    },
    kept: async () => {},
  };
}
