export const FIRST_PARTS = "gira rasca para saca";
export const LAST_PARTS = "sol cielo";
export const FUSED = "paraguas=agua+parar";
