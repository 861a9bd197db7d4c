import { setTimeout as sleep } from 'node:timers/promises';
import { connectClient } from '../agent.mjs';

const CALL_MS = 300_000;
/** A person has the application open before they ask for a job. */
const OPENING_MS = 10_000;

/** One job in a new browser, with the calls that the model made for it. */
export class Attempt {
  calls = [];
  /** Whether the first script did the job, after one look at the window at most. */
  rightAtOnce;
  done;
  #job;
  #application;
  #client;

  static async begin(job, application, root) {
    const attempt = new Attempt();
    attempt.#job = job;
    attempt.#application = application;
    await job.prepare?.(application);
    const url = new URL(application.url);
    if (job.page)
      Object.assign(url, { href: new URL(job.page, url).href, ...(url.search && { search: `${url.search}&reset` }) });
    attempt.#client = await connectClient({ ...application, url: url.href }, ['--root', root]);
    await sleep(OPENING_MS);
    return attempt;
  }

  async tools() {
    return JSON.stringify((await this.#client.listTools()).tools);
  }

  async call(name, args) {
    const { content, isError } = await this.#client.callTool({ name, arguments: args }, { timeout: CALL_MS });
    const [{ text }] = content;
    const isAfterOneLook = this.calls.length <= 1 && this.calls.every((call) => call.name === 'computer_state');
    this.calls.push({ name, text });
    if (name === 'computer_exec') this.rightAtOnce ??= isAfterOneLook && !isError && (await this.#passes());
    return text;
  }

  async end() {
    if (this.done !== undefined) return;
    this.done = await this.#passes();
    await this.#client.close();
  }

  /** A job's `check` throws unless the application's own state, and what the last script returned, are right. */
  async #passes() {
    const result = this.calls.findLast(({ text }) => text.startsWith('Done:'))?.text.match(/^Result: (.*)$/m)?.[1];
    try {
      await this.#job.check({ ...this.#application, result: result ?? '' });
      return true;
    } catch (error) {
      console.error(`Not done yet: ${this.#job.task}\n${error.message}`);
      return false;
    }
  }
}

export function summary(attempts) {
  const bytesOf = ({ calls }) => calls.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
  const sum = (of) => attempts.reduce((total, attempt) => total + Number(of(attempt) ?? 0), 0);
  const mean = (of) => (sum(of) / attempts.length).toFixed(1);
  return [
    ...attempts.map((attempt, at) => {
      const outcome = attempt.rightAtOnce ? 'right at once' : attempt.done ? 'done' : 'NOT DONE';
      return `${at + 1}. ${outcome}, ${attempt.calls.length} calls, ${bytesOf(attempt)} bytes`;
    }),
    `First scripts right: ${sum((one) => one.rightAtOnce)} of ${attempts.length}. Done: ${sum((one) => one.done)}.`,
    `For each job: ${mean(({ calls }) => calls.length)} calls, ${mean((one) => bytesOf(one) / 1000)} kB.`,
  ].join('\n');
}
