import CodeMirror from 'codemirror5';
import 'codemirror5/addon/edit/closebrackets.js';
import 'codemirror5/keymap/emacs.js';
import 'codemirror5/keymap/vim.js';
import 'codemirror5/lib/codemirror.css';
import 'codemirror5/mode/javascript/javascript.js';

const options = { value: window.source, lineNumbers: true, autoCloseBrackets: true, screenReaderLabel: 'Source' };
const editor = CodeMirror(document.querySelector('main'), { ...options, ...window.options });
window.held = () => editor.getValue();
