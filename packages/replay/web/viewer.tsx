import './viewer.css';
import type { SourceLocation } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';
import { ChevronLeft, ChevronRight, type LucideIcon, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Elements } from './elements.tsx';
import { Filmstrip } from './filmstrip.tsx';
import { culpritOf, verdictOf } from './outcomes.ts';
import type { Replay } from './replay.ts';
import { leftOutOf, RunDetails } from './run-details.tsx';
import { Source } from './source.tsx';
import { SideSwitch, Stage } from './stage.tsx';
import { StepDetails } from './step-details.tsx';
import { StepList } from './step-list.tsx';
import { Tabs } from './tabs.tsx';
import { count, duration, titleOf } from './words.ts';

const DETAILS = ['Step', 'Elements', 'Run'];

/** A whole recording. It opens at the step that failed, and takes the arrow keys wherever the focus is. */
export function Viewer({ replay, tools }: { replay: Replay; tools?: ReactNode }) {
  const { recording, step } = replay;
  const { steps, end, sources } = recording;
  const failure = end?.failure;
  const isScriptsOwn = failure && culpritOf(recording)?.error?.code !== failure.code;
  const [tab, setTab] = useState(steps.length === 0 || (isScriptsOwn && !step) ? 'Run' : 'Step');
  const [asked, setAsked] = useState<{ place: SourceLocation; number?: number }>();
  const show = (place: SourceLocation) => setAsked({ place, number: step?.number });

  const open = useEffectEvent(() => {
    if (step) return;
    const first = culpritOf(recording) ?? steps[0];
    replay.choose(first, failure ? 'after' : undefined);
    if (isScriptsOwn && failure.location) setAsked({ place: failure.location, number: first?.number });
  });
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => replay.onKeyDown(event));
  useEffect(() => {
    open();
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);

  const top = (file: string) => ({ file, line: 0, column: 0 });
  const place =
    asked && asked.number === step?.number ? asked.place : (step?.stack[0] ?? (sources[0] && top(sources[0].file)));
  const fileNamed = (name: string) => sources.find(({ file }) => oneLine(file) === name)?.file ?? name;
  const showFile = (file: string) => show(step?.stack.find((one) => one.file === file) ?? top(file));
  const leftOut = leftOutOf(recording);
  return (
    <div className="replay" data-sources={sources.length > 0 || undefined}>
      <Header replay={replay} tools={tools} onFailure={() => setTab('Run')} />
      <div className="replay-area" data-area="film">
        {leftOut && (
          <p className="replay-left-out" data-tone="warning">
            {leftOut}
          </p>
        )}
        {steps.length > 0 && <Filmstrip replay={replay} />}
      </div>
      <section className="replay-area" data-area="steps" aria-label="All steps">
        {steps.length > 0 ? <StepList replay={replay} /> : <p className="muted padded">The run made no steps.</p>}
      </section>
      <Picture replay={replay} onPick={() => setTab('Elements')} />
      <section className="replay-area" data-area="details" aria-label="Details">
        <Tabs label="Details" names={DETAILS} chosen={tab} onChoose={setTab}>
          {tab === 'Step' && <StepDetails replay={replay} onShow={show} />}
          {tab === 'Elements' && <Elements replay={replay} />}
          {tab === 'Run' && <RunDetails recording={recording} onShow={show} />}
        </Tabs>
      </section>
      {place && sources.length > 0 && (
        <div className="replay-area" data-area="source">
          <Tabs
            label="Files"
            names={sources.map(({ file }) => oneLine(file))}
            chosen={oneLine(place.file)}
            onChoose={(name) => showFile(fileNamed(name))}
          >
            <Source replay={replay} place={place} />
          </Tabs>
        </div>
      )}
    </div>
  );
}

function Header({ replay, tools, onFailure }: { replay: Replay; tools?: ReactNode; onFailure(): void }) {
  const { recording, choose } = replay;
  const { end, stepCount, startedAt } = recording;
  const [tone, verdict] = verdictOf(recording);
  const when = new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  function showFailure() {
    choose(culpritOf(recording), 'after');
    onFailure();
  }
  return (
    <header className="replay-bar replay-header">
      <h1 className="clip">{titleOf(recording)}</h1>
      <span className="replay-badge" data-tone={tone}>
        {verdict}
      </span>
      {end?.failure && (
        <button type="button" className="replay-link" onClick={showFailure}>
          {end.failure.code}
        </button>
      )}
      <span className="replay-summary muted clip">
        {[count(stepCount, 'step'), end && duration(end.durationMs), when].filter(Boolean).join(' · ')}
      </span>
      {tools}
    </header>
  );
}

function Tool({ Icon, label, onClick }: { Icon: LucideIcon; label: string; onClick(): void }) {
  return (
    <button type="button" className="replay-tool" aria-label={label} title={label} onClick={onClick}>
      <Icon />
    </button>
  );
}

function Picture({ replay, onPick }: { replay: Replay; onPick(): void }) {
  const [zoomed, setZoomed] = useState(false);
  const { title, url } = replay.shown?.frame ?? {};
  return (
    <section className="replay-area" data-area="picture" aria-label="Picture">
      <div className="replay-bar">
        <Tool Icon={ChevronLeft} label="Previous step (↑)" onClick={() => replay.move(-1)} />
        <Tool Icon={ChevronRight} label="Next step (↓)" onClick={() => replay.move(1)} />
        <SideSwitch replay={replay} />
        <span className="replay-address clip grow">
          {oneLine(title ?? '')} <span className="muted">{oneLine(url ?? '')}</span>
        </span>
        <Tool
          Icon={zoomed ? ZoomOut : ZoomIn}
          label={zoomed ? 'Fit the picture' : 'Actual size'}
          onClick={() => setZoomed(!zoomed)}
        />
      </div>
      <Stage replay={replay} zoomed={zoomed} onPick={onPick} />
    </section>
  );
}
