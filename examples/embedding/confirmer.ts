import { canShowDialog, createDialogConfirmer, createTerminalConfirmer } from '@computer-exec/confirmers';
import type { ComputerUseConfirmer } from '@computer-exec/program-api';

export const askThePerson: ComputerUseConfirmer = async (request, signal) => {
  const ask = (await canShowDialog()) ? createDialogConfirmer() : createTerminalConfirmer();
  return ask(request, signal);
};
