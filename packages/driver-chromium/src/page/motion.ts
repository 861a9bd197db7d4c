import type { TreeHelpers } from './tree.ts';

/** Waits for an element to stop moving, so that a press lands where it was aimed. */
export function motionHelpers(tree: TreeHelpers) {
  const LONGEST_WAIT_MS = 1_000;
  /** A frame that is off screen is not drawn at all. */
  const LONGEST_FRAME_MS = 100;
  /** How long a press may take to arrive. */
  const PRESS_LATENCY_MS = 50;
  const MOVES = /^(transform|translate|scale|rotate|left|top|right|bottom|inset|margin|(max)?(width|height))/i;
  let lastBox = new DOMRect();
  let hovered: Element | undefined;

  const boxOf = (node: Node) => [node, ...tree.labelsOf(node)].flatMap(tree.rectsOf)[0] ?? new DOMRect();
  const shift = (a: DOMRect, b: DOMRect) => ({
    x: Math.abs(a.left + a.right - b.left - b.right) / 2,
    y: Math.abs(a.top + a.bottom - b.top - b.bottom) / 2,
  });
  const isSamePlace = (a: DOMRect, b: DOMRect) => shift(a, b).x + shift(a, b).y < 0.1;

  const nextFrame = () =>
    new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, LONGEST_FRAME_MS);
    });

  /** An animation that has only just begun has not moved anything yet. */
  function endsSoon({ effect, playState }: Animation): boolean {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect)) return false;
    const { endTime, localTime } = effect.getComputedTiming();
    if (Number(endTime) - Number(localTime) > LONGEST_WAIT_MS) return false;
    return effect.getKeyframes().some((keyframe) => Object.keys(keyframe).some((name) => MOVES.test(name)));
  }

  return {
    /** Resolves to whether a press can hit the node: it has stopped, or it drifts slowly for its size. */
    async waitUntilStill(node: Node): Promise<boolean> {
      const start = performance.now();
      let speed = 0;
      lastBox = boxOf(node);
      for (let then = start; then - start < LONGEST_WAIT_MS; ) {
        const before = lastBox;
        await nextFrame();
        lastBox = boxOf(node);
        const animated = tree.lineage(node).some((element) => element.getAnimations().some(endsSoon));
        if (!animated && isSamePlace(before, lastBox)) return true;
        const { x, y } = shift(before, lastBox);
        const now = performance.now();
        speed = Math.max(x / (lastBox.width || 1), y / (lastBox.height || 1)) / Math.max(now - then, 8);
        then = now;
      }
      return speed * PRESS_LATENCY_MS < 0.25;
    },

    /** Records the node's parent, since a hover opens content inside the element or beside it. */
    noteHover(node: Node): void {
      const [own, parent = own] = tree.lineage(node);
      hovered = parent;
    },

    /**
     * Whether the last hover may be keeping content open, which would close and shift the page when the pointer moves.
     */
    isHovering: () => hovered?.matches(':hover') === true,

    /** Whether the node has moved since `waitUntilStill`. */
    hasMoved: (node: Node) => !isSamePlace(lastBox, boxOf(node)),
  };
}
