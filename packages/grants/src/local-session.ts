import type { ComputerUseDriver } from '@computer-exec/program-api';
import type { RequestOptions } from './request.ts';
import { GrantServer, type GrantServerOptions } from './server.ts';
import type { GrantSession, SessionOptions, SessionView } from './session.ts';

export interface LocalSessionOptions extends GrantServerOptions, Partial<SessionOptions> {}

export interface LocalSession
  extends Pick<GrantSession, 'client' | 'setMode' | 'stop' | 'close' | 'view' | 'subscribe' | 'toJSON'>,
    Pick<GrantServer, 'setEnabled' | 'onTrace'> {
  /** Asks the person about the driver's window. Rejects with `declined`, `agent_busy` or `not_enabled`. */
  request(driver: ComputerUseDriver, options?: RequestOptions): Promise<SessionView>;
}

/**
 * One session, for a host that confirms grants itself and has no separate Desktop app. The opt-in and the mode start
 * switched on; a grant still needs a confirmed request. Leave `isIdle` out only if the host runs no agent.
 */
export function createLocalSession({
  isIdle = () => true,
  hasQueuedPrompts,
  ...options
}: LocalSessionOptions): LocalSession {
  const server = new GrantServer(options);
  const session = server.openSession('local', { isIdle, hasQueuedPrompts });
  const desktop = session.connect('desktop');
  server.setEnabled(true);
  session.setMode(true);
  return {
    client: session.client,
    request: (driver, request) => session.request(driver, { ...request, proof: desktop.proof() }),
    setEnabled: (on) => server.setEnabled(on),
    setMode: (on) => session.setMode(on),
    stop: () => session.stop(),
    close: () => session.close(),
    view: () => session.view(),
    toJSON: () => session.view(),
    subscribe: (listener) => session.subscribe(listener),
    onTrace: (listener) => server.onTrace(listener),
  };
}
