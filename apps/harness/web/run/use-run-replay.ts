import { type RecordingData, type Replay, useReplay } from '@computer-exec/replay/viewer';
import { useMemo } from 'react';
import { useDesktop } from '../connection/desktop.ts';

const CACHED_BLOBS = 60;
const NO_RUN: RecordingData = {
  version: 1,
  id: '',
  startedAt: '',
  call: 'execute',
  sources: [],
  steps: [],
  stepCount: 0,
  frames: {},
};

/** The latest run, to be stepped through. */
export function useRunReplay(): Replay {
  const { call, run } = useDesktop();
  const id = run?.id ?? '';
  const load = useMemo(() => {
    const cache = new Map<string, string>();
    return async (blobs: number[]) => {
      const base64 = cache.get(blobs.join()) ?? (await call('recordedBlobs', { run: id, blobs })).base64;
      cache.set(blobs.join(), base64);
      for (const old of [...cache.keys()].slice(0, -CACHED_BLOBS)) cache.delete(old);
      return base64;
    };
  }, [call, id]);
  return useReplay(run?.recording ?? NO_RUN, load);
}
