import type { ComputerUseElement, ComputerUseScreenshot, Point } from '@computer-exec/program-api';
import { elementsAt } from '@computer-exec/replay/viewer';
import { type MouseEvent, useMemo, useRef } from 'react';
import { sizeOf, sourceOf } from './png.ts';

export interface Marks {
  /** `chosen` and `pointed` are element refs. */
  chosen?: string;
  pointed?: string;
  /** Points to mark, in order. */
  path?: Point[];
  onPoint?(ref: string | undefined): void;
  /** `point` is in the units of `bounds`. */
  onChoose?(ref: string, point?: Point): void;
}

interface Props extends Marks {
  screenshot: ComputerUseScreenshot;
  elements: readonly ComputerUseElement[];
}

export function Picture({ screenshot, elements, chosen, pointed, path = [], onPoint, onChoose }: Props) {
  const { width, height, source } = useMemo(
    () => ({ ...sizeOf(screenshot), source: sourceOf(screenshot) }),
    [screenshot],
  );

  // In the units of `bounds`, which on a dense display are not the image's pixels.
  const extent = { width: width / (screenshot.scale ?? 1), height: height / (screenshot.scale ?? 1) };

  const lastClick = useRef({ spot: '', times: 0 });
  function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
    const box = currentTarget.getBoundingClientRect();
    const scale = extent.width / box.width;
    return { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale };
  }
  /** With Alt, each further click at one spot goes on to what is around or behind. */
  function choose(event: MouseEvent) {
    const point = pointOf(event);
    const under = elementsAt(elements, point);
    const spot = under.map(({ ref }) => ref).join();
    const times = event.altKey ? (lastClick.current.spot === spot ? lastClick.current.times : 0) + 1 : 0;
    lastClick.current = { spot, times };
    const element = under[times % under.length];
    if (element) onChoose?.(element.ref, point);
  }
  const mark = (ref: string | undefined, name: string) => {
    const bounds = ref && elements.find((element) => element.ref === ref)?.bounds;
    return bounds && <rect className="mark" data-mark={name} {...bounds} />;
  };

  return (
    <div className="stage">
      <div className="picture" style={{ width: `min(${extent.width}px, 100cqw, ${(100 * width) / height}cqh)` }}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the element tree offers the same choice by keyboard. */}
        <img
          src={source}
          alt="The granted window"
          width={width}
          height={height}
          draggable={false}
          decoding="sync"
          data-choosable={onChoose && true}
          onPointerMove={(event) => onPoint?.(elementsAt(elements, pointOf(event))[0]?.ref)}
          onPointerLeave={() => onPoint?.(undefined)}
          onClick={choose}
        />
        <svg viewBox={`0 0 ${extent.width} ${extent.height}`} aria-hidden="true">
          {mark(chosen, 'chosen')}
          {pointed !== chosen && mark(pointed, 'pointed')}
          <polyline className="mark" points={path.map(({ x, y }) => `${x},${y}`).join(' ')} />
          {path.map(({ x, y }) => (
            <circle key={`${x},${y}`} className="mark" cx={x} cy={y} r={4} />
          ))}
        </svg>
      </div>
    </div>
  );
}
