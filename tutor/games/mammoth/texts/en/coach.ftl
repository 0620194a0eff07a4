## The ideas

idea-mammoth-door = Close the door you can
idea-mammoth-door-text = A closed door is the only progress that the dice cannot undo. If your cards can empty a room, that nearly always comes first.
idea-mammoth-win = Take the win
idea-mammoth-win-text = With few doors left, count before you play. Badges and cards together often reach further than it seems.
idea-mammoth-research = Build your deck early
idea-mammoth-research-text = The starting deck is too weak to win with. Research costs nothing, and the card that you take comes back with every shuffle.
idea-mammoth-catchers = Take cards that catch
idea-mammoth-catchers-text = Doors close only when mammoths are removed. Take the card that removes the most: any other makes your good cards come less often.
idea-mammoth-open-room = End in an open room
idea-mammoth-open-room-text = Most cards work only where you stand. End your turn in a room whose door is still to close, and your next hand can go straight to work.
idea-mammoth-badge = Leave a badge underfoot
idea-mammoth-badge-text = A badge in your room is a free step next turn. You choose where to take it after you have seen the dice and your cards.
idea-mammoth-thin = Thin the next room
idea-mammoth-thin-text = When no door can close, remove mammoths from a room that you want to close soon. Next turn, one good card may finish it.
idea-mammoth-defuse = Defuse a full room
idea-mammoth-defuse-text = Mammoths escape only from a room that is full, with a full airlock. Making space there buys time when few escapes are left.
idea-mammoth-cheap-door = Wait at the cheap door
idea-mammoth-cheap-door-text = Of two open rooms, end your turn in the one with fewer mammoths. One or two can be caught by an ordinary hand, and three seldom can.
idea-mammoth-next-door = Stay near the open doors
idea-mammoth-next-door-text = Walking is slow. With open doors on both sides of you, the dice are likelier to leave an easy one within a step.
idea-mammoth-save-badges = Keep your badges
idea-mammoth-save-badges-text = Every walk spends a badge. Those that stay on the board are steps that you can take later, with no card.
idea-mammoth-hard-door = Close the harder door
idea-mammoth-hard-door-text = When you could close either of two doors, take the fuller room while you have the cards for it. A weaker hand can close the other.
idea-mammoth-herd = Shrink the herds
idea-mammoth-herd-text = The room that is rolled brings its mammoths plus two, even with its door closed. A spare card used anywhere makes later herds smaller.
idea-mammoth-race = Race to the finish
idea-mammoth-race-text = Near the end, only next turn matters. End where the most dice and hands let you close the last doors.
idea-mammoth-draw = Draw before you decide
idea-mammoth-draw-text = If one of your own cards draws more, play it first. You can then plan the turn with your whole hand in view.

## Parts of sentences

mammoth-number = { $n ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $n }
    }
mammoth-cards-used = { $count ->
        [1] the { $card }
        [2] two { $card } cards
       *[other] { $count } { $card } cards
    }
mammoth-so-many = { $mammoths_words } { $mammoths ->
        [one] mammoth
       *[other] mammoths
    }
mammoth-doors-left = { $left_words } more { $left ->
        [one] door
       *[other] doors
    }
mammoth-catchers-in-deck = { $catchers ->
        [0] none of your cards catches mammoths
        [1] only one of your { $deck_words } cards catches mammoths
        [2] only two of your { $deck_words } cards catch mammoths
        [3] only three of your { $deck_words } cards catch mammoths
       *[other] { $catchers_words } of your { $deck_words } cards catch mammoths
    }
mammoth-end-in = { $stays ->
        [1] Stay in room { $room }
       *[0] End your turn in room { $room }
    }
mammoth-choice = { $choice ->
        [room] { mammoth-end-in }
        [left-out] Leave out “{ $move }”
       *[move] { $move }
    }
mammoth-to-win = { $rooms_count ->
        [1] empty room { $rooms } with { $cards }, and the last door closes
       *[other] empty rooms { $rooms } with { $cards }, and the last doors close
    }
mammoth-defused = the chance of an escape there next turn is { $risk }, not { $other_risk }

## A hint in three steps, and an exact miss

mammoth-opening-win = You can win this turn.
mammoth-place-win = { $rooms_count ->
        [1] Room { $rooms } holds only { mammoth-so-many }.
       *[other] Rooms { $rooms } hold only { mammoth-so-many } between them.
    }
mammoth-reason-win = This wins: { mammoth-to-win }.
mammoth-miss-win = This misses a win: { mammoth-to-win }.

mammoth-opening-door = { $gained ->
        [1] Your cards are enough to close a door this turn.
       *[other] Your cards are enough to close { $gained_words } doors this turn.
    }
mammoth-place-door = { $steps ->
        [0] Room { $room }, where you stand,
        [1] Room { $room }, next to yours,
       *[other] Room { $room } is further off, but it
    } holds only { mammoth-so-many }.
mammoth-reason-door = Empty room { $room } with { $cards }: that makes { $closed_words } { $closed ->
        [one] door
       *[other] doors
    } of the { $doors_words } you need.{ $other_room ->
        [0] { "" }
       *[other] { " " }Room { $other_room } would only fill up again.
    }
mammoth-miss-door = This misses a door: you could empty room { $room } with { $cards }.
mammoth-reason-also-door = { $count ->
        [one] Close door { $rooms }.
       *[other] Close doors { $rooms }.
    }

mammoth-opening-hard-door = You have a choice of doors, and a hand that may not come again soon.
mammoth-place-hard-door = Room { $room } holds { mammoth-so-many }, and room { $other_room } only { $other_mammoths_words }.
mammoth-reason-hard-door = Close room { $room } while you can remove { mammoth-so-many } at once. A weaker hand will do for room { $other_room }.

mammoth-opening-research = You need { mammoth-doors-left }, and your deck could be stronger.
mammoth-place-research = Look at your { $played } card: { mammoth-catchers-in-deck }.
mammoth-reason-research = Play { $played } and take the { $card }: it costs nothing, and { mammoth-catchers-in-deck }.
mammoth-miss-research = This wastes your { $played } card. The { $card } was there for the taking, and { mammoth-catchers-in-deck }.

mammoth-opening-catchers = { $kinds ->
        [1] Not every card from the lab makes your deck better.
       *[other] The lab has { $kinds_words } kinds of card, and they are far from equal.
    }
mammoth-place-catchers = Count before you research: { mammoth-catchers-in-deck }.
mammoth-reason-catchers = { $card_count ->
        [0] Leave the { $other_card } in the lab: it catches nothing, and your good cards would come less often.
       *[1] Take the { $card }, not the { $other_card }: { $other_caught ->
            [0] the { $other_card } catches nothing, and { mammoth-catchers-in-deck }.
           *[other] it can catch { $caught_words } mammoths at once, and the { $other_card } only { $other_caught_words }.
        }
    }
mammoth-miss-catchers = { mammoth-reason-catchers }

mammoth-opening-open-room = You need { mammoth-doors-left }. Think about where your next hand will be of use.
mammoth-place-open-room = Room { $room } still has a door to close, and room { $other_room } does not.
mammoth-reason-open-room = { mammoth-end-in }, where your next cards can close a door. { $other_counts ->
        [1] In room { $other_room } the door is already closed, so you would have to walk first.
       *[0] The door of room { $other_room } does not count, so you would have to walk first.
    }

mammoth-opening-cheap-door = Two open rooms are within reach, and one door will be easier to close.
mammoth-place-cheap-door = Room { $room } will hold { mammoth-so-many }, and room { $other_room } will hold { $other_mammoths_words }.
mammoth-reason-cheap-door = { mammoth-end-in }: with only { mammoth-so-many } to catch, its door is likelier to close next turn than that of room { $other_room }.

mammoth-opening-next-door = You need { mammoth-doors-left }, and walking is slow. Think about what will be within a step.
mammoth-place-next-door = Compare the neighbours of room { $room } with those of room { $other_room }.
mammoth-reason-next-door = { mammoth-end-in }, one step from the open { $rooms_count ->
        [1] door of room { $rooms }
       *[other] doors of rooms { $rooms }
    }. Room { $other_room } has { $other_count ->
        [0] no open door beside it
       *[other] only { $other_count_words } beside it
    }.

mammoth-opening-badge = Will you be able to move next turn, if you draw no Badge?
mammoth-place-badge = { $stays ->
        [0] Look at room { $room }, and at how you would walk out of it.
       *[1] { $has_badge ->
            [1] Room { $room }, where you stand, has a badge.
           *[0] Room { $room }, where you stand, has no badge.
        }
    }
mammoth-reason-badge = End the turn on a badge in room { $room }. Next turn you can { $rooms_count ->
        [0] walk out
        [1] step into room { $rooms }
       *[other] choose between rooms { $rooms }
    } for free, once you have seen the dice.{ $other_room ->
        [0] { "" }
       *[other] { " " }Ending in room { $other_room } leaves you no such choice.
    }
mammoth-miss-badge = This throws away a free step: you could still lay a badge in room { $room }.

mammoth-opening-save-badges = Badges on the board are steps for later. See how many you can end the turn with.
mammoth-place-save-badges = { $is_there ->
        [1] Room { $room } has a badge, which a walk out of it would spend.
       *[0] Room { $room } has no badge yet.
    }
mammoth-reason-save-badges = { $is_there ->
        [1] Keep the badge in room { $room }
       *[0] Leave a badge in room { $room }
    }: it is a free step for a later turn, when it may take you to a door.

mammoth-opening-thin = You can make a door easier to close next turn.
mammoth-place-thin = Room { $room } is still open, with { mammoth-so-many }.
mammoth-reason-thin = Use { $cards } on room { $room }: with only { $after_words } { $after ->
        [one] mammoth
       *[other] mammoths
    } left, it is easier to close next.{ $other_room ->
        [0] { "" }
       *[other] { " " }Room { $other_room } is closed, so its mammoths can wait.
    }

mammoth-opening-defuse = A mammoth could escape next turn, and { $spare ->
        [0] one more escape loses the game
       *[other] you can afford only { $spare_words } more
    }.
mammoth-place-defuse = { $space ->
        [0] Room { $room } and its airlock are both full.
       *[other] Room { $room } and its airlock have space for only { $space_words } more.
    }
mammoth-reason-defuse = Use { $cards } on room { $room }: then { mammoth-defused }.
mammoth-miss-defuse = This leaves a needless risk. With { $cards } on room { $room }, { mammoth-defused }.

mammoth-opening-herd = A card that cannot close a door can still make next turn's herd smaller.
mammoth-place-herd = { $is_closed ->
        [1] Room { $room } is closed, but its { mammoth-so-many } still { $mammoths ->
            [one] counts
           *[other] count
        } when it is rolled.
       *[0] Room { $room } holds { mammoth-so-many }, and brings two more than that when it is rolled.
    }
mammoth-reason-herd = Use { $cards } on room { $room }: if it is rolled, { $herd_words } mammoths come instead of { $other_herd_words }.

mammoth-opening-race = You need only { mammoth-doors-left }. Play for the best chance of finishing next turn.
mammoth-place-race = { $rooms_count ->
        [0] Look at which doors your next hand could reach.
        [1] Your next hand could close room { $rooms }.
       *[other] Your next hand could reach rooms { $rooms }.
    }
mammoth-reason-race = { mammoth-choice }: { $chance_count ->
        [0] that gives you the better chance of winning next turn.
       *[1] you can then win next turn { $chance } of the time, against { $other_chance }.
    }
mammoth-miss-race = This gives up a certain win next turn: it is now only { $other_chance }.

mammoth-opening-draw = You can see more cards before you decide this turn.
mammoth-place-draw = { $catchers ->
        [0] None of the cards that you could draw catches mammoths.
        [1] One card of the { $pile_words } that you could draw catches mammoths.
       *[other] Of the { $pile_words } cards that you could draw, { $catchers_words } catch mammoths.
    }
mammoth-reason-draw = Play the { $card } first, and plan the rest with your new cards in hand.

mammoth-opening-preferred = Nothing big is at stake this turn. Think about how you want to start the next one.
mammoth-place-preferred = Look around room { $room }.
mammoth-reason-preferred = { mammoth-choice }. No single idea explains it, but it does a little better in simulated games.

## A choice that needs one sentence

mammoth-plain-lost = Nothing that you do now changes the result.
mammoth-plain-win = { $move }, and you win.
mammoth-plain-end = { $stuck ->
        [1] You have nothing left to play. End the turn.
       *[0] { $is_open ->
            [1] End the turn here: the door of room { $room } is still to close.
           *[0] Nothing more would help. End the turn.
        }
    }
mammoth-plain-equal = { $move }. There is little to choose here.

## The dice that punish a turn

mammoth-punish-escape = A mammoth escapes from room { $room } if { $needed ->
        [1] any die shows
       *[other] { $needed_words } dice show
    } it: a { $chance } risk, against { $best } after the best turn.
mammoth-punished-escape = Like this: a mammoth escapes from room { $room }{ $lost ->
        [1] , and the game is lost.
       *[0] .
    }
mammoth-punish-arrival = Room { $room } stays open, and the chance that another mammoth comes there next turn is { $chance }.
mammoth-punished-arrival = Like this: room { $room } now holds { $mammoths } mammoths, and is harder to close.

## The game's result

mammoth-hint-chance = Estimated chance of winning: { $chance } ± { $error }. { $turns ->
        [1] A win should come in this turn.
       *[other] A win should take about { $turns } turns, counting this one.
    }
mammoth-hint-certain-next = Played well, this turn makes sure of a win in the next, whatever the dice and cards.
mammoth-hint-no-win = Whatever you play and roll, the doors can no longer be closed in time.
mammoth-hint-next-turn = After these moves, the dice and cards let you win next turn { $chance } of the time.
mammoth-hint-next-turn-unknown = With these cards, the exact chance of winning next turn cannot be worked out.
mammoth-hint-too-late = This is the last turn, and no win was found in it.
mammoth-hint-certain = This is certain: no die is rolled before the win.
mammoth-hint-close = The next best turn is too close to tell apart.
