## Les idées

idea-mammoth-door = Fermer la porte qui s’offre
idea-mammoth-door-text = Une porte fermée est le seul progrès que les dés ne peuvent pas défaire. Si vos cartes suffisent à vider une salle, c’est presque toujours la priorité.
idea-mammoth-win = Saisir la victoire
idea-mammoth-win-text = Quand il reste peu de portes, comptez avant de jouer. Badges et cartes réunis mènent souvent plus loin qu’on ne croit.
idea-mammoth-research = Étoffer son paquet tôt
idea-mammoth-research-text = Le paquet de départ est trop faible pour gagner. La recherche ne coûte rien, et la carte choisie revient à chaque mélange.
idea-mammoth-catchers = Choisir des cartes qui attrapent
idea-mammoth-catchers-text = Une porte ne se ferme qu’en retirant des mammouths. Prenez la carte qui en retire le plus : avec toute autre, vos bonnes cartes sortent moins souvent.
idea-mammoth-open-room = Finir dans une salle ouverte
idea-mammoth-open-room-text = La plupart des cartes n’agissent que là où vous êtes. Finissez le tour dans une salle encore à fermer : votre prochaine main servira tout de suite.
idea-mammoth-badge = Garder un badge sous le pied
idea-mammoth-badge-text = Un badge dans votre salle, c’est un pas gratuit au prochain tour. Vous choisirez la direction après avoir vu les dés et vos cartes.
idea-mammoth-thin = Préparer la salle suivante
idea-mammoth-thin-text = Faute de porte à fermer, retirez des mammouths d’une salle que vous visez. Au tour suivant, une bonne carte suffira peut-être.
idea-mammoth-defuse = Désengorger une salle pleine
idea-mammoth-defuse-text = Un mammouth ne s’échappe que d’une salle pleine dont le sas est plein. Y faire de la place donne du répit quand les évasions sont comptées.
idea-mammoth-cheap-door = Attendre à la porte facile
idea-mammoth-cheap-door-text = Entre deux salles ouvertes, finissez le tour dans la moins peuplée. Une main ordinaire attrape un ou deux mammouths, rarement trois.
idea-mammoth-next-door = Rester près des portes ouvertes
idea-mammoth-next-door-text = On marche lentement. Avec une porte ouverte de chaque côté, les dés vous en laisseront plus souvent une facile à un pas.
idea-mammoth-save-badges = Économiser ses badges
idea-mammoth-save-badges-text = Chaque pas coûte un badge. Ceux qui restent sur le plateau sont des pas que vous ferez plus tard, sans carte.
idea-mammoth-hard-door = Fermer la porte la plus dure
idea-mammoth-hard-door-text = Entre deux portes, prenez la salle la plus pleine tant que vous avez les cartes qu’il faut. Une main plus faible fermera l’autre.
idea-mammoth-herd = Réduire les troupeaux
idea-mammoth-herd-text = La salle tirée au dé fait venir autant de mammouths qu’elle en contient, plus deux, même fermée. Une carte en trop, jouée n’importe où, réduit les prochains troupeaux.
idea-mammoth-race = Foncer vers l’arrivée
idea-mammoth-race-text = Près du but, seul le prochain tour compte. Placez-vous là où le plus de dés et de mains permettent de fermer les dernières portes.
idea-mammoth-draw = Piocher avant de décider
idea-mammoth-draw-text = Si l’une de vos cartes fait piocher, jouez-la d’abord. Vous organiserez le tour en connaissant toute votre main.

## Morceaux de phrases

mammoth-number = { $n ->
        [0] aucun
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $n }
    }
mammoth-cards-used = { $count ->
        [1] la carte { $card }
        [2] deux cartes { $card }
       *[other] { $count } cartes { $card }
    }
mammoth-so-many = { $mammoths_words } { $mammoths ->
        [one] mammouth
       *[other] mammouths
    }
mammoth-doors-left = { $left ->
        [one] une porte
       *[other] { $left_words } portes
    }
mammoth-catchers-in-deck = { $catchers ->
        [0] aucune de vos cartes n’attrape de mammouths
        [1] une seule de vos { $deck_words } cartes attrape des mammouths
        [2] seules deux de vos { $deck_words } cartes attrapent des mammouths
        [3] seules trois de vos { $deck_words } cartes attrapent des mammouths
       *[other] { $catchers_words } de vos { $deck_words } cartes attrapent des mammouths
    }
mammoth-end-in = { $stays ->
        [1] Restez en salle { $room }
       *[0] Finissez le tour en salle { $room }
    }
mammoth-choice = { $choice ->
        [room] { mammoth-end-in }
        [left-out] Renoncez à « { $move } »
       *[move] { $move }
    }
mammoth-to-win = { $rooms_count ->
        [1] videz la salle { $rooms } avec { $cards }, et la dernière porte se ferme
       *[other] videz les salles { $rooms } avec { $cards }, et les dernières portes se ferment
    }
mammoth-defused = le risque d’une évasion par là au prochain tour tombe de { $other_risk } à { $risk }

## Un indice en trois temps, et une occasion manquée

mammoth-opening-win = Vous pouvez gagner dès ce tour.
mammoth-place-win = { $rooms_count ->
        [1] La salle { $rooms } contient seulement { mammoth-so-many }.
       *[other] Les salles { $rooms } contiennent seulement { mammoth-so-many } en tout.
    }
mammoth-reason-win = C’est gagné : { mammoth-to-win }.
mammoth-miss-win = La victoire était là : { mammoth-to-win }.

mammoth-opening-door = { $gained ->
        [1] Vos cartes suffisent pour fermer une porte dès ce tour.
       *[other] Vos cartes suffisent pour fermer { $gained_words } portes dès ce tour.
    }
mammoth-place-door = { $steps ->
        [0] La salle { $room }, où vous êtes,
        [1] La salle { $room }, voisine de la vôtre,
       *[other] La salle { $room } est plus loin, mais elle
    } contient seulement { mammoth-so-many }.
mammoth-reason-door = Videz la salle { $room } avec { $cards } : cela fait { $closed ->
        [one] une porte
       *[other] { $closed_words } portes
    } sur { $doors_words }.{ $other_room ->
        [0] { "" }
       *[other] { " " }La salle { $other_room }, elle, se remplirait de nouveau.
    }
mammoth-miss-door = Une porte vous échappe : vous pouviez vider la salle { $room } avec { $cards }.
mammoth-reason-also-door = { $count ->
        [one] Fermez la porte { $rooms }.
       *[other] Fermez les portes { $rooms }.
    }

mammoth-opening-hard-door = Vous avez le choix entre deux portes, et une main qui ne reviendra pas de sitôt.
mammoth-place-hard-door = La salle { $room } contient { mammoth-so-many }, et la salle { $other_room } seulement { $other_mammoths_words }.
mammoth-reason-hard-door = Fermez la salle { $room } tant que vous pouvez retirer { mammoth-so-many } d’un coup. Une main plus faible suffira pour la salle { $other_room }.

mammoth-opening-research = Il reste { mammoth-doors-left } à fermer, et votre paquet pourrait être plus fort.
mammoth-place-research = Regardez votre carte { $played } : { mammoth-catchers-in-deck }.
mammoth-reason-research = Jouez { $played } et prenez la carte { $card } : c’est gratuit, et { mammoth-catchers-in-deck }.
mammoth-miss-research = Votre carte { $played } ne sert à rien. La carte { $card } vous tendait les bras, et { mammoth-catchers-in-deck }.

mammoth-opening-catchers = { $kinds ->
        [1] Une carte du labo n’améliore pas toujours votre paquet.
       *[other] Le labo propose { $kinds_words } sortes de cartes, qui sont loin de se valoir.
    }
mammoth-place-catchers = Comptez avant de choisir : { mammoth-catchers-in-deck }.
mammoth-reason-catchers = { $card_count ->
        [0] Laissez la carte { $other_card } au labo : elle n’attrape rien, et vos bonnes cartes sortiraient moins souvent.
       *[1] Prenez la carte { $card } plutôt que { $other_card } : { $other_caught ->
            [0] celle-ci n’attrape rien, et { mammoth-catchers-in-deck }.
           *[other] elle attrape jusqu’à { $caught_words } mammouths d’un coup, et l’autre seulement { $other_caught_words }.
        }
    }
mammoth-miss-catchers = { mammoth-reason-catchers }

mammoth-opening-open-room = Il reste { mammoth-doors-left } à fermer. Demandez-vous où votre prochaine main sera utile.
mammoth-place-open-room = La salle { $room } a encore une porte à fermer, mais pas la salle { $other_room }.
mammoth-reason-open-room = { mammoth-end-in }, où vos prochaines cartes pourront fermer une porte. { $other_counts ->
        [1] En salle { $other_room }, déjà fermée, il faudrait d’abord marcher.
       *[0] En salle { $other_room }, dont la porte ne compte pas, il faudrait d’abord marcher.
    }

mammoth-opening-cheap-door = Deux salles ouvertes sont à votre portée, et l’une sera plus facile à fermer.
mammoth-place-cheap-door = Il y aura { mammoth-so-many } en salle { $room }, et { $other_mammoths_words } en salle { $other_room }.
mammoth-reason-cheap-door = { mammoth-end-in } : avec seulement { mammoth-so-many } à attraper, sa porte a plus de chances de se fermer au prochain tour que celle de la salle { $other_room }.

mammoth-opening-next-door = Il reste { mammoth-doors-left } à fermer, et l’on marche lentement. Qu’aurez-vous à un pas de vous ?
mammoth-place-next-door = Comparez les voisines de la salle { $room } et celles de la salle { $other_room }.
mammoth-reason-next-door = { mammoth-end-in }, à un pas { $rooms_count ->
        [1] de la porte { $rooms }, encore ouverte
       *[other] des portes { $rooms }, encore ouvertes
    }. La salle { $other_room } { $other_count ->
        [0] n’a aucune porte ouverte à côté d’elle
        [1] n’en a qu’une à côté d’elle
       *[other] n’en a que { $other_count_words } à côté d’elle
    }.

mammoth-opening-badge = Pourrez-vous bouger au prochain tour, si vous ne piochez pas de badge ?
mammoth-place-badge = { $stays ->
        [0] Regardez la salle { $room }, et comment vous en sortiriez.
       *[1] { $has_badge ->
            [1] La salle { $room }, où vous êtes, a un badge.
           *[0] La salle { $room }, où vous êtes, n’a pas de badge.
        }
    }
mammoth-reason-badge = Finissez le tour sur un badge, en salle { $room }. Vous pourrez ensuite { $rooms_count ->
        [0] en sortir
        [1] passer en salle { $rooms }
       *[other] choisir entre les salles { $rooms }
    } gratuitement, après avoir vu les dés.{ $other_room ->
        [0] { "" }
       *[other] { " " }Finir en salle { $other_room } ne vous laisse pas ce choix.
    }
mammoth-miss-badge = Un pas gratuit est perdu : vous pouviez encore poser un badge en salle { $room }.

mammoth-opening-save-badges = Les badges du plateau sont des pas pour plus tard. Combien pouvez-vous en garder ?
mammoth-place-save-badges = { $is_there ->
        [1] La salle { $room } a un badge, que vous dépenseriez en la quittant à pied.
       *[0] La salle { $room } n’a pas encore de badge.
    }
mammoth-reason-save-badges = { $is_there ->
        [1] Gardez le badge de la salle { $room }
       *[0] Laissez un badge en salle { $room }
    } : c’est un pas gratuit pour un autre tour, où il vous mènera peut-être à une porte.

mammoth-opening-thin = Vous pouvez rendre une porte plus facile à fermer au prochain tour.
mammoth-place-thin = La salle { $room } est encore ouverte, avec { mammoth-so-many }.
mammoth-reason-thin = Jouez { $cards } sur la salle { $room } : avec { $after ->
        [one] un seul mammouth
       *[other] seulement { $after_words } mammouths
    }, elle sera plus facile à fermer.{ $other_room ->
        [0] { "" }
       *[other] { " " }La salle { $other_room } est fermée : ses mammouths peuvent attendre.
    }

mammoth-opening-defuse = Un mammouth risque de s’échapper au prochain tour, et { $spare ->
        [0] une évasion de plus vous ferait perdre
        [1] vous n’avez plus droit qu’à une évasion
       *[other] vous n’avez plus droit qu’à { $spare_words } évasions
    }.
mammoth-place-defuse = { $space ->
        [0] La salle { $room } et son sas sont pleins tous les deux.
        [1] Il ne reste qu’une place dans la salle { $room } et son sas.
       *[other] Il ne reste que { $space_words } places dans la salle { $room } et son sas.
    }
mammoth-reason-defuse = Jouez { $cards } sur la salle { $room } : { mammoth-defused }.
mammoth-miss-defuse = C’est un risque inutile. Avec { $cards } sur la salle { $room }, { mammoth-defused }.

mammoth-opening-herd = Une carte qui ne ferme aucune porte peut encore réduire le prochain troupeau.
mammoth-place-herd = { $is_closed ->
        [1] La salle { $room } est fermée, mais { $mammoths ->
            [one] son mammouth compte
           *[other] ses { $mammoths_words } mammouths comptent
        } encore si le dé la désigne.
       *[0] La salle { $room } contient { mammoth-so-many }, et en fait venir deux de plus si le dé la désigne.
    }
mammoth-reason-herd = Jouez { $cards } sur la salle { $room } : si le dé la désigne, il viendra { $herd_words } mammouths au lieu de { $other_herd_words }.

mammoth-opening-race = Il reste seulement { mammoth-doors-left } à fermer. Donnez-vous le plus de chances de finir au prochain tour.
mammoth-place-race = { $rooms_count ->
        [0] Regardez quelles portes votre prochaine main pourrait atteindre.
        [1] Votre prochaine main pourrait fermer la salle { $rooms }.
       *[other] Votre prochaine main pourrait atteindre les salles { $rooms }.
    }
mammoth-reason-race = { mammoth-choice } : { $chance_count ->
        [0] davantage de dés et de mains vous feront gagner au prochain tour.
       *[1] vous pourrez gagner au prochain tour dans { $chance } des cas, contre { $other_chance }.
    }
mammoth-miss-race = La victoire au prochain tour était certaine : elle ne viendra plus que dans { $other_chance } des cas.

mammoth-opening-draw = Vous pouvez voir d’autres cartes avant de décider de ce tour.
mammoth-place-draw = { $catchers ->
        [0] Aucune des cartes à piocher n’attrape de mammouths.
        [1] Une seule des { $pile_words } cartes à piocher attrape des mammouths.
       *[other] Sur { $pile_words } cartes à piocher, { $catchers_words } attrapent des mammouths.
    }
mammoth-reason-draw = Jouez d’abord la carte { $card }, et décidez de la suite avec vos nouvelles cartes en main.

mammoth-opening-preferred = Rien de grave ne se joue à ce tour. Pensez à la façon dont vous voulez commencer le suivant.
mammoth-place-preferred = Regardez autour de la salle { $room }.
mammoth-reason-preferred = { mammoth-choice }. Aucune idée ne l’explique à elle seule, mais cela réussit un peu mieux dans les parties simulées.

## Un choix qui tient en une phrase

mammoth-plain-lost = Rien de ce que vous ferez ne changera le résultat.
mammoth-plain-win = { $move }, et c’est gagné.
mammoth-plain-end = { $stuck ->
        [1] Vous n’avez plus rien à jouer. Finissez le tour.
       *[0] { $is_open ->
            [1] Finissez le tour ici : la porte { $room } reste à fermer.
           *[0] Rien de plus ne vous aiderait. Finissez le tour.
        }
    }
mammoth-plain-equal = { $move }. Ici, tout se vaut à peu près.

## Les dés qui punissent un tour

mammoth-punish-escape = Évasion en salle { $room } si { $needed ->
        [1] un seul dé la désigne
       *[other] { $needed_words } dés la désignent
    } : { $chance } de risque, contre { $best } après le meilleur tour.
mammoth-punished-escape = Par exemple : un mammouth s’échappe de la salle { $room }{ $lost ->
        [1] , et la partie est perdue.
       *[0] .
    }
mammoth-punish-arrival = La salle { $room } reste ouverte, et un autre mammouth y entrera au prochain tour dans { $chance } des cas.
mammoth-punished-arrival = Par exemple : la salle { $room } contient maintenant { $mammoths } mammouths, et devient plus dure à fermer.

## L’issue de la partie

mammoth-hint-chance = Chances de gagner estimées : { $chance } ± { $error }. { $turns ->
        [1] La victoire devrait se jouer pendant ce tour.
       *[other] Il faudra environ { $turns } tours pour gagner, celui-ci compris.
    }
mammoth-hint-certain-next = En jouant bien ce tour, vous vous assurez la victoire au suivant, quels que soient les dés et les cartes.
mammoth-hint-no-win = Quels que soient vos coups et les dés, il est trop tard pour fermer les portes.
mammoth-hint-next-turn = Après ces coups, les dés et les cartes vous permettent de gagner au prochain tour dans { $chance } des cas.
mammoth-hint-next-turn-unknown = Avec ces cartes, il est impossible de calculer exactement vos chances de gagner au prochain tour.
mammoth-hint-too-late = C’est le dernier tour, et aucune victoire n’y a été trouvée.
mammoth-hint-certain = C’est certain : aucun dé n’est lancé avant la victoire.
mammoth-hint-close = Le deuxième meilleur tour est trop proche pour qu’on les départage.
