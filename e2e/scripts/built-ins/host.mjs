// A host that prints the answers to one group of cases: its own, the sandbox's and the trusted runner's.
import path from 'node:path';
import { createLocalSession } from '@computer-exec/grants';
import { MemoryApp } from '@computer-exec/testing';
import { createComputerTools } from '@computer-exec/tool';
import { run } from './cases.mjs';

const [scriptRoot, group] = process.argv.slice(2);
const session = createLocalSession({ confirm: () => true });
await session.request(new MemoryApp({ elements: [] }));
const allowedScriptPaths = [path.join(scriptRoot, 'cases.mjs')];
const { runner, close } = createComputerTools({ client: session.client, scriptRoot, allowedScriptPaths });
const answers = async (trusted) => (await runner.execute('cases.mjs', group, undefined, { trusted })).result;
console.log(
  JSON.stringify({ node: run({ input: group }), sandbox: await answers(false), trusted: await answers(true) }),
);
await close();
session.close();
