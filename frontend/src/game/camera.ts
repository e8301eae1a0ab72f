/** What part of the town is in view. Screen positions are in CSS pixels. */

export const MAX_ZOOM = 6;
const EASE_MILLISECONDS = 90;

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  width = 1;
  height = 1;
  private goal = { x: 0, y: 0, zoom: 1 };
  private moved = true;

  constructor(
    private readonly worldWidth: number,
    private readonly worldHeight: number,
  ) {}

  /** The zoom at which the whole town just fits. */
  get minZoom(): number {
    return Math.min(this.width / this.worldWidth, this.height / this.worldHeight, MAX_ZOOM);
  }

  /** The zoom at which the town just fills the view. */
  get fillZoom(): number {
    return Math.max(this.width / this.worldWidth, this.height / this.worldHeight);
  }

  resize(width: number, height: number): void {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    this.glideTo(this.goal.x, this.goal.y);
    this.arrive();
  }

  toScreen(x: number, y: number): [number, number] {
    return [(x - this.x) * this.zoom + this.width / 2, (y - this.y) * this.zoom + this.height / 2];
  }

  toWorld(x: number, y: number): [number, number] {
    return [(x - this.width / 2) / this.zoom + this.x, (y - this.height / 2) / this.zoom + this.y];
  }

  /** The view never leaves the town. Along a side that is too short to fill it, the town is centred. */
  glideTo(x: number, y: number, wanted = this.goal.zoom): void {
    const zoom = clamp(wanted, this.minZoom, MAX_ZOOM);
    const within = (centre: number, view: number, world: number) => {
      const margin = Math.min(view / zoom, world) / 2;
      return clamp(centre, margin, world - margin);
    };
    this.goal = {
      x: within(x, this.width, this.worldWidth),
      y: within(y, this.height, this.worldHeight),
      zoom,
    };
  }

  /** Moves the view by screen pixels. */
  panBy(dx: number, dy: number): void {
    this.glideTo(this.goal.x + dx / this.goal.zoom, this.goal.y + dy / this.goal.zoom);
  }

  /** Whatever is at the screen position stays there. */
  zoomBy(factor: number, screenX = this.width / 2, screenY = this.height / 2): void {
    const { x, y, zoom } = this.goal;
    const next = clamp(zoom * factor, this.minZoom, MAX_ZOOM);
    const shift = 1 / zoom - 1 / next;
    this.glideTo(x + (screenX - this.width / 2) * shift, y + (screenY - this.height / 2) * shift, next);
  }

  arrive(): void {
    const { x, y, zoom } = this.goal;
    Object.assign(this, { x, y, zoom });
    this.moved = true;
  }

  /** Glides on. Returns whether the view has changed since the last call. */
  update(milliseconds: number): boolean {
    const { x, y, zoom } = this.goal;
    const pixelsAway =
      Math.hypot(x - this.x, y - this.y) * zoom + Math.abs(zoom / this.zoom - 1) * this.width;
    if (pixelsAway > 0.5) {
      const share = 1 - Math.exp(-milliseconds / EASE_MILLISECONDS);
      this.x += (x - this.x) * share;
      this.y += (y - this.y) * share;
      // Easing the view's width keeps the point under the cursor still on the way.
      this.zoom = 1 / (1 / this.zoom + (1 / zoom - 1 / this.zoom) * share);
      this.moved = true;
    } else if (pixelsAway > 0) {
      this.arrive();
    }
    const { moved } = this;
    this.moved = false;
    return moved;
  }
}
