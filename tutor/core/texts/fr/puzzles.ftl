puzzle-title = Problème
pack-title = Recueil de problèmes
pack-pupil = Votre nom
pack-no-name = Écrivez d’abord votre nom.
pack-hand-in = Télécharger mes résultats
home-puzzles = Problèmes
home-daily = Problème du jour
home-code = Code d’un ami, ou identifiant d’un problème
button-code = Partager
code-damaged = Ce code est abîmé ou tronqué.
code-too-long = Ce code dépasse la limite de { $limit } caractères.

## Résoudre un problème

puzzle-taken-back = { $cause } Votre coup est repris.
puzzle-rated = { $clean ->
        [1] Vous aviez environ { $chance } de chances contre un problème à { $strength }
       *[0] Une erreur ou une aide vaut un échec, et vous aviez environ { $chance } de chances
    } : votre classement { $sign ->
        [1] monte de { $change }, à
        [-1] baisse de { $change }, à
       *[0] reste à
    } { $rating }.{ $is_new ->
        [1] { " " }Il bouge vite au début.
       *[0] { "" }
    }
puzzle-not-rated = Vous avez déjà essayé ce problème : votre classement ne change pas.
puzzle-help = { $step ->
        [1] Indice
        [2] Quelle pièce ?
       *[other] Montrez-moi
    }
puzzle-help-piece = Regardez ce qui est marqué sur le plateau.
theme-unknown = Un problème de professeur
theme-unknown-text = Relisez le but, et essayez les coups les moins évidents.
solution-idea = { $title }. { $text }
solution-obvious = Pourquoi pas « { $move } » ? { $why }
solution-move = { $move }. { $why }
solution-open = Solution
solution-caption = { $place ->
        [0] Le coup évident, qui échoue.
       *[other] La solution : coup { $place } sur { $total }.
    }
puzzle-no-clear-answer = Cette position n’a pas de réponse nette : trop de choix se valent.
puzzle-other-answers = Les réponses enregistrées avec ce problème ne sont pas celles du solveur.

## Vos propres problèmes

puzzle-kind-find-win = Trouvez le gain
puzzle-kind-good-turn = Trouvez un bon tour
puzzle-goal-find-win = Vous pouvez vous assurer la victoire. Jouez ce tour.
puzzle-goal-find-win-details = Un coup est juste si le tuteur peut encore prouver la victoire ensuite.
puzzle-goal-good-turn = Jouez ce tour sans faute.
puzzle-goal-good-turn-details = C’est l’estimation du tuteur qui juge : un tour est faux s’il perd 4 points ou plus.
puzzle-done-find-win = Résolu : la victoire est à vous.
puzzle-done-good-turn = Résolu : ce n’est pas une faute.
puzzle-win-not-proved = Après cela, le tuteur ne peut plus prouver la victoire.
puzzle-no-proved-win = Aucune victoire n’est prouvée dans cette position.
puzzle-game-over = Cette partie est finie : elle ne fait pas un problème.
review-missed-wins = Les victoires manquées, en problèmes
review-missed-win = Trouvez le gain { $when }
own-pack-make = Créer un problème…
own-pack-title = Mon recueil
own-pack-working = Preuve du problème…
own-pack-made = Cette position donne un problème de niveau { $grade } : { $title }.{ $trivial ->
        [1] { " " }Il est facile : le coup évident marche, ou beaucoup d’autres.
       *[0] { "" }
    }
own-pack-kind = But
own-pack-any-kind = Le premier qui convient
own-pack-add = Ajouter à mon recueil
own-pack-added = Il est dans votre recueil.
own-pack-try = L’essayer
own-pack-open = Ouvrir mon recueil
own-pack-empty = Votre recueil est vide. Dans une partie, choisissez « Créer un problème… » dans le menu.
own-pack-name = Titre du recueil
own-pack-download = Télécharger le recueil
own-pack-remove = Retirer le problème { $number }
own-pack-line = { $number }. { $title } ({ $game }, niveau { $grade })
own-pack-full = Un recueil contient au plus { $limit } problèmes.
marks-title = Les résultats de la classe
marks-open = Corriger…
marks-upload = Ajouter des fichiers d’élèves
marks-folder = { $count ->
        [one] Corriger le fichier de ce dossier
       *[other] Corriger les { $count } fichiers de ce dossier
    }
marks-none = Ajoutez les fichiers rendus par vos élèves. Leurs coups sont rejoués : une note ne peut donc pas être inventée.
marks-download = Télécharger en tableur
marks-key = ✓ résolu, avec le nombre d’erreurs s’il y en a eu ; – non résolu.
marks-no-pack = Ce sont les résultats d’un élève. Ouvrez le recueil correspondant, et choisissez « Corriger… » dans son menu.

## Choisir quoi travailler

dashboard-open = Autres problèmes
dashboard-title = Problèmes
dashboard-rating = { $is_new ->
        [1] classement, encore provisoire
       *[0] classement
    }
dashboard-plot = Votre classement après chaque problème, de { $first } à { $last }
dashboard-no-plot = Votre classement sera tracé ici dès votre premier problème.
dashboard-weakest = Mon point faible
dashboard-themes = Travailler un thème
dashboard-theme = { $title } : { $solved } sur { $tried }
dashboard-streak = { $best ->
        [0] Série
       *[other] Série (record : { $best })
    }
dashboard-calendar = Problèmes du jour
dashboard-earlier = Mois précédent
dashboard-later = Mois suivant
dashboard-day = { $day }{ $state ->
        [solved] , résolu
        [missed] , manqué
       *[new] { "" }
    }
streak-subtitle = série : { $length } · niveau { $grade } sur 5
streak-on = Cela fait { $length } d’affilée. Le niveau monte tous les trois problèmes.
streak-over = Votre série s’arrête à { $length }. Votre record est de { $best }.
streak-again = Nouvelle série
daily-deal = La donne du jour
daily-result = Labo des mammouths, { $day } : { $won ->
        [1] gagné en { $turns } tours
       *[0] perdu
    }{ $helped ->
        [1] { " " }avec de l’aide
       *[0] { "" }
    }. { $par ->
        [0] Le robot fort perd cette donne.
       *[other] Le par est de { $par }{ $won ->
            [1] { " " }({ $score })
           *[0] { "" }
        }.
    }
daily-share = Partager mon résultat
share-daily = Tout le monde a la même donne le même jour. Le par est le nombre de tours du robot fort, qui ne voit pas non plus les dés. Un carré vert est un tour où une porte a été fermée.
puzzle-bad-grade = Un niveau vaut 1, 2, 3, 4 ou 5, et non { $value }.
own-pack-play = Le jouer comme un élève
own-pack-damaged = Votre recueil était abîmé. Il est gardé sous le nom { $file }, et un nouveau commence.
daily-title = La donne du jour
daily-deal-note = Le labo, contre le par
dashboard-grades = Le niveau d’un problème est calculé d’après la réussite de robots de plus en plus forts.
daily-par = Le par est le nombre de tours du robot fort.
