import type { CommandWords } from '@computer-exec/processes';
import { ComputerUseError } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { split } from 'shlex';

const QUOTED = /\\.|\$'(?:\\.|[^'\\])*'|'[^']*'|"(?:\\.|[^"\\])*"/gs;
const OPERATOR = /[|&;<>()`\n]+/;

const refusal = (message: string) => new ComputerUseError('invalid_input', message);

function wordsOf(line: string): string[] {
  let words: string[];
  try {
    words = split(line);
  } catch {
    throw refusal('The command has an unclosed quote, or ends in a backslash.');
  }
  const variable = /^\s*([a-z_]\w*)=/i.exec(line)?.[1];
  if (variable) throw refusal(`No shell runs the command. To set ${variable}, put "env" in front of it.`);
  const operator = OPERATOR.exec(line.trim().replace(QUOTED, ''))?.[0];
  if (operator === undefined) return words;
  throw refusal(
    `No shell runs the command, so it cannot use ${quote(operator)}. Put that in quotes to pass it as text, or launch a script.`,
  );
}

/** Splits a string at spaces, honouring quotes and backslashes. Nothing is expanded: not `$NAME`, `~` or `*`. */
export function parseCommand(command: string | readonly string[]): CommandWords {
  const [program, ...args] = typeof command === 'string' ? wordsOf(command) : command;
  if (!program) throw refusal('The command names no program.');
  return [program, ...args];
}
