"""Hints, chances of winning and bots.

`evaluator` is the entry point. It takes whole turns from `activations` and `set_up_plans`, values them in `valuing` by
the `network` and its `policy` on the `simulator`, and lets `proofs` overrule that. `hint` and `reasons` say what the
best turn achieves, and `bots` has the players.
"""
