import { findChromium } from '@computer-exec/driver-chromium';
import { measureGrowth } from '../web/growth.mjs';
import { measureMemory, measurePressGrowth } from '../web/large.mjs';
import { startOurs, startPlaywright } from '../web/servers.mjs';
import { serveSite } from '../web/site.mjs';
import { measureStock } from '../web/stock.mjs';
import { measureCommands, measureFirstTodos, measureTodos } from '../web/todos.mjs';

async function onPage(url, executable, work) {
  const servers = [];
  try {
    for (const start of [startOurs, startPlaywright]) servers.push(await start(url, executable));
    await work(...servers);
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}

export async function measure() {
  const executable = await findChromium();
  if (!executable) return console.log('  Not measured: there is no Chromium.');
  const site = await serveSite();
  try {
    await onPage(site.todos, executable, (...both) => measureTodos(...both, site.todos));
    await measureFirstTodos(site.todos, executable);
    await measureCommands(site.todos);
    await onPage(site.stock(2000), executable, (...both) => measureStock(...both, site));
    await measurePressGrowth(site);
    await measureMemory(site, executable);
    await measureGrowth(site);
  } finally {
    site.close();
  }
}
