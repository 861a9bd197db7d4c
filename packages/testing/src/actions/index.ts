import type { ActionHandlers } from '@computer-exec/driver-kit';
import type { OnApp, OnElement } from './context.ts';
import { focus } from './focus.ts';
import { hover } from './hover.ts';
import { press } from './press.ts';
import { pressKey } from './press-key.ts';
import { scroll } from './scroll.ts';
import { setValue } from './set-value.ts';

export const HANDLERS: ActionHandlers<OnElement, OnApp> = {
  press,
  focus,
  set_value: setValue,
  scroll,
  press_key: pressKey,
  hover,
};
