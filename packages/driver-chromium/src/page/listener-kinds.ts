/** The events whose listeners the watcher can be asked about. */
export const LISTENERS = {
  click: ['click', 'mousedown', 'mouseup'],
  down: ['pointerdown', 'mousedown'],
  up: ['pointerup', 'mouseup'],
  key: ['keydown', 'keyup'],
  keydown: ['keydown'],
  focus: ['focus', 'focusin'],
  character: ['keypress'],
};
export type ListenerKind = keyof typeof LISTENERS;
