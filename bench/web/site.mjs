import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const ELEMENTS_IN_ROW = 5;
const REST_MS = 500;

/**
 * A stock list of about this many elements. Each row's button adds one to its quantity, and says so at the top. The page
 * also follows the site's instructions, so that it can change with no contender looking.
 */
function stockList(elements) {
  const rows = Array.from(
    { length: elements / ELEMENTS_IN_ROW },
    (_, index) => `<tr><td>Part ${index + 1}</td><td>0</td><td><button>Order</button></td></tr>`,
  );
  return `<!doctype html><title>Stock</title><p role="status">Nothing ordered</p>
<table role="table">${rows.join('\n')}</table>
<script>
  for (const { cells: [part, quantity, last] } of document.querySelectorAll('tr')) {
    last.firstChild.onclick = () => {
      quantity.textContent++;
      document.querySelector('p').textContent = 'Ordered ' + part.textContent + ';';
    };
  }
  onload = () => {
    const instructions = new EventSource('/instructions');
    instructions.onopen = () => fetch('/ready');
    instructions.onmessage = ({ data }) => {
      if (data === 'reload') return location.reload();
      [...document.querySelectorAll('tr')].find((row) => row.cells[0].textContent === data).querySelector('button').click();
      fetch('/ready');
    };
  };
</script>`;
}

/** Serves TodoMVC's plain JavaScript build, and stock lists of any size. */
export async function serveSite() {
  const todomvc = sirv(fileURLToPath(new URL('../node_modules/todomvc', import.meta.url)), { dev: true });
  const listening = new Set();
  let ready = 0;
  const server = createServer((request, response) => {
    if (request.url === '/instructions') {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': open\n\n');
      return listening.add(response.on('close', () => listening.delete(response)));
    }
    if (request.url === '/ready') {
      ready++;
      return response.end();
    }
    // TodoMVC names analytics on the internet.
    response.setHeader('content-security-policy', "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:");
    const [, elements] = /^\/stock\/(\d+)$/.exec(request.url) ?? [];
    if (!elements) return todomvc(request, response);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(stockList(Number(elements)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    todos: `${origin}/examples/vanillajs/`,
    stock: (elements) => `${origin}/stock/${elements}`,
    /** Has each open stock list reload, or order the part of that name. Resolves when all have, and are at rest. */
    async instruct(instruction) {
      const allReady = ready + listening.size;
      for (const response of listening) response.write(`data: ${instruction}\n\n`);
      while (ready < allReady) await sleep(10);
      await sleep(REST_MS);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
