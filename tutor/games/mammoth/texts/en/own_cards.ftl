## An owner's cards: their rules

rule-mammoth-several-effects = A card with several effects does them in order, and skips any that can do nothing. You make all its choices as you play it, and a move on such a card may leave you where you are.
rule-mammoth-card-draws = A card that draws adds cards to your hand, up to 12 in hand, and you may play them in the same turn. What you discarded or researched in this turn stays out of a reshuffle until the turn ends.
rule-mammoth-card-leaves = A card marked “1×” leaves the game when you play it. If you do not play it, it is discarded as usual.
rule-mammoth-text-card = You carry out a plain-text card yourself: play it, change the position as its text says, and say when you are done. Bots, hints and the solver never play one.

## Refusals

mammoth-no-change = { $card } would change nothing, played like that.
mammoth-nothing-to-draw = No card can be drawn: none is left but those discarded in this turn, or your hand already holds { $limit }.
mammoth-which-rooms = “{ $verb }” needs two rooms, as in “{ $verb } 3 4”.
mammoth-play-it-first = Play { $card } before you carry out its text.
mammoth-finish-card = First finish carrying out { $card }: click Done, or play “{ $move }”.
mammoth-played-not-discarded = These are the discards of this turn, so each must be in “discard” too.
mammoth-card-no-effect = A card needs an effect, or a text to carry out by hand. The effects are: { $effects }.
mammoth-card-which-power = It is not clear which effect “power” is for. Write each power after its effect, as in “catch 2, draw 1”.
mammoth-card-many-choices = A card can choose at most { $rooms } rooms and one lab card. For more, make it a plain-text card, with the effect “manual”.
mammoth-card-manual-last = What is done by hand comes once, after the card's other effects.
mammoth-too-many-cards = A set has at most { $limit } kinds of card.
mammoth-too-many-effects = A card has at most { $limit } effects.
mammoth-model-cards = The teaching model cannot describe the card “{ $card }”. It takes cards with one effect, other than drawing or plain text, that stay in the game. Use Solve, which takes any set.
mammoth-puzzle-cards = A puzzle cannot use the card “{ $card }”. Puzzles take cards with one effect, other than drawing or plain text, that stay in the game.

## On the cards

mammoth-effect-draw = Draw { $power ->
        [one] a card
       *[other] { $power } cards
    }
mammoth-effect-manual = Carry out its text by hand
mammoth-brief-draw = Draws { $power } { $power ->
        [one] card
       *[other] cards
    }
mammoth-brief-manual = Carried out by hand
mammoth-effect-name-catch = Catch
mammoth-effect-name-snipe = Snipe
mammoth-effect-name-spray = Spray
mammoth-effect-name-badge = Badge
mammoth-effect-name-research = Research
mammoth-effect-name-run = Run
mammoth-effect-name-flush = Flush
mammoth-effect-name-draw = Draw
mammoth-effect-name-manual = By hand
mammoth-then = , then{ " " }
mammoth-with-text = { $effects }: “{ $text }”
mammoth-leaves = { $effects }. It then leaves the game
mammoth-details-gone = Out of the game · { $count }
mammoth-text-gone = Out of the game: { $cards }.

## In play

mammoth-prompt-choice = Choice { $n } of { $of }. { $text }
mammoth-prompt-by-hand = Carry out { $card }: pick a tool and click the rooms, then click Done.
mammoth-choose-room = Choose room { $room }
mammoth-card-done = Done
mammoth-next-aim = { $aim ->
        [room] then on room { $room }
        [destination] then on to room { $room }
       *[card] taking { $taken }
    }
mammoth-do-by-hand = { $card }: { $change }
mammoth-log-by-hand = { $card }, by hand: { $change }
mammoth-change = { $what ->
        [mammoths] mammoths in room { $first }, now { $second }
        [dangers] dangers in airlock { $first }, now { $second }
        [badge] the badge of room { $first } changes
        [door] the door of room { $first } changes
        [room] you go to room { $first }
        [turn] it is now turn { $first }
        [escaped] escapes, now { $first }
       *[done] done
    }
mammoth-hint-ask-again = Ask again once you have seen what you draw.
mammoth-hint-by-hand = This hint leaves out { $cards }: only you know what a plain-text card does.
stopped-text-cards = Nothing is proved with plain-text cards: the solver cannot read them, so it never plays them.
stopped-size = These cards allow too many lines for a proof.

## The card editor

mammoth-cards-add = Add a card
mammoth-cards-delete = Delete card
mammoth-cards-leaves = Single use
mammoth-cards-effects = Its effects, in order
mammoth-cards-add-effect = Add the effect: { $effect }
mammoth-cards-drop = Remove the effect { $effect }
mammoth-cards-drop-short = Remove
mammoth-cards-names = Name and text
mammoth-cards-name-en = Name in English
mammoth-cards-name-fr = Name in French
mammoth-cards-text = Text on the card
mammoth-cards-file = File
mammoth-cards-save = Save the cards
mammoth-cards-open = Open the cards
mammoth-cards-no-file = Type the name of a file, such as cards.toml.
mammoth-cards-saved = The cards are saved in { $file }.
mammoth-cards-ask-replace = That file exists. Replace it?
mammoth-cards-ask-open = Open those cards in place of these? Your changes are not saved in a file of cards.
mammoth-cards-trial-waiting = Click a card to change it. The strong bot is about to try this deck…
mammoth-cards-trial = The strong bot { $final ->
        [1] won
       *[0] has so far won
    } { $share } of { $games } { $games ->
        [one] game
       *[other] games
    } (likely { $low } to { $high }).
mammoth-cards-trial-limits = Doors to close: { $doors }. Turns: { $turn_limit }. Escapes that lose: { $escape_limit }. The range is a 95 % interval.
mammoth-cards-trial-none = The strong bot had no time to finish a game with this deck.
mammoth-cards-trial-by-hand = It never plays plain-text cards ({ $cards }), so you may do better.
