/** Drag, wheel, pinch and click, in pixels from the element's corner. */

export interface Gestures {
  drag(dx: number, dy: number): void;
  zoom(factor: number, x: number, y: number, immediate: boolean): void;
  click(x: number, y: number): void;
  /** Null when the pointer leaves. */
  hover(at: [number, number] | null): void;
}

/** A press that strays less than this is a click. */
const SLOP = 6;
const LINE_PIXELS = 32;

export function listen(element: HTMLElement, on: Gestures, signal: AbortSignal): void {
  const pressed = new Map<number, [number, number]>();
  let dragging = false;
  const locate = (event: MouseEvent): [number, number] => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, locate(event));
    dragging = pressed.size > 1;
  }

  function move(event: PointerEvent): void {
    const [x, y] = locate(event);
    const last = pressed.get(event.pointerId);
    if (!last) return on.hover([x, y]);
    const [dx, dy] = [x - last[0], y - last[1]];
    dragging ||= Math.hypot(dx, dy) > SLOP;
    if (!dragging) return;
    pressed.set(event.pointerId, [x, y]);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return on.drag(dx, dy);
    const [before, after] = [last, [x, y]].map(([px, py]) => Math.hypot(px - other[0], py - other[1]));
    // Zooming about the finger that stayed still keeps both fingers on their patches of ground.
    if (before > 0 && after > 0) on.zoom(after / before, other[0], other[1], true);
  }

  function release(event: PointerEvent): void {
    if (pressed.delete(event.pointerId) && !dragging && event.type === "pointerup")
      on.click(...locate(event));
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? LINE_PIXELS : 1);
    // A pinch on a trackpad arrives as small wheel steps with Control held.
    const power = Math.max(-0.5, Math.min(0.5, -pixels * (event.ctrlKey ? 0.01 : 0.002)));
    on.zoom(Math.exp(power), ...locate(event), false);
  }

  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", release, { signal });
  element.addEventListener("pointercancel", release, { signal });
  element.addEventListener("pointerleave", () => on.hover(null), { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
}
