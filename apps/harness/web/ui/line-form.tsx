import { useState } from 'react';
import { Input } from 'react-aria-components';
import { Button } from './button.tsx';
import { Form } from './form.tsx';
import { Problem } from './notice.tsx';
import { useTask } from './use-task.ts';

interface Props {
  label: string;
  placeholder: string;
  action: string;
  autoFocus?: boolean;
  onSubmit(text: string): Promise<unknown>;
}

/** One field and its button. The text stays until it has been accepted. */
export function LineForm({ label, placeholder, action, autoFocus, onSubmit }: Props) {
  const [text, setText] = useState('');
  const { perform, pending, problem } = useTask();
  const submit = async () => {
    await onSubmit(text.trim());
    setText((now) => (now === text ? '' : now));
  };
  return (
    <Form className="stack tight" onSubmit={() => perform(submit)}>
      <div className="row">
        <Input
          className="grow"
          aria-label={label}
          placeholder={placeholder}
          autoFocus={autoFocus}
          required
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value.trimStart())}
        />
        <Button type="submit" unavailable={pending}>
          {action}
        </Button>
      </div>
      <Problem of={problem} />
    </Form>
  );
}
