import { BrowserClient } from './connection/browser-client.tsx';
import { DesktopContext } from './connection/desktop.ts';
import { Disconnected } from './connection/disconnected.tsx';
import { useDesktopLink } from './connection/use-desktop-link.ts';
import { useSecret } from './connection/use-secret.ts';
import { Workspace } from './shell/workspace.tsx';
import { useFocusKeeper } from './ui/use-focus-keeper.ts';

export function App() {
  const { secret, forget } = useSecret();
  useFocusKeeper();
  return secret ? <DesktopPage key={secret} secret={secret} onForget={forget} /> : <BrowserClient />;
}

function DesktopPage({ secret, onForget }: { secret: string; onForget(): void }) {
  const { link, overdue, connect } = useDesktopLink(secret);
  if (link.status !== 'live') return <Disconnected {...link} onConnect={connect} onForget={onForget} />;
  return (
    <DesktopContext value={{ ...link.desktop, overdue }}>
      <Workspace />
    </DesktopContext>
  );
}
