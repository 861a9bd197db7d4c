import type {
  ComputerActionResult,
  ComputerScriptExecutionResult,
  ComputerScriptFailure,
  ComputerUseObservation,
  ObservationError,
  ResultFile,
  Show,
} from '@computer-exec/program-api';
import { byteLength, oneLine, quote } from '@computer-exec/utils';
import { describeAction, listActions, placeInLoop, wentWrong } from './actions.ts';
import { count } from './count.ts';
import { resultLines } from './long-result.ts';
import { compose, cut, fixed, logSection, type Section } from './sections.ts';
import { cutFailureTexts, shorten } from './shorten.ts';
import { renderChanges } from './view/changes.ts';
import { renderHeading } from './view/heading.ts';
import { renderPart } from './view/part.ts';
import { renderWindow } from './view/window.ts';

const MAX_REASON_BYTES = 400;
/** Enough for every line of a failure's outcome, once its texts are cut. */
const OUTCOME_BYTES = 512;
/** What a result that has to be cut leaves for the logs and the window's heading. */
const AFTER_RESULT_BYTES = 2048;

/** What the reader asked to see of the window. */
export interface View {
  show?: Show;
  /** Any value says that the observation holds only a query's matches. */
  query?: unknown;
  /** Set when the reader is paging. Consecutive elements are then shown, so that the next offset skips none. */
  offset?: number;
}

export interface TextBounds {
  maxOutputBytes: number;
  maxObservationBytes: number;
  /** What the default view aims for. */
  viewBytes: number;
}

interface Seen {
  before?: ComputerUseObservation;
  observation?: ComputerUseObservation;
}

function windowSection({ before, observation }: Seen, { show, query, offset }: View, bounds: TextBounds): Section {
  return (left) => {
    if (!observation) return '';
    const maxBytes = Math.min(left, bounds.maxObservationBytes);
    const room = { bytes: Math.min(maxBytes, bounds.viewBytes), maxBytes };
    if (show === 'none') return cut(renderHeading(observation, 2 * maxBytes).join('\n'), maxBytes);
    if (show === 'changes') return cut(renderChanges(before, observation, room, query !== undefined), maxBytes);
    const isPart = query !== undefined || offset !== undefined;
    return cut(isPart ? renderPart(observation, offset, maxBytes) : renderWindow(observation, room), maxBytes);
  };
}

function missing(error: ObservationError | undefined, observation: unknown): string | undefined {
  return (
    error &&
    `No ${observation ? 'screenshot' : 'observation'} (${error.code}): ${cut(oneLine(error.message), MAX_REASON_BYTES)}`
  );
}

const resultFileLine = ({ name, bytes, rows }: ResultFile) =>
  `Result: saved as ${quote(name)} (${rows === undefined ? '' : `${count(rows, 'row')}, `}${bytes} bytes).`;

const warningLines = (warnings: string[] = []) => warnings.map((warning) => `Warning: ${oneLine(warning)}`);

export function executionText(
  execution: ComputerScriptExecutionResult & { json: string },
  view: View,
  bounds: TextBounds,
  keepsResult: boolean,
): string {
  const { json, observation, observationError, actions, logs, warnings, metrics } = execution;
  const caught = actions.filter(wentWrong).length;
  const listed = listActions(actions);
  // The actions come before the result only if one of them failed.
  const notes = fixed(
    ...(caught > 0 ? [`The function carried on past ${count(caught, 'action')} that failed:`, ...listed] : []),
    ...warningLines(warnings),
    missing(observationError, observation),
  );
  const resultBytes = byteLength(`Result: ${json}`);
  return compose(
    [
      fixed(
        `Done: ${count(metrics.actions, 'action')}, ${count(metrics.observations, 'observation')}, ${metrics.durationMs} ms, ${metrics.outputBytes} output bytes.`,
      ),
      // Where both do not fit, neither the notes nor the result may push the other out.
      (left) => notes(Math.max(left - resultBytes - 1, left >> 1)),
      execution.resultFile
        ? fixed(resultFileLine(execution.resultFile))
        : (left) =>
            resultLines(json, resultBytes <= left ? left : left - Math.min(AFTER_RESULT_BYTES, left >> 2), keepsResult),
      caught === 0 ? fixed(...listed) : undefined,
      logSection(logs, bounds.maxOutputBytes / 4),
      windowSection(execution, view, bounds),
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

export function failureText(failure: ComputerScriptFailure, view: View, bounds: TextBounds): string {
  const { maxOutputBytes } = bounds;
  // However long its texts, the outcome keeps every line, and leaves room for the actions where the bound allows.
  const room = Math.max(maxOutputBytes / 2, Math.min(maxOutputBytes, OUTCOME_BYTES));
  const brief = shorten(failure, cutFailureTexts, (shorter) => byteLength(outcomeOf(shorter)), room);
  const { actions } = failure.earlier ?? failure;
  // A call that did nothing has not changed the window, so that is shown only on request.
  const isAskedFor = view.show === 'window' || view.query !== undefined;
  const isShown = view.show !== 'none' && (failure.completedActions > 0 || isAskedFor);
  return compose(
    [
      fixed(outcomeOf(brief)),
      fixed(...warningLines(failure.warnings)),
      fixed(...listActions(actions), placeInLoop(actions)),
      logSection(failure.logs, maxOutputBytes / 4),
      windowSection(failure, { ...view, show: isShown ? 'window' : 'none' }, bounds),
    ],
    maxOutputBytes,
  );
}

export function observationText(observation: ComputerUseObservation, view: View, bounds: TextBounds): string {
  return compose([windowSection({ observation }, view, bounds)], bounds.maxOutputBytes);
}

export function actionText(result: ComputerActionResult, view: View, bounds: TextBounds): string {
  const { action, observation, observationError } = result;
  return compose(
    [
      fixed(
        `Applied: ${describeAction(action)}.`,
        action.note && oneLine(action.note),
        missing(observationError, observation),
      ),
      windowSection(result, { ...view, show: view.show ?? 'changes' }, bounds),
    ],
    bounds.maxOutputBytes,
  );
}

/** The notice may take half of the bound from the text, which has `bytes` unless `write` is given fewer. */
export function noticeText(
  notice: string,
  bytes: number,
  write: (maxBytes: number) => string,
  maxBytes: number,
): string {
  const lead = `${cut(notice, Math.max(maxBytes - bytes - 2, maxBytes >> 1))}\n\n`;
  return cut(`${lead}${write(Math.max(maxBytes - byteLength(lead), 0))}`, maxBytes);
}
