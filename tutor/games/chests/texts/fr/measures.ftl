# A difference between two turns, as a reason: see `Measure` in solvers/core/analysis.py.

measure-chests-points = environ { $count ->
        [1] un point de victoire
        [one] { $amount } point de victoire
       *[other] { $amount } points de victoire
    } { $more ->
        [1] d’avance en plus
       *[0] d’avance en moins
    }
measure-chests-preparation = la figurine est { $more ->
        [1] mieux
       *[0] moins bien
    } préparée aux tirs et aux formules
measure-chests-life = le bilan des blessures est { $more ->
        [1] meilleur
       *[0] moins bon
    } d’environ { $count ->
        [1] un point
        [one] { $amount } point
       *[other] { $amount } points
    } de vie
