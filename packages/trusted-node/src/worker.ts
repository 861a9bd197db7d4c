// The trusted child process: it runs one script with all of Node, and is then killed.
import { getEventListeners } from 'node:events';
import Module from 'node:module';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { FROM_HOST_FD, type HostMessage, ScriptRuntime, type StartMessage } from '@computer-exec/supervisor/guest';
import { writeToHost } from '@computer-exec/supervisor/worker';
import { PROCESS_EXIT } from './fault-names.ts';

const fromHost = new Socket({ fd: FROM_HOST_FD, readable: true, writable: false });
const cancellation = new AbortController();
// Taken before the script can replace it, as fake timers do.
const { setImmediate } = globalThis;

function start(message: StartMessage<string>): ScriptRuntime {
  let scheduled = false;
  const scheduleTurnEnd = () => {
    if (scheduled) return;
    scheduled = true;
    setImmediate(() => {
      scheduled = false;
      runtime.endTurn();
      // With no operation pending, only the script's own timers and I/O keep the process alive, so `beforeExit` means
      // that the script has stalled.
      if (runtime.idle) fromHost.unref();
      else fromHost.ref();
    });
  };
  const runtime = new ScriptRuntime({ write: writeToHost, scheduleTurnEnd }, message);

  // Sent like the logger's lines, so that the two keep their order.
  for (const method of ['debug', 'log', 'info', 'warn', 'error'] as const) {
    console[method] = (...values) => runtime.log(method === 'log' ? 'info' : method, format(...values));
  }
  process.on('uncaughtException', (error) => runtime.fail(error));
  process.on('unhandledRejection', (reason) => runtime.fail(reason));
  process.on('beforeExit', () => {
    fromHost.ref();
    if (getEventListeners(cancellation.signal, 'abort').length === 0) runtime.send({ type: 'fatal', code: 'stalled' });
  });
  process.on('exit', (status) => {
    const error = new Error(`The script called process.exit(${status}) before it finished. Return or throw instead.`);
    runtime.fail(Object.assign(error, { name: PROCESS_EXIT }));
    runtime.endTurn();
  });

  void runtime.run(() => import(pathToFileURL(message.script).href), cancellation.signal);
  scheduleTurnEnd();
  return runtime;
}

// Node 26 deprecates `register`. Node 20 lacks its successor, which is still experimental in 22 and 24.
if (Number.parseInt(process.versions.node, 10) < 26) Module.register('./hooks.js', import.meta.url);
else Reflect.get(Module, 'registerHooks')({ load: (await import('./hooks.ts')).loadSync });

let runtime: ScriptRuntime | undefined;
for await (const line of createInterface({ input: fromHost })) {
  const message: HostMessage<string> = JSON.parse(line);
  if (message.type === 'start') runtime = start(message);
  else if (message.type !== 'ask' && message.type !== 'warm_up' && message.type !== 'polled') {
    if (message.type === 'abort') cancellation.abort(runtime?.toError(message.error));
    runtime?.receive(message);
  }
}
process.kill(process.pid, 'SIGKILL');
