import { AppWindow } from 'lucide-react';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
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
          <p className="muted">
            “Desktop” is this page: the one client that has the secret from the printed address, and so can ask for a
            grant.
          </p>
          <div role="status">
            {claimed ? (
              <Notice tone="success" title="Desktop has claimed this session">
                Browser and remote clients are shut out until the server restarts. Neither Stop nor closing this page
                lets them back in.
              </Notice>
            ) : (
              <Notice title="Not claimed yet">
                Other clients can use this session. Asking for a grant claims it for this page and shuts them all out.
              </Notice>
            )}
          </div>
        </Card>
        <Card title="Try losing the Desktop">
          <p className="muted">
            Grant a window. Then open a second tab and press “Take over” there, or close this tab for five seconds and
            reopen it. The grant ends, and the claim stays. A reload loses nothing.
          </p>
          <div className="row">
            {/* A tab that this one opens starts with a copy of its session storage, and so has the secret. */}
            <Button icon={AppWindow} onPress={() => open(location.pathname)}>
              Open a second tab
            </Button>
          </div>
        </Card>
        <Agent />
      </div>
      <Clients />
    </div>
  );
}
