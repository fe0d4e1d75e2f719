/** Model-written. Spellings of one word that no rule in sound.ts joins. */
export const SPELLINGS = `
gray/grey tire/tyre pajama/pyjama plow/plough mold/mould donut/doughnut mustache/moustache ax/axe
jewelry/jewellery aluminum/aluminium defense/defence license/licence curb/kerb cozy/cosy disk/disc
jail/gaol program/programme whiskey/whisky yogurt/yoghurt omelet/omelette mom/mum mommy/mummy
skeptic/sceptic sulfur/sulphur airplane/aeroplane artifact/artefact molt/moult smolder/smoulder
story/storey checker/chequer ketchup/catsup barbecue/barbeque czar/tsar/tzar fetus/foetus
maneuver/manoeuvre medieval/mediaeval encyclopedia/encyclopaedia archeology/archaeology
offense/offence licorice/liquorice wagon/waggon woolen/woollen yogurt/yogourt racket/racquet
adviser/advisor blond/blonde caliph/calif
`;
