/** Why no window can be shown, if none can. macOS and Windows have a display, unless an empty `DISPLAY` asks for none. */
export function missingDisplay(env: NodeJS.ProcessEnv, platform = process.platform): string | undefined {
  if (platform !== 'linux') return env.DISPLAY === '' ? 'DISPLAY is set to nothing.' : undefined;
  return env.DISPLAY || env.WAYLAND_DISPLAY ? undefined : 'Neither DISPLAY nor WAYLAND_DISPLAY is set.';
}
