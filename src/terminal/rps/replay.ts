import { replayOf } from '../../app/match-replay.ts';
import type { StoredEnding } from '../../app/records.ts';
import { addRounds, NO_ROUNDS } from '../../rps/tally.ts';
import { ask } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf } from '../who.ts';
import { headingText, roundText, verdictText } from './text.ts';

/** Shows a finished match round by round: at a person's pace, or all at once into a pipe. */
export async function replayMatch(terminal: Terminal, ending: StoredEnding): Promise<void> {
  const record = terminal.unwrap(replayOf(ending));
  const { match, player } = record;
  const { words, paint } = terminal;
  terminal.print(headingText(terminal, record));
  let tally = NO_ROUNDS;
  for (const [index, result] of match.results.entries()) {
    if (terminal.isInteractive && (await ask(terminal, words.match.askNextRound, (answer) => answer !== ''))) return;
    const round = match.roundAt(index);
    tally = addRounds(tally, result);
    terminal.print([
      '',
      paint.cyan(words.match.watching(tally.rounds, match.tally.rounds)),
      ...(round ? roundText(terminal, round) : [`${words.match.throwsForgotten} ${words.rps.outcomes[result]}`]),
      words.match.score(nameOf(terminal, player), tally.wins, tally.losses),
    ]);
  }
  terminal.print(verdictText(terminal, match));
}
