import { oneLine } from '@computer-exec/utils';
import { X } from 'lucide-react';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { LineForm } from '../ui/line-form.tsx';
import { Problem } from '../ui/notice.tsx';
import { Card } from '../ui/pane.tsx';
import { Toggle } from '../ui/toggle.tsx';
import { useTask } from '../ui/use-task.ts';

export function Agent() {
  const { call, state } = useDesktop();
  const { markedBusy, prompts } = state.agent;
  const { perform, problem } = useTask();
  return (
    <Card title="The agent">
      <p className="muted">
        No model is attached: these controls stand in for one. A grant is refused while the agent is busy or has prompts
        queued.
      </p>
      <Toggle label="Mark the agent busy" on={markedBusy} onChange={(on) => perform(() => call('markBusy', { on }))} />
      <h3>Prompt queue</h3>
      {prompts.length === 0 ? (
        <p className="muted">Nothing is queued.</p>
      ) : (
        <ol className="entries" aria-label="Prompt queue">
          {prompts.map(({ id, text, from }, index) => (
            <li key={id} className="row">
              <div className="grow">
                <p className="prose">{text}</p>
                <p className="muted small clip">From {oneLine(from)}</p>
              </div>
              <Button
                tone="quiet"
                icon={X}
                label={`Remove prompt ${index + 1}`}
                onPress={() => perform(() => call('removePrompt', { id }))}
              />
            </li>
          ))}
        </ol>
      )}
      <LineForm
        label="Prompt"
        placeholder="Order ten staplers"
        action="Queue"
        onSubmit={(text) => call('queuePrompt', { text })}
      />
      <Problem of={problem} />
    </Card>
  );
}
