import type { TreeHelpers } from './tree.ts';

export type GuardedInput = 'pointer' | 'text' | 'key';

/**
 * Where input went in one document. Undefined if none arrived there.
 * - `reached`: the element received it. Text was also inserted.
 * - `not-inserted`: the element received `beforeinput`, but the browser inserted no text.
 * - `wrong-target`: it arrived at another element, and was blocked.
 * - `blocked-at-secure-field`: the element received a key, but the character was going to a secure field, and was blocked.
 */
export type Verdict = 'reached' | 'not-inserted' | 'wrong-target' | 'blocked-at-secure-field' | undefined;

/** The page can change between the last check and the input. The guard blocks input that hits another element. */
export function guardHelpers(tree: TreeHelpers) {
  const EVENTS = {
    pointer: ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu'],
    text: ['beforeinput', 'input'],
    key: ['keydown', 'keyup'],
  };
  /** The guard expires in case the host dies before removing it, so that it cannot block the user's input for long. */
  const LIFETIME_MS = 2_000;
  let raised: AbortController | undefined;
  let verdict: Verdict;
  let arrival = deferred();
  let pointerSeen = false;
  const notePointer = () => {
    pointerSeen = true;
  };

  function deferred() {
    let resolve = (_arrived: boolean) => {};
    const promise = new Promise<boolean>((settle) => {
      resolve = settle;
    });
    return { promise, resolve };
  }

  /** A key's own handler can move the focus, and its character then goes to the new field. */
  function blockSecretInput(event: Event): void {
    const [target] = event.composedPath();
    if (!(target instanceof Element)) return;
    const masked = !/^(none|)$/.test(getComputedStyle(target).getPropertyValue('-webkit-text-security'));
    const marked = target.matches(
      '[type=password], [autocomplete*=password], [autocomplete*=one-time-code], [autocomplete*=cc-number], [autocomplete*=cc-csc]',
    );
    if (!event.isTrusted || !(masked || marked || globalThis.revealedFields?.has(target))) return;
    verdict = 'blocked-at-secure-field';
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** From the window, an element in a closed shadow root looks like that root's host. */
  function seenFromWindow(node: Node): Node {
    let seen: Node = tree.elementOf(node);
    for (let root = seen.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
      if (root.mode === 'closed') seen = root.host;
    }
    return seen;
  }

  return {
    /** With no node, all input to this document is blocked. */
    installGuard(node: Node | undefined, input: GuardedInput): void {
      raised?.abort();
      raised = new AbortController();
      verdict = undefined;
      const intended = node ? [node, ...tree.labelsOf(node)].map(seenFromWindow) : [];
      if (node instanceof Text && node.parentElement) intended.push(node.parentElement);
      // A key for the whole document goes to whatever has the focus, and one for an item may go to its widget.
      if (node && input === 'key') intended.push(node === document ? node : (document.activeElement ?? document));
      const signal = AbortSignal.any([raised.signal, AbortSignal.timeout(LIFETIME_MS)]);
      const checkTarget = (event: Event) => {
        if (!event.isTrusted) return;
        const path = event.composedPath();
        const isIntended = intended.some((target) => path.includes(target));
        // `keyup` and `input` come after the event that sets the verdict.
        if (event.type === 'keyup' && verdict !== 'wrong-target') return;
        if (event.type === 'input') {
          if (isIntended && verdict !== 'wrong-target') verdict = 'reached';
          return arrival.resolve(verdict === 'reached');
        }
        // The first event sets the verdict. Anything that the page does in response is the action's effect.
        verdict ??= !isIntended ? 'wrong-target' : input === 'text' ? 'not-inserted' : 'reached';
        if (verdict !== 'not-inserted') arrival.resolve(verdict === 'reached');
        if (verdict !== 'wrong-target') return;
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      for (const type of EVENTS[input]) addEventListener(type, checkTarget, { capture: true, signal });
      if (input === 'key') addEventListener('beforeinput', blockSecretInput, { capture: true, signal });
    },

    /** Resolves as the next input arrives, ahead of the page's own handlers and any dialog that they open. */
    inputArrives(): Promise<boolean> {
      arrival.resolve(false);
      arrival = deferred();
      return arrival.promise;
    },

    /** Returns where the input went, if it came to this document. */
    removeGuard(): Verdict {
      raised?.abort();
      arrival.resolve(false);
      return verdict;
    },

    /** Whether the pointer has moved over this document since the last call. */
    sawPointer(): boolean {
      const seen = pointerSeen;
      pointerSeen = false;
      addEventListener('pointermove', notePointer, { capture: true, once: true });
      return seen;
    },
  };
}
