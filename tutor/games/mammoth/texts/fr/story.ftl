## Le récit d’une partie, dans son analyse. Une fin est une proposition, que suit la part du hasard.

mammoth-when = au tour { $turn }
mammoth-story-win = Vous avez bouclé le labo au tour { $turn }{ $escaped ->
        [0] {" "}sans la moindre évasion
        [one] , avec un mammouth dans la nature
       *[other] , avec { $escaped } mammouths dans la nature
    }
mammoth-story-escape-limit = Un mammouth de trop s’est échappé au tour { $turn }, avec { $doors ->
        [one] { $doors } porte fermée
       *[other] { $doors } portes fermées
    } sur { $needed }
mammoth-story-turn-limit = Le temps vous a manqué au tour { $turn }, avec { $doors ->
        [one] { $doors } porte fermée
       *[other] { $doors } portes fermées
    } sur { $needed }
