import { useEffect, useEffectEvent } from "react";

/** Whether the focused element has its own use for this key. */
function keeps(target: Element, key: string): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (target.closest("textarea, select, input:not([type=range])")) return true;
  if (key === " ") return target.closest("button, summary, a, [role=button]") !== null;
  return key.startsWith("Arrow") && target.closest("input, .panel") !== null;
}

/** Single-key shortcuts for the whole page. */
export function useKeys(actions: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && keeps(event.target, event.key)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
