const MAX_NOTICES = 3;

/** The latest few reports of something that no element shows, each given once. */
export class Notices {
  list: readonly string[] = [];

  add(text: string): void {
    this.list = [...new Set([...this.list, text])].slice(-MAX_NOTICES);
  }

  clear(): void {
    this.list = [];
  }
}
