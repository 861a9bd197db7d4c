import { Plus, X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Holdings } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';

/** The form's files and secrets. A secret's value lives only in its field, which is emptied once it has been granted. */
export function useHoldings() {
  const box = useRef<HTMLDetailsElement>(null);
  const inputs = (part: string) => [...(box.current?.querySelectorAll<HTMLInputElement>(`[data-part=${part}]`) ?? [])];
  const texts = (part: string) => inputs(part).map(({ value }) => value.trim() || undefined);
  return {
    box,
    read: (): Holdings => ({
      filesDir: texts('folder')[0],
      secrets: inputs('value').map(({ value }, row) => ({
        name: texts('name')[row] ?? '',
        value,
        origin: texts('origin')[row],
      })),
    }),
    forgetValues() {
      for (const input of inputs('value')) input.value = '';
    },
  };
}

const PLAIN = { spellCheck: false, autoComplete: 'off', autoCapitalize: 'off' };

export function HoldingsFields({ box }: Pick<ReturnType<typeof useHoldings>, 'box'>) {
  const { defaults } = useDesktop().state;
  const [rows, setRows] = useState<number[]>([]);
  return (
    // The browser cannot point at a missing value while it is folded away.
    <details
      ref={box}
      className="fold"
      onInvalidCapture={({ currentTarget }) => Object.assign(currentTarget, { open: true })}
    >
      <summary>Files and secrets</summary>
      <div className="stack tight">
        <label className="field">
          Folder
          <input data-part="folder" placeholder={defaults.filesDir ?? 'Optional, such as ~/uploads'} {...PLAIN} />
        </label>
        <p className="muted">
          Uploads come from this folder and downloads go to it. A secret is a password that a function can have typed by
          its name, but never read. It is held until the grant ends, and is not saved.
        </p>
        {defaults.secrets.length > 0 && <p>From the command line: {defaults.secrets.join(', ')}.</p>}
        {rows.map((row, index) => (
          <fieldset key={row} className="secret" aria-label={`Secret ${index + 1}`}>
            <input
              data-part="name"
              aria-label="Name"
              placeholder="Name, such as PASSWORD"
              title="Up to 64 letters, digits, dots, dashes or underscores."
              pattern="[\w.\-]{1,64}"
              required
              // biome-ignore lint/a11y/noAutofocus: the row has just been asked for.
              autoFocus
              {...PLAIN}
            />
            {/* Browsers offer to save any other kind of password field, whatever its form says. */}
            <input
              data-part="value"
              type="password"
              aria-label="Password"
              placeholder="Password"
              required
              autoComplete="one-time-code"
            />
            <input data-part="origin" aria-label="Origin" placeholder="Origin, if not the first" {...PLAIN} />
            <Button
              tone="quiet"
              icon={X}
              label={`Remove secret ${index + 1}`}
              onPress={() => setRows(rows.filter((other) => other !== row))}
            />
          </fieldset>
        ))}
        <div className="row">
          <Button icon={Plus} onPress={() => setRows([...rows, (rows.at(-1) ?? 0) + 1])}>
            Add a secret
          </Button>
        </div>
      </div>
    </details>
  );
}
