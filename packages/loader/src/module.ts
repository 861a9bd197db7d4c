export type SourceLanguage = 'ts' | 'js';

/** Both numbers start at 1. */
export interface Position {
  line: number;
  column: number;
}

export interface ModuleImport extends Position {
  /** Absent for an `import()` whose argument is not a string literal. */
  specifier?: string;
  /** The exports that it asks for by name. */
  names: string[];
  /** Whether it is an `export * from`. */
  exportsAll: boolean;
}

/**
 * A range of the code at which a failure needs help to be given its line: a `thrown` value that may be no error, a
 * `declarator` with a pattern, a `loop` over items, the `try` block before a pattern, or a `value` that is iterated or
 * assigned. An `end` is empty, and stands where one of those ends a statement that has no semicolon.
 */
export interface Site {
  kind: 'thrown' | 'declarator' | 'loop' | 'try' | 'value' | 'end';
  start: number;
  end: number;
}

export interface ParsedModule {
  /** JavaScript, with every token where it was in the source. */
  code: string;
  imports: ModuleImport[];
  exports: (Position & { name: string })[];
  /** Where each call whose result is unused ends, in order. The sandbox uses these to detect unhandled rejections. */
  discardedCalls: (Position & { offset: number })[];
  sites?: Site[];
}

/** `stack_limit` is for source that nests too deeply to parse. */
export type ProblemCode = 'syntax_error' | 'stack_limit';

export type ParseResult = { module: ParsedModule } | { problem: Position & { code: ProblemCode; message: string } };

/** Passed in so that it can run in another process: hostile source can leave a parser permanently broken. */
export type ModuleParser = (source: string, language: SourceLanguage) => Promise<ParseResult> | ParseResult;

export interface LoadedModule extends ParsedModule {
  /** The real path, relative to the root, with forward slashes. */
  id: string;
  /** The id that each of its specifiers leads to. */
  resolved: Record<string, string>;
}

export interface ModuleGraph {
  /** The entry's id. */
  entry: string;
  modules: LoadedModule[];
}
