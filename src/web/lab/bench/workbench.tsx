// One bot, with its editor and its trials. Whatever only this imports is in the chunk that is fetched for it.

import type { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fileNameOf, type KeptBot } from '../../../app/bots/kept-bots.ts';
import { ClubSlot } from '../../club/slot.tsx';
import { navigate, route, useTitle } from '../../shell/router.ts';
import { storeVersion } from '../../store/version.ts';
import { Button, IconButton, LinkButton } from '../../ui/button.tsx';
import { ProblemNote } from '../../ui/field.tsx';
import { oncePerDoubleClick, useShortcuts } from '../../ui/input.ts';
import { toast } from '../../ui/notices.tsx';
import { RenameDialog } from '../../ui/rename-dialog.tsx';
import { useListener } from '../../ui/use-listener.ts';
import { benchWords, labWords } from '../../workshop-words.ts';
import { botAddress, downloadBot, LAB } from '../bots.ts';
import { Defence } from '../lawn/defence.ts';
import { LawnPanel } from '../lawn/lawn-panel.tsx';
import { Climb } from '../rps/climb.ts';
import { RpsPanel } from '../rps/rps-panel.tsx';
import { keepScript } from '../runner/downloads.ts';
import { describeBotProblem } from '../words.ts';
import { Bench } from './bench.ts';
import type { Draft } from './draft.ts';
import { Editor, goToLine } from './editor.tsx';
import { HelpDialog } from './help-dialog.tsx';
import { Output } from './output.tsx';
import { Readiness } from './run-button.tsx';
import { describeFault, lineOf } from './trouble.ts';
import './workbench.css';

void keepScript(import.meta.url);

/** Kept, so that the results are still there after a replay. */
let latest: Climb | Defence | undefined;

export function Workbench({ bot }: { readonly bot: KeptBot }): JSX.Element {
  const trials = useMemo(() => {
    if (!latest?.bench.draft.isOf(bot)) latest = new (bot.game === 'rps' ? Climb : Defence)(new Bench(bot));
    return latest;
  }, [bot]);
  return <OpenBench key={trials} trials={trials} />;
}

function OpenBench({ trials }: { readonly trials: Climb | Defence }): JSX.Element {
  const { bench } = trials;
  const { draft } = bench;
  const view = useRef<EditorView | null>(null);
  const words = benchWords.value;
  const file = fileNameOf(draft.id.value);
  const trouble = bench.trouble.value;
  const mistake = useMemo(() => {
    const line = trouble && lineOf(trouble);
    return trouble && line ? { line, message: describeFault(trouble) } : undefined;
  }, [trouble]);

  useTitle(file);
  useKeeping(draft);
  useLayoutEffect(() => {
    void bench.warmUp();
    return () => bench.stop();
  }, []);
  useShortcuts({
    'ctrl+enter': () => trials.run(),
    'ctrl+s': () => draft.save().then(() => draft.problem.value ?? toast(words.saved)),
  });

  return (
    <div class="bench">
      <Toolbar bench={bench} />
      <div class="panel bench-code">
        <Editor
          view={view}
          label={`${words.editor(file)}. ${words.keys}`}
          language={draft.id.value.language}
          source={draft.source.value}
          mistake={mistake}
          onEdit={(source) => draft.edit(source)}
        />
        <p class="soft bench-keys" aria-hidden="true">
          {words.keys}
        </p>
        {draft.problem.value && <ProblemNote>{describeBotProblem(draft.problem.value)}</ProblemNote>}
        <Readiness bench={bench} />
        <Output bench={bench} onLine={(line) => view.current && goToLine(view.current, line)} />
      </div>
      <section class="panel stack bench-trials" aria-label={words.panel}>
        {trials instanceof Climb ? <RpsPanel climb={trials} /> : <LawnPanel defence={trials} />}
      </section>
    </div>
  );
}

/** Saves on every way out, and keeps the address on the bot when it is renamed or becomes a copy. */
function useKeeping(draft: Draft): void {
  useListener('pagehide', () => draft.saveAtOnce());
  useLayoutEffect(() => () => void draft.save(), []);
  useLayoutEffect(() => void draft.catchUp(), [storeVersion.value]);
  const address = botAddress(draft.id.value);
  useLayoutEffect(() => {
    if (route.peek().screen === 'lab') navigate(address, { replace: true });
  }, [address]);
}

function Toolbar({ bench }: { readonly bench: Bench }): JSX.Element {
  const [dialog, setDialog] = useState<'rename' | 'help'>();
  const close = (): void => setDialog(undefined);
  const { draft } = bench;
  const words = benchWords.value;
  const rename = async (name: string, refuse: (reason: string) => void): Promise<void> => {
    const renamed = await draft.rename(name);
    if (renamed.ok) close();
    else refuse(describeBotProblem(renamed.error));
  };
  return (
    <div class="row bench-bar">
      <LinkButton icon="back" href={LAB}>
        {labWords.value.myBots}
      </LinkButton>
      <h1>
        <bdi>{fileNameOf(draft.id.value)}</bdi>
      </h1>
      <IconButton icon="edit" label={words.rename} onClick={() => setDialog('rename')} />
      <span class="grow" />
      <Button icon="help" onClick={() => setDialog('help')}>
        {words.help}
      </Button>
      <Button icon="download" onClick={oncePerDoubleClick(() => downloadBot(draft.bot.value))}>
        {words.download}
      </Button>
      {draft.id.value.game === 'rps' && <ClubSlot>{(club) => <club.EnterBotButton bot={draft.bot.value} />}</ClubSlot>}
      {dialog === 'rename' && (
        <RenameDialog
          title={words.rename}
          label={labWords.value.name}
          name={draft.id.value.name}
          onRename={rename}
          onClose={close}
        />
      )}
      {dialog === 'help' && <HelpDialog bot={draft.id.value} onClose={close} />}
    </div>
  );
}
