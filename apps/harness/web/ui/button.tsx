import type { LucideIcon } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { ariaShortcut, ShortcutHint } from './shortcut.tsx';

interface Props {
  children?: ReactNode;
  icon?: LucideIcon;
  /** The name and tooltip of a button whose content does not say enough. */
  label?: string;
  tone?: 'plain' | 'quiet' | 'primary' | 'danger';
  type?: 'button' | 'submit';
  /** The key that does the same with Control or Command. */
  shortcut?: string;
  /** Unlike `disabled`, it lets the button keep the focus when its own press makes it unavailable. */
  unavailable?: boolean;
  /** Both clicks of a double click count. Otherwise the second is taken for a slip. */
  repeats?: boolean;
  onPress?(): void;
}

export function Button({
  children,
  icon: Icon,
  label,
  tone = 'plain',
  type,
  shortcut,
  unavailable,
  repeats,
  onPress,
}: Props) {
  const onClick = (event: MouseEvent) =>
    unavailable || (event.detail > 1 && !repeats) ? event.preventDefault() : onPress?.();
  return (
    <button
      type={type ?? 'button'}
      className="button"
      data-tone={tone}
      data-icon-only={children ? undefined : true}
      title={label}
      aria-label={label}
      aria-disabled={unavailable || undefined}
      aria-keyshortcuts={shortcut && ariaShortcut(shortcut)}
      onClick={onClick}
    >
      {Icon && <Icon />}
      {children}
      {shortcut && <ShortcutHint name={shortcut} />}
    </button>
  );
}
