import { ancestorsOf, type ComputerUseElement } from '@computer-exec/program-api';
import { RowList } from '@computer-exec/replay/viewer';
import { quote, word } from '@computer-exec/utils';
import { ChevronDown, ChevronRight, ListTree, SearchX } from 'lucide-react';
import { type KeyboardEvent, useMemo, useRef, useState } from 'react';
import { Empty } from '../ui/empty.tsx';
import { Pane } from '../ui/pane.tsx';
import type { Marks } from '../window/picture.tsx';
import { statesOf } from './states.ts';
import { rowsOf, search, type TreeRow, withAncestors } from './tree-rows.ts';

const INDENT = 14;
const DEEPEST_INDENT = 16;

interface Props extends Pick<Marks, 'chosen' | 'pointed'>, Required<Pick<Marks, 'onChoose' | 'onPoint'>> {
  elements: readonly ComputerUseElement[];
}

export function ElementTree({ elements, chosen, pointed, onChoose, onPoint }: Props) {
  const [text, setText] = useState('');
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const list = useRef<HTMLDivElement>(null);
  const found = useMemo(() => search(elements, text), [elements, text]);
  const rows = useMemo(
    () => rowsOf(found ? withAncestors(elements, found) : elements, closed),
    [elements, found, closed],
  );
  const indexOf = (ref?: string) => (ref ? rows.findIndex(({ element }) => element.ref === ref) : -1);
  const chosenIndex = indexOf(chosen);

  // An element chosen in the picture may be hidden here, by the search or inside a closed row.
  const [lastChosen, setLastChosen] = useState(chosen);
  if (chosen !== lastChosen) {
    setLastChosen(chosen);
    if (chosenIndex < 0) {
      const above = ancestorsOf(
        elements,
        elements.filter(({ ref }) => ref === chosen),
      );
      const refs = new Set([...above].map(({ ref }) => ref));
      setClosed(new Set([...closed].filter((ref) => !refs.has(ref))));
      setText('');
    }
  }

  function toggle({ element: { ref }, open }: TreeRow) {
    setClosed(new Set(open ? [...closed, ref] : [...closed].filter((other) => other !== ref)));
  }

  function onTreeKey({ key }: KeyboardEvent) {
    const row = rows[chosenIndex];
    if (!row || (key !== 'ArrowLeft' && key !== 'ArrowRight')) return;
    const inwards = key === 'ArrowRight';
    if (row.open === !inwards) return toggle(row);
    const next = inwards ? row.open && rows[chosenIndex + 1]?.element.ref : row.element.parent;
    if (next) onChoose(next);
  }

  function onSearchKey(event: KeyboardEvent) {
    const [first] = found ?? elements;
    if (!first || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    onChoose(first.ref);
    list.current?.focus();
  }

  const tools = (
    <>
      <input
        type="search"
        className="grow"
        aria-label="Search elements"
        placeholder="Search by role, label or value"
        spellCheck={false}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setClosed(new Set());
        }}
        onKeyDown={onSearchKey}
      />
      <span className="badge" data-tone="plain">
        <span role="status">{found && `${found.size.toLocaleString('en')} of `}</span>
        {elements.length.toLocaleString('en')}
      </span>
    </>
  );
  return (
    <Pane title="Elements" area="tree" tools={tools}>
      {elements.length === 0 && (
        <Empty icon={ListTree} title="No elements">
          The granted window’s elements are listed here, as a function sees them.
        </Empty>
      )}
      {elements.length > 0 && rows.length === 0 && (
        <Empty icon={SearchX} title="Nothing matches">
          Try fewer words, or a role such as “button”.
        </Empty>
      )}
      {rows.length > 0 && (
        <RowList
          ref={list}
          role="tree"
          label="Elements"
          rows={rows}
          chosen={chosenIndex}
          revealed={indexOf(pointed)}
          keyOf={(row) => row.element.ref}
          onChoose={(row) => onChoose(row.element.ref)}
          onPoint={(row) => onPoint(row?.element.ref)}
          onKeyDown={onTreeKey}
          render={(row) => ({
            className: 'list-row tree-row',
            'aria-level': row.level,
            'aria-posinset': row.position,
            'aria-setsize': row.siblings,
            'aria-expanded': row.open,
            'data-pointed': row.element.ref === pointed || undefined,
            'data-aside': found?.has(row.element) === false || undefined,
            children: <RowContent row={row} onToggle={() => toggle(row)} />,
          })}
        />
      )}
    </Pane>
  );
}

function RowContent({ row: { element, level, open }, onToggle }: { row: TreeRow; onToggle(): void }) {
  const { role, label, value, context } = element;
  const Twisty = open ? ChevronDown : ChevronRight;
  return (
    <>
      <span className="twisty" style={{ marginLeft: Math.min(level - 1, DEEPEST_INDENT) * INDENT }}>
        {open !== undefined && <Twisty onClick={onToggle} />}
      </span>
      <span className="clip">
        <span className="role">{word(role)}</span> {label && quote(label)}{' '}
        {value && <span className="value">= {quote(value)}</span>}{' '}
        {context && <span className="muted">near {quote(context)}</span>}
      </span>
      {statesOf(element).map((state) => (
        <span key={state} className="badge" data-tone={state === 'secure' ? 'warning' : 'plain'}>
          {state}
        </span>
      ))}
    </>
  );
}
