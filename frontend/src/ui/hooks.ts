import { createContext, useContext, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { get, messageOf } from "../net/api";
import type { RunInfo } from "../net/types";
import type { Player, View } from "../playback/player";
import type { Panel, Texts } from "../playback/screen";

export const PlayerContext = createContext<Player | null>(null);

export const usePlayer = () => useContext(PlayerContext)!;

/** Renders again only when the picked part of the view changes. */
export function useView<T>(pick: (view: View) => T): T {
  const player = usePlayer();
  return useSyncExternalStore(player.subscribe, () => pick(player.view));
}

/** For components that are mounted only while there is a run. */
export const useRun = (): RunInfo => useView((view) => view.run)!;

/** Which of a panel's pages is open. The address keeps it, and so does a visit to another panel. */
export function usePage<Name extends string>(panel: Panel, names: readonly Name[]) {
  const player = usePlayer();
  const current = useView((view) => view.pages[panel]);
  const page = names.find((name) => name === current) ?? names[0];
  return [page, (name: Name) => player.show(panel, name)] as const;
}

/** A search or a filter, which the address keeps. */
export function useText(name: keyof Texts) {
  const player = usePlayer();
  return [
    useView((view) => view[name]) ?? "",
    (text: string) => player.set({ [name]: text || null }),
  ] as const;
}

export interface Loaded<T> {
  data: T | null;
  error: string | null;
  /** It is for a later tick than the clock's. It holds its room unseen until the next answer. */
  ahead?: boolean;
}

const tickIn = (query?: string) => Number(new URLSearchParams(query).get("tick"));

/**
 * Fetches `path`, and again whenever `query` changes: one request at a time, `gapMs` apart.
 * The old answer stays on screen meanwhile. A failure is retried.
 */
export function useFetched<T>(path: string | null, query = "", gapMs = 1000): Loaded<T> & { query?: string } {
  const online = useView((view) => view.connection === "connected");
  const [answer, setAnswer] = useState<Loaded<T> & { path: string | null; query?: string }>({
    path,
    data: null,
    error: null,
  });
  const wanted = useRef(query);
  const wake = useRef(() => {});
  const hurry = useRef(() => {});
  useEffect(() => {
    if (tickIn(query) < tickIn(wanted.current)) hurry.current();
    wanted.current = query;
    wake.current();
  }, [query]);

  useEffect(() => {
    if (path === null || !online) return;
    let active = true;
    void (async () => {
      while (active) {
        const asked = wanted.current;
        const outcome = await get<T>(asked ? `${path}?${asked}` : path).then(
          (data) => ({ data, error: null }),
          (error) => ({ data: null, error: messageOf(error) }),
        );
        if (!active) return;
        // A passing failure must not unmount what is on screen, which may be a half-filled form.
        setAnswer((last) => ({
          path,
          ...outcome,
          query: outcome.error ? last.query : asked,
          data: outcome.data ?? (last.path === path ? last.data : null),
        }));
        await new Promise<void>((resume) => {
          hurry.current = resume;
          const wentBack = tickIn(wanted.current) < tickIn(asked);
          setTimeout(resume, outcome.error ? 3000 : wentBack ? 0 : gapMs);
        });
        if (active && !outcome.error && asked === wanted.current) {
          await new Promise<void>((resume) => (wake.current = resume));
        }
      }
    })();
    return () => {
      active = false;
      wake.current();
    };
  }, [path, gapMs, online]);

  return answer.path === path ? answer : { data: null, error: null };
}

/** What the log holds at a tick. An answer for a later tick is never shown, even while the next is on its way. */
function useUntil<T>(
  pick: (view: View) => number,
  path: string | null,
  extra: Record<string, string>,
  gapMs: number,
): Loaded<T> {
  const tick = useView(pick);
  // The first tick may still be in the making when the page opens.
  const begun = useView((view) => (view.status?.head ?? -1) >= 0);
  const worded = useView((view) => String(view.status?.worded ?? 0));
  const query = new URLSearchParams({ ...extra, worded, tick: String(tick) }).toString();
  const fetched = useFetched<T>(begun ? path : null, query, gapMs);
  return { ...fetched, ahead: tickIn(fetched.query) > tick };
}

/** Kept up to date as the playhead moves. */
export const useAtPlayhead = <T>(path: string | null, extra: Record<string, string> = {}, gapMs = 700) =>
  useUntil<T>((view) => view.tick, path, extra, gapMs);

/** After a link to an earlier moment, the list that held it stands, so that its next link can be followed. */
export const readingTick = (view: View) => view.heldAt ?? view.tick;

export const useAsRead = <T>(path: string, extra: Record<string, string> = {}) =>
  useUntil<T>(readingTick, path, extra, 700);

export interface Action<T> {
  busy: boolean;
  result: T | null;
  error: string | null;
  start(work: () => Promise<T>): void;
  reset(): void;
}

/** Something the visitor asks for, with its progress and outcome. */
export function useAction<T>(): Action<T> {
  const idle = { busy: false, result: null, error: null };
  const [state, setState] = useState<Omit<Action<T>, "start" | "reset">>(idle);
  function start(work: () => Promise<T>): void {
    setState({ busy: true, result: null, error: null });
    work().then(
      (result) => setState({ busy: false, result, error: null }),
      (error) => setState({ busy: false, result: null, error: messageOf(error) }),
    );
  }
  return { ...state, start, reset: () => setState(({ busy }) => ({ ...idle, busy })) };
}
