export { forgetDrag, guardDrop, listenForDrags, lowerDropGuard } from './events.ts';
export { aimDrop, aimDropAt, isOnGoal, planDrop } from './goal.ts';
export { notePointer } from './layers.ts';
export { beginDrag, dragStatus, isOverFrame, noteScrolling, prepareReturn, pressedAt, reach } from './source.ts';
