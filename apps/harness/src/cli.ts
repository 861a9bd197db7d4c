#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError, Option } from 'commander';
import { cdpHeaderOption, cdpOption } from './cdp-options.ts';
import { doctor } from './commands/doctor.ts';
import { observe } from './commands/observe.ts';
import { run } from './commands/run.ts';
import { windows } from './commands/windows.ts';
import { expandHomePaths } from './home-paths.ts';
import { addSizeOptions, deadline, sizeBetween } from './limit-options.ts';
import { EXIT, printFailure } from './output.ts';
import { recordOption } from './record-option.ts';
import { addTargetOptions } from './target.ts';
import { numberBetween, usageErrorOf } from './usage.ts';
import { VERSION } from './version.ts';

// Each reading of a large window leaves megabytes of garbage, and V8 would let the heap grow fourfold before collecting.
setFlagsFromString('--heap-growing-percent=50');

const port = numberBetween(0, 65_535, 'a port from 0 to 65535');
const ROOT_HELP = 'the folder that scripts must stay in (default: the working directory)';
const TIMEOUT_HELP = 'the deadline (default: 30000)';
const JSON_HELP = 'print one JSON object';

const program = new Command('computer-exec')
  .description('Run a sandboxed TypeScript function against one granted window.')
  .version(VERSION)
  .addHelpText('after', '\nExit status: 0 done, 1 failed, 2 wrong usage, 3 failed with an action in doubt.')
  .configureOutput({ outputError: () => {} })
  .hook('preAction', (_, command) => expandHomePaths(command))
  .exitOverride();

addSizeOptions(addTargetOptions(program.command('run')))
  .description("run a script's function, and print what a model would read")
  .argument('<script>', 'a .ts, .js or .mjs file below the root')
  .addOption(new Option('--input <json>', "the function's input").conflicts('inputFile'))
  .option('--input-file <file>', 'the same, from a file: JSON, or the rows of a .csv or .tsv')
  .option('--result-file <file>', 'save the result as a new .json, .csv or .tsv file, and do not print it')
  .option('--root <dir>', ROOT_HELP)
  .option('--trusted', 'run in Node with no sandbox; the script must be in DOOMPI_COMPUTER_USE_SCRIPT_PATHS')
  .option('--timeout-ms <n>', TIMEOUT_HELP, deadline)
  .option('--screenshot <file>', 'save a PNG of the window after the run')
  .option('--trace <file>', 'append what happens, as JSON Lines')
  .addOption(recordOption())
  .option('--json', JSON_HELP)
  .action(run);

addTargetOptions(program.command('observe'))
  .description("print a window's elements")
  .option('--timeout-ms <n>', TIMEOUT_HELP, deadline)
  .option('--screenshot <file>', 'save a PNG of the window')
  .option('--json', JSON_HELP)
  .action(observe);

program
  .command('windows')
  .description('list the windows that can be granted')
  .addOption(cdpOption('also list the tabs of a running Chromium'))
  .addOption(cdpHeaderOption())
  .option('--json', JSON_HELP)
  .action(windows);

addSizeOptions(addTargetOptions(program.command('serve')))
  .description('start the harness app, where you grant a window, inspect it and run functions; a target is optional')
  .option('--port <n>', 'the port on 127.0.0.1 (default: any free one)', (text) => Math.round(port(text)))
  .option('--root <dir>', ROOT_HELP)
  .option('--timeout-ms <n>', TIMEOUT_HELP, deadline)
  .addOption(recordOption())
  .action(async (options) => (await import('./commands/serve.ts')).serve(options));

addSizeOptions(addTargetOptions(program.command('mcp')))
  .description('serve the tools to an MCP client, on standard input and output')
  .option('--root <dir>', `${ROOT_HELP}; it is made if it is missing`)
  .option('--stop-window', 'while a grant lasts, show a window with a Stop button (default, except with --yes)')
  .option('--no-stop-window', 'do not show it')
  .option('--allow-write', 'add a tool that saves scripts under the root, for a client with no file tools')
  .option('--timeout-ms <n>', "a call's deadline, unless it asks for another (default: 30000)", deadline)
  .option(
    '--max-timeout-ms <n>',
    'the longest that a call may ask for (default: 120000, or --timeout-ms if more)',
    deadline,
  )
  .option(
    '--max-text-bytes <size>',
    'the longest answer, for a client that cuts them (default: 48000)',
    sizeBetween('1k', '128m'),
  )
  .addOption(recordOption())
  .action(async (options) => (await import('./commands/mcp.ts')).mcp(options));

program
  .command('doctor')
  .description('say what works on this machine, and how to fix what does not')
  .option('--json', JSON_HELP)
  .action(doctor);

try {
  await program.parseAsync();
} catch (error) {
  const json = process.argv.includes('--json');
  if (!(error instanceof CommanderError)) process.exitCode = printFailure(error, json);
  else if (error.code === 'commander.help' && error.exitCode !== 0) process.exitCode = EXIT.usage;
  else if (error.exitCode !== 0) process.exitCode = printFailure(usageErrorOf(error), json);
}
