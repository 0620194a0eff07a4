# Opening JupyterLab
cli-starting = Démarrage de JupyterLab, avec vos carnets dans { $folder }
cli-address = Le tuteur est prêt. Ouvrez cette adresse dans votre navigateur :
cli-how-to-stop = Laissez cette fenêtre ouverte pendant que vous jouez. Pour arrêter, faites Ctrl+C ici.
cli-bad-port = Un port est un nombre de 0 à 65535, et non { $port }.

# The command line's help and errors
cli-usage = utilisation :
cli-arguments = arguments :
cli-options = options :
cli-help = affiche cette aide
cli-placeholder = { $name ->
    [FILE] FICHIER
    [DIR] DOSSIER
    [PAWN] PION
    [STEPS] PAS
    [GAME] JEU
    [OUT] SORTIE
    [ADDRESS] ADRESSE
    [PACK] RECUEIL
    [BOT] ROBOT
    [RESULT] RÉSULTAT
   *[other] { $name }
    }
cli-missing = Cette commande demande aussi { $names }.
    { $usage }
cli-needs-value = Il manque une valeur après { $option }.
cli-takes-no-value = { $option } ne prend pas de valeur.
cli-not-a-command = « { $name } » n’est pas une commande. « tabletop-tutor --help » en donne la liste.
cli-unreadable = La ligne de commande est illisible : { $cause }

or-tools-unavailable = Il faut pour cela la bibliothèque OR-Tools, qui n’a pas pu être chargée ({ $cause }). Installez-la avec « pip install ortools » dans l’environnement du tuteur, ou lancez le tuteur avec « python3 run.py ». Si vous êtes dans un carnet, redémarrez ensuite le noyau.
or-tools-missing = Il faut pour cela l’installation complète du tuteur, avec la bibliothèque OR-Tools, qui ne tourne pas dans un navigateur. Installez le tuteur sur un ordinateur, ou utilisez-le sur Binder.
game-not-installed = Ce jeu demande la bibliothèque { $library }, qui n’est pas installée ici.
