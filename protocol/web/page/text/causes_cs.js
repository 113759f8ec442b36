// Czech for the causes that the engine most often gives for refusing a move, a position or a file.

/**
 * Each replaces a phrase, in this order.
 * @type {[RegExp, string][]}
 */
export const CZECH_CAUSES = [
  [/^line (\d+): /, "řádek $1: "],
  [/\bmove (\d+\.\S* \S+) in a variation: /, "tah $1 ve variantě: "],
  [/\bmove (\d+\.\S* \S+): /, "tah $1: "],
  [/the game is legal under (\S+)/, "partie vyhovuje pravidlům $1"],
  [/the text holds no game/, "v textu není žádná partie"],
  [/this is (.+); Orloj plays .*/, "toto je jiná hra ($1); Orloj hraje českou a gotickou dámu"],
  [/the engine is busy: .* (\d+) searches at once/, "Orloj je vytížen: počítá nejvýše v $1 oknech"],

  [/capturing is compulsory/, "skákání je povinné"],
  [/a king can capture and must/, "dáma může skákat a má přednost"],
  [/the capture must go on/, "skok musí pokračovat"],
  [/more than one capture fits/, "zápisu odpovídá více skoků"],
  [/the king must land where it can go on capturing/, "dáma musí dopadnout tak, aby skákala dál"],
  [/a man that is crowned ends its move there, on/, "proměnou v dámu tah končí, a to na"],
  [/men do not move backward/, "kámen nesmí táhnout zpět"],
  [/men do not capture backward/, "kámen nesmí skákat zpět"],
  [/a man steps only one square/, "kámen táhne jen o jedno pole"],
  [/a king steps only one square/, "dáma táhne jen o jedno pole"],
  [/a jump passes over only one piece/, "jedním skokem lze přeskočit jen jeden kámen"],
  [/a \w+ jumps only an adjacent piece.*/, "přeskočit lze jen sousední kámen, těsně za něj"],
  [/pieces move only along diagonals/, "táhne se jen po úhlopříčkách"],
  [/pieces move only along ranks.*/, "táhne se jen po řadách, sloupcích a úhlopříčkách"],
  [/the piece must leave its square/, "kámen musí opustit své pole"],
  [/there is nothing to capture between (..) and/, "není co přeskočit mezi $1 a"],
  [/no capture goes from (..) to (..); this piece can play/, "z $1 na $2 skok nevede; lze hrát"],
  [/\w+'s own piece on (..) is in the way/, "v cestě stojí vlastní kámen na $1"],
  [/the piece on (..) cannot be jumped twice.*/, "kámen na $1 nelze přeskočit dvakrát"],
  [/the piece on (..) is \w+'s, and it is \w+'s move/, "kámen na $1 patří soupeři"],
  [/there is no piece on (..)/, "na $1 žádný kámen není"],
  [/(..) is occupied/, "pole $1 je obsazené"],
  [/the game is over: \w+ has no move/, "partie skončila: není čím táhnout"],
  [/is not a move: name its squares, as in/, "není tah: uveďte pole, například"],
  [/(\d) or ([a-h]\d)/, "$1 nebo $2"],

  [/is not a FEN, which starts with the side to move, as in/, "není FEN; ten vypadá jako"],
  [/there is no square (.+): the board runs.*/, "pole $1 neexistuje: deska je od a1 po h8"],
  [/(\S+) is a light square, .*/, "pole $1 je světlé, a hraje se jen na tmavých"],
  [/(..) is used twice/, "pole $1 je uvedeno dvakrát"],
  [/is not a square/, "není pole"],
  [/\w+'s man on (..) is on its far rank.*/, "kámen na $1 stojí na poslední řadě: má to být dáma"],
  [/White has (\d+) pieces, more than the (\d+).*/, "bílý má $1 kamenů, smí nejvýše $2"],
  [/Black has (\d+) pieces, more than the (\d+).*/, "černý má $1 kamenů, smí nejvýše $2"],
];
