"""Nouns that suggest a type and a picture. Each line is `icon: English / Spanish`.

The first few pictures of a type also serve for cards whose titles suggest nothing.
"""

from game.model.cards import CardType

_PEOPLE = """
hooded-figure: stranger figure cultist / desconocido forastero extrano encapuchado
cowled: hermit wanderer traveller traveler pilgrim / ermitano viajero peregrino
person: person man boy guy neighbour neighbor friend mr / persona hombre chico vecino amigo senor
woman-elf-face: elf woman girl lady mrs sister / elfo elfa mujer chica dama senora hermana vecina
visored-helm: sir paladin champion / paladin campeon
beard: grandfather grandpa uncle elder father brother / abuelo tio anciano padre hermano
wizard-face: wizard mage sorcerer warlock magician / mago hechicero brujo
witch-face: witch sorceress hag / bruja hechicera maga
king: king emperor prince duke lord baron / rey emperador principe duque conde baron
queen-crown: queen empress princess duchess / reina emperatriz princesa duquesa
mounted-knight: knight rider squire / caballero jinete escudero
guards: guard soldier sentry army general / guardia soldado centinela ejercito
swordman: hero warrior fighter mercenary / heroe heroina guerrero guerrera mercenario
archer: archer ranger hunter / arquero arquera cazador cazadora
robber: thief robber bandit burglar rogue / ladron ladrona bandido
pirate-captain: pirate captain sailor / pirata capitan capitana marinero
blacksmith: smith blacksmith / herrero herrera
farmer: farmer peasant villager shepherd gardener / granjero campesino aldeano pastor jardinero
cook: cook chef baker butcher innkeeper / cocinero cocinera panadero carnicero posadero tabernero
plague-doctor-profile: doctor healer nurse dentist dr / medico doctora curandero enfermera dentista
monk-face: monk priest cleric bishop druid / monje sacerdote cura clerigo obispo druida
nun-face: nun priestess / monja sacerdotisa
jester-hat: jester fool / bufon
clown: clown / payaso
juggler: juggler / malabarista
lyre: bard minstrel singer poet musician / bardo juglar cantante poeta musico
spy: spy agent traitor / espia agente traidor
sherlock-holmes: detective inspector /
ninja-head: ninja assassin / asesino asesina
viking-head: viking / vikingo
barbarian: barbarian / barbaro
dwarf-face: dwarf / enano enana
bad-gnome: gnome halfling hobbit / gnomo mediano
baby-face: baby child kid / bebe nino nina
teacher: teacher professor scholar librarian / maestro maestra profesor profesora bibliotecario
mad-scientist: scientist alchemist inventor / cientifico cientifica alquimista
shopping-bag: merchant trader shopkeeper / mercader comerciante vendedor
gavel: judge lawyer mayor / juez jueza abogado alcalde alcaldesa
miner: miner / minero
prisoner: prisoner / prisionero preso
astronaut-helmet: astronaut pilot / astronauta piloto
police-officer-head: policeman police sheriff / policia
female: mother grandmother grandma aunt wife / madre abuela tia esposa suegra
"""
_OBJECTS = """
locked-chest: chest treasure / cofre baul tesoro
knapsack: bag backpack sack / bolsa mochila saco
wooden-crate: box crate / caja
gems: gem jewel diamond crystal ruby / gema joya diamante cristal rubi
gears: machine engine device gear / maquina motor engranaje
amphora: vase jar urn / jarron jarra urna
broadsword: sword blade / espada sable
plain-dagger: dagger knife / daga punal cuchillo
battle-axe: axe / hacha
warhammer: hammer mace / martillo maza
high-shot: bow arrow / arco flecha
barbed-spear: spear lance / lanza
round-shield: shield / escudo
breastplate: armour armor / armadura
barbute: helmet helm / casco yelmo
wizard-staff: staff / baston baculo
fairy-wand: wand / varita
ring: ring / anillo
crown: crown / corona
gem-pendant: amulet necklace pendant / amuleto collar talisman
key: key / llave
padlock: lock padlock / candado cerradura
treasure-map: map / mapa
compass: compass / brujula
spell-book: book tome grimoire diary / libro grimorio diario
scroll-unfurled: scroll contract / pergamino contrato
envelope: letter invitation / carta invitacion
potion-ball: potion elixir / pocion pocima
poison-bottle: poison bottle / veneno botella
two-coins: coin gold money / moneda oro dinero
rope-coil: rope / cuerda soga
ladder: ladder / escalera
torch: torch / antorcha
lantern: lantern lamp / linterna farol lampara
candle-light: candle / vela
mirror-mirror: mirror / espejo
cloak: cloak cape robe / capa manto tunica
pointy-hat: hat / sombrero gorro
boots: boot shoe / bota zapato
socks: sock / calcetin
gloves: glove / guante
carnival-mask: mask disguise / mascara disfraz
cauldron: cauldron pot soup / caldero olla sopa
broom: broom / escoba
spade: shovel spade / pala
barrel: barrel / barril
beer-stein: beer ale mug / cerveza
jeweled-chalice: cup chalice goblet wine / copa caliz taza vino
bread: bread sandwich / hogaza bocadillo
cheese-wedge: cheese / queso
cake-slice: cake / pastel tarta torta
shiny-apple: apple / manzana
big-egg: egg / huevo
mushroom: mushroom / seta hongo
spoon: spoon / cuchara
ringing-bell: bell / campana
hourglass: clock hourglass / reloj
unlit-bomb: bomb / bomba
cannon: cannon / canon
catapult: catapult / catapulta
pistol-gun: gun pistol / pistola
galleon: ship boat / barco bote
spaceship: spaceship rocket / nave cohete
old-wagon: cart wagon carriage / carro carreta carruaje
city-car: car / coche auto
stone-throne: throne chair / trono silla
bed: bed / cama
wooden-door: door / puerta
rock: stone rock / piedra roca
umbrella: umbrella / paraguas
smartphone: phone / telefono
flying-flag: flag banner / bandera
feather: feather quill / pluma
wolf-trap: trap / trampa
crystal-ball: orb ball / orbe bola
"""
_PLACES = """
direction-signs: road crossroads path / camino cruce sendero carretera
village: village town / aldea pueblo
hills: hill valley field meadow plain / colina valle campo pradera llanura
medieval-gate: gate wall border / muralla muro frontera porton
ancient-ruins: ruin / ruina
castle: castle fortress keep palace citadel kingdom / castillo fortaleza palacio ciudadela reino
stone-tower: tower / torre
dungeon-gate: dungeon prison jail cellar / mazmorra calabozo prision carcel sotano
cave-entrance: cave cavern lair tunnel / cueva caverna guarida tunel
forest: forest wood grove / bosque arboleda
jungle: jungle / selva jungla
swamp: swamp marsh bog / pantano cienaga
mountains: mountain mount peak / montana monte pico
volcano: volcano / volcan
desert: desert / desierto
island: island isle / isla
palm-tree: beach coast / playa costa
river: river lake pond / rio lago estanque
waves: sea ocean bay / mar oceano bahia
waterfall: waterfall / cascada catarata
stone-bridge: bridge / puente
modern-city: city street alley / callejon ciudad calle
house: house home cottage mansion / casa hogar mansion
hut: hut cabin / choza cabana
tavern-sign: tavern inn pub bar hotel / taberna posada
shop: shop market store / tienda mercado
church: church cathedral abbey monastery / iglesia catedral abadia monasterio
greek-temple: temple shrine museum / templo santuario museo
graveyard: graveyard cemetery tomb crypt / cementerio tumba cripta
bookshelf: library school academy / biblioteca escuela colegio academia
gold-mine: mine / mina
well: well / pozo
windmill: mill windmill / molino
barn: farm barn stable / granja granero establo
lighthouse: lighthouse / faro
anchor: port harbour harbor dock / puerto muelle
maze: maze labyrinth / laberinto
camping-tent: camp / campamento
flowers: garden park / jardin parque
cooking-pot: kitchen / cocina
erlenmeyer: laboratory lab / laboratorio
factory: factory / fabrica
arena: arena stadium / estadio
great-pyramid: pyramid / piramide
ringed-planet: planet world / planeta mundo
moon: moon / luna
"""
_MONSTERS = """
monster-grasp: monster horror / monstruo
beast-eye: beast creature / bestia criatura
fangs: fang / colmillo
evil-minion: imp gremlin minion / diablillo esbirro
tentacles-skull: abomination alien / abominacion alienigena extraterrestre
dragon-head: dragon wyrm drake wyvern / dragona
goblin-head: goblin kobold / duende trasgo
orc-head: orc / orco
troll: troll / trol
ogre: ogre / ogro
giant: giant / gigante
cyclops: cyclops / ciclope
minotaur: minotaur / minotauro
ghost: ghost spirit phantom wraith spectre / fantasma espiritu espectro
skeleton: skeleton lich / esqueleto
shambling-zombie: zombie ghoul / zombi
mummy-head: mummy / momia
vampire-dracula: vampire / vampiro vampira
werewolf: werewolf / licantropo
daemon-skull: demon devil / demonio diablo
rock-golem: golem /
slime: slime ooze blob / limo baba
hydra: hydra / hidra
giant-squid: kraken squid octopus / calamar pulpo
griffin-symbol: griffin / grifo
unicorn: unicorn / unicornio
mermaid: mermaid siren / sirena
fairy: fairy pixie / hada
gargoyle: gargoyle / gargola
robot-golem: robot droid / androide
wolf-head: wolf / lobo loba
bear-head: bear / oso osa
lion: lion / leon
tiger-head: tiger / tigre
fox-head: fox / zorro
snake: snake serpent basilisk / serpiente culebra basilisco
hanging-spider: spider / arana
scorpion: scorpion / escorpion
bat: bat / murcielago
rat: rat mouse / rata raton
cat: cat kitten / gato gata gatito
sitting-dog: dog hound puppy / perro perra sabueso
horse-head: horse pony / caballo
donkey: donkey mule / burro mula
cow: cow bull / vaca toro
pig: pig boar / cerdo jabali
goat: goat / cabra
sheep: sheep / oveja
chicken: chicken hen rooster / gallina pollo gallo
goose: goose / ganso oca
duck: duck / pato
raven: raven crow bird / cuervo pajaro ave
owl: owl / buho lechuza
eagle-head: eagle / aguila
frog: frog toad / rana sapo
shark-jaws: shark / tiburon
sperm-whale: whale / ballena
tropical-fish: fish / pez
crab: crab / cangrejo
bee: bee wasp / abeja avispa
ant: ant / hormiga
earth-worm: worm / gusano
snail: snail slug / caracol babosa
rabbit: rabbit / conejo
monkey: monkey ape / mono
turtle: turtle / tortuga
elephant: elephant / elefante
t-rex-skull: dinosaur / dinosaurio
"""
_EVENTS = """
hazard-sign: accident disaster emergency / accidente desastre emergencia
surprised: surprise / sorpresa
calendar: day holiday monday anniversary / dia lunes aniversario vacaciones
sands-of-time: delay wait / retraso espera
shouting: argument quarrel scandal rumour / discusion escandalo rumor
lightning-storm: storm thunderstorm lightning / tormenta tempestad rayo
raining: rain / lluvia
snowing: snow blizzard winter / nieve nevada ventisca invierno
fog: fog mist / niebla
tornado: tornado hurricane wind / huracan viento
flood: flood / inundacion diluvio
earth-crack: earthquake / terremoto sismo
falling-rocks: avalanche landslide / avalancha alud derrumbe
fire: fire / incendio fuego
bright-explosion: explosion eruption / erupcion
eclipse: eclipse night / noche
burning-meteor: meteor comet / meteorito cometa
crossed-swords: battle war duel fight ambush attack / batalla guerra duelo pelea emboscada ataque
siege-tower: siege invasion / asedio
uprising: rebellion riot revolt strike mutiny revolution / revuelta huelga motin revolucion
linked-rings: wedding marriage / boda matrimonio
party-popper: party birthday festival parade fair / fiesta cumpleanos desfile feria
meal: feast banquet dinner lunch breakfast / banquete festin cena almuerzo desayuno
coffin: funeral death murder / entierro muerte asesinato
virus: plague epidemic flu / plaga peste epidemia gripe
cursed-star: curse prophecy / maldicion profecia
magic-swirl: spell ritual / hechizo conjuro
trophy: tournament contest race / torneo concurso carrera
vote: election coronation / eleccion coronacion
round-table: meeting council trial / reunion consejo juicio
sinking-ship: shipwreck / naufragio
sleepy: nap dream nightmare / siesta sueno pesadilla
backstab: betrayal robbery theft / traicion robo
run: escape chase / huida fuga persecucion
"""
_WILD = """
card-joker: joker / comodin
perspective-dice-six-faces-random: luck chance fate destiny / suerte azar destino
uncertainty: mystery something / misterio algo
sparkles: magic miracle / magia milagro
"""

NOUNS = {
    CardType.PERSON: _PEOPLE,
    CardType.OBJECT: _OBJECTS,
    CardType.PLACE: _PLACES,
    CardType.MONSTER: _MONSTERS,
    CardType.EVENT: _EVENTS,
    CardType.WILD: _WILD,
}
