import { oneLine } from '@computer-exec/utils';
import { RefreshCw } from 'lucide-react';
import { type KeyboardEvent, useEffect, useEffectEvent, useId, useState } from 'react';
import type { WindowList } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { Notice, Problem } from '../ui/notice.tsx';
import { useTask } from '../ui/use-task.ts';
import type { SourceFields } from './sources.ts';

type Running = SourceFields['running'];
type Entry = { choice: NonNullable<Running>; title: string; detail: string };

function entriesOf({ windows, tabs = [] }: WindowList, endpoint: string): Entry[] {
  return [
    ...tabs.map(({ id, title, url }): Entry => ({ choice: { kind: 'tab', endpoint, id }, title, detail: url })),
    ...windows.map(
      ({ id, title, applicationName: detail }): Entry => ({ choice: { kind: 'native', id }, title, detail }),
    ),
  ];
}

export function RunningWindows({ picked, onPick }: { picked: Running; onPick(window: Running): void }) {
  const { call } = useDesktop();
  const { perform, pending, problem } = useTask();
  const [endpoint, setEndpoint] = useState(picked?.kind === 'tab' ? picked.endpoint : '');
  const [list, setList] = useState<WindowList & { entries: Entry[] }>();
  const name = useId();

  const refresh = () =>
    perform(async () => {
      const found = await call('listWindows', { endpoint: endpoint.trim() || undefined });
      const entries = entriesOf(found, endpoint.trim());
      setList({ ...found, entries });
      if (picked && !entries.some(({ choice }) => choice.id === picked.id)) onPick(undefined);
    });
  const onShown = useEffectEvent(refresh);
  useEffect(() => void onShown(), []);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    // Enter would otherwise submit the enclosing grant form.
    event.preventDefault();
    void refresh();
  }

  return (
    <>
      <div className="row">
        <label className="field grow">
          Debugging endpoint
          <input
            placeholder="For tabs: chrome, or 127.0.0.1:9222"
            spellCheck={false}
            value={endpoint}
            onChange={(event) => setEndpoint(event.target.value)}
            onKeyDown={onKeyDown}
          />
        </label>
        <Button icon={RefreshCw} unavailable={pending} onPress={refresh}>
          Refresh
        </Button>
      </div>
      <Problem of={problem} />
      {list && list.entries.length > 0 && (
        <div role="radiogroup" aria-label="Running windows" className="entries running-windows">
          {list.entries.map(({ choice, title, detail }) => (
            <label key={choice.id} className="row">
              <input type="radio" name={name} checked={choice.id === picked?.id} onChange={() => onPick(choice)} />
              <span className="clip">{oneLine(title) || 'Untitled'}</span>
              <span className="muted clip grow">{oneLine(detail)}</span>
              <span className="badge" data-tone="plain">
                {choice.kind}
              </span>
            </label>
          ))}
        </div>
      )}
      <p role="status" className="muted">
        {pending &&
          `Looking for windows…${endpoint.trim() && ' If the browser asks to allow debugging, answer there.'}`}
        {!pending && list?.entries.length === 0 && 'No windows found. Open one, or give an endpoint, then refresh.'}
      </p>
      {list?.nativeUnavailable && <Notice title="Native windows cannot be listed">{list.nativeUnavailable}</Notice>}
      {list && list.unresponsive.length > 0 && (
        <Notice tone="warning">These did not answer: {oneLine(list.unresponsive.join(', '))}.</Notice>
      )}
    </>
  );
}
