import type { Point } from '@computer-exec/program-api';
import { useState } from 'react';

/** An element, with the point in the window at which it was clicked, if it was. */
export interface Picked {
  ref: string;
  point?: Point;
}

export type Choice = ReturnType<typeof useChoice>;

/** The chosen element. While a drag is being set up, a choice names where that goes. */
export function useChoice() {
  const [chosen, setChosen] = useState<Picked>();
  const [drag, setDrag] = useState<{ to?: Picked; via: Point[] }>();
  const choose = (ref: string, point?: Point) =>
    drag ? setDrag({ ...drag, to: { ref, point } }) : setChosen({ ref, point });
  return { chosen, drag, choose, setDrag };
}
