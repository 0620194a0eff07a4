## Tous les jeux

companion-afresh = Repartir de zéro
companion-ask = Ce que vous avez saisi ici sera effacé. Les options restent.
companion-ask-yes = Effacer
companion-apply = Appliquer ces options
companion-dice-first = Saisissez d’abord les dés lancés ou les cartes piochées.
companion-no-advice = Les indices et le solveur demandent une partie en cours, et cette position est en préparation.
companion-no-options = Un plan n’a pas d’options : « { $name } » n’a pas sa place ici.
companion-face = Un { $face }
companion-step = { $name } : un de { $step ->
        [1] plus
       *[other] moins
    } (actuellement { $value })
companion-edit-unknown = « { $move } » ne peut pas être saisi ici.
companion-rolled = Ce qui est sorti

## Le labo aux mammouths

companion-mammoth-play = Jouer avec vos dés
companion-mammoth-play-note = Lancez et piochez à votre table, puis cliquez sur ce qui est sorti. L’arbitre, les indices et le solveur suivent la partie.
companion-mammoth-setup = Composer une position
companion-mammoth-setup-note = Recopiez votre table telle qu’elle est une fois vos cartes piochées, puis passez à « { companion-mammoth-play } ».
companion-mammoth-setup-keys = Touches : M mammouths, D dangers, B badge, P porte, V vous ; puis 1 à 6 pour la salle. Tab ou les flèches, et Entrée, pour le reste.
companion-mammoth-print = Imprimer le jeu
companion-mammoth-print-note = Les feuilles suivent les options, les cartes et le plan choisis dans « { companion-mammoth-setup } ».
companion-mammoth-print-keys = Touches : 1 imprime le plateau, et 2 les cartes.
companion-mammoth-print-prompt = Imprimez le plateau et les cartes. Il vous faut aussi un dé, un crayon, une gomme et une pièce en guise de pion.
companion-mammoth-print-page = { $page ->
        [0] Imprimer le plateau
       *[other] Imprimer les cartes, page { $page }
    }
companion-mammoth-prompt = { $phase ->
        [stock] Mise en place : tirez au dé la salle de chaque mammouth. Dés restants : { $due }.
        [alarm] Mise en place : tirez au dé la salle de chaque danger. Dés restants : { $due }.
        [enter] Mise en place : tirez au dé votre salle de départ.
        [herd] Tour { $turn } : tirez au dé la salle qui fixe le nombre d’arrivants.
        [arrive] Tirez au dé la salle de chaque mammouth qui arrive. Dés restants : { $due }.
       *[draw] Piochez une carte et cliquez sur son nom. Si la pioche est vide, battez d’abord la défausse.
    }
companion-mammoth-drawn = La carte piochée
companion-mammoth-blind = À une vraie table, le solveur ne connaît aucun des dés à venir.
companion-mammoth-unsettled = Sans eux, aucune victoire ne peut être prouvée. Un indice pèse vos chances sur les jets à venir.
companion-mammoth-tools = Ce que change un clic sur une salle
companion-mammoth-tool-mammoths = Mammouths
companion-mammoth-tool-dangers = Dangers
companion-mammoth-tool-badge = Badge
companion-mammoth-tool-door = Porte
companion-mammoth-tool-room = Vous
companion-mammoth-in-room = { $tool } : salle { $room }
companion-mammoth-use = { $tool ->
        [mammoths] Cliquez sur une salle pour y ajouter un mammouth. Un clic sur une salle pleine la vide.
        [dangers] Cliquez sur une salle pour ajouter un danger à son sas. Un clic sur un sas plein le vide.
        [badge] Cliquez sur une salle pour y mettre un badge, ou le retirer.
        [door] Cliquez sur une salle pour fermer sa porte, ou l’ouvrir.
       *[room] Cliquez sur la salle où vous êtes.
    }
companion-mammoth-move-to = Un clic sur une carte l’envoie vers
companion-mammoth-pile-hand = Main
companion-mammoth-pile-draw = Pioche
companion-mammoth-pile-discard = Défausse
companion-mammoth-pile-lab = Labo
companion-mammoth-move-card = Envoyer une carte { $card } vers : { $pile }
companion-mammoth-not-there = Cette carte n’est pas dans cette pile.
companion-mammoth-hand-full = Une main compte au plus { $limit } cartes.
companion-mammoth-card-starter = Départ
companion-mammoth-card-lab = Labo
companion-mammoth-summary-goal = BUT. Fermez { $doors } des portes des salles { $exits }. Vous perdez à l’évasion numéro { $escape_limit }, ou si le tour { $turn_limit } s’achève sans victoire.
companion-mammoth-summary-set-up = MISE EN PLACE. Lancez 7 dés : chacun met un mammouth dans sa salle. Lancez-en 2 : chacun met un danger dans son sas. Une salle sans l’un ni l’autre reçoit un badge. Battez les cartes de départ, étalez celles du labo, et tirez votre salle au dé.
companion-mammoth-summary-herd = À CHAQUE TOUR, LES MAMMOUTHS D’ABORD.* Tirez une salle au dé et comptez ses mammouths, plus 2. Lancez autant de dés : chacun amène un mammouth dans sa salle.
companion-mammoth-summary-arrival = Une salle en contient { $room_cap }. Le suivant devient un danger dans le sas, qui en contient { $airlock_cap }.* Quand les deux sont pleins, il s’échappe.
companion-mammoth-summary-turn = PUIS À VOUS. Piochez 3 cartes. Jouez-les et déplacez-vous, dans l’ordre voulu. Pour passer dans une salle voisine, gommez le badge de celle que vous quittez. Défaussez votre main à la fin, et ne battez la défausse que pour piocher dans une pioche vide.*
companion-mammoth-summary-door = PORTES. Retirez le dernier mammouth d’une salle, et sa porte se ferme. Elle le reste : la salle peut se remplir, mais plus rien n’entre dans son sas.*
companion-mammoth-summary-house = * Règle maison, tout comme les cartes et le plan. Non officiel.

## Les coffres

companion-chests-keeper = Tenir le score
companion-chests-keeper-note = Aucune position à saisir. Pour la course aux serrures, indiquez combien de fois chacun peut encore crocheter dans ce tour et à qui c’est de jouer, puis lancez le solveur.
companion-chests-keeper-keys = Touches : Tab ou les flèches, et Entrée. E termine le tour.
companion-chests-keeper-prompt = Tour { $round } : sous chaque coffre, cliquez sur le joueur qui le crochète.
companion-chests-setup = Composer une bataille
companion-chests-setup-note = Recopiez votre table telle qu’elle est entre deux activations, puis passez à « { companion-chests-play } ». Les distances entre décors ne sont pas vérifiées.
companion-chests-setup-keys = Touches : Tab ou les flèches, et Entrée. N ajoute un décor. Sur la pièce déplacée, les flèches la poussent (Maj : un pouce), Q et W tournent un décor, et V la pose.
companion-chests-setup-prompt = { $held ->
        [1] Faites glisser la pièce, ou cliquez sur sa place, puis posez-la.
       *[0] Choisissez une figurine pour la déplacer ou la modifier, ou ajoutez un décor.
    }
companion-chests-play = Jouer avec vos dés
companion-chests-play-note = Reportez ici chaque coup joué à votre table, et cliquez sur les dés sortis. Saisissez les deux cartes de combat une fois révélées.
companion-chests-chest = Coffre { $number }
companion-chests-first = Valeur initiale
companion-chests-value = Valeur
companion-chests-owner = Contrôle
companion-chests-round = Tour
companion-chests-players = Joueurs
companion-chests-seat = Au joueur
companion-chests-score = Score : { $score }
companion-chests-picked-by = Crocheté par
companion-chests-pick = Le joueur { $seat } crochète le coffre { $number }
companion-chests-picked = Le joueur { $seat } crochète le coffre { $number }{ $value ->
        [0] , qui s’ouvre. Lancez { $dice } dés blancs pour son piège.
       *[other] , qui passe à { $value }.
    }
companion-chests-sprung = À l’ouverture, son piège lance { $dice } dés blancs. Chaque masse inflige 1 dégât à toute figurine à 1″ ou moins.
companion-chests-left = Crochetages encore possibles ce tour
companion-chests-passes = Joueurs qui viennent de passer
companion-chests-end = Finir le tour et marquer
companion-chests-traps = Dégâts du piège : chances exactes
companion-chests-no-picks = Indiquez d’abord, sous les coffres, combien de fois chaque joueur peut encore crocheter dans ce tour.
companion-chests-race =
    Pour le joueur { $seat }. { $found }« Forcer » s’entend contre tous les autres réunis. Le calcul suppose un seul crochetage par activation, sans combat ni piège. Pour plusieurs crochetages par activation, composez la bataille.
companion-chests-chance = { $phase ->
        [first] Tirez au sort qui pose le premier décor, et cliquez sur ce joueur.
        [values] Distribuez les valeurs des coffres, et cliquez sur leur ordre, d’ouest en est.
       *[trap] Le coffre s’ouvre. Lancez { $count } dés blancs pour son piège, et cliquez sur le nombre de masses.
    }
companion-chests-throw = { $who } : lancez { $count } dés { $colour ->
        [white] blancs
        [yellow] jaunes
       *[red] rouges
    } { $purpose ->
        [mind] pour le déploiement
        [initiative] pour l’initiative
        [reflexes] de Réflexes
        [parry] pour parer
        [counter] pour contre-attaquer
        [free] pour une attaque gratuite
       *[attack] pour attaquer
    }, et cliquez sur chaque face.
companion-chests-again = Ressaisir ce jet
companion-chests-models = Figurines
companion-chests-scenery = Décors
companion-chests-add = Nouveau décor
companion-chests-remove = Retirer le décor en { $point }
companion-chests-put = Poser ici
companion-chests-wounds = Blessures
companion-chests-activated = { $used ->
        [1] Carte activée
       *[0] Carte non activée
    }
