## The ideas

idea-chests-get-in-range = Get in range
idea-chests-get-in-range-text = Only the chests score, and only a model within 1″ can pick one. Spend the first AP on getting there, and run if you must.
idea-chests-last-pick = The last pick counts
idea-chests-last-pick-text = A locked chest scores for whoever picked it last, however many picks the others made. One pick at the right time is worth a point.
idea-chests-open-chest = Open the chest
idea-chests-open-chest-text = The pick that brings a chest to 0 makes it yours for good, at 2 points a round. When you have the picks to finish it, do it first.
idea-chests-no-gift = Do not hand over a chest
idea-chests-no-gift-text = Every pick brings a chest nearer to opening, for everyone. Before you pick, see whether a rival could finish what you leave.
idea-chests-count-picks = Count the picks left
idea-chests-count-picks-text = Count the picks that each side can still make at a chest this round. If it is not yours, you need one more than they have.
idea-chests-last-word = Keep the last word
idea-chests-last-word-text = Whoever spends their picks first gets answered. Pass, or act elsewhere, and keep a pick until the others have none.
idea-chests-outnumber = Outnumber them at a chest
idea-chests-outnumber-text = The side with more picks at a chest controls it every round. Send each model where its picks will tip the count.
idea-chests-race-to-seven = Count the rounds to 7
idea-chests-race-to-seven-text = Add each side's points for the coming rounds, as the chests stand. If you get to 7 first, change nothing. If they do, you must take a chest now.
idea-chests-avoid-draw = Avoid the draw
idea-chests-avoid-draw-text = Two players who reach 7 in the same round draw, whoever has more. Take a point from your rival, or get there a round sooner.
idea-chests-fight-pickers = Fight only the pickers
idea-chests-fight-pickers-text = A wound scores nothing. Attack the model that could take your chest: it must spend an AP to defend, or risk falling.
idea-chests-combat-card = Choose the combat card
idea-chests-combat-card-text = Quick beats Normal, Normal beats Brutal and Brutal beats Quick. Weigh the life that you deal against the life that you can spare, and do not always play the same card.
idea-chests-save-ap = Keep your AP for the lock
idea-chests-save-ap-text = Defending or shooting back costs an AP. A model that can take the blow often does better to stay Inactive and keep its pick.
idea-chests-mind-trap = Mind the trap
idea-chests-mind-trap-text = A chest that opens hurts every model within 1″. Open it with a sturdy model, when your frail ones are clear and theirs are not.
idea-chests-shoot = Shoot, and stay out of sight
idea-chests-shoot-text = An AP that no lock needs can pay for a shot, best at a model that is about to pick. Keep your own behind cover.
idea-chests-alchemy = Prepare your formulas
idea-chests-alchemy-text = Tokens are free to take, and concentration lasts. Gather both with spare AP, and cast when a formula can decide a chest.
idea-chests-set-up = Set up for the race
idea-chests-set-up-text = The race begins before the first round. Put scenery in your rivals' way, and deploy each model with a clear run to a chest.

## Parts of sentences. A chest that has just been named has the number 0.

chests-that-chest = { $chest ->
        [0] the chest
       *[other] chest { $chest }
    }
chests-count-picks = { $count ->
        [0] no pick
        [one] one pick
       *[other] { $count } picks
    }
chests-times = { $count ->
        [1] { "" }
        [2] { " " }twice
       *[other] { " " }{ $count } times
    }
chests-with-model = { $alone ->
        [1] { " " }with { $model }
       *[0] { "" }
    }
chests-act = { $kind ->
        [open] Open chest { $chest }{ chests-with-model }
        [pick] Pick chest { $chest }{ chests-times }{ chests-with-model }
        [cast] Cast { $word } at { $target }
        [charge] Charge { $target } with { $model }
        [attack] Attack { $target } with { $model }
        [shoot] Shoot at { $target } with { $model }
        [reach] { $runs ->
            [1] Run
           *[0] Walk
        } { $model } to chest { $chest }
        [approach] { $runs ->
            [1] Run
           *[0] Walk
        } { $model } towards chest { $chest }
        [move] { $runs ->
            [1] Run
           *[0] Walk
        } { $model } { $where }
        [collect] Take the token with { $model }
        [concentrate] Concentrate with { $model }
        [card] Play { $word }
        [reply] Shoot back
        [decline] Do not shoot back
        [start] { $is_self ->
            [1] Start the round yourself
           *[0] Make player { $number } start
        }
        [scenery] Place the scenery { $where }
        [token] Place the token { $where }
        [deploy] Deploy { $model } { $where }
        [table] Lay the rest of the table
        [restart] Start { $word } again
        [remove] Take off piece { $number }
        [discard] Take off token { $number }
        [done] Stop here
       *[pass] Pass
    }
chests-if = { $kind ->
        [open] open chest { $chest }{ chests-with-model }
        [pick] pick chest { $chest }{ chests-times }{ chests-with-model }
        [cast] cast { $word } at { $target }
        [charge] charge { $target } with { $model }
        [attack] attack { $target } with { $model }
        [shoot] shoot at { $target } with { $model }
        [reach] { $runs ->
            [1] run
           *[0] walk
        } { $model } to chest { $chest }
        [approach] { $runs ->
            [1] run
           *[0] walk
        } { $model } towards chest { $chest }
        [move] { $runs ->
            [1] run
           *[0] walk
        } { $model } { $where }
        [collect] take the token with { $model }
        [concentrate] concentrate with { $model }
        [card] play { $word }
        [reply] shoot back
        [decline] do not shoot back
        [start] { $is_self ->
            [1] start the round yourself
           *[0] make player { $number } start
        }
        [scenery] place the scenery { $where }
        [token] place the token { $where }
        [deploy] deploy { $model } { $where }
        [table] lay the rest of the table
        [restart] start { $word } again
        [remove] take off piece { $number }
        [discard] take off token { $number }
        [done] stop here
       *[pass] pass
    }
chests-action = { $is_instead ->
        [1] { $act } instead
       *[0] { $act }
    }{ $has_outcome ->
        [1] : { $outcome }.
       *[0] .
    }
chests-otherwise = { $is_alike ->
        [1] Done another way, { $outcome }.
       *[0] If you { $other }, { $outcome }.
    }
chests-besides = The better turn has one more merit: { $outcome }.
chests-besides-other = And with the other turn, { $outcome }.
chests-after-this = After this, { $outcome }.

## For each topic: the idea, the place, what comes of a turn, and its tag on the table

chests-needs = { $value ->
        [one] one more pick
       *[other] { $value } more picks
    }
chests-picks-now = At chest { $chest }, you have { $own ->
        [0] no pick
        [one] one pick
       *[other] { $own } picks
    } left this round, and the others { $theirs ->
        [0] have none
       *[other] have up to { $theirs }
    }.
chests-score-now = You have { $points ->
        [one] 1 point
       *[other] { $points } points
    } and your best rival has { $lead }. As the chests stand, you earn { $income ->
        [0] nothing
       *[other] { $income }
    } this round.
chests-in-round = { $now ->
        [1] this round
       *[0] in round { $count }
    }

chests-opening-approach = { $case ->
        [further] Take care not to walk away from the locks.
       *[other] One of your models is too far from the locks to be of use.
    }
chests-place-approach = { $case ->
        [further] Look at how near { $model } is to chest { $chest }.
       *[other] { $model } is { $gap } short of picking chest { $chest }.
    }
chests-outcome-approach = { $case ->
        [arrives] { $is_named ->
            [1] from there { chests-that-chest } can be picked
           *[0] { $model } gets within range of { chests-that-chest }
        }
        [nearer] { $is_cost ->
            [1] { chests-that-chest } is still { $inches } out of range
           *[0] { $soon ->
                [1] with { $inches } to go, { chests-that-chest } can be picked next round
               *[0] that leaves { $inches } to go to { chests-that-chest }
            }
        }
        [stays] { $model } stays { $inches } short of { chests-that-chest }
       *[further] { $model } ends up { $inches } short of the nearest lock
    }
chests-mark-approach = { $case ->
        [arrives] in range
       *[other] { $inches } to go
    }

chests-opening-control = Think about who will have picked each chest last when the round ends.
chests-place-control = Chest { $chest } is { $owner ->
        [you] yours for now
        [0] nobody's yet
       *[other] player { $owner }'s for now
    }, and the others { $theirs ->
        [0] cannot pick it again this round
       *[other] may still pick it
    }.
chests-outcome-control = { $case ->
        [safe] { chests-that-chest } scores for you, since nobody can pick it after you this round
        [held] { chests-that-chest } is yours, until somebody picks it back
        [rival] { chests-that-chest } stays with player { $seat }
       *[neutral] { chests-that-chest } still scores for nobody
    }
chests-mark-control = { $case ->
        [safe] yours
        [held] yours for now
        [rival] theirs
       *[neutral] nobody's
    }

chests-opening-opening = { $case ->
        [opened] A chest can be made yours for good.
       *[other] A chest is nearly open. See who could finish it first.
    }
chests-place-opening = Chest { $chest } opens after { chests-needs }.
chests-outcome-opening = { $case ->
        [opened] { chests-that-chest } is then yours for good, at 2 points a round
        [ready] { $is_cost ->
            [1] { chests-that-chest } stays locked for now
           *[0] you are the first who can open { chests-that-chest }
        }
       *[locked] { chests-that-chest } stays locked, at { $count }
    }
chests-mark-opening = { $case ->
        [opened] opens
       *[other] { $count } left
    }

chests-opening-wear = Where you have the most picks, every pick now brings your opening nearer.
chests-place-wear = Chest { $chest } opens after { chests-needs }.
chests-outcome-wear = { chests-that-chest } goes down to { $count }, and next round you have the most picks there
chests-mark-wear = { $case ->
        [opened] opens
       *[other] { $count } left
    }

chests-opening-gift = Before you act, see which chest a rival could open after you.
chests-place-gift = Chest { $chest } opens after { chests-needs }.
chests-outcome-gift = { $case ->
        [now] player { $seat } may have the picks to open { chests-that-chest } at once
        [next] player { $seat } may have the picks to open { chests-that-chest } next round
        [safe] { chests-that-chest } stays at { $count }, and no rival is placed to open it first
       *[opened] nobody can take { chests-that-chest } from you any more
    }
chests-mark-gift = { $case ->
        [opened] opens
        [safe] safe at { $count }
       *[other] theirs to open
    }

chests-opening-help = A pick can help a rival more than it helps you.
chests-place-help = Chest { $chest } opens after { chests-needs }.
chests-outcome-help = { chests-that-chest } goes down to { $count }, which helps player { $seat }, who has more picks there next round
chests-mark-help = { $case ->
        [opened] opens
       *[other] { $count } left
    }

chests-opening-count = Count the picks that each side has left this round.
chests-place-count = { chests-picks-now }
chests-outcome-count = { $case ->
        [opened] the count at { chests-that-chest } is over, since it is open
        [ahead] { $against ->
            [0] { $count ->
                [0] the others have no pick left at { chests-that-chest }
               *[other] you keep { chests-count-picks } for { chests-that-chest }, and the others have none
            }
           *[other] you keep { chests-count-picks } at { chests-that-chest } against their { $against }, enough to have the last
        }
       *[behind] you have { chests-count-picks } left at { chests-that-chest }{ $against ->
            [0] , and it is not yours
           *[other] { " " }against their { $against }, so they can have the last
        }
    }
chests-mark-count = { $case ->
        [opened] opens
       *[other] picks { $count }–{ $against }
    }

chests-opening-reserve = There is no hurry: a pick that you keep can answer theirs.
chests-place-reserve = The others can still pick chest { $chest } this round: { $theirs ->
        [one] once
       *[other] up to { $theirs } times
    }.
chests-outcome-reserve = you keep { chests-count-picks } for { chests-that-chest }, to answer player { $seat }
chests-mark-reserve = { $count } in hand

chests-opening-patience = It pays to see what the others do before you spend your AP.
chests-place-patience = You have { $ap } AP left, and the others have not spent all theirs.
chests-outcome-patience = you keep { $count } AP, to answer whatever they do

chests-opening-order = Whoever starts must show their plan first.
chests-place-order = { chests-score-now }
chests-outcome-order = { $case ->
        [first] you must act before anybody else
        [between] you act neither first nor last
       *[last] you act last, and can answer their picks
    }

chests-opening-majority = Look ahead to the next round: at which chest can you have more picks than they do?
chests-place-majority = As things stand, the picks at chest { $chest } next round are { $own } for you and { $theirs } for the others.
chests-outcome-majority = next round you have { chests-count-picks } at { chests-that-chest }{ $against ->
        [0] , and they have none
       *[other] { " " }against their { $against }
    }
chests-mark-majority = { $case ->
        [opened] opens
       *[other] picks { $count }–{ $against }
    }
chests-finish = { $case ->
        [own] you reach 7 first, { chests-in-round }, if no chest changes hands
        [rival] player { $seat } reaches 7 first, { chests-in-round }, if no chest changes hands
        [open] nobody is about to reach 7
       *[other] you and player { $seat } both reach 7 { chests-in-round } if no chest changes hands, which is a draw
    }

chests-opening-race = The end is near. Count who reaches 7 first.
chests-place-race = { chests-score-now }
chests-outcome-race = { chests-finish }

chests-opening-draw = Reaching 7 is not enough: you must get there alone.
chests-place-draw = { chests-score-now }
chests-outcome-draw = { chests-finish }

chests-opening-blow = { $case ->
        [idle] You have AP that no lock needs.
       *[other] One of their models is a danger to a chest, and within your reach.
    }
chests-place-blow = { $model } has { $life } life left, and { $other } can strike.
chests-outcome-blow = { $case ->
        [picker] you hit a model that still has { chests-count-picks } for { chests-that-chest }
        [later] you hit a model that could pick { chests-that-chest } next round
       *[idle] you hit a model that threatens no chest
    }
chests-mark-blow = { $case ->
        [idle] no picks
       *[other] { chests-count-picks }
    }
chests-life-left = { $life ->
        [one] 1 life
       *[other] { $life } life
    }

chests-opening-risk = A fight can cost you more than it brings.
chests-place-risk = { $model } has { chests-life-left } left, and { $other } can strike back.
chests-outcome-risk = { $case ->
        [leaving] { $model } must first get away from { $other }, whose blow wounds { $chance } of the time
       *[melee] { $other } can hit back, and a Normal attack wounds { $model } { $chance } of the time
    }
chests-mark-risk = hurt { $chance }

chests-opening-card = Weigh the life that each card deals against the life that it costs.
chests-place-card = { $model } has { chests-life-left } left, and faces { $other }.
chests-outcome-card = { $case ->
        [fells] { $other } falls { $chance } of the time against a rival who mixes cards well
       *[life] on average you deal { $amount } and take { $taken }
    }
chests-mark-card = deals { $amount }, takes { $taken }

chests-opening-defence = Fighting back costs an AP. Is there a better use for it?
chests-place-defence = { $model } has { chests-life-left } left, and can still pick chest { $chest } this round.
chests-outcome-defence = { $case ->
        [kept] { $model } keeps { chests-count-picks } for { chests-that-chest }
       *[spent] the AP is gone, and { $model } has { chests-count-picks } left for { chests-that-chest }
    }
chests-mark-defence = { chests-count-picks }

chests-opening-trap = A chest that opens springs its trap. Look at who stands beside it.
chests-place-trap = Chest { $chest } began at { $first }, and { $model } has { chests-life-left } left.
chests-outcome-trap = { $case ->
        [deadly] the trap fells { $model } { $chance } of the time
       *[sprung] the trap catches { $count } of your models and { $against ->
            [0] none
           *[other] { $against }
        } of theirs
    }
chests-mark-trap = falls { $chance }

chests-opening-shot = One of your shooters has a target.
chests-place-shot = { $other } can see { $model }, who has { chests-life-left } left.
chests-outcome-shot = { $case ->
        [fells] the shot fells { $model } { $chance } of the time
       *[wounds] the shot wounds { $chance } of the time
    }
chests-mark-shot = { $case ->
        [fells] falls { $chance }
       *[wounds] hurt { $chance }
    }

chests-opening-cover = One of your models stands in a shooter's line of fire.
chests-place-cover = { $model } is in the open, with { chests-life-left } left.
chests-outcome-cover = if each shooter fires once, that saves { $amount } life on average
chests-mark-cover = sheltered

chests-opening-formula = Your alchemist has a formula ready, and a target for it.
chests-place-formula = { $other } can reach { $model }, who has { chests-life-left } left.
chests-outcome-formula = the formula works { $chance } of the time, and { $case ->
        [fells] fells { $model }
        [damage] deals { $count }
        [heal] heals { $count }
       *[statistic] changes a statistic by { $count }
    }
chests-mark-formula = works { $chance }

chests-opening-supply = Your alchemist has time to prepare a formula.
chests-place-supply = { $case ->
        [components] { $model } can get to a token.
       *[concentration] { $model } has an AP to spare.
    }
chests-outcome-supply = { $case ->
        [components] that makes { $count ->
            [one] one component
           *[other] { $count } components
        } to pay for formulas
       *[concentration] concentration goes up to { $count }, which makes the next formula surer
    }

chests-opening-token = Tokens pay for formulas. Think about who will reach this one.
chests-place-token = { $case ->
        [near] Your alchemist starts in your own zone.
       *[far] Your warband has no alchemist, so the token can only help a rival.
    }
chests-outcome-token = it lies { $inches } from your zone{ $case ->
        [near] , where your alchemist starts
       *[far] , and you have no use for it
    }

chests-opening-detour = Scenery slows down whoever must walk round it.
chests-place-detour = { $case ->
        [nobody] Look at the way from your zone to the chests.
        [own-way] Look at the way from your zone to chest { $chest }.
       *[rival] Look at the way from player { $seat }'s zone to chest { $chest }.
    }
chests-outcome-detour = { $case ->
        [nobody] it is in nobody's way
        [own-way] it adds { $inches } to your own way to { chests-that-chest }
       *[rival] it adds { $inches } to player { $seat }'s way to { chests-that-chest }
    }
chests-mark-detour = +{ $inches }

chests-opening-deployment = Decide which chest this model will run for.
chests-place-deployment = Look for the shortest clear way from your zone to chest { $chest }.
chests-outcome-deployment = { $case ->
        [picks] with { $inches } to go, { chests-that-chest } can be picked in the first round
        [clear] it has a clear run of { $inches } to { chests-that-chest }
       *[blocked] scenery stands between it and { chests-that-chest }
    }
chests-mark-deployment = { $inches } to go

## What the other turn brings, where only a figure differs

chests-less-reserve = you keep only { $count }
chests-less-patience = you keep only { $count }
chests-less-majority = it is { $count } against { $against }
chests-less-wear = it goes down only to { $count }
chests-less-race = that happens { chests-in-round }
chests-less-card = { $case ->
        [fells] the chance is { $chance }
       *[life] you deal { $amount } and take { $taken }
    }
chests-less-detour = it adds { $inches }
chests-less-deployment = it is { $inches }

## Decisions with no contrast, exact misses, and replies

chests-opening-vague = Nothing is decided this turn. Improve your position a little.
chests-place-vague = Look at which of your models can still act, and what it would leave for the next round.
chests-reason-vague = { $action } It comes out a little ahead in the tutor's estimate, for no one reason.
chests-hint-counting = Picks are counted as if every model could go in a straight line, and none were hurt.
chests-plain-only = There is no real choice. { $action }
chests-plain-equal = { $action } There is little to choose here.
chests-plain-settled = { $action }
chests-miss-win = This misses a forced win{ $unless }.
chests-miss-loss = This ends the round, and player { $seat } wins.
chests-miss-draw = This makes the draw certain.
chests-miss-gift = This hands over chest { $chest }: player { $seat } can open it at once.
chests-miss-point = This ends the round without chest { $chest }, which you could have had for certain.
chests-punish = Player { $seat } { $opens ->
        [1] opens chest { $chest } with { $models }, and keeps it for good.
       *[0] picks chest { $chest } with { $models }, and you have no pick left to take it back.
    }
