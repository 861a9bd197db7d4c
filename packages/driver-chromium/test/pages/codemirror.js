import { basicSetup, EditorView } from 'codemirror';

const view = new EditorView({
  doc: 'one\n\n  two (three)',
  extensions: [basicSetup, EditorView.contentAttributes.of({ 'aria-label': 'Source' })],
  parent: document.querySelector('main'),
});

const opener = Object.assign(document.createElement('button'), { className: 'opens-search', textContent: 'Find' });
const modifier = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey';
opener.onclick = () => view.contentDOM.dispatchEvent(new KeyboardEvent('keydown', { key: 'f', [modifier]: true }));
document.body.append(opener);
