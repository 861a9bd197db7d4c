export type { Clock, Instant } from './clock.ts';
export type { Connection, ConnectionKind, ConnectionView, DesktopConnection } from './connection.ts';
export { type KeptApart, resolveFilesDir } from './files/location.ts';
export type { HoldingOptions } from './holdings.ts';
export { createLocalSession, type LocalSession, type LocalSessionOptions } from './local-session.ts';
export { DEFAULT_GRANT_MS, MAX_GRANT_MS, MIN_GRANT_MS, type RequestOptions } from './request.ts';
export type { SecretOptions } from './secrets/held-secrets.ts';
export { GrantServer, type GrantServerOptions } from './server.ts';
export type { GrantSession, GrantView, SessionOptions, SessionView } from './session.ts';
