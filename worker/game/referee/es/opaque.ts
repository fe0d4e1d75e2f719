import { wordSet } from "../lexicon.ts";

/** Model-written. Words that only look as if they were built on another: marido is not from mar. */
export const isOpaque: (plain: string) => boolean = wordSet(`
abeja abogado aceite acero aleman algodon alimento altar amanecer amarillo amor anillo animal
apetito ardilla armario articulo avenida avion azucar balcon ballena banana bandeja barril barrio
bastante baston basura bateria bigote billete bisonte bonito boqueron botella boton brillo brujula
caballo cabeza cadera calamar calculo calidad calor camaleon camarero camino camion camisa campana
canal canario cancion cangrejo canicula capilla capital capitan capitulo capote carbon carnero
carpeta carrera cartucho cascada castillo cebolla celula cementerio ceniza cepillo cereza cerveza
chaqueta circulo cliente cobra cocina cocodrilo cohete colada colar colegio colera colina collar
color columna combate comedia comercio cometa comida conejo consejo consola contento copia coral
corazon corbata cordero cornisa corona corteza cortina cosecha costilla credito cristal cuchillo
cultura cupula cuñado dado defensa delante delfin delito deporte derrota deseo desierto despues
destino diamante diario diente dieta dinero dolar dolor dragon elefante embajada emocion empresa
enero espada espejo estado estrella examen exito fabula familia favor feria figura filete formula
frente fresa fuente galleta gaviota general gente gigante grado grillo guante gusano hada hermano
historia hogar honor hospital humor huracan imagen iman imperio insecto instante interes invierno
jabon jamon jardin joven lado ladrillo latino lechuza legal leon limon local lugar lunes madera
maleta mandarina manera manzana maraton maravilla maraña maria marido mario mariposa marron
martes martillo marzo mascota materia matricula mañana medico medio mejilla melon menor mente
mercado merito metal militar millon mision misterio modulo moneda moral mosquito motor mujer musculo
musica natura navidad nido oficina oido opinion orden oreja origen orilla oveja paciente palacio
pandilla panel panico pantano pantera paquete parar parecer pared pareja pariente parque pasion
pastor patata patio patron pedal pelea pelicano pelicula pelota pendulo pereza pesadilla piano pilar
pinguino piquete placer planeta politico postura precio pregunta premio prensa presa presente
presion preso primero promesa publico puente rapido razon rebaño receta recurso regalo region
religion reloj remedio remesa repente reserva respeto resto retrato reves revista rico ridiculo
rival rodilla rotulo ruido rumor rutina sabado sabor salario salir saliva salud saludo sardina
semana semilla senal serio serpiente siete soldado soledad soler solicitar solido solo sonrisa
sorpresa tambor tenor tercero tiburon titulo trabajo tributo vacacion vacuna vainilla valor varios
vecino venado veneno ventaja ventana verano version vida vinculo violencia violeta volcan
`);
