import {
  type ComputerUseElement,
  describeElement,
  type ElementAction,
  type ElementQuery,
} from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { Ghost, MousePointerClick } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import type { Commands } from '../../shared/protocol.ts';
import { queryFor } from '../../shared/query-for.ts';
import { literal, statementOf } from '../../shared/source-text.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Problem } from '../ui/notice.tsx';
import { Pane } from '../ui/pane.tsx';
import { useTask } from '../ui/use-task.ts';
import type { Watcher } from '../window/watcher.ts';
import { ElementActions, usualAction } from './element-actions.tsx';
import { statesOf } from './states.ts';

type Elements = readonly ComputerUseElement[];

interface Props {
  elements: Elements;
  truncated?: boolean;
  chosen?: string;
  watcher?: Watcher;
}

export function ElementPane({ elements, truncated, chosen, watcher }: Props) {
  const element = useMemo(() => elements.find(({ ref }) => ref === chosen), [elements, chosen]);
  const { perform, pending, problem } = useTask();
  const [reply, setReply] = useState<Commands['act']['reply']>();

  // Clear the reply when another element is chosen, or it would seem to be about that one. A reply that arrives later
  // is still shown.
  const [lastChosen, setLastChosen] = useState(chosen);
  if (chosen !== lastChosen) {
    setLastChosen(chosen);
    setReply(undefined);
  }

  const act = (ref: string, action: ElementAction) =>
    perform(async () => {
      setReply(undefined);
      setReply(await watcher?.act(ref, action));
    });

  const tools = element && (
    <>
      <code className="clip grow">{describeElement(element)}</code>
      <span className="badge" data-tone="plain">
        {element.ref}
      </span>
    </>
  );
  return (
    <Pane title="Chosen element" area="element" tools={tools}>
      {element && <Details truncated={truncated} key={element.ref} elements={elements} element={element} onAct={act} />}
      {!element && chosen && (
        <Empty icon={Ghost} title="That element has left the window">
          Choose another.
        </Empty>
      )}
      {!chosen && (
        <Empty icon={MousePointerClick} title="Choose an element">
          Click it in the picture or the tree to get its query and its actions. Choosing does nothing to the window.
        </Empty>
      )}
      <Problem of={problem} />
      <div role="status" aria-label="Result of the action">
        {(pending || reply) && (
          <pre className="action-reply" data-tone={reply && (reply.isError ? 'danger' : 'success')} {...SCROLLABLE}>
            {reply?.text ?? 'Acting…'}
          </pre>
        )}
      </div>
    </Pane>
  );
}

/** Lets the keyboard scroll a text that holds no control. */
const SCROLLABLE = { tabIndex: 0 };

interface DetailsProps {
  elements: Elements;
  truncated?: boolean;
  element: ComputerUseElement;
  onAct(ref: string, action: ElementAction): void;
}

function Details({ elements, truncated, element, onAct }: DetailsProps) {
  // Computing a query in a large window would delay the tree's arrow keys, so it waits until after the first paint.
  const painted = useDeferredValue(true, false);
  const target = useMemo(
    () => painted && queryFor(elements, element, truncated),
    [painted, elements, element, truncated],
  );
  const [lastAction, setLastAction] = useState<ElementAction>();
  return (
    <div className="scroll padded stack">
      <ElementActions
        elements={elements}
        element={element}
        onAct={(next) => {
          setLastAction(next);
          onAct(element.ref, next);
        }}
      />
      <dl className="facts">
        <State element={element} />
        {target && <Snippets target={target} action={lastAction ?? usualAction(element)} />}
      </dl>
    </div>
  );
}

function State({ element }: { element: ComputerUseElement }) {
  const { value, invalid, bounds, enabled } = element;
  return (
    <>
      <dt className="caption">State</dt>
      <dd className="row wrap">
        {[...(enabled ? ['enabled'] : []), ...statesOf(element)].map((state) => (
          <span key={state} className="badge" data-tone="plain">
            {state}
          </span>
        ))}
        {value !== undefined && <code>value {quote(value, 1000)}</code>}
        {invalid && <span className="prose">{invalid}</span>}
        {bounds && (
          <span className="muted small">
            {Math.round(bounds.width)} × {Math.round(bounds.height)} at {Math.round(bounds.x)}, {Math.round(bounds.y)}
          </span>
        )}
      </dd>
    </>
  );
}

function Snippets({ target, action }: { target: ElementQuery; action?: ElementAction }) {
  const statement = action ? statementOf({ target, action }) : `await program.waitFor(${literal(target)});`;
  return (
    <>
      <Snippet name="Query" text={literal(target)} />
      <Snippet name="Statement" text={statement} />
    </>
  );
}

function Snippet({ name, text }: { name: string; text: string }) {
  return (
    <>
      <dt className="caption">{name}</dt>
      <dd className="row">
        <code className="snippet grow">{text}</code>
        <CopyButton what={`the ${name.toLowerCase()}`} text={text} />
      </dd>
    </>
  );
}
