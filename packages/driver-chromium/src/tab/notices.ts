import type { Session } from '../protocol/connection.ts';
import { expectsChooser } from './file-choosers.ts';

const MAX_NOTICES = 3;
/** The browser does not say whether a script's own chooser is for opening or saving. */
const OR_SAVING = ' If it asked where to save one, that cannot be answered.';
const UNANSWERED_CHOOSER =
  "The page asked for a file, and none was chosen. To give it one, use { kind: 'upload', files } on that control, in place of press.";

/** Reports what no element shows: file choosers and the like. Cleared with each new document. */
export class Notices {
  #texts: string[] = [];
  /** Those that are cleared by the next action too. */
  #passing: string[] = [];

  list(): string[] {
    return [...this.#texts, ...this.#passing];
  }

  addPassing(text: string): void {
    this.#passing = [...new Set([...this.#passing, text])].slice(-MAX_NOTICES);
  }

  clearPassing(): void {
    this.#passing = [];
  }

  forgetChoosers(): void {
    this.#texts = this.#texts.filter((text) => !text.startsWith(UNANSWERED_CHOOSER));
  }

  clear(): void {
    this.#texts = [];
    this.#passing = [];
  }

  /** `inScope` says whether the session's page may be reported on. */
  follow(session: Session, inScope: () => boolean): void {
    const add = (text: string) => {
      if (inScope()) this.#texts = [...new Set([...this.#texts, text])].slice(-MAX_NOTICES);
    };
    session.on('Page.fileChooserOpened', ({ backendNodeId }) => {
      if (!expectsChooser(session)) add(`${UNANSWERED_CHOOSER}${backendNodeId ? '' : OR_SAVING}`);
    });
  }
}
