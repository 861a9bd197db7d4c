import type { Protocol } from 'devtools-protocol';
import { HELPERS_SOURCE, invokeHelper, invokeHelpers, type PageHelpers } from '../page/helpers.ts';
import { WORLD_NAME } from '../page/revealed-passwords.ts';
import { ProtocolError } from '../protocol/connection.ts';
import { finishesWithin } from '../waiting.ts';
import type { Frame } from './frame-tracker.ts';
import type { Operation } from './operation.ts';
import type { WorldIds } from './tab.ts';

export type { Frame, NodeAddress } from './frame-tracker.ts';

/** A cross-origin frame gets no animation frames while hidden or out of view, so waiting for one needs a timeout. */
const UNDRAWN_FRAME_MS = 1_000;

/** A node of the page, usable until its operation ends. */
export class Handle {
  readonly objectId: string;

  constructor(objectId: string) {
    this.objectId = objectId;
  }
}

type Remote<Args> = {
  [I in keyof Args]: NonNullable<Args[I]> extends Node ? Handle | Extract<Args[I], undefined> : Args[I];
};
type Args<Name extends keyof PageHelpers> = Remote<Parameters<PageHelpers[Name]>> & unknown[];
type Returned<Name extends keyof PageHelpers> = Awaited<ReturnType<PageHelpers[Name]>>;

/** A call of a synchronous helper. */
type Step = {
  [Name in keyof PageHelpers]: ReturnType<PageHelpers[Name]> extends Promise<unknown> ? never : [Name, ...Args<Name>];
}[keyof PageHelpers];

function objectIdOf({ objectId }: Protocol.Runtime.RemoteObject): string {
  if (!objectId) throw new ProtocolError('The node has gone.');
  return objectId;
}

/** Our helpers in one frame. They share the page's DOM but none of its JavaScript, so the page cannot alter them. */
export class IsolatedWorld {
  /** False in a sandbox that forbids scripts. Helpers run there, but their listeners and timers do not. */
  readonly runsScripts: boolean;
  readonly #operation: Operation;
  readonly #frame: Frame;
  readonly #contextId: number;
  readonly #helpersId: string;

  static async of(outer: Operation, frame: Frame): Promise<IsolatedWorld> {
    const operation = outer.in(frame);
    operation.assertRunning();
    let ids = operation.tab.worlds.get(frame.id);
    if (!ids) {
      const { executionContextId: contextId } = await operation.send('Page.createIsolatedWorld', {
        frameId: frame.id,
        worldName: WORLD_NAME,
      });
      const { result } = await operation.send('Runtime.evaluate', { expression: HELPERS_SOURCE, contextId });
      ids = { contextId, helpersId: objectIdOf(result), runsScripts: true };
      ids.runsScripts = await new IsolatedWorld(operation, frame, ids).call('runsScripts');
      operation.assertRunning();
      // Two callers may have raced to here. Both use the first copy, since the helpers keep state.
      ids = operation.tab.worlds.get(frame.id) ?? ids;
      operation.tab.worlds.set(frame.id, ids);
    }
    return new IsolatedWorld(operation, frame, ids);
  }

  private constructor(operation: Operation, frame: Frame, ids: WorldIds) {
    this.#operation = operation;
    this.#frame = frame;
    this.#contextId = ids.contextId;
    this.#helpersId = ids.helpersId;
    this.runsScripts = ids.runsScripts;
  }

  async resolve(backendNodeId: number): Promise<Handle> {
    const { object } = await this.#operation.send('DOM.resolveNode', {
      backendNodeId,
      executionContextId: this.#contextId,
      objectGroup: this.#operation.objectGroup,
    });
    return new Handle(objectIdOf(object));
  }

  /** Runs a helper that returns plain data. The command is written before this returns. */
  async call<Name extends keyof PageHelpers>(name: Name, ...args: Args<Name>): Promise<Returned<Name>> {
    const waitsForFrames =
      (name === 'waitForScrollEnd' || name === 'restAfterInput') &&
      (this.#frame.owner !== undefined || !this.runsScripts);
    const world =
      waitsForFrames && !this.runsScripts
        ? await IsolatedWorld.of(this.#operation, { id: this.#operation.tab.frameId })
        : this;
    const calling = world.#invoke(name, invokeHelper, [name, ...args], true);
    const undrawn = waitsForFrames && !(await finishesWithin(calling, UNDRAWN_FRAME_MS));
    const result: Partial<Protocol.Runtime.RemoteObject> = undrawn ? {} : await calling;
    return result.value;
  }

  /** Runs several helpers, in order, in one protocol command. */
  async callAll<const Steps extends Step[]>(...steps: Steps): Promise<{ [I in keyof Steps]: Returned<Steps[I][0]> }> {
    const calls = steps.map(([name, ...args]) => [name, args.length]);
    const names = steps.map(([name]) => name).join(' or ');
    const { value } = await this.#invoke(
      names,
      invokeHelpers,
      [calls, ...steps.flatMap<unknown>(([, ...args]) => args)],
      true,
    );
    return value.map((result: { value: unknown }) => result.value);
  }

  /** Runs a helper that returns a node, or nothing. */
  async find<Name extends keyof PageHelpers>(name: Name, ...args: Args<Name>): Promise<Handle | undefined> {
    const { objectId } = await this.#invoke(name, invokeHelper, [name, ...args], false);
    return objectId === undefined ? undefined : new Handle(objectId);
  }

  /** Runs a helper even if the operation has been interrupted. Returns undefined if it fails. */
  async callDetached(name: keyof PageHelpers): Promise<unknown> {
    const call = { objectId: this.#helpersId, functionDeclaration: String(invokeHelper), arguments: [{ value: name }] };
    const calling = this.#operation.session.send('Runtime.callFunctionOn', { ...call, awaitPromise: true });
    return (await calling.catch(() => undefined))?.result.value;
  }

  async #invoke(
    name: string,
    invoker: (...args: never[]) => unknown,
    args: unknown[],
    returnByValue: boolean,
  ): Promise<Protocol.Runtime.RemoteObject> {
    const { result, exceptionDetails } = await this.#operation.send('Runtime.callFunctionOn', {
      objectId: this.#helpersId,
      functionDeclaration: String(invoker),
      arguments: args.map((value) => (value instanceof Handle ? { objectId: value.objectId } : { value })),
      objectGroup: returnByValue ? undefined : this.#operation.objectGroup,
      awaitPromise: true,
      returnByValue,
    });
    // The exception's text is left out because it can quote the page.
    if (exceptionDetails) throw new Error(`The page helper ${name} failed with ${result.className ?? 'an error'}.`);
    return result;
  }
}
