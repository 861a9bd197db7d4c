import { Refusal } from '../act/refusal.ts';
import { boxOf } from '../dom/geometry.ts';
import { Dom, type DomNode } from '../dom/nodes.ts';
import { nextFrame } from '../drawing.ts';
import { drawnTextOf, hasTextCursor, viewOf } from '../read/editors.ts';
import { copyFrom, sendClick, sendKey } from './commands.ts';

const PAGES_AT_ONCE = 50;
const MAX_TURNS = 200;

/** Selects from the last line up to the first that has scrolled away, as a person would, and copies that. */
async function scrollback(field: DomNode, view: DomNode): Promise<string> {
  const { x = 0, y = 0, width = 0, height = 0 } = boxOf(view) ?? {};
  const clickEnd = () => sendClick(view, x + width - 1, y + height - 1);
  const turn = (key: 'PageUp' | 'PageDown', times = 1) => {
    for (let page = 0; page < times * PAGES_AT_ONCE; page++) sendKey(field, key, 'Shift');
    return nextFrame();
  };
  await turn('PageDown');
  clickEnd();
  let [text, turns] = ['', 0];
  for (let before: string | undefined; text.length !== before?.length && turns < MAX_TURNS; turns++) {
    before = text;
    await turn('PageUp');
    sendClick(view, x + 1, y + 1, true);
    text = copyFrom(field) ?? '';
  }
  await turn('PageDown', turns);
  clickEnd();
  return text;
}

/** What is drawn, unless lines have scrolled away. */
async function onlyScreen(field: DomNode): Promise<string | undefined> {
  const screen = async (key: 'PageUp' | 'PageDown') => {
    sendKey(field, key, 'Shift');
    await nextFrame();
    await nextFrame();
    return drawnTextOf(new Dom().of(field.node) ?? field);
  };
  return (await screen('PageUp')) === (await screen('PageDown')) ? drawnTextOf(field) : undefined;
}

/** Where a program has asked for the mouse, the pointer is no text cursor, and that program would get our clicks. */
export async function terminalText(field: DomNode): Promise<string> {
  const view = viewOf(field);
  const text = await (view && hasTextCursor(view) ? scrollback(field, view) : onlyScreen(field));
  if (text) return text.trimEnd();
  const reason = 'does not give all of its text just now. Use its partialValue, or a screenshot';
  throw new Refusal(reason, 'observation_failed');
}
