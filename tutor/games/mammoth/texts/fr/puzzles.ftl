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
mammoth-puzzle-herd = Le dé du troupeau désigne une salle. Comptez les mammouths qui s’y trouvent alors, plus 2 : on prend autant des autres dés, dans l’ordre. Chacun amène un mammouth dans sa salle.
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
mammoth-puzzle-taken-back = Votre coup est annulé.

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
