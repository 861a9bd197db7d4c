import { fileURLToPath } from 'node:url';
import { createLocalSession } from '@computer-exec/grants';
import { MemoryApp } from '@computer-exec/testing';
import { ComputerScriptRunner } from '@computer-exec/tool';

const app = new MemoryApp({ elements: [{ role: 'button', label: 'Save' }] });
const session = createLocalSession({ confirm: () => true });
await session.request(app);
const sandboxWorkerPath = fileURLToPath(new URL('./worker.cjs', import.meta.url));
// A recording needs its viewer to have come along in the bundle.
const reports = [];
const recording = { recordDir: 'recordings', onRecorded: (report) => reports.push(report) };
const runner = new ComputerScriptRunner({ client: session.client, scriptRoot: '.', sandboxWorkerPath, ...recording });
const { result } = await runner.execute('press.ts', 'Save', undefined, { trusted: process.argv.includes('--trusted') });
if (!reports[0].file) throw new Error(reports[0].problem);
console.log(JSON.stringify({ result, applied: app.applied }));
await runner.close();
