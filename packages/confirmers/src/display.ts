/** Why no window can be shown, if none can. macOS and Windows always have a display. */
export function missingDisplay(env: NodeJS.ProcessEnv): string | undefined {
  const isMissing = process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY;
  return isMissing ? 'Neither DISPLAY nor WAYLAND_DISPLAY is set.' : undefined;
}
