// Levels on their way out: to files, and to "My levels".
import type { KeepProblem } from '../../app/own-levels.ts';
import { clipName } from '../../core/names.ts';
import type { Result } from '../../core/result.ts';
import type { Level } from '../../lawn/level/level.ts';
import { writeLevel } from '../../lawn/level/write.ts';
import { isStorageRefused } from '../store/status.ts';
import { downloadText } from '../ui/files.ts';
import { toast } from '../ui/notices.tsx';
import { describeProblem, sharingWords } from '../words.ts';

/** The name goes inside the file, since a browser may call the file something else: "Picnic (1).xml". */
export function downloadLevel(level: Level): void {
  downloadText(`${clipName(level.name, 'level')}.xml`, writeLevel(level), 'application/xml');
}

/** Says what has become of a level that was put in "My levels". */
export function reportKept(kept: Result<string, KeepProblem>): void {
  if (!kept.ok) toast(describeProblem(kept.error), 'problem');
  else if (isStorageRefused.value) toast(sharingWords.value.notKept(kept.value), 'problem');
  else toast(sharingWords.value.kept(kept.value));
}
