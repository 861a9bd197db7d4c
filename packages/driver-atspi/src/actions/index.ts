import type { ActionHandlers } from '@computer-exec/driver-kit';
import type { Attempt, WindowAttempt } from '../input/attempt.ts';
import { drag } from './drag.ts';
import { focus } from './focus.ts';
import { hover } from './hover.ts';
import { press } from './press.ts';
import { pressKey } from './press-key.ts';
import { scroll } from './scroll.ts';
import { selectText } from './select-text.ts';
import { setValue } from './set-value.ts';
import { type } from './type.ts';

export const HANDLERS: ActionHandlers<Attempt, WindowAttempt> = {
  press,
  focus,
  set_value: setValue,
  type,
  select_text: selectText,
  scroll,
  press_key: pressKey,
  hover,
  drag,
  upload: 'unsupported',
  navigate: 'unsupported',
  switch_window: 'unsupported',
  close_window: 'unsupported',
};
