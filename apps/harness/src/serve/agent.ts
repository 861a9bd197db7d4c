import { randomUUID } from 'node:crypto';
import { ComputerUseError } from '@computer-exec/program-api';
import type { DesktopState, Prompt } from '../../shared/protocol.ts';

const MAX_PROMPTS = 50;

/** Stands in for an agent: the harness has no model, so a prompt stays queued until the person removes it. */
export class Agent {
  readonly #onChange: () => void;
  #prompts: Prompt[] = [];
  #markedBusy = false;
  #working = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get busy(): boolean {
    return this.#markedBusy || this.#working > 0;
  }

  get prompts(): readonly Prompt[] {
    return this.#prompts;
  }

  get state(): DesktopState['agent'] {
    return { markedBusy: this.#markedBusy, prompts: this.#prompts };
  }

  markBusy(on: boolean): void {
    this.#markedBusy = on;
    this.#onChange();
  }

  queue(text: string, from: string): void {
    if (this.#prompts.length === MAX_PROMPTS) {
      throw new ComputerUseError('agent_busy', `${MAX_PROMPTS} prompts are queued already, so this one was not.`);
    }
    this.#prompts = [...this.#prompts, { id: randomUUID(), text, from }];
    this.#onChange();
  }

  remove(id: string): void {
    this.#prompts = this.#prompts.filter((prompt) => prompt.id !== id);
    this.#onChange();
  }

  async working<T>(work: () => Promise<T>): Promise<T> {
    this.#working++;
    this.#onChange();
    try {
      return await work();
    } finally {
      this.#working--;
      this.#onChange();
    }
  }
}
