import { Eye, KeyRound } from 'lucide-react';
import { use } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { Notice, Problem } from '../ui/notice.tsx';
import { useTask } from '../ui/use-task.ts';
import { GoToContext } from './screens.ts';

export function DoubtBanner({ onGrantScreen }: { onGrantScreen: boolean }) {
  const { call, state } = useDesktop();
  const { grant } = state.session;
  const goTo = use(GoToContext);
  const { perform, pending, problem } = useTask();
  const next = grant ? (
    <Button icon={Eye} unavailable={pending} onPress={() => perform(() => call('observe', {}))}>
      Observe the window
    </Button>
  ) : (
    !onGrantScreen && (
      <Button icon={KeyRound} onPress={() => goTo('grant')}>
        Grant it again
      </Button>
    )
  );
  return (
    <div className="banner">
      <div role="alert">
        <Notice tone="warning" title="An action is in doubt" actions={next}>
          It was sent, and may or may not have taken effect. Nothing runs until{' '}
          {grant ? 'the window has been' : 'you have granted a window again, and it has been'} observed. Check what
          happened before you repeat it.
        </Notice>
      </div>
      {grant && <Problem of={problem} />}
    </div>
  );
}
