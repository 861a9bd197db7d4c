import { type ComputerUseElement, MAX_VALUE_LENGTH } from '@computer-exec/program-api';
import { type ChangeEvent, type KeyboardEvent, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import type { ActionProps } from './action-props.ts';

export const isToggle = ({ checked }: ComputerUseElement) => checked !== undefined;

function optionsIn(elements: ActionProps['elements'], container: ComputerUseElement): string[] {
  const inside = new Set<string | undefined>([container.ref]);
  const labels = new Set<string>();
  for (const { ref, parent, role, label, enabled } of elements) {
    if (!inside.has(parent)) continue;
    inside.add(ref);
    if (role === 'option' && label && enabled) labels.add(label);
  }
  return [...labels];
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** A control that fits what the element holds: a state, one of its options, a number or a text. */
export function SetValue({ elements, element, onAct }: ActionProps) {
  const [typed, setTyped] = useState<string>();
  if (isToggle(element)) {
    const next = element.checked !== true;
    return (
      <div className="row">
        <Button tone="primary" onPress={() => onAct({ kind: 'set_value', value: String(next) })}>
          {next ? 'Check' : 'Uncheck'}
        </Button>
      </div>
    );
  }

  const options = optionsIn(elements, element);
  const wanted = typed ?? element.value ?? '';
  const value = options.length === 0 || options.includes(wanted) ? wanted : (options[0] ?? '');
  const field = {
    className: 'grow',
    'aria-label': 'Value',
    value,
    onChange: (event: ChangeEvent<{ value: string }>) => setTyped(event.target.value),
  };
  const isNumber = /^(slider|spinbutton)$/.test(element.role) && !Number.isNaN(Number(element.value ?? ''));
  return (
    <Form className="row set-value" onSubmit={() => onAct({ kind: 'set_value', value })}>
      {options.length > 0 ? (
        <select {...field}>
          {options.map((label) => (
            <option key={label} value={label}>
              {label}
            </option>
          ))}
        </select>
      ) : isNumber ? (
        <input {...field} type="number" step="any" />
      ) : (
        <textarea {...field} rows={1} maxLength={MAX_VALUE_LENGTH} placeholder="New value" onKeyDown={submitOnEnter} />
      )}
      <Button type="submit" tone="primary">
        Set value
      </Button>
    </Form>
  );
}
