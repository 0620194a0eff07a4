## Rules

source-sheet = Rule sheet
source-book = Rule book
source-house = House ruling
source-page = { $source }, p. { $pages }
source-pages = { $source }, pp. { $pages }
with-rule = { $text } [{ $source }: { $rule }]
at-place = { $place }: { $text }
none = none

## Moves

move-unknown = “{ $move }” is not a move.
move-unknown-nearest = The nearest word is “{ $nearest }”.
move-unknown-allowed = A move can begin with: { $allowed }.
move-not-text = A move is a string, not { $value }.
game-over = The game is over.
chance-first = The dice or the cards come first.
chance-not-now = Nothing is rolled or drawn now.
not-offered = This game does not offer that.
nothing-to-undo = There is no move to undo.
nothing-to-redo = There is no move to redo.

## Hints and searches

hint-level = A hint's level is 1, 2 or 3, not { $value }.
hint-tempting = The turn that it is compared with: { $turn }.
hint-turn = The turn: { $turn }.
stopped-time = Time ran out.
stopped-cancelled = The search was stopped.
seconds-invalid = The time is a number of seconds, 0 or more, not { $value }.
thinking = Thinking…
searching = Searching…
searching-so-far = Still searching. { $text }
slide = Step { $place } of { $total }. { $text }

## Matches

match-needs-bots = A match is between bots: "random", "gentle", "easy", "medium", "strong" or a function of your own.
match-wins = { $name }: { $wins } of { $games } won, { $share } (95 % interval: { $low } to { $high })
match-undecided = Games with no winner: { $count }

## The screen

button-new = New game…
button-options = Options
button-start = Start
button-undo = Undo
button-redo = Redo
button-hint = Hint
button-more = Tell me more
button-solve = Solve
button-cancel = Stop
button-save = Save
button-rules = Ask a rule
button-language = Français
button-previous = Previous step
button-next = Next step
button-leave = Back to the game
button-open = Open
button-home = Home
ask-peek = The plan looks at the coming dice and cards, which a player cannot see. The game will be marked as helped.
ask-peek-yes = Show the plan
player = Player { $seat }
player-you = Player { $seat } (you)
player-human = Person
player-random = Random bot
player-gentle = Gentle bot
player-easy = Easy bot
player-medium = Medium bot
player-strong = Strong bot
board-cover = Pass the screen to player { $seat }. Player { $seat }: press here when nobody else is looking.
button-follow-up = Search
button-trial = Try my own first turn
option-seed = Seed
option-seed-empty = random
board-skip = Skip
board-text = The position as text
board-changed = The position has changed.
board-barred = not now
board-marked = suggested
board-common-keys = Page Down and Page Up go through all that can be played. In the list of moves, the arrows look back.
board-helped = Helped
saved = Saved as { $file }, beside this notebook. It opens from the home screen, with “Open…”.
unexpected-error = Something went wrong in the tutor: { $cause }
home-title = Tabletop Tutor
home-lead = A wrong move is stopped with the rule that it breaks, and a hint is one click away.

## The command

cli = With no command, opens the notebooks in JupyterLab.
cli-lang = the language of the answer
cli-dir = the folder for your copy of the notebooks
cli-port = the port to try first, on this computer only
cli-no-browser = print the address, and open no browser
cli-solve = the exact answer for a position
cli-hint = the best move from what the player can see
cli-check = whether a position is legal
cli-file = a position or a saved game, in TOML or JSON
cli-json = print JSON
cli-why = add the proved facts that explain the answer
cli-first-turn = your own first turn, as moves with commas between them
cli-seconds = the time limit (default: { $seconds })
check-clean = The position is legal.
cli-reach = the squares that a pawn of the manor can end on
cli-pawn = the pawn's name
cli-steps = the number of steps, from 1 to 12
cli-no-reach = “reach” needs a position of the manor.
cli-nowhere = The pawn has no legal move with this number of steps.
