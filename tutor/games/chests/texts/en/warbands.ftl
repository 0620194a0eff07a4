## Warbands

chests-warband-type = Expected the id of a warband, such as “foxes-125”, or a table with its profiles, not { $value }.
chests-too-many-models = The warband has { $count } models: the most is { $limit }.
chests-no-life = A model needs at least one point of life.
chests-over-points = Player { $seat }’s warband, { $name }, costs { $cost } points in a game of { $points }.

## Spreadsheets

chests-sheet-no-header = No header was found. One row must name the columns: name, count, cost, AP, Mind, Reflexes, Combat, Defence, life, damage.
chests-sheet-rows = The number of rows under the header is { $count }, and must be from 1 to { $limit }: one for each profile.
chests-sheet-too-long = The file has more lines than the limit of { $limit }.
chests-sheet-empty-cell = Row { $row } needs a value in a column “{ $column }”.
chests-sheet-stray-cell = Row { $row } has “{ $value }” in column { $column }, which has no header. If a cell holds a comma, put it in quotes.
