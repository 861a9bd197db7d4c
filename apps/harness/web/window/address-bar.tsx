import type { Action, ComputerUseObservation } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';
import { ArrowLeft, ArrowRight, RotateCw, X } from 'lucide-react';
import { useState } from 'react';
import type { StepReply } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Notice, Problem } from '../ui/notice.tsx';
import { useTask } from '../ui/use-task.ts';
import type { Watcher } from './watcher.ts';

const MOVES = [
  ['back', 'Back', ArrowLeft],
  ['forward', 'Forward', ArrowRight],
  ['reload', 'Reload', RotateCw],
] as const;

/** The actions on a tab as a whole. It stays while the tab cannot be read, since Back may be the way out. */
export function AddressBar({ observation, watcher }: { observation?: ComputerUseObservation; watcher: Watcher }) {
  const { run } = useDesktop();
  const { perform, pending, problem } = useTask();
  const [typed, setTyped] = useState<string>();
  const [reply, setReply] = useState<StepReply>();
  const unavailable = pending || (run !== undefined && !run.report);
  const windows = observation?.windows ?? [];
  const act = (action: Action) =>
    perform(async () => {
      setReply(undefined);
      const answer = await watcher.act(action);
      setReply(answer.summary === 'Done.' ? undefined : answer);
      if (!answer.isError) setTyped(undefined);
    });
  const url = typed ?? observation?.url ?? '';
  return (
    <>
      <Form className="address-bar row" onSubmit={() => !unavailable && act({ kind: 'navigate', url: url.trim() })}>
        {MOVES.map(([to, label, icon]) => (
          <Button
            key={to}
            tone="quiet"
            {...{ icon, label, unavailable }}
            onPress={() => act({ kind: 'navigate', to })}
          />
        ))}
        <input
          className="grow"
          aria-label="Page address"
          title="Press Enter to go to an address inside the grant, whole or relative."
          inputMode="url"
          autoComplete="off"
          spellCheck={false}
          required
          value={url}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={() => setTyped(undefined)}
          onKeyDown={({ key }) => key === 'Escape' && setTyped(undefined)}
        />
      </Form>
      {windows.length > 0 && (
        <ul className="address-bar row wrap" aria-label="Windows of the grant">
          {windows.map(({ id, title, current }, index) => (
            <li key={id} className="window-tab row" aria-current={current}>
              <Button unavailable={unavailable} onPress={() => current || act({ kind: 'switch_window', window: id })}>
                <span className="clip">{oneLine(title) || 'Untitled'}</span>
              </Button>
              {index > 0 && (
                <Button
                  tone="quiet"
                  icon={X}
                  label={`Close ${oneLine(title) || 'Untitled'}`}
                  unavailable={unavailable}
                  onPress={() => act({ kind: 'close_window', window: id })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <Problem of={problem} />
      {reply && (
        <div role="alert">
          <Notice
            tone={reply.isError ? 'danger' : 'warning'}
            actions={<Button tone="quiet" icon={X} label="Dismiss" onPress={() => setReply(undefined)} />}
          >
            {reply.summary}
          </Notice>
        </div>
      )}
    </>
  );
}
