import { type Echoes, HIDDEN } from '@computer-exec/program-api';
import { drawnWindows } from '../windows/scope.ts';
import type { Display, Rectangle } from '../x11/types.ts';
import type { Entry, View } from './window-reader.ts';

/** The area that must not be seen of an element. A cell's text can run over its neighbours. */
function secretAreaOf({ element, item: { node } }: Entry, { sheet }: View, echoes: Echoes): Rectangle | undefined {
  const isSecret = element.secure || (echoes.isActive && element.label?.includes(HIDDEN));
  if (!isSecret || !node.visible) return undefined;
  return node.cell && sheet?.visible
    ? { ...node.visible, x: sheet.visible.x, width: sheet.visible.width }
    : node.visible;
}

/** A PNG of the window, with its secure fields and every held secret masked. */
export async function capture(display: Display | undefined, view: View, echoes: Echoes): Promise<Buffer> {
  const { scope, entries } = view;
  if (!display || !scope.main.x)
    throw new Error('The window is not on an X server, and Wayland allows no screenshot of it.');
  const masks = [...entries.values()].flatMap((entry) => {
    const { node } = entry.item;
    const area = secretAreaOf(entry, view, echoes);
    // A field whose place is not known could be anywhere in its popup.
    return (node.inPopup ? scope.xPopups : [node.surface.x]).flatMap((window) =>
      area && window ? { ...(node.positionUnknown ? window.bounds : area), window: window.id } : [],
    );
  });
  return display.capture(drawnWindows(scope), masks);
}
