companion-mammoth-play = Jouer avec vos dés
companion-mammoth-play-note = Lancez et piochez à votre table, puis cliquez sur ce qui est sorti. L’arbitre, les indices et le solveur suivent la partie.
companion-mammoth-setup = Composer une position
companion-mammoth-setup-note = Recopiez votre table telle qu’elle est une fois vos cartes piochées, puis passez à « { companion-mammoth-play } ».
companion-mammoth-setup-keys = Touches : M mammouths, D dangers, B badge, P porte, V vous ; puis 1 à 6 pour la salle. Tab ou les flèches, et Entrée, pour le reste.
companion-mammoth-print = Imprimer le jeu
companion-mammoth-print-note = Les feuilles suivent les options, les cartes et le plan choisis dans « { companion-mammoth-setup } ».
companion-mammoth-print-keys = Touches : 1 imprime le plateau, et 2 les cartes.
companion-mammoth-print-prompt = Imprimez les feuilles. Prévoyez aussi un dé, un crayon, une gomme et une pièce comme pion.
companion-mammoth-print-rules = Les règles, imprimées à côté du plateau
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
companion-mammoth-tools = Clic sur une salle : { $tool }
companion-mammoth-escaped = Évadés
companion-mammoth-from = Une carte va de
companion-mammoth-to = vers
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
companion-mammoth-pile-hand = Main
companion-mammoth-pile-draw = Pioche
companion-mammoth-pile-discard = Défausse
companion-mammoth-pile-lab = Labo
companion-mammoth-move-card = Envoyer une carte { $card }, sur { $copies }, vers : { $pile }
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
companion-mammoth-tool-remove = Retirer un mammouth
companion-mammoth-pile-gone = Hors jeu
companion-mammoth-cards = Vos cartes
companion-mammoth-cards-note = Saisissez les cartes de votre boîte. Capturer retire des mammouths de votre salle, Viser de n’importe laquelle, Gazer de la vôtre et de ses voisines. Pour tout le reste, choisissez « À la main » et tapez le texte de la carte.
companion-mammoth-cards-keys = Touches : N ajoute une carte. Tab ou les flèches, puis Entrée, pour le reste.
