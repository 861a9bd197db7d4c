// The `near=` of a line: as much of an element's context as tells it from those that look the same. It is always one
// unbroken part of that context, so a query's `text` matches it.
import type { ComputerUseElement } from '@computer-exec/program-api';
import { clip } from '@computer-exec/utils';
import { EDITABLE } from './element.ts';
import { type Branch, descendantsOf, isShownBy } from './tree.ts';

const MIN_HINT_LENGTH = 12;
/** An element with no label is known by its hint alone. */
const MIN_NAME_LENGTH = 40;
const MAX_HINT_BYTES = 100;
const MAX_COMPARED = 200;

/** A driver adds an icon's or a class's name to the nearby words, in parentheses. */
function partsOf(context: string): { words: string; name?: string } {
  const at = context.endsWith(')') ? context.lastIndexOf(' (') : -1;
  return at < 0 ? { words: context } : { words: context.slice(0, at), name: context.slice(at + 2, -1) };
}

/** The first words of the text that none of the others holds. */
function distinctStart(text: string, others: readonly ComputerUseElement[], minLength: number): string {
  const short = clip(text.replace(/…$/, ''), MAX_HINT_BYTES);
  let left = others.slice(0, MAX_COMPARED).flatMap(({ context }) => (context?.includes(text) ? [] : (context ?? [])));
  for (let end = short.indexOf(' ', minLength); end > 0; end = short.indexOf(' ', end + 1)) {
    const start = short.slice(0, end);
    left = left.filter((other) => other.includes(start));
    if (left.length === 0) return start;
  }
  return short;
}

export class Hints {
  /** By the row or the labelled element that they are in, since the view shows that, and then by role and label. */
  readonly #lookalikes = new Map<string, ComputerUseElement[]>();
  readonly #groups = new Map<ComputerUseElement, ComputerUseElement[]>();

  /** `all` is what a query would be matched against, and `shown` what the view has of it. */
  constructor(all: readonly ComputerUseElement[], shown: readonly ComputerUseElement[]) {
    const refs = new Set(shown.map(({ ref }) => ref));
    const labels = new Set(shown.flatMap(({ label = '', context }) => (context ? [label] : [])));
    if (labels.size === 0) return;
    const scopes = new Map<string | undefined, string | undefined>();
    for (const element of all) {
      const { ref, role, label = '', parent, context } = element;
      const scope = scopes.get(parent);
      const isScope = refs.has(ref) && (label !== '' || role === 'row' || role === 'listitem');
      if (isScope || scope !== undefined) scopes.set(ref, isScope ? ref : scope);
      if (!context || !labels.has(label)) continue;
      const key = `${scope} ${role} ${label}`;
      const group = this.#lookalikes.get(key) ?? [];
      if (group.push(element) === 1) this.#lookalikes.set(key, group);
      if (refs.has(ref)) this.#groups.set(element, group);
    }
  }

  /** `row` is the row whose line it is on. An element that stands `alone` has nothing around it to place it by. */
  of(branch: Branch, row: Branch | undefined, alone: boolean): string | undefined {
    const { element } = branch;
    const { label, context, url, value, role } = element;
    if (!context) return undefined;
    const others = (this.#groups.get(element) ?? []).slice(0, MAX_COMPARED).filter((other) => other !== element);
    if (label) {
      const differs = (other: ComputerUseElement) => other.context !== context && (!url || other.url !== url);
      if (others.some(differs)) return distinctStart(context, others, MIN_HINT_LENGTH);
      return alone ? distinctStart(context, [], MIN_NAME_LENGTH) : undefined;
    }
    const { words, name } = partsOf(context);
    const around = row ? [row, ...descendantsOf(row)] : descendantsOf(branch);
    if (isShownBy(around, context)) return undefined;
    if (name === undefined) return distinctStart(context, others, MIN_NAME_LENGTH);
    const hasTwin = others.some((other) => other.value === value && partsOf(other.context ?? '').words === words);
    if (EDITABLE.has(role) && !hasTwin) return distinctStart(words, others, MIN_NAME_LENGTH);
    if (words.length > MIN_NAME_LENGTH || isShownBy(around, words))
      return distinctStart(name, others, 2 * MIN_HINT_LENGTH);
    return clip(context, MAX_HINT_BYTES);
  }
}
