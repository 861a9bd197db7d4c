/** The events whose listeners the watcher can be asked about. */
export const LISTENERS = {
  click: ['click', 'mousedown', 'mouseup'],
  down: ['pointerdown', 'mousedown'],
  key: ['keydown', 'keyup', 'keypress'],
  character: ['keypress'],
};
export type ListenerKind = keyof typeof LISTENERS;
