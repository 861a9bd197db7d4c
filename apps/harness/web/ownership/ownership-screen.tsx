import { useDesktop } from '../connection/desktop.ts';
import { Notice } from '../ui/notice.tsx';
import { Card } from '../ui/pane.tsx';
import { Agent } from './agent.tsx';
import { Clients } from './clients.tsx';

export function OwnershipScreen() {
  const { claimed } = useDesktop().state.session;
  return (
    <div className="cards">
      <div className="stack">
        <Card title="The claim">
          <div role="status">
            {claimed ? (
              <Notice tone="success" title="Desktop has claimed this session">
                Browser and remote clients are shut out until the server restarts. Neither Stop nor closing this page
                lets them back in.
              </Notice>
            ) : (
              <Notice title="Not claimed yet">
                Other clients can use this session. Asking for a grant claims it for Desktop and shuts them all out.
              </Notice>
            )}
          </div>
        </Card>
        <Agent />
      </div>
      <Clients />
    </div>
  );
}
