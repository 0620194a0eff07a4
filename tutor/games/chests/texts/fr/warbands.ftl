## Bandes

chests-warband-type = Il faut l’identifiant d’une bande, comme « foxes-125 », ou une table avec ses profils, et non { $value }.
chests-too-many-models = La bande compte { $count } figurines : le maximum est { $limit }.
chests-no-life = Une figurine doit avoir au moins un point de vie.
chests-over-points = La bande du joueur { $seat }, { $name }, coûte { $cost } points dans une partie à { $points }.

## Tableurs

chests-sheet-no-header = Aucun en-tête n’a été trouvé. Une ligne doit nommer les colonnes : nom, nombre, coût, PA, Esprit, Réflexes, Combat, Défense, vie, dégâts.
chests-sheet-rows = Le nombre de lignes sous l’en-tête est { $count } ; il doit aller de 1 à { $limit }, une par profil.
chests-sheet-too-long = Le fichier dépasse la limite de { $limit } lignes.
chests-sheet-empty-cell = Il manque à la ligne { $row } une valeur dans une colonne « { $column } ».
chests-sheet-stray-cell = La ligne { $row } contient « { $value } » dans la colonne { $column }, qui n’a pas d’en-tête. Si une cellule contient une virgule, mettez-la entre guillemets.
