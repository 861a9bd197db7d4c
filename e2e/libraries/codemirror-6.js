import { basicSetup, EditorView } from 'codemirror';

const view = new EditorView({
  doc: window.source,
  extensions: [
    basicSetup,
    EditorView.editable.of(!window.viewer),
    EditorView.theme({ '&': { height: '400px' } }),
    EditorView.contentAttributes.of({ 'aria-label': 'Source' }),
  ],
  parent: document.querySelector('main'),
});
window.held = () => view.state.doc.toString();
