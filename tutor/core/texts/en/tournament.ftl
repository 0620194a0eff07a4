own-bot-failed = Your bot “{ $name }” failed at { $place }, with { $cause }
own-bot-endless = Your bots have made { $count } moves, and the game has not ended. Give it a turn limit, or use tutor.match, which stops such games.
own-bot-class = “{ $name }” is a class. Give an object of it: { $name }().
needs-pandas = This needs pandas. Run “import pandas” in a cell first.

tournament-playing = Playing
tournament-interrupted = The games played so far are kept. Run the same command again to go on.
tournament-bad-name = “{ $name }” cannot be a bot’s name, which must have from 1 to { $limit } letters.
tournament-same-name = Two bots are named “{ $name }”. Rename one, or give the bots as a dict, by name.
tournament-empty-folder = This folder holds no .py file.
tournament-unsendable = This bot cannot be sent to a process of its own ({ $cause }). Keep open files and connections inside the function, or put it in a .py file.
tournament-too-few = There are too few bots: { $count }, where a game needs { $seats }. Add a built-in one, such as "easy".
tournament-unknown-bot = “{ $name }” is no file or folder here, and no built-in bot. Those are: { $levels }.
tournament-too-long = That would be { $count } games, and the most is { $limit }. Ask for fewer games, or split the bots into groups.
tournament-players-number = Give the number of seats in a game here. The bots go in the second argument.
tournament-no-processes = A tournament runs its bots in processes, so it needs the full install of the tutor. In a browser, use tutor.match.
tournament-worker-died = A worker process has died, perhaps for lack of memory. The games played so far are kept: start the same tournament again to go on.
tournament-other-journal = This file should hold the games of an interrupted tournament, and does not. Delete it to begin again.
tournament-no-game = There is no game { $value }. The games are numbered from 0 to { $last }.

forfeit = { $name } forfeits { $when }: { $cause }
forfeit-at-start = { $name } could not start: { $cause }
forfeit-illegal = it played “{ $move }”, which is illegal. { $refusal }
forfeit-cause = { $kind ->
        [timeout] it gave no answer within { $detail } s.
        [exit] its process ended with no answer.
        [not-text] it returned { $detail }, and not a move as text.
        [no-function] its file has no function named “bot”.
       *[exception] it raised { $detail }.
    }
tournament-forfeit = Game { $number }: { $text }{ $more ->
        [0] {""}
        [one] {" "}It forfeited one more game.
       *[other] {" "}It forfeited { $more } more games.
    }
tournament-column = { $name ->
        [bot] Bot
        [rating] Rating
        [interval] 95 % interval
        [games] Games
        [wins] Won
       *[forfeits] Forfeited
    }
tournament-interval = { $low } to { $high }
tournament-plot-ratings = Ratings, with their 95 % intervals
tournament-plot-pairs = Score of the row’s bot against the column’s, in %

cli-tournament = Play a round robin between bots. Pupils’ files run with your rights: this is no sandbox.
cli-tournament-game = mammoth, manor or chests
cli-tournament-bots = a built-in bot such as easy, a .py file that defines bot(position, legal_moves), or a folder of such files
cli-tournament-option = { $name ->
        [games] the games that each group of bots plays (default: { $games })
        [seed] the same seed gives the same deals (default: 0)
        [seconds] the time that a pupil’s bot has for each move (default: { $seconds })
        [players] the seats in a game (default: the fewest)
        [rule] a rule option, such as turn_limit=100; it may be repeated
        [csv] also write a row for each game, for a spreadsheet
        [plot] also draw the ratings, as an SVG file
       *[saves] also save each game in this folder, to open on the board
    }
cli-bad-rule = “{ $value }” is no rule option. Write one as --rule turn_limit=100.
cli-same-output = --csv and --plot name the same file.
