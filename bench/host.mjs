import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createLocalSession } from '@computer-exec/grants';
import { createComputerTools } from '@computer-exec/tool';

/** A host as a user would write it: a grant on the driver's window, and tools over a root that holds these files. */
export async function openHost(driver, files = {}, options = {}) {
  const root = await mkdtemp(path.join(tmpdir(), 'computer-exec-bench-'));
  for (const [name, source] of Object.entries(files)) await writeFile(path.join(root, name), source);
  const session = createLocalSession({ confirm: () => true });
  await session.request(driver, { durationMs: 30 * 60_000 });
  const { tools, runner, close } = createComputerTools({ client: session.client, scriptRoot: root, ...options });
  return {
    root,
    session,
    runner,
    call: (name, args = {}, signal = undefined) => tools.find((tool) => tool.name === name).execute(args, signal),
    async close() {
      await close();
      session.close();
      await rm(root, { recursive: true });
    },
  };
}
