// The actions that use what the grant holds: its files and its secrets.
import { useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';
import type { ActionProps } from './action-props.ts';

type Props = Pick<ActionProps, 'onAct'> & { names: string[] | undefined };

function NamePicker({ names, ...select }: { names: string[] } & React.ComponentProps<'select'>) {
  return (
    <select className="grow" {...select}>
      {names.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Upload({ names, onAct }: Props) {
  const [picked, setPicked] = useState<string[]>([]);
  if (!names?.length) {
    return (
      <Notice>
        {names
          ? 'The grant’s folder is empty. Put a file in it to upload.'
          : 'To upload, grant the window again with a folder, under “Files and secrets”.'}
      </Notice>
    );
  }
  const present = picked.filter((name) => names.includes(name));
  const files = present.length > 0 ? present : names.slice(0, 1);
  return (
    <Form className="row" onSubmit={() => onAct({ kind: 'upload', files })}>
      <NamePicker
        aria-label="Files"
        multiple
        size={Math.min(names.length, 3)}
        names={names}
        value={files}
        onChange={({ target }) => setPicked([...target.selectedOptions].map(({ value }) => value))}
      />
      <Button type="submit">Upload</Button>
    </Form>
  );
}

export function TypeSecret({ names = [], onAct }: Props) {
  const [secret = names[0], setSecret] = useState<string>();
  const [typed, setTyped] = useState(false);
  function type() {
    onAct({ kind: 'set_value', secret });
    setTyped(true);
  }
  return (
    <div className="stack tight">
      <Notice tone="warning" title="This element is secure">
        Its value is never read.{' '}
        {secret
          ? 'A password field takes a secret that the grant holds.'
          : 'Fill it in yourself, or grant the window again with a password under “Files and secrets”.'}
      </Notice>
      {secret && (
        <Form className="row wrap" onSubmit={type}>
          <NamePicker
            aria-label="Secret"
            names={names}
            value={secret}
            onChange={({ target }) => setSecret(target.value)}
          />
          <Button type="submit" tone="primary">
            Type the secret
          </Button>
          {['Enter', 'Tab'].map((key) => (
            <Button key={key} unavailable={!typed} onPress={() => onAct({ kind: 'press_key', key })}>
              Send {key}
            </Button>
          ))}
        </Form>
      )}
    </div>
  );
}
