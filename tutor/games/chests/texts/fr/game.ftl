chests-title = Les coffres
chests-blurb = Menez votre bande aux coffres, et soyez le dernier à les crocheter.
chests-tab = Outils
chests-goal = Crochetez les trois coffres. Le dernier à crocheter contrôle le coffre et marque à chaque tour ; soyez seul à 7 points pour gagner.
chests-ours = Non officiel. Les bandes, les zones, les dessins et toute règle marquée « Règle maison » sont de nous, pas de l’éditeur. Les compétences et les pouvoirs de faction ne sont pas joués : l’arbitre les saisit par une action spéciale.
chests-keys = Touches : Tab et Entrée choisissent une figurine. Sur l’élément déplacé, les flèches le décalent (Maj : un pouce ; Alt ou Ctrl : un centième), Entrée ou V le pose, Q et W le tournent, N l’amène à une place libre. 1 à 5 choisit un coffre, une carte ou un joueur. S sert à tirer, C à charger, O à se concentrer, T à récolter un pion, et 4 à 9 choisit une formule. P passe, M sort la règle.

## Règles

rule-chests-win = Un joueur seul à 7 points de victoire ou plus à la fin d’un tour gagne.
rule-chests-score = À la fin de chaque tour, chaque coffre que vous contrôlez rapporte 1 PV s’il est verrouillé, 2 s’il est ouvert. Les PV se cumulent, jusqu’à 12.
rule-chests-draw = Il y a égalité si plusieurs joueurs ont 7 PV ou plus, quel que soit le mieux placé, ou si un seul joueur a encore des figurines.
rule-chests-end-details = Une victoire aux points passe avant l’égalité du dernier survivant. Un joueur sans figurine passe, et marque quand même. Il y a égalité s’il ne reste aucune figurine, ou après le dernier tour, le 20e par défaut.
rule-chests-pick = À 1″ ou moins d’un coffre verrouillé, une figurine peut le crocheter pour 1 PA, ce qui baisse sa valeur de 1. Neutre au départ, un coffre est contrôlé par le dernier joueur à l’avoir crocheté.
rule-chests-pick-twice = Pendant son activation, une figurine ne dépense pas deux PA de suite à crocheter.
rule-chests-open = À 0, un coffre est ouvert. On ne peut plus le crocheter : il reste à celui qui l’a ouvert.
rule-chests-trap = À l’ouverture, lancez autant de dés blancs que la valeur initiale du coffre. Chaque masse inflige 1 dégât à toute figurine à 1″ ou moins, amie ou ennemie.
rule-chests-table = La table fait 24″ de côté, avec trois coffres espacés de 7″ sur la ligne médiane. Après le déploiement, ils reçoivent au hasard les valeurs 5, 6 et 7.
rule-chests-measure = Les distances sont en pouces, de bord à bord.
rule-chests-free-measuring = Vous pouvez tout mesurer, à tout moment. Le livre (p. 17) interdit de mesurer avant d’avoir annoncé l’action.
rule-chests-zones = Chaque zone de 6″ sur 3″ de la fiche longe le bord nord ou sud, au milieu du quart de son joueur, donc à 9″ de la ligne médiane. Les places se suivent dans le sens horaire depuis le sud-ouest ; à trois, on prend les trois premières.
rule-chests-set-up-order = Les décors se posent dans le sens horaire, à partir d’un joueur tiré au sort. Les pions suivent, à partir de son voisin de droite. Puis vient le déploiement.
rule-chests-scenery-count = Il y a six décors : deux chacun à trois joueurs, et deux pour les deux premiers à quatre.
rule-chests-scenery-on-table = Un décor a par défaut la taille d’une carte à jouer, et tient tout entier sur la table, dans n’importe quel sens.
rule-chests-scenery-chest-gap = Un décor est à plus de 3″ de tout coffre.
rule-chests-scenery-gap = Un décor est à plus de 3″ de tout autre décor.
rule-chests-scenery-in-zone = Un décor reste hors des zones de déploiement adverses.
rule-chests-token-count = À quatre, chacun pose deux pions de composant ; à trois, chacun en pose trois.
rule-chests-token-on-table = Un pion fait 1″ de diamètre, tient tout entier sur la table, et compte dans le quart où est son centre. À trois, le quatrième quart n’est à personne.
rule-chests-token-contact = Un pion est au contact d’un décor.
rule-chests-token-gap = Un pion est à 4″ au moins de tout autre pion.
rule-chests-token-quarter = L’un de vos pions va dans votre quart de table, un autre dans un quart adverse. Le troisième va où vous voulez.
rule-chests-restart = La fiche fait changer les décors si un pion ne trouve pas de place. Quand il suffit de placer les pions autrement, on ne reprend qu’eux. Les joueurs en jugent.
rule-chests-agreed-table = Les joueurs peuvent convenir d’un coup du reste de la table, pourvu qu’elle soit complète et légale.
rule-chests-hero = Une bande compte un seul héros.
rule-chests-warbands = Nos bandes sont inventées, aux 125, 155 et 180 points de la fiche, et vous pouvez charger les vôtres. Une bande sans héros, ou qui en a plusieurs, ne reçoit qu’un avertissement. Sur un profil, un tiret interdit un déplacement, et vaut 0 pour une caractéristique.
rule-chests-deploy = Les figurines se déploient une à une dans leur zone, dans le sens horaire. Qui a le plus de cartes de profil commence ; à égalité, le perdant d’un jet d’Esprit.
rule-chests-crowded-zone = Une figurine qui ne tient pas dans sa zone se déploie le plus près possible.
rule-chests-initiative = Chaque tour s’ouvre par un jet d’Esprit de tous, que les meilleurs refont en cas d’égalité. Le gagnant désigne qui commence, puis on joue dans le sens horaire.
rule-chests-named-start = Un adversaire désigné pour commencer ne peut pas ouvrir en passant.
rule-chests-turn = Quand vous avez la main, vous activez une carte de profil, réactivez une figurine ou passez. Chaque carte s’active une fois par tour.
rule-chests-activation = Les figurines de la carte que vous activez agissent l’une après l’autre : chacune finit avant que la suivante commence. Dans le livre (p. 19), elles annoncent leurs actions ensemble, PA par PA.
rule-chests-pass = Vous pouvez passer, et rejouer plus tard. Le tour s’achève quand tous ont passé à la suite.
rule-chests-ap = Les actions coûtent des points d’action (PA), rendus à chaque tour. Ceux qui restent paient aussi les cartes de combat et les tirs de riposte.
rule-chests-late = Une fois sa carte activée, une figurine peut être réactivée seule. Cela coûte 1 PA, en plus de ses actions : il lui faut donc au moins 2 PA.
rule-chests-round-details = Le livre (p. 17) fait jeter l’initiative par une figurine : nous prenons votre meilleur Esprit en vie. Seul un joueur qui a des figurines peut être désigné. Une activation sans dépense revient à passer, et une marche nulle n’est pas une action.
rule-chests-moving = Marchez de 4″ pour 1 PA, chargez à 6″ pour 1 PA ou courez de 10″ pour 2 PA, sauf profil contraire, sans jamais traverser de figurine. Après une charge ou une course, la figurine ne bouge plus de tout le tour.
rule-chests-no-contact = Une marche ou une course ne peut pas finir au contact d’un ennemi.
rule-chests-obstacles = Les coffres, tous les décors et le bord de la table arrêtent un socle, tout comme les figurines : il ne peut ni les traverser ni les chevaucher. Le livre (p. 16) laisse franchir les décors bas.
rule-chests-charge = Une charge vise un ennemi en vue, et finit à son contact. Qui charge joue gratuitement une carte d’attaque, avec un dé bonus de Combat.
rule-chests-short-charge = Une charge trop courte est refusée, et ne coûte rien. Dans le livre, elle échoue et la figurine marche à la place.
rule-chests-leaving = On se désengage par une marche ou une course, jamais par une charge, avec un seul jet de Réflexes en opposition. En cas d’échec, chaque ennemi au contact frappe gratuitement, une colonne de dégâts plus à gauche. Si la figurine survit, elle s’en va.
rule-chests-leaving-roll = Le jet de désengagement se fait contre l’ennemi au contact qui a les meilleurs Réflexes.
rule-chests-dice = Un jet, ce sont deux dés de la couleur de vie de la figurine, plus une caractéristique. Dés bonus et malus s’annulent, et on en lance quatre au plus : gardez-en deux au choix avec un bonus, les deux plus bas avec un malus. En opposition, une égalité revient à la meilleure caractéristique, sinon on relance.
rule-chests-contact = Un corps à corps exige des socles en contact.
rule-chests-melee = Au corps à corps, chacun choisit en secret une carte de combat, pour 1 PA sauf Inactif. Si les deux attaquent, les Réflexes donnent l’ordre, et le second ne frappe que s’il tient encore debout.
rule-chests-combat-cards = Rapide a un dé bonus de Combat contre Normale, Normale contre Brutale, et Brutale contre Rapide. Rapide a un dé bonus de Réflexes, et ses dégâts se lisent une colonne plus à gauche. Brutale a un dé malus de Réflexes, et ses dégâts se lisent une colonne plus à droite.
rule-chests-parry = Une Parade est un jet de Combat en opposition, avec un dé bonus. Gagnée, elle arrête l’attaque ; gagnée de 3 ou plus, elle donne une contre-attaque Normale. Si l’attaquant gagne, il touche, quelle que soit la Défense.
rule-chests-hit = Une attaque touche si ses dés plus le Combat atteignent la Défense adverse. Les deux symboles gardés donnent la colonne de dégâts.
rule-chests-damage = Les dégâts entament la vie blanche, puis la jaune, puis la rouge, et la première case restante donne la couleur des dés de la figurine. Sans vie, elle tombe.
rule-chests-melee-details = Qui engage un corps à corps ne peut pas rester Inactif. Les deux meilleurs dés sont gardés pour vous. Un décalage de la colonne de dégâts s’arrête au bout de la ligne.
rule-chests-sight = Une figurine en voit une autre si au moins une ligne droite entre leurs socles ne traverse rien de plus grand, en taille, que chacune des deux.
rule-chests-scenery-size = Un décor a une taille de 1 à 4, et de 3 par défaut. Il cache donc les figurines ordinaires, qui sont de taille 2.
rule-chests-shooting = Une figurine qui a une arme de tir et n’est pas au corps à corps peut tirer pour 1 PA sur un ennemi en vue et à portée. Elle touche si deux dés plus la valeur de l’arme atteignent la Défense, et les dégâts se lisent sur la ligne de l’arme.
rule-chests-close-shot = À distance de charge du tireur, les dégâts d’un tir se lisent une colonne plus à droite.
rule-chests-shoot-back = Une cible qui a une arme de tir et n’est pas au corps à corps peut payer 1 PA pour riposter en même temps, si le tireur est en vue et à sa portée. Ses dégâts ne sont jamais décalés.
rule-chests-cover = Une figurine, un coffre ou un décor à 1″ ou moins de la cible d’un tir peut la mettre à couvert. Au contact d’amis du tireur, la cible est couverte par celui qui est le plus près du tireur.
rule-chests-cover-roll = Touchée à couvert, la cible lance deux dés blancs. Elle s’en sort sur 6 ou plus si elle est de taille 1, sur 8 en taille 2, sur 10 en taille 3. Le tir est alors perdu, sauf si le couvert est une figurine : c’est elle qui subit les dégâts.
rule-chests-cover-details = Un couvert doit se trouver, au moins en partie, dans le couloir qui relie les deux socles. La taille 4 compte comme la taille 3. Le livre laisse le joueur visé choisir son couvert ou y renoncer : nous choisissons pour lui, et jamais un ami s’il y a autre chose.
rule-chests-alchemist = Un alchimiste a un élément, un cercle (extérieur ou intérieur), des pierres et des formules. Il commence sans composant ni concentration.
rule-chests-components = Une fois par tour, après une action, un alchimiste peut récolter gratuitement un pion à moins de 1″. Un pion a l’élément de celui qui l’a posé. Il donne 4 composants (cercle intérieur : 6) si c’est l’élément de l’alchimiste, et 2 sinon.
rule-chests-concentration = Se concentrer coûte 1 PA et ajoute 1 de concentration, jusqu’à 4. Elle se garde après une formule et d’un tour à l’autre, mais baisse de 1 chaque fois que l’alchimiste subit des dégâts.
rule-chests-casting = Lancer une formule coûte 1 PA et ses composants ; 2 pierres remplacent chaque composant manquant. Il faut la concentration demandée, et une cible en vue et à portée. Chaque formule se lance une fois par tour.
rule-chests-casting-roll = Sauf formule automatique, deux dés plus la concentration doivent atteindre l’Esprit de la cible. Le cercle intérieur a un dé bonus. En cas d’échec, rien n’est rendu.
rule-chests-formulas = Nos formules sont inventées. Chacune inflige des dégâts, soigne, ou modifie une caractéristique jusqu’à la fin du tour.
rule-chests-alchemy-details = Un alchimiste commence avec 12 pierres, et porte 12 composants au plus. Vos pions ont l’élément de votre premier alchimiste, ou aucun. De deux pions à portée, c’est le meilleur qui est récolté. Un piège ôte 1 de concentration, quel que soit le nombre de masses.
rule-chests-left-out = Le tuteur ne joue pas ces règles du livre : la visée par estimation de la distance, les réactions autres que le tir de riposte, l’amélioration d’une formule avec des pierres, les compétences et les pouvoirs de faction.
rule-chests-special = Sur une vraie table, l’arbitre saisit comme action spéciale tout ce que le tuteur ne joue pas. Elle dépense les PA d’une figurine, et fixe au besoin blessures, positions, composants et caractéristiques.
rule-chests-referee = Entre deux actions, l’arbitre peut corriger à la main, sans coût, les blessures ou la position de toute figurine.
rule-chests-light = Les parties et les problèmes enregistrés avec la première version du tuteur gardent ses règles allégées. Elles n’ont ni ligne de vue, ni tir, ni alchimie, et s’écartent du livre pour la réactivation, les déplacements, le désengagement et la parade.
rule-chests-notation = Un coup s’écrit « décor 6 6 30 », « pion 8,2 6,9 », « 1a déployer 5 2 », « commence 2 », « 1a marcher 5 6 », « 1a charger 2b », « 1a crocheter 2 », « 1c tirer 2b », « 1b lancer 2b 1 », « carte rapide », « fin » ou « passer ».

# The rules that differ in a game under the light rules.
light-rule-chests-ap = Les actions coûtent des points d’action (PA), rendus à chaque tour. Avec les règles allégées, ceux qui restent paient les cartes de combat et les activations ultérieures.
light-rule-chests-late = Avec les règles allégées, une figurine dont la carte a été activée peut rejouer plus tard : une seule action de 1 PA à chaque fois, sans autre coût.
light-rule-chests-moving = Marchez de 4″ pour 1 PA, chargez à 6″ pour 1 PA ou courez de 10″ pour 2 PA, sauf profil contraire. Avec les règles allégées, une figurine qui a chargé ou couru ne bouge plus pendant cette activation.
light-rule-chests-no-contact = Avec les règles allégées, une marche ou une course peut finir au contact d’un ennemi.
light-rule-chests-charge = Une charge finit au contact d’un nouvel ennemi, qui avec les règles allégées n’a pas besoin d’être en vue. Qui charge joue gratuitement une carte d’attaque, avec un dé bonus de Combat.
light-rule-chests-leaving = Avec les règles allégées, on peut se désengager même par une charge, avec un jet de Réflexes en opposition contre chaque ennemi quitté. Chaque ennemi qui gagne frappe gratuitement, une colonne de dégâts plus à gauche. Si la figurine survit, elle s’en va.
light-rule-chests-parry = Une Parade est un jet de Combat en opposition, avec un dé bonus. Gagnée, elle arrête l’attaque ; gagnée de 3 ou plus, elle donne une contre-attaque Normale. Avec les règles allégées, l’attaquant qui gagne doit encore atteindre la Défense.

## Refus

fault-chests-scenery-count = Le décor { $number } est de trop pour le joueur { $second }.
fault-chests-scenery-on-table = Le décor { $number } dépasse du bord de la table.
fault-chests-scenery-chest-gap = Le décor { $number } n’est qu’à { $distance }″ du coffre { $second }.
fault-chests-scenery-gap = Le décor { $number } n’est qu’à { $distance }″ du décor { $second }.
fault-chests-scenery-in-zone = Le décor { $number } est dans la zone du joueur { $second }.
fault-chests-token-count = Le pion { $number } est de trop pour le joueur { $second }.
fault-chests-token-on-table = Le pion { $number } dépasse du bord de la table.
fault-chests-token-contact = Le pion { $number } { $distance ->
        [0] n’est pas contre le bord d’un décor.
       *[other] est à { $distance }″ du décor le plus proche.
    }
fault-chests-token-gap = Le pion { $number } n’est qu’à { $distance }″ du pion { $second }.
fault-chests-token-quarter = Avec le pion { $number } à cet endroit, le joueur { $second } ne peut plus en avoir un dans son quart et un dans un quart adverse.
fault-chests-chest = Le coffre { $number } dépasse sa valeur initiale, ou est ouvert sans propriétaire.
fault-chests-round = La partie s’arrête après le tour { $limit }.
fault-chests-winner = Un vainqueur va avec la fin « win », et aucune autre.
fault-chests-stage = L’étape, l’activation et le combat ne concordent pas.
fault-chests-ap = { $model } a plus que ses { $limit } PA.
illegal-chests-agreed-table = La table resterait incomplète.
illegal-chests-set-up-order = Il faut maintenant { $stage ->
        [scenery] poser un décor.
        [tokens] poser un pion.
       *[deploy] déployer une figurine.
    }
illegal-chests-restart = Il n’y a rien de tel à reprendre.
illegal-chests-deploy = Le socle de { $model } doit tenir tout entier dans sa zone.
illegal-chests-obstacles = { $model } chevaucherait { $what ->
        [edge] le bord de la table.
        [scenery] le décor { $name }.
        [chest] le coffre { $name }.
       *[model] { $name }.
    }
illegal-chests-initiative = Désignez d’abord qui commence le tour.
illegal-chests-named-start = On vous a désigné pour commencer : vous devez agir.
illegal-chests-ap = Cela coûte { $cost } PA, et { $model } en a { $ap }.
illegal-chests-late = La carte de { $model } a déjà été activée : un seul PA à la fois.
illegal-chests-pick-twice = { $model } vient de crocheter : faites autre chose d’abord, ou crochetez dans une activation ultérieure.
illegal-chests-open = Le coffre { $number } est déjà ouvert.
illegal-chests-pick = { $model } est à { $distance }″ du coffre { $number }.
illegal-chests-contact = { $model } serait à { $distance }″ de { $foe }.
illegal-chests-moving = Le trajet fait { $distance }″, et { $model } peut { $verb ->
        [walk] marcher de
        [run] courir de
       *[charge] charger à
    } { $limit }″.
illegal-chests-damage = { $model } ne peut pas avoir autant de blessures ici ; sa vie est de { $life }.
illegal-chests-referee = { $model } n’est pas sur la table : placez d’abord cette figurine.
illegal-chests-no-contact = { $model } finirait au contact de { $foe }. Arrêtez-vous avant, ou chargez.
illegal-chests-sight = { $model } ne voit pas { $foe }.
illegal-chests-shoot-back = Décidez d’abord si la cible riposte.
illegal-chests-alchemist = { $model } n’est pas alchimiste.
illegal-chests-concentration = La concentration de { $model } est déjà de { $limit }.
illegal-chests-light = Cette partie suit les règles allégées.
chests-one-reactivated = La réactivation ne vaut que pour { $model }. Finissez d’abord cette activation.
chests-reactivation-ap = Avec 1 PA pour réactiver { $model }, cela coûte { $cost } PA, et il lui en reste { $ap }.
chests-no-such-move = Le profil de { $model } ne lui permet pas de { $verb ->
        [walk] marcher
        [run] courir
       *[charge] charger
    }.
chests-charge-from-fight = { $model } est au corps à corps, et ne peut pas en sortir par une charge.
chests-no-weapon = { $model } n’a pas d’arme de tir.
chests-shoot-in-fight = { $model } est au corps à corps, et ne peut donc pas tirer.
chests-out-of-range = { $foe } est à { $distance }″ de { $model }, et la portée est de { $limit }″.
chests-collected = { $model } a déjà récolté un pion à ce tour.
chests-no-token = Aucun pion n’est à moins de 1″ de { $model }.
chests-collect-after-action = { $model } ne peut récolter un pion que juste après une de ses actions.
chests-no-such-formula = { $model } n’a pas de formule de ce numéro : sa liste en compte { $count }.
chests-cast-already = { $model } a déjà lancé { $formula } à ce tour.
chests-not-concentrated = { $formula } demande une concentration de { $needed }, et { $model } en a { $has }.
chests-no-components = { $model } ne peut pas payer { $formula }. Composants requis : { $needed } ; en réserve : { $has } ; pierres : { $stones }.
chests-field-too-big = Pour { $model }, cette valeur ne peut pas dépasser { $limit }.
chests-piece-height = La taille d’un décor va de { $least } à { $most }.
chests-move-form = Écrivez « { $verb } { $form } ».
chests-not-yours = { $model } n’est pas au joueur { $seat }, qui a la main.
chests-deployed-already = { $model } est déjà sur la table.
chests-piece-size = Un décor mesure de { $least }″ à { $most }″ dans chaque sens.
chests-cannot-start = Le joueur { $seat } n’a aucune figurine sur la table.
chests-fallen = { $model } est hors de combat.
chests-other-card = { $model } n’est pas sur la carte activée. Terminez d’abord cette activation.
chests-go-over = { $model } a déjà joué dans cette activation.
chests-halted = { $model } a chargé ou couru.
chests-must-attack = La figurine qui engage ce corps à corps ne peut pas jouer { $card }.
chests-no-such-chest = Il n’y a pas de coffre { $number }.
chests-no-foe = { $model } n’est pas un ennemi debout.
chests-in-contact = { $model } est déjà au contact de { $foe } : attaquez plutôt.
chests-no-length = La figurine y est déjà.
chests-no-way = Aucun chemin libre n’y mène { $model }.
chests-card-first = Choisissez d’abord une carte de combat.
chests-not-now = « { $verb } » ne se joue pas maintenant.
chests-points = Les bandes existent à 125, 155 ou 180 points, pas à { $value }.
chests-zone-size = Une zone fait au moins 1″ dans chaque sens, l’ouest avant l’est et le sud avant le nord.
chests-bases-crowded = Les socles couvriraient { $value } % de la table, pour { $limit } % au plus.
chests-zones-crowded = Avec ces zones, aucune place n’a été trouvée pour les décors.
chests-battle-key = Cette clé concerne une bataille, et la table est encore en cours de mise en place.
chests-no-table = Aucune façon de finir cette table n’a été trouvée. Résoudre dit ce qui gêne.
chests-not-faulty = Seul un décor ou un pion qui enfreint une règle peut être retiré isolément.
chests-no-dead-end = Un robot ne peut recommencer que dans une impasse, quand ce coup figure parmi ses coups permis.
chests-not-for-bots = Seule une personne peut jouer « { $verb } » : un robot n’en a pas le droit.

## Options

option-chests-points = Points
option-chests-warband-1 = Bande du joueur 1
option-chests-warband-2 = Bande du joueur 2
option-chests-warband-3 = Bande du joueur 3
option-chests-warband-4 = Bande du joueur 4
option-chests-round-limit = Tours
chests-usual-band = selon les points
chests-own-band = La vôtre : { $name }, { $cost } points
chests-band = { $name }, { $cost } points
chests-outcome = { $seat ->
        [0] Égalité
       *[other] Le joueur { $seat } gagne
    }

## L’image

chests-heading = { $round ->
        [0] Mise en place
       *[other] Tour { $round }
    } · Joueur { $seat }
chests-chest = Coffre { $number } : { $value ->
        [unknown] pas encore de valeur
        [0] ouvert
       *[other] valeur { $value }
    }, { $owner ->
        [0] neutre.
       *[other] au joueur { $owner }.
    }
chests-score = Points de victoire, sur 7
chests-round = { $round ->
        [0] Mise en place
       *[other] Tour { $round }
    }
chests-standing = score de { $score }
chests-chest-name = Coffre { $number }
chests-pieces-laid = Décors posés : { $count } sur { $total }
chests-tokens-laid = Pions posés : { $count } sur { $total }
chests-ap-left = { $left }/{ $all } PA
chests-reach-walk = Marche { $inches }″
chests-reach-charge = Charge { $inches }″
chests-reach-run = Course { $inches }″
chests-damage = Dégâts
chests-reserve = À déployer
chests-stat-ap = PA
chests-stat-mind = Esprit
chests-stat-reflexes = Réflexes
chests-stat-combat = Combat
chests-stat-defence = Défense
chests-stat-components = Composants
chests-stat-concentration = Concentration
chests-stat-stones = Pierres
chests-speeds = Marche { $walk }″, charge { $charge }″, course { $run }″
chests-life = Vie : blanche { $white }, jaune { $yellow }, rouge { $red }
chests-damage-line = Dégâts : { $damage }
chests-quick = Rapide
chests-normal = Normale
chests-brutal = Brutale
chests-parry = Parade
chests-inactive = Inactif
chests-quick-text = Plus vive, moins de dégâts. Dé bonus contre Normale.
chests-normal-text = Dé bonus contre Brutale.
chests-brutal-text = Plus lente, plus de dégâts. Dé bonus contre Rapide.
chests-parry-text = Peut arrêter l’attaque, et riposte si elle gagne de 3.
chests-inactive-text = Ne fait rien, et ne coûte aucun PA.
chests-quick-short =
    bonus sur
    Normale
chests-normal-short =
    bonus sur
    Brutale
chests-brutal-short =
    bonus sur
    Rapide
chests-parry-short =
    peut
    bloquer
chests-inactive-short =
    coûte
    0 PA
chests-scenery = les décors
chests-tokens = les pions
chests-tool-ruler = Règle
chests-tool-plan = Plan
chests-tool-referee = Arbitre
chests-button-scenery = Poser le décor
chests-button-token = Poser le pion
chests-button-deploy = Déployer ici
chests-button-place = Placer ici
chests-button-walk = Marcher ({ $cost } PA)
chests-button-run = Courir ({ $cost } PA)
chests-button-charge = Charger ({ $cost } PA)
chests-button-attack = Attaquer ({ $cost } PA)
chests-button-no-move = Marcher
chests-button-table = Poser cette table
chests-button-close = Retour au jeu
chests-button-random = Table au hasard
chests-button-free = Autre place libre
chests-button-left = Tourner à gauche
chests-button-right = Tourner à droite
chests-button-restart-tokens = Reprendre les pions
chests-button-restart-scenery = Reprendre les décors
chests-button-wound = + 1 blessure
chests-button-heal = − 1 blessure
chests-button-start = Joueur { $seat } d’abord
chests-button-done = Finir l’activation
chests-button-pass = Passer
chests-button-print = Imprimer le plan
chests-ground = La table
chests-draft = En cours de déplacement, en { $point }{ $angle ->
        [0] { "" }
       *[other] , tourné de { $angle }°
    }
chests-turn = Tourner le décor
chests-free-place = { $count ->
        [0] Aucune place trouvée ne laisse assez d’espace pour le reste.
       *[other] Place libre { $place } sur { $count }. Ce sont des exemples : toute place permise convient.
    }
chests-measured = La règle indique { $length }.
chests-plan-note = Les coffres : plan de la table. Chaque point se lit (pouces depuis le bord ouest ; pouces depuis le bord sud).
chests-plan-scenery = Décors, par deux coins opposés
chests-plan-tokens = Pions, par leur centre
chests-plan-piece = Décor { $number } : de { $first } à { $second }, { $angle }°
chests-plan-token = Pion du joueur { $seat } : { $point }

## La partie

chests-prompt-scenery = Joueur { $seat } : sortez le décor des zones ombrées, tournez-le par sa poignée, puis posez-le.
chests-prompt-tokens = Joueur { $seat } : amenez le pion sur un trait blanc le long d’un décor, puis posez-le.
chests-prompt-deploy = Joueur { $seat } : amenez la figurine à sa place dans votre zone, puis déployez-la.
chests-prompt-name = Le joueur { $seat } a l’initiative : désignez qui commence.
chests-prompt-act = Joueur { $seat } : { $choice ->
        [go-on] continuez avec une figurine cerclée, ou finissez l’activation.
        [must-act] vous devez commencer, choisissez une figurine cerclée.
       *[free] choisissez une figurine cerclée, ou passez.
    }
chests-prompt-model = { $model } : { $fights ->
        [1] cliquez sur le sol, sur un coffre à crocheter ou sur un ennemi.
       *[0] cliquez sur le coffre, ou sur le sol à côté pour faire un pas.
    }
chests-prompt-confirm = { $move } ? Cliquez de nouveau pour valider.
chests-prompt-layout = Le reste de la table est tracé. Posez-le, ou cliquez sur le sol pour continuer à la main.
chests-prompt-faulty = Cette table enfreint une règle. Cliquez sur une croix rouge pour retirer l’élément fautif.
chests-prompt-attack = Joueur { $seat } : choisissez en secret une carte pour { $attacker }, contre { $defender }.
chests-prompt-defend = Joueur { $seat } : { $attacker } a choisi. Choisissez une carte pour { $defender }.
chests-prompt-reply = Joueur { $seat } : { $attacker } tire sur { $defender }. Riposter pour 1 PA ?
chests-prompt-ruler = Règle : cliquez sur deux points, ou déplacez son extrémité. Entrée mesure à partir de là.
chests-prompt-plan = Le plan, à reporter sur une vraie table. Ses mesures sont dans Outils.
chests-prompt-referee = Arbitre : choisissez une figurine, déplacez-la ou blessez-la. Le reste est dans Outils.
chests-do = { $verb ->
        [scenery] Poser un décor { $where }{ $number ->
            [0] { "" }
           *[other] , tourné de { $number }°
        }
        [token] Poser un pion { $where }
        [table] Poser le reste de la table
        [restart] Reprendre { $word }
        [remove] Retirer le décor { $number }
        [discard] Retirer le pion { $number }
        [deploy] Déployer { $model }
        [start] Désigner le joueur { $number } pour commencer
        [walk] Faire marcher { $model } { $where }
        [run] Faire courir { $model } { $where }
        [charge] Charger { $target } avec { $model }
        [attack] Attaquer { $target } avec { $model }
        [pick] Crocheter le coffre { $number } avec { $model }
        [shoot] Tirer sur { $target } avec { $model }
        [reply] Riposter
        [decline] Garder le PA, sans riposter
        [concentrate] Se concentrer avec { $model }
        [cast] Lancer { $word } sur { $target } avec { $model }
        [collect] Récolter le pion avec { $model }
        [set] En arbitre, donner à { $model } la valeur { $number } en { $word }
        [special] Dépenser { $number } PA de { $model } pour une action spéciale
        [card] Jouer { $word }
        [wounds] En arbitre, mettre les blessures de { $model } à { $number }
        [place] En arbitre, placer { $model } { $where }
        [done] Finir l’activation
       *[pass] Passer
    }
chests-did = { $verb ->
        [scenery] Le joueur { $seat } pose un décor { $where }
        [token] Le joueur { $seat } pose un pion { $where }
        [table] Le joueur { $seat } pose le reste de la table
        [restart] Le joueur { $seat } reprend { $word }
        [remove] Le décor { $number } est retiré
        [discard] Le pion { $number } est retiré
        [deploy] Le joueur { $seat } déploie { $model }
        [start] Le joueur { $seat } fait commencer le joueur { $number }
        [walk] Joueur { $seat } : { $model } marche { $where }
        [run] Joueur { $seat } : { $model } court { $where }
        [charge] Joueur { $seat } : { $model } charge { $target }
        [attack] Joueur { $seat } : { $model } attaque { $target }
        [pick] Joueur { $seat } : { $model } crochète le coffre { $number }
        [shoot] Joueur { $seat } : { $model } tire sur { $target }
        [reply] Le joueur { $seat } riposte
        [decline] Le joueur { $seat } ne riposte pas
        [concentrate] Joueur { $seat } : { $model } se concentre
        [cast] Joueur { $seat } : { $model } lance { $word } sur { $target }
        [collect] Joueur { $seat } : { $model } récolte un pion
        [set] L’arbitre donne à { $model } la valeur { $number } en { $word }
        [special] { $model } dépense { $number } PA pour une action spéciale
        [wounds] L’arbitre met les blessures de { $model } à { $number }
        [place] L’arbitre place { $model } { $where }
        [done] Le joueur { $seat } finit son activation
       *[pass] Le joueur { $seat } passe
    }.
chests-in-quarter = au { $quarter ->
        [north-east] nord-est
        [north-west] nord-ouest
        [south-east] sud-est
       *[south-west] sud-ouest
    }
chests-to-chest = jusqu’au coffre { $number }
chests-beside-chest = d’un pas près du coffre { $number }
chests-towards-chest = vers le coffre { $number }
chests-heading-for = de { $length } vers { $heading ->
        [east] l’est
        [north-east] le nord-est
        [north] le nord
        [north-west] le nord-ouest
        [west] l’ouest
        [south-west] le sud-ouest
        [south] le sud
       *[south-east] le sud-est
    }
chests-end-win = Le joueur { $seat } est seul à 7 PV ou plus après le tour { $round } : il gagne.
chests-end-tie = Plusieurs joueurs atteignent 7 PV au tour { $round } : égalité.
chests-end-alone = Un joueur au plus a encore des figurines : égalité.
chests-end-round-limit = Le tour { $round } était le dernier : égalité.
chests-why-win = { $seat ->
        [0] Personne d’autre que vous
       *[other] Personne d’autre que le joueur { $seat }
    } n’avait 7 points à la fin du tour { $round }.
chests-why-tie = Au tour { $round }, plusieurs ont atteint 7 points ensemble : { $who }. Pour gagner, il faut y arriver seul.
chests-who = { $seat ->
        [0] vous
       *[other] le joueur { $seat }
    }
chests-final-score = Score final : { $score }.
chests-log-move = Joueur { $seat } : { $move }.
chests-log-first = Le joueur { $number } pose le premier décor.
chests-log-chests = D’ouest en est, les coffres reçoivent les valeurs { $values }.
chests-log-maces = Le coffre s’ouvre, et son piège { $number ->
        [0] ne sort aucune masse : personne n’est blessé.
       *[other] inflige { $number } à toute figurine à 1″ ou moins.
    }
chests-log-mind = Le joueur { $seat } fait { $faces } pour le déploiement : { $total }.
chests-log-initiative = Le joueur { $seat } fait { $faces } pour l’initiative : { $total }.
chests-log-secret = Le joueur { $seat } choisit une carte de combat.
chests-log-no-blow = Le joueur { $seat } choisit une carte, et personne n’attaque.
chests-log-cards = { $attacker } joue { $first }, et { $defender } { $second }.
chests-log-roll = { $model } fait { $faces } { $purpose ->
        [reflexes] en Réflexes
        [parry] pour parer
        [counter] pour riposter
        [free] en attaque gratuite
       *[attack] pour attaquer
    } : { $total }.
chests-log-result = { $result ->
        [tie] { " " }Égalité : on relance.
        [first] { " " }{ $model } frappe d’abord.
        [hit] { " " }{ $model } touche et inflige { $damage }.
        [miss] { " " }{ $model } rate.
        [parried] { " " }{ $model } pare.
        [countered] { " " }{ $model } pare, et riposte.
        [away] { " " }{ $model } se désengage.
        [caught] { " " }{ $model } se fait surprendre.
       *[rolled] { "" }
    }
chests-log-shot = { $model } fait { $faces } au tir : { $total }. { $result ->
        [miss] Le tir est manqué.
        [cover] Le tir touche, mais { $target } est à couvert.
       *[hit] Le tir touche { $target } et inflige { $damage }.
    }
chests-log-cover = { $target } fait { $faces } pour son couvert : { $total }. { $result ->
        [saved] Le couvert arrête le tir.
        [shield] { $shield } prend le tir à sa place, et subit { $damage }.
       *[hit] Cela ne suffit pas, et le tir inflige { $damage }.
    }
chests-log-cast = { $model } fait { $faces } pour sa formule : { $total }. { $works ->
        [1] { $formula } réussit.
       *[0] { $formula } échoue.
    }
chests-log-falls = { $model } tombe.
chests-log-round = Fin du tour { $round }. Score : { $score }.
chests-text-table = Un point s’écrit (pouces depuis le bord ouest ; depuis le bord sud), jusqu’à 24. Les coffres sont en { $chests }.
chests-text-piece = Décor { $number }, { $size } : { $point }, tourné de { $angle }°.
chests-text-zone = Zone : de { $first } à { $second }.
chests-text-profile = { $name }, socle de { $base } : { $text }.
chests-text-seat = Joueur { $seat } ({ $band }) : { $score } PV.
chests-text-model = { $model } en { $point } : { $ap } PA. { $life }.

## Probabilités

chests-ahead = Si rien ne change, { $count ->
        [0] personne n’atteint 7 PV, et la partie se termine par une égalité après le tour { $round }.
        [1] le joueur { $seats } atteint 7 PV à la fin du tour { $round }, et gagne.
       *[other] les joueurs { $seats } atteignent 7 PV ensemble à la fin du tour { $round }. Attention : c’est une égalité.
    }
chests-odds-initiative = Prochaine initiative, si personne n’est blessé d’ici là : { $chances }.
chests-odds-share = { $share } pour le joueur { $seat }
chests-odds-trap = Si le coffre { $chest } s’ouvre, son piège blesse tout ce qui est à portée dans { $hurt } des cas.{ $count ->
        [0] { "" }
       *[other] { " " }Risque de tomber : { $falls }.
    }
chests-odds-blow = { $charge ->
        [1] Une charge
       *[0] Une attaque
    } sur { $foe } touche dans { $hit } des cas ; dégâts moyens : { $mean }{ $proviso }.
chests-odds-blow-basis = Avec Normale contre un ennemi Inactif :
chests-odds-hit = { $charge ->
        [1] En chargeant
       *[0] En attaquant
    } { $foe }, { $model } touche dans { $hit } des cas avec Normale contre Inactif ; dégâts moyens : { $mean }{ $proviso }.

## Indices

chests-hint-chance = Vos chances de gagner sont d’environ { $chance } ± { $error }, et celles d’une égalité de { $draw }.
chests-proviso = { $leaves ->
        [1] , à condition de se désengager sans blessure
       *[0] { "" }
    }
chests-own-mix = Si l’on ne compte que la vie perdue dans ce corps à corps, tirez votre carte au hasard, avec ces chances : { $mix }. Aucun mélange ne fait mieux contre un adversaire qui le connaît.

## Résolution

stopped-grid = Aucune des places essayées ne convient.
chests-table-feasible = La table peut être terminée sans rien déplacer.
chests-table-impossible = Impossible, et prouvé : la table ne peut pas être terminée en l’état.
chests-table-unknown = Aucune façon de terminer la table n’a été trouvée, mais ce n’est pas exclu.
chests-named-scenery = le décor { $number }
chests-named-tokens = le pion { $number }
chests-in-the-way = Ce qui gêne : { $things }. Il suffit d’en retirer un pour pouvoir terminer.
chests-mix =
    Si l’on ne compte que la vie perdue dans ce corps à corps, le mélange optimal est { $attacker } pour l’attaquant, et { $defender } pour le défenseur.
    Le gain est la vie que perd le défenseur moins celle que perd l’attaquant : { $value } en moyenne. Il ne compte pas les PA dépensés.
chests-race-unknown = La course aux serrures n’est pas résolue.
chests-race-if = { $naming ->
        [1] vous choisissez de commencer, si{ " " }
       *[0] { "" }
    }{ $pickers ->
        [entered] seuls les crochetages saisis ont lieu, un par activation
       *[listed] seuls les crocheteurs indiqués agissent, chacun à son coffre, qu’aucun ne tombe et qu’une réactivation donne une seule action, sans surcoût
    }
chests-race-picks = { $count ->
        [one] une fois
       *[other] { $count } fois
    } le coffre { $chest }
chests-race-action = { $kind ->
        [pick] crocheter { $picks }
        [wait] dépenser des PA sans crocheter
       *[pass] passer
    }
chests-race-worth = { $points } PV à ce tour{ $result ->
        [win] , et la victoire
        [draw] , et une égalité
        [loss] , mais une partie perdue
       *[open] { "" }
    }
chests-race-best = Si { $condition }, le mieux est de { $action } : cela force { $worth }.
chests-settled = { $result ->
        [win] Vous pouvez forcer la victoire { $when }
        [loss] Le joueur { $seat } peut forcer la victoire { $when }
        [inevitable] Quoi que vous fassiez, c’est un match nul { $when }
       *[draw] Si chacun joue au mieux, c’est un match nul { $when }
    }{ $unless }.
chests-settled-tie = C’est un match nul quoi que vous fassiez : { $who } { $you ->
        [1] atteignez
       *[0] atteignent
    } { $count ->
        [2] tous les deux
       *[other] tous
    } 7 points à ce tour.
chests-settled-when = { $now ->
        [1] à ce tour
       *[0] d’ici la fin du tour { $round }
    }
chests-unless = { $kinds ->
        [attack] , sauf si { $attack }
        [wipe-out] , sauf s’il ne reste de figurines qu’à un seul joueur avant cela
        [attack-and-wipe-out] , sauf si { $attack }, ou s’il ne reste de figurines qu’à un seul joueur avant cela
       *[none] { "" }
    }
chests-unless-attack = { $own ->
        [1] un adversaire
       *[0] quelqu’un
    } { $core ->
        [light] frappe
       *[book] frappe, tire ou lance une formule
    } à temps
chests-race-at-worst = { $result ->
        [draw] Au pire, c’est un match nul à ce tour
       *[open] Au pire, vous marquez { $points } PV à ce tour et aucun adversaire n’atteint 7
    }{ $unless }.
chests-race-nothing = { $result ->
        [loss] La recherche n’a trouvé aucun moyen sûr d’empêcher un adversaire de gagner à ce tour.
       *[open] La recherche n’a trouvé aucun moyen sûr de marquer à ce tour.
    } Demandez un indice pour connaître le coup le plus prometteur.
chests-race-turn = { $naming ->
        [1] Choisissez de commencer.{ " " }
       *[0] { "" }
    }{ $count ->
        [0] Déplacez { $models }, sans rien crocheter pour l’instant.
       *[other] Avec { $models }, crochetez { $picks }.
    }
chests-race-method = Ces résultats valent contre tous les autres réunis{ $peaceful ->
        [1] , tant qu’aucun d’eux n’attaque. Les combats sont laissés de côté.
       *[0] , combats compris : toute figurine à vous qu’ils pourraient attaquer est comptée comme abattue.
    } Le doute profite toujours aux adversaires : ils peuvent courir, changer de coffre et vous barrer la route, rien ne les gêne, et un piège n’inflige le pire qu’à vous. Vous obtiendrez donc peut-être davantage. Les étapes ne valent que pour cette activation : relancez Résoudre après un jet, ou quand les autres ont joué.
chests-race-mid-action = Résoudre étudie la course aux serrures entre deux actions. Terminez d’abord le tir ou le jet.
chests-race-by-hand = Jouez-le à la main : les crocheteurs indiqués n’ont pas de place sur la table.
chests-race-choice = Crocheter maintenant donne au pire { $pick }. Passer donne au pire { $stop }.
chests-race-forced = { $count ->
        [0] La recherche n’a trouvé aucun coffre dont le contrôle vous soit assuré.
        [one] Vous pouvez forcer le contrôle du coffre { $chests }.
       *[other] Vous pouvez forcer le contrôle de chacun des coffres { $chests }, pris isolément.
    }
chests-race-end = Au bout de la meilleure suite : { $chests }
chests-race-assumes = « Forcer » s’entend contre tous les autres réunis, sous ces conditions. Les combats, les courses, les changements de coffre et le piège sont laissés de côté.{ $pickers ->
        [entered] { " " }Pour plusieurs crochetages par activation, composez la bataille.
       *[listed] { "" }
    }
