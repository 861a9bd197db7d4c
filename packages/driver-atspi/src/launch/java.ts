import { existsSync } from 'node:fs';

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
