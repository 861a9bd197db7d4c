import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Fills cells by their addresses, sorts the block around A1 by one of its headers, and saves.
 *
 * @needs LibreOffice Calc, with a saved sheet whose first row has the header.
 * @input { "sheet": "Sheet1", "cells": { "A2": "Stapler" }, "sortBy": "Item" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { sheet, cells, sortBy } = input as { sheet: string; cells: Record<string, string>; sortBy: string };

  await program.act({ kind: 'press', target: { role: 'tab', label: sheet } });
  for (const [label, value] of Object.entries(cells))
    await program.act({ kind: 'set_value', target: { role: 'cell', label }, value });

  await program.act({ kind: 'press', target: { role: 'cell', label: 'A1' } });
  await program.act({ kind: 'press', target: { role: 'menuitem', label: 'Data' } });
  await program.act({ kind: 'press', target: { role: 'menuitem', label: 'Sort' } });
  await program.act({ kind: 'set_value', target: { label: 'Range contains column labels' }, value: 'true' });
  await program.act({
    kind: 'set_value',
    target: { role: 'combobox', within: { label: 'Sort Key 1' } },
    value: sortBy,
  });
  await program.act({ kind: 'press', target: { role: 'button', label: 'OK' } });
  await program.act({ kind: 'press_key', target: { role: 'window' }, key: 'Mod+s' });
};
