import { type ActionHandler, findOccurrence } from '@computer-exec/driver-kit';
import type { OnElement } from './context.ts';

export const selectText: ActionHandler<'select_text', OnElement> = {
  fields: { text: true },
  async run({ app, steps, element, deliver }, { text }) {
    const whole = element.value ?? '';
    const found = text === undefined ? { start: 0, end: whole.length } : findOccurrence(whole, text);
    if ('reason' in found) throw steps.refusal(found.reason, found.code);
    await deliver(() => {
      app.focused = element;
      element.selection = found;
    });
  },
};
