import { assertStillActionable, type ComputerUseElement } from '@computer-exec/program-api';
import { type AxNode, property, signatureOf } from '../observe/accessibility.ts';
import { readPage } from '../observe/read-page.ts';
import type { Entry, Registry } from '../observe/registry.ts';
import { isSecret } from '../observe/secrets.ts';
import { readAxNode } from '../observe/trees.ts';
import { ifGone } from '../protocol/connection.ts';
import { type Handle, IsolatedWorld, type NodeAddress } from '../tab/isolated-world.ts';
import type { Operation } from '../tab/operation.ts';
import type { Attempt } from './attempt.ts';

/** What an action has for working on the page. */
export interface Page {
  attempt: Attempt;
  operation: Operation;
  registry: Registry;
}

/** An element that has passed the last check. Its operation's commands go to its own frame. */
export interface Subject extends Page, NodeAddress {
  world: IsolatedWorld;
  node: Handle;
  element: ComputerUseElement;
  ax: AxNode | undefined;
  /** The second element, of an action that names two. */
  to?: Subject;
  /** Repeats the last check, after a step that the page may have answered. */
  checkAgain(): Promise<Subject>;
}

/** Reads one node afresh. `unchanged` says that all from which its role, label and context came is as it was. */
async function reread(outer: Operation, entry: Entry) {
  const { frame, backendNodeId, source } = entry;
  const operation = outer.in(frame);
  const world = await IsolatedWorld.of(operation, frame);
  const [node, sourceNode, ax] = await Promise.all([
    world.resolve(backendNodeId),
    source && world.resolve(source.backendNodeId).catch(ifGone),
    readAxNode(operation, backendNodeId),
  ]);
  const live = await world.call('inspect', node, sourceNode);
  if (!live) return undefined;
  const element: ComputerUseElement = {
    ...entry.element,
    secure: entry.element.secure || isSecret(live.secrecy),
    enabled: !live.disabled && !property(ax, 'disabled'),
    readOnly: live.readOnly || property(ax, 'readonly') === true,
  };
  const sameNode = signatureOf(ax) === entry.signature && (entry.idAndClass ?? live.idAndClass) === live.idAndClass;
  const sameSource = !source || (live.fingerprint === source.fingerprint && (live.inSource || !source.encloses));
  return { frame, backendNodeId, operation, world, node, ax, element, unchanged: sameNode && sameSource };
}

/**
 * Throws a refusal unless the element is still what was observed. That costs a few small commands while the element
 * and its row are as last read. Only when they are not is the whole page read, to learn what they have become.
 */
export async function lastCheck(page: Page, observed: ComputerUseElement): Promise<Subject> {
  const { attempt, operation, registry } = page;
  const look = async () => {
    const entry = registry.entry(observed.ref);
    return entry && reread(operation, entry).catch(ifGone);
  };
  let now = await look();
  if (now ? !now.unchanged && !now.element.secure : !registry.entry(observed.ref)) {
    await readPage(operation, registry);
    now = await look();
  }
  assertStillActionable(observed, now?.element);
  if (now.element.role === 'iframe') {
    throw attempt.steps.refusal('takes no actions. Act on an element inside it', 'invalid_action');
  }
  attempt.frame = now.frame;
  return { ...now, attempt, registry, checkAgain: () => lastCheck(page, observed) };
}
