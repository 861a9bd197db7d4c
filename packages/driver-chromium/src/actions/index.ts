import type { ActionHandlers } from '@computer-exec/driver-kit';
import type { Subject } from '../input/subject.ts';
import { closeWindow } from './close-window.ts';
import type { OnWindows } from './context.ts';
import { drag } from './drag.ts';
import { focus } from './focus.ts';
import { hover } from './hover.ts';
import { navigate } from './navigate.ts';
import { press } from './press.ts';
import { pressKey } from './press-key.ts';
import { scroll } from './scroll.ts';
import { selectText } from './select-text.ts';
import { setValue } from './set-value.ts';
import { switchWindow } from './switch-window.ts';
import { type } from './type.ts';
import { upload } from './upload.ts';

export const HANDLERS: ActionHandlers<Subject, OnWindows> = {
  press,
  focus,
  set_value: setValue,
  type,
  select_text: selectText,
  scroll,
  press_key: pressKey,
  hover,
  drag,
  upload,
  navigate,
  switch_window: switchWindow,
  close_window: closeWindow,
};
