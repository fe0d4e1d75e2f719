import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { reloadIfStale } from "../net/update.ts";

/** A component fetched when first shown. After a deploy its file is gone, so the page reloads. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
): (props: P) => JSX.Element | null {
  let Loaded: ComponentType<P> | undefined;
  return function Lazy(props) {
    const [state, setState] = useState("loading");
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => reloadIfStale().then(() => setState("failed")),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state !== "failed") return null;
    return (
      <p class="ask" role="alert">
        {t.notLoaded}
        <button type="button" onClick={() => location.reload()}>
          {t.reload}
        </button>
      </p>
    );
  };
}
