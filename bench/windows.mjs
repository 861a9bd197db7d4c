import { MemoryApp } from '@computer-exec/testing';

/** A list of invoices with this many elements: four to a row, with labels, contexts and bounds as a page has them. */
export function invoices(count) {
  const row = (index) => {
    const at = (x, width) => ({ bounds: { x, y: index * 24, width, height: 24 }, offscreen: index > 30 || undefined });
    const context = `Invoice ${index} for Müller & Söhne`;
    const children = [
      { role: 'checkbox', context, ...at(8, 24) },
      { role: 'text', label: context, ...at(40, 400) },
      { role: 'button', label: `Open ${index}`, ...at(448, 80) },
    ];
    return { role: 'listitem', children, ...at(0, 536) };
  };
  return new MemoryApp({ title: 'Invoices', elements: Array.from({ length: count / 4 }, (_, index) => row(index)) });
}

/** A button, and a text that counts its presses. */
export function counter() {
  const presses = { role: 'text', label: '0' };
  const onPress = () => {
    presses.label = String(Number(presses.label) + 1);
  };
  return new MemoryApp({ title: 'Counter', elements: [{ role: 'button', label: 'Add', onPress }, presses] });
}
