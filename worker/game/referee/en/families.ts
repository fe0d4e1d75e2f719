export const FAMILIES = "long/length";
export const INFLECTIONS = "run/ran";
