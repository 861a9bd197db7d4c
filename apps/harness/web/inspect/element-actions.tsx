import { type Action, NAMED_KEYS } from '@computer-exec/program-api';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useId, useState } from 'react';
import { isFileInput, isTable } from '../../shared/usual-action.ts';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';
import type { LiveWindow } from '../window/use-live-window.ts';
import type { ActionProps } from './action-props.ts';
import { TypeSecret, Upload } from './held-actions.tsx';
import { PointerActions } from './pointer-actions.tsx';
import { SetValue, TextField } from './set-value.tsx';
import type { Choice } from './use-choice.ts';

export function ElementActions({ live, choice, ...props }: ActionProps & { live: LiveWindow; choice: Choice }) {
  const { element, onAct } = props;
  const { actions, enabled, role, bounds } = element;
  const { state, run } = useDesktop();
  const { takes = [], observation } = live;
  if (run && !run.report) return <Notice tone="waiting">A function is running. You can act once it has ended.</Notice>;
  if (element.secure) return <TypeSecret names={observation?.grant?.secrets} onAct={onAct} />;

  // On a web page, the pointer reaches whatever is drawn, and nothing else.
  const onPage = state.session.grant?.target.origins !== undefined;
  const byPointer =
    enabled &&
    (onPage
      ? bounds !== undefined || role !== 'option'
      : actions.includes('press') || (takes.includes('drag') && !!bounds));
  const holdsText = /^(textbox|searchbox|combobox|spinbutton)$/.test(role) && actions.includes('press_key');
  const files = observation?.grant?.files;
  const mayTakeFiles = isFileInput(element) || (files !== undefined && !element.url && element.checked === undefined);
  const pointer = byPointer && (
    <PointerActions
      {...props}
      choice={choice}
      canHover={takes.includes('hover') && (onPage || actions.includes('hover'))}
      canDrag={takes.includes('drag')}
    />
  );
  return (
    <div className="stack tight">
      {!enabled && <Notice>It is disabled, so it can only be read or waited for.</Notice>}
      {actions.includes('set_value') && <SetValue {...props} />}
      {holdsText && takes.includes('type') && <TypeText onAct={onAct} />}
      {pointer}
      {byPointer && takes.includes('upload') && mayTakeFiles && <Upload names={files} onAct={onAct} />}
      <div className="row wrap">
        {actions.includes('focus') && <Button onPress={() => onAct({ kind: 'focus' })}>Focus</Button>}
        {actions.includes('press_key') && <PressKey onAct={onAct} />}
        {actions.includes('scroll') && <Scroll onAct={onAct} />}
        {isTable(element) && <Button onPress={() => onAct({ kind: 'readTable' })}>Read table</Button>}
        <Button onPress={() => onAct({ kind: 'readText' })}>Read text</Button>
        {state.recording.on && <Button onPress={() => onAct({ kind: 'waitFor' })}>Wait for it</Button>}
      </div>
    </div>
  );
}

function TypeText({ onAct }: Pick<ActionProps, 'onAct'>) {
  const [text, setText] = useState('');
  return (
    <Form className="row" onSubmit={() => onAct({ kind: 'type', text })}>
      <TextField label="Text" placeholder="Text to type or select" value={text} onChange={setText} />
      <Button type="submit" unavailable={text === ''}>
        Type
      </Button>
      <Button onPress={() => onAct({ kind: 'select_text', text: text || undefined })}>
        {text ? 'Select it' : 'Select all'}
      </Button>
    </Form>
  );
}

function PressKey({ onAct }: Pick<ActionProps, 'onAct'>) {
  const [key, setKey] = useState('Enter');
  const id = useId();
  return (
    <Form className="row" onSubmit={() => onAct({ kind: 'press_key', key })}>
      <input
        aria-label="Key"
        title="A key or a chord, such as Enter or Mod+a"
        size={9}
        required
        list={id}
        spellCheck={false}
        value={key}
        onChange={(event) => setKey(event.target.value)}
      />
      <datalist id={id}>
        {[...NAMED_KEYS, 'Space', 'Mod+a'].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Button type="submit" repeats>
        Send key
      </Button>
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
  const [amount, setAmount] = useState<Action<'scroll'>['amount']>('page');
  return (
    <div className="row">
      <select
        aria-label="Scroll by"
        value={amount}
        onChange={(event) => setAmount(event.target.value as typeof amount)}
      >
        <option value="page">Scroll a page</option>
        <option value="line">Scroll a line</option>
        <option value="end">Scroll to the end</option>
      </select>
      {DIRECTIONS.map(([direction, icon]) => (
        <Button
          key={direction}
          icon={icon}
          repeats
          label={`Scroll ${direction}`}
          onPress={() => onAct({ kind: 'scroll', direction, amount })}
        />
      ))}
    </div>
  );
}
