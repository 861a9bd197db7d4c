import { fileURLToPath } from 'node:url';
import { createLocalSession } from '@computer-exec/grants';
import { MemoryApp } from '@computer-exec/testing';
import { ComputerScriptRunner } from '@computer-exec/tool';

const app = new MemoryApp({ elements: [{ role: 'button', label: 'Save' }] });
const session = createLocalSession({ confirm: () => true });
await session.request(app);
const sandboxWorkerPath = fileURLToPath(new URL('./worker.cjs', import.meta.url));
const runner = new ComputerScriptRunner({ client: session.client, scriptRoot: '.', sandboxWorkerPath });
const { result } = await runner.execute('press.ts', 'Save', undefined, { trusted: process.argv.includes('--trusted') });
console.log(JSON.stringify({ result, applied: app.applied }));
await runner.close();
