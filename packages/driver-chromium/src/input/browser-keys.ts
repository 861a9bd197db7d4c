import type { KeyChord } from '@computer-exec/program-api';

const EVERYWHERE = /^((Control\+|Shift\+)*F5|Browser(Back|Forward|Refresh))$/i;
const ON_MAC = /^Meta\+((Shift\+)?r|l|\[|\])$/i;
const ELSEWHERE = /^(Control\+((Shift\+)?r|l)|Alt\+(ArrowLeft|ArrowRight|Home))$/i;

/** Whether a browser's own frame would answer the key by moving to a page. It never sees the keys that we send. */
export function isNavigationKey({ key, modifiers }: KeyChord, isMac: boolean): boolean {
  const name = [...modifiers.toSorted(), key].join('+');
  return EVERYWHERE.test(name) || (isMac ? ON_MAC : ELSEWHERE).test(name);
}
