/** Joins the scene, its labels and the visitor's gestures, and runs them frame by frame. */

import type { Frame, StageOptions } from "../stage";
import type { Camera } from "./camera";
import { listen } from "./gestures";
import { Labels } from "./labels";
import { heartOf, liveliest } from "./opening";
import type { TownScene } from "./scene";
import { TILE } from "./town";

const MAX_DENSITY = 2;
/** The least zoom at which a resident is followed, and at which the town is first shown. */
const FOLLOW_ZOOM = 2;
const FIRST_ZOOM = 1;

export class View {
  private readonly labels: Labels;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** `?fps=N` caps the frame rate, for machines that draw without a GPU. */
  private readonly interval = 1000 / (Number(new URLSearchParams(location.search).get("fps")) || Infinity);
  private pointer: [number, number] | null = null;
  private followed: number | null = null;
  private lastTime = -Infinity;
  /** Milliseconds of water and rain, which stand still when the town does. */
  private ambient = 0;
  private resized = false;
  private peopled = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly scene: TownScene,
    private readonly camera: Camera,
    private readonly options: StageOptions,
    private readonly signal: AbortSignal,
  ) {
    this.labels = new Labels(root, options.places, camera);
    this.fit();
    this.openOn(heartOf(options.places));
    this.listen();
    requestAnimationFrame(this.onAnimationFrame);
  }

  showWholeTown(): void {
    // Following may begin again before the next frame, and must then zoom in afresh.
    this.followed = null;
    this.camera.glideTo(this.camera.x, this.camera.y, this.camera.minZoom);
  }

  private openOn({ x, y }: { x: number; y: number }): void {
    this.camera.glideTo(x * TILE, y * TILE, Math.max(this.camera.fillZoom, FIRST_ZOOM));
    this.camera.arrive();
  }

  /** A small view of the square may hold nobody, so it moves to the residents when they first appear. */
  private findPeople({ figures }: Frame): void {
    if (this.peopled || !figures.length) return;
    this.peopled = true;
    const { width, height, zoom } = this.camera;
    this.openOn(liveliest(heartOf(this.options.places), figures, width / zoom / TILE, height / zoom / TILE));
  }

  private listen(): void {
    const { camera, options, signal } = this;
    const observer = new ResizeObserver(() => (this.resized = true));
    observer.observe(this.root);
    signal.addEventListener("abort", () => observer.disconnect());
    document.fonts.addEventListener("loadingdone", () => this.labels.reset(), { signal });
    // A restored context is blank until something is drawn.
    this.scene.game.canvas.addEventListener("webglcontextrestored", () => (this.resized = true), { signal });
    listen(
      this.root,
      {
        drag: (dx, dy) => {
          if (this.followed !== null) options.onPan();
          camera.panBy(-dx, -dy);
          camera.arrive();
        },
        zoom: (factor, x, y, immediate) => {
          if (this.followed === null) camera.zoomBy(factor, x, y);
          else camera.zoomBy(factor);
          if (immediate) camera.arrive();
        },
        click: (x, y) => options.onSelect(this.labels.residentAt(x, y)),
        hover: (at) => (this.pointer = at),
      },
      signal,
    );
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.root;
    this.resized = false;
    if (!clientWidth || !clientHeight) return;
    const density = Math.min(devicePixelRatio, MAX_DENSITY);
    this.camera.resize(clientWidth, clientHeight);
    this.scene.scale.resize(Math.round(clientWidth * density), Math.round(clientHeight * density));
    this.labels.reset();
  }

  private readonly onAnimationFrame = (time: number): void => {
    if (this.signal.aborted) return;
    try {
      if (time - this.lastTime >= this.interval - 2) this.draw(time);
      requestAnimationFrame(this.onAnimationFrame);
    } catch (error) {
      this.options.onError(error instanceof Error ? error.message : String(error));
      throw error;
    }
  };

  private draw(time: number): void {
    const { scene, camera, labels } = this;
    const elapsed = Math.min(time - this.lastTime, 500);
    this.lastTime = time;
    if (this.resized) this.fit();
    const frame = this.options.frame();
    if (!frame.paused && !this.calm.matches) this.ambient += elapsed;
    this.findPeople(frame);
    const crowdMoved = scene.crowd.update(frame);
    this.follow(frame);
    const cameraMoved = camera.update(this.calm.matches ? Infinity : elapsed);
    const changed = scene.showSurroundings(frame, this.ambient, camera, cameraMoved);
    const hovered = this.pointer && labels.residentAt(...this.pointer);
    this.root.classList.toggle("pointing", hovered !== null);
    labels.update(frame, scene.crowd.postures, hovered, crowdMoved || cameraMoved);
    if (changed || crowdMoved) scene.game.step(time, elapsed);
  }

  private follow({ followed: index }: Frame): void {
    const posture = index === null ? undefined : this.scene.crowd.postures[index];
    const zoom = this.followed === null ? Math.max(this.camera.zoom, FOLLOW_ZOOM) : undefined;
    if (posture) this.camera.glideTo(posture.x, posture.top, zoom);
    // An address can name a resident before the log has placed anyone.
    this.followed = posture ? index : null;
  }
}
