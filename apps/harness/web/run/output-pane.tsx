import type { SourceLocation } from '@computer-exec/program-api';
import { Elements, type Replay, StepDetails } from '@computer-exec/replay/viewer';
import { oneLine } from '@computer-exec/utils';
import { SquareTerminal } from 'lucide-react';
import { useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { RunView } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Empty } from '../ui/empty.tsx';
import { count, duration, size } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { sourceOf } from '../window/png.ts';

type Report = NonNullable<RunView['report']>;

type OutputTab = 'outcome' | 'model' | 'step' | 'elements';

interface Props {
  replay: Replay;
  tab: OutputTab;
  openFile?: string;
  onTab(tab: OutputTab): void;
  /** For the place of the failure, and for one of a step. */
  onShow(location: SourceLocation): void;
  onShowStep(location: SourceLocation): void;
}

/** The pane turns to a step when one is chosen, and back when none is. */
export function useOutputTab(hasStep: boolean): [OutputTab, (tab: OutputTab) => void] {
  const [choice, setChoice] = useState<{ tab: OutputTab; hasStep: boolean }>({ tab: 'outcome', hasStep });
  if (choice.hasStep !== hasStep) setChoice({ tab: hasStep ? 'step' : 'outcome', hasStep });
  return [choice.tab, (tab) => setChoice({ tab, hasStep })];
}

function verdictOf({ report }: RunView): [tone: string, text: string] {
  if (!report) return ['waiting', 'Running'];
  if (!report.failure) return ['success', 'Done'];
  if (report.failure.outcomeUncertain) return ['warning', 'Uncertain'];
  return report.failure.code === 'cancelled' ? ['plain', 'Cancelled'] : ['danger', 'Failed'];
}

export function OutputPane(props: Props) {
  const { run } = useDesktop();
  const { replay, tab, onTab, onShowStep } = props;
  const [tone, verdict] = run ? verdictOf(run) : [];
  return (
    <section className="pane" aria-label="Output" style={{ gridArea: 'output' }}>
      <Tabs className="output" selectedKey={tab} onSelectionChange={(key) => onTab(key as OutputTab)}>
        <div className="pane-head">
          <h2 className="unseen">Output</h2>
          <TabList className="tabs" aria-label="Output">
            <Tab id="outcome" className="tab">
              Result and logs
            </Tab>
            <Tab id="model" className="tab">
              What the model gets
            </Tab>
            {replay.step && (
              <>
                <Tab id="step" className="tab">
                  Step
                </Tab>
                <Tab id="elements" className="tab">
                  Elements
                </Tab>
              </>
            )}
          </TabList>
          <span className="muted clip grow ran">
            {run && oneLine('path' in run.script ? run.script.path : run.script.example)}
          </span>
          <span role="status" aria-label="Run" className="badge" data-tone={tone}>
            {verdict}
          </span>
        </div>
        <TabPanel id="outcome" className="scroll padded stack">
          {run ? (
            <Outcome run={run} {...props} />
          ) : (
            <Empty icon={SquareTerminal} title="Nothing has run yet">
              Open a script and press Run to see its result, logs and metrics.
            </Empty>
          )}
        </TabPanel>
        <TabPanel id="model" className="scroll padded stack">
          {run?.report ? (
            <ForModel report={run.report} />
          ) : (
            <Empty icon={SquareTerminal} title="No reply yet">
              When a run ends, the exact reply of computer_exec appears here.
            </Empty>
          )}
        </TabPanel>
        <TabPanel id="step" className="scroll">
          <StepDetails replay={replay} onShow={onShowStep} />
        </TabPanel>
        <TabPanel id="elements" className="output">
          <Elements replay={replay} />
        </TabPanel>
      </Tabs>
      {run?.report && <Metrics metrics={run.report.metrics} />}
    </section>
  );
}

function Outcome({ run: { report, logs, saved }, openFile, onShow }: Props & { run: RunView }) {
  const failure = report?.failure;
  const location = failure?.location;
  const goToLine = location && (
    <Button onPress={() => onShow(location)}>
      <span className="clip">
        {location.file === openFile ? `Show line ${location.line}` : `Open ${oneLine(location.file)}:${location.line}`}
      </span>
    </Button>
  );
  return (
    <>
      {failure && (
        <div role="alert" className="failure">
          <Notice tone={failure.outcomeUncertain ? 'warning' : 'danger'} code={failure.code} actions={goToLine}>
            {failure.message}
          </Notice>
        </div>
      )}
      {report && !failure && (
        <section className="stack tight" aria-label="Result">
          <h3 className="caption">Result</h3>
          <pre className="snippet">{JSON.stringify(report.result ?? null, null, 2)}</pre>
        </section>
      )}
      {saved && (
        <Notice tone={saved.problem ? 'warning' : undefined}>
          {saved.problem ?? `Recorded in ${oneLine(saved.file)}`}
        </Notice>
      )}
      <h3 className="caption">Logs</h3>
      <div role="log" aria-label="Logs" className="logs">
        {logs.length === 0 && <p className="muted">None. A script writes them with logger.info(…).</p>}
        {logs.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and have no identity but their place.
          <pre key={index} data-level={/^\[(\w+)\]/.exec(line)?.[1]}>
            {line}
          </pre>
        ))}
      </div>
    </>
  );
}

function ForModel({ report: { text, image } }: { report: Report }) {
  return (
    <>
      <div className="model-text">
        <pre className="grow">{text}</pre>
        <CopyButton what="the model’s text" text={text} />
      </div>
      {image && <img className="model-image" src={sourceOf(image)} alt="The screenshot that the model gets" />}
    </>
  );
}

function Metrics({ metrics: { actions, observations, durationMs, outputBytes } }: Pick<Report, 'metrics'>) {
  return (
    <ul className="pane-foot metrics" aria-label="Metrics">
      <li>{count(actions, 'action')}</li>
      <li>{count(observations, 'observation')}</li>
      <li>{duration(durationMs)}</li>
      <li>{size(outputBytes)} of output</li>
    </ul>
  );
}
