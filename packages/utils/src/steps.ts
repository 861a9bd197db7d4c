/** Long work that pauses now and then, so that whoever runs it can let other work in between. */
export type Steps<T> = Generator<void, T, void>;

/** Runs the work through without a break. */
export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
