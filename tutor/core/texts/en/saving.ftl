## Games that are kept without asking

nothing-to-resume = There is no unfinished game to resume.
not-kept = Play goes on, but this game could not be resumed after a restart: use “Download” to keep it. { $cause }
home-resume = Continue

## A pupil's work on a pack

pack-taken-up = Your earlier moves in { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    } were kept, and will be in your results.
pack-not-kept = Play goes on, but your work would be lost in a restart: use “Download my results” to keep it. { $cause }
pack-work-damaged = Your earlier work on this pack could not be read. It is kept as { $file }.
pack-afresh = Another pupil
pack-ask = This drops the name and all the moves made in this pack. Download the results first if they are wanted.
pack-ask-yes = Drop them
