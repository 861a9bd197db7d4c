import { MAX_TEXT_LENGTH } from '@computer-exec/program-api';
import { type KeyboardEvent, useState } from 'react';
import { isNumeric, isRadio, optionsIn, stateOf } from '../../shared/usual-action.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import type { ActionProps } from './action-props.ts';

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.querySelector<HTMLElement>('[type=submit]')?.click();
}

interface TextProps {
  label: string;
  placeholder: string;
  value: string;
  onChange(value: string): void;
}

/** Enter submits its form, and Shift+Enter starts a line. */
export function TextField({ label, onChange, ...field }: TextProps) {
  return (
    <textarea
      {...field}
      className="grow text-field"
      aria-label={label}
      rows={1}
      maxLength={MAX_TEXT_LENGTH}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={submitOnEnter}
    />
  );
}

function SetState({ tree, element, onAct }: ActionProps) {
  const set = (name: string, state: boolean) => (
    <Button tone={state ? 'primary' : 'plain'} onPress={() => onAct({ kind: 'set_value', value: String(state) })}>
      {name}
    </Button>
  );
  const isOn = stateOf(element);
  if (element.role !== 'option')
    return <div className="row">{isOn && !isRadio(element) ? set('Uncheck', false) : set('Check', true)}</div>;
  const inList = tree.ancestors(element).find(({ role }) => /^(listbox|combobox)$/.test(role))?.role === 'listbox';
  return (
    <div className="row">
      {set('Choose', true)}
      {isOn && inList && set('Deselect', false)}
    </div>
  );
}

/** A control that fits what the element holds: a state, one of its options, a number or a text. */
export function SetValue(props: ActionProps) {
  const { tree, element, onAct } = props;
  const [typed, setTyped] = useState<string>();
  if (stateOf(element) !== undefined) return <SetState {...props} />;

  const options = optionsIn(tree, element).map(({ label = '' }) => label);
  const wanted = typed ?? element.value ?? '';
  const value = options.length === 0 || options.includes(wanted) ? wanted : (options[0] ?? '');
  const field = {
    className: 'grow',
    'aria-label': 'Value',
    value,
    onChange: (event: { target: { value: string } }) => setTyped(event.target.value),
  };
  // Only a part of its text is known, and the empty field would wipe all of it.
  const isUnknown = element.partialValue !== undefined && typed === undefined;
  return (
    <Form className="row" onSubmit={() => onAct({ kind: 'set_value', value })}>
      {options.length > 0 ? (
        <select {...field}>
          {options.map((label) => (
            <option key={label} value={label}>
              {label}
            </option>
          ))}
        </select>
      ) : isNumeric(element) && !Number.isNaN(Number(element.value ?? '')) ? (
        <input {...field} type="number" step="any" />
      ) : (
        <TextField label="Value" placeholder="New value" value={value} onChange={setTyped} />
      )}
      <Button type="submit" tone="primary" unavailable={isUnknown}>
        Set value
      </Button>
    </Form>
  );
}
