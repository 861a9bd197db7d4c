import type { TreeHelpers } from './tree.ts';

/** The page runs on between the last check and the input. This stops input that then arrives at another element. */
export function guardHelpers(tree: TreeHelpers) {
  const EVENTS = {
    pointer: ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu'],
    text: ['beforeinput'],
  };
  /** In case the host dies before it lowers the guard: a person's own input must not be held up for long. */
  const LIFETIME_MS = 2_000;
  let raised: AbortController | undefined;
  let verdict: 'reached' | 'strayed' | undefined;

  /** From the window, an element in a closed shadow root looks like that root's host. */
  function seenFromWindow(node: Node): Node {
    let seen: Node = tree.elementOf(node);
    for (let root = seen.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
      if (root.mode === 'closed') seen = root.host;
    }
    return seen;
  }

  return {
    raiseGuard(node: Node, input: keyof typeof EVENTS): void {
      raised?.abort();
      raised = new AbortController();
      verdict = undefined;
      const intended = [node, ...tree.labelsOf(node)].map(seenFromWindow);
      if (node instanceof Text && node.parentElement) intended.push(node.parentElement);
      const signal = AbortSignal.any([raised.signal, AbortSignal.timeout(LIFETIME_MS)]);
      const judge = (event: Event) => {
        if (!event.isTrusted) return;
        // The first event decides. What the page does in answer to it is the action's effect.
        const path = event.composedPath();
        verdict ??= intended.some((target) => path.includes(target)) ? 'reached' : 'strayed';
        if (verdict === 'reached') return;
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      for (const type of EVENTS[input]) addEventListener(type, judge, { capture: true, signal });
    },

    /** Returns whether the input went astray. */
    lowerGuard(): boolean {
      raised?.abort();
      return verdict === 'strayed';
    },
  };
}
