/** Names a request for a message. The query, user and password are left out, since they can hold secrets. */
export function requestName(method: string, address: string, base?: string): string {
  const url = URL.canParse(address, base) ? new URL(address, base) : undefined;
  const where = url?.protocol.startsWith('http') ? url.origin + url.pathname : (url?.protocol ?? '');
  return `${method.toUpperCase()} ${where}`.trim();
}
