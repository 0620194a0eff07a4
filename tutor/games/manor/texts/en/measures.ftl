# A difference between two turns, as a reason: see `Measure` in solvers/core/analysis.py.

measure-manor-pawns = { $count ->
        [1] a pawn
       *[other] { $amount } pawns
    } { $more ->
        [1] better off
       *[0] worse off
    }
measure-manor-cards = { $count ->
        [1] one card
       *[other] { $amount } cards
    } { $more ->
        [1] more in hand
       *[0] fewer in hand
    }
