export type { RecordingData, RecordingFrame, RecordingStep, StepElement, StepOutcome } from '../shared/format.ts';
export { readRecording, type SavedRecording } from './read.ts';
export { Recorder, type RecorderOptions, type SaveReport } from './recorder.ts';
export type { Recording } from './recording.ts';
