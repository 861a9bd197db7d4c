import './step-list.css';
import { oneLine } from '@computer-exec/utils';
import type { RecordingStep } from '../shared/format.ts';
import { hasFailed, OUTCOMES, toneOf } from './outcomes.ts';
import type { Replay } from './replay.ts';
import { RowList } from './row-list.tsx';
import { asideOf, count, duration, givenBy, nameOf, subjectOf } from './words.ts';

/** Follows a run that is under way, until a step is chosen. */
export function StepList({ replay: { recording, index, choose, onKeyDown } }: { replay: Replay }) {
  const { steps } = recording;
  return (
    <RowList
      role="listbox"
      label="Steps"
      rows={steps}
      rowHeight={42}
      chosen={index}
      revealed={index < 0 ? steps.length - 1 : -1}
      keyOf={({ number }) => number}
      onChoose={(step) => choose(step)}
      onPoint={() => {}}
      onKeyDown={onKeyDown}
      render={(step) => ({
        className: 'list-row replay-step',
        'data-tone': toneOf(step),
        children: <Row step={step} gap={step.number - (steps[steps.indexOf(step) - 1]?.number ?? step.number) - 1} />,
      })}
    />
  );
}

function Row({ step, gap }: { step: RecordingStep; gap: number }) {
  const { outcome, error, stack, result, note, durationMs, number } = step;
  const { Icon } = OUTCOMES[outcome];
  const subject = subjectOf(step);
  const given = givenBy(step);
  const said = error?.message ?? note ?? result ?? (given ? undefined : asideOf(step));
  // The steps that a helper makes all have its line, and differ in their caller's.
  const place = stack.at(-1);
  return (
    <>
      <Icon className={outcome === 'running' ? 'spin' : undefined} />
      <span className="clip" title={subject}>
        <span className="unseen">{outcome} </span>
        <code className="replay-kind">{nameOf(step)}</code> {subject || given}
      </span>
      <span className="replay-figure">{durationMs !== undefined && duration(durationMs)}</span>
      <span className="replay-number">{number}</span>
      <span className="clip small muted" title={said && oneLine(said)}>
        {gap > 0 && <strong>After {count(gap, 'step')} left out · </strong>}
        {subject && given && <span className="replay-given">{given} </span>}
        {error && hasFailed(step) && <strong className="replay-code">{error.code} </strong>}
        {said && oneLine(said)}
      </span>
      <span className="replay-figure" title={place && oneLine(place.file)}>
        {place && `line ${place.line}`}
      </span>
    </>
  );
}
