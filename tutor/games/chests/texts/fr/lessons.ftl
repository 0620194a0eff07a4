chests-goal-no-referee = L’arbitre n’intervient pas dans cet exercice. Cliquez sur « Retour au jeu » pour ranger l’outil.
chests-goal-fight = Vous voilà au corps à corps, avec une carte encore à choisir.
chests-goal-quarter = Votre { $kind ->
        [scenery] décor
       *[token] pion
    } a son centre dans le quart { $quarter ->
        [1] en bas à gauche
        [2] en haut à gauche
        [3] en haut à droite
       *[4] en bas à droite
    }.
chests-goal-unplaced = Vous n’avez rien posé de nouveau.
chests-goal-unfinished = La table n’est pas terminée : elle a { $pieces } de ses 6 décors, et il lui manque des pions.
chests-goal-uncleared = Les décors sont toujours à leur place.
chests-goal-lost = Le coffre { $chest } { $owner ->
        [0] est encore neutre : personne ne l’a crocheté.
       *[other] est au joueur { $owner }, qui l’a crocheté en dernier.
    }
chests-goal-gone = Le coffre { $chest } est ouvert, et reste au joueur { $owner } pour de bon.
chests-goal-locked = Le coffre { $chest } est encore verrouillé, à la valeur { $value }.
chests-goal-far = Votre figurine la plus proche est à { $distance }″ du coffre { $chest }, soit plus de { $limit }″.
chests-goal-waiting = { $model } attend toujours son déploiement.
chests-goal-untouched = { $model } n’a subi aucun dégât.
chests-goal-standing = { $model } tient encore debout, avec { $life } de vie.
chests-goal-hurt = { $model } perd { $lost } de vie{ $life ->
        [0] , et tombe.
       *[other] , et en garde { $life }.
    }
chests-goal-exposed = { $model } est à 1″ ou moins du coffre { $chest }, là où frappe le piège.
chests-goal-shot-at = On vous tire dessus, et vous n’avez pas encore répondu.
chests-goal-unhealed = { $model } n’a pas regagné de vie.
chests-goal-unseen = Aucune de vos figurines ne voit { $model }.
chests-goal-seen = { $foe } voit encore { $model } : une seule ligne dégagée entre leurs socles suffit.
chests-goal-uncovered = { $model } n’est pas à couvert face à { $foe } : rien ne s’interpose à 1″ ou moins.
chests-goal-components = Il faut { $wanted } composants, et vous en avez { $count }.
chests-goal-spent = { $model } a dépensé { $ap } PA, et non { $wanted }.
chests-goal-round-on = Le tour n’est pas fini : il faut que tous passent à la suite. En l’état, il vous rapporterait { $gain } PV.
chests-goal-late = Un deuxième tour s’est écoulé.
chests-goal-score = Le tour est fini, et vous avez { $points } PV.
chests-goal-ahead = Si rien ne change, { $count ->
        [0] personne n’atteint 7 PV.
        [1] un adversaire gagne à la fin du tour { $round }.
       *[other] { $count } joueurs atteignent 7 PV ensemble à la fin du tour { $round } : égalité.
    }
