mammoth-title = The mammoth lab
mammoth-blurb = Build a deck and lock the doors before the herd breaks out.
mammoth-tab = Cards
mammoth-goal = Empty a room to close its door. Close enough doors before too many mammoths escape.
mammoth-ours = Unofficial. The cards, the map, the art and every rule marked “House ruling” are ours, not the publisher's.
mammoth-keys = Keys: A, B, C for the cards, 1 to 6 for the rooms or the lab's cards, E to end the turn, or the arrows and Enter. Esc deselects a card.

## Rules

rule-mammoth-win = By default, you win as soon as four doors are closed. The sheet also speaks of all the doors: that is the option doors = 6.
rule-mammoth-exits = Any room's door counts, unless the option exits lists the ones that do.
rule-mammoth-escape-limit = By default, the ninth escape loses the game at once (option escape_limit).
rule-mammoth-turn-limit = By default, you lose if turn 18 ends without a win. The sheet can also mean 17 turns (option turn_limit).
rule-mammoth-difficulty = Normal is the sheet's game. Hard, Expert and Desperate ask for more doors, in fewer turns and with fewer escapes (option difficulty).
rule-mammoth-rooms = The lab has six rooms, numbered 1 to 6. Each has one airlock and one door.
rule-mammoth-map = The rooms form a ring, so 6 touches 1, unless you load a map of your own.
rule-mammoth-set-up = To set up, seven rolls place mammoths and two place dangers. Rooms with neither get a badge. The starter cards are shuffled, and a last roll gives your room.
rule-mammoth-set-up-details = In the set-up, mammoths arrive as they do in play, and a full airlock takes no more dangers. The lab's cards lie face up.
rule-mammoth-herd = For the mammoths' phase, roll a room and add 2 to its mammoths. Roll that many dice: each brings a mammoth to the room that it shows.
rule-mammoth-turn-order = Every turn opens with the mammoths' phase, the first turn too. The room rolled counts even if its door is closed.
rule-mammoth-room-cap = By default, a room holds three mammoths, and the next one goes into its airlock as a danger. The sheet can also mean four (option room_cap).
rule-mammoth-airlock-cap = By default, an airlock holds two dangers (option airlock_cap). When the room and its airlock are both full, the next mammoth escapes.
rule-mammoth-draw = After the mammoths, draw three cards. Then play cards and walk, in any order, as often as you can and like.
rule-mammoth-discard = Played cards are discarded, and so are those left when you end the turn. The discards are shuffled only when you must draw from an empty pile.
rule-mammoth-walk-badge = To walk, spend the badge of the room that you are leaving.
rule-mammoth-walk-neighbour = A walk takes you one room, to a neighbour of yours.
rule-mammoth-one-badge = A room holds one badge at most.
rule-mammoth-in-hand = You play the cards that you have drawn this turn.
rule-mammoth-cards = Each card does what its face says. The sheet lists no card, so the whole deck is ours.
rule-mammoth-card-effect = A card may be played only if it changes something.
rule-mammoth-card-range = A movement card takes you to another room within its range, and spends no badge.
rule-mammoth-research = Research puts a card of your choice from the lab on your discards.
rule-mammoth-door = A door closes when the last mammoth of its room is removed. A room that never held one stays open.
rule-mammoth-closed-door = A closed door stays closed, and never stops you or a card. Its room can fill again, but lets no mammoth into the airlock.
rule-mammoth-notation = A move is written as “walk 3”, “end”, or a card with what it needs: “dart”, “drone 4”, “research net”.

## Refusals

illegal-mammoth-walk-badge = Room { $room } has no badge, so you cannot walk out of it.
illegal-mammoth-walk-neighbour = { $same ->
        [1] You are already in room { $room }.
       *[0] Room { $room } is not next to room { $here }, where you are.
    }
illegal-mammoth-one-badge = Room { $room } already has a badge.
illegal-mammoth-in-hand = You do not hold the card { $card }.
illegal-mammoth-research = The lab has no { $card } card.
illegal-mammoth-draw = The draw pile has no { $card } card.
illegal-mammoth-card-range = { $card } cannot take you from room { $here } to room { $room }: it goes to another room, at most { $steps } away.
mammoth-no-mammoth = { $rooms ->
        [1] Room { $room } has no mammoth to remove.
       *[other] Neither room { $room } nor its neighbours have a mammoth to remove.
    }
mammoth-no-danger = The airlock of room { $room } has no danger to clear.
mammoth-takes-nothing = “{ $verb }” is written alone, without “{ $rest }”.
mammoth-which-room = “{ $verb }” needs a room, as in “{ $verb } 3”.
mammoth-which-card = “{ $verb }” needs the name of a card after it.
mammoth-no-such-room = There is no room “{ $room }”.
mammoth-too-few-exits = { $doors } doors must be closed, but the number of exits is only { $exits }. Lower “doors”, or add exits.
mammoth-card-id = “{ $name }” cannot be a card's id. Use up to 24 letters, “-” or “_”, and no word of the notation such as “walk” or “end”.
mammoth-card-name-taken = The name “{ $name }” already means another card or a move.
mammoth-card-no-power = The effect “{ $effect }” takes no power.
mammoth-no-starter = No card has starter copies, so there would be nothing to draw.
mammoth-room-touches-itself = Room { $room } cannot touch itself.
mammoth-turns-unknown = The dice and cards are not known that far: the number of known turns is { $known }. Give more dice, or a seed.
mammoth-model-too-large = A model of that many turns would be too large with these cards. The most that fit: { $most }.
fault-mammoth-room-cap = Room { $room } has { $count } mammoths, and holds { $limit } at most.
fault-mammoth-airlock-cap = The airlock of room { $room } has { $count } dangers, and holds { $limit } at most.
fault-mammoth-one-badge = Room { $room } has more than one badge.
fault-mammoth-rooms = The door of room { $room } is listed more than once.
fault-mammoth-escape-limit = { $count } mammoths have escaped, but the game ends at { $limit }.
fault-mammoth-turn-limit = This is turn { $count }, but the game ends with turn { $limit }.

## Options

mammoth-difficulty-normal = Normal
mammoth-difficulty-hard = Hard
mammoth-difficulty-expert = Expert
mammoth-difficulty-desperate = Desperate
mammoth-difficulty-note = Close { $doors } doors in { $turn_limit } turns, before { $escape_limit } mammoths escape.
option-mammoth-doors = Doors to close
option-mammoth-room-cap = Mammoths in a room
option-mammoth-airlock-cap = Dangers in an airlock
option-mammoth-escape-limit = Escapes that lose
option-mammoth-turn-limit = Turns
option-mammoth-exits = Doors that count
option-mammoth-cards = Your own cards
option-mammoth-map = Your own map

## The picture

mammoth-full = FULL
mammoth-door-inner = no exit
mammoth-end-turn = End turn
mammoth-pile-draw = Draw pile
mammoth-pile-discard = Discards
mammoth-shelf = Take a card from the lab
mammoth-score-doors = Doors
mammoth-score-escapes = Escaped
mammoth-score-turns = Turn
mammoth-details-draw = Draw pile, in no order · { $count }
mammoth-details-discard = Discards · { $count }
mammoth-details-lab = In the lab, to research · { $count }
mammoth-details-effects = What the cards do
mammoth-track-doors = Doors closed
mammoth-track-escapes = Escaped
mammoth-track-turns = Turn
mammoth-effect-catch = Remove { $power ->
        [one] a mammoth
       *[other] up to { $power } mammoths
    } from your room
mammoth-effect-snipe = Remove { $power ->
        [one] a mammoth
       *[other] up to { $power } mammoths
    } from any room
mammoth-effect-spray = Remove { $power } here and { $power } from each neighbour
mammoth-effect-badge = Put a badge in your room
mammoth-effect-research = Add a lab card to your discards
mammoth-effect-run = Move up to { $power ->
        [one] one room
       *[other] { $power } rooms
    }, spending no badge
mammoth-effect-flush = Clear the dangers from your airlock
mammoth-brief-catch = Removes { $power } { $power ->
        [one] mammoth
       *[other] mammoths
    } here
mammoth-brief-snipe = Removes { $power } from any room
mammoth-brief-spray = Removes { $power } here and next door
mammoth-brief-badge = Puts a badge here
mammoth-brief-research = Takes a card from the lab
mammoth-brief-run = Moves you { $power ->
        [one] one room
       *[other] up to { $power } rooms
    }
mammoth-brief-flush = Clears your airlock

## Play

mammoth-prompt = You are in room { $room }{ $plays ->
        [1] . Play a card{ $walks ->
            [1] , walk to a marked room,
           *[0] { "" }
        } or end the turn.
       *[0] { $walks ->
            [1] . Walk to a marked room, or end the turn.
           *[0] , with nothing left to do. End the turn.
        }
    }
mammoth-prompt-snipe = Choose the room to remove from.
mammoth-prompt-run = Choose the room to go to.
mammoth-prompt-research = Choose a card for your discards. To go back, click { $card } again.
mammoth-turn = Turn { $turn }
mammoth-set-up = Set-up
mammoth-standing = { $closed } { $closed ->
        [one] door
       *[other] doors
    } of { $doors }
mammoth-why-win = You sealed the lab on turn { $turn }, with { $doors ->
        [one] one door
       *[other] { $doors } doors
    } closed.
mammoth-why-escape-limit = { $escaped ->
        [one] A mammoth
       *[other] { $escaped } mammoths
    } had escaped by turn { $turn }. You closed { $doors } of the { $needed } doors needed.
mammoth-why-turn-limit = Turn { $turn } was the last. You closed { $doors } of the { $needed } doors needed.
mammoth-do-walk = Walk to room { $room }
mammoth-do-end = End the turn
mammoth-do-card = { $aim ->
        [room] Play { $card } on room { $room }
        [destination] Play { $card } to reach room { $room }
        [stay] Play { $card } without moving
        [card] Play { $card } to get { $taken }
       *[other] Play { $card }
    }
mammoth-end-win = You won on turn { $turn }, with { $escaped ->
        [0] no escape
        [one] one escape
       *[other] { $escaped } escapes
    }.
mammoth-end-escape-limit = You lost on turn { $turn }: { $escaped ->
        [one] a mammoth has
       *[other] { $escaped } mammoths have
    } escaped.
mammoth-end-turn-limit = You lost: turn { $turn } ended with { $doors ->
        [one] one door
       *[other] { $doors } doors
    } closed.
mammoth-log-stays = Rolled { $room }: a mammoth arrives in room { $room }.
mammoth-log-blocked = Rolled { $room }: the room is full, but its closed door holds.
mammoth-log-danger = Rolled { $room }: the room is full, so a mammoth gets into its airlock.
mammoth-log-escapes = Rolled { $room }: the room and its airlock are full. A mammoth escapes!
mammoth-log-alarm = Rolled { $room }: { $added ->
        [1] a danger in that airlock.
       *[0] that airlock is already full.
    }
mammoth-log-enter = Rolled { $room }: you start in room { $room }.
mammoth-log-herd = Rolled { $room } for the herd: that room holds { $herd }, so { $herd } + 2 = { $due } mammoths come.
mammoth-log-draw = You draw { $cards }.
mammoth-log-walk = You walk to room { $room }
mammoth-log-end = You end turn { $turn }
mammoth-log-card = { $aim ->
        [room] You play { $card } on room { $room }
        [destination] You play { $card } to reach room { $room }
        [stay] You play { $card } without moving
        [card] You play { $card } and take { $taken }
       *[other] You play { $card }
    }
mammoth-closes = { $move }: { $count ->
        [one] door { $rooms } closes
       *[other] doors { $rooms } close
    }
mammoth-text-score = Mammoth lab, turn { $turn } of { $turns }. Doors closed: { $closed } of { $doors }. Escaped: { $escaped } of { $escapes }.
mammoth-text-room = Room { $room } (next to { $near }): { $mammoths ->
        [one] 1 mammoth
       *[other] { $mammoths } mammoths
    }, { $dangers ->
        [one] 1 danger
       *[other] { $dangers } dangers
    }, door { $door ->
        [closed] closed
       *[open] open
    }{ $exit ->
        [0] { " " }(not an exit)
       *[1] { "" }
    }{ $badge ->
        [1] , a badge
       *[0] { "" }
    }.{ $here ->
        [1] { " " }You are here.
       *[0] { "" }
    }
mammoth-text-effects = Places for mammoths in a room: { $cap }. For dangers in an airlock: { $airlock }. { $effects }
mammoth-text-cards =
    Hand: { $hand }.
    Draw pile, in no order: { $draw }.
    Discards: { $discard }.
    Lab: { $lab }.

## Plans

mammoth-score = { $escaped ->
        [0] no escape
        [one] 1 escape
       *[other] { $escaped } escapes
    } in all and { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
mammoth-answer-optimal = { $turns ->
        [0] The game is already won.
       *[other] Optimal, and proved for these dice and cards: a win on turn { $last }, with { mammoth-score }.
    }
mammoth-answer-feasible = Best plan found for these dice and cards, not proved optimal: a win on turn { $last }, with { mammoth-score }.
mammoth-answer-impossible = { $lost ->
        [1] The game is already lost.
       *[0] Impossible, and proved for these dice and cards: every line loses.
    }
mammoth-answer-unknown = No win has been found, and none is ruled out.
mammoth-answer-bound = With these dice and cards, no win comes before turn { $earliest }.
mammoth-answer-turn = Turn { $turn }: { $moves }.
mammoth-plan-optimal = { $turns ->
        [1] You can win this turn.
       *[other] With the coming dice and cards, you can win on turn { $last }, and no sooner.
    }
mammoth-plan-feasible = { $turns ->
        [1] You can win this turn.
       *[other] With the coming dice and cards, you can win on turn { $last }.
    } A better plan is not ruled out.
mammoth-plan-turn = Turn { $turn } · mammoths come to { $rooms }
stopped-dice = The known dice and cards ran out; a seed in the position would supply the rest.
mammoth-slide-dice = { $move } Mammoths come to rooms { $rooms }.
mammoth-timeline = When each door closes
mammoth-timeline-door = Door { $room }
stopped-no-or-tools = A proof for this position needs the full install of the tutor, with OR-Tools.
