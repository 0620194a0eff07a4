## Tous les jeux

companion-afresh = Repartir de zéro
companion-ask = Ce que vous avez saisi ici sera effacé. Les options restent.
companion-ask-yes = Effacer
companion-apply = Appliquer ces options
companion-dice-first = Saisissez d’abord les dés lancés ou les cartes piochées.
companion-no-advice = Les indices et le solveur demandent une partie en cours, et cette position est en préparation.
companion-no-options = Un plan n’a pas d’options : « { $name } » n’a pas sa place ici.
companion-face = Un { $face }
companion-step = { $name } : un de { $step ->
        [1] plus
       *[other] moins
    } (actuellement { $value })
companion-edit-unknown = « { $move } » ne peut pas être saisi ici.
companion-rolled = Ce qui est sorti
companion-play-on-screen = Jouer à l’écran
companion-play-at-table = Jouer à ma table
companion-ask-new-game = Commencer une nouvelle partie à votre table, à la place de celle en cours ?
