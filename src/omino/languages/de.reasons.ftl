## Reasons: cells and marks

cell-coordinates = Z{ $row }S{ $column }
mark-look =
    { $mark ->
       *[subject] umrandet
        [obstacle] schraffiert
        [room] getönt
        [ghost] gestrichelt
        [result] eingekreist
        [broken] durchkreuzt
        [numbered] nummeriert
        [extra] mit + markiert
        [goal] mit Raute markiert
    }
