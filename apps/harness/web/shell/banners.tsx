import { use } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useStored } from '../ui/use-stored.ts';
import { DoubtBanner } from './doubt-banner.tsx';
import { GoToContext } from './screens.ts';

/** What the person must hear of, whichever screen is open. */
export function Banners({ onGrantScreen }: { onGrantScreen: boolean }) {
  const { state, overdue } = useDesktop();
  const { refusal } = state;
  const goTo = use(GoToContext);
  // The Grant screen shows a refusal in its form.
  const [seen, setSeen] = useStored<number | undefined>(sessionStorage, 'refusal', 0);
  if (onGrantScreen && refusal && refusal.id !== seen) setSeen(refusal.id);
  const actions = (
    <>
      <Button onPress={() => goTo('grant')}>Go to Grant</Button>
      <Button onPress={() => setSeen(refusal?.id)}>Dismiss</Button>
    </>
  );
  return (
    <>
      {overdue.length > 0 && (
        <div role="alert" className="banner">
          <Notice tone="danger" title="The server is not answering">
            {overdue.includes('stop')
              ? 'Stop has been sent but not confirmed, so a grant may still be in force. To be sure, end the harness in its terminal.'
              : 'What this page shows may be out of date. It keeps waiting.'}
          </Notice>
        </div>
      )}
      {refusal && refusal.id !== seen && (
        <div role="alert" className="banner">
          <Notice tone="warning" title="Your request gave no grant" actions={actions}>
            {refusal.message}
          </Notice>
        </div>
      )}
      {state.inDoubt && <DoubtBanner key={state.session.grant?.id} onGrantScreen={onGrantScreen} />}
    </>
  );
}
