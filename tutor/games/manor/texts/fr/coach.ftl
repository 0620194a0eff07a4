## Les idées

idea-manor-take-the-win = Saisir la victoire
idea-manor-take-the-win-text = Avant tout, cherchez la sortie pour votre pion dont le portrait est au mur, ou un piège pour le dernier adversaire. À la porte, c’est le propriétaire du pion qui gagne.
idea-manor-certain-kill = Frapper à coup sûr
idea-manor-certain-kill-text = Quand un dé amène un pion adverse sur un piège dont vous avez la carte, n’hésitez pas. Moins ils ont de pions, moins de portraits peuvent vous battre.
idea-manor-draw-for-a-kill = Piocher sous un pion adverse
idea-manor-draw-for-a-kill-text = Même sans la bonne carte, une case Piège vaut le détour. La carte piochée déclenche peut-être le piège, et sinon vous la gardez.
idea-manor-farm-cards = Récolter des cartes avec son pion
idea-manor-farm-cards-text = Votre propre pion vous fait aussi piocher sur une case Piège, et rien ne vous oblige à jouer la carte. Avec une main garnie, vos prochaines occasions seront des coups sûrs.
idea-manor-passage = Prendre les passages secrets
idea-manor-passage-text = Sauter d’un passage à un autre ne coûte qu’un pas. Un pion proche d’un passage est proche des pièges à l’autre bout de la maison.
idea-manor-right-die = Garder le bon dé
idea-manor-right-die-text = Regardez les deux dés avant de bouger. Donnés aux bons pions, ils atteignent parfois chacun une case Piège dans le même tour.
idea-manor-rescue = Sauver le pion en danger
idea-manor-rescue-text = Quand la plupart des jets peuvent amener un de vos pions sur un piège, consacrez-lui un dé. Une case Piège est elle-même un refuge : il faut en sortir avant de s’y faire prendre.
idea-manor-count-the-rolls = Compter les jets qui vous menacent
idea-manor-count-the-rolls-text = Il faut le compte exact pour tomber sur un piège : certaines cases sont donc bien plus sûres que d’autres. Laissez vos pions là où le moins de jets y mènent.
idea-manor-block = Barrer la route
idea-manor-block-text = Aucun pion n’en traverse un autre. Un seul pion dans une embrasure ou sur un piège peut annuler bien des jets qui menacent le vôtre.
idea-manor-set-up = Préparer le prochain piège
idea-manor-set-up-text = Un dé en trop peut amener un pion adverse à portée d’un piège. Il leur faudra un dé pour le sauver, sinon vous frapperez au tour suivant.
idea-manor-opening = Bien quitter la table
idea-manor-opening-text = Aucun piège n’est accessible tant qu’un pion reste sur sa chaise. Profitez-en pour envoyer leurs pions vers les pièges, et en éloigner les vôtres.
idea-manor-run = Courir quand son portrait est au mur
idea-manor-run-text = Seul le pion du portrait peut sortir. S’il est à vous, chaque pas vers la porte est une menace à laquelle les autres doivent répondre.
idea-manor-hold-back = Éloigner leur héritier de la porte
idea-manor-hold-back-text = Quand le pion du portrait n’est pas à vous, un seul jet peut finir la partie. Éloignez-le de la porte, ou barrez-lui la route.
idea-manor-portrait = Choisir le portrait
idea-manor-portrait-text = Un double permet de changer le portrait. Décrochez celui d’un adversaire, surtout près de la porte, et laissez le vôtre au mur.
idea-manor-near-the-door = Attendre près de la porte
idea-manor-near-the-door-text = Un double ou un piège peut faire apparaître un autre portrait. Avec vos pions près de la porte et les leurs au loin, ce changement a de bonnes chances de vous servir.
idea-manor-detective = Surveiller le détective
idea-manor-detective-text = Piocher fait avancer le détective, et à son arrivée le propriétaire du portrait gagne. Vers la fin, piochez sous votre portrait, pas sous le leur.

## Morceaux de phrases

manor-act = { $then ->
        [trap] { $move }, et actionnez le piège avec { $card }
        [draw] { $move }, et piochez
       *[pass] { $move }
    }
manor-act-also = Ce coup a un autre avantage
manor-act-leave = Laissez { $pawn } à sa place
manor-the-trap = { $trap ->
        [statue] la statue
        [bookcase] la bibliothèque
        [stairs] l’escalier
        [fireplace] la cheminée
        [chandelier] le lustre
       *[other] le piège
    }
manor-can-reach = { $steps ->
        [0] { $Pawn } vient d’atteindre { manor-the-trap }
       *[other] { $Pawn } peut atteindre { manor-the-trap } avec un { $steps }
    }
manor-if-miss = { $needs_miss ->
        [1] , si la carte piochée ne piège personne
       *[0] { "" }
    }
manor-if-no-match = { $needs_miss ->
        [1] , si votre pioche échoue
       *[0] { "" }
    }
manor-rolls-then = { $ours ->
        [0] aucun des 36 jets ne peut
        [1] un seul jet sur 36 peut
        [36] n’importe quel jet peut
       *[other] { $ours } jets sur 36 peuvent
    }
manor-rolls-now = { $now ->
        [0] aucun des 36 jets ne peut
        [1] un seul jet sur 36 peut
        [36] n’importe quel jet peut
       *[other] { $now } jets sur 36 peuvent
    }
manor-so-many-rolls = { $rolls ->
        [1] un jet sur 36 peut
        [36] n’importe quel jet peut
       *[other] { $rolls } jets sur 36 peuvent
    }
manor-steps-now = { $now ->
        [1] un pas
       *[other] { $now } pas
    }
manor-steps-then = { $ours ->
        [1] un pas
       *[other] { $ours } pas
    }

## Un indice en trois temps, et une occasion manquée

manor-opening-exit = Vous pouvez gagner dès ce tour.
manor-place-exit = { $Pawn } est à vous, et son portrait est au mur.
manor-reason-exit = { $act }, et c’est gagné.
manor-miss-exit = La victoire était là : { $pawn } pouvait sortir.

manor-opening-last-trap = Vous pouvez gagner dès ce tour, sans passer par la porte.
manor-place-last-trap = { manor-can-reach }.
manor-reason-last-trap = { $act } : il ne reste plus que vous, et c’est gagné.
manor-miss-last-trap = La victoire était là : avec { manor-the-trap } et la carte { $card }, vous piégiez { $pawn }, et il ne restait plus que vous.

manor-opening-guess = Vous pouvez finir la partie à la porte, si vous osez parier sur le propriétaire du pion.
manor-place-guess = { $Pawn } peut sortir, et fait peut-être partie de vos personnages face cachée.
manor-reason-guess = { $act }. Son propriétaire gagne, et cela semble votre meilleure chance.

manor-opening-stay-in = Un pion peut atteindre la porte. Demandez-vous qui gagnerait.
manor-place-stay-in = { $Pawn } ne fait pas partie des pions que vous savez être à vous.
manor-reason-stay-in = Ne faites pas sortir { $pawn } : à la porte, c’est le propriétaire du pion qui gagne, pas celui qui le déplace.

manor-opening-kill = Un de leurs pions est à portée d’un piège dont vous avez la carte.
manor-place-kill = { manor-can-reach }.
manor-reason-kill = { $steps ->
        [0] Piégez { $pawn } avec votre carte { $card } : c’est un coup sûr.
       *[other] Gardez le { $steps } pour { $pawn } : ce pion atteint { manor-the-trap }, et votre carte { $card } l’élimine à coup sûr.
    }
manor-miss-kill = Un coup sûr vous échappe. { manor-can-reach }, et vous avez la carte { $card }.

manor-opening-spare = Vous avez la bonne carte, mais regardez à qui est le pion.
manor-place-spare = { $Pawn } est à vous.
manor-reason-spare = Ne piégez pas { $pawn } : ce pion est à vous.
manor-miss-spare = Vous piégez votre propre pion, { $pawn }.

manor-opening-cheap-card = Plusieurs de vos cartes déclenchent ce piège.
manor-place-cheap-card = { manor-can-reach }. Quelle carte vous manquera le moins ?
manor-reason-cheap-card = { $act }. Vous gardez ainsi la carte qui sert sur { $theirs } sortes de pièges.

manor-opening-draw = Un de leurs pions peut atteindre une case Piège, ce qui vous ferait piocher.
manor-place-draw = { manor-can-reach }.
manor-reason-draw = { $act } : la bonne carte élimine ce pion sur-le-champ, et toute autre reste dans votre main.

manor-opening-farm = Un de vos propres pions peut vous rapporter une carte.
manor-place-farm = { manor-can-reach }, et ce pion est à vous.
manor-reason-farm = { $act }. Vous garderez la carte quoi qu’il arrive, pour un pion adverse.

manor-opening-passage = Une case Piège est plus proche qu’il n’y paraît, par un passage secret.
manor-place-passage = { manor-can-reach }, mais pas à pied.
manor-reason-passage = { $act }. Le saut d’un passage à l’autre ne coûte qu’un pas.

manor-opening-both-dice = Chacun de vos dés peut mener à une case Piège, s’il va au bon pion.
manor-place-both-dice = { manor-can-reach }.
manor-reason-both-dice = Gardez le { $steps } pour { $pawn } : ce pion atteint { manor-the-trap }, et vos deux dés vous rapportent quelque chose.

manor-opening-risk = { $now ->
        [0] Attention à l’endroit où vous laissez vos pions.
       *[other] Un de vos pions est à portée d’un piège.
    }
manor-place-risk = { $Pawn } est à vous, et pour l’instant { manor-rolls-now } l’amener sur une case Piège.
manor-reason-risk = { $act } : ensuite, { manor-rolls-then } amener { $pawn } sur un piège, contre { $theirs } autrement{ manor-if-miss }.
manor-miss-risk = Vous exposez { $pawn } pour rien : { $theirs } jets sur 36 amènent alors votre pion sur un piège, au lieu de { $ours }{ manor-if-miss }.

manor-opening-block = Vous pouvez protéger un de vos pions sans le déplacer.
manor-place-block = { $Pawn } est à vous. Regardez les cases entre ce pion et les pièges.
manor-reason-block = { $act } : la route étant barrée, { manor-rolls-then } amener { $pawn } sur un piège, contre { $theirs } autrement{ manor-if-miss }.

manor-opening-away = Regardez à quelle distance des pièges finissent vos pions.
manor-place-away = { $Pawn } est à vous, et se trouve { $now ->
        [0] sur une case Piège
       *[other] à { manor-steps-now } d’un piège
    }.
manor-reason-away = { $act } : votre pion sera à { manor-steps-then } du piège le plus proche, au lieu de { $theirs }{ manor-if-miss }.

manor-opening-threat = Vous pouvez préparer un piège pour votre prochain tour.
manor-place-threat = Regardez { $pawn }, et les pièges dont vous avez la carte.
manor-reason-threat = { $act } : sans réaction de leur part, { manor-rolls-then } ensuite piéger { $pawn }, contre { $theirs } autrement{ manor-if-miss }.

manor-opening-lure = Un dé qui n’a rien de mieux à faire peut mettre un de leurs pions en danger.
manor-place-lure = { $Pawn } se trouve { $now ->
        [0] sur une case Piège
       *[other] à { manor-steps-now } d’un piège
    }.
manor-reason-lure = { $act } : ce pion ne sera qu’à { manor-steps-then } d’un piège, au lieu de { $theirs }{ manor-if-miss }.

manor-opening-run = Le portrait au mur est l’un des vôtres. Profitez-en.
manor-place-run = { $Pawn } est à { manor-steps-now } de la porte.
manor-reason-run = { $act } : { $pawn } sera à { manor-steps-then } de la porte et de la victoire, au lieu de { $theirs }{ manor-if-miss }.

manor-opening-bar-door = Le pion du portrait est peut-être à eux, et vous risquez de perdre au prochain jet.
manor-place-bar-door = Pour l’instant, { manor-rolls-now } faire sortir { $pawn }.
manor-reason-bar-door = { $act } : ensuite, { manor-rolls-then } faire sortir { $pawn }, contre { $theirs } autrement{ manor-if-miss }.
manor-reason-also-bar = Avant tout, empêchez { $pawn } de sortir.
manor-miss-bar-door = Vous laissez la porte ouverte : { $theirs } jets sur 36 font alors sortir { $pawn }, au lieu de { $ours }{ manor-if-miss }.

manor-opening-hold-back = Le portrait au mur n’est pas l’un de ceux que vous savez être à vous.
manor-place-hold-back = { $Pawn } est à { manor-steps-now } de la porte.
manor-reason-hold-back = { $act } : { $pawn } sera à { manor-steps-then } de la porte, au lieu de { $theirs }{ manor-if-miss }.

manor-opening-wait = Le portrait peut changer à tout moment. Vos pions seraient-ils prêts ?
manor-place-wait = { $Pawn } est à vous, et se trouve à { manor-steps-now } de la porte.
manor-reason-wait = { $act } : si son portrait apparaît, { $pawn } sera à { manor-steps-then } de la porte, au lieu de { $theirs }{ manor-if-miss }.

manor-opening-push-back = Le portrait peut changer à tout moment, et un de leurs pions serait bien placé.
manor-place-push-back = { $Pawn } est à { manor-steps-now } de la porte.
manor-reason-push-back = { $act } : si son portrait apparaît, { $pawn } sera à { manor-steps-then } de la porte, au lieu de { $theirs }{ manor-if-miss }.

manor-opening-swap = Un double vous offre un choix de plus que les déplacements.
manor-place-swap = Regardez le portrait au mur : { $pawn }.
manor-reason-swap = Changez le portrait : tant qu’il est au mur, { $pawn } peut gagner à la porte, et le suivant devrait mieux vous convenir.

manor-opening-keep = Un double permet de changer le portrait, mais ne vous y oblige pas.
manor-place-keep = Regardez le portrait au mur : { $pawn }.
manor-reason-keep = Laissez { $pawn } au mur : le portrait suivant risque de moins vous convenir.

manor-opening-hurry = Le détective approche, et le portrait au mur est à vous.
manor-place-hurry = Il reste { manor-steps-now } au détective, et chaque pioche peut le faire avancer.
manor-reason-hurry = { $act } : si le détective arrive pendant que { $pawn } est au mur, vous gagnez.

manor-opening-no-draw = Le détective approche. Réfléchissez avant de piocher.
manor-place-no-draw = Il reste { manor-steps-now } au détective, et le portrait montre { $pawn }.
manor-reason-no-draw = Piochez moins à ce tour : si le détective arrive maintenant, c’est le joueur qui possède { $pawn } qui gagne.

manor-opening-vague = Rien de grave ne se joue. Cherchez le coup qui vous coûte le moins.
manor-place-vague = Regardez { $pawn }.
manor-reason-vague = { $act }. Aucune idée ne l’explique à elle seule, mais c’est un peu meilleur que le reste.

## Un choix qui tient en une phrase

manor-roll-opening = Lancez les dés. Aucun piège n’est accessible tant que des pions restent assis.
manor-roll-take-the-win = Lancez les dés : { manor-so-many-rolls } faire sortir { $pawn }, et vous faire gagner.
manor-roll-hold-back = Lancez les dés, et surveillez { $pawn } : { manor-so-many-rolls } faire sortir ce pion.
manor-roll-certain-kill = Lancez les dés : { manor-so-many-rolls } amener un de leurs pions sur un piège dont vous avez la carte.
manor-roll-draw-for-a-kill = { $rolls ->
        [0] Lancez les dés. Aucun de leurs pions n’est encore à portée d’un piège.
       *[other] Lancez les dés : { manor-so-many-rolls } amener un de leurs pions sur une case Piège, où vous pourrez piocher.
    }
manor-plain-stuck = Aucun pion ne peut bouger. Passez.
manor-plain-only = { $move } : vous n’avez pas vraiment le choix.
manor-plain-last-turn = { $move }. C’est le dernier tour, et aucun coup ne gagne.
manor-plain-spring = Actionnez le piège avec { $card } : { $pawn } quitte la partie.
manor-plain-draw = Piochez : la bonne carte élimine { $pawn } sur-le-champ, et vous gardez toute autre.
manor-plain-farm = Piochez, et gardez la carte quoi qu’il arrive : { $pawn } est à vous.
manor-plain-keep = Votre nouvelle carte éliminerait { $pawn }. Passez et gardez-la : personne ne saura que c’était la bonne.
manor-plain-no-match = Votre nouvelle carte ne déclenche pas ce piège. Passez, et gardez-la pour plus tard.

## Les jets qui punissent un tour

manor-punish-trap = { $rolls } jets sur 36, dont { $roll }, mènent { $pawn } à un piège{ manor-if-no-match }. Au mieux : { $best }.
manor-punish-door = { $rolls } jets sur 36, dont { $roll }, font sortir { $pawn }{ manor-if-no-match }. Au mieux : { $best }.
manor-table-punish-trap = jets amènent votre pion sur un piège
manor-table-punish-door = jets font sortir ce pion

## L’issue de la partie

manor-hint-any-roll = Tous les jets vous font gagner.
manor-hint-chance = { $limit ->
        [1] Chances de gagner estimées, s’il n’y avait pas de limite de tours
       *[0] Chances de gagner estimées
    } : { $chance } ± { $error }.
manor-hint-suspicion = D’après le jeu jusqu’ici, { $pawn } est plutôt au joueur { $seat } ({ $share }).
