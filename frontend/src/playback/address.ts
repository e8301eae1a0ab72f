/** The page's address holds what is on screen, so that a reload, a link and Back all come back to it. */

import type { DecisionKey } from "../net/types";
import type { Player, View } from "./player";
import { OVERLAYS, PANELS, TEXTS, TYPED, type Overlay, type Panel, type Texts } from "./screen";

export interface Address extends Partial<Texts> {
  run?: string;
  tick?: number;
  /** The tick at which the open list was read, before a link in it went back in time. */
  from?: number;
  resident?: string;
  panel?: Panel;
  page?: string;
  overlay?: Overlay;
  why?: DecisionKey;
}

// Safari refuses more than a hundred changes of address in thirty seconds.
const WRITE_EVERY_MS = 400;

export function parseAddress(hash: string): Address {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const text = (key: string) => fields.get(key) || undefined;
  const number = (key: string) => (/^\d{1,9}$/.test(text(key) ?? "") ? Number(text(key)) : undefined);
  const why = /^(decisions|choices|turns|plays)-(\d{1,9})$/.exec(text("why") ?? "");
  return {
    ...Object.fromEntries(TEXTS.map((key) => [key, text(key)])),
    run: text("run"),
    tick: number("tick"),
    from: number("from"),
    resident: text("resident"),
    panel: PANELS.find((name) => name === text("panel")),
    page: text("page"),
    overlay: OVERLAYS.find((name) => name === text("overlay")),
    why: why ? { table: why[1] as DecisionKey["table"], id: Number(why[2]) } : undefined,
  };
}

export function addressOf(view: View): string {
  const { run, tick, selected, panel, pages, why, overlay } = view;
  const fields = {
    run: run?.id,
    tick,
    resident: selected === null ? null : run?.personas[selected].name,
    panel,
    page: pages[panel],
    ...Object.fromEntries(TEXTS.map((key) => [key, view[key]])),
    why: why && `${why.table}-${why.id}`,
    overlay: overlay === "none" ? null : overlay,
    from: view.heldAt,
  };
  const given = Object.entries(fields).filter(([, value]) => (value ?? "") !== "");
  return `#${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

/** What makes a step that Back undoes: not the running clock, each letter typed, or a story's own rumour. */
export function placeOf(view: View): string {
  const typed = Object.fromEntries(TYPED.map((key) => [key, view[key] && "typed"]));
  const rumour = view.panel === "Society" ? view.rumour : null;
  return `${view.jumps} ${addressOf({ ...view, ...typed, rumour, tick: 0, heldAt: null })}`;
}

/** Follows the address when the visitor changes it, and keeps it up with the page otherwise. */
export function keepAddress(player: Player): void {
  let known = "";
  let place: string | null = null;
  // Two entries with the same stamp have no jump in time between them, so Back leaves the clock running.
  const stamp = () => `${performance.timeOrigin} ${player.view.jumps}`;
  function read(): void {
    if (location.hash === known) return;
    const token = new URLSearchParams(location.hash.slice(1)).get("token");
    const address = parseAddress(location.hash);
    if (Object.values(address).some((value) => value !== undefined)) {
      player.goTo(history.state === stamp() ? { ...address, tick: undefined } : address);
    }
    if (token) {
      // Browsers never send what follows the #. It is taken off the screen too.
      history.replaceState(null, "", location.href.replace(/(?<=[#&])token=[^&]*&?/g, ""));
      void player.tryToken(token).then((taken) => {
        if (!taken) player.warn(["The token in the address is not this server’s."]);
      });
    }
    known = location.hash;
    place = null;
    write();
  }
  function write(): void {
    const { view } = player;
    if (location.hash !== known) return read();
    if (!view.run || view.wanted) return;
    const isStep = place !== null && place !== placeOf(view);
    place = placeOf(view);
    if (!isStep && addressOf(view) === known && history.state === stamp()) return;
    history[isStep ? "pushState" : "replaceState"](stamp(), "", addressOf(view));
    known = location.hash;
  }
  read();
  addEventListener("hashchange", read);
  // One click may change several things, which are one step.
  player.subscribe(() => queueMicrotask(() => place !== placeOf(player.view) && write()));
  setInterval(write, WRITE_EVERY_MS);
}
