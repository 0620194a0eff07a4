## The commands' help

cli-mine = find new puzzles, and write them as a pack
cli-prove = prove the puzzles of packs again
cli-pack = make a proved pack from your positions
cli-results = gather pupils' results into a table
cli-out = the pack to write
cli-count = the number of puzzles (default: { $count })
cli-seed = the same seed gives the same puzzles (default: 0)
cli-workers = the number of local processes (default: one for each usable core)
cli-scheduler = the address of a Dask scheduler, to run on its cluster
cli-packs = a pack (default: all the shipped ones)
cli-sample = prove only this many puzzles, drawn by the seed
cli-positions = a position, a saved game, or a text file that holds a shared code
cli-kind = the kind of goal (default: the first that fits each position)
cli-title = the pack's title
cli-handed-out = the pack that was handed out
cli-handed-in = a pupil's results file
cli-csv = also write the table for a spreadsheet
cli-force = replace OUT if it exists
out-exists = This file exists already. Choose another name, or add --force to replace it.

## Mining

mine-other-journal = This is not the journal of a run with this game and seed. Resume its own run (its first line names it), delete it, or choose another name for the pack.
mine-kept = The puzzles found so far are in { $journal }. Run the command again to resume.
mine-workers-or-scheduler = Give --workers or --scheduler, not both: a cluster has its own workers.
mine-no-dask = --scheduler needs Dask. Install this package's “dask” extra: pip install "tabletop-tutor[dask]"
mine-no-scheduler = No Dask scheduler answers at “{ $address }” ({ $cause }).
mine-waiting = The cluster has no worker. Waiting for one: start it with “dask worker { $address }”, or stop with Ctrl+C.
mine-cluster-lost = The scheduler at “{ $address }” stopped answering, or cancelled the work.
mine-not-installed = The scheduler and each worker need this version of Tabletop Tutor ({ $cause }).
mine-workers-die = The workers keep dying before they find a puzzle. They may be short of memory.
mine-exhausted = This run now finds only repeats. Ask for --count { $count } at most.

## Proving and packing

prove-repeated = This is the same puzzle as { $other }.
prove-mislabelled = “{ $key }” is { $stated } in the pack, but the solver says { $proved }.
prove-trivial = This puzzle is too easy to be shipped: too many first moves work, or the greedy one does.
prove-summary = Puzzles checked: { $tried } of { $total }. Faults: { $faults }.
pack-proved = Proved: “{ $kind }”, grade { $grade }.{ $trivial ->
        [0] {""}
       *[other] {" "}It is easy to guess: many first moves work, or the greedy one does.
    }
pack-other-game = A pack is of one game, and this is not the game of { $other }.
pack-not-written = No pack was written: { $count ->
        [one] one position
       *[other] { $count } positions
    } cannot be used.
pack-written = Wrote { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    } to { $file }.

## Results

results-other-pack = These results are for another pack: this one has no puzzle “{ $puzzle }”.
results-none = None of the results files can be used.
results-pupil = Pupil
results-solved = Solved
results-file = File
results-key = ok: solved at once; ok+2: solved after 2 wrong moves; -: not solved
results-not-solved = not solved
results-solved-after = { $wrong ->
        [0] solved at once
        [one] solved after 1 wrong move
       *[other] solved after { $wrong } wrong moves
    }
