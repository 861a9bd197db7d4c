import { z } from 'zod';
import { MAX_SETTLE_MS } from '../scripts/limits.ts';

/** The fields that every kind of action takes, beside those of its row. */
export interface CommonFields {
  /** The longest that a later action or reading waits for the work that this action starts. Default 3,000. */
  settleMs?: number;
}

/** The schema of each common field. Its description goes into the tool's schema. */
export const COMMON_FIELDS = {
  settleMs: z.int().min(0).max(MAX_SETTLE_MS).optional().describe('longest wait for the work it starts; default 3000'),
} satisfies Record<keyof CommonFields, z.ZodType>;
