import { createLocalSession } from '@computer-exec/grants';
import { MemoryApp } from '@computer-exec/testing';
import { ComputerScriptRunner } from '@computer-exec/tool';

const app = new MemoryApp({ elements: [{ role: 'button', label: 'Save' }] });
const session = createLocalSession({ confirm: () => true });
await session.request(app);
const runner = new ComputerScriptRunner({ client: session.client, scriptRoot: '.' });
const { result } = await runner.execute('press.ts', 'Save', undefined, { trusted: process.argv.includes('--trusted') });
console.log(JSON.stringify({ result, applied: app.applied }));
await runner.close();
