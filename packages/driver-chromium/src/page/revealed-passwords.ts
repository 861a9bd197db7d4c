/// <reference lib="dom" />

declare global {
  /** In our isolated world only: inputs that were password inputs, or replaced one and have its value. */
  var revealedFields: Set<Element> | undefined;
}

/**
 * Runs from the start of each document, so that a password that a person reveals is known even if it was never
 * observed while hidden. It reaches the page as its own source text.
 */
function watchReveals(): void {
  if (globalThis.revealedFields) return;
  const revealed = new Set<Element>();
  globalThis.revealedFields = revealed;
  const inputsIn = (nodes: NodeList) =>
    Array.from(nodes).flatMap((node) => {
      if (node instanceof HTMLInputElement) return [node];
      return node instanceof Element && node.firstElementChild ? Array.from(node.querySelectorAll('input')) : [];
    });

  new MutationObserver((records) => {
    for (const { target, oldValue } of records) {
      if (target instanceof HTMLInputElement && oldValue?.toLowerCase() === 'password') revealed.add(target);
    }
    const gone = records
      .flatMap(({ removedNodes }) => inputsIn(removedNodes))
      .filter((input) => input.value !== '' && (input.type === 'password' || revealed.has(input)));
    if (gone.length === 0) return;
    for (const input of records.flatMap(({ addedNodes }) => inputsIn(addedNodes))) {
      if (input.type === 'text' && gone.some(({ value }) => value === input.value)) revealed.add(input);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['type'], attributeOldValue: true });
}

export const WORLD_NAME = 'computer-exec';

/** For `Page.addScriptToEvaluateOnNewDocument`. `__name` stands in for the call that a host's bundler may add. */
export const WATCH_REVEALS = {
  source: `((__name) => (${watchReveals})())((fn) => fn)`,
  worldName: WORLD_NAME,
  runImmediately: true,
};
