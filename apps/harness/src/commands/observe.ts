import { ComputerScriptRunner } from '@computer-exec/tool';
import { Desktop } from '../desktop.ts';
import { moreTimeByFlag } from '../limit-options.ts';
import { assertWritable, formatter, type OutputOptions, printResult } from '../output.ts';
import type { TargetOptions } from '../target.ts';

export async function observe(options: TargetOptions & OutputOptions & { timeoutMs?: number }): Promise<void> {
  await assertWritable(options.screenshot);
  const desktop = new Desktop(options);
  const runner = new ComputerScriptRunner({
    client: desktop.session.client,
    scriptRoot: '.',
    timeoutMs: options.timeoutMs,
    moreTime: moreTimeByFlag,
  });
  try {
    await desktop.grant();
    const observation = await runner.observe(desktop.signal, { includeScreenshot: options.screenshot !== undefined });
    await printResult(formatter.observation(observation), options);
  } finally {
    await Promise.all([runner.close(), desktop.close()]);
  }
}
