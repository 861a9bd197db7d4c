import { MAX_GRANT_MS } from '@computer-exec/grants';
import type { ScriptFile } from '@computer-exec/loader';
import { ComputerUseError, parseScriptAction, splitAction, validate } from '@computer-exec/program-api';
import { z } from 'zod';
import type { Commands, Script } from '../../shared/protocol.ts';
import { ORIGIN_EXAMPLES, originAddress, PAGE_EXAMPLES, pageAddress } from '../addresses.ts';
import { listNative, listTabs } from '../window-list.ts';
import type { Harness } from './harness.ts';

interface Caller {
  proof: string;
  signal: AbortSignal;
}

type Handler<Reply> = (body: unknown, caller: Caller) => Promise<Reply>;
type Done<Reply> = Reply extends null ? unknown : Reply;

const name = z.string().min(1).max(1024);
const endpoint = z.string().min(1).max(8192);
const addressOf = (complete: (text: string) => string | undefined, examples: string) =>
  endpoint.transform(complete).pipe(z.string({ error: `give ${examples}` }));
const headed = z.boolean().optional();
const refs = { snapshotId: name.optional(), elementRef: name.optional(), toRef: name.optional() };
const none = z.strictObject({});
const toggle = z.strictObject({ on: z.boolean() });
export const promptText = z.string().trim().min(1).max(4000);

const windowChoice = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('sample'), headed }),
  z.strictObject({
    kind: z.literal('url'),
    url: addressOf(pageAddress, PAGE_EXAMPLES),
    headed,
    allowOrigins: z.array(addressOf(originAddress, ORIGIN_EXAMPLES)).max(32).optional(),
  }),
  z.strictObject({ kind: z.literal('native'), id: name.startsWith('atspi:') }),
  z.strictObject({ kind: z.literal('tab'), endpoint, id: name }),
  z.strictObject({ kind: z.literal('command-line') }),
  z.strictObject({ kind: z.literal('again') }),
]);

function command<Args, Reply>(
  schema: z.ZodType<Args>,
  run: (args: Args, caller: Caller) => Reply | Promise<Reply>,
): Handler<Reply> {
  return async (body, caller) => run(validate(schema, body, 'invalid_input', 'request'), caller);
}

/** What the Desktop page can ask for. */
export function createCommands(harness: Harness): { [Name in keyof Commands]: Handler<Done<Commands[Name]['reply']>> } {
  const { granting, agent, inspector, runs, recording, files } = harness;
  const described = async (file: ScriptFile): Promise<Script> => ({
    ...file,
    allowlisted: await runs.isAllowlisted(file.path),
  });

  return {
    setEnabled: command(toggle, ({ on }) => granting.server.setEnabled(on)),
    setMode: command(toggle, ({ on }) => granting.session.setMode(on)),
    listWindows: command(z.strictObject({ endpoint: endpoint.optional() }), async (args, { signal }) => {
      const listing = args.endpoint ? listTabs(args.endpoint, { signal }) : undefined;
      const [native, tabs] = await Promise.all([listNative(), listing]);
      return { ...native, tabs };
    }),
    grant: command(z.strictObject({ window: windowChoice, minutes: z.number() }), ({ window, minutes }, { proof }) =>
      granting.grant(window, minutes, proof),
    ),
    stop: command(none, () => {
      granting.session.stop();
      // Also for a function that was started with no grant.
      runs.cancelSoon();
    }),

    markBusy: command(toggle, ({ on }) => agent.markBusy(on)),
    queuePrompt: command(z.strictObject({ text: promptText }), ({ text }) => agent.queue(text, 'This page')),
    removePrompt: command(z.strictObject({ id: name }), ({ id }) => agent.remove(id)),

    look: command(z.strictObject({ digest: name.optional() }), ({ digest }, { signal }) =>
      inspector.look(digest, signal),
    ),
    observe: command(none, () => runs.observe()),
    act: command(z.strictObject({ ...refs, action: z.looseObject({}) }), async ({ action: given, ...place }) => {
      const whole = parseScriptAction({ ...given, ...place });
      const { action, place: named } = splitAction(whole);
      if (named.target)
        throw new ComputerUseError('invalid_action', 'Name the element with snapshotId and elementRef.');
      const queryFor = (ref?: string) => (ref ? inspector.targetOf(named.snapshotId ?? '', ref) : undefined);
      const queries = { target: queryFor(named.elementRef), to: queryFor(named.toRef) };
      const { sent, text, isError, ...marks } = await runs.act(whole);
      if (sent) recording.add({ ...queries, action, ...marks });
      return { text, isError };
    }),

    record: command(toggle, ({ on }) => recording.switch(on)),
    removeStep: command(z.strictObject({ index: z.int().min(0).optional() }), ({ index }) => recording.remove(index)),
    saveRecording: command(z.strictObject({ path: name }), async (args) =>
      described(await recording.saveWith((source) => files.save(args.path, source))),
    ),

    listScripts: command(none, async () => ({ ...(await files.list()), examples: await runs.examples.list() })),
    readScript: command(z.strictObject({ path: name }), async (args) => described(await files.read(args.path))),
    saveScript: command(z.strictObject({ path: name, source: z.string(), version: name.optional() }), async (args) =>
      described(await files.save(args.path, args.source, args.version)),
    ),

    run: command(
      z.strictObject({
        script: z.union([z.strictObject({ path: name }), z.strictObject({ example: name })]),
        input: z.string(),
        timeoutMs: z.int().min(1).max(MAX_GRANT_MS).optional(),
        trusted: z.boolean().optional(),
        includeScreenshot: z.boolean().optional(),
      }),
      (args) => runs.start(args),
    ),
    recordedBlobs: command(z.strictObject({ run: name, blobs: z.array(z.int()).max(1000) }), ({ run, blobs }) =>
      runs.blobs(run, blobs),
    ),
    cancel: command(none, () => runs.cancel()),
  };
}
