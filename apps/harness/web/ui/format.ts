export { count, duration } from '@computer-exec/replay/viewer';

export const size = (bytes: number) => (bytes < 1024 ? `${bytes} B` : `${(bytes / 1024).toFixed(1)} KiB`);

export function clock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A script's name as it was typed, with ".ts" unless it has an extension that can run. */
export const scriptPath = (name: string) => (/\.(ts|m?js)$/.test(name) ? name : `${name}.ts`);
