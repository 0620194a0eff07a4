## Files

source-type = Expected the path of a file, not { $value }.
source-is-text = This is what a file holds, not its path. Give the path, or a dict such as json.loads(text).
file-syntax-neither = This is neither JSON, which begins with “{"{"}”, nor TOML, which has lines such as game = "manor". It begins: “{ $text }”.
save-too-big = The game is too big for one file, so its save could not be opened. Keep its position.
file-missing = There is no such file.
file-missing-near = There is no such file. The nearest is “{ $nearest }”.
file-not-plain = This is a folder or a device, not a file.
file-unreadable = The file cannot be read ({ $cause }).{ file-trouble }
file-unwritable = The file cannot be written ({ $cause }).{ file-trouble } Nothing was changed.
file-trouble = { $trouble ->
        [full] {" "}The disk is full.
        [denied] {" "}It is protected, or open in another program.
        [no-folder] {" "}Its folder does not exist.
       *[other] {""}
    }
file-too-big = The file is over the limit of { $limit } bytes.
file-too-deep = Tables and lists are nested deeper than the limit of { $limit }.
file-too-many-values = There are more values than the limit of { $limit }.
file-not-text = This is not a text file. Save it as plain text: TOML or JSON. A warband or a card set may also be CSV, xlsx, ods or xls.
file-empty = The file is empty.
file-syntax = This is not valid { $format }: { $cause }
file-syntax-at = This is not valid { $format }, at line { $line }: “{ $text }” ({ $cause }). Check its quotes, commas and brackets, and those of the line before.
version-newer = This is version { $version } of the format, from a newer Tabletop Tutor. This one reads up to version { $known }: please upgrade.
game-missing = The key “game” is missing. It is one of: { $games }. A floor plan, card set, map or warband is not opened alone: give it as an option of its game.

## Keys and values

unknown-name = Unknown { $kind ->
        [key] key or option
        [card] card
        [effect] effect
        [game] game
        [goal] goal
        [language] language
        [player] kind of player
        [pawn] pawn
        [puzzle] puzzle
        [lesson] lesson
        [model] model
        [move] move
        [warband] warband
        [column] column
        [command] command
       *[other] name
    } “{ $name }”.
unknown-name-nearest = The nearest is “{ $nearest }”.
unknown-name-allowed = Choose from: { $allowed }.
move-form = “{ $move }” cannot be read. Write it as “{ $form }”.
no-keywords = Unknown keyword “{ $name }”: this call takes none.
call-misfit = The arguments do not fit “{ $name }”: { $cause }.
cli-left-over = “{ $name }” is one argument too many. Put a name that has spaces in quotes.
file-other-kind = { $kind ->
        [pack] This is a puzzle pack. Give it to “Open…” on the home screen, or check it with “tabletop-tutor prove”.
        [progress] This is a progress file. Give it to “Open…” on the home screen.
        [results] These are a pupil's results. Mark them with “tabletop-tutor results PACK RESULT”.
        [save] This is a saved game. Give it to “Open…” on the home screen, or to tutor.load.
       *[position] This is a position. Give it to “Open…” on the home screen, or make a pack of it with “tabletop-tutor pack”.
    }
other-game = This is a position of “{ $game }”, where one of “{ $wanted }” is needed.
save-two-starts = A game begins from “rules” or from “position”, not both. A position has a “rules” table of its own.
save-no-position = This file holds a floor plan, or a rival's turn at a real table. Save the game on your own turn.
save-too-long = The game has more steps than the limit of { $limit }, so its save could not be opened. Keep its position.
results-too-slow = These moves take longer to play again than the limit of { $limit } seconds.
key-twice = “{ $name }” is given twice.
key-missing = This key is needed.
value-not-whole = Expected a whole number, not “{ $value }”.
value-not-number = Expected a number, not “{ $value }”.
value-not-boolean = Expected true or false, not “{ $value }”.
value-not-text = Expected a name in quotes, not { $value }.
value-not-list = Expected a list in square brackets, not “{ $value }”.
value-not-table = Expected a table of keys and values, not “{ $value }”.
value-too-small = { $value } is too small: the least is { $limit }.
value-too-big = { $value } is too big: the most is { $limit }.
value-too-long = “{ $value }” is longer than the limit of { $limit } letters.
value-invalid = “{ $value }” cannot be used here.
list-too-short = Too few entries: the least is { $limit }.
list-too-long = Too many entries: the most is { $limit }.
player-count = The number of players is { $count }, and must be from { $least } to { $most }.
one-a-seat = Give one number for each of the { $count } players.
