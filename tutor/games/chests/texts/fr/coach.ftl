## Les idées

idea-chests-get-in-range = Se mettre à portée
idea-chests-get-in-range-text = Seuls les coffres rapportent, et il faut être à 1″ pour les crocheter. Dépensez vos premiers PA pour y arriver, en courant s’il le faut.
idea-chests-last-pick = Le dernier crochetage compte
idea-chests-last-pick-text = Un coffre fermé rapporte à celui qui l’a crocheté en dernier, quoi qu’aient fait les autres. Un seul crochetage au bon moment vaut un point.
idea-chests-open-chest = Ouvrir le coffre
idea-chests-open-chest-text = Le crochetage qui amène un coffre à 0 vous le donne pour de bon, à 2 points par tour. Si vous avez de quoi le finir, commencez par là.
idea-chests-no-gift = Ne pas offrir un coffre
idea-chests-no-gift-text = Chaque crochetage rapproche le coffre de l’ouverture, pour tout le monde. Avant de crocheter, regardez si un adversaire pourrait le finir.
idea-chests-count-picks = Compter les crochetages
idea-chests-count-picks-text = Comptez les crochetages que chaque camp peut encore faire sur un coffre à ce tour. S’il n’est pas à vous, il vous en faut un de plus qu’eux.
idea-chests-last-word = Garder le dernier mot
idea-chests-last-word-text = Celui qui dépense ses crochetages en premier se fait reprendre le coffre. Passez, ou jouez ailleurs, et gardez-en un jusqu’à ce que les autres n’en aient plus.
idea-chests-outnumber = Être plus nombreux au coffre
idea-chests-outnumber-text = Le camp qui a le plus de crochetages près d’un coffre le tient à chaque tour. Envoyez chaque figurine là où elle fera pencher le compte.
idea-chests-race-to-seven = Compter les tours jusqu’à 7
idea-chests-race-to-seven-text = Ajoutez les points de chacun pour les tours à venir, sans rien changer aux coffres. Si vous arrivez à 7 en premier, ne touchez à rien. Sinon, il faut prendre un coffre tout de suite.
idea-chests-avoid-draw = Éviter le match nul
idea-chests-avoid-draw-text = Deux joueurs qui atteignent 7 au même tour font match nul, même si l’un a plus de points. Ôtez un point à l’autre, ou arrivez un tour plus tôt.
idea-chests-fight-pickers = Ne combattre que les crocheteurs
idea-chests-fight-pickers-text = Une blessure ne rapporte rien. Attaquez la figurine qui peut vous prendre un coffre : elle doit dépenser un PA pour se défendre, ou risquer de tomber.
idea-chests-combat-card = Choisir sa carte de combat
idea-chests-combat-card-text = Rapide bat Normale, Normale bat Brutale, et Brutale bat Rapide. Pesez ce que vous infligez et ce que vous pouvez encaisser, et ne jouez pas toujours la même carte.
idea-chests-save-ap = Garder ses PA pour la serrure
idea-chests-save-ap-text = Se défendre ou riposter coûte un PA. Une figurine qui peut encaisser le coup a souvent intérêt à rester inactive et à garder son crochetage.
idea-chests-mind-trap = Penser au piège
idea-chests-mind-trap-text = Un coffre qui s’ouvre blesse toutes les figurines à 1″. Ouvrez-le avec une figurine solide, quand vos blessés sont à l’écart et que les leurs sont tout près.
idea-chests-shoot = Tirer et rester à couvert
idea-chests-shoot-text = Un PA dont aucune serrure n’a besoin peut payer un tir, de préférence sur une figurine qui va crocheter. Gardez les vôtres à couvert.
idea-chests-alchemy = Préparer ses formules
idea-chests-alchemy-text = Récolter un pion est gratuit, et la concentration dure. Faites-en provision avec vos PA de reste, et lancez une formule quand elle peut décider d’un coffre.
idea-chests-set-up = Préparer la course
idea-chests-set-up-text = La course commence avant le premier tour. Posez les décors sur le chemin des autres, et déployez chaque figurine avec la voie libre vers un coffre.

## Morceaux de phrases. Un coffre qui vient d’être nommé porte le numéro 0.

chests-that-chest = { $chest ->
        [0] coffre
       *[other] coffre { $chest }
    }
chests-count-picks = { $count ->
        [0] aucun crochetage
        [one] un crochetage
       *[other] { $count } crochetages
    }
chests-times = { $count ->
        [1] { "" }
        [2] { " " }deux fois
       *[other] { " " }{ $count } fois
    }
chests-with-model = { $alone ->
        [1] { " " }avec { $model }
       *[0] { "" }
    }
chests-act = { $kind ->
        [open] Ouvrez le coffre { $chest }{ chests-with-model }
        [pick] Crochetez{ chests-times } le coffre { $chest }{ chests-with-model }
        [cast] Lancez { $word } sur { $target }
        [charge] Chargez { $target } avec { $model }
        [attack] Attaquez { $target } avec { $model }
        [shoot] Tirez sur { $target } avec { $model }
        [reach] { $runs ->
            [1] Faites courir
           *[0] Faites marcher
        } { $model } jusqu’au coffre { $chest }
        [approach] { $runs ->
            [1] Faites courir
           *[0] Faites marcher
        } { $model } vers le coffre { $chest }
        [move] { $runs ->
            [1] Faites courir
           *[0] Faites marcher
        } { $model } { $where }
        [collect] Récoltez le pion avec { $model }
        [concentrate] Laissez { $model } se concentrer
        [card] Jouez { $word }
        [reply] Ripostez
        [decline] Ne ripostez pas
        [start] { $is_self ->
            [1] Commencez vous-même
           *[0] Faites commencer le joueur { $number }
        }
        [scenery] Posez le décor { $where }
        [token] Posez le pion { $where }
        [deploy] Déployez { $model } { $where }
        [table] Posez le reste de la table
        [restart] Reprenez { $word }
        [remove] Retirez le décor { $number }
        [discard] Retirez le pion { $number }
        [done] Arrêtez-vous là
       *[pass] Passez
    }
chests-if = { $kind ->
        [open] ouvrez le coffre { $chest }{ chests-with-model }
        [pick] crochetez{ chests-times } le coffre { $chest }{ chests-with-model }
        [cast] lancez { $word } sur { $target }
        [charge] chargez { $target } avec { $model }
        [attack] attaquez { $target } avec { $model }
        [shoot] tirez sur { $target } avec { $model }
        [reach] { $runs ->
            [1] faites courir
           *[0] faites marcher
        } { $model } jusqu’au coffre { $chest }
        [approach] { $runs ->
            [1] faites courir
           *[0] faites marcher
        } { $model } vers le coffre { $chest }
        [move] { $runs ->
            [1] faites courir
           *[0] faites marcher
        } { $model } { $where }
        [collect] récoltez le pion avec { $model }
        [concentrate] laissez { $model } se concentrer
        [card] jouez { $word }
        [reply] ripostez
        [decline] ne ripostez pas
        [start] { $is_self ->
            [1] commencez vous-même
           *[0] faites commencer le joueur { $number }
        }
        [scenery] posez le décor { $where }
        [token] posez le pion { $where }
        [deploy] déployez { $model } { $where }
        [table] posez le reste de la table
        [restart] reprenez { $word }
        [remove] retirez le décor { $number }
        [discard] retirez le pion { $number }
        [done] vous arrêtez là
       *[pass] passez
    }
chests-action = { $is_instead ->
        [1] Il y a mieux. { $act }
       *[0] { $act }
    }{ $has_outcome ->
        [1] { " " }: { $outcome }.
       *[0] .
    }
chests-otherwise = { $is_alike ->
        [1] Autrement, { $outcome }.
       *[0] Si vous { $other }, { $outcome }.
    }
chests-besides = Le meilleur coup a un autre mérite : { $outcome }.
chests-besides-other = Et avec l’autre coup, { $outcome }.
chests-after-this = Après ce coup, { $outcome }.

## Pour chaque sujet : l’idée, l’endroit, ce que donne un coup, et son étiquette sur la table

chests-needs = { $value ->
        [one] un seul crochetage
       *[other] { $value } crochetages
    }
chests-picks-now = Au coffre { $chest }, { $own ->
        [0] il ne vous reste aucun crochetage
        [one] il vous reste un crochetage
       *[other] il vous reste { $own } crochetages
    } à ce tour, et les autres { $theirs ->
        [0] n’en ont plus
       *[other] en ont au plus { $theirs }
    }.
chests-score-now = Vous avez { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, et votre meilleur adversaire { $lead }. En l’état, les coffres { $income ->
        [0] ne vous rapportent rien
       *[other] vous en rapportent { $income }
    } à ce tour.
chests-in-round = { $now ->
        [1] à ce tour
       *[0] au tour { $count }
    }

chests-opening-approach = { $case ->
        [further] Attention à ne pas vous éloigner des serrures.
       *[other] Une de vos figurines est trop loin des serrures pour servir.
    }
chests-place-approach = { $case ->
        [further] Regardez la distance entre { $model } et le coffre { $chest }.
       *[other] Il manque { $gap } à { $model } pour crocheter le coffre { $chest }.
    }
chests-outcome-approach = { $case ->
        [arrives] { $is_named ->
            [1] le { chests-that-chest } est alors à portée
           *[0] { $model } arrive à portée du { chests-that-chest }
        }
        [nearer] { $is_cost ->
            [1] il manque encore { $inches } pour atteindre le { chests-that-chest }
           *[0] { $soon ->
                [1] à { $inches } du but, le { chests-that-chest } pourra être crocheté au prochain tour
               *[0] il ne reste que { $inches } à faire jusqu’au { chests-that-chest }
            }
        }
        [stays] { $model } reste à { $inches } de la portée du { chests-that-chest }
       *[further] { $model } se retrouve à { $inches } de la serrure la plus proche
    }
chests-mark-approach = { $case ->
        [arrives] à portée
       *[other] encore { $inches }
    }

chests-opening-control = Demandez-vous qui aura crocheté chaque coffre en dernier à la fin du tour.
chests-place-control = Le coffre { $chest } { $owner ->
        [you] est à vous pour l’instant
        [0] n’est encore à personne
       *[other] est au joueur { $owner } pour l’instant
    }, et les autres { $theirs ->
        [0] ne peuvent plus le crocheter à ce tour
       *[other] peuvent encore le crocheter
    }.
chests-outcome-control = { $case ->
        [safe] le { chests-that-chest } vous rapporte, car personne ne peut le reprendre à ce tour
        [held] le { chests-that-chest } est à vous, tant qu’on ne vous le reprend pas
        [rival] le { chests-that-chest } reste au joueur { $seat }
       *[neutral] le { chests-that-chest } ne rapporte toujours à personne
    }
chests-mark-control = { $case ->
        [safe] à vous
        [held] à vous, pour l’instant
        [rival] à eux
       *[neutral] à personne
    }

chests-opening-opening = { $case ->
        [opened] Un coffre peut devenir le vôtre pour de bon.
       *[other] Un coffre est presque ouvert. Regardez qui pourrait le finir en premier.
    }
chests-place-opening = Il manque { chests-needs } pour ouvrir le coffre { $chest }.
chests-outcome-opening = { $case ->
        [opened] le { chests-that-chest } est alors à vous pour de bon, à 2 points par tour
        [ready] { $is_cost ->
            [1] le { chests-that-chest } reste fermé pour l’instant
           *[0] personne ne peut ouvrir le { chests-that-chest } avant vous
        }
       *[locked] le { chests-that-chest } reste fermé, à { $count }
    }
chests-mark-opening = { $case ->
        [opened] s’ouvre
       *[other] reste { $count }
    }

chests-opening-wear = Là où vous avez le plus de crochetages, chacun vous rapproche de l’ouverture.
chests-place-wear = Il manque { chests-needs } pour ouvrir le coffre { $chest }.
chests-outcome-wear = le { chests-that-chest } descend à { $count }, et c’est vous qui y aurez le plus de crochetages au prochain tour
chests-mark-wear = { $case ->
        [opened] s’ouvre
       *[other] reste { $count }
    }

chests-opening-gift = Avant de jouer, regardez quel coffre un adversaire pourrait ouvrir après vous.
chests-place-gift = Il manque { chests-needs } pour ouvrir le coffre { $chest }.
chests-outcome-gift = { $case ->
        [now] le joueur { $seat } a peut-être de quoi ouvrir le { chests-that-chest } aussitôt
        [next] le joueur { $seat } aura peut-être de quoi ouvrir le { chests-that-chest } au prochain tour
        [safe] le { chests-that-chest } reste à { $count }, et aucun adversaire n’est placé pour l’ouvrir en premier
       *[opened] plus personne ne peut vous prendre le { chests-that-chest }
    }
chests-mark-gift = { $case ->
        [opened] s’ouvre
        [safe] sûr à { $count }
       *[other] ils l’ouvrent
    }

chests-opening-help = Un crochetage peut aider un adversaire plus que vous.
chests-place-help = Il manque { chests-needs } pour ouvrir le coffre { $chest }.
chests-outcome-help = le { chests-that-chest } descend à { $count }, ce qui arrange le joueur { $seat }, mieux placé au prochain tour
chests-mark-help = { $case ->
        [opened] s’ouvre
       *[other] reste { $count }
    }

chests-opening-count = Comptez les crochetages qu’il reste à chaque camp pour ce tour.
chests-place-count = { chests-picks-now }
chests-outcome-count = { $case ->
        [opened] il n’y a plus rien à compter au { chests-that-chest }, puisqu’il est ouvert
        [ahead] { $against ->
            [0] { $count ->
                [0] les autres n’ont plus de crochetage au { chests-that-chest }
               *[other] vous gardez { chests-count-picks } pour le { chests-that-chest }, et les autres n’en ont plus
            }
           *[other] vous gardez { chests-count-picks } au { chests-that-chest } contre { $against }, assez pour avoir le dernier
        }
       *[behind] { $count ->
            [0] il ne vous reste
           *[other] il vous reste
        } { chests-count-picks } au { chests-that-chest }{ $against ->
            [0] , et il n’est pas à vous
           *[other] { " " }contre { $against } : le dernier peut leur revenir
        }
    }
chests-mark-count = { $case ->
        [opened] s’ouvre
       *[other] { $count } contre { $against }
    }

chests-opening-reserve = Rien ne presse : un crochetage gardé peut répondre au leur.
chests-place-reserve = Les autres peuvent encore crocheter le coffre { $chest } à ce tour : { $theirs ->
        [one] une fois
       *[other] jusqu’à { $theirs } fois
    }.
chests-outcome-reserve = vous gardez { chests-count-picks } pour le { chests-that-chest }, de quoi répondre au joueur { $seat }
chests-mark-reserve = { $count } en réserve

chests-opening-patience = Mieux vaut voir ce que font les autres avant de dépenser vos PA.
chests-place-patience = Il vous reste { $ap } PA, et les autres n’ont pas tout dépensé.
chests-outcome-patience = vous gardez { $count } PA pour répondre à ce qu’ils feront

chests-opening-order = Celui qui commence se découvre en premier.
chests-place-order = { chests-score-now }
chests-outcome-order = { $case ->
        [first] vous devez jouer avant tout le monde
        [between] vous jouez entre les autres
       *[last] vous jouez en dernier, et pouvez répondre à leurs crochetages
    }

chests-opening-majority = Pensez au prochain tour : à quel coffre pouvez-vous avoir plus de crochetages qu’eux ?
chests-place-majority = En l’état, au prochain tour, les crochetages au coffre { $chest } seront de { $own } pour vous et { $theirs } pour les autres.
chests-outcome-majority = { $count ->
        [0] vous n’aurez
       *[other] vous aurez
    } { chests-count-picks } au { chests-that-chest } au prochain tour{ $against ->
        [0] , et eux aucun
       *[other] , contre { $against }
    }
chests-mark-majority = { $case ->
        [opened] s’ouvre
       *[other] { $count } contre { $against }
    }
chests-finish = { $case ->
        [own] vous atteignez 7 en premier, { chests-in-round }, si aucun coffre ne change de mains
        [rival] le joueur { $seat } atteint 7 en premier, { chests-in-round }, si aucun coffre ne change de mains
        [open] personne n’est sur le point d’atteindre 7
       *[other] le joueur { $seat } atteint 7 en même temps que vous, { chests-in-round }, si aucun coffre ne change de mains : c’est un match nul
    }

chests-opening-race = La fin approche. Comptez qui atteint 7 en premier.
chests-place-race = { chests-score-now }
chests-outcome-race = { chests-finish }

chests-opening-draw = Atteindre 7 ne suffit pas : il faut y arriver seul.
chests-place-draw = { chests-score-now }
chests-outcome-draw = { chests-finish }

chests-opening-blow = { $case ->
        [idle] Vous avez des PA dont aucune serrure n’a besoin.
       *[other] Une de leurs figurines menace un coffre, et elle est à votre portée.
    }
chests-place-blow = Il reste { $life ->
        [one] 1 point de vie
       *[other] { $life } points de vie
    } à { $model }, et { $other } peut frapper.
chests-outcome-blow = { $case ->
        [picker] vous frappez une figurine qui a encore { chests-count-picks } pour le { chests-that-chest }
        [later] vous frappez une figurine qui pourrait crocheter le { chests-that-chest } au prochain tour
       *[idle] vous frappez une figurine qui ne menace aucun coffre
    }
chests-mark-blow = { $case ->
        [idle] aucun crochetage
       *[other] { chests-count-picks }
    }
chests-life-left = { $life ->
        [one] 1 point de vie
       *[other] { $life } points de vie
    }

chests-opening-risk = Un combat peut vous coûter plus qu’il ne rapporte.
chests-place-risk = Il reste { chests-life-left } à { $model }, et { $other } peut rendre les coups.
chests-outcome-risk = { $case ->
        [leaving] { $model } doit d’abord échapper à { $other }, dont le coup blesse dans { $chance } des cas
       *[melee] { $other } peut répliquer, et une attaque Normale blesse { $model } dans { $chance } des cas
    }
chests-mark-risk = blessure { $chance }

chests-opening-card = Pour chaque carte, pesez ce qu’elle inflige et ce qu’elle vous coûte.
chests-place-card = Il reste { chests-life-left } à { $model }, face à { $other }.
chests-outcome-card = { $case ->
        [fells] { $other } tombe dans { $chance } des cas contre un adversaire qui varie bien ses cartes
       *[life] vous infligez en moyenne { $amount } et subissez { $taken }
    }
chests-mark-card = inflige { $amount }, subit { $taken }

chests-opening-defence = Se défendre coûte un PA. N’a-t-il pas un meilleur usage ?
chests-place-defence = Il reste { chests-life-left } à { $model }, qui peut encore crocheter le coffre { $chest } à ce tour.
chests-outcome-defence = { $case ->
        [kept] { $model } garde { chests-count-picks } pour le { chests-that-chest }
       *[spent] le PA est dépensé, et { $model } { $count ->
            [0] n’a plus de crochetage
           *[other] n’a plus que { $count } en réserve
        } pour le { chests-that-chest }
    }
chests-mark-defence = { chests-count-picks }

chests-opening-trap = Un coffre qui s’ouvre déclenche son piège. Regardez qui se tient à côté.
chests-place-trap = Le coffre { $chest } valait { $first } au départ, et il reste { chests-life-left } à { $model }.
chests-outcome-trap = { $case ->
        [deadly] le piège abat { $model } dans { $chance } des cas
       *[sprung] le piège touche { $count } de vos figurines, et { $against ->
            [0] aucune
           *[other] { $against }
        } des leurs
    }
chests-mark-trap = tombe { $chance }

chests-opening-shot = Un de vos tireurs a une cible.
chests-place-shot = { $other } voit { $model }, à qui il reste { chests-life-left }.
chests-outcome-shot = { $case ->
        [fells] le tir abat { $model } dans { $chance } des cas
       *[wounds] le tir blesse dans { $chance } des cas
    }
chests-mark-shot = { $case ->
        [fells] tombe { $chance }
       *[wounds] blessure { $chance }
    }

chests-opening-cover = Une de vos figurines est dans la ligne de mire d’un tireur.
chests-place-cover = { $model } est à découvert, avec { chests-life-left }.
chests-outcome-cover = si chaque tireur tire une fois, cela épargne en moyenne { $amount } en dégâts
chests-mark-cover = à couvert

chests-opening-formula = Votre alchimiste a une formule prête, et une cible.
chests-place-formula = { $other } peut atteindre { $model }, à qui il reste { chests-life-left }.
chests-outcome-formula = la formule réussit dans { $chance } des cas, et { $case ->
        [fells] abat { $model }
        [damage] inflige { $count }
        [heal] soigne { $count }
       *[statistic] modifie une caractéristique de { $count }
    }
chests-mark-formula = réussit { $chance }

chests-opening-supply = Votre alchimiste a le temps de préparer une formule.
chests-place-supply = { $case ->
        [components] { $model } peut atteindre un pion.
       *[concentration] { $model } a un PA de reste.
    }
chests-outcome-supply = { $case ->
        [components] cela fait { $count ->
            [one] un composant
           *[other] { $count } composants
        } pour payer vos formules
       *[concentration] la concentration monte à { $count }, ce qui rend la prochaine formule plus sûre
    }

chests-opening-token = Les pions paient les formules. Demandez-vous qui atteindra celui-ci.
chests-place-token = { $case ->
        [near] Votre alchimiste part de votre zone.
       *[far] Votre bande n’a pas d’alchimiste : ce pion ne peut servir qu’aux autres.
    }
chests-outcome-token = il est à { $inches } de votre zone{ $case ->
        [near] , d’où part votre alchimiste
       *[far] , et ne vous sert à rien
    }

chests-opening-detour = Un décor ralentit celui qui doit le contourner.
chests-place-detour = { $case ->
        [nobody] Regardez le chemin de votre zone aux coffres.
        [own-way] Regardez le chemin de votre zone au coffre { $chest }.
       *[rival] Regardez le chemin de la zone du joueur { $seat } au coffre { $chest }.
    }
chests-outcome-detour = { $case ->
        [nobody] il ne gêne personne
        [own-way] il allonge de { $inches } votre propre chemin vers le { chests-that-chest }
       *[rival] il allonge de { $inches } le chemin du joueur { $seat } vers le { chests-that-chest }
    }
chests-mark-detour = +{ $inches }

chests-opening-deployment = Choisissez le coffre vers lequel cette figurine va courir.
chests-place-deployment = Cherchez le plus court chemin dégagé de votre zone au coffre { $chest }.
chests-outcome-deployment = { $case ->
        [picks] à { $inches } du but, le { chests-that-chest } peut être crocheté dès le premier tour
        [clear] la voie est libre sur { $inches } jusqu’au { chests-that-chest }
       *[blocked] un décor lui barre la route du { chests-that-chest }
    }
chests-mark-deployment = encore { $inches }

## Ce que donne l’autre coup, quand seul un chiffre diffère

chests-less-reserve = vous n’en gardez que { $count }
chests-less-patience = vous n’en gardez que { $count }
chests-less-majority = ce sera { $count } contre { $against }
chests-less-wear = il ne descend qu’à { $count }
chests-less-race = cela arrive { chests-in-round }
chests-less-card = { $case ->
        [fells] la chance est de { $chance }
       *[life] vous infligez { $amount } et subissez { $taken }
    }
chests-less-detour = il l’allonge de { $inches }
chests-less-deployment = il y a { $inches } à faire

## Décisions sans contraste, occasions manquées, et répliques

chests-opening-vague = Rien ne se décide à ce coup. Améliorez un peu votre position.
chests-place-vague = Regardez lesquelles de vos figurines peuvent encore agir, et où elles seraient au prochain tour.
chests-reason-vague = { $action } Ce coup l’emporte de peu dans l’estimation du tuteur, sans raison nette.
chests-hint-counting = Les crochetages sont comptés comme si chaque figurine allait en ligne droite, sans être blessée.
chests-plain-only = Il n’y a pas vraiment le choix. { $action }
chests-plain-equal = { $action } Les choix se valent à peu près.
chests-plain-settled = { $action }
chests-miss-win = Ce coup laisse échapper un gain forcé{ $unless }.
chests-miss-loss = Ce coup termine le tour, et le joueur { $seat } gagne.
chests-miss-draw = Ce coup rend le match nul certain.
chests-miss-gift = Ce coup offre le coffre { $chest } : le joueur { $seat } peut l’ouvrir aussitôt.
chests-miss-point = Ce coup termine le tour sans le coffre { $chest }, que vous pouviez avoir à coup sûr.
chests-punish = Le joueur { $seat } { $opens ->
        [1] ouvre le coffre { $chest } avec { $models }, et le garde pour de bon.
       *[0] crochète le coffre { $chest } avec { $models }, et vous n’avez plus de quoi le reprendre.
    }
