// The sandbox's child process: it parses one script's modules, runs them in QuickJS, and is then killed.
import { parseModule } from '@computer-exec/loader/parse';
import type { FatalCode } from '@computer-exec/supervisor/guest';
import { writeToHost } from '@computer-exec/supervisor/worker';
import wasm from '@jitl/quickjs-wasmfile-release-sync/wasm';
import type { SandboxMessage } from '../messages.ts';
import { Channel } from './channel.ts';
import { Engine, type EngineOptions } from './engine.ts';
import { markModule } from './mark-module.ts';
import { optimiseOnlyLongRuns } from './tiering.ts';
import { warmUp } from './warm-up.ts';

const channel = new Channel();

function die(code: FatalCode): never {
  channel.send({ type: 'fatal', code });
  process.exit();
}

async function main(): Promise<void> {
  optimiseOnlyLongRuns();
  const options: EngineOptions = {
    wasmModule: new WebAssembly.Module(wasm),
    maxHeapBytes: Number(process.argv[2]),
    maxStackBytes: Number(process.argv[3]),
    write: writeToHost,
    pollAbort: () => channel.pollAbort(),
    outOfMemory: () => die('memory_limit'),
  };
  const engine = await Engine.create(options);

  let message: SandboxMessage = JSON.parse(channel.read());
  for (; message.type !== 'start'; message = JSON.parse(channel.read())) {
    if (message.type === 'warm_up') await warmUp(options);
    if (message.type !== 'ask') continue;
    const parsed = parseModule(message.question.source, message.question.language);
    channel.send({
      type: 'answer',
      value: 'module' in parsed ? { module: markModule(parsed.module) } : parsed,
    });
  }

  try {
    engine.start(message);
    while (!engine.runTurn()) engine.receive(channel.read());
  } catch (error) {
    // Some of the engine's own recursion, as in JSON and regular expressions, uses up Node's stack before its own.
    if (error instanceof RangeError) die('stack_limit');
    throw error;
  }
  die('stalled');
}

main().catch((error: unknown) => {
  console.error(String(error));
  process.exit(1);
});
