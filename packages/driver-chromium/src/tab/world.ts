import type { Protocol } from 'devtools-protocol';
import { HELPERS_SOURCE, invokeHelper, type PageHelpers } from '../page/helpers.ts';
import { ProtocolError } from '../protocol/connection.ts';
import type { Operation } from './operation.ts';

export interface Frame {
  id: string;
  /** The element that holds this frame. Absent for the tab's main frame. */
  owner?: NodeAddress;
}

export interface NodeAddress {
  frame: Frame;
  backendNodeId: number;
}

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

function objectIdOf({ objectId }: Protocol.Runtime.RemoteObject): string {
  if (!objectId) throw new ProtocolError('The node has gone.');
  return objectId;
}

/** Our helpers in one frame. They share the page's DOM but none of its JavaScript, so the page cannot alter them. */
export class World {
  readonly #operation: Operation;
  readonly #contextId: number;
  readonly #helpersId: string;

  static async of(operation: Operation, frame: Frame): Promise<World> {
    let world = operation.tab.worlds.get(frame.id);
    if (!world) {
      const { executionContextId: contextId } = await operation.send('Page.createIsolatedWorld', {
        frameId: frame.id,
        worldName: 'computer-exec',
      });
      const { result } = await operation.send('Runtime.evaluate', { expression: HELPERS_SOURCE, contextId });
      operation.assertRunning();
      world = { contextId, helpersId: objectIdOf(result) };
      operation.tab.worlds.set(frame.id, world);
    }
    return new World(operation, world.contextId, world.helpersId);
  }

  private constructor(operation: Operation, contextId: number, helpersId: string) {
    this.#operation = operation;
    this.#contextId = contextId;
    this.#helpersId = helpersId;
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
    return (await this.#invoke(name, args, true)).value;
  }

  /** Runs a helper that returns a node, or nothing. */
  async find<Name extends keyof PageHelpers>(name: Name, ...args: Args<Name>): Promise<Handle | undefined> {
    const { objectId } = await this.#invoke(name, args, false);
    return objectId === undefined ? undefined : new Handle(objectId);
  }

  /** Runs a helper even if the operation has been stopped, and does not wait for it. */
  cleanUp(name: keyof PageHelpers): void {
    const call = { objectId: this.#helpersId, functionDeclaration: String(invokeHelper), arguments: [{ value: name }] };
    this.#operation.tab.session.send('Runtime.callFunctionOn', call).catch(() => {});
  }

  async #invoke(name: string, args: unknown[], returnByValue: boolean): Promise<Protocol.Runtime.RemoteObject> {
    const { result, exceptionDetails } = await this.#operation.send('Runtime.callFunctionOn', {
      objectId: this.#helpersId,
      functionDeclaration: String(invokeHelper),
      arguments: [name, ...args].map((value) => (value instanceof Handle ? { objectId: value.objectId } : { value })),
      objectGroup: this.#operation.objectGroup,
      awaitPromise: true,
      returnByValue,
    });
    // The exception's text is left out because it can quote the page.
    if (exceptionDetails) throw new Error(`The page helper ${name} failed with ${result.className ?? 'an error'}.`);
    return result;
  }
}
