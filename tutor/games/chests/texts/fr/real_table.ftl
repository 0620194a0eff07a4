companion-chests-keeper = Tenir le score
companion-chests-keeper-note = Aucune position à saisir. Pour la course aux serrures, indiquez plus bas dans le panneau combien de fois chacun peut encore crocheter, puis lancez Résoudre.
companion-chests-keeper-keys = Touches : Tab ou les flèches, et Entrée. E termine le tour.
companion-chests-keeper-prompt = Tour { $round } : sous chaque coffre, cliquez sur le joueur qui le crochète.
companion-chests-setup = Composer une bataille
companion-chests-setup-note = Recopiez votre table telle qu’elle est entre deux activations, puis passez à « { companion-chests-play } ». Les distances entre décors ne sont pas vérifiées.
companion-chests-setup-keys = Touches : Tab ou les flèches, et Entrée. N ajoute un décor, et T un pion. Sur la pièce déplacée, les flèches la poussent (Maj : un pouce), Q et W tournent un décor, et V la pose.
companion-chests-setup-prompt = { $held ->
        [1] Amenez la pièce à sa place, puis cliquez dessus pour la poser.
       *[0] Choisissez une figurine pour la déplacer ou la modifier, ou ajoutez un décor ou un pion.
    }
companion-chests-play = Jouer avec vos dés
companion-chests-play-note = Reportez ici chaque coup joué à votre table, et cliquez sur les dés sortis. Saisissez les deux cartes de combat une fois révélées.
companion-chests-first = Valeur initiale de chaque coffre
companion-chests-value = Valeur
companion-chests-owner = Contrôle
companion-chests-round = Tour
companion-chests-players = Joueurs
companion-chests-leaving = Le joueur 4 partirait avec ses points et ses coffres, et reviendrait sans rien.
companion-chests-leave = Retirer le joueur 4
companion-chests-stay = Garder le joueur 4
companion-chests-seat = Au joueur
companion-chests-score = Score : { $score }
companion-chests-pick = Le joueur { $seat } crochète le coffre { $number }
companion-chests-picked = Le joueur { $seat } crochète le coffre { $number }{ $value ->
        [0] , qui s’ouvre. Lancez { $dice } dés blancs pour son piège.
       *[other] , qui passe à { $value }.
    }
companion-chests-sprung = À l’ouverture, son piège lance { $dice } dés blancs. Chaque masse inflige 1 dégât à toute figurine à 1″ ou moins.
companion-chests-left = Crochetages encore possibles ce tour
companion-chests-passes = Joueurs qui viennent de passer
companion-chests-end = Finir le tour et marquer
companion-chests-traps = Risque que le piège inflige au moins 1, 2, 3 et 4
companion-chests-no-picks = Indiquez d’abord, plus bas dans le panneau, combien de fois chaque joueur peut encore crocheter dans ce tour.
companion-chests-race-point = C’est pour le joueur { $seat }.
companion-chests-race = Pour le joueur { $seat } : { $found }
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
        [shot] pour tirer
        [cover] pour le couvert
        [cast] pour la formule
        [parry] pour parer
        [counter] pour contre-attaquer
        [free] pour une attaque gratuite
       *[attack] pour attaquer
    }, et cliquez sur chaque face.
companion-chests-again = Ressaisir ce jet
companion-chests-models = Figurines
companion-chests-scenery = Retirer un décor
companion-chests-add = Nouveau décor
companion-chests-remove = Retirer le décor { $number }
companion-chests-put = Poser ici
companion-chests-wounds = Blessures
companion-chests-activated = { $used ->
        [1] Carte activée
       *[0] Carte non activée
    }
companion-chests-add-token = Nouveau pion
companion-chests-tokens = Retirer un pion
companion-chests-discard = Retirer le pion { $number }
companion-chests-sizes = Taille des décors
companion-chests-piece = Décor { $number }
companion-chests-halted = A couru ou chargé
companion-chests-collected = A récolté un pion
companion-chests-cast = A lancé { $formula }
