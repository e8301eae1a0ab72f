import { useState, type ReactNode } from "react";
import { usePlayer, useView } from "../hooks";
import { Problem } from "../parts";
import { Form, TextField } from "./fields";

/** Shows its children to a visitor who may control the server, and asks anyone else for the token. */
export function WithControl({ children }: { children: ReactNode }) {
  const canControl = useView((view) => view.canControl);
  const [token, setToken] = useState<string | null>(null);
  const player = usePlayer();
  const [refused, setRefused] = useState(false);
  if (canControl) return children;
  function unlock(): void {
    setRefused(false);
    void player.tryToken(token?.trim() ?? "").then((taken) => setRefused(!taken));
  }
  return (
    <Form label="Take control" onSubmit={unlock} sendOnEnter>
      <p className="note">
        You are watching as a guest. This needs the token that the server printed when it started.
      </p>
      <TextField
        label="Token"
        type="password"
        autoComplete="off"
        required
        value={token}
        onChange={setToken}
      />
      <Problem>{refused && "The token that you gave is not this server’s."}</Problem>
      <button className="primary">Take control</button>
    </Form>
  );
}
