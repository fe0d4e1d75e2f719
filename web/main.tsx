import { render } from "preact";
import { App } from "./app.tsx";
import { followViewport } from "./device/viewport.ts";
import { loadLanguage } from "./i18n/index.ts";
import "./styles/index.css";

followViewport();
loadLanguage().then(() => render(<App />, document.body));
