import { quote } from '@computer-exec/utils';
import { CircleDot, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { RecordedStep, Script } from '../../shared/protocol.ts';
import { literal } from '../../shared/source-text.ts';
import { useDesktop } from '../connection/desktop.ts';
import { CodeEditor } from '../editor/code-editor.tsx';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { count, scriptPath } from '../ui/format.ts';
import { LineForm } from '../ui/line-form.tsx';
import { Problem } from '../ui/notice.tsx';
import { Pane } from '../ui/pane.tsx';
import { useTask } from '../ui/use-task.ts';

export function Recorder({ onSaved }: { onSaved(script: Script): void }) {
  const { call, state } = useDesktop();
  const { on, steps, source } = state.recording;
  const { perform, pending, problem } = useTask();
  const remove = (index?: number) => perform(() => call('removeStep', { index }));

  const tools = (
    <>
      <span role="status" className="muted grow clip">
        {[on && 'Recording', steps.length > 0 && count(steps.length, 'step')].filter(Boolean).join(' · ')}
      </span>
      {steps.length > 0 && (
        <Button tone="quiet" onPress={() => remove()}>
          Clear
        </Button>
      )}
      <ToggleButton className="button record" isSelected={on} onChange={(on) => perform(() => call('record', { on }))}>
        <CircleDot /> Record
      </ToggleButton>
    </>
  );
  return (
    <Pane title="Recorder" area="recorder" tools={tools}>
      <Problem of={problem} />
      {steps.length === 0 ? (
        <Empty icon={CircleDot} title={on ? 'Waiting for your first action' : 'Turn your actions into a function'}>
          {on ? 'Choose' : 'Press Record, then choose'} an element and act on it. Each action that is sent becomes a
          line.
        </Empty>
      ) : (
        <div className="recording">
          <div className="recording-steps">
            <Steps steps={steps} removing={pending} onRemove={remove} />
            <div className="pane-foot">
              <LineForm
                label="Name of the recording"
                placeholder="add-order.ts"
                action="Save and open"
                onSubmit={async (name) => onSaved(await call('saveRecording', { path: scriptPath(name) }))}
              />
            </div>
          </div>
          <CodeEditor label="Recorded function" language="excerpt" value={source} />
        </div>
      )}
    </Pane>
  );
}

function summaryOf({ target = {}, to, windowIndex, action: { kind: _kind, ...details } }: RecordedStep): string {
  const name = target.label ?? target.text;
  if (windowIndex !== undefined) return `window ${windowIndex + 1}`;
  const how = [...(to ? [to.label ?? to.text ?? to.role] : []), ...Object.values(details)].map((detail) =>
    literal(detail),
  );
  return [target.role, name && quote(name), how.length > 0 && `← ${how.join(', ')}`].filter(Boolean).join(' ');
}

function Steps({
  steps,
  removing,
  onRemove,
}: {
  steps: RecordedStep[];
  removing: boolean;
  onRemove(index: number): void;
}) {
  const list = useRef<HTMLOListElement>(null);
  const shown = useRef(0);
  useEffect(() => {
    if (steps.length > shown.current) list.current?.scrollTo({ top: list.current.scrollHeight });
    shown.current = steps.length;
  }, [steps.length]);
  return (
    <ol ref={list} className="scroll" aria-label="Recorded steps">
      {steps.map((step, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step has no identity but its place.
        <li key={index} className="step row">
          <span className="muted small">{index + 1}</span>
          <code className="clip grow">
            <span className="role">{step.action.kind}</span> {summaryOf(step)}
          </code>
          {step.inDoubt && (
            <span className="badge" data-tone="warning" title="It was sent, and may not have taken effect.">
              in doubt
            </span>
          )}
          {step.rewrittenTo !== undefined && (
            <span className="badge" data-tone="plain" title={`The application made it ${quote(step.rewrittenTo)}.`}>
              rewritten
            </span>
          )}
          <Button
            tone="quiet"
            icon={X}
            label={`Remove step ${index + 1}`}
            unavailable={removing}
            onPress={() => onRemove(index)}
          />
        </li>
      ))}
    </ol>
  );
}
