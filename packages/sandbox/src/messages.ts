import type { LoadedModule, SourceLanguage } from '@computer-exec/loader';
import type { HostMessage } from '@computer-exec/supervisor/guest';

export interface ParseQuestion {
  source: string;
  language: SourceLanguage;
}

/** What the engine needs of a module graph. */
export interface RunnableGraph {
  entry: string;
  modules: Pick<LoadedModule, 'id' | 'code' | 'resolved'>[];
}

export type SandboxMessage = HostMessage<RunnableGraph, ParseQuestion>;

/** The name of the error that the engine throws for an import that the loader never saw. */
export const IMPORT_REFUSED = 'ImportRefused';
