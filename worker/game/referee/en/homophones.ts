/** Model-written. Sound-alikes in the main accents of English that no rule in sound.ts finds. */
export const HOMOPHONES = `
acclamation/acclimation ad/add adds/adze aerie/airy affect/effect aid/aide ail/ale air/heir/ere
aisle/isle all/awl allowed/aloud altar/alter ant/aunt ante/auntie arc/ark arrant/errant
ascent/assent ate/eight auger/augur aught/ought aural/oral away/aweigh awed/odd axe/acts axel/axle
baa/bah bail/bale bait/bate baited/bated bald/bawled ball/bawl balled/bald balm/bomb band/banned
bard/barred bare/bear baron/barren barque/bark base/bass bay/bey bazaar/bizarre be/bee bean/been
beau/bow beaut/butte bee/b been/bin beer/bier beet/beat beetle/beatle bell/belle berg/burg
berry/bury berth/birth bettor/better bight/bite billed/build bird/burred bite/byte blew/blue
bloc/block boar/bore board/bawd board/bored boarder/border bode/bowed bold/bowled bolder/boulder
boll/bowl boos/booze bootie/booty born/borne borough/burrow/burro bough/bow bouillon/bullion
boy/buoy braid/brayed braise/brays/braze brake/break bread/bred brews/bruise bridal/bridle
britain/briton broach/brooch brood/brewed brows/browse bruit/brute bundt/bunt burger/burgher
bus/buss buy/by/bye cache/cash caddie/caddy calendar/calender calk/caulk callous/callus cannon/canon
canter/cantor canvas/canvass capital/capitol carat/carrot/karat/caret carol/carrel carpal/carpel
cashew/cachou cast/caste caster/castor caught/cot/court cause/caws cedar/seeder cede/seed
ceiling/sealing cellar/seller censor/sensor cent/scent/sent cents/sense/scents cereal/serial
chants/chance chard/charred chased/chaste check/cheque/czech cheetah/cheater chews/choose chic/sheik
chili/chilly/chile choir/quire choler/collar choral/coral chord/cord/cored chordate/cordate
chough/chuff chute/shoot cite/sight/site clack/claque clause/claws click/clique climb/clime
close/clothes coal/kohl/cole coarse/course coarser/courser coat/cote coax/cokes coin/quoin
colonel/kernel complement/compliment conch/conk conker/conquer coo/coup coop/coupe copse/cops
core/corps council/counsel coward/cowered coy/koi crape/crepe crewel/cruel crews/cruise crude/crewed
cubical/cubicle cue/queue currant/current curser/cursor cygnet/signet cymbal/symbol cypress/cyprus
dam/damn dane/deign days/daze dear/deer dense/dents desert/dessert deviser/divisor dew/due/do
die/dye dire/dyer discreet/discrete doc/dock doe/dough does/doze/doughs dollar/dolor done/dun
dost/dust douse/dowse draft/draught droop/drupe dual/duel/jewel duct/ducked dyeing/dying earn/urn
earnest/ernest eave/eve eek/eke eerie/erie elicit/illicit epic/epoch ewe/you/yew ewer/your
ewes/use/yews eye/aye/i eyelet/islet faint/feint fair/fare fairy/ferry faker/fakir
farrow/pharaoh/faro fate/fete faun/fawn faux/foe fay/fey faze/phase feat/feet felloe/fellow
ferrule/feral few/phew file/phial filter/philtre/philter find/fined finish/finnish fir/fur
fisher/fissure flair/flare flaw/floor flea/flee flecks/flex flew/flu/flue flocks/phlox floe/flow
flour/flower flyer/flier fold/foaled for/four/fore foreword/forward fort/fought foul/fowl
fourth/forth franc/frank frays/phrase frees/freeze/frieze friar/fryer fungous/fungus furs/furze
gaff/gaffe gait/gate gamble/gambol gauge/gage gel/jell gene/jean genes/jeans gibe/jibe
gild/guild/gilled gilt/guilt glair/glare gnawed/nod gnome/nome gnu/new/knew gofer/gopher gored/gourd
gorilla/guerrilla grade/grayed grate/great grater/greater graze/grays grease/greece grill/grille
grip/grippe grisly/grizzly groan/grown grocer/grosser guessed/guest guise/guys gym/jim hair/hare
hall/haul halve/have hangar/hanger hart/heart hay/hey hays/haze heal/heel hear/here heard/herd
hears/heres heroin/heroine hertz/hurts hew/hue hi/high hide/hied higher/hire him/hymn ho/hoe
hoard/horde hoarse/horse hoes/hose hold/holed hole/whole holy/wholly hoop/whoop hostel/hostile
hour/our hue/hugh humerus/humorous hurdle/hurtle idle/idol idle/idyll in/inn incite/insight
innocence/innocents jam/jamb jewel/joule jinks/jinx key/quay knap/nap knave/nave knead/need/kneed
knickers/nickers knit/nit knob/nob knock/nock know/no knows/nose lacks/lax lacquer/lacker
ladder/latter lain/lane lam/lamb laps/lapse laser/lazar lay/lei lays/laze/leis lea/lee leach/leech
lead/led leaf/lief lean/lien leased/least leaver/lever lends/lens lessen/lesson levee/levy liar/lyre
lichen/liken lie/lye lieu/loo limb/limn links/lynx llama/lama lo/low load/lode loch/lock loch/lough
locks/lox loon/lune loop/loupe loos/lose loot/lute lore/law lumbar/lumber maid/made main/mane/maine
maize/maze mall/maul manner/manor mantel/mantle mare/mayor marry/merry marshal/martial marten/martin
massed/mast mat/matte maw/more mean/mien meat/meet/mete meatier/meteor medal/meddle/metal/mettle
meddler/medlar mewl/mule might/mite mil/mill mince/mints mind/mined miner/minor missed/mist
moan/mown moat/mote mode/mowed mood/mooed moor/more moose/mousse morn/mourn morning/mourning
mucous/mucus muscle/mussel muse/mews must/mussed mustard/mustered naught/nought naval/navel
nay/neigh neap/neep nice/gneiss nix/nicks none/nun oar/awe oar/or/ore ode/owed oh/owe one/won
oohs/ooze overseas/oversees paced/paste packed/pact paean/peon pail/pale pain/pane pair/pear/pare
palate/palette/pallet panda/pander parish/perish passed/past pastel/pastille patience/patients
pause/paws pause/pores paw/pour/pore/poor pea/p pea/pee peace/piece peak/peek/pique peal/peel
pearl/purl pedal/peddle/petal pedaler/peddler peer/pier pend/penned per/purr phial/vial pi/pie
pica/pika pidgin/pigeon pistil/pistol place/plaice plainer/planar/planer plait/plate pleas/please
plum/plumb polar/poler pole/poll populace/populous pores/pours praise/prays/preys pray/prey
premier/premiere presence/presents pride/pried prince/prints principal/principle prize/pries
profit/prophet pros/prose psalter/salter psi/sigh quarts/quartz queue/q rabbit/rabbet racket/racquet
radical/radicle raid/rayed rain/reign/rein raise/rays/raze rapper/wrapper rapt/wrapped raw/roar
read/red read/reed real/reel recede/reseed reck/wreck reek/wreak residence/residents rest/wrest
retch/wretch review/revue rheum/room rho/row rhyme/rime right/rite/write rigor/rigger/rigour
road/rode/rowed roc/rock roe/row role/roll rome/roam roo/rue/roux rood/rude root/route
rose/rows/roes rote/wrote rough/ruff rouse/rows rout/route rude/rued rumor/roomer rye/wry sac/sack
sachet/sashay sail/sale sane/seine sari/sorry satire/satyr sauce/source saver/savor saw/soar/sore
scalar/scaler scene/seen scull/skull sea/c sea/see seam/seem seaman/semen/seamen sear/seer
seas/seize sees/seize serf/surf serge/surge sew/so/sow sewer/sower sewn/sown shake/sheikh
shear/sheer shears/sheers shire/shyer shoe/shoo shone/shown shore/sure sic/sick side/sighed
sighs/size sign/sine sink/sync slay/sleigh slew/slough slight/sleight sloe/slow soared/sword
sold/soled sole/soul/seoul some/sum son/sun sorry/saree soul/sol spade/spayed spec/speck spoor/spore
staff/staph staid/stayed stair/stare stake/steak stalk/stork/stock stationary/stationery step/steppe
stile/style stoop/stoup storey/story straight/strait succor/succour succor/sucker suede/swayed
suite/sweet summary/summery sundae/sunday sword/sawed tacked/tact tacks/tax tail/tale talk/torque
taper/tapir taught/taut taught/tort tea/t tea/tee team/teem tear/tare tear/tier teas/tease
tense/tents tern/turn their/there/theyre threw/through throes/throws throne/thrown thyme/time
tic/tick tide/tied tie/thai tigress/tigris timber/timbre to/too/two toad/towed toe/tow toed/toad
told/tolled tole/toll ton/tun tool/tulle tore/tor tracked/tract tray/trey troop/troupe trust/trussed
tuba/tuber tucks/tux tuna/tuner turban/turbine tyre/tire urn/erne vain/vane/vein vale/veil vary/very
verses/versus vial/vile vice/vise wade/weighed wail/wale wail/whale wain/wane waist/waste
wait/weight waive/wave waiver/waver wales/whales walk/wok war/wore ware/wear/where warn/worn
wart/wort watt/what wax/whacks way/weigh we/wee weak/week weal/wheel weald/wield weather/whether
weave/weve weaver/weever wen/when wet/whet whey/way which/witch whig/wig while/wile whine/wine
whirl/whorl whirled/world whit/wit whither/wither whoa/woe whose/whos why/y wind/whined/wined
wood/would word/whirred worst/wurst wrack/rack wrung/rung yaw/yore yoke/yolk you/u your/yore/youre
yule/youll
`;
