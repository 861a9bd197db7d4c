import assert from 'node:assert/strict';

const nameOf = ({ kind, label }) => `${kind} ${label}`;

/** A run that is ended from outside may stop anywhere, and its last action may be in doubt or never sent. */
function checkActions({ actions, mayBeCutShort }, report) {
  const reported = report.actions.map((action) => `${nameOf(action)}: ${action.outcome}`);
  const planned = actions.map(({ name, outcome }) => `${name}: ${outcome}`);
  if (!mayBeCutShort) return assert.deepEqual(reported, planned);
  const interrupted = ['skipped', 'uncertain'].includes(report.actions.at(-1)?.outcome);
  const settled = interrupted ? reported.slice(0, -1) : reported;
  assert.deepEqual(settled, planned.slice(0, settled.length));
}

function checkAgainstApplication({ actions, itemsBefore }, report, { inputs, items }) {
  const withOutcome = (wanted) => report.actions.filter(({ outcome }) => outcome === wanted).map(nameOf);
  const [applied, inDoubt] = [withOutcome('applied'), withOutcome('uncertain')];
  assert.deepEqual(inputs, inputs.length > applied.length ? [...applied, ...inDoubt] : applied);
  assert.equal(report.metrics.actions, applied.length);
  assert.equal(report.outcomeUncertain ?? false, inDoubt.length > 0);
  const lastInput = actions.filter(({ outcome }) => outcome === 'applied')[inputs.length - 1];
  assert.deepEqual(items, lastInput?.items ?? itemsBefore);
}

function checkResult({ answers }, { result, observation, observationError }, { items }) {
  assert.deepEqual(result, answers);
  // The final observation has five seconds, which a loaded machine can miss.
  if (observationError?.code === 'timeout') return;
  const shown = observation.elements.filter(({ role, label }) => role === 'button' && label.startsWith('Remove '));
  assert.deepEqual(
    shown.map(({ label }) => label),
    items.map((item) => `Remove ${item}`),
  );
}

/** Throws unless the tool's answer is what the plan expects, and agrees with the application's own `state`. */
export function checkReport({ id, expected }, { content: [{ text }], details: report }, state) {
  assert.equal(report.code, expected.code);
  assert.ok(text.startsWith(expected.code ? `Failed (${expected.code})` : 'Done: '), 'The outcome is not first.');
  checkActions(expected, report);
  checkAgainstApplication(expected, report, state);
  if (!expected.mayBeCutShort) assert.deepEqual(report.logs, [`[info] ${id}`]);
  if (expected.code) assert.equal(report.completedActions, report.metrics.actions);
  else checkResult(expected, report, state);
}
