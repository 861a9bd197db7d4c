import {
  assertStillActionable,
  type ComputerUseElement,
  type ComputerUseError,
  type ComputerUseErrorCode,
  worksWhileDisabled,
} from '@computer-exec/program-api';
import type { Description } from '../common/packed-elements.ts';
import type { Point } from '../common/rects.ts';
import type { Progress } from '../page/task.ts';
import { type IsolatedWorld, PageStop, type Results, type Step } from '../tab/isolated-world.ts';
import type { Operation } from '../tab/operation.ts';
import type { Attempt } from './attempt.ts';

type Finished<Reply> = Reply extends { done: true; value: infer Value } ? Value : never;

/** What an action has for working on the page. */
export interface Page {
  attempt: Attempt;
  operation: Operation;
}

/** The element that an action is for. Its operation's commands go to its own frame. */
export class Subject implements Page {
  readonly attempt: Attempt;
  readonly world: IsolatedWorld;
  /** Its id in that world. */
  readonly id: number;
  /** The element as it was observed. */
  readonly element: Description;
  /** The second element, of an action that names two. */
  to: Subject | undefined;
  /** The point that the action names on it, in the units of its own document. */
  at: Point | undefined;

  constructor(attempt: Attempt, world: IsolatedWorld, id: number, element: Description | ComputerUseElement) {
    this.attempt = attempt;
    this.world = world;
    this.id = id;
    this.element = element;
  }

  get operation(): Operation {
    return this.world.operation;
  }

  /** The step that refuses an element which is no longer what was observed. */
  get lastCheck(): ['check', number, Pick<Description, 'role' | 'label' | 'context'>, boolean] {
    const { role, label, context } = this.element;
    return ['check', this.id, { role, label, context }, worksWhileDisabled(this.element, this.attempt.kind)];
  }

  /** `reason` ends the sentence that begins with the element's name. */
  refusal(reason: string, code?: ComputerUseErrorCode): ComputerUseError {
    return this.attempt.steps.refusal(reason, code);
  }

  /** Another element of the same document, which this action needs. */
  beside(id: number, element: Description): Subject {
    return new Subject(this.attempt, this.world, id, element);
  }

  /** Runs a task of the page to its end, and checks before each part that it still may. */
  async finish<const Start extends Step>(start: Start): Promise<Finished<Results<[Start]>[0]>> {
    for (let step: Step = start; ; step = ['resumeTask']) {
      const [progress] = (await this.attempt.approach(() => this.run([step]))) as [Progress<never>];
      if (progress.done) return progress.value;
    }
  }

  /** Runs steps in the element's document, or in one around it. What the page declines becomes a refusal. */
  async run<const Steps extends Step[]>(steps: Steps, world = this.world): Promise<Results<Steps>> {
    const first = this.attempt.takeFirstSteps();
    if (first.length > 0 && this.attempt.mayBeSecure) first.push(['admitField', this.id]);
    try {
      return (await world.callAll(...first, ...steps)).slice(first.length) as Results<Steps>;
    } catch (error) {
      if (!(error instanceof PageStop)) throw error;
      const { stop } = error;
      if ('changed' in stop) assertStillActionable(this.element, stop.now, false, this.attempt.mayBeSecure);
      throw 'reason' in stop ? this.refusal(stop.reason, stop.code) : error;
    }
  }
}
