manor-title = The manor
manor-goal = Move anyone's pawns. Get your own out of the door while its portrait hangs, or trap all the others.
manor-blurb = Bluff, set traps, and slip out of the door with the fortune.
manor-tab = Pawns
manor-ours = Unofficial. The floor plan is not the one in the box: it, the art and every rule marked “House ruling” are ours, not the publisher's.
manor-keys = Keys: R rolls, 1 to 6 pick a die and 0 a double's sum, D draws, P passes, O changes the portrait. Tab, the arrows and Enter pick pawns and squares.

## Names

manor-butler = Butler
manor-maid = Maid
manor-doctor = Doctor
manor-friend = Friend
manor-chauffeur = Chauffeur
manor-coach = Coach
manor-boyfriend = Boyfriend
manor-hairdresser = Hairdresser
manor-seer = Seer
manor-gardener = Gardener
manor-chef = Chef
manor-cat = Cat
manor-statue = Statue
manor-bookcase = Bookcase
manor-stairs = Stairs
manor-fireplace = Fireplace
manor-chandelier = Chandelier
manor-joker = Joker
manor-detective = Detective
manor-passage = Secret passage
manor-door = Front door
manor-chair = Chair
manor-furniture = Furniture
manor-the-butler = the Butler
manor-the-maid = the Maid
manor-the-doctor = the Doctor
manor-the-friend = the Friend
manor-the-chauffeur = the Chauffeur
manor-the-coach = the Coach
manor-the-boyfriend = the Boyfriend
manor-the-hairdresser = the Hairdresser
manor-the-seer = the Seer
manor-the-gardener = the Gardener
manor-the-chef = the Chef
manor-the-cat = the Cat
manor-room-study = Study
manor-room-dining = Dining room
manor-room-gallery = Gallery
manor-room-veranda = Veranda
manor-room-ballroom = Ballroom
manor-room-hall = Hall
manor-to = { $kind ->
        [statue] to the statue ({ $square })
        [bookcase] to the bookcase ({ $square })
        [stairs] to the stairs ({ $square })
        [fireplace] to the fireplace ({ $square })
        [chandelier] to the chandelier ({ $square })
        [passage] to the passage on { $square }
        [door] out of the door
       *[other] to { $square }
    }
manor-pawn-to = { $pawn } to { $square }

## Rules

rule-manor-win-door = When the pawn whose portrait hangs goes out of the front door, its owner wins.
rule-manor-win-detective = When the detective has walked from Start to Game Over, at the door, the owner of the portrait on the wall wins.
rule-manor-win-survivor = When only one character is left alive, its owner wins.
rule-manor-win-details = The owner wins whoever made the move. A player who owns every living character wins too.
rule-manor-characters = The twelve characters are dealt in secret, as evenly as they go. The ones you get are your pawns.
rule-manor-pawn-names = The pawns are named by their roles in the household.
rule-manor-portraits = One portrait hangs at a time. The others wait in a pile whose order nobody may look at.
rule-manor-agatha = Everybody is after Aunt Agatha's fortune. Her portrait covers the twelve shuffled ones. It is taken down for good as play begins, and uncovers the first heir.
rule-manor-set-up = Each pawn starts on a chair. The highest roll of two dice begins, and play goes clockwise.
rule-manor-seating = The players may put the pawns on the chairs in any order. Choose yours under “More options”, in a new game.
rule-manor-set-up-details = Two to six can play. The chairs are given out at random unless you choose, and a tie for the first turn is rolled again.
rule-manor-floor-plan = The sheet shows no floor plan, so this one is ours. You can load the one from your box.
rule-manor-turn = Roll two dice, then move two different pawns, one for each die, in either order. They may be anyone's.
rule-manor-one-at-a-time = Finish with one pawn, its trap included, before you move the next.
rule-manor-must-move = You must move if you can. A die that no pawn can use when its move comes is lost.
rule-manor-double = On a double, and only then, you may move one pawn by the sum, and you may send the portrait to the bottom of the pile.
rule-manor-swap-first = The portrait is changed before you move, and only once in a turn. An option allows it later too.
rule-manor-late-portrait = The sheet does not say when a double changes the portrait. With the option late_portrait, you may also change it between your two moves or after them, still once in a turn.
rule-manor-exact-steps = A pawn takes exactly as many steps as the die shows, never diagonally.
rule-manor-no-crossing = A move uses no square twice, and does not come back to the one that it started on.
rule-manor-obstacles = A pawn cannot stop on or pass through another pawn, furniture or a wall.
rule-manor-rugs = A rug is not furniture: pawns cross it and stop on it as on any other floor. Our floor plan has none; on your own, paint rugs as floor.
rule-manor-chairs = A pawn may not use the chairs, unless it is blocked.
rule-manor-passage = The hop from one secret passage to any other costs one step.
rule-manor-seated = Until every pawn has left its first chair, only seated pawns move, and no move ends on a trap square.
rule-manor-move-details = A pawn is blocked when it has no other move with that die. If no seated pawn can use a die, any pawn may. A move may hop more than once, and crossing a trap square does nothing.
rule-manor-door = Only the pawn whose portrait hangs may enter the door.
rule-manor-door-count = The door ends a move, even with steps left. The sheet can be read as asking for the exact count (option exact_door).
rule-manor-trap-card = When your move ends on a trap square, a card that names that trap, or a joker, eliminates the pawn.
rule-manor-trap-draw = With no such card you may draw one in secret, then play it or keep it. The rule book lets you draw in any case (option draw_with_match).
rule-manor-trap-optional = You may also leave a pawn on a trap square, and neither play nor draw.
rule-manor-drawn-only = After a draw, only the card drawn may be played on that pawn.
rule-manor-trap-fresh = A trap catches only a pawn that you have just moved onto it. A trap can be sprung any number of times.
rule-manor-detective = A drawn detective card is shown and discarded, the detective takes one of his 13 steps (option detective_steps), and you draw again. An empty deck is rebuilt from the discards.
rule-manor-deck = The thirty trap cards are one for each trap, one for each pair of traps, ten detectives and five jokers.
rule-manor-jokers = The sheet counts 30 trap cards, and we take five of them to be jokers. The English box has 29, with four jokers: the option jokers sets their number.
rule-manor-eliminated = An eliminated pawn leaves the board, its owner shows its card, and its portrait is removed.
rule-manor-player-out = A player with no living character is out, and discards their trap cards.
rule-manor-face-down = With the option face_down, two players get four characters each, and two more that nobody sees before the end.
rule-manor-face-down-details = A face-down character stays hidden when trapped. Nobody is out early, and winning by survival takes a single survivor.
rule-manor-turn-limit = A game need not end. With the option turn_limit, reaching the limit is a draw.
rule-manor-notation = A move is “roll”, a pawn with its steps and square as in “cat 4 f9”, “portrait”, “trap joker”, “draw” or “pass”.

## Refusals

illegal-manor-eliminated = { $pawn } is out of the game.
illegal-manor-seated = { $pawn } must wait: { $other } is still seated, and can use the { $steps }.
illegal-manor-door = { $pawn } cannot use the door: that is not the portrait on the wall.
illegal-manor-chairs = { $pawn } would need a chair to get to { $square }, and has other moves.
illegal-manor-no-crossing = To end on { $square } with a { $steps }, { $pawn } would have to use a square twice.
illegal-manor-must-move = A pawn can still use a die, so you cannot pass.
illegal-manor-one-at-a-time = { $pawn } is on a trap square: play a card, draw or pass first.
illegal-manor-trap-fresh = You have not just moved a pawn onto a trap square.
illegal-manor-swap-first = It is too late to change the portrait in this turn.
illegal-manor-late-portrait = Your dice are used: change the portrait, or pass to end your turn.
manor-swapped-already = The portrait has already been changed in this turn.
illegal-manor-trap-draw = You hold { $card }, which springs this trap, so you may not draw.
illegal-manor-trap-card = { $card } does not spring this trap, which is: { $trap }.
illegal-manor-drawn-only = { $card } is not the card that you have just drawn.
manor-furniture-there = There is furniture on { $square }.
manor-own-square = { $pawn } is already on { $square }.
manor-taken = { $other } stands on { $square }.
manor-trap-too-early = { $square } is a trap square, and { $other } is still seated.
manor-in-the-way = { $other } is in the way: no free path gets { $pawn } to { $square } with a { $steps }.
manor-cut-off = No path at all leads to { $square }.
manor-too-far = Too far: { $square } is { $distance } steps away, and the move has only { $steps }.
manor-wall-between = A wall stands between { $a } and { $b }: the way round to { $square } takes { $distance } steps, and the move has only { $steps }.
manor-parity = { $square } is { $distance } away, which is { $odd ->
        [1] odd
       *[0] even
    }. A detour on foot adds an even number of steps, so a { $steps } cannot end there.
manor-sum = The dice differ, so they cannot be added up.
manor-no-such-die = You have no die left that gives { $steps }.
manor-moved-already = { $pawn } has already moved in this turn.
manor-no-double = You did not roll a double.
manor-drawn-already = You have already drawn for this pawn.
manor-not-in-hand = You do not hold the card { $card }.
manor-roll-first = Roll the dice first.
manor-rolled-already = The dice have been rolled: now move a pawn.
manor-which-die = That could be “{ $first }” or “{ $second }”.
manor-no-such-square = There is no square “{ $square }”: they go from a1 to { $last }.
manor-two-dice = A roll is two dice, such as [3, 4].
manor-face-down-players = This option is for two players, not { $count }.
manor-jokers = The deck can have 0 to { $most } jokers, not { $value }. The usual game has 5, and the English box 4.
manor-seating-form = “{ $value }” is not a seating. Write “random”, or list the twelve pawns in the order of the chairs: { $pawns }.
manor-seating-twice = { $pawn } has two chairs, { $first } and { $second }. Still without a chair: { $missing }.
manor-seating-short = The seating fills { $count } of the 12 chairs. Give each of the others “random” or one of: { $missing }.
manor-turn-unfinished = Give the pawn moves of the whole first turn.
manor-plan-ragged = This row has { $length } squares where the others have { $width }: look at { $square }.
manor-plan-letter = “{ $letter }” on { $square } is not one of . # c P D S B E F L.
manor-plan-wall-form = A wall is written as two squares, such as “e2|f2”, not “{ $wall }”.
manor-plan-wall-apart = No wall can stand between { $a } and { $b }: they do not touch.
manor-plan-chairs = Too few chairs: the pawns need { $limit }, and the plan has { $count } ({ $squares }).
manor-plan-doors = The plan needs exactly one front door, and has { $count } ({ $squares }).
manor-plan-passages = The plan has { $count } secret passages ({ $squares }), and the most is { $limit }.
manor-plan-no-trap = The plan has no trap.
manor-plan-chair-cut-off = No way leads from the chair on { $square } to the door.
manor-plan-door-cut-off = No pawn can get from a chair to the door on { $square }.
manor-plan-trap-cut-off = No pawn can get from a chair to the trap on { $square }.
fault-manor-furniture = { $pawn } is on furniture, on { $square }.
fault-manor-shared = { $pawn } and { $other } are both on { $square }.
fault-manor-door = { $pawn } is on the door, { $square }, but the game has no ending.
fault-manor-seated = { $pawn } is listed as seated, but is not on a chair.
fault-manor-absent = { $pawn } has a portrait, but is not among the pawns.
fault-manor-two-portraits = The portrait of { $pawn } is both on the wall and in the pile.
fault-manor-dice = The roll, the dice left and the pawns moved do not fit together.
fault-manor-stage = This stage needs the last pawn moved to be on a trap square, and after a draw a card in hand.
fault-manor-late-portrait = This stage needs the option late_portrait, a double with no die left, and a portrait that has not been changed in this turn.
fault-manor-jokers = Too many jokers: the hand and the discards hold { $count }, and this deck has { $most }.
fault-manor-finished = With this value the game is over, but it has no ending.
fault-manor-out = A player who is out is to move, or still has a character.
fault-manor-characters = The counts do not fit the living pawns ({ $living }) and your own ({ $mine }).
fault-manor-alive = { $pawn } is listed as eliminated, but is on the board.
fault-manor-detective = A detective card is never kept in hand.
fault-manor-cards = The counts do not fit your hand ({ $hand }) and the cards left for the others ({ $spare }).

## Options

option-manor-face-down = Face-down characters (two players)
option-manor-draw-with-match = Draw even with a matching card
option-manor-exact-door = Exact count for the door
option-manor-late-portrait = Change the portrait after moving too
option-manor-jokers = Jokers
option-manor-joker-count = { $count ->
        [4] 4 (English box)
       *[other] { $count } ({ $cards } cards)
    }
option-manor-seating = Seating (row by row, from the top left)
option-manor-seating-place = Chair { $place }
option-manor-random-chair = at random
option-manor-detective-steps = Detective's steps
option-manor-turn-limit = Turn limit (0: none)
option-manor-board = Your own floor plan
option-manor-defender-roll = Defender's roll
option-manor-next-roll = Your next roll
option-manor-targets = Target
option-manor-goal = Goal
option-manor-second-defender-roll = Their 2nd roll
option-manor-third-roll = Your 3rd roll
manor-goal-trap = a trap
manor-goal-door = the door
manor-none-roll = none
manor-any-roll = any
manor-all-targets = all but mine

## The picture

manor-heading-mine = Your characters (secret)
manor-heading-others = The others
manor-heading-all = Characters
manor-heading-hand = Your trap cards
manor-against = against { $count }
manor-whose-turn = { $seat ->
        [0] Your turn
       *[other] Player { $seat }'s turn
    }
manor-heir = { $seat ->
        [0] Nobody inherits
       *[other] Player { $seat } inherits
    }
manor-turn = Turn { $turn }
manor-before-play = Who starts?
manor-standing = { $mine ->
        [one] 1 pawn
       *[other] { $mine } pawns
    } to { $others }
manor-pawns-left = { $count ->
        [one] 1 pawn
       *[other] { $count } pawns
    } in the house
manor-no-cards = No trap card: draw one on a trap square.
manor-button-leave-trial = Stop trying
manor-deck = Deck: { $count }
manor-holdings = { $characters } alive, { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
manor-button-roll = Roll the dice
manor-button-portrait = Change the portrait
manor-button-draw = Draw
manor-button-pass = Pass
manor-button-end-turn = End turn
manor-steps = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
manor-overlay-danger = Trap danger
manor-overlay-door = Way to the door
manor-overlay-danger-text = Chance that the next roll can put each of your pawns on a trap square: { $risks }.
manor-overlay-door-text = { $steps ->
        [0] { $pawn } has no free way to the door.
       *[other] The portrait is of { $pawn }, { manor-steps } from the door.
    } Chance of getting out this turn: { $chance }.
manor-table-trap = rolls let you spring a trap
manor-table-door = rolls reach the door

## Play

manor-prompt-waiting = Player { $seat } is to play.
manor-prompt-roll = Your turn: roll the dice. Or click a pawn to see where it could go.
manor-prompt-pawn = Pick a die and any pawn, yours or not.
manor-prompt-stuck = No pawn can use the dice that are left. Pass.
manor-prompt-trial = Only a try: make a first turn, and the solver will answer it.
manor-prompt-square = { $pawn }, { manor-steps }: { $count ->
        [0] no square is in reach. Click one to learn why.
       *[other] click a lit square, or another to learn why not.
    }
manor-prompt-explore = With a { $steps }, { $pawn } could end on { $count ->
        [one] 1 square
       *[other] { $count } squares
    }. Try another die, or roll.
manor-prompt-trap = { $pawn } is on a trap: { $trap }. Play a card, draw one, or pass.
manor-prompt-drawn = You drew { $card }. Play it if it matches, or pass and keep it.
manor-prompt-late-portrait = You rolled a double: change the portrait now, or end your turn.
manor-do-move = Move { $pawn } { $where } with the { $steps }
manor-do-trap = Spring the trap with { $card }
manor-do-roll = Roll the dice
manor-do-portrait = Change the portrait
manor-do-draw = Draw a card
manor-do-pass = Pass
manor-do-end-turn = End your turn, and leave the portrait up
manor-no-move = no pawn can move
manor-end-door = { $pawn } is out of the door: player { $seat } wins.
manor-end-detective = The detective arrives with the portrait of { $pawn } on the wall: player { $seat } wins.
manor-end-survivor = { $seat ->
        [0] No character is left alive.
       *[other] Only player { $seat } has a character left, and wins.
    }
manor-end-turn-limit = The turn limit is reached: the game is a draw.
manor-why-door = { $seat ->
        [0] Your pawn
       *[other] Player { $seat }'s pawn
    }, { $pawn }, got out of the door while its portrait hung.
manor-why-detective = The detective arrived while the portrait showed { $pawn }, { $seat ->
        [0] your pawn.
       *[other] player { $seat }'s pawn.
    }
manor-why-survivor = { $seat ->
        [0] Only you have
       *[other] Only player { $seat } has
    } a character left alive.
manor-log-dice = { $seat ->
        [0] You roll
       *[other] Player { $seat } rolls
    } { $first } and { $second }{ $contest ->
        [1] { " " }to see who starts.
       *[0] .
    }
manor-log-move = { $seat ->
        [0] You move
       *[other] Player { $seat } moves
    } { $pawn } from { $start } { $where }{ $hops ->
        [0] .
       *[other] , through a secret passage.
    }
manor-log-hang = The portrait of { $pawn } goes on the wall.
manor-log-agatha = Aunt Agatha's portrait comes down, and uncovers that of { $pawn }.
manor-log-portrait = { $seat ->
        [0] You send
       *[other] Player { $seat } sends
    } the portrait to the bottom of the pile.
manor-log-detective = { $seat ->
        [0] You draw
       *[other] Player { $seat } draws
    } the detective, who takes step { $step }.
manor-log-card = { $seat ->
        [0] You draw
       *[other] Player { $seat } draws
    } { $card }.
manor-log-secret = { $seat ->
        [0] You draw
       *[other] Player { $seat } draws
    } a card.
manor-log-trap = { $seat ->
        [0] You trap
       *[other] Player { $seat } traps
    } { $pawn } with { $card }. { $whose ->
        [nobody] It was a face-down character.
        [you] It was yours.
       *[rival] It belonged to player { $owner }.
    }
manor-log-out = { $seat ->
        [0] You are
       *[other] Player { $seat } is
    } out.
manor-log-pass-move = { $seat ->
        [0] You cannot move, and lose
       *[other] Player { $seat } cannot move, and loses
    } the die.
manor-log-pass-trap = { $seat ->
        [0] You leave
       *[other] Player { $seat } leaves
    } the trap alone.
manor-log-pass-drawn = { $seat ->
        [0] You keep
       *[other] Player { $seat } keeps
    } the card.
manor-log-pass-late-portrait = { $seat ->
        [0] You leave
       *[other] Player { $seat } leaves
    } the portrait up.
manor-text-table =
    The manor, turn { $turn }, player { $seat }. Dice left: { $dice }.
    Portrait: { $portrait }. Detective: step { $detective } of { $steps }.
    Pawns: { $pawns }.
    Still seated: { $seated }.
    Eliminated: { $gone }.
    Cards in the deck: { $deck }. Discards: { $discard }.
manor-text-house = The floor plan runs from a1, at the top left, to { $last }.
manor-text-secrets = Your characters: { $mine }. Your trap cards: { $hand }.

## Trap lines

manor-answer-now = { $count ->
        [0] No line traps a target with this roll and a card that you hold: every move was tried.
        [one] Forced with this roll, by one line: { $line }.
       *[other] Forced with this roll, by { $count } lines. The shortest: { $line }.
    }
manor-answer-now-stopped = Forced with this roll: { $line }. The search stopped early, so there may be more lines than the { $count } found.
manor-answer-rolls = { $rolls ->
        [36] Forced: each of the 36 rolls has a line that springs a trap.
       *[other] Not forced: { $rolls } of the 36 rolls ({ $share }) have a line that springs a trap with a card that you hold.
    }
manor-answer-forced = Forced in two turns, { $rolls }, provided that the defender only moves pawns{ $unless }. This is proved against every such defence. First turn: { $line }.
manor-answer-none = { $own ->
        [1] Your first turn does not force
       *[0] No first turn forces
    } a trap in two that works { $rolls }.
manor-answer-too-late = No trap can be forced in two turns: the turn limit ends the game before your next turn.
manor-answer-players = With three or more players the two-turn question is not decided.
manor-answer-tried = { $own ->
        [1] You tried: { $line }.
       *[0] The best try found: { $line }.
    }
manor-answer-refuted = With { $roll }, the defender { $count ->
        [0] cannot move
       *[other] moves { $moves }
    }. Your { $next } then springs no trap.
manor-answer-chance = { $players ->
        [2] Estimated chance of a line next turn, against the best defence and with random rolls
       *[other] Estimated chance that the threat survives the round
    }: { $chance } ± { $error }.
manor-answer-unknown = Not decided yet{ $stage ->
        [graph] : at least { $done } of { $total } first turns examined.
        [cp-sat] : a first turn is being checked, and holds against at least { $done } of the defender's { $total } different rolls.
       *[start] .
    }
manor-assumes-line = A line uses a card that you hold. It draws nothing, leaves the portrait alone and takes nobody out of the door.
manor-assumes-defence = This assumes that you use a card that you hold, and that the defender moves pawns but plays no card, draws none and leaves the portrait alone.
manor-explain-no-card = You hold no trap card, so there is no sure trap to find. Move a pawn onto a trap square to draw one.
manor-explain-rolls = { $rolls ->
        [0] None of the 36 rolls lets
        [one] Only 1 of the 36 rolls lets
        [36] Each of the 36 rolls lets
       *[other] { $rolls } of the 36 rolls let
    } you spring a trap with a card that you hold.
manor-explain-not-now = With this roll and the cards that you hold, no target can be trapped.
manor-explain-now = You can trap { $pawn } in this turn.
manor-explain-ways = { $all ->
        [1] Ways to spring a trap with this roll
       *[0] Ways found before the search stopped
    }: { $count }.
manor-explain-given = { $roll ->
        [any] whatever the defender rolls
       *[other] if the defender rolls { $roll }
    } and { $next ->
        [any] whatever you roll next
       *[other] if you then roll { $next }
    }
manor-explain-forced = This turn forces a trap in your next, { $rolls }, provided that the defender only moves pawns{ $unless }. The finish depends on the defence: use Solve again then.
manor-explain-none = No first turn is sure to give you a trap in your next, { $rolls }.
manor-explain-best-try = Here is the best try found.
manor-ahead-given = when the next rolls are { $roll } for the defender, { $next } for you, { $second } for the defender and { $third } for you
manor-ahead-any = anything
manor-ahead-forced = { $goal ->
        [door] A win by the door, with { $pawn }, is forced
       *[trap] A trap is forced
    } in { $turns ->
        [2] two
       *[3] three
    } turns, { $rolls }, provided that the defender only moves pawns (no card, no draw and no change of portrait){ $unless }.
manor-ahead-none = { $own ->
        [1] Your first turn does not force
       *[0] No first turn forces
    } { $goal ->
        [door] a win by the door, by moving pawns alone,
       *[trap] a trap with a card that you hold
    } within { $turns ->
        [2] two
       *[3] three
    } turns, { $rolls }.
manor-ahead-walks-out = Your first turn ends the game by the door, so no trap follows.
manor-ahead-undecided = The question is not decided.
manor-ahead-too-late = The turn limit ends the game before your { $turns ->
        [1] next
       *[2] third
    } turn.
manor-ahead-players = The solver looks beyond this turn only when two players are left.
manor-ahead-line = This turn: { $line }.
manor-ahead-tried = { $own ->
        [1] You tried: { $line }.
       *[0] A natural try: { $line }.
    }
manor-ahead-refuted = It fails when the defender, with { $roll }, { $count ->
        [0] cannot move
       *[other] moves { $moves }
    }.
manor-ahead-again = Every defence was covered. Your next moves depend on the one that is played: use Solve again then.
manor-door-not-yours = The door wins only for the owner of the portrait, and no portrait that you know to be yours is on the wall.
manor-door-now = You can win in this turn, by taking { $pawn } out of the door.
manor-door-not-now = With this roll, no moves take { $pawn } out of the door.
manor-door-rolls = { $rolls ->
        [0] None of the 36 rolls lets
        [one] Only 1 of the 36 rolls lets
        [36] Each of the 36 rolls lets
       *[other] { $rolls } of the 36 rolls let
    } you take { $pawn } out of the door.
manor-slide-try = A try: { $line }.
manor-slide-first = Your turn: { $line }.
manor-slide-refuted = You, with { $roll }: no target can be trapped.
manor-slide-line = One way: { $line }.
manor-slide-defence = The defender, with { $roll }: { $line }.
manor-slide-finish = You, with { $roll }: { $line }.
manor-slide-roll = With { $roll }: { $line }.
manor-model-needs-dice = The model is of a trap with this roll, so it needs a position in which a die is about to be used.
