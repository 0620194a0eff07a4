own-bot-failed = Votre robot « { $name } » a échoué à { $place }, avec { $cause }
own-bot-endless = Vos robots ont joué { $count } coups, et la partie n’est pas finie. Donnez-lui une limite de tours, ou utilisez tutor.match, qui arrête ces parties.
own-bot-class = « { $name } » est une classe. Donnez-en un objet : { $name }().
needs-pandas = Il faut pandas pour cela. Lancez d’abord « import pandas » dans une cellule.

tournament-playing = Parties
tournament-interrupted = Les parties déjà jouées sont gardées. Relancez la même commande pour continuer.
tournament-bad-name = « { $name } » ne peut pas être le nom d’un robot, qui doit compter de 1 à { $limit } lettres.
tournament-same-name = Deux robots s’appellent « { $name } ». Renommez-en un, ou donnez les robots dans un dictionnaire, par nom.
tournament-empty-folder = Ce dossier ne contient aucun fichier .py.
tournament-unsendable = Ce robot ne peut pas être envoyé à son propre processus ({ $cause }). Ouvrez les fichiers et les connexions dans la fonction, ou mettez-la dans un fichier .py.
tournament-too-few = Il y a trop peu de robots : { $count }, alors qu’une partie en demande { $seats }. Ajoutez-en un des nôtres, comme "easy".
tournament-unknown-bot = « { $name } » n’est ni un fichier, ni un dossier, ni l’un de nos robots, qui sont : { $levels }.
tournament-too-long = Cela ferait { $count } parties, et le maximum est de { $limit }. Demandez moins de parties, ou répartissez les robots en groupes.
tournament-players-number = Donnez ici le nombre de places dans une partie. Les robots vont dans le deuxième argument.
tournament-no-processes = Un tournoi fait tourner ses robots dans des processus : il lui faut l’installation complète du tuteur. Dans un navigateur, utilisez tutor.match.
tournament-worker-died = Un processus de calcul s’est arrêté, peut-être faute de mémoire. Les parties déjà jouées sont gardées : relancez le même tournoi pour continuer.
tournament-other-journal = Ce fichier devrait contenir les parties d’un tournoi interrompu, et ce n’est pas le cas. Supprimez-le pour recommencer.
tournament-no-game = Il n’y a pas de partie { $value }. Les parties sont numérotées de 0 à { $last }.

forfeit = { $name } perd par forfait { $when } : { $cause }
forfeit-at-start = { $name } n’a pas pu démarrer : { $cause }
forfeit-illegal = il a joué « { $move } », ce qui est interdit. { $refusal }
forfeit-cause = { $kind ->
        [timeout] il n’a pas répondu en { $detail } s.
        [exit] son processus s’est arrêté sans répondre.
        [not-text] il a renvoyé { $detail }, et non un coup écrit en texte.
        [no-function] son fichier n’a pas de fonction nommée « bot ».
       *[exception] il a levé { $detail }.
    }
tournament-forfeit = Partie { $number } : { $text }{ $more ->
        [0] {""}
        [one] {" "}Il a perdu une autre partie par forfait.
       *[other] {" "}Il a perdu { $more } autres parties par forfait.
    }
tournament-column = { $name ->
        [bot] Robot
        [rating] Classement
        [interval] Intervalle à 95 %
        [games] Parties
        [wins] Gagnées
       *[forfeits] Forfaits
    }
tournament-interval = { $low } à { $high }
tournament-plot-ratings = Classements, avec leur intervalle à 95 %
tournament-plot-pairs = Score du robot de la ligne contre celui de la colonne, en %

cli-tournament = Fait jouer des robots tous contre tous. Les fichiers des élèves tournent avec vos droits : ce n’est pas un bac à sable.
cli-tournament-game = mammouth, manoir ou coffres
cli-tournament-bots = un de nos robots, comme easy, un fichier .py qui définit bot(position, legal_moves), ou un dossier de tels fichiers
cli-tournament-option = { $name ->
        [games] les parties que joue chaque groupe de robots (par défaut : { $games })
        [seed] la même graine donne les mêmes donnes (par défaut : 0)
        [seconds] le temps dont dispose le robot d’un élève pour chaque coup (par défaut : { $seconds })
        [players] les places dans une partie (par défaut : le minimum)
        [rule] une option des règles, comme turn_limit=100 ; peut être répété
        [csv] écrit aussi une ligne par partie, pour un tableur
        [plot] dessine aussi les classements, dans un fichier SVG
       *[saves] enregistre aussi chaque partie dans ce dossier, pour l’ouvrir sur le plateau
    }
cli-bad-rule = « { $value } » n’est pas une option des règles. Écrivez par exemple --rule turn_limit=100.
cli-same-output = --csv et --plot désignent le même fichier.
