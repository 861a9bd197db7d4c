import type { KeyModifier } from '@computer-exec/program-api';
import { aimAt } from './aim.ts';
import { bitsOf, modifierEvents } from './key-events.ts';
import { isStillShown, letGo } from './let-go.ts';
import type { Subject } from './subject.ts';

/**
 * Holds modifier keys down around a press, which is given their bits for its own events. Some pages read those, and
 * others follow the keys.
 */
export async function withModifiers(
  subject: Subject,
  names: (KeyModifier | 'Mod')[],
  press: (held: number) => Promise<unknown>,
): Promise<void> {
  const { attempt, operation, world } = subject;
  const { tab } = operation;
  const mod = world.page.isMac ? 'Meta' : 'Control';
  const keys = [...new Set(names.map((name) => (name === 'Mod' ? mod : name)))];
  const [downs, ups] = modifierEvents(keys);
  // Whatever can be refused is refused before a key goes down.
  const [getsKeys] = (await aimAt(subject, 'press', ['getsKeys'])).results;
  let areDown = false;
  try {
    // Otherwise the keys would go to another frame, which may be another origin's.
    if (getsKeys) {
      await attempt.send('prepare', () => {
        areDown = true;
        return Promise.all(downs.map((event) => operation.send('Input.dispatchKeyEvent', event)));
      });
    }
    await press(bitsOf(keys));
  } finally {
    const release = async () =>
      isStillShown(world) && Promise.all(ups.map((event) => operation.session.send('Input.dispatchKeyEvent', event)));
    if (areDown) await letGo(tab, release);
  }
}
