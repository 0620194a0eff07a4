# A difference between two turns, as a reason: see `Measure` in solvers/core/analysis.py.

measure-chests-points = about { $count ->
        [1] one victory point
       *[other] { $amount } victory points
    } { $more ->
        [1] better off
       *[0] worse off
    }
measure-chests-preparation = { $more ->
        [1] better
       *[0] less well
    } prepared to shoot, to cast or to be shot at
measure-chests-life = about { $count ->
        [1] one point
       *[other] { $amount } points
    } of life { $more ->
        [1] better off
       *[0] worse off
    }
