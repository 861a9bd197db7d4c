// The viewer's parts, for the harness to bundle. They are not published.
export type { RecordingData, RecordingStep } from '../shared/format.ts';
export { Elements } from './elements.tsx';
export { elementsAt } from './elements-at.ts';
export { Filmstrip } from './filmstrip.tsx';
export { type Replay, useReplay } from './replay.ts';
export { RowList } from './row-list.tsx';
export { SideSwitch, Stage } from './stage.tsx';
export { StepDetails } from './step-details.tsx';
export { StepList } from './step-list.tsx';
export { Viewer } from './viewer.tsx';
export { count, duration } from './words.ts';
