chests-goal-no-referee = The referee has no part in this exercise. Click “Back to the game” to put the tool away.
chests-goal-fight = You are now in a melee, with a card still to choose.
chests-goal-quarter = Your { $kind ->
        [scenery] piece
       *[token] token
    } has its centre in the { $quarter ->
        [1] bottom left
        [2] top left
        [3] top right
       *[4] bottom right
    } quarter.
chests-goal-unplaced = You have placed nothing new.
chests-goal-unfinished = The table is not finished: it has { $pieces } of its 6 pieces, and still lacks tokens.
chests-goal-uncleared = The scenery is still where it was.
chests-goal-lost = Chest { $chest } { $owner ->
        [0] is still neutral: nobody has picked it.
       *[other] is held by player { $owner }, who picked it last.
    }
chests-goal-gone = Chest { $chest } is open, and stays with player { $owner } for good.
chests-goal-locked = Chest { $chest } is still locked, at value { $value }.
chests-goal-far = Your nearest model is { $distance }″ from chest { $chest }, which is more than { $limit }″.
chests-goal-waiting = { $model } is still waiting to deploy.
chests-goal-untouched = { $model } has taken no damage.
chests-goal-standing = { $model } still stands, with { $life } life.
chests-goal-hurt = { $model } loses { $lost } life{ $life ->
        [0] , and falls.
       *[other] , and has { $life } left.
    }
chests-goal-exposed = { $model } is within 1″ of chest { $chest }, where the trap strikes.
chests-goal-shot-at = You are being shot at, and have yet to answer.
chests-goal-unhealed = { $model } has got no life back.
chests-goal-unseen = None of your models sees { $model }.
chests-goal-seen = { $foe } still sees { $model }: one clear line between their bases is enough.
chests-goal-uncovered = { $model } has no cover against { $foe }: nothing within 1″ lies between them.
chests-goal-components = You have { $count } of the { $wanted } components.
chests-goal-spent = { $model } has spent { $ap } AP, not { $wanted }.
chests-goal-round-on = The round is not over: it ends when all have passed in a row. As things stand, it would give you { $gain } VP.
chests-goal-late = A second round has gone by.
chests-goal-score = The round has ended, and you have { $points } VP.
chests-goal-ahead = If nothing changes, { $count ->
        [0] nobody reaches 7.
        [1] a rival wins at the end of round { $round }.
       *[other] { $count } players reach 7 together at the end of round { $round }: a draw.
    }
