import {
  type ActionHandler,
  expectValue,
  isRadio,
  pickOption,
  takesNoSecret,
  wantedState,
} from '@computer-exec/driver-kit';
import { isCheckable, type MemoryElement } from '../memory-element.ts';
import type { OnElement } from './context.ts';

/** What the value means for this element. Throws a refusal if it cannot take it. */
function changeFor({ steps, element }: OnElement, value: string): Pick<MemoryElement, 'checked' | 'value'> {
  if (isCheckable(element))
    return {
      checked: wantedState(steps, { state: element.checked ?? false, exclusive: isRadio(element.role) }, value),
    };
  if (!element.options) return { value };
  const picked = pickOption(
    element.options.map((label) => ({ label, value: label, enabled: true })),
    value,
  );
  if (!picked.option) throw steps.refusal(picked.reason, picked.code);
  return { value: picked.option.label };
}

export const setValue: ActionHandler<'set_value', OnElement> = {
  fields: { value: true, secret: true },
  async run(context, { value = context.secret?.value ?? '' }) {
    const { app, steps, element, deliver, secret } = context;
    if (secret && !(element.secure && (element.password ?? element.role === 'textbox'))) throw takesNoSecret(steps);
    if (element.readOnly) throw steps.refusal('is read-only');
    const change = changeFor(context, value);
    await deliver(() => {
      app.focused = Object.assign(element, change);
      delete element.selection;
      element.onValue?.(element);
    });
    const actual = isCheckable(element) ? String(element.checked) : (element.value ?? '');
    expectValue(steps, change.value ?? value, element.secure ? undefined : actual);
  },
};
