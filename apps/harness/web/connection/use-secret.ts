import { useState } from 'react';
import { useWindowEvent } from '../ui/use-window-event.ts';

const KEY = 'secret';

/** Moves the secret out of the address bar, where a screenshot or a bookmark would catch it. */
function takeSecret(): string | null {
  const given = new URLSearchParams(location.hash.slice(1)).get(KEY);
  if (given) {
    sessionStorage.setItem(KEY, given);
    history.replaceState(null, '', location.pathname + location.search);
  }
  return sessionStorage.getItem(KEY);
}

export function useSecret() {
  const [secret, setSecret] = useState(takeSecret);
  useWindowEvent('hashchange', () => setSecret(takeSecret()));
  const forget = () => {
    sessionStorage.removeItem(KEY);
    setSecret(null);
  };
  return { secret, forget };
}
