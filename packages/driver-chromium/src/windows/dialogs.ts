import { assertSecretIsFor } from '@computer-exec/driver-kit';
import {
  type ActionRequest,
  assertStillActionable,
  type ComputerUseActionKind,
  type ComputerUseElement,
  type Echoes,
  meaningOfWording,
} from '@computer-exec/program-api';
import { quote, unlessAborted } from '@computer-exec/utils';
import { isAccessKey, isCardNumber } from '../common/secret-values.ts';
import type { Attempt } from '../input/attempt.ts';
import type { Refs } from '../observe/refs.ts';
import type { Challenge } from '../tab/interception.ts';
import { webOrigin } from '../tab/scope.ts';
import type { PageDialog, Tab } from '../tab/tab.ts';

interface Shown {
  dialog: PageDialog | Challenge;
  elements: ComputerUseElement[];
  /** A prompt's answer, or a challenge's user name. */
  field?: ComputerUseElement;
  edited?: boolean;
  passwordField?: ComputerUseElement;
  password?: string;
}

const LEAVE_QUESTION = 'Leave this page? Changes may not be saved.';

function holdsSecret({ message, defaultPrompt = '' }: PageDialog): boolean {
  const meaning = meaningOfWording(message);
  return meaning === 'secret' || isAccessKey(defaultPrompt) || (meaning !== 'ordinary' && isCardNumber(defaultPrompt));
}

function focus({ elements }: Shown, element: ComputerUseElement | undefined): void {
  for (const other of elements) delete other.focused;
  if (element) element.focused = true;
}

function questionOf({ origin, realm, isRepeat }: Challenge, echoes: Echoes): string {
  const again = isRepeat ? 'The user name and password were not accepted. ' : '';
  return `${again}Sign in to ${origin}${realm && ` (${quote(echoes.hide(realm))})`}`;
}

/** Whether a granted page asks. It may be in another tab of the same process. */
function isGranted({ tab, url, frameId }: PageDialog): boolean {
  if (!tab.inScope) return false;
  const isKnown = frameId === tab.frameId || tab.readablePages.some(({ frame }) => frame.id === frameId);
  return tab.scope.covers(url) || (url.startsWith('about:') && isKnown);
}

/** Shows a page's `alert`, `confirm`, `prompt` or `beforeunload`, or a server's challenge, as elements, and answers it. */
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

  /** What was typed under one grant is not sent under another. */
  forgetAnswers(): void {
    this.#shown = undefined;
  }

  async act(attempt: Attempt, element: ComputerUseElement, request: ActionRequest): Promise<void> {
    const { action, secret, mayBeSecure } = request;
    const shown = this.#shown?.dialog === this.#tab.dialog ? this.#shown : undefined;
    const now = shown?.elements.find(({ ref }) => ref === element.ref);
    if (shown && now && now === shown.passwordField && mayBeSecure)
      return this.#actOnPassword(attempt, shown, now, request);
    assertStillActionable(element, now);
    if (secret) throw attempt.steps.refusal('is not a password field, so it takes no secret');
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
      return focus(shown, now);
    }
    const key = action.kind === 'press_key' ? action.key : 'Enter';
    if (key !== 'Enter' && key !== 'Escape') throw attempt.steps.refusal('takes only the keys Enter and Escape');
    const accept = key === 'Enter' && !(now.role === 'button' && now.label === 'Cancel');
    await this.#answer(attempt, shown, accept, value);
  }

  async #actOnPassword(attempt: Attempt, shown: Shown, field: ComputerUseElement, { action, secret }: ActionRequest) {
    const { steps } = attempt;
    const { dialog, elements } = shown;
    if (secret && dialog.type === 'authentication') {
      assertSecretIsFor(steps, secret, dialog.origin);
      steps.done();
      shown.password = secret.value;
      return focus(shown, field);
    }
    const key = action.kind === 'press_key' && action.key;
    if (key === 'Enter') return this.#answer(attempt, shown, true);
    if (key !== 'Tab' && key !== 'Shift+Tab')
      throw steps.refusal('takes only a held secret, Enter and Tab', 'secure_element');
    steps.done();
    focus(shown, elements[elements.indexOf(field) + (key === 'Tab' ? 1 : -1)]);
  }

  async #answer(attempt: Attempt, { dialog, field, password = '' }: Shown, accept: boolean, typed?: string) {
    const tab = this.#tab;
    const text = typed ?? field?.value;
    const send = () => {
      if (dialog.type !== 'authentication') {
        const promptText = field && (text ?? dialog.defaultPrompt);
        return dialog.tab.session.send('Page.handleJavaScriptDialog', { accept, promptText });
      }
      // Otherwise the browser would show an error page, and ask the question itself.
      if (!accept && dialog.loads === tab.frameId) return tab.session.send('Page.stopLoading');
      // The page that was waiting is this action's to wait for.
      if (dialog.loads) tab.navigated.add(dialog.loads);
      return tab.interception.answer(dialog, accept ? { username: text ?? '', password } : undefined);
    };
    await attempt.send('deliver', () => unlessAborted(send(), attempt.signal));
    await unlessAborted(
      tab.until(() => tab.dialog !== dialog || tab.loss !== undefined),
      attempt.signal,
    );
    if (this.#shown?.dialog === dialog) this.#shown = undefined;
  }

  #show(dialog: PageDialog | Challenge): Shown {
    const elements: ComputerUseElement[] = [];
    const { echoes } = this.#tab;
    const add = (role: string, label: string, actions: ComputerUseActionKind[] = []) => {
      const parent = elements[0]?.ref;
      const element: ComputerUseElement = { ref: this.#refs.newRef(), role, enabled: true, secure: false, actions };
      elements.push(Object.assign(element, label && { label: echoes.hide(label) }, parent && { parent }));
      return element;
    };
    const addButton = (label: string) => add('button', label, ['press', 'focus', 'press_key']);
    const addField = (label: string) => add('textbox', label, ['focus', 'set_value', 'press_key']);

    if (dialog.type === 'authentication') {
      add('dialog', 'Sign in');
      add('text', questionOf(dialog, echoes));
      const field = Object.assign(addField('User name'), { value: '', focused: true });
      const passwordField = Object.assign(addField('Password'), { secure: true, actions: [] });
      addButton('OK');
      addButton('Cancel');
      return { dialog, elements, field, passwordField };
    }
    const { type, url, defaultPrompt = '' } = dialog;
    if (!isGranted(dialog)) {
      // It blocks the granted page too, so it can be dismissed, but neither read nor agreed to.
      add('dialog', `(content from ${webOrigin(url) ?? 'another origin'} is not shown)`);
      addButton('Cancel');
      return { dialog, elements };
    }
    const message = type === 'beforeunload' ? LEAVE_QUESTION : dialog.message;
    add(type === 'alert' ? 'alertdialog' : 'dialog', dialog.tab === this.#tab ? '' : '(from another window)');
    if (message) add('text', message);
    const field = type === 'prompt' ? addField(message) : undefined;
    if (field)
      Object.assign(
        field,
        holdsSecret(dialog) || echoes.areIn(defaultPrompt) ? { secure: true, actions: [] } : { value: defaultPrompt },
      );
    const ok = addButton('OK');
    if (type !== 'alert') addButton('Cancel');
    (field ?? ok).focused = true;
    return { dialog, elements, field };
  }
}
