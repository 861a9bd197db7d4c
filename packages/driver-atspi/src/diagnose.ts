import { whyNoDialog } from '@computer-exec/confirmers';
import { messageOf, quote, unlessAborted } from '@computer-exec/utils';
import { connectAccessibilityBus, connectSessionBus, DesktopUnavailable } from './bus/accessibility-bus.ts';
import { findJavaWrapper, loadsJavaWrapper, WRAPPER_OPTION } from './launch/java.ts';
import { lacksLibreOfficePlugIn } from './launch/libreoffice.ts';
import { findProgram } from './launch/programs.ts';
import { openDisplay } from './x11/display.ts';

export interface DesktopFinding {
  name: 'native' | 'dbus' | 'at-spi' | 'toolkits' | 'x11' | 'wayland' | 'zenity';
  /** A `note` is something that only some uses need. */
  status: 'ok' | 'note' | 'broken';
  detail: string;
  fix?: string;
}

export interface DiagnoseOptions {
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

const PROBLEM_NAMES = { platform: 'native', session_bus: 'dbus', accessibility_bus: 'at-spi' } as const;
const SESSION_BUS: DesktopFinding = { name: 'dbus', status: 'ok', detail: 'the session bus answers' };

const isWayland = (env: NodeJS.ProcessEnv) => Boolean(env.WAYLAND_DISPLAY) || env.XDG_SESSION_TYPE === 'wayland';

/** Undefined if the session does not say. */
async function isAccessibilityEnabled(env: NodeJS.ProcessEnv): Promise<boolean | undefined> {
  const session = await connectSessionBus(env);
  return session
    .call<boolean>({
      destination: 'org.a11y.Bus',
      path: '/org/a11y/bus',
      interface: 'org.freedesktop.DBus.Properties',
      member: 'Get',
      signature: 'ss',
      body: ['org.a11y.Status', 'IsEnabled'],
    })
    .catch(() => undefined)
    .finally(() => session.close());
}

async function toolkits(env: NodeJS.ProcessEnv): Promise<DesktopFinding[]> {
  const findings: DesktopFinding[] = [];
  const hiddenBy = (cause: string, affected: string, fix: string) =>
    findings.push({
      name: 'toolkits',
      status: 'note',
      detail: `${cause}, which hides the windows of ${affected} unless computer-exec launches the application`,
      fix: `${fix}, then restart the application.`,
    });
  const needs = (affected: string, part: string, debian: string) =>
    findings.push({
      name: 'toolkits',
      status: 'note',
      detail: `the windows of ${affected} cannot be read without ${part}, which is not installed`,
      fix: `Install it (on Debian: sudo apt-get install ${debian}).`,
    });
  if ((await isAccessibilityEnabled(env)) === false) {
    hiddenBy(
      'accessibility is switched off (org.a11y.Status IsEnabled)',
      'Qt and Firefox',
      'Run "gsettings set org.gnome.desktop.interface toolkit-accessibility true", or set QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1 for Qt and GNOME_ACCESSIBILITY=1 for Firefox',
    );
  }
  if (Number.parseInt(env.NO_AT_BRIDGE ?? '', 10) === 1) hiddenBy('NO_AT_BRIDGE is set', 'GTK 3', 'Unset NO_AT_BRIDGE');
  if (/^(none|test)$/i.test(env.GTK_A11Y ?? '')) hiddenBy(`GTK_A11Y is ${env.GTK_A11Y}`, 'GTK 4', 'Unset GTK_A11Y');
  if (env.GNOME_ACCESSIBILITY === '0') hiddenBy('GNOME_ACCESSIBILITY is 0', 'Firefox', 'Set GNOME_ACCESSIBILITY=1');
  if (lacksLibreOfficePlugIn(env)) needs('LibreOffice', 'its GTK 3 plug-in', 'libreoffice-gtk3');
  if (env.SAL_USE_VCLPLUGIN === 'gen')
    hiddenBy('SAL_USE_VCLPLUGIN is gen', 'LibreOffice', 'Set SAL_USE_VCLPLUGIN=gtk3');
  const java = findProgram('java', env);
  if (java && !findJavaWrapper()) needs('Swing', "Java's ATK wrapper", 'libatk-wrapper-java-jni');
  else if (java && !loadsJavaWrapper(java, env)) {
    hiddenBy('Java does not load its ATK wrapper', 'Swing', `Add ${WRAPPER_OPTION} to JAVA_TOOL_OPTIONS`);
  }
  return findings.length > 0
    ? findings
    : [{ name: 'toolkits', status: 'ok', detail: "no setting hides an application's windows" }];
}

async function buses(env: NodeJS.ProcessEnv): Promise<DesktopFinding[]> {
  try {
    (await connectAccessibilityBus(env)).close();
    return [
      SESSION_BUS,
      { name: 'at-spi', status: 'ok', detail: 'the accessibility bus answers' },
      ...(await toolkits(env)),
    ];
  } catch (error) {
    if (!(error instanceof DesktopUnavailable)) throw error;
    const { problem, detail, fix } = error;
    const finding: DesktopFinding = {
      name: PROBLEM_NAMES[problem],
      status: problem === 'platform' ? 'note' : 'broken',
      detail: `native windows are unavailable: ${detail}`,
      fix,
    };
    return problem === 'accessibility_bus' ? [SESSION_BUS, finding] : [finding];
  }
}

async function x11(env: NodeJS.ProcessEnv): Promise<DesktopFinding> {
  const name = 'x11';
  const consequence = 'native windows get no keys, pointer or screenshots';
  const fix = isWayland(env) ? 'Enable Xwayland, and set DISPLAY to it.' : 'Set DISPLAY to a running X server.';
  if (!env.DISPLAY) return { name, status: 'note', detail: `there is no X display, so ${consequence}`, fix };
  try {
    const display = await openDisplay(env);
    await display.windows().finally(() => display.close());
    return { name, status: 'ok', detail: `the display ${quote(env.DISPLAY)} answers` };
  } catch (error) {
    return { name, status: 'broken', detail: `${consequence}: ${messageOf(error)}`, fix };
  }
}

const WAYLAND: DesktopFinding = {
  name: 'wayland',
  status: 'note',
  detail:
    'a native Wayland window can be read and takes accessibility actions, but allows no synthetic keys, pointer or screenshots',
  fix: 'Let computer-exec launch the application, which puts it on Xwayland, or start it with GDK_BACKEND=x11, QT_QPA_PLATFORM=xcb or, for Firefox, MOZ_ENABLE_WAYLAND=0.',
};

async function zenity(env: NodeJS.ProcessEnv): Promise<DesktopFinding> {
  const reason = await whyNoDialog(env);
  if (reason === undefined) return { name: 'zenity', status: 'ok', detail: 'a host can confirm a grant in a dialog' };
  return {
    name: 'zenity',
    status: 'note',
    detail: `a host cannot confirm a grant in a dialog. ${reason}`,
    fix: 'The dialog needs a display and zenity (on Debian: sudo apt-get install zenity).',
  };
}

async function examine(env: NodeJS.ProcessEnv): Promise<DesktopFinding[]> {
  if (process.platform !== 'linux') return buses(env);
  const [bus, display, dialog] = await Promise.all([buses(env), x11(env), zenity(env)]);
  const findings = [...bus, display, ...(isWayland(env) ? [WAYLAND] : []), dialog];
  // With no working display, problems are only notes. Over SSH, DISPLAY often names a server that does not exist.
  if (display.status === 'ok' || isWayland(env)) return findings;
  return findings.map((finding) => (finding.status === 'broken' ? { ...finding, status: 'note' } : finding));
}

/** Tries each part of the desktop, and changes no setting. Nothing is `broken` on a machine with no desktop. */
export async function diagnoseDesktop({ env = process.env, signal }: DiagnoseOptions = {}): Promise<DesktopFinding[]> {
  signal?.throwIfAborted();
  return unlessAborted(examine(env), signal);
}
