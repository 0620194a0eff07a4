## Every game

companion-afresh = Start afresh
companion-ask = This drops what you have entered here. The options stay.
companion-ask-yes = Drop it
companion-apply = Use these options
companion-dice-first = First enter what was rolled or drawn.
companion-no-advice = Hints and the solver need a game in play, and this position is being set up.
companion-no-options = A floor plan has no options, so “{ $name }” does not belong here.
companion-face = A { $face }
companion-step = { $name }: one { $step ->
        [1] more
       *[other] fewer
    } (now { $value })
companion-edit-unknown = “{ $move }” is not something that can be entered here.
companion-rolled = What came up

## The mammoth lab

companion-mammoth-play = Play with your dice
companion-mammoth-play-note = Roll and draw at your table, and click in what came up. The referee, hints and solver follow along.
companion-mammoth-setup = Set up a position
companion-mammoth-setup-note = Copy your table as it is once you have drawn your cards, then go to “{ companion-mammoth-play }”.
companion-mammoth-setup-keys = Keys: M mammoths, D dangers, B badge, P door, V you; then 1 to 6 for the room. Tab or the arrows, and Enter, for the rest.
companion-mammoth-print = Print the game
companion-mammoth-print-note = The sheets follow the options, cards and map chosen in “{ companion-mammoth-setup }”.
companion-mammoth-print-keys = Keys: 1 prints the board, and 2 the cards.
companion-mammoth-print-prompt = Print the board and the cards. You also need a die, a pencil, an eraser and a coin for yourself.
companion-mammoth-print-page = { $page ->
        [0] Print the board
       *[other] Print the cards, page { $page }
    }
companion-mammoth-prompt = { $phase ->
        [stock] Set-up: roll for each mammoth's room. Dice to go: { $due }.
        [alarm] Set-up: roll for each danger's room. Dice to go: { $due }.
        [enter] Set-up: roll for the room that you start in.
        [herd] Turn { $turn }: roll for the room that sets how many mammoths come.
        [arrive] Roll for each arriving mammoth's room. Dice to go: { $due }.
       *[draw] Draw a card, and click which it is. If the draw pile is empty, shuffle the discards first.
    }
companion-mammoth-drawn = The card that you drew
companion-mammoth-blind = At a real table the solver knows none of the coming dice.
companion-mammoth-unsettled = No win can be proved without them. A hint weighs your chances over the rolls to come.
companion-mammoth-tools = What a click on a room changes
companion-mammoth-tool-mammoths = Mammoths
companion-mammoth-tool-dangers = Dangers
companion-mammoth-tool-badge = Badge
companion-mammoth-tool-door = Door
companion-mammoth-tool-room = You
companion-mammoth-in-room = { $tool }: room { $room }
companion-mammoth-use = { $tool ->
        [mammoths] Click a room to add a mammoth. A click on a full room empties it.
        [dangers] Click a room to add a danger to its airlock. A click on a full airlock empties it.
        [badge] Click a room to give it a badge, or to take its badge away.
        [door] Click a room to close its door, or to open it.
       *[room] Click the room that you are in.
    }
companion-mammoth-move-to = A click on a card moves it to
companion-mammoth-pile-hand = Hand
companion-mammoth-pile-draw = Draw pile
companion-mammoth-pile-discard = Discards
companion-mammoth-pile-lab = Lab
companion-mammoth-move-card = Move one { $card } to: { $pile }
companion-mammoth-not-there = That card is not in that pile.
companion-mammoth-hand-full = A hand holds { $limit } cards at most.
companion-mammoth-card-starter = Starter
companion-mammoth-card-lab = Lab
companion-mammoth-summary-goal = GOAL. Close { $doors } of the doors of rooms { $exits }. You lose at escape number { $escape_limit }, or if turn { $turn_limit } ends with no win.
companion-mammoth-summary-set-up = SET-UP. Roll 7 dice: each puts a mammoth in that room. Roll 2: each puts a danger in that airlock. A room with neither gets a badge. Shuffle the starter cards, lay out the lab's cards face up, and roll for your room.
companion-mammoth-summary-herd = EACH TURN, THE MAMMOTHS FIRST.* Roll for a room, and count its mammoths plus 2. Roll that many dice: each brings a mammoth to that room.
companion-mammoth-summary-arrival = A room holds { $room_cap }. One more becomes a danger in the airlock, which holds { $airlock_cap }.* When both are full, it escapes.
companion-mammoth-summary-turn = THEN YOU. Draw 3 cards. Play cards and walk, in any order. To walk to a neighbouring room, erase the badge of the room that you leave. Discard your hand at the end, and reshuffle only when you must draw from an empty pile.*
companion-mammoth-summary-door = DOORS. Take a room's last mammoth, and its door closes. It stays closed: the room can fill again, but nothing more enters its airlock.*
companion-mammoth-summary-house = * House ruling. So are the cards and the floor plan. Unofficial.

## The chests

companion-chests-keeper = Keep the score
companion-chests-keeper-note = No positions needed. For the lock race, enter the picks that each player can still make this round and who is to move, then press Solve.
companion-chests-keeper-keys = Keys: Tab or the arrows, and Enter. E ends the round.
companion-chests-keeper-prompt = Round { $round }: under each chest, click the player who picks it.
companion-chests-setup = Set up a battle
companion-chests-setup-note = Copy your table as it is between two activations, then go to “{ companion-chests-play }”. The scenery's distances are not checked.
companion-chests-setup-keys = Keys: Tab or the arrows, and Enter. N adds scenery. On the piece being moved, the arrows nudge it (Shift: an inch), Q and W turn scenery, and V puts it down.
companion-chests-setup-prompt = { $held ->
        [1] Drag it, or click where it stands, and put it down.
       *[0] Pick a model to move or change it, or add scenery.
    }
companion-chests-play = Play with your dice
companion-chests-play-note = Make each move here as it is made at your table, and click in the dice. Enter both combat cards once they are shown.
companion-chests-chest = Chest { $number }
companion-chests-first = First value
companion-chests-value = Value
companion-chests-owner = Control
companion-chests-round = Round
companion-chests-players = Players
companion-chests-seat = To move
companion-chests-score = Score: { $score }
companion-chests-picked-by = Picked by
companion-chests-pick = Player { $seat } picks chest { $number }
companion-chests-picked = Player { $seat } picks chest { $number }{ $value ->
        [0] , and it opens. Roll { $dice } white dice for its trap.
       *[other] , down to { $value }.
    }
companion-chests-sprung = On opening, its trap rolls { $dice } white dice. Each mace deals 1 damage to every model within 1″.
companion-chests-left = Picks still possible this round
companion-chests-passes = Passes in a row, just before
companion-chests-end = End the round and score
companion-chests-traps = The trap's damage: exact chances
companion-chests-no-picks = First enter, under the chests, the picks that each player can still make this round.
companion-chests-race =
    For player { $seat }. { $found }“Forces” means against all the others together. It assumes one pick in each turn, and leaves out fighting and the trap. For activations with several picks, set up the battle.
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
        [parry] to parry
        [counter] to counter
        [free] for a free attack
       *[attack] to attack
    }, and click each face.
companion-chests-again = Enter this roll again
companion-chests-models = Models
companion-chests-scenery = Scenery
companion-chests-add = New piece
companion-chests-remove = Remove the piece at { $point }
companion-chests-put = Put it here
companion-chests-wounds = Wounds
companion-chests-activated = { $used ->
        [1] Card activated
       *[0] Card not activated
    }
