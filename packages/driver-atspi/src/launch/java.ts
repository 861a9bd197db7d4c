import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Where distributions put the ATK wrapper, which puts Swing's windows on the accessibility bus. */
const WRAPPERS = ['/usr/share/java/java-atk-wrapper.jar', '/usr/lib64/java-atk-wrapper/java-atk-wrapper.jar'];

export const WRAPPER_OPTION = '-Djavax.accessibility.assistive_technologies=org.GNOME.Accessibility.AtkWrapper';

export const findJavaWrapper = (): string | undefined => WRAPPERS.find((file) => existsSync(file));

/** Java refuses to open a window if it is told to load a wrapper that it cannot find, so its file is named too. */
export function javaEnvironment({ JAVA_TOOL_OPTIONS }: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const wrapper = findJavaWrapper();
  if (!wrapper) return {};
  return { JAVA_TOOL_OPTIONS: [`-Xbootclasspath/a:${wrapper}`, WRAPPER_OPTION, JAVA_TOOL_OPTIONS].join(' ').trim() };
}

/** Whether this `java` loads the wrapper when someone else starts it: by an option, or by the user's or its own settings. */
export function loadsJavaWrapper(java: string, { HOME = '/', JAVA_TOOL_OPTIONS }: NodeJS.ProcessEnv): boolean {
  if (JAVA_TOOL_OPTIONS?.includes(WRAPPER_OPTION)) return true;
  const files = [path.join(HOME, '.accessibility.properties'), path.join(java, '../../conf/accessibility.properties')];
  const settings = files.find((file) => existsSync(file));
  return settings !== undefined && /^\s*assistive_technologies\b.*AtkWrapper/m.test(readFileSync(settings, 'utf8'));
}
