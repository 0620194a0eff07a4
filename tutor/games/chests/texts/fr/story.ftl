## Le récit d’une partie, dans son analyse. Une fin est une proposition, que suit la part du hasard.

chests-when = { $round ->
        [0] pendant la mise en place
       *[other] au tour { $round }
    }
chests-story-win = { $seat ->
        [0] Vous avez gagné au tour { $round } avec { $points } points de victoire
       *[other] Le joueur { $seat } a gagné au tour { $round }, vous laissant à { $points ->
            [one] { $points } point de victoire
           *[other] { $points } points de victoire
        }
    }
chests-story-tie = La partie s’est finie sur une égalité au tour { $round }, plusieurs joueurs arrivant ensemble à 7
chests-story-alone = La partie s’est finie sur une égalité au tour { $round }, faute de combattants
chests-story-round-limit = Personne n’avait gagné au tour { $round }, qui était le dernier
