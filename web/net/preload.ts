/**
 * The build calls this around each `import()`, with the files that the part needs. It stands in
 * for Vite's own helper, which is four times the size and would come with every page.
 */
const asked = new Map<string, Promise<unknown>>();

function fetchFile(file: string): Promise<unknown> {
  const style = file.endsWith(".css");
  const link = document.createElement("link");
  return new Promise((onload, onerror) => {
    const rel = style ? "stylesheet" : "modulepreload";
    document.head.append(Object.assign(link, { rel, href: `/${file}`, onload, onerror }));
    // The import itself waits for scripts.
    if (!style) onload(null);
  });
}

export async function __vitePreload<T>(load: () => Promise<T>, files: string[] = []): Promise<T> {
  for (const file of files) {
    if (!asked.has(file) && !document.querySelector(`[href="/${file}"]`))
      asked.set(file, fetchFile(file));
  }
  await Promise.all(files.map((file) => asked.get(file)));
  return load();
}
