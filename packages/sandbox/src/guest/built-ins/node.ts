import { type Answer, type Compute, MAX_CALL_LENGTH, TOO_LONG } from '../../built-in-calls.ts';
import { describe } from './describe.ts';

const { parse, stringify } = JSON;

/** The arguments of a call, as the inside of a JSON array. */
export function listOf(values: ArrayLike<unknown>): string {
  let list = '';
  for (let index = 0; index < values.length; index++)
    list += `${index === 0 ? '' : ','}${stringify(describe(values[index]))}`;
  return list;
}

/** Has Node compute a built-in. `args` and `setup` come from `listOf`. Throws what Node threw, as an error of this realm. */
export type AskNode = <Value>(owner: string, member: string, args: string, setup?: string) => Value;

export function connect(compute: Compute): AskNode {
  return <Value>(owner: string, member: string, args: string, setup = '') => {
    const call = `["${owner}","${member}"${setup && ','}${setup}]\n[${args}]`;
    if (call.length > MAX_CALL_LENGTH) throw new RangeError(TOO_LONG);
    const answer = compute(call);
    if (typeof answer === 'number') return answer as Value;
    const { value, locale, error }: Answer = parse(answer);
    if (error) throw new (error.name === 'TypeError' ? TypeError : RangeError)(error.message);
    return (locale === undefined ? value : new Intl.Locale(locale)) as Value;
  };
}
