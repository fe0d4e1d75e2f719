export const FAMILIES = "leche/lact-";
export const GENDERS = "rey/reina";
export const SPELLINGS = "mexico/mejico";
