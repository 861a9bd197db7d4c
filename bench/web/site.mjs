import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const ELEMENTS_IN_ROW = 5;

/** A stock list of about this many elements. Each row's button adds one to its quantity, and says so at the top. */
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
</script>`;
}

/** Serves TodoMVC's plain JavaScript build, and stock lists of any size. */
export async function serveSite() {
  const todomvc = sirv(fileURLToPath(new URL('../node_modules/todomvc', import.meta.url)), { dev: true });
  const server = createServer((request, response) => {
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
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
