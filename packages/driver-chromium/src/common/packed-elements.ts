// How elements travel from the page to the host. As objects, most of a large page's text would be their keys.
import type { ComputerUseActionKind, ComputerUseElement } from '@computer-exec/program-api';
import type { Rect } from './rects.ts';

export type Place = Pick<ComputerUseElement, 'bounds' | 'offscreen'>;

/** An element without its place in the list or on the screen. What does not apply may be undefined. */
export type Description = Omit<ComputerUseElement, 'ref' | 'parent' | keyof Place>;

/** `parentId` is 0 for the document. `rest` has the fields that few elements have. */
export type PackedElement = [
  id: number,
  parentId: number,
  role: string,
  label: string,
  actions: string,
  offscreen: 0 | 1,
  rest: Partial<Description> | 0,
  x?: number,
  y?: number,
  width?: number,
  height?: number,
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
  'overlays',
] as const;

export function pack(id: number, parentId: number, element: Description, { bounds, offscreen }: Place): PackedElement {
  const { role, label = '', actions, enabled, secure } = element;
  let rest: Partial<Description> | undefined = !enabled || secure ? { enabled, secure } : undefined;
  for (const name of RARE) if (element[name] !== undefined) rest = { ...rest, [name]: element[name] };
  const kinds = actions.join(' ');
  const out = offscreen ? 1 : 0;
  return bounds
    ? [id, parentId, role, label, kinds, out, rest ?? 0, bounds.x, bounds.y, bounds.width, bounds.height]
    : [id, parentId, role, label, kinds, out, rest ?? 0];
}

/**
 * `owner` is the parent of the document. This is written for the host's memory. V8 would see a large page's elements
 * outlive a collection, and from then on put whatever a filled literal makes in its old space, where garbage stays for
 * long. And to take an array apart as an array makes an object for each item.
 */
export function unpack(packed: PackedElement, refOf: (id: number) => string, owner?: string): ComputerUseElement {
  const { 0: id, 1: parentId, 2: role, 3: label, 4: kinds, 5: offscreen, 6: rest } = packed;
  const { 7: x, 8: y = 0, 9: width = 0, 10: height = 0 } = packed;
  const parent = parentId ? refOf(parentId) : owner;
  const element = {} as ComputerUseElement;
  element.ref = refOf(id);
  element.role = role;
  if (label) element.label = label;
  element.enabled = true;
  element.secure = false;
  element.actions = (kinds ? kinds.split(' ') : Array.of()) as ComputerUseActionKind[];
  if (parent) element.parent = parent;
  if (offscreen) element.offscreen = true;
  if (x !== undefined) {
    const bounds = {} as Rect;
    bounds.x = x;
    bounds.y = y;
    bounds.width = width;
    bounds.height = height;
    element.bounds = bounds;
  }
  return rest ? Object.assign(element, rest) : element;
}
