import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BotLanguage } from '../../../app/bots/kept-bots.ts';
import { THEME } from './editor-theme.ts';

interface Mistake {
  readonly line: number;
  readonly message: string;
}

interface EditorProps {
  readonly label: string;
  readonly language: BotLanguage;
  readonly source: string;
  /** Without it, the code is only to be read. */
  readonly onEdit?: (source: string) => void;
  readonly mistake?: Mistake | undefined;
  readonly view?: RefObject<EditorView | null>;
}

const LANGUAGES: Record<BotLanguage, Extension> = {
  python: [python(), indentUnit.of('    ')],
  javascript: javascript(),
};

const READING = [lineNumbers(), highlightSpecialChars(), EditorView.lineWrapping];

const WRITING = [
  history(),
  drawSelection(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  // On Ctrl+Space only: a list that opens by itself takes a beginner's Enter for a choice.
  autocompletion({ activateOnTyping: false }),
  lintGutter(),
  // Ctrl+Enter is the screen's.
  keymap.of([
    { key: 'Mod-Enter', run: () => true },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
];

const naming = new Compartment();
const named = (label: string): Extension => EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });

export function Editor({ label, language, source, onEdit, mistake, view: given }: EditorProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const own = useRef<EditorView | null>(null);
  const view = given ?? own;

  useLayoutEffect(() => {
    // In a shadow root CodeMirror adopts its style sheets. Elsewhere it writes them inline, which the policy forbids.
    const root = host.current?.attachShadow({ mode: 'open' });
    const editing = onEdit
      ? [WRITING, EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString()))]
      : EditorState.readOnly.of(true);
    const extensions = [editing, READING, LANGUAGES[language], THEME, naming.of([])];
    const editor = new EditorView({ doc: source, extensions, parent: root, root });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => view.current?.dispatch({ effects: naming.reconfigure(named(label)) }), [label]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== source)
      view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
  }, [source]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || !onEdit) return;
    const marks: Diagnostic[] = mistake ? [{ ...spanOf(editor, mistake.line), severity: 'error', ...mistake }] : [];
    const scrolling = marks.map(({ from }) => EditorView.scrollIntoView(from, { yMargin: 40 }));
    editor.dispatch(setDiagnostics(editor.state, marks), { effects: scrolling });
  }, [mistake]);

  return <div ref={host} class="code-editor" />;
}

export function goToLine(editor: EditorView, line: number): void {
  editor.dispatch({ selection: { anchor: spanOf(editor, line).from }, scrollIntoView: true });
  editor.focus();
}

/** The line without its indent. A mistake at the very end of a file is given the line after the last. */
function spanOf({ state: { doc } }: EditorView, line: number): { from: number; to: number } {
  const { to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return { from: to - text.trimStart().length, to };
}
