import { type ComputerUseElement, describeElement } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { Ghost, MousePointerClick } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { StepAction, StepReply } from '../../shared/protocol.ts';
import { Tree } from '../../shared/tree.ts';
import { Empty } from '../ui/empty.tsx';
import { Problem } from '../ui/notice.tsx';
import { Pane } from '../ui/pane.tsx';
import { useTask } from '../ui/use-task.ts';
import type { LiveWindow } from '../window/use-live-window.ts';
import { ElementActions } from './element-actions.tsx';
import { Snippets } from './snippets.tsx';
import { statesOf } from './states.ts';
import type { Choice } from './use-choice.ts';

interface Props {
  live: LiveWindow;
  elements: readonly ComputerUseElement[];
  choice: Choice;
}

export function ElementPane({ live, elements, choice }: Props) {
  const chosen = choice.chosen?.ref;
  const tree = useMemo(() => new Tree(elements), [elements]);
  const element = tree.get(chosen);
  const { perform, pending, problem } = useTask();
  const [last, setLast] = useState<{ ref?: string; action: StepAction; toRef?: string; reply?: StepReply }>();
  const reply = last?.reply;

  // Clear the reply when another element is chosen, or it would seem to be about that one. A reply that arrives later
  // is still shown.
  const [lastChosen, setLastChosen] = useState(chosen);
  if (chosen !== lastChosen) {
    setLastChosen(chosen);
    setLast(undefined);
  }
  // A drag whose source has gone could never be ended.
  useEffect(() => {
    if (!element && choice.drag) choice.setDrag(undefined);
  });

  const act = (action: StepAction, toRef?: string) =>
    perform(async () => {
      setLast(undefined);
      setLast({ ref: chosen, action, toRef, reply: await live.watcher?.act(action, chosen, toRef) });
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
      {element && (
        <div key={element.ref} className="scroll padded stack">
          <ElementActions {...{ live, tree, element, choice }} onAct={act} />
          <dl className="facts">
            <State element={element} />
            <Snippets {...{ live, tree, element }} done={last?.ref === chosen && !reply?.isError ? last : undefined} />
          </dl>
        </div>
      )}
      {!element && chosen && (
        <Empty icon={Ghost} title="That element has left the window">
          Choose another.
        </Empty>
      )}
      {!chosen && (
        <Empty icon={MousePointerClick} title="Choose an element">
          Click it in the picture or the tree to get its query and its actions. Alt-click in the picture for what is
          around or behind it. Choosing does nothing to the window.
        </Empty>
      )}
      <Problem of={problem} />
      <div role="status" aria-label="Result of the action">
        {(pending || reply) && (
          <pre className="action-reply" data-tone={reply && (reply.isError ? 'danger' : 'success')} {...SCROLLABLE}>
            {reply?.summary ?? 'Acting…'} <span className="muted">{reply?.code}</span>
          </pre>
        )}
      </div>
    </Pane>
  );
}

/** Lets the keyboard scroll a text that holds no control. */
const SCROLLABLE = { tabIndex: 0 };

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
