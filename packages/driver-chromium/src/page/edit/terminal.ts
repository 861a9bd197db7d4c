import { Refusal } from '../act/refusal.ts';
import { boxOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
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
    text = copyFrom(field);
  }
  await turn('PageDown', turns);
  clickEnd();
  return text;
}

/** A program that has asked for the mouse would get the clicks. It also fills the screen, so nothing scrolls away. */
export async function terminalText(field: DomNode): Promise<string> {
  const view = viewOf(field);
  const text = view && hasTextCursor(view) ? await scrollback(field, view) : drawnTextOf(field);
  if (text) return text.trimEnd();
  throw new Refusal({ reason: 'gives no text. Take a screenshot', code: 'observation_failed' });
}
