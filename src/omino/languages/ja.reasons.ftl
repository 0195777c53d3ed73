## Reasons: cells and marks

cell-coordinates = { $row }行{ $column }列
mark-look =
    { $mark ->
       *[subject] 太枠
        [obstacle] 斜線
        [room] 色つき
        [ghost] 点線
        [result] 丸印
        [broken] ×印
        [numbered] 番号つき
        [extra] ＋印
        [goal] ◇印
    }
