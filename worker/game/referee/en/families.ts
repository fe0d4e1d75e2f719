/** Model-written. Irregular verbs, plurals and comparatives. */
export const INFLECTIONS = `
be/am/is/are/was/were/been bear/bore/born/borne beat/beaten become/became begin/began/begun
bend/bent bind/bound bite/bit/bitten bleed/bled blow/blew/blown break/broke/broken breed/bred
bring/brought build/built burn/burnt buy/bought catch/caught choose/chose/chosen cling/clung
come/came creep/crept deal/dealt dig/dug dive/dove do/did/done/does draw/drew/drawn dream/dreamt
drink/drank/drunk drive/drove/driven eat/ate/eaten fall/fell/fallen feed/fed feel/felt fight/fought
find/found flee/fled fling/flung fly/flew/flown forget/forgot/forgotten forgive/forgave
freeze/froze/frozen get/got/gotten give/gave/given go/went/gone/goes grind/ground grow/grew/grown
hang/hung have/has/had hear/heard hide/hid/hidden hold/held keep/kept kneel/knelt know/knew/known
lay/laid lead/led leap/leapt learn/learnt leave/left lend/lent lie/lay/lain light/lit lose/lost
make/made mean/meant meet/met melt/molten mow/mown pay/paid ride/rode/ridden ring/rang/rung
rise/rose/risen run/ran saw/sawn say/said see/saw/seen seek/sought sell/sold send/sent sew/sewn
shake/shook/shaken shine/shone shoot/shot show/shown shrink/shrank/shrunk sing/sang/sung
sink/sank/sunk/sunken sit/sat slay/slew/slain sleep/slept slide/slid sling/slung smell/smelt
sow/sown speak/spoke/spoken speed/sped spell/spelt spend/spent spill/spilt spin/spun spit/spat
spring/sprang/sprung stand/stood steal/stole/stolen stick/stuck sting/stung stink/stank/stunk
strike/struck/stricken string/strung swear/swore/sworn sweep/swept swell/swollen swim/swam/swum
swing/swung take/took/taken teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown
tread/trod wake/woke/woken/awake wear/wore/worn weave/wove/woven weep/wept win/won wind/wound
write/wrote/written good/better/best bad/worse/worst far/farther/further/farthest/furthest
little/less/least many/much/more/most old/elder/eldest person/people die/dice penny/pence datum/data
medium/media bacterium/bacteria criterion/criteria phenomenon/phenomena index/indices
matrix/matrices axis/axes thesis/theses analysis/analyses stimulus/stimuli alga/algae
formula/formulae vertebra/vertebrae appendix/appendices hippopotamus/hippopotami brother/brethren
`;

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
norway/norwegian
`;
