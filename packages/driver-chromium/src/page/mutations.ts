/** Notices that the page has been altered, even if it has put everything back since. */
export function mutationHelpers() {
  const VISIBILITY_PROPERTIES = /^(visibility|display|content|interactivity)/;
  let mutations = 0;
  let knownRoots = 0;
  const count = () => void mutations++;
  // Disconnects after the first mutation, so that it does not slow a busy page between readings.
  const observer = new MutationObserver(() => {
    count();
    observer.disconnect();
  });

  const showsOrHides = ({ effect, playState }: Animation) =>
    playState === 'running' &&
    effect instanceof KeyframeEffect &&
    effect.getKeyframes().some((keyframe) => Object.keys(keyframe).some((name) => VISIBILITY_PROPERTIES.test(name)));

  return {
    /**
     * Two calls give the same number only if neither the document nor an open shadow tree was altered between them, and
     * no animation is showing or hiding anything.
     */
    countMutations(): number {
      const roots: (Document | ShadowRoot)[] = [document];
      let altered = observer.takeRecords().length > 0;
      for (const root of roots) {
        observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
        root.addEventListener('beforetoggle', count, true);
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
        while (walker.nextNode()) {
          const { shadowRoot } = walker.currentNode as Element;
          // DOM clobbering: in a form, a control named "shadowRoot" shadows that property.
          if (shadowRoot instanceof ShadowRoot) roots.push(shadowRoot);
        }
        altered ||= root.getAnimations().some(showsOrHides);
      }
      if (altered || roots.length !== knownRoots) count();
      knownRoots = roots.length;
      return mutations;
    },
  };
}
