## Bandes

chests-warband-type = Il faut l’identifiant d’une bande, comme « foxes-125 », ou une table avec ses profils, et non { $value }.
chests-too-many-models = La bande compte { $count } figurines : le maximum est { $limit }.
chests-no-life = Une figurine doit avoir au moins un point de vie.
chests-over-points = La bande du joueur { $seat }, { $name }, coûte { $cost } points dans une partie à { $points }.
