export const OPAQUE = "colegio marido";
