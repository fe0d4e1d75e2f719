/** For each box on the page, the [red, green, blue] of its pixels in a screenshot. */
export async function pixelsOf(page, boxes) {
  const png = (await page.screenshot()).toString("base64");
  return page.evaluate(
    async ([png, boxes]) => {
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return boxes.map(({ x, y, width, height }) => {
        const { data } = canvas.getImageData(x, y, width, height);
        return Array.from({ length: data.length / 4 }, (_, n) => [...data.slice(n * 4, n * 4 + 3)]);
      });
    },
    [png, boxes],
  );
}

/** Relative luminance, as WCAG defines it: all that is left of a colour in greyscale. */
export function luminance(colour) {
  const [red, green, blue] = colour.map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
