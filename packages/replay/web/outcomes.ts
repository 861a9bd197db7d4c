import { Ban, Check, CircleHelp, LoaderCircle, type LucideIcon, SkipForward, X } from 'lucide-react';
import type { RecordingData, RecordingStep, StepOutcome } from '../shared/format.ts';

export const OUTCOMES: Record<StepOutcome, { Icon: LucideIcon; tone: string }> = {
  running: { Icon: LoaderCircle, tone: 'waiting' },
  done: { Icon: Check, tone: 'info' },
  failed: { Icon: X, tone: 'danger' },
  applied: { Icon: Check, tone: 'success' },
  refused: { Icon: Ban, tone: 'danger' },
  skipped: { Icon: SkipForward, tone: 'plain' },
  uncertain: { Icon: CircleHelp, tone: 'warning' },
  dropped: { Icon: SkipForward, tone: 'plain' },
};

export const toneOf = ({ outcome, error }: RecordingStep): string =>
  outcome === 'applied' && error ? 'warning' : OUTCOMES[outcome].tone;

export const hasFailed = ({ outcome, error }: RecordingStep): boolean =>
  error !== undefined && outcome !== 'skipped' && outcome !== 'dropped';

export function verdictOf({ end }: RecordingData): [tone: string, text: string] {
  if (!end) return ['waiting', 'Running'];
  if (!end.failure) return ['success', 'Done'];
  if (end.failure.outcomeUncertain) return ['warning', 'Uncertain'];
  return end.failure.code === 'cancelled' ? ['plain', 'Cancelled'] : ['danger', 'Failed'];
}

/** The step that made the run fail. If the script itself did, its last step. */
export function culpritOf({ end, steps }: RecordingData): RecordingStep | undefined {
  const { failure } = end ?? {};
  if (!failure) return undefined;
  return (
    steps.findLast(({ outcome, error }) => outcome === 'uncertain' || error?.code === failure.code) ?? steps.at(-1)
  );
}
