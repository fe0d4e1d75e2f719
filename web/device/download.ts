export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks first, and reads the file only once it has an answer.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
