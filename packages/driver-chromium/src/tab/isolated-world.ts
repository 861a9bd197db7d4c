import { ProtocolError, type Session } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';
import type { Stop } from '../page/act/refusal.ts';
import type { PageApi } from '../page/api.ts';
import type { Reply } from '../page/main.ts';
import type { Frame } from './frame-tracker.ts';
import type { Operation } from './operation.ts';
import type { PageDocument } from './page-document.ts';
import { FIND_API, START_API, WORLD_NAME } from './scripts.ts';
import type { Tab } from './tab.ts';

type Name = keyof PageApi;
type Args<N extends Name> = Parameters<PageApi[N]>;
type Returned<N extends Name> = Awaited<ReturnType<PageApi[N]>>;

/** A function of the page script, and its arguments. They are sent as JSON. */
export type Step = { [N in Name]: [N, ...Args<N>] }[Name];
export type Results<Steps extends Step[]> = { [I in keyof Steps]: Returned<Steps[I][0]> };

/** The page script has declined to go on. */
export class PageStop extends Error {
  readonly stop: Stop;

  constructor(stop: Stop) {
    super('The element cannot be acted on.');
    this.stop = stop;
  }
}

/** A node as the protocol knows it. */
interface NodeInfo {
  backendNodeId: number;
  shadowRoot?: { value: NodeInfo & { mode: string } } | null;
}

const runSteps = (objectId: string, steps: Step[]): Protocol.Runtime.CallFunctionOnRequest => ({
  objectId,
  functionDeclaration: 'function (steps) { return this.run(steps) }',
  arguments: [{ value: JSON.stringify(steps) }],
  awaitPromise: true,
});

function resultsOf<Steps extends Step[]>(reply: Protocol.Runtime.CallFunctionOnResponse, steps: Steps): Results<Steps> {
  const { result, exceptionDetails } = reply;
  // The exception's text is left out because it can quote the page.
  if (exceptionDetails)
    throw new Error(`The page script failed with ${result.className} in ${steps.map(([name]) => name).join(' or ')}.`);
  const { results, stop }: Reply = JSON.parse(result.value);
  if (stop) throw new PageStop(stop);
  return results.map(({ value }) => value) as Results<Steps>;
}

/** Runs a function outside any operation, and so whatever has become of the tab. Returns undefined if it fails. */
export function callDetached(tab: Tab, { frame, apiId }: PageDocument, step: Step): Promise<unknown> {
  return (frame.remote?.session ?? tab.session)
    .send('Runtime.callFunctionOn', runSteps(apiId, [step]))
    .then((reply) => resultsOf(reply, [step])[0])
    .catch(() => undefined);
}

/** The same in a frame's present document, which may never have been read. One outside the scope has no page script. */
export async function callInFrame<N extends Name>(
  session: Session,
  frameId: string,
  ...step: [N, ...Args<N>]
): Promise<Returned<N> | undefined> {
  try {
    const world = await session.send('Page.createIsolatedWorld', { frameId, worldName: WORLD_NAME });
    const { result } = await session.send('Runtime.callFunctionOn', {
      executionContextId: world.executionContextId,
      functionDeclaration: `(...step) => ${FIND_API}?.call(...step)`,
      arguments: step.map((value) => ({ value })),
      awaitPromise: true,
      returnByValue: true,
    });
    return result.value;
  } catch {
    return undefined;
  }
}

/** Has each document of the tab forget the secrets of a grant that has ended. */
export function forgetSecrets(tab: Tab): void {
  for (const page of tab.pages.values()) if (page.hidden?.length) void callDetached(tab, page, ['holdSecrets', []]);
}

/** From now on, what the tab's documents start is the latest action's work. Resolves once they have been told. */
export const beginWorkIn = (tab: Tab): Promise<unknown> =>
  Promise.all(tab.readablePages.map((page) => callDetached(tab, page, ['beginWork', false])));

async function enter(operation: Operation, frame: Frame): Promise<PageDocument> {
  const { tab } = operation;
  const world = await operation.send('Page.createIsolatedWorld', { frameId: frame.id, worldName: WORLD_NAME });
  const contextId = world.executionContextId;
  const evaluate = async (expression: string) =>
    (await operation.send('Runtime.evaluate', { expression, contextId })).result;
  const found = await evaluate(FIND_API);
  const { objectId: apiId, subtype } = found.objectId ? found : await evaluate(START_API);
  if (!apiId || subtype === 'error') throw new ProtocolError('The page script did not start.');
  const steps: [['greet', boolean]] = [['greet', !tab.navigated.has(frame.id)]];
  const [facts] = resultsOf(await operation.send('Runtime.callFunctionOn', runSteps(apiId, steps)), steps);
  operation.assertRunning();
  return { frame, contextId, apiId, ...facts, readable: !frame.owner };
}

/** One operation's use of the page script in one document. */
export class IsolatedWorld {
  readonly page: PageDocument;
  /** Its commands go to this document's process. */
  readonly operation: Operation;

  static async of(outer: Operation, frame: Frame): Promise<IsolatedWorld> {
    const operation = outer.in(frame);
    const { pages } = operation.tab;
    operation.assertRunning();
    const page = pages.get(frame.id) ?? (await enter(operation, frame));
    // Two callers may have raced to here, and refs belong to the first one's record.
    if (!pages.has(frame.id)) pages.set(frame.id, page);
    return new IsolatedWorld(outer, pages.get(frame.id) ?? page);
  }

  constructor(outer: Operation, page: PageDocument) {
    this.operation = outer.in(page.frame);
    this.page = page;
  }

  /** The command is written before this returns. */
  async call<N extends Name>(name: N, ...args: Args<N>): Promise<Returned<N>> {
    const [result] = await this.callAll([name, ...args] as unknown as Step);
    return result as Returned<N>;
  }

  /** Runs several functions, in order, in one command. Throws `PageStop` if one of them declines. */
  async callAll<const Steps extends Step[]>(...steps: Steps): Promise<Results<Steps>> {
    const all = [...this.#secretSteps(), ...steps];
    const reply = await this.operation.send('Runtime.callFunctionOn', runSteps(this.page.apiId, all));
    return resultsOf(reply, all).slice(all.length - steps.length) as Results<Steps>;
  }

  /** A document in scope is told what to hide before its first call under a grant. No other ever learns it. */
  #secretSteps(): Step[] {
    const { page, operation } = this;
    const { hidden } = operation.tab;
    if (page.hidden === hidden || !page.readable || !operation.tab.inScope) return [];
    operation.assertRunning();
    page.hidden = hidden;
    return [['holdSecrets', hidden]];
  }

  /** Runs a function even if the operation has been interrupted. Returns undefined if it fails. */
  callDetached(step: Step): Promise<unknown> {
    return callDetached(this.operation.tab, this.page, step);
  }

  /** Runs a function that returns nodes. Those that have gone are undefined. */
  async nodes(
    ...step: ['nodesOf', number[]] | ['documentNode' | 'possibleHosts' | 'foreignRoots']
  ): Promise<(NodeInfo | undefined)[]> {
    const { result } = await this.#callWith(
      step.map((value) => ({ value })),
      { serialization: 'deep', maxDepth: 1, additionalParameters: { maxNodeDepth: 0 } },
    );
    return (result.deepSerializedValue?.value ?? []).map(({ value }: { value?: NodeInfo }) => value);
  }

  /** Runs a function that takes a node. */
  async give(name: 'adoptRoot' | 'markClickable' | 'noteChooser', backendNodeId: number): Promise<void> {
    const { objectId } = await this.resolve(backendNodeId);
    await this.#callWith([{ value: name }, { objectId }]);
  }

  async resolve(backendNodeId: number): Promise<Protocol.Runtime.RemoteObject> {
    const { objectGroup } = this.operation;
    const executionContextId = this.page.contextId;
    return (await this.operation.send('DOM.resolveNode', { backendNodeId, executionContextId, objectGroup })).object;
  }

  #callWith(args: Protocol.Runtime.CallArgument[], serializationOptions?: Protocol.Runtime.SerializationOptions) {
    return this.operation.send('Runtime.callFunctionOn', {
      objectId: this.page.apiId,
      functionDeclaration: 'function (...args) { return this.call(...args) }',
      arguments: args,
      objectGroup: this.operation.objectGroup,
      serializationOptions,
    });
  }
}
