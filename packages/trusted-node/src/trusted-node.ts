import { readFile, realpath, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { type ComputerScriptLimits, resolveLimits } from '@computer-exec/program-api';
import { Child, type LoadContext, type LoadedScript, type ScriptLauncher } from '@computer-exec/supervisor';
import { Allowlist, allowlistFromEnvironment } from './allowlist.ts';
import { explain, locate, nameIn } from './faults.ts';
import { markRun } from './run-mark.ts';

/** A flood of output is logged a chunk at a time, not line by line. */
const MAX_LINES_PER_CHUNK = 200;

export interface TrustedNodeOptions {
  /** Where a relative `scriptPath` starts, and the script's working directory. It confines nothing. */
  scriptRoot: string;
  /** Default: `DOOMPI_COMPUTER_USE_SCRIPT_PATHS`, read once by the constructor. */
  allowedScriptPaths?: readonly string[];
  limits?: Partial<ComputerScriptLimits>;
}

/** Allowlisted execution. The script has all of Node, and the host's environment and permissions. */
export class TrustedNode implements ScriptLauncher {
  readonly #scriptRoot: string;
  readonly #allowlist: Allowlist;
  readonly #limits: ComputerScriptLimits;

  constructor({ scriptRoot, allowedScriptPaths = allowlistFromEnvironment(), limits }: TrustedNodeOptions) {
    this.#scriptRoot = scriptRoot;
    this.#allowlist = new Allowlist(allowedScriptPaths);
    this.#limits = resolveLimits(limits);
  }

  /** The entries that can match nothing, such as directories and globs, each with its reason. */
  allowlistProblems(): Promise<string[]> {
    return this.#allowlist.problems();
  }

  isAllowlisted(scriptPath: string): Promise<boolean> {
    return this.#allowlist.admit(path.resolve(this.#scriptRoot, scriptPath), scriptPath).then(
      () => true,
      () => false,
    );
  }

  async load(scriptPath: string, { signal, log, onEnd }: LoadContext): Promise<LoadedScript> {
    const entry = await this.#allowlist.admit(path.resolve(this.#scriptRoot, scriptPath), scriptPath);
    const root = await realpath(this.#scriptRoot);
    const { resolve } = createRequire(import.meta.url);
    const worker = resolve('@computer-exec/trusted-node/worker');
    const ours = [worker, resolve('@computer-exec/supervisor/guest')].map((file) => path.dirname(file));
    signal.throwIfAborted();

    const mark = markRun();
    onEnd(mark.killAll);
    const child = new Child({
      args: ['--disable-warning=MODULE_TYPELESS_PACKAGE_JSON', worker],
      env: { ...process.env, ...mark.env },
      cwd: root,
      limits: this.#limits,
      onOutput(stream, text) {
        const chunk = text.replace(/\r?\n$/, '');
        const lines = chunk.split(/\r?\n/, MAX_LINES_PER_CHUNK + 1);
        for (const line of lines.length > MAX_LINES_PER_CHUNK ? [chunk] : lines)
          log(stream === 'stdout' ? 'info' : 'error', line);
      },
    });
    onEnd(() => child.kill());
    const find = (stack: string) => locate(stack, { root, ours });
    const read = async (name: string) => {
      const file = path.resolve(root, name);
      const stats = await stat(file);
      return stats.isFile() && stats.size <= this.#limits.maxFileBytes ? readFile(file, 'utf8') : undefined;
    };
    const sources = { files: [nameIn(root, entry)], read };
    return {
      child,
      script: entry,
      sources,
      locate: find,
      explain: (fault) => explain(fault, find(fault.stack) !== undefined),
    };
  }
}
