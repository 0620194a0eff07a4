openspiel-missing = tutor.openspiel demande OpenSpiel. Installez l’option « openspiel » de ce paquet : pip install "tabletop-tutor[openspiel]"
openspiel-no-action = L’action { $action } ne fait pas partie des actions permises dans cet état.
openspiel-no-player = Ce jeu n’a pas de joueur { $player }. OpenSpiel compte les joueurs à partir de 0.
openspiel-chance-node = Un état ne peut pas être rééchantillonné à un nœud de hasard.
openspiel-no-observer = Un observateur voit ce qui est public, et les secrets d’un joueur au plus.
