mammoth-proof-bound = Turn { $turn } is too soon to win with these dice and cards: closing { $doors ->
        [one] the last door
       *[other] { $doors } more doors
    } means removing at least { $needed ->
        [one] one mammoth
       *[other] { $needed } mammoths
    }, and the cards that you can play by then remove { $most ->
        [0] none
       *[other] at most { $most }
    }.
mammoth-proof-core = Turn { $turn } is too soon to win with these dice and cards: even if you close { $other_count ->
        [one] door
       *[other] doors
    } { $others }, you still need { $count ->
        [one] door { $rooms }, and it cannot be closed by then
       *[other] { $needed } of doors { $rooms }, and { $most ->
            [0] none of them
           *[other] only { $most }
        } can be closed by then
    }.
mammoth-proof-all-doors = Turn { $turn } is too soon to win with these dice and cards: { $most ->
        [0] you cannot close another door by then
        [one] you need { $needed } more doors, and can close only one by then
       *[other] you need { $needed } more doors, and can close only { $most } by then
    }.
mammoth-proof-escape-limit = With these dice and cards, whatever you play, { $limit ->
        [one] a mammoth has
       *[other] { $limit } mammoths have
    } escaped by the start of turn { $turn }, before you can win.
mammoth-proof-search = With these dice and cards, every way of playing up to turn { $turn } has been checked, and none wins.
mammoth-proof-escapes = In this deal, winning on turn { $turn } means letting at least { $more ->
        [one] one more mammoth
       *[other] { $more } more mammoths
    } escape.
mammoth-proof-shared-doors = Every best plan closes { $count ->
        [one] door
       *[other] doors
    } { $rooms }.
mammoth-proof-shared-moves = On turn { $turn }, every best plan { $moves }.
mammoth-proof-action = { $how ->
        [research] takes { $card } from the lab
        [walk] walks to room { $room }
        [badge] lays a badge in room { $room }
        [run] plays { $card } to reach room { $room }
        [aim] plays { $card } on room { $room }
       *[play] plays { $card } in room { $room }
    }
mammoth-proof-no-shared-move = You have a choice: no move is made on the same turn by all the best plans.
mammoth-cost-first-turn = With these dice and cards, starting this way
mammoth-cost-played-turn = With these dice and cards, your play on turn { $turn }
mammoth-cost-nothing = { $subject } costs nothing: no plan does better.
mammoth-cost-turns = { $subject } costs { $count ->
        [one] a turn
       *[other] { $count } turns
    }: you win on turn { $own } at best, instead of turn { $best }.
mammoth-cost-escaped = { $subject } costs no time, but lets { $count ->
        [one] one more mammoth
       *[other] { $count } more mammoths
    } escape than the best plan does.
mammoth-cost-moves = { $subject } costs no turn and no escape, only { $count ->
        [one] one extra move
       *[other] { $count } extra moves
    }.
mammoth-cost-game = { $subject } loses the game, which could have been won on turn { $best }.
mammoth-own-optimal = The best plan that starts this way, proved for these dice and cards: a win on turn { $last }, with { mammoth-score }.
mammoth-own-feasible = The best plan found that starts this way, not proved optimal: a win on turn { $last }, with { mammoth-score }.
mammoth-own-impossible = Proved for these dice and cards: every line that starts this way loses.
mammoth-own-unknown = No win that starts this way has been found, and none is ruled out.
mammoth-own-bound = With these dice and cards, no win that starts this way comes before turn { $earliest }.
mammoth-one-turn-only = Give the moves of one turn only: nothing may follow “end”.
mammoth-turn-unknown-cards = These moves cannot be checked, because the position does not say which cards are drawn before them. Add a seed to it.
