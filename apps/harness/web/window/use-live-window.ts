import { useEffect, useState } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import { Watcher, type WindowView } from './watcher.ts';

export type LiveWindow = WindowView & { watcher?: Watcher };

/** The granted window as it is now. It is empty without a grant, and until the first look. */
export function useLiveWindow(): LiveWindow {
  const { call, state, run } = useDesktop();
  const grantId = state.session.grant?.id;
  const [live, setLive] = useState<LiveWindow>({});

  useEffect(() => {
    if (!grantId) return;
    const watcher = new Watcher(call, (view) => setLive({ ...view, watcher }));
    return () => {
      watcher.stop();
      setLive({});
    };
  }, [call, grantId]);

  const { watcher } = live;
  const finishedRun = run?.report && run.id;
  useEffect(() => {
    if (finishedRun) void watcher?.look();
  }, [watcher, finishedRun]);

  return live;
}
