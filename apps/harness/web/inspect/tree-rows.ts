import { ancestorsOf, type ComputerUseElement } from '@computer-exec/program-api';

type Elements = readonly ComputerUseElement[];

export interface TreeRow {
  element: ComputerUseElement;
  /** `level` and `position` start at 1, as ARIA's attributes do. */
  level: number;
  position: number;
  siblings: number;
  /** Undefined for a leaf. */
  open?: boolean;
}

/** The elements that have every word somewhere in their role, label, value, context or ref. */
export function search(elements: Elements, text: string): Set<ComputerUseElement> | undefined {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return undefined;
  const matches = ({ role, label, value, context, ref }: ComputerUseElement) => {
    const whole = [role, label, value, context].join(' ').toLowerCase();
    return words.every((word) => word === ref || whole.includes(word));
  };
  return new Set(elements.filter(matches));
}

export function withAncestors(elements: Elements, found: Set<ComputerUseElement>): Elements {
  const ancestors = ancestorsOf(elements, [...found]);
  return elements.filter((element) => found.has(element) || ancestors.has(element));
}

/** The rows that are not inside a closed one. */
export function rowsOf(elements: Elements, closed: ReadonlySet<string>): TreeRow[] {
  const children = new Map<string | undefined, number>();
  const positioned = elements.map((element) => {
    const position = (children.get(element.parent) ?? 0) + 1;
    children.set(element.parent, position);
    return { element, position };
  });
  const openLevels = new Map<string | undefined, number>([[undefined, 0]]);
  return positioned.flatMap(({ element, position }) => {
    const above = openLevels.get(element.parent);
    if (above === undefined) return [];
    const open = children.has(element.ref) ? !closed.has(element.ref) : undefined;
    if (open) openLevels.set(element.ref, above + 1);
    return [{ element, level: above + 1, position, siblings: children.get(element.parent) ?? 1, open }];
  });
}
