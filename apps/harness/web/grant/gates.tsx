import { describeRequest } from '@computer-exec/program-api';
import { type ReactNode, useId } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import { Problem } from '../ui/notice.tsx';
import { Card } from '../ui/pane.tsx';
import { Toggle } from '../ui/toggle.tsx';
import { useTask } from '../ui/use-task.ts';

function Gate({ open, children }: { open: boolean; children: ReactNode }) {
  return (
    <li className="gate" data-tone={open ? 'success' : 'plain'}>
      <div className="stack tight grow">{children}</div>
    </li>
  );
}

export function Gates() {
  const { call, state } = useDesktop();
  const { enabled, mode, grant } = state.session;
  const { perform, problem } = useTask();
  const id = useId();
  return (
    <Card title="Three gates">
      <p className="muted">A function reaches a window only while all three are open. Closing one ends the grant.</p>
      <ol className="stack tight">
        <Gate open={enabled}>
          <Toggle
            label="Allow computer use"
            describedBy={`${id}-opt-in`}
            on={enabled}
            onChange={(on) => perform(() => call('setEnabled', { on }))}
          />
          <p id={`${id}-opt-in`} className="muted">
            Your opt-in, for every session on this server.
          </p>
        </Gate>
        <Gate open={mode}>
          <Toggle
            label="Computer-use mode"
            describedBy={`${id}-mode`}
            on={mode}
            onChange={(on) => perform(() => call('setMode', { on }))}
          />
          <p id={`${id}-mode`} className="muted">
            This session’s choice of how to work. By itself it permits nothing.
          </p>
        </Gate>
        <Gate open={grant !== undefined}>
          <div className="row">
            <strong className="grow">Window grant</strong>
            <span className="badge">{grant ? 'In force' : 'None'}</span>
          </div>
          <p className="muted">One window, for a set time, once you have confirmed it outside this page.</p>
          {grant && <p>{describeRequest(grant)}</p>}
        </Gate>
      </ol>
      <Problem of={problem} />
    </Card>
  );
}
