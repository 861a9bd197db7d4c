/** A longer name would be cut in messages, and half of a held secret is not recognised. */
const MAX_ADDRESS_LENGTH = 180;

/** Names a request for a message. The query, user and password are left out, since they can hold secrets. */
export function requestName(method: string, address: string, base?: string): string {
  const url = URL.canParse(address, base) ? new URL(address, base) : undefined;
  if (!url?.protocol.startsWith('http')) return `${method.toUpperCase()} ${url?.protocol ?? ''}`.trim();
  const whole = url.origin + url.pathname;
  return `${method.toUpperCase()} ${whole.length > MAX_ADDRESS_LENGTH ? `${url.origin}/…` : whole}`;
}
