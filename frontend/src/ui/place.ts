/** Keeps the visitor's place in the panel: the scroll and the focus of each list, for when they come back. */

import { useEffect, useLayoutEffect, useRef, type RefObject } from "react";

interface Place {
  scroll: number;
  /** The `data-place` of what had the focus. */
  focus?: string;
}

export function usePlace(panel: RefObject<HTMLElement | null>, list: string): void {
  const places = useRef(new Map<string, Place>());
  const focused = useRef<Element | null>(null);

  useLayoutEffect(() => {
    const body = panel.current!;
    const place = places.current.get(list) ?? { scroll: 0 };
    places.current.set(list, place);
    // A list comes after its request, so its place is looked for until it is found or the visitor moves.
    let wanted: Place | null = { ...place };
    function restore(): void {
      const lost = focused.current?.isConnected === false && document.activeElement === document.body;
      if (lost) body.focus({ preventScroll: true });
      if (!wanted) return;
      const marked = [...body.querySelectorAll<HTMLElement>("[data-place]")];
      const target = marked.find(({ dataset }) => dataset.place === wanted!.focus);
      if (document.activeElement === body) target?.focus({ preventScroll: true });
      body.scrollTop = wanted.scroll;
      if (Math.abs(body.scrollTop - wanted.scroll) < 1 && (target || !wanted.focus)) wanted = null;
    }
    const changes = new MutationObserver(restore);
    changes.observe(body, { childList: true, subtree: true });
    const listening = new AbortController();
    const on = (name: string, listener: (event: Event) => void) =>
      body.addEventListener(name, listener, { signal: listening.signal, passive: true, capture: true });
    on("scroll", () => wanted || (place.scroll = body.scrollTop));
    on("click", ({ target }) => {
      place.scroll = body.scrollTop;
      place.focus = (target as Element).closest<HTMLElement>("[data-place]")?.dataset.place;
    });
    for (const name of ["wheel", "touchstart", "pointerdown", "keydown"]) on(name, () => (wanted = null));
    restore();
    return () => {
      changes.disconnect();
      listening.abort();
    };
  }, [panel, list]);

  useEffect(() => {
    const note = ({ target }: FocusEvent) => (focused.current = target as Element);
    addEventListener("focusin", note);
    return () => removeEventListener("focusin", note);
  }, []);
}
