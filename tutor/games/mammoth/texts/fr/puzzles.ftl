## Jouer

mammoth-puzzle-goal = { $turns ->
        [1] Gagnez dès ce tour
       *[other] Gagnez d’ici la fin du tour { $last }
    }{ $no_escapes ->
        [1] , sans aucune nouvelle évasion.
       *[0] .
    }
puzzle-mammoth-win = Boucler le labo
puzzle-mammoth-no-escape = Aucune évasion
mammoth-puzzle-next = Tour { $turn } : dé du troupeau { $room }, puis { $dice }. Vous piochez { $cards }.
mammoth-puzzle-herd = Le dé du troupeau, encadré sous le plateau, désigne une salle. Comptez les mammouths qui s’y trouvent alors, plus 2 : on prend autant des autres dés, dans l’ordre. Chacun amène un mammouth dans sa salle.
mammoth-puzzle-coming = Tour { $turn } : le troupeau compte les mammouths alors en salle { $room }, plus 2. Il prend ces dés dans l’ordre : { $dice }. Vous piochez { $cards }.
mammoth-puzzle-on = Bien : l’objectif reste à votre portée.
mammoth-puzzle-done = { $no_escapes ->
        [1] Résolu : le labo est bouclé, sans nouvelle évasion.
       *[0] Résolu : le labo est bouclé à temps.
    }
mammoth-puzzle-why-time = Le tour { $last } est votre dernier, et il finirait à { $doors } sur { $needed } portes à fermer.
mammoth-puzzle-why-escape = Au tour { $turn }, un { $room } sort alors que la salle { $room } et son sas sont pleins : un mammouth s’échappe{ $no_escapes ->
        [1] .
       *[0] , et les évasions de ce tour font perdre la partie.
    }
mammoth-puzzle-why-leak = Après ce coup, impossible de gagner à temps sans évasion. Par exemple, un { $room } fait déborder la salle { $room } et son sas au tour { $turn }.
mammoth-puzzle-why-short = Après ce coup, le meilleur jeu n’arrive qu’à { $doors } sur { $needed } portes à fermer d’ici la fin du tour { $last }.
mammoth-puzzle-why-no-win = Après ce coup, aucune suite n’atteint l’objectif d’ici la fin du tour { $last }.

## Refus

mammoth-puzzle-over = Cette partie est déjà finie : on ne peut pas en faire un problème.
mammoth-puzzle-hidden = Un problème montre tout ce dont il dépend. Retirez « seed » et « shuffles », et donnez « dice » et « draw ».
mammoth-puzzle-too-late = Il ne reste pas { $turns } tours : la partie s’arrête après le tour { $limit }.
mammoth-puzzle-few-cards = Un problème en { $turns } tours demande { $count } cartes dans la pioche, pour ne dépendre d’aucun mélange.
mammoth-puzzle-few-dice = Il manque des dés pour le tour { $turn } : la salle, puis un dé par mammouth qui pourrait arriver.
mammoth-puzzle-unsolvable = Il est impossible de gagner { $turns ->
        [1] dès ce tour
       *[other] en { $turns } tours
    }{ $no_escapes ->
        [1] {" "}sans évasion.
       *[0] .
    }
mammoth-puzzle-too-big = Ce problème n’est pas démontré en { $limit } positions. Essayez avec moins de cartes ou moins de tours.
mammoth-puzzle-no-time = La recherche s’est arrêtée avant d’avoir démontré ce problème.

## Thèmes

theme-mammoth-airlock = Purger le sas
theme-mammoth-two-doors = Plusieurs portes d’un coup
theme-mammoth-empty-room = Les laisser venir
theme-mammoth-small-herd = Réduire le troupeau
theme-mammoth-make-room = Prévenir le débordement
theme-mammoth-route = Le bon itinéraire
theme-mammoth-quiet-start = Un premier coup tranquille
theme-mammoth-last-door = Droit sur la porte
theme-mammoth-airlock-text = Vider un sas fait de la place pour ceux qui arrivent.
theme-mammoth-two-doors-text = Une seule carte peut vider plusieurs salles.
theme-mammoth-empty-room-text = Une salle vide peut se fermer aussi, une fois qu’un mammouth y est entré.
theme-mammoth-small-herd-text = Moins de mammouths dans la salle tirée, c’est moins de dés.
theme-mammoth-make-room-text = Cherchez la salle qui déborderait, et faites-y d’abord de la place.
theme-mammoth-route-text = Tout dépend de l’ordre dans lequel vous visitez les salles.
theme-mammoth-quiet-start-text = Le premier coup n’attrape rien. Il prépare les suivants.
theme-mammoth-last-door-text = Comptez ce que retirent vos cartes, et cherchez la salle qu’elles peuvent vider.
theme-mammoth-shut-in = Les enfermer
theme-mammoth-shut-in-text = Aucun mammouth ne s’échappe d’une salle dont la porte est fermée.
theme-mammoth-judgement = Prévoir tout le tour
theme-mammoth-judgement-text = Avant de jouer une carte, demandez-vous où chaque tour vous laisserait.

## Dés cachés

puzzle-mammoth-best-turn = Le meilleur tour
puzzle-mammoth-research = Que chercher ?
puzzle-mammoth-survive = Tenir un tour
mammoth-puzzle-goal-best-turn = Jouez le meilleur tour. Les prochains dés sont cachés, comme dans une vraie partie.
mammoth-puzzle-goal-best-turn-details = C’est l’estimation du tuteur qui juge. Tout autre tour perd au moins trois fois sa marge d’erreur.
mammoth-puzzle-goal-research = Faites votre recherche. Quelle carte du labo vous aide le plus ?
mammoth-puzzle-goal-research-details = C’est l’estimation du tuteur qui juge. Toute autre carte perd au moins trois fois sa marge d’erreur.
mammoth-puzzle-goal-survive = Les prochains mammouths peuvent vous faire perdre. Rendez ce risque aussi faible que possible.
mammoth-puzzle-goal-survive-details = Les dés sont cachés. Le risque est compté exactement, sur tous les jets du prochain tour.
mammoth-puzzle-done-best-turn = Résolu : aucun meilleur tour n’a été trouvé.
mammoth-puzzle-done-research = Résolu : aucune meilleure carte n’a été trouvée.
mammoth-puzzle-done-survive = { $safe ->
        [1] Résolu : aucun jet ne peut vous faire perdre au prochain tour.
       *[0] Résolu : le risque tombe à { $risk }, et aucun tour ne fait mieux.
    }
mammoth-puzzle-why-worse = Il y a un bien meilleur tour. { $cost }
mammoth-puzzle-why-risk = { $ended ->
        [1] Il reste
       *[0] Au mieux, il reste
    } { $risk } de risque de perdre au prochain tour, surtout par la salle { $room }. Vous pouvez descendre à { $least }.
mammoth-puzzle-only-research = Dans ce problème, vous choisissez seulement la carte à chercher.
mammoth-puzzle-decided = Ce tour décide de la partie : les dés ne comptent plus. Demandez plutôt une victoire.
mammoth-puzzle-no-research = Ce genre de problème demande une carte de recherche en main, et des cartes au labo.
mammoth-puzzle-no-risk = Aucun tour ne change beaucoup le risque de perdre au prochain.

## Commentaires d’une solution

mammoth-note-door = { $count ->
        [one] La porte { $rooms } se ferme
       *[other] Les portes { $rooms } se ferment
    }, ce qui fait { $closed } sur { $needed }.
mammoth-note-thin = { $left ->
        [0] Il ne reste aucun mammouth
        [one] Il reste un mammouth
       *[other] Il reste { $left } mammouths
    } en salle { $room }.
mammoth-note-finish-later = Une autre carte pourra finir la salle { $room }.
mammoth-note-herd = C’est cette salle qui sera tirée : il viendra donc moins de mammouths.
mammoth-note-space = Cela fait de la place pour ceux qui arrivent.
mammoth-note-airlock = Le sas de la salle { $room } a de nouveau de la place.
mammoth-note-badge = Ce badge paiera la sortie de la salle { $room }.
mammoth-note-walk = { $count ->
        [0] { "" }
        [one] Vous allez chercher les mammouths de la salle { $rooms }.
       *[other] Vous allez chercher les mammouths des salles { $rooms }.
    }
mammoth-note-end = Votre prochaine main partira de la salle { $room }, où { $count ->
        [0] il n’y aura aucun mammouth
        [one] il y aura un mammouth
       *[other] il y aura { $count } mammouths
    }.
mammoth-note-risk = Le risque de perdre au prochain tour passe de { $before } à { $after }.
mammoth-note-research = { $count ->
        [0] { "" }
        [one] Cette carte peut retirer un mammouth, et elle reviendra souvent.{ " " }
       *[other] Cette carte peut retirer jusqu’à { $count } mammouths, et elle reviendra souvent.{ " " }
    }Les mauvais choix font nettement moins bien dans les parties simulées.
mammoth-note-turn = Voici le but du tour. { $reason }
mammoth-puzzle-turn = Tour { $turn }
