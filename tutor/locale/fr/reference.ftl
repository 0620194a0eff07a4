## Le panneau

reference-title = Aide-mémoire des règles
reference-search = Chercher une règle
reference-example = un mot, une option ou un identifiant
reference-count = { $count ->
        [0] Aucune règle ne contient tous ces mots.
        [one] { $count } règle sur { $total }
       *[other] { $count } règles sur { $total }
    }
reference-default = Par défaut :
reference-other = L’autre lecture :
reference-pick = crocheter
reference-step = un pas

## Deux lectures

reading-mammoth-win-default = quatre portes fermées suffisent.
reading-mammoth-win-other = il faut les fermer toutes les six, ce qui est bien plus dur.
reading-mammoth-exits-default = toutes les portes donnent dehors, et toutes comptent.
reading-mammoth-exits-other = seules quatre portes précises comptent. À vous de les choisir, par exemple :
reading-mammoth-turn-limit-default = le tour 18 se joue en entier.
reading-mammoth-turn-limit-other = atteindre le tour 18 fait perdre : vous en avez donc 17.
reading-mammoth-room-cap-default = le quatrième mammouth passe dans le sas.
reading-mammoth-room-cap-other = la salle en contient quatre, et le cinquième passe dans le sas.
reading-mammoth-airlock-cap-default = le sas reçoit deux dangers avant qu’un mammouth s’échappe.
reading-mammoth-airlock-cap-other = il n’en reçoit qu’un.
reading-manor-door-count-default = un pion sort même s’il lui reste des pas.
reading-manor-door-count-other = la porte exige le compte exact, comme toute autre case.
reading-manor-trap-draw-default = vous ne piochez que si vous n’avez aucune carte pour ce piège.
reading-manor-trap-draw-other = comme dans le livre de règles, vous pouvez piocher même si vous en avez une.
reading-manor-face-down-default = à deux, chacun reçoit six personnages et les connaît tous.
reading-manor-face-down-other = comme dans le livre de règles, deux des six restent face cachée.

## Schémas. Chaque légende sert aussi de texte de remplacement.

diagram-mammoth-win = Les portes des salles 1, 2, 4 et 5 sont fermées : c’est gagné.
diagram-mammoth-map = Six salles en anneau : 1, 2 et 3 en haut, puis 4, 5 et 6 au retour.
diagram-mammoth-herd = Le dé désigne la salle 3, qui contient deux mammouths. On lance donc quatre dés, et chacun amène un mammouth.
diagram-mammoth-room-cap = Un quatrième mammouth arrive dans une salle pleine, et devient un danger dans son sas.
diagram-mammoth-airlock-cap = Trois mammouths dans la salle et deux dangers dans le sas : le suivant s’échappe.
diagram-mammoth-walk-badge = Vous dépensez le badge de la salle 1 pour passer dans la salle 2.
diagram-mammoth-walk-neighbour = De la salle 1, vous pouvez aller en salle 2 ou en salle 6.
diagram-mammoth-door = Une fléchette retire le dernier mammouth de la salle 3, et sa porte se ferme.
diagram-mammoth-closed-door = Un mammouth arrive dans une salle pleine dont la porte est fermée : rien ne change.
diagram-manor-win-door = Le portrait du pion encadré est au mur. Avec un 3 il franchit la porte, et son propriétaire gagne.
diagram-manor-turn = Avec un 4 et un 2, un pion fait quatre pas et un autre en fait deux.
diagram-manor-double = Avec un double 3, un seul pion peut faire les six pas.
diagram-manor-exact-steps = Avec un 3 : trois pas, en tournant si l’on veut. La diagonale est barrée.
diagram-manor-no-crossing = À gauche, quatre pas sur des cases nouvelles. À droite, barrés, quatre pas qui ramènent au départ.
diagram-manor-obstacles = Un pion en contourne un autre. Le chemin à travers le meuble est barré.
diagram-manor-chairs = Un pion longe les chaises. Le pas sur l’une d’elles est barré.
diagram-manor-passage = Avec un 3 : un pas jusqu’au passage secret, un pour le saut, et un dernier.
diagram-manor-door = Le pion encadré, dont le portrait est au mur, peut franchir la porte. L’autre non.
diagram-manor-door-count = Avec un 5, un pion à deux pas de la porte sort.
diagram-manor-trap-card = Un déplacement finit sur la statue, et une carte Statue élimine le pion.
diagram-chests-score = Un coffre verrouillé à vous rapporte 1 par tour, un coffre ouvert 2.
diagram-chests-pick = Un socle entre dans le cercle pointillé et crochète : le 5 devient un 4, sous le drapeau du joueur.
diagram-chests-pick-twice = Crocheter, faire un pas, crocheter : deux crochetages en une activation coûtent 3 PA.
diagram-chests-trap = Cinq dés donnent deux masses. Les deux figurines à 1″ ou moins subissent 2 dégâts ; la troisième est à l’abri.
diagram-chests-zones = Les zones 1 à 4 se suivent dans le sens horaire depuis le sud-ouest ; les coffres sont sur la ligne médiane.
diagram-chests-measure = Ces figurines sont à 4″ l’une de l’autre : on mesure entre les socles.
diagram-chests-scenery-chest-gap = Plus de 3″ entre un coffre et le bord d’un décor.
diagram-chests-scenery-gap = Plus de 3″ entre les bords de deux décors.
diagram-chests-token-contact = Un pion est posé contre le bord d’un décor.
diagram-chests-token-gap = Deux pions, chacun contre un décor, à 4″ l’un de l’autre.
diagram-chests-moving = De haut en bas, à l’échelle : une marche de 4″, une charge de 6″ et une course de 10″.
diagram-chests-contact = Deux ennemis dont les socles se touchent peuvent se battre.
diagram-chests-charge = Une figurine avance de 6″ au plus, et finit socle contre socle avec un ennemi.
diagram-chests-combat-cards = Chaque flèche vaut un dé bonus : Rapide contre Normale, Normale contre Brutale, Brutale contre Rapide.
