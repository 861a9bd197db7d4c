import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { DesktopConnection, GrantSession } from '@computer-exec/grants';

/** How long a page may be disconnected, as in a reload, before it counts as closed. */
const GRACE_MS = 4000;

function isSame(given: string | undefined, secret: string | undefined): boolean {
  const hash = (text: string) => createHash('sha256').update(text).digest();
  return given !== undefined && secret !== undefined && timingSafeEqual(hash(given), hash(secret));
}

/** Tracks the one page that owns the session (the Desktop). If it closes, the grant ends but the claim stays. */
export class Renderer {
  /** In the printed address, and nowhere else. */
  readonly secret = randomBytes(32).toString('base64url');
  readonly #session: GrantSession;
  readonly #onAway: () => void;
  #connection: DesktopConnection | undefined;
  #page: { replace(): void } | undefined;
  #grace: NodeJS.Timeout | undefined;

  constructor(session: GrantSession, onAway: () => void) {
    this.#session = session;
    this.#onAway = onAway;
  }

  get hasPage(): boolean {
    return this.#page !== undefined;
  }

  acceptsSecret = (secret: string | undefined): boolean => isSame(secret, this.secret);

  /** False while the page is disconnected: its grant lasts through `GRACE_MS`, but no command is accepted. */
  acceptsProof = (proof: string | undefined): boolean => this.hasPage && isSame(proof, this.#connection?.proof());

  /** Makes a page the Desktop, in place of any other. Call `leave` when its stream closes. */
  admit(replace: () => void): { proof: string; leave(): void } {
    clearTimeout(this.#grace);
    if (this.#page) {
      this.#page.replace();
      this.#disconnect();
    }
    const page = { replace };
    this.#page = page;
    this.#connection ??= this.#session.connect('desktop');
    const leave = () => {
      if (this.#page !== page) return;
      this.#page = undefined;
      this.#onAway();
      this.#grace = setTimeout(() => this.#disconnect(), GRACE_MS).unref();
    };
    return { proof: this.#connection.proof(), leave };
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
