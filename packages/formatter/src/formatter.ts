import {
  type ComputerActionResult,
  type ComputerScriptExecutionResult,
  type ComputerScriptFailure,
  type ComputerUseObservation,
  type ComputerUseScreenshot,
  DEFAULT_LIMITS,
} from '@computer-exec/program-api';
import { type Changes, canCompare, diffObservations } from './changes.ts';
import { noticeJson, observationJson, reportJson } from './json.ts';
import { actionText, executionText, failureText, noticeText, observationText, type TextBounds } from './text.ts';

export interface FormatOptions {
  /** `json` gives the structured result as the text. Default `text`. */
  format?: 'text' | 'json';
  /** The bound on the complete text. In `json`, the few hundred bytes of the outcome itself are never cut. */
  maxOutputBytes?: number;
  /** The most that the window takes up in the `text` format. Default 16 KiB. */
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

function withoutImage({ screenshot: _image, ...rest }: ComputerUseObservation): ComputerUseObservation {
  return rest;
}

function reportWithoutImage<T extends { observation?: ComputerUseObservation }>(report: T): T {
  return report.observation ? { ...report, observation: withoutImage(report.observation) } : report;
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

  constructor({
    format = 'text',
    maxOutputBytes = DEFAULT_LIMITS.maxOutputBytes,
    maxObservationBytes = 16 * 1024,
  }: FormatOptions = {}) {
    this.#json = format === 'json';
    this.#bounds = { maxOutputBytes, maxObservationBytes };
    for (const [name, bytes] of Object.entries(this.#bounds)) {
      if (!Number.isInteger(bytes) || bytes < 1)
        throw new RangeError(`${name} must be a positive whole number, not ${bytes}.`);
    }
  }

  execution(execution: ComputerScriptExecutionResult): ToolResult<ComputerScriptExecutionResult> {
    const details = reportWithoutImage(execution);
    const text = this.#json ? reportJson(details, this.#bounds.maxOutputBytes) : executionText(details, this.#bounds);
    return toolResult(text, details, execution.observation?.screenshot);
  }

  /** `offset` is the one that was asked for, if the reader is paging. */
  observation(observation: ComputerUseObservation, offset?: number): ToolResult<ComputerUseObservation> {
    const details = withoutImage(observation);
    const text = this.#json
      ? observationJson(details, this.#bounds.maxOutputBytes)
      : observationText(details, this.#bounds, offset);
    return toolResult(text, details, observation.screenshot);
  }

  action(result: ComputerActionResult): ToolResult<ActionDetails> {
    const { before, ...rest } = reportWithoutImage(result);
    const details =
      rest.observation && canCompare(before, rest.observation)
        ? { ...rest, changes: diffObservations(before, rest.observation) }
        : rest;
    const text = this.#json ? reportJson(details, this.#bounds.maxOutputBytes) : actionText(result, this.#bounds);
    return toolResult(text, details, result.observation?.screenshot);
  }

  failure(failure: ComputerScriptFailure): ToolResult<ComputerScriptFailure> {
    const details = reportWithoutImage(failure);
    const text = this.#json ? reportJson(details, this.#bounds.maxOutputBytes) : failureText(details, this.#bounds);
    return { ...toolResult(text, details, failure.observation?.screenshot), isError: true };
  }

  /**
   * Puts a host's notice ahead of one of this formatter's results, within the bound. In JSON it is the field `notice`.
   */
  withNotice<Details>(notice: string, result: ToolResult<Details>): ToolResult<Details> {
    const [{ text }, image] = result.content;
    const { maxOutputBytes } = this.#bounds;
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
}
