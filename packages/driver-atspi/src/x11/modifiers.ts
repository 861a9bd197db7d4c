import type { KeyModifier } from '@computer-exec/program-api';
import type { Connection } from './connection.ts';
import { readKeymap } from './keymap.ts';
import { isButtonGrabbed, refusal } from './reach.ts';
import type { Destination } from './types.ts';
import { focusChain } from './windows.ts';

const DESKTOP_CLICK =
  'The desktop would take a click with that modifier as its own, as for moving the window, so it would not reach the application.';

/** The keycodes to hold around a click. Refuses a combination that the window manager has reserved. */
export async function modifierKeys(
  x: Connection,
  names: readonly KeyModifier[],
  button: number,
  to: Destination,
): Promise<number[]> {
  if (names.length === 0) return [];
  // Desktops reserve it through XInput 2, where the grab cannot be seen.
  if (names.includes('Meta')) throw refusal(DESKTOP_CLICK);
  const [keymap, focus] = await Promise.all([readKeymap(x), focusChain(x)]);
  const keys = names.flatMap((name) => keymap.modifier(name) ?? []);
  if (keys.length < names.length) throw refusal('The keyboard has no such modifier key.');
  const mask = keys.reduce((all, key) => all | key.mask, 0);
  // A window manager that grabs plain clicks too does so to move the focus, and passes them on.
  const reserves = async (window: number) =>
    (await isButtonGrabbed(x, window, button, mask)) && !(await isButtonGrabbed(x, window, button, 0));
  const around = focus.some((window) => to.windows.includes(window)) ? focus : to.windows;
  if ((await Promise.all([...around, x.root].map(reserves))).includes(true)) throw refusal(DESKTOP_CLICK);
  return keys.map(({ keycode }) => keycode);
}
