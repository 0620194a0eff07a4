# A difference between two turns, as a reason: see `Measure` in solvers/core/analysis.py.

measure-manor-pawns = { $count ->
        [1] un pion
        [one] { $amount } pion
       *[other] { $amount } pions
    } { $more ->
        [1] d’avance en plus
       *[0] d’avance en moins
    }
measure-manor-cards = { $count ->
        [1] une carte
        [one] { $amount } carte
       *[other] { $amount } cartes
    } { $more ->
        [1] de plus en main
       *[0] de moins en main
    }
