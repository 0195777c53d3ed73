## Reasons: cells and marks

cell-coordinates = r{ $row }c{ $column }
mark-look =
    { $mark ->
       *[subject] outlined
        [obstacle] hatched
        [room] shaded
        [ghost] dashed
        [result] ringed
        [broken] crossed
        [numbered] counted
        [extra] marked +
        [goal] diamond-marked
    }
