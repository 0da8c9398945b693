"""What shows before the game has started. The build writes it into the pages."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "downloading": "Cargando",
    "waking": "Despertando a Su Oscuridad…",
    "stalled": "La descarga se ha detenido. Revisa la conexión.",
    "failed": "El juego no ha podido arrancar. Revisa la conexión y vuelve a intentarlo. Si sigue fallando, actualiza el navegador o prueba con otro.",
    "unfit": "Este navegador no puede con el juego: es muy antiguo o tiene WebAssembly desactivado, como en el modo de aislamiento. Usa Chrome, Edge, Firefox o Safari actualizados.",
    "retry": "Reintentar",
    "nothing": "¿No pasa nada? Recarga la página. Si sigue igual, el navegador es muy antiguo.",
    "no_script": "Este juego necesita JavaScript.",
    "turn_on": "Actívalo y recarga la página.",
    "own_tab": "Ábrelo en otra pestaña.",
}
