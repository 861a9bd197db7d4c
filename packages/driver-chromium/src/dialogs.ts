import {
  type Action,
  assertStillActionable,
  type ComputerUseActionKind,
  type ComputerUseElement,
  meaningOfWording,
} from '@computer-exec/program-api';
import { unlessAborted } from '@computer-exec/utils';
import type { Attempt } from './input/attempt.ts';
import type { Refs } from './observe/refs.ts';
import { isAccessKey, isCardNumber } from './secret-values.ts';
import { webOrigin } from './tab/scope.ts';
import type { PageDialog, Tab } from './tab/tab.ts';

interface Shown {
  dialog: PageDialog;
  elements: ComputerUseElement[];
  field: ComputerUseElement | undefined;
  edited?: boolean;
}

const LEAVE_QUESTION = 'Leave this page? Changes may not be saved.';

function holdsSecret({ message, defaultPrompt = '' }: PageDialog): boolean {
  const meaning = meaningOfWording(message);
  return meaning === 'secret' || isAccessKey(defaultPrompt) || (meaning !== 'ordinary' && isCardNumber(defaultPrompt));
}

/** Shows the page's `alert`, `confirm`, `prompt` or `beforeunload` question as elements, and answers it. */
export class Dialogs {
  readonly #tab: Tab;
  readonly #refs: Refs;
  #shown: Shown | undefined;

  constructor(tab: Tab, refs: Refs) {
    this.#tab = tab;
    this.#refs = refs;
  }

  /** Undefined unless a dialog is open. The page behind it cannot be read. */
  elements(): ComputerUseElement[] | undefined {
    const { dialog } = this.#tab;
    if (!dialog) return undefined;
    if (this.#shown?.dialog !== dialog) this.#shown = this.#show(dialog);
    return structuredClone(this.#shown.elements);
  }

  async act(attempt: Attempt, element: ComputerUseElement, action: Action): Promise<void> {
    const { signal } = attempt;
    const shown = this.#shown?.dialog === this.#tab.dialog ? this.#shown : undefined;
    const now = shown?.elements.find(({ ref }) => ref === element.ref);
    assertStillActionable(element, now);
    const needed = action.kind === 'type' ? 'set_value' : action.kind;
    if (!shown || !now.actions.some((kind) => kind === needed))
      throw attempt.steps.refusal(`does not take ${action.kind}`);

    const [typed, afterEnter] = action.kind === 'type' ? action.text.split(/\r\n?|\n/, 2) : [];
    if (afterEnter) throw attempt.steps.refusal('takes one line', 'invalid_action');
    // As the dialog opens, its own answer is selected.
    const before = shown.edited ? now.value : '';
    const value = action.kind === 'set_value' ? action.value : typed === undefined ? undefined : `${before}${typed}`;
    if ((value !== undefined && afterEnter === undefined) || action.kind === 'focus') {
      // The browser takes the text only together with the answer.
      attempt.steps.done();
      if (value !== undefined) [now.value, shown.edited] = [value, true];
      for (const other of shown.elements) delete other.focused;
      now.focused = true;
      return;
    }
    const key = action.kind === 'press_key' ? action.key : 'Enter';
    if (key !== 'Enter' && key !== 'Escape') throw attempt.steps.refusal('takes only the keys Enter and Escape');
    const answer = { accept: key === 'Enter' && !(now.role === 'button' && now.label === 'Cancel') };
    const promptText = shown.field && (value ?? shown.field.value ?? shown.dialog.defaultPrompt);
    const { session } = this.#tab;
    await attempt.send('deliver', () =>
      unlessAborted(session.send('Page.handleJavaScriptDialog', { ...answer, promptText }), signal),
    );
    await unlessAborted(
      this.#tab.until(() => this.#tab.dialog !== shown.dialog || this.#tab.loss !== undefined),
      signal,
    );
  }

  #show(dialog: PageDialog): Shown {
    const { type, url, defaultPrompt = '' } = dialog;
    const elements: ComputerUseElement[] = [];
    const add = (role: string, label: string, actions: ComputerUseActionKind[] = []) => {
      const parent = elements[0]?.ref;
      const element: ComputerUseElement = { ref: this.#refs.newRef(), role, enabled: true, secure: false, actions };
      elements.push(Object.assign(element, label && { label }, parent && { parent }));
      return element;
    };
    const addButton = (label: string) => add('button', label, ['press', 'focus', 'press_key']);

    const known = this.#tab.readablePages.some(({ frame }) => frame.id === dialog.frameId);
    const ours = this.#tab.scope.covers(url) || (url.startsWith('about:') && known);
    if (!ours) {
      // It blocks the granted page too, so it can be dismissed, but neither read nor agreed to.
      add('dialog', `(content from ${webOrigin(url) ?? 'another origin'} is not shown)`);
      addButton('Cancel');
      return { dialog, elements, field: undefined };
    }
    const message = type === 'beforeunload' ? LEAVE_QUESTION : dialog.message;
    add(type === 'alert' ? 'alertdialog' : 'dialog', '');
    if (message) add('text', message);
    const field = type === 'prompt' ? add('textbox', message, ['focus', 'set_value', 'press_key']) : undefined;
    if (field) Object.assign(field, holdsSecret(dialog) ? { secure: true, actions: [] } : { value: defaultPrompt });
    const ok = addButton('OK');
    if (type !== 'alert') addButton('Cancel');
    (field ?? ok).focused = true;
    return { dialog, elements, field };
  }
}
