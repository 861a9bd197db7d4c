import { isFocusSecure, isPickerOpen } from '../act/focus.ts';
import { currentDom } from '../act/identity.ts';
import { nodeOf } from '../dom/ids.ts';
import { Guard, targetOf, type Verdict } from './guard.ts';

/**
 * `text` is inserted whole, and a `trial` is a key that goes before it. A `character` is a later key of a value, which
 * the page may be answering as it is typed.
 */
export type Typing = 'key' | 'trial' | 'text' | 'character';

export const TYPING_EVENTS = ['keydown', 'beforeinput', 'input', 'keyup'];

export class TypingGuard extends Guard {
  readonly events = TYPING_EVENTS;
  /** The key's going down. */
  key: Event | undefined;
  readonly #kind: Typing;
  /** Whether the key that follows inserted text has begun. */
  #echoing = false;
  readonly #goesToPicker: boolean;

  constructor(id: number, kind: Typing) {
    super(id);
    this.#kind = kind;
    this.#goesToPicker = kind === 'key' && isPickerOpen();
  }

  get hasArrived(): boolean {
    return this.verdict === 'reached';
  }

  /** The key that follows inserted text is only for the field that took the text. */
  override drops(event: Event): boolean {
    this.#echoing ||= event instanceof KeyboardEvent && event.key === 'Unidentified';
    return this.#echoing && event instanceof KeyboardEvent && !(this.verdict && this.#reaches(event));
  }

  judge(event: Event): Verdict {
    const { type } = event;
    const kind = this.#kind;
    // The browser's list of suggestions, or a listener that is older than ours, can keep the key's going down to itself.
    if (type === 'keyup') return this.verdict ?? (kind === 'key' ? 'reached' : undefined);
    if (type === 'input') return this.verdict && 'reached';
    if (this.verdict) {
      // A key's own handler can move the focus, and its character then goes to the new field.
      return (kind === 'key' ? isFocusSecure() : !this.#reaches(event)) ? 'cut' : this.verdict;
    }
    if (!this.#reaches(event) || (kind !== 'character' && !this.isSame())) return 'held';
    if (type === 'keydown') this.key = event;
    return kind === 'key' ? 'reached' : 'begun';
  }

  /** Once the input is in, nothing more is judged by the element's identity. */
  override noteChange(during: Event | undefined): void {
    if (!this.hasArrived) super.noteChange(during);
  }

  /** Text for a field that has just lost the focus to nothing goes nowhere, and makes no event. */
  override conclude(): Verdict {
    if (this.#goesToPicker) return this.verdict ?? 'reached';
    const wentNowhere = this.#kind === 'text' && document.hasFocus() && document.activeElement === document.body;
    return this.verdict ?? (wentNowhere && !document.body.isContentEditable ? 'held' : undefined);
  }

  /** A key for the whole document goes to whatever has the focus, and one for an item may go to its widget. */
  #reaches(event: Event): boolean {
    const dom = currentDom();
    const [own, hit] = [dom.of(nodeOf(this.id)), dom.of(targetOf(event))];
    if (!own || !hit || isFocusSecure()) return false;
    return own.contains(hit) || (this.#kind === 'key' && hit.contains(own) && hit.tag !== 'body');
  }
}
