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
import { DoubtBanner } from './doubt-banner.tsx';
import { GoToContext, type Screen } from './screens.ts';
import { TopBar } from './top-bar.tsx';

export function Workspace() {
  const { state } = useDesktop();
  const [screen, setScreen] = useStored<Screen>(sessionStorage, 'screen', 'grant');
  const live = useLiveWindow();
  const scripts = useScripts();
  const root = useRef<HTMLDivElement>(null);

  function goTo(next: Screen) {
    setScreen(next);
    root.current?.querySelector<HTMLElement>(`[role=tab][data-key=${next}]`)?.focus();
  }

  const screens: Record<Screen, ReactNode> = {
    grant: <GrantScreen onGranted={() => goTo('inspect')} />,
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
        <main className="screens">
          {state.inDoubt && <DoubtBanner />}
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
