import { useEffect, useRef, useState } from 'react';
import type { Draft } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { readStored, useStored } from '../ui/use-stored.ts';

/** `null` stands for a draft that has been dropped. */
type Drafts = Record<string, Draft | null | undefined>;

const KEY = 'drafts:';

/** The edits that this browser has and no server got, as paths and texts. */
export const unsentDrafts = (): [path: string, source: string][] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(KEY))
    .flatMap((key) => Object.entries(readStored<Drafts>(localStorage, key) ?? {}))
    .flatMap(([path, draft]) => (draft ? [[path, draft.source]] : []));

/** Every unsaved edit. The server keeps them across restarts, and the browser keeps each until the server has it. */
export function useDrafts() {
  const { call, state } = useDesktop();
  const [kept, setKept] = useState<Drafts>();
  const [unsent, setUnsent] = useStored<Drafts>(localStorage, KEY + state.host.root, {});
  const [onlyHere, setOnlyHere] = useState(false);
  const sending = useRef(false);
  // A save changes its draft when it ends, by which time the server may have been given a later one.
  const latest = useRef(kept);
  latest.current = kept;

  useEffect(() => void call('listDrafts', {}).then(setKept, () => setKept({})), [call]);
  useEffect(() => {
    const entries = Object.entries(unsent);
    if (!kept || entries.length === 0 || sending.current) return;
    sending.current = true;
    void Promise.allSettled(entries.map(([path, draft = null]) => call('keepDraft', { path, draft }))).then((ends) => {
      const sent: Drafts = Object.fromEntries(entries.filter((_, index) => ends[index]?.status === 'fulfilled'));
      sending.current = false;
      setOnlyHere(ends.some(({ status }) => status === 'rejected'));
      if (Object.keys(sent).length === 0) return;
      setKept((now) => ({ ...now, ...sent }));
      setUnsent((now) => Object.fromEntries(Object.entries(now).filter(([path, draft]) => sent[path] !== draft)));
    });
  }, [call, kept, unsent, setUnsent]);

  const drafts = { ...kept, ...unsent };
  return {
    drafts,
    /** Until then, a file may have a draft that is not known yet. */
    loaded: kept !== undefined,
    /** The server could not store the latest edits. */
    onlyHere,
    change: (path: string, next: (draft: Draft | undefined) => Draft | undefined) =>
      setUnsent((now) => ({
        ...now,
        [path]: next((path in now ? now[path] : latest.current?.[path]) ?? undefined) ?? null,
      })),
  };
}
