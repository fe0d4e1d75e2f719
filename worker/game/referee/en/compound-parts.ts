/** Model-written. Words that often form one half of a closed compound. */
export const PARTS = `
able ache acre after agent air alarm ale alley almond anchor angel angle ankle ant any ape apple
apron arc arch arm arrow art ash attack auto axe baby back bacon bad badge bag bait bake bale ball
balloon band bandage bank banner bar barber bare barge bark barley barn barrel barrow base basil
basin basket bass bat bath battle bay beach beacon bead beak beam bean bear beard beat beater bed
bee beef bell belly belt bench bend berg berry berth big bike bill bin bind bird birth biscuit bite
black blade blanket blast blaze blind block blood bloom blossom blot blow blue blush boar board boat
bob body bog boil bold bolt bomb bond bone bonnet book boom boot booth border born boss bottle bough
bounce bound bow bowl box boy brace braid brain brake bran branch brand brass brat bread break
breast breath breed breeze brew brick bride bridge brief bright brim bristle broad broil brook broom
brother brow brown brush bubble buck bucket buckle bud buff bug build bulb bull bullet bumble bump
bunch bundle bunk bunny burger burn burr burst bus bush butt butter button buzz cab cabinet cable
cage cake calf call camel camp candle candy cane cannon canoe canvas cap cape car card care carpet
carrier carry cart case cash cast castle cat catch cattle cave cedar cellar center chain chair chalk
chamber change charge chart chase chat check cheek cheer cheese cherry chess chest chew chick child
chill chime chimney chin chip choke chop chord chuck church cinder circle city clad clam clamp clap
clasp class claw clay clean clerk click cliff climb clip cloak clock clog close cloth clothes cloud
clove clover clown club cluster coach coal coast coat cob cock cod code coffee coil coin cold collar
color colt comb come comer cone cook cool cop copy cord core cork corn corner cosy cot cotton couch
count counter country court cover cow crab crack cracker cradle craft cramp crane crank crash crate
crawl cream creek creep crest crew crib cricket crock crook crop cross crow crown crumb crush crust
cry cub cube cuff cup curb curl curtain cushion cut cycle dairy daisy dam damp dance dare dark dash
date daughter dawn day dead deal death deck deed deep deer den desk devil dew dial diamond dig dip
dirt disc dish disk ditch dive dock dodge dog doll dome door dot double dough dove down draft drag
dragon drain drape draw drawer dread dream dress drift drill drink drip drive driver droop drop drum
dry duck dumb dump dune dust dweller dye eagle ear earth east eat edge eel egg elbow elder elk elm
end engine ever eye face fair fairy fall fan fang fare farer farm farther fast fat father fault
feast feather feed fellow fence fender fern ferry fever fiber fiddle field fig fight figure file
fill film fin finch find finger fir fire first fish fist fit fix flag flake flame flannel flap flash
flask flat flax flea fleet flesh flick flight fling flint flip float flock flood floor flop flour
flow flower flush flute fly foam fog foil fold folder folk food fool foot force forest fork form
fort fountain fowl fox frame free freeze freight fresh fret friend fringe frock frog front frost
fruit fry fudge full fun funnel fur fuse gale gall game gang gap garden garter gas gate gaze gear
gem gentle ghost gift ginger girl give glass globe gloss glove glow glue gnat goal goat god gold
golf good goose gourd gown grab grade grain grand grape graph grass grate grave gravel gray grease
green grey grill grind grip grit groom ground grove grow grub guard guess guest guide guilt gulf
gull gum gun gust gut gutter habit hack hail hair half hall halter ham hammer hand handed handle
hang harbor hard hare harness harp harvest hat hatch haul haven haw hawk hay hazel head heap heart
hearth heat heath heavy hedge heel heir hell helm help hem hen herb herd hero hide high hike hill
hind hinge hip hit hitch hive hock hog hold holder hole hollow holly home honey hood hoof hook hoop
hop hopper horn horse hose hot hound hour house hub hull hum hunt hush husk hut ice idle inch ink
inn iron island ivy jab jack jacket jade jail jam jar jaw jaws jay jelly jerk jet jewel jig job
joint joy jug juice juke jumbo jump keel keep keeper kelp kettle key kick kid kill kiln kin kind
king kiss kit kite knack knap knee knife knit knob knock knot knuckle lace lack lad ladder lady lair
lake lamb lamp lance land lane lantern lap lark lash latch latter laugh laurel law lawn lay lead
leaf leap leather leg lemon length letter level lever lice lick lid life lift light lily limb lime
line link lion lip list lit live liver lizard load loaf lobe lobster lock locker lodge loft log long
look loom loop lord lot loud louse love low luck lumber lunch lung lure lyre mad magnet maid maiden
mail main make maker mallow malt man mane mantel mantle map maple marble mare mark market marrow
marsh mash mask mast master mat match mate maze mead meadow meal meat melon melt mesh metal mice
middle milk mill mind mine mint mist mite mix moat mob mole money monger monkey moon moor moose mop
morning moss moth mother motor mound mount mountain mouse mouth mud muffin mug mule muscle music
musk myth nail name nap neck need needle neighbor nest net nettle news nick night nip nog noodle
nook noon north nose note nozzle nurse nut oak oat ocean odd off oil olive onion orange orchard
organ otter out oven over owl own oyster pace pack pad paddle page pail pain paint pal palm pan pane
panel pantry pants paper parcel park part pass paste pasture patch path patrol paw pawn pay pea
peace peak pear pearl peat pebble peck pedal peel peep peg pen penny people pepper perch person pest
pet petal phone pick pickle pie piece pier pig pigeon pike pile pill pillow pilot pin pinch pine
pink pint pipe pistol pit pitch place plan plane plank plant plaster plate play plot plough plow
pluck plug plum plume poach pocket pod point poke pole polish pond pony pool pop poppy porch pork
port post pot pouch pour powder power press prey prick print prison prize proof prop puddle puff
pull pump punch pup puppy purple purse push puzzle quail quake quarter queen quick quill rabbit race
rack radio raft rag raid rail rain rake ram ramp ranch range rash rat rattle raven razor reach read
red reed reef reel rein rest rib ribbon rice ridden ride ridge rifle rig right rim ring rip rise
river roach road roast robber robe robin rock rocket rod roll roller roof room roost root rope rose
rot round row rubber rudder rug ruler run rush rust rye sack saddle safe sage sail sale salt sand
sap sauce saucer saw scale scape scar scare school scoop scope score scout scrap scrape scratch
screech screen screw scrub sea seal seam search seat seed sell serve set shack shackle shade shaft
shake shank shaper share shark sharp shave shawl shear shed sheep sheet shelf shell shield shift
shin shine ship shirt shock shoe shoot shop shore short shot shoulder shovel show shower shred
shrimp shrub shut shuttle sick side sieve sight sign silk sill silver sing sink sister sit skate
sketch ski skin skip skipper skirt skull sky slack slam slap slate slaughter sled sledge sleep
sleeve slice slick slide slime sling slinger slip slipper slope slot sloth slow slug smart smash
smelt smith smoke snail snake snap snare snout snow soap sock sod sofa soft soil soldier sole some
son song sore sort soul sound soup sour south space span spark sparrow spawn speak spear speed spell
spice spider spike spill spin spindle spine spinner spit splash split spoke sponge spool spoon sport
spot spout spray spread spring sprout spruce spur spy squall square squash squeeze squid squirrel
stable stack staff stage stain stair stake stalk stall stamp stand star starch state station stay
stead steak steam steel steer stem step stew stick stilt sting stitch stock stocking stomach stone
stool stop store stork storm story stove strain strap straw stream street strike string strip stripe
stroke struck stub stud stuff stump sty suck sugar suit summer sun sure surf swallow swamp swan
swarm sway sweat sweep sweet swim swine swing switch sword tab table tack tag tail take tale talk
tangle tank tap tape tar tart task tattle taxi tea team tear tell teller temple tender tent test
thatch thick thief thin thing thistle thorn thread thrift throat throne throw thrush thrust thumb
thunder tick ticket tide tie tiger tight tile timber time tin tinder tip toad toast toe toilet toll
tomb tongue tool tooth top torch toss tote touch tough tour tow tower town toy track trade trail
train tram tramp trap trash tray tread treat tree trench trick trigger trim trip troop trot trough
trousers trout truck trumpet trunk tub tube tuft tug tumble tune tunnel turf turkey turn turtle tusk
twig twin twist type under vale valley vane vault vessel vest video view vine voice wad wade wafer
waffle wagon waist wait wake walk wall wand war ward warden ware warm wart wash wasp waste watch
water wave wax way wear weather weave web wedge weed week weight weld well west wet whale wharf
wheat wheel whiff whip whirl whisk whisker whistle white whole wick wide widow wife wig wild will
willow win wind window wine wing wink winner winter wipe wiper wire wise wish witch witness wobble
wolf woman wonder wood wool word work world worm worth wound wrap wreck wren wrench wrestle wright
wrist write yacht yard yarn year yellow yoke yolk young zebra zip zone
`;
