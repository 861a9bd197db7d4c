import { homedir } from 'node:os';
import type { Command } from 'commander';

/** Reads "~/notes" as a shell would in each option that takes a path, since no shell reads an MCP client's settings. */
export function expandHomePaths(command: Command): void {
  for (const option of command.options.filter(({ flags }) => /<(dir|file)>/.test(flags))) {
    const name = option.attributeName();
    const given: unknown = command.getOptionValue(name);
    if (typeof given === 'string') command.setOptionValue(name, given.replace(/^~(?=$|[\\/])/, homedir));
  }
}
