import type { SourceLocation } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';
import type { RecordingData } from '../shared/format.ts';
import { verdictOf } from './outcomes.ts';
import { Facts, Message, Place } from './step-details.tsx';
import { count, duration, indented, plain } from './words.ts';

/** What the recording had no room for, in a sentence. */
export function leftOutOf({ steps, stepCount, frames, end }: RecordingData): string | undefined {
  const all = Object.values(frames);
  const thinned = all.filter((frame) => frame.thinned).length;
  const parts = [
    end && stepCount > steps.length && `${count(stepCount - steps.length, 'step')} from the middle of the run`,
    thinned > 0 && `${thinned.toLocaleString('en')} of ${count(all.length, 'picture')}, with their elements`,
  ].filter(Boolean);
  return parts.length > 0 ? `Left out for size: ${parts.join(', and ')}.` : undefined;
}

export function RunDetails({ recording, onShow }: { recording: RecordingData; onShow(place: SourceLocation): void }) {
  const { end, input, trusted, applicationName } = recording;
  const { failure, result, logs = [] } = end ?? {};
  return (
    <div className="stack tight padded">
      {failure && <Message tone={verdictOf(recording)[0]} code={failure.code} text={failure.message} />}
      <Facts
        facts={{
          'Failed at': failure?.location && <Place place={failure.location} onShow={onShow} />,
          Result: result && <pre>{indented(result)}</pre>,
          Input: input && <pre>{indented(input)}</pre>,
          Logs: logs.length > 0 && <pre>{plain(logs.join('\n'))}</pre>,
          Took: end && `${duration(end.durationMs)}, and ${duration(end.pausedMs)} more for the pictures`,
          Application: applicationName && oneLine(applicationName),
          Trusted: trusted && 'It ran in Node, with no sandbox.',
        }}
      />
    </div>
  );
}
