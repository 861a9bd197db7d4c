import { type ActionHandler, takesOneFile } from '@computer-exec/driver-kit';
import type { OnElement } from './context.ts';

export const upload: ActionHandler<'upload', OnElement> = {
  fields: { files: true },
  async run({ element, steps, deliver }) {
    const { files } = steps;
    if (!element.onFiles) throw steps.refusal('takes no files');
    if (files.length > 1 && !element.multiple) throw steps.refusal(takesOneFile(files.length), 'invalid_action');
    await deliver(() => {
      element.value = files.map(({ name }) => name).join(', ');
      element.onFiles?.(files, element);
    });
  },
};
