import type { TreeHelpers } from './tree.ts';

/** Custom controls: combo boxes without text entry, and fields that handle their own keys. */
export function widgetHelpers(tree: TreeHelpers) {
  let lastKey: KeyboardEvent | undefined;
  const noteKey = (event: KeyboardEvent) => {
    lastKey = event;
  };

  function textOutsideList(node: Node): string {
    if (node instanceof Text) return node.data;
    if (node instanceof Element && node.matches('[role=listbox], [aria-live], style, label')) return '';
    return tree.childrenOf(node).map(textOutsideList).join('');
  }

  return {
    /** For a combo box. The live counterpart of `isSelectOnly` in `observe/classify.ts`. */
    isSelectOnly(node: Node): boolean {
      if (!(node instanceof HTMLElement) || node.matches('select, textarea') || node.isContentEditable) return false;
      if (!(node instanceof HTMLInputElement)) return node.ariaReadOnly !== 'true';
      if (node.inputMode === 'none') return true;
      return node.readOnly && node.ariaHasPopup === 'listbox' && node.ariaReadOnly !== 'true';
    },

    /** The choice that a combo box shows, taken from its wrapper if its input is empty. Used only for comparing. */
    choiceShown(node: Node): string {
      const shown = node instanceof HTMLInputElement ? [node.value, ...tree.wrappersOf(node).map(textOutsideList)] : [];
      return (shown.find((text) => text.trim()) ?? textOutsideList(node)).replaceAll('\u200b', '');
    },

    allowsSeveral: (option: Node) => tree.lineage(option).some((at) => at.ariaMultiSelectable === 'true'),

    /** Whether a key would go to a combo box or its list. */
    isChoosing(): boolean {
      let active = document.activeElement;
      while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
      return active?.matches('[role=combobox], [role=listbox], [role=option]') === true;
    },

    watchKey(): void {
      lastKey = undefined;
      addEventListener('keydown', noteKey, { capture: true, once: true });
    },

    /** Whether the page kept the browser from acting on the key since `watchKey`. */
    tookKey: () => lastKey?.defaultPrevented === true,
  };
}
