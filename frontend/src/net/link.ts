/** Keeps a Player fed: reports its playhead, and takes the log and the status that the server sends. */

import { io } from "socket.io-client";
import type { Player } from "../playback/player";
import { get, messageOf, saveToken, savedToken } from "./api";
import type { RunInfo, Status, Update } from "./types";

const BEAT_MS = 200;
const RETRY_MS = 3000;

export function connect(player: Player): void {
  let trial: { token: string; settle(taken: boolean): void } | null = null;
  const socket = io({
    path: new URL("socket.io", location.href).pathname,
    transports: ["websocket"],
    auth: (send) => send({ token: trial?.token ?? savedToken() }),
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
  });
  let reported = "";
  let fetching = false;

  function report(): void {
    const { run, paused } = player.view;
    if (!run || !socket.connected) return;
    const watch = {
      run: run.id,
      epoch: player.epoch,
      tick: Math.floor(player.playhead),
      speed: paused ? 0 : player.pace,
    };
    if (JSON.stringify(watch) === reported) return;
    reported = JSON.stringify(watch);
    socket.emit("watch", watch);
  }

  async function openRun(status: Status): Promise<void> {
    fetching = true;
    try {
      const run = await get<RunInfo>("run");
      player.open(run, run.id === status.run ? status.clock : 0);
    } catch (error) {
      player.set({ problem: messageOf(error) });
      setTimeout(() => player.view.status && follow(player.view.status), RETRY_MS);
    }
    fetching = false;
  }

  function follow(status: Status): void {
    if (status.run === null) player.set({ run: null });
    else if (status.run !== player.view.run?.id && !fetching) void openRun(status);
  }

  player.tryToken = (token) =>
    new Promise((settle) => {
      trial = { token, settle };
      socket.disconnect().connect();
    });

  socket.on("welcome", ({ canControl }: { canControl: boolean }) => {
    if (trial) {
      const { token, settle } = trial;
      trial = null;
      if (canControl) saveToken(token);
      settle(canControl);
      // A wrong token must not cost the control that an earlier one gave.
      if (!canControl && savedToken()) return void socket.disconnect().connect();
    }
    player.set({ connection: "connected", canControl });
    player.reload();
  });
  socket.on("update", ({ status, epoch, chunk }: Update, acknowledge: () => void) => {
    player.set({ status });
    follow(status);
    if (chunk && epoch === player.epoch) player.receive(JSON.parse(chunk));
    acknowledge();
  });
  socket.on("disconnect", (reason) => {
    if (reason === "io client disconnect") return;
    player.set({ connection: "reconnecting" });
    // The client retries by itself in every other case.
    if (reason === "io server disconnect") setTimeout(() => socket.connect(), RETRY_MS);
  });
  socket.on("connect_error", (error) => {
    player.set({ connection: "reconnecting" });
    if (socket.active) return;
    player.set({ problem: error.message });
    setTimeout(() => socket.connect(), RETRY_MS);
  });

  // Dragging the timeline jumps many times a second; the beat sends only the latest.
  let jumpedAt = 0;
  player.onJump = () => {
    if (performance.now() - jumpedAt > BEAT_MS) report();
    jumpedAt = performance.now();
  };
  setInterval(() => {
    player.advance(performance.now());
    player.publish();
    report();
  }, BEAT_MS);
}
