## Bandes

chests-warband-type = Il faut l’identifiant d’une bande, comme « foxes-125 », ou une table avec ses profils, et non { $value }.
chests-too-many-models = La bande compte { $count } figurines : le maximum est { $limit }.
chests-no-life = Une figurine doit avoir au moins un point de vie.
chests-over-points = La bande du joueur { $seat }, { $name }, coûte { $cost } points dans une partie à { $points }.
chests-no-models = La bande n’a aucune figurine. Donnez à au moins un profil un nombre de 1 ou plus.
chests-over-max = Le nombre est { $count }, alors que le Max de ce profil est { $limit }.
chests-no-element = Un alchimiste doit avoir un élément. Ajoutez une colonne ou une clé « élément », avec air, terre, feu ou eau.
chests-formula-amount = La valeur ne peut pas être { $value }. Les dégâts et les soins vont de 1 à 20. La modification d’une caractéristique va de -20 à 20, sans être nulle.

## Comme sur une carte ou dans un tableur

chests-sheet-rows = Le nombre de profils sous l’en-tête est { $count } ; il doit aller de 1 à { $limit }.
chests-series-is-date = « { $value } » est une date : le tableur a transformé votre saisie. Retapez les nombres en les séparant par des espaces, comme 3 3 3.
chests-series-length = Il faut { $count } nombres, comme { $count ->
        [3] 3/3/3
       *[other] 1/2/2/3/3/4
    }, et non « { $value } ».
chests-weapon-form = Impossible de lire l’arme « { $value } ». Écrivez son nom, sa valeur et sa portée entre parenthèses, puis six valeurs de dégâts, comme « Fronde (3/12) 1/2/2/3/3/4 ». Sans arme, écrivez « - ».
chests-formula-form = « { $value } » donne deux effets, ou deux fois la même valeur. Écrivez une formule comme « Étincelle (dégâts 2, composants 3, concentration 1, portée 8) ».

## Remarques sur une bande

chests-band-total = { $count ->
        [one] 1 figurine
       *[other] { $count } figurines
    }, { $cost } points en tout.
chests-band-chosen = La liste compte { $count } profils sans dire combien en prendre : le tuteur y a donc choisi une bande.
chests-band-taken = Il a pris { $models }. Pour composer la vôtre, ajoutez une colonne « nombre » au fichier, ou envoyez-le dans le formulaire de nouvelle partie.
chests-band-heroes = Cette bande { $count ->
        [0] n’a pas de héros
       *[other] compte { $count } héros
    }, alors que le livre de règles en demande un. Vous pouvez la jouer quand même.
chests-band-unplayed = Le tuteur ne joue pas ces compétences et formules, et les garde en notes : { $names }{ $more ->
        [0] {""}
        [one] {" "}et une autre
       *[other] {" "}et { $more } autres
    }.
