import { quote } from '@computer-exec/utils';
import type { Session } from '../protocol/connection.ts';
import { expectsChooser } from './file-choosers.ts';
import { webOrigin } from './scope.ts';

const MAX_NOTICES = 3;
const UNANSWERED_CHOOSER =
  "The page asked for a file, and none was chosen. To give it one, use { kind: 'upload', files } on that control, in place of press.";

/** Reports what no element shows: popups, downloads and file choosers. Cleared with each new document. */
export class Notices {
  /** True if we launched the browser, and so have disabled its downloads. */
  downloadsRefused = false;
  #texts: string[] = [];

  list(): string[] {
    return [...this.#texts];
  }

  clear(): void {
    this.#texts = [];
  }

  /** `inScope` says whether the session's page may be reported on. */
  follow(session: Session, inScope: () => boolean): void {
    const add = (text: string) => {
      if (inScope()) this.#texts = [...new Set([...this.#texts, text])].slice(-MAX_NOTICES);
    };
    const opened = (url: string) =>
      add(`The page opened another window (${quote(webOrigin(url) ?? 'blank')}), which is not granted.`);
    session.on('Page.windowOpen', ({ url }) => opened(url));
    session.on('Page.frameRequestedNavigation', ({ disposition, url }) => {
      if (disposition === 'newTab' || disposition === 'newWindow') opened(url);
    });
    session.on('Page.downloadWillBegin', ({ suggestedFilename }) => {
      const outcome = this.downloadsRefused ? 'It was not saved.' : 'The browser saves it as its own settings say.';
      add(`The page started a download (${quote(suggestedFilename, 80)}). ${outcome}`);
    });
    session.on('Page.fileChooserOpened', () => {
      if (!expectsChooser(session)) add(UNANSWERED_CHOOSER);
    });
  }
}
