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
    }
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
theme-chests-patience-text = Celui qui crochète en premier se fait reprendre. Laissez venir les autres.
theme-chests-tempo-text = Passer pourrait finir le tour trop tôt. Un pas fait jouer sans crocheter.
theme-chests-double-pick-text = Avec un pas entre les deux, une activation peut contenir deux crochetages.
theme-chests-opening-text = Un coffre ouvert ne se reprend pas, et rapporte 2 points.
theme-chests-theft-text = Un coffre repris, c’est un point pour vous, et un de moins pour l’autre.
theme-chests-last-word-text = Comptez les crochetages qui restent à chaque coffre, et assurez-vous du dernier.
theme-chests-gap-text = Mesurez 3″ autour de chaque décor et de chaque coffre. Il reste un trou.
theme-chests-slant-text = Le trou est trop étroit pour un décor posé droit.
theme-chests-spacing-text = Un pion touche un décor, et reste à 4″ de tous les autres.
theme-chests-quarter-text = Regardez dans quels quarts sont vos autres pions.
theme-chests-card-quick = Frapper le premier
theme-chests-card-quick-text = Un ennemi qui tombe en premier ne frappe pas.
theme-chests-card-normal = Le coup simple
theme-chests-card-normal-text = Une carte peut tenir contre tout ce que choisit l’ennemi, quand les autres sont des paris.
theme-chests-card-brutal = Frapper fort
theme-chests-card-brutal-text = Quand vous pouvez vous permettre de frapper en second, visez le plus de dégâts.
theme-chests-card-parry = Arrêter le coup
theme-chests-card-parry-text = Quand un seul coup peut vous abattre, mieux vaut l’arrêter qu’en donner un.
theme-chests-card-inactive = Ne rien faire
theme-chests-card-inactive-text = Toute carte a un coût. Regardez si l’une rapporte davantage.
theme-chests-right-target = La bonne cible
theme-chests-right-target-text = La proie la plus facile ne compte pas forcément. Cherchez le crocheteur qui vous bat.
theme-chests-formula = La bonne formule
theme-chests-formula-text = Une formule ignore la Défense et le couvert. Comparez ses dégâts à la vie de chaque adversaire.

## Cartes et tirs

puzzle-chests-card = La carte de combat
puzzle-chests-shot = Le tir qui gagne
chests-puzzle-card-survive = Quelle carte donne à { $own } le plus de chances de rester debout, si { $foe } y répond au mieux ?
chests-puzzle-card-fell = Quelle carte donne à { $own } le plus de chances d’abattre { $foe }, si l’ennemi y répond au mieux ?
chests-puzzle-card-details = Chaque carte est jugée sur son pire cas, pour tous les jets de dés. Seul ce corps à corps compte.
chests-puzzle-card-odds = Au pire, contre { $worst }, { $aim ->
        [survive] { $own } reste debout
       *[fell] { $foe } tombe
    } dans { $chance } des cas.
chests-puzzle-shot = Au seul crochetage, les autres peuvent empêcher le joueur { $seat } de gagner à ce tour. Quel tir ou quelle formule a le plus de chances de changer cela ?
chests-puzzle-shot-details = Seule la chute de la cible compte. Personne ne riposte, et ensuite les figurines aux coffres ne font que crocheter, faire un pas ou passer.
chests-puzzle-shot-odds = { $result ->
        [no-kill] Cela ne peut pas abattre { $target }.
        [no-use] { $target } tombe dans { $chance } des cas, mais même alors les autres peuvent vous arrêter.
       *[wins] { $target } tombe dans { $chance } des cas, et vous pouvez alors forcer la victoire si personne d’autre ne combat.
    }
chests-puzzle-can-do-better = { $odds } Un autre choix fait mieux.
chests-puzzle-best-odds = Résolu. { $odds } Aucun autre choix ne fait aussi bien.
chests-puzzle-only-shot = Dans ce problème, vous pouvez seulement tirer, ou lancer une formule qui blesse.
chests-puzzle-no-fight = Ce genre de problème commence au moment de choisir une carte de combat.
chests-puzzle-no-shooter = Ce genre de problème demande une figurine loin des coffres, avec exactement 1 PA, qui puisse tirer ou lancer une formule.
chests-puzzle-no-need = La course se gagne sans tirer.

## Commentaires d’une solution

chests-note-round-ends = Le tour se termine, sur le score de { $score }.
chests-note-pick = { $value ->
        [0] Le coffre { $chest } s’ouvre, et il est à vous pour de bon.
       *[other] Le coffre { $chest } est à vous, à { $value }. { $theirs ->
            [0] Personne ne peut le reprendre.
           *[other] Les crochetages qui y restent sont de { $own } pour vous et { $theirs } pour les autres.
        }
    }
chests-note-step = { $again ->
        [1] Après un pas, la figurine peut crocheter de nouveau.
       *[0] Le tour continue, et aucune serrure ne change.
    }
chests-note-stop = { $own ->
        [0] Vos crochetages sont faits, et les autres ne peuvent pas tout défaire.
        [one] Vous gardez un crochetage pour répondre aux leurs.
       *[other] Vous gardez { $own } crochetages pour répondre aux leurs.
    }
