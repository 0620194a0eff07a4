companion-chests-keeper = Keep the score
companion-chests-keeper-note = No positions needed. For the lock race, scroll down the panel, enter the picks that each player can still make this round, then press Solve.
companion-chests-keeper-keys = Keys: Tab or the arrows, and Enter. E ends the round.
companion-chests-keeper-prompt = Round { $round }: under each chest, click the player who picks it.
companion-chests-setup = Set up a battle
companion-chests-setup-note = Copy your table as it is between two activations, then go to “{ companion-chests-play }”. The scenery's distances are not checked.
companion-chests-setup-keys = Keys: Tab or the arrows, and Enter. N adds scenery, and T a token. On the piece being moved, the arrows nudge it (Shift: an inch), Q and W turn scenery, and V puts it down.
companion-chests-setup-prompt = { $held ->
        [1] Drag it to its place, then click it to put it down.
       *[0] Pick a model to move or change it, or add scenery or a token.
    }
companion-chests-play = Play with your dice
companion-chests-play-note = Make each move here as it is made at your table, and click in the dice. Enter both combat cards once they are shown.
companion-chests-first = The value that each chest was dealt
companion-chests-value = Value
companion-chests-owner = Control
companion-chests-round = Round
companion-chests-players = Players
companion-chests-leaving = Player 4 would leave with their points and their chests, and would come back with none.
companion-chests-leave = Remove player 4
companion-chests-stay = Keep player 4
companion-chests-seat = To move
companion-chests-score = Score: { $score }
companion-chests-pick = Player { $seat } picks chest { $number }
companion-chests-picked = Player { $seat } picks chest { $number }{ $value ->
        [0] , and it opens. Roll { $dice } white dice for its trap.
       *[other] , down to { $value }.
    }
companion-chests-sprung = On opening, its trap rolls { $dice } white dice. Each mace deals 1 damage to every model within 1″.
companion-chests-left = Picks still possible this round
companion-chests-passes = Passes in a row, just before
companion-chests-end = End the round and score
companion-chests-traps = Chance that the trap deals at least 1, 2, 3 and 4
companion-chests-no-picks = First enter, further down the panel, the picks that each player can still make this round.
companion-chests-race-point = That is for player { $seat }.
companion-chests-race = For player { $seat }: { $found }
companion-chests-chance = { $phase ->
        [first] Choose at random who begins the scenery, and click that player.
        [values] Deal the chests' values, and click them as they lie from west to east.
       *[trap] The chest opens. Roll { $count } white dice for its trap, and click the number of maces.
    }
companion-chests-throw = { $who }: roll { $count } { $colour ->
        [white] white
        [yellow] yellow
       *[red] red
    } dice { $purpose ->
        [mind] for deployment
        [initiative] for initiative
        [reflexes] for Reflexes
        [shot] to shoot
        [cover] for cover
        [cast] to cast
        [parry] to parry
        [counter] to counter
        [free] for a free attack
       *[attack] to attack
    }, and click each face.
companion-chests-again = Enter this roll again
companion-chests-models = Models
companion-chests-scenery = Remove a piece of scenery
companion-chests-add = New piece of scenery
companion-chests-remove = Remove piece { $number }
companion-chests-put = Put it here
companion-chests-wounds = Wounds
companion-chests-activated = { $used ->
        [1] Card activated
       *[0] Card not activated
    }
companion-chests-add-token = New token
companion-chests-tokens = Remove a token
companion-chests-discard = Remove token { $number }
companion-chests-sizes = Size of the scenery
companion-chests-piece = Piece { $number }
companion-chests-halted = Has run or charged
companion-chests-collected = Has taken a token
companion-chests-cast = Has cast { $formula }
