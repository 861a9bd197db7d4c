import assert from 'node:assert/strict';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openHost } from '../host.mjs';
import { checkReport } from './check.mjs';
import { Children } from './children.mjs';
import { planRun } from './plan.mjs';

const SCRIPT_ROOT = path.join(import.meta.dirname, 'script');
const GRANT_MS = 30 * 60_000;

/**
 * One runner with a grant on one list. A list has a `driver`; `takeState()`, which gives its items and the inputs that
 * it got since it was last asked; and `clear()`.
 */
export async function openAgent(list) {
  const children = new Children();
  const options = { scriptRoot: SCRIPT_ROOT, allowedScriptPaths: [path.join(SCRIPT_ROOT, 'main.ts')] };
  const host = await children.during(() => openHost(list.driver, {}, options));
  const call = (...args) => children.during(() => host.call(...args));
  const renewGrant = () => host.session.request(list.driver, { durationMs: GRANT_MS });
  let items = [];
  let wasKilled = false;

  async function execute({ args, strike }) {
    const cancel = new AbortController();
    let struck;
    const stopWatching = host.runner.onTrace(({ type, operationId }) => {
      if (type !== 'operation_started' || operationId !== strike?.operation) return;
      struck = sleep(strike.afterMs).then(() => (strike.how === 'kill' ? children.kill() : cancel.abort()));
    });
    const answer = await call('computer_exec', args, cancel.signal).finally(stopWatching);
    await struck;
    wasKilled ||= strike?.how === 'kill';
    return answer;
  }

  /** Returns the code of a call that was made before observing. */
  async function resolveDoubt({ args }) {
    const { details } = await call('computer_exec', args);
    const isUnsettled = ({ details }) => details.notices?.some((notice) => notice.includes('has not finished'));
    while (isUnsettled(await call('computer_state'))) await sleep(20);
    return details.code;
  }

  return {
    children,

    /** Makes one run. `problem` says what was wrong with its report, if anything was. */
    async run(seed, number) {
      if ((host.session.view().grant?.remainingMs ?? 0) < GRANT_MS / 2) await renewGrant();
      const plan = planRun(seed, number, items);
      const answer = await execute(plan);
      const { outcomeUncertain = false, metrics, observationError } = answer.details;
      const repeated = outcomeUncertain && (await resolveDoubt(plan));
      const state = await list.takeState();
      ({ items } = state);
      const unseen = !plan.expected.code && observationError !== undefined;
      const outcome = {
        kind: plan.kind,
        trusted: plan.args.trusted,
        outcomeUncertain,
        actions: metrics.actions,
        unseen,
      };
      try {
        checkReport(plan, answer, state);
        if (outcomeUncertain) assert.equal(repeated, 'observe_first');
        return outcome;
      } catch ({ message }) {
        const story = [message, JSON.stringify(plan.args), answer.content[0].text.slice(0, 1000)];
        return { ...outcome, problem: `${plan.id} (${plan.kind}): ${story.join('\n')}` };
      }
    },

    /** Empties the list. After a kill a restricted run follows, since only that replaces the spare. */
    async reset() {
      await list.clear();
      items = [];
      if (wasKilled) await call('computer_exec', { scriptPath: 'main.ts', input: { steps: [], ending: 'return' } });
      wasKilled = false;
    },

    close: () => host.close(),
  };
}
