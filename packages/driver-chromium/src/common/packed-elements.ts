// How elements travel from the page to the host. As objects, most of a large page's text would be their keys.
import type { ComputerUseActionKind, ComputerUseElement } from '@computer-exec/program-api';

/** An element without its place in the list. What does not apply may be undefined. */
export type PageElement = Omit<ComputerUseElement, 'ref' | 'parent'>;

type Bounds = [x: number, y: number, width: number, height: number];

/** `parentId` is 0 for the document. `rest` has the fields that few elements have. */
export type PackedElement = [
  id: number,
  parentId: number,
  role: string,
  label: string,
  actions: string,
  offscreen: 0 | 1,
  bounds: Bounds | 0,
  rest?: Partial<PageElement>,
];

const RARE = [
  'rawLabel',
  'value',
  'partialValue',
  'url',
  'context',
  'invalid',
  'checked',
  'selected',
  'expanded',
  'focused',
  'readOnly',
  'busy',
] as const;

export function pack(id: number, parentId: number, element: PageElement): PackedElement {
  const { role, label = '', actions, offscreen, bounds, enabled, secure } = element;
  const box: Bounds | 0 = bounds ? [bounds.x, bounds.y, bounds.width, bounds.height] : 0;
  const packed: PackedElement = [id, parentId, role, label, actions.join(' '), offscreen ? 1 : 0, box];
  if (!enabled || secure) packed[7] = { enabled, secure };
  for (const name of RARE) if (element[name] !== undefined) packed[7] = { ...packed[7], [name]: element[name] };
  return packed;
}

/** `owner` is the parent of the document. */
export function unpack(packed: PackedElement, refOf: (id: number) => string, owner?: string): ComputerUseElement {
  const [id, parentId, role, label, kinds, offscreen, box, rest] = packed;
  const actions = (kinds ? kinds.split(' ') : []) as ComputerUseActionKind[];
  const element: ComputerUseElement = { ref: refOf(id), role, enabled: true, secure: false, actions };
  const parent = parentId ? refOf(parentId) : owner;
  if (label) element.label = label;
  if (parent) element.parent = parent;
  if (box) element.bounds = { x: box[0], y: box[1], width: box[2], height: box[3] };
  if (offscreen) element.offscreen = true;
  return Object.assign(element, rest);
}
