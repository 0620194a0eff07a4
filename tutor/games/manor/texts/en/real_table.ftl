## The modes

companion-manor-paint = 1. Floor plan
companion-manor-paint-note = This floor plan is ours, not the one in your box. Paint yours over it, with rugs as floor, and save it under “File”. You can name the pawns in the menu.
companion-manor-paint-keys = Keys: F, M, W, C, P and D pick floor, furniture, wall, chair, passage and door, and 1 to 5 a trap. The arrows go from square to square, or from side to side for walls, and Enter paints.
companion-manor-set-up = 2. Set up
companion-manor-set-up-note = Copy your table. Enter only your own characters and cards: for the others, counts are enough.
companion-manor-set-up-keys = Keys: 1 to 9 pick a tool. Tab and the arrows go to pawns, squares and counters, and Enter clicks. Esc puts a pawn down.
companion-manor-play = 3. Follow the game
companion-manor-play-note = Enter what every player rolls and does; the keys 1 to 6 enter the dice. The referee checks all that is public, and Hint and Solve work on your turns.

## Painting

manor-floor = Floor
manor-wall = Wall
manor-plan-name-taken = “{ $name }” could be taken for another pawn, or for a move.
manor-paint-brush = Brush
manor-paint-brush-passage = Passage
manor-paint-brush-door = Door
manor-paint-brush-bookcase = Bookcase
manor-paint-size = Size
manor-paint-width = Columns
manor-paint-height = Rows
manor-paint-clear = Clear the whole floor
manor-paint-works = Yes: a game can start on this plan.
manor-paint-flaw = Not playable yet. { $flaw }
manor-paint-prompt = { $brush }: click a square to paint it, and again to make it floor.
manor-paint-prompt-wall = Wall: click the line between two squares to put one up, or to take it down.
manor-paint-side = Between { $a } and { $b }: { $wall ->
        [1] a wall
       *[0] open
    }
manor-paint-names = Name the pawns
manor-paint-file = File
manor-paint-save = Save the plan
manor-paint-open = Open the plan
manor-paint-no-file = First type the name of a file.
manor-paint-ask-replace = A file of that name exists. To keep it, type another name.
manor-paint-ask-replace-yes = Replace it
manor-paint-ask-open = Opening the file drops what you have painted here.
manor-paint-ask-open-yes = Open it
manor-paint-saved = Saved as { $file }. Open it here again, or play on it with tutor.play("manor", board="{ $file }").
manor-paint-saved-unfinished = Saved as { $file }. It cannot be played on yet: open it here again to finish it.

## Setting up

manor-draft-tools = What to enter
manor-draft-tool-put = Move pawns
manor-draft-tool-mine = My pawns
manor-draft-tool-portrait = Portrait
manor-draft-tool-seated = Still seated
manor-draft-tool-remove = Eliminated
manor-draft-tool-below = Under the pile
manor-draft-tool-hand = My cards
manor-draft-tool-discard = Discards
manor-draft-tool-counts = Players
manor-draft-prompt-put = Click a pawn, then its square. Two pawns can change places.
manor-draft-prompt-square = Click the square of { $pawn }.
manor-draft-prompt-mine = Click each of your own living characters.
manor-draft-prompt-portrait = Click the pawn whose portrait is on the wall.
manor-draft-prompt-seated = Outlined pawns are still on their first chair. Click one to change that.
manor-draft-prompt-remove = Click each eliminated pawn. To bring one back, click its name, then a square.
manor-draft-prompt-below = If you recall them, click the portraits under the pile, oldest first.
manor-draft-prompt-hand = Click each card that you hold. Another click adds a copy, or clears them.
manor-draft-prompt-discard = Click the discards that you know of. They make the hints better.
manor-draft-prompt-counts = Number the players clockwise. For the others, counts are enough.
manor-draft-mark = { $pawn }. { $tool }: { $on ->
        [1] yes
       *[0] no
    }
manor-draft-players = Players
manor-draft-me = I am player
manor-draft-turn = To play
manor-draft-detective = Detective
manor-draft-yours = You are player { $seat }: { $holdings }.
manor-draft-characters = P{ $seat } pawns
manor-draft-cards = P{ $seat } cards
manor-draft-no-chair = { $pawn } is not on a chair.
manor-draft-no-character = Mark your own characters, with “My pawns”.
manor-draft-won = This game is already won: fewer than two players have a character.
manor-draft-out-with-cards = A player with no character is out, and holds no card.
manor-draft-not-ready = The game cannot be followed from this position yet. { $flaw }
manor-set-up-first = A game is followed from its position: enter that under “Set up”.

## Following a game

manor-follow-dice = { $seat ->
        [0] You roll
       *[other] Player { $seat } rolls
    }: click one die, then the other.
manor-follow-move = Player { $seat } moves: click the die, the pawn, then its square.
manor-follow-portrait = Which portrait is on the wall now?
manor-follow-trap = { $pawn } is on a trap. Click player { $seat }'s card, or Draw, or Pass.
manor-follow-drawn = Player { $seat } has drawn. Click the card if they play it, or Pass if they keep it.
manor-follow-late-portrait = Player { $seat } rolled a double. Click Change the portrait if they do, or else End turn.
manor-follow-card = { $seat ->
        [0] Which card did you draw?
       *[other] Player { $seat } draws: a card that stays secret (C), or the detective (D)?
    }
manor-follow-owner = { $pawn } is eliminated. Whose character was it?
manor-follow-heir = { $pawn } inherits. Whose character is it?
manor-follow-discard = That player is out, and discards. Click { $count ->
        [one] their last card
       *[other] each of their { $count } cards
    }.
manor-follow-heading-first = First die
manor-follow-heading-second = Second die
manor-follow-heading-portrait = The new portrait
manor-follow-heading-owner = Whose?
manor-follow-heading-card = The card drawn
manor-follow-heading-play = The card played
manor-follow-heading-discard = The card discarded
manor-follow-heading-discards = Discards: { $count }
manor-follow-unseen-card = A card
manor-follow-unseen-discard = I did not see it
manor-follow-face-down = Face down
manor-follow-shuffle = They were shuffled into the deck
manor-follow-log-shuffle = The discards are shuffled into the deck.
manor-follow-log-discard = The player who is out discards { $card }.
manor-follow-not-your-turn = Hints and the solver are for your own turns: the tutor does not know the others' secrets.
manor-due-owner = First enter whose the eliminated pawn was.
manor-due-heir = First enter whose the winning pawn is.
manor-due-discard = First enter the discards of the player who is out.
manor-due-portrait = First enter the portrait that has come up.
manor-due-dice = First enter the dice.
manor-due-card = First enter the card that was drawn.
manor-due-play = No card or owner is due now: enter the player's move.
manor-holds-no-card = Player { $seat } holds no card.
manor-not-the-owner = By the counts of characters, that cannot be the owner of { $pawn }.
manor-portrait-below = The portrait of { $pawn } went under the pile, and others come before it.
manor-card-secret = Another player's card is their secret: enter only that they drew one.
manor-card-own = Say which card you drew.
manor-only-detectives = Only detectives are left in the deck. If the discards were shuffled in, enter that first.
manor-card-elsewhere = Every { $card } card is in your hand or among the discards. If those were shuffled in, enter that first.
