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
  /** Text that must not be shown, pictured or matched: the held secrets, in each form that an application may echo. */
  hidden: readonly string[];
}
