import { useEffect, useState } from "react";
import { useFetched } from "../hooks";

const POLL_MS = 1500;

/** Fetches `path` again on request or when `query` changes, and by itself for as long as its answer says that work goes on. */
export function usePolled<T>(path: string | null, isBusy: (data: T) => boolean, query = "", gapMs = 0) {
  const [polls, setPolls] = useState(0);
  const loaded = useFetched<T>(path, `poll=${polls}&${query}`, gapMs);
  const busy = loaded.data !== null && isBusy(loaded.data);
  useEffect(() => {
    if (!busy) return;
    const timer = setInterval(() => setPolls((count) => count + 1), POLL_MS);
    return () => clearInterval(timer);
  }, [busy]);
  return { ...loaded, busy, refresh: () => setPolls((count) => count + 1) };
}
