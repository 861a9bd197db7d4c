import { type BrowserProcess, findChromium, firstTab, type Session, startBrowser } from '@computer-exec/browser';
import { finishesWithin, messageOf, quote, unlessAborted } from '@computer-exec/utils';
import { PAGE_HTML, PAGE_SCRIPT } from '../../generated/page.ts';
import { missingDisplay } from '../display.ts';
import { CONFIRMATION_FLAG } from '../marks.ts';
import { REPORT, type Report, type Screen } from './screen.ts';

const START_MS = 60_000;

const ARGS = [
  // A window with no tabs or address bar. Other users can read a command line, so the question is not on it.
  '--app=data:text/html,<title>computer-exec</title>',
  '--window-size=520,420',
  '--host-resolver-rules=MAP * ~NOTFOUND',
  // Without this, a browser that root runs puts a warning about its sandbox above the question.
  '--test-type',
  CONFIRMATION_FLAG,
];

export interface BrowserWindowOptions {
  /** By default, the browser that `findChromium` finds. */
  executablePath?: string;
  env?: NodeJS.ProcessEnv;
}

/** Throws, with the reason, if there is no browser or no display for it. */
export async function browserFor({ executablePath, env = process.env }: BrowserWindowOptions): Promise<string> {
  const missing = missingDisplay(env);
  if (missing) throw new Error(missing);
  const found = executablePath ?? (await findChromium());
  if (found) return found;
  throw new Error('No Chrome, Chromium or Edge was found. Install one, or set CHROME_PATH to its path.');
}

/**
 * A small window in a browser of its own, with a new profile. The host speaks to it over a pipe, so there is no port or
 * address through which a page or another program could reach it.
 */
export class OwnWindow {
  readonly #browser: BrowserProcess;
  readonly #page: Session;
  /** Resolves once the window has gone, whoever closed it. */
  readonly #gone: Promise<'closed'>;
  #onReport: (report: Report) => void = () => {};
  #isLoaded = false;
  #closing: Promise<void> | undefined;

  private constructor(browser: BrowserProcess, sessionId: string) {
    const { connection } = browser;
    this.#browser = browser;
    this.#page = connection.session(sessionId);
    this.#page.on('Runtime.bindingCalled', ({ payload }) => this.#onReport(payload as Report));
    this.#gone = new Promise((resolve) => {
      const gone = () => resolve('closed');
      connection.onClose(gone);
      connection.onDetach(sessionId, gone);
      this.#page.on('Inspector.targetCrashed', gone);
      // A reload leaves an empty page, and a dropped file or link another one.
      this.#page.on('Page.frameNavigated', () => this.#isLoaded && gone());
    });
  }

  static async open(options: BrowserWindowOptions, signal: AbortSignal): Promise<OwnWindow> {
    const browser = await startBrowser(await browserFor(options), { headed: true, args: ARGS, env: options.env });
    const opening = (async () => {
      const targetId = await firstTab(browser.connection.browser);
      const { sessionId } = await browser.connection.browser.send('Target.attachToTarget', { targetId, flatten: true });
      const window = new OwnWindow(browser, sessionId);
      await window.#load();
      return window;
    })();
    try {
      if (await finishesWithin(unlessAborted(opening, signal), START_MS)) return await opening;
      throw new Error(`It did not answer in ${START_MS / 1000} s.`);
    } catch (cause) {
      await browser.stop();
      const said = browser.errorOutput();
      throw new Error(`The browser did not start. ${said ? `It said: ${quote(said, 1000)}` : messageOf(cause)}`, {
        cause,
      });
    }
  }

  /** Draws the screen, and resolves to the button that the person presses on it. */
  async show(screen: Screen): Promise<Report | 'closed'> {
    const pressed = new Promise<Report>((resolve) => {
      this.#onReport = resolve;
    });
    const drawn = this.#run(`page.show(${JSON.stringify(screen)})`);
    return Promise.race([this.#gone, drawn.then(() => pressed)]);
  }

  close(): Promise<void> {
    this.#closing ??= this.#browser.stop();
    return this.#closing;
  }

  async #load(): Promise<void> {
    const page = this.#page;
    await Promise.all([page.send('Page.enable', {}), page.send('Runtime.enable')]);
    await page.send('Page.navigate', { url: `data:text/html;charset=utf-8,${encodeURIComponent(PAGE_HTML)}` });
    await this.#run('document.readyState === "complete" || new Promise((done) => addEventListener("load", done))');
    await page.send('Runtime.addBinding', { name: REPORT });
    await this.#run(PAGE_SCRIPT);
    this.#isLoaded = true;
  }

  async #run(expression: string): Promise<void> {
    const { exceptionDetails } = await this.#page.send('Runtime.evaluate', { expression, awaitPromise: true });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  }
}
