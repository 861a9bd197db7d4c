import { Formatter } from '@computer-exec/formatter';
import {
  type ComputerTool,
  type ComputerTools,
  type ComputerToolsOptions,
  createComputerTools,
  type ToolResult,
} from '@computer-exec/tool';
import { jsonSchema, type Tool, type ToolResultPart } from 'ai';
import { MissedReports } from './missed-reports.ts';

export interface AiSdkTools extends Omit<ComputerTools, 'tools'> {
  /** By name, for `generateText` and `streamText`. A tool's `output` is the whole result, `details` included. */
  tools: Record<string, Tool<unknown, ToolResult>>;
}

function toModelOutput({ content, isError }: ToolResult): ToolResultPart['output'] {
  const [{ text }, image] = content;
  // The SDK has no error that carries an image, and the model must not take a failure for a success.
  if (isError) return { type: 'error-text', value: image ? `${text}\n\nFor the image, call computer_state.` : text };
  if (!image) return { type: 'text', value: text };
  return {
    type: 'content',
    value: [
      { type: 'text', text },
      { type: 'file', mediaType: image.mimeType, data: { type: 'data', data: image.data } },
    ],
  };
}

function adapt({ description, inputSchema, execute }: ComputerTool, missed: MissedReports): Tool<unknown, ToolResult> {
  return {
    description,
    // No validator here: the tool checks its arguments itself, after parsing those that came as JSON text.
    inputSchema: jsonSchema(inputSchema),
    // Strict function calling cannot express optional fields, or an `input` of any shape.
    strict: false,
    execute: async (args, { abortSignal }) => (await missed.deliver(execute(args, abortSignal), abortSignal)).result,
    toModelOutput: ({ output }) => toModelOutput(output),
  };
}

/** The tools in the AI SDK's form. A failure is not thrown: the model gets its report as an error result. */
export function createAiSdkTools(options: ComputerToolsOptions): AiSdkTools {
  const { tools, ...rest } = createComputerTools(options);
  const missed = new MissedReports(new Formatter(options));
  return { ...rest, tools: Object.fromEntries(tools.map((tool) => [tool.name, adapt(tool, missed)])) };
}
