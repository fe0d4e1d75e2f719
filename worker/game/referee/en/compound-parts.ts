/** Model-written. Words that often form one half of a closed compound. */
export const PARTS = `
able ache acre after agent air angel angle ankle ant any apple arch arm arrow art ash axe baby back
bad bag bait bake bale ball balloon band bank bar bare bark barn barrel base basin basket bat bath
beach bead beak beam bean bear beard beat bed bee beef bell belly belt bench bend berry big bike
bill bin bind bird birth biscuit bite black blade blanket blast blaze blind block blood bloom
blossom blot blow blue board boat bob body bog boil bold bolt bomb bond bone book boot booth born
boss bottle bounce bound bow bowl box boy brace braid brain brake branch brand bread break breast
breath breed brew brick bride bridge brief bright broad broom brow brush bubble buck bucket buckle
bud bug build bulb bull bumble bump bunk burger burn burst bus bush butter cab cabinet cage cake
call camp candle cannon canvas cap car card care carrier carry cart case cast cat catch cave cellar
chain chair chalk change charge chase check cheek cheer cheese chest chick child chill chin chip
chop chuck church circle city clad clam clamp clap clasp class claw clay clean cliff climb clip
clock clog close cloth clothes cloud clown club coach coal coast coat cob cock code coffee coin cold
collar color comb come comer cone cook cool cop copy cord core cork corn corner cotton count counter
country court cover cow crab crack cracker craft crank crash crawl cream creek crest crew cricket
crop cross crow crown crumb crush cry cub cuff cup curl curtain cushion cut cycle dairy dam dance
dare dark dash date day dead deal death deck deep deer den desk devil dew dial diamond dig dip dish
ditch dive dock dodge dog doll door dot double dough dove down draft drag dragon drain draw dream
dress drift drill drink drive driver drop drum dry duck dumb dump dust eagle ear earth east eat edge
eel egg elbow end engine ever eye face fair fairy fall fan fare farer farm fast fat father fault
feast feather feed fellow fence fender ferry fiddle field fight figure file fill film fin find
finger fire first fish fist fit fix flag flake flame flap flash flat fleet flight fling flint flip
float flock flood floor flop flour flow flower flush fly foam fog foil fold folk food fool foot
force forest fork form fort fowl fox frame free fresh friend frog front frost fruit fry full fun fur
game gang gap garden garter gas gate gaze gear gem gentle ghost gift ginger girl give glass globe
glove glow glue goal goat god gold good goose gown grab grade grain grand grape graph grass grave
grease green grey grill grind grip groom ground grow grub guard guess guest guide gull gum gun gut
habit hack hail hair half hall ham hammer hand handle hang harbor hard hare harp hat hatch haul
haven haw hawk hay head heap heart hearth heat heavy hedge heel heir hell help hem hen herd hide
high hike hill hinge hip hitch hive hog hold hole hollow home honey hood hoof hook hop horn horse
hose hot hound hour house hub hum hunt hut ice idle ink iron island jack jacket jail jam jar jaw
jaws jay jelly jerk jet jewel jig job joint joy juice jump keep kettle key kick kid kill kin kind
king kiss kit kite knee knife knit knob knock knot knuckle lace lack ladder lady lake lamb lamp
lance land lane lantern lap lark lash latch laugh law lawn lay lead leaf leap leather leg lemon
length letter level lick lid life lift light lily limb lime line link lion lip list live lizard load
loaf lock loft log long look loop lord lot loud love low luck lumber lunch lure mad maid mail main
make man mane mantel map mare mark market mask mast master mat match mate meadow meal meat melon
melt metal milk mill mind mine mint mist mix mob mole money monger monkey moon mop moss moth mother
motor mound mount mountain mouse mouth mud muffin mug music nail name nap neck need needle neighbor
nest net news nick night nog noon north nose note nurse nut oak oat ocean off oil onion orange organ
out oven over owl own oyster pace pack pad paddle page pail pain paint pal pan pane pants paper park
part pass paste patch path patrol paw pawn pay pea peace peak pearl peck pedal peel peep peg pen
penny people pepper person pet phone pick pie piece pig pigeon pike pile pillow pilot pin pinch pine
pipe pit pitch place plan plane plank plant plate play plot plough plow plug plum pocket pod point
poke pole polish pond pony pool pop porch port post pot pour powder power press prick print prison
proof puff pull pump punch pup purse push quake quarter queen quick rabbit race rack radio raft rag
rail rain rake ram ranch range rat rattle razor reach read red reed reel rein rest rib ribbon rice
ridden ride ridge rig right rim ring rip rise river roach road robe robin rock rocket rod roll
roller roof room root rope rose round row rug run rush rust sack saddle safe sail sale salt sand
sauce saucer saw scale scape scare school score scout scrap scrape screech screen screw sea search
seat seed sell serve set shade shaft shake share shark sharp shave shed sheep sheet shelf shell
shield shift shin shine ship shirt shock shoe shoot shop shore short shot shovel show shower shred
shut shuttle sick side sight sign silk silver sing sink sit skate sketch ski skin skip skirt skull
sky slam slap slate sled sledge sleep sleeve slide sling slip slot slow slug smart smith smoke snail
snake snap snow soap sock soft soil soldier sole some son song sore soul sound soup sour south space
spark sparrow speak spear speed spell spider spike spin spine spinner splash split spoke spoon sport
spot spout spray spread spring spur spy square squeeze stack staff stage stair stake stalk stall
stamp stand star state station stay stead steam steel stem step stick sting stitch stock stone stool
stop store storm story stove strain strap straw stream street strike string strip stroke struck
stuff suck sugar suit summer sun surf swamp swan sway sweat sweep sweet swim swing switch sword
table tack tag tail take tale talk tank tap tape tar task tattle taxi tea team tear tell teller
tender tent test thief thing thorn thread thrift throat throw thumb thunder tick ticket tide tie
tiger tight tile timber time tin tip toad toast toe toll tomb tongue tool tooth top torch toss tote
touch tour tow tower town toy track trade trail train tramp trap tray tread tree trick trip troop
trot truck trunk tub tube tug tumble tune turkey turn turtle twist type under vale valley vane vault
video view vine voice wad wade wagon waist wait wake walk wall wand war ward warden ware warm wash
waste watch water wave wax way wear weather weave web wedge weed week weight well west wet whale
wheat wheel whip whirl whisk whisker whistle white wick wide wife wig wild will willow win wind
window wine wing wink winner winter wipe wiper wire wise wish witch wolf woman wonder wood wool word
work world worm worth wound wrap wreck wright wrist write yard yarn year yellow zip zone
`;

export const FUSED = `
shepherd=sheep+herd holiday=holy+day vineyard=vine+yard welcome=well+come fortnight=night
nostril=nose husband=house daisy=day pastime=pass+time bonfire=fire cobweb=web mermaid=maid
werewolf=wolf handicraft=hand+craft handiwork=hand+work handkerchief=hand fisherman=fish+man
cranberry=berry raspberry=berry mulberry=berry twilight=light lukewarm=warm walnut=nut coconut=nut
nickname=name bridegroom=bride+groom nightingale=night christmas=christ pickaxe=pick+axe
wheelbarrow=wheel+barrow oxtail=ox+tail oxcart=ox+cart tiptoe=tip+toe goodbye=good+bye email=mail
ebook=book tshirt=shirt xray=ray smog=smoke+fog brunch=breakfast+lunch motel=motor+hotel today=day
tonight=night nobody=body inside=side income=come indoor=door inland=land onshore=shore online=line
bypass=pass byway=way checkup=check makeup=make pickup=pick setup=set backup=back lineup=line
cleanup=clean warmup=warm sunup=sun lockup=lock popup=pop roundup=round login=log
`;
