import { useCallback, useEffect, useRef, useState } from 'react';
import type { ApiError, Commands, Runnable, Script } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { problemOf } from '../connection/http.ts';
import { useStored } from '../ui/use-stored.ts';
import { useWindowEvent } from '../ui/use-window-event.ts';

/** Unsaved text, with the version on disk that it was made from. */
type Draft = { source: string; version?: string };

export type Scripts = ReturnType<typeof useScripts>;

/** The scripts under the root, the one that is open, and every unsaved edit. */
export function useScripts() {
  const { call, state } = useDesktop();
  const [list, setList] = useState<Commands['listScripts']['reply']>();
  const [listProblem, setListProblem] = useState<ApiError>();
  const [opened, open] = useStored<Runnable | null>(sessionStorage, `opened:${state.host.root}`, null);
  const [drafts, setDrafts] = useStored<Record<string, Draft | undefined>>(
    localStorage,
    `drafts:${state.host.root}`,
    {},
  );
  const [read, setRead] = useState<{ path: string; script?: Script; problem?: ApiError }>();
  const reads = useRef(0);

  const path = opened && 'path' in opened ? opened.path : undefined;
  const file = read?.path === path ? read : undefined;
  const draft = path === undefined ? undefined : drafts[path];

  const refreshList = useCallback(async () => {
    try {
      setList(await call('listScripts', {}));
      setListProblem(undefined);
    } catch (error) {
      setListProblem(problemOf(error));
    }
  }, [call]);

  const reread = useCallback(async () => {
    const turn = ++reads.current;
    if (path === undefined) return;
    const outcome = await call('readScript', { path }).then(
      (script) => ({ script }),
      (error) => ({ problem: problemOf(error) }),
    );
    if (turn === reads.current) setRead({ path, ...outcome });
  }, [call, path]);

  const refresh = () => Promise.all([refreshList(), reread()]);
  useEffect(() => void refreshList(), [refreshList]);
  useEffect(() => void reread(), [reread]);
  useWindowEvent('focus', refresh);

  const changeDraft = (at: string, change: (draft: Draft | undefined) => Draft | undefined) =>
    setDrafts((all) => ({ ...all, [at]: change(all[at]) }));

  function edit(source: string) {
    if (path === undefined) return;
    const onDisk = file?.script;
    changeDraft(path, (now) => (source === onDisk?.source ? undefined : { source, version: (now ?? onDisk)?.version }));
  }

  async function write(at: string, { source, version }: Draft) {
    const script = await call('saveScript', { path: at, source, version });
    setRead((now) => (now?.path === at ? { path: at, script } : now));
    // Text typed during the save stays as a draft, now based on the saved version.
    changeDraft(at, (now) => (now && now.source !== source ? { ...now, version: script.version } : undefined));
  }

  return {
    list,
    listProblem,
    refresh,
    opened,
    open,
    /** The open file's path. */
    path,
    source: draft?.source ?? file?.script?.source,
    allowlisted: file?.script?.allowlisted ?? false,
    readProblem: file?.problem,
    example: opened && 'example' in opened ? list?.examples.find(({ id }) => id === opened.example) : undefined,
    unsaved: Object.keys(drafts).filter((at) => drafts[at]),
    edit,

    /** Fails with `changed` if the file is no longer the one that was edited. */
    async save() {
      if (path !== undefined && draft) await write(path, draft);
    },
    async overwrite() {
      if (path === undefined || !draft) return;
      const theirs = await call('readScript', { path }).catch(() => undefined);
      await write(path, { ...draft, version: theirs?.version });
    },
    async discard() {
      if (path === undefined) return;
      await reread();
      changeDraft(path, () => undefined);
    },
    /** Opens a file that has just been made. */
    adopt(script: Script) {
      setRead({ path: script.path, script });
      open({ path: script.path });
      void refreshList();
    },
  };
}
