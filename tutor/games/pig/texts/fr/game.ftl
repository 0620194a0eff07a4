pig-title = Le cochon
pig-goal = Soyez le premier à mettre 100 points de côté.
pig-ours = Un jeu de dés traditionnel, expliqué avec nos mots.
pig-keys = Touches : R pour lancer, H pour garder.
rule-pig-turn = À votre tour, lancez le dé autant de fois que vous voulez et additionnez. Un 1 fait perdre ces points et met fin au tour.
rule-pig-hold = Après au moins un lancer, vous pouvez garder les points du tour, ce qui y met fin.
rule-pig-win = Le premier joueur qui a gardé 100 points gagne.
illegal-pig-turn = « { $move } » n’est pas un coup. Jouez « roll » ou « hold ».
illegal-pig-hold = Vous n’avez pas encore de points à garder.
illegal-pig-win = La partie est finie.
pig-roll = Lancer
pig-hold = Garder
pig-score = Joueur { $seat } : { $score }
pig-prompt = Joueur { $seat } : lancer ou garder ? Points en jeu : { $points }.
pig-won = Le joueur { $seat } gagne.
pig-turn = Tour du joueur { $seat }
pig-standing = { $first } à { $second }
pig-why-over = { $is_you ->
        [1] Vous avez
       *[0] Le joueur { $seat } a
    } gardé { $score } points, et 100 suffisent.
pig-rolled = Le joueur { $seat } fait { $face }.
pig-held = Le joueur { $seat } garde { $points } points.
