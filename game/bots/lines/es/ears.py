"""What the Overlord listens for."""

from game.bots.lines.book import Ears

EARS = Ears(
    common="""
        a ahi ahora al algo alguien alguna algun alli ante antes aqui asi aun bien cada casi como con
        cosa cual cuando culpa de del desde despues dia dijo donde dos e el ella ellos en
        entonces entre era eran eres es esa ese eso esta estaba estaban estan estar este esto estoy
        favor fue fueron fui fuimos gran ha habia hace hacer han has hasta hay he hemos hizo hubo
        iba ir la lado las le les lo los luego mal mas me menos mi mis mision mismo mucho muy nada
        nadie ni no nos nosotros nuestra nuestro nunca o otra otro para paso pero poco por porque
        pude puede pues que quien quiere sabe salio se ser si siempre sido sin sobre solo son soy su
        sus tambien tan te tenia tengo tiene toda todas todavia todo todos tres tu tus tuve un una
        unas uno unos usted va ver verdad vez vi y ya yo oscuridad
    """,
    determiners="el la un una al del su sus ese esa este esta aquel otro otra",
    my="mi",
    boss=r"jef(?:e|a|azo|aza|ecito|ecita)|patroncit[oa]",
    flattery=r"(?:su|vuestra) (?:oscuridad|alteza|inmensidad|hermosura|senoria)|majest\w+"
    r"|magnific\w+|glorios[oa]|poderos[oa]|todopoderos[oa]|radiante|sublime|suprem[oa]|excels[oa]"
    r"|ilustr\w+|excelencia|eminencia|grandeza|mi (?:senora?|am[oa])|indign[oa]|humilde\w*",
    apology=r"por favor|porfa|perdon\w*|piedad|lo siento|lo lamento|suplic[oa]|ruego|clemencia"
    r"|disculp\w+|imploro|misericordia|apiade\w*",
)
