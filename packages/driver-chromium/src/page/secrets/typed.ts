// What a script has typed is no secret from it, so a field does not become secure by holding that.

const MAX_REMEMBERED = 8_000;

/** Kept apart, since a page may take a key and put its character in by itself. */
const typed = { keys: '', text: '' };

/** A field may add or drop spaces and dashes. */
const bare = (text: string) => text.replace(/[^a-z\d]/gi, '');
const extended = (old: string, more: string) => (old + bare(more.slice(-MAX_REMEMBERED))).slice(-MAX_REMEMBERED);

/** Call with each event of an action's input. */
export function noteTyped(event: Event): void {
  if (event.type === 'keydown' && event instanceof KeyboardEvent && event.key.length === 1)
    typed.keys = extended(typed.keys, event.key);
  if (event.type === 'beforeinput' && event instanceof InputEvent) typed.text = extended(typed.text, event.data ?? '');
}

export const wasTyped = (value: string) => Object.values(typed).some((all) => all.includes(bare(value)));
