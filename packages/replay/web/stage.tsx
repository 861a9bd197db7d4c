import './stage.css';
import { describeElement, type Point } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';
import { ImageOff } from 'lucide-react';
import { type MouseEvent, useId } from 'react';
import { elementsAt } from './elements-at.ts';
import { type Box, type Outline, outlineOf } from './geometry.ts';
import type { Replay } from './replay.ts';
import { plain } from './words.ts';

const SIDES = { before: 'Before', after: 'After' } as const;

export function SideSwitch({ replay: { step, side, choose } }: { replay: Replay }) {
  return (
    <span className="replay-switch">
      {(['before', 'after'] as const).map((one) => (
        <button key={one} type="button" aria-pressed={one === side} onClick={() => choose(step, one)}>
          {SIDES[one]}
        </button>
      ))}
    </span>
  );
}

interface Props {
  replay: Replay;
  /** Shows the picture at its own size, to be scrolled. */
  zoomed?: boolean;
  /** Called when the person chooses an element in the picture. */
  onPick?(): void;
}

/** The chosen step's picture, with its element or its path outlined. */
export function Stage({ replay, zoomed, onPick }: Props) {
  const { step, side, shown, isLoading, found, pointed, picked, recording } = replay;
  const { frame, picture, elements } = shown ?? {};
  if (!step || !shown) return <div className="replay-stage" />;
  if (!frame?.picture || !picture) {
    const unsent = step.before === undefined && 'The step never began.';
    const why =
      frame?.missing ?? (recording.end ? unsent || 'It is not in the recording.' : 'It has not been taken yet.');
    return (
      <div className="replay-stage">
        <div className="replay-nothing">
          <ImageOff />
          <strong>No picture {side} this step</strong>
          <span className="muted prose">{!isLoading && plain(why)}</span>
        </div>
      </div>
    );
  }

  const { width, height } = frame.picture;
  function under({ currentTarget, clientX, clientY }: MouseEvent): string | undefined {
    const box = currentTarget.getBoundingClientRect();
    const scale = width / box.width;
    return elementsAt(elements ?? [], { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale })[0]?.ref;
  }
  const boxesOf = (refs: readonly (string | undefined)[]) => {
    const wanted = new Set(refs);
    return (elements ?? []).flatMap(({ ref, bounds, offscreen }) =>
      wanted.has(ref) && bounds && !offscreen ? { ref, bounds } : [],
    );
  };
  const outline = isLoading ? undefined : outlineOf(step, side, frame, elements);
  const isShared = step.before === step.after && step.operation !== 'act' && side === 'before';
  const pointedAt = elements?.find(({ ref }) => ref === pointed);
  const remark = pointedAt
    ? describeElement(pointedAt)
    : (outline?.remark ??
      (isShared ? 'One picture serves for before and after.' : frame.notices?.map(oneLine).join(' ')));
  const size = zoomed ? `${width}px` : `min(${width}px, 100cqw, ${(100 * width) / height}cqh)`;
  return (
    <div
      className="replay-stage"
      data-zoomed={zoomed || undefined}
      tabIndex={zoomed ? 0 : undefined}
      data-scrolls={zoomed || undefined}
    >
      <div className="replay-picture" style={{ width: size }}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of elements offers the same choice by keyboard. */}
        <img
          src={picture}
          alt={`The window ${side} step ${step.number}`}
          width={width}
          height={height}
          draggable={false}
          decoding="sync"
          onPointerMove={(event) => replay.point(under(event))}
          onPointerLeave={() => replay.point(undefined)}
          onClick={(event) => {
            replay.pick(under(event));
            onPick?.();
          }}
        />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {!isLoading &&
            boxesOf(step.matches ?? []).map(({ ref, bounds }) => <Mark key={ref} name="element" box={bounds} />)}
          {outline && <Outlined outline={outline} unit={width / 160} />}
          {boxesOf(found)
            .slice(0, 200)
            .map(({ ref, bounds }) => (
              <Mark key={ref} name="found" box={bounds} />
            ))}
          {boxesOf([pointed, picked]).map(({ ref, bounds }) => (
            <Mark key={ref} name="pointed" box={bounds} />
          ))}
        </svg>
      </div>
      {remark && <p className="replay-remark clip">{remark}</p>}
    </div>
  );
}

function Mark({ name, box }: { name: string; box: Box }) {
  return (
    <rect
      className="replay-mark"
      data-mark={name}
      rx={3}
      x={box.x - 2}
      y={box.y - 2}
      width={box.width + 4}
      height={box.height + 4}
    />
  );
}

const listed = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(' ');

/** `unit` is the radius of a point, in the picture's units. */
export function Outlined({ outline: { element, to, path, cameLater }, unit }: { outline: Outline; unit: number }) {
  const arrow = useId();
  const [start] = path;
  return (
    <>
      {element && <Mark name={cameLater ? 'later' : 'element'} box={element} />}
      {to && <Mark name="to" box={to} />}
      {path.length > 1 && (
        <>
          <marker
            id={arrow}
            viewBox="0 0 10 10"
            refX="8"
            refY="5"
            orient="auto"
            markerUnits="userSpaceOnUse"
            markerWidth={unit * 2.4}
            markerHeight={unit * 2.4}
          >
            <path className="replay-point" d="M0 0 10 5 0 10z" />
          </marker>
          <polyline className="replay-mark" data-mark="path" points={listed(path)} markerEnd={`url(#${arrow})`} />
        </>
      )}
      {start && <circle className="replay-point" cx={start.x} cy={start.y} r={unit * 0.7} />}
    </>
  );
}
