import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createLocalSession } from '@computer-exec/grants';
import { MemoryApp } from '@computer-exec/testing';
import { createComputerTools } from '@computer-exec/tool';
import { onTestFinished } from 'vitest';

/** A folder with these files in it, removed after the test. */
export async function folderWith(files = {}) {
  const root = await realpath(await mkdtemp(path.join(tmpdir(), 'computer-exec-test-')));
  onTestFinished(() => rm(root, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(root, name)), { recursive: true });
    await writeFile(path.join(root, name), content);
  }
  return root;
}

export const buttons = (...labels) => new MemoryApp({ elements: labels.map((label) => ({ role: 'button', label })) });

/** A script whose `run` has this body, which starts on line 3. `press(label)` is in scope. */
export const script = (body) => `export async function run({ context: { program }, input, logger, signal }) {
const press = (label, rest) => program.act({ kind: 'press', target: { label }, timeoutMs: 0, ...rest });
${body}
}`;

/** A host with a granted window, its tools and its runner. Other options go to `createComputerTools`. */
export async function host({
  app = buttons('A', 'B', 'C'),
  files = {},
  trusted = false,
  clock = undefined,
  secrets = undefined,
  ...options
} = {}) {
  const root = await folderWith(files);
  const session = createLocalSession({ confirm: async () => true, isIdle: () => true, clock });
  await session.request(app, { filesDir: options.filesDir, durationMs: 600_000, secrets });
  const allowedScriptPaths = trusted ? [path.join(root, 'main.ts')] : [];
  const { tools, runner, close } = createComputerTools({
    client: session.client,
    scriptRoot: root,
    allowedScriptPaths,
    ...options,
  });
  onTestFinished(async () => {
    await close();
    session.close();
  });
  const save = (body) => writeFile(path.join(root, 'main.ts'), script(body));

  /** Calls a tool, and adds its text. */
  async function call(name, args = {}, signal = undefined) {
    const result = await tools.find((tool) => tool.name === name).execute(args, signal);
    return { ...result, text: result.content[0].text };
  }

  /** Runs a body through the runner. */
  async function run(body, { input = undefined, signal = undefined, ...rest } = {}) {
    await save(body);
    return runner.execute('main.ts', input, signal, { trusted, ...rest });
  }

  /** Runs a body that must fail, and gives its error. */
  const fail = (body, rest = {}) =>
    run(body, rest).then(
      ({ result }) => Promise.reject(new Error(`The run succeeded, with ${JSON.stringify(result)?.slice(0, 200)}`)),
      (error) => error,
    );

  /** Runs a body through `computer_exec`. */
  async function exec(body, args = {}, signal = undefined) {
    await save(body);
    return call('computer_exec', { scriptPath: 'main.ts', trusted, ...args }, signal);
  }

  const pressed = () => app.applied.map(({ label }) => label);
  return { app, root, session, tools, runner, call, run, fail, exec, pressed };
}
