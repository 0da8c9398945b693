"""Problems in words, for the page and the command alike."""

from game.decks.problems import Code, Problem

# English, then Spanish.
_SENTENCES = {
    Code.TOO_BIG: (
        "The deck is larger than {limit} MB, which is the limit.",
        "El mazo ocupa más de {limit} MB, que es el límite.",
    ),
    Code.TOO_MANY_CARDS: (
        "The deck has more than {limit} cards, which is the limit.",
        "El mazo tiene más de {limit} cartas, que es el límite.",
    ),
    Code.TOO_MANY_MISSIONS: (
        "The deck has more than {limit} missions, which is the limit.",
        "El mazo tiene más de {limit} misiones, que es el límite.",
    ),
    Code.TOO_MANY_ROWS: (
        "The file is past the limit of {rows} rows, {columns} columns or {cells} cells.",
        "El archivo supera el límite de {rows} filas, {columns} columnas o {cells} celdas.",
    ),
    Code.TOO_MANY_SHEETS: (
        "The workbook has more than {limit} sheets, which is the limit.",
        "El libro tiene más de {limit} hojas, que es el límite.",
    ),
    Code.TOO_MANY_PROBLEMS: (
        "More than {limit} things are wrong with this file, so it is unlikely to be a deck.",
        "El archivo tiene más de {limit} problemas, así que no parece un mazo.",
    ),
    Code.XML_ENTITIES: (
        "The workbook declares XML entities, which can grow without limit. Save it again.",
        "El libro declara entidades XML, que pueden crecer sin límite. Vuelve a guardarlo.",
    ),
    Code.TOO_DEEP: (
        "The file is nested more than {limit} levels deep, which is the limit.",
        "El archivo tiene más de {limit} niveles de anidación, que es el límite.",
    ),
    Code.UNPACKS_TOO_BIG: (
        "The file unpacks to more than {limit} MB, which is the limit.",
        "Al descomprimirse, el archivo ocupa más de {limit} MB, que es el límite.",
    ),
    Code.TOO_MUCH_MARKUP: (
        "The wikitext has too much markup, or too much left open. Import one section of it.",
        "El wikitexto tiene demasiado formato, o demasiado sin cerrar. Importa solo una sección.",
    ),
    Code.NO_CARDS: (
        "There are no cards here. Write one title on each line, or in a column headed “Title”.",
        "Aquí no hay cartas. Escribe un título por línea, o en una columna llamada «Título».",
    ),
    Code.NO_TITLES: (
        "This card has no title, and nor has any other. A title is all that a card needs.",
        "Esta carta no tiene título, ni tampoco las demás. Es lo único que necesita una carta.",
    ),
    Code.BAD_JSON: (
        "The JSON is broken at character {column}, near “{value}”.",
        "El JSON tiene un error en el carácter {column}, cerca de «{value}».",
    ),
    Code.TOO_NEW: (
        "This deck is in format {value}, from a newer release. Update the game.",
        "Este mazo usa el formato {value}, de una versión más nueva. Actualiza el juego.",
    ),
    Code.BAD_WORKBOOK: (
        "This is not a sound .xlsx workbook. Save it again as .xlsx or CSV.",
        "Este archivo no es un libro .xlsx válido. Vuelve a guardarlo como .xlsx o CSV.",
    ),
    Code.OTHER_SPREADSHEET: (
        "This is an .xls, .ods, Numbers or password-protected file. Save it as .xlsx or CSV.",
        "Es un archivo .xls, .ods, de Numbers o con contraseña. Guárdalo como .xlsx o CSV.",
    ),
    Code.NOT_TEXT: (
        "This kind of file is not a deck. Use JSON, CSV, .xlsx, plain text or wikitext.",
        "Este tipo de archivo no es un mazo. Usa JSON, CSV, .xlsx, texto simple o wikitexto.",
    ),
    Code.WEB_PAGE: (
        "This is a web page, not a deck. Use the file itself, or the address of a MediaWiki page.",
        "Es una página web, no un mazo. Usa el archivo o la dirección de una página de MediaWiki.",
    ),
    Code.BAD_LINK: (
        "The link is damaged or cut short. Ask for it again, or for the deck as a file.",
        "El enlace está dañado o incompleto. Pídelo otra vez, o pide el mazo como archivo.",
    ),
    Code.BAD_ADDRESS: (
        "“{value}” is not an https address.",
        "«{value}» no es una dirección https.",
    ),
    Code.UNREACHABLE: (
        "{value} did not answer, or does not let other sites read it. Try a file, or paste it.",
        "{value} no responde o no deja que otros sitios lo lean. Usa un archivo o pega el texto.",
    ),
    Code.WHOLE_WIKI: (
        "That is the address of the whole wiki. Open a list or a category, and copy its address.",
        "Esa es la dirección de toda la wiki. Abre una lista o una categoría y copia su dirección.",
    ),
    Code.NO_SUCH_PAGE: (
        "The wiki has no page called “{value}”.",
        "La wiki no tiene ninguna página llamada «{value}».",
    ),
    Code.NO_SUCH_SECTION: (
        "The page has no section called “{value}”.",
        "La página no tiene ninguna sección llamada «{value}».",
    ),
    Code.WIKI_REFUSED: ("The wiki refused: {value}", "La wiki se negó: {value}"),
    Code.NO_TITLE: (
        "“{value}” has no title, so it was left out.",
        "«{value}» no tiene título, así que quedó fuera.",
    ),
    Code.NOT_A_CARD: (
        "“{value}” does not look like a card, so it was left out.",
        "«{value}» no parece una carta, así que quedó fuera.",
    ),
    Code.ABOVE_HEADER: (
        "“{value}” is above the header, so it is not a card.",
        "«{value}» está encima de los encabezados, así que no es una carta.",
    ),
    Code.TAKEN_AS_HEADING: (
        "“{value}” was taken for a heading, not a card.",
        "«{value}» se tomó como encabezado, no como carta.",
    ),
    Code.REPEATED: (
        "“{value}” is also on row {first}. Both were kept.",
        "«{value}» también está en la fila {first}. Se conservan las dos.",
    ),
    Code.UNKNOWN_TYPE: (
        "“{value}” is not person, object, place, monster, event or wild, so a type was chosen.",
        "«{value}» no es persona, objeto, lugar, monstruo, suceso ni comodín; se eligió un tipo.",
    ),
    Code.UNKNOWN_ICON: (
        "No picture is called “{value}”, so one was chosen.",
        "Ningún dibujo se llama «{value}», así que se eligió otro.",
    ),
    Code.BAD_IMAGE: (
        "“{value}” is not the https address of a PNG, JPEG, GIF or WebP, so a picture was chosen.",
        "«{value}» no es la dirección https de un PNG, JPEG, GIF o WebP; se eligió un dibujo.",
    ),
    Code.IMAGE_TOO_BIG: (
        "The image is longer than {limit} characters, so a picture was chosen.",
        "La imagen ocupa más de {limit} caracteres, así que se eligió un dibujo.",
    ),
    Code.SHORTENED: (
        "“{value}” was cut to {limit} characters.",
        "«{value}» se recortó a {limit} caracteres.",
    ),
    Code.BAD_VALUE: (
        "“{field}” holds the wrong kind of value, so it was ignored.",
        "«{field}» tiene un valor de otro tipo, así que se ignoró.",
    ),
    Code.OPEN_QUOTE: (
        "A quotation mark is never closed, so it was kept as text.",
        "Hay unas comillas sin cerrar, así que se dejaron como texto.",
    ),
    Code.EXTRA_CELLS: (
        "“{value}” is under no heading, so it was ignored.",
        "«{value}» no está bajo ningún encabezado, así que se ignoró.",
    ),
    Code.UNUSED_COLUMN: (
        "The column “{value}” was not used.",
        "No se usó la columna «{value}».",
    ),
    Code.GUESSED_TITLES: (
        "No column is headed “Title”, so the titles come from “{value}”.",
        "Ninguna columna se llama «Título», así que los títulos salen de «{value}».",
    ),
    Code.SKIPPED: (
        "“{value}” does not look like a list of cards, so it was left out.",
        "«{value}» no parece una lista de cartas, así que quedó fuera.",
    ),
    Code.SUBCATEGORY: (
        "The pages of “{value}” were left out. It can be imported by its own address.",
        "Las páginas de «{value}» quedaron fuera. Se puede importar con su propia dirección.",
    ),
    Code.DAMAGED_TEXT: (
        "Some letters could not be read. Save the file as UTF-8.",
        "Algunas letras no se pudieron leer. Guarda el archivo como UTF-8.",
    ),
    Code.NO_THUMBNAILS: (
        "The wiki did not send its images, so pictures were chosen.",
        "La wiki no envió sus imágenes, así que se eligieron dibujos.",
    ),
}
_ROW = ("Row {row}: ", "Fila {row}: ")
_SHEET_AND_ROW = ("{sheet}, row {row}: ", "{sheet}, fila {row}: ")


def describe(problem: Problem, language: str = "en") -> str:
    """Plain text, which may quote the file: escape it like any other text of the user's."""
    place = _SHEET_AND_ROW if problem.sheet else _ROW
    spanish = language == "es"
    where = place[spanish].format(sheet=problem.sheet, row=problem.row) if problem.row else ""
    return where + _SENTENCES[problem.code][spanish].format(**problem.values)
