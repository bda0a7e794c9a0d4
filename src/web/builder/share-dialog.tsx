import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Prospect } from '../../app/sharing.ts';
import { freshSeed } from '../../core/ids.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import type { Level } from '../../lawn/level/level.ts';
import { hasOpenLanes } from '../../lawn/level/open-lanes.ts';
import type { Shared } from '../../lawn/share.ts';
import { attempt } from '../attempt.ts';
import { CodeAndLink } from '../lawn/share.tsx';
import { SITE } from '../store/host.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ProblemNote } from '../ui/field.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { lawnWords, sharingWords } from '../words.ts';
import { inOwnWorker, inWorker } from '../worker/in-worker.ts';
import { builderWords } from '../workshop-words.ts';

/** Chat and mail programs begin to cut a message short at about this length. */
const LONG_CODE = 2_000;

interface ShareProps {
  readonly shared: Shared;
  /** The player has drawn other lanes. */
  readonly onSeed?: (seed: string) => void;
  readonly onClose: () => void;
}

export function ShareLevelDialog({ shared: { level, seed: firstSeed }, onSeed, onClose }: ShareProps): JSX.Element {
  const [seed, setSeed] = useState(firstSeed);
  const code = useLoaded(() => inWorker((tasks) => tasks.makeCode({ level, seed })), [level, seed]);
  const prospect = useProspect(level, seed);
  const [words, { share }] = [builderWords.value, lawnWords.value];
  const redraw = (): void => {
    const other = freshSeed();
    setSeed(other);
    onSeed?.(other);
  };
  return (
    <Dialog title={share.level} onClose={onClose}>
      <p>{share.explanation.level}</p>
      {code === undefined ? (
        <progress aria-label={words.working} />
      ) : (
        <>
          <CodeAndLink code={code} site={SITE.href} />
          {code.length > LONG_CODE && <p class="soft">{words.longCode(code.length)}</p>}
        </>
      )}
      {prospect === undefined || prospect === 'winnable' ? (
        <p role="status">{prospect ? sharingWords.value.prospects[prospect] : words.checking}</p>
      ) : (
        <>
          <ProblemNote>{sharingWords.value.prospects[prospect]}</ProblemNote>
          {hasOpenLanes(level) && (
            <Button icon="dice" onClick={redraw}>
              {words.otherLanes}
            </Button>
          )}
        </>
      )}
    </Dialog>
  );
}

/** Nothing until the solver has had its say. */
function useProspect(level: Level, seed: string): Prospect | undefined {
  const [prospect, setProspect] = useState<Prospect>();
  useEffect(() => {
    const search = new AbortController();
    setProspect(undefined);
    void attempt(async () =>
      setProspect(await inOwnWorker((tasks) => tasks.prospectOf(dealLevel(level, seed)), search)),
    );
    return () => search.abort();
  }, [level, seed]);
  return prospect;
}
