import { createDialogConfirmer } from '@computer-exec/confirmers';
import { launchAtspi } from '@computer-exec/driver-atspi';
import { serveComputerMcp } from '@computer-exec/hosts/mcp';

const server = await serveComputerMcp({
  open: (signal) => launchAtspi({ command: 'mousepad', signal }),
  confirm: createDialogConfirmer(),
  scriptRoot: 'scripts',
  allowWrite: true,
});
await server.closed;
