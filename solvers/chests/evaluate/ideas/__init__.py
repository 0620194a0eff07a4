"""The named ideas of the chests.

`result` plays a turn, and `picks` counts what it leaves. `lock_facts`, `fight_facts` and `set_up_facts` turn that into
the typed `facts`, which `weighing` adds up and `bot` plays by. `contrast` is the entry point: it compares two turns,
whose actions `deeds` sums up. `replies` finds what punishes a turn.
"""
