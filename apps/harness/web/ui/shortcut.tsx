import { useWindowEvent } from './use-window-event.ts';

const ON_MAC = navigator.userAgent.includes('Mac');

/** Handles Control or Command with `key`, wherever the focus is, before the editor's own key bindings. */
export function useShortcut(key: string, action: (() => void) | undefined): void {
  const onKeyDown = (event: KeyboardEvent) => {
    if (!action || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.key.toLowerCase() !== key.toLowerCase()) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  };
  useWindowEvent('keydown', onKeyDown, true);
}

export const ariaShortcut = (key: string) => `${ON_MAC ? 'Meta' : 'Control'}+${key}`;

export function ShortcutHint({ name }: { name: string }) {
  return (
    <span className="shortcut" aria-hidden>
      {ON_MAC ? '⌘' : 'Ctrl+'}
      {name}
    </span>
  );
}
