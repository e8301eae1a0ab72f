/** The page's address holds what is on screen, so that a reload or a link comes back to it. */

import { PANELS, type Panel, type Player, type View } from "./player";

export interface Address {
  run?: string;
  tick?: number;
  resident?: string;
  panel?: Panel;
  page?: string;
  /** The story and the conversation that are open. */
  story?: string;
  talk?: string;
}

// Safari refuses more than a hundred changes of address in thirty seconds.
const WRITE_EVERY_MS = 400;

export function parseAddress(hash: string): Address {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const text = (key: string) => fields.get(key) || undefined;
  return {
    run: text("run"),
    tick: /^\d{1,9}$/.test(text("tick") ?? "") ? Number(text("tick")) : undefined,
    resident: text("resident"),
    panel: PANELS.find((name) => name === text("panel")),
    page: text("page"),
    story: text("story"),
    talk: text("talk"),
  };
}

export function addressOf({ run, tick, selected, panel, pages, story, talk }: View): string {
  const resident = selected === null ? null : run?.personas[selected].name;
  const fields = { run: run?.id, tick, resident, panel, page: pages[panel], story, talk };
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return `#${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

/** Follows the address when the visitor changes it, and keeps it up with the page otherwise. */
export function keepAddress(player: Player): void {
  let known = "";
  function read(): void {
    if (location.hash === known) return;
    const token = new URLSearchParams(location.hash.slice(1)).get("token");
    const address = parseAddress(location.hash);
    if (Object.values(address).some((value) => value !== undefined)) player.goTo(address);
    if (token) {
      // Browsers never send what follows the #. It is taken off the screen too.
      history.replaceState(null, "", location.href.replace(/(?<=[#&])token=[^&]*&?/g, ""));
      void player.tryToken(token).then((taken) => {
        if (!taken) player.set({ warnings: ["The token in the address is not this server’s."] });
      });
    }
    known = location.hash;
  }
  function write(): void {
    read();
    if (!player.view.run || player.view.wanted || addressOf(player.view) === known) return;
    history.replaceState(null, "", addressOf(player.view));
    known = location.hash;
  }
  read();
  addEventListener("hashchange", read);
  setInterval(write, WRITE_EVERY_MS);
}
