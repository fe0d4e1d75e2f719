export const PARTS = "man horse shoe snow ball house light";
export const FUSED = "breakfast=break+fast";
