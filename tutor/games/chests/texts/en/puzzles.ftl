chests-puzzle-win-race = You are player { $seat }. Win the game at the end of this round, whatever the others do together.
chests-puzzle-avoid-draw = You are player { $seat }. As the chests stand, this round ends the game in a draw. End it with no draw and no winning rival, whatever the others do together.
chests-puzzle-terms = { $core ->
        [light] This puzzle uses the light rules, where reactivating a model is free and gives it one action. It assumes that nobody fights or runs
       *[book] This puzzle uses the book’s rules. It assumes that nobody fights, shoots, casts or runs
    }, and that each model stays at its chest: it may pick, or take a step there that keeps { $gap }″ clear of other bases, so nobody is hemmed in. There is no referee. Every model has life enough to survive the trap.
chests-puzzle-terms-short = { $core ->
        [light] Light rules. Nobody fights, blocks or leaves a chest.
       *[book] Book rules. Nobody fights, shoots, casts, blocks or leaves a chest.
    }
chests-puzzle-turn = { $count ->
        [0] Every card has been activated.
       *[other] Not yet activated: { $models }.
    } { $core ->
        [light] A reactivation is one action.
       *[book] A reactivation costs 1 AP.
    } Passes in a row: { $passes }.
chests-puzzle-mend-table = { $stage ->
        [scenery] A misplaced piece of scenery
       *[tokens] A misplaced token
    } of player { $seat } has been taken off. Put it back so that the table is legal and complete. You may use the ruler.
chests-puzzle-prompt = { $stage ->
        [scenery] Drag the piece, turn it by its handle, then click “Place the piece”.
       *[tokens] Drag the token against a piece of scenery, then click “Place the token”.
    }
chests-puzzle-on = Right: the goal is still forced. Go on.
chests-puzzle-won = Solved: you alone reach 7 points.
chests-puzzle-saved = Solved: nobody reaches 7 points, and the game goes on.
chests-puzzle-mended = Solved: the table is legal and complete.
chests-puzzle-refuted = After that, the others can stop you whatever you do. In the line shown, the round ends { $score }: { $count ->
        [0] nobody wins yet.
        [1] player { $seat } wins.
       *[other] a draw.
    }
chests-puzzle-only-race = In this puzzle you may only pick, walk beside your chest, end the activation or pass.
chests-puzzle-stay = In this puzzle { $model } must stay within 1″ of its chest, and { $gap }″ clear of other bases.
chests-puzzle-only-mend = In this puzzle you may only put back what was taken off, at its usual size.
chests-puzzle-not-race = A race puzzle starts in a battle, between two activations, with a player who has AP and may pass.
chests-puzzle-late = A race puzzle starts before the last round, with nobody at 7 points.
chests-puzzle-too-big = A race puzzle has at most { $limit } AP in all.
chests-puzzle-astray = In a race puzzle, { $model } must stand within 1″ of a chest and { $gap }″ clear of other bases, with room for a step.
chests-puzzle-halted = In a race puzzle, every model must be free to take a step, but { $model } has run or charged in this round.
chests-puzzle-frail = The trap could fell { $model }, so dice could decide this puzzle.
chests-puzzle-no-draw = There is no draw to avoid: as the chests stand, this round does not end in one.
chests-puzzle-no-solution = This puzzle has no solution: together, the others can always prevent the goal.
chests-puzzle-unproved = The search stopped before it could prove this puzzle.
chests-puzzle-not-table = A table to mend lacks exactly one piece or one token, and has no other fault.
chests-puzzle-no-room = Too little legal ground was found to make this a fair puzzle.

theme-chests-patience = Pass first
theme-chests-tempo = A waiting step
theme-chests-double-pick = Two picks in one activation
theme-chests-opening = Open the chest
theme-chests-theft = Take a rival’s chest
theme-chests-last-word = Have the last pick
theme-chests-gap = The last gap
theme-chests-slant = A piece at a slant
theme-chests-spacing = Room between tokens
theme-chests-quarter = The right quarter
puzzle-chests-win-race = Win the lock race
puzzle-chests-avoid-draw = Avoid the draw
puzzle-chests-mend-table = Mend the table
chests-puzzle-win-race-short = As player { $seat }, win this round whatever the others do.
chests-puzzle-avoid-draw-short = As player { $seat }, end this round with no draw and no winning rival.
chests-puzzle-mend-table-short = Find a legal place for player { $seat }’s last { $stage ->
        [scenery] piece of scenery
       *[tokens] token
    }. The ruler is under Tools.
chests-puzzle-mend-rules = { $stage ->
        [scenery] { rule-chests-scenery-chest-gap } { rule-chests-scenery-gap } { rule-chests-scenery-in-zone }
       *[tokens] { rule-chests-token-contact } { rule-chests-token-gap } { rule-chests-token-quarter }
    }
theme-chests-patience-text = Whoever picks first gets answered. Let the others go first.
theme-chests-tempo-text = A pass could end the round too soon. A step spends a turn without a pick.
theme-chests-double-pick-text = With a step between them, one activation can hold two picks.
theme-chests-opening-text = An open chest cannot be taken back, and gives 2 points.
theme-chests-theft-text = A chest that you take is a point for you, and one less for a rival.
theme-chests-last-word-text = Count the picks left at each chest, and make sure that the last is yours.
theme-chests-gap-text = Measure 3″ from each piece and chest. One gap is left.
theme-chests-slant-text = The gap is too narrow for a piece that lies straight.
theme-chests-spacing-text = A token touches scenery, and keeps 4″ from every other token.
theme-chests-quarter-text = See which quarters your other tokens are in.
theme-chests-card-quick = Strike first
theme-chests-card-quick-text = A foe who falls first never strikes.
theme-chests-card-normal = The plain blow
theme-chests-card-normal-text = One card may be safe against whatever the foe chooses, while the others gamble.
theme-chests-card-brutal = Hit hardest
theme-chests-card-brutal-text = When you can afford to strike second, go for the most damage.
theme-chests-card-parry = Stop the blow
theme-chests-card-parry-text = When one blow could fell you, stopping it matters more than dealing one.
theme-chests-card-inactive = Do nothing
theme-chests-card-inactive-text = Every card costs something. See whether any gains more.
theme-chests-right-target = The right target
theme-chests-right-target-text = The easiest kill may not matter. Find the picker whose picks beat yours.
theme-chests-formula = The right formula
theme-chests-formula-text = A formula ignores Defence and cover. Compare its damage with the life that each rival has left.

## Cards and shots

puzzle-chests-card = The combat card
puzzle-chests-shot = The shot that wins
chests-puzzle-card-survive = Which card gives { $own } the best chance to stay standing, if { $foe } picks the best answer to it?
chests-puzzle-card-fell = Which card gives { $own } the best chance to fell { $foe }, if the foe picks the best answer to it?
chests-puzzle-card-details = Each card is judged by its worst case, over every roll of the dice. Only this one melee counts.
chests-puzzle-card-odds = At worst, against { $worst }, { $aim ->
        [survive] { $own } stays standing
       *[fell] { $foe } falls
    } { $chance } of the time.
chests-puzzle-shot = If only locks are picked, the others can stop player { $seat } winning this round. Choose the shot or formula that is likeliest to change that.
chests-puzzle-shot-details = Only the fall of the target counts. Nobody shoots back, and afterwards the models at the chests only pick, step or pass.
chests-puzzle-shot-odds = { $result ->
        [no-kill] That cannot fell { $target }.
        [no-use] It fells { $target } { $chance } of the time, but even then the others can stop you.
       *[wins] It fells { $target } { $chance } of the time, and then you can force the win if nobody else fights.
    }
chests-puzzle-can-do-better = { $odds } Another choice does better.
chests-puzzle-best-odds = Solved. { $odds } No other choice does as well.
chests-puzzle-only-shot = In this puzzle you may only shoot, or cast a formula that deals damage.
chests-puzzle-no-fight = This kind of puzzle starts when a combat card is to be chosen.
chests-puzzle-no-shooter = This kind of puzzle needs a model with exactly 1 AP, away from the chests, that may shoot or cast.
chests-puzzle-no-need = The race is won without a shot.

## Notes on a solution

chests-note-round-ends = The round ends, with the score { $score }.
chests-note-pick = { $value ->
        [0] Chest { $chest } opens, and is yours for good.
       *[other] Chest { $chest } is yours, at { $value }. { $theirs ->
            [0] Nobody can pick it back.
           *[other] The picks left there are { $own } for you and { $theirs } for the others.
        }
    }
chests-note-step = { $again ->
        [1] After a step, the model may pick again.
       *[0] That keeps the round going, and changes no lock.
    }
chests-note-stop = { $own ->
        [0] Your picks are made, and the others cannot undo them all.
        [one] You keep a pick, to answer theirs.
       *[other] You keep { $own } picks, to answer theirs.
    }
