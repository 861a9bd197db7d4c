import type { ComputerUseElement, ComputerUseScreenshot } from '@computer-exec/program-api';
import { type MouseEvent, useMemo } from 'react';
import { sizeOf, sourceOf } from './png.ts';

export interface Marks {
  /** `chosen` and `pointed` are element refs. */
  chosen?: string;
  pointed?: string;
  onPoint?(ref: string | undefined): void;
  onChoose?(ref: string): void;
}

/** The smallest element under a point. A tie goes to the outermost one that has actions, else to the innermost. */
function elementAt(elements: readonly ComputerUseElement[], x: number, y: number): ComputerUseElement | undefined {
  let found: ComputerUseElement | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const element of elements) {
    const box = element.bounds;
    if (!box || element.offscreen) continue;
    if (x < box.x || y < box.y || x >= box.x + box.width || y >= box.y + box.height) continue;
    const area = box.width * box.height;
    if (area < least || (area === least && !found?.actions.length)) [found, least] = [element, area];
  }
  return found;
}

interface Props extends Marks {
  screenshot: ComputerUseScreenshot;
  elements: readonly ComputerUseElement[];
}

export function Picture({ screenshot, elements, chosen, pointed, onPoint, onChoose }: Props) {
  const { width, height, source } = useMemo(
    () => ({ ...sizeOf(screenshot), source: sourceOf(screenshot) }),
    [screenshot],
  );

  // In the units of `bounds`, which on a dense display are not the image's pixels.
  const extent = { width: width / (screenshot.scale ?? 1), height: height / (screenshot.scale ?? 1) };

  function refUnder({ currentTarget, clientX, clientY }: MouseEvent): string | undefined {
    const box = currentTarget.getBoundingClientRect();
    const scale = extent.width / box.width;
    return elementAt(elements, (clientX - box.x) * scale, (clientY - box.y) * scale)?.ref;
  }
  function choose(event: MouseEvent) {
    const ref = refUnder(event);
    if (ref) onChoose?.(ref);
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
          onPointerMove={(event) => onPoint?.(refUnder(event))}
          onPointerLeave={() => onPoint?.(undefined)}
          onClick={choose}
        />
        <svg viewBox={`0 0 ${extent.width} ${extent.height}`} aria-hidden="true">
          {mark(chosen, 'chosen')}
          {pointed !== chosen && mark(pointed, 'pointed')}
        </svg>
      </div>
    </div>
  );
}
