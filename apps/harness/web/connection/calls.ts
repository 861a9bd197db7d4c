import type { Commands } from '../../shared/protocol.ts';
import type { Call } from './desktop.ts';
import { post } from './http.ts';

const OVERDUE_MS = 2500;
/** These need only the server itself, which answers at once unless it is stuck. */
const QUICK = /^(stop|cancel|set\w+|markBusy|\w+Prompt|record|removeStep|readScript|saveScript|run)$/;

/** Sends the page's commands, and tells which of them should have been answered by now. */
export function createCall(proof: () => string, onOverdue: (names: (keyof Commands)[]) => void): Call {
  const overdue = new Map<object, keyof Commands>();
  return async (name, args) => {
    const id = {};
    const note = () => onOverdue([...overdue.set(id, name).values()]);
    const timer = QUICK.test(name) ? setTimeout(note, OVERDUE_MS) : undefined;
    try {
      return await post(`/api/desktop/${name}`, args, proof());
    } finally {
      clearTimeout(timer);
      if (overdue.delete(id)) onOverdue([...overdue.values()]);
    }
  };
}
