companion-mammoth-play = Play with your dice
companion-mammoth-play-note = Roll and draw at your table, and click in what came up. The referee, hints and solver follow along.
companion-mammoth-setup = Set up a position
companion-mammoth-setup-note = Copy your table as it is once you have drawn your cards, then go to “{ companion-mammoth-play }”.
companion-mammoth-setup-keys = Keys: M mammoths, D dangers, B badge, P door, V you; then 1 to 6 for the room. Tab or the arrows, and Enter, for the rest.
companion-mammoth-print = Print the game
companion-mammoth-print-note = The sheets follow the options, cards and map chosen in “{ companion-mammoth-setup }”.
companion-mammoth-print-keys = Keys: 1 prints the board, and 2 the cards.
companion-mammoth-print-prompt = Print the sheets. You also need a die, a pencil, an eraser and a coin for a pawn.
companion-mammoth-print-rules = The rules, as printed beside the board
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
companion-mammoth-tools = A click on a room: { $tool }
companion-mammoth-escaped = Escaped
companion-mammoth-from = Move a card from
companion-mammoth-to = to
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
companion-mammoth-pile-hand = Hand
companion-mammoth-pile-draw = Draw pile
companion-mammoth-pile-discard = Discards
companion-mammoth-pile-lab = Lab
companion-mammoth-move-card = Move one { $card }, of { $copies }, to: { $pile }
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
companion-mammoth-tool-remove = Remove a mammoth
companion-mammoth-pile-gone = Out
companion-mammoth-cards = Your cards
companion-mammoth-cards-note = Enter the cards of your own box. Catch removes mammoths from your room, Snipe from any room, and Spray from yours and its neighbours. For anything else, choose “By hand” and type the card's text.
companion-mammoth-cards-keys = Keys: N adds a card. Tab or the arrows, and Enter, for the rest.
