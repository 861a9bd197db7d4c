const MAX_NOTICES = 3;

/** The latest few reports of something that no element shows, each given once. */
export class Notices {
  list: readonly string[] = [];
  #told: readonly string[] = [];

  add(text: string): void {
    this.list = [...new Set([...this.list, text])].slice(-MAX_NOTICES);
    this.#told = this.#told.filter((told) => told !== text);
  }

  /** Call when they go into an observation, as opposed to the search for an action's target. */
  noteTold(): void {
    this.#told = this.list;
  }

  dropTold(): void {
    this.list = this.list.filter((text) => !this.#told.includes(text));
  }

  clear(): void {
    this.list = [];
  }
}
