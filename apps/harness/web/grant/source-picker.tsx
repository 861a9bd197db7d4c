import { useId } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import { Check } from '../ui/check.tsx';
import { RunningWindows } from './running-windows.tsx';
import type { Source, SourceFields, SourceKind } from './sources.ts';

interface FieldsProps {
  kind: SourceKind;
  fields: SourceFields;
  onChange(fields: SourceFields): void;
}

export function SourcePicker({
  sources,
  onPick,
  ...props
}: FieldsProps & { sources: Source[]; onPick(kind: SourceKind): void }) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label="Window" className="entries">
      {sources.map(({ kind, title, detail, unavailable }) => (
        <div key={kind} className="source">
          <label className="row">
            <input
              type="radio"
              name={name}
              checked={kind === props.kind}
              disabled={unavailable}
              onChange={() => onPick(kind)}
            />
            <strong>{title}</strong>
            <span className="muted clip" title={detail}>
              {detail}
            </span>
          </label>
          {kind === props.kind && (
            <div className="source-fields stack tight">
              <Fields {...props} />
            </div>
          )}
        </div>
      ))}
    </div>
  );
}

function Fields({ kind, fields, onChange }: FieldsProps) {
  const { hasBrowser, hasDisplay } = useDesktop().state.host;
  const change = (part: Partial<SourceFields>) => onChange({ ...fields, ...part });
  if (kind === 'running') return <RunningWindows picked={fields.running} onPick={(running) => change({ running })} />;
  return (
    <>
      {kind === 'url' && (
        <>
          <label className="field">
            Address
            <input
              inputMode="url"
              spellCheck={false}
              required
              placeholder="localhost:3000"
              value={fields.url}
              onChange={(event) => change({ url: event.target.value })}
            />
          </label>
          <label className="field">
            Other origins
            <input
              placeholder="Optional, such as a sign-in site. Separate them with spaces."
              spellCheck={false}
              value={fields.origins}
              onChange={(event) => change({ origins: event.target.value })}
            />
          </label>
        </>
      )}
      {(kind === 'url' || kind === 'sample') && hasBrowser && hasDisplay && (
        <Check label="Show the browser" on={fields.headed} onChange={(headed) => change({ headed })} />
      )}
    </>
  );
}
