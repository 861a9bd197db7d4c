const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;
const SHARE = /^\\\\[^\\]+\\?[^\\]*/;

/** Whether Windows takes the name for a device, a stream inside another file, or another name. */
export function isReservedOnWindows(name: string): boolean {
  return DEVICE.test(name) || /[<>:"|?*]|[. ]$/.test(name);
}

/**
 * Whether an absolute path is on a Windows network share other than that of `folder`. Ask this before looking at a path
 * that a script gave: merely to look, Windows signs in to that server as the person.
 */
export function isOnOtherShare(file: string, folder: string): boolean {
  const [share, own] = [file, folder].map((path) => SHARE.exec(path)?.[0].toLowerCase());
  return share !== undefined && share !== own;
}
