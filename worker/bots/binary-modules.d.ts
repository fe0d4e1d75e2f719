/** The runtime gives a binary module's bytes as its default export. */
declare module "*.bin" {
  const bytes: ArrayBuffer;
  export default bytes;
}
