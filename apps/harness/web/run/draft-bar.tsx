import { ToggleButton } from 'react-aria-components';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Scripts } from './use-scripts.ts';

interface Props {
  scripts: Scripts;
  comparing: boolean;
  onCompare(on: boolean): void;
  perform(work: () => Promise<unknown>): void;
}

/** What can be done with the open file's unsaved edits, other than saving them. */
export function DraftBar({ scripts, comparing, onCompare, perform }: Props) {
  const compare = (
    <ToggleButton className="button" isSelected={comparing} onChange={onCompare}>
      Compare with disk
    </ToggleButton>
  );
  if (scripts.conflict) {
    const gone = scripts.saved === undefined;
    const actions = (
      <>
        {!gone && compare}
        <Button onPress={() => perform(scripts.discard)}>{gone ? 'Discard' : 'Load theirs'}</Button>
        <Button onPress={() => perform(scripts.overwrite)}>{gone ? 'Save again' : 'Overwrite'}</Button>
      </>
    );
    return (
      <div role="alert">
        <Notice tone="warning" actions={actions}>
          This file has {gone ? 'gone from the' : 'changed on'} disk since you began to edit it. Nothing that uses it
          runs until you choose.
        </Notice>
      </div>
    );
  }
  return (
    <div className="pane-foot row wrap">
      <span className="muted small draft-note">
        {scripts.draftsOnlyHere
          ? 'The server cannot store these edits, so a restart may lose them. Save them.'
          : comparing
            ? 'Red is on disk, and green is yours.'
            : 'Run saves these edits first.'}
      </span>
      {compare}
      <Button onPress={() => perform(scripts.discard)}>Discard</Button>
    </div>
  );
}
