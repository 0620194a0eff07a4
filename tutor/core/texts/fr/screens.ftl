## Around every page

button-menu = Menu
button-full-screen = Plein écran
button-close = Fermer
button-done = Valider
button-no = Ne rien faire
button-keys = Touches et crédits
details = Détails
tab-coach = Coach
tab-moves = Coups
tab-details = Plus
board-name = Le plateau
board-zoom-in = Agrandir
board-zoom-out = Voir tout le plateau
board-confirm = Touchez encore pour confirmer :
board-no-answer = Le tuteur ne répond pas : son noyau est occupé ou arrêté. Relancez la cellule ou rechargez la page. Sur Binder, rouvrez le lien. Votre partie est gardée.
board-download-progress = Télécharger ma progression
board-download-game = Télécharger la partie
board-helped-tip = Des dés ou des cartes à venir ont été vus dans cette partie : dans un plan, ou après un coup annulé depuis.

## A game

game-welcome = Vous hésitez ? Demandez un indice. Un coup interdit est arrêté et expliqué : vous pouvez tout essayer.
button-gauge = Chances de gagner
button-gauge-tip = Affiche une estimation à côté du plateau
gauge-unknown = Vos chances de gagner ne sont pas encore estimées
button-what-if-stop = Arrêter les essais
plan-play = Jouer cette étape
plan-return = Revenir au plan
plan-close = Masquer le plan
plan-done = fait
plan-left = Ce coup n’est pas dans le plan. Reprenez-le, ou continuez à votre idée.
button-why = Pourquoi ?
why-nothing = La recherche s’est arrêtée sans rien prouver de plus.
button-look-ahead = Voir la suite
follow-up-title = Chercher sur deux ou trois tours
moves-latest = Les derniers coups
moves-none = Aucun coup n’a encore été joué.
moves-first = Au premier coup
moves-back = Un coup en arrière
moves-forward = Un coup en avant
moves-last = À la position actuelle
moves-looking-back = Retour en arrière : { $text }
ending-won = Vous avez gagné !
ending-lost = La partie est perdue
ending-draw = Partie nulle
ending-rival-won = Le joueur { $seat } gagne
ending-player-won = Le joueur { $seat } gagne !
ending-lesson = Leçon suivante : { $title }
button-play-again = Rejouer
ask-save-secrets = Le fichier contient toute la donne, avec les secrets de chaque joueur. Quiconque l’ouvre peut les voir.
ask-save-secrets-yes = Garder une copie quand même
share-position = Envoyez ce code à un ami, qui le collera dans « Ouvrir… ». Il contient ce que vous voyez, vos secrets compris, mais aucun dé à venir.
share-puzzle = Envoyez le nom de ce problème à un ami, qui le collera dans « Ouvrir… ».
share-code = Le code
share-copy = Copier
share-copied = Copié

## A new game

new-game-title = { $game } : nouvelle partie
new-game-rivals = Combien d’adversaires ?
new-game-difficulty = Difficulté
new-game-level = Qui sont-ils ?
new-game-more = Plus d’options
new-game-keeps = La partie en cours est gardée. Vous pourrez la reprendre depuis l’accueil.
level-random = Robots au hasard
level-gentle = Robots gentils
level-easy = Robots faciles
level-medium = Robots moyens
level-strong = Robots forts
level-human = Des amis, sur cet écran
level-suggestion = { $wins ->
        [0] Vous n’avez gagné aucune
       *[other] Vous avez gagné { $wins }
    } de vos { $games } dernières parties { $kind ->
        [bots] contre les { $last }. Essayez les { $level }.
       *[difficulty] au niveau { $last }. Essayez le niveau { $level }.
    }
button-suggested-level = Essayer ce niveau
option-upload = Envoyer un fichier
option-add = Ajouter depuis la liste
option-no-file = Aucun
option-own-file = Le vôtre
option-seed-invalid = La graine est un nombre entier, par exemple 7. Laissez-la vide pour une nouvelle donne.

## Lessons, puzzles and packs

button-course = Leçons
button-give-up = Quitter sans finir
button-replay = Voir pourquoi, pas à pas
practice-step = Numéro { $place }{ $done ->
        [1] , réussi
       *[0] { "" }
    }
practice-done-before = Vous l’avez déjà réussi. Refaites-le si vous voulez.
drill-go-on = Bien. Finissez maintenant le tour.
lesson-next = Leçon suivante
lesson-to-strategy = Passer à la stratégie
lesson-to-skipped = Faire l’exercice sauté
lesson-play = Jouer une partie
lesson-rules = { $count ->
        [one] La règle complète
       *[other] Les règles complètes
    }
lesson-complete = Leçon terminée.
lesson-ready = Leçon terminée. Vous en savez assez pour jouer une partie.
course-begin = Commencer
course-go-on = Leçon suivante
course-next = À suivre
course-exercises = { $done } / { $total }
course-enough = Cela suffit pour commencer à jouer
course-ready = Vous êtes prêt à jouer.
course-not-ready = Les trois premières leçons suffisent pour commencer une partie.
puzzle-next = Problème suivant
puzzle-subtitle = niveau { $grade } sur 5 · classement { $rating }
pack-results = Rendre…
pack-solved = Problèmes résolus : { $solved } sur { $total }.
pack-downloaded = Les résultats de { $name } sont téléchargés. Envoyez ce fichier à votre professeur.
pack-other-name = Les coups de ce recueil ont été joués sous un autre nom. Êtes-vous un autre élève ?
pack-other-name-yes = Oui : les effacer et recommencer
pack-other-name-other = Non : j’ai seulement corrigé mon nom

## The review

review-method = Chaque coup est jugé d’après ce que son joueur pouvait savoir. Sauf résultat prouvé, les chances sont des estimations. Un point vaut 1 % de chances de gagner, ou l’équivalent en temps, en pièces ou en score.
review-position = { $number ->
        [0] Le début de la partie.
       *[other] Coup { $number }. { $text }
    }
review-next-point = Tournant suivant

## Home, progress and opening

home-welcome = Apprenez un jeu en y jouant
home-play = Jouer
home-your-move = à vous de jouer
home-players = { $most ->
        [1] 1 joueur
       *[other] { $least } à { $most } joueurs
    }
home-daily-tried = Fait. Un autre demain
home-drills-note = Des positions manquées
home-solved = { $count ->
        [0] Leçons et classements
        [one] 1 problème résolu
       *[other] { $count } problèmes résolus
    }
home-real-table-note = Avec vos propres pièces
real-table-lead = Jouez avec vos pièces et vos dés. Le tuteur suit la partie, vérifie les règles et donne des indices.
companion-take-over = Vous avez changé la position dans un autre mode. La reprendre ici remplace ce que vous avez saisi dans celui-ci.
companion-take-over-yes = Prendre la nouvelle position
companion-take-over-other = Garder ma saisie
editor-file-name = Nom du fichier
progress-title = Mes progrès
progress-rating = classement
progress-solved = problèmes réussis du premier coup
progress-no-broken = Aucune pour l’instant.
progress-upload = Ajouter des progrès d’un fichier
progress-where = { $place ->
        [account] Vos progrès sont gardés dans votre compte, sur ce serveur.
        [server] Vos progrès ne sont gardés que là où tourne le tuteur. Si cet endroit doit être effacé, téléchargez-les.
       *[browser] Vos progrès sont gardés là où tourne le tuteur, et dans ce navigateur.
    }
forget-me = M’oublier
forget-warning =
    { $account ->
        [1] Vos progrès, vos parties en cours et vos recueils seront effacés de votre compte. Ce navigateur n’en garde rien : sur un ordinateur partagé, il suffit de vous déconnecter.
       *[other] Vos progrès, vos parties en cours et vos recueils seront effacés, dans ce navigateur comme là où tourne le tuteur. Faites-le avant de quitter un ordinateur partagé.
    }
    C’est définitif.
forget-yes = Tout effacer
forget-done = Vos progrès, vos parties et vos recueils ont été effacés.
browser-copy-unread = Une partie des progrès gardés dans ce navigateur n’a pas pu être ajoutée aux vôtres.
browser-copy-set-aside = Elle a été enregistrée sous { $file }.
browser-copy-unknown-file = Le tuteur ne garde aucun fichier de ce nom.
browser-copy-left-alone = Les progrès gardés dans ce navigateur n’ont pas pu être ajoutés, et restent tels quels. Téléchargez vos nouveaux progrès avant de partir. { $cause }
open-button = Ouvrir…
open-title = Ouvrir
open-upload = Envoyer un fichier
open-kinds = Une partie, une position, un recueil, vos progrès, un plan, des cartes, une carte du labo ou une bande.
open-unfinished = Parties en cours
open-files = Fichiers à côté de ce notebook
open-nothing-pasted = Collez d’abord ici le code d’un ami.
open-no-code = Ce texte ne contient pas de code. Un code commence par « tt1: ».
open-packs = Recueils commencés
open-pack-size = { $count ->
        [one] un problème
       *[other] { $count } problèmes
    }
