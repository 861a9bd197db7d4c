import { createBrowserConfirmer } from '@computer-exec/confirmers';
import { launchAtspi } from '@computer-exec/driver-atspi';
import { serveComputerMcp } from '@computer-exec/hosts/mcp';

const confirm = createBrowserConfirmer();
const server = await serveComputerMcp({
  open: (signal) => launchAtspi({ command: 'mousepad', signal }),
  confirm,
  scriptRoot: 'scripts',
  allowWrite: true,
});
confirm.offerStop(server.session);
await server.closed;
