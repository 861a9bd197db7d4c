import type {
  HostRefId,
  JSContextPointerPointer,
  JSValueConstPointer,
  JSValueConstPointerPointer,
  JSValuePointer,
  JSVoidPointer,
  QuickJSContext,
  QuickJSHandle,
} from 'quickjs-emscripten-core';
import { toBinaryJson } from './binary-json.ts';

const POINTER_BYTES = 4;
const ALL_JOBS = -1;

/**
 * The calls that every operation makes into QuickJS, through its C interface. The library's handles, scopes and results
 * take longer than the engine's own work, because a new process has not yet optimised them.
 */
export class DirectCalls {
  readonly #context: QuickJSContext;
  readonly #memory: ReturnType<QuickJSContext['getMemory']>;
  /** The WebAssembly memory never grows, so this view stays valid. */
  readonly #heap: Buffer;
  /** Holds one pointer: a call's argument, or the context in which a job ran. */
  readonly #slot: number;

  constructor(context: QuickJSContext) {
    this.#context = context;
    // biome-ignore lint/complexity/useLiteralKeys: the pinned library has no public way to its pointers
    this.#memory = context['memory'];
    this.#heap = Buffer.from(this.#memory.module.HEAPU8.buffer);
    this.#slot = this.#memory.module._malloc(POINTER_BYTES);
  }

  /** Calls the function with a copy of something that `JSON.parse` gave. */
  give(method: QuickJSHandle, argument: unknown): void {
    const { ffi, ctx, module, freeJSValue } = this.#memory;
    const bytes = toBinaryJson(argument);
    const address = module._malloc(bytes.length);
    this.#heap.set(bytes, address);
    // The buffer owns the bytes from here on.
    const buffer = ffi.QTS_NewArrayBuffer(ctx.value, address as JSVoidPointer, bytes.length);
    const value = ffi.QTS_bjson_decode(ctx.value, buffer);
    freeJSValue(buffer);
    this.#heap.writeUInt32LE(value, this.#slot);
    freeJSValue(this.#call(method, 1));
    freeJSValue(value);
  }

  /** Calls the function with no argument, and returns its result as text. */
  ask(method: QuickJSHandle): string {
    const result = this.#call(method, 0);
    const text = this.#textOf(result);
    this.#memory.freeJSValue(result);
    return text;
  }

  /** A function for the guest to call with one string. `answer` must not throw, and no text may hold a NUL. */
  newFunction(name: string, answer: (text: string) => string | number): QuickJSHandle {
    const context = this.#context;
    const { ffi, ctx } = this.#memory;
    const marker = () => {};
    // biome-ignore lint/complexity/useLiteralKeys: the pinned library has no public way past its scopes
    const callbacks = context['cToHostCallbacks'];
    const { callFunction } = callbacks;
    callbacks.callFunction = (
      caller: unknown,
      receiver: unknown,
      count: number,
      args: JSValueConstPointer,
      id: HostRefId,
    ) => {
      // biome-ignore lint/complexity/useLiteralKeys: as above
      if (context['getFunction'](id) !== marker) return callFunction(caller, receiver, count, args, id);
      const value = answer(this.#textOf(ffi.QTS_ArgvGetJSValueConstPointer(args, 0)));
      // The engine frees the value that it is given.
      return typeof value === 'number' ? ffi.QTS_NewFloat64(ctx.value, value) : context.newString(value).value;
    };
    return context.newFunction(name, marker);
  }

  /** Runs promise jobs until none is left. */
  runJobs(): void {
    const { ffi, ctx, rt, freeJSValue } = this.#memory;
    const result = ffi.QTS_ExecutePendingJob(rt.value, ALL_JOBS, this.#slot as JSContextPointerPointer);
    // The result is the number of jobs, or what one of them threw.
    if (this.#memory.consumeHeapCharPointer(ffi.QTS_Typeof(ctx.value, result)) !== 'number') this.#throw(result);
    freeJSValue(result);
  }

  #textOf(value: JSValuePointer | JSValueConstPointer): string {
    const { ffi, ctx } = this.#memory;
    const address = ffi.QTS_GetString(ctx.value, value);
    const text = this.#heap.toString('utf8', address, this.#heap.indexOf(0, address));
    ffi.QTS_FreeCString(ctx.value, address);
    return text;
  }

  #call(method: QuickJSHandle, argumentCount: 0 | 1): JSValuePointer {
    const { ffi, ctx } = this.#memory;
    const slot = this.#slot as JSValueConstPointerPointer;
    const result = ffi.QTS_Call(ctx.value, method.value, this.#context.undefined.value, argumentCount, slot);
    const thrown = ffi.QTS_ResolveException(ctx.value, result);
    if (thrown) this.#throw(thrown);
    return result;
  }

  #throw(thrown: JSValuePointer): void {
    this.#context.unwrapResult({ error: this.#memory.heapValueHandle(thrown) });
  }
}
