import { MAX_GRANT_MS } from '@computer-exec/grants';
import { SaveConflict, type ScriptFile } from '@computer-exec/loader';
import { quote } from '@computer-exec/utils';
import { z } from 'zod';
import type { Commands, Script } from '../../shared/protocol.ts';
import { exportsRun } from '../../shared/script-text.ts';
import { ORIGIN_EXAMPLES, originAddress, PAGE_EXAMPLES, pageAddress } from '../addresses.ts';
import { listNative, listTabs } from '../window-list.ts';
import { stepByHand } from './by-hand.ts';
import { draftSchema } from './drafts.ts';
import type { Harness } from './harness.ts';
import { checked } from './wording.ts';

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

const holdings = {
  filesDir: name.optional(),
  secrets: z
    .array(z.strictObject({ name, value: name, origin: addressOf(originAddress, ORIGIN_EXAMPLES).optional() }))
    .max(32)
    .optional(),
};
const deadline = { error: `give more than 0 and at most ${MAX_GRANT_MS / 1000} seconds` };

const changedBeforeRun = (path: string) =>
  Object.assign(new SaveConflict('changed', path), {
    message: `${quote(path)} had changed on disk, so nothing was run. Read the new text, then press Run again.`,
  });

function command<Args, Reply>(
  schema: z.ZodType<Args>,
  run: (args: Args, caller: Caller) => Reply | Promise<Reply>,
): Handler<Reply> {
  return async (body, caller) => run(checked(schema, body), caller);
}

/** What the Desktop page can ask for. */
export function createCommands(harness: Harness): { [Name in keyof Commands]: Handler<Done<Commands[Name]['reply']>> } {
  const { granting, agent, inspector, runs, recording, files, drafts } = harness;
  const described = async (file: ScriptFile): Promise<Script> => ({
    ...file,
    allowlisted: await runs.isAllowlisted(file.path),
  });
  /** For what decides whether a grant can be asked for. */
  const condition = <Args>(schema: z.ZodType<Args>, change: (args: Args) => void) =>
    command(schema, (args) => {
      granting.forgetRefusal();
      change(args);
    });

  return {
    setEnabled: condition(toggle, ({ on }) => granting.server.setEnabled(on)),
    setMode: condition(toggle, ({ on }) => granting.session.setMode(on)),
    listWindows: command(z.strictObject({ endpoint: endpoint.optional() }), async (args, { signal }) => {
      const listing = args.endpoint ? listTabs(args.endpoint, { signal }) : undefined;
      const [native, tabs] = await Promise.all([listNative(), listing]);
      return { ...native, tabs };
    }),
    grant: command(
      z.strictObject({ window: windowChoice, minutes: z.number(), ...holdings }),
      ({ window, minutes, ...held }, { proof }) => granting.grant(window, minutes, proof, held),
    ),
    stop: command(none, () => {
      granting.withdraw('you pressed Stop');
      granting.session.stop();
      // Also for a function that was started with no grant.
      runs.cancelSoon();
    }),

    markBusy: condition(toggle, ({ on }) => agent.markBusy(on)),
    queuePrompt: command(z.strictObject({ text: promptText }), ({ text }) => agent.queue(text, 'This page')),
    removePrompt: condition(z.strictObject({ id: name }), ({ id }) => agent.remove(id)),

    look: command(z.strictObject({ digest: name.optional() }), ({ digest }, { signal }) =>
      inspector.look(digest, signal),
    ),
    observe: command(none, () => runs.observe()),
    act: command(z.strictObject({ ...refs, action: z.looseObject({}) }), (args) => stepByHand(harness, args)),

    record: command(toggle, ({ on }) => recording.switch(on)),
    removeStep: command(z.strictObject({ index: z.int().min(0).optional() }), ({ index }) => recording.remove(index)),
    saveRecording: command(z.strictObject({ path: name }), async (args) =>
      described(await recording.saveWith(args.path, (source) => files.save(args.path, source))),
    ),

    listScripts: command(none, async () => {
      const { paths, truncated } = await files.list();
      const helpers: string[] = [];
      for (const path of paths) {
        const file = await files.read(path).catch(() => undefined);
        if (file && !exportsRun(file.source)) helpers.push(path);
      }
      return { paths, helpers, truncated, examples: await runs.examples.list() };
    }),
    readScript: command(z.strictObject({ path: name }), async (args) => described(await files.read(args.path))),
    saveScript: command(z.strictObject({ path: name, source: z.string(), version: name.optional() }), async (args) =>
      described(await files.save(args.path, args.source, args.version)),
    ),
    listDrafts: command(none, () => drafts.list()),
    keepDraft: command(z.strictObject({ path: name, draft: draftSchema.nullable() }), ({ path, draft }) =>
      drafts.keep(path, draft),
    ),

    run: command(
      z.strictObject({
        script: z.union([z.strictObject({ path: name }), z.strictObject({ example: name })]),
        input: z.string(),
        timeoutMs: z.int(deadline).min(1, deadline).max(MAX_GRANT_MS, deadline).optional(),
        trusted: z.boolean().optional(),
        includeScreenshot: z.boolean().optional(),
        versions: z.record(name, name).optional(),
      }),
      async (args) => {
        for (const [path, version] of Object.entries(args.versions ?? {}))
          if ((await files.read(path)).version !== version) throw changedBeforeRun(path);
        runs.start(args);
      },
    ),
    recordedBlobs: command(z.strictObject({ run: name, blobs: z.array(z.int()).max(1000) }), ({ run, blobs }) =>
      runs.blobs(run, blobs),
    ),
    cancel: command(none, () => runs.cancel()),
  };
}
