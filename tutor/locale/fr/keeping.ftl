## Parties conservées d’office

button-resume = Reprendre la dernière partie
nothing-to-resume = Il n’y a aucune partie en cours à reprendre.
not-kept = Le jeu continue, mais cette partie ne pourra pas être reprise après un redémarrage : utilisez « Télécharger » pour la garder. { $cause }
home-unfinished = Partie en cours
home-unfinished-game = { $game }{ $real ->
        [1] , à la vraie table
       *[0] { "" }
    } : { $when }
home-resume = Reprendre
