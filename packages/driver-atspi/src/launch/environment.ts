/** The environment in which a GTK or Qt application can be read, driven and captured. */
export function applicationEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { NO_AT_BRIDGE: _gtk3, GTK_A11Y: _gtk4, ...rest } = env;
  return {
    ...rest,
    QT_LINUX_ACCESSIBILITY_ALWAYS_ON: '1',
    QT_ACCESSIBILITY: '1',
    // A portal's file dialog belongs to another process, and so lies outside the grant.
    GTK_USE_PORTAL: '0',
    // Wayland allows no synthetic input or capture, but Xwayland does.
    ...(env.DISPLAY && { GDK_BACKEND: 'x11', QT_QPA_PLATFORM: 'xcb' }),
  };
}
