openspiel-missing = tutor.openspiel needs OpenSpiel. Install this package's “openspiel” extra: pip install "tabletop-tutor[openspiel]"
openspiel-no-action = Action { $action } is not among this state's legal actions.
openspiel-no-player = This game has no player { $player }. OpenSpiel's players count from 0.
openspiel-chance-node = A state cannot be resampled at a chance node.
openspiel-no-observer = An observer sees what is public, and the secrets of one player at most.
