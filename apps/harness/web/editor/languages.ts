import { type CompletionSource, snippetCompletion } from '@codemirror/autocomplete';
import { javascript, typescriptLanguage } from '@codemirror/lang-javascript';
import { json } from '@codemirror/lang-json';
import { EditorView, placeholder } from '@codemirror/view';
import { basicSetup, minimalSetup } from 'codemirror';

const TARGET = "{ role: '#{role}', label: '#{label}' }";
const METHODS = [
  ['act', 'press', `act({ kind: 'press', target: ${TARGET} })`],
  ['act', 'set a value', `act({ kind: 'set_value', target: ${TARGET}, value: '#{value}' })`],
  ['act', 'press a key', `act({ kind: 'press_key', target: ${TARGET}, key: '#{Enter}' })`],
  ['act', 'type at the caret', `act({ kind: 'type', target: ${TARGET}, text: '#{text}' })`],
  ['act', 'drag', `act({ kind: 'drag', target: ${TARGET}, to: { label: '#{place}' } })`],
  ['act', 'upload', `act({ kind: 'upload', target: ${TARGET}, files: ['#{file}'] })`],
  ['act', 'go to an address', "act({ kind: 'navigate', url: '#{/}' })"],
  ['readText', 'read all of a text', `readText(${TARGET})`],
  ['readTable', 'read every row', "readTable({ role: '#{table}' })"],
  ['observe', 'read the window', 'observe(#{})'],
  ['waitFor', 'wait for an element', `waitFor(${TARGET})`],
  ['sleep', 'wait for a time', 'sleep(#{ms})'],
] as const;

const options = METHODS.map(([label, detail, text]) => snippetCompletion(text, { label, detail, type: 'method' }));

const programMethods: CompletionSource = (context) => {
  const typed = context.matchBefore(/\bprogram\.\w*/);
  return typed && { from: typed.from + 'program.'.length, options, validFor: /^\w*$/ };
};

const typescript = [javascript({ typescript: true }), typescriptLanguage.data.of({ autocomplete: programMethods })];

export const LANGUAGES = {
  script: [basicSetup, typescript, EditorView.lineWrapping],
  excerpt: [minimalSetup, typescript, EditorView.lineWrapping],
  input: [minimalSetup, json(), EditorView.lineWrapping, placeholder('JSON, or empty for none')],
};
