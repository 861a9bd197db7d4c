import { oneLine } from '@computer-exec/utils';
import { Ban, FileCode, Play } from 'lucide-react';
import { useState } from 'react';
import type { Example } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { CodeEditor } from '../editor/code-editor.tsx';
import type { FailureMark } from '../editor/failure-mark.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Notice, Problem } from '../ui/notice.tsx';
import { Pane } from '../ui/pane.tsx';
import { useShortcut } from '../ui/shortcut.tsx';
import { useStored } from '../ui/use-stored.ts';
import { useTask } from '../ui/use-task.ts';
import { DEFAULT_OPTIONS, type Options, RunOptions, timeoutOf, validationError } from './run-options.tsx';
import type { Scripts } from './use-scripts.ts';

interface Props {
  scripts: Scripts;
  /** Its shortcuts work only while it is shown. */
  shown: boolean;
  failure?: FailureMark;
  stepLines?: readonly number[];
  onEdit(): void;
}

export function EditorPane({ scripts, shown, failure, stepLines, onEdit }: Props) {
  const { call, run, state } = useDesktop();
  const { opened, path, example, allowlisted } = scripts;
  const name = path ?? example?.title;
  const source = example?.source ?? scripts.source;
  const unsaved = path !== undefined && scripts.unsaved.includes(path);

  const [saved, setSaved] = useStored<Record<string, Options>>(sessionStorage, `options:${state.host.root}`, {});
  const options = saved[path ?? ''] ?? DEFAULT_OPTIONS;
  const changeOptions = (part: Partial<Options>) => setSaved({ ...saved, [path ?? '']: { ...options, ...part } });

  const task = useTask();
  const [taskOf, setTaskOf] = useState<string>();
  const problem = taskOf === name ? task.problem : undefined;
  function perform(work: () => Promise<unknown>) {
    setTaskOf(name);
    void task.perform(work);
  }

  const running = run !== undefined && !run.report;
  const canRun = source !== undefined && !running && !task.pending && !validationError(options);
  const save = () => !task.pending && perform(scripts.save);
  function start() {
    if (!opened || !canRun) return;
    const { input, includeScreenshot } = options;
    const trusted = allowlisted && options.trusted;
    perform(async () => {
      await scripts.save();
      await call('run', {
        script: opened,
        input: input.trim(),
        timeoutMs: timeoutOf(options),
        includeScreenshot,
        trusted,
      });
    });
  }
  useShortcut('s', shown ? save : undefined);
  useShortcut('Enter', shown ? start : undefined);

  const tools = (
    <>
      <span className="row grow">
        <span className="muted clip">{name && oneLine(name)}</span>
        {(unsaved || example) && (
          <span className="badge" data-tone={unsaved ? 'warning' : 'plain'}>
            {unsaved ? 'Unsaved' : 'Read-only'}
          </span>
        )}
      </span>
      {path !== undefined && (
        <Button shortcut="S" unavailable={!unsaved} onPress={save}>
          Save
        </Button>
      )}
      <Button icon={Ban} unavailable={!running} onPress={() => perform(() => call('cancel', {}))}>
        Cancel
      </Button>
      <Button tone="primary" icon={Play} shortcut="Enter" unavailable={!canRun} onPress={start}>
        Run
      </Button>
    </>
  );
  const conflict = unsaved && /^(changed|exists|script_not_found)$/.test(problem?.code ?? '');
  const resolutions = (
    <>
      <Button onPress={() => perform(scripts.discard)}>Load theirs</Button>
      <Button onPress={() => perform(scripts.overwrite)}>Overwrite</Button>
    </>
  );
  return (
    <Pane title="Editor" area="editor" tools={tools}>
      <Problem of={problem ?? scripts.readProblem} actions={conflict && resolutions} />
      {example && <Summary example={example} />}
      {source !== undefined && (
        <>
          <CodeEditor
            key={`source:${name}`}
            label="Script"
            language="script"
            value={source}
            failure={failure}
            stepLines={stepLines}
            onChange={
              example
                ? undefined
                : (text) => {
                    scripts.edit(text);
                    onEdit();
                  }
            }
          />
          <RunOptions
            key={`options:${name}`}
            options={options}
            isExample={example !== undefined}
            allowlisted={allowlisted}
            onChange={changeOptions}
          />
        </>
      )}
      {(name === undefined || (source === undefined && scripts.readProblem)) && (
        <Empty icon={FileCode} title="No script is open">
          Choose a script or an example from the list, make a new one, or record one under Inspect.
        </Empty>
      )}
    </Pane>
  );
}

function Summary({ example: { summary, ends, needsSample } }: { example: Example }) {
  return (
    <Notice>
      {summary}
      {needsSample && ' It needs the sample app.'}
      {ends && (
        <>
          {' '}
          It is meant to end with <code>{ends}</code>.
        </>
      )}
    </Notice>
  );
}
