import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from 'vitest';

type Reference = [name: string, path: string];

const ACCESSIBLE = 'org.a11y.atspi.Accessible';
const ENABLED = 1 << 8;

/** Reads and presses the one dialog on a desktop as any accessibility client could, without our driver. */
export async function readDialog(env: NodeJS.ProcessEnv, button = 'Allow') {
  const send = async (...args: string[]) =>
    (await promisify(execFile)('dbus-send', ['--print-reply=literal', ...args], { env })).stdout;
  const address = (await send('--dest=org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus.GetAddress')).trim();
  const call = ([name, path]: Reference, ...args: string[]) =>
    send(`--bus=${address}`, `--dest=${name}`, path, ...args);

  async function namesBelow(parent: Reference): Promise<[string, Reference][]> {
    const reply = await call(parent, `${ACCESSIBLE}.GetChildren`);
    const children = [...reply.matchAll(/(:[\d.]+)\s+(\/\S+)/g)].map(([, name, path]) => [name, path] as Reference);
    const branches = children.map(async (child): Promise<[string, Reference][]> => {
      const name = await call(child, 'org.freedesktop.DBus.Properties.Get', `string:${ACCESSIBLE}`, 'string:Name');
      return [[name.replace(/^\s*variant/, '').trim(), child], ...(await namesBelow(child))];
    });
    return (await Promise.all(branches)).flat();
  }

  let named = new Map<string, Reference>();
  const look = async () => {
    named = new Map(await namesBelow(['org.a11y.atspi.Registry', '/org/a11y/atspi/accessible/root']));
    return [...named.keys()];
  };
  await expect.poll(look).toContain(button);
  const numbers = async (label: string, ...args: string[]) =>
    [...(await call(named.get(label) as Reference, ...args)).matchAll(/int32 (-?\d+)/g)].map(([, n]) => Number(n));
  return {
    texts: [...named.keys()],
    isEnabled: async (label: string) => ((await numbers(label, `${ACCESSIBLE}.GetState`))[0] & ENABLED) !== 0,
    async centreOf(label: string) {
      const [x, y, width, height] = await numbers(label, 'org.a11y.atspi.Component.GetExtents', 'uint32:0');
      return [x + (width >> 1), y + (height >> 1)];
    },
    // The dialog may be gone before it replies.
    press: (label: string) =>
      call(named.get(label) as Reference, 'org.a11y.atspi.Action.DoAction', 'int32:0').catch(() => {}),
  };
}
