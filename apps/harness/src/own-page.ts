import {
  ComputerUseError,
  declareActions,
  declaredActions,
  declaredGrantUse,
  declaredProfile,
  declareGrantUse,
  declareProfile,
  isRefusal,
} from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import { PAGE_TITLE } from '../shared/protocol.ts';
import type { Window } from './window.ts';
import { wrapObserve } from './wrap-observe.ts';

export const isOwnPage = (title: string): boolean => title.includes(PAGE_TITLE);

function checked<T extends { windowTitle: string }>(window: T): T {
  if (!isOwnPage(window.windowTitle)) return window;
  throw new ComputerUseError(
    'outside_grant',
    'The window shows the harness, where grants are asked for. That is never under a grant.',
  );
}

/**
 * Wraps a driver so that it refuses the harness's own page. The check is repeated, since a tab can navigate to the
 * harness and a browser's window can switch to its tab.
 */
export function withoutOwnPage(driver: Window): Window {
  let isNative = false;
  const describe = async (signal: AbortSignal) => {
    const target = checked(await driver.describe(signal));
    isNative = target.id.startsWith('atspi:');
    return target;
  };
  return {
    describe: declareProfile(() => declaredProfile(driver), describe),
    observe: wrapObserve(driver, checked),
    screenshot: (signal) => driver.screenshot(signal),
    act: declareGrantUse(
      declaredGrantUse(driver),
      declareActions(
        () => declaredActions(driver),
        async (request, signal) => {
          // Navigation makes a tab's snapshots stale. A native window has no such protection, so check its title.
          if (isNative) {
            await describe(signal).catch((cause) => {
              throw isRefusal(cause)
                ? cause
                : new ComputerUseError('not_actionable', `${messageOf(cause)} Nothing was sent.`, { cause });
            });
          }
          return driver.act(request, signal);
        },
      ),
    ),
    close: async () => driver.close?.(),
  };
}
