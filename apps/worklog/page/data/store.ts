import { useLayoutEffect, useState } from "preact/hooks";

export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  watch(listener: (value: Value) => void): () => void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  const listeners = new Set<(value: Value) => void>();
  let current = initial;
  return {
    get: () => current,
    set(value): void {
      current = value;
      for (const listener of listeners) listener(value);
    },
    watch(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<Value>(store: Store<Value>): Value {
  const [value, setValue] = useState(store.get());
  useLayoutEffect(() => {
    setValue(store.get());
    return store.watch(setValue);
  }, [store]);
  return value;
}

/** A choice that outlives a reload, where the browser lets us keep it. */
export function preference(name: string): Store<string | null> {
  const store = createStore<string | null>(null);
  try {
    store.set(localStorage.getItem(name));
    store.watch((value) => (value ? localStorage.setItem(name, value) : localStorage.removeItem(name)));
  } catch {
    // Storage is off, and the choice lasts as long as the page.
  }
  return store;
}
