import type { ActionHandlers } from '@computer-exec/driver-kit';
import type { Page, Subject } from '../input/subject.ts';
import { focus } from './focus.ts';
import { hover } from './hover.ts';
import { press } from './press.ts';
import { pressKey } from './press-key.ts';
import { scroll } from './scroll.ts';
import { selectText } from './select-text.ts';
import { setValue } from './set-value.ts';
import { type } from './type.ts';
import { upload } from './upload.ts';

export const HANDLERS: ActionHandlers<Subject, Page> = {
  press,
  focus,
  set_value: setValue,
  type,
  select_text: selectText,
  scroll,
  press_key: pressKey,
  hover,
  drag: 'unsupported',

  upload,

  navigate: 'unsupported',
  switch_window: 'unsupported',
  close_window: 'unsupported',
};
