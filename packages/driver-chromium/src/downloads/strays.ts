import { existsSync, mkdirSync, watch } from 'node:fs';
import path from 'node:path';

/** The browser's event for a download can reach us just after its file has appeared. */
const EVENT_MS = 250;

/**
 * The browser saves a download whose tab closed before it began, and says nothing of it. Only its file shows it. Calls
 * back with the id of each download that is not `known` by then, and returns the function that stops watching.
 */
export function watchStrays(folder: string, known: Set<string>, onStray: (guid: string) => void): () => void {
  function check(name: string): void {
    const { name: guid } = path.parse(name);
    if (known.has(guid) || !existsSync(path.join(folder, name))) return;
    known.add(guid);
    onStray(guid);
  }
  try {
    mkdirSync(folder, { recursive: true });
    const watcher = watch(folder, { persistent: false }, (_change, name) => {
      if (name && !known.has(path.parse(name).name)) setTimeout(check, EVENT_MS, name).unref();
    });
    watcher.on('error', () => {});
    return () => watcher.close();
  } catch {
    // Strays then stay until the browser is closed.
    return () => {};
  }
}
