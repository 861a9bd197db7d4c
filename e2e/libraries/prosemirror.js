import { exampleSetup } from 'prosemirror-example-setup';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import 'prosemirror-view/style/prosemirror.css';

const paragraph = (...parts) => schema.node('paragraph', null, parts);
const doc = schema.node('doc', null, [
  paragraph(schema.text('The quick '), schema.text('brown', [schema.mark('em')]), schema.text(' fox')),
  paragraph(schema.text('The end')),
]);
const view = new EditorView(document.querySelector('main'), {
  state: EditorState.create({ doc, plugins: exampleSetup({ schema }) }),
  attributes: { 'aria-label': 'Story' },
});
window.held = () => view.dom.innerHTML;
