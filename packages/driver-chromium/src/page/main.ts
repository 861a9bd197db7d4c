// Runs in our isolated world of each document. That shares the page's DOM but none of its JavaScript, so the page
// cannot alter this code.
import { Refusal, type Stop } from './act/refusal.ts';
import { API } from './api.ts';
import { watchClosedRoots } from './dom/shadow-roots.ts';
import { listenForDrags } from './drag/events.ts';
import { listenForLinkDownloads } from './files/link-downloads.ts';
import { listenForInput } from './guard/gate.ts';
import { listenForPrompts } from './prompts.ts';
import { watchReveals } from './secrets/reveals.ts';
import { keepEchoesUnselected } from './secrets/unselect.ts';

/** The results of the steps that were run, and why the next one was not completed. */
export interface Reply {
  results: { value?: unknown }[];
  stop?: Stop;
}

const call = (name: string, ...args: unknown[]): unknown => Reflect.apply(Reflect.get(API, name), undefined, args);

/** Runs several calls, with none of the page's tasks between them unless one waits. */
async function run(steps: string): Promise<string> {
  const reply: Reply = { results: [] };
  try {
    for (const [name, ...args] of JSON.parse(steps)) {
      const value = call(name, ...args);
      reply.results.push({ value: value instanceof Promise ? await value : value });
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reply.stop = error.stop;
  }
  // The protocol's own conversion of a large value is several times slower.
  return JSON.stringify(reply);
}

watchClosedRoots();
watchReveals();
keepEchoesUnselected();
listenForPrompts();
listenForInput();
listenForDrags();
listenForLinkDownloads();
Reflect.set(globalThis, Symbol.for('computer-exec'), { call, run });
