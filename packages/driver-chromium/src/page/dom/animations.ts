const LONGEST_MS = 1_000;

/** The properties that an animation changes, if it is running and will soon end. */
export function brieflyAnimated({ effect, playState }: Animation): string[] {
  if (playState !== 'running' || !(effect instanceof KeyframeEffect)) return [];
  const { endTime, localTime } = effect.getComputedTiming();
  if (Number(endTime) - Number(localTime) > LONGEST_MS) return [];
  const names = effect.getKeyframes().flatMap((keyframe) => Object.keys(keyframe));
  return names.filter((name) => !/^(offset|computedOffset|easing|composite)$/.test(name));
}
