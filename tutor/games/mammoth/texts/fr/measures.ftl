# A difference between two turns, as a reason: see `Measure` in solvers/core/analysis.py.

measure-mammoth-turns = il faudra environ { $count ->
        [1] un tour
        [one] { $amount } tour
       *[other] { $amount } tours
    } { $more ->
        [1] de plus
       *[0] de moins
    }
measure-mammoth-escapes = il y aura environ { $count ->
        [1] une évasion
        [one] { $amount } évasion
       *[other] { $amount } évasions
    } { $more ->
        [1] de plus
       *[0] de moins
    }
