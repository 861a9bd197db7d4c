import { tableOf } from '@computer-exec/driver-kit';
import { ComputerUseError, describeElement, type Table, type TableOptions } from '@computer-exec/program-api';
import type { MemoryElement } from './memory-element.ts';

/** An element's value, or else the text of its children, one to a line, or else its label. */
export function textIn({ secure, value, children, label }: MemoryElement): string {
  if (secure) return '';
  return value ?? (children?.map(textIn).filter(Boolean).join('\n') || (label ?? ''));
}

const rowsIn = ({ children = [] }: MemoryElement): MemoryElement[] =>
  children.flatMap((child) => (child.secure ? [] : child.role === 'row' ? child : rowsIn(child)));

/** The rows below an element. Those at the start whose cells are all `columnheader` are its headers. */
export function tableIn(element: MemoryElement, options: TableOptions): Table {
  const rows = rowsIn(element).map(({ children = [] }) => children);
  if (rows.length === 0 && !/^(table|grid|treegrid)$/.test(element.role))
    throw new ComputerUseError('not_actionable', `The ${describeElement(element)} is not a table.`);
  const start = [...rows, undefined].findIndex((cells) => !cells?.every(({ role }) => role === 'columnheader'));
  const texts = rows.map((cells) => cells.map(textIn));
  return tableOf(texts.slice(0, start), texts.slice(start + (options.offset ?? 0)), false, options);
}
