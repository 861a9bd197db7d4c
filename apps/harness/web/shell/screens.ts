import { createContext } from 'react';

export type Screen = 'grant' | 'inspect' | 'run' | 'ownership';

/** Shows another screen, and takes the focus there. */
export const GoToContext = createContext<(screen: Screen) => void>(() => {});
