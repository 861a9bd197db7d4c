// A widget often keeps the select that it replaces, out of sight, for the form's sake. Setting that one changes nothing
// that a person sees, so the widget is worked instead.
import { boxOf } from '../dom/geometry.ts';
import { type DomNode, memo } from '../dom/nodes.ts';
import { isVisible, styleOf } from '../dom/style.ts';
import { exposedRoleOf, isClickable } from './clickable.ts';
import { roleOf } from './roles.ts';

const MAX_HIDDEN_SIZE = 4;
const MAX_LEVELS = 3;
const MAX_WIDGET_HEIGHT = 120;

/** A transparent select over a drawn box is still the one that is clicked. */
function isOutOfReach(select: DomNode): boolean {
  const { width = 0, height = 0, x = 0 } = boxOf(select) ?? {};
  const { pointerEvents, opacity, clip, clipPath } = styleOf(select);
  const isCut = clip !== 'auto' || clipPath !== 'none' || Math.min(width, height) <= MAX_HIDDEN_SIZE;
  return isCut || x + width + scrollX < 0 || (opacity === '0' && pointerEvents === 'none');
}

const opensList = (node: DomNode) => /^(combobox|listbox)$/.test(roleOf(node)) || node.has('aria-haspopup');
const isButton = (node: DomNode) => roleOf(node) === 'button' || isClickable(node);

/** The widget around a hidden select, or next to it. */
export const widgetFor = memo((select) => {
  if (select.tag !== 'select' || !isOutOfReach(select)) return undefined;
  const siblings = select.parent?.children.filter((at) => at.element && at.tag !== 'label') ?? [];
  const next = siblings[siblings.indexOf(select) + 1];
  const beside = next && (boxOf(next)?.height ?? 0) <= MAX_WIDGET_HEIGHT ? next.subtree : [];
  const chosen = (select.node as HTMLSelectElement).selectedOptions[0]?.label.trim() ?? '';
  const widgets = [
    ...[...select.lineage.slice(1, 1 + MAX_LEVELS), ...beside].filter((at) => at.tag !== 'select' && opensList(at)),
    ...beside.filter((at) => isButton(at) && chosen !== '' && at.node.textContent?.includes(chosen)),
  ];
  return widgets.find((at) => isVisible(at) && (exposedRoleOf(at) || isClickable(at)));
});
