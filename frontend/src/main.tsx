import "@fontsource-variable/inter/wght.css";
import { createRoot } from "react-dom/client";
import { connect } from "./net/link";
import { keepAddress } from "./playback/address";
import { Player } from "./playback/player";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/town.css";
import "./styles/panels.css";
import "./styles/story.css";
import "./styles/forms.css";
import "./styles/phone.css";
import { App } from "./ui/App";
import { PlayerContext } from "./ui/hooks";

const player = new Player();
connect(player);
keepAddress(player);

createRoot(document.getElementById("root")!).render(
  <PlayerContext value={player}>
    <App />
  </PlayerContext>,
);
