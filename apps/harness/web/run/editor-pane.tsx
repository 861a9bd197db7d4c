import { oneLine } from '@computer-exec/utils';
import { Ban, FileCode, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { exportsRun, tagIn } from '../../shared/script-text.ts';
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
import { DraftBar } from './draft-bar.tsx';
import { DEFAULT_OPTIONS, type Options, RunOptions, timeoutOf, validationError } from './run-options.tsx';
import { ScriptNotes } from './script-notes.tsx';
import type { Scripts } from './use-scripts.ts';

/** How often the open file is read again, so that a change on disk shows. */
const REREAD_MS = 2000;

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
  const options = saved[path ?? ''] ?? { ...DEFAULT_OPTIONS, input: tagIn(scripts.source ?? '', 'input') ?? '' };
  const changeOptions = (part: Partial<Options>) => setSaved({ ...saved, [path ?? '']: { ...options, ...part } });

  const task = useTask();
  const [done, setDone] = useState(0);
  const [taskOf, setTaskOf] = useState<string>();
  // The bar under the editor tells of a conflict for as long as it lasts.
  const isConflict = scripts.conflict && /^(changed|exists|script_not_found)$/.test(task.problem?.code ?? '');
  const problem = taskOf === name && !isConflict ? task.problem : undefined;
  function perform(work: () => Promise<unknown>) {
    setTaskOf(name);
    void task.perform(work).then(() => setDone((times) => times + 1));
  }

  const [comparing, setComparing] = useState(false);
  if (comparing && !unsaved) setComparing(false);
  const { reread } = scripts;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a task may have found that the file has changed.
  useEffect(() => {
    if (!shown) return;
    void reread();
    const timer = setInterval(() => document.hidden || reread(), REREAD_MS);
    return () => clearInterval(timer);
  }, [shown, reread, done]);

  const running = run !== undefined && !run.report;
  const canRun = source !== undefined && exportsRun(source) && !running && !task.pending && !validationError(options);
  const save = () => !task.pending && perform(scripts.save);
  function start() {
    if (!opened || !canRun) return;
    const { input, includeScreenshot } = options;
    const trusted = allowlisted && options.trusted;
    perform(async () => {
      const versions = await scripts.saveForRun();
      await call('run', {
        versions,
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
  return (
    <Pane title="Editor" area="editor" tools={tools}>
      <Problem of={problem ?? (scripts.conflict ? undefined : scripts.readProblem)} />
      <ScriptNotes scripts={scripts} hasInput={options.input.trim() !== ''} />
      {failure && source !== undefined && !scripts.showsWhatRan && (
        <Notice>
          The last run failed on line {failure.line} of an earlier text of this file, so no line is marked.
        </Notice>
      )}
      {source !== undefined && (
        <>
          <CodeEditor
            key={`source:${name}`}
            label="Script"
            language="script"
            value={source}
            comparedWith={comparing ? scripts.saved : undefined}
            failure={scripts.showsWhatRan ? failure : undefined}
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
          {unsaved && <DraftBar {...{ scripts, comparing, perform }} onCompare={setComparing} />}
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
