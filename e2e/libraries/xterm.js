import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';

const terminal = new Terminal({ rows: 10, cols: 40 });
terminal.open(document.querySelector('main'));
terminal.write('$ ');
window.received = '';
let line = '';
// A shell whose one command, "count N", prints N lines.
terminal.onData((data) => {
  window.received += data;
  if (data !== '\r') {
    line += data;
    return terminal.write(data);
  }
  const lines = Array.from({ length: Number(line.split(' ')[1]) || 0 }, (_, at) => `line ${at + 1}\r\n`);
  terminal.write(`\r\n${lines.join('')}$ `);
  line = '';
});
