import './row-list.css';
import { type HTMLAttributes, type KeyboardEvent, type Ref, useEffect, useId, useRef, useState } from 'react';

const SPARE_ROWS = 8;

interface Props<Row> {
  ref?: Ref<HTMLDivElement>;
  role: 'tree' | 'listbox';
  label: string;
  rows: readonly Row[];
  rowHeight?: number;
  /** The index of the chosen row, or -1. The choice follows the arrow keys. */
  chosen: number;
  /** Another row to bring into view, or -1. */
  revealed: number;
  keyOf(row: Row): string | number;
  render(row: Row): HTMLAttributes<HTMLDivElement>;
  onChoose(row: Row): void;
  onPoint(row: Row | undefined): void;
  onKeyDown?(event: KeyboardEvent): void;
}

/**
 * A tree or list that draws only the rows in view. React Aria's collections build a node for every row whenever the
 * data changes, which is too slow for thousands of rows that change every second.
 */
export function RowList<Row>({ ref, role, label, rows, rowHeight = 24, chosen, revealed, ...props }: Props<Row>) {
  const id = useId();
  const { content, top, height, measure } = useViewport();
  const shown = height > 0;
  useEffect(() => {
    if (shown) reveal(content.current?.parentElement, chosen, rowHeight);
  }, [content, chosen, shown, rowHeight]);
  useEffect(() => {
    if (shown) reveal(content.current?.parentElement, revealed, rowHeight);
  }, [content, revealed, shown, rowHeight]);

  function onKeyDown(event: KeyboardEvent) {
    const page = Math.floor(height / rowHeight);
    const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page };
    const step = { ...steps, Home: -rows.length, End: rows.length }[event.key];
    if (step === undefined) return props.onKeyDown?.(event);
    event.preventDefault();
    props.onPoint(undefined);
    const row = rows[Math.max(0, Math.min(rows.length - 1, chosen + step))];
    if (row) props.onChoose(row);
  }

  const first = Math.max(0, Math.min(Math.floor(top / rowHeight), rows.length - 1) - SPARE_ROWS);
  const drawn = Array.from({ length: Math.ceil(height / rowHeight) + 2 * SPARE_ROWS }, (_, index) => first + index);
  // The active descendant has to exist even when it is scrolled out of view.
  if (chosen >= 0 && !drawn.includes(chosen)) drawn.push(chosen);

  const listProps: HTMLAttributes<HTMLDivElement> = {
    role,
    tabIndex: 0,
    'aria-label': label,
    'aria-activedescendant': chosen >= 0 ? `${id}-${chosen}` : undefined,
    onKeyDown,
    onScroll: measure,
    onPointerLeave: () => props.onPoint(undefined),
  };
  const rowProps = (row: Row, index: number): HTMLAttributes<HTMLDivElement> => ({
    id: `${id}-${index}`,
    role: role === 'tree' ? 'treeitem' : 'option',
    'aria-selected': index === chosen,
    'aria-posinset': index + 1,
    'aria-setsize': rows.length,
    style: { top: index * rowHeight, height: rowHeight },
    onClick: () => props.onChoose(row),
    onPointerMove: () => props.onPoint(row),
    ...props.render(row),
  });
  return (
    <div ref={ref} className="row-list" {...listProps}>
      <div ref={content} role="presentation" style={{ height: rows.length * rowHeight }}>
        {drawn.map((index) => {
          const row = rows[index];
          return row && <div key={props.keyOf(row)} {...rowProps(row, index)} />;
        })}
      </div>
    </div>
  );
}

function reveal(list: HTMLElement | null | undefined, index: number, rowHeight: number): void {
  if (!list || index < 0) return;
  const top = index * rowHeight;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + rowHeight - list.clientHeight));
}

/** The part of `content` that its scrolling parent shows. */
function useViewport() {
  const content = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, height: 0 });
  const [measure] = useState(() => () => {
    const list = content.current?.parentElement;
    if (list) setView({ top: list.scrollTop, height: list.clientHeight });
  });
  useEffect(() => {
    const observer = new ResizeObserver(measure);
    if (content.current?.parentElement) observer.observe(content.current.parentElement);
    return () => observer.disconnect();
  }, [measure]);
  return { content, ...view, measure };
}
