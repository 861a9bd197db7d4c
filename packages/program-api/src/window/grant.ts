/** A secret that the host holds for a grant. A script knows its name alone. */
export interface HeldSecret {
  value: string;
  /** Where it may be typed. Absent for a window that has no origins. */
  origins?: readonly string[];
}

/** What a driver is told of the grant under which it is used. See `declareGrantUse`. */
export interface DriverGrant {
  /** Aborts when the grant ends, and all of this with it. */
  signal: AbortSignal;
  /** The values of the held secrets. A driver that takes `secret` keeps their `Echoes` out of text, pictures and matches. */
  hidden: readonly string[];
}
