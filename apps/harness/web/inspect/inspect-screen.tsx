import './inspect.css';
import type { ComputerUseElement } from '@computer-exec/program-api';
import { useState } from 'react';
import type { Script } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import type { LiveWindow } from '../window/use-live-window.ts';
import { WindowPane } from '../window/window-pane.tsx';
import { ElementPane } from './element-pane.tsx';
import { ElementTree } from './element-tree.tsx';
import { Recorder } from './recorder.tsx';
import { useChoice } from './use-choice.ts';

const NO_ELEMENTS: ComputerUseElement[] = [];

export function InspectScreen({ live, onSaved }: { live: LiveWindow; onSaved(script: Script): void }) {
  const grantId = useDesktop().state.session.grant?.id;
  return (
    <div className="panes inspect">
      {/* Refs are valid only in one window, so the key resets the selection when the grant changes. */}
      <Inspector key={grantId} live={live} />
      <Recorder onSaved={onSaved} />
    </div>
  );
}

function Inspector({ live }: { live: LiveWindow }) {
  const choice = useChoice();
  const { chosen, drag, choose } = choice;
  const [pointedInTree, setPointedInTree] = useState<string>();
  const [pointedInPicture, setPointedInPicture] = useState<string>();
  const elements = live.observation?.elements ?? NO_ELEMENTS;
  return (
    <>
      <WindowPane
        live={live}
        chosen={chosen?.ref}
        pointed={pointedInPicture ?? pointedInTree ?? drag?.to?.ref}
        path={[chosen?.point, ...(drag?.via ?? []), drag?.to?.point].filter((point) => point !== undefined)}
        onPoint={setPointedInPicture}
        onChoose={choose}
      />
      <ElementTree
        elements={elements}
        chosen={(drag?.to ?? chosen)?.ref}
        pointed={pointedInPicture}
        onPoint={setPointedInTree}
        onChoose={choose}
      />
      <ElementPane live={live} elements={elements} choice={choice} />
    </>
  );
}
