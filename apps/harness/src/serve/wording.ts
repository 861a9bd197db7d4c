// The packages write their messages for a model or a host. The page's reader is the person, who has its controls.
import { ComputerUseError } from '@computer-exec/program-api';
import type { z } from 'zod';

const FOLDER = 'Grant the window again with a folder, under “Files and secrets”.';
const SECRET = 'Grant the window again with one, under “Files and secrets”.';

/** Each is applied in turn. */
const REWORDINGS: [RegExp, string | ((...parts: string[]) => string)][] = [
  [/Computer use is turned off\. The person must opt in first\./, 'Turn on “Allow computer use” first.'],
  [/This session is not in computer-use mode\. Select the mode first\./, 'Turn on “Computer-use mode” first.'],
  [/Ask again once it is idle\./, 'Wait for any run to end, or see “The agent” under Ownership.'],
  [/Only the Desktop renderer that owns this session/, 'Only the page that is the Desktop'],
  [/The person did not allow it\./, 'You declined the request, or closed its question.'],
  [/^A grant lasts from .*/, 'Give a duration from 1 second to 30 minutes.'],
  [/The person could not be asked/, 'You could not be asked'],
  [/while the person was being asked/, 'while you were being asked'],
  [/The person is holding down(.*)when they have/, 'You are holding down$1when you have'],
  [/The Desktop went away/, 'This page was closed or taken over'],
  [/Ask the person to grant a window\./, 'Grant a window under Grant.'],
  [
    /(?:Once there is a new one, observe|Observe) the window first \(computer_state, or runner\.observe\)/,
    (whole) =>
      `${whole.startsWith('Once') ? 'Grant the window again, then press' : 'Press'} “Observe the window” above`,
  ],
  [/: observe before going on/, ': check the window, press “Observe the window”'],
  [/The person can name one with --files DIR, and a host with filesDir\./, FOLDER],
  [/The person can give one with --secret NAME \(secrets, for a host\)\./, SECRET],
  [/The person can add that with --allow-origin\./, 'Grant the URL again with that site under “Other origins”.'],
  [
    /the person can launch one, with --url and --files \(.*?\)/,
    'grant “A URL” with a folder under “Files and secrets”',
  ],
  [
    /the person gave with --secret \(secrets, for a host\)\. Otherwise ask the person to fill it in themselves/,
    'you gave under “Files and secrets”. Otherwise fill it in yourself',
  ],
  [
    /raise --timeout-ms(, and --minutes for the grant)?/,
    (_, more) => `raise the Deadline${more ? ', and grant for longer' : ''}`,
  ],
  [/Only the host can raise the limit, with \w+ \((--[\w-]+)\)\./, 'To raise the limit, start the harness with $1.'],
  [/Run it without trusted,/, 'Run it without “Trusted”,'],
  [
    /only the person can add \(with --allow-origin or allowOrigins\)/,
    'you can add to a new grant, under “Other origins”',
  ],
  [/\b([Tt])he person can\b/g, (_, first) => (first === 'T' ? 'You can' : 'you can')],
  [/Ask the person to (\w)/g, (_, first = '') => first.toUpperCase()],
  [/ask the person to /g, ''],
  [/Observe without a screenshot, and answer it\./, 'Answer it through its elements.'],
  [/(,? or observe| Observe) without (a screenshot|one)\./, (_, lead) => (lead === ' Observe' ? '' : '.')],
  [/wait, and observe again/, 'wait for it'],
];

const BUTTONS: Record<string, string> = { readText: 'Read text', select_text: 'Select it', set_value: 'Set value' };

/** What is said of an action by hand, or of the live view, where no script is there to be changed. */
const BY_HAND: typeof REWORDINGS = [
  [/This window does not take readText or readTable\. Observe it\./, 'This window cannot be read that way.'],
  [/Observe again\./, 'Try again.'],
  [/Use navigate, with to: 'back' or with a url in/, 'Press Back, or go to an address in'],
  [/Or navigate, with a url or to: 'reload',/, 'Or press Reload,'],
  [/use navigate\./, 'use the bar above the picture.'],
  [/then navigate to a url\./, 'then go to an address.'],
  [/\b(readText|select_text|set_value)\b(?=[., ])/g, (name) => `“${BUTTONS[name]}”`],
  [/^Invalid action: (?:[\w.]+: )?(\w)/, (_, first = '') => first.toUpperCase()],
];

const apply = (rules: typeof REWORDINGS, text: string) =>
  rules.reduce((now, [pattern, words]) => now.replace(pattern, words as string), text);

/** For a run's failure. */
export const forAuthor = (message: string): string => apply(REWORDINGS, message);

export const forPerson = (message: string): string => apply(BY_HAND, forAuthor(message));

/** What the page calls the fields that a person fills in. */
const FIELDS: Record<string, string> = {
  url: 'The address',
  allowOrigins: '“Other origins”',
  endpoint: 'The debugging endpoint',
  minutes: 'The duration',
  timeoutMs: 'The deadline',
  text: 'The prompt',
  path: 'The name',
  filesDir: 'The folder',
  secrets: 'A secret',
};

function problemWith(issue: z.core.$ZodIssue): string {
  const field = issue.path.map((part) => FIELDS[String(part)]).find(Boolean);
  if (!field) return `The request is not valid. ${[...issue.path, issue.message].join(': ')}.`;
  if (issue.code === 'too_small' && issue.origin === 'string') return `${field} is empty.`;
  if (issue.code === 'too_big' && issue.origin !== 'number') {
    const unit = issue.origin === 'string' ? 'characters' : 'entries';
    return `${field} can have at most ${issue.maximum.toLocaleString('en')} ${unit}.`;
  }
  return `${field} cannot be used: ${issue.message}.`;
}

/** Returns a checked copy of a request's body, or throws `invalid_input` in the words of the page's form. */
export function checked<Args>(schema: z.ZodType<Args>, body: unknown): Args {
  const { data, error } = schema.safeParse(body);
  const [issue] = error?.issues ?? [];
  if (issue) throw new ComputerUseError('invalid_input', problemWith(issue));
  return data as Args;
}
