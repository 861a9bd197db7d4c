import { javaEnvironment } from './java.ts';

/** The environment in which an application can be read, driven and captured, whichever toolkit it turns out to use. */
export function applicationEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { NO_AT_BRIDGE: _gtk3, GTK_A11Y: _gtk4, ...rest } = env;
  return {
    ...rest,
    QT_LINUX_ACCESSIBILITY_ALWAYS_ON: '1',
    QT_ACCESSIBILITY: '1',
    // Firefox and Thunderbird.
    GNOME_ACCESSIBILITY: '1',
    // LibreOffice picks its toolkit by the desktop's name, and its plain X11 one has no accessibility.
    SAL_USE_VCLPLUGIN: 'gtk3',
    ...javaEnvironment(env),
    // A portal's file dialog belongs to another process, and so lies outside the grant.
    GTK_USE_PORTAL: '0',
    // Wayland allows no synthetic input or capture, but Xwayland does.
    ...(env.DISPLAY && { GDK_BACKEND: 'x11', QT_QPA_PLATFORM: 'xcb', MOZ_ENABLE_WAYLAND: '0' }),
  };
}
