"""The rules of the chests. Nothing here imports a sibling package.

`game` is the entry point, and `referee` enforces the rules on a `state`. `verbs` is the table of the kinds of move,
and `cores` that of the switches between the book's rules and the light ones.
`notation`, `position`, `options` and `warbands` read and write moves and files. `movement` is the geometry of moving a
model, and `table` that of the set-up.
"""
