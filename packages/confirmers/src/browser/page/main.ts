/// <reference lib="dom" />
import { type Fact, REPORT, type Report, type Screen } from '../screen.ts';
import { ignoreFirstMoment } from './first-moment.ts';

const WIDTHS = { question: 520, grant: 400 };
const MARGIN = 24;

let shown = new AbortController();

const report = (pressed: Report): void => Object(globalThis)[REPORT](pressed);

function element(name: string, content: string | Node): HTMLElement {
  const made = document.createElement(name);
  made.append(content);
  return made;
}

const rowsOf = ({ name, lines, foreign }: Fact): HTMLElement[] => [
  element('dt', name),
  ...lines.map((line) => element('dd', foreign ? element('bdi', line) : line)),
];

/** A question goes to the middle of the screen, and a grant out of the way. Wayland ignores the position. */
function fitWindow(main: HTMLElement, kind: Screen['kind']): void {
  const { availWidth, availHeight, availLeft = 0, availTop = 0 } = Object(screen);
  main.style.cssText = `width: ${WIDTHS[kind]}px; max-height: none`;
  const width = WIDTHS[kind] + outerWidth - innerWidth;
  const height = Math.min(main.offsetHeight + 1 + outerHeight - innerHeight, availHeight - 4 * MARGIN);
  main.style.cssText = '';
  const start = (free: number) => (kind === 'question' ? free / 2 : free - 2 * MARGIN);
  resizeTo(width, height);
  moveTo(availLeft + start(availWidth - width), availTop + start(availHeight - height));
}

function countDown(timer: Element | null, remainingMs: number): void {
  const end = performance.now() + remainingMs;
  const text = new Text();
  timer?.append(text);
  const draw = () => {
    const seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
    text.data = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} left`;
  };
  draw();
  setInterval(draw, 250);
}

export function show(next: Screen): void {
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  for (const each of document.querySelectorAll('main')) each.hidden = each.id !== next.kind;
  const main = document.getElementById(next.kind) as HTMLElement;
  const buttons = [...main.querySelectorAll('button')];
  document.title = next.title;
  main.querySelector('dl')?.replaceChildren(...next.facts.flatMap(rowsOf));
  for (const button of buttons) button.addEventListener('click', () => report(button.value as Report), { signal });

  if (next.kind === 'grant') countDown(main.querySelector('[role=timer]'), next.remainingMs);
  else {
    const focusDeny = () => buttons[0]?.focus();
    focusDeny();
    // Otherwise a key that is typed as the window comes back to the front could land on Allow.
    addEventListener('blur', focusDeny, { signal });
    ignoreFirstMoment(signal, (counts) => {
      for (const button of buttons) button.ariaDisabled = String(!counts);
    });
    addEventListener('keydown', (event) => event.key === 'Escape' && !event.defaultPrevented && report('deny'), {
      signal,
    });
  }
  fitWindow(main, next.kind);
}

addEventListener('contextmenu', (event) => event.preventDefault());
