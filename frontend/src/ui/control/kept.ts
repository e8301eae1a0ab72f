import { useState } from "react";

const PREFIX = "oddville-draft ";

export function forget(key: string): void {
  sessionStorage.removeItem(PREFIX + key);
}

/** State that outlives its component and a reload, so that a half-filled form is never lost. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const read = () => {
    const stored = sessionStorage.getItem(PREFIX + key);
    return { key, value: stored === null ? initial : (JSON.parse(stored) as T) };
  };
  const [state, setState] = useState(read);
  function keep(value: T): void {
    setState({ key, value });
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  }
  return [state.key === key ? state.value : read().value, keep];
}
