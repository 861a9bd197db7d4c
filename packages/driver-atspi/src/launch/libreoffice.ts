import { existsSync } from 'node:fs';
import path from 'node:path';
import { findProgram } from './programs.ts';

/** Distributions package the plug-in apart. False if the plug-ins are not beside the program, as with a snap. */
export function lacksLibreOfficePlugIn(env: NodeJS.ProcessEnv): boolean {
  const program = findProgram('soffice', env);
  if (!program) return false;
  const has = (plugIn: string) => existsSync(path.join(program, `../libvclplug_${plugIn}lo.so`));
  return has('gen') && !has('gtk3');
}
