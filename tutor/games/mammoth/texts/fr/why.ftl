mammoth-proof-bound = Impossible de gagner dès le tour { $turn } avec ces dés et ces cartes : pour fermer { $doors ->
        [one] la dernière porte
       *[other] encore { $doors } portes
    }, il faut retirer au moins { $needed ->
        [one] un mammouth
       *[other] { $needed } mammouths
    }, et les cartes jouables d’ici là { $most ->
        [0] n’en retirent aucun
       *[other] en retirent { $most } au plus
    }.
mammoth-proof-core = Impossible de gagner dès le tour { $turn } avec ces dés et ces cartes : même en fermant { $other_count ->
        [one] la porte
       *[other] les portes
    } { $others }, il vous faut encore { $count ->
        [one] la porte { $rooms }, et vous ne pouvez pas la fermer d’ici là
       *[other] { $needed ->
            [one] l’une
           *[other] { $needed }
        } des portes { $rooms }, et vous ne pouvez en fermer { $most ->
            [0] aucune
            [one] qu’une
           *[other] que { $most }
        } d’ici là
    }.
mammoth-proof-all-doors = Impossible de gagner dès le tour { $turn } avec ces dés et ces cartes : { $most ->
        [0] vous ne pouvez fermer aucune porte de plus d’ici là
        [one] il vous manque { $needed } portes, et vous ne pouvez en fermer qu’une d’ici là
       *[other] il vous manque { $needed } portes, et vous ne pouvez en fermer que { $most } d’ici là
    }.
mammoth-proof-escape-limit = Avec ces dés et ces cartes, quoi que vous jouiez, { $limit ->
        [one] un mammouth se sera échappé
       *[other] { $limit } mammouths se seront échappés
    } au début du tour { $turn }, avant que vous puissiez gagner.
mammoth-proof-search = Avec ces dés et ces cartes, toutes les façons de jouer jusqu’au tour { $turn } ont été examinées, et aucune ne gagne.
mammoth-proof-escapes = Dans cette partie, vous ne pouvez pas gagner au tour { $turn } sans laisser s’échapper { $more ->
        [one] un mammouth
       *[other] { $more } mammouths
    } de plus.
mammoth-proof-shared-doors = Tous les meilleurs plans ferment { $count ->
        [one] la porte
       *[other] les portes
    } { $rooms }.
mammoth-proof-shared-moves = Au tour { $turn }, tous les meilleurs plans vous font { $moves }.
mammoth-proof-action = { $how ->
        [research] prendre { $card } au labo
        [walk] aller dans la salle { $room }
        [badge] poser un badge dans la salle { $room }
        [run] jouer { $card } pour rejoindre la salle { $room }
        [aim] jouer { $card } sur la salle { $room }
       *[play] jouer { $card } dans la salle { $room }
    }
mammoth-proof-no-shared-move = Vous avez le choix : aucun coup ne revient au même tour dans tous les meilleurs plans.
mammoth-cost-first-turn = Avec ces dés et ces cartes, ce début
mammoth-cost-played-turn = Avec ces dés et ces cartes, votre jeu au tour { $turn }
mammoth-cost-nothing = { $subject } ne coûte rien : aucun plan ne fait mieux.
mammoth-cost-turns = { $subject } coûte { $count ->
        [one] un tour
       *[other] { $count } tours
    } : vous gagnez au mieux au tour { $own }, au lieu du tour { $best }.
mammoth-cost-escaped = { $subject } ne vous retarde pas, mais laisse s’échapper { $count ->
        [one] un mammouth
       *[other] { $count } mammouths
    } de plus que le meilleur plan.
mammoth-cost-moves = { $subject } ne coûte ni tour ni évasion, seulement { $count ->
        [one] un coup
       *[other] { $count } coups
    } de plus.
mammoth-cost-game = { $subject } fait perdre la partie, qui pouvait se gagner au tour { $best }.
mammoth-own-optimal = Meilleur plan qui commence ainsi, prouvé pour ces dés et ces cartes : victoire au tour { $last }, { mammoth-score }.
mammoth-own-feasible = Meilleur plan trouvé qui commence ainsi, sans preuve qu’il soit optimal : victoire au tour { $last }, { mammoth-score }.
mammoth-own-impossible = C’est prouvé pour ces dés et ces cartes : toutes les suites qui commencent ainsi perdent.
mammoth-own-unknown = Aucune victoire n’a été trouvée après ce début, mais elle n’est pas exclue.
mammoth-own-bound = Avec ces dés et ces cartes, ce début ne permet aucune victoire avant le tour { $earliest }.
mammoth-one-turn-only = Donnez les coups d’un seul tour : rien ne doit suivre « end ».
mammoth-turn-unknown-cards = Impossible de vérifier ces coups : la position ne dit pas quelles cartes sont piochées avant eux. Ajoutez-y une graine (seed).
