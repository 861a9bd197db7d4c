import { quote, word } from '@computer-exec/utils';
import type { ComputerUseActionKind } from '../actions/released.ts';
import type { ElementQuery } from '../queries/query.ts';

/** One node of the window's accessibility tree. */
export interface ComputerUseElement {
  /** Names this element for as long as it lives, and never another one. */
  ref: string;
  /** An ARIA role; `text` for static text, `generic` for a clickable element with no role. */
  role: string;
  label?: string;
  /** The label with the text of its icon fonts, where `label` leaves some out. Queries match either. */
  rawLabel?: string;
  /** All that the element holds. Absent if only a part is known. */
  value?: string;
  /** What an editor or a terminal has drawn of its text. Never write it back: `readText` gives the whole. */
  partialValue?: string;
  /** Where a link leads. */
  url?: string;
  enabled: boolean;
  /** A password or the like. It has no value, actions or children. */
  secure: boolean;
  actions: ComputerUseActionKind[];
  /** The ref of the nearest ancestor in the observation. */
  parent?: string;
  /** For an unlabelled or repeated control: its row's or neighbour's text, else its id or icon name. */
  context?: string;
  checked?: boolean | 'mixed';
  selected?: boolean;
  expanded?: boolean;
  focused?: boolean;
  offscreen?: boolean;
  /** The application says that it is still updating this element. */
  busy?: true;
  /** A field whose value can be read but not edited. */
  readOnly?: boolean;
  /** The validation message. */
  invalid?: string;
  bounds?: { x: number; y: number; width: number; height: number };
  /** The boxes of what floats over it. Only in a reading with the hint `forPointing`. */
  overlays?: { x: number; y: number; width: number; height: number }[];
}

export interface ComputerUseScreenshot {
  mimeType: 'image/png';
  /** Base64. */
  data: string;
  /** Pixels of the image for each unit of an element's `bounds`, where that is not 1. */
  scale?: number;
}

/** One of the tabs and popups that belong to the grant. */
export interface ObservedWindow {
  id: string;
  /** For a window outside the grant's origins, this and `url` give its origin alone. */
  title: string;
  url?: string;
  /** Whether it is the one that is read and acted on. */
  current: boolean;
}

export interface Download {
  /** Its name in the grant's folder. */
  name: string;
  bytes: number;
  state: 'running' | 'done' | 'failed';
}

/** How long the grant still lasts, and by name what it holds. */
export interface ObservedGrant {
  remainingMs: number;
  secrets?: string[];
  files?: string[];
}

/** What is known of a window beside its elements. */
export interface Surroundings {
  /** The page's address, without a user, a password or the values of parameters that are named as secrets. */
  url?: string;
  /** Present when there is more than one. */
  windows?: ObservedWindow[];
  /** Those of this grant, oldest first. */
  downloads?: Download[];
}

/** The window at one moment. Changing this object changes nothing in the application. */
export interface ComputerUseObservation extends Surroundings {
  /** Names the grant under which the window was observed. */
  runId: string;
  snapshotId: string;
  /** Changes when the window navigates. */
  targetGeneration: string;
  applicationName: string;
  bundleId: string;
  windowTitle: string;
  /** Flat, in reading order. */
  elements: ComputerUseElement[];
  /** Present when `elements` leaves out some of what was asked for. */
  truncated?: true;
  /** How many elements there were before paging or cutting. */
  totalElements?: number;
  /** Work that an action started was still going on when the window was read. A notice names it. */
  busy?: true;
  /** Things beside the window that a reader should know of, such as a file chooser that it opened. */
  notices?: string[];
  grant?: ObservedGrant;
  screenshot?: ComputerUseScreenshot;
  /** What a formatter writes its text from, where the caller asked for that. It is in no structured result. */
  forText?: {
    /** A query's matches, together with what is inside them. */
    contents?: ComputerUseElement[];
    /** All the elements of the window that a part was taken from. */
    around?: ComputerUseElement[];
    /** The observation before it was cut to the output limit. */
    uncut?: ComputerUseObservation;
  };
}

/** `query`, `offset` and `limit` choose a part of a fresh, whole snapshot. */
export interface ComputerUseObservationOptions {
  includeScreenshot?: boolean;
  query?: ElementQuery;
  offset?: number;
  limit?: number;
}

/** What the runner tells a client, and the guard a driver, about an observation. Both are free to ignore it. */
export interface ReadingHints {
  /**
   * It serves only to find an action's target, and nobody will see it. It must still hold the whole window, but
   * `focused`, `checked`, `selected`, `expanded`, `busy` and `invalid` need not be current.
   */
  forTarget?: boolean;
}

/** As in `button "Delete" (near "Buy milk")`. */
export function describeElement(element: Pick<ComputerUseElement, 'role' | 'label' | 'context'>): string {
  const { role, label, context } = element;
  return `${word(role)}${label ? ` ${quote(label)}` : ''}${context ? ` (near ${quote(context)})` : ''}`;
}

/** Drops the value, actions and descendants of every secure element, whoever reported them. */
export function concealSecrets(elements: readonly ComputerUseElement[]): ComputerUseElement[] {
  if (!elements.some(({ secure }) => secure)) return elements.slice();
  const hidden = new Set<string | undefined>();
  const shown: ComputerUseElement[] = [];
  for (const element of elements) {
    if (hidden.size > 0 && hidden.has(element.parent)) {
      hidden.add(element.ref);
    } else if (element.secure) {
      hidden.add(element.ref);
      // A validation message can quote the value.
      const { value: _value, partialValue: _part, invalid: _invalid, url: _url, ...rest } = element;
      shown.push({ ...rest, actions: [] });
    } else {
      shown.push(element);
    }
  }
  return shown;
}

/** What an element says, leaving out focus and position. Equal content gives equal text. */
export function contentOf(element: ComputerUseElement): string {
  const { ref, role, label, rawLabel, value, enabled, secure, actions, parent, context } = element;
  const { checked, selected, expanded, busy, readOnly, invalid, partialValue } = element;
  return JSON.stringify([
    [ref, role, label, rawLabel, value, enabled, secure, actions, parent, context],
    [checked, selected, expanded, busy, readOnly, invalid, partialValue],
  ]);
}
