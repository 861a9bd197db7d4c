import type { ComputerUseElement } from '@computer-exec/program-api';
import { type KeyboardEvent, useEffect, useState } from 'react';
import type { RecordingData, RecordingFrame, RecordingStep } from '../shared/format.ts';
import { hasFailed } from './outcomes.ts';
import { unpack } from './unpack.ts';

/** Gives these blobs joined, in base64, or '' if they are gone. */
export type LoadBlobs = (blobs: number[]) => Promise<string>;

export type Side = 'before' | 'after';

/** A frame with its blobs. */
export interface Loaded {
  key: string;
  frame: RecordingFrame | undefined;
  picture?: string;
  elements?: ComputerUseElement[];
}

/** Where a person is in a recording. The viewer's parts share it. */
export interface Replay {
  recording: RecordingData;
  load: LoadBlobs;
  step: RecordingStep | undefined;
  /** In `recording.steps`, or -1. */
  index: number;
  side: Side;
  /** The chosen side's frame. While that loads it is the one before, and `isLoading`. */
  shown: Loaded | undefined;
  isLoading: boolean;
  /** Refs to outline besides the step's own: the matches of a query that is tried, and what the person points at. */
  found: readonly string[];
  pointed: string | undefined;
  /** The element that was last chosen in the picture or the list. */
  picked: string | undefined;
  choose(step: RecordingStep | undefined, side?: Side): void;
  /** Moves by steps. */
  move(by: number): void;
  setFound(refs: readonly string[]): void;
  point(ref: string | undefined): void;
  pick(ref: string | undefined): void;
  /** Up and down move by steps. Left and right go through each step's pictures. */
  onKeyDown(event: KeyboardEvent | globalThis.KeyboardEvent): void;
}

/** An action is best seen before it happens. What was waited for, or went wrong, is best seen after. */
export const usualSide = (step: RecordingStep | undefined): Side =>
  step?.operation === 'act' && step.before !== undefined && !hasFailed(step) ? 'before' : 'after';

export const pictureUrl = (base64: string) => `data:image/png;base64,${base64}`;

async function loadFrame(frame: RecordingFrame | undefined, load: LoadBlobs): Promise<Omit<Loaded, 'key'>> {
  const [picture, packed] = await Promise.all(
    [frame?.picture, frame?.elements].map((part) => part && load(part.blobs)),
  );
  return { frame, picture: picture && pictureUrl(picture), elements: packed ? await unpack(packed) : undefined };
}

function useLoaded(recording: RecordingData, number: number | undefined, load: LoadBlobs) {
  const frame = recording.frames[number ?? -1];
  // A run under way sends its frames again and again.
  const key = `${recording.id} ${JSON.stringify(frame)}`;
  const [shown, setShown] = useState<Loaded>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` stands for the frame.
  useEffect(() => {
    let isWanted = true;
    loadFrame(frame, load)
      .catch(() => ({ frame }))
      .then((loaded) => isWanted && setShown({ ...loaded, key }));
    return () => {
      isWanted = false;
    };
  }, [key, load]);
  return { shown, isLoading: shown?.key !== key };
}

const NONE: readonly string[] = [];

export function useReplay(recording: RecordingData, load: LoadBlobs): Replay {
  const [place, setPlace] = useState<{ id: string; number: number; side: Side }>();
  const [found, setFound] = useState(NONE);
  const [pointed, point] = useState<string>();
  const [picked, pick] = useState<string>();
  const { id, steps } = recording;
  const index = place?.id === id ? steps.findIndex(({ number }) => number === place.number) : -1;
  const step = steps[index];
  const side = place?.side ?? 'before';

  function choose(next: RecordingStep | undefined, nextSide = usualSide(next)) {
    setPlace(next && { id, number: next.number, side: nextSide });
    point(undefined);
    if (next !== step) pick(undefined);
  }
  const move = (by: number) => choose(steps[Math.max(0, Math.min(steps.length - 1, index + by))]);
  function turn(by: 1 | -1) {
    const [first, last]: [Side, Side] = by > 0 ? ['before', 'after'] : ['after', 'before'];
    const next = steps[index + by];
    if (step && side === first && step.before !== step.after) choose(step, last);
    else if (next) choose(next, first);
  }
  const onKeyDown: Replay['onKeyDown'] = (event) => {
    const isTaken = (event.target as Element).closest?.(
      'input:not([type=range]), textarea, [role=tab], [data-scrolls]',
    );
    if (event.defaultPrevented || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    const act = {
      ArrowDown: () => move(1),
      ArrowUp: () => move(-1),
      ArrowRight: () => turn(1),
      ArrowLeft: () => turn(-1),
      Home: () => move(-steps.length),
      End: () => move(steps.length),
    }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  };

  const loaded = useLoaded(recording, step?.[side], load);
  return {
    recording,
    load,
    step,
    index,
    side,
    ...loaded,
    found,
    pointed,
    picked,
    choose,
    move,
    setFound,
    point,
    pick,
    onKeyDown,
  };
}
