import { unsentDrafts } from '../run/use-drafts.ts';
import { Button } from '../ui/button.tsx';
import { LoneCard } from './lone-card.tsx';
import type { Offline } from './use-desktop-link.ts';

const WORDING: Record<Offline, [title: string, advice: string]> = {
  connecting: ['Connecting…', 'Reaching the harness’s server.'],
  'wrong-secret': [
    'This secret is not the server’s',
    'Each start of “computer-exec serve” makes a new secret. Open the whole address that it printed last.',
  ],
  taken: [
    'The harness is open in another tab',
    'Only one page at a time can grant and run: the Desktop. Go back to that tab, or take over here. Taking over ends any grant.',
  ],
  replaced: [
    'Another tab has taken over',
    'That tab is the Desktop now, and any grant has ended. Taking over again ends any grant made there.',
  ],
  gone: [
    'The server is not answering',
    'This page keeps trying. If the server has stopped, so has its grant: start “computer-exec serve” again and open the address that it prints.',
  ],
};

interface Props {
  status: Offline;
  retrying?: boolean;
  onConnect(how: { takeOver: boolean }): void;
  onForget(): void;
}

export function Disconnected({ status, retrying, onConnect, onForget }: Props) {
  const [title, advice] = WORDING[status];
  const elsewhere = status === 'taken' || status === 'replaced';
  return (
    <LoneCard>
      <div role="status" className="stack">
        <h2>{title}</h2>
        <p className="muted">{advice}</p>
        {retrying && status !== 'connecting' && <p>Trying again…</p>}
      </div>
      {status === 'gone' && <Edits />}
      {status !== 'connecting' && (
        <div className="row">
          {status === 'wrong-secret' ? (
            <Button onPress={onForget}>Continue as an ordinary client</Button>
          ) : (
            <Button onPress={() => onConnect({ takeOver: false })}>Try again</Button>
          )}
          {elsewhere && (
            <Button tone="danger" onPress={() => onConnect({ takeOver: true })}>
              Take over
            </Button>
          )}
        </div>
      )}
    </LoneCard>
  );
}

/** A browser keeps storage apart by port, so what the server never got does not reach a harness on another. */
function Edits() {
  const unsent = unsentDrafts();
  if (unsent.length === 0) return <p className="muted">Unsaved edits to scripts are kept.</p>;
  return (
    <>
      <p role="alert">
        The server did not get your latest edits. Copy them from here, or start it with{' '}
        <code>--port {location.port || 80}</code> to have them back.
      </p>
      {unsent.map(([path, source]) => (
        <label key={path} className="stack tight">
          {path}
          <textarea readOnly rows={6} value={source} />
        </label>
      ))}
    </>
  );
}
