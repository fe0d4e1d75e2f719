/**
 * Model-written. Families that no rule of spelling joins: learned roots and irregular verbs.
 * `lact-` stands for every word that starts that way. Accents are left out.
 */
export const FAMILIES = `
radio/radiact-/radiac- medio/medieval/mediano verguenza/vergonz-/avergonz- celebre/celeberrimo
ciencia/cientif- diablo/diabol- cien/centen-/ciento siete/septim- diez/decim-/decena ocho/octav-
cuatro/cuart- azucar/azuquit- hijo/ahijado nieto/nieta cuero/corace- muela/molar
hueco/oquedad/ahuec- higado/hepat- riñon/renal lado/lateral llanto/llorar llama/flame-/inflam-
lleno/plen- hembra/femen- hongo/fungi- harina/farin- hilo/hila-/filament- humedo/humed-
vientre/ventral mundo/mundial/mundan- obispo/episcop- cerveza/cervec- aguila/aguil-
mosca/mosquito/mosqu- caballo/ecuestre/equino/equitacion gallo/gallin- caña/cañaveral fuente/fontan-
ojo/anteojo tabla/tabl- arte/artis-/artes- tia/tio dos/doble/duplic- ingles/inglaterra
frances/francia español/españa/hispan- angel/angel- hombre/humanidad cuidado/cuidar
pescado/pescar/pescad-/pesca camino/camin- cocina/cocin- mercado/mercad-/mercan- ganado/ganader-
caballo/caball- cuchillo/cuchill- martillo/martill- trabajo/trabaj- regalo/regal-
sonrisa/sonreir/sonri- salida/salir vestido/vestir/vestu-/vestim- sentido/sentir comedia/comic-
musica/musiq- color/color- motor/motoriz- sabor/sabros-/sabore- valor/valios-/valient-/valor-
agua/acua-/acue-/acuif-/acuo-/acuic-/desague aire/aere-/aero- abeja/apic-/abejorro año/anual/anuario
arbol/arbor-/arbust- ave/avic-/aviar/aviario avion/aviador/aviadora/aviacion/avioneta boca/bucal
barba/imberbe/barbilla brazo/braquial/brazalete/abraz- boda/bodorrio buey/boyero/bovino
caballo/cabalg-/caballer- cabeza/cabec-/cabez-/decapit- cabello/capilar/cabell- cabra/caprino/cabri-
calor/calur-/calient-/calent-/calid-/acalor- campo/campes-/campiña/acamp- carne/carni-/carnos-
cielo/celest- ciudad/ciudadan-/civic- corazon/cardi-/corazonada cuerpo/corpor-/corpul-/corpiño
cruz/cruci-/cruce/cruzar cuello/collar/collarin cuerno/cornam-/cornu-/cornad-/unicornio
cuerda/cordel/cordon/cordaje cueva/cavern-/covacha dedo/digit-/dactil-/dedal dia/diario/diurno
diente/denta-/denti-/dentr- dios/divin-/deidad/diosa dolor/doler/duele/doli- dulce/dulz-/endulz-
estrella/estelar/constelacion fiebre/febril fiesta/festi-/festej-/festin flor/flore-/flori-/flora
frio/frial-/friol-/enfri-/frigi-/resfri- fruta/fruti-/fructi-/fruto fuego/fogat-/fogon/fogos-/fogue-
fuerte/fuerza/fortal-/fortis-/forz-/refuerzo/esfuerzo/fortific- hambre/hambr-/famelico
hermano/hermana/fratern-/hermandad hielo/helar/helad-/hiela/gelid-/congel-/deshel- hijo/hija/filial
hierro/ferre-/ferro-/herrer-/herrad-/herraj-/ferric- hierba/herb- hoja/follaje/foli-/hojar-/hojal-
hombre/hombria/hombruno hueso/oseo/osea/osamenta/osario/deshues- huevo/oval-/ovul-/ovip-/ovoide
humo/humar-/ahum-/humea- hormiga/hormigu- isla/insul-/isle-/islote/aisl-/peninsula iglesia/eclesi-
invierno/invern-/hibern- joven/juven-/rejuven- juego/jugar/juega/jugad-/juguet-
juez/juzg-/judici-/juicio lago/lagun-/lacustre lagrima/lacrim-/lagrim- leche/lact-/lecher-
lengua/lingu-/lengue-/lenguaje ley/legal-/legisl-/ilegal letra/literal/deletre- libre/libert-/liber-
lluvia/llov-/lluev-/pluvi-/lluvi- luz/lumin-/ilumin-/lucero/lucir/lucecita
luna/lunar/lunatic-/aluniz-/plenilunio llave/llaver-/llavin
madre/matern-/madrin-/madrastra/matriarc-/comadre mano/manual/manej-/manotazo/manopla/manicura
mar/marin-/maritim-/marea/submarin-/ultramar mes/mensual-/bimestr-/trimestr-/semestr-
miel/melos-/melaza miedo/medroso/amedrent- moneda/monetar-/moneder-
muerte/morir/muere/muerto/muerta/murio/mortal-/inmortal-/mortif- nariz/nasal/narig-/napia
nave/naval/naveg-/navio niebla/neblin-/nebul- nieve/nevar/nevad-/never-/nieva/niveo
noche/noctu-/nocta-/anochec-/trasnoch- nombre/nomin- nube/nubl-/nubos-/nubarron nuez/nogal
nuevo/noved-/novat-/renov-/innov-/novis- ojo/ocular/oculista/ojea-/ojer-/ojal oreja/auricular/orej-
oro/dorad-/dorar/aureo/aurif- oveja/ovino/ovejuno padre/patern-/padrin-/padrastro/patriarc-/compadre
pan/panad-/panif-/empan- paz/pacif-/apacig- pecho/pectoral/pechuga
pelo/pelud-/peluc-/peluq-/pelaje/depil- pez/pesc-/pecer-/piscic-/piscis
pie/pedal-/peaton-/pedestre/pedicura/bipedo piedra/pedr-/petre-/petrif-/apedre- piel/pelet-/pellejo
plata/platea-/plater- pobre/pauperrimo/empobrec- polvo/polvor-/pulveriz-/polvareda
pueblo/pobl-/popular-/puebler- puerta/portal/porter-/portazo/porton/portezuela puerto/portuario
pulmon/pulmon- raiz/radical/enraiz-/arraig- rey/reina/real/realeza/reino/reinad-/reinar/virrey/regio
rio/fluvial/riachuelo/ribera rueda/rodar/rodaje/rodillo/rodante
sal/salad-/salar/salin-/salero/salitre sangre/sangu-/sangr-/desangr-
semilla/sembr-/siembra/semiller- sol/solar/solead-/insolacion/solsticio/solana
sueño/soñar/soñad-/somn-/insomn-/soñol-/ensueño selva/silvestre/selvat- tiempo/tempor-
toro/taur-/torer-/torear tierra/terre-/terra-/aterriz-/enterr-/entierro/subterr-/territ-/desterr-
vaca/vacuno/vaquer- vida/vital-/vivir/vivo/viva/vivi- viejo/vieja/vejez/vejest-/envejec-
viento/ventil-/ventisc-/ventarron/ventos-/vendaval vidrio/vitr-/vidri- vino/vinic-/viñ-/vinater-
voz/vocal-/vocer-/vocif-/vozarron veneno/venen-/envenen- rojo/roj-/enrojec- blanco/blanq-/blanc-
negro/negr-/ennegrec- verde/verdo-/verdu-/reverdec- amigo/amiga/amist-/amigable
amor/amar/amante/amoros-/enamor- antiguo/antiq-/antigu- fiel/fidel-/infiel sabio/sapien-/sabidur-
bueno/buena/buen/bonis-/bondad-/mejor/optimo malo/mala/mal/maldad/peor/pesimo/malvad-
grande/gran/grand-/mayor/maximo pequeño/pequeñ-/menor/minimo poema/poet-/poesia musica/music-
teatro/teatral cine/cinef-/cinema-/cineasta mago/maga/magia/magic- ladron/latrocinio/ladronz-
fantasma/fantasm- cafe/cafet-/cafein-/descafein- te/tetera azucar/azucar- cerdo/cerda
maiz/maicena/maizal pais/paisa- lapiz/lapicer- reloj/reloj- espejo/espejismo tren/trenecito
cristal/cristal- carcel/carcel-/encarcel- escuela/escolar- humano/human- cerebro/cerebr-
numero/numer- estomago/estomacal nacer/nace/natal-/nativ-/nacim-/nacid-/nazco crecer/crezc-/crec-
ser/soy/eres/somos/fui/fue/era/sido/siendo ir/voy/vas/vamos/van/iba/fui/fue/yendo/ido/ida
estar/estoy/estuv- tener/teng-/tien-/tuve/tuvo/tuvi-/tendr-
hacer/hago/haga/hizo/hice/hici-/hecho/hecha/hare/hara decir/digo/diga/dice/dijo/dije/dicho/diciendo
poner/pong-/puso/puse/pusi-/puesto/puesta/pondr- poder/pued-/pudo/pude/pudi-/podra
querer/quier-/quiso/quise/querr- saber/supo/supe/sepa/sabr- venir/veng-/viene/vienen/vendr-/viniendo
ver/veo/vio/visto/vista/viendo/vision/visual/visible dar/doy/dio/dado/dando salir/salg-/saldr-
traer/traig-/trajo/trayendo caer/caig-/cayo/cayendo/caida oir/oig-/oye/oyo/oyen-/oido
oler/huele/huelo/olor/oloros-/olfat- reir/risa/rie/riendo/risu-/risot-
leer/leo/lee/leyo/leyendo/leido/lector-/lectura escribir/escrit- romper/roto/rota/rotura/ruptura
abrir/abiert-/apertura cubrir/cubiert-/cobertura volver/vuelt- freir/frit-/freid- imprimir/impres-
conducir/conduc-/conduj-/conduzc- construir/construc- destruir/destruc-
elegir/eleccion/elector-/elij- dirigir/director-/direccion proteger/protec- conocer/conozc-
dormir/duerm-/durm-/dormi- andar/anduv- cantar/cancion/canto mover/movi-/mueve
comer/comida/comest-/comil- cocer/cuece/cocid-/coccion cafe/cafelit- cuerpo/corpusc- perdiz/perdigon
jabali/jabato cruel/crudel- sagrado/sacr-/consagr- pulcro/pulquerrimo acre/acerrimo misero/miserrimo
integro/integerrimo aspero/asperrimo tiniebla/tenebr- fiera/feroz/feroc- via/desvi-/viaducto/vial
ola/oleaje/oleada ala/alet-/alero/aleron hilo/deshil-/enhil- lobo/lupino/lobat- muro/mural-/amurall-
piel/despellej- volcan/vulcan- vapor/evapor- mano/manuscr-/manufact-/manubrio ojo/reojo/ojiva
piedra/empedr- puerco/porqu-/porcino ciervo/cervat-/cerval vino/vitivin-/vendimia trigo/trigal
leña/leñ- ceniza/cenic- pared/parietal/empared- puño/empuñ-/puñ- uña/uñero rodilla/arrodill-
espalda/espald-/respald- lengua/deslengu-/bilingue labio/labia nervio/nerv-/enerv- sangre/ensangr-
cuello/degoll- pierna/pernil/pernera muslo/muslera corazon/descorazon- sueño/sonambul- pelo/piloso
cabeza/encabez-/descabez- lluvia/diluvi- trueno/tronar/atron- relampago/relampagu- nieve/nival
sol/asole- semana/semanal edad/coetaneo verano/verane-/veranieg- ciudad/civil
pueblo/despobl-/repobl- campo/descamp- valle/vallecito costa/coster- arena/arenal lago/lagunero
oceano/ocean- hierba/hierbajo flor/aflor-/desflor- raiz/desarraig-/erradic- arbol/enarbol-
huerto/hort- aceite/aceitun- queso/queser- pimienta/piment- harina/enharin- plomo/plumbeo/desplom-
cobre/cobrizo/cuprico azufre/sulfur- hierro/herrumb-/herramienta cal/calcareo/caliza/calcio
ley/legitim- rey/regicid- trono/destron-/entron- guerra/aguerrido/guerr- nave/naufrag-
iglesia/eclesial monje/monacal/monasterio/monja alma/desalm- santo/santidad/santific-/santuario/san
letra/letrad-/iletrad- libro/librer-/libreta nombre/nombr-/renombr- voz/vocecita/vocear
sordo/ensordec- ciego/cegar/cegu- loco/enloquec-/locura rico/enriquec-/riqueza gordo/engord-
largo/alarg- dos/duo/dual tres/tercer-/tercio/triple/trio cinco/quint-/quince seis/sext-
nueve/noven- mil/milen-/milesim- techo/techumbre frente/frontal/enfrent-
`;
