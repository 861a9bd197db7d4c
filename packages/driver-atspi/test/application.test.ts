import { spawn } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type ApplicationOptions, startApplication } from '../src/launch/application.ts';
import { isRunning, startHost } from './host-process.ts';

const PATH = process.env.PATH;

async function scratchFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), 'computer-exec-launch-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  /** Waits for the file's last line to be complete. */
  const read = async (name: string) => {
    const content = () => readFile(path.join(folder, name), 'utf8').catch(() => '');
    await expect.poll(content).toMatch(/\n$/);
    return content();
  };
  return { folder, read, pidIn: async (name: string) => Number(await read(name)) };
}

async function launch(command: ApplicationOptions['command'], env = {}) {
  const scratch = await scratchFolder();
  const application = await startApplication({ command, env: { PATH, ...env }, cwd: scratch.folder });
  onTestFinished(() => application.end());
  return { application, ...scratch };
}

const shell = (code: string) => ['sh', '-c', code];
const SLEEPER = `sh -c 'echo $$ >child; exec sleep 600'`;

describe.skipIf(process.platform !== 'linux')('a launched application', () => {
  test('gets the words of its command, with nothing expanded', async () => {
    const { read } = await launch(
      String.raw`sh -c 'printf "[%s]" "$@" >out; echo >>out' - "a b" c\ d '' "e\"f" $PATH ~ * '|' \; "x && y" #z`,
    );
    expect(await read('out')).toBe('[a b][c d][][e"f][$PATH][~][*][|][;][x && y][#z]\n');
  });

  test.each([
    ['touch a && touch b', 'cannot use "&&"'],
    ['touch a >b', 'cannot use ">"'],
    ['touch "a";touch b', 'cannot use ";"'],
    ['touch $(echo a)', 'cannot use "("'],
    ['touch a\ntouch b', 'cannot use "\\n"'],
    ["touch 'a", 'unclosed quote'],
    ['NAME=value touch a', 'put "env" in front'],
    ['  ', 'names no program'],
    [[], 'names no program'],
    ['no-such-program a', 'The program "no-such-program" was not found'],
    ['/etc/passwd', 'The program "/etc/passwd" is not executable'],
  ])('is not started from %j: %s', async (command, reason) => {
    await expect(launch(command)).rejects.toThrow(reason);
  });

  test('blames a missing working directory, not the program', async () => {
    await expect(startApplication({ command: 'true', cwd: '/no/such/folder' })).rejects.toThrow('is not a folder');
  });

  test('has accessibility on, its own file dialogs, and X11 where there is a display', async () => {
    const variables = async (env: object) => (await (await launch(shell('env >out'), env)).read('out')).split('\n');
    const withDisplay = await variables({ NO_AT_BRIDGE: '1', GTK_A11Y: 'none', GDK_BACKEND: 'wayland', DISPLAY: 'x' });
    expect(withDisplay).toEqual(
      expect.arrayContaining([
        'QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1',
        'QT_ACCESSIBILITY=1',
        'GNOME_ACCESSIBILITY=1',
        'SAL_USE_VCLPLUGIN=gtk3',
        'MOZ_ENABLE_WAYLAND=0',
        'GTK_USE_PORTAL=0',
        'GDK_BACKEND=x11',
        'QT_QPA_PLATFORM=xcb',
      ]),
    );
    expect(withDisplay.join()).not.toMatch(/NO_AT_BRIDGE|GTK_A11Y/);
    expect((await variables({})).join()).not.toMatch(/GDK_BACKEND|QT_QPA_PLATFORM|MOZ_ENABLE_WAYLAND/);
  });

  test('can write any amount, of which only the end of standard error is reported', async () => {
    const { application } = await launch(shell('seq 200000; seq 200000 >&2; echo hunter2; echo "no file" >&2; exit 3'));
    const { description } = await application.exited;
    expect(description).toMatch(/^"sh" exited with status 3, saying ".{1,400}200000\\nno file"\.$/);
    expect(await application.hasProcesses()).toBe(false);
  });

  test.each([
    ['left behind by a wrapper', `${SLEEPER} &`, true],
    ['left behind in a session of its own', `setsid ${SLEEPER} &`, true],
    ['left behind with an empty environment', `env -i ${SLEEPER} &`, true],
    ['in a session of its own with an empty environment', `setsid env -i ${SLEEPER} & wait`, false],
  ])('owns and ends a process %s', async (_, wrapper, wrapperExits) => {
    const { application, pidIn } = await launch(shell(wrapper));
    const child = await pidIn('child');
    if (wrapperExits) await application.exited;
    expect(await application.owns(child)).toBe(true);
    expect(await application.hasProcesses()).toBe(true);
    await application.end();
    expect(await isRunning(child)).toBe(false);
    expect(await application.hasProcesses()).toBe(false);
  });

  test('neither owns nor ends another instance, or the host', async () => {
    const earlier = spawn('sleep', ['600'], { stdio: 'ignore' });
    onTestFinished(() => void earlier.kill());
    const others = [Number(earlier.pid), await (await launch(SLEEPER)).pidIn('child'), process.pid];
    const { application } = await launch(SLEEPER);
    for (const pid of [...others, 1, 0, -1]) expect(await application.owns(pid)).toBe(false);
    await application.end();
    for (const pid of others) expect(await isRunning(pid)).toBe(true);
  });

  test('may clean up when it is ended, even while stopped, and ending it twice is safe', async () => {
    const { application, read, pidIn } = await launch(
      shell(`trap 'echo tidy >>out; exit' TERM; echo $$ >pid; kill -STOP $$; sleep 600`),
    );
    const pid = await pidIn('pid');
    await expect.poll(() => readFile(`/proc/${pid}/status`, 'utf8')).toContain('(stopped)');
    await Promise.all([application.end(), application.end()]);
    await application.end();
    expect(await read('out')).toBe('tidy\n');
  });

  test('is killed if it will not end', async () => {
    const { application, pidIn } = await launch(shell(`trap '' TERM; exec ${SLEEPER}`));
    await pidIn('child');
    await application.end();
    expect((await application.exited).description).toBe('"sh" was ended by SIGKILL.');
  });

  test.each(['is killed', 'has nothing left to do'])('ends, printing nothing, when its host %s', async (how) => {
    const { folder, pidIn } = await scratchFolder();
    const command = shell(
      `echo hunter2; setsid ${SLEEPER} & env -i ${SLEEPER.replace('child', 'bare')} & echo $$ >pid; wait`,
    );
    const host = await startHost(
      `import { startApplication } from '../src/launch/application.ts';
      await startApplication(${JSON.stringify({ command, cwd: folder })});
      process.stdin.resume();`,
      { PATH },
    );
    const pids = await Promise.all(['pid', 'child', 'bare'].map(pidIn));
    if (how === 'is killed') host.child.kill('SIGKILL');
    else host.child.stdin.end();
    expect(await host.output).toBe('');
    await expect.poll(() => Promise.all(pids.map(isRunning))).toEqual([false, false, false]);
  });
});
