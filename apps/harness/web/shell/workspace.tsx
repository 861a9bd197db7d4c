import './shell.css';
import { type ReactNode, useRef } from 'react';
import { TabPanel, Tabs } from 'react-aria-components';
import { useDesktop } from '../connection/desktop.ts';
import { GrantScreen } from '../grant/grant-screen.tsx';
import { InspectScreen } from '../inspect/inspect-screen.tsx';
import { OwnershipScreen } from '../ownership/ownership-screen.tsx';
import { RunScreen } from '../run/run-screen.tsx';
import { useScripts } from '../run/use-scripts.ts';
import { useStored } from '../ui/use-stored.ts';
import { useLiveWindow } from '../window/use-live-window.ts';
import { Banners } from './banners.tsx';
import { GoToContext, type Screen } from './screens.ts';
import { TopBar } from './top-bar.tsx';

export function Workspace() {
  const [screen, setScreen] = useStored<Screen>(sessionStorage, 'screen', 'grant');
  const { run } = useDesktop();
  const live = useLiveWindow();
  const scripts = useScripts();
  const root = useRef<HTMLDivElement>(null);
  // The answer to a request comes later, when the person may have moved on.
  const shown = useRef(screen);
  shown.current = screen;

  function goTo(next: Screen) {
    setScreen(next);
    root.current?.querySelector<HTMLElement>(`[role=tab][data-key=${next}]`)?.focus();
  }

  const screens: Record<Screen, ReactNode> = {
    grant: <GrantScreen onGranted={() => shown.current === 'grant' && goTo('inspect')} />,
    inspect: (
      <InspectScreen
        live={live}
        onSaved={(script) => {
          scripts.adopt(script);
          goTo('run');
        }}
      />
    ),
    run: <RunScreen live={live} scripts={scripts} shown={screen === 'run'} />,
    ownership: <OwnershipScreen />,
  };
  return (
    <GoToContext value={goTo}>
      <Tabs ref={root} className="workspace" selectedKey={screen} onSelectionChange={(key) => setScreen(key as Screen)}>
        <TopBar />
        <main className="screens" data-run={run?.id ?? ''}>
          <Banners onGrantScreen={screen === 'grant'} />
          {Object.entries(screens).map(([id, content]) => (
            <TabPanel key={id} id={id} className="screen scroll" shouldForceMount>
              {content}
            </TabPanel>
          ))}
        </main>
      </Tabs>
    </GoToContext>
  );
}
