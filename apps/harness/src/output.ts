import { access, constants, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Formatter, type ToolResult } from '@computer-exec/formatter';
import { type ComputerUseScreenshot, failureOf } from '@computer-exec/program-api';
import { messageOf, oneLine, quote } from '@computer-exec/utils';
import { UsageError } from './usage.ts';
import { assertCanMakeFileIn } from './writable.ts';

export const EXIT = { done: 0, failed: 1, usage: 2, uncertain: 3 } as const;

export interface OutputOptions {
  json?: boolean;
  screenshot?: string;
}

export const formatter = new Formatter();

/** A report is what a model would read. Where it gives advice that only a model can follow, this says what a person can do. */
const FOR_A_PERSON: [RegExp, string][] = [
  [
    /computer_state|with a? ?query/,
    'On the command line, "observe" reads the window, --json prints more of it, and a script can give program.observe a query.',
  ],
  [/^The result is cut/m, 'To have a whole result, give --json or --result-file.'],
  [/^Failed \(grant_expired\)/, 'For a longer grant, give --minutes.'],
];

function printText(text: string): void {
  console.log(text);
  for (const [advice, instead] of FOR_A_PERSON) if (advice.test(text)) console.error(instead);
}

/** Call this before the run, so that a bad path is reported before any action is sent. */
export async function assertWritable(file: string | undefined): Promise<void> {
  if (file === undefined) return;
  const existing = await stat(file).catch(() => undefined);
  if (existing?.isDirectory() || file === '' || file.endsWith('/') || file.endsWith(path.sep))
    throw new UsageError(`${quote(file)} is not a file's name. Name a file for the screenshot.`);
  try {
    if (existing) await access(file, constants.W_OK);
    else assertCanMakeFileIn(path.dirname(file));
  } catch (error) {
    throw new UsageError(`The screenshot cannot be written to ${quote(file)} (${Object(error).code}).`);
  }
}

export async function printResult(
  { content: [{ text }, image], details }: ToolResult,
  { json, screenshot }: OutputOptions,
): Promise<void> {
  if (json) console.log(oneLine(JSON.stringify(details)));
  else printText(text);
  await saveScreenshot(image, screenshot);
}

/** The work is done either way, so a failure here does not change the exit status. */
export async function saveScreenshot(
  image: ComputerUseScreenshot | undefined,
  screenshot: string | undefined,
): Promise<void> {
  if (screenshot === undefined) return;
  if (!image) console.error('No screenshot was taken.');
  else {
    await writeFile(screenshot, image.data, 'base64').then(
      () => console.error(`Saved the screenshot as ${quote(screenshot)}.`),
      (error) => console.error(`The screenshot was not saved: ${oneLine(messageOf(error))}`),
    );
  }
}

/** Returns the exit status. */
export function printFailure(error: unknown, json: boolean): number {
  if (error instanceof UsageError) {
    if (json) console.log(JSON.stringify({ code: 'invalid_input', error: error.message }));
    console.error(`${error.message}\nFor usage, add --help.`);
    return EXIT.usage;
  }
  const failure = failureOf(error);
  const {
    content,
    details: { message, ...fields },
  } = formatter.failure(failure);
  if (json) console.log(oneLine(JSON.stringify({ ...fields, error: message })));
  else printText(content[0].text);
  return failure.outcomeUncertain ? EXIT.uncertain : EXIT.failed;
}
