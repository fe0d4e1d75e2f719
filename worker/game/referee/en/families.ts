/** Model-written. Families that no rule of spelling joins. `dent-` is any word that starts so. */
export const FAMILIES = `
idea/ideal/ideol- hair/hairdo cell/cellul- long/length/lengthen/lengthy strong/strength/strengthen
deep/depth wide/width broad/breadth high/height hot/heat/heater young/youth/youthful
die/dead/death/deadly live/life/alive/lively blood/bleed/bleeding food/feed sing/song sit/seat
speak/speech tell/tale sell/sale lose/loss fly/flight see/sight give/gift think/thought weigh/weight
choose/choice prove/proof believe/belief thief/theft/thiev- grief/griev- shelf/shelv- half/halv-
breath/breath- bath/bathe/bathing full/fill gold/gild/gilded proud/pride wise/wisdom/wizard
poor/poverty hate/hatred bear/birth heal/health laugh/laughter know/knowledge marry/marriage/marital
glass/glaz- grass/graze cat/kitten/kitty goose/gosling owl/owlet eagle/eaglet lock/locket
pack/packet cabin/cabinet circle/circlet hill/hillock bull/bullock dog/doggo pig/piglet
chick/chicken fox/vixen tooth/teethe/teething/dent-/dentist sun/solar moon/lunar star/stellar
nose/nasal/nostril king/kingdom mouth/mouthful water/watery actor/actress prince/princess
duke/duchess emperor/empress/empire/imperial waiter/waitress tiger/tigress god/goddess
hero/heroine/heroic master/mistress widow/widower bride/bridal science/scien- piano/pianist
magic/magician poem/poet/poetry/poetic drama/dramat- chaos/chaotic giant/gigantic circle/circul-
muscle/muscul- table/tabul- angle/angular crime/crimin- space/spatial face/facial
grain/granul-/granary nerve/nerv- spine/spinal flower/floral/florist fire/fiery beast/bestial
peace/pacif- school/schol- law/lawyer/lawful saw/sawyer clear/clarity/clarif- number/numer-
letter/literal voice/vocal island/isle/islet machine/machin-/mechanic- coal/collier
destroy/destruct- describe/descript- receive/recept-/receipt deceive/decept-/deceit solve/solution
explain/explanat- pronounce/pronunc- produce/product- reduce/reduction introduce/introduct-
decide/decis- explode/explos- divide/divis- invade/invas- defend/defense/defence/defensive
respond/respons- succeed/success- apply/applica- judge/judg-/judici- join/joint/junction
repeat/repetit- maintain/maintenance fraud/fraudulent pope/papal/papacy lion/leonine sphere/spher-
bicycle/bike/biker/cycl- fridge/refrigerat- gym/gymnas- zoo/zoolog- photo/photograph-
phone/telephone plane/airplane/aeroplane exam/examin- math/mathemat- lab/laboratory
hippo/hippopotamus rhino/rhinoceros france/french spain/spanish/spaniard england/english
china/chinese greece/greek italy/italian britain/british ireland/irish scotland/scottish/scot
wales/welsh poland/polish mexico/mexican egypt/egyptian rome/roman europe/european mars/martian
norway/norwegian river/rivulet part/particle/partial tower/turret pup/puppy lion/lionet/lioness
devil/diabol- dad/daddy mom/mommy mum/mummy pig/piggy cub/cubby sack/sachet/satchel cask/casket
lance/lancet baron/baronet crown/coronet/coronation flower/floret corpse/corpuscle
nose/nozzle/nuzzle spark/sparkle crack/crackle hand/handle/handy brass/brazen glaze/glazier
merry/mirth grow/growth true/truth steal/stealth three/third/thrice/thirty/thirteen
five/fifth/fifty/fifteen nine/ninth one/once bind/bond/bundle bake/batch/baker drink/drench/drunkard
break/breach shade/shadow lend/loan tight/tighten dry/drought cloth/clothe/clothing advise/advice
devise/device relieve/relief save/safe/savior/saviour calf/calve wife/wive please/pleasure/pleasant
seize/seizure fail/failure pursue/pursuit conquer/conquest complain/complaint restrain/restraint
ascend/ascent descend/descent extend/extension pretend/pretense offend/offense/offensive
perceive/percept- conceive/concept- assume/assumption consume/consumption absorb/absorption
resolve/resolution evolve/evolution revolve/revolution detain/detention retain/retention
exclaim/exclamat- proclaim/proclamat- reveal/revelat- prevail/prevalent compel/compuls-
expel/expuls- propel/propuls- repel/repuls- convert/conversion invert/inversion suspect/suspici-
vain/vanity grateful/gratitude brief/brevity humble/humility profound/profundity abound/abundan-
example/exemplary miracle/miracul- spectacle/spectacul- fable/fabul- title/titular people/popul-
joke/jocular island/insular peninsula/peninsular star/constellat- mother/matern- father/patern-
brother/fratern- king/kingly ocean/oceanic earth/earthen winter/wintry anger/angry hunger/hungry
monster/monstr- disaster/disastrous carpenter/carpentry saint/sanct- temple/templar
monk/monastery/monastic abbot/abbey/abbess marquis/marchioness czar/czarina tsar/tsarina
sorcerer/sorceress/sorcery hunter/huntress aviator/aviatrix fiance/fiancee host/hostess
giant/giantess apostle/apostolic bible/biblical parable/parabol- globe/global pole/polar
vine/vinegar/vintage wine/winery nerve/neural tongue/tonguing crystal/crystall- metal/metall-
tyrant/tyrann- pirate/piracy/piratical heir/inherit-/heredit- enemy/enmity chief/chieftain
cave/cavern grease/greasy city/citizen/civic nation/national cross/crucif- diamond/diamante
salt/saline/salty sugar/sugary oxygen/oxid- virus/viral fungus/fungal abdomen/abdominal
skeleton/skeletal galaxy/galactic climax/climactic syntax/syntactic chemist/chemical/chemistry
energy/energetic genius/ingenious botany/botanic- surgeon/surgery/surgical
medicine/medic/medical/medicinal pharmacy/pharmac- denmark/danish/dane sweden/swedish/swede
finland/finnish/finn turkey/turkish portugal/portuguese switzerland/swiss germany/german
canada/canadian peru/peruvian belgium/belgian hungary/hungarian thailand/thai arabia/arab/arabic
venice/venetian naples/neapolitan troy/trojan paris/parisian moscow/muscovite alps/alpine
olympus/olympi- jupiter/jovian venus/venusian two/twice
`;
