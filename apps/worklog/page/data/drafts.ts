import { preference, type Store, useStore } from "./store.js";

export interface Draft {
  text: string;
  /** The time of the halt that it was begun under. */
  haltAt?: number;
}

const stores = new Map<string, Store<string | null>>();

/** What was typed and not sent. It outlives the box that it was typed in, and a reload. */
export function useDraft(name: string): [Draft, (draft: Draft) => void, () => Draft] {
  const store = stores.get(name) ?? preference(`draft.1:${name}`);
  stores.set(name, store);
  useStore(store);
  const read = (): Draft => JSON.parse(store.get() ?? '{"text":""}');
  return [read(), (draft): void => store.set(draft.text === "" ? null : JSON.stringify(draft)), read];
}
