import type { ActionHandlers } from '@computer-exec/driver-kit';
import type { Page, Subject } from '../input/subject.ts';
import { focus } from './focus.ts';
import { hover } from './hover.ts';
import { press } from './press.ts';
import { pressKey } from './press-key.ts';
import { scroll } from './scroll.ts';
import { setValue } from './set-value.ts';

export const HANDLERS: ActionHandlers<Subject, Page> = {
  press,
  focus,
  set_value: setValue,
  scroll,
  press_key: pressKey,
  hover,
};
