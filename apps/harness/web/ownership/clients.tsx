import { oneLine } from '@computer-exec/utils';
import { Globe, Plug, Users } from 'lucide-react';
import type { OtherClient } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Empty } from '../ui/empty.tsx';
import { count } from '../ui/format.ts';
import { Card } from '../ui/pane.tsx';

const KINDS = { browser: { Icon: Globe, title: 'Browser' }, 'remote-mcp': { Icon: Plug, title: 'Remote MCP' } };

function Client({ client: { kind, name, shutOut, refusals } }: { client: OtherClient }) {
  const { Icon, title } = KINDS[kind];
  return (
    <li className="row">
      <Icon />
      <strong>{title}</strong>
      <span className="clip grow" title={name}>
        {name !== title && oneLine(name)}
      </span>
      {refusals > 0 && <span className="muted small">{count(refusals, 'call')} refused</span>}
      <span className="badge" data-tone={shutOut ? 'danger' : 'success'}>
        {shutOut ? 'Shut out' : 'Connected'}
      </span>
    </li>
  );
}

export function Clients() {
  const { clients, host } = useDesktop().state;
  return (
    <Card title="Other clients">
      <div aria-live="polite">
        {clients.length === 0 ? (
          <Empty icon={Users} title="No other clients">
            Connect one at an address below, then ask for a grant to see it shut out.
          </Empty>
        ) : (
          <ul className="entries" aria-label="Other clients">
            {clients.map((client) => (
              <Client key={client.id} client={client} />
            ))}
          </ul>
        )}
      </div>
      <h3>Their addresses</h3>
      <ul className="entries">
        <li className="row wrap">
          <Globe />
          <span className="address-kind">In a browser</span>
          <a href={host.browserUrl} target="_blank" rel="noreferrer">
            <code>{host.browserUrl}</code>
          </a>
          <CopyButton what="the browser address" text={host.browserUrl} />
        </li>
        <li className="row wrap">
          <Plug />
          <span className="address-kind">MCP over HTTP</span>
          <code>{host.mcpUrl}</code>
          <CopyButton what="the MCP address" text={host.mcpUrl} />
        </li>
      </ul>
      <p className="muted">Neither holds the secret, so neither can be the Desktop.</p>
    </Card>
  );
}
