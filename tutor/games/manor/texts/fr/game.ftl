manor-title = Le manoir
manor-goal = Déplacez les pions de tout le monde. Faites sortir l’un des vôtres quand son portrait est au mur, ou piégez tous les autres.
manor-blurb = Bluffez, tendez des pièges et filez avec l’héritage.
manor-tab = Pions
manor-ours = Non officiel. Le plateau n’est pas celui de la boîte : ce plan, les dessins et toute règle marquée « Règle maison » sont de nous, pas de l’éditeur.
manor-keys = Touches : R lance, 1 à 6 choisit un dé et 0 la somme d’un double, D pioche, P passe, O change le portrait. Tab, les flèches et Entrée choisissent pions et cases.

## Noms

manor-butler = Majordome
manor-maid = Servante
manor-doctor = Docteur
manor-friend = Amie
manor-chauffeur = Chauffeur
manor-coach = Entraîneur
manor-boyfriend = Fiancé
manor-hairdresser = Coiffeuse
manor-seer = Voyante
manor-gardener = Jardinier
manor-chef = Cuisinier
manor-cat = Chat
manor-statue = Statue
manor-bookcase = Bibliothèque
manor-stairs = Escalier
manor-fireplace = Cheminée
manor-chandelier = Lustre
manor-joker = Joker
manor-detective = Détective
manor-passage = Passage secret
manor-door = Porte d’entrée
manor-chair = Chaise
manor-furniture = Meuble
manor-the-butler = le majordome
manor-the-maid = la servante
manor-the-doctor = le docteur
manor-the-friend = l’amie
manor-the-chauffeur = le chauffeur
manor-the-coach = l’entraîneur
manor-the-boyfriend = le fiancé
manor-the-hairdresser = la coiffeuse
manor-the-seer = la voyante
manor-the-gardener = le jardinier
manor-the-chef = le cuisinier
manor-the-cat = le chat
manor-room-study = Bureau
manor-room-dining = Salle à manger
manor-room-gallery = Galerie
manor-room-veranda = Véranda
manor-room-ballroom = Salle de bal
manor-room-hall = Vestibule
manor-to = { $kind ->
        [statue] devant la statue ({ $square })
        [bookcase] devant la bibliothèque ({ $square })
        [stairs] au pied de l’escalier ({ $square })
        [fireplace] devant la cheminée ({ $square })
        [chandelier] sous le lustre ({ $square })
        [passage] au passage secret { $square }
        [door] jusqu’à la sortie
       *[other] en { $square }
    }
manor-pawn-to = { $pawn } en { $square }

## Règles

rule-manor-win-door = Quand le pion dont le portrait est au mur franchit la porte d’entrée, son propriétaire gagne.
rule-manor-win-detective = Quand le détective, parti de la case Start, atteint la case Game Over, devant la porte, le propriétaire du portrait accroché gagne.
rule-manor-win-survivor = Quand il ne reste qu’un personnage en vie, son propriétaire gagne.
rule-manor-win-details = Le propriétaire gagne, qui que ce soit qui ait joué le coup. Un joueur qui possède tous les survivants gagne aussi.
rule-manor-characters = Les douze personnages sont distribués en secret, aussi également que possible. Ceux que vous recevez sont vos pions.
rule-manor-pawn-names = Les pions portent le nom de leur rôle dans la maison.
rule-manor-portraits = Un seul portrait est accroché à la fois. Les autres attendent dans une pile dont personne ne regarde l’ordre.
rule-manor-agatha = Tout le monde convoite la fortune de tante Agatha. Son portrait cache les douze autres, mélangés. On le décroche pour de bon au début de la partie, ce qui révèle le premier héritier.
rule-manor-set-up = Chaque pion part d’une chaise. Le plus fort total à deux dés commence, puis on tourne dans le sens horaire.
rule-manor-seating = Les joueurs placent les pions sur les chaises dans l’ordre qu’ils veulent. Choisissez le vôtre sous « Plus d’options », dans une nouvelle partie.
rule-manor-set-up-details = On joue de deux à six. Sauf choix de votre part, les chaises sont attribuées au hasard, et on relance en cas d’égalité pour commencer.
rule-manor-floor-plan = La fiche ne montre pas le plateau : celui-ci est de nous. Vous pouvez charger celui de votre boîte.
rule-manor-turn = Lancez deux dés, puis déplacez deux pions différents, un par dé, dans l’ordre voulu. Ils peuvent être à n’importe qui.
rule-manor-one-at-a-time = Finissez avec un pion, piège compris, avant de déplacer le suivant.
rule-manor-must-move = Le déplacement est obligatoire s’il est possible. Un dé qu’aucun pion ne peut utiliser le moment venu est perdu.
rule-manor-double = Sur un double, et seulement alors, vous pouvez avancer un seul pion de la somme, et vous pouvez mettre le portrait sous la pile.
rule-manor-swap-first = Le portrait se change avant tout déplacement, et une seule fois par tour. Une option permet de le faire plus tard.
rule-manor-late-portrait = La fiche ne dit pas à quel moment un double permet de changer le portrait. Avec l’option late_portrait, on peut aussi le changer entre les deux déplacements ou après, toujours une seule fois par tour.
rule-manor-exact-steps = Un pion fait exactement le nombre de pas du dé, jamais en diagonale.
rule-manor-no-crossing = Un déplacement n’emprunte aucune case deux fois, et ne revient pas sur sa case de départ.
rule-manor-obstacles = Un pion ne traverse ni un autre pion, ni un meuble, ni un mur, et ne s’y arrête pas.
rule-manor-rugs = Un tapis n’est pas un meuble : les pions y passent et s’y arrêtent comme sur le reste du sol. Notre plateau n’en a pas ; sur le vôtre, peignez les tapis comme du sol.
rule-manor-chairs = Les chaises sont interdites, sauf à un pion bloqué.
rule-manor-passage = Sauter d’un passage secret à n’importe quel autre coûte un pas.
rule-manor-seated = Tant qu’un pion n’a pas quitté sa chaise de départ, seuls les pions assis bougent, et aucun déplacement ne finit sur une case Piège.
rule-manor-move-details = Un pion est bloqué s’il n’a aucun autre déplacement avec ce dé. Si aucun pion assis ne peut utiliser un dé, tous le peuvent. On peut sauter plusieurs fois, et traverser une case Piège est sans effet.
rule-manor-door = Seul le pion dont le portrait est au mur peut prendre la porte.
rule-manor-door-count = La porte termine le déplacement, même s’il reste des pas. La fiche peut se lire comme exigeant le compte exact (option exact_door).
rule-manor-trap-card = Quand votre déplacement finit sur une case Piège, une carte de ce piège ou un joker élimine le pion.
rule-manor-trap-draw = Sans une telle carte, vous pouvez en piocher une en secret, puis la jouer ou la garder. Le livre de règles permet de piocher dans tous les cas (option draw_with_match).
rule-manor-trap-optional = Vous pouvez aussi laisser un pion sur une case Piège sans jouer ni piocher.
rule-manor-drawn-only = Après avoir pioché, seule la carte piochée peut être jouée sur ce pion.
rule-manor-trap-fresh = Un piège ne prend qu’un pion que vous venez d’y amener. Il peut servir autant de fois qu’on veut.
rule-manor-detective = Une carte Détective piochée est montrée et défaussée, le détective fait un de ses 13 pas (option detective_steps), et vous repiochez. Une pioche vide est refaite avec la défausse.
rule-manor-deck = Les trente cartes Piège : une par piège, une par paire de pièges, dix détectives et cinq jokers.
rule-manor-jokers = La fiche annonce 30 cartes Piège, et nous y comptons cinq jokers. La boîte anglaise en contient 29, dont quatre jokers : l’option jokers règle leur nombre.
rule-manor-eliminated = Un pion éliminé quitte le plateau, son propriétaire montre sa carte, et son portrait est retiré.
rule-manor-player-out = Un joueur sans personnage en vie est hors jeu, et défausse ses cartes Piège.
rule-manor-face-down = Avec l’option face_down, deux joueurs reçoivent quatre personnages chacun, plus deux que personne ne voit avant la fin.
rule-manor-face-down-details = Un personnage face cachée le reste s’il est piégé. Personne n’est hors jeu avant la fin, et gagner par survie exige un seul survivant.
rule-manor-turn-limit = Une partie peut ne jamais finir. Avec l’option turn_limit, atteindre la limite fait partie nulle.
rule-manor-notation = Un coup s’écrit « lancer », un pion avec ses pas et sa case comme « chat 4 f9 », « portrait », « piège joker », « piocher » ou « passer ».

## Refus

illegal-manor-eliminated = Le pion { $pawn } n’est plus en jeu.
illegal-manor-seated = Le pion { $pawn } doit attendre : le pion { $other } est encore assis, et peut utiliser le { $steps }.
illegal-manor-door = Le pion { $pawn } ne peut pas prendre la porte : ce n’est pas son portrait qui est au mur.
illegal-manor-chairs = Le pion { $pawn } aurait besoin d’une chaise pour atteindre { $square }, et il a d’autres déplacements.
illegal-manor-no-crossing = Pour finir en { $square } avec un { $steps }, le pion { $pawn } devrait repasser par une case.
illegal-manor-must-move = Un pion peut encore utiliser un dé : vous ne pouvez pas passer.
illegal-manor-one-at-a-time = Le pion { $pawn } est sur une case Piège : jouez une carte, piochez ou passez d’abord.
illegal-manor-trap-fresh = Vous ne venez pas d’amener un pion sur une case Piège.
illegal-manor-swap-first = Il est trop tard pour changer le portrait à ce tour.
illegal-manor-late-portrait = Vos dés sont joués : changez le portrait, ou passez pour finir votre tour.
manor-swapped-already = Le portrait a déjà été changé à ce tour.
illegal-manor-trap-draw = Votre carte { $card } actionne ce piège : vous ne pouvez donc pas piocher.
illegal-manor-trap-card = La carte { $card } n’actionne pas le piège { $trap }.
illegal-manor-drawn-only = La carte { $card } n’est pas celle que vous venez de piocher.
manor-furniture-there = Il y a un meuble en { $square }.
manor-own-square = Le pion { $pawn } est déjà en { $square }.
manor-taken = Le pion { $other } occupe { $square }.
manor-trap-too-early = { $square } est une case Piège, et le pion { $other } est encore assis.
manor-in-the-way = Le pion { $other } barre la route : aucun chemin libre ne mène le pion { $pawn } en { $square } avec un { $steps }.
manor-cut-off = Aucun chemin ne mène en { $square }.
manor-too-far = Trop loin : { $square } est à { $distance } pas, et le déplacement n’en a que { $steps }.
manor-wall-between = Un mur sépare { $a } de { $b } : il faut { $distance } pas pour le contourner jusqu’en { $square }, et le déplacement n’en a que { $steps }.
manor-parity = { $square } est à { $distance } pas, un nombre { $odd ->
        [1] impair
       *[0] pair
    }. Un détour à pied ajoute un nombre pair de pas : un { $steps } ne peut donc pas y finir.
manor-sum = Les dés sont différents : ils ne s’additionnent pas.
manor-no-such-die = Il ne vous reste aucun dé qui fasse { $steps }.
manor-moved-already = Le pion { $pawn } a déjà bougé à ce tour.
manor-no-double = Vous n’avez pas fait de double.
manor-drawn-already = Vous avez déjà pioché pour ce pion.
manor-not-in-hand = Vous n’avez pas la carte { $card }.
manor-roll-first = Lancez d’abord les dés.
manor-rolled-already = Les dés sont lancés : déplacez maintenant un pion.
manor-which-die = Cela peut être « { $first } » ou « { $second } ».
manor-no-such-square = Il n’y a pas de case « { $square } » : elles vont de a1 à { $last }.
manor-two-dice = Un jet compte deux dés, par exemple [3, 4].
manor-face-down-players = Cette option se joue à deux, pas à { $count }.
manor-jokers = Le paquet peut compter de 0 à { $most } jokers, pas { $value }. Le jeu habituel en a 5, et la boîte anglaise 4.
manor-seating-form = « { $value } » n’est pas un plan de table. Écrivez « hasard », ou donnez les douze pions dans l’ordre des chaises : { $pawns }.
manor-seating-twice = Le pion { $pawn } occupe deux chaises, la { $first } et la { $second }. Encore sans chaise : { $missing }.
manor-seating-short = Le plan de table remplit { $count } des 12 chaises. Pour chacune des autres, écrivez « hasard » ou l’un de ces pions : { $missing }.
manor-turn-unfinished = Donnez les déplacements de tout le premier tour.
manor-plan-ragged = Cette rangée a { $length } cases et les autres { $width } : regardez en { $square }.
manor-plan-letter = « { $letter } » en { $square } n’est pas l’un des signes . # c P D S B E F L.
manor-plan-wall-form = Un mur s’écrit avec deux cases, comme « e2|f2 », pas « { $wall } ».
manor-plan-wall-apart = Aucun mur ne peut séparer { $a } et { $b } : ces cases ne se touchent pas.
manor-plan-chairs = Pas assez de chaises : il en faut { $limit }, et le plan en a { $count } ({ $squares }).
manor-plan-doors = Il faut exactement une porte d’entrée, et le plan en a { $count } ({ $squares }).
manor-plan-passages = Le plan a { $count } passages secrets ({ $squares }), pour { $limit } au plus.
manor-plan-no-trap = Le plan n’a aucun piège.
manor-plan-chair-cut-off = Aucun chemin ne mène de la chaise en { $square } à la porte.
manor-plan-door-cut-off = Aucun pion ne peut aller d’une chaise à la porte en { $square }.
manor-plan-trap-cut-off = Aucun pion ne peut aller d’une chaise au piège en { $square }.
fault-manor-furniture = Le pion { $pawn } est sur un meuble, en { $square }.
fault-manor-shared = Les pions { $pawn } et { $other } sont tous deux en { $square }.
fault-manor-door = Le pion { $pawn } est sur la porte, en { $square }, mais la partie n’a pas de fin (ending).
fault-manor-seated = Le pion { $pawn } est dit assis, mais n’est pas sur une chaise.
fault-manor-absent = Le pion { $pawn } a un portrait, mais n’est pas sur le plateau.
fault-manor-two-portraits = Le portrait du pion { $pawn } est à la fois au mur et dans la pile.
fault-manor-dice = Le jet, les dés restants et les pions déplacés ne concordent pas.
fault-manor-stage = À cette étape, le dernier pion déplacé doit être sur une case Piège, et après une pioche il faut une carte en main.
fault-manor-late-portrait = Cette étape exige l’option late_portrait, un double entièrement joué et un portrait qui n’a pas encore été changé à ce tour.
fault-manor-jokers = Trop de jokers : la main et la défausse en contiennent { $count }, alors que ce paquet en compte { $most }.
fault-manor-finished = Avec cette valeur la partie est terminée, mais elle n’a pas de fin (ending).
fault-manor-out = Un joueur hors jeu a la main, ou a encore un personnage.
fault-manor-characters = Ces nombres ne concordent pas avec les pions en vie ({ $living }) et les vôtres ({ $mine }).
fault-manor-alive = Le pion { $pawn } est dit éliminé, mais il est sur le plateau.
fault-manor-detective = Une carte Détective ne reste jamais en main.
fault-manor-cards = Ces nombres ne concordent pas avec votre main ({ $hand }) et les cartes qui restent pour les autres ({ $spare }).

## Options

option-manor-face-down = Personnages face cachée (à deux)
option-manor-draw-with-match = Piocher même avec la bonne carte
option-manor-exact-door = Compte exact pour la porte
option-manor-late-portrait = Changer le portrait même après un déplacement
option-manor-jokers = Jokers
option-manor-joker-count = { $count ->
        [4] 4 (jeu anglais)
       *[other] { $count } ({ $cards } cartes)
    }
option-manor-seating = Plan de table (de gauche à droite et de haut en bas)
option-manor-seating-place = Chaise { $place }
option-manor-random-chair = au hasard
option-manor-detective-steps = Pas du détective
option-manor-turn-limit = Limite de tours (0 : aucune)
option-manor-board = Votre plateau
option-manor-defender-roll = Jet du défenseur
option-manor-next-roll = Votre jet suivant
option-manor-targets = Cible
option-manor-goal = But
option-manor-second-defender-roll = Son 2e jet
option-manor-third-roll = Votre 3e jet
manor-goal-trap = un piège
manor-goal-door = la porte
manor-none-roll = aucun
manor-any-roll = tous
manor-all-targets = adverses

## L’image

manor-heading-mine = Vos personnages (secrets)
manor-heading-others = Les autres
manor-heading-all = Personnages
manor-heading-hand = Vos cartes Piège
manor-against = contre { $count }
manor-whose-turn = { $seat ->
        [0] À vous
       *[other] Au joueur { $seat }
    }
manor-heir = { $seat ->
        [0] Personne n’hérite
       *[other] Le joueur { $seat } hérite
    }
manor-turn = Tour { $turn }
manor-before-play = Qui commence ?
manor-standing = { $mine ->
        [one] { $mine } pion
       *[other] { $mine } pions
    } contre { $others }
manor-pawns-left = { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    } dans le manoir
manor-no-cards = Aucune carte : piochez sur une case Piège.
manor-button-leave-trial = Fin de l’essai
manor-deck = Pioche : { $count }
manor-holdings = { $characters } en vie, { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
manor-button-roll = Lancer les dés
manor-button-portrait = Changer le portrait
manor-button-draw = Piocher
manor-button-pass = Passer
manor-button-end-turn = Finir le tour
manor-steps = { $steps } pas
manor-overlay-danger = Risque de piège
manor-overlay-door = Vers la sortie
manor-overlay-danger-text = Probabilité que le prochain jet puisse mettre chacun de vos pions sur une case Piège : { $risks }.
manor-overlay-door-text = { $steps ->
        [0] Le pion { $pawn } n’a aucun chemin libre vers la porte.
       *[other] Le portrait est celui du pion { $pawn }, à { manor-steps } de la porte.
    } Chances de sortir à ce tour : { $chance }.
manor-table-trap = jets permettent de piéger un pion
manor-table-door = jets mènent à la porte

## La partie

manor-prompt-waiting = C’est au joueur { $seat } de jouer.
manor-prompt-roll = À vous : lancez les dés, ou cliquez sur un pion pour voir sa portée.
manor-prompt-pawn = Choisissez un dé et un pion, à vous ou non.
manor-prompt-stuck = Aucun pion ne peut utiliser les dés restants. Passez.
manor-prompt-trial = Simple essai : jouez un premier tour, le solveur y répondra.
manor-prompt-square = { $pawn }, { manor-steps } : { $count ->
        [0] aucune case à portée. Cliquez sur une case pour savoir pourquoi.
       *[other] cliquez sur une case allumée, ou sur une autre pour comprendre.
    }
manor-prompt-explore = Avec un { $steps }, le pion { $pawn } pourrait finir sur { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }. Essayez un autre dé, ou lancez.
manor-prompt-trap = { $pawn } est sur le piège { $trap }. Jouez une carte, piochez ou passez.
manor-prompt-drawn = Vous piochez { $card }. Jouez-la si elle convient, ou passez.
manor-prompt-late-portrait = Vous avez fait un double : changez le portrait, ou finissez votre tour.
manor-do-move = Amenez { $pawn } { $where } avec le { $steps }
manor-do-trap = Actionnez le piège avec { $card }
manor-do-roll = Lancez les dés
manor-do-portrait = Changez le portrait
manor-do-draw = Piochez une carte
manor-do-pass = Passez
manor-do-end-turn = Finissez votre tour sans changer le portrait
manor-no-move = aucun pion ne peut bouger
manor-end-door = Le pion { $pawn } franchit la porte : le joueur { $seat } gagne.
manor-end-detective = Le détective arrive devant le portrait du pion { $pawn } : le joueur { $seat } gagne.
manor-end-survivor = { $seat ->
        [0] Aucun personnage n’a survécu.
       *[other] Seul le joueur { $seat } a encore un personnage : il gagne.
    }
manor-end-turn-limit = La limite de tours est atteinte : partie nulle.
manor-why-door = { $seat ->
        [0] Votre pion
       *[other] Le pion du joueur { $seat }
    }, { $pawn }, a franchi la porte quand son portrait était au mur.
manor-why-detective = À l’arrivée du détective, le portrait montrait { $pawn }, { $seat ->
        [0] votre pion.
       *[other] un pion du joueur { $seat }.
    }
manor-why-survivor = { $seat ->
        [0] Vous seul avez
       *[other] Seul le joueur { $seat } a
    } encore un personnage en vie.
manor-log-dice = { $seat ->
        [0] Vous faites
       *[other] Le joueur { $seat } fait
    } { $first } et { $second }{ $contest ->
        [1] { " " }pour savoir qui commence.
       *[0] .
    }
manor-log-move = { $seat ->
        [0] Vous amenez
       *[other] Le joueur { $seat } amène
    } { $pawn } de { $start } { $where }{ $hops ->
        [0] .
       *[other] , par un passage secret.
    }
manor-log-hang = Le nouveau portrait montre { $pawn }.
manor-log-agatha = On décroche le portrait de tante Agatha. Il cachait le premier héritier : { $pawn }.
manor-log-portrait = { $seat ->
        [0] Vous mettez
       *[other] Le joueur { $seat } met
    } le portrait sous la pile.
manor-log-detective = { $seat ->
        [0] Vous piochez
       *[other] Le joueur { $seat } pioche
    } le détective, qui fait son pas nº { $step }.
manor-log-card = { $seat ->
        [0] Vous piochez
       *[other] Le joueur { $seat } pioche
    } { $card }.
manor-log-secret = { $seat ->
        [0] Vous piochez
       *[other] Le joueur { $seat } pioche
    } une carte.
manor-log-trap = { $seat ->
        [0] Vous piégez
       *[other] Le joueur { $seat } piège
    } { $pawn } avec { $card }. { $whose ->
        [nobody] C’était un personnage face cachée.
        [you] Ce pion était à vous.
       *[rival] Ce pion était au joueur { $owner }.
    }
manor-log-out = { $seat ->
        [0] Vous êtes
       *[other] Le joueur { $seat } est
    } hors jeu.
manor-log-pass-move = { $seat ->
        [0] Vous ne pouvez rien déplacer, et perdez
       *[other] Le joueur { $seat } ne peut rien déplacer, et perd
    } le dé.
manor-log-pass-trap = { $seat ->
        [0] Vous ne touchez
       *[other] Le joueur { $seat } ne touche
    } pas au piège.
manor-log-pass-drawn = { $seat ->
        [0] Vous gardez
       *[other] Le joueur { $seat } garde
    } la carte.
manor-log-pass-late-portrait = { $seat ->
        [0] Vous laissez
       *[other] Le joueur { $seat } laisse
    } le portrait au mur.
manor-text-table =
    Le manoir, tour { $turn }, joueur { $seat }. Dés restants : { $dice }.
    Portrait : { $portrait }. Détective : pas { $detective } sur { $steps }.
    Pions : { $pawns }.
    Encore assis : { $seated }.
    Éliminés : { $gone }.
    Cartes dans la pioche : { $deck }. Défausse : { $discard }.
manor-text-house = Le plan va de a1, en haut à gauche, à { $last }.
manor-text-secrets = Vos personnages : { $mine }. Vos cartes Piège : { $hand }.

## Pièges forcés

manor-answer-now = { $count ->
        [0] Aucune suite ne piège une cible avec ce jet et une carte de votre main : tous les coups ont été essayés.
        [one] Piège forcé avec ce jet, par une seule suite : { $line }.
       *[other] Piège forcé avec ce jet, par { $count } suites. La plus courte : { $line }.
    }
manor-answer-now-stopped = Piège forcé avec ce jet : { $line }. La recherche s’est arrêtée avant la fin : elle a trouvé { $count ->
        [one] une suite
       *[other] { $count } suites
    }, et il peut y en avoir d’autres.
manor-answer-rolls = { $rolls ->
        [36] Piège forcé : chacun des 36 jets a une suite qui actionne un piège.
       *[other] Rien de forcé. Jets dont une suite actionne un piège avec une carte de votre main : { $rolls } sur 36 ({ $share }).
    }
manor-answer-forced = Piège forcé en deux tours, { $rolls }, pourvu que le défenseur ne fasse que déplacer des pions{ $unless }. C’est prouvé contre toute défense de ce genre. Premier tour : { $line }.
manor-answer-none = { $own ->
        [1] Votre premier tour ne force pas de piège
       *[0] Aucun premier tour ne force en deux un piège
    } qui réussisse { $rolls }.
manor-answer-too-late = Aucun piège ne peut être forcé en deux tours : la limite de tours arrête la partie avant votre prochain tour.
manor-answer-players = À trois joueurs ou plus, la question des deux tours n’est pas tranchée.
manor-answer-tried = { $own ->
        [1] Votre essai : { $line }.
       *[0] Le meilleur essai trouvé : { $line }.
    }
manor-answer-refuted = Avec { $roll }, le défenseur { $count ->
        [0] ne peut rien déplacer
       *[other] amène { $moves }
    }. Votre { $next } n’actionne alors aucun piège.
manor-answer-chance = { $players ->
        [2] Chances estimées de piéger au tour suivant, contre la meilleure défense et avec des jets au hasard
       *[other] Chances estimées que la menace survive au tour de table
    } : { $chance } ± { $error }.
manor-answer-unknown = Pas encore tranché.{ $stage ->
        [graph] { " " }Premiers tours examinés : au moins { $done } sur { $total }.
        [cp-sat] { " " }Un premier tour est en cours de vérification. Jets du défenseur auxquels il résiste : au moins { $done } sur { $total }.
       *[start] { "" }
    }
manor-assumes-line = Une suite utilise une carte de votre main. Elle ne pioche pas, ne touche pas au portrait et ne fait sortir personne.
manor-assumes-defence = On suppose que vous utilisez une carte de votre main, et que le défenseur déplace des pions sans jouer de carte, sans piocher et sans toucher au portrait.
manor-explain-no-card = Sans carte Piège, il n’y a aucun piège sûr à chercher. Amenez un pion sur une case Piège pour en piocher une.
manor-explain-rolls = { $rolls ->
        [0] Aucun des 36 jets ne vous permet
        [one] Un seul des 36 jets vous permet
        [36] Chacun des 36 jets vous permet
       *[other] { $rolls } des 36 jets vous permettent
    } d’actionner un piège avec une carte de votre main.
manor-explain-not-now = Avec ce jet et les cartes de votre main, aucune cible ne peut être piégée.
manor-explain-now = Vous pouvez piéger { $pawn } dès ce tour.
manor-explain-ways = { $all ->
        [1] Façons de piéger avec ce jet
       *[0] Façons trouvées avant l’arrêt de la recherche
    } : { $count }.
manor-explain-given = { $roll ->
        [any] quel que soit le jet du défenseur
       *[other] si le défenseur fait { $roll }
    } et { $next ->
        [any] quel que soit votre jet suivant
       *[other] si vous faites ensuite { $next }
    }
manor-explain-forced = Ce tour force un piège au suivant, { $rolls }, pourvu que le défenseur ne fasse que déplacer des pions{ $unless }. La fin dépend de sa défense : relancez alors le solveur.
manor-explain-none = Aucun premier tour ne vous assure un piège au suivant, { $rolls }.
manor-explain-best-try = Voici le meilleur essai trouvé.
manor-ahead-given = quand les jets suivants sont { $roll } pour le défenseur, { $next } pour vous, { $second } pour le défenseur et { $third } pour vous
manor-ahead-any = n’importe lequel
manor-ahead-forced = { $goal ->
        [door] La victoire par la porte, avec { $pawn }, est forcée
       *[trap] Un piège est forcé
    } en { $turns ->
        [2] deux
       *[3] trois
    } tours, { $rolls }, pourvu que le défenseur ne fasse que déplacer des pions (ni carte, ni pioche, ni changement de portrait){ $unless }.
manor-ahead-none = { $own ->
        [1] Votre premier tour ne force pas
       *[0] Aucun premier tour ne force
    } { $goal ->
        [door] la victoire par la porte, par de simples déplacements,
       *[trap] de piège avec une carte de votre main
    } en { $turns ->
        [2] deux
       *[3] trois
    } tours ou moins, { $rolls }.
manor-ahead-walks-out = Votre premier tour termine la partie par la porte : aucun piège ne suit.
manor-ahead-undecided = La question n’est pas tranchée.
manor-ahead-too-late = La limite de tours arrête la partie avant votre { $turns ->
        [1] prochain
       *[2] troisième
    } tour.
manor-ahead-players = Le solveur ne cherche au-delà de ce tour que s’il reste deux joueurs.
manor-ahead-line = Ce tour-ci : { $line }.
manor-ahead-tried = { $own ->
        [1] Votre essai : { $line }.
       *[0] Un essai naturel : { $line }.
    }
manor-ahead-refuted = Il échoue si le défenseur, avec { $roll }, { $count ->
        [0] ne peut rien déplacer
       *[other] amène { $moves }
    }.
manor-ahead-again = Toutes les défenses ont été examinées. La suite dépend de celle qui sera jouée : relancez alors le solveur.
manor-door-not-yours = La porte ne fait gagner que le propriétaire du portrait, et aucun portrait que vous savez être à vous n’est au mur.
manor-door-now = Vous pouvez gagner dès ce tour, en faisant sortir { $pawn }.
manor-door-not-now = Avec ce jet, aucun déplacement ne fait sortir { $pawn }.
manor-door-rolls = { $rolls ->
        [0] Aucun des 36 jets ne vous permet
        [one] Un seul des 36 jets vous permet
        [36] Chacun des 36 jets vous permet
       *[other] { $rolls } des 36 jets vous permettent
    } de faire sortir { $pawn }.
manor-slide-try = Un essai : { $line }.
manor-slide-first = Votre tour : { $line }.
manor-slide-refuted = Vous, avec { $roll } : aucune cible ne peut être piégée.
manor-slide-line = Une façon : { $line }.
manor-slide-defence = Le défenseur, avec { $roll } : { $line }.
manor-slide-finish = Vous, avec { $roll } : { $line }.
manor-slide-roll = Avec { $roll } : { $line }.
manor-model-needs-dice = Le modèle cherche un piège avec ce lancer : il lui faut une position où un dé reste à jouer.
