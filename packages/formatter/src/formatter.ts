import {
  type ComputerActionResult,
  type ComputerScriptExecutionResult,
  type ComputerScriptFailure,
  type ComputerUseObservation,
  type ComputerUseScreenshot,
  DEFAULT_LIMITS,
} from '@computer-exec/program-api';
import { byteLength } from '@computer-exec/utils';
import { noticeJson, observationJson, reportJson } from './json.ts';
import { howToGoOn, partOf, type ResultPart, resultJson } from './long-result.ts';
import {
  actionText,
  executionText,
  failureText,
  noticeText,
  observationText,
  type TextBounds,
  type View,
} from './text.ts';
import { Told } from './told.ts';
import { type Changes, canCompare, diffObservations } from './view/changes.ts';
import { renderHeading } from './view/heading.ts';

const KiB = 1024;

export interface FormatOptions {
  /** `json` gives the structured result as the text. Default `text`. */
  format?: 'text' | 'json';
  /** The bound on the complete text. In `json`, the few hundred bytes of the outcome itself are never cut. */
  maxOutputBytes?: number;
  /** A lower bound on the text alone, for a host that cuts long results. A function may still return more. */
  maxTextBytes?: number;
  /** The same for a failure's text. */
  maxErrorTextBytes?: number;
  /** The most that the window takes up in the `text` format. By default a view aims for 6 KiB, and may take 16. */
  maxObservationBytes?: number;
}

export interface TextContent {
  type: 'text';
  text: string;
}

export interface ImageContent extends Omit<ComputerUseScreenshot, 'scale'> {
  type: 'image';
}

export interface ToolResult<Details = unknown> {
  /** One text block, then an image block if there is a screenshot. */
  content: [TextContent] | [TextContent, ImageContent];
  /** The structured result, without image data. */
  details: Details;
  isError?: true;
}

export type ActionDetails = Omit<ComputerActionResult, 'before'> & { changes?: Changes };
export type ExecutionDetails = ComputerScriptExecutionResult & { changes?: Changes };

interface Report {
  before?: ComputerUseObservation;
  observation?: ComputerUseObservation;
}

function asData({ screenshot: _image, forText: _more, ...rest }: ComputerUseObservation): ComputerUseObservation {
  return rest;
}

const uncut = (observation: ComputerUseObservation) => observation.forText?.uncut ?? observation;

/** The structured result. It has the changes in place of the earlier observation. */
function detailsOf<T extends Report>({ before, ...rest }: T): Omit<T, 'before'> & { changes?: Changes } {
  if (!rest.observation) return rest;
  const after = uncut(rest.observation);
  const changes = canCompare(before, after) && diffObservations(before, after);
  return { ...rest, observation: asData(rest.observation), ...(changes && { changes }) };
}

/** As JSON, changes that were asked for stand in for the elements. */
function withChangesAlone<T extends Report & { changes?: Changes }>(details: T, { show }: View): T {
  const { observation, changes } = details;
  if (show !== 'changes' || !observation || !changes) return details;
  const { elements, totalElements = elements.length } = observation;
  return { ...details, observation: { ...observation, elements: [], truncated: true, totalElements } };
}

function toolResult<Details>(text: string, details: Details, screenshot?: ComputerUseScreenshot): ToolResult<Details> {
  const block: TextContent = { type: 'text', text: text.toWellFormed() };
  return {
    content: screenshot ? [block, { type: 'image', mimeType: screenshot.mimeType, data: screenshot.data }] : [block],
    details,
  };
}

/** Turns results into what a model reads. The outcome comes first, and the text stays within its bound. */
export class Formatter {
  readonly #json: boolean;
  readonly #bounds: TextBounds;
  readonly #errorBounds: TextBounds;
  readonly #told: Told | undefined;
  /** The last function's result as JSON, if the text did not have all of it. */
  #longResult: string | undefined;

  /** With `tellOnce`, one reader sees every result, so a notice, a download or the grant's names are given only when new. */
  constructor(options: FormatOptions = {}, { tellOnce = false } = {}) {
    const { format = 'text', maxOutputBytes = DEFAULT_LIMITS.maxOutputBytes, maxObservationBytes = 16 * KiB } = options;
    const { maxTextBytes = maxOutputBytes, maxErrorTextBytes = maxTextBytes } = options;
    for (const [name, bytes] of Object.entries({
      maxOutputBytes,
      maxObservationBytes,
      maxTextBytes,
      maxErrorTextBytes,
    })) {
      if (!Number.isInteger(bytes) || bytes < 1)
        throw new RangeError(`${name} must be a positive whole number, not ${bytes}.`);
    }
    const viewBytes = options.maxObservationBytes ?? 6 * KiB;
    const most = Math.min(maxOutputBytes, maxTextBytes);
    this.#json = format === 'json';
    this.#bounds = { maxOutputBytes: most, maxObservationBytes, viewBytes };
    this.#errorBounds = { ...this.#bounds, maxOutputBytes: Math.min(most, maxErrorTextBytes) };
    this.#told = tellOnce ? new Told() : undefined;
  }

  /** With `keepResult`, a result that is too long for the text can be read on with `resultFrom`. */
  execution(
    execution: ComputerScriptExecutionResult,
    view: View = {},
    keepResult = false,
  ): ToolResult<ExecutionDetails> {
    const details = withChangesAlone(detailsOf(execution), view);
    const json = resultJson(execution.result);
    const text = this.#json
      ? reportJson(details, this.#bounds.maxOutputBytes)
      : this.#tell(execution, (news) => executionText({ ...news, json }, view, this.#bounds, keepResult));
    const result = toolResult(text, details, execution.observation?.screenshot);
    const isCut = this.#json ? JSON.parse(text).omitted?.includes('result') : !text.includes(`\nResult: ${json}`);
    this.#longResult = isCut && keepResult ? json : undefined;
    if (!this.#json || this.#longResult === undefined) return result;
    return this.withNotice(`The result is too long for one answer. To read it in parts, ${howToGoOn(0)}.`, result);
  }

  /** The next part of the result that `execution` has kept. */
  resultFrom(offset: number): ToolResult<ResultPart> {
    const measure = this.#json ? (text: string) => byteLength(JSON.stringify(text)) : byteLength;
    const part = partOf(this.#longResult, offset, this.#bounds.maxOutputBytes, measure);
    const { resultPart, nextResultOffset: next } = part;
    const end = next === undefined ? 'That is its end.' : `For more, ${howToGoOn(next)}.`;
    return toolResult(this.#json ? JSON.stringify(part) : `Result from ${offset}: ${resultPart}\n${end}`, part);
  }

  /** Call this as a run starts, so that the kept result cannot be taken for that run's. */
  dropResult(): void {
    this.#longResult = undefined;
  }

  /** `offset` is the one that was asked for, if the reader is paging. */
  observation(
    observation: ComputerUseObservation,
    offset?: number,
    view: View = {},
  ): ToolResult<ComputerUseObservation> {
    const details = asData(observation);
    const text = this.#json
      ? observationJson(details, this.#bounds.maxOutputBytes)
      : this.#tell({ observation }, (news) => observationText(news.observation, { ...view, offset }, this.#bounds));
    return toolResult(text, details, observation.screenshot);
  }

  action(result: ComputerActionResult, view: View = {}): ToolResult<ActionDetails> {
    const details = withChangesAlone(detailsOf(result), view);
    const text = this.#json
      ? reportJson(details, this.#bounds.maxOutputBytes)
      : this.#tell(result, (news) => actionText(news, view, this.#bounds));
    return toolResult(text, details, result.observation?.screenshot);
  }

  failure(failure: ComputerScriptFailure, view: View = {}): ToolResult<ComputerScriptFailure> {
    const details = detailsOf(failure);
    const text = this.#json
      ? reportJson(details, this.#errorBounds.maxOutputBytes)
      : this.#tell(failure, (news) => failureText(news, view, this.#errorBounds));
    return { ...toolResult(text, details, failure.observation?.screenshot), isError: true };
  }

  /**
   * Puts a host's notice ahead of one of this formatter's results, within the bound. In JSON it is the field `notice`.
   */
  withNotice<Details>(notice: string, result: ToolResult<Details>): ToolResult<Details> {
    const [{ text }, image] = result.content;
    const { maxOutputBytes } = result.isError ? this.#errorBounds : this.#bounds;
    const whole = this.#json
      ? noticeJson(notice, Object(result.details), maxOutputBytes)
      : noticeText(notice, text, maxOutputBytes);
    const block: TextContent = { type: 'text', text: whole.toWellFormed() };
    return { ...result, content: image ? [block, image] : [block] };
  }

  stopped(): ToolResult<{ stopped: true }> {
    const details = { stopped: true } as const;
    return toolResult(
      this.#json ? JSON.stringify(details) : 'Stopped. Only the person can grant a window again.',
      details,
    );
  }

  /** Call this if a result did not reach its reader. The next one then tells everything again. */
  forget(): void {
    this.#told?.forget();
  }

  /** Writes the report without what the reader knows. What had to be cut from the text does not count as told. */
  #tell<T extends Report>(report: T, write: (news: T) => string): string {
    if (!report.observation) return write(report);
    const whole = uncut(report.observation);
    const observation = this.#told?.news(whole) ?? whole;
    const text = write({ ...report, observation });
    if (text.includes(renderHeading(observation, Number.MAX_SAFE_INTEGER).join('\n'))) this.#told?.remember(whole);
    return text;
  }
}
