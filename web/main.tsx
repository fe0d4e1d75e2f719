import { render } from "preact";
import { App } from "./app.tsx";
import { followViewport } from "./device/viewport.ts";
import { loadLanguage } from "./i18n/index.ts";
import { reloadIfStale } from "./net/update.ts";
import "./styles/index.css";

followViewport();
loadLanguage().then(
  () => render(<App />, document.body),
  () => {
    // A failed import stays failed, so only a reload can fetch the sentences again.
    render(<p role="status">Conectando… Connecting…</p>, document.body);
    setInterval(reloadIfStale, 2000);
  },
);
