## La première partie guidée : chaque règle, la première fois qu’elle compte

guide-chests-win = Les trois coffres rapportent des points de victoire à la fin de chaque tour. Le premier à être seul à 7 gagne.
guide-chests-scenery-gap = Les joueurs commencent par monter la table. Posez votre décor hors des zones rouges : à plus de 3″ des coffres et des autres décors.
guide-chests-token-contact = Au tour des pions, que les alchimistes récoltent. Chacun touche un décor, et les bandes blanches montrent où le vôtre peut aller.
guide-chests-deploy = Placez une figurine dans votre zone de couleur. Les joueurs déploient à tour de rôle, une figurine à la fois.
guide-chests-initiative = Chaque tour s’ouvre par un jet de dés. Le gagnant désigne qui commence, puis on joue dans le sens des aiguilles d’une montre.
guide-chests-turn = À vous : cliquez sur une figurine pour l’activer. Celles qui partagent une carte de profil agissent ensemble, et chaque carte s’active une fois par tour.
guide-chests-moving = Les actions coûtent des points d’action (PA), les points bleus de la figurine. Marcher en coûte 1. Courir en coûte 2 et mène bien plus loin, mais on ne bouge plus ensuite.
guide-chests-pass = Vous pouvez passer, et rejouer plus tard dans le tour. Il ne finit que lorsque tout le monde passe d’affilée, et les PA reviennent alors.
guide-chests-late = Une figurine qui a déjà joué peut être réactivée, seule. Cela coûte 1 PA, en plus de ses actions.
guide-chests-pick = À 1″ d’un coffre, une figurine peut le crocheter pour 1 PA. Son chiffre baisse de 1, et le dernier joueur à l’avoir crocheté le contrôle.
guide-chests-pick-twice = Ce coffre est à vous, tant que personne ne le crochète après vous. Une figurine ne peut pas crocheter deux fois de suite, mais un petit pas entre les deux suffit.
guide-chests-score = Le tour est compté : 1 point par coffre fermé que l’on contrôle, et 2 par coffre ouvert.
guide-chests-melee = Un combat ! Chaque camp choisit en secret une carte de combat. Elle coûte 1 PA, sauf Inactif, qui encaisse le coup.
guide-chests-combat-cards = Rapide a un dé de plus contre Normale, Normale contre Brutale, et Brutale contre Rapide. Parade tente d’arrêter le coup.
guide-chests-shooting = Un tir coûte 1 PA, et demande une cible en vue et à portée. Une figurine au corps à corps ne peut pas tirer.
guide-chests-casting = Un alchimiste lance une formule. Cela coûte 1 PA et des composants, qui viennent des pions ou de ses propres pierres.
guide-chests-damage = Une figurine est blessée. Elle perd d’abord sa vie blanche, puis la jaune, puis la rouge, et lance les dés de la couleur atteinte. À zéro, elle tombe.
guide-chests-open = Un coffre est arrivé à 0. Il est ouvert, et rapporte 2 points par tour à celui qui l’a ouvert, jusqu’à la fin.
guide-chests-trap = Un coffre qui s’ouvre déclenche son piège, qui peut blesser toutes les figurines à 1″, amies ou ennemies.
guide-chests-draw = La fin approche. Si plusieurs joueurs atteignent 7 au même tour, c’est un match nul, même si l’un a plus de points.
