import { ComputerUseError } from '@computer-exec/program-api';
import { FrameAddresses } from './frame-addresses.ts';
import type { Loads } from './loads.ts';
import type { MainFrame } from './main-frame.ts';
import { type Scope, webOrigin } from './scope.ts';

const BLANK = 'about:blank';

const isErrorPage = (url: string) => url.startsWith('chrome-error:');

/** What an address needs to know of its tab. */
interface Tab {
  scope: Scope;
  main: MainFrame;
  loads: Loads;
  shared: { windowIds: readonly string[] };
  popup?: { inheritsOrigin: boolean };
  dialog?: { type: string; url: string; loads?: string };
  ownDialog?: { url: string; frameId: string };
  probe(): Promise<{ origin: string }>;
  changed(): void;
}

/** Where a tab is, and whether that is in scope. */
export class Address {
  readonly frames: FrameAddresses;
  /** What a relative address is resolved against: the last one in scope. */
  base: string | undefined;
  /** Resolves once a popup's blank document has been judged. */
  judged: Promise<unknown> | undefined;
  readonly #tab: Tab;
  /** Whether the document is a blank one with a granted origin. Only a popup's can be. */
  #isBlankInScope: boolean;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#isBlankInScope = tab.popup?.inheritsOrigin === true;
    this.frames = new FrameAddresses(tab.scope);
  }

  /** It can hold a secret, and can be outside the scope. */
  get url(): string {
    const { dialog, ownDialog, main } = this.#tab;
    // A tab that waits to sign in is at the address that asks. A new one may open a dialog before it says where it is.
    if (dialog?.type === 'authentication' && dialog.loads === main.id) return dialog.url;
    return main.documents === 0 && ownDialog?.frameId === main.id ? ownDialog.url : main.url;
  }

  get showsError(): boolean {
    return isErrorPage(this.url);
  }

  /** The origin outside the scope that the tab is on, or has failed to load. */
  get outsideOrigin(): string | undefined {
    const { loads, scope } = this.#tab;
    const address = this.showsError ? (loads.lastAddress ?? '') : this.url;
    return scope.covers(address) ? undefined : webOrigin(address);
  }

  /** Whether the tab would be in scope at that address. */
  covers(url: string): boolean {
    const { scope, main, ownDialog } = this.#tab;
    if (scope.covers(url)) return true;
    // Until a new tab has said where it is, only a dialog shows that it is still blank.
    return this.#isBlankInScope && url.split('#', 1)[0] === BLANK && (main.documents > 0 || ownDialog !== undefined);
  }

  /** Whether the frame shows a granted page, and so do all those around it. */
  isGranted(frameId: string): boolean {
    const { main } = this.#tab;
    return this.covers(main.url) && this.frames.areCovered(frameId, main.id);
  }

  /** The refusal for a tab that shows no granted page. Of the URL, which can hold a secret, it gives only the origin. */
  refusal(url: string): ComputerUseError {
    const { main, loads, scope, shared } = this.#tab;
    const { windowIds } = shared;
    const failure = loads.shown?.failure;
    const origin = webOrigin(url);
    const at = origin ? `, at ${origin}, which only the person can add (with --allow-origin or allowOrigins)` : '';
    const elsewhere = main.documents > 0 ? `is on a page outside the grant${at}` : 'has not loaded a page yet';
    const where = isErrorPage(url) ? `shows an error page${failure ? ` (${failure})` : ''}` : elsewhere;
    const others = windowIds.length > 1 ? ` Or use switch_window: the windows are ${windowIds.join(', ')}.` : '';
    const advice = `Use navigate, with to: 'back' or with a url in ${scope.origins.join(', ')}.${others}`;
    return new ComputerUseError('outside_grant', `The tab ${where}. ${advice}`);
  }

  noteMove(): void {
    const { main, scope } = this.#tab;
    if (/^(https?|file):/.test(main.url) && scope.covers(main.url)) this.base = main.url;
  }

  noteDocument(url: string): void {
    this.#isBlankInScope = false;
    if (this.#tab.popup && url === BLANK) this.judged = this.#judgeBlank();
  }

  /** A blank document has the origin of the page that asked for it, which no event gives. */
  async #judgeBlank(): Promise<void> {
    const tab = this.#tab;
    const { scope, main } = tab;
    const { documents } = main;
    const origin = (await tab.probe().catch(() => undefined))?.origin ?? '';
    if (documents !== main.documents) return;
    this.#isBlankInScope =
      origin === 'file://' ? scope.origins.some((own) => own.startsWith(origin)) : scope.covers(origin);
    tab.changed();
  }
}
