## La première partie guidée : chaque règle, la première fois qu’elle compte

guide-manor-characters = Certains pions sont à vous, en secret : leurs cartes sont dans votre main. Chacun peut déplacer n’importe quel pion, alors ne vous trahissez pas.
guide-manor-win-door = Le portrait au mur désigne l’héritier. Si ce pion sort par la porte d’entrée, son propriétaire gagne, peu importe qui l’a déplacé.
guide-manor-turn = Vous déplacez deux pions différents, un par dé. Cliquez sur un pion, puis sur une case allumée.
guide-manor-seated = Il faut d’abord que tout le monde quitte la table. D’ici là, seuls les pions assis bougent, et aucun ne peut s’arrêter sur un piège.
guide-manor-exact-steps = Un pion fait exactement le nombre de pas du dé. Il ne va jamais en diagonale, ne repasse pas sur une case, et ne traverse aucun pion.
guide-manor-double = Un double ! Vous pouvez déplacer un seul pion du total des dés. Avant de bouger, vous pouvez aussi changer le portrait.
guide-manor-passage = Tout le monde est debout : les pièges entrent en jeu. Les passages secrets communiquent tous, et sauter de l’un à l’autre coûte un pas.
guide-manor-trap-draw = Un pion s’est arrêté sur une case Piège. Celui qui l’a déplacé peut jouer une carte qui montre ce piège ou, s’il n’en a pas, en piocher une.
guide-manor-trap-card = Vous avez une carte Piège. Amenez un pion sur un piège qu’elle montre, et vous pourrez la jouer pour l’éliminer. Un joker vaut pour tous les pièges.
guide-manor-detective = Une carte Détective est sortie : il fait un pas vers le manoir. Au treizième, il arrive, et le propriétaire du portrait gagne.
guide-manor-eliminated = Un pion a été piégé. Il quitte le plateau avec son portrait, et tout le monde apprend à qui il était.
guide-manor-win-survivor = Un joueur n’a plus qu’un pion. Celui qui possède le dernier survivant gagne aussi.
guide-manor-door = L’héritier approche de la porte, et lui seul peut sortir. S’il est à vous, foncez. Sinon, éloignez-le.
