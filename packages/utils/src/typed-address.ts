/** A host, with or without a user and a port, and then the end of the text or a path, a query or a fragment. */
const AUTHORITY = /^(?:[^\s/?#\\]*@)?(\[[\da-f:.]+\]|[\p{L}\p{N}_][\p{L}\p{N}_.-]*)(?::(\d+))?(?:[/?#]|$)/iu;
/** A name with no dot, an IP address, or a name under a domain that is kept for private use. */
const LOCAL = /^[^.]+$|^[\d.]+$|\.(localhost|local|internal|test|lan|home\.arpa)$/i;

/** An IP address that can be on the internet: not loopback, private, link-local or a carrier's or VPN's shared range. */
const PUBLIC_IP =
  /^(?!(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.)[\d.]+$|^\[[23][\da-f]{3}:/i;

/**
 * An address as people type it, with the scheme that they leave out: `http` for a local host or a port other than 443,
 * and otherwise `https`. What is `confidential` gets `http` only for a host on a private network.
 * Any other text is left as it is.
 */
export function withScheme(typed: string, confidential = false): string {
  const text = typed.trim();
  const [, host, port] = AUTHORITY.exec(text) ?? [];
  if (!host || /^(mailto|sips?|xmpp):/i.test(text)) return text;
  // A word or a number alone is more often a mistake than a host.
  const isHost = /^[\d.]+$/.test(host) ? host.split('.').length === 4 : port || /[.:]|^localhost$/i.test(host);
  if (!isHost) return text;
  const isPlain =
    port !== '443' && (confidential ? LOCAL.test(host) && !PUBLIC_IP.test(host) : LOCAL.test(host) || port);
  return `${isPlain ? 'http' : 'https'}://${text}`;
}
