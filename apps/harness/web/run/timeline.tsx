import { describeElement } from '@computer-exec/program-api';
import { Ban, ChartNoAxesGantt, Check, CircleHelp, LoaderCircle, SkipForward, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { OperationView } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { Empty } from '../ui/empty.tsx';
import { count, duration } from '../ui/format.ts';
import { Pane } from '../ui/pane.tsx';
import { RowList } from '../ui/row-list.tsx';
import { useTimeSince } from '../ui/use-time-since.ts';

const OUTCOMES = {
  running: { Icon: LoaderCircle, tone: 'waiting' },
  done: { Icon: Check, tone: 'info' },
  failed: { Icon: X, tone: 'danger' },
  applied: { Icon: Check, tone: 'success' },
  refused: { Icon: Ban, tone: 'danger' },
  skipped: { Icon: SkipForward, tone: 'plain' },
  uncertain: { Icon: CircleHelp, tone: 'warning' },
  dropped: { Icon: SkipForward, tone: 'plain' },
};

function outcomeOf({ action, durationMs, code }: OperationView, running: boolean): keyof typeof OUTCOMES {
  if (durationMs === undefined) return running ? 'running' : 'dropped';
  if (action) return action.outcome;
  if (code === 'skipped') return 'skipped';
  return code ? 'failed' : 'done';
}

export function Timeline({ onHighlight }: { onHighlight(ref: string | undefined): void }) {
  const { run } = useDesktop();
  const [chosenId, setChosenId] = useState<number>();
  const [pointedId, setPointedId] = useState<number>();
  const operations = run?.operations ?? [];
  const chosen = operations.findIndex(({ id }) => id === chosenId);
  const pointed = operations.find(({ id }) => id === pointedId);
  const running = run !== undefined && !run.report;
  const nowMs = (run?.elapsedMs ?? 0) + useTimeSince(run?.receivedAt ?? 0, running ? 100 : undefined);

  const highlighted = (pointed ?? operations[chosen])?.action?.ref;
  useEffect(() => onHighlight(highlighted), [onHighlight, highlighted]);

  const cut = run && run.operationCount > operations.length;
  const tools = run && (
    <>
      <span className="muted clip grow">
        {cut && `The last ${operations.length.toLocaleString('en')} of `}
        {count(run.operationCount, 'operation')}
      </span>
      <span className="figure">{duration(nowMs)}</span>
    </>
  );
  return (
    <Pane title="Timeline" area="timeline" tools={tools}>
      {operations.length === 0 ? (
        <Empty icon={ChartNoAxesGantt} title={run?.report ? 'It made no operations' : 'No operations yet'}>
          Each action, observation and wait of a run appears here as it happens.
        </Empty>
      ) : (
        <RowList
          role="listbox"
          label="Operations"
          rows={operations}
          chosen={chosen}
          revealed={chosen < 0 && !pointed ? operations.length - 1 : -1}
          keyOf={({ id }) => id}
          onChoose={({ id }) => setChosenId(id)}
          onPoint={(operation) => setPointedId(operation?.id)}
          render={(operation) => {
            const outcome = outcomeOf(operation, running);
            return {
              className: 'list-row operation',
              'data-tone': outcome === 'applied' && operation.code ? 'warning' : OUTCOMES[outcome].tone,
              'data-outcome': outcome,
              children: <Operation operation={operation} outcome={outcome} nowMs={nowMs} />,
            };
          }}
        />
      )}
    </Pane>
  );
}

interface OperationProps {
  operation: OperationView;
  outcome: keyof typeof OUTCOMES;
  nowMs: number;
}

function Operation({ operation: { operation, action, code, startedMs, durationMs }, outcome, nowMs }: OperationProps) {
  const { Icon } = OUTCOMES[outcome];
  const tookMs = durationMs ?? Math.max(0, nowMs - startedMs);
  const share = (ms: number) => `${Math.min(100, (100 * ms) / Math.max(1, nowMs))}%`;
  const element = action && (action.role || action.label) && describeElement({ role: 'element', ...action });
  const detail = [element, action?.key].filter(Boolean).join(' ← ');
  return (
    <>
      <span className="outcome row">
        <Icon className={outcome === 'running' ? 'spin' : undefined} />
        {outcome}
      </span>
      <code className="row" title={detail}>
        <span className="clip">
          <span className="operation-name">{action?.kind ?? operation}</span> {detail}
        </span>
        {code && code !== outcome && <span className="operation-code">{code}</span>}
      </code>
      <span className="track" title={`Began at ${duration(startedMs)}`}>
        <span className="bar" style={{ left: share(startedMs), width: share(tookMs) }} />
      </span>
      <span className="figure">{duration(tookMs)}</span>
    </>
  );
}
