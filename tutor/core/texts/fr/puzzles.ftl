puzzle-title = Problème
puzzle-solved = Thème : { $theme }. Votre classement { $sign ->
        [1] gagne { $change } points et passe à
        [-1] perd { $change } points et passe à
       *[0] reste à
    } { $rating }.
pack-title = Recueil de problèmes
pack-pupil = Votre nom
pack-no-name = Écrivez d’abord votre nom.
pack-hand-in = Télécharger mes résultats
home-puzzles = Problèmes
home-daily = Problème du jour
home-code = Code d’un ami, ou identifiant d’un problème
button-code = Partager
code-damaged = Ce code est abîmé ou tronqué.
code-too-long = Ce code dépasse la limite de { $limit } caractères.
