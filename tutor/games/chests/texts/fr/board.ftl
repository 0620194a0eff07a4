## Les règles allégées

option-chests-core = Règles
chests-core = { $core ->
        [light] Allégées : sans ligne de vue, tir ni alchimie
       *[book] Celles du livre
    }
chests-light-rules = Règles allégées
chests-round-light = { $round }, règles allégées
chests-light-note = Cette partie suit les règles allégées : ni ligne de vue, ni tir, ni alchimie, et la réactivation est gratuite.

## Une figurine

chests-stat-size = Taille
chests-element = { $element ->
        [air] air
        [earth] terre
        [fire] feu
        [water] eau
       *[none] sans élément
    }
chests-weapon = { $name } : valeur { $value }, portée { $range }″.
chests-alchemist = Alchimiste du cercle { $circle ->
        [inner] intérieur
       *[outer] extérieur
    } ({ $element }).
chests-formula = { $name } : { $effect ->
        [damage] dégâts { $amount }
        [heal] soin { $amount }
       *[statistic] { $statistic } { $amount } pour le tour
    }, portée { $range }″. Coûte { $components ->
        [one] { $components } composant
       *[other] { $components } composants
    }{ $concentration ->
        [0] { "" }
       *[other] , et demande { $concentration } en concentration
    }.{ $automatic ->
        [1] { " " }Sans jet.
       *[0] { "" }
    }
chests-supplies = Composants { $components }, concentration { $concentration }, pierres { $stones }.
chests-has-cast = Déjà lancé ce tour-ci : { $formulas }.
chests-has-collected = A récolté un pion ce tour-ci.
chests-changed = Pour ce tour : { $changes }.
chests-is-halted = A couru ou chargé, et ne peut plus se déplacer pendant { $round ->
        [1] ce tour
       *[0] cette activation
    }.
chests-card-halted = A couru ou chargé : ne peut plus bouger.
chests-card-supplies = Composants { $components } · Pierres { $stones }
chests-chip-reactivate = +{ $cost } PA
chests-band-tokens = Ses pions : { $element }
chests-text-size = taille { $size }
chests-text-token = Pion du joueur { $seat } ({ $element }) : { $point }.

## Le tir et l’alchimie

chests-ability-shoot = Tirer
chests-ability-charge = Charger
chests-ability-attack = Attaquer
chests-ability-concentrate = Concentrer
chests-ability-collect = Récolter
chests-ability-more = Suite
chests-ability-range = { $inches ->
        [0] au contact
       *[other] jusqu’à { $inches }″
    }
chests-ability-level = niveau { $level }/{ $most }
chests-ability-gain = { $gain ->
        [0] gratuit
       *[other] +{ $gain }, gratuit
    }
chests-ability-effect = { $effect ->
        [damage] dégâts { $amount }
        [heal] soin { $amount }
        [mind] Esprit { $amount }
        [reflexes] Réflexes { $amount }
        [combat] Combat { $amount }
       *[defence] Défense { $amount }
    }
chests-button-shoot = Tirer ({ $cost } PA)
chests-button-cast = Lancer ({ $cost } PA)
chests-button-reply = Riposter ({ $cost } PA)
chests-button-decline = Ne pas riposter
chests-button-size = Taille { $size }
chests-prompt-reactivated = { $model } (réactivation : +{ $cost } PA)
chests-prompt-shooter = { $model } : cliquez sur le sol, sur un coffre ou sur un ennemi à viser.
chests-prompt-cast = { $model } : cliquez sur { $hostile ->
        [1] un ennemi
       *[0] une de vos figurines
    } pour lancer { $formula }.
chests-prompt-collect = { $model } n’a plus de PA, mais peut encore récolter le pion.
chests-reactivation-note = La carte de { $model } a déjà été activée. Agir de nouveau coûte { $cost } PA en plus de l’action.

## Leurs probabilités

chests-odds-shot = { $model } blesse { $foe }{ $covered ->
        [1] , à couvert,
       *[0] { "" }
    } dans { $lands } des tirs ; dégâts moyens : { $mean }.
chests-odds-shot-falls = { $foe } tombe dans { $falls } des cas.
chests-odds-cover = Le tir touche dans { $hit } des cas, mais { $kind ->
        [model] { $name }
        [chest] le coffre { $name }
       *[scenery] le décor cerclé de bleu
    } offre un couvert. Un jet de { $needed } ou plus ({ $saved }) { $kind ->
        [model] reporte alors les dégâts sur { $name }.
       *[other] arrête alors le tir.
    }
chests-odds-close = D’aussi près, les dégâts se décalent d’une colonne à droite.
chests-may-reply = { $foe } peut riposter.
chests-no-shot = Aucun tir possible : il faut un ennemi en vue et à portée, et ne pas être au contact.
chests-odds-threats = { $model } est sous le feu de { $shooters }.
chests-from-there = De là :
chests-odds-formula = { $formula } sur { $target } { $sure ->
        [1] réussit à coup sûr.
       *[0] réussit dans { $works } des cas.
    }
chests-no-formula-target = { $effect ->
        [heal] Aucune de vos figurines blessées n’est en vue et à portée.
       *[other] Aucune cible n’est en vue et à portée.
    }
chests-pays-stones = Faute de composants, il en coûte { $stones } pierres sur { $held }.
chests-odds-leaving = { $model } se désengage librement dans { $away } des cas, { $rolls ->
        [1] sur un seul jet de Réflexes. Sinon, { $foes ->
            [1] son ennemi frappe
           *[other] chaque ennemi frappe
        } d’abord.
       *[other] sur un jet de Réflexes contre chaque ennemi. Chaque ennemi qui l’emporte frappe d’abord.
    }

## L’action spéciale de l’arbitre

chests-button-special = Action spéciale…
chests-button-apply = Appliquer ({ $cost } PA)
chests-button-cancel = Annuler
chests-special-cost = Coût en PA
chests-prompt-special = Action spéciale de { $model } : réglez son coût dans Outils, modifiez les figurines, appliquez.
