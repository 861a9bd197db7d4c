const OWN = /^(https?|wss?|file|filesystem|about|blob|data|javascript|view-source|devtools|edge|chrome[a-z-]*):$/;

/** The scheme, with its colon, of a whole address that the browser would hand to another application. */
export function externalScheme(url: string): string | undefined {
  const scheme = /^[a-z][a-z\d+.-]*:/i.exec(url.trim())?.[0].toLowerCase();
  return scheme && !OWN.test(scheme) ? scheme : undefined;
}
