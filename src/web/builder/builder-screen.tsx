import type { JSX } from 'preact';
import { zombieCount } from '../../lawn/level/level.ts';
import { tryOut } from '../lawn/try-out.ts';
import { useTitle } from '../shell/router.ts';
import { setterOf } from '../shell/settings.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Choices, ProblemNote } from '../ui/field.tsx';
import { useShortcuts } from '../ui/input.ts';
import { builderWords } from '../workshop-words.ts';
import { isDraftKept } from './draft-storage.ts';
import { canRedo, canUndo, checked, draft, redo, undo, VIEWS, view } from './editor.ts';
import { FileBar } from './file-bar.tsx';
import { FullView } from './full-view.tsx';
import { allMistakes, showFirstMistake, withLevel } from './mistakes.ts';
import { SimpleView } from './simple-view.tsx';
import { checkLevel, Verdict } from './verdict.tsx';
import './builder.css';
import './boards.css';

export function BuilderScreen(): JSX.Element {
  const words = builderWords.value;
  useTitle(words.title);
  useShortcuts({ 'ctrl+z': undo, 'ctrl+shift+z': redo, 'ctrl+y': redo });
  return (
    <div class="page builder">
      <div class="row builder-top">
        <h1>{words.title}</h1>
        <Choices
          label={words.view}
          options={VIEWS}
          labelOf={(value) => words.views[value]}
          value={view.value}
          onChange={setterOf(view)}
        />
        <FileBar />
      </div>
      {!isDraftKept.value && (
        <div class="panel">
          <ProblemNote>{words.draftNotKept}</ProblemNote>
        </div>
      )}
      {view.value === 'simple' ? <SimpleView /> : <FullView />}
      <Dock />
    </div>
  );
}

/** What is always within reach. */
function Dock(): JSX.Element {
  const words = builderWords.value;
  const level = checked.value.ok ? checked.value.value : undefined;
  return (
    <div class="panel stack dock">
      <Verdict />
      <div class="row">
        <IconButton icon="undo" label={words.undo} aria-disabled={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label={words.redo} aria-disabled={!canRedo.value} onClick={redo} />
        <div class="grow dock-status">
          {level ? (
            <p>
              <bdi>{level.name}</bdi>
              <span class="soft">{words.summary(level.waves.length, zombieCount(level))}</span>
            </p>
          ) : (
            <Button tone="danger" icon="warning" onClick={showFirstMistake}>
              {words.mistakes(allMistakes().length)}
            </Button>
          )}
        </div>
        <Button tone="sun" icon="hint" onClick={() => withLevel(checkLevel)}>
          {words.check}
        </Button>
        <Button tone="primary" icon="play" onClick={() => withLevel((valid) => tryOut(valid, draft.value.seed))}>
          {words.playTest}
        </Button>
      </div>
    </div>
  );
}
