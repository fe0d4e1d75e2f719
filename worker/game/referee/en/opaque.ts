import { wordSet } from "../lexicon.ts";

/** Model-written. Words that only look as if they were built on another: mother is not from moth. */
export const isOpaque: (plain: string) => boolean = wordSet(`
address alley ally animal apartment army article baby badger ballet banner barber basic beach beard
beast beaver begin behind believe belly belong berry betray better biscuit bishop bison bitter body
bread brother bullet bully bury busy butter cabbage canal candy capable capital capsule capture
career carpet carrot carry cartoon ceiling cellar cement center champion chapter character chicken
cigar citizen city climate coach coast cobra coffee collar comet comic comment compass contest
copper copy coral corner cottage country county courage coward cushion damage darling decide defeat
defend degree delay delight deliver depart department desert design detail detect digest dinner
disaster dismiss display distance doctor dollar donkey during early earnest element emperor empty
energy engine enough enter entire evening every exact exam excite explain express extent factory
fairy family fashion father feather feature feed ferry figure final finger finish flower forest
furnish future garage garbage garden goblet gravity hamlet hammer hamster happen harness heaven
herring hockey holy honest honey hospital hundred hurry impact impress improve inch index industry
infant inform injury insect install instead interest invent invest jelly jockey kidney kitchen
kitten ladder lady leather legal legion letter lever liberty lily linen lion listen litter liver
lobster major manage manner manor many master matter mattress mature mayor medal mental message
metal million minor mirror mission mistake mitten modest module molecule moment money monkey monster
moral morning mother motor movie museum mustard naked napkin nature need nothing notice number offer
office often onion only order otter oven oyster palace palate pallet panic paper parent parish
parsnip party passion pastor pasture patient pedal penny pepper petal picnic picture pigment pillar
pinion pirate pity planet plate polar police polish pony power prefer prepare present president
pretend pretty prevent priest private profit proper protest public pudding pumpkin punish puppy
quarter question radish rally raven reason rebel recent recipe record regard region relate relay
release remain remember remote repair report request resent resist resort respect result retail
reward ridicule rival river ruby sacred sandal sausage savage scarlet schedule season secure seed
segment senate seven shed shoulder silly silver siren sister sled soldier sparrow speed spider
spring starling state station story string study summer tailor target tartar thing tiger tiny toilet
tonic topic total tower turkey uncle under union unit university until valley vanish vegetable very
village violet wallet water weather weed wicked winter witness women
`);
