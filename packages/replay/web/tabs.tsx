import { type KeyboardEvent, type ReactNode, useId } from 'react';

interface Props {
  label: string;
  names: readonly string[];
  chosen: string | undefined;
  onChoose(name: string): void;
  /** The chosen tab's panel. */
  children: ReactNode;
}

/** The harness's library for tabs would add half again to every saved file. */
export function Tabs({ label, names, chosen, onChoose, children }: Props) {
  const id = useId();
  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const by = { ArrowRight: 1, ArrowLeft: names.length - 1 }[event.key];
    if (by === undefined) return;
    const next = (names.indexOf(chosen ?? '') + by) % names.length;
    onChoose(names[next] ?? '');
    event.currentTarget.querySelectorAll('button')[next]?.focus();
  }
  return (
    <>
      <div className="replay-bar replay-tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === chosen}
            aria-controls={id}
            tabIndex={name === chosen ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} className="replay-panel scroll" role="tabpanel" aria-label={chosen}>
        {children}
      </div>
    </>
  );
}
