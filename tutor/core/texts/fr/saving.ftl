## Parties conservées d’office

button-resume = Reprendre la dernière partie
nothing-to-resume = Il n’y a aucune partie en cours à reprendre.
not-kept = Le jeu continue, mais cette partie ne pourra pas être reprise après un redémarrage : utilisez « Télécharger » pour la garder. { $cause }
cut-off = Le noyau s’est arrêté ou a redémarré. Relancez cette cellule ou, dans Voilà, rechargez la page. Une partie en cours pourra alors être reprise.
home-unfinished = Partie en cours
home-unfinished-game = { $game }{ $real ->
        [1] , à la vraie table
       *[0] { "" }
    } : { $when }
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
