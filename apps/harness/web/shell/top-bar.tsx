import { KeyRound, OctagonX, Play, ScanSearch, Users } from 'lucide-react';
import { Tab, TabList } from 'react-aria-components';
import { useDesktop } from '../connection/desktop.ts';
import { Brand } from '../ui/brand.tsx';
import { Button } from '../ui/button.tsx';
import { useShortcut } from '../ui/shortcut.tsx';
import { useTask } from '../ui/use-task.ts';
import { GrantStatus } from './grant-status.tsx';

export function TopBar() {
  return (
    <header className="top-bar">
      <Brand />
      <TabList className="tabs" aria-label="Screens">
        <Tab id="grant" className="tab">
          <KeyRound /> Grant
        </Tab>
        <Tab id="inspect" className="tab">
          <ScanSearch /> Inspect
        </Tab>
        <Tab id="run" className="tab">
          <Play /> Run
        </Tab>
        <Tab id="ownership" className="tab">
          <Users /> Ownership
        </Tab>
      </TabList>
      <GrantStatus />
      <Stop />
    </header>
  );
}

/** Always enabled, because the page's state may be out of date when it shows nothing to stop. */
function Stop() {
  const { call, state, run } = useDesktop();
  const { perform, pending, problem } = useTask();
  const { grant } = state.session;
  const running = run !== undefined && !run.report;
  const stop = () =>
    perform(async () => {
      await call('stop', {});
      // The end of a grant ends its run, but a function can also run without one.
      if (!grant) await call('cancel', {});
    });
  useShortcut('.', stop);
  return (
    <div className="stop row">
      {problem && (
        <span role="alert" className="badge" data-tone="danger" title={problem.message}>
          Stop failed. Close this page to end the grant.
        </span>
      )}
      <Button tone={grant || state.request || running ? 'danger' : 'plain'} icon={OctagonX} shortcut="." onPress={stop}>
        {pending ? 'Stopping…' : 'Stop'}
      </Button>
    </div>
  );
}
