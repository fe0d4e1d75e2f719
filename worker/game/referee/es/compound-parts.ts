/** Model-written. Words that often open a compound, without their accents. */
export const FIRST_PARTS = `
abre aero afila agri agua aguza alta alti alza ante apaga arco arranca astro ata auto ave baja bajo
balon barbi bien bio blanqui boca boqui bota buen busca cabeza cabiz caga calienta campo cara cari
carri casa casca cata caza cerra chupa ciber ciem cien coche coli come compra contra corre corta
cuadri cuatro cubre cuelga cuelli cuenta cumple demo dieci dos echa eco electro engaña entre escupe
escurre espanta euro ferro foto gana gentil geo gira guarda haz hidro hierba hinca hoja lanza lava
limpia lleva lustra madre mal mala malas mani mano mapa mar marca mari mata media medio mete mil
mira monda monta moto muerde narco noche oji orto papa para pasa pati pega pela peli pica pilla
pincha pinta pisa pisci porta posa punta punti quema quiebra quita radio rasca recoge reposa roji
rompe saca sal salta salva seca sin sobre sopla sordo suelta sujeta tapa tela tele termo tira toca
torna traba traga tres trota tuerce vana veinti vende verdi video vuela zampa zoo
`;

/** Model-written. Words that often close one, in the singular. */
export const LAST_PARTS = `
agua agudo aire ala almuerzo alto amado amargo angulo arbol ardiente arena ave avion azul año bajo
bala balon barro blanco boca boda bol bola bomba bosque bota botella brazo brisa buena bueno burro
cabeza cable cabra cafe caida calle cama camino campo canto cara carga carril carro carta casa cesto
chispa choque ciclo cielo cinta circuito clavo coche cohete cola color copa corcho corto costa
criado cristal cruz cuarto cuello cuento cuerpo cultor cultura decir dedo dia dicho diente disco
dulce educado entendido equipaje escena espalda estar este estrella falda fiesta flor foco folio
fruta fuego gallo gastar gato golpe gota grafia grafo grama grasa guerra hablar hambre hecho herido
hielo hierba hierro hoja hombre hora hueso huevo humo humor juego labio lampara lapiz largo lata
leche lengua letra libro linea llama llave lobo logia luna luz macho madera madre maleta mancha
manga mano manta mar marino masa mesa metro miel moneda montaña monte mosca mosquito mota moto mudo
mueble muela muerto mundo nacido nariz nave negro nieve niño noche norte nube nuez obra oeste oido
ojo ola oreja oro padre pagina pajaro palo pan papa papel paso pasta pata patin pecho pelo pelota
pena perro pez pica pie piedra piel pierna plano planta plata plato pluma polvo postal puerta puerto
punta punto puro queso rabo raton rayo red retrato rio rojo ropa rueda sable sal salida sangre sano
santo seco sello selva silla sol sombra suelo sueño sur tabla taza teca techo tela terapia tiempo
tierra tinta torre trapo tratar tren tuerto uña vaca vajilla valor vaso vela venida venido venta
verde via vida vidrio viejo viento vino vista vivo voz vuelo zapato
`;

export const FUSED = `
paraguas=agua+parar paraguero=paraguas aguardiente=agua+ardiente vinagre=vino+agrio
telaraña=tela+araña hojalata=hoja+lata baloncesto=balon+cesto+cesta ciempies=cien+pie
mediodia=medio+dia+media medianoche=media+medio+noche vaiven=ir+venir correveidile=correr+decir
hazmerreir=hacer+reir nomeolvides=olvidar tentempie=pie+tener sabelotodo=saber+todo
metomentodo=meter+todo pordiosero=dios mariposa=posar hidalgo=hijo+algo coliflor=col+flor
terremoto=tierra maremoto=mar cabizbajo=cabeza+bajo agridulce=agrio+dulce altavoz=alto+voz
enhorabuena=hora+bueno+buena quehacer=hacer porvenir=venir duermevela=dormir+vela
salpimentar=sal+pimienta salmuera=sal ferrocarril=hierro+carril aeropuerto=aire+puerto
helipuerto=helicoptero+puerto aeronave=aire+nave avestruz=ave ajiaceite=ajo+aceite
padrenuestro=padre anteojos=ojo trampantojo=trampa+ojo sordomudo=sordo+mudo claroscuro=claro+oscuro
mapamundi=mapa+mundo arcoiris=arco+iris balompie=balon+pie puntapie=punta+pie tiovivo=tio+vivo
nochebuena=noche+bueno hierbabuena=hierba+bueno pararrayos=parar+rayo quitaipon=quitar+poner
tragicomedia=tragedia+comedia cantautor=cantar+autor automovil=auto+movil portaviones=avion
`;
