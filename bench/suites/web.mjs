import { findChromium } from '@computer-exec/driver-chromium';
import { startOurs, startPlaywright } from '../web/servers.mjs';
import { serveSite } from '../web/site.mjs';
import { measureStock } from '../web/stock.mjs';
import { measureTodos } from '../web/todos.mjs';

async function onPage(url, executable, work) {
  const servers = [];
  try {
    for (const start of [startOurs, startPlaywright]) servers.push(await start(url, executable));
    await work(...servers, url);
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}

export async function measure() {
  const executable = await findChromium();
  if (!executable) return console.log('  Not measured: there is no Chromium.');
  const site = await serveSite();
  try {
    await onPage(site.todos, executable, measureTodos);
    await onPage(site.stock(2000), executable, measureStock);
  } finally {
    site.close();
  }
}
