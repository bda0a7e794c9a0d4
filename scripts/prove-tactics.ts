// Proves every tactic again, on every core: the bank, and the daily puzzles both as they are and mirrored.
import { allTactics } from '../src/lawn/tactics/bank.ts';
import { dateOfDay } from '../src/lawn/tactics/calendar.ts';
import { DAYS_MINED, dailyTactic } from '../src/lawn/tactics/daily.ts';
import { onEveryCore } from './tactics/cores.ts';
import { type Claim, disprove } from './tactics/prove.ts';

await onEveryCore(disprove, async (runAll) => {
  const dates = Array.from({ length: 2 * DAYS_MINED }, (_, day) => dateOfDay(day));
  const claims: Claim[] = [
    ...allTactics().map((tactic) => ({ name: `tactic:${tactic.id}`, tactic, isDaily: false })),
    ...dates.flatMap((date) => {
      const tactic = dailyTactic(date);
      return tactic ? { name: `today:${date}`, tactic, isDaily: true } : [];
    }),
  ];
  const faults: string[] = [];
  await runAll(claims, (found) => faults.push(...found));
  console.log([...faults, `${claims.length} tactics examined, ${faults.length} faults.`].join('\n'));
  process.exitCode = faults.length > 0 ? 1 : 0;
});
