import type { Session } from '@computer-exec/browser';
import { unsavedDownload } from '@computer-exec/driver-kit';
import type { DriverGrant } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { callDetached } from '../tab/isolated-world.ts';
import { Notices } from '../tab/notices.ts';
import { webOrigin } from '../tab/scope.ts';
import type { Shared } from '../tab/shared.ts';
import type { Popup, Tab } from '../tab/tab.ts';
import { BEGIN_MS, ExpectedDownloads } from './expected.ts';
import { inferDownloads, type Start } from './inferred.ts';
import { withoutSecrets } from './names.ts';
import type { Staging } from './staging.ts';
import { DownloadWork } from './work.ts';

/** A download can begin after its tab has closed, so this many are remembered. */
const MAX_TABS = 100;
const POPUP_MS = 400;
const STRAY =
  'A window closed before its download had begun, so the browser did not say whose that was. It was not saved.';
const FROM_OUTSIDE =
  'A download was not saved: the page or frame that started it, or its local file, is outside the grant.';

const NOT_OURS =
  "The browser saves it as its own settings say. It cannot go to the grant's folder, since all tabs of an attached browser share that setting. For that, the person can launch one, with --url and --files (launchChromium and filesDir, for a host).";
const CLOSED_EMPTY = `The page probably started a download: a window that it opened closed without showing a page. ${NOT_OURS}`;

/** Only the latest notices are kept, and equal ones once. So the number is what shows a repeat, or that there were more. */
function notOurs(name: string, number: number, failure: string | undefined): string {
  const fate = failure ? `Its request failed (${failure}).` : NOT_OURS;
  const count = number > 1 ? ` That makes ${number} started under this grant.` : '';
  return `The page started a download${name && ` (${quote(name, 80)})`}. ${fate}${count}`;
}

/** Decides what becomes of each download in one driver's browser. */
export class Downloads {
  readonly work = new DownloadWork();
  /** Of the latest downloads under this grant that were not handed to it. */
  readonly notices = new Notices();
  readonly #expected = new ExpectedDownloads(this.work);
  readonly #staging: Staging | undefined;
  readonly #shared: Shared;
  /** The grant's tabs, by id. */
  readonly #tabs = new Map<string, Tab>();
  /** How many of an attached browser's have been told of under this grant. */
  #told = 0;

  /** With no `staging`, the browser is attached. */
  constructor(browser: Session, staging: Staging | undefined, shared: Shared) {
    this.#staging = staging;
    this.#shared = shared;
    if (staging) browser.on('Browser.downloadWillBegin', (event) => this.#begin(event, event.guid));
  }

  use(grant: DriverGrant | undefined): void {
    this.notices.clear();
    this.#told = 0;
    const setting = grant?.beginDownload ? this.#staging?.open(() => this.notices.add(STRAY)) : this.#staging?.close();
    setting?.catch(() => {});
  }

  follow(tab: Tab): void {
    this.#tabs.set(tab.id, tab);
    for (const [id, { loss }] of this.#tabs) if (this.#tabs.size > MAX_TABS && loss) this.#tabs.delete(id);
    tab.eachSession((session) => this.#expected.follow(tab, session));
    if (this.#staging) return;
    inferDownloads(tab, (start) => this.#begin(start));
    const { id, popup } = tab;
    if (!popup) return;
    const stop = tab.watch(() => tab.loss === 'was closed' && this.#isNewTab(id) && this.noteClosedEmpty(id, popup));
    // An answer that came before we listened has closed it by then.
    setTimeout(stop, BEGIN_MS).unref();
  }

  /** In an attached browser, a new tab can have its answer before we listen. Then only its closing tells of a download. */
  noteClosedEmpty(tabId: string, { hasAddress }: Popup): void {
    if (this.#staging || !hasAddress || this.#expected.hasBegun(tabId)) return;
    this.notices.add(CLOSED_EMPTY);
    this.#expected.noteBegun(tabId);
  }

  /** A popup can ask for a download before our scripts are in it, and then close. So it is given a moment to show. */
  allowFor(popup: Tab): void {
    const allow = () => {
      if (this.#staging && this.#shared.grant?.beginDownload && popup.main.documents > 0 && popup.inScope)
        setTimeout(this.work.add(), POPUP_MS).unref();
    };
    void popup.until(() => !popup.main.loading).then(allow);
    void popup.until(() => popup.loss !== undefined).then(allow);
  }

  /** Whether it is a tab that was opened for this very address, and has shown nothing else. */
  #isNewTab(frameId: string): boolean {
    const tab = this.#tabs.get(frameId);
    return tab !== undefined && tab.main.documents <= 1 && tab.address.url === 'about:blank';
  }

  /** Only a launched browser gives a `guid`. */
  #begin({ frameId, url, suggestedFilename, failure }: Start, guid = ''): void {
    const { grant, scope } = this.#shared;
    const name = withoutSecrets(suggestedFilename, grant?.hidden ?? []);
    const tab = [...this.#tabs.values()].find((one) => one.address.isGranted(frameId));
    const isNewTab = this.#isNewTab(frameId);
    const isFromGrant = tab !== undefined || isNewTab;
    // A local page can link to any file on the disk.
    const isGranted = isFromGrant && (!url.startsWith('file:') || scope.covers(url));
    const origin = scope.covers(url) ? undefined : webOrigin(url);
    const incoming = isGranted && this.#staging && grant?.beginDownload?.(name, origin);
    if (incoming) this.#staging?.take(guid, incoming, this.work.add('a download'));
    else this.#staging?.cancel(guid);

    if (this.#staging && !incoming) this.notices.add(isGranted ? unsavedDownload(name) : FROM_OUTSIDE);
    if (!this.#staging && isFromGrant) this.notices.add(notOurs(isGranted ? name : '', ++this.#told, failure));
    // The time for a new tab to load is no part of that for the action to settle.
    if (isNewTab) this.work.restartClock();
    this.work.noteStart();
    this.#expected.noteBegun(frameId);
    this.#tabs.get(frameId)?.loads.noteDownload();
    this.#tabs.get(frameId)?.changed();
    const page = tab?.pages.get(frameId);
    if (tab && page) void callDetached(tab, page, ['downloadBegan']);
  }
}
