import { attachChromium } from '@computer-exec/driver-chromium';
import { startBrowser } from './browser.mjs';

/** The list of `page.html`, in a Chromium tab that is never reloaded. */
export async function openTabList() {
  const { endpoint, send, evaluate, close } = await startBrowser(new URL('page.html', import.meta.url).href);
  const driver = await attachChromium({ endpoint });

  return {
    driver,
    takeState: () => evaluate('takeState()'),
    clear: () => evaluate('clearList()'),

    /** What the page holds once its garbage is collected, detached nodes and the driver's own objects included. */
    async vitals() {
      await evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
      for (const _pass of [1, 2]) await send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await send('Memory.getDOMCounters');
      const { usedSize } = await send('Runtime.getHeapUsage');
      return { pageNodes: nodes, pageListeners: jsEventListeners, pageHeap: usedSize / 2 ** 20 };
    },

    async close() {
      await driver.close();
      await close();
    },
  };
}
