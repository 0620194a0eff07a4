chests-title = The chests
chests-blurb = Lead your warband to the chests, and be the last to pick each lock.
chests-tab = Tools
chests-goal = Pick the three locks. The last to pick a chest controls it and scores each round; be alone at 7 points to win.
chests-ours = Unofficial. The warbands, the zones, the art and every rule marked “House ruling” are ours, not the publisher's. Skills and faction powers are not played: enter them as the referee, with a special action.
chests-keys = Keys: Tab and Enter pick a model. On the piece being moved, the arrows nudge it (Shift: an inch; Alt or Ctrl: a hundredth) and Enter or V puts it down; Q and W turn it, and N takes it to a free place. 1 to 5 choose a chest, a card or a player. S shoots, C charges, O concentrates, T takes a token, and 4 to 9 choose a formula. P passes, M is the ruler.

## Rules

rule-chests-win = A player who is alone at 7 victory points or more at the end of a round wins.
rule-chests-score = At the end of each round you score 1 for each locked chest that you control, and 2 for each open one. Points add up, to 12 at most.
rule-chests-draw = It is a draw when several players are at 7 or more, whoever has most, or when only one player has models left.
rule-chests-end-details = A win on points comes before the draw for being the last one left. A player with no models passes, and still scores. The game is a draw if no models are left at all, or after the last round, which is the 20th unless you change it.
rule-chests-pick = A model within 1″ of a locked chest may pick it for 1 AP. Its value drops by 1. Chests begin neutral, and the last player to pick one controls it.
rule-chests-pick-twice = During its activation a model may not spend two AP in a row on picking.
rule-chests-open = A chest is open at 0. It can never be picked again, so it stays its opener’s.
rule-chests-trap = When a chest opens, roll as many white dice as its first value. Each mace deals 1 damage to every model within 1″, friend or foe.
rule-chests-table = The table is 24″ square, with three chests 7″ apart on its middle line. After deployment they get the values 5, 6 and 7 at random.
rule-chests-measure = Lengths are in inches, from edge to edge.
rule-chests-free-measuring = You may measure anything at any time. The book (p. 17) forbids measuring before an action is declared.
rule-chests-zones = Each of the sheet’s 6″ by 3″ zones lies on the north or south edge, in the middle of its player’s quarter, and so 9″ from the middle line. Seats go clockwise from the south-west, and three players take the first three.
rule-chests-set-up-order = Scenery is placed clockwise from a random player. Tokens follow, clockwise from the player on that one’s right. Then the models deploy.
rule-chests-scenery-count = There are six pieces of scenery: two each for three players, and two for the first two of four.
rule-chests-scenery-on-table = A piece is the size of a playing card unless you say otherwise, and lies wholly on the table at any angle.
rule-chests-scenery-chest-gap = Scenery is more than 3″ from every chest.
rule-chests-scenery-gap = Scenery is more than 3″ from all other scenery.
rule-chests-scenery-in-zone = Scenery stays out of the opponents’ deployment zones.
rule-chests-token-count = Four players place two component tokens each, and three players three each.
rule-chests-token-on-table = A token is 1″ across, lies wholly on the table, and counts in the quarter of its centre. With three players, the fourth quarter is nobody’s.
rule-chests-token-contact = A token touches a piece of scenery.
rule-chests-token-gap = A token is at least 4″ from every other.
rule-chests-token-quarter = One of your tokens goes in your own quarter, and one in an opponent’s. A third goes anywhere.
rule-chests-restart = The sheet has you change the scenery if a token can find no place. When other places for the tokens would do, only the tokens start again. The players judge which.
rule-chests-agreed-table = The players may agree on the rest of the table in one go, provided that it is complete and legal.
rule-chests-hero = A warband has one hero.
rule-chests-warbands = Our warbands are invented, at the sheet’s 125, 155 and 180 points, and you can load your own. One without exactly one hero only gets a warning. In a profile, a dash forbids a move, and counts 0 for a statistic.
rule-chests-deploy = Models deploy in their own zone, one at a time, clockwise. The player with most profile cards begins; on a tie, the loser of a Mind roll.
rule-chests-crowded-zone = A model that does not fit in its zone deploys as near to it as it can.
rule-chests-initiative = Each round begins with a Mind roll by all, and those tied for best roll again. The winner names who starts, and play goes clockwise.
rule-chests-named-start = An opponent who was named to start may not open with a pass.
rule-chests-turn = On your turn you activate a profile card, reactivate a model, or pass. Each card is activated once a round.
rule-chests-activation = The models of the card that you activate act one after the other, and each finishes before the next begins. In the book (p. 19) they declare their actions together, AP by AP.
rule-chests-pass = You may pass, and act again later. The round ends when all have passed in a row.
rule-chests-ap = Actions cost action points (AP), which come back each round. Unspent ones also pay for combat cards and for shooting back.
rule-chests-late = Once its card has been activated, a model can be reactivated alone. That costs 1 AP, on top of its actions, so it needs at least 2 AP left.
rule-chests-round-details = The book (p. 17) has one model roll for initiative: we take your best living Mind. Only a player with models can be named to start. An activation that spends nothing is a pass, and a walk of no length is no action.
rule-chests-moving = Walk 4″ for 1 AP, charge 6″ for 1 AP, or run 10″ for 2 AP, unless the profile says otherwise, and never through a model. After a charge or a run, the model does not move again in this round.
rule-chests-no-contact = A walk or a run may not end in contact with a foe.
rule-chests-obstacles = Chests, all scenery and the table’s edge block a base, just as models do: it neither crosses nor overlaps them. The book (p. 16) lets models cross low scenery.
rule-chests-charge = A charge needs a foe in sight, and ends in contact with it. The charger plays an attack card for free, with a bonus Combat die.
rule-chests-short-charge = A charge that would fall short is refused, and costs nothing. In the book it fails, and the model walks instead.
rule-chests-leaving = A model leaves a fight by a walk or a run, never a charge, and makes one opposed Reflexes roll. If it loses, every foe in contact strikes for free, one damage column to the left. It leaves if it survives.
rule-chests-leaving-roll = The roll to leave a fight is against the foe in contact with the best Reflexes.
rule-chests-dice = A roll is two dice of the model’s life colour, plus a statistic. Bonus and penalty dice cancel out, and you roll four at most: keep any two with a bonus, and the lowest two with a penalty. An opposed tie goes to the higher statistic, or is rolled again.
rule-chests-contact = A melee needs base contact.
rule-chests-melee = In a melee both choose a combat card in secret, for 1 AP unless it is Inactive. If both attack, Reflexes give the order, and the second strikes only if still standing.
rule-chests-combat-cards = Quick gets a bonus Combat die against Normal, Normal against Brutal, and Brutal against Quick. Quick has a bonus Reflexes die, and deals damage one column to the left. Brutal has a penalty Reflexes die, and deals damage one column to the right.
rule-chests-parry = A Parry is an opposed Combat roll, with a bonus die. Winning stops the attack, and winning by 3 or more gives a Normal attack in return. An attacker who wins hits, whatever the Defence.
rule-chests-hit = An attack hits when its dice plus Combat reach the foe’s Defence. The two symbols kept choose the damage column.
rule-chests-damage = Damage takes white life, then yellow, then red, and the first box left gives the colour of the model’s dice. A model with none left falls.
rule-chests-melee-details = Whoever starts a melee cannot be Inactive. The best two dice are kept for you. A shift of the damage column stops at the ends of the row.
rule-chests-sight = A model sees another if at least one straight line between their bases crosses nothing that is larger in size than both of them.
rule-chests-scenery-size = Scenery has a size from 1 to 4, and 3 unless you say otherwise. So it hides the usual models, which are of size 2.
rule-chests-shooting = A model that has a weapon and is not in a fight may shoot for 1 AP, at a foe in sight and in range. It hits if two dice plus the weapon’s value reach the Defence, and deals damage from the weapon’s own row.
rule-chests-close-shot = Within the shooter’s charge length, a shot deals damage one column to the right.
rule-chests-shoot-back = A target that has a weapon and is not in a fight may pay 1 AP to shoot back at the same time, within its own sight and range. Its damage is never shifted.
rule-chests-cover = A model, a chest or a piece of scenery within 1″ of a shot’s target can give it cover. A target in contact with the shooter’s friends has cover from the one nearest the shooter.
rule-chests-cover-roll = A target in cover that is hit rolls two white dice. It is saved by 6 or more if its own size is 1, by 8 at size 2, and by 10 at size 3. The shot is then lost, unless the cover is a model, which takes the damage.
rule-chests-cover-details = Cover must lie at least partly in the band between the two bases. Size 4 rolls as size 3. The book lets the target’s player choose the cover or decline it: we choose for them, and never a friend while anything else serves.
rule-chests-alchemist = An alchemist has an element, a circle (outer or inner), stones and formulas. It starts with no components and no concentration.
rule-chests-components = Once a round, after an action, an alchemist may take for free a token closer than 1″. A token has the element of whoever placed it. It gives 4 components (inner circle: 6) if that is the alchemist’s element, and otherwise 2.
rule-chests-concentration = Concentrating costs 1 AP and adds 1 concentration, up to 4. It outlasts formulas and rounds, but drops by 1 each time the alchemist takes damage.
rule-chests-casting = Casting a formula costs 1 AP and its components, and 2 stones replace each missing one. It needs the formula’s concentration, and a target in sight and in range. Each formula is cast once a round.
rule-chests-casting-roll = Unless a formula is automatic, two dice plus concentration must reach the target’s Mind. The inner circle has a bonus die. A failure refunds nothing.
rule-chests-formulas = Our formulas are invented. Each deals damage, heals, or changes a statistic until the end of the round.
rule-chests-alchemy-details = An alchemist starts with 12 stones, and holds 12 components at most. Your tokens have the element of your first alchemist, or none. Of two tokens in reach, the better is taken. A trap costs 1 concentration, however many maces it shows.
rule-chests-left-out = The tutor does not play these rules of the book: aiming by a guessed distance, reactions other than shooting back, improving a formula with stones, skills, and faction powers.
rule-chests-special = At a real table, the referee enters anything that the tutor does not play as a special action. It spends a model’s AP, and sets any wounds, places, components and statistics.
rule-chests-referee = Between two actions, the referee may correct any model’s wounds or place by hand, at no cost.
rule-chests-light = Games and puzzles stored by the tutor’s first release keep its light rules. These have no sight, shooting or alchemy, and differ from the book on reactivating, moving, leaving a fight and parrying.
rule-chests-notation = A move is written as “scenery 6 6 30”, “token 8.2 6.9”, “1a deploy 5 2”, “start 2”, “1a walk 5 6”, “1a charge 2b”, “1a pick 2”, “1c shoot 2b”, “1b cast 2b 1”, “card quick”, “done” or “pass”.

# The rules that differ in a game under the light rules.
light-rule-chests-ap = Actions cost action points (AP), which come back each round. Under the light rules, unspent ones pay for combat cards and later activations.
light-rule-chests-late = Under the light rules, a model whose card has been activated may act again later: one action of 1 AP each time, at no further cost.
light-rule-chests-moving = Walk 4″ for 1 AP, charge 6″ for 1 AP, or run 10″ for 2 AP, unless the profile says otherwise. Under the light rules, a model that has charged or run moves no more in that activation.
light-rule-chests-no-contact = Under the light rules, a walk or a run may end in contact with a foe.
light-rule-chests-charge = A charge ends in contact with a new foe, which under the light rules need not be in sight. The charger plays an attack card for free, with a bonus Combat die.
light-rule-chests-leaving = Under the light rules, a model may leave a fight even by a charge, and makes an opposed Reflexes roll against each foe that it leaves. Each foe that wins strikes for free, one damage column to the left. The model leaves if it survives.
light-rule-chests-parry = A Parry is an opposed Combat roll, with a bonus die. Winning stops the attack, and winning by 3 or more gives a Normal attack in return. Under the light rules, an attacker who wins must still reach the Defence.

## Refusals

fault-chests-scenery-count = Piece { $number } is one too many for player { $second }.
fault-chests-scenery-on-table = Piece { $number } sticks out over the table's edge.
fault-chests-scenery-chest-gap = Piece { $number } is only { $distance }″ from chest { $second }.
fault-chests-scenery-gap = Piece { $number } is only { $distance }″ from piece { $second }.
fault-chests-scenery-in-zone = Piece { $number } is in the zone of player { $second }.
fault-chests-token-count = Token { $number } is one too many for player { $second }.
fault-chests-token-on-table = Token { $number } sticks out over the table's edge.
fault-chests-token-contact = Token { $number } { $distance ->
        [0] does not lie against the edge of a piece.
       *[other] is { $distance }″ from the nearest piece.
    }
fault-chests-token-gap = Token { $number } is only { $distance }″ from token { $second }.
fault-chests-token-quarter = With token { $number } there, player { $second } cannot have one in their own quarter and one in an opponent's.
fault-chests-chest = Chest { $number } is above its first value, or is open with no owner.
fault-chests-round = The game ends with round { $limit }.
fault-chests-winner = A winner goes with the ending “win”, and with no other.
fault-chests-stage = The stage, the activation and the fight do not fit together.
fault-chests-ap = { $model } has more than its { $limit } AP.
illegal-chests-agreed-table = That leaves the table unfinished.
illegal-chests-set-up-order = It is time to { $stage ->
        [scenery] place scenery.
        [tokens] place a token.
       *[deploy] deploy a model.
    }
illegal-chests-restart = There is nothing of that kind to take back.
illegal-chests-deploy = The base of { $model } must be wholly in its zone.
illegal-chests-obstacles = { $model } would overlap { $what ->
        [edge] the table's edge.
        [scenery] piece { $name }.
        [chest] chest { $name }.
       *[model] { $name }.
    }
illegal-chests-initiative = First name who starts the round.
illegal-chests-named-start = You were named to start, so you must act.
illegal-chests-ap = That costs { $cost } AP, and { $model } has { $ap }.
illegal-chests-late = The card of { $model } has been activated, so it can spend only 1 AP at a time.
illegal-chests-pick-twice = { $model } has just picked: do something else first, or pick in a later activation.
illegal-chests-open = Chest { $number } is already open.
illegal-chests-pick = { $model } is { $distance }″ from chest { $number }.
illegal-chests-contact = { $model } would be { $distance }″ from { $foe }.
illegal-chests-moving = The way there is { $distance }″, and { $model } can { $verb ->
        [walk] walk
        [run] run
       *[charge] charge
    } { $limit }″.
illegal-chests-damage = { $model } cannot have that many wounds here; its life is { $life }.
illegal-chests-referee = { $model } is not on the table: place it first.
illegal-chests-no-contact = { $model } would end in contact with { $foe }. Stop short, or charge.
illegal-chests-sight = { $model } cannot see { $foe }.
illegal-chests-shoot-back = First choose whether to shoot back.
illegal-chests-alchemist = { $model } is not an alchemist.
illegal-chests-concentration = The concentration of { $model } is already { $limit }.
illegal-chests-light = This game uses the light rules.
chests-one-reactivated = Only { $model } was reactivated. End this activation first.
chests-reactivation-ap = With 1 AP to reactivate { $model }, that costs { $cost } AP, and it has { $ap }.
chests-no-such-move = The profile of { $model } does not let it { $verb ->
        [walk] walk
        [run] run
       *[charge] charge
    }.
chests-charge-from-fight = { $model } is in a fight, and cannot leave it by a charge.
chests-no-weapon = { $model } has no weapon to shoot with.
chests-shoot-in-fight = { $model } is in a fight, so it cannot shoot.
chests-out-of-range = { $foe } is { $distance }″ from { $model }, and the range is { $limit }″.
chests-collected = { $model } has already taken a token in this round.
chests-no-token = No token is closer than 1″ to { $model }.
chests-collect-after-action = { $model } can take a token only just after an action of its own.
chests-no-such-formula = { $model } has no formula of that number: it has { $count }.
chests-cast-already = { $model } has already cast { $formula } in this round.
chests-not-concentrated = { $formula } needs a concentration of { $needed }, and { $model } has { $has }.
chests-no-components = { $model } cannot pay for { $formula }. Components needed: { $needed }; held: { $has }; stones: { $stones }.
chests-field-too-big = For { $model }, the most that this can be is { $limit }.
chests-piece-height = The size of a piece is from { $least } to { $most }.
chests-move-form = Write it as “{ $verb } { $form }”.
chests-not-yours = { $model } does not belong to player { $seat }, who is to play.
chests-deployed-already = { $model } is already on the table.
chests-piece-size = A piece measures from { $least }″ to { $most }″ each way.
chests-cannot-start = Player { $seat } has no model on the table.
chests-fallen = { $model } has fallen.
chests-other-card = { $model } is not on the card that is being activated. End this activation first.
chests-go-over = { $model } has had its go in this activation.
chests-halted = { $model } has charged or run.
chests-must-attack = { $card } cannot be played by the model that starts this melee.
chests-no-such-chest = There is no chest { $number }.
chests-no-foe = { $model } is not a standing foe.
chests-in-contact = { $model } is already in contact with { $foe }: attack instead.
chests-no-length = The model is already there.
chests-no-way = No free way leads { $model } there.
chests-card-first = Choose a combat card first.
chests-not-now = “{ $verb }” cannot be played now.
chests-points = Warbands come at 125, 155 or 180 points, not { $value }.
chests-zone-size = A zone is at least 1″ each way, with west before east and south before north.
chests-bases-crowded = The bases would cover { $value } % of the table, and the most is { $limit } %.
chests-zones-crowded = With these zones, no room was found for the scenery.
chests-battle-key = This key belongs to a battle, and the table is still being set.
chests-no-table = No way to finish this table was found. Solve says what is in the way.
chests-not-faulty = Only a piece or a token that breaks a rule can be taken off alone.
chests-no-dead-end = A bot may start again only at a dead end, when that is among its legal moves.
chests-not-for-bots = Only a person may play “{ $verb }”: a bot may not.

## Options

option-chests-points = Points
option-chests-warband-1 = Player 1’s warband
option-chests-warband-2 = Player 2’s warband
option-chests-warband-3 = Player 3’s warband
option-chests-warband-4 = Player 4’s warband
option-chests-round-limit = Rounds
chests-usual-band = by points
chests-own-band = Your own: { $name }, { $cost } points
chests-band = { $name }, { $cost } points
chests-outcome = { $seat ->
        [0] A draw
       *[other] Player { $seat } wins
    }

## The picture

chests-heading = { $round ->
        [0] Set-up
       *[other] Round { $round }
    } · Player { $seat }
chests-chest = Chest { $number }: { $value ->
        [unknown] no value yet
        [0] open
       *[other] value { $value }
    }, { $owner ->
        [0] neutral.
       *[other] held by player { $owner }.
    }
chests-score = Victory points, of 7
chests-round = { $round ->
        [0] Set-up
       *[other] Round { $round }
    }
chests-standing = score { $score }
chests-chest-name = Chest { $number }
chests-pieces-laid = Scenery: { $count } of { $total } placed
chests-tokens-laid = Tokens: { $count } of { $total } placed
chests-ap-left = { $left }/{ $all } AP
chests-reach-walk = Walk { $inches }″
chests-reach-charge = Charge { $inches }″
chests-reach-run = Run { $inches }″
chests-damage = Damage
chests-reserve = Waiting to deploy
chests-stat-ap = AP
chests-stat-mind = Mind
chests-stat-reflexes = Reflexes
chests-stat-combat = Combat
chests-stat-defence = Defence
chests-stat-components = Components
chests-stat-concentration = Concentration
chests-stat-stones = Stones
chests-speeds = Walk { $walk }″, charge { $charge }″, run { $run }″
chests-life = Life: white { $white }, yellow { $yellow }, red { $red }
chests-damage-line = Damage: { $damage }
chests-quick = Quick
chests-normal = Normal
chests-brutal = Brutal
chests-parry = Parry
chests-inactive = Inactive
chests-quick-text = Likely first, less damage. Bonus die against Normal.
chests-normal-text = Bonus die against Brutal.
chests-brutal-text = Likely second, more damage. Bonus die against Quick.
chests-parry-text = May stop the attack, and counters if it wins by 3.
chests-inactive-text = Does nothing, and costs no AP.
chests-quick-short =
    bonus vs
    Normal
chests-normal-short =
    bonus vs
    Brutal
chests-brutal-short =
    bonus vs
    Quick
chests-parry-short =
    may
    block
chests-inactive-short =
    costs
    no AP
chests-scenery = the scenery
chests-tokens = the tokens
chests-tool-ruler = Ruler
chests-tool-plan = Plan
chests-tool-referee = Referee
chests-button-scenery = Place the piece
chests-button-token = Place the token
chests-button-deploy = Deploy here
chests-button-place = Move here
chests-button-walk = Walk here ({ $cost } AP)
chests-button-run = Run here ({ $cost } AP)
chests-button-charge = Charge ({ $cost } AP)
chests-button-attack = Attack ({ $cost } AP)
chests-button-no-move = Walk here
chests-button-table = Lay this table
chests-button-close = Back to the game
chests-button-random = Fair random table
chests-button-free = Next free place
chests-button-left = Turn left
chests-button-right = Turn right
chests-button-restart-tokens = Redo the tokens
chests-button-restart-scenery = Redo the scenery
chests-button-wound = Add a wound
chests-button-heal = Remove a wound
chests-button-start = Player { $seat } starts
chests-button-done = End activation
chests-button-pass = Pass
chests-button-print = Print the plan
chests-ground = The table
chests-draft = Being moved, at { $point }{ $angle ->
        [0] { "" }
       *[other] , turned { $angle }°
    }
chests-turn = Turn the piece
chests-free-place = { $count ->
        [0] No place was found that leaves room for the rest.
       *[other] Free place { $place } of { $count }. These are examples: any legal place will do.
    }
chests-measured = The ruler reads { $length }.
chests-plan-note = The chests: a plan of the table. Each place is (inches from the west edge ; inches from the south edge).
chests-plan-scenery = Scenery, by two opposite corners
chests-plan-tokens = Tokens, by their centres
chests-plan-piece = Piece { $number }: { $first } to { $second }, at { $angle }°
chests-plan-token = Token of player { $seat }: { $point }

## Play

chests-prompt-scenery = Player { $seat }: drag the piece clear of the shaded ground, turn it by its handle, and place it.
chests-prompt-tokens = Player { $seat }: drag the token to a white line beside the scenery, and place it.
chests-prompt-deploy = Player { $seat }: drag the model to its place in your zone, and deploy it.
chests-prompt-name = Player { $seat } has the initiative: name who starts.
chests-prompt-act = Player { $seat }: { $choice ->
        [go-on] go on with a ringed model, or end the activation.
        [must-act] you were named to start, so choose a ringed model.
       *[free] choose a ringed model, or pass.
    }
chests-prompt-model = { $model }: { $fights ->
        [1] click the ground to move, a chest to pick it, or a foe to fight.
       *[0] click the chest to pick it, or the ground beside it to take a step.
    }
chests-prompt-confirm = { $move }? Click again to confirm.
chests-prompt-layout = The rest of the table is outlined. Lay it, or click the ground to go on by hand.
chests-prompt-faulty = This table breaks a rule. Click a red cross to take that piece or token off.
chests-prompt-attack = Player { $seat }: choose a card in secret for { $attacker }, against { $defender }.
chests-prompt-defend = Player { $seat }: { $attacker } has chosen. Choose a card for { $defender }.
chests-prompt-reply = Player { $seat }: { $attacker } shoots at { $defender }. Shoot back for 1 AP?
chests-prompt-ruler = Ruler: click two points, or move its end. Enter measures on from there.
chests-prompt-plan = The plan, to copy onto a real table. Its measurements are under Tools.
chests-prompt-referee = Referee: choose any model, then drag it or change its wounds. More is under Tools.
chests-do = { $verb ->
        [scenery] Place scenery { $where }{ $number ->
            [0] { "" }
           *[other] , turned { $number }°
        }
        [token] Place a token { $where }
        [table] Lay the rest of the table
        [restart] Start { $word } again
        [remove] Take off piece { $number }
        [discard] Take off token { $number }
        [deploy] Deploy { $model }
        [start] Name player { $number } to start
        [walk] Walk { $model } { $where }
        [run] Run { $model } { $where }
        [charge] Charge { $target } with { $model }
        [attack] Attack { $target } with { $model }
        [pick] Pick chest { $number } with { $model }
        [shoot] Shoot at { $target } with { $model }
        [reply] Shoot back
        [decline] Keep the AP, and do not shoot back
        [concentrate] Concentrate with { $model }
        [cast] Cast { $word } at { $target } with { $model }
        [collect] Take the token with { $model }
        [set] As the referee, give { $model } { $word } { $number }
        [special] Spend { $number } AP of { $model } on a special action
        [card] Play { $word }
        [wounds] As the referee, set the wounds of { $model } to { $number }
        [place] As the referee, put { $model } { $where }
        [done] End the activation
       *[pass] Pass
    }
chests-did = { $verb ->
        [scenery] Player { $seat } places scenery { $where }
        [token] Player { $seat } places a token { $where }
        [table] Player { $seat } lays the rest of the table
        [restart] Player { $seat } starts { $word } again
        [remove] Piece { $number } is taken off
        [discard] Token { $number } is taken off
        [deploy] Player { $seat } deploys { $model }
        [start] Player { $seat } names player { $number } to start
        [walk] Player { $seat }: { $model } walks { $where }
        [run] Player { $seat }: { $model } runs { $where }
        [charge] Player { $seat }: { $model } charges { $target }
        [attack] Player { $seat }: { $model } attacks { $target }
        [pick] Player { $seat }: { $model } picks chest { $number }
        [shoot] Player { $seat }: { $model } shoots at { $target }
        [reply] Player { $seat } shoots back
        [decline] Player { $seat } does not shoot back
        [concentrate] Player { $seat }: { $model } concentrates
        [cast] Player { $seat }: { $model } casts { $word } at { $target }
        [collect] Player { $seat }: { $model } takes a token
        [set] The referee gives { $model } { $word } { $number }
        [special] { $model } spends { $number } AP on a special action
        [wounds] The referee sets the wounds of { $model } to { $number }
        [place] The referee puts { $model } { $where }
        [done] Player { $seat } ends the activation
       *[pass] Player { $seat } passes
    }.
chests-in-quarter = in the { $quarter }
chests-to-chest = to chest { $number }
chests-beside-chest = a step beside chest { $number }
chests-towards-chest = towards chest { $number }
chests-heading-for = { $length } { $heading }
chests-end-win = Player { $seat } is alone at 7 or more after round { $round }, and wins.
chests-end-tie = Several players reach 7 in round { $round }: a draw.
chests-end-alone = At most one player has models left: a draw.
chests-end-round-limit = Round { $round } was the last: a draw.
chests-why-win = { $seat ->
        [0] You were
       *[other] Player { $seat } was
    } alone at 7 points or more after round { $round }.
chests-why-tie = In round { $round }, { $who } reached 7 points together. To win, one must get there alone.
chests-who = { $seat ->
        [0] you
       *[other] player { $seat }
    }
chests-final-score = Final score: { $score }.
chests-log-move = Player { $seat }: { $move }.
chests-log-first = Player { $number } begins the scenery.
chests-log-chests = From west to east, the chests get the values { $values }.
chests-log-maces = The chest opens, and its trap { $number ->
        [0] rolls no mace: nobody is hurt.
       *[other] deals { $number } to every model within 1″.
    }
chests-log-mind = Player { $seat } rolls { $faces } for deployment: { $total }.
chests-log-initiative = Player { $seat } rolls { $faces } for initiative: { $total }.
chests-log-secret = Player { $seat } chooses a combat card.
chests-log-no-blow = Player { $seat } chooses a card, and neither side attacks.
chests-log-cards = { $attacker } plays { $first }, and { $defender } { $second }.
chests-log-roll = { $model } rolls { $faces } { $purpose ->
        [reflexes] for Reflexes
        [parry] to parry
        [counter] to counter
        [free] for a free attack
       *[attack] to attack
    }: { $total }.
chests-log-result = { $result ->
        [tie] { " " }A tie: roll again.
        [first] { " " }{ $model } strikes first.
        [hit] { " " }{ $model } hits for { $damage }.
        [miss] { " " }{ $model } misses.
        [parried] { " " }{ $model } parries.
        [countered] { " " }{ $model } parries, and counters.
        [away] { " " }{ $model } gets away.
        [caught] { " " }{ $model } is caught.
       *[rolled] { "" }
    }
chests-log-shot = { $model } rolls { $faces } to shoot: { $total }. { $result ->
        [miss] The shot misses.
        [cover] A hit, but { $target } is in cover.
       *[hit] { $target } is hit for { $damage }.
    }
chests-log-cover = { $target } rolls { $faces } for cover: { $total }. { $result ->
        [saved] The cover stops the shot.
        [shield] { $shield } is hit instead, for { $damage }.
       *[hit] That is not enough, and the shot deals { $damage }.
    }
chests-log-cast = { $model } rolls { $faces } to cast: { $total }. { $works ->
        [1] { $formula } works.
       *[0] { $formula } fails.
    }
chests-log-falls = { $model } falls.
chests-log-round = Round { $round } ends. Score: { $score }.
chests-text-table = A place is (inches from the west edge ; from the south edge), up to 24. The chests are at { $chests }.
chests-text-piece = Piece { $number }, { $size }: { $point }, turned { $angle }°.
chests-text-zone = Zone: from { $first } to { $second }.
chests-text-profile = { $name }, base { $base }: { $text }.
chests-text-seat = Player { $seat } ({ $band }): { $score } VP.
chests-text-model = { $model } at { $point }: { $ap } AP. { $life }.

## Odds

chests-ahead = If nothing changes, { $count ->
        [0] nobody reaches 7, and the game ends in a draw after round { $round }.
        [1] player { $seats } reaches 7 at the end of round { $round }, and wins.
       *[other] players { $seats } reach 7 together at the end of round { $round }. Warning: that is a draw.
    }
chests-odds-initiative = Next initiative, if nobody is hurt first: { $chances }.
chests-odds-share = { $share } for player { $seat }
chests-odds-trap = If chest { $chest } opens, its trap hurts all in range { $hurt } of the time.{ $count ->
        [0] { "" }
       *[other] { " " }Chance of falling: { $falls }.
    }
chests-odds-blow = { $charge ->
        [1] A charge
       *[0] An attack
    } on { $foe } hits { $hit } of the time, for { $mean } damage on average{ $proviso }.
chests-odds-blow-basis = With Normal against an Inactive foe:
chests-odds-hit = { $charge ->
        [1] Charging
       *[0] Attacking
    } { $foe }, { $model } hits { $hit } of the time with Normal against Inactive; { $mean } damage on average{ $proviso }.

## Hints

chests-hint-chance = Your chance of winning is roughly { $chance } ± { $error }, and that of a draw { $draw }.
chests-proviso = { $leaves ->
        [1] , if it leaves its fight unhurt
       *[0] { "" }
    }
chests-own-mix = Counting only the life lost in this melee, choose your card at random, with these chances: { $mix }. No mix does better against a rival who knows it.

## Solving

stopped-grid = None of the places tried works.
chests-table-feasible = The table can be finished without moving anything.
chests-table-impossible = Impossible, and proved: the table cannot be finished as it stands.
chests-table-unknown = No way to finish the table was found, and none is ruled out.
chests-named-scenery = piece { $number }
chests-named-tokens = token { $number }
chests-in-the-way = In the way: { $things }. Taking off just one thing from this list lets it be finished.
chests-mix =
    Counting only the life lost in this melee, the optimal mix is { $attacker } for the attacker, and { $defender } for the defender.
    The payoff is the life that the defender loses less the life that the attacker loses: { $value } on average. It does not count the AP spent.
chests-race-unknown = The lock race is not solved.
chests-race-if = { $naming ->
        [1] you name yourself to start,{ " " }
       *[0] { "" }
    }{ $pickers ->
        [entered] only the picks entered are made, one in each turn
       *[listed] only the pickers listed act, each at its own chest, none falls, and a reactivation is one action at no extra cost
    }
chests-race-picks = chest { $chest } { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }
chests-race-action = { $kind ->
        [pick] pick { $picks }
        [wait] spend AP without picking
       *[pass] pass
    }
chests-race-worth = { $points } VP this round{ $result ->
        [win] , and the game
        [draw] , and a drawn game
        [loss] , but a lost game
       *[open] { "" }
    }
chests-race-best = If { $condition }, it is best to { $action }: that forces { $worth }.
chests-settled = { $result ->
        [win] You can force a win { $when }
        [loss] Player { $seat } can force a win { $when }
        [inevitable] Whatever you do, the game is a draw { $when }
       *[draw] With best play, the game is a draw { $when }
    }{ $unless }.
chests-settled-tie = This is a draw whatever you do: { $who } { $count ->
        [2] both
       *[other] all
    } { $you ->
       *[other] reach
    } 7 this round.
chests-settled-when = { $now ->
        [1] this round
       *[0] by the end of round { $round }
    }
chests-unless = { $kinds ->
        [attack] , unless { $attack }
        [wipe-out] , unless only one player has models left before then
        [attack-and-wipe-out] , unless { $attack }, or only one player has models left before then
       *[none] { "" }
    }
chests-unless-attack = { $own ->
        [1] a rival
       *[0] somebody
    } { $core ->
        [light] strikes
       *[book] strikes, shoots or casts
    } in time
chests-race-at-worst = { $result ->
        [draw] At worst the game is a draw this round
       *[open] At worst you score { $points } VP this round and no rival reaches 7
    }{ $unless }.
chests-race-nothing = { $result ->
        [loss] No sure way was found to stop a rival from winning this round.
       *[open] No sure way was found to score this round.
    } Hint gives the move with the best chances.
chests-race-turn = { $naming ->
        [1] Name yourself to start.{ " " }
       *[0] { "" }
    }{ $count ->
        [0] Move { $models }, and pick nothing yet.
       *[other] With { $models }, pick { $picks }.
    }
chests-race-method = These results hold against all the others together{ $peaceful ->
        [1] , as long as none of them attacks. Fighting is left out.
       *[0] , even if they attack. Fighting is counted at its worst: a model of yours that they could attack is taken to fall.
    } The rivals get the benefit of every doubt: they may run, change chests and stand in your way, nothing blocks them, and a trap does its worst to you alone. So you may well get more. The steps are for this turn only: solve again after a roll, or once the others have played.
chests-race-mid-action = Solve looks at the lock race between two actions. Finish the shot or the roll first.
chests-race-by-hand = Play it by hand: the pickers listed have no places on the table.
chests-race-choice = Picking now gives at worst { $pick }. Passing gives at worst { $stop }.
chests-race-forced = { $count ->
        [0] No chest was found that you can be sure to control.
        [one] You can force control of chest { $chests }.
       *[other] You can force control of any one of chests { $chests }, taken by itself.
    }
chests-race-end = At the end of the best line: { $chests }
chests-race-assumes = “Forces” means against all the others together, under those conditions. Fighting, runs, changes of chest and the trap are left out.{ $pickers ->
        [entered] { " " }For activations with several picks, set up the battle.
       *[listed] { "" }
    }
