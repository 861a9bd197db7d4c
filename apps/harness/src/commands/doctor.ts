import { missingDisplay, whyNoBrowserWindow } from '@computer-exec/confirmers';
import { findChromium, findDebugging, launchChromium } from '@computer-exec/driver-chromium';
import { createLocalSession } from '@computer-exec/grants';
import { createSampleApp } from '@computer-exec/testing';
import { ComputerScriptRunner } from '@computer-exec/tool';
import { messageOf, oneLine } from '@computer-exec/utils';
import { hasTerminal } from '../confirming.ts';
import { SAMPLE_FOLDER, SAMPLE_PAGE } from '../folders.ts';
import { loadNativeDriver } from '../native-driver.ts';
import { EXIT } from '../output.ts';

interface Finding {
  /** A `note` is something that only some uses need. */
  status: 'ok' | 'note' | 'broken';
  detail: string;
  fix?: string;
}

type Check = Finding & { name: string };

function node(): Finding {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const detail = `${process.version} on ${process.platform}`;
  return major > 20 || (major === 20 && minor >= 19)
    ? { status: 'ok', detail }
    : { status: 'broken', detail, fix: 'Install Node 20.19 or later.' };
}

async function withSampleRunner<T>(use: (runner: ComputerScriptRunner) => Promise<T>): Promise<T> {
  const session = createLocalSession({ confirm: () => true });
  await session.request(createSampleApp());
  const runner = new ComputerScriptRunner({ client: session.client, scriptRoot: SAMPLE_FOLDER });
  try {
    return await use(runner);
  } finally {
    await runner.close();
    session.close();
  }
}

async function sandbox(): Promise<Finding> {
  const { metrics } = await withSampleRunner((runner) => runner.execute('order-supplies.ts'));
  return { status: 'ok', detail: `ran a function of ${metrics.actions} actions against the in-memory application` };
}

async function chromium(): Promise<Finding> {
  const executablePath = await findChromium();
  if (!executablePath) {
    const fix = 'Install Chromium or Chrome (on Debian: sudo apt-get install chromium), or set CHROME_PATH.';
    return { status: 'broken', detail: 'no browser found, so --url cannot work', fix };
  }
  const driver = await launchChromium({ url: SAMPLE_PAGE, executablePath });
  const { elements } = await driver.observe(AbortSignal.timeout(30_000)).finally(() => driver.close());
  return { status: 'ok', detail: `${executablePath} opened the sample page and showed ${elements.length} elements` };
}

async function cdp(): Promise<Finding> {
  for (const name of ['chrome', 'edge', 'brave']) {
    const address = await findDebugging(name);
    if (address) return { status: 'ok', detail: `remote debugging is on at ${address}, for --cdp ${name}` };
  }
  return {
    status: 'note',
    detail: 'no browser of yours was found with remote debugging on, so --cdp chrome cannot work',
    fix: 'To use your own Chrome (144 or later), open chrome://inspect/#remote-debugging in it and allow remote debugging.',
  };
}

function display(): Finding {
  if (!missingDisplay(process.env)) return { status: 'ok', detail: 'present' };
  return {
    status: 'note',
    detail: 'none, so --headed cannot work',
    fix: 'Run in a desktop session, or leave --headed out.',
  };
}

async function consent(): Promise<Finding> {
  const reason = await whyNoBrowserWindow();
  if (reason === undefined) return { status: 'ok', detail: 'a browser window can ask for a grant, and offer Stop' };
  return { status: 'note', detail: 'no browser window can ask for a grant, or offer Stop', fix: reason };
}

function terminal(): Finding {
  if (hasTerminal()) return { status: 'ok', detail: 'a grant can be confirmed here' };
  return {
    status: 'note',
    detail: 'none, so nobody can be asked for a grant',
    fix: 'Run in a terminal, or answer in advance with --yes.',
  };
}

async function allowlist(): Promise<Finding> {
  const problems = await withSampleRunner((runner) => runner.allowlistProblems());
  if (problems.length > 0)
    return { status: 'note', detail: problems.join(' '), fix: 'List the exact path of each reviewed file.' };
  return {
    status: 'ok',
    detail: process.env.DOOMPI_COMPUTER_USE_SCRIPT_PATHS
      ? 'every entry is a file'
      : 'empty, so every script is sandboxed',
  };
}

const broken = (error: unknown): Finding => ({ status: 'broken', detail: messageOf(error) });

/** Runs the checks. The sandbox and browser checks really run a script and launch Chromium. */
async function* examine(): AsyncGenerator<Check> {
  for (const [name, check] of Object.entries({ node, sandbox, chromium, cdp, display, consent, terminal, allowlist })) {
    yield { name, ...(await (async () => check())().catch(broken)) };
  }
  yield* await loadNativeDriver()
    .then(({ diagnoseDesktop }) => diagnoseDesktop())
    .catch((error) => [{ name: 'native', ...broken(error) }]);
}

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const checks: Check[] = [];
  for await (const check of examine()) {
    checks.push(check);
    if (json) continue;
    console.log(`${check.status.padEnd(7)} ${check.name.padEnd(10)} ${oneLine(check.detail)}`);
    if (check.fix) console.log(`${''.padEnd(18)} ${check.fix}`);
  }
  if (json) console.log(JSON.stringify({ checks }));
  if (checks.some(({ status }) => status === 'broken')) process.exitCode = EXIT.failed;
}
