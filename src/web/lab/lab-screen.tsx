import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { openBot } from '../../app/bots/own-bots.ts';
import { orProblem } from '../../app/store.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { fetchPart, MissingScreen } from '../shell/parts.tsx';
import type { Route } from '../shell/router.ts';
import { shellWords } from '../shell/words.ts';
import { HAS_SERVER } from '../store/host.ts';
import { keeping } from '../store/open.ts';
import { UnreadableScreen } from '../store/unreadable.tsx';
import { storeVersion } from '../store/version.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { labWords } from '../workshop-words.ts';
import { botAt, LAB } from './bots.ts';
import { MyBots } from './my-bots.tsx';
import { describeBotProblem } from './words.ts';
import './lab.css';

/** `lab`: the kept bots. `lab/GAME/FILE`: one of them, in the editor. */
export function LabScreen({ path }: Route): JSX.Element {
  return path[0] ? <OneBot path={path} /> : <MyBots />;
}

const loadEditor = () => import('./bench/workbench.tsx');

function OneBot({ path }: Pick<Route, 'path'>): JSX.Element | null {
  // It is not in the first offline download, so it may be out of reach.
  const editor = useLoaded(() => fetchPart(loadEditor).catch(() => null), []);
  // A bot that is open follows the store by itself, and must stay on screen whatever becomes of that.
  const isOpen = useRef(false);
  const version = useRef(0);
  if (!isOpen.current) version.current = storeVersion.value;
  const found = useLoaded(() => {
    const id = botAt(path);
    return orProblem(async () => (id ? openBot(keeping.store, id) : null));
  }, [path.join('/'), version.current]);
  isOpen.current = Boolean(found?.ok && found.value?.ok);
  const words = labWords.value;
  const wayBack = <LinkButton href={LAB}>{words.myBots}</LinkButton>;

  if (editor === undefined || found === undefined) return null;
  if (editor === null) {
    return HAS_SERVER ? (
      <MissingScreen />
    ) : (
      <DeadEnd title={words.noEditor} cause={words.noEditorHelp}>
        <Button icon="restart" onClick={() => location.reload()}>
          {shellWords.value.tryAgain}
        </Button>
        {wayBack}
      </DeadEnd>
    );
  }
  if (!found.ok) return <UnreadableScreen problem={found.error} />;
  if (found.value?.ok) return <editor.Workbench bot={found.value.value} />;
  return (
    <DeadEnd title={words.noSuchBot} cause={found.value ? describeBotProblem(found.value.error) : ''}>
      {wayBack}
    </DeadEnd>
  );
}
