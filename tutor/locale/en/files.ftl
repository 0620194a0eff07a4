## Files

source-type = Expected the path of a file, not { $value }.
file-missing = There is no such file.
file-not-plain = This is a folder or a device, not a file.
file-unreadable = The file cannot be read ({ $cause }).
file-unwritable = The file cannot be written ({ $cause }). Nothing was changed.
file-too-big = The file is over the limit of { $limit } bytes.
file-too-deep = Tables and lists are nested deeper than the limit of { $limit }.
file-too-many-values = There are more values than the limit of { $limit }.
file-not-text = This is not a text file. Save it as TOML or JSON.
file-empty = The file is empty.
file-syntax = This is not valid { $format }: { $cause }
version-newer = This is version { $version } of the format, from a newer Tabletop Tutor. This one reads up to version { $known }: please upgrade.
game-missing = The key “game” is missing. It is one of: { $games }.

## Keys and values

unknown-name = Unknown { $kind ->
        [key] key or option
        [card] card
        [effect] effect
        [game] game
        [language] language
        [player] kind of player
        [pawn] pawn
        [puzzle] puzzle
        [lesson] lesson
        [model] model
        [move] move
        [warband] warband
        [column] column
       *[other] name
    } “{ $name }”. The nearest is “{ $nearest }”.
no-keywords = Unknown keyword “{ $name }”: this call takes none.
call-misfit = The arguments do not fit “{ $name }”: { $cause }.
file-is-pack = This is a puzzle pack. Open it from the menu, or check it with “tabletop-tutor prove”.
file-is-progress = This is a progress file. Upload it on the menu.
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
