import { describeElement } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { Role } from '../bus/constants.ts';
import type { Scope } from '../windows/scope.ts';
import { isRich, isTextDocument } from './documents/editors.ts';
import type { Entry } from './elements.ts';
import { drawsItself } from './items.ts';
import { isSheet } from './sheets/sheets.ts';
import { MAX_TEXT_LENGTH } from './values.ts';

function aboutWindow({ main, modal, foreignModal }: Scope): string[] {
  const notices = [
    modal &&
      `The dialog${modal.title ? ` ${quote(modal.title)}` : ''} must be answered first. What waits for it is listed as disabled.`,
    foreignModal &&
      'The application shows a dialog that is not known to be this window’s. Nothing can be done until a person answers it.',
    !main.x &&
      'This window was not found on an X server, as under Wayland, so it takes no keys or pointer and gives no screenshot.',
    main.x?.viewable === false && 'The window is minimised or on another workspace.',
  ];
  return notices.filter((notice) => typeof notice === 'string');
}

/** What is left out of the element, and how to reach that. */
function aboutContent({ element, item: { node, isPartial } }: Entry): string | undefined {
  const name = describeElement(element);
  if (isSheet(node))
    return "A sheet lists its cells as far as those in view have content. Name any cell by its address, as in { role: 'cell', label: 'B2' }. readTable gives all.";
  if (isTextDocument(node)) return `The ${name} lists only the paragraphs in view. readText and select_text reach all.`;
  if (node.isCut) return 'The page is so large that only what is in view is listed. Scroll, or use readText.';
  if (isPartial && !isRich(node))
    return `The ${name} shows only its first ${MAX_TEXT_LENGTH} characters. readText gives all.`;
  if (element.role !== 'generic' || node.role === Role.calendar || !drawsItself(node)) return undefined;
  return `The ${name} only draws its content, so that cannot be read. Try a screenshot, or another view such as a list.`;
}

export const noticesOf = (scope: Scope, entries: Iterable<Entry>): string[] => [
  ...new Set([...aboutWindow(scope), ...[...entries].flatMap((entry) => aboutContent(entry) ?? [])]),
];
