## Fichiers

source-type = Il faut le chemin d’un fichier, pas { $value }.
file-missing = Ce fichier n’existe pas.
file-not-plain = C’est un dossier ou un périphérique, pas un fichier.
file-unreadable = Impossible de lire le fichier ({ $cause }).
file-unwritable = Impossible d’écrire le fichier ({ $cause }). Rien n’a été modifié.
file-too-big = Le fichier dépasse la limite de { $limit } octets.
file-too-deep = Les tables et les listes s’imbriquent au-delà de la limite de { $limit } niveaux.
file-too-many-values = Le nombre de valeurs dépasse la limite de { $limit }.
file-not-text = Ce n’est pas un fichier texte. Enregistrez-le en TOML ou en JSON.
file-empty = Le fichier est vide.
file-syntax = Ce n’est pas du { $format } valide : { $cause }
version-newer = C’est la version { $version } du format, écrite par un Tabletop Tutor plus récent. Celui-ci lit jusqu’à la version { $known } : mettez-le à jour.
game-missing = Il manque la clé « game ». Ses valeurs possibles : { $games }.

## Clés et valeurs

unknown-name = { $kind ->
        [key] Clé ou option inconnue
        [card] Carte inconnue
        [effect] Effet inconnu
        [game] Jeu inconnu
        [language] Langue inconnue
        [player] Type de joueur inconnu
        [pawn] Pion inconnu
        [puzzle] Problème inconnu
        [lesson] Leçon inconnue
        [model] Figurine inconnue
        [move] Coup inconnu
        [warband] Bande inconnue
        [column] Colonne inconnue
       *[other] Nom inconnu
    } : « { $name } ». Le nom le plus proche est « { $nearest } ».
no-keywords = Mot-clé inconnu : « { $name } ». Cet appel n’en prend aucun.
call-misfit = Les arguments ne conviennent pas à « { $name } » : { $cause }.
file-is-pack = C’est un recueil de problèmes. Ouvrez-le depuis le menu, ou vérifiez-le avec « tabletop-tutor prove ».
file-is-progress = C’est un fichier de progression. Importez-le depuis le menu.
results-too-slow = Rejouer ces coups dépasse la limite de { $limit } secondes.
key-twice = « { $name } » figure deux fois.
key-missing = Cette clé est obligatoire.
value-not-whole = Il faut un nombre entier, pas « { $value } ».
value-not-number = Il faut un nombre, pas « { $value } ».
value-not-boolean = Il faut vrai ou faux, pas « { $value } ».
value-not-text = Il faut un nom entre guillemets, pas { $value }.
value-not-list = Il faut une liste entre crochets, pas « { $value } ».
value-not-table = Il faut une table de clés et de valeurs, pas « { $value } ».
value-too-small = { $value } est trop petit : le minimum est { $limit }.
value-too-big = { $value } est trop grand : le maximum est { $limit }.
value-too-long = « { $value } » dépasse la limite de { $limit } caractères.
value-invalid = « { $value } » ne convient pas ici.
list-too-short = Il manque des éléments : le minimum est { $limit }.
list-too-long = Il y a trop d’éléments : le maximum est { $limit }.
player-count = Le nombre de joueurs est { $count } ; il doit aller de { $least } à { $most }.
one-a-seat = Donnez un nombre pour chacun des { $count } joueurs.
