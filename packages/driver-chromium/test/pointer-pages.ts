import { signal } from './fixture.ts';

/** A script that logs these events in `log`, each as its type and its target's id. */
export const logging = (types) => `<script>var log = [];
  for (const type of '${types}'.split(' '))
    document.addEventListener(type, ({ target }) => target.id && log.push(type + ' ' + target.id), true);
</script>`;

/** Acts on elements by their labels. Resolves to the action's note. */
export async function perform({ driver, observe }, label, { to, ...action }, request = {}) {
  const { elements, generation } = await observe();
  const named = (wanted) => elements.find((element) => (element.label ?? element.role) === wanted);
  const { signal: given = signal, beforeSend = () => {} } = request;
  let said: string | undefined;
  const note = (text) => {
    said = text;
  };
  const checks = { beforePrepare() {}, beforeSend, heldBack() {}, note };
  await driver.act({ action, element: named(label), to: to && named(to), generation, ...checks }, given);
  return said;
}
