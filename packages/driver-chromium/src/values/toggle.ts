import { isRadio, type StepRole, setToggle } from '@computer-exec/driver-kit';
import { aimAt } from '../input/aim.ts';
import type { Subject } from '../input/last-check.ts';
import { click } from '../input/pointer.ts';
import { stateOf } from '../observe/accessibility.ts';
import { readAxNode } from '../observe/trees.ts';

/** The state of the toggle, or of the one that has taken its place. */
async function readState({ operation, world, node }: Subject): Promise<boolean | 'mixed' | undefined> {
  const toggle = await world.find('replacementOf', node);
  if (!toggle) return undefined;
  const native = await world.call('nativeState', toggle);
  if (native !== undefined) return native;
  const described = await operation.send('DOM.describeNode', { objectId: toggle.objectId });
  const { checked, selected } = stateOf(await readAxNode(operation, described.node.backendNodeId));
  return checked ?? selected;
}

export async function setState(subject: Subject, value: string): Promise<void> {
  const { attempt, world, element } = subject;
  const state = (await readState(subject)) ?? false;
  // A covered toggle is refused even if it needs no press.
  if (String(state) === value) await aimAt(subject);
  const press = async (role: StepRole) => {
    await click(subject, role);
    await world.call('restAfterInput');
    return readState(subject);
  };
  await setToggle(attempt.steps, { state, exclusive: isRadio(element.role), press }, value);
}
