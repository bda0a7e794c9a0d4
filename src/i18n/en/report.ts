import type { Gesture } from '../../rps/gestures.ts';
import type { Cue, Response } from '../../rps/habit-patterns.ts';
import type { Habit } from '../../rps/habits.ts';
import { count, number } from './grammar.ts';
import { rungs } from './ladder.ts';
import { rps } from './rps.ts';

const RESULTS = { win: 'a win', draw: 'a draw', lose: 'a loss' };
const name = (gesture: Gesture): string => rps.gestures[gesture];

function when(cue: Cue): string {
  switch (cue.kind) {
    case 'any':
      return 'It';
    case 'result':
      return `After ${RESULTS[cue.result]} it`;
    case 'own-gesture':
      return `After its own ${name(cue.gesture)} it`;
    case 'computer-gesture':
      return `After an opponent’s ${name(cue.gesture)} it`;
  }
}

const MOVES = {
  repeat: 'repeats its gesture',
  switch: 'changes its gesture',
  'beat-own': 'throws what beats its own last gesture',
  'lose-to-own': 'throws what loses to its own last gesture',
  copy: 'copies the opponent’s last gesture',
  'beat-computer': 'throws what beats the opponent’s last gesture',
  'lose-to-computer': 'throws what loses to the opponent’s last gesture',
  'win-stay-lose-shift': 'keeps a winning gesture and drops a losing one',
};

function what(response: Response): string {
  switch (response.kind) {
    case 'throw':
      return `throws ${name(response.gesture)}`;
    case 'avoid':
      return `avoids ${name(response.gesture)}`;
    case 'cycle':
      return `follows the cycle ${response.order.map(name).join(' → ')}`;
    case 'echo':
      return `throws the same as ${response.roundsBack} rounds before`;
    default:
      return MOVES[response.kind];
  }
}

export const report = {
  titles: { arena: 'Bot tournament', ladder: 'The ladder', lawn: 'Bots on the lawn' },
  rungs,
  sections: { ranking: 'Ranking', heatMap: 'Cross table', games: 'Games', bots: 'The bots', skipped: 'Skipped' },
  heatMap: {
    help: 'Each row’s score against each column. Choose a square to see how its matches went.',
    key: { lost: 'the row lost', won: 'the row won', forfeit: 'with forfeits', beaten: 'rung beaten' },
    cell: (bot: string, opponent: string, score: string): string => `${bot} against ${opponent}: ${score}`,
  },
  pair: {
    against: 'against',
    close: 'Close',
    ahead: 'ahead',
    throws: (throws: number): string => count(throws, 'throw'),
    score: (score: string): string => `${score} net wins per 1,000 throws`,
    key: (drawn: number, matches: number): string =>
      `The running score. ${matches === 1 ? '' : `The thick line is the mean of ${number(matches)} matches${drawn > 0 ? `, and the thin ones are ${drawn < matches ? `the first ${drawn}` : 'the matches'}` : ''}. `}A match of random play ends in the grey band 19 times in 20.`,
  },
  bot: {
    throws: 'Throws',
    habits: 'Habits',
    habit: ({ cue, response }: Habit, percent: number, byChance: number): string =>
      `${when(cue)} ${what(response)}: ${percent}% of the time (by chance, ${byChance}%).`,
    noHabits: 'None that stands out.',
    tooLittle: 'It played too little to tell.',
    exploitedBy: 'Exploited by',
    exploited: 'It exploited',
    nobody: 'Nobody clearly.',
    more: (others: number): string => `and ${number(others)} more`,
    nextRung: 'Next to beat',
    note: (rounds: number): string =>
      `Habits are read from up to ${number(rounds)} of a bot’s rounds. Pairs with forfeits are left out of who exploited whom.`,
  },
  lawn: {
    help: 'The turns that each bot survived in each game.',
    codes: 'Replays',
    codesHelp: 'To watch a game, paste its code under Levels in the page, or give it to "rpz lawn watch".',
  },
};
