import type { ComputerUseDriver } from '@computer-exec/program-api';

/** What the suite's password field holds. */
export const SUITE_PASSWORD = 'correct-horse-7-battery';

/** The suite's window as the application itself knows it, read without the driver. */
export interface SuiteState {
  /** Presses that "Count", "Locked", "Temporary" and "Changing" received, together. */
  presses: number;
  name: string;
  /** Whether "Name" received the Enter key. */
  submitted: boolean;
  subscribed: boolean;
  /** Whether "Items" is scrolled away from its top. */
  scrolled: boolean;
}

/**
 * A fresh window that holds:
 * - the buttons "Count", "Locked" (disabled), "Temporary" and "Changing";
 * - a button "Rearrange", which replaces "Temporary" with a new button of the same label and relabels "Changing";
 * - the text fields "Name" (holding "old"), "Code" (which turns its text to upper case) and "Serial" (read-only);
 * - a password field "Password" holding `SUITE_PASSWORD`;
 * - a check box "Subscribe", unchecked;
 * - a scrollable element "Items".
 */
export interface SuiteWindow {
  driver: ComputerUseDriver;
  state(): Promise<SuiteState> | SuiteState;
  /** Closes the window as a person would. */
  closeWindow(): Promise<void> | void;
  /** Releases everything. Called after every case. */
  dispose?(): Promise<void> | void;
}

/** What the application knows of the controls that `FullSuiteWindow` adds. */
export interface MoreSuiteState {
  /** How often the pointer has come over "Pad". */
  hovers: number;
  size: string;
  /** How often "Pad" has been dropped on "Items". Only for a driver that takes `drag`. */
  drops?: number;
  /** The name of the file that "File" or "Attach" was given. */
  uploaded?: string;
}

/**
 * A `SuiteWindow` that also holds:
 * - a button "Pad";
 * - a combo box "Size" that takes no text, with "Small" chosen and "Large" among its options;
 * - for a driver that takes `upload`, a file input "File" and a button "Attach" that opens a chooser;
 * - a radio button "Tea", checked.
 */
export interface FullSuiteWindow extends SuiteWindow {
  moreState(): Promise<MoreSuiteState> | MoreSuiteState;
}
