/** Makes one scene of two pictures, by dropping the first onto the second until it sinks in. */

/** The side of a picture, in the units of a scene and the pixels of its outline. */
export const SIDE = 32;

const RIDER_SCALE = 0.68;

/** The share of the rider's width that must rest on the base, so that it never balances on a tip. */
const FOOTING = 0.4;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The square that one picture fills. */
export const WHOLE: Box = { x: 0, y: 0, width: SIDE, height: SIDE };

/** For each column of pixels that has any ink, where the ink starts and ends. */
export type Outline = { x: number; top: number; bottom: number }[];

export interface Scene {
  frame: Box;
  /** Where the rider goes. The base fills the square from 0 to `SIDE`. */
  rider: Box;
}

export function outlineOf(image: CanvasImageSource): Outline {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, 0, 0, SIDE, SIDE);
  const pixels = context?.getImageData(0, 0, SIDE, SIDE).data ?? [];
  const range = Array.from({ length: SIDE }, (_, at) => at);
  return range.flatMap((x) => {
    const inked = range.filter((y) => (pixels[(y * SIDE + x) * 4 + 3] ?? 0) > 127);
    return inked.length ? { x, top: Math.min(...inked), bottom: Math.max(...inked) + 1 } : [];
  });
}

function boxOf(outline: Outline): Box {
  const [xs, ys] = [outline.map(({ x }) => x), outline.flatMap(({ top, bottom }) => [top, bottom])];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) - y };
}

export function sceneOf(rider: Outline, base: Outline): Scene {
  const moved = (dx: number, dy: number): Outline =>
    rider.map(({ x, top, bottom }) => ({
      x: x * RIDER_SCALE + dx,
      top: top * RIDER_SCALE + dy,
      bottom: bottom * RIDER_SCALE + dy,
    }));
  const side = SIDE * RIDER_SCALE;
  const middle = (SIDE - side) / 2;
  const placed = (x: number): Scene & { cost: number } => {
    const drops = moved(x, 0)
      .flatMap((column) => {
        const under = base.find((each) => each.x === Math.round(column.x));
        return under ? under.top - column.bottom : [];
      })
      .sort((a, b) => a - b);
    const y = (drops[Math.floor(drops.length * FOOTING)] ?? 0) + 2;
    const frame = boxOf([...base, ...moved(x, y)]);
    // A compact scene is drawn larger, and a rider near the middle looks at home.
    const cost = Math.max(frame.width, frame.height) + Math.abs(x - middle) / 2;
    return { frame, rider: { x, y, width: side, height: side }, cost };
  };
  return [-6, -4, -2, 2, 4, 6]
    .map((shift) => placed(middle + shift))
    .reduce((best, each) => (each.cost < best.cost ? each : best), placed(middle));
}
