## Fichiers

source-type = Il faut le chemin d’un fichier, pas { $value }.
source-is-text = C’est le contenu d’un fichier, et non son chemin. Donnez le chemin, ou un dict tel que json.loads(texte).
file-syntax-neither = Ce n’est ni du JSON, qui commence par « {"{"} », ni du TOML, qui a des lignes comme game = "manor". Le texte commence par « { $text } ».
save-too-big = La partie est trop grande pour un fichier : il ne pourrait pas être rouvert. Gardez sa position.
file-missing = Ce fichier n’existe pas.
file-missing-near = Ce fichier n’existe pas. Le nom le plus proche est « { $nearest } ».
file-not-plain = C’est un dossier ou un périphérique, pas un fichier.
file-unreadable = Impossible de lire le fichier ({ $cause }).{ file-trouble }
file-unwritable = Impossible d’écrire le fichier ({ $cause }).{ file-trouble } Rien n’a été modifié.
file-trouble = { $trouble ->
        [full] {" "}Le disque est plein.
        [denied] {" "}Il est protégé, ou ouvert dans un autre programme.
        [no-folder] {" "}Son dossier n’existe pas.
       *[other] {""}
    }
file-too-big = Le fichier dépasse la limite de { $limit } octets.
file-too-deep = Les tables et les listes s’imbriquent au-delà de la limite de { $limit } niveaux.
file-too-many-values = Le nombre de valeurs dépasse la limite de { $limit }.
file-not-text = Ce n’est pas un fichier texte. Enregistrez-le en texte brut : TOML ou JSON. Une bande ou des cartes peuvent aussi être en CSV, xlsx, ods ou xls.
file-empty = Le fichier est vide.
file-syntax = Ce n’est pas du { $format } valide : { $cause }
file-syntax-at = Ce n’est pas du { $format } valide, à la ligne { $line } : « { $text } » ({ $cause }). Vérifiez ses guillemets, virgules et crochets, et ceux de la ligne précédente.
version-newer = C’est la version { $version } du format, écrite par un Tabletop Tutor plus récent. Celui-ci lit jusqu’à la version { $known } : mettez-le à jour.
game-missing = Il manque la clé « game ». Ses valeurs possibles : { $games }. Un plateau, des cartes, un plan ou une bande ne s’ouvrent pas seuls : donnez-les en option de leur jeu.

## Clés et valeurs

unknown-name = { $kind ->
        [key] Clé ou option inconnue
        [card] Carte inconnue
        [effect] Effet inconnu
        [game] Jeu inconnu
        [goal] But inconnu
        [language] Langue inconnue
        [player] Type de joueur inconnu
        [pawn] Pion inconnu
        [puzzle] Problème inconnu
        [lesson] Leçon inconnue
        [model] Figurine inconnue
        [move] Coup inconnu
        [warband] Bande inconnue
        [column] Colonne inconnue
        [command] Commande inconnue
       *[other] Nom inconnu
    } : « { $name } ».
unknown-name-nearest = Le nom le plus proche est « { $nearest } ».
unknown-name-allowed = Choix possibles : { $allowed }.
move-form = Impossible de lire « { $move } ». Écrivez ce coup comme « { $form } ».
no-keywords = Mot-clé inconnu : « { $name } ». Cet appel n’en prend aucun.
call-misfit = Les arguments ne conviennent pas à « { $name } » : { $cause }.
cli-left-over = « { $name } » est un argument de trop. Mettez entre guillemets un nom qui contient des espaces.
file-other-kind = { $kind ->
        [pack] C’est un recueil de problèmes. Ouvrez-le depuis l’accueil, avec « Ouvrir… », ou vérifiez-le avec « tabletop-tutor prove ».
        [progress] C’est un fichier de progression. Importez-le depuis l’accueil, avec « Ouvrir… ».
        [results] Ce sont les résultats d’un élève. Corrigez-les avec « tabletop-tutor results PACK RESULT ».
        [save] C’est une partie enregistrée. Ouvrez-la depuis l’accueil, avec « Ouvrir… », ou avec tutor.load.
       *[position] C’est une position. Ouvrez-la depuis l’accueil, avec « Ouvrir… », ou faites-en un recueil avec « tabletop-tutor pack ».
    }
other-game = C’est une position de « { $game } », alors qu’il en faut une de « { $wanted } ».
save-two-starts = Une partie commence par « rules » ou par « position », pas par les deux. Une position a sa propre table « rules ».
save-no-position = Ce fichier contient un plan, ou le tour d’un adversaire sur une vraie table. Enregistrez la partie pendant votre tour.
save-too-long = La partie dépasse la limite de { $limit } étapes : son fichier ne pourrait pas être rouvert. Gardez sa position.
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
