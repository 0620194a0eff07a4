## La première partie guidée : chaque règle, la première fois qu’elle compte

guide-mammoth-win = Des mammouths sont lâchés dans le labo. Pour gagner, fermez quatre portes. Une porte se ferme quand vous attrapez le dernier mammouth de sa salle.
guide-mammoth-draw = Vous avez pioché trois cartes. Cliquez sur l’une d’elles pour la jouer. Jouez-en autant que vous voulez, dans l’ordre de votre choix, puis finissez le tour.
guide-mammoth-door = Il y a des mammouths dans votre salle. Attrapez le dernier, et la porte se ferme. Une salle qui a toujours été vide ne compte pas.
guide-mammoth-walk-badge = Marcher coûte un badge : celui de la salle que vous quittez. Si elle n’en a pas, une carte Badge en pose un.
guide-mammoth-research = Vous avez une carte Recherche. Elle prend une carte du labo, au choix, et la met dans votre défausse : vous l’aurez après le prochain mélange.
guide-mammoth-discard = On ne garde aucune carte d’un tour à l’autre : jouées ou non, elles sont défaussées. Quand la pioche est vide, la défausse est mélangée et revient.
guide-mammoth-herd = D’autres mammouths sont arrivés, comme à chaque tour. Un dé désigne une salle, et il en vient autant qu’elle en contient, plus deux. Un dé donne la salle de chacun.
guide-mammoth-closed-door = Cette porte est fermée pour de bon. Vous pouvez toujours y passer. Des mammouths peuvent revenir dans la salle, mais aucun ne s’en échappera.
guide-mammoth-room-cap = Une salle est pleine, avec trois mammouths. Tant que sa porte est ouverte, les suivants vont dans son sas et deviennent des dangers.
guide-mammoth-airlock-cap = Surveillez les sas : chacun contient deux dangers au plus. Quand une salle et son sas sont pleins, le mammouth suivant s’échappe.
guide-mammoth-escape-limit = Un mammouth s’est échappé. Vous pouvez en laisser filer huit, mais le neuvième fait perdre la partie.
guide-mammoth-turn-limit = Le temps presse : vous perdez si le tour 18 se termine sans la quatrième porte.
