## Les modes

companion-manor-paint = 1. Plateau
companion-manor-paint-note = Ce plateau n’est pas celui de votre boîte. Peignez le vôtre par-dessus (les tapis sont du sol), et enregistrez-le dans « Fichier ». Le menu permet de nommer les pions.
companion-manor-paint-keys = Touches : F, M, W, C, P et D choisissent sol, meuble, mur, chaise, passage et porte, et 1 à 5 un piège. Les flèches vont de case en case, ou de côté en côté pour les murs, et Entrée peint.
companion-manor-set-up = 2. Mise en place
companion-manor-set-up-note = Recopiez votre table. N’entrez que vos personnages et vos cartes : pour les autres, leur nombre suffit.
companion-manor-set-up-keys = Touches : 1 à 9 choisit un outil. Tab et les flèches mènent aux pions, aux cases et aux compteurs, et Entrée clique. Échap repose un pion.
companion-manor-play = 3. Suivre la partie
companion-manor-play-note = Entrez les dés et les coups de chaque joueur ; les touches 1 à 6 entrent les dés. L’arbitre vérifie tout ce qui est public, et l’indice comme le solveur servent à votre tour.

## Peindre le plateau

manor-floor = Sol
manor-wall = Mur
manor-plan-name-taken = « { $name } » pourrait être pris pour un autre pion, ou pour un coup.
manor-paint-brush = Pinceau
manor-paint-brush-passage = Passage
manor-paint-brush-door = Porte
manor-paint-brush-bookcase = Biblio.
manor-paint-size = Dimensions
manor-paint-width = Colonnes
manor-paint-height = Rangées
manor-paint-clear = Vider tout le plateau
manor-paint-works = Oui : une partie peut commencer sur ce plateau.
manor-paint-flaw = Pas encore jouable. { $flaw }
manor-paint-prompt = { $brush } : cliquez sur une case pour la peindre, et de nouveau pour la vider.
manor-paint-prompt-wall = Mur : cliquez sur le trait entre deux cases pour en dresser un, ou pour l’abattre.
manor-paint-side = Entre { $a } et { $b } : { $wall ->
        [1] un mur
       *[0] pas de mur
    }
manor-paint-names = Nommer les pions
manor-paint-file = Fichier
manor-paint-save = Enregistrer le plateau
manor-paint-open = Ouvrir le plateau
manor-paint-no-file = Tapez d’abord un nom de fichier.
manor-paint-ask-replace = Un fichier porte déjà ce nom. Pour le garder, tapez-en un autre.
manor-paint-ask-replace-yes = Le remplacer
manor-paint-ask-open = Ouvrir le fichier efface ce que vous avez peint ici.
manor-paint-ask-open-yes = L’ouvrir
manor-paint-saved = Plateau enregistré dans { $file }. Rouvrez-le ici, ou jouez dessus avec tutor.play("manor", board="{ $file }").
manor-paint-saved-unfinished = Plateau enregistré dans { $file }. Il n’est pas encore jouable : rouvrez-le ici pour le terminer.

## Mise en place

manor-draft-tools = Quoi entrer
manor-draft-tool-put = Placer
manor-draft-tool-mine = Mes pions
manor-draft-tool-portrait = Portrait
manor-draft-tool-seated = Encore assis
manor-draft-tool-remove = Éliminés
manor-draft-tool-below = Sous la pile
manor-draft-tool-hand = Mes cartes
manor-draft-tool-discard = Défausse
manor-draft-tool-counts = Joueurs
manor-draft-prompt-put = Cliquez sur un pion, puis sur sa case. Deux pions peuvent échanger leur place.
manor-draft-prompt-square = Cliquez sur la case du pion { $pawn }.
manor-draft-prompt-mine = Cliquez sur chacun de vos personnages encore en vie.
manor-draft-prompt-portrait = Cliquez sur le pion dont le portrait est au mur.
manor-draft-prompt-seated = Les pions encadrés sont encore assis. Cliquez sur un pion pour changer cela.
manor-draft-prompt-remove = Cliquez sur chaque pion éliminé. Pour le remettre : son nom, puis une case.
manor-draft-prompt-below = Cliquez sur les portraits passés sous la pile, du plus ancien au plus récent.
manor-draft-prompt-hand = Cliquez sur vos cartes. Un autre clic ajoute un exemplaire, ou les retire.
manor-draft-prompt-discard = Cliquez sur les cartes défaussées que vous connaissez. Les indices en seront meilleurs.
manor-draft-prompt-counts = Numérotez les joueurs dans le sens horaire. Pour les autres, les nombres suffisent.
manor-draft-mark = { $pawn }. { $tool } : { $on ->
        [1] oui
       *[0] non
    }
manor-draft-players = Joueurs
manor-draft-me = Mon numéro
manor-draft-turn = Qui joue
manor-draft-detective = Détective
manor-draft-yours = Vous êtes le joueur { $seat } : { $holdings }.
manor-draft-characters = Pions J{ $seat }
manor-draft-cards = Cartes J{ $seat }
manor-draft-no-chair = Le pion { $pawn } n’est pas sur une chaise.
manor-draft-no-character = Indiquez vos personnages, avec « Mes pions ».
manor-draft-won = Cette partie est déjà gagnée : moins de deux joueurs ont un personnage.
manor-draft-out-with-cards = Un joueur sans personnage est éliminé, et n’a plus de carte.
manor-draft-not-ready = On ne peut pas encore suivre la partie depuis cette position. { $flaw }
manor-set-up-first = Une partie se suit à partir de sa position : entrez-la dans « Mise en place ».

## Suivre une partie

manor-follow-dice = { $seat ->
        [0] Vous lancez
       *[other] Le joueur { $seat } lance
    } les dés : cliquez sur le premier, puis sur le second.
manor-follow-move = Le joueur { $seat } joue : cliquez sur le dé, sur le pion, puis sur sa case.
manor-follow-portrait = Quel portrait est maintenant au mur ?
manor-follow-trap = { $pawn } est sur un piège. Cliquez sur la carte du joueur { $seat }, Piocher ou Passer.
manor-follow-drawn = Le joueur { $seat } a pioché. Cliquez sur la carte s’il la joue, sinon sur Passer.
manor-follow-late-portrait = Le joueur { $seat } a fait un double. Cliquez sur Changer le portrait s’il le change, sinon sur Finir le tour.
manor-follow-card = { $seat ->
        [0] Quelle carte avez-vous piochée ?
       *[other] Le joueur { $seat } pioche : une carte secrète (C), ou le détective (D) ?
    }
manor-follow-owner = Le pion { $pawn } est éliminé. À qui était ce personnage ?
manor-follow-heir = Le pion { $pawn } hérite. À qui est ce personnage ?
manor-follow-discard = Ce joueur est éliminé, et se défausse. Cliquez sur { $count ->
        [one] sa dernière carte
       *[other] chacune de ses { $count } cartes
    }.
manor-follow-heading-first = Premier dé
manor-follow-heading-second = Second dé
manor-follow-heading-portrait = Le nouveau portrait
manor-follow-heading-owner = À qui ?
manor-follow-heading-card = La carte piochée
manor-follow-heading-play = La carte jouée
manor-follow-heading-discard = La carte défaussée
manor-follow-heading-discards = Défausse : { $count }
manor-follow-unseen-card = Une carte
manor-follow-unseen-discard = Je ne l’ai pas vue
manor-follow-face-down = Face cachée
manor-follow-shuffle = Elle a été remélangée dans la pioche
manor-follow-log-shuffle = La défausse est remélangée dans la pioche.
manor-follow-log-discard = Le joueur éliminé défausse { $card }.
manor-follow-not-your-turn = Les indices et le solveur ne servent qu’à votre tour : le tuteur ignore les secrets des autres.
manor-due-owner = Indiquez d’abord à qui était le pion éliminé.
manor-due-heir = Indiquez d’abord à qui est le pion gagnant.
manor-due-discard = Entrez d’abord les cartes que défausse le joueur éliminé.
manor-due-portrait = Entrez d’abord le nouveau portrait.
manor-due-dice = Entrez d’abord les dés.
manor-due-card = Entrez d’abord la carte piochée.
manor-due-play = Ni carte ni propriétaire à entrer pour l’instant : entrez le coup du joueur.
manor-holds-no-card = Le joueur { $seat } n’a aucune carte.
manor-not-the-owner = D’après le nombre de personnages de chacun, ce ne peut pas être le propriétaire du pion { $pawn }.
manor-portrait-below = Le portrait du pion { $pawn } est passé sous la pile, et d’autres viennent avant lui.
manor-card-secret = La carte d’un autre joueur est son secret : indiquez seulement qu’il en a pioché une.
manor-card-own = Dites quelle carte vous avez piochée.
manor-only-detectives = Il ne reste que des détectives dans la pioche. Si la défausse a été remélangée, indiquez-le d’abord.
manor-card-elsewhere = Toutes les cartes { $card } sont dans votre main ou dans la défausse. Si celle-ci a été remélangée, indiquez-le d’abord.
