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
