import { EXAMINING_SECONDS, type TacticReport, tacticReport } from '../../../app/tactic-check.ts';
import { say } from '../../../i18n/format.ts';
import { dealLevel } from '../../../lawn/level/deal.ts';
import type { Level } from '../../../lawn/level/level.ts';
import { progressLine } from '../../progress-line.ts';
import type { Terminal } from '../../terminal.ts';

/** In a worker, so that Ctrl-C is heard meanwhile. */
export async function checkTactic(terminal: Terminal, level: Level, seed: string): Promise<TacticReport> {
  const pool = await terminal.services.solverPool();
  const progress = progressLine(terminal.stdio);
  progress.show(terminal.words.soundness.examining);
  try {
    return tacticReport(level, await pool.examine(dealLevel(level, seed), EXAMINING_SECONDS));
  } finally {
    progress.erase();
    await pool.close();
  }
}

export function tacticText({ words, wrap, paint }: Terminal, report: TacticReport): string[] {
  const { summary, faults } = words.soundness;
  return [
    ...wrap(summary(report)).map(report.faults.length > 0 ? paint.yellow : paint.green),
    ...report.faults.flatMap((fault) => wrap(`- ${say(faults, fault)}`, 2)),
  ];
}

export function tacticJson({ census, faults }: TacticReport): unknown {
  return { lines: census?.lines ?? null, wins: census?.wins ?? null, faults: faults.map(({ code }) => code) };
}
