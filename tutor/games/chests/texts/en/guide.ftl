## The guided first game: each rule, when it first matters

guide-chests-win = The three chests give victory points at the end of each round. The first player to be alone at 7 wins.
guide-chests-scenery-gap = First the players build the table. Put your piece outside the red ground: it must be more than 3″ from the chests and from other scenery.
guide-chests-token-contact = Now the tokens, which alchemists gather. Each touches a piece of scenery, and the white strips show where yours may go.
guide-chests-deploy = Put a model in your coloured zone. The players take turns, one model at a time.
guide-chests-initiative = Each round opens with a roll. Its winner names who starts, and play goes clockwise from there.
guide-chests-turn = Your turn: click a model to activate it. Models that share a profile card act in the same turn, and each card is activated once a round.
guide-chests-moving = Actions cost action points (AP), the blue dots on a model. A walk costs 1. A run costs 2 and goes much further, but ends the model’s moving for the round.
guide-chests-pass = You may pass, and still act later in the round. It ends only when everybody passes in a row, and then all AP come back.
guide-chests-late = A model that has had its turn can act again, alone. That costs 1 AP on top of what it does.
guide-chests-pick = Within 1″ of a chest, a model can pick its lock for 1 AP. The number on the chest drops by 1, and the last player to pick it controls it.
guide-chests-pick-twice = That chest is yours, until somebody else picks it. A model cannot pick twice in a row, but a small step in between is enough.
guide-chests-score = The round has been scored: 1 point for each locked chest that a player controls, and 2 for each open one.
guide-chests-melee = A fight! Both sides choose a combat card in secret. Each costs 1 AP, except Inactive, which just takes the blow.
guide-chests-combat-cards = Quick gets an extra die against Normal, Normal against Brutal, and Brutal against Quick. Parry tries to stop the blow.
guide-chests-shooting = A shot costs 1 AP, and needs a target in sight and in range. A model that is in a fight cannot shoot.
guide-chests-casting = An alchemist is casting a formula. That costs 1 AP and some components, which come from tokens or from its own stones.
guide-chests-damage = A model is hurt. It loses white life first, then yellow, then red, and rolls dice of the colour that it has reached. With none left, it falls.
guide-chests-open = A chest has been picked down to 0. It is open, and gives its opener 2 points a round for the rest of the game.
guide-chests-trap = A chest that opens springs its trap, which can hurt every model within 1″, friend or foe.
guide-chests-draw = The end is in sight. If several players reach 7 in the same round, it is a draw, whoever has most.
