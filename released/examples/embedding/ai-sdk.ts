import type { LocalSession } from '@computer-exec/grants';
import { createAiSdkTools } from '@computer-exec/hosts/ai-sdk';
import { generateText, isStepCount, type LanguageModel } from 'ai';

export function createAgent(model: LanguageModel, session: LocalSession) {
  const { tools, close } = createAiSdkTools({ client: session.client, scriptRoot: 'scripts' });
  const ask = (prompt: string, abortSignal?: AbortSignal) =>
    generateText({ model, tools, prompt, abortSignal, stopWhen: isStepCount(10) });
  return { ask, close };
}
