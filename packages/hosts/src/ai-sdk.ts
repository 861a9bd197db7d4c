import { Formatter } from '@computer-exec/formatter';
import {
  type ComputerTool,
  type ComputerTools,
  type ComputerToolsOptions,
  createComputerTools,
  type ToolResult,
} from '@computer-exec/tool';
import { jsonSchema, type ModelMessage, type Tool, type ToolResultPart } from 'ai';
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

/** Tools outlive a conversation, and a host may prune one. Calls `forget` when a call's messages lack the last result. */
function watchConversation(forget: () => void): (toolCallId: string, messages?: ModelMessage[]) => void {
  let last: string | undefined;
  const isLast = (part: object) => 'toolCallId' in part && part.toolCallId === last;
  return (toolCallId, messages = []) => {
    if (!messages.some(({ role, content }) => role === 'tool' && content.some(isLast))) forget();
    last = toolCallId;
  };
}

function adapt(
  { description, inputSchema, execute }: ComputerTool,
  missed: MissedReports,
  onCall: ReturnType<typeof watchConversation>,
): Tool<unknown, ToolResult> {
  return {
    description,
    // No validator here: the tool checks its arguments itself, after parsing those that came as JSON text.
    inputSchema: jsonSchema(inputSchema),
    // Strict function calling cannot express optional fields, or an `input` of any shape.
    strict: false,
    async execute(args, { abortSignal, toolCallId, messages }) {
      onCall(toolCallId, messages);
      return (await missed.deliver(execute(args, abortSignal), abortSignal)).result;
    },
    toModelOutput: ({ output }) => toModelOutput(output),
  };
}

/** The tools in the AI SDK's form. A failure is not thrown: the model gets its report as an error result. */
export function createAiSdkTools(options: ComputerToolsOptions): AiSdkTools {
  const { tools, forget, ...rest } = createComputerTools(options);
  const onCall = watchConversation(forget);
  const missed = new MissedReports(new Formatter(options));
  return { ...rest, tools: Object.fromEntries(tools.map((tool) => [tool.name, adapt(tool, missed, onCall)])) };
}
