import { useEffect, useState } from 'react';

export function readStored<Value>(storage: Storage, key: string): Value | undefined {
  try {
    return JSON.parse(storage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** State that outlasts a reload, as far as the storage has room for it. */
export function useStored<Value>(storage: Storage, key: string, initial: Value) {
  const [value, setValue] = useState(() => readStored<Value>(storage, key) ?? initial);
  useEffect(() => {
    try {
      storage.setItem(key, JSON.stringify(value));
    } catch (error) {
      console.warn(`"${key}" will not outlast a reload.`, error);
    }
  }, [storage, key, value]);
  return [value, setValue] as const;
}
