// From elements to lines, with each fact once: a row is one line, and nothing repeats what is inside or around it.
import type { ComputerUseElement } from '@computer-exec/program-api';
import { quote, word } from '@computer-exec/utils';
import { isControl, renderElement, statesOf, type Wording } from './element.ts';
import type { Hints } from './hints.ts';
import type { Tables } from './tables.ts';
import { type Branch, CELLS, descendantsOf, isRow, isShownBy, treeOf, WORDS_AND_SIGNS } from './tree.ts';

const MAX_INDENT = 12;
/** A longer run of lines that differ only in their refs is folded. */
const MAX_ALIKE = 12;
const MAX_OPTIONS = 15;
const MAX_JOINED_LENGTH = 200;
const ADDRESS = /^[A-Z]{1,3}\d{1,7}$/;

export interface Line {
  text: string;
  /** All that it stands for, in reading order. */
  elements: [ComputerUseElement, ...ComputerUseElement[]];
}

export interface Layout extends Wording {
  hints: Hints;
  tables: Tables;
  /** The elements were picked out of the window, so nothing is folded, and each outermost one has its ref and hint. */
  picked?: boolean;
}

const elementsOf = (branch: Branch): Line['elements'] => [
  branch.element,
  ...descendantsOf(branch).map(({ element }) => element),
];

const isClosedList = ({ element, children }: Branch) =>
  element.expanded === false &&
  children.length > 0 &&
  children.every((child) => child.element.role === 'option' && child.children.length === 0);

class Writer {
  readonly #layout: Layout;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** The lines of these siblings, and of all that is in them. */
  lines(branches: readonly Branch[], lines: Line[] = []): Line[] {
    let joined: Line | undefined;
    for (const branch of branches) {
      const { element, children } = branch;
      const indent = ' '.repeat(Math.min(branch.depth, MAX_INDENT));
      if (this.#isText(branch)) {
        if (joined && joined.text.length < MAX_JOINED_LENGTH) {
          joined.text += ` ${this.#label(element)}`;
          joined.elements.push(element);
        } else if (this.#isEcho(branch) && lines.length > 0) lines.at(-1)?.elements.push(element);
        else {
          joined = { text: `${indent}text ${this.#label(element)}`, elements: [element] };
          lines.push(joined);
        }
        continue;
      }
      joined = undefined;
      const inside = this.#inline(branch);
      const head = `${indent}${this.#head(branch)}${element.offscreen ? ' offscreen' : ''}`;
      lines.push({
        text: inside ? `${head}: ${inside}` : head,
        elements: inside === undefined ? [element] : elementsOf(branch),
      });
      if (inside === undefined) this.lines(children, lines);
    }
    return lines;
  }

  #label = ({ label = '' }: ComputerUseElement) => quote(label, this.#layout.textBytes);

  #isAlone = ({ parent }: Branch) => this.#layout.picked === true && !parent;

  /** Static text needs no ref: a query reaches it. */
  #isText(branch: Branch): boolean {
    const { element, children } = branch;
    const isPlain = element.role === 'text' && children.length === 0 && statesOf(element, this.#layout).length === 0;
    return isPlain && !this.#isAlone(branch);
  }

  /** Text that its parent's label already has. */
  #isEcho = ({ element, parent }: Branch) =>
    parent !== undefined && !this.#dropsLabel(parent) && parent.element.label === element.label;

  /** A row's or a cell's label is mostly made of what is in it. */
  #dropsLabel(branch: Branch): boolean {
    const { role, label } = branch.element;
    return (role === 'row' || CELLS.has(role)) && isShownBy(descendantsOf(branch), label ?? '', WORDS_AND_SIGNS);
  }

  #head(branch: Branch, row?: Branch): string {
    const near = this.#layout.hints.of(branch, row, this.#isAlone(branch));
    const element = this.#dropsLabel(branch) ? { ...branch.element, label: undefined } : branch.element;
    return renderElement(element, this.#layout, near);
  }

  /** What is in the element, if that goes on its own line. */
  #inline(branch: Branch): string | undefined {
    if (isClosedList(branch)) return this.#options(branch);
    return isRow(branch) ? this.#parts(branch, branch) : undefined;
  }

  /** A closed list's options are chosen by label, with `set_value`. */
  #options({ element, children }: Branch): string {
    const shown = this.#layout.picked ? children : children.slice(0, MAX_OPTIONS);
    const options = shown.map(({ element: option }) => {
      const isChosen = option.selected && option.label !== element.value;
      return `${this.#label(option)}${isChosen ? ' selected' : ''}${option.enabled ? '' : ' disabled'}`;
    });
    const more = children.length > shown.length ? [`and ${children.length - shown.length} more`] : [];
    return `options ${[...options, ...more].join(', ')}`;
  }

  /** Cells are set apart by bars, and give their role only where it changes. */
  #parts({ element, children }: Branch, row: Branch): string {
    const gaps = this.#layout.tables.gapsIn(element, new Set(children.map((child) => child.element.ref)));
    const barred = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' | ');
    let text = '';
    for (const [at, child] of children.entries()) {
      const before = children[at - 1];
      const { ref, role } = child.element;
      const followsAlike = before?.element.role === role;
      if (CELLS.has(role)) text = barred(text, gaps.get(ref), this.#cell(child, row, followsAlike) || '""');
      else if (!this.#isText(child)) text += `${text && ', '}${this.#withParts(this.#head(child, row), child, row)}`;
      else if (followsAlike && text.endsWith('"')) text += ` ${this.#label(child.element)}`;
      else if (!this.#isEcho(child)) text += `${text && ', '}text ${this.#label(child.element)}`;
    }
    return barred(text, gaps.get(undefined));
  }

  #withParts(head: string, branch: Branch, row: Branch, separator = ': '): string {
    const inside = isClosedList(branch) ? this.#options(branch) : this.#parts(branch, row);
    return [head, inside].filter(Boolean).join(separator);
  }

  #cell(branch: Branch, row: Branch, followsAlike: boolean): string {
    const { element, children } = branch;
    const hasLabel = element.label ? !this.#dropsLabel(branch) : children.length === 0;
    const states = statesOf(element, this.#layout).filter((state) => !/^(pressable|editable|value=.*)$/s.test(state));
    // A sheet's cell is named by its address, so it needs no ref.
    if (element.value !== undefined && ADDRESS.test(element.label ?? '') && !element.secure) {
      const value = quote(element.value, this.#layout.textBytes);
      return [!followsAlike && word(element.role), `${element.label}=${value}`, ...states].filter(Boolean).join(' ');
    }
    const near = element.label ? undefined : this.#layout.hints.of(branch, row, false);
    const head = [
      isControl(element) && word(element.ref),
      !followsAlike && word(element.role),
      hasLabel && this.#label(element),
      ...statesOf(element, this.#layout, near).filter((state) => state !== 'pressable' && state !== 'editable'),
    ];
    return this.#withParts(head.filter(Boolean).join(' '), branch, row, ' ');
  }
}

/** As in a heat map or a palette of colours. */
function foldAlike(lines: readonly Line[]): Line[] {
  const likeness = (line?: Line) => line?.elements.length === 1 && line.text.replace(word(line.elements[0].ref), '');
  const folded: Line[] = [];
  for (let at = 0, end = 1; at < lines.length; at = end++) {
    const first = likeness(lines[at]);
    while (first && likeness(lines[end]) === first) end++;
    const [line, ...rest] = lines.slice(at, end) as [Line, ...Line[]];
    if (rest.length < MAX_ALIKE) folded.push(line, ...rest);
    else {
      folded.push({
        text: `${line.text}, and ${rest.length} more like it, for nth`,
        elements: [line.elements[0], ...rest.map(({ elements }) => elements[0])],
      });
    }
  }
  return folded;
}

/** One line for each of these elements, indented under its parent, apart from those that share a line. */
export function linesOf(elements: readonly ComputerUseElement[], layout: Layout): Line[] {
  const lines = new Writer(layout).lines(treeOf(elements));
  return layout.picked ? lines : foldAlike(lines);
}
