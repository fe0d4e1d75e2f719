/** Model-written. Feminines that take an ending of their own. */
export const GENDERS = `
rey/reina actor/actriz emperador/emperatriz principe/princesa gallo/gallina heroe/heroina
conde/condesa duque/duquesa baron/baronesa tigre/tigresa poeta/poetisa sacerdote/sacerdotisa
alcalde/alcaldesa abad/abadesa zar/zarina jabali/jabalina vampiro/vampiresa profeta/profetisa
diablo/diablesa dios/diosa don/doña
`;

/** Model-written. Spellings of one word. */
export const SPELLINGS = `
mexico/mejico oscuro/obscuro septiembre/setiembre sustancia/substancia whisky/guisqui/wiski
pijama/piyama yogur/yogurt chalet/chale cactus/cacto hierba/yerba
`;
