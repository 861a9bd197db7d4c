/** What the host and the window's page say to each other. */

/** The name of the function through which the page reports. */
export const REPORT = 'reportToHost';

export type Report = 'allow' | 'deny' | 'stop';

export interface Fact {
  name: string;
  lines: string[];
  /** The application chose this text, so it is set apart from ours. */
  foreign?: boolean;
}

export type Screen =
  | { kind: 'question'; title: string; facts: Fact[] }
  | { kind: 'grant'; title: string; facts: Fact[]; remainingMs: number };
