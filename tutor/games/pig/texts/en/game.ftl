pig-title = Pig
pig-goal = Be the first to hold 100 points.
pig-ours = A traditional dice game, in our own wording.
pig-keys = Keys: R to roll, H to hold.
rule-pig-turn = In your turn, roll as often as you like and add up the dice. A 1 loses those points and ends the turn.
rule-pig-hold = After at least one roll, you may hold: you keep the points of the turn, and it ends.
rule-pig-win = The first player to hold 100 points wins.
illegal-pig-turn = “{ $move }” is not a move. Play “roll” or “hold”.
illegal-pig-hold = You have no points to hold yet.
illegal-pig-win = The game is over.
pig-roll = Roll
pig-hold = Hold
pig-score = Player { $seat }: { $score }
pig-prompt = Player { $seat }: roll or hold? Points at risk: { $points }.
pig-won = Player { $seat } wins.
pig-turn = Player { $seat }’s turn
pig-standing = { $first } to { $second }
pig-why-over = { $is_you ->
        [1] You hold
       *[0] Player { $seat } holds
    } { $score } points, and 100 are enough.
pig-rolled = Player { $seat } rolls a { $face }.
pig-held = Player { $seat } holds { $points } points.
