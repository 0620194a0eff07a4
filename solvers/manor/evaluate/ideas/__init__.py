"""The manor's named ideas, which explain a hint and make a bot.

`result` says what a turn does, and `figures` counts rolls and steps in the position that it leaves. `scores` weighs
those by idea. `contrast` and `misses` give the facts that set one turn against another.
"""
