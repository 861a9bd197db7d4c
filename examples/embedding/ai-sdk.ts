import type { LocalSession } from '@computer-exec/grants';
import { createAiSdkTools } from '@computer-exec/hosts/ai-sdk';
import { generateText, isStepCount, type LanguageModel } from 'ai';

export async function ask(model: LanguageModel, session: LocalSession, prompt: string, abortSignal?: AbortSignal) {
  const { tools, close } = createAiSdkTools({ client: session.client, scriptRoot: 'scripts' });
  try {
    return (await generateText({ model, tools, prompt, abortSignal, stopWhen: isStepCount(10) })).text;
  } finally {
    await close();
  }
}
