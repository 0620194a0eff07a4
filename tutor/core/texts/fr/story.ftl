## Le récit d’une partie. Chaque jeu fournit `$when`, comme « au tour 7 », et `$end`.

story-no-turns = Vous n’avez pas encore joué : il n’y a rien à raconter.
story-start = { $side ->
        [win] Vous aviez la victoire en main dès le départ.
        [draw] En jouant au mieux, la partie était nulle dès le départ.
        [loss] Contre le meilleur jeu, la partie était perdue dès le départ.
        [ahead] La partie s’annonçait bien, avec environ { $chance } de chances de gagner.
        [behind] La partie s’annonçait difficile, avec environ { $chance } de chances de gagner.
        [drawish] Dès le départ, la nulle était l’issue la plus probable, et vous aviez environ { $chance } de chances de gagner.
       *[even] Au départ, tout était ouvert : vous aviez environ { $chance } de chances de gagner.
    }
story-steady = { $side ->
        [win] Vous aviez la victoire en main { $when } ({ $standing }).
        [draw] En jouant au mieux, la partie était nulle { $when } ({ $standing }).
        [loss] Contre le meilleur jeu, la partie était perdue { $when } ({ $standing }).
        [ahead] Tout allait bien { $when } ({ $standing }), avec environ { $chance } de chances de gagner.
        [behind] Vous étiez en difficulté { $when } ({ $standing }), avec environ { $chance } de chances de gagner.
        [drawish] On se dirigeait vers une nulle { $when } ({ $standing }), et vous aviez environ { $chance } de chances de gagner.
       *[even] Rien n’était joué { $when } ({ $standing }) : vous aviez environ { $chance } de chances de gagner.
    }
story-trend = { $rose ->
        [1] Vos chances de gagner sont montées d’environ { $start } au départ à { $chance } { $when } ({ $standing }).
       *[0] Vos chances de gagner sont tombées d’environ { $start } au départ à { $chance } { $when } ({ $standing }).
    }

story-swing = { $end ->
        [win] vous a assuré la victoire
        [draw] a rendu la nulle inévitable
        [loss] a mis fin à vos espoirs
       *[open] vous a fait passer de { $before } à { $after }
    }
story-turned = { $kind ->
        [lucky] Le tournant est venu { $when }, sur un coup de chance qui { $swing }.
        [unlucky] Le tournant est venu { $when }, sur un coup de malchance qui { $swing }.
        [rival-slip] Le vent a tourné en votre faveur { $when }, sur un coup du joueur { $seat } qui { $swing }.
       *[rival-gain] Tout a basculé { $when }, sur un coup du joueur { $seat } qui { $swing }.
    }
story-find = { $wins ->
        [1] Vous avez vu comment gagner { $when }, en commençant par « { $move } ».
       *[0] Votre plus beau coup est venu { $when } : « { $move } ».
    }
story-cost-win = a laissé filer une victoire certaine
story-cost-draw = a gâché de bonnes chances de nulle
story-cost-most = vous a coûté plus que toute autre
story-idea = {" "}(l’idée à retenir : « { $title } »)
story-mistake = { $grade ->
        [blunder] Une gaffe
       *[mistake] Une faute
    } { $when } { $cost }{ $idea }.
story-no-turning = { $slips ->
        [0] Aucun tour n’a fait pencher la balance à lui seul, et vous n’avez presque rien à vous reprocher.
        [one] Aucun tour n’a fait pencher la balance à lui seul, et vous n’avez commis qu’une imprécision.
       *[other] Aucun tour n’a fait pencher la balance à lui seul, malgré { $slips } imprécisions.
    }

story-so-far = { $result ->
        [win] La partie continue { $when }, avec une victoire prouvée pour vous
        [draw] La partie continue { $when }, avec une nulle prouvée
        [loss] La partie continue { $when }, avec une défaite prouvée pour vous
       *[open] La partie continue { $when }, avec environ { $chance } de chances de gagner
    }
story-end = { $end }{ $despite ->
        [1] , et pourtant
       *[0] , et
    } { $luck ->
        [very-good] vous avez eu beaucoup de chance dans l’ensemble
        [good] le hasard vous a plutôt souri
        [bad] le hasard vous a un peu desservi
        [very-bad] vous avez eu beaucoup de malchance dans l’ensemble
        [mixed] chance et malchance se sont compensées
       *[none] le hasard n’a guère compté
    }.
