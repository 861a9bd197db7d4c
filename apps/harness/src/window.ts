import type { ComputerUseDriver } from '@computer-exec/program-api';

/** A window that the command has opened or attached to. */
export type Window = ComputerUseDriver & { close?(): Promise<void> };
