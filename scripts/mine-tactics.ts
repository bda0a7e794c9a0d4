// Mines the bank of tactics and the daily puzzles, on every core: `npm run tactics:mine [-- --seed S] [--resume]`.
// It adds to levels/tactics/ until the sizes in tactics/choose.ts are reached, and changes nothing that is there.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseTactics, type Tactic, writeTactic } from '../src/lawn/tactics/notation.ts';
import { THEMES } from '../src/lawn/tactics/themes.ts';
import { choose, usesFirstSetAlone } from './tactics/choose.ts';
import { onEveryCore } from './tactics/cores.ts';
import { type Find, type Job, runJob } from './tactics/job.ts';

/** The move limits of one round's jobs. Longer tactics are found far less often. */
const ROUND = [1, ...Array<number>(13).fill(2), ...Array<number>(9).fill(3)];

const fileOf = (name: string): string => `levels/tactics/${name}.tsv`;
const read = (name: string): Tactic[] => parseTactics(readFileSync(fileOf(name), 'utf8'));
const write = (name: string, tactics: readonly Tactic[]): void =>
  writeFileSync(fileOf(name), tactics.map((tactic) => `${writeTactic(tactic)}\n`).join(''));

await onEveryCore(runJob, async (runAll) => {
  const { seed, rounds, resume } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      rounds: { type: 'string', default: '1600' },
      resume: { type: 'boolean' },
    },
  }).values;
  const jobs = Array.from({ length: Number(rounds) }, (_, round) =>
    ROUND.map((moves, place): Job => ({ seed: `${seed} ${round} ${place}`, moves })),
  ).flat();

  const journal = '.cache/mined.jsonl';
  mkdirSync('.cache', { recursive: true });
  if (!resume || !existsSync(journal)) writeFileSync(journal, '');
  const done = new Map<string, Find | undefined>(
    readFileSync(journal, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  );
  await runAll(
    jobs.filter((job) => !done.has(job.seed)),
    (find, job) => {
      done.set(job.seed, find);
      appendFileSync(journal, `${JSON.stringify([job.seed, find])}\n`);
    },
  );

  const finds = jobs.flatMap((job) => done.get(job.seed) ?? []);
  const { bank, daily } = choose({ bank: read('bank'), daily: read('daily') }, finds);
  write('bank', bank);
  write('daily', daily);

  const count = (isCounted: (tactic: Tactic) => boolean): number => bank.filter(isCounted).length;
  console.log(
    `${finds.length} found in ${jobs.length} tries. ${daily.length} daily puzzles, and a bank of ${bank.length}:`,
  );
  console.table({
    ...Object.fromEntries([1, 2, 3].map((moves) => [`in ${moves}`, count(({ line }) => line.length === moves)])),
    'first set alone': count(usesFirstSetAlone),
    ...Object.fromEntries(THEMES.map((theme) => [theme, count(({ themes }) => themes.includes(theme))])),
  });
});
