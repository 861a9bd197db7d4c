import { randomUUID } from 'node:crypto';
import { SaveConflict } from '@computer-exec/loader';
import { isComputerUseError } from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import type { ApiError, ClientEvents, DesktopEvents } from '../../shared/protocol.ts';
import { WEB_FOLDER } from '../folders.ts';
import { UsageError } from '../usage.ts';
import { createCommands, promptText } from './commands.ts';
import { feed } from './events.ts';
import type { Harness } from './harness.ts';
import { answerMcp } from './remote-mcp.ts';
import { checked, forPerson } from './wording.ts';

/** Room for the largest script or input, escaped. */
const MAX_BODY_BYTES = 2 * 1024 * 1024;

const refuse = (context: Context, status: ContentfulStatusCode, code: string, message: string) =>
  context.json({ code, message } satisfies ApiError, status);

const bearerOf = (context: Context) => /^Bearer (\S+)$/.exec(context.req.header('authorization') ?? '')?.[1];

const bodyOf = (context: Context): Promise<unknown> =>
  context.req.json().catch((error) => {
    throw error instanceof SyntaxError ? new UsageError('The body is not JSON.') : error;
  });

function desktopRoutes(harness: Harness): Hono {
  const { renderer, changes, runs } = harness;
  const commands = new Map(Object.entries(createCommands(harness)));
  const notOwner = (context: Context) =>
    refuse(context, 401, 'not_owner', 'Open the address that the harness printed when it started.');
  return new Hono()
    .get('/events', (context) => {
      if (!renderer.acceptsSecret(bearerOf(context))) return notOwner(context);
      if (renderer.hasPage && context.req.query('takeover') !== '1') {
        return refuse(context, 409, 'not_owner', 'The harness is open in another tab.');
      }
      return feed<DesktopEvents>(context, ({ post, end }) => {
        const { proof, leave } = renderer.admit(() => {
          post('replaced', () => null);
          end();
        });
        const send = (what: 'state' | 'run') =>
          what === 'run' ? post('run', () => runs.view) : post('state', harness.state);
        post('welcome', () => ({ proof }));
        send('state');
        send('run');
        const stop = changes.add(send);
        return () => {
          stop();
          leave();
        };
      });
    })
    .post('/:name', async (context) => {
      const proof = bearerOf(context) ?? '';
      if (!renderer.acceptsProof(proof)) return notOwner(context);
      const command = commands.get(context.req.param('name'));
      if (!command) return context.notFound();
      const body = await bodyOf(context);
      // Check again: the page may have disconnected while the body was being read.
      if (!renderer.acceptsProof(proof)) return notOwner(context);
      return context.json((await command(body, { proof, signal: context.req.raw.signal })) ?? null);
    });
}

function clientRoutes({ clients, agent, changes }: Harness): Hono {
  const prompt = z.strictObject({ id: z.string().max(100).default('anonymous'), text: promptText });
  return new Hono()
    .get('/events', (context) =>
      feed<ClientEvents>(context, ({ post, end }) => {
        const id = randomUUID();
        const { signal } = clients.attach('browser', id, 'Browser').connection;
        const send = () => {
          const shutOut = Object(signal.reason).code === 'session_claimed';
          if (signal.aborted && !shutOut) end();
          else
            post('state', () =>
              signal.aborted
                ? { shutOut: true }
                : { shutOut: false, busy: agent.busy, queuedPrompts: agent.prompts.length },
            );
          // Send nothing more to a shut-out client: even the timing of events would reveal the session's activity.
          if (signal.aborted) stop();
        };
        const stop = changes.add(send);
        post('welcome', () => ({ id }));
        send();
        return () => {
          stop();
          clients.detach('browser', id);
        };
      }),
    )
    .post('/prompt', async (context) => {
      const { id, text } = checked(prompt, await bodyOf(context));
      const client = clients.attach('browser', id, 'Browser');
      await client.call(() => agent.queue(text, client.name));
      return context.json(null);
    });
}

export function createApp(harness: Harness, port: number): Hono {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  const self = ["'self'"];
  const nothing = ["'none'"];
  const contentSecurityPolicy = {
    ...{ defaultSrc: self, imgSrc: [...self, 'data:'], styleSrc: [...self, "'unsafe-inline'"] },
    ...{ frameAncestors: nothing, baseUri: nothing, formAction: nothing, objectSrc: nothing },
  };
  return (
    new Hono()
      .use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false, xFrameOptions: 'DENY' }))
      .use(async (context, next) => {
        const { host = '', origin, 'sec-fetch-site': site, 'sec-fetch-dest': destination } = context.req.header();
        // Guards against DNS rebinding (the Host check) and cross-site requests (the origin check).
        if (!hosts.includes(host)) return refuse(context, 403, 'foreign_host', `Use http://${hosts[0]}.`);
        const embedded = site !== undefined && site !== 'same-origin' && destination !== 'document';
        if (embedded || (origin !== undefined && origin !== `http://${host}`)) {
          return refuse(context, 403, 'foreign_origin', 'Only pages of this server may call it.');
        }
        context.header('cache-control', 'no-store');
        return next();
      })
      .use(
        bodyLimit({
          maxSize: MAX_BODY_BYTES,
          onError: (context) =>
            refuse(
              context,
              413,
              'input_limit',
              `That is too much to send: the limit is ${MAX_BODY_BYTES / 1024 ** 2} MiB. Nothing was done.`,
            ),
        }),
      )
      // A stream that is opened for HEAD is never read, and so never closed.
      .use('/api/*', async (context, next) => (context.req.method === 'HEAD' ? context.body(null, 405) : next()))
      .route('/api/desktop', desktopRoutes(harness))
      .route('/api/session', clientRoutes(harness))
      .all('/mcp', (context) => answerMcp(context.req.raw, harness))
      .get('*', serveStatic({ root: WEB_FOLDER }))
      .notFound((context) => refuse(context, 404, 'not_found', 'There is nothing at this address.'))
      .onError((error, context) => {
        if (error instanceof SaveConflict) return refuse(context, 409, error.code, error.message);
        if (error instanceof UsageError) return refuse(context, 400, 'invalid_input', error.message);
        if (!isComputerUseError(error)) return refuse(context, 500, 'failed', messageOf(error));
        return refuse(context, error.code === 'session_claimed' ? 403 : 400, error.code, forPerson(error.message));
      })
  );
}
