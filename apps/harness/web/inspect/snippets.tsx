import type { ComputerUseElement } from '@computer-exec/program-api';
import { useDeferredValue, useMemo } from 'react';
import type { StepAction } from '../../shared/protocol.ts';
import { queryFor } from '../../shared/query-for.ts';
import { literal } from '../../shared/source-text.ts';
import { statementFor } from '../../shared/statement-for.ts';
import type { Tree } from '../../shared/tree.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import type { LiveWindow } from '../window/use-live-window.ts';

interface Props {
  live: LiveWindow;
  tree: Tree;
  element: ComputerUseElement;
  /** What was last done to it with success. */
  done?: { action: StepAction; toRef?: string };
}

export function Snippets({ live: { observation, watcher }, tree, element, done }: Props) {
  // Computing a query in a large window would delay the tree's arrow keys, so it waits until after the first paint.
  const painted = useDeferredValue(true, false);
  const texts = useMemo(() => {
    if (!painted || !observation) return undefined;
    const query = literal(queryFor(tree.all, element, observation.truncated));
    const shownBy = watcher?.shownBy(element.ref);
    return { Query: query, Statement: statementFor(observation, element, { ...done, shownBy }) };
  }, [painted, observation, watcher, tree, element, done]);
  return Object.entries(texts ?? {}).map(([name, text]) => <Snippet key={name} name={name} text={text} />);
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
