/** Model-written. Sound-alikes in the main accents of English that no rule in sound.ts finds. */
export const HOMOPHONES = `
grisly/grizzly aid/aide ail/ale all/awl auger/augur bait/bate balm/bomb beau/bow berg/burg
bloc/block boll/bowl bough/bow brood/brewed calendar/calender cheetah/cheater chord/cord coax/cokes
conker/conquer crewel/cruel dam/damn deviser/divisor earnest/ernest elicit/illicit faze/phase
fate/fete file/phial finish/finnish fisher/fissure flecks/flex flyer/flier fourth/forth gauge/gage
gored/gourd grade/grayed graze/grays hoop/whoop incite/insight knave/nave lea/lee lichen/liken
lieu/loo limb/limn links/lynx lo/low mat/matte meatier/meteor moan/mown mood/mooed moor/more
morn/mourn nice/gneiss panda/pander plait/plate pores/pours psalter/salter rain/reign reek/wreak
rest/wrest retch/wretch rho/row rude/rued sari/sorry sees/seize shake/sheikh slight/sleight
spade/spayed tail/tale tuba/tuber tuna/tuner wail/whale weald/wield whoa/woe wrung/rung yule/youll
beet/beat bee/b sea/c tea/t eye/i you/u why/y queue/q pea/p air/heir/ere aisle/isle allowed/aloud
altar/alter ant/aunt arc/ark ascent/assent ate/eight aural/oral away/aweigh axe/acts axel/axle
bald/bawled ball/bawl band/banned bard/barred bare/bear baron/barren base/bass bay/bey
bazaar/bizarre be/bee bean/been beat/beet beer/bier bell/belle berry/bury berth/birth billed/build
bite/byte blew/blue boar/bore board/bored boarder/border bold/bowled bolder/boulder boos/booze
born/borne borough/burrow/burro boy/buoy braid/brayed brake/break bread/bred brewed/brood
brews/bruise bridal/bridle broach/brooch brows/browse bus/buss buy/by/bye cache/cash callous/callus
cannon/canon canvas/canvass capital/capitol carat/carrot/karat/caret carol/carrel cast/caste
caught/cot/court cause/caws cede/seed ceiling/sealing cellar/seller censor/sensor cent/scent/sent
cereal/serial chants/chance chased/chaste check/cheque/czech chews/choose chic/sheik
chili/chilly/chile choir/quire choral/coral chord/cord/cored chute/shoot cite/sight/site
clause/claws click/clique close/clothes coarse/course colonel/kernel complement/compliment coo/coup
coop/coupe core/corps council/counsel coward/cowered crews/cruise cue/queue currant/current
cymbal/symbol days/daze dear/deer dense/dents desert/dessert dew/due/do die/dye discreet/discrete
doe/dough done/dun draft/draught dual/duel/jewel duct/ducked earn/urn ewe/you/yew eye/aye/i
eyelet/islet faint/feint fair/fare fairy/ferry faun/fawn feat/feet find/fined fir/fur flair/flare
flaw/floor flea/flee flew/flu/flue flex/flecks flour/flower floe/flow for/four/fore foreword/forward
fort/fought forth/fourth foul/fowl frees/freeze/frieze friar/fryer gait/gate gamble/gambol gene/jean
gilt/guilt gnu/new/knew gorilla/guerrilla grate/great grease/greece groan/grown guessed/guest
guise/guys gym/jim hair/hare hall/haul halve/have hangar/hanger hart/heart hay/hey heal/heel
hear/here heard/herd hertz/hurts hew/hue hi/high higher/hire him/hymn hoard/horde hoarse/horse
hoes/hose hole/whole holy/wholly hostel/hostile hour/our humerus/humorous idle/idol jam/jamb
key/quay knead/need/kneed knows/nose know/no lacks/lax ladder/latter lain/lane laps/lapse lay/lei
lead/led leased/least lends/lens lessen/lesson levee/levy liar/lyre lie/lye llama/lama load/lode
locks/lox loot/lute lumbar/lumber maize/maze mall/maul manner/manor mantel/mantle marshal/martial
marry/merry massed/mast meat/meet/mete medal/meddle/metal/mettle might/mite mince/mints mind/mined
miner/minor missed/mist moose/mousse morning/mourning mode/mowed muscle/mussel muse/mews
mustard/mustered naval/navel nay/neigh none/nun oar/or/ore ode/owed oh/owe one/won overseas/oversees
paced/paste packed/pact pair/pear/pare palate/palette/pallet passed/past patience/patients
pause/paws paw/pour/pore/poor pea/pee peace/piece peak/peek/pique pearl/purl pedal/peddle/petal
peer/pier pi/pie pidgin/pigeon pistil/pistol place/plaice pleas/please pole/poll praise/prays/preys
pray/prey presence/presents pride/pried prince/prints principal/principle prize/pries profit/prophet
quarts/quartz racket/racquet rain/reign/rein raise/rays/raze rapt/wrapped read/red read/reed
real/reel review/revue right/rite/write road/rode/rowed roe/row role/roll root/route rose/rows/roes
rough/ruff rouse/rows rumor/roomer rye/wry sac/sack sauce/source saver/savor saw/soar/sore
scene/seen scull/skull sea/see sear/seer seas/seize serf/surf sew/so/sow shear/sheer shoe/shoo
shone/shown shore/sure side/sighed sighs/size sign/sine sink/sync slay/sleigh sloe/slow soared/sword
sole/soul/seoul sold/soled some/sum son/sun staid/stayed stair/stare stake/steak stalk/stork/stock
stationary/stationery step/steppe stile/style straight/strait succor/sucker suede/swayed suite/sweet
sundae/sunday tacks/tax tacked/tact taper/tapir taught/taut tea/tee tear/tier tear/tare teas/tease
tense/tents tern/turn their/there/theyre threw/through throne/thrown throes/throws thyme/time
tic/tick tide/tied tie/thai to/too/two toad/towed toe/tow told/tolled tracked/tract troop/troupe
trust/trussed vain/vane/vein vale/veil vary/very vial/vile wade/weighed waist/waste wait/weight
waive/wave war/wore ware/wear/where warn/worn wart/wort wax/whacks way/weigh we/wee weather/whether
weave/weve which/witch whirled/world wood/would yoke/yolk your/yore/youre rome/roam wales/whales
beetle/beatle
`;

export const SPELLINGS = `
gray/grey tire/tyre pajama/pyjama plow/plough mold/mould donut/doughnut mustache/moustache ax/axe
jewelry/jewellery aluminum/aluminium defense/defence license/licence curb/kerb cozy/cosy disk/disc
jail/gaol program/programme whiskey/whisky yogurt/yoghurt omelet/omelette mom/mum mommy/mummy
`;
