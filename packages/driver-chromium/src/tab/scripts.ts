import type { Session } from '@computer-exec/browser';
import { PAGE_SCRIPT, PROBE_SCRIPT, SCRIPT_VERSION, WATCHER_SCRIPT } from '../../generated/scripts.ts';
import type { Scope } from './scope.ts';

/** A later driver of the same tab shares the world, and what it knows of secrets, unless its script differs. */
export const WORLD_NAME = `computer-exec-${SCRIPT_VERSION}`;
/** The name under which the watcher appears in call stacks. */
export const WATCHER_URL = 'computer-exec-watcher';

/** Evaluates to the object through which the page script is called, if that has run. */
export const FIND_API = `globalThis[Symbol.for('computer-exec')]`;
export const START_API = `if (!${FIND_API}) { ${PAGE_SCRIPT} } ${FIND_API}`;
export const PROBE = `${PROBE_SCRIPT} probe.facts`;

function ifInScope({ origins }: Scope, source: string): string {
  const granted = JSON.stringify(origins);
  const isGranted = `[origin, location.origin].some((own) => ${granted}.includes(own))`;
  const isLocal = `location.protocol === 'file:' || (origin === 'null' && location.href === 'about:srcdoc')`;
  return `if (${isGranted} || ${isLocal}) { ${source} }`;
}

/** Tells the watcher which of the page's requests for a prompt it is to decline. */
export const declineScript = (scope: Scope, mode: 'nothing' | 'requests' | 'frames too'): string =>
  ifInScope(scope, `performance.dispatchEvent(new CustomEvent('computer-exec:decline', { detail: '${mode}' }))`);

/** Has both scripts run at the start of each document that may be in scope, and now in those that are there. */
export function installScripts(session: Session, scope: Scope): Promise<unknown> {
  return Promise.all([
    session.send('Page.addScriptToEvaluateOnNewDocument', {
      source: ifInScope(scope, START_API),
      worldName: WORLD_NAME,
      runImmediately: true,
    }),
    session.send('Page.addScriptToEvaluateOnNewDocument', {
      source: `${ifInScope(scope, WATCHER_SCRIPT)}\n//# sourceURL=${WATCHER_URL}`,
      includeCommandLineAPI: true,
      runImmediately: true,
    }),
  ]);
}
