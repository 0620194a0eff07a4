## Around every page

button-menu = Menu
button-full-screen = Full screen
button-close = Close
button-done = Done
button-no = Cancel
button-keys = Keys and credits
details = Details
tab-coach = Coach
tab-moves = Moves
tab-details = More
board-name = The board
board-zoom-in = Zoom in
board-zoom-out = Show the whole board
board-confirm = Tap again to confirm:
board-no-answer = The tutor is not answering: its kernel is busy, or it has stopped. Run the cell again, or reload the page. On Binder, open the link again. Your game is kept.
board-download-progress = Download my progress
board-download-game = Download the game
board-helped-tip = Coming dice or cards were seen in this game: in a plan, or after a move that was then taken back.

## A game

game-welcome = Not sure what to do? Ask for a hint. A move that breaks a rule is stopped and explained, so try anything.
button-gauge = Chance of winning
button-gauge-tip = Shows an estimate beside the board
gauge-unknown = Your chance of winning is not estimated yet
button-what-if-stop = Stop trying moves
plan-play = Play this step
plan-return = Back to the plan
plan-close = Hide the plan
plan-done = done
plan-left = That move is not in the plan. Take it back, or play on your own way.
button-why = Why?
why-nothing = The search stopped before it had proved anything more.
button-look-ahead = Look ahead
follow-up-title = Look two or three turns ahead
moves-latest = The latest moves
moves-none = No move has been played yet.
moves-first = To the first move
moves-back = One move back
moves-forward = One move forward
moves-last = To the present position
moves-looking-back = Looking back: { $text }
ending-won = You win!
ending-lost = The game is lost
ending-draw = A draw
ending-rival-won = Player { $seat } wins
ending-player-won = Player { $seat } wins!
ending-lesson = Next lesson: { $title }
button-play-again = Play again
ask-save-secrets = The file holds the whole deal, with every player's secrets. Whoever opens it can see them.
ask-save-secrets-yes = Keep a copy anyway
share-position = Send this code to a friend, who pastes it under “Open…”. It holds what you can see, your own secrets included, and no coming dice.
share-puzzle = Send this puzzle's name to a friend, who pastes it under “Open…”.
share-code = The code
share-copy = Copy
share-copied = Copied

## A new game

new-game-title = { $game }: a new game
new-game-rivals = How many rivals?
new-game-difficulty = Difficulty
new-game-level = Who are they?
new-game-more = More options
new-game-keeps = The game in progress is kept. You can go back to it from the home screen.
level-random = Random bots
level-gentle = Gentle bots
level-easy = Easy bots
level-medium = Medium bots
level-strong = Strong bots
level-human = Friends at this screen
level-suggestion = You won { $wins ->
        [0] none
       *[other] { $wins }
    } of your last { $games } games { $kind ->
        [bots] against { $last }. Try { $level } next.
       *[difficulty] on { $last }. Try { $level } next.
    }
button-suggested-level = Try that level
option-upload = Upload a file
option-add = Add from the list
option-no-file = None
option-own-file = Your own
option-seed-invalid = The seed is a whole number, such as 7. Leave it empty for a new deal.

## Lessons, puzzles and packs

button-course = Lessons
button-give-up = Leave unfinished
button-replay = See why, step by step
practice-step = Number { $place }{ $done ->
        [1] , done
       *[0] { "" }
    }
practice-done-before = You have done this one. Play it again if you like.
drill-go-on = Good. Now finish the turn.
lesson-next = Next lesson
lesson-to-strategy = On to strategy
lesson-to-skipped = Do the skipped one
lesson-play = Play a game
lesson-rules = { $count ->
        [one] The rule in full
       *[other] The rules in full
    }
lesson-complete = Lesson complete.
lesson-ready = Lesson complete. You now know enough to play a game.
course-begin = Begin
course-go-on = Next lesson
course-next = Next
course-exercises = { $done } / { $total }
course-enough = That is enough to start playing
course-ready = You are ready to play.
course-not-ready = The first three lessons are enough to start a game.
puzzle-next = Next puzzle
puzzle-subtitle = grade { $grade } of 5 · your rating { $rating }
pack-results = Hand in…
pack-solved = Puzzles solved: { $solved } of { $total }.
pack-downloaded = The results of { $name } have been downloaded. Send that file to your teacher.
pack-other-name = The moves in this pack were made under another name. Are you another pupil?
pack-other-name-yes = Yes: drop them and start afresh
pack-other-name-other = No: I only corrected my name

## The review

review-method = Each move is judged by what its player could know then. Chances are estimates, unless they are called proved. A point is 1 % of chance of winning, or what is worth as much in time, pieces or score.
review-position = { $number ->
        [0] The start of the game.
       *[other] Move { $number }. { $text }
    }
review-next-point = Next turning point

## Home, progress and opening

home-welcome = Learn a game by playing it
home-play = Play
home-your-move = your move
home-players = { $most ->
        [1] 1 player
       *[other] { $least } to { $most } players
    }
home-daily-tried = Done. Another tomorrow
home-drills-note = Positions that you missed
home-solved = { $count ->
        [0] Lessons and ratings
        [one] 1 puzzle solved
       *[other] { $count } puzzles solved
    }
home-real-table-note = With your own pieces
real-table-lead = Play with your own pieces and dice. The tutor follows the game, checks the rules and gives hints.
companion-take-over = You have changed the position in another mode. Taking it here replaces what you have entered in this one.
companion-take-over-yes = Take the new position
companion-take-over-other = Keep what I entered
editor-file-name = File name
progress-title = My progress
progress-rating = puzzle rating
progress-solved = puzzles solved at first try
progress-no-broken = None so far.
progress-upload = Add progress from a file
progress-where = { $place ->
        [account] Your progress is kept in your account on this server.
        [server] Your progress is kept only where the tutor runs. If that will be erased, download it.
       *[browser] Your progress is kept where the tutor runs, and in this browser.
    }
forget-me = Forget me
forget-warning =
    { $account ->
        [1] This erases your progress, your unfinished games and your packs from your account. This browser keeps none of them, so on a shared computer it is enough to log out.
       *[other] This erases your progress, your unfinished games and your packs, both in this browser and where the tutor runs. Do it before you leave a shared computer.
    }
    It cannot be undone.
forget-yes = Erase it all
forget-done = Your progress, games and packs have been erased.
browser-copy-unread = Part of the progress that this browser kept could not be added to yours.
browser-copy-set-aside = That part has been saved as { $file }.
browser-copy-unknown-file = The tutor keeps no file of that name.
browser-copy-left-alone = The progress that this browser kept could not be added, and is left as it is. Download your new progress before you leave. { $cause }
open-button = Open…
open-title = Open
open-upload = Upload a file
open-kinds = A saved game, a position, a pack, your progress, a floor plan, cards, a map or a warband.
open-unfinished = Unfinished games
open-files = Files beside this notebook
open-nothing-pasted = First paste a friend's code here.
open-no-code = There is no code in that text. A code begins with “tt1:”.
open-packs = Packs that you have begun
open-pack-size = { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    }
