# A difference between two turns, as a reason: see `Measure` in solvers/core/analysis.py.

measure-mammoth-turns = about { $count ->
        [1] a turn
       *[other] { $amount } turns
    } { $more ->
        [1] slower
       *[0] faster
    }
measure-mammoth-escapes = about { $count ->
        [1] one escape
       *[other] { $amount } escapes
    } { $more ->
        [1] more
       *[0] fewer
    }
