import { type ActionHandler, resolveAddress } from '@computer-exec/driver-kit';
import type { OnApp } from './context.ts';

export const navigate: ActionHandler<'navigate', OnApp> = {
  fields: { url: true, to: ['back', 'forward', 'reload'] },
  async run({ windows, steps, deliver }, { url, to = 'reload' }) {
    if (url === undefined) {
      const next = windows.peek(to);
      if (!next) throw steps.refusal(`has no page to go ${to} to`);
      if (next.url && !windows.covers(next.url))
        throw steps.refusal('would be on a page outside the grant', 'outside_grant');
      return deliver(() => windows.step(to));
    }
    if (windows.origins.length === 0) throw steps.refusal('has no addresses');
    const base = windows.url && windows.covers(windows.url) ? windows.url : windows.origins[0];
    const address = resolveAddress(url, base, windows);
    await deliver(() => windows.visit(address) || steps.note('The application has no page at that address.'));
  },
};
