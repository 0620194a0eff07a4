"""The manor's rules. `referee` enforces them, and `game` offers them through the shared Game protocol.

`state`, `board` and `pieces` hold the values, and `deck` is the table of the cards. `notation`, `options`,
`floor_plan`, `position` and `question` read and write what users type. `rule_sources` says where each rule comes from.
"""
