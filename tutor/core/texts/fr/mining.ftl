## L’aide des commandes

cli-mine = cherche de nouveaux problèmes et en fait un recueil
cli-prove = prouve à nouveau les problèmes de recueils
cli-pack = fait de vos positions un recueil prouvé
cli-results = rassemble les résultats des élèves en un tableau
cli-out = le recueil à écrire
cli-count = le nombre de problèmes (par défaut : { $count })
cli-seed = la même graine donne les mêmes problèmes (par défaut : 0)
cli-workers = le nombre de processus locaux (par défaut : un par cœur disponible)
cli-scheduler = l’adresse d’un ordonnanceur Dask, pour calculer sur sa grappe
cli-packs = un recueil (par défaut : tous ceux qui sont fournis)
cli-sample = ne prouve que ce nombre de problèmes, tirés d’après la graine
cli-positions = une position, une partie enregistrée, ou un fichier texte qui contient un code
cli-kind = le type d’objectif (par défaut : le premier qui convient à chaque position)
cli-title = le titre du recueil
cli-handed-out = le recueil distribué
cli-handed-in = le fichier de résultats d’un élève
cli-csv = écrit aussi le tableau pour un tableur
cli-force = remplace le fichier SORTIE s’il existe
out-exists = Ce fichier existe déjà. Choisissez un autre nom, ou ajoutez --force pour le remplacer.

## La recherche

mine-other-journal = Ce n’est pas le journal d’une recherche avec ce jeu et cette graine. Reprenez la sienne (sa première ligne l’indique), supprimez-le, ou donnez un autre nom au recueil.
mine-kept = Les problèmes déjà trouvés sont dans { $journal }. Relancez la commande pour reprendre.
mine-workers-or-scheduler = Donnez --workers ou --scheduler, pas les deux : une grappe a ses propres processus.
mine-no-dask = --scheduler demande Dask. Installez l’option « dask » de ce paquet : pip install "tabletop-tutor[dask]"
mine-no-scheduler = Aucun ordonnanceur Dask ne répond à l’adresse « { $address } » ({ $cause }).
mine-waiting = La grappe n’a aucun processus de calcul. On en attend un : lancez-le avec « dask worker { $address } », ou arrêtez avec Ctrl+C.
mine-cluster-lost = L’ordonnanceur à l’adresse « { $address } » ne répond plus, ou a annulé le travail.
mine-not-installed = L’ordonnanceur et chaque processus de calcul ont besoin de cette version de Tabletop Tutor ({ $cause }).
mine-workers-die = Les processus de calcul s’arrêtent sans cesse avant de trouver un problème. Ils manquent peut-être de mémoire.
mine-exhausted = Cette recherche ne trouve plus que des doublons. Demandez au plus --count { $count }.

## Preuves et recueils

prove-repeated = C’est le même problème que { $other }.
prove-mislabelled = « { $key } » vaut { $stated } dans le recueil, mais le solveur trouve { $proved }.
prove-trivial = Ce problème est trop facile pour être fourni : trop de premiers coups réussissent, ou le plus évident suffit.
prove-summary = Problèmes vérifiés : { $tried } sur { $total }. Défauts : { $faults }.
pack-proved = Prouvé : « { $kind } », niveau { $grade }.{ $trivial ->
        [0] {""}
       *[other] {" "}Il se devine facilement : beaucoup de premiers coups réussissent, ou le plus évident suffit.
    }
pack-other-game = Un recueil porte sur un seul jeu, et ce n’est pas celui de { $other }.
pack-not-written = Aucun recueil n’a été écrit : { $count ->
        [one] une position est inutilisable
       *[other] { $count } positions sont inutilisables
    }.
pack-written = { $count ->
        [one] Un problème écrit
       *[other] { $count } problèmes écrits
    } dans { $file }.

## Les résultats

results-other-pack = Ces résultats sont ceux d’un autre recueil : celui-ci n’a pas de problème « { $puzzle } ».
results-none = Aucun des fichiers de résultats n’est utilisable.
results-pupil = Élève
results-solved = Résolus
results-file = Fichier
results-key = ok : résolu du premier coup ; ok+2 : résolu après 2 erreurs ; - : non résolu
results-not-solved = non résolu
results-solved-after = { $wrong ->
        [0] résolu du premier coup
        [one] résolu après 1 erreur
       *[other] résolu après { $wrong } erreurs
    }
