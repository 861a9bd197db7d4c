import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--code-keyword)' },
  { tag: [tags.string, tags.regexp], color: 'var(--code-string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-number)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--code-name)' },
  { tag: [tags.typeName, tags.className], color: 'var(--code-type)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

const PLAIN = { backgroundColor: 'var(--surface)', backgroundImage: 'none', color: 'var(--text)' };

const frame = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--size-small)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { caretColor: 'var(--text)' },
  '.cm-cursor': { borderLeftColor: 'var(--text)' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.cm-gutters': { ...PLAIN, border: 'none', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { paddingLeft: '12px' },
  '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: 'transparent' },
  '&.cm-focused .cm-activeLine': { backgroundColor: '#8890a014' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'var(--code-selection)',
  },
  '.cm-selectionMatch': { backgroundColor: '#8890a033' },
  '.cm-panels': { ...PLAIN, backgroundColor: 'var(--raised)', borderColor: 'var(--line)' },
  '.cm-tooltip, .cm-button, .cm-textfield, .cm-foldPlaceholder': {
    ...PLAIN,
    border: '1px solid var(--line-strong)',
    borderRadius: '4px',
  },
  '.cm-panel button[name=close]': { color: 'var(--text)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent-soft)', color: 'var(--text)' },
});

/** Every colour is a CSS variable, so the editor follows the page's light or dark theme. */
export const theme = [frame, syntaxHighlighting(colours)];
