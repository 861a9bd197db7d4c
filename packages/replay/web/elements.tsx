import './details.css';
import type { ComputerUseElement } from '@computer-exec/program-api';
import { quote, word } from '@computer-exec/utils';
import { useEffect, useMemo, useState } from 'react';
import type { Replay } from './replay.ts';
import { RowList } from './row-list.tsx';
import { tryQuery } from './try-query.ts';
import { asCode, count, plain } from './words.ts';

const MAX_DEPTH = 12;
const FLAGS = ['secure', 'focused', 'selected', 'expanded', 'readOnly', 'busy', 'offscreen'] as const;

function statesOf(element: ComputerUseElement): string {
  const { enabled, checked, invalid, context } = element;
  return [
    !enabled && 'disabled',
    checked && (checked === 'mixed' ? 'mixed' : 'checked'),
    ...FLAGS.filter((flag) => element[flag]),
    invalid && `invalid ${quote(invalid)}`,
    context && `near ${quote(context)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function depthsOf(elements: readonly ComputerUseElement[]): Map<string | undefined, number> {
  const depths = new Map<string | undefined, number>();
  for (const { ref, parent } of elements) depths.set(ref, Math.min(MAX_DEPTH, (depths.get(parent) ?? -1) + 1));
  return depths;
}

/** The elements of the picture that is shown, and a field in which to try a query on them. */
export function Elements({ replay }: { replay: Replay }) {
  const { step, side, shown, picked, pick, point, setFound } = replay;
  const { elements, frame } = shown ?? {};
  // Until it is edited, the field follows the step.
  const [edit, setEdit] = useState<{ number?: number; text: string }>();
  const text = edit && edit.number === step?.number ? edit.text : step?.query ? asCode(step.query) : '';
  const trial = useMemo(
    () => (elements && step && text.trim() ? tryQuery(text, elements, step) : undefined),
    [elements, step, text],
  );
  const depths = useMemo(() => depthsOf(elements ?? []), [elements]);
  const found = trial?.matches.map(({ ref }) => ref).join('\n') ?? '';
  useEffect(() => {
    setFound(found ? found.split('\n') : []);
    return () => setFound([]);
  }, [found, setFound]);

  if (!step) return <p className="muted padded">Choose a step to see the elements as they were.</p>;
  if (!elements)
    return (
      <p className="muted padded">
        No elements {side} this step. {plain(frame?.missing ?? '')}
      </p>
    );
  const matches = new Set(trial?.matches);
  const [first] = matches;
  const part = frame?.elements?.partial ? ' The window was large, so only what was in view is here.' : '';
  return (
    <div className="replay-elements">
      <div className="replay-query">
        <input
          aria-label="Try a query"
          placeholder="Try a query, as in { role: 'button', label: 'Save' }"
          spellCheck={false}
          autoComplete="off"
          value={text}
          onChange={({ target }) => {
            setEdit({ number: step.number, text: target.value });
            pick(undefined);
          }}
        />
        <p role="status" className="small prose" data-tone={trial?.tone ?? 'plain'}>
          {trial ? plain(trial.verdict) : `${count(elements.length, 'element')} ${side} this step.`}
          {part}
        </p>
      </div>
      <RowList
        role="listbox"
        label="Elements"
        rows={elements}
        chosen={elements.findIndex(({ ref }) => ref === picked)}
        revealed={picked ? -1 : elements.findIndex((one) => (first ? one === first : one.ref === step.element?.ref))}
        keyOf={({ ref }) => ref}
        onChoose={({ ref }) => pick(ref)}
        onPoint={(element) => point(element?.ref)}
        render={(element) => {
          const { ref, role, label, value = element.partialValue } = element;
          return {
            className: 'list-row replay-element',
            'data-found': matches.has(element) || undefined,
            'data-acted': ref === step.element?.ref || undefined,
            children: (
              <span className="clip" style={{ paddingLeft: 10 * (depths.get(ref) ?? 0) }}>
                <span className="replay-kind">{word(role)}</span> {label && quote(label)}{' '}
                {value && <span className="replay-given">= {quote(value)} </span>}
                <span className="muted">{statesOf(element)}</span>
              </span>
            ),
          };
        }}
      />
    </div>
  );
}
