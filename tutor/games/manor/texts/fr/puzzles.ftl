## Ce qui est demandé

manor-puzzle-trap = Déclenchez un piège dès ce tour sur { $count ->
        [one] { $targets }
       *[other] l’un de ces pions : { $targets }
    }. Vous avez en main { $cards }, et ne jouez de carte sur aucun autre pion.
manor-puzzle-force = Jouez ce tour de façon à pouvoir déclencher un piège au suivant, quoi que déplace votre adversaire, sur { $count ->
        [one] { $targets }
       *[other] l’un de ces pions : { $targets }
    }. Vous avez en main { $cards }, et ne jouez de carte sur aucun autre pion. Votre adversaire fera { $rival }, puis vous ferez { $next }. Votre adversaire peut déplacer n’importe quel pion et faire sortir { $heir }, mais ne joue aucune carte, ne pioche pas et ne change pas le portrait.
manor-puzzle-defence = Trouvez la seule défense : toutes les façons sûres de jouer ce tour amènent un même pion sur une même case. Votre adversaire a en main { $cards }, fera { $rival }, ne pioche pas et ne change pas le portrait. Cette carte ne doit pouvoir piéger aucun de vos pions ({ $targets }) pendant son tour.
manor-puzzle-door = Faites sortir { $heir }, votre pion au mur, dès ce tour.
manor-puzzle-keep-in = Votre adversaire ne doit pas non plus pouvoir faire sortir { $heir }.
manor-puzzle-one-die = Un pion a déjà bougé ({ $pawn }) : il vous reste le { $steps }.
manor-puzzle-no-luck = Dans un problème, vous ne piochez pas et ne changez pas le portrait.
puzzle-manor-trap = Déclenchez le piège
puzzle-manor-force = Piège en deux tours
puzzle-manor-defence = La seule défense
puzzle-manor-door = Vers la sortie
manor-puzzle-goal-trap = Piégez { $count ->
        [one] { $target }
       *[other] l’un des pions marqués en rouge
    } dès ce tour, avec une carte de votre main.
manor-puzzle-goal-force = Assurez-vous de piéger { $count ->
        [one] { $target }
       *[other] un pion marqué en rouge
    } au prochain tour, avec les jets affichés. L’adversaire ne fait que déplacer des pions, et peut faire sortir { $heir }.
manor-puzzle-goal-defence = Mettez vos pions étoilés à l’abri du jet et de la carte adverses{ $own ->
        [1] .
       *[0] , sans laisser sortir { $heir }.
    }
manor-puzzle-goal-door = Faites sortir { $heir } dès ce tour.
manor-puzzle-roll-rival = Jet adverse
manor-puzzle-roll-next = puis le vôtre
manor-puzzle-rival-holds = Carte de l’adversaire
manor-puzzle-prompt-trap = Cliquez sur votre carte pour déclencher le piège.

## Verdicts

manor-puzzle-go-on = C’est juste. À l’autre dé, maintenant.
manor-puzzle-spring = C’est juste. Jouez maintenant votre carte.
manor-puzzle-finish = Aucune défense ne tient, et votre adversaire en a tenté une. À vous de conclure.
manor-puzzle-sprung = Résolu : le piège est déclenché.
manor-puzzle-out = Résolu : vous avez franchi la porte, et l’héritage est à vous.
manor-puzzle-safe = Résolu : avec ces dés et cette carte, votre adversaire ne peut rien contre vous.
manor-puzzle-over = Ce problème est résolu.
manor-puzzle-wrong = { $text } Votre coup est annulé.
manor-puzzle-spared = Vous épargnez la cible, et l’occasion ne reviendra pas.
manor-puzzle-lost = Cela fait sortir le pion de votre adversaire, et vous perdez.
manor-puzzle-no-trap = { $steps ->
        [0] Vos dés sont épuisés, et aucune cible n’est arrivée sur un piège que vous pouvez déclencher.
       *[other] Ensuite, le { $steps } n’amène aucune cible sur un piège que vous pouvez déclencher.
    }
manor-puzzle-no-door = { $steps ->
        [0] Vos dés sont épuisés, et votre pion est toujours dans le manoir.
       *[other] Ensuite, le { $steps } ne peut pas faire sortir votre pion. Un pion ne bouge qu’une fois par tour.
    }
manor-puzzle-whatever = L’autre dé ne peut plus rien y changer. Supposons que vous ameniez { $move }. { $text }
manor-puzzle-reply = { $count ->
        [0] Votre adversaire ne peut rien déplacer
       *[other] Votre adversaire amène { $moves }
    }{ $end ->
        [door] , et gagne par la porte.
        [trap] , puis déclenche le piège.
       *[held] , et votre lancer suivant ne piège aucune cible.
    }

## Refus

manor-puzzle-idle-key = Cette clé ne sert pas dans ce genre de problème.
manor-puzzle-bad-targets = Les cibles doivent être un ou plusieurs pions adverses présents sur le plateau.
manor-puzzle-no-rolls = { $count ->
        [one] Une défense demande les deux dés de l’adversaire, dans defender_roll.
       *[other] Un piège en deux tours demande deux dés dans defender_roll et deux dans next_roll.
    }
manor-puzzle-not-to-move = Un problème se joue à deux. Le joueur 1 a lancé les dés et va déplacer un pion.
manor-puzzle-not-standard = Un problème utilise le plan et les règles par défaut.
manor-puzzle-too-early = Dans un problème, un portrait est au mur et tous les pions ont quitté leur première chaise.
manor-puzzle-hand = Il faut une carte au joueur pour déclencher un piège, et il n’en a aucune dans un problème de défense ou de sortie.
manor-puzzle-rival-card = Dans une défense, l’adversaire a exactement une carte piège, qui ne doit pas être dans la défausse.
manor-puzzle-portrait = Le portrait doit être celui du joueur pour sortir, et celui de l’adversaire pour forcer un piège en deux tours.
manor-puzzle-shorter = Le joueur a mieux que cet objectif : un piège ou la porte, dès ce tour.
manor-puzzle-too-wide = Ce genre de problème admet au plus { $limit } premiers coups. Prenez moins de pions ou des dés plus petits.
manor-puzzle-unsolvable = Ce problème n’a pas de solution.
manor-puzzle-many-defences = Il y a plus d’une défense : aucun coup n’est commun à tous les tours sûrs.
manor-puzzle-unproved = Ce problème n’a pas été démontré dans le temps imparti.

## Thèmes

theme-manor-count = Le compte exact
theme-manor-double = La somme d’un double
theme-manor-clearance = Dégager la voie
theme-manor-passage = Le passage secret
theme-manor-chairs = Par-dessus les chaises
theme-manor-refuge = Le seul refuge
theme-manor-block = Le barrage
theme-manor-net = Refermer le filet
theme-manor-quiet = Le coup tranquille
