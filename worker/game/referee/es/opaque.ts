/** Model-written. Common words that only look as if they had an affix: marido is not from mar. */
export const OPAQUE = `
abeja abogado aceite acero aleman algodon altar amarillo amor anillo animal apetito ardilla armario
avion azucar balcon ballena banana bandeja bandera barrera bastante baston basura bateria bigote
billete bisonte bonito botella boton brillo caballo cabeza cadera calor camino camion camisa campana
canal canario cancion cangrejo capital capitan capote carbon carnero carpeta carrera cartera
castillo cebolla cepillo cereza cerveza chaqueta cliente cobra cocina cocodrilo cohete colada colar
colegio colera coleta colina collar color columna combate comedia comercio cometa comida conejo
consejo contento copia coral corazon corbata cordero corona corteza cortina cosecha costilla credito
cristal cuchillo cultura cuñado dado defensa delante delfin delito deporte derrota desayuno deseo
desierto despues destino diamante diario diente dieta dinero dolar dolor dragon elefante empresa
enero escalera espada espejo estado estrella examen exito familia favor feria figura filete final
frente fresa frontera fuente galleta ganado gaviota general gente gigante grado grillo guante gusano
hada hermano historia hogar honor hospital humor huracan imagen iman imperio insecto instante
interes invierno jabon jamon jardin joven lado ladrillo latino legal leon limon local lugar madera
maleta manera manzana maravilla maraña mareo maria marido mario marron martillo marzo mascota
materia material mañana medico medio mejilla melon menor mental mente mercado merito metal militar
millon mision misterio molino moral mosquito motor mujer musica natura nido normal oficina oido
opinion orden oreja origen orilla oveja paciente pandilla panel panico pantano pantera paquete parar
parecer pared pareja pariente parque partido pasado pasion patron pecado pedal pelicano pelicula
pelota pereza piano pilar pinguino planeta politico postura pradera precio pregunta premio prensa
presa presente presion preso primero promesa publico puente rapido raton razon receta recurso
refresco regalo region religion reloj remedio repente reserva respeto resto retrato reves revista
rico rival rodilla rosario ruido rumor rutina sabado sabor salario salida salir saliva salon salud
sardina semana semilla senal sendero sentido serio serpiente señal siete soldado soler solicitar
solido solo sonrisa sorpresa tambor tenor tercero tiburon tornillo trabajo tributo vainilla valor
varios vecino venado ventana verano version vestido vida volcan
`;
