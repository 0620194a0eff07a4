## The guided first game: each rule, when it first matters

guide-mammoth-win = Mammoths are loose in the lab. You win by closing four doors, and a door closes when you catch the last mammoth in its room.
guide-mammoth-draw = You have drawn three cards. Click one to play it. Play as many as you like, in any order, and then end the turn.
guide-mammoth-door = There are mammoths in your room. Catch the last one, and its door closes. A room that has always been empty does not count.
guide-mammoth-walk-badge = Walking costs a badge: the one in the room that you leave. If your room has none, a Badge card lays one.
guide-mammoth-research = You hold Research. It takes any card from the lab and puts it on your discards, so you get it after the next shuffle.
guide-mammoth-discard = Cards are never kept for the next turn: played or not, they are discarded. When the pile runs out, the discards are shuffled and come back.
guide-mammoth-herd = More mammoths have come, as they do every turn. A die picks a room, and as many arrive as it holds, plus two. Each one rolls for its own room.
guide-mammoth-closed-door = That door is closed for good. You can still walk through it. Mammoths may come into the room again, but none can escape from it.
guide-mammoth-room-cap = A room is full, with three mammoths. While its door is open, any more go into its airlock as dangers.
guide-mammoth-airlock-cap = Watch the airlocks: each holds two dangers. When a room and its airlock are both full, the next mammoth escapes.
guide-mammoth-escape-limit = A mammoth has escaped. You can afford eight, but the ninth loses the game.
guide-mammoth-turn-limit = Time is running out: you lose if turn 18 ends without the fourth door.
