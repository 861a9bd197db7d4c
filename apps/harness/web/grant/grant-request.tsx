import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import type { DesktopState } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Notice, Problem } from '../ui/notice.tsx';
import { Card } from '../ui/pane.tsx';
import { useTask } from '../ui/use-task.ts';
import { HoldingsFields, useHoldings } from './holdings-fields.tsx';
import { SourcePicker } from './source-picker.tsx';
import { choiceOf, type SourceFields, type SourceKind, sourcesOf } from './sources.ts';

const DEFAULT_MINUTES = 5;
const MAX_MINUTES = 30;

export function GrantRequest({ onGranted }: { onGranted(): void }) {
  const { call, state } = useDesktop();
  const { perform, pending, problem } = useTask();
  const holdings = useHoldings();
  const [picked, setPicked] = useState<SourceKind>();
  const [fields, setFields] = useState<SourceFields>({ url: '', origins: '', headed: false });
  const [minutes, setMinutes] = useState(String(state.host.commandLine?.minutes ?? DEFAULT_MINUTES));

  const sources = sourcesOf(state);
  const usable = sources.filter((source) => !source.unavailable);
  const kind = (usable.find((source) => source.kind === picked) ?? usable[0])?.kind ?? 'running';
  const window = choiceOf(kind, fields);
  const isDuration = Math.round(Number(minutes) * 60_000) >= 1000 && Number(minutes) <= MAX_MINUTES;

  // A refusal is hidden once any of these conditions changes. They use `picked`, not `kind`, because a refusal can
  // itself change `kind`, by finding that the last window has closed.
  const { session, agent } = state;
  const conditions = JSON.stringify([session.enabled, session.mode, agent.markedBusy, agent.prompts.length, picked]);
  const [askedUnder, setAskedUnder] = useState<string>();

  async function request() {
    if (!window || !isDuration) return;
    setAskedUnder(conditions);
    await call('grant', { window, minutes: Number(minutes), ...holdings.read() });
    holdings.forgetValues();
    setPicked(undefined);
    onGranted();
  }

  return (
    <Card title="Grant a window">
      <Form className="stack" onSubmit={() => perform(request)}>
        <SourcePicker sources={sources} kind={kind} onPick={setPicked} fields={fields} onChange={setFields} />
        {state.lastWindowIsOurs && kind !== 'again' && (
          <Notice>Granting another window closes the last one, which the harness opened.</Notice>
        )}
        <HoldingsFields box={holdings.box} />
        <div className="row wrap">
          <label className="row duration">
            Duration
            <input
              type="number"
              aria-invalid={!isDuration}
              step="any"
              value={minutes}
              onChange={(event) => setMinutes(event.target.value)}
            />
            <span className="muted">minutes, up to {MAX_MINUTES}</span>
          </label>
          <Button
            type="submit"
            tone="primary"
            icon={KeyRound}
            unavailable={!window || !isDuration || pending || state.request !== undefined}
          >
            Request grant
          </Button>
        </div>
        {!isDuration && (
          <div role="alert">
            <Notice tone="warning">Give a duration from 1 second to {MAX_MINUTES} minutes, such as 0.5 or 10.</Notice>
          </div>
        )}
      </Form>
      <div role="status">
        <Confirmation state={state} />
      </div>
      <Problem
        of={
          askedUnder === undefined ? state.refusal : askedUnder === conditions ? (state.refusal ?? problem) : undefined
        }
      />
    </Card>
  );
}

function Confirmation({ state: { request, host, agent } }: { state: DesktopState }) {
  if (request === 'opening') return <Notice tone="waiting" title="Opening the window…" />;
  if (request) {
    return (
      <Notice tone="waiting" title={`The question is waiting in the ${request}`}>
        Answer it {request === 'dialog' ? 'on your desktop' : 'where you started the server'}: this page cannot. Stop
        withdraws the request.
      </Notice>
    );
  }
  if (host.confirmsIn === 'none') {
    return (
      <Notice tone="warning" title="The server has no dialog or terminal to ask in">
        Start the server in a terminal, or on a desktop that can show a dialog. Otherwise only <code>--yes</code> can
        allow a grant, once, for the command line’s target.
      </Notice>
    );
  }
  if (agent.markedBusy || agent.prompts.length > 0) {
    return (
      <Notice tone="warning">
        The agent is busy or has prompts queued, so a request will be refused. Change that under Ownership.
      </Notice>
    );
  }
  return (
    <p className="muted">
      You will confirm {host.confirmsIn === 'dialog' ? 'in a dialog on your desktop' : 'in the server’s terminal'}.
      Asking also claims the session, which shuts other clients out.
    </p>
  );
}
