// Printing, and an address for another application, open a prompt of the browser's that keeps all input from the page.
// The protocol can neither see nor answer one. So while nobody is there to answer, the page's request is declined.
import { externalScheme } from '../common/external-scheme.ts';
import { receive, sendText } from '../page/channel.ts';
import { onNavigate } from './navigation.ts';
import { wrap } from './wrap.ts';

type View = Window & typeof globalThis;

/** Every scheme that a frame can show. `*` stands only for those of the web. */
const FRAME_POLICY = 'frame-src * data: blob: file: filesystem: chrome-extension:';

let isDeclining = false;

/** A hidden frame is never read, and a popup may close first. So the pages around this one are told, where they can be. */
function report(what: string): void {
  const tell = (view: () => Window) => {
    try {
      return sendText('asked', what, view().performance);
    } catch {
      return false;
    }
  };
  if (!tell(() => top ?? window)) tell(() => window);
  tell(() => top?.opener.top);
}

function declinesAddress(url: string): boolean {
  const scheme = isDeclining && externalScheme(url);
  if (scheme) report(scheme);
  return Boolean(scheme);
}

/** To the page, it is as if a person had cancelled the dialog. */
function declinesPrinting(view: Window): boolean {
  if (!isDeclining) return false;
  report('print');
  for (const type of ['beforeprint', 'afterprint']) view.dispatchEvent(new Event(type));
  return true;
}

function watchWindow(view: View): void {
  wrap(view, 'print', (proceed, args) => (declinesPrinting(view) ? undefined : proceed(args)));
  wrap(
    view.Document.prototype,
    'execCommand',
    (proceed, args) => (/^print$/i.test(args[0]) && declinesPrinting(view)) || proceed(args),
  );
  onNavigate(view, (event) => {
    if (declinesAddress(event.destination.url)) event.preventDefault();
  });
}

const isLink = (node: unknown) => node instanceof HTMLAnchorElement || node instanceof HTMLAreaElement;

/** Declines the event's default once the page's own listeners have run, since one may handle the address itself. */
function declineLast(event: Event, address: () => string): void {
  if (!isDeclining || !event.cancelable || !externalScheme(address())) return;
  const path = event.composedPath();
  const over = new AbortController();
  const decide = (each: Event) => {
    if (each !== event || !(event.cancelBubble || event.currentTarget === path.at(-1))) return;
    over.abort();
    if (!event.defaultPrevented && declinesAddress(address())) event.preventDefault();
  };
  for (const node of path) node.addEventListener(event.type, decide, { signal: over.signal });
}

/** A link or a form that opens another tab makes no `navigate` event here. */
function onClick(event: Event): void {
  const link = event.composedPath().find(isLink);
  if (link && !link.isContentEditable) declineLast(event, () => link.href);
}

function onSubmit(event: SubmitEvent): void {
  const { target: form, submitter } = event;
  if (form instanceof HTMLFormElement)
    declineLast(event, () => submitter?.getAttribute('formaction') ?? form.getAttribute('action') ?? '');
}

function watchLinksAndForms(): void {
  addEventListener('click', onClick, true);
  addEventListener('submit', onSubmit, true);
  // These two send the window no event.
  wrap(HTMLElement.prototype, 'click', (proceed, args, self) => {
    if (isLink(self) && !self.isConnected) self.addEventListener('click', onClick, { capture: true, once: true });
    return proceed(args);
  });
  wrap(HTMLFormElement.prototype, 'submit', (proceed, args, self) =>
    declinesAddress(self.getAttribute('action') ?? '') ? undefined : proceed(args),
  );
}

/** Nothing else comes before a new frame's first address. A policy stays when its element goes, and cannot be lifted. */
function restrictFrames(): void {
  if (document.contentType !== 'text/html') return;
  const head = document.createElement('head');
  head.append(
    Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: FRAME_POLICY }),
  );
  (document.documentElement ?? document).append(head);
  head.remove();
}

export function watchPrompts(): void {
  receive('decline', (mode) => {
    isDeclining = mode !== 'nothing';
    if (mode === 'frames too') restrictFrames();
  });
  watchWindow(window);
  watchLinksAndForms();
  wrap(window, 'open', (proceed, args) => {
    if (declinesAddress(String(args[0]))) return null;
    const popup = proceed(args);
    try {
      // Its opener can have it print before the driver has attached to it.
      if (popup?.document.URL === 'about:blank') watchWindow(popup);
    } catch {
      // It has another origin.
    }
    return popup;
  });
  // An editor may read the clipboard at every paste, ours too, and would wait for ever for the person's permission.
  for (const method of ['read', 'readText'])
    wrap(Reflect.get(window, 'Clipboard')?.prototype, method, (proceed, args) =>
      isDeclining ? Promise.reject(new DOMException('Read permission denied.', 'NotAllowedError')) : proceed(args),
    );
  // These are left for a person, who may well be there with a passkey.
  const others = {
    CredentialsContainer: ['get', 'create'],
    MediaDevices: ['getDisplayMedia'],
    Navigator: ['share'],
    PaymentRequest: ['show'],
  };
  for (const [owner, methods] of Object.entries(others))
    for (const method of methods)
      wrap(Reflect.get(window, owner)?.prototype, method, (proceed, args) => {
        if (args[0]?.mediation !== 'conditional') report('prompt');
        return proceed(args);
      });
}
