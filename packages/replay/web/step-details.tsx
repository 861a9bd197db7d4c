import './details.css';
import { describeElement, type SourceLocation } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';
import { Fragment, type ReactNode } from 'react';
import type { RecordingStep } from '../shared/format.ts';
import { OUTCOMES, toneOf } from './outcomes.ts';
import type { Replay } from './replay.ts';
import { asCode, duration, givenBy, nameOf, plain } from './words.ts';

export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="replay-facts">
      {Object.entries(facts).map(
        ([name, fact]) =>
          fact && (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{fact}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}

export function Message({ tone, code, text }: { tone: string; code?: string; text: string }) {
  return (
    <p className="replay-message prose" data-tone={tone}>
      {code && <code>{code}</code>} {plain(text)}
    </p>
  );
}

export function Place({ place, onShow }: { place: SourceLocation; onShow(place: SourceLocation): void }) {
  return (
    <button type="button" className="replay-link" onClick={() => onShow(place)}>
      {oneLine(place.file)}:{place.line}
    </button>
  );
}

function waitsOf({ operation, durationMs, waitedForPageMs, waitedForElementMs }: RecordingStep): string | undefined {
  if (durationMs === undefined || operation === 'sleep') return undefined;
  if (operation === 'waitFor') return `${duration(durationMs)} for its query`;
  const page = waitedForPageMs === undefined ? '' : `${duration(waitedForPageMs)} for the page`;
  const element = waitedForElementMs === undefined ? '' : `${duration(waitedForElementMs)} for its element`;
  return [page, element].filter(Boolean).join(', ') || 'The driver does not say.';
}

const code = (text: string | undefined) => text && <code>{text}</code>;

export function StepDetails({ replay, onShow }: { replay: Replay; onShow(place: SourceLocation): void }) {
  const { step } = replay;
  if (!step) return <p className="muted padded">Choose a step to see what it asked for, and what came of it.</p>;
  const { number, outcome, error, note, query, toQuery, options, element, to, result, stack, startedMs, durationMs } =
    step;
  const { Icon } = OUTCOMES[outcome];
  const places = stack.map((place, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a recursive call has the same place twice.
    <Fragment key={at}>
      {at > 0 && <span className="muted"> called from </span>}
      <Place place={place} onShow={onShow} />
    </Fragment>
  ));
  return (
    <div className="stack tight padded">
      <p className="row">
        <strong>Step {number}</strong>
        <code className="replay-kind">{nameOf(step)}</code>
        <span className="replay-badge" data-tone={toneOf(step)}>
          <Icon /> {outcome}
        </span>
        <span className="replay-figure grow">
          {durationMs !== undefined && `${duration(durationMs)}, at ${duration(startedMs)}`}
        </span>
      </p>
      {error && <Message tone={toneOf(step)} code={error.code} text={error.message} />}
      {outcome === 'dropped' && <Message tone="plain" text="The run ended during this step." />}
      {note && <Message tone="warning" text={note} />}
      <Facts
        facts={{
          Query: code(query && asCode(query)),
          Element: code(element && describeElement(element)),
          To: code(toQuery && asCode(toQuery)),
          Onto: code(to && describeElement(to)),
          Value: code(givenBy(step)),
          Waited: waitsOf(step),
          Source: places.length > 0 && places,
          Options: code(options && asCode(options)),
          Result: result !== undefined && <pre>{plain(result) || '(no text)'}</pre>,
        }}
      />
    </div>
  );
}
