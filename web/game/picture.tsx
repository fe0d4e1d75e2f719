import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { picturesOf } from "../../worker/content/pictures.ts";
import type { Texts } from "../locales/en/pictures.ts";
import { textsOf } from "../locales/index.ts";
import { pictureNamer } from "./card-name.ts";
import { outlineOf, type Scene, sceneOf, WHOLE } from "./scene.ts";
import "../styles/picture.css";

const RETRY_MS = 3000;

const pictureTexts = textsOf<Texts>("pictures");

function nameOf(word: string): string {
  const say = pictureTexts();
  const names: Record<string, string> = say.names;
  // A game may outlive a picture that it was dealt.
  const [first = "", second] = picturesOf(word).map((id) => names[id] ?? id);
  return second ? say.pair(first, second) : first;
}

const addressOf = (id: string): string =>
  new URL(`../../worker/generated/picture-${id}.svg`, import.meta.url).href;

interface Drawing extends Partial<Scene> {
  images: HTMLImageElement[];
}

export async function draw(word: string): Promise<Drawing> {
  const images = picturesOf(word).map((id) => Object.assign(new Image(), { src: addressOf(id) }));
  await Promise.all(images.map((image) => image.decode()));
  const [rider, base] = images;
  return { images, ...(rider && base && sceneOf(outlineOf(rider), outlineOf(base))) };
}

/** What a picture card shows. If its files do not come, it shows their names, and keeps asking. */
export function Picture({ word, place }: { word: string; place?: string }): JSX.Element {
  const [drawing, setDrawing] = useState<Drawing | null>(null);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!pictureNamer.value) pictureNamer.set({ nameOf });
    const timer = setTimeout(
      () => draw(word).then(setDrawing, () => setFailures(failures + 1)),
      failures && RETRY_MS,
    );
    return () => clearTimeout(timer);
  }, [word, failures]);
  const { images = [], frame = WHOLE, rider } = drawing ?? {};
  return (
    <>
      {drawing ? (
        <svg
          class="picture"
          viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
          aria-hidden="true"
        >
          <image href={images.at(-1)?.src} {...WHOLE} />
          {rider && <image href={images[0]?.src} {...rider} />}
        </svg>
      ) : (
        failures > 0 && <span class="picture">{nameOf(word)}</span>
      )}
      {place && <span class="place">{place}</span>}
    </>
  );
}
