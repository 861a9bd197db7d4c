import type { SecrecyFacts } from '../observe/secrets.ts';
import type { TreeHelpers } from './tree.ts';

/** Reads single nodes, for the last check. */
export function inspectionHelpers(tree: TreeHelpers) {
  function secrecyOf(node: Node): SecrecyFacts {
    const element = tree.elementOf(node);
    const attribute = (name: string) => element.getAttribute(name) ?? '';
    return {
      tag: element.localName,
      type: globalThis.revealedFields?.has(element) ? 'password' : attribute('type'),
      autocomplete: attribute('autocomplete'),
      names: `${attribute('id')} ${attribute('name')}`,
      textSecurity: getComputedStyle(element).getPropertyValue('-webkit-text-security'),
    };
  }

  /** The live counterpart of `DomDocument.fingerprint`. */
  function fingerprint(node: Node): string {
    if (node instanceof Text) return node.data.trim() && tree.rectsOf(node).length > 0 ? node.data : '';
    if (node instanceof HTMLInputElement)
      return ['checkbox', 'radio', 'password'].includes(node.type) ? '' : node.value;
    if (node instanceof HTMLTextAreaElement) return node.value;
    return tree.childrenOf(node).map(fingerprint).join('');
  }

  return {
    secrecyOf,

    /** Undefined once the node has left the document. `source` is where its label or context came from. */
    inspect(node: Node, source: Node | undefined) {
      if (!node.isConnected || (node.ownerDocument ?? node) !== document) return undefined;
      const element = tree.elementOf(node);
      return {
        secrecy: secrecyOf(node),
        disabled: element.closest('button:disabled, [aria-disabled="true"]') !== null || element.matches(':disabled'),
        readOnly: element.matches('input[readonly], textarea[readonly], [aria-readonly="true"]'),
        idAndClass:
          node instanceof Element ? `${node.getAttribute('id') ?? ''} ${node.getAttribute('class') ?? ''}` : ' ',
        inSource: source !== undefined && tree.contains(source, node),
        fingerprint: source?.isConnected ? fingerprint(source).replace(/\s+/g, '') : undefined,
      };
    },

    /** For each node: its left and top borders, and how much wider and taller its content is than its box. */
    measure: (...nodes: (Node | undefined)[]) =>
      nodes.map((node) =>
        node instanceof Element
          ? [
              node.clientLeft,
              node.clientTop,
              node.scrollWidth - node.clientWidth,
              node.scrollHeight - node.clientHeight,
            ]
          : [],
      ),

    /** A page's style can show the content of closed details. */
    hidesDetails: (node: Node | undefined) =>
      node instanceof Element && getComputedStyle(node, '::details-content').contentVisibility !== 'visible',

    validationMessage: (node: Node) => ('validationMessage' in node ? String(node.validationMessage) : ''),

    sharesParentOrigin: () => frameElement !== null,

    runsScripts(): boolean {
      let ran = false;
      const probe = document.createElement('p');
      probe.addEventListener('probe', () => {
        ran = true;
      });
      probe.dispatchEvent(new Event('probe'));
      return ran;
    },

    hasRevealedFields: () => Boolean(globalThis.revealedFields?.size),

    /** The revealed password input at this index, or undefined past the last. */
    revealedField: (index: number) =>
      [...(globalThis.revealedFields ?? [])].filter((field) => field.isConnected)[index],

    /** Only for a focused native control, which has no shadow root that could hold the real focus. */
    secrecyIfFocused: (node: Node) =>
      node instanceof Element && node.matches(':is(input, textarea, select, button, a):focus')
        ? secrecyOf(node)
        : undefined,

    knownStyles: (names: string[]) => names.filter((name) => CSS.supports(name, 'initial')),

    focusHolder(): Node | undefined {
      let active = document.activeElement;
      while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
      return active?.matches(':focus-within') ? active : undefined;
    },

    documentHasFocus: () => document.hasFocus(),

    viewportWidth: () => innerWidth,

    /** The focused element in a shadow root, or else in the document. */
    activeElement: (root: Node | undefined) => (root instanceof ShadowRoot ? root : document).activeElement,
  };
}
