/** Loaded on demand, so that commands on a web page do not wait for the D-Bus and X11 libraries. */
export const loadNativeDriver = () => import('@computer-exec/driver-atspi');
