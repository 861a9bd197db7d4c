// A custom element can give itself a role and states through `ElementInternals`, which only the browser can read. It is
// asked about one element of each kind, and before every reading about all those of the kinds that turn out to do so.

import { ifGone } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';
import type { IsolatedWorld } from '../tab/isolated-world.ts';
import type { PageDocument } from '../tab/page-document.ts';

const STATES = ['checked', 'pressed', 'selected', 'expanded', 'disabled'];
const withInternals = new WeakSet<PageDocument>();

function attributesOf({ role, name, value, properties = [] }: Protocol.Accessibility.AXNode): Record<string, string> {
  if (role?.type !== 'role' || /^(generic|none)$/.test(role.value)) return {};
  const given = name?.sources?.some(
    (source) => source.attribute === 'aria-label' && source.value && !source.superseded,
  );
  const states = properties.filter((property) => STATES.includes(property.name));
  return {
    role: role.value,
    ...(given && { 'aria-label': name?.value }),
    ...(value?.type === 'number' && { 'aria-valuenow': String(value.value) }),
    ...Object.fromEntries(states.map((state) => [`aria-${state.name}`, String(state.value.value)])),
  };
}

/** Returns whether any of these elements has a role that its markup does not show. */
export async function askAbout(world: IsolatedWorld, ids: number[]): Promise<boolean> {
  const { operation, page } = world;
  if (ids.length === 0) return false;
  const nodes = await world.nodes('nodesOf', ids);
  const ask = async (id: number, at: number): Promise<[number, Record<string, string>]> => {
    const backendNodeId = nodes[at]?.backendNodeId;
    const reply = await operation
      .send('Accessibility.getPartialAXTree', { backendNodeId, fetchRelatives: false })
      .catch(ifGone);
    return [id, reply?.nodes[0] ? attributesOf(reply.nodes[0]) : {}];
  };
  // The browser keeps its tree between the questions only while this is on, and it slows the page.
  const [, reports] = await Promise.all([
    operation.send('Accessibility.enable'),
    Promise.all(ids.map(ask)),
    operation.send('Accessibility.disable'),
  ]);
  const found = await world.call('noteInternals', reports);
  if (found) withInternals.add(page);
  return found;
}

export async function refreshInternals(world: IsolatedWorld): Promise<void> {
  if (withInternals.has(world.page)) await askAbout(world, await world.call('elementsWithInternals'));
}
