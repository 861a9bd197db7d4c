import type { ComputerUseElement, ElementAction } from '@computer-exec/program-api';

export interface ActionProps {
  elements: readonly ComputerUseElement[];
  element: ComputerUseElement;
  onAct(action: ElementAction): void;
}
