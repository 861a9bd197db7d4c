export {
  type ActionDetails,
  type ExecutionDetails,
  type FormatOptions,
  Formatter,
  type ImageContent,
  type TextContent,
  type ToolResult,
} from './formatter.ts';
export type { ResultPart } from './long-result.ts';
export type { View } from './text.ts';
export type { Changes } from './view/changes.ts';
