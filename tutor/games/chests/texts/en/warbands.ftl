## Warbands

chests-warband-type = Expected the id of a warband, such as “foxes-125”, or a table with its profiles, not { $value }.
chests-too-many-models = The warband has { $count } models: the most is { $limit }.
chests-no-life = A model needs at least one point of life.
chests-over-points = Player { $seat }’s warband, { $name }, costs { $cost } points in a game of { $points }.
chests-no-models = The warband has no model. Give at least one profile a count of 1 or more.
chests-over-max = The count is { $count }, but this profile’s Max is { $limit }.
chests-no-element = An alchemist needs an element. Add a column or a key “element”, with air, earth, fire or water.
chests-formula-amount = The amount cannot be { $value }. Damage and healing go from 1 to 20. A change to a statistic goes from -20 to 20, and is not 0.

## As a card or a spreadsheet has it

chests-sheet-rows = The number of profiles under the header is { $count }, and must be from 1 to { $limit }.
chests-series-is-date = “{ $value }” is a date: the spreadsheet has changed what you typed. Type the numbers again with spaces between them, as in 3 3 3.
chests-series-length = Expected { $count } numbers, as in { $count ->
        [3] 3/3/3
       *[other] 1/2/2/3/3/4
    }, not “{ $value }”.
chests-weapon-form = “{ $value }” cannot be read as a weapon. Write its name, its value and range in brackets, and six damage values, as in “Sling (3/12) 1/2/2/3/3/4”. Write “-” for no weapon.
chests-formula-form = “{ $value }” gives two effects, or one value twice. Write a formula as in “Spark (damage 2, components 3, concentration 1, range 8)”.

## Remarks on a warband

chests-band-total = { $count ->
        [one] 1 model
       *[other] { $count } models
    }, { $cost } points in all.
chests-band-chosen = The list has { $count } profiles and no counts, so the tutor has chosen a warband from it.
chests-band-taken = It took { $models }. To choose your own, add a column “count” to the file, or upload the file in the form for a new game.
chests-band-heroes = This warband has { $count ->
        [0] no hero
       *[other] { $count } heroes
    }, and the rule book asks for one. You can play it all the same.
chests-band-unplayed = The tutor does not play these skills and formulas, and keeps them as notes: { $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }.
