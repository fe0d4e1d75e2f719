import { type ComponentType, createContext, type JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { t, withTexts } from "../locales/index.ts";
import { toast } from "./toast.tsx";

const RETRY_MS = 3000;

/**
 * Undoes the tap that asked for a part which did not come, so that the next tap asks again.
 * With none, the part is one that the screen needs, and it keeps trying.
 */
export const GiveUp = createContext<(() => void) | null>(null);

export interface Lazy<P> {
  (props: P): JSX.Element | null;
  /** Fetches it ahead of need. Gives whether it came. */
  preload(): Promise<boolean>;
}

/** A component fetched when first shown, beside the named files of sentences. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  ...parts: string[]
): Lazy<P> {
  let Loaded: ComponentType<P> | undefined;
  async function preload(): Promise<boolean> {
    Loaded ??= await withTexts(load, ...parts).catch(() => Loaded);
    return !!Loaded;
  }

  function Part(props: P): JSX.Element | null {
    const giveUp = useContext(GiveUp);
    const [tries, setTries] = useState(0);
    const Shown = Loaded;
    useEffect(() => {
      if (Shown) return;
      let wanted = true;
      const timer = setTimeout(async () => {
        const came = await preload();
        if (!wanted) return;
        if (came || !giveUp) return setTries(tries + 1);
        giveUp();
        toast(t.notLoaded);
      }, tries && RETRY_MS);
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    }, [tries]);
    if (Shown) return <Shown {...props} />;
    return tries ? (
      <div class="toast" role="alert">
        <p>{t.notLoaded}</p>
      </div>
    ) : null;
  }
  return Object.assign(Part, { preload });
}
