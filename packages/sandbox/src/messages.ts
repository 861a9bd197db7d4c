import type { ModuleGraph, SourceLanguage } from '@computer-exec/loader';
import type { HostMessage } from '@computer-exec/supervisor/guest';

export interface ParseQuestion {
  source: string;
  language: SourceLanguage;
}

export type SandboxMessage = HostMessage<ModuleGraph, ParseQuestion>;

/** The name of the error that the engine throws for an import that the loader never saw. */
export const IMPORT_REFUSED = 'ImportRefused';
