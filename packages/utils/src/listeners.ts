/** Subscribers to one stream. One that throws disturbs neither the others nor the sender. */
export class Listeners<Event> {
  readonly #listeners = new Set<{ listener: (event: Event) => unknown }>();

  get isEmpty(): boolean {
    return this.#listeners.size === 0;
  }

  /** Returns the function that unsubscribes. */
  add(listener: (event: Event) => unknown): () => void {
    const entry = { listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  emit(event: Event): void {
    for (const { listener } of [...this.#listeners]) {
      (async () => listener(event))().catch((error) => console.error('A computer-exec listener failed:', error));
    }
  }
}
