/** Model-written. Compounds that cutting in two does not find: a part is short, rare or reshaped. */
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
cleanup=clean warmup=warm sunup=sun lockup=lock popup=pop roundup=round login=log nutmeg=nut
gadfly=fly mayfly=fly dingbat=bat tomcat=cat tomboy=boy oxbow=ox+bow oxblood=ox+blood muskox=musk+ox
axeman=axe+man poleaxe=pole+axe hatchback=hatch+back breakfast=break+fast cupboard=cup+board
sheriff=shire titmouse=mouse dormouse=mouse chestnut=nut hazelnut=hazel+nut doughnut=dough+nut
bilberry=berry crayfish=fish primrose=rose marigold=gold turnpike=turn+pike welfare=well+fare
already=ready always=way almighty=might+mighty until=till fulfil=full+fill fulfill=full+fill
wherever=where+ever forehead=head midwife=wife midday=day monday=day tuesday=day wednesday=day
thursday=day friday=day saturday=day yesterday=day workaholic=work chocoholic=chocolate
sitcom=comedy spork=spoon+fork blog=web+log podcast=cast webinar=web+seminar emoticon=emotion+icon
heliport=helicopter+port paratrooper=parachute+troop camcorder=camera+recorder newsstand=news+stand
ladybird=lady+bird scapegoat=goat hairdo=hair gocart=cart gokart=kart ongoing=going bygone=gone
bystander=stand byproduct=product bylaw=law byline=line onlooker=look onset=set onboard=board
onstage=stage inbox=box input=put insight=sight inmate=mate infield=field inlet=let inborn=born
inbound=bound inroad=road intake=take insole=sole instep=step inbreed=breed inlay=lay inhouse=house
ipad=pad iphone=phone uboat=boat uturn=turn ecard=card forklift=fork+lift nowhere=where
seesaw=see+saw
`;
