import type { Application } from '../bus/application.ts';
import { Relation, Role } from '../bus/constants.ts';
import type { Facts } from './facts.ts';

const MENU_ITEMS = new Set<number>([Role.menuItem, Role.checkMenuItem, Role.radioMenuItem]);
const NAMED_BY_CONTENT = new Set<number>([
  ...MENU_ITEMS,
  ...[Role.pushButton, Role.toggleButton, Role.checkBox, Role.radioButton, Role.switch, Role.link, Role.pageTab],
  ...[Role.tableCell, Role.columnHeader, Role.rowHeader, Role.treeItem, Role.heading, Role.toolTip, Role.filler],
]);

/**
 * GTK 4.10 and later compose names and descriptions from related widgets and from content, visible or not. That
 * includes the text of any field, even a password field, so this drops those that could contain a field's text.
 */
export class ComposedNames {
  readonly #application: Application;
  readonly #facts: Facts;
  readonly #holdsField = new Map<string, Promise<boolean>>();

  constructor(application: Application, facts: Facts) {
    this.#application = application;
    this.#facts = facts;
  }

  async name(path: string, role: number, name: string): Promise<string> {
    if (name === '' && !MENU_ITEMS.has(role)) return '';
    const labels = await this.#application.related(path, Relation.labelledBy);
    if (await this.#anyField(NAMED_BY_CONTENT.has(role) ? [path, ...labels] : labels)) return '';
    // A menu item's label is kept out of the tree, and so out of its name.
    return name || (labels[0] ? this.#application.textOf(labels[0]) : '');
  }

  async description(path: string, description: string): Promise<string> {
    if (description === '') return '';
    return (await this.#anyField(await this.#application.related(path, Relation.describedBy))) ? '' : description;
  }

  async #anyField(paths: readonly string[]): Promise<boolean> {
    const answers = paths.map((path) => {
      const answer = this.#holdsField.get(path) ?? this.#search(path);
      this.#holdsField.set(path, answer);
      return answer;
    });
    return (await Promise.all(answers)).includes(true);
  }

  async #search(path: string): Promise<boolean> {
    const typeInfo = await this.#facts.typeInfo(path);
    if (!typeInfo || typeInfo.role === Role.label) return false;
    return typeInfo.interfaces.has('EditableText') || this.#anyField(await this.#facts.children(path));
  }
}
