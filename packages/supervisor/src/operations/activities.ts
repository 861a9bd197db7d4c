/** One thing that a call is waiting for, in words that follow "waiting for". */
export interface Activity {
  text: string;
}

/** What a call is waiting for at this moment, so that a timeout can name it. */
export class Activities {
  readonly #current = new Set<Activity>();

  /** Those with an empty text are left out. */
  list(): string[] {
    return [...this.#current].map(({ text }) => text).filter(Boolean);
  }

  async during<T>(text: string, work: (activity: Activity) => Promise<T>): Promise<T> {
    const activity = { text };
    this.#current.add(activity);
    try {
      return await work(activity);
    } finally {
      this.#current.delete(activity);
    }
  }
}
