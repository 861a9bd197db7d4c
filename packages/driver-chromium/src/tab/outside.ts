import { ComputerUseError } from '@computer-exec/program-api';
import type { Shared } from './shared.ts';

interface Whereabouts {
  showsError: boolean;
  /** Why the last load failed, if that is known. */
  failure: string | undefined;
  hasLoaded: boolean;
}

/** The refusal for a tab that shows no granted page. It leaves out the tab's URL, which can hold a secret. */
export function outsideGrant({ scope, windowIds }: Shared, { showsError, failure, hasLoaded }: Whereabouts) {
  const elsewhere = hasLoaded ? 'is on a page outside the grant' : 'has not loaded a page yet';
  const where = showsError ? `shows an error page${failure ? ` (${failure})` : ''}` : elsewhere;
  const others = windowIds.length > 1 ? ` Or use switch_window: the windows are ${windowIds.join(', ')}.` : '';
  const advice = `Use navigate, with to: 'back' or with a url in ${scope.origins.join(', ')}.${others}`;
  return new ComputerUseError('outside_grant', `The tab ${where}. ${advice}`);
}
