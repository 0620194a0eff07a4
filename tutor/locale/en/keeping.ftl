## Games that are kept without asking

button-resume = Resume the last game
nothing-to-resume = There is no unfinished game to resume.
not-kept = Play goes on, but this game could not be resumed after a restart: use “Download” to keep it. { $cause }
home-unfinished = Unfinished game
home-unfinished-game = { $game }{ $real ->
        [1] , at the real table
       *[0] { "" }
    }: { $when }
home-resume = Resume
