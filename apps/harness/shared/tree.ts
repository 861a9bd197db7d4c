import type { ComputerUseElement } from '@computer-exec/program-api';

const ROW = /^(row|listitem|option|treeitem|article)$/;
/** Enough to tell what a container is. */
const MAX_INSIDE = 60;

/** An observation's flat list, with the ways to move about in it. */
export class Tree {
  readonly all: readonly ComputerUseElement[];
  readonly #indexes: Map<string | undefined, number>;

  constructor(all: readonly ComputerUseElement[]) {
    this.all = all;
    this.#indexes = new Map(all.map(({ ref }, index) => [ref, index]));
  }

  get(ref: string | undefined): ComputerUseElement | undefined {
    return this.all[this.#indexes.get(ref) ?? -1];
  }

  /** The nearest first. */
  ancestors(element: ComputerUseElement): ComputerUseElement[] {
    const found: ComputerUseElement[] = [];
    for (let at = this.get(element.parent); at; at = this.get(at.parent)) found.push(at);
    return found;
  }

  /** Its first descendants, in reading order. */
  inside(container: ComputerUseElement, most = MAX_INSIDE): ComputerUseElement[] {
    const start = (this.#indexes.get(container.ref) ?? 0) + 1;
    const refs = new Set<string | undefined>([container.ref]);
    const next = this.all.slice(start, start + most);
    const end = next.findIndex(({ ref, parent }) => !(refs.has(parent) && refs.add(ref)));
    return end < 0 ? next : next.slice(0, end);
  }

  /** The row, list item or the like that is around it. */
  rowAround(element: ComputerUseElement): ComputerUseElement | undefined {
    return this.ancestors(element).find(isRow);
  }

  /** Some of the other rows of the same list, without its headers. */
  rowsBeside(row: ComputerUseElement): ComputerUseElement[] {
    return this.all
      .filter((other) => other !== row && other.parent === row.parent && other.role === row.role)
      .slice(0, MAX_INSIDE)
      .filter((other) => !this.inside(other).some(({ role }) => role === 'columnheader'));
  }

  /** Whether every other row has its like, which one that shows only under the pointer, or for a while, has not. */
  isInEveryRow(element: ComputerUseElement, row: ComputerUseElement): boolean {
    const alike = (within: ComputerUseElement) => this.inside(within).filter(({ role }) => role === element.role);
    const { length } = alike(row);
    return this.rowsBeside(row).every((other) => alike(other).length >= length);
  }

  /** The labels in each column of the other rows, by this row's cells. Rows of another shape are left out. */
  columnsBeside(row: ComputerUseElement): Map<ComputerUseElement, (string | undefined)[]> {
    const cellsOf = (one: ComputerUseElement) => this.inside(one).filter(({ parent }) => parent === one.ref);
    const cells = row.role === 'row' ? cellsOf(row) : [];
    const others = (cells.length > 0 ? this.rowsBeside(row) : []).map(cellsOf);
    const alike = others.filter(({ length }) => length === cells.length);
    return new Map(cells.map((cell, index) => [cell, alike.map((other) => other[index]?.label)]));
  }

  /** The header of a cell's column. */
  headerOf(cell: ComputerUseElement): string | undefined {
    const row = this.get(cell.parent);
    const table = row?.role === 'row' ? this.get(row.parent) : undefined;
    if (!row || !table) return undefined;
    const cells = this.inside(row).filter(({ parent }) => parent === row.ref);
    return this.inside(table).filter(({ role }) => role === 'columnheader')[cells.indexOf(cell)]?.label;
  }
}

export const isRow = ({ role }: ComputerUseElement): boolean => ROW.test(role);
