## Tableaux venus d’un tableur

sheet-unreadable = Impossible de lire ce classeur. Enregistrez-le de nouveau en xlsx, ods, xls ou CSV, sans mot de passe.
sheet-no-header = Aucun en-tête n’a été trouvé. Une ligne doit nommer les colonnes, en français ou en anglais : { $columns }.
sheet-no-rows = Il n’y a aucune ligne sous l’en-tête.
sheet-too-long = Le fichier dépasse la limite de { $limit } lignes.
sheet-too-wide = Une feuille dépasse la limite de { $limit } colonnes.
sheet-too-many = Le classeur dépasse la limite de { $limit } feuilles. Enregistrez en CSV celle dont vous avez besoin.
sheet-unpacks-too-big = Une fois décompressé, le classeur dépasse la limite de { $limit } octets. Enregistrez en CSV la feuille dont vous avez besoin.
sheet-empty-cell = Il manque à la ligne { $row } une valeur dans une colonne « { $column } ».
sheet-stray-cell = La ligne { $row } contient « { $value } » dans la colonne { $column }, qui n’a pas d’en-tête. Dans un fichier CSV, une cellule qui contient une virgule se met entre guillemets.
sheet-unknown-kind = Ce classeur ne contient ni bande ni cartes. Une ligne doit nommer les colonnes.
sheet-row = Ligne { $row }
