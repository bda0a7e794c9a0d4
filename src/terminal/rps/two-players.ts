import { playerNameOf } from '../../app/players.ts';
import { areAlike, TwoPlayers } from '../../app/two-players.ts';
import { parseNewName } from '../../core/names.ts';
import type { Player } from '../../core/schemas.ts';
import { converse } from '../conversation.ts';
import { usageFailure } from '../failure.ts';
import { ask, badAnswer } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { wantsRematch } from './lines.ts';
import { type RpsOptions, rulesOf } from './play.ts';
import { TwoPlayerDialogue } from './two-player-dialogue.ts';

export async function playTwo(terminal: Terminal, options: RpsOptions & { readonly rival?: string }): Promise<void> {
  const words = terminal.words.twoPlayers;
  const { name = null, rival = words.usualNames[1] } = options;
  const names = [playerNameOf(name) ?? words.usualNames[0], rival] as const;
  if (areAlike(names)) throw usageFailure(words.sameNames);
  const players = new TwoPlayers({ names, ...(await rulesOf(terminal, options)) });
  for (;;) {
    await terminal.input.withoutEcho(() => converse(terminal, new TwoPlayerDialogue(terminal, players)));
    if (players.winner === null || !(await wantsRematch(terminal))) return;
    players.rematch();
  }
}

/** From the menu, where the first player is already known. */
export async function playFriend(terminal: Terminal, player: Player): Promise<void> {
  await playTwo(terminal, { name: player, rival: await askFriend(terminal, playerNameOf(player)) });
}

function askFriend(terminal: Terminal, own: string | null): Promise<string> {
  const words = terminal.words.twoPlayers;
  return ask(terminal, words.terminal.askFriend(words.usualNames[1]), (answer) => {
    const name = terminal.unwrap(parseNewName(answer || words.usualNames[1]));
    if (areAlike([own ?? words.usualNames[0], name])) throw badAnswer(words.sameNames);
    return name;
  });
}
