chests-puzzle-win-race = Vous êtes le joueur { $seat }. Gagnez la partie à la fin de ce tour, même si tous les autres se liguent contre vous.
chests-puzzle-avoid-draw = Vous êtes le joueur { $seat }. En l’état des coffres, ce tour s’achève sur un match nul. Terminez-le sans match nul ni victoire adverse, même si tous les autres se liguent contre vous.
chests-puzzle-terms = { $core ->
        [light] Ce problème suit les règles allégées : réactiver une figurine est gratuit et lui donne une seule action. Il suppose que personne ne se bat ni ne court
       *[book] Ce problème suit les règles du livre. Il suppose que personne ne se bat, ne tire, ne lance de formule ni ne court
    }, et que chaque figurine reste à son coffre : elle peut le crocheter, ou faire un pas en restant à { $gap }″ des autres socles, si bien que personne n’est bloqué. Il n’y a pas d’arbitre. Chaque figurine a assez de vie pour survivre au piège.
chests-puzzle-terms-short = { $core ->
        [light] Règles allégées. Ni combat ni blocage, et chacun reste à son coffre.
       *[book] Règles du livre. Ni combat, ni tir, ni formule, ni blocage, et chacun reste à son coffre.
    }
chests-puzzle-turn = { $count ->
        [0] Toutes les cartes ont été activées.
       *[other] Pas encore d’activation pour : { $models }.
    } { $core ->
        [light] Une réactivation donne une seule action.
       *[book] Une réactivation coûte 1 PA.
    } Passes consécutives : { $passes }.
chests-puzzle-mend-table = { $stage ->
        [scenery] Un décor
       *[tokens] Un pion
    } mal placé du joueur { $seat } a été retiré. Reposez-le pour que la table soit conforme et complète. Vous pouvez mesurer avec la règle.
chests-puzzle-prompt = { $stage ->
        [scenery] Déplacez le décor, tournez-le par sa poignée, puis cliquez sur « Poser le décor ».
       *[tokens] Amenez le pion contre un décor, puis cliquez sur « Poser le pion ».
    }
chests-puzzle-on = Bien joué : l’objectif reste assuré. Continuez.
chests-puzzle-won = Résolu : vous seul atteignez 7 points.
chests-puzzle-saved = Résolu : personne n’atteint 7 points, et la partie continue.
chests-puzzle-mended = Résolu : la table est conforme et complète.
chests-puzzle-refuted = Après ce coup, les autres peuvent vous arrêter quoi que vous fassiez. Dans la suite montrée, le tour finit à { $score } : { $count ->
        [0] personne ne gagne encore.
        [1] le joueur { $seat } gagne.
       *[other] match nul.
    } Votre coup est repris.
chests-puzzle-only-race = Dans ce problème, vous pouvez seulement crocheter, marcher près de votre coffre, finir l’activation ou passer.
chests-puzzle-stay = Dans ce problème, { $model } doit rester à 1″ ou moins de son coffre, et à { $gap }″ au moins des autres socles.
chests-puzzle-only-mend = Dans ce problème, vous pouvez seulement reposer ce qui a été retiré, à sa taille habituelle.
chests-puzzle-not-race = Un problème de course commence en pleine bataille, entre deux activations, avec un joueur qui a des PA et peut passer.
chests-puzzle-late = Un problème de course commence avant le dernier tour, sans personne à 7 points.
chests-puzzle-too-big = Un problème de course compte au plus { $limit } PA en tout.
chests-puzzle-astray = Dans un problème de course, { $model } doit être à 1″ ou moins d’un coffre et à { $gap }″ au moins des autres socles, avec la place de faire un pas.
chests-puzzle-halted = Dans un problème de course, chaque figurine doit pouvoir faire un pas, or { $model } a couru ou chargé à ce tour.
chests-puzzle-frail = Le piège pourrait abattre { $model } : les dés pourraient donc décider de ce problème.
chests-puzzle-no-draw = Il n’y a pas de match nul à éviter : en l’état des coffres, ce tour ne s’achève pas ainsi.
chests-puzzle-no-solution = Ce problème n’a pas de solution : ensemble, les autres peuvent toujours faire échouer l’objectif.
chests-puzzle-unproved = La recherche s’est arrêtée avant d’avoir prouvé ce problème.
chests-puzzle-not-table = Il doit manquer à la table exactement un décor ou un pion, sans autre défaut.
chests-puzzle-no-room = La place trouvée est trop petite pour en faire un problème équitable.

theme-chests-patience = Passer d’abord
theme-chests-tempo = Un pas d’attente
theme-chests-double-pick = Deux crochetages en une activation
theme-chests-opening = Ouvrir le coffre
theme-chests-theft = Prendre un coffre adverse
theme-chests-last-word = Crocheter en dernier
theme-chests-gap = Le dernier espace
theme-chests-slant = Un décor en biais
theme-chests-spacing = De la place entre les pions
theme-chests-quarter = Le bon quart de table
puzzle-chests-win-race = Gagner la course
puzzle-chests-avoid-draw = Éviter le match nul
puzzle-chests-mend-table = Réparer la table
chests-puzzle-win-race-short = Joueur { $seat }, gagnez à ce tour quoi que fassent les autres.
chests-puzzle-avoid-draw-short = Joueur { $seat }, finissez ce tour sans match nul ni victoire adverse.
chests-puzzle-mend-table-short = Trouvez une place permise pour le dernier { $stage ->
        [scenery] décor
       *[tokens] pion
    } du joueur { $seat }. La règle graduée est dans Outils.
chests-puzzle-mend-rules = { $stage ->
        [scenery] { rule-chests-scenery-chest-gap } { rule-chests-scenery-gap } { rule-chests-scenery-in-zone }
       *[tokens] { rule-chests-token-contact } { rule-chests-token-gap } { rule-chests-token-quarter }
    }
