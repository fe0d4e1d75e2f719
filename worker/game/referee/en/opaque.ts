/** Model-written. Common words that only look as if they had an affix: mother is not from moth. */
export const OPAQUE = `
address alley ally animal apartment army baby badger ballet banner barber basic beach beard beast
beaver begin behind believe belly belong berry beside betray better biscuit bison bitter body bread
brother bullet bully bury business busy butter cabbage canal candy capable capital capture career
carpet carry ceiling cellar cement center champion chapter character chicken cigar citizen city
climate coach coast cobra coffee collar comet comic comment compass contest cookie copper copy coral
corner cottage country county courage coward cushion damage darling decide defeat defend degree
delay delight deliver depart department desert design detail detect digest dinner disaster discover
disease dismiss display distance doctor dollar donkey during early earnest element emperor empty
energy engine enough enter entire evening every exact exam exchange excite explain export express
extent factory fairy family fashion father feather feature feed ferry figure final finger finish
flower forest fortress furnish future garage garbage garden goblet hamlet hammer hamster happen
harness heaven herring hockey holy honest honey hundred hurry impact import impress improve inch
index infant inform insect install instead interest invent invest jelly jockey kidney kitchen ladder
lady leather legal legion letter lever lily linen lion listen litter liver lobster major manage
manner manor many master matter mattress mature mayor medal mental message metal million minor
mirror missing mission mistake mitten modest moment money monkey monster moral morning mother motor
movie naked napkin nature need nothing number offer often onion only order otter oven oyster palate
pallet panic paper parent parish party passage passion pastor pasture patient pedal penny pepper
petal picnic picture pigment pillar pirate pity plate polar polish pony power prefer prepare present
president pretend pretty prevent priest private proper protest public pudding pumpkin punish puppy
quarter question radish rally raven reason rebel recent recipe record regard region relate relay
release remain remember remote repair report request research resent resist resort resource respect
result retail return reward rival river rubber ruby sacred sandal sausage savage scarlet season
secure seed segment senate seven shed shoulder silly silver siren sister sled soldier speed spider
spring state station story string student study summer tablet tailor thing tiger tiny toilet tonic
topic total tower turkey uncle under union unit university until valley vanish very village violet
wallet water weather weed wicked winter witness women
`;
