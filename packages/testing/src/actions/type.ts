import type { ActionHandler } from '@computer-exec/driver-kit';
import type { MemoryElement } from '../memory-element.ts';
import type { OnElement } from './context.ts';

function insert(element: MemoryElement, text: string): void {
  const { value = '', selection: { start, end } = { start: value.length, end: value.length } } = element;
  element.value = value.slice(0, start) + text + value.slice(end);
  element.selection &&= { start: start + text.length, end: start + text.length };
  element.onValue?.(element);
}

/** Enter goes to `onKey`. An element with none takes it as a new line. */
export const type: ActionHandler<'type', OnElement> = {
  fields: { text: true },
  async run({ app, steps, element, deliver }, { text }) {
    if (element.readOnly) throw steps.refusal('is read-only');
    await deliver(() => {
      app.focused = element;
      for (const piece of text.replace(/\r\n?/g, '\n').split(/(\n)/)) {
        if (piece === '\n' && element.onKey) element.onKey('Enter', element);
        else if (piece) insert(element, piece);
      }
    });
  },
};
