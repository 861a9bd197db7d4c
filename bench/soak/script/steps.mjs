const REMOVE = 'Remove ';

const press = (program, label, timeoutMs) =>
  program.act({ kind: 'press', target: { role: 'button', label }, timeoutMs });

/** What a function can do with the list. The waits are long, so that a loaded machine does not end them. */
export const STEPS = {
  async add(program, name) {
    await program.act({
      kind: 'set_value',
      target: { role: 'textbox', label: 'Item' },
      value: name,
      timeoutMs: 60_000,
    });
    await press(program, 'Add', 60_000);
    await program.waitFor({ label: REMOVE + name }, { timeoutMs: 60_000 });
  },
  async remove(program, name) {
    const { snapshotId, elements } = await program.observe();
    const { ref } = elements.find(({ label }) => label === REMOVE + name);
    await program.act({ kind: 'press', snapshotId, elementRef: ref });
    await program.waitFor({ label: REMOVE + name }, { state: 'gone', timeoutMs: 60_000 });
  },
  async read(program) {
    const { elements } = await program.observe({ query: { role: 'button', text: REMOVE } });
    return elements.map(({ label }) => label.slice(REMOVE.length));
  },
  refuse: (program, label) => press(program, label, 0).catch(({ code }) => code),
  sleep: (program, ms) => program.sleep(ms),
};

export const ENDINGS = {
  return() {},
  throw() {
    throw new Error('Planned.');
  },
  refusal: (program) => press(program, 'Absent', 0),
  wait: (program) => program.waitFor({ label: 'Absent' }, { timeoutMs: 10 }),
  loop() {
    for (;;);
  },
  heap() {
    const hoard = [];
    for (;;) hoard.push(new Array(10_000).fill(0));
  },
  stack: () => 1 + ENDINGS.stack(),
  park: (program) => program.sleep(600_000),
};
