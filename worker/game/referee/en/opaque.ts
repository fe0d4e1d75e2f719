export const OPAQUE = "mother number";
