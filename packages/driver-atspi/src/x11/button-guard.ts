import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from './connection.ts';
import type { Point } from './types.ts';

/** The server drops what a client has sent once it disconnects, so the shell stays for a second. */
const SCRIPT = 'read -r _; printf "$1" >&3; sleep 1';
const FAKE_INPUT = 2;

export interface ButtonGuard {
  /** The button is known to be up. */
  standDown(): void;
  /** It may not be. */
  trigger(): void;
}

function fakeInput(opcode: number, type: number, detail: number, afterMs: number, root: number, { x, y }: Point) {
  const request = Buffer.alloc(36);
  request.set([opcode, FAKE_INPUT, request.length / 4, 0, type, detail]);
  request.writeUInt32LE(afterMs, 8);
  request.writeUInt32LE(root, 12);
  request.writeInt16LE(x, 24);
  request.writeInt16LE(y, 26);
  return request;
}

/**
 * The server keeps a synthetic button down after its client has gone, and no real click releases it. So a shell holds
 * a connection of its own, and lets go at `origin` when its input closes, as that does however this process ends.
 */
export async function guardButton(
  env: NodeJS.ProcessEnv,
  button: number,
  origin: Point,
  afterMs: number,
): Promise<ButtonGuard> {
  const x = await connect(env);
  try {
    const { majorOpcode, MotionNotify, ButtonRelease } = await x.extension('xtest');
    const requests = Buffer.concat([
      fakeInput(majorOpcode, MotionNotify, 0, 0, x.root, origin),
      fakeInput(majorOpcode, ButtonRelease, button, afterMs, x.root, origin),
    ]);
    const escaped = [...requests].map((byte) => `\\${byte.toString(8)}`).join('');
    const shell = spawn('/bin/sh', ['-c', SCRIPT, 'sh', escaped], {
      env: { PATH: '/usr/bin:/bin' },
      stdio: ['pipe', 'ignore', 'ignore', x.socket],
      detached: true,
    });
    await once(shell, 'spawn');
    return { standDown: () => void shell.kill('SIGKILL'), trigger: () => void shell.stdin?.destroy() };
  } finally {
    x.close();
  }
}
