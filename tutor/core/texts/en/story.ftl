## The story of a game. Each game words `$when`, such as "on turn 7", and `$end`.

story-no-turns = You have not played a turn yet, so there is no story to tell.
story-start = { $side ->
        [win] You started with a win in hand.
        [draw] With best play, the game was a draw from the start.
        [loss] Against best play, the game was lost from the start.
        [ahead] You started with the odds on your side, at about { $chance } to win.
        [behind] You started against the odds, at about { $chance } to win.
        [drawish] A draw looked likeliest from the start, and you had about { $chance } to win.
       *[even] The game started wide open, with about { $chance } for you to win.
    }
story-steady = { $side ->
        [win] You had a win in hand { $when } ({ $standing }).
        [draw] With best play, the game was a draw { $when } ({ $standing }).
        [loss] Against best play, the game was lost { $when } ({ $standing }).
        [ahead] Things were going your way { $when } ({ $standing }), with about { $chance } to win.
        [behind] You were up against it { $when } ({ $standing }), with about { $chance } to win.
        [drawish] The game was heading for a draw { $when } ({ $standing }), and you had about { $chance } to win.
       *[even] It was anybody’s game { $when } ({ $standing }), with about { $chance } for you to win.
    }
story-trend = { $rose ->
        [1] You built up your chance of winning from about { $start } at the start to { $chance } { $when } ({ $standing }).
       *[0] Your chance of winning slid from about { $start } at the start to { $chance } { $when } ({ $standing }).
    }

story-swing = { $end ->
        [win] made your win certain
        [draw] made the draw certain
        [loss] ended your hopes
       *[open] took you from { $before } to { $after }
    }
story-turned = { $kind ->
        [lucky] The turning point was a stroke of luck { $when }, which { $swing }.
        [unlucky] The turning point was a piece of bad luck { $when }, which { $swing }.
        [rival-slip] The game swung your way { $when }, with a move by player { $seat } that { $swing }.
       *[rival-gain] The game swung against you { $when }, with a move by player { $seat } that { $swing }.
    }
story-find = { $wins ->
        [1] You saw the win { $when }, starting with “{ $move }”.
       *[0] Your best moment came { $when }, when you found “{ $move }”.
    }
story-cost-win = let a certain win slip
story-cost-draw = gave up a good chance of a draw
story-cost-most = cost more than any other turn
story-idea = {" "}(the idea to remember is “{ $title }”)
story-mistake = { $grade ->
        [blunder] A blunder
       *[mistake] A mistake
    } { $when } { $cost }{ $idea }.
story-no-turning = { $slips ->
        [0] No one turn tipped the balance, and you hardly put a foot wrong.
        [one] No one turn tipped the balance, and you made just one small slip.
       *[other] No one turn tipped the balance, though you made { $slips } small slips.
    }

story-so-far = { $result ->
        [win] The game is still on { $when }, with a proved win for you
        [draw] The game is still on { $when }, with a proved draw
        [loss] The game is still on { $when }, with a proved loss for you
       *[open] The game is still on { $when }, with about { $chance } for you to win
    }
story-end = { $end }, { $despite ->
        [1] even though
       *[0] and
    } { $luck ->
        [very-good] you were very lucky overall
        [good] luck was a little on your side
        [bad] luck was a little against you
        [very-bad] you were very unlucky overall
        [mixed] good and bad luck evened out
       *[none] luck played little part
    }.
