import { Eye } from 'lucide-react';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { Notice, Problem } from '../ui/notice.tsx';
import { useTask } from '../ui/use-task.ts';

export function DoubtBanner() {
  const { call, state } = useDesktop();
  const { perform, pending, problem } = useTask();
  const observe = state.session.grant && (
    <Button icon={Eye} unavailable={pending} onPress={() => perform(() => call('observe', {}))}>
      Observe the window
    </Button>
  );
  return (
    <div className="doubt">
      <div role="alert">
        <Notice tone="warning" title="An action is in doubt" actions={observe}>
          It was sent, and may or may not have taken effect. Nothing runs until{' '}
          {state.session.grant ? 'the window has been' : 'a window has been granted and'} observed. Check what happened
          before you repeat it.
        </Notice>
      </div>
      <Problem of={problem} />
    </div>
  );
}
