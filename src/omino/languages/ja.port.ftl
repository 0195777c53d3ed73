## A cell, for a screen reader. Its label is a list of these.

cell-blank = 未記入
cell-square = 四角
cell-dot = 点
cell-black = 黒マス
cell-printed-square = 最初からある四角
cell-arrow =
    { $way ->
        [up] 上へ向かう矢印
        [down] 下へ向かう矢印
        [left] 左へ向かう矢印
       *[right] 右へ向かう矢印
    }
cell-arrow-tail = { cell-arrow }の始点
cell-arrow-head = 矢印の終点
cell-finished-chain = 完成した矢印
cell-empty = 空きマス
cell-hole = 黒マス
cell-clue = { $number }、最初の数字
cell-question-mark = はてな
cell-dark = 濃い色
cell-complete = 完成
cell-pencilled = メモは{ $numbers }
cell-ruled-out = { $numbers }は入らない
cell-border =
    { $side ->
        [above] 上に境界線
        [below] 下に境界線
        [left] 左に境界線
       *[right] 右に境界線
    }
cell-printed-border = 最初から{ cell-border }
cell-shaded = 色つき
cell-ringed = 丸印
cell-mistake = 間違い
cell-look-here = ここに注目
cell-hint-move = ヒントの一手

## The tools of a game

tool-cycle = 切替：四角、点、未記入
tool-cycle-caption = 切替
tool-compare = 比較：ブロックを比べる
tool-compare-caption = 比較
tool-square = 四角
tool-dot = 点
tool-eraser = 消しゴム
tool-border = 境界線
tool-shade = 色塗り
tool-number = 数字{ $number }
tool-help-evolomino = マスをタップするたびに、四角、点、未記入と切り替わります。なぞると続けて入力できます。点はメモで、未記入のマスも空白とみなします。
tool-help-fillomino = 数字を選び、空きマスをタップするかなぞります。数字のあるマスからなぞると、その数字を伸ばせます。
compare-size = このブロックの四角は{ $count }個です。
compare-last = 矢印の先に次のブロックはありません。
compare-adds = 次のブロックは、同じ形に{ $cell }を足したものです。
compare-needs = 次のブロックは、この形を同じ向きのまま使い、四角を1個足したものになります。
compare-closest = 輪郭線は、いちばんよく重なる置き方です。

## How far a game has got

standing-solved = クリア
standing-full = 埋まったが不正解
standing-not-begun = 未着手
standing-notes = メモのみ
standing-percent = { $percent }%記入済み
standing-drawn = 四角{ $count }個を記入
standing-drawn-of = 四角{ $count }個中{ $drawn }個
standing-drawn-wrong = 四角{ $count }個、不正解

## What a screen reader says after a move

said-cell =
    { $more ->
        [0] { $row }行{ $column }列：{ $label }。
       *[other] { $row }行{ $column }列ほか{ $more }マス：{ $label }。
    }
said-borders-drawn = 境界線を{ $count }本引きました。
said-borders-removed = 境界線を{ $count }本消しました。
said-undone = 元に戻しました。
said-redone = やり直しました。
said-cleared = 盤面を消しました。「元に戻す」で取り消せます。
said-went-back = { $count }手戻りました。「元に戻す」で取り消せます。
said-solved = 正解です！
said-setback = 盤面は埋まりましたが、正解ではありません。「チェック」で理由を確かめられます。

## Check, in the app

problems-found = ルールに合わないところが{ $count }か所あります。
problems-unfinished = まだ途中です。ルールに反していて消す必要があるところは見当たりません。
problems-none = 正解です。
problems-more = 同じようなところがほかに{ $count }か所あります。
