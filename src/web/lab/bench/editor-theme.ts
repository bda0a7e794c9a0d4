// The page's style sheets don't reach into the editor, but their variables and colour scheme do.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const SELECTION = 'light-dark(#cfe6ff, #4a4178)';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'light-dark(#7a1fa2, #e0b8ff)', fontWeight: '600' },
  { tag: [tags.string, tags.regexp], color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'light-dark(#9a4200, #ffc680)' },
  { tag: tags.comment, color: 'var(--text-soft)', fontStyle: 'italic' },
  { tag: tags.function(tags.definition(tags.variableName)), color: 'light-dark(#1548d6, #9fdcff)', fontWeight: '600' },
]);

const FRAME = EditorView.theme({
  '&': { height: '100%', fontSize: '0.95rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--code-font)', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--text)', padding: '8px 0' },
  // The rest of a wrapped line starts well in, so that it isn't taken for a statement.
  '.cm-line': { paddingLeft: 'calc(6px + 10ch)', textIndent: '-10ch' },
  '.cm-cursor': { borderLeft: '2px solid var(--text)' },
  '.cm-gutters': { background: 'var(--panel-sunken)', color: 'var(--text-soft)', border: 'none' },
  '.cm-selectionBackground': { background: SELECTION },
  '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': { background: SELECTION },
  '.cm-lintRange-error': { backgroundColor: 'light-dark(#ffe1de, #5a1f33)' },
  '.cm-tooltip': { background: 'var(--panel-raised)', color: 'var(--text)', border: '1px solid var(--text-soft)' },
});

export const THEME = [FRAME, syntaxHighlighting(COLOURS)];
