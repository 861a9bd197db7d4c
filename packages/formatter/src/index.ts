export type { Changes } from './changes.ts';
export {
  type ActionDetails,
  type FormatOptions,
  Formatter,
  type ImageContent,
  type TextContent,
  type ToolResult,
} from './formatter.ts';
