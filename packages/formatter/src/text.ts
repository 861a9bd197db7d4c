import {
  type ActionRecord,
  abbreviate,
  byteLength,
  type ComputerActionResult,
  type ComputerScriptExecutionResult,
  type ComputerScriptFailure,
  type ComputerUseObservation,
  type ObservationError,
  oneLine,
  quote,
} from '@computer-exec/program-api';
import { count, describeAction, listActions } from './actions.ts';
import { renderChanges } from './changes.ts';
import { renderObservation } from './observation.ts';
import { compose, cut, fixed, logSection, type Section } from './sections.ts';
import { shorten } from './shorten.ts';

const MAX_REASON_BYTES = 400;

export interface TextBounds {
  maxOutputBytes: number;
  maxObservationBytes: number;
}

function windowSection(
  observation: ComputerUseObservation | undefined,
  { maxObservationBytes }: TextBounds,
  offset?: number,
): Section | undefined {
  return observation && capped(maxObservationBytes, (maxBytes) => renderObservation(observation, { maxBytes, offset }));
}

function capped(cap: number, section: Section): Section {
  return (left) => cut(section(Math.min(left, cap)), Math.min(left, cap));
}

function missing(error: ObservationError | undefined, observation: unknown): string | undefined {
  return (
    error &&
    `No ${observation ? 'screenshot' : 'observation'} (${error.code}): ${cut(oneLine(error.message), MAX_REASON_BYTES)}`
  );
}

export function executionText(execution: ComputerScriptExecutionResult, bounds: TextBounds): string {
  const { result, observation, observationError, actions, logs, warnings = [], metrics } = execution;
  const wentWrong = ({ outcome, code }: ActionRecord) => outcome !== 'applied' || code !== undefined;
  const caught = listActions(actions, wentWrong);
  return compose(
    [
      fixed(
        `Done: ${count(metrics.actions, 'action')}, ${count(metrics.observations, 'observation')}, ${metrics.durationMs} ms, ${metrics.outputBytes} output bytes.`,
        ...(caught.length > 0 ? ['The function carried on past these actions:', ...caught] : []),
        ...warnings.map((warning) => `Warning: ${oneLine(warning)}`),
        missing(observationError, observation),
      ),
      fixed(`Result: ${oneLine(JSON.stringify(result) ?? 'null')}`),
      logSection(logs, bounds.maxOutputBytes / 4),
      windowSection(observation, bounds),
    ],
    bounds.maxOutputBytes,
  );
}

function account(
  { code, message, location, completedActions, actions }: ComputerScriptFailure,
  maxOutputBytes: number,
): (string | false)[] {
  const doubtful = actions.findIndex(({ outcome }) => outcome === 'uncertain');
  const inDoubt = actions[doubtful];
  const place = location && oneLine(`${location.file}:${location.line}:${location.column}`);
  // A script chooses the message of its own errors.
  const render = (words: string) => (code === 'script_error' ? quote(words, 5000) : oneLine(words));
  // However long the message, what was done and what is in doubt must still fit after it.
  const text = render(shorten(message, abbreviate, (words) => byteLength(render(words)), maxOutputBytes / 4));
  return [
    `(${code})${place && !message.startsWith(place) ? ` at ${place}` : ''}: ${text}`,
    inDoubt !== undefined &&
      `In doubt: action ${doubtful + 1}, ${describeAction(inDoubt)}. Observe with computer_state before going on. Do not repeat it, or the whole function, until you have seen whether it took effect.`,
    completedActions > 0
      ? `Completed: ${count(completedActions, 'action')}, not undone.`
      : inDoubt
        ? 'Completed: no actions.'
        : 'No action was applied.',
    ...listActions(actions),
  ];
}

export function failureText(failure: ComputerScriptFailure, bounds: TextBounds): string {
  const [headline, ...rest] = account(failure, bounds.maxOutputBytes);
  const [earlierHeadline, ...earlierRest] = failure.earlier ? account(failure.earlier, bounds.maxOutputBytes) : [];
  return compose(
    [
      failure.earlier
        ? fixed(`Failed ${headline}`, `The earlier call failed ${earlierHeadline}`, ...earlierRest)
        : fixed(`Failed ${headline}`, ...rest),
      logSection(failure.logs, bounds.maxOutputBytes / 4),
      windowSection(failure.observation, bounds),
    ],
    bounds.maxOutputBytes,
  );
}

export function observationText(observation: ComputerUseObservation, bounds: TextBounds, offset?: number): string {
  return compose([windowSection(observation, bounds, offset)], bounds.maxOutputBytes);
}

export function actionText(
  { action, before, observation, observationError }: ComputerActionResult,
  bounds: TextBounds,
): string {
  return compose(
    [
      fixed(`Applied: ${describeAction(action)}.`, missing(observationError, observation)),
      observation && capped(bounds.maxObservationBytes, (maxBytes) => renderChanges(before, observation, maxBytes)),
    ],
    bounds.maxOutputBytes,
  );
}
