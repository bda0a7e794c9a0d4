import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { adoptPar, type Draft } from '../../app/draft/draft.ts';
import { mayBeTactic, type TacticReport, tacticReport } from '../../app/tactic-check.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import type { Level } from '../../lawn/level/level.ts';
import { hasOpenLanes } from '../../lawn/level/open-lanes.ts';
import type { Assessment } from '../../lawn/solver/assess.ts';
import { PlantArt } from '../art/plants.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { attempt } from '../attempt.ts';
import { tryOut } from '../lawn/try-out.ts';
import { shellWords } from '../shell/words.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { oncePerDoubleClick } from '../ui/input.ts';
import { announce, toast } from '../ui/notices.tsx';
import { playSound } from '../ui/sounds.ts';
import { solverWords } from '../words.ts';
import { inOwnWorker } from '../worker/in-worker.ts';
import { builderWords } from '../workshop-words.ts';
import { draft, edit } from './editor.ts';
import { withLevel } from './mistakes.ts';
import { describeTactic, TacticVerdict } from './tactic-verdict.tsx';

interface Check {
  readonly of: Draft;
  /** The same game, with the lanes written in that the seed drew. */
  readonly pinned?: Draft;
  readonly search: AbortController;
  readonly fraction: number;
  readonly assessment?: Assessment;
  /** Only for a level that may be a tactic, and it follows the assessment. */
  readonly tactic?: TacticReport | 'awaited';
}

/** What decides whether a level can be won. Its name, tip and par can change under a verdict. */
const RULING = ['sun', 'moves', 'plants', 'mowers', 'planted', 'standing', 'waves', 'seed'] as const;

const latest = signal<Check>();
const current = computed(() => {
  const check = latest.value;
  const isDraft = (one: Draft | undefined): boolean => RULING.every((field) => one?.[field] === draft.value[field]);
  return isDraft(check?.of) || isDraft(check?.pinned) ? check : undefined;
});

function dismiss(): void {
  latest.value?.search.abort();
  latest.value = undefined;
}

/** Asks the solver whether the level can be won. */
export function checkLevel(level: Level): void {
  dismiss();
  const check = { of: draft.value, search: new AbortController(), fraction: 0 };
  latest.value = check;
  announce(builderWords.value.checking);
  const onProgress = (fraction: number): void => {
    latest.value = { ...check, fraction };
  };
  const { signal: cancelled } = check.search;
  const dealt = dealLevel(level, check.of.seed);
  const ask = async (): Promise<void> => {
    const assessment = await inOwnWorker((tasks) => tasks.assess(dealt), { signal: cancelled, onProgress });
    if (!assessment) return;
    latest.value = { ...check, assessment, tactic: mayBeTactic(level) ? 'awaited' : undefined };
    if (current.value) {
      playSound(assessment.kind === 'winnable' ? 'score' : 'refuse');
      announce(solverWords.value.assessment(assessment));
    }
    if (!mayBeTactic(level)) return;
    const tactic = tacticReport(level, await inOwnWorker((tasks) => tasks.examine(dealt), { signal: cancelled }));
    if (cancelled.aborted) return;
    latest.value = { ...latest.value, tactic };
    if (current.value) announce(describeTactic(tactic).join(' '));
  };
  attempt(() =>
    ask().catch((error: unknown) => {
      dismiss();
      throw error;
    }),
  );
}

function togglePar(check: Check, level: Level, par: number): void {
  const isDropped = level.par === par;
  edit((old) => (isDropped ? { ...old, par: '' } : adoptPar(old, level, par)));
  if (isDropped || !hasOpenLanes(level)) return;
  // A tactic's report would still say that the lanes are open.
  check.search.abort();
  latest.value = { ...check, pinned: draft.value, tactic: undefined };
  toast(builderWords.value.lanesPinned);
}

/** The search as it goes, and then what it found, for as long as that is true of the draft. */
export function Verdict(): JSX.Element | null {
  const check = current.value;
  if (!check) return null;
  const { tactic } = check;
  return (
    <>
      <WinVerdict check={check} />
      {tactic && <TacticVerdict report={tactic === 'awaited' ? undefined : tactic} />}
    </>
  );
}

function WinVerdict({ check }: { readonly check: Check }): JSX.Element {
  const words = builderWords.value;
  const { assessment, fraction, of } = check;
  const isBad = assessment !== undefined && assessment.kind !== 'winnable';
  return (
    <div class={`verdict verdict-${assessment?.kind ?? 'searching'}`}>
      <span class="verdict-art">{isBad ? <ZombieArt type="bucket" /> : <PlantArt type="sunflower" />}</span>
      <div class="row grow">
        <p>{assessment ? solverWords.value.assessment(assessment) : words.checking}</p>
        {!assessment && <progress value={fraction} aria-label={words.checking} />}
        {assessment?.kind === 'winnable' && (
          <>
            <Button icon="eye" onClick={() => withLevel((level) => tryOut(level, of.seed, assessment.solution))}>
              {words.watch}
            </Button>
            <Button
              icon={draft.value.par === String(assessment.par) ? 'check' : 'flag'}
              aria-pressed={draft.value.par === String(assessment.par)}
              onClick={oncePerDoubleClick(() => withLevel((level) => togglePar(check, level, assessment.par)))}
            >
              {words.usePar(assessment.par)}
            </Button>
          </>
        )}
      </div>
      <IconButton
        icon="close"
        label={assessment ? shellWords.value.close : shellWords.value.cancel}
        onClick={dismiss}
      />
    </div>
  );
}
