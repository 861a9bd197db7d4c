// Writes the reports in api/: one for each entry point, and the command's help. With --check, it only compares them.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { installAndBuild } from './set-up.mjs';
import { ENTRY_POINTS, ROOT } from './workspace.mjs';

const check = process.argv.includes('--check');
if (!check) installAndBuild();
const { CompilerState, Extractor, ExtractorConfig } = await import('@microsoft/api-extractor');

function writeLibraryReports(reportFolder, reportTempFolder) {
  const files = ENTRY_POINTS.map(({ types }) => types);
  const compilerOptions = { target: 'ES2023', module: 'NodeNext', types: ['node'], strict: true, skipLibCheck: true };
  const configs = ENTRY_POINTS.map(({ name, folder, types }) =>
    ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: path.join(folder, 'package.json'),
      configObject: {
        projectFolder: ROOT,
        mainEntryPointFilePath: types,
        newlineKind: 'lf',
        compiler: { overrideTsconfig: { compilerOptions, files } },
        apiReport: {
          enabled: true,
          reportFileName: name.replaceAll('/', '.'),
          reportFolder,
          reportTempFolder,
          // A type that is reachable is public, whether or not it can be imported by name.
          includeForgottenExports: true,
        },
        messages: { compilerMessageReporting: { default: { logLevel: 'error' } } },
      },
    }),
  );
  const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: files });
  for (const config of configs) {
    const { succeeded } = Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback(message) {
        message.handled = message.logLevel !== 'error';
      },
    });
    if (!succeeded) throw new Error(`${config.mainEntryPointFilePath} could not be analysed.`);
  }
}

function writeCommandReport(reportFolder) {
  const cli = path.join(ROOT, 'apps/harness/dist/cli.js');
  const help = (...command) => execFileSync(process.execPath, [cli, ...command, '--help'], { encoding: 'utf8' });
  const overview = help();
  const commands = overview.split('\nCommands:\n')[1].match(/(?<=^ {2})(?!help\b)[\w-]+/gm);
  const sections = [overview, ...commands.map((command) => help(command))].map((text) => `\`\`\`text\n${text}\`\`\`\n`);
  writeFileSync(path.join(reportFolder, 'command.md'), ['## The computer-exec command\n', ...sections].join('\n'));
}

const recorded = path.join(ROOT, 'api');
const [fresh, scratch] = ['api-', 'api-scratch-'].map((prefix) => mkdtempSync(path.join(tmpdir(), prefix)));
try {
  writeLibraryReports(fresh, scratch);
  writeCommandReport(fresh);
  if (!check) {
    rmSync(recorded, { recursive: true, force: true });
    cpSync(fresh, recorded, { recursive: true });
    console.log('The reports in api/ are up to date.');
  } else if (
    spawnSync('git', ['--no-pager', 'diff', '--no-index', recorded, fresh], { stdio: 'inherit' }).status !== 0
  ) {
    console.error(
      'The public API differs from the reports in api/. If you meant that, run `npm run api`, commit the reports, and ' +
        'describe the change with `npm run changeset`.',
    );
    process.exitCode = 1;
  }
} finally {
  for (const folder of [fresh, scratch]) rmSync(folder, { recursive: true, force: true });
}
