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
  const [chosen, setChosen] = useState<string>();
  const [pointedInTree, setPointedInTree] = useState<string>();
  const [pointedInPicture, setPointedInPicture] = useState<string>();
  const elements = live.observation?.elements ?? NO_ELEMENTS;
  return (
    <>
      <WindowPane
        live={live}
        chosen={chosen}
        pointed={pointedInPicture ?? pointedInTree}
        onPoint={setPointedInPicture}
        onChoose={setChosen}
      />
      <ElementTree
        elements={elements}
        chosen={chosen}
        pointed={pointedInPicture}
        onPoint={setPointedInTree}
        onChoose={setChosen}
      />
      <ElementPane elements={elements} truncated={live.observation?.truncated} chosen={chosen} watcher={live.watcher} />
    </>
  );
}
