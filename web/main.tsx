import { render } from "preact";
import { App } from "./app.tsx";
import { startAudio } from "./device/sound.ts";
import { followViewport } from "./device/viewport.ts";
import { renewWakeLock } from "./device/wake-lock.ts";
import { loadLocale } from "./locales/index.ts";
import { reloadIfStale } from "./net/on-demand.ts";
import "./styles/index.css";

followViewport();
// A tap on something that is not a control makes no click on iOS.
for (const tap of ["click", "touchend"]) {
  addEventListener(tap, startAudio);
  addEventListener(tap, renewWakeLock);
}
loadLocale().then(
  () => render(<App />, document.body),
  () => {
    // A failed import stays failed, so only a reload can fetch the sentences again.
    render(<p role="status">Conectando… Connecting…</p>, document.body);
    setInterval(reloadIfStale, 2000);
  },
);
