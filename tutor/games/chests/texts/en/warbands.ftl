## Warbands

chests-warband-type = Expected the id of a warband, such as “foxes-125”, or a table with its profiles, not { $value }.
chests-too-many-models = The warband has { $count } models: the most is { $limit }.
chests-no-life = A model needs at least one point of life.
chests-over-points = Player { $seat }’s warband, { $name }, costs { $cost } points in a game of { $points }.
