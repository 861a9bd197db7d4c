import type { Application } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { contains } from '../x11/geometry.ts';
import type { Rectangle, XWindow } from '../x11/types.ts';
import { type Facts, readActions } from './facts.ts';
import type { Inherited } from './inherited.ts';
import type { Node } from './node.ts';
import { overlapOf, placePopover, toScreen } from './placement.ts';

const MENU_ROLES = new Set<number>([Role.menu, Role.popupMenu]);

/** Tells where in a window's tree a menu, a list or a popover begins, which each toolkit shows in its own way. */
export class Popups {
  readonly #application: Application;
  readonly #facts: Facts;
  readonly #xPopups: readonly XWindow[];

  constructor(application: Application, facts: Facts, xPopups: readonly XWindow[]) {
    this.#application = application;
    this.#facts = facts;
    this.#xPopups = xPopups;
  }

  /** What the object inherits, changed if it begins a popup. */
  async enter(
    { path, role, name, extents }: Pick<Node, 'path' | 'role' | 'name'> & { extents?: Rectangle },
    given: Inherited,
  ): Promise<Inherited> {
    if (await this.#isGtk410Popover(path, extents, given)) return { ...given, inPopup: true, clip: undefined };
    return this.#enterByRole(role, name, extents, given);
  }

  /** A GTK 3 menu is a window on the X server while it is open, so with none, its items need not be asked. */
  isClosedMenu({ role, parent, surface }: Node): boolean {
    const isKnown = this.#application.toolkit === 'gtk3' && surface.x !== undefined;
    return isKnown && role === Role.menu && parent?.role === Role.menuBar && this.#xPopups.length === 0;
  }

  /** Qt says that a combo box's list is showing whenever the box is. */
  isDroppedDown({ bounds, children, surface }: Node): boolean {
    if (!surface.x) return children.some(({ states }) => states.focused);
    const fits = ({ bounds: popup, tooltip }: XWindow) =>
      !tooltip && bounds && Math.abs(popup.x - bounds.x) < 16 && overlapOf(bounds, popup)?.height === bounds.height;
    return this.#xPopups.some(fits);
  }

  /** From GTK 4.10 a popover has no role or name of its own. Only windows and popovers have `default.activate`. */
  async #isGtk410Popover(path: string, extents: Rectangle | undefined, { parent, placement }: Inherited) {
    if (!this.#application.isGtk410OrLater || !parent || !extents) return false;
    if (!this.#xPopups.some(({ bounds }) => overlapOf(toScreen(extents, placement), bounds))) return false;
    const [action] = await readActions(this.#application, path);
    return action === 'default.activate' || (await this.#facts.typeInfo(path))?.role === Role.menu;
  }

  #enterByRole(role: number, name: string, extents: Rectangle | undefined, inherited: Inherited): Inherited {
    const { parent, placement } = inherited;
    if (!parent || !extents || this.#application.isGtk410OrLater) return inherited;
    const popup = () => ({ ...inherited, inPopup: true, clip: undefined });
    // Swing counts the place of a menu's item from the wrong parent.
    if (this.#application.isSwing && MENU_ROLES.has(parent.role) && role !== Role.scrollPane)
      return { ...popup(), positionUnknown: true };
    if (this.#application.isWeb) {
      const own = toScreen(extents, placement);
      const holds = ({ bounds, tooltip }: XWindow) =>
        !tooltip && contains(bounds, own) && own.width * own.height > (bounds.width * bounds.height) / 2;
      return !inherited.page && this.#xPopups.some(holds) ? popup() : inherited;
    }
    if (this.#application.toolkit === 'gtk4') {
      if (role !== Role.menu && !/^\w+Popover(Menu)?$/.test(name)) return inherited;
      const placed =
        parent.bounds && placePopover(toScreen(extents, placement), parent.bounds, placement, this.#xPopups);
      return { ...popup(), placement: placed ?? placement, positionUnknown: !placed };
    }
    const dropsDown = parent.role === Role.comboBox && (role === Role.list || MENU_ROLES.has(role));
    return dropsDown || role === Role.popupMenu || MENU_ROLES.has(parent.role) ? popup() : inherited;
  }
}
