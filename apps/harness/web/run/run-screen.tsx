import './run.css';
import type { SourceLocation } from '@computer-exec/program-api';
import { useState } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import type { FailureMark } from '../editor/failure-mark.ts';
import type { LiveWindow } from '../window/use-live-window.ts';
import { WindowPane } from '../window/window-pane.tsx';
import { EditorPane } from './editor-pane.tsx';
import { OutputPane } from './output-pane.tsx';
import { ScriptList } from './script-list.tsx';
import { Timeline } from './timeline.tsx';
import type { Scripts } from './use-scripts.ts';

export function RunScreen({ live, scripts, shown }: { live: LiveWindow; scripts: Scripts; shown: boolean }) {
  const { run } = useDesktop();
  const [highlighted, setHighlighted] = useState<string>();
  const { mark, show, clear } = useFailureMark(scripts);
  return (
    <div className="panes run">
      <ScriptList scripts={scripts} />
      <EditorPane scripts={scripts} shown={shown} failure={mark} onEdit={clear} />
      <WindowPane live={live} pointed={highlighted} />
      <Timeline key={run?.id} onHighlight={setHighlighted} />
      <OutputPane openFile={scripts.path ?? scripts.example?.path} onShow={show} />
    </div>
  );
}

/** Where the latest run failed, while that file is open and until an edit makes the line's number unreliable. */
function useFailureMark(scripts: Scripts) {
  const { run } = useDesktop();
  const failure = run?.report?.failure;
  const markOf = () => failure?.location && { ...failure.location, message: `${failure.code}: ${failure.message}` };
  const [mark, setMark] = useState<FailureMark & SourceLocation>();
  const [markedRun, setMarkedRun] = useState<string>();
  const failedRun = failure && run?.id;
  if (failedRun !== markedRun) {
    setMarkedRun(failedRun);
    setMark(markOf());
  }

  const ofExample = run !== undefined && 'example' in run.script;
  function show({ file }: SourceLocation) {
    const example = ofExample ? scripts.list?.examples.find(({ path }) => path === file) : undefined;
    scripts.open(example ? { example: example.id } : { path: file });
    setMark(markOf());
  }
  const openFile = ofExample ? scripts.example?.path : scripts.path;
  return { mark: mark?.file === openFile ? mark : undefined, show, clear: () => setMark(undefined) };
}
