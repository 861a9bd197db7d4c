import type { TreeHelpers } from './tree.ts';

/** Distinguishes the page's reaction to a field losing the focus from its reaction to the press on the target. */
export function blurHelpers(tree: TreeHelpers) {
  let watching: AbortController | undefined;
  let cameFirst = false;

  const isUnpressable = (node: Node) => !node.isConnected || tree.elementOf(node).closest(':disabled') !== null;

  return {
    isUnpressable,

    /** Returns whether a press on the node would take the focus from a field. If so, watches for that. */
    watchBlur(node: Node): boolean {
      watching?.abort();
      cameFirst = false;
      let field = document.activeElement;
      while (field?.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
      const typedIn = field?.matches(
        ':read-write, input:not([type=button], [type=submit], [type=checkbox], [type=radio])',
      );
      if (!field || !typedIn || tree.contains(field, node)) return false;

      watching = new AbortController();
      const { signal } = watching;
      const hitBy = ({ clientX, clientY }: MouseEvent) => tree.elementAt(node, clientX, clientY);
      let down: { event: MouseEvent; hit: Element | null } | undefined;
      const noteDown = (event: MouseEvent) => {
        down = { event, hit: hitBy(event) };
      };
      // The target's mousedown handlers have run by now, and the field's blur handlers have not. If one cancelled the
      // event, moved the focus or covered the target, as a menu does, the page has already handled the press.
      const noteBlur = () => {
        watching?.abort();
        if (!down || down.event.defaultPrevented || down.event.eventPhase !== Event.NONE) return;
        cameFirst = !isUnpressable(node) && hitBy(down.event) === down.hit;
      };
      addEventListener('mousedown', noteDown, { capture: true, signal });
      for (const type of ['change', 'blur']) addEventListener(type, noteBlur, { capture: true, signal });
      return true;
    },

    /** Whether the field lost the focus while the target was still intact. */
    blurCameFirst(): boolean {
      watching?.abort();
      return cameFirst;
    },
  };
}
