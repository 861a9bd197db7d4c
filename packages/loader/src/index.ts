export { type LoadOptions, loadGraph } from './load-graph.ts';
export type {
  LoadedModule,
  ModuleGraph,
  ModuleImport,
  ModuleParser,
  ParsedModule,
  ParseResult,
  Position,
  ProblemCode,
  Site,
  SourceLanguage,
} from './module.ts';
export { SaveConflict, type ScriptFile, ScriptFiles } from './script-files.ts';
export type { Wrappers } from './sites.ts';
