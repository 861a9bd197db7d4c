import type {
  ActionRecord,
  ComputerActionResult,
  ComputerScriptExecutionResult,
  ComputerScriptFailure,
  ComputerUseObservation,
  ObservationError,
} from '@computer-exec/program-api';
import { byteLength, oneLine, quote } from '@computer-exec/utils';
import { count, describeAction, listActions } from './actions.ts';
import { renderChanges } from './changes.ts';
import { renderObservation } from './observation.ts';
import { compose, cut, fixed, logSection, type Section } from './sections.ts';
import { cutFailureTexts, shorten } from './shorten.ts';

const MAX_REASON_BYTES = 400;
/** Enough for every line of a failure's outcome, once its texts are cut. */
const OUTCOME_BYTES = 512;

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
  const wentWrong = ({ outcome, code, note }: ActionRecord) => outcome !== 'applied' || (code ?? note) !== undefined;
  const caught = listActions(actions, wentWrong);
  const notes = fixed(
    ...(caught.length > 0 ? ['The function carried on past these actions:', ...caught] : []),
    ...warnings.map((warning) => `Warning: ${oneLine(warning)}`),
    missing(observationError, observation),
  );
  const resultLine = `Result: ${oneLine(JSON.stringify(result) ?? 'null')}`;
  return compose(
    [
      fixed(
        `Done: ${count(metrics.actions, 'action')}, ${count(metrics.observations, 'observation')}, ${metrics.durationMs} ms, ${metrics.outputBytes} output bytes.`,
      ),
      // Where both do not fit, neither the notes nor the result may push the other out.
      (left) => notes(Math.max(left - byteLength(resultLine) - 1, left >> 1)),
      fixed(resultLine),
      logSection(logs, bounds.maxOutputBytes / 4),
      windowSection(observation, bounds),
    ],
    bounds.maxOutputBytes,
  );
}

function cause({ code, message, location }: ComputerScriptFailure): string {
  const place = location && oneLine(`${location.file}:${location.line}:${location.column}`);
  // A script chooses the message of its own errors.
  const text = code === 'script_error' ? quote(message, 5000) : oneLine(message);
  return `(${code})${place && !message.startsWith(place) ? ` at ${place}` : ''}: ${text}`;
}

/** Why the call failed, what is in doubt and what was done. */
function outcomeOf(failure: ComputerScriptFailure): string {
  const { earlier } = failure;
  const { completedActions, actions } = earlier ?? failure;
  const doubtful = actions.findIndex(({ outcome }) => outcome === 'uncertain');
  const inDoubt = actions[doubtful];
  const check = failure.grantEnded
    ? 'The grant has ended: ask the person to check the window, or to grant it again.'
    : 'Observe with computer_state before going on.';
  const nothingDone = inDoubt ? 'Completed: no actions.' : 'No action was applied.';
  return [
    `Failed ${cause(failure)}`,
    earlier && `The earlier call failed ${cause(earlier)}`,
    inDoubt &&
      `In doubt: action ${doubtful + 1}, ${describeAction(inDoubt)}. ${check} Do not repeat it, or the whole function, until you have seen whether it took effect.`,
    completedActions > 0 ? `Completed: ${count(completedActions, 'action')}, not undone.` : nothingDone,
  ]
    .filter(Boolean)
    .join('\n');
}

export function failureText(failure: ComputerScriptFailure, bounds: TextBounds): string {
  const { maxOutputBytes } = bounds;
  // However long its texts, the outcome keeps every line, and leaves room for the actions where the bound allows.
  const room = Math.max(maxOutputBytes / 2, Math.min(maxOutputBytes, OUTCOME_BYTES));
  const brief = shorten(failure, cutFailureTexts, (shorter) => byteLength(outcomeOf(shorter)), room);
  return compose(
    [
      fixed(outcomeOf(brief)),
      fixed(...listActions((failure.earlier ?? failure).actions)),
      logSection(failure.logs, maxOutputBytes / 4),
      windowSection(failure.observation, bounds),
    ],
    maxOutputBytes,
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
      fixed(
        `Applied: ${describeAction(action)}.`,
        action.note && oneLine(action.note),
        missing(observationError, observation),
      ),
      observation && capped(bounds.maxObservationBytes, (maxBytes) => renderChanges(before, observation, maxBytes)),
    ],
    bounds.maxOutputBytes,
  );
}

export function noticeText(notice: string, text: string, maxBytes: number): string {
  const lead = cut(notice, Math.max(maxBytes - byteLength(text) - 2, maxBytes >> 1));
  return cut(`${lead}\n\n${text}`, maxBytes);
}
