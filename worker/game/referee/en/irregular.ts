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
arise/arose/arisen awake/awoke/awoken abide/abode beseech/besought bereave/bereft bid/bade/bidden
cleave/cleft/cloven clothe/clad dwell/dwelt forsake/forsook/forsaken hew/hewn lean/leant load/laden
plead/pled prove/proven shave/shaven shear/shorn shoe/shod slink/slunk smite/smote/smitten
sneak/snuck spoil/spoilt strew/strewn stride/strode/stridden strive/strove/striven thrive/throve
wring/wrung work/wrought beget/begot/begotten bless/blest gird/girt rend/rent late/latter/last
up/upper/uppermost/upmost in/inner/innermost/inmost out/outer/outermost/outmost genus/genera
corpus/corpora opus/opera ovum/ova apex/apices cherub/cherubim seraph/seraphim kibbutz/kibbutzim
graffito/graffiti tempo/tempi virtuoso/virtuosi paparazzo/paparazzi concerto/concerti
libretto/libretti mafioso/mafiosi cello/celli iris/irides staff/staves madam/mesdames mouse/mice
louse/lice goose/geese tooth/teeth foot/feet child/children ox/oxen
`;
