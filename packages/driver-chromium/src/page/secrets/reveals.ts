import { everSecure } from '../dom/text.ts';

const inputsIn = (nodes: NodeList) =>
  [...nodes].flatMap((node) => {
    if (node instanceof HTMLInputElement) return [node];
    return node instanceof Element && node.firstElementChild ? [...node.querySelectorAll('input')] : [];
  });

/** Runs from the start of each document, so that a password which a person reveals is known even if never observed. */
export function watchReveals(): void {
  new MutationObserver((records) => {
    for (const { target, oldValue } of records) {
      if (target instanceof HTMLInputElement && oldValue?.toLowerCase() === 'password') everSecure.add(target);
    }
    const gone = records
      .flatMap(({ removedNodes }) => inputsIn(removedNodes))
      .filter((input) => input.value !== '' && (input.type === 'password' || everSecure.has(input)));
    if (gone.length === 0) return;
    for (const input of records.flatMap(({ addedNodes }) => inputsIn(addedNodes))) {
      if (input.type === 'text' && gone.some(({ value }) => value === input.value)) everSecure.add(input);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['type'], attributeOldValue: true });
}
