## Le verdict

verdict-chance = Environ { $win } de chances de gagner.
verdict-chances = Environ { $win } de chances de gagner, et { $draw } de nulle.
verdict-proved = { $result ->
        [win] La victoire est prouvée.
        [draw] La partie nulle est prouvée.
       *[loss] La défaite est prouvée.
    }
verdict-over = { $result ->
        [win] La partie est gagnée.
        [draw] La partie est nulle.
       *[loss] La partie est perdue.
    }
verdict-turns = Il devrait falloir environ { $count ->
        [one] un tour
       *[other] { $count } tours
    } pour gagner.
candidates-count = Le nombre de tours est un entier à partir de 1, pas { $value }.
gauge-draw = Nulle
gauge-proved = { $result ->
        [draw] prouvée
       *[other] prouvé
    }

## Les appréciations, et leurs raisons

grade = { $grade ->
        [best] Ce coup vaut les meilleurs que le tuteur ait trouvés.
        [good] C’est un bon coup.
        [inaccuracy] C’est une imprécision.
        [mistake] C’est une faute.
       *[blunder] C’est une gaffe.
    }
reason-chance = les chances de { $result ->
        [draw] nulle
       *[win] gagner
    } { $more ->
        [1] montent
       *[0] baissent
    } d’environ { $count ->
        [one] un point
       *[other] { $count } points
    }
reason-over-next = Par rapport au second choix : { $text }.
reason-certain-win = Ce tour gagne à coup sûr.
reason-missed-win = Ce tour laisse passer une victoire prouvée.
reason-certain-loss = Ce tour perd à coup sûr.
reason-no-choice = Aucun autre tour examiné ne donne un résultat différent.
reason-next-as-good = Un autre tour fait à peu près aussi bien.
reason-as-good = Ce tour vaut à peu près le meilleur.
reason-position = Ce tour laisse une position un peu moins bonne.
