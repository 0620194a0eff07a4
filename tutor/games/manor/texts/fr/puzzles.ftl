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
manor-puzzle-finish = Aucune défense ne tient, et votre adversaire en a essayé une. { $turns ->
        [1] À vous de conclure.
       *[other] Continuez la traque.
    }
manor-puzzle-sprung = Résolu : le piège est déclenché.
manor-puzzle-out = Résolu : vous avez franchi la porte, et l’héritage est à vous.
manor-puzzle-safe = Résolu : avec ces dés et cette carte, votre adversaire ne peut rien contre vous.
manor-puzzle-over = Ce problème est résolu.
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
        [force-door] , et votre prochain jet n’atteint pas la porte.
        [force-three] , et plus aucun piège ne peut être forcé.
       *[held] , et votre lancer suivant ne piège aucune cible.
    }

## Refus

manor-puzzle-idle-key = Cette clé ne sert pas dans ce genre de problème.
manor-puzzle-bad-targets = Les cibles doivent être un ou plusieurs pions adverses présents sur le plateau.
manor-puzzle-no-rolls = { $count ->
        [1] Une défense demande les deux dés de l’adversaire, dans defender_roll.
        [2] Ce but demande deux dés pour defender_roll, et deux pour next_roll.
       *[other] Un piège en trois tours demande deux dés pour defender_roll, next_roll, second_defender_roll et third_roll.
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
theme-manor-count-text = Il faut le nombre exact de pas, et un détour peut le donner.
theme-manor-double-text = Sur un double, un seul pion peut avancer du total des dés.
theme-manor-clearance-text = Un pion gêne. Un dé le déplace, et l’autre fait le travail.
theme-manor-passage-text = Sauter d’un passage secret à un autre ne coûte qu’un pas.
theme-manor-chairs-text = Un pion qui n’a pas d’autre coup peut passer sur les chaises.
theme-manor-refuge-text = Votre adversaire doit tomber juste : une case lui échappe donc.
theme-manor-block-text = Aucun pion n’en traverse un autre. Mettez-vous sur le chemin.
theme-manor-net-text = Menacez plus de pions que votre adversaire ne peut en sauver.
theme-manor-quiet-text = Le coup clé ne menace rien. Il supprime une défense.
theme-manor-escort = L’escorte
theme-manor-escort-text = Votre adversaire déplacera aussi votre héritier. Choisissez une case d’où il ne pourra pas l’emmener loin.
theme-manor-long-net = La longue traque
theme-manor-long-net-text = Faites payer chaque défense à votre adversaire, jusqu’à ce qu’il n’en ait plus.
theme-manor-safe-square = La case la plus sûre
theme-manor-safe-square-text = Comptez les jets qui mènent à un piège depuis chaque case. Une case Piège peut être la plus sûre.
theme-manor-shield = Le bouclier
theme-manor-shield-text = Vous pouvez aussi déplacer le pion d’un autre : en travers du chemin, ou loin de la porte.
theme-manor-elimination = Par élimination
theme-manor-elimination-text = Pour chaque pion, rayez les joueurs qui s’en sont pris à lui.
theme-manor-head-count = Compter les têtes
theme-manor-head-count-text = Les indices ne suffisent pas. Comptez combien de pions chaque adversaire doit avoir.

## Buts plus profonds, et à qui est ce pion

puzzle-manor-force-three = Piège en trois
puzzle-manor-force-door = Forcer la porte
puzzle-manor-safest = Le moins de jets
puzzle-manor-whose = À qui est ce pion ?
manor-puzzle-goal-force-three = Assurez-vous de piéger { $count ->
        [one] { $target }
       *[other] un pion marqué en rouge
    } à votre troisième tour, avec les jets affichés. L’adversaire ne fait que bouger des pions.
manor-puzzle-goal-force-door = Assurez-vous de faire sortir { $heir } au prochain tour, avec les jets affichés. L’adversaire ne fait que bouger des pions.
manor-puzzle-goal-safest = Laissez le moins possible de jets qui mettent un pion étoilé sur un piège{ $own ->
        [1] .
       *[0] , ou font sortir { $heir }.
    }
manor-puzzle-force-three = Jouez de façon à pouvoir piéger, à votre troisième tour et quoi que fasse votre adversaire, { $count ->
        [one] ce pion : { $targets }
       *[other] un de ces pions : { $targets }
    }. Vous avez { $cards }. Les jets à venir sont { $rival } pour lui, { $next } pour vous, { $second } pour lui, puis { $third } pour vous. Il peut déplacer n’importe quel pion et faire sortir { $heir }, mais ne joue ni ne pioche de carte, et ne change pas le portrait.
manor-puzzle-force-door = Jouez ce tour de façon à pouvoir faire sortir { $heir } au suivant, quoi que fasse votre adversaire. Il fera { $rival }, puis vous ferez { $next }. Il peut déplacer n’importe quel pion, mais ne joue ni ne pioche de carte, et ne change pas le portrait.
manor-puzzle-safest = Le jet de votre adversaire est caché. Jouez ce tour pour que le moins possible des 36 jets lui permettent de mettre un de vos pions ({ $targets }) sur une case Piège{ $own ->
        [1] .
       *[0] , ou de faire sortir { $heir }.
    }
manor-puzzle-roll-rival-short = Lui
manor-puzzle-roll-next-short = Vous
manor-puzzle-safest-done = { $rolls ->
        [0] Résolu : aucun jet ne peut vous nuire.
        [one] Résolu : un seul jet sur 36 peut vous nuire, et aucun tour n’en laisse moins.
       *[other] Résolu : { $rolls } jets sur 36 peuvent vous nuire, et aucun tour n’en laisse moins.
    }
manor-puzzle-too-many-rolls = { $at_best ->
        [1] Quoi que vous fassiez de l’autre dé, il
       *[0] Il
    } reste au moins { $rolls } des 36 jets contre vous. Vous pouvez descendre à { $least }.
manor-puzzle-no-danger = Aucun tour ne supprime beaucoup des jets qui vous nuisent.
manor-puzzle-many-suspects = Ce genre de problème admet au plus { $pawns } pions adverses, { $clues } indices, et aucun personnage face cachée.
manor-whose-goal = Quel pion est forcément au joueur { $seat } ? { $counts }. Une étiquette montre qui s’en est pris à un pion : il n’est pas à lui.
manor-whose-count = le joueur { $seat } a { $count ->
        [one] un pion
       *[other] { $count } pions
    }
manor-whose-rule = Dans ce problème, personne ne bluffe : aucun joueur ne met son propre pion sur une case Piège, ni ne décroche son portrait.
manor-whose-clue = { $swap ->
        [1] Le joueur { $seat } a décroché le portrait qui montrait { $pawn }.
       *[0] Le joueur { $seat } a mis { $pawn } sur une case Piège.
    }
manor-whose-prompt = Cliquez sur le pion.
manor-whose-choose = Choisissez { $pawn }
manor-whose-done = Résolu : si personne n’a bluffé, ce pion est au joueur { $seat }.
manor-whose-wrong = Ce n’est pas sûr : { $pawn } peut être au joueur { $owner }, le joueur { $seat } ayant { $theirs }.
manor-whose-note = { $count ->
        [0] Tous les autres adversaires s’en sont pris à ce pion, ou sont éliminés. Il ne reste que le joueur { $seat }.
       *[other] Donnez ce pion à un autre, et il en reste trop peu que le joueur { $seat } n’ait pas attaqués, ou trop pour les autres.
    }

## Commentaires d’une solution

manor-note-scores = { $way ->
        [passage] Le saut entre deux passages coûte un pas : le { $steps } suffit donc.
        [chairs] Le pion n’a pas d’autre coup : il peut donc passer sur les chaises.
        [double] Sur un double, un seul pion peut faire les { $steps } pas.
       *[plain] Le { $steps } l’y amène.
    }
manor-note-clears = Cela ouvre un chemin de { $steps } pas pour { $pawn }, qui n’en avait pas.
manor-note-rolls = { $is_less ->
        [1] Les jets contre vous passent de { $was } à { $now }.
       *[0] Cela n’aide pas encore : { $now } jets sont contre vous, et l’autre dé doit s’en charger.
    }
manor-note-defence = { $state ->
        [saves] Le jet de votre adversaire ne peut plus vous nuire.
        [half] Il reste une menace, mais l’autre dé peut la parer.
       *[spare] Le dé est joué sans ouvrir de chemin à votre adversaire.
    }
manor-note-prepares = C’est la moitié de la menace. L’autre dé la complète.
manor-note-door-forced = Où que votre adversaire mette les pions avec { $rival }, vos { $next } atteignent la porte.
manor-note-three-forced = Avec { $rival }, votre adversaire peut retarder le piège, mais vos { $next } créent alors une menace imparable.
manor-note-threats = { $count ->
        [0] Rien n’est encore menacé, mais votre adversaire doit jouer, et toute façon de jouer { $rival } laisse vos { $next } atteindre un piège.
        [one] Vos { $next } menacent maintenant { $pawns }, et aucune façon de jouer { $rival } ne sauve ce pion.
       *[other] Vos { $next } menacent maintenant { $pawns }, et { $rival } ne suffisent pas à tout sauver.
    }
