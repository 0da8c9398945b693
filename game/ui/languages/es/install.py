"""Installing, updates and playing offline."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "offline.saving": "Guardando el juego…",
    "offline.ready": "Listo para jugar sin conexión",
    "offline.failed": "Aún no funciona sin conexión",
    "install.short_name": "¡Oscuridad!",
    "install.button": "Instalar",
    "install.title": "Ponlo en tu pantalla de inicio",
    "install.share": "Toca Compartir, el cuadrado con una flecha. Puede estar en el menú •••.",
    "install.add": "Baja y elige Agregar a Inicio (o Añadir a pantalla de inicio).",
    "install.open": "Ábrelo desde ahí con internet y espera a ver «Listo para jugar sin conexión».",
    "install.why": "Safari olvida un sitio tras una semana sin visitas, pero nunca uno instalado. El juego instalado empieza sin nada guardado, así que exporta los mazos que quieras llevarte.",
}
