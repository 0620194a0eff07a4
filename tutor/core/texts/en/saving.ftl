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
pack-other-pupil = The work of { $theirs } on this pack was not added, since the work here is that of { $ours }. Open the pack, choose “Another pupil”, and upload the file again. The rest was added.
progress-packs-left-out = The file holds your progress, but not { $count ->
        [one] one of your packs, which is too big for it or cannot be read. Open that pack
       *[other] { $count } of your packs, which are too big for it or cannot be read. Open each
    } and use “Hand in…” to keep your work.

## A game that is too long for a file

downloaded-position = This game is too long for a saved game, so the file holds its position as you see it. It has no earlier moves, no coming dice and none of the others' secrets.
