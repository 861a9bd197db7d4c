import { type Replay, SideSwitch, Stage } from '@computer-exec/replay/viewer';
import { Radio } from 'lucide-react';
import { Button } from '../ui/button.tsx';
import { Pane } from '../ui/pane.tsx';

/** The window as it was at the chosen step, in the place of the live one. */
export function StepPane({ replay, onPick }: { replay: Replay; onPick(): void }) {
  const tools = (
    <>
      <span className="muted clip grow">at step {replay.step?.number}</span>
      <SideSwitch replay={replay} />
      <Button icon={Radio} label="Show the live window" onPress={() => replay.choose(undefined)}>
        Live
      </Button>
    </>
  );
  return (
    <Pane title="Window" area="window" tools={tools}>
      <Stage replay={replay} onPick={onPick} />
    </Pane>
  );
}
