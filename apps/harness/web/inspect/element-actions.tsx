import { type ComputerUseElement, type ElementAction, NAMED_KEYS } from '@computer-exec/program-api';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useId, useState } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';
import type { ActionProps } from './action-props.ts';
import { isToggle, SetValue } from './set-value.tsx';

const BUTTONS: [string, ElementAction][] = [
  ['Press', { kind: 'press' }],
  ['Double press', { kind: 'press', count: 2 }],
  ['Secondary press', { kind: 'press', button: 'secondary' }],
  ['Hover', { kind: 'hover' }],
  ['Focus', { kind: 'focus' }],
];

/** What a function would most likely do with the element. */
export function usualAction(element: ComputerUseElement): ElementAction | undefined {
  if (element.actions.includes('set_value')) {
    return { kind: 'set_value', value: isToggle(element) ? String(!element.checked) : (element.value ?? '') };
  }
  return element.actions.includes('press') ? { kind: 'press' } : undefined;
}

export function ElementActions(props: ActionProps) {
  const { element, onAct } = props;
  const { state, run } = useDesktop();
  if (element.secure) {
    return (
      <Notice tone="warning" title="This element is secure">
        Its value is never read and it takes no action. Fill it in yourself, in the application.
      </Notice>
    );
  }
  if (!element.enabled) return <Notice>It is disabled, so it takes no action.</Notice>;
  if (run && !run.report) return <Notice tone="waiting">A function is running. You can act once it has ended.</Notice>;

  // On a web page, the pointer can reach elements that list no action.
  const onPage = state.session.grant?.target.origins !== undefined;
  const kinds = new Set([...element.actions, ...(onPage ? ['press', 'hover'] : [])]);
  if (kinds.size === 0) return <Notice>It takes no action. A function can still read it or wait for it.</Notice>;
  return (
    <div className="stack tight">
      {kinds.has('set_value') && <SetValue {...props} />}
      <div className="row wrap">
        {BUTTONS.filter(([, { kind }]) => kinds.has(kind)).map(([name, action]) => (
          <Button key={name} onPress={() => onAct(action)}>
            {name}
          </Button>
        ))}
        {kinds.has('press_key') && <PressKey onAct={onAct} />}
        {kinds.has('scroll') && <Scroll onAct={onAct} />}
      </div>
    </div>
  );
}

function PressKey({ onAct }: Pick<ActionProps, 'onAct'>) {
  const [key, setKey] = useState('Enter');
  const id = useId();
  return (
    <Form className="row" onSubmit={() => onAct({ kind: 'press_key', key })}>
      <input
        aria-label="Key"
        title="A key or a chord, such as Enter or Control+a"
        size={9}
        required
        list={id}
        spellCheck={false}
        value={key}
        onChange={(event) => setKey(event.target.value)}
      />
      <datalist id={id}>
        {[...NAMED_KEYS, 'Space', 'Control+a'].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Button type="submit">Send key</Button>
    </Form>
  );
}

const DIRECTIONS = [
  ['up', ArrowUp],
  ['down', ArrowDown],
  ['left', ArrowLeft],
  ['right', ArrowRight],
] as const;

function Scroll({ onAct }: Pick<ActionProps, 'onAct'>) {
  const [amount, setAmount] = useState<'line' | 'page'>('page');
  return (
    <div className="row">
      <select
        aria-label="Scroll by"
        value={amount}
        onChange={(event) => setAmount(event.target.value === 'line' ? 'line' : 'page')}
      >
        <option value="page">Scroll a page</option>
        <option value="line">Scroll a line</option>
      </select>
      {DIRECTIONS.map(([direction, icon]) => (
        <Button
          key={direction}
          icon={icon}
          label={`Scroll ${direction}`}
          onPress={() => onAct({ kind: 'scroll', direction, amount })}
        />
      ))}
    </div>
  );
}
