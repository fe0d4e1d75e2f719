/** Model-written. Words that often open a compound, without their accents. */
export const FIRST_PARTS = `
abre aero afila agarra agri agua aguza alta alti alza ante apaga aparca arco arranca arrastra astro
ata atrapa auto ave baja bajo balon barbi barre bate besa bien bio blanqui boca boqui bota buen
busca cabeza cabiz caga calienta calza cambia campo canta cara carga cari carri casa casca cata caza
ceji cerra chupa ciber ciem cien cierra coche coge coli come compra contra corre corta cuadri cuatro
cubre cuelga cuelli cuenta cuida cumple cura deja demo destripa dieci dos echa eco electro empuja
enfria engaña entre escarba esconde escupe escurre espanta estira euro ferro foto gana gasta gentil
geo gira guarda haz hidro hierba hinca hoja lame lanza lava levanta limpia llama lleva lustra madre
mal mala malas mani mano mapa mar marca mari mata media medio mete mil mira monda monta moto muele
muerde narco noche oji orto papa para pasa pasea pati pechi pega peina pela peli perdona perni peti
pica pierde pilla pincha pinta pisa pisci planta porta posa protege prueba punta punti quebranta
quema quiebra quita rabi radio rapa rasca rebana recoge reposa revienta riza roba roji rompe rueda
saca sal salta salva seca sin sobre sopla sordo sube suelta sujeta tapa tela tele termo tira toca
torna traba traga tres trota tuerce tuesta tumba vacia vana veinti vende verdi video vierte vuela
zampa zoo
`;

/** Model-written. Words that often close one, in the singular. */
export const LAST_PARTS = `
agua agudo aguja aire ala alfombra almendra almuerzo alto amado amargo angulo arbol ardiente arena
arma armas ave avion azul año bajo bala balon barba barco barril barro baño bebe bicho billete
blanco boca boda bol bola bolsa bomba bosque bota botella brazo brisa broma buena bueno burro busto
cabeza cable cabra cadena cafe caida caja calle calor cama camara camino camisa campana campo canal
cancion canto cara carbon carga carne carril carro carta casa cera cesped cesto chimenea chispa
choque ciclo cielo cinta circuito ciudad clavo coche coco codo cohete cola color copa copia corazon
corcho corriente corto costa criado cristal cruz cuarto cuchillo cuello cuento cuerda cuerno cuerpo
cultor cultura dama decir dedo dia dicho diente dinero dios disco dolor dulce educado entendido
equipaje escena espalda esquina estar este estrella falda faro fiesta fila firma flor foco folio
frente frio fruta fuego funda gallo gastar gato gente globo golpe goma gota grafia grafo grama grano
grasa guante guerra hablar hambre hecho herido hielo hierba hierro hilo hoja hombre hora hormiga
huella hueso huevo humo humor idea incendio insecto jabon juego juez labio lampara lana lapiz largo
lata lazo leche lengua leon letra leña libro linea llama llave lluvia lobo logia luna luz macho
madera madre maleta mancha manga mano manta manzana mar marea marino masa mente mercado mesa metro
miedo miel mina minuto moneda montaña monte mosca mosquito mota moto mudo mueble muela muerto mundo
nacido nariz nave negro nido nieve niño noche nombre norte nota novela nube nuez obra oeste oido ojo
ola olla olor onda oreja oro oveja padre pagina pajaro palabra palo paloma pan papa papel pared
parque paso pasta pata patin pecho peine pelo pelota pena perro pesa pez pica pico pie piedra piel
pierna pila piso pista plano planta plata plato plaza pluma pollo polvo postal puente puerta puerto
pulga punta punto puro puño queso rabo raiz rama rana rata raton rayo red retrato rey rio roca rojo
ropa rosa rueda sable saco sal salida sangre sano santo seco sello selva seso silla sol sombra sopa
suelo sueño sur tabla tapa tarde taza teca techo tela terapia tiempo tierra tinta toalla tomate
tornillo toro torre traje trampa trapo tratar tren tripa tubo tuerto urna uva uña vaca vajilla valla
valor vaso vela venida venido venta ventana verde via viaje vida vidrio viejo viento vino vista vivo
voz vuelo zapato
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
automovil=auto+movil portaviones=avion
`;
