/** The events whose listeners the watcher can be asked about. */
export const LISTENERS = {
  click: ['click', 'mousedown', 'mouseup'],
  down: ['pointerdown', 'mousedown'],
  up: ['pointerup', 'mouseup'],
  key: ['keydown', 'keyup'],
  keydown: ['keydown'],
  focus: ['focus', 'focusin'],
  drop: ['drop'],
  character: ['keypress'],
};
export type ListenerKind = keyof typeof LISTENERS;

/** Most of these have a click listener, and it seldom matters. So the answer about all elements leaves them out. */
export const ASKED_SINGLY = ['button', 'input', 'a'];
