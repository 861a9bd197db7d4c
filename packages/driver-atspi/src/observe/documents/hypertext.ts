// In a page or a document, an object's text has a placeholder where each of its children stands.
import { type Application, method } from '../../bus/application.ts';
import { Role } from '../../bus/constants.ts';
import { enclose } from '../../x11/geometry.ts';
import { descendants, type Node } from '../node.ts';
import { overlapOf, toScreen } from '../placement.ts';
import { hasOwnRole, isText } from '../roles.ts';
import { tidy } from '../wording.ts';

export const PLACEHOLDER = '\ufffc';

const FIELD_ROLES = new Set<number>([Role.entry, Role.text, Role.passwordText, Role.spinButton]);
const VALUE_ROLES = new Set<number>([Role.comboBox, Role.slider, Role.dateEditor]);
const INLINE_ROLES = new Set<number>([Role.link, Role.static, Role.label, Role.pushButton, Role.image]);
const CELL_ROLES = new Set<number>([Role.tableCell, Role.columnHeader, Role.rowHeader]);

export const isField = ({ role, states }: Node): boolean =>
  FIELD_ROLES.has(role) || (role === Role.comboBox && states.editable);

export const hasValue = ({ role }: Pick<Node, 'role'>): boolean => FIELD_ROLES.has(role) || VALUE_ROLES.has(role);

/** Firefox pads each character of two UTF-16 units, so that its offsets count both. */
export const unpadded = (text: string): string => text.replace(/(?<=[\u{10000}-\u{10ffff}])\ufeff/gu, '');

/** A browser puts a field's value into the name of what is around it. A child that was not read may be a field. */
export const mayHoldField = (node: Node): boolean =>
  [node, ...descendants(node)].some(
    (inner) => (inner !== node && hasValue(inner)) || inner.content?.includes(undefined),
  );

const joined = ({ content, children }: Node): string =>
  (content ?? children).map((part) => (typeof part === 'object' ? piecesOf(part) : (part ?? ''))).join('');

function piecesOf(node: Node): string {
  if (hasValue(node)) return ' ';
  const { role } = node;
  const text = joined(node);
  if (CELL_ROLES.has(role)) return `${tidy(text)}\t`;
  return INLINE_ROLES.has(role) ? text : `\n${text}\n`;
}

/** What a person reads in the node, a line for each block, without the values of its fields. */
export const wordsOf = (node: Node): string =>
  joined(node)
    .split('\n')
    .flatMap((line) => line.trim() || [])
    .join('\n');

/** Firefox takes the object that follows a range to be a part of it, so the last character is measured apart. */
async function extentsOfRun(application: Application, path: string, [start, end]: [number, number]) {
  const last = method(path, 'Text', 'GetCharacterExtents', 'iu', end - 1, application.coordinates);
  const [most, [x = 0, y = 0, width = 0, height = 0] = []] = await Promise.all([
    end - start > 1 ? application.extentsOf(path, [start, end - 1]) : undefined,
    application.ask<number[]>(last),
  ]);
  const parts = [most ?? [], width > 0 && height > 0 ? { x, y, width, height } : []].flat();
  return parts.length > 0 ? enclose(parts) : undefined;
}

async function runOf(application: Application, node: Node, text: string, start: number, at: number): Promise<Node> {
  const range: Node['range'] = [start, start + [...text].length];
  const extents = node.content?.length === 1 ? undefined : await extentsOfRun(application, node.path, range);
  const bounds = extents ? toScreen(extents, node.placement) : node.bounds;
  return {
    ...node,
    ...{ identity: `${node.path}#${at}`, role: Role.static, name: unpadded(text), description: '', actions: [], range },
    states: {
      ...node.states,
      focused: false,
      focusable: false,
      expandable: false,
      busy: false,
      checked: false,
      invalidEntry: false,
    },
    interfaces: new Set(),
    ...{ bounds, visible: node.visible && overlapOf(bounds, node.visible) },
    ...{ parent: node, children: [], content: undefined },
  };
}

/** Sets the node's `content`, and returns its children with a node for each run of its own text. */
export async function withTexts(
  application: Application,
  node: Node,
  text: string,
  children: (Node | undefined)[],
): Promise<Node[]> {
  const runs = text.split(PLACEHOLDER);
  const parts = runs.flatMap((run, at) => [...(run ? [unpadded(run)] : []), ...children.slice(at, at + 1)]);
  node.content = [...parts, ...children.slice(runs.length)];
  // A paragraph, or any other object that is nothing but text, stands for that text itself.
  const isPlain = isText(node) || !(hasOwnRole(node) || node.states.focusable || !node.parent);
  if (children.length === 0 && runs.length === 1 && isPlain && tidy(text)) {
    if (!isText(node)) node.role = Role.paragraph;
    node.name = unpadded(text);
    node.range = [0, [...text].length];
    return [];
  }
  let start = 0;
  const nodes = runs.flatMap((run, at) => {
    const own = tidy(run) ? [runOf(application, node, run, start, at)] : [];
    start += [...run].length + 1;
    return [...own, children[at]];
  });
  return (await Promise.all([...nodes, ...children.slice(runs.length)])).filter((child) => !!child);
}
