## Les cartes de votre boîte : leurs règles

rule-mammoth-several-effects = Une carte à plusieurs effets les applique dans l’ordre, en sautant ceux qui ne peuvent rien faire. Vous faites tous ses choix en la jouant, et son déplacement peut vous laisser sur place.
rule-mammoth-card-draws = Une carte qui fait piocher complète votre main, jusqu’à 12 cartes, et vous pouvez jouer aussitôt les cartes piochées. Ce que vous avez défaussé ou recherché pendant le tour n’est pas remélangé avant la fin de ce tour.
rule-mammoth-card-leaves = Une carte marquée « 1× » quitte la partie quand vous la jouez. Si vous ne la jouez pas, elle est défaussée comme les autres.
rule-mammoth-text-card = Vous appliquez vous-même une carte à texte libre : jouez-la, modifiez la position comme elle le dit, puis indiquez que vous avez terminé. Les robots, les indices et le solveur ne la jouent jamais.

## Les refus

mammoth-no-change = Jouée ainsi, la carte { $card } ne changerait rien.
mammoth-nothing-to-draw = Impossible de piocher : il ne reste que les cartes défaussées pendant ce tour, ou vous en avez déjà { $limit } en main.
mammoth-which-rooms = « { $verb } » demande deux salles, comme dans « { $verb } 3 4 ».
mammoth-play-it-first = Jouez la carte { $card } avant d’appliquer son texte.
mammoth-finish-card = Finissez d’abord d’appliquer la carte { $card } : cliquez sur Terminé, ou jouez « { $move } ».
mammoth-played-not-discarded = Ce sont les cartes défaussées pendant ce tour : chacune doit aussi figurer dans « discard ».
mammoth-card-no-effect = Il faut à une carte un effet, ou un texte à appliquer à la main. Les effets sont : { $effects }.
mammoth-card-which-power = On ne sait pas à quel effet s’applique « puissance ». Écrivez chaque puissance après son effet, comme dans « capturer 2, piocher 1 ».
mammoth-card-many-choices = Une carte fait choisir au plus { $rooms } salles et une carte du labo. Au-delà, faites-en une carte à texte libre, avec l’effet « manuel ».
mammoth-card-manual-last = Ce qui se fait à la main vient une seule fois, après les autres effets de la carte.
mammoth-too-many-cards = Un jeu compte au plus { $limit } sortes de cartes.
mammoth-too-many-effects = Une carte a au plus { $limit } effets.
mammoth-model-cards = Le modèle pédagogique ne sait pas décrire la carte « { $card } ». Il accepte les cartes à un seul effet, hors pioche et texte libre, qui restent en jeu. Utilisez le solveur, qui accepte toutes les cartes.
mammoth-puzzle-cards = Un problème ne peut pas utiliser la carte « { $card } ». Les problèmes acceptent les cartes à un seul effet, hors pioche et texte libre, qui restent en jeu.

## Sur les cartes

mammoth-effect-draw = Piochez { $power ->
        [one] une carte
       *[other] { $power } cartes
    }
mammoth-effect-manual = Appliquez son texte à la main
mammoth-brief-draw = Pioche { $power } { $power ->
        [one] carte
       *[other] cartes
    }
mammoth-brief-manual = À appliquer à la main
mammoth-effect-name-catch = Capturer
mammoth-effect-name-snipe = Viser
mammoth-effect-name-spray = Gazer
mammoth-effect-name-badge = Badge
mammoth-effect-name-research = Recherche
mammoth-effect-name-run = Courir
mammoth-effect-name-flush = Purger
mammoth-effect-name-draw = Piocher
mammoth-effect-name-manual = À la main
mammoth-then = , puis{ " " }
mammoth-with-text = { $effects } : « { $text } »
mammoth-leaves = { $effects }. Elle quitte ensuite la partie
mammoth-details-gone = Hors jeu · { $count }
mammoth-text-gone = Hors jeu : { $cards }.

## Pendant la partie

mammoth-prompt-choice = Choix { $n } sur { $of }. { $text }
mammoth-prompt-by-hand = Appliquez la carte { $card } : choisissez un outil, cliquez sur les salles, puis sur Terminé.
mammoth-choose-room = Choisir la salle { $room }
mammoth-card-done = Terminé
mammoth-next-aim = { $aim ->
        [room] puis sur la salle { $room }
        [destination] puis vers la salle { $room }
       *[card] en prenant { $taken }
    }
mammoth-do-by-hand = { $card } : { $change }
mammoth-log-by-hand = { $card }, à la main : { $change }
mammoth-change = { $what ->
        [mammoths] les mammouths de la salle { $first } passent à { $second }
        [dangers] les dangers du sas { $first } passent à { $second }
        [badge] le badge de la salle { $first } change
        [door] la porte de la salle { $first } change
        [room] vous allez en salle { $first }
        [turn] on passe au tour { $first }
        [escaped] les évasions passent à { $first }
       *[done] terminé
    }
mammoth-hint-ask-again = Redemandez un indice quand vous aurez vu ce que vous piochez.
mammoth-hint-by-hand = Cet indice laisse de côté { $cards } : il n’y a que vous pour savoir ce que fait une carte à texte libre.
stopped-text-cards = Rien n’est prouvé avec des cartes à texte libre : le solveur ne sait pas les lire, et ne les joue donc jamais.
stopped-size = Ces cartes offrent trop de possibilités pour une preuve.

## L’éditeur de cartes

mammoth-cards-add = Ajouter une carte
mammoth-cards-delete = Supprimer
mammoth-cards-leaves = Usage unique
mammoth-cards-effects = Ses effets, dans l’ordre
mammoth-cards-add-effect = Ajouter l’effet : { $effect }
mammoth-cards-drop = Retirer l’effet { $effect }
mammoth-cards-drop-short = Retirer
mammoth-cards-names = Nom et texte
mammoth-cards-name-en = Nom en anglais
mammoth-cards-name-fr = Nom en français
mammoth-cards-text = Texte de la carte
mammoth-cards-file = Fichier
mammoth-cards-save = Enregistrer les cartes
mammoth-cards-open = Ouvrir les cartes
mammoth-cards-no-file = Tapez le nom d’un fichier, par exemple cartes.toml.
mammoth-cards-saved = Les cartes sont enregistrées dans { $file }.
mammoth-cards-ask-replace = Ce fichier existe déjà. Le remplacer ?
mammoth-cards-ask-open = Ouvrir ces cartes à la place des vôtres ? Vos modifications ne sont pas enregistrées dans un fichier de cartes.
mammoth-cards-trial-waiting = Cliquez sur une carte pour la modifier. Le robot fort va essayer ce paquet…
mammoth-cards-trial = Le robot fort { $final ->
        [1] a gagné
       *[0] gagne pour l’instant
    } { $share } de { $games } { $games ->
        [one] partie
       *[other] parties
    } (sans doute { $low } à { $high }).
mammoth-cards-trial-limits = Portes à fermer : { $doors }. Tours : { $turn_limit }. Évasions fatales : { $escape_limit }. La fourchette est un intervalle à 95 %.
mammoth-cards-trial-none = Le robot fort n’a pas eu le temps de finir une partie avec ce paquet.
mammoth-cards-trial-by-hand = Il ne joue jamais les cartes à texte libre ({ $cards }) : vous ferez peut-être mieux.
