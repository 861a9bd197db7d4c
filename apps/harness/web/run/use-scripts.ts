import { useCallback, useEffect, useRef, useState } from 'react';
import type { ApiError, Commands, Draft, Runnable, Script } from '../../shared/protocol.ts';
import { importsOf } from '../../shared/script-text.ts';
import { useDesktop } from '../connection/desktop.ts';
import { problemOf } from '../connection/http.ts';
import { useStored } from '../ui/use-stored.ts';
import { useWindowEvent } from '../ui/use-window-event.ts';
import { useDrafts } from './use-drafts.ts';

export type Scripts = ReturnType<typeof useScripts>;

/** The scripts under the root, the one that is open, and every unsaved edit. */
export function useScripts() {
  const { call, state, run } = useDesktop();
  const [list, setList] = useState<Commands['listScripts']['reply']>();
  const [listProblem, setListProblem] = useState<ApiError>();
  const [opened, open] = useStored<Runnable | null>(sessionStorage, `opened:${state.host.root}`, null);
  const { drafts, loaded, onlyHere, change: changeDraft } = useDrafts();
  const [read, setRead] = useState<{ path: string; script?: Script; problem?: ApiError }>();
  const reads = useRef(0);

  const path = opened && 'path' in opened ? opened.path : undefined;
  const file = loaded && read?.path === path ? read : undefined;
  const onDisk = file?.script;
  const changed = path === undefined ? undefined : drafts[path];
  const draft = changed && changed.source !== onDisk?.source ? changed : undefined;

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
  useEffect(() => {
    // The file has come to hold what the draft does.
    if (path !== undefined && changed && !draft) changeDraft(path, () => undefined);
  });

  function edit(source: string) {
    if (path === undefined) return;
    changeDraft(path, (now) => (source === onDisk?.source ? undefined : { source, version: (now ?? onDisk)?.version }));
  }

  async function write(at: string, { source, version }: Draft): Promise<Script> {
    const script = await call('saveScript', { path: at, source, version }).finally(refreshList);
    if (at === path) reads.current++;
    setRead((now) => (now?.path === at ? { path: at, script } : now));
    // Text typed during the save stays as a draft, now based on the saved version.
    changeDraft(at, (now) => (now && now.source !== source ? { ...now, version: script.version } : undefined));
    return script;
  }

  return {
    list,
    listProblem,
    refresh,
    reread,
    opened,
    open,
    /** The open file's path. */
    path,
    source: draft?.source ?? onDisk?.source,
    /** The open file's text on disk. */
    saved: onDisk?.source,
    /** Whether the file has changed, or gone, since its draft was begun. */
    conflict: draft !== undefined && file !== undefined && draft.version !== onDisk?.version,
    /** Whether the editor shows the very text that the latest run used. */
    showsWhatRan: path === undefined || (!draft && onDisk !== undefined && run?.versions?.[path] === onDisk.version),
    allowlisted: onDisk?.allowlisted ?? false,
    readProblem: file?.problem,
    example: opened && 'example' in opened ? list?.examples.find(({ id }) => id === opened.example) : undefined,
    unsaved: Object.keys(drafts).filter((at) => drafts[at]),
    draftsOnlyHere: onlyHere,
    edit,

    /** Fails with `changed` if the file is no longer the one that was edited. */
    async save() {
      if (path !== undefined && draft) await write(path, draft);
    },
    /** Saves the open file and all that it imports, and gives their versions. One that cannot be saved is opened. */
    async saveForRun(): Promise<Record<string, string>> {
      const versions: Record<string, string> = {};
      const wanted = new Set(path === undefined ? [] : [path]);
      for (const name of wanted) {
        // The run itself says what is wrong with a helper that cannot be read.
        const found = name === path ? onDisk : await call('readScript', { path: name }).catch(() => undefined);
        const at = found?.path ?? name;
        const unsaved = drafts[at];
        const script =
          unsaved && unsaved.source !== found?.source
            ? await write(at, unsaved).catch((error) => {
                open({ path: at });
                throw error;
              })
            : found;
        if (!script) continue;
        versions[at] = script.version;
        for (const imported of importsOf(at, script.source)) wanted.add(imported);
      }
      return versions;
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
