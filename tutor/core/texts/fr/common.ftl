## Règles

source-sheet = Fiche de règles
source-book = Livre de règles
source-house = Règle maison
source-page = { $source }, p. { $pages }
source-pages = { $source }, p. { $pages }
with-rule = { $text } [{ $source } : { $rule }]
at-place = { $place } : { $text }
none = rien

## Coups

move-unknown = « { $move } » n’est pas un coup.
move-unknown-nearest = Le mot le plus proche est « { $nearest } ».
move-unknown-allowed = Un coup peut commencer par : { $allowed }.
move-not-text = Un coup est une chaîne de caractères, pas { $value }.
game-over = La partie est terminée.
chance-first = Il faut d’abord lancer les dés ou piocher.
chance-not-now = Ce n’est pas le moment de lancer ni de piocher.
not-offered = Ce jeu ne propose pas cette fonction.
nothing-to-undo = Il n’y a aucun coup à annuler.
nothing-to-redo = Il n’y a aucun coup à rétablir.

## Indices et recherches

hint-level = Le niveau d’un indice est 1, 2 ou 3, pas { $value }.
hint-tempting = Le tour auquel il est comparé : { $turn }.
hint-turn = Le tour : { $turn }.
stopped-time = Le temps est écoulé.
stopped-cancelled = La recherche a été arrêtée.
seconds-invalid = La durée est un nombre de secondes, 0 ou plus, pas { $value }.
thinking = Je réfléchis…
searching = Recherche en cours…
searching-so-far = La recherche continue. { $text }
slide = Étape { $place } sur { $total }. { $text }

## Matchs

match-needs-bots = Un match oppose des robots : "random", "gentle", "easy", "medium", "strong" ou une fonction à vous.
match-wins = { $name } : { $wins } sur { $games }, soit { $share } de victoires (intervalle à 95 % : de { $low } à { $high })
match-undecided = Parties sans vainqueur : { $count }

## L’écran

button-new = Nouvelle partie…
button-options = Options
button-start = Commencer
button-undo = Annuler
button-redo = Rétablir
button-hint = Indice
button-more = En savoir plus
button-solve = Résoudre
button-cancel = Arrêter
button-save = Enregistrer
button-rules = Chercher une règle
button-language = English
button-previous = Étape précédente
button-next = Étape suivante
button-leave = Retour à la partie
button-open = Ouvrir
button-home = Accueil
ask-peek = Le plan regarde les dés et les cartes à venir, qu’un joueur ne voit pas. La partie sera marquée comme aidée.
ask-peek-yes = Voir le plan
player = Joueur { $seat }
player-you = Joueur { $seat } (vous)
player-human = Humain
player-random = Robot au hasard
player-gentle = Robot gentil
player-easy = Robot facile
player-medium = Robot moyen
player-strong = Robot fort
board-cover = Passez l’écran au joueur { $seat }. Joueur { $seat } : appuyez ici quand personne d’autre ne regarde.
button-follow-up = Chercher
button-trial = Essayer mon premier tour
option-seed = Graine
option-seed-empty = au hasard
board-skip = Passer
board-text = La position en texte
board-changed = La position a changé.
board-barred = pas maintenant
board-marked = suggéré
board-common-keys = Page suivante et Page précédente parcourent tout ce qui peut être joué. Dans la liste des coups, les flèches remontent la partie.
board-helped = Aidée
saved = Enregistrée sous { $file }, à côté de ce notebook. Elle s’ouvre depuis l’accueil, avec « Ouvrir… ».
unexpected-error = Le tuteur a rencontré une erreur : { $cause }
home-title = Tabletop Tutor
home-lead = Un coup interdit est arrêté avec sa règle, et un indice est à portée de clic.

## La commande

cli = Sans commande, ouvre les carnets dans JupyterLab.
cli-lang = la langue de la réponse
cli-dir = le dossier de votre copie des carnets
cli-port = le port à essayer d’abord, sur cet ordinateur seulement
cli-no-browser = affiche l’adresse sans ouvrir de navigateur
cli-solve = la réponse exacte pour une position
cli-hint = le meilleur coup d’après ce que voit le joueur
cli-check = dit si une position est légale
cli-file = une position ou une partie enregistrée, en TOML ou en JSON
cli-json = écrit du JSON
cli-why = ajoute les faits prouvés qui expliquent la réponse
cli-first-turn = votre propre premier tour : des coups séparés par des virgules
cli-seconds = la limite de temps (par défaut : { $seconds })
check-clean = La position est légale.
cli-reach = les cases où un pion du manoir peut s’arrêter
cli-pawn = le nom du pion
cli-steps = le nombre de pas, de 1 à 12
cli-no-reach = « reach » demande une position du manoir.
cli-nowhere = Ce pion n’a aucun déplacement permis avec ce nombre de pas.
