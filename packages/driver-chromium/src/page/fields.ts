import type { TreeHelpers } from './tree.ts';

export interface SelectOption {
  label: string;
  value: string;
  selected: boolean;
  enabled: boolean;
}

/** How an element takes a value. */
export type Field =
  | { kind: 'text' | 'rich-text' | 'stepped' | 'list' | 'none' }
  | { kind: 'picker'; type: string }
  | { kind: 'select'; options: SelectOption[] }
  | { kind: 'option'; multiple: boolean };

/** Focus, and the values of form fields. */
export function fieldHelpers(tree: TreeHelpers) {
  const TYPED = ['text', 'search', 'url', 'tel', 'email', 'number'];
  const PICKED = ['date', 'time', 'datetime-local', 'month', 'week', 'range', 'color'];

  const selectOf = (node: Node) => (node instanceof HTMLOptionElement ? node.closest('select') : null);
  const hasFocus = (node: Node) => node instanceof Element && node.matches(':focus');

  function announceChange(element: Element): void {
    element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    element.dispatchEvent(new Event('change', { bubbles: true }));
  }

  function choose(select: HTMLSelectElement, wanted: (option: HTMLOptionElement) => boolean): void {
    const options = Array.from(select.options);
    const states = options.map(wanted);
    if (options.every((option, index) => option.selected === states[index])) return;
    if (select.multiple) for (const [index, option] of options.entries()) option.selected = states[index] === true;
    else select.selectedIndex = states.indexOf(true);
    announceChange(select);
  }

  return {
    selectOf,
    hasFocus,
    isConnected: (node: Node) => node.isConnected,
    isVertical: (element: Element) => element.getAttribute('aria-orientation') === 'vertical',

    fieldOf(node: Node): Field {
      if (node instanceof HTMLInputElement && PICKED.includes(node.type)) return { kind: 'picker', type: node.type };
      if (node instanceof HTMLInputElement) return { kind: TYPED.includes(node.type) ? 'text' : 'none' };
      if (node instanceof HTMLTextAreaElement) return { kind: 'text' };
      if (node instanceof HTMLSelectElement) {
        const options = Array.from(node.options, (option) => {
          const { label, value, selected } = option;
          return { label, value, selected, enabled: !option.matches(':disabled') && option.hidden !== true };
        });
        return { kind: 'select', options };
      }
      const select = selectOf(node);
      if (select) return { kind: 'option', multiple: select.multiple };
      if (node instanceof Element && node.role === 'listbox') return { kind: 'list' };
      if (node instanceof HTMLElement && node.isContentEditable) return { kind: 'rich-text' };
      return { kind: node instanceof Element && node.hasAttribute('aria-valuenow') ? 'stepped' : 'none' };
    },

    /** Undefined once the element has left the document. */
    readValue(node: Node): string | undefined {
      if (!node.isConnected || !(node instanceof Element)) return undefined;
      if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) return node.value;
      if (node instanceof HTMLSelectElement) return Array.from(node.selectedOptions, ({ label }) => label).join(', ');
      if (node instanceof HTMLOptionElement) return String(node.selected);
      if (node instanceof HTMLElement && node.isContentEditable) return node.textContent ?? '';
      return node.getAttribute('aria-valuenow') ?? '';
    },

    /** The state of a native check box or radio button, which the accessibility tree lacks while it is not drawn. */
    nativeState(node: Node): boolean | 'mixed' | undefined {
      if (!(node instanceof HTMLInputElement) || !['checkbox', 'radio'].includes(node.type)) return undefined;
      return node.indeterminate && node.type === 'checkbox' ? 'mixed' : node.checked;
    },

    /** Returns whether the focus is now on the node or inside it. */
    focus(node: Node, keepInner: boolean): boolean {
      if (node === document) {
        if (!document.hasFocus()) window.focus();
        return true;
      }
      const element = tree.elementOf(node);
      if (keepInner && element.matches(':focus-within')) return true;
      // The items of a menu or list box often leave the focus with their widget, and text leaves it with its link.
      const candidates = keepInner ? tree.lineage(element) : [element];
      for (const candidate of candidates) {
        if (candidate instanceof HTMLElement || candidate instanceof SVGElement)
          candidate.focus({ preventScroll: true });
        if (candidate.matches(':focus')) return true;
        if (candidate.hasAttribute('tabindex') || ('tabIndex' in candidate && candidate.tabIndex === 0)) break;
      }
      return element.matches(':focus-within');
    },

    selectContents(node: Node): void {
      if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) node.select();
      else getSelection()?.selectAllChildren(node);
    },

    /** Whether an input of this type would keep the text at all. */
    isWellFormed(type: string, value: string): boolean {
      if (type === 'color') return /^#[\da-f]{6}$/i.test(value);
      if (type === 'range') return value.trim() !== '' && Number.isFinite(Number(value));
      return value === '' || Object.assign(document.createElement('input'), { type, value }).value !== '';
    },

    /** Whether the field holds the value, in any of its spellings ("09:30:00" and "09:30", "5.0" and "5"). */
    holds(node: HTMLInputElement, value: string): boolean {
      if (node.type === 'range') return node.valueAsNumber === Number(value);
      const probe = Object.assign(document.createElement('input'), { type: node.type, value });
      return probe.value === node.value || probe.valueAsNumber === node.valueAsNumber;
    },

    assign(node: HTMLInputElement, value: string): void {
      node.value = value;
      announceChange(node);
    },

    chooseIndex(select: HTMLSelectElement, index: number): void {
      choose(select, (option) => option.index === index);
    },

    chooseOption(chosen: HTMLOptionElement, selected: boolean): void {
      const select = selectOf(chosen);
      if (!select || chosen.selected === selected) return;
      choose(select, (option) => (option === chosen ? selected : select.multiple && option.selected));
    },
  };
}
