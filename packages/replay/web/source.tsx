import './source.css';
import type { SourceLocation } from '@computer-exec/program-api';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { memo, useEffect, useMemo, useRef } from 'react';
import type { RecordingStep } from '../shared/format.ts';
import { culpritOf } from './outcomes.ts';
import type { Replay } from './replay.ts';
import { plain } from './words.ts';

/** A longer file is shown around its chosen line. */
const MAX_LINES = 2000;

const COLOURS = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: [tags.string, tags.regexp], class: 'string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'number' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'name' },
  { tag: [tags.typeName, tags.className], class: 'type' },
  { tag: tags.comment, class: 'comment' },
]);

type Token = [text: string, kind: string];

function linesOf(text: string): Token[][] {
  const lines: Token[][] = [[]];
  const tree = parser.configure({ dialect: 'ts' }).parse(text);
  highlightCode(
    text,
    tree,
    COLOURS,
    (piece, kind) => lines.at(-1)?.push([plain(piece), kind]),
    () => lines.push([]),
  );
  return lines;
}

const Code = memo(({ tokens }: { tokens: Token[] }) => (
  <code>
    {tokens.map(([text, kind], at) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: tokens have no identity but their place.
      <span key={at} data-token={kind || undefined}>
        {text}
      </span>
    ))}
  </code>
));

/** One file as it ran, with the step's lines marked. A line's number leads to the next step that it started. */
export function Source({ replay, place }: { replay: Replay; place: SourceLocation }) {
  const { recording, step, choose } = replay;
  const { file, line } = place;
  const text = recording.sources.find((one) => one.file === file)?.text;
  const lines = useMemo(() => linesOf(text ?? ''), [text]);
  const started = useMemo(() => {
    const byLine = new Map<number, RecordingStep[]>();
    for (const one of recording.steps)
      for (const at of one.stack) if (at.file === file) byLine.set(at.line, [...(byLine.get(at.line) ?? []), one]);
    return byLine;
  }, [recording.steps, file]);
  const box = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it looks at what these have drawn.
  useEffect(() => {
    const [list, row] = [box.current, box.current?.querySelector<HTMLElement>('[aria-current]')];
    if (!list || !row) return;
    const top = row.offsetTop - list.scrollTop;
    if (top < 20 || top + row.offsetHeight > list.clientHeight - 20)
      list.scrollTop = row.offsetTop - list.clientHeight / 3;
  }, [lines, line]);

  if (text === undefined) return <p className="muted padded">The text of this file is not in the recording.</p>;
  const marked = new Set(step?.stack.flatMap((at) => (at.file === file ? at.line : [])));
  const failure = recording.end?.failure?.location;
  // A line in a loop or a helper starts other steps than the one that failed.
  const failed =
    place === failure || step === culpritOf(recording) || !marked.has(failure?.line ?? 0) ? failure : undefined;
  const first = Math.max(0, Math.min(line - MAX_LINES / 2, lines.length - MAX_LINES));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section ref={box} className="replay-source scroll" aria-label="Source" tabIndex={0} data-scrolls>
      {lines.slice(first, first + MAX_LINES).map((tokens, at) => {
        const number = first + at + 1;
        const steps = started.get(number);
        const next = () => choose(steps?.find((one) => one.number > (step?.number ?? 0)) ?? steps?.[0]);
        return (
          <div
            key={number}
            aria-current={number === line || undefined}
            data-marked={marked.has(number) || undefined}
            data-failed={(failed?.file === file && failed.line === number) || undefined}
          >
            {steps ? (
              <button type="button" tabIndex={-1} title="Go to this line’s next step" onClick={next}>
                {number}
              </button>
            ) : (
              <span>{number}</span>
            )}
            <Code tokens={tokens} />
          </div>
        );
      })}
    </section>
  );
}
