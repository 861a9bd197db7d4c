import { HIDDEN, type SourceLocation } from '@computer-exec/program-api';
import type { Replay } from '@computer-exec/replay/viewer';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';

interface Editor {
  /** The open file, if it is one that the run could have used. */
  file: string | undefined;
  text: string | undefined;
  open(file: string): void;
}

const lineOf = (text: string | undefined, line: number) => text?.split(/\r?\n/, line)[line - 1];

/**
 * The lines of the open file that started the chosen step, innermost first. If it has none, the step's own file is
 * opened. A line that has been edited since it ran is not marked.
 */
export function useStepLines({ step, recording }: Replay, { file, text, open }: Editor) {
  const [asked, setAsked] = useState<SourceLocation>();
  const follow = useEffectEvent(() => {
    const [place] = step?.stack ?? [];
    setAsked(undefined);
    if (place && !step?.stack.some((one) => one.file === file)) open(place.file);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the choice of a step, and nothing else.
  useEffect(() => follow(), [step?.number]);

  const ran = recording.sources.find((one) => one.file === file)?.text;
  const isAsItRan = (line: number) => {
    const was = lineOf(ran, line);
    return was === undefined || was.includes(HIDDEN) || was === lineOf(text, line);
  };
  const places = step ? [...(asked ? [asked] : []), ...step.stack] : [];
  const key = places.flatMap(({ file: at, line }) => (at === file && isAsItRan(line) ? line : [])).join();
  const lines = useMemo(() => (key ? key.split(',').map(Number) : []), [key]);
  function show(place: SourceLocation) {
    open(place.file);
    setAsked(place);
  }
  return { lines, show };
}
