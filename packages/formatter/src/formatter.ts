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
import { cut } from './sections.ts';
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
const TOO_LONG = `The result is too long for one answer. To read it in parts, ${howToGoOn(0)}.`;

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

type Writer = (maxBytes: number) => string;

/** A text that must make room for a notice is written again, since cutting its end would lose how to get the rest. */
const writers = new WeakMap<TextContent, Writer>();

function textBlock(write: Writer, { maxOutputBytes }: TextBounds): TextContent {
  const block: TextContent = { type: 'text', text: write(maxOutputBytes).toWellFormed() };
  // A writer holds the whole window for as long as a host keeps the result, and a short text never needs it.
  if (byteLength(block.text) > maxOutputBytes / 3) writers.set(block, write);
  return block;
}

function toolResult<Details>(
  write: Writer,
  bounds: TextBounds,
  details: Details,
  screenshot?: ComputerUseScreenshot,
): ToolResult<Details> {
  const block = textBlock(write, bounds);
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
  /** The last function's result as JSON. */
  #keptResult: string | undefined;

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
    const asJson = (maxBytes: number) => {
      const write = (left: number) => reportJson(details, left);
      const text = write(maxBytes);
      const isCut = keepResult && JSON.parse(text).omitted?.includes('result');
      return isCut ? noticeJson(TOO_LONG, write, maxBytes) : text;
    };
    const write = this.#json
      ? asJson
      : this.#tell(execution, (news, bounds) => executionText({ ...news, json }, view, bounds, keepResult));
    // A notice may yet take the room of a result that fits now.
    this.#keptResult = keepResult ? json : undefined;
    return toolResult(write, this.#bounds, details, execution.observation?.screenshot);
  }

  /** The next part of the result that `execution` has kept. */
  resultFrom(offset: number): ToolResult<ResultPart> {
    const json = this.#keptResult;
    const measure = this.#json ? (text: string) => byteLength(JSON.stringify(text)) : byteLength;
    const write = (maxBytes: number) => {
      const part = partOf(json, offset, maxBytes, measure);
      const { resultPart, nextResultOffset: next } = part;
      const end = next === undefined ? 'That is its end.' : `For more, ${howToGoOn(next)}.`;
      return this.#json ? JSON.stringify(part) : `Result from ${offset}: ${resultPart}\n${end}`;
    };
    return toolResult(write, this.#bounds, partOf(json, offset, this.#bounds.maxOutputBytes, measure));
  }

  /** Call this as a run starts, so that the kept result cannot be taken for that run's. */
  dropResult(): void {
    this.#keptResult = undefined;
  }

  /** `offset` is the one that was asked for, if the reader is paging. */
  observation(
    observation: ComputerUseObservation,
    offset?: number,
    view: View = {},
  ): ToolResult<ComputerUseObservation> {
    const details = asData(observation);
    const write = this.#json
      ? (maxBytes: number) => observationJson(details, maxBytes)
      : this.#tell({ observation }, (news, bounds) => observationText(news.observation, { ...view, offset }, bounds));
    return toolResult(write, this.#bounds, details, observation.screenshot);
  }

  action(result: ComputerActionResult, view: View = {}): ToolResult<ActionDetails> {
    const details = withChangesAlone(detailsOf(result), view);
    const write = this.#json
      ? (maxBytes: number) => reportJson(details, maxBytes)
      : this.#tell(result, (news, bounds) => actionText(news, view, bounds));
    return toolResult(write, this.#bounds, details, result.observation?.screenshot);
  }

  failure(failure: ComputerScriptFailure, view: View = {}): ToolResult<ComputerScriptFailure> {
    const details = detailsOf(failure);
    const write = this.#json
      ? (maxBytes: number) => reportJson(details, maxBytes)
      : this.#tell(failure, (news, bounds) => failureText(news, view, bounds));
    return { ...toolResult(write, this.#errorBounds, details, failure.observation?.screenshot), isError: true };
  }

  /**
   * Puts a host's notice ahead of a formatter's result, within the bound. In JSON it is the field `notice`.
   */
  withNotice<Details>(notice: string, result: ToolResult<Details>): ToolResult<Details> {
    const [block, image] = result.content;
    const details = Object(result.details);
    const fallback = (maxBytes: number) => {
      if (!this.#json) return cut(block.text, maxBytes);
      return 'elements' in details ? observationJson(details, maxBytes) : reportJson(details, maxBytes);
    };
    const rewrite = writers.get(block) ?? fallback;
    const shorter = (maxBytes: number) => (byteLength(block.text) <= maxBytes ? block.text : rewrite(maxBytes));
    const write = (maxBytes: number) =>
      this.#json
        ? noticeJson(notice, shorter, maxBytes)
        : noticeText(notice, byteLength(block.text), shorter, maxBytes);
    const noticed = textBlock(write, result.isError ? this.#errorBounds : this.#bounds);
    return { ...result, content: image ? [noticed, image] : [noticed] };
  }

  stopped(): ToolResult<{ stopped: true }> {
    const details = { stopped: true } as const;
    const text = this.#json ? JSON.stringify(details) : 'Stopped. Only the person can grant a window again.';
    return toolResult(() => text, this.#bounds, details);
  }

  /** Call this if a result did not reach its reader. The next one then tells everything again. */
  forget(): void {
    this.#told?.forget();
  }

  /** Writes the report without what the reader knows. What had to be cut from the text does not count as told. */
  #tell<T extends Report>(report: T, write: (news: T, bounds: TextBounds) => string): Writer {
    const within = (maxOutputBytes: number) => ({ ...this.#bounds, maxOutputBytes });
    if (!report.observation) return (maxBytes) => write(report, within(maxBytes));
    const whole = uncut(report.observation);
    const observation = this.#told?.news(whole) ?? whole;
    return (maxBytes) => {
      const text = write({ ...report, observation }, within(maxBytes));
      const isTold = text.includes(renderHeading(observation, Number.MAX_SAFE_INTEGER).join('\n'));
      if (isTold) this.#told?.remember(whole, observation);
      else this.#told?.forget();
      return text;
    };
  }
}
