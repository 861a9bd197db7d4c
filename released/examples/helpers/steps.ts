import type { ComputerScriptProgram, ComputerUseElement, ElementQuery } from '@computer-exec/program-api';

/** Short forms of the commonest steps. */
export function stepsFor(program: ComputerScriptProgram) {
  return {
    press: (target: ElementQuery) => program.act({ kind: 'press', target }),

    fill: (target: ElementQuery, value: string | number | boolean) =>
      program.act({ kind: 'set_value', target, value: String(value) }),

    /** Types into a field and presses Enter, which is how most one-field forms are sent. */
    async submit(target: ElementQuery, value: string): Promise<void> {
      await program.act({ kind: 'set_value', target, value });
      await program.act({ kind: 'press_key', target, key: 'Enter' });
    },

    /** Every match, a page at a time, since one observation holds at most 10,000 elements. */
    async findAll(query: ElementQuery): Promise<ComputerUseElement[]> {
      const found: ComputerUseElement[] = [];
      for (;;) {
        const { elements, totalElements = 0 } = await program.observe({ query, offset: found.length, limit: 10_000 });
        found.push(...elements);
        if (elements.length === 0 || found.length >= totalElements) return found;
      }
    },
  };
}

/** The row or list item that holds exactly this text. */
export function rowWith(label: string): ElementQuery {
  return { anyOf: [{ role: 'row' }, { role: 'listitem' }], has: { label } };
}
