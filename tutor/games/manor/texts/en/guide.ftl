## The guided first game: each rule, when it first matters

guide-manor-characters = Some of the pawns are secretly yours: their cards are in your hand. Anybody may move any pawn, so try not to give yours away.
guide-manor-win-door = The portrait on the wall shows the heir. If that pawn gets out of the front door, its owner wins, whoever moved it.
guide-manor-turn = You move two different pawns, one for each die. Click a pawn, and then a lit square.
guide-manor-seated = First everybody must leave the table. Until then only seated pawns move, and none may stop on a trap.
guide-manor-exact-steps = A pawn takes exactly the steps on its die. It never moves diagonally, uses a square twice, or passes through a pawn.
guide-manor-double = A double! You may move one pawn by both dice together. Before you move, you may also change the portrait.
guide-manor-passage = Everybody is up, so the traps are now in play. The secret passages are all joined: the hop from one to another costs one step.
guide-manor-trap-draw = A pawn has stopped on a trap square. Whoever moved it may play a card that shows this trap or, with no such card, draw one.
guide-manor-trap-card = You hold a trap card. Move a pawn onto a trap that it shows, and you may play it to put that pawn out of the game. A joker fits any trap.
guide-manor-detective = A detective card was drawn, so he takes a step towards the house. After 13 steps he arrives, and the owner of the portrait wins.
guide-manor-eliminated = A pawn has been trapped. It leaves the board with its portrait, and everybody learns whose it was.
guide-manor-win-survivor = A player is down to one pawn. Whoever owns the last one alive wins too.
guide-manor-door = The heir is close to the door, and no other pawn may go out. If the heir is yours, run. If not, lead it away.
