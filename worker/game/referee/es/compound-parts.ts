/** Model-written. Words that often open a compound, without their accents. */
export const FIRST_PARTS = `
ablanda abre aero afila agarra agita agri agua aguza ahorra alarga ali alta alti alza ante apaga
aparca aplasta arco arma arranca arrastra asalta aspira astro ata atasca atrapa auto ave baja bajo
balon barbi barre bate baña bebe besa bien bio blanqui boca boqui borra bota brinca buen busca
cabeza cabiz caga calienta calla calza cambia campo canta cara carga cari carri casa casca casqui
cata caza ceji cerra chupa ciber ciem cien cierra clava coche coge coli come compra contra corni
corre corta crece cuadri cuatro cubre cuece cuelga cuelli cuenta cuerni cuida cumple cura deja demo
destripa dieci dienti dobla dos echa eco electro empuja enciende enfria engaña entre escarba esconde
escucha escupe escurre espanta espulga estira estruja euro exprime ferro fija foto friega frota gana
gasta gentil geo gira guarda guia haz hidro hierba hinca hoja hunde lame lanza lava lengui levanta
limpia llama lleva luce lustra machaca madre mal mala malas manda mani mano mapa mar marca mari
masca mata media medio mete mil mira moja monda monta moto muele muerde mueve narco noche oji ordeña
oreji orto papa para parte pasa pasea pati pechi pega peina pela peli perdona perni pesa peti pica
pierde pilla pincha pinta piqui pisa pisci plancha planta plea pone porta posa prende prensa protege
prueba punta punti quebranta quema quiebra quita rabi radio rapa rasca raspa rebana recoge recorta
remueve reposa revienta riega riza roba roda roji rompe rueda saca sal salta salva seca silba sin
sobre sopla sorbe sordo sube suelta sujeta tapa tela tele termo tiende tienta tira toca torna traba
traga tres tritura trota tuerce tuesta tumba vacia vana veinti vence vende verdi video vierte vuela
vuelca zampa zanqui zoo
`;

/** Model-written. Words that often close one, in the singular. */
export const LAST_PARTS = `
abierto aceite agrio agua agudo aguja aire ajo ala alegre alfombra almendra almuerzo alto amado
amargo ancho angulo anillo araña arbol ardiente arena arma armas atado ave avena avion azul año
baile bajo bala balon banco bandera barba barco barrera barril barro basura baño bebe bicho billete
blanco boca boda bol bola bolo bolsa bolso bomba bosque bota botella boton brazo brisa broca broma
buena bueno burro busto cabeza cable cabra cadena cafe caida caido caja calle calor calzado cama
camara camino camisa campana campo canal cancion canto cara carbon carcel carga carne carril carro
carta casa caña cera cerebro cereza cerrojo cesped cesto chicle chimenea chispa choque ciclo cielo
cigarro cinta circuito ciudad clavo cobre coche coco codo cohete cola collar color copa copia
corazon corbata corcho cordero corriente corto costa crema criado cristal cruz cuadro cuarto
cuchillo cuello cuento cuerda cuerno cuerpo cultor cultura cuna dama decir dedo dia dicho diente
dinero dios disco dolor dorado dulce duro educado entendido equipaje escena escoba espada espalda
espejo espina espuma esquina estar este estrella falda fantasma faro fiesta fila firma flaco flor
foco folio frente fresa frio fruta fuego fuerte funda gafa gallina gallo ganado gastar gato gente
globo golpe goma gordo gorra gota grafia grafo grama grande grano grasa gris guante guerra hablar
hambre hebra hecho herido hielo hierba hierro hilo hoja hombre hongo hora hormiga hueco huella hueso
huevo humano humo humor idea incendio insecto jabon jamon juego juez junto labio ladrillo laguna
lampara lana lapiz largo lata lazo leche lengua leon letra leña libro limon lindo linea liso llama
llave lleno lluvia lobo loco logia luciernaga luna luz macho madera madre maiz maleta malo mancha
manga mano manta manzana mar marea marino masa mata mente mercado mesa metro miedo miel mina minuto
moneda mono montaña monte moreno mosca mosquito mota moto mudo mueble muela muerto mundo muro nacido
naranja nariz nave negro nido nieve niño noche nombre norte nota novela novia nube nuez obra oeste
oido ojo ola olla olor onda oreja oro oso oveja padre pagina pajaro palabra palo paloma pan papa
papel pared parque paso pasta pasto pata patata patin pecho peine pelo pelota pelusa pena perla
perro pesa pescado pez pica pico pie piedra piel pierna pila pino piojo piso pista pizza plano
planta plata plato plaza pluma polilla pollo polvo postal pozo presa puente puerta puerto pulga
pulmon punta punto puro puño queso rabo raiz rama rana rapido rata raton rayo red redondo reloj
retrato rey rio rizado roca rojo ropa rosa roto rubio rueda sabana sable saco sal salida sandia
sangre sano santo seco sello selva seso señal sierra silla sol sombra sombrero sopa suegra suelo
sueño sur tabla talento tapa tarde tarjeta taza teca techo tela tendido terapia tesoro tiempo tierra
tieso tinta toalla tomate tornillo toro torre traje trampa trapo tratar tren trigo tripa tubo tuerto
tumba urna uva uña vaca vacio vajilla valla valor vaso vela venida venido venta ventana verde
verdura vestido via viaje vida vidrio viejo viento vino vista vivo voz vuelo zapato zorro
`;

export const FUSED = `
salpimienta=sal+pimienta milhojas=mil+hoja paraguas=agua+parar paraguero=paraguas
aguardiente=agua+ardiente vinagre=vino+agrio telaraña=tela+araña hojalata=hoja+lata
baloncesto=balon+cesto+cesta ciempies=cien+pie mediodia=medio+dia+media medianoche=media+medio+noche
vaiven=ir+venir correveidile=correr+decir hazmerreir=hacer+reir nomeolvides=olvidar
tentempie=pie+tener sabelotodo=saber+todo metomentodo=meter+todo pordiosero=dios mariposa=posar
hidalgo=hijo+algo coliflor=col+flor terremoto=tierra maremoto=mar cabizbajo=cabeza+bajo
agridulce=agrio+dulce altavoz=alto+voz enhorabuena=hora+bueno+buena quehacer=hacer porvenir=venir
duermevela=dormir+vela salpimentar=sal+pimienta salmuera=sal ferrocarril=hierro+carril
aeropuerto=aire+puerto helipuerto=helicoptero+puerto aeronave=aire+nave avestruz=ave
ajiaceite=ajo+aceite padrenuestro=padre anteojos=ojo trampantojo=trampa+ojo sordomudo=sordo+mudo
claroscuro=claro+oscuro mapamundi=mapa+mundo arcoiris=arco+iris balompie=balon+pie
puntapie=punta+pie tiovivo=tio+vivo nochebuena=noche+bueno hierbabuena=hierba+bueno
pararrayos=parar+rayo quitaipon=quitar+poner tragicomedia=tragedia+comedia cantautor=cantar+autor
automovil=auto+movil portaviones=avion maniatar=mano+atar maniobra=mano+obra traspie=pie
hincapie=pie+hincar pleamar=mar bajamar=mar+bajo altamar=mar+alto alioli=ajo ajoarriero=ajo
carricoche=carro+coche mondadientes=mondar+diente cumpleaños=cumplir+año pesame=pesar
vanagloria=vano+gloria bienmesabe=bien+saber pavipollo=pavo+pollo varapalo=vara+palo
sopicaldo=sopa+caldo nordeste=norte+este noreste=norte+este noroeste=norte+oeste sudeste=sur+este
sudoeste=sur+oeste sudamerica=sur+america sudafrica=sur+africa sacrosanto=sagrado+santo
oropel=oro+piel ferrovia=hierro+via acueducto=agua gasoducto=gas oleoducto=oleo viacrucis=via+cruz
telediario=diario docudrama=documental+drama ofimatica=oficina+informatica
`;
