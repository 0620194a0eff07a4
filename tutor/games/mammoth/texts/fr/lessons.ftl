## Ce qu’a donné un mauvais coup dans un exercice

mammoth-short-means = Vous voilà dans la salle { $room }, qui { $badge ->
        [1] a un badge
       *[0] n’a pas de badge
    }, { $held ->
        [0] et votre main est vide
       *[other] avec en main : { $hand }
    }.
mammoth-short-late = Vous finissez le tour { $turn } trop tôt.
mammoth-short-escapes = Les dés sont lancés : { $count ->
        [one] un mammouth trouve sa salle et le sas pleins, et s’échappe
       *[other] { $count } mammouths trouvent leur salle et le sas pleins, et s’échappent
    }.
mammoth-short-room = Il vous reste à atteindre la salle { $room }.
mammoth-short-badge = Il manque encore un badge dans la salle { $room }.
mammoth-short-door = La porte { $room } est toujours ouverte, et sa salle { $count ->
        [0] est vide : pour la fermer, il faut d’abord qu’un mammouth y arrive
        [one] contient un mammouth
       *[other] contient { $count } mammouths
    }.
mammoth-short-doors = Il reste { $count ->
        [one] une porte
       *[other] { $count } portes
    } à fermer.
mammoth-short-no-exit = La porte { $room } ne compte pas dans cette partie.
mammoth-short-researched = Vous avez pris la carte { $card } au labo.
mammoth-short-discard = La carte { $card } n’est pas dans votre défausse.
mammoth-short-threat = { $space ->
        [0] Le prochain mammouth qui arrive en salle { $room } s’échappera.
        [one] La salle { $room } et son sas n’ont plus qu’une place.
       *[other] La salle { $room } et son sas ont encore { $space } places.
    }
