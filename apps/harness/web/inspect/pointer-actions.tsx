import { type Action, type ComputerUseElement, describeElement, type Point } from '@computer-exec/program-api';
import { useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Check } from '../ui/check.tsx';
import { count } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import type { ActionProps } from './action-props.ts';
import type { Choice } from './use-choice.ts';

type Modifier = NonNullable<Action<'press'>['modifiers']>[number];

const MODIFIERS: [Modifier, string][] = [
  ['Shift', 'Shift'],
  ['Mod', 'Ctrl or ⌘'],
  ['Alt', 'Alt'],
];

const PRESSES: [string, Action<'press'>][] = [
  ['Press', { kind: 'press' }],
  ['Double press', { kind: 'press', count: 2 }],
  ['Triple press', { kind: 'press', count: 3 }],
  ['Secondary press', { kind: 'press', button: 'secondary' }],
];

/** A point of the window, as an action names it on an element. */
const within = ({ bounds }: ComputerUseElement, { x, y }: Point): Point => ({
  x: Math.floor(x - (bounds?.x ?? 0)),
  y: Math.floor(y - (bounds?.y ?? 0)),
});

/** Lets an action use the very point that was clicked in the picture, in place of the element's own. */
function usePoint(element: ComputerUseElement | undefined, clicked: Point | undefined, byDefault = false) {
  const [wanted = byDefault, setWanted] = useState<boolean>();
  const point = element && clicked && within(element, clicked);
  const check = point && <Check label={`At ${point.x}, ${point.y}`} on={wanted} onChange={setWanted} />;
  return { point, at: wanted ? point : undefined, check };
}

interface Props extends ActionProps {
  choice: Choice;
  canHover: boolean;
  canDrag: boolean;
}

export function PointerActions({ choice, canHover, canDrag, ...props }: Props) {
  const { element, onAct } = props;
  const [held, setHeld] = useState<Modifier[]>([]);
  const { at, check } = usePoint(element, choice.chosen?.point);
  const modifiers = held.length > 0 ? held : undefined;
  if (choice.drag) return <Drag {...props} choice={choice} at={at} />;
  return (
    <>
      <div className="row wrap">
        {PRESSES.map(([name, action]) => (
          <Button key={name} repeats onPress={() => onAct({ ...action, at, modifiers })}>
            {name}
          </Button>
        ))}
        {canHover && <Button onPress={() => onAct({ kind: 'hover', at })}>Hover</Button>}
        {canDrag && <Button onPress={() => choice.setDrag({ via: [] })}>Drag…</Button>}
      </div>
      {/* Points and modifiers came with drags, so a window that takes none of those takes neither. */}
      {canDrag && (
        <fieldset className="row wrap small" aria-label="How to press">
          {MODIFIERS.map(([key, label]) => (
            <Check
              key={key}
              label={label}
              on={held.includes(key)}
              onChange={(on) => setHeld(on ? [...held, key] : held.filter((other) => other !== key))}
            />
          ))}
          {check ?? <span className="muted">Click in the picture to name a point.</span>}
        </fieldset>
      )}
    </>
  );
}

function Drag({ tree, element, onAct, choice: { drag, setDrag }, at }: ActionProps & { choice: Choice; at?: Point }) {
  const { to: picked, via = [] } = drag ?? {};
  const to = tree.get(picked?.ref);
  // On a surface, the place of a drop is the point of it.
  const end = usePoint(to, picked?.point, /^(document|application|img|graphics-document)$/.test(to?.role ?? ''));
  // A drag within one element has nowhere to go but a point.
  const isOwn = to === element;
  const toAt = isOwn ? end.point : end.at;
  function drop() {
    const waypoints = via.length > 0 ? via.map((point) => within(element, point)) : undefined;
    onAct({ kind: 'drag', at, via: waypoints, toAt }, isOwn ? undefined : to?.ref);
    setDrag(undefined);
  }
  return (
    <div role="status" className="stack tight">
      <Notice title={to ? `Drag to ${isOwn ? 'a point on itself' : describeElement(to)}` : 'Where should it go?'}>
        {to ? 'Or choose again.' : 'Choose the place in the picture, or an element in the tree.'}
        {via.length > 0 && ` It passes through ${count(via.length, 'point')}.`}
      </Notice>
      <div className="row wrap">
        <Button tone="primary" unavailable={!to || (isOwn && !toAt)} onPress={drop}>
          Drop
        </Button>
        {!isOwn && end.check}
        <Button unavailable={!picked?.point} onPress={() => picked?.point && setDrag({ via: [...via, picked.point] })}>
          Pass through here
        </Button>
        <Button onPress={() => setDrag(undefined)}>Cancel the drag</Button>
      </div>
    </div>
  );
}
