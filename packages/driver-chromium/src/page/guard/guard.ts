import { entryFor, identityTestOf } from '../act/identity.ts';
import { nodeOf } from '../dom/ids.ts';
import { activeElement, elementAt, shadowOf } from '../dom/shadow-roots.ts';

/**
 * What became of the input in one document. Undefined if none arrived there.
 * - `reached`: the element got it. A press also made its click, and text was also inserted.
 * - `begun`: the element got the start of it, and the page's own answer kept the click or the text from following.
 * - `held`: it was held back, and the page saw none of it.
 * - `cut`: the page saw a part of it, and the rest was held back.
 */
export type Verdict = 'reached' | 'begun' | 'held' | 'cut' | undefined;

/** From the window, an element in a closed shadow root looks like that root's host. */
export function targetOf(event: Event): Node | null {
  const [seen] = event.composedPath();
  if (!(seen instanceof Element) || shadowOf(seen)?.mode !== 'closed') return seen instanceof Node ? seen : null;
  return event instanceof MouseEvent ? elementAt(event.clientX, event.clientY) : activeElement();
}

/** The words of anything else, such as a row or an option, say which item it stands for. */
function mayReword(id: number): boolean {
  const entry = entryFor(id);
  return entry?.enabled === true && /^(button|link|generic)$/.test(entry.role);
}

/** Judges the events of one input for one element. */
export abstract class Guard {
  readonly id: number;
  verdict: Verdict;
  /** Whether the DOM has changed for some reason other than this input. */
  protected disturbed = false;
  #isSame: () => boolean;

  constructor(id: number) {
    this.id = id;
    this.#isSame = identityTestOf(id);
  }

  /** The types of event that it judges, and holds back once its verdict says so. */
  abstract readonly events: readonly string[];

  /** Whether the element has had enough of the input for a dialog or a navigation to be its effect. */
  abstract get hasArrived(): boolean;

  abstract judge(event: Event): Verdict;

  /** Whether to keep the event from the page, with no effect on the verdict. */
  drops(_event: Event): boolean {
    return false;
  }

  /** The verdict, now that all the events have come. */
  conclude(): Verdict {
    return this.verdict;
  }

  /** Is told of each event that the input causes, also of those that it does not judge. */
  note(_event: Event): void {}

  /** `during` is the event whose listeners changed the DOM, if any did. */
  noteChange(during: Event | undefined): void {
    if (!during || !this.verdict) this.disturbed = true;
    else if (!this.disturbed) this.#isSame = identityTestOf(this.id);
  }

  /** As the pointer enters, an element may reword itself and add a tooltip. Any other change is a disturbance. */
  noteHover(records: MutationRecord[]): void {
    const own = nodeOf(this.id);
    const isHarmless = ({ target, type, removedNodes, attributeName }: MutationRecord) =>
      own?.contains(target) ||
      (type === 'childList' ? removedNodes.length === 0 : attributeName === 'class' || attributeName === 'style');
    const isOwnAnswer = records.some(({ target }) => own?.contains(target)) && records.every(isHarmless);
    if (this.verdict || this.disturbed || !isOwnAnswer || !mayReword(this.id)) this.noteChange(undefined);
    else this.#isSame = identityTestOf(this.id);
  }

  /** Whether it is the same element, with the same label, in the same row. */
  isSame(): boolean {
    return !this.disturbed || this.#isSame();
  }
}
