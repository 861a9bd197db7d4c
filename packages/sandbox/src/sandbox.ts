import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { loadGraph, type ParseResult } from '@computer-exec/loader';
import { type ComputerScriptLimits, resolveLimits, validate } from '@computer-exec/program-api';
import type { Child, LoadContext, LoadedScript, ScriptLauncher } from '@computer-exec/supervisor';
import { z } from 'zod';
import { explain, locate } from './faults.ts';
import type { ParseQuestion, RunnableGraph } from './messages.ts';
import { Spare } from './spare.ts';
import { findWorker, startChild } from './start-child.ts';

const MiB = 1024 * 1024;
/** The limits of this QuickJS build: it needs some heap to start, addresses 2 GiB, and has 5 MiB of stack. */
const ENGINE_RANGES = { maxHeapBytes: [MiB, 2000 * MiB], maxStackBytes: [32 * 1024, 4 * MiB] } as const;
/**
 * For a longer file, yield between reading the parser's answer and validating it, so as not to block the event loop.
 */
const LARGE_SOURCE = 64 * 1024;

const position = { line: z.int(), column: z.int() };
const parseResult: z.ZodType<ParseResult> = z.compile(
  z.union([
    z.object({
      problem: z.object({
        code: z.enum(['syntax_error', 'stack_limit']),
        message: z.string().transform((text) => text.slice(0, 1000)),
        ...position,
      }),
    }),
    z.object({
      module: z.object({
        code: z.string(),
        imports: z.array(
          z.object({
            specifier: z.string().optional(),
            names: z.array(z.string()),
            exportsAll: z.boolean(),
            ...position,
          }),
        ),
        exports: z.array(z.object({ name: z.string(), ...position })),
        discardedCalls: z.array(z.object({ offset: z.int(), ...position })),
      }),
    }),
  ]),
);

export interface SandboxOptions {
  scriptRoot: string;
  limits?: Partial<ComputerScriptLimits>;
  /** For a bundled host: where it put its copy of `@computer-exec/sandbox/worker`. */
  workerPath?: string;
}

/** Restricted execution. Every script gets a new child process, started ahead of its call. */
export class Sandbox implements ScriptLauncher {
  readonly #scriptRoot: string;
  readonly #limits: ComputerScriptLimits;
  readonly #spare: Spare;
  readonly #exiting = new Set<Promise<void>>();

  constructor({ scriptRoot, limits, workerPath }: SandboxOptions) {
    this.#scriptRoot = scriptRoot;
    this.#limits = resolveLimits(limits);
    for (const name of ['maxHeapBytes', 'maxStackBytes'] as const) {
      const [least, most] = ENGINE_RANGES[name];
      if (this.#limits[name] < least || this.#limits[name] > most)
        throw new RangeError(`${name} must be from ${least} to ${most}.`);
    }
    const worker = findWorker(workerPath);
    this.#spare = new Spare(() => startChild(worker, this.#limits));
    this.#spare.refill();
  }

  async load(scriptPath: string, { signal, onEnd }: LoadContext): Promise<LoadedScript> {
    const limits = this.#limits;
    // The child is taken at the first parse, so that a wrong path does not use up the spare.
    let taken: Child | undefined;
    const child = () => {
      signal.throwIfAborted();
      taken ??= this.#take(onEnd);
      return taken;
    };
    /** In the order of the graph's modules. */
    const texts: string[] = [];
    const parse = async (source: string, language: ParseQuestion['language']) => {
      texts.push(source);
      const answer = await child().ask({ source, language } satisfies ParseQuestion);
      if (source.length > LARGE_SOURCE) await sleep(0);
      return validate(parseResult, answer, 'worker_crashed', 'answer from the parser');
    };
    const graph = await loadGraph({ scriptRoot: this.#scriptRoot, scriptPath, parse, limits, signal });
    const modules = graph.modules.map(({ id, code, resolved }) => ({ id, code, resolved }));
    const files = modules.map(({ id }) => id);
    return {
      sources: { files, read: async (file) => texts[files.indexOf(file)] },
      child: child(),
      script: { entry: graph.entry, modules } satisfies RunnableGraph,
      locate: (stack) => locate(stack, graph),
      explain: (fault) => explain(fault, graph, limits),
    };
  }

  /** Resolves once no child is left. */
  async close(): Promise<void> {
    await Promise.all([this.#spare.close(), ...this.#exiting]);
  }

  #take(onEnd: LoadContext['onEnd']): Child {
    const child = this.#spare.take();
    // A sandboxed child can do nothing once the host stops listening, so the report need not wait for its exit. The
    // kill is deferred by one event-loop turn, since the exit uses some milliseconds of CPU and would delay the report.
    onEnd(() => {
      const exiting: Promise<void> = nextTurn()
        .then(() => child.kill())
        .then(() => void this.#exiting.delete(exiting));
      this.#exiting.add(exiting);
      this.#spare.runEnded();
    });
    return child;
  }
}
