import type { ComputerUseObservation } from '@computer-exec/program-api';
import type { RunMessage, StartMessage } from '@computer-exec/supervisor/guest';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import type { Guest } from '../guest/main.ts';
import { IMPORT_REFUSED, type RunnableGraph } from '../messages.ts';
import { compute } from './built-ins.ts';
import { DirectCalls } from './direct-calls.ts';

const PAGE_BYTES = 64 * 1024;
/** The build's own stack and static data, which lie below its heap. */
const RESERVED_BYTES = 82 * PAGE_BYTES;
/** The build does not link with less. */
const MIN_PAGES = 256;
/** A longer reply enters the engine in pieces. */
const MAX_WHOLE_LENGTH = 1024 * 1024;
const IMAGE_PIECE_LENGTH = 64 * 1024;
const ELEMENTS_IN_PIECE = 250;
const GUEST_NAME = '<runtime>';
const UNCHECKED = '<unchecked>';

export interface EngineOptions {
  wasmModule: WebAssembly.Module;
  maxHeapBytes: number;
  maxStackBytes: number;
  write(line: string): void;
  pollAbort(): string | undefined;
  /** Must not return: an engine whose heap is full can corrupt itself. */
  outOfMemory(): never;
}

/** One QuickJS instance, and the only holder of its handles. It is never disposed, because disposing can abort. */
export class Engine {
  readonly #context: QuickJSContext;
  readonly #guest: Record<keyof Guest, QuickJSHandle>;
  readonly #calls: DirectCalls;
  readonly #write: EngineOptions['write'];

  static async create(options: EngineOptions): Promise<Engine> {
    // In this build QuickJS's own memory limit does not count allocations, so the size of the WebAssembly memory is the
    // limit. The memory starts at its maximum size, so a request to grow means that the heap is full.
    const wanted = Math.floor((RESERVED_BYTES + options.maxHeapBytes) / PAGE_BYTES);
    const pages = Math.max(wanted, MIN_PAGES);
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    wasmMemory.grow = options.outOfMemory;
    const quickjs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: options.wasmModule, wasmMemory }),
    );
    const context = quickjs.newRuntime({ maxStackSizeBytes: options.maxStackBytes }).newContext();
    if (pages > wanted) context.newArrayBuffer(new ArrayBuffer((pages - wanted) * PAGE_BYTES));
    return new Engine(context, options);
  }

  private constructor(context: QuickJSContext, { write, pollAbort }: EngineOptions) {
    this.#context = context;
    this.#calls = new DirectCalls(context);
    this.#write = write;
    const boot = context.evalCode(GUEST_SOURCE, GUEST_NAME, { type: 'global', strict: true }).unwrap();
    const writeHandle = context.newFunction('write', (line) => write(context.getString(line)));
    const pollHandle = context.newFunction('pollAbort', () => {
      const line = pollAbort();
      return line === undefined ? undefined : context.newString(line);
    });
    const computeHandle = this.#calls.newFunction('compute', compute);
    const guest = context.callFunction(boot, context.undefined, writeHandle, pollHandle, computeHandle).unwrap();
    const method = (name: keyof Guest) => context.getProp(guest, name);
    this.#guest = {
      start: method('start'),
      receive: method('receive'),
      addElements: method('addElements'),
      addImageData: method('addImageData'),
      takeTurn: method('takeTurn'),
      isIdle: method('isIdle'),
    };
  }

  start({ script: { entry, modules }, ...rest }: StartMessage<RunnableGraph>): void {
    const byId = new Map(modules.map((module) => [module.id, module]));
    // Only imports that the loader checked are resolved. One made through eval is refused.
    this.#context.runtime.setModuleLoader(
      (id) =>
        byId.get(id)?.code ?? {
          error: this.#context.newError({ name: IMPORT_REFUSED, message: id.slice(UNCHECKED.length) }),
        },
      (importer, specifier) => {
        const resolved = importer === GUEST_NAME ? { [entry]: entry } : (byId.get(importer)?.resolved ?? {});
        return (Object.hasOwn(resolved, specifier) && resolved[specifier]) || `${UNCHECKED}${specifier}`;
      },
    );
    this.#call('start', { ...rest, script: entry });
  }

  receive(line: string): void {
    const message: RunMessage = JSON.parse(line);
    if (line.length > MAX_WHOLE_LENGTH && message.type === 'resolve') this.#sendPiecesAhead(Object(message.value));
    this.#call('receive', message);
  }

  /** Runs the script until it has to wait. Returns whether it is stalled, with no operation pending to resume it. */
  runTurn(): boolean {
    do {
      this.#calls.runJobs();
      const line = this.#calls.ask(this.#guest.takeTurn);
      if (line !== '') this.#write(line);
    } while (this.#context.runtime.hasPendingJob());
    return this.#calls.ask(this.#guest.isIdle) === 'true';
  }

  /**
   * Moves the observation's elements and image into the engine in pieces, and leaves them empty here. Decoding it whole
   * would need twice its size in contiguous heap.
   */
  #sendPiecesAhead({ elements = [], screenshot }: Partial<ComputerUseObservation>): void {
    while (elements.length > 0) this.#call('addElements', elements.splice(0, ELEMENTS_IN_PIECE));
    if (screenshot) {
      for (let at = 0; at < screenshot.data.length; at += IMAGE_PIECE_LENGTH) {
        this.#call('addImageData', screenshot.data.slice(at, at + IMAGE_PIECE_LENGTH));
      }
      screenshot.data = '';
    }
  }

  #call<Name extends keyof Guest>(method: Name, argument: Parameters<Guest[Name]>[0]): void {
    this.#calls.give(this.#guest[method], argument);
  }
}
