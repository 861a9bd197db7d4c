import { ComputerUseError } from '@computer-exec/program-api';
import type { DesktopState, RecordedStep } from '../../shared/protocol.ts';
import { functionOf } from '../../shared/source-text.ts';

/** Records the actions taken in the inspector, and generates a function that repeats them. */
export class Recording {
  readonly #onChange: () => void;
  #on = false;
  #steps: RecordedStep[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get state(): DesktopState['recording'] {
    return { on: this.#on, steps: this.#steps, source: functionOf(this.#steps) };
  }

  switch(on: boolean): void {
    this.#on = on;
    this.#onChange();
  }

  add(step: RecordedStep): void {
    if (!this.#on) return;
    this.#steps = [...this.#steps, step];
    this.#onChange();
  }

  remove(index?: number): void {
    this.#steps = index === undefined ? [] : this.#steps.toSpliced(index, 1);
    this.#onChange();
  }

  /** The steps are kept until they have been saved. */
  async saveWith<T>(path: string, save: (source: string) => Promise<T>): Promise<T> {
    const steps = this.#steps;
    if (steps.length === 0)
      throw new ComputerUseError('invalid_input', 'Nothing has been recorded. Act on an element first.');
    const saved = await save(functionOf(steps, path));
    this.#steps = this.#steps.filter((step) => !steps.includes(step));
    this.switch(false);
    return saved;
  }
}
