/** Model-written. Words that often form one half of a closed compound. */
export const PARTS = `
ache after air ant any apple arm arrow ash axe baby back bad bag bake ball band bank bar bare bark
barn base basket bat bath beach beam bean bear beard beat bed bee beef bell belly belt bench berry
big bike bill bin bird birth bite black blade blind block blood blow blue board boat body boil bold
bolt bomb bond bone book boot born boss bottle bound bow bowl box boy brain brake bread break breed
brew brick bride bridge broad broom brow brush buck bud bug build bulb bull bump burger burn burst
bus bush butter cab cage cake call camp candle cap car card care cart case cast cat catch cave chain
chair chalk check cheek cheer cheese chest chick child chip chop church clap class claw clean cliff
clip clock cloth cloud club coach coal coast coat cob cock code coffee cold comb come cone cook cop
copy cord cork corn count court cover cow crab crack craft cream crop cross crow cry cup cut dance
dare dark dash date day dead deal death deck deer desk dew dial dig dish dive dock dog doll door
dough dove down draft drag draw dream dress drift drill drink drive drop drum dry duck dumb dust ear
earth east eat edge egg end ever eye face fair fall fan fare farm fast fat father feast feather feed
fellow field fight film fin finger fire first fish fist flag flake flame flash flat flight flip
flood floor flow flower fly fog fold folk food fool foot force fork form fort fowl fox frame free
fresh friend frog front frost fruit game gang gap gas gate gear gentle ghost gift girl give glass
glove glow goal goat god gold good goose gown grain grand grape grass grave green grey grill grind
ground grow guard guest guide gull gum gun hack hail hair half hall ham hammer hand hang hard hat
hatch haul hawk hay head heart heat heavy hedge heel hell hen herd hide high hike hill hip hive hog
hold hole home honey hood hook hop horn horse hose hot hound hour house hub hunt ice ink iron jack
jail jam jar jaw jay jelly jet jig job joy jump keep key kick kid kill kind king kite knee knife
knob knock knot lace lady lake lamp land lane lap lash law lawn lay lead leaf leap leg letter lid
life lift light lime line link lion lip list live load loaf lock log long look loop lord loud love
low luck lumber lunch maid mail main make man map mare mark market mask master mat match mate meal
meat melon milk mill mind mine mint mole money moon moth mother motor mouse mouth mud nail name neck
need needle nest net news night noon north nose note nut oak oat off oil out over pack pad page pail
pain paint pan pants paper park pass paste patch path paw pay pea peace peep pen pepper phone pick
pie piece pig pile pillow pin pine pipe pit pitch place plane plant plate play plow plug pocket pod
point pole pond pony pool pop port post pot powder power press prick print proof puff pull pump
punch push quake queen quick race rack rag rail rain rat rattle read red rein rest rib ride right
ring rise river road robe rock rod roll roof room root rope rose round row run sack saddle safe sail
sale salt sand sauce saw scape scare school score scrap scrape screen screw sea seat seed set shade
shake share sharp shed sheep sheet shelf shell shield shift shine ship shirt shock shoe shoot shop
shore short shot show sick side sight sign silk silver sit skate skin skirt skull sky slap sledge
sleep slide sling slip slow smith smoke snake snap snow soap sock soft some son song soul sound soup
south space speak spear speed spell spider spin spoon sport spot spread spring spy stack staff stage
stair stalk stand star steam steel stem step stick sting stock stone stool stop store storm story
strap straw stream street strike string strip stroke struck sugar suit summer sun surf sweat sweep
sweet swim switch sword table tag tail take tale talk tank tap tape taxi tea team tear tell thing
thorn thread throat thumb thunder tick tide tie tight time tin tip toad toe toll tomb tongue tool
tooth top torch touch tow tower town toy track trade train trap tray tree trip truck tub tube tug
turn turtle type under vine wagon waist wait walk wall war ward ware warm wash waste watch water
wave wax way wear weather web weed week weight well west whale wheel whip whirl white wide wife wild
wind window wine wing winter wire wise wish witch wolf woman wood wool word work world worm worth
wrap wreck wrist write yard year zone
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
