import { BrowserClient } from './connection/browser-client.tsx';
import { DesktopContext } from './connection/desktop.ts';
import { Disconnected } from './connection/disconnected.tsx';
import { useDesktopLink } from './connection/use-desktop-link.ts';
import { useSecret } from './connection/use-secret.ts';
import { Workspace } from './shell/workspace.tsx';

export function App() {
  const { secret, forget } = useSecret();
  return secret ? <DesktopPage key={secret} secret={secret} onForget={forget} /> : <BrowserClient />;
}

function DesktopPage({ secret, onForget }: { secret: string; onForget(): void }) {
  const { link, connect } = useDesktopLink(secret);
  if (link.status !== 'live') return <Disconnected status={link.status} onConnect={connect} onForget={onForget} />;
  return (
    <DesktopContext value={link.desktop}>
      <Workspace />
    </DesktopContext>
  );
}
