import './run.css';
import type { SourceLocation } from '@computer-exec/program-api';
import { Filmstrip } from '@computer-exec/replay/viewer';
import { useState } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import type { FailureMark } from '../editor/failure-mark.ts';
import type { LiveWindow } from '../window/use-live-window.ts';
import { WindowPane } from '../window/window-pane.tsx';
import { EditorPane } from './editor-pane.tsx';
import { OutputPane, useOutputTab } from './output-pane.tsx';
import { ScriptList } from './script-list.tsx';
import { StepPane } from './step-pane.tsx';
import { Timeline } from './timeline.tsx';
import { useRunReplay } from './use-run-replay.ts';
import type { Scripts } from './use-scripts.ts';
import { useStepLines } from './use-step-lines.ts';

export function RunScreen({ live, scripts, shown }: { live: LiveWindow; scripts: Scripts; shown: boolean }) {
  const { run } = useDesktop();
  const replay = useRunReplay();
  const { mark, show, clear } = useFailureMark(scripts);
  const ofExample = run !== undefined && 'example' in run.script;
  const stepLines = useStepLines(replay, {
    file: ofExample ? scripts.example?.path : scripts.path,
    text: scripts.example?.source ?? scripts.source,
    open(file) {
      const example = ofExample ? scripts.list?.examples.find(({ path }) => path === file) : undefined;
      scripts.open(example ? { example: example.id } : { path: file });
    },
  });
  const [tab, setTab] = useOutputTab(replay.step !== undefined);
  const hasSteps = replay.recording.steps.length > 0;
  return (
    <div className="panes run" data-film={hasSteps || undefined}>
      <ScriptList scripts={scripts} />
      <EditorPane scripts={scripts} shown={shown} failure={mark} stepLines={stepLines.lines} onEdit={clear} />
      {replay.step ? <StepPane replay={replay} onPick={() => setTab('elements')} /> : <WindowPane live={live} />}
      {hasSteps && <Filmstrip key={`film:${run?.id}`} replay={replay} />}
      <Timeline key={run?.id} replay={replay} />
      <OutputPane
        {...{ replay, tab }}
        openFile={scripts.path ?? scripts.example?.path}
        onTab={setTab}
        onShow={show}
        onShowStep={stepLines.show}
      />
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
