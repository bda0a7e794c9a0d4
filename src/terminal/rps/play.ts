import { MatchSession } from '../../app/match-session.ts';
import type { MatchSetup } from '../../app/stored-match.ts';
import type { Player } from '../../core/schemas.ts';
import { plainWord } from '../../core/words.ts';
import { DEFAULT_MODE, GESTURES_OF, MODES, type Mode } from '../../rps/gestures.ts';
import { DEFAULT_BEST_OF, type MatchRules } from '../../rps/match.ts';
import { OPPONENT_NAMES, type OpponentName } from '../../rps/opponents/opponent.ts';
import { type ContinueOption, offerToContinue, storedGame } from '../continuing.ts';
import { converse } from '../conversation.ts';
import { usageFailure } from '../failure.ts';
import { glossary } from '../layout.ts';
import { choose } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { lastChoices, type PlayerOption, remember, whoPlays } from '../who.ts';
import { MatchDialogue } from './dialogue.ts';
import { wantsRematch } from './lines.ts';

export interface RpsOptions extends PlayerOption, ContinueOption {
  readonly mode?: Mode;
  readonly bestOf?: number;
  readonly free?: boolean;
  /** A built-in one's name, or any bot. */
  readonly opponent?: string;
  readonly sandbox?: boolean;
  readonly seed?: string;
}

export async function playRps(terminal: Terminal, options: RpsOptions): Promise<void> {
  const { opponent: typed } = options;
  const opponent = OPPONENT_NAMES.find((name) => name === plainWord(typed ?? ''));
  if (typed !== undefined && !opponent) {
    if (options.continue) throw usageFailure(terminal.words.help.conflict('--continue', '--opponent <bot>'));
    const setUp = async () => ({ player: await whoPlays(terminal, options), rules: await rulesOf(terminal, options) });
    return (await import('../arena/sparring.ts')).playBot(terminal, typed, options, setUp);
  }

  const session = await openSession(terminal, await whoPlays(terminal, options), options, opponent);
  const dialogue = new MatchDialogue(terminal, session);
  for (;;) {
    await converse(terminal, dialogue);
    if (!dialogue.isOver || !(await wantsRematch(terminal))) return;
    await dialogue.rematch();
  }
}

async function openSession(
  terminal: Terminal,
  player: Player,
  options: RpsOptions,
  opponent: OpponentName | undefined,
): Promise<MatchSession> {
  const { mode, bestOf, free, seed } = options;
  const isAsked = [mode, bestOf, free, opponent, seed].some((option) => option !== undefined);
  const unfinished = options.continue ?? (isAsked ? undefined : await offerToContinue(terminal, player, 'rps'));
  const copies = !terminal.isInteractive;
  if (unfinished !== undefined) {
    const stored = await storedGame(terminal, player, 'rps', unfinished);
    return terminal.unwrap(await MatchSession.resume(terminal, stored, { copies }));
  }

  const setup: MatchSetup = {
    ...(await rulesOf(terminal, options)),
    opponent: opponent ?? 'random',
    seed,
  };
  await remember(terminal, { mode: setup.mode });
  return MatchSession.start(terminal, player, setup, { copies });
}

export async function rulesOf(terminal: Terminal, { mode, bestOf, free }: RpsOptions): Promise<MatchRules> {
  return {
    mode: mode ?? (terminal.isInteractive ? await askMode(terminal) : DEFAULT_MODE),
    bestOf: free ? null : (bestOf ?? DEFAULT_BEST_OF),
  };
}

async function askMode(terminal: Terminal): Promise<Mode> {
  const { rps, match } = terminal.words;
  const { mode: last = DEFAULT_MODE } = await lastChoices(terminal);
  const gesturesOf = (mode: Mode): string => GESTURES_OF[mode].map((gesture) => rps.gestures[gesture]).join(', ');
  terminal.print(
    glossary(
      MODES.map((mode, index) => [`  ${index + 1}`, rps.modes[mode], gesturesOf(mode)]),
      terminal.width,
    ),
  );
  const options = MODES.map((mode) => ({ value: mode, names: [rps.modes[mode], mode] }));
  return choose(terminal, match.askMode, options, MODES.indexOf(last));
}
