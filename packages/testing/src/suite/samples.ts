import type { Action, ActionKind, ComputerUseElement, UploadedFile } from '@computer-exec/program-api';
import type { MoreSuiteState, SuiteState } from './window.ts';

/** The application's own state, and the element that the action names as the driver now shows it. */
export type Seen = SuiteState & MoreSuiteState & { element: ComputerUseElement | undefined };

/** An action on the suite's window. */
export interface Sample<Kind extends ActionKind = ActionKind> {
  /** Of its element, and of its second one. */
  label?: string;
  to?: string;
  action: Action<Kind>;
  /** What a grant would have read for it. */
  files?: UploadedFile[];
  /** A further action on the same element, for an effect that cannot be seen without one. */
  reveal?: Action;
  /** Whether the application has had it. */
  took(after: Seen, before: Seen): boolean;
}

/** At least one for every kind, and one for each way in which a kind can take several inputs. */
export const SAMPLES: { [Kind in ActionKind]: Sample<Kind>[] } = {
  press: [{ label: 'Count', action: { kind: 'press' }, took: ({ presses }) => presses === 1 }],
  focus: [{ label: 'Code', action: { kind: 'focus' }, took: ({ element }) => element?.focused === true }],
  set_value: [
    { label: 'Name', action: { kind: 'set_value', value: 'new' }, took: ({ name }) => name === 'new' },
    { label: 'Subscribe', action: { kind: 'set_value', value: 'true' }, took: ({ subscribed }) => subscribed },
    { label: 'Size', action: { kind: 'set_value', value: 'Large' }, took: ({ size }) => size === 'Large' },
  ],
  type: [{ label: 'Name', action: { kind: 'type', text: '!' }, took: ({ name }) => name.includes('!') }],
  select_text: [
    {
      label: 'Name',
      action: { kind: 'select_text', text: 'ol' },
      reveal: { kind: 'type', text: 're' },
      took: ({ name }) => name === 'red',
    },
  ],
  scroll: [
    { label: 'Items', action: { kind: 'scroll', direction: 'down', amount: 'page' }, took: ({ scrolled }) => scrolled },
  ],
  press_key: [{ label: 'Name', action: { kind: 'press_key', key: 'Enter' }, took: ({ submitted }) => submitted }],
  hover: [{ label: 'Pad', action: { kind: 'hover' }, took: (after, before) => after.hovers > before.hovers }],
  drag: [{ label: 'Pad', to: 'Items', action: { kind: 'drag' }, took: ({ drops }) => drops === 1 }],

  upload: ['File', 'Attach'].map((label) => ({
    label,
    action: { kind: 'upload', files: ['note.txt'] },
    files: [{ name: 'note.txt', bytes: new Uint8Array(3), lastModified: 0 }],
    took: ({ uploaded }) => uploaded === 'note.txt',
  })),

  navigate: [],
  switch_window: [],
  close_window: [],
};
