import { DEFAULT_LIMITS } from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import { useDesktop } from '../connection/desktop.ts';
import { CodeEditor } from '../editor/code-editor.tsx';
import { Check } from '../ui/check.tsx';

const MAX_SECONDS = 1800;

export interface Options {
  input: string;
  seconds: string;
  includeScreenshot: boolean;
  trusted: boolean;
}

export const DEFAULT_OPTIONS: Options = { input: '', seconds: '', includeScreenshot: false, trusted: false };

export const timeoutOf = ({ seconds }: Options) => (seconds === '' ? undefined : Math.round(Number(seconds) * 1000));

/** Why a script cannot run with these options, if it cannot. */
export function validationError(options: Options): string | undefined {
  try {
    if (options.input.trim()) JSON.parse(options.input);
  } catch (error) {
    return `The input is not JSON. ${messageOf(error)}`;
  }
  const timeoutMs = timeoutOf(options) ?? DEFAULT_LIMITS.timeoutMs;
  const fits = timeoutMs >= 1 && timeoutMs <= MAX_SECONDS * 1000;
  return fits ? undefined : `Give a deadline of more than 0 and at most ${MAX_SECONDS} seconds, the longest grant.`;
}

interface Props {
  options: Options;
  isExample: boolean;
  allowlisted: boolean;
  onChange(part: Partial<Options>): void;
}

export function RunOptions({ options, isExample, allowlisted, onChange }: Props) {
  const { timeoutMs = DEFAULT_LIMITS.timeoutMs } = useDesktop().state.defaults;
  return (
    <div className="pane-foot">
      <div className="run-options row wrap">
        {isExample ? (
          <span className="muted grow">An example brings its own input and deadline.</span>
        ) : (
          <>
            <div className="run-input row">
              <span aria-hidden>Input</span>
              <CodeEditor
                label="Input"
                language="input"
                value={options.input}
                onChange={(input) => onChange({ input })}
              />
            </div>
            <label className="row">
              Deadline
              <input
                type="number"
                min={0}
                step="any"
                aria-label="Deadline in seconds"
                placeholder={String(timeoutMs / 1000)}
                value={options.seconds}
                onChange={(event) => onChange({ seconds: event.target.value })}
              />
              s
            </label>
          </>
        )}
        <Check
          label="Screenshot"
          on={options.includeScreenshot}
          onChange={(includeScreenshot) => onChange({ includeScreenshot })}
        />
        {allowlisted && (
          <Check label="Trusted (no sandbox)" on={options.trusted} onChange={(trusted) => onChange({ trusted })} />
        )}
      </div>
      <p role="status" className="option-fault prose small">
        {!isExample && validationError(options)}
      </p>
    </div>
  );
}
