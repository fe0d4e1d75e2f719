export const HOMOPHONES = "sea/see";
export const SPELLINGS = "gray/grey";
