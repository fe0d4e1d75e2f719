/** As a `ref`, it scrolls to what a tap has just made, which may lie below the edge of a sheet. */
export function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
