## Parties conservées d’office

nothing-to-resume = Il n’y a aucune partie en cours à reprendre.
not-kept = Le jeu continue, mais cette partie ne pourra pas être reprise après un redémarrage : utilisez « Télécharger » pour la garder. { $cause }
home-resume = Reprendre

## Le travail d’un élève sur un recueil

pack-taken-up = Vos coups précédents dans { $count ->
        [one] un problème
       *[other] { $count } problèmes
    } ont été conservés et figureront dans vos résultats.
pack-not-kept = Le jeu continue, mais un redémarrage ferait perdre votre travail : utilisez « Télécharger mes résultats » pour le garder. { $cause }
pack-work-damaged = Votre travail précédent sur ce recueil est illisible. Il est conservé sous le nom { $file }.
pack-afresh = Autre élève
pack-ask = Le nom et tous les coups joués dans ce recueil seront effacés. Téléchargez d’abord les résultats s’il le faut.
pack-ask-yes = Effacer
pack-other-pupil = Le travail de { $theirs } sur ce recueil n’a pas été ajouté, car celui qui est gardé ici appartient à { $ours }. Ouvrez le recueil, choisissez « Autre élève », puis renvoyez le fichier. Le reste a été ajouté.
progress-packs-left-out = Le fichier contient votre progression, mais pas { $count ->
        [one] l’un de vos recueils, trop gros ou illisible. Ouvrez ce recueil
       *[other] { $count } de vos recueils, trop gros ou illisibles. Ouvrez chacun d’eux
    } et utilisez « Rendre… » pour garder votre travail.

## Une partie trop longue pour un fichier

downloaded-position = Cette partie est trop longue pour être enregistrée : le fichier contient sa position telle que vous la voyez, sans les coups précédents, les dés à venir ni les secrets des autres.
