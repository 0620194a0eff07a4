## The light rules

option-chests-core = Rules
chests-core = { $core ->
        [light] Light: no sight, shooting or alchemy
       *[book] The rule book’s
    }
chests-light-rules = Light rules
chests-round-light = { $round }, light rules
chests-light-note = This game uses the light rules: no sight, shooting or alchemy, and no cost to reactivate a model.

## A model

chests-stat-size = Size
chests-element = { $element ->
        [air] air
        [earth] earth
        [fire] fire
        [water] water
       *[none] no element
    }
chests-weapon = { $name }: value { $value }, range { $range }″.
chests-alchemist = Alchemist of the { $circle ->
        [inner] inner
       *[outer] outer
    } circle ({ $element }).
chests-formula = { $name }: { $effect ->
        [damage] { $amount } damage
        [heal] heals { $amount }
       *[statistic] { $statistic } { $amount } for the round
    }, within { $range }″. Costs { $components ->
        [one] 1 component
       *[other] { $components } components
    }{ $concentration ->
        [0] { "" }
       *[other] , and needs concentration { $concentration }
    }.{ $automatic ->
        [1] { " " }No roll.
       *[0] { "" }
    }
chests-supplies = Components { $components }, concentration { $concentration }, stones { $stones }.
chests-has-cast = Cast this round: { $formulas }.
chests-has-collected = Has taken a token this round.
chests-changed = For this round: { $changes }.
chests-is-halted = Has run or charged, so it cannot move again in this { $round ->
        [1] round
       *[0] activation
    }.
chests-card-halted = Has run or charged: it cannot move.
chests-card-supplies = Components { $components } · Stones { $stones }
chests-chip-reactivate = +{ $cost } AP
chests-band-tokens = Its tokens: { $element }
chests-text-size = size { $size }
chests-text-token = Token of player { $seat } ({ $element }): { $point }.

## Shooting and alchemy

chests-ability-shoot = Shoot
chests-ability-charge = Charge
chests-ability-attack = Attack
chests-ability-concentrate = Concentrate
chests-ability-collect = Take token
chests-ability-more = More
chests-ability-range = { $inches ->
        [0] in contact
       *[other] up to { $inches }″
    }
chests-ability-level = now { $level }/{ $most }
chests-ability-gain = { $gain ->
        [0] free
       *[other] +{ $gain }, free
    }
chests-ability-effect = { $effect ->
        [damage] { $amount } damage
        [heal] heals { $amount }
        [mind] Mind { $amount }
        [reflexes] Reflexes { $amount }
        [combat] Combat { $amount }
       *[defence] Defence { $amount }
    }
chests-button-shoot = Shoot ({ $cost } AP)
chests-button-cast = Cast ({ $cost } AP)
chests-button-reply = Shoot back ({ $cost } AP)
chests-button-decline = Do not shoot back
chests-button-size = Size { $size }
chests-prompt-reactivated = { $model } (+{ $cost } AP to reactivate)
chests-prompt-shooter = { $model }: click a foe to shoot, the ground to move, or a chest.
chests-prompt-cast = { $model }: click the { $hostile ->
        [1] foe
       *[0] model of yours
    } to cast { $formula } at.
chests-prompt-collect = { $model } has no AP left, but may still take the token.
chests-reactivation-note = The card of { $model } has been activated. Acting again costs { $cost } AP on top of the action.

## Their odds

chests-odds-shot = A shot by { $model } at { $foe }{ $covered ->
        [1] , in cover,
       *[0] { "" }
    } hurts { $lands } of the time, for { $mean } damage on average.
chests-odds-shot-falls = { $foe } falls { $falls } of the time.
chests-odds-cover = The shot hits { $hit } of the time, but { $kind ->
        [model] { $name }
        [chest] chest { $name }
       *[scenery] the scenery outlined in blue
    } gives cover. A roll of { $needed } or more ({ $saved }) then { $kind ->
        [model] turns the damage on { $name }.
       *[other] stops it.
    }
chests-odds-close = This close, the damage is one column to the right.
chests-may-reply = { $foe } may shoot back.
chests-no-shot = No foe can be shot at: a shot needs sight and range, from outside a fight.
chests-odds-threats = { $model } is in the line of fire of { $shooters }.
chests-from-there = From there:
chests-odds-formula = { $formula } on { $target } { $sure ->
        [1] is sure to work.
       *[0] works { $works } of the time.
    }
chests-no-formula-target = { $effect ->
        [heal] No wounded model of yours is in sight and range.
       *[other] No target is in sight and range.
    }
chests-pays-stones = Components are short, so it uses { $stones } of its { $held } stones.
chests-odds-leaving = { $model } gets away from its fight { $away } of the time, { $rolls ->
        [1] on one Reflexes roll. Otherwise { $foes ->
            [1] its foe strikes
           *[other] each foe strikes
        } first.
       *[other] on a Reflexes roll against each foe. Each foe that wins strikes first.
    }

## The referee's special action

chests-button-special = Special action…
chests-button-apply = Apply ({ $cost } AP)
chests-button-cancel = Cancel
chests-special-cost = Cost in AP
chests-prompt-special = Special action of { $model }: set its cost under Tools, change any models, then apply.
