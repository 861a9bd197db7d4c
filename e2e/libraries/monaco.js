import * as monaco from 'monaco-editor';

const main = document.querySelector('main');
main.style.height = '400px';
// The language's services need workers, and its brackets and indentation do not.
monaco.typescript.javascriptDefaults.setModeConfiguration({});
const options = { value: window.source, language: 'javascript', ariaLabel: 'Source', editContext: window.editContext };
const editor = monaco.editor.create(main, options);
window.held = () => editor.getValue();
