import type { ComputerUseElement } from '@computer-exec/program-api';
import type { StepAction } from '../../shared/protocol.ts';
import type { Tree } from '../../shared/tree.ts';

export interface ActionProps {
  tree: Tree;
  element: ComputerUseElement;
  onAct(action: StepAction, toRef?: string): void;
}
