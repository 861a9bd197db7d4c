import './filmstrip.css';
import { ImageOff } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { RecordingStep } from '../shared/format.ts';
import { outlineOf } from './geometry.ts';
import { hasFailed, toneOf } from './outcomes.ts';
import { pictureUrl, type Replay, usualSide } from './replay.ts';
import { Outlined } from './stage.tsx';
import { nameOf, subjectOf } from './words.ts';

/** From one picture to the next. */
const PITCH = 104;
/** A picture that only scrolls past is not loaded. */
const LOAD_AFTER_MS = 40;

/** The whole run as a bar to drag along, above a picture of each step. */
export function Filmstrip({ replay }: { replay: Replay }) {
  const { recording, index, choose } = replay;
  const { steps } = recording;
  const strip = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ left: 0, width: 0 });
  const [measure] = useState(
    () => () => setView({ left: strip.current?.scrollLeft ?? 0, width: strip.current?.clientWidth ?? 0 }),
  );
  useEffect(() => {
    const observer = new ResizeObserver(measure);
    if (strip.current) observer.observe(strip.current);
    return () => observer.disconnect();
  }, [measure]);
  const followed = index < 0 ? steps.length - 1 : index;
  useEffect(() => {
    const { current } = strip;
    const margin = Math.min(PITCH, (view.width - PITCH) / 2);
    const [least, most] = [(followed + 1) * PITCH + margin - view.width, followed * PITCH - margin];
    if (current) current.scrollLeft = Math.min(most, Math.max(least, current.scrollLeft));
  }, [followed, view.width]);

  const share = (count: number) => `${(100 * count) / steps.length}%`;
  const first = Math.max(0, Math.floor(view.left / PITCH) - 1);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it takes the keys of the slider inside it.
    <div className="replay-film" onKeyDown={replay.onKeyDown}>
      <div className="replay-track" style={{ maxWidth: steps.length * PITCH }}>
        <Overview steps={steps} />
        {index >= 0 && <span className="replay-cursor" style={{ left: share(index), width: share(1) }} />}
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`Step ${steps[followed]?.number ?? 0}`}
          min={0}
          max={Math.max(0, steps.length - 1)}
          value={Math.max(0, followed)}
          onChange={({ target }) => choose(steps[target.valueAsNumber])}
        />
      </div>
      <div ref={strip} className="replay-strip" tabIndex={-1} onScroll={measure}>
        <div style={{ width: steps.length * PITCH + 8 }}>
          {steps.slice(first, first + Math.ceil(view.width / PITCH) + 3).map((step, at) => (
            <Thumbnail key={step.number} replay={replay} step={step} left={(first + at) * PITCH + 8} />
          ))}
        </div>
      </div>
    </div>
  );
}

/** A bar for each step, as high as the step was long. One that failed has its full height. */
function Overview({ steps }: { steps: readonly RecordingStep[] }) {
  const bars = useMemo(() => {
    const longest = Math.max(1, ...steps.map(({ durationMs = 0 }) => durationMs));
    const paths = new Map<string, string>();
    steps.forEach((step, at) => {
      const height = hasFailed(step) ? 1 : 0.2 + 0.8 * Math.sqrt((step.durationMs ?? 0) / longest);
      const width = hasFailed(step) ? Math.max(0.8, steps.length / 300) : 0.8;
      paths.set(toneOf(step), `${paths.get(toneOf(step)) ?? ''}M${at + 0.1} 1h${width}v${-height}h${-width}z`);
    });
    return [...paths].sort(([a], [b]) => Number(a === 'danger') - Number(b === 'danger'));
  }, [steps]);
  return (
    <svg viewBox={`0 0 ${Math.max(1, steps.length)} 1`} preserveAspectRatio="none" aria-hidden="true">
      {bars.map(([tone, path]) => (
        <path key={tone} d={path} data-tone={tone} />
      ))}
    </svg>
  );
}

function Thumbnail({ replay, step, left }: { replay: Replay; step: RecordingStep; left: number }) {
  const { recording, load } = replay;
  const side = usualSide(step);
  const frame = recording.frames[step[side] ?? -1];
  const picture = frame?.picture;
  const blobs = picture?.blobs.join();
  const [loaded, setLoaded] = useState<{ blobs: string; url: string }>();
  useEffect(() => {
    if (blobs === undefined) return;
    const show = (base64: string) => base64 && setLoaded({ blobs, url: pictureUrl(base64) });
    const timer = setTimeout(() => load(blobs.split(',').map(Number)).then(show, () => {}), LOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [blobs, load]);
  return (
    <button
      type="button"
      className="replay-thumbnail"
      style={{ left }}
      tabIndex={-1}
      title={`${nameOf(step)} ${subjectOf(step)}`}
      aria-current={step === replay.step}
      data-tone={toneOf(step)}
      data-failed={hasFailed(step) || undefined}
      onClick={() => replay.choose(step)}
    >
      <svg viewBox={`0 0 ${picture?.width ?? 1} ${picture?.height ?? 1}`} aria-hidden="true">
        {picture && loaded && loaded.blobs === blobs && (
          <>
            <image href={loaded.url} width={picture.width} height={picture.height} />
            {side === 'before' && <Outlined outline={outlineOf(step, side, frame)} unit={picture.width / 40} />}
          </>
        )}
      </svg>
      {!picture && <ImageOff />}
      <span className="clip">
        {step.number} {nameOf(step)}
      </span>
    </button>
  );
}
