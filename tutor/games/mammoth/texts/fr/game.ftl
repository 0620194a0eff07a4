mammoth-title = Le labo des mammouths
mammoth-blurb = Jouez vos cartes et fermez les portes avant que le troupeau ne file.
mammoth-tab = Cartes
mammoth-goal = Videz une salle pour fermer sa porte. Fermez assez de portes avant que trop de mammouths ne s’échappent.
mammoth-ours = Non officiel. Les cartes, le plan, les dessins et toute règle marquée « Règle maison » sont de nous, pas de l’éditeur.
mammoth-keys = Touches : A, B, C pour les cartes, 1 à 6 pour les salles ou les cartes du labo, E pour finir le tour, ou les flèches et Entrée. Échap désélectionne une carte.

## Règles

rule-mammoth-win = Par défaut, vous gagnez dès que quatre portes sont fermées. La fiche parle aussi de toutes les portes : c’est l’option doors = 6.
rule-mammoth-exits = Toutes les portes comptent, sauf si l’option exits en désigne certaines.
rule-mammoth-escape-limit = Par défaut, la partie est perdue dès la neuvième évasion (option escape_limit).
rule-mammoth-turn-limit = Par défaut, vous perdez si le tour 18 s’achève sans victoire. La fiche peut aussi se lire comme 17 tours (option turn_limit).
rule-mammoth-difficulty = Le niveau Normal est le jeu de la fiche. Difficile, Expert et Désespéré demandent plus de portes, en moins de tours et avec moins d’évasions (option difficulty).
rule-mammoth-rooms = Le labo compte six salles, numérotées de 1 à 6. Chacune a un sas et une porte.
rule-mammoth-map = Les salles forment un anneau, et la 6 touche donc la 1, sauf si vous chargez votre propre plan.
rule-mammoth-set-up = À la mise en place, sept jets placent des mammouths et deux jets des dangers. Les salles sans l’un ni l’autre reçoivent un badge. On bat les cartes de départ, et un dernier jet donne votre salle.
rule-mammoth-set-up-details = Pendant la mise en place, les mammouths arrivent comme en cours de partie, et un sas plein ne prend plus de danger. Les cartes du labo sont face visible.
rule-mammoth-herd = Au tour des mammouths, tirez une salle au dé et comptez ses mammouths, plus 2. Lancez autant de dés : chacun amène un mammouth dans la salle qu’il désigne.
rule-mammoth-turn-order = Chaque tour commence par les mammouths, même le premier. La salle tirée compte même si sa porte est fermée.
rule-mammoth-room-cap = Par défaut, une salle contient trois mammouths ; le suivant passe dans son sas et devient un danger. La fiche peut aussi se lire comme quatre (option room_cap).
rule-mammoth-airlock-cap = Par défaut, un sas contient deux dangers (option airlock_cap). Quand la salle et son sas sont pleins, le mammouth suivant s’échappe.
rule-mammoth-draw = Après les mammouths, piochez trois cartes. Jouez ensuite des cartes et déplacez-vous, dans l’ordre voulu, tant que vous le pouvez et le souhaitez.
rule-mammoth-discard = Les cartes jouées vont à la défausse, comme celles qui restent en fin de tour. On ne bat la défausse qu’au moment de piocher dans une pioche vide.
rule-mammoth-walk-badge = Pour vous déplacer, dépensez le badge de la salle que vous quittez.
rule-mammoth-walk-neighbour = Un déplacement mène dans une salle voisine, pas plus loin.
rule-mammoth-one-badge = Une salle contient au plus un badge.
rule-mammoth-in-hand = Vous jouez les cartes piochées à ce tour.
rule-mammoth-cards = Chaque carte fait ce qui est écrit dessus. La fiche n’en décrit aucune : tout le paquet est de nous.
rule-mammoth-card-effect = Une carte ne se joue que si elle change quelque chose.
rule-mammoth-card-range = Une carte de déplacement mène dans une autre salle à sa portée, sans dépenser de badge.
rule-mammoth-research = La recherche met sur votre défausse une carte du labo, au choix.
rule-mammoth-door = Une porte se ferme quand on retire le dernier mammouth de sa salle. Une salle qui n’en a jamais eu reste ouverte.
rule-mammoth-closed-door = Une porte fermée le reste, et n’arrête ni vous ni vos cartes. Sa salle peut se remplir à nouveau, mais plus aucun mammouth ne passe dans le sas.
rule-mammoth-notation = Un coup s’écrit « walk 3 » (ou « aller 3 »), « end » (ou « fin »), ou par une carte et sa cible : « fléchette », « drone 4 », « recherche filet ».

## Refus

illegal-mammoth-walk-badge = La salle { $room } n’a pas de badge : vous ne pouvez pas en sortir à pied.
illegal-mammoth-walk-neighbour = { $same ->
        [1] Vous êtes déjà dans la salle { $room }.
       *[0] La salle { $room } n’est pas voisine de la salle { $here }, où vous êtes.
    }
illegal-mammoth-one-badge = La salle { $room } a déjà un badge.
illegal-mammoth-in-hand = Vous n’avez pas la carte { $card } en main.
illegal-mammoth-research = Le labo n’a pas de carte { $card }.
illegal-mammoth-draw = La pioche n’a pas de carte { $card }.
illegal-mammoth-card-range = { $card } ne mène pas de la salle { $here } à la salle { $room } : il faut une autre salle, à { $steps } pas au plus.
mammoth-no-mammoth = { $rooms ->
        [1] La salle { $room } n’a aucun mammouth à retirer.
       *[other] Ni la salle { $room } ni ses voisines n’ont de mammouth à retirer.
    }
mammoth-no-danger = Le sas de la salle { $room } n’a aucun danger à effacer.
mammoth-takes-nothing = « { $verb } » s’écrit seul, sans « { $rest } ».
mammoth-which-room = « { $verb } » demande une salle, comme dans « { $verb } 3 ».
mammoth-which-card = « { $verb } » doit être suivi du nom d’une carte.
mammoth-no-such-room = Il n’y a pas de salle « { $room } ».
mammoth-too-few-exits = Il faut fermer { $doors } portes, mais le nombre de sorties n’est que de { $exits }. Baissez « doors » ou ajoutez des sorties.
mammoth-card-id = « { $name } » ne peut pas identifier une carte. Prenez au plus 24 lettres, « - » ou « _ », et aucun mot de la notation comme « walk » ou « end ».
mammoth-card-name-taken = Le nom « { $name } » désigne déjà une autre carte ou un coup.
mammoth-card-no-power = L’effet « { $effect } » n’a pas de puissance.
mammoth-no-starter = Aucune carte n’est dans le paquet de départ : il n’y aurait rien à piocher.
mammoth-room-touches-itself = La salle { $room } ne peut pas se toucher elle-même.
mammoth-turns-unknown = Les dés et les cartes ne sont pas connus si loin : le nombre de tours connus est { $known }. Ajoutez des dés, ou une graine (seed).
mammoth-model-too-large = Un modèle sur autant de tours serait trop gros avec ces cartes. Le maximum : { $most }.
fault-mammoth-room-cap = La salle { $room } a { $count } mammouths, pour { $limit } au plus.
fault-mammoth-airlock-cap = Le sas de la salle { $room } a { $count } dangers, pour { $limit } au plus.
fault-mammoth-one-badge = La salle { $room } a plusieurs badges.
fault-mammoth-rooms = La porte de la salle { $room } figure plusieurs fois.
fault-mammoth-escape-limit = { $count } mammouths se sont échappés, alors que la partie s’arrête à { $limit }.
fault-mammoth-turn-limit = C’est le tour { $count }, alors que la partie s’arrête après le tour { $limit }.

## Options

mammoth-difficulty-normal = Normal
mammoth-difficulty-hard = Difficile
mammoth-difficulty-expert = Expert
mammoth-difficulty-desperate = Désespéré
mammoth-difficulty-note = Fermez { $doors } portes en { $turn_limit } tours, avant que { $escape_limit } mammouths ne s’échappent.
option-mammoth-doors = Portes à fermer
option-mammoth-room-cap = Mammouths par salle
option-mammoth-airlock-cap = Dangers par sas
option-mammoth-escape-limit = Évasions fatales
option-mammoth-turn-limit = Tours
option-mammoth-exits = Portes qui comptent
option-mammoth-cards = Vos cartes
option-mammoth-map = Votre plan

## L’image

mammoth-full = PLEINE
mammoth-door-inner = hors jeu
mammoth-end-turn = Finir le tour
mammoth-pile-draw = Pioche
mammoth-pile-discard = Défausse
mammoth-shelf = Prenez une carte au labo
mammoth-score-doors = Portes
mammoth-score-escapes = Évasions
mammoth-score-turns = Tour
mammoth-details-draw = Pioche, dans le désordre · { $count }
mammoth-details-discard = Défausse · { $count }
mammoth-details-lab = Au labo, à rechercher · { $count }
mammoth-details-effects = L’effet des cartes
mammoth-track-doors = Portes fermées
mammoth-track-escapes = Évasions
mammoth-track-turns = Tour
mammoth-effect-catch = Retirez { $power ->
        [one] un mammouth
       *[other] jusqu’à { $power } mammouths
    } de votre salle
mammoth-effect-snipe = Retirez { $power ->
        [one] un mammouth
       *[other] jusqu’à { $power } mammouths
    } d’une salle au choix
mammoth-effect-spray = Retirez-en { $power } ici et { $power } par salle voisine
mammoth-effect-badge = Posez un badge dans votre salle
mammoth-effect-research = Une carte du labo va dans votre défausse
mammoth-effect-run = Avancez { $power ->
        [one] d’une salle
       *[other] de { $power } salles au plus
    }, sans dépenser de badge
mammoth-effect-flush = Effacez les dangers de votre sas
mammoth-brief-catch = Retire { $power } { $power ->
        [one] mammouth
       *[other] mammouths
    } ici
mammoth-brief-snipe = Retire { $power } { $power ->
        [one] mammouth
       *[other] mammouths
    } à distance
mammoth-brief-spray = En retire { $power } ici et { $power } à côté
mammoth-brief-badge = Pose un badge ici
mammoth-brief-research = Prend une carte au labo
mammoth-brief-run = Avance { $power ->
        [one] d’une salle
       *[other] de { $power } salles au plus
    }
mammoth-brief-flush = Vide votre sas

## La partie

mammoth-prompt = Vous êtes en salle { $room }{ $plays ->
        [1] . Jouez une carte{ $walks ->
            [1] , déplacez-vous
           *[0] { "" }
        } ou finissez le tour.
       *[0] { $walks ->
            [1] . Allez dans une salle marquée ou finissez le tour.
           *[0] , sans plus rien à faire. Finissez le tour.
        }
    }
mammoth-prompt-snipe = Choisissez la salle à viser.
mammoth-prompt-run = Choisissez la salle où aller.
mammoth-prompt-research = Choisissez une carte pour votre défausse. Pour renoncer, recliquez sur { $card }.
mammoth-turn = Tour { $turn }
mammoth-set-up = Mise en place
mammoth-standing = { $closed } { $closed ->
        [one] porte
       *[other] portes
    } sur { $doors }
mammoth-why-win = Vous avez bouclé le labo au tour { $turn }, avec { $doors ->
        [one] une porte fermée
       *[other] { $doors } portes fermées
    }.
mammoth-why-escape-limit = Au tour { $turn }, { $escaped ->
        [one] un mammouth s’était échappé
       *[other] { $escaped } mammouths s’étaient échappés
    }. Vous avez fermé { $doors } { $doors ->
        [one] porte
       *[other] portes
    } sur { $needed }.
mammoth-why-turn-limit = Le tour { $turn } était le dernier. Vous avez fermé { $doors } { $doors ->
        [one] porte
       *[other] portes
    } sur { $needed }.
mammoth-do-walk = Aller dans la salle { $room }
mammoth-do-end = Finir le tour
mammoth-do-card = { $aim ->
        [room] Jouer { $card } sur la salle { $room }
        [destination] Jouer { $card } pour gagner la salle { $room }
        [stay] Jouer { $card } sans bouger
        [card] Jouer { $card } pour obtenir { $taken }
       *[other] Jouer { $card }
    }
mammoth-end-win = Vous avez gagné au tour { $turn }, { $escaped ->
        [0] sans aucune évasion
        [one] avec une évasion
       *[other] avec { $escaped } évasions
    }.
mammoth-end-escape-limit = Vous avez perdu au tour { $turn } : { $escaped ->
        [one] un mammouth s’est échappé
       *[other] { $escaped } mammouths se sont échappés
    }.
mammoth-end-turn-limit = Vous avez perdu : le tour { $turn } s’achève avec { $doors ->
        [one] { $doors } porte fermée
       *[other] { $doors } portes fermées
    }.
mammoth-log-stays = Le dé fait { $room } : un mammouth arrive dans la salle { $room }.
mammoth-log-blocked = Le dé fait { $room } : la salle est pleine, mais sa porte fermée tient bon.
mammoth-log-danger = Le dé fait { $room } : la salle est pleine, un mammouth passe dans le sas.
mammoth-log-escapes = Le dé fait { $room } : la salle et son sas sont pleins. Un mammouth s’échappe !
mammoth-log-alarm = Le dé fait { $room } : { $added ->
        [1] un danger dans ce sas.
       *[0] ce sas est déjà plein.
    }
mammoth-log-enter = Le dé fait { $room } : vous commencez dans la salle { $room }.
mammoth-log-herd = Le dé du troupeau fait { $room } : cette salle en compte { $herd }, donc { $herd } + 2 = { $due } mammouths arrivent.
mammoth-log-draw = Vous piochez { $cards }.
mammoth-log-walk = Vous allez dans la salle { $room }
mammoth-log-end = Vous finissez le tour { $turn }
mammoth-log-card = { $aim ->
        [room] Vous jouez { $card } sur la salle { $room }
        [destination] Vous jouez { $card } pour gagner la salle { $room }
        [stay] Vous jouez { $card } sans bouger
        [card] Vous jouez { $card } et prenez { $taken }
       *[other] Vous jouez { $card }
    }
mammoth-closes = { $move } : { $count ->
        [one] la porte { $rooms } se ferme
       *[other] les portes { $rooms } se ferment
    }
mammoth-text-score = Labo des mammouths, tour { $turn } sur { $turns }. Portes fermées : { $closed } sur { $doors }. Évasions : { $escaped } sur { $escapes }.
mammoth-text-room = Salle { $room } (touche { $near }) : { $mammoths ->
        [one] { $mammoths } mammouth
       *[other] { $mammoths } mammouths
    }, { $dangers ->
        [one] { $dangers } danger
       *[other] { $dangers } dangers
    }, porte { $door ->
        [closed] fermée
       *[open] ouverte
    }{ $exit ->
        [0] { " " }(ne compte pas)
       *[1] { "" }
    }{ $badge ->
        [1] , un badge
       *[0] { "" }
    }.{ $here ->
        [1] { " " }Vous êtes ici.
       *[0] { "" }
    }
mammoth-text-effects = Places pour les mammouths dans une salle : { $cap }. Pour les dangers dans un sas : { $airlock }. { $effects }
mammoth-text-cards =
    Main : { $hand }.
    Pioche, dans le désordre : { $draw }.
    Défausse : { $discard }.
    Labo : { $lab }.

## Plans

mammoth-score = { $escaped ->
        [0] sans aucune évasion
        [one] avec 1 évasion en tout
       *[other] avec { $escaped } évasions en tout
    } et en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
mammoth-answer-optimal = { $turns ->
        [0] La partie est déjà gagnée.
       *[other] Optimal, et prouvé pour ces dés et ces cartes : victoire au tour { $last }, { mammoth-score }.
    }
mammoth-answer-feasible = Meilleur plan trouvé pour ces dés et ces cartes, sans preuve qu’il soit optimal : victoire au tour { $last }, { mammoth-score }.
mammoth-answer-impossible = { $lost ->
        [1] La partie est déjà perdue.
       *[0] Impossible, et prouvé pour ces dés et ces cartes : toutes les suites perdent.
    }
mammoth-answer-unknown = Aucune victoire n’a été trouvée, mais elle n’est pas exclue.
mammoth-answer-bound = Avec ces dés et ces cartes, aucune victoire n’est possible avant le tour { $earliest }.
mammoth-answer-turn = Tour { $turn } : { $moves }.
mammoth-plan-optimal = { $turns ->
        [1] Vous pouvez gagner dès ce tour.
       *[other] Avec les dés et les cartes à venir, vous pouvez gagner au tour { $last }, et pas avant.
    }
mammoth-plan-feasible = { $turns ->
        [1] Vous pouvez gagner dès ce tour.
       *[other] Avec les dés et les cartes à venir, vous pouvez gagner au tour { $last }.
    } Un meilleur plan n’est pas exclu.
mammoth-plan-turn = Tour { $turn } · mammouths en { $rooms }
stopped-dice = Les dés et les cartes connus sont épuisés ; une graine (seed) dans la position fournirait la suite.
mammoth-slide-dice = { $move } Des mammouths arrivent en { $rooms }.
mammoth-timeline = Quand chaque porte se ferme
mammoth-timeline-door = Porte { $room }
stopped-no-or-tools = Pour prouver cette position, il faut l’installation complète du tuteur, avec OR-Tools.
