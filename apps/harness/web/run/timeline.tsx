import { type Replay, StepList, Viewer } from '@computer-exec/replay/viewer';
import { ChartNoAxesGantt, Maximize2, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { count, duration } from '../ui/format.ts';
import { Pane } from '../ui/pane.tsx';
import { useTimeSince } from '../ui/use-time-since.ts';

export function Timeline({ replay }: { replay: Replay }) {
  const { run } = useDesktop();
  const [expanded, setExpanded] = useState(false);
  const { steps, stepCount, end } = replay.recording;
  const running = run !== undefined && !run.report;
  const nowMs = (run?.elapsedMs ?? 0) + useTimeSince(run?.receivedAt ?? 0, running ? 100 : undefined);
  const tools = run && (
    <>
      <span className="muted clip grow">
        {stepCount > steps.length && `${running ? 'The last ' : ''}${steps.length.toLocaleString('en')} of `}
        {count(stepCount, 'step')}
      </span>
      <span className="figure clip">
        {end ? `${duration(end.durationMs)}, and ${duration(end.pausedMs)} for pictures` : duration(nowMs)}
      </span>
      <Button icon={Maximize2} unavailable={running || steps.length === 0} onPress={() => setExpanded(true)}>
        Expand
      </Button>
    </>
  );
  return (
    <Pane title="Timeline" area="timeline" tools={tools}>
      {steps.length === 0 ? (
        <Empty icon={ChartNoAxesGantt} title={run?.report ? 'It made no steps' : 'No steps yet'}>
          Each action, observation and wait of a run appears here. Choose one to see the window as it was.
        </Empty>
      ) : (
        <StepList replay={replay} />
      )}
      {expanded && <Expanded replay={replay} onClose={() => setExpanded(false)} />}
    </Pane>
  );
}

/** The viewer of a saved recording, over the whole page. */
function Expanded({ replay, onClose }: { replay: Replay; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="expanded" aria-label="The run, step by step" onClose={onClose}>
      <Viewer
        replay={replay}
        tools={<Button icon={X} tone="quiet" label="Close" onPress={() => dialog.current?.close()} />}
      />
    </dialog>
  );
}
