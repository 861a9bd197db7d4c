import type { Echoes } from '@computer-exec/program-api';
import { type Application, method } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { isRich, isTextDocument } from './documents/editors.ts';
import { isField, PLACEHOLDER, unpadded, wordsOf } from './documents/hypertext.ts';
import { isSelect } from './documents/web.ts';
import { possiblyWithin } from './drift.ts';
import type { Facts } from './facts.ts';
import type { Item } from './items.ts';
import { descendants, type Node } from './node.ts';
import { hasOwnRole } from './roles.ts';
import { rangeOf } from './scrollers.ts';
import { tidy } from './wording.ts';

export const MAX_TEXT_LENGTH = 65_536;

/** What GTK draws in place of each character of a hidden text. */
const MASKS = /^[●•✱✻]$/;
const CHARACTER = 0;

export interface Range {
  minimum: number;
  maximum: number;
  current: number;
}

export async function readRange(application: Application, node: Node): Promise<Range | undefined> {
  const path = rangeOf(node)?.path;
  if (!path) return undefined;
  const names = ['MinimumValue', 'MaximumValue', 'CurrentValue'] as const;
  const found = await application.propertiesOf<Record<(typeof names)[number], number>>(path, 'Value', names);
  const [minimum, maximum, current] = names.map((name) => found[name]);
  return minimum === undefined || maximum === undefined || current === undefined
    ? undefined
    : { minimum, maximum, current };
}

/**
 * GTK 4 gives a field that hides its text an ordinary role, and `GetText` returns the real text. Only
 * `GetStringAtOffset` returns the mask.
 */
async function hidesItsText(application: Application, { path, states }: Node, length: number): Promise<boolean> {
  if (application.toolkit !== 'gtk4' || states.multiLine || length === 0) return false;
  const drawnAt = (offset: number) =>
    application.ask<[string]>(method(path, 'Text', 'GetStringAtOffset', 'iu', offset, CHARACTER));
  const offsets = [0, 1, length >> 1, length - 1].filter((offset) => offset < length);
  const drawn = new Set((await Promise.all(offsets.map(drawnAt))).map((answer) => answer?.[0]));
  const [only] = drawn;
  if (only === undefined || (drawn.size > 1 && !drawn.has(''))) return false;
  if (only === '' || MASKS.test(only)) return true;
  // Any character can be the mask, so only comparing with the real characters tells "111" from a hidden text.
  const heldAt = (offset: number) => application.ask<string>(method(path, 'Text', 'GetText', 'ii', offset, offset + 1));
  for (const offset of drawn.size === 1 ? offsets : []) if (!only.startsWith((await heldAt(offset)) ?? '')) return true;
  return false;
}

/** Qt has line ends of its own, and leaves a placeholder for each picture. */
export const plainText = (text: string): string =>
  unpadded(text)
    .replace(/[\u2028\u2029]/g, '\n')
    .replaceAll(PLACEHOLDER, '');

const isPartlyRead = (node: Node) =>
  isTextDocument(node) || [node, ...descendants(node)].some(({ content }) => content?.includes(undefined));

/** Reads the values of fields, and never that of a secure one. */
export class Values {
  readonly #application: Application;
  readonly #facts: Facts;
  /** A field stays secure when the application reveals its text. */
  readonly secure = new Set<string>();
  /** The paths of pages' password fields, by their places and by their labels. */
  readonly #passwords = new Map<string, string>();

  constructor(application: Application, facts: Facts) {
    this.#application = application;
    this.#facts = facts;
  }

  async fill(item: Item, echoes: Echoes): Promise<void> {
    const { node, role } = item;
    if (node.page && isField(node) && (await this.#isRevealed(item))) return this.#markSecure(item);
    if (node.role === Role.passwordText || item.secure || this.secure.has(node.path)) return this.#markSecure(item);
    if (node.cell) item.value = node.cell.text;
    else if (isRich(node)) Object.assign(item, { value: wordsOf(node), isPartial: isPartlyRead(node) });
    else if (role === 'textbox' || (node.interfaces.has('EditableText') && !node.content)) await this.#fillText(item);
    else if (role === 'combobox' && (node.interfaces.has('Selection') || node.page)) await this.#fillChoice(item);
    else if (/^(slider|spinbutton|scrollbar|progressbar|meter)$/.test(role)) await this.#fillNumber(item);
    // An edit would leave a part of the secret that is no longer recognised.
    if (!node.cell && echoes.areIn(item.value)) this.#markSecure(item);
  }

  /** A page's password field becomes another object when it is revealed. That has its text, and its place or label. */
  async #isRevealed({ node, label }: Item): Promise<boolean> {
    const { path, parent, page, role } = node;
    const keys = [`${parent?.path} ${parent?.children.filter(isField).indexOf(node)}`];
    if (label) keys.push(`${page?.path} "${label}"`);
    if (role === Role.passwordText) {
      for (const key of keys) this.#passwords.set(key, path);
      return false;
    }
    for (const key of keys) {
      const before = this.#passwords.get(key);
      const states = before === undefined ? undefined : await this.#application.statesOf(before);
      if (before === undefined || (states && !states.defunct && before !== path)) continue;
      if ((await this.#application.lengthOf(path)) > 0) return true;
      this.#passwords.delete(key);
    }
    return false;
  }

  #markSecure(item: Item): void {
    this.secure.add(item.node.path);
    item.secure = true;
    item.value = undefined;
    // A secure field is never clicked, so its bounds are used only for masking and can be widened.
    item.node.visible = possiblyWithin(item.node);
  }

  async #fillText(item: Item): Promise<void> {
    const application = this.#application;
    const { path } = item.node;
    const length = await application.lengthOf(path);
    if (await hidesItsText(application, item.node, length)) return this.#markSecure(item);
    // GTK 4 takes an end of -1 to mean nothing, not everything.
    const read = method(path, 'Text', 'GetText', 'ii', 0, Math.min(length, MAX_TEXT_LENGTH));
    const text = length > 0 ? ((await application.ask<string>(read)) ?? '') : '';
    item.value = plainText(text);
    item.isPartial = length > MAX_TEXT_LENGTH;
  }

  async #fillChoice(item: Item): Promise<void> {
    const application = this.#application;
    const { path, page } = item.node;
    if (page && !(await isSelect(application, item.node))) {
      // It shows its choice as its text, unless its list or a field is inside it.
      item.value = descendants(item.node).some(hasOwnRole) ? undefined : tidy(wordsOf(item.node));
      return;
    }
    const [list = path] = page ? await application.childrenOf(path) : [];
    const chosen = await application.pathFrom(method(list, 'Selection', 'GetSelectedChild', 'i', 0));
    item.value = chosen ? tidy(await this.#facts.name(chosen)) : (item.value ?? '');
  }

  async #fillNumber(item: Item): Promise<void> {
    const range = await readRange(this.#application, item.node);
    if (!range) return;
    const { minimum, maximum, current } = range;
    const percent = maximum > minimum ? (100 * (current - minimum)) / (maximum - minimum) : 0;
    const relative = item.role === 'scrollbar' || item.role === 'progressbar';
    item.value = String(relative ? Number(percent.toFixed(2)) : Number(current.toPrecision(10)));
  }
}
