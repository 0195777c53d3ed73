## Reasons: cells, numbers and letters

cell-coordinates = { $row }行{ $column }列
cell-run = { $first }～{ $last }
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
reason-cells-briefly = { reason-cells }
# "is" and "cannot-be" end a sentence. "as" and "as-not" go before だと仮定します or なら.
reason-place =
    { $form ->
       *[cells] { reason-cells }
        [any] { reason-any-cell }
        [value] { reason-value }
        [is]
            { $entry ->
                [empty] { reason-cells }は空白です
               *[other] { reason-cells }には{ reason-value }が入ります
            }
        [cannot-be]
            { $entry ->
                [empty] { reason-cells }は空白にできません
               *[other] { reason-cells }に{ reason-value }は入りません
            }
        [as] { reason-cells }が{ reason-value }
        [as-not] { reason-cells }が{ reason-value }以外
        [tagged] 「{ reason-guess-tag }」のマスが{ reason-value }
        [tagged-not] 「{ reason-guess-tag }」のマスが{ reason-value }以外
    }
reason-cells =
    { COUNT($runs) ->
        [0] { mark-look }の{ $count }マス
        [2] { LIST($runs) }
       *[other] { LIST($runs, last: "middle") }
    }
reason-any-cell =
    { COUNT($cells) ->
        [0] { mark-look }の{ $count }マスのどれか
        [1] { LIST($cells) }
        [2] { LIST($cells, last: "or") }
       *[other] { LIST($cells, last: "middle") }のどれか
    }
reason-value =
    { $entry ->
        [empty] 空白
        [square] 四角
       *[number] { $number }
    }
reason-number = { $number }
reason-numbers =
    { $is_run ->
        [yes] { $first }～{ $last }
       *[no]
            { COUNT($numbers) ->
                [2]
                    { $form ->
                        [any] { LIST($numbers, last: "or") }
                       *[all] { LIST($numbers) }
                    }
               *[other] { LIST($numbers, last: "middle") }
            }
    }
reason-sum = { $first }＋{ $next }
reason-thing =
    { $is_new ->
        [yes]
            { $is_site ->
                [yes] { $cell }に置く{ reason-noun }（{ $letter }）
               *[no] { reason-noun }{ $letter }（{ $cell }）
            }
       *[no]
            { $at ->
                [start] { reason-noun }{ $letter }
               *[middle] { $letter }
            }
    }
reason-noun =
    { $noun ->
        [block] ブロック
       *[group] かたまり
    }

## Reasons: suppositions, and what else a page says round its claim

reason-guess-tag = 仮
reason-guess =
    { $is_tagged ->
        [yes]
            { $is_denied ->
                [yes] { PHRASE($guess, form: "tagged-not") }
               *[no] { PHRASE($guess, form: "tagged") }
            }
       *[no]
            { $is_denied ->
                [yes] { PHRASE($guess, form: "as-not") }
               *[no] { PHRASE($guess, form: "as") }
            }
    }
reason-supposing =
    { $is_new ->
        [yes]
            { COUNT($unnamed) ->
                [0] { LIST($guesses, last: "middle") }だと仮定します。
               *[other] 先の{ $unnamed }個の仮定に加えて、{ LIST($guesses, last: "middle") }だと仮定します。
            }
       *[no]
            { COUNT($unnamed) ->
                [0] 引き続き、{ LIST($guesses, last: "middle") }だと仮定します。
               *[other] 引き続き、先の{ $unnamed }個の仮定に加えて、{ LIST($guesses, last: "middle") }だと仮定します。
            }
    }
reason-under-supposition = { $supposition }{ $text }
reason-citing =
    { COUNT($cells) ->
        [0] 線で消した{ $number }は除外済みです。{ $text }
       *[other] { $cells }の{ $number }は除外済みです。{ $text }
    }
reason-has-joined = { reason-noun }{ $letter }は、{ LIST($joined) }とつながりました。
reason-case-fails =
    { $depth ->
        [1] 矛盾が起きたので、この仮定は誤りです。
       *[other] 矛盾が起きたので、最後の仮定は誤りです。
    }
reason-therefore = { reason-case-fails }よって、{ PHRASE($outcome, form: "is") }。
reason-therefore-not = { reason-case-fails }よって、{ PHRASE($outcome, form: "cannot-be") }。
reason-so-far = 仮の印で描いたものは、すべてこの仮定から決まります。次のステップはこの続きです。

## Reasons: captions under small figures

caption-place = 置き方{ $number }
caption-shape = 形{ $number }
caption-way = その{ $number }
caption-closest-try = いちばん惜しい置き方
caption-over-the-edge = ＋は盤面の外
caption-turned = 半回転

## Reasons: the key to the marks

reason-key-subject = 太枠：注目するところ
reason-key-obstacle = 斜線：じゃまになるもの
reason-key-room = 色つき：使えるマス
reason-key-ghost = 点線：試す形
reason-key-result = 丸印：決まるところ
reason-key-struck = 除外済み
reason-key-broken = ×印：ルール違反
reason-key-count = マスを数えた番号
reason-key-figure = 灰色の小さな図：{ reason-noun }の今の形や、伸ばした形
reason-key-guess = 仮定したマス
reason-key-supposed = 仮の数字（未確定）
reason-key-supposed-empty = 仮の空白
reason-key-supposed-struck = 仮定のもとで除外
reason-key-supposed-result = 仮定から決まるところ
reason-key-letter = { reason-noun }の名前
reason-key-bound = 面積：≤は以下、≥は以上
reason-key-supposed-bound = 仮定のもとでの面積：≤は以下、≥は以上
reason-key-fillomino-route = 線：半回転で入れかわるマス
reason-key-fillomino-centre = 点：半回転の中心
reason-key-evolomino-obstacle = 斜線：使えないマス
reason-key-evolomino-room = 色つき：使えるマス
reason-key-evolomino-ghost = 点線：ずらした形
reason-key-evolomino-route = 矢印への道の一例
reason-key-evolomino-goal = 届く矢印のマス
reason-key-evolomino-count = マスを数えた番号
reason-key-evolomino-extra = 増えた四角
reason-key-evolomino-figure = ブロックの縮小図
reason-key-evolomino-supposed = 仮の四角
reason-key-evolomino-supposed-empty = 仮の空白
reason-key-evolomino-bound = そこのブロックの面積：≤は以下、≥は以上

## Evolomino's reasons: a block has one arrow cell, and an arrow has two blocks

reason-evolomino-joining =
    { COUNT($others) ->
        [0] { PHRASE($outcome, form: "any") }に四角を置くと、{ $block }が2つ目の矢印のマスにつながってしまいます。
       *[other] { PHRASE($outcome, form: "any") }に四角を置くと、{ $block }が直接、または斜線のブロックを通して、2つ目の矢印のマスにつながってしまいます。
    }{ COUNT($outcome) ->
        [1] よって、このマスは空白です。
       *[other] よって、これらのマスは空白です。
    }
reason-evolomino-all-joining =
    { PHRASE($outcome, form: "any") }に四角を置くと、ブロックが2つ目の矢印のマスにつながってしまいます。{ COUNT($outcome) ->
        [1] よって、このマスは空白です。
       *[other] よって、これらのマスは空白です。
    }
reason-evolomino-on-two-arrow-cells = { PHRASE($block, at: "start") }は矢印のマスを{ COUNT($cells) }個含んでいます。1つのブロックが含む矢印のマスは、ちょうど1つのはずです。
reason-evolomino-short-arrow = この矢印には互いに接しないブロックが2つ必要ですが、長さは3マスしかありません。ブロックは両端に来るので、{ PHRASE($outcome, form: "is") }。
reason-evolomino-second-block = この矢印にはブロックがもう1つ必要で、今あるブロックに接してはいけません。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-two-blocks = この矢印には互いに接しないブロックが2つ必要ですが、残っているのは{ $left }だけです。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-no-two-blocks = どの矢印も2つ以上のブロックを通りますが、×印の矢印には、2つのブロックを離して置く余地がありません。
reason-evolomino-alone-so-empty =
    { $outcome }にブロックを置くと、この矢印に必要なもう1つのブロックを置けなくなります。{ COUNT($outcome) ->
        [1] よって、このマスは空白です。
       *[other] よって、これらのマスは空白です。
    }

## Evolomino's reasons: every square is joined to an arrow

reason-why-hatched =
    { COUNT($barred) ->
        [0] { "" }
       *[other] （斜線のマスを使うと、矢印のマスが2つになります）
    }
reason-sources = 色つきのマスを通って届くのは、{ $sources }だけです{ reason-why-hatched }。
reason-evolomino-stray-exit =
    { PHRASE($block, at: "start") }はまだ矢印に乗っていないので、伸ばす必要があります。出口は{ $outcome }を通る道だけです。{ COUNT($outcome) ->
        [1] よって、このマスには四角が入ります。
       *[other] よって、これらのマスには四角が入ります。
    }
reason-evolomino-stranded =
    { COUNT($area) ->
        [0] { PHRASE($stray, at: "start") }は、矢印に届きません。どのブロックも、矢印のマスを1つ含むはずです。
       *[other] { PHRASE($stray, at: "start") }は、色つきのマスを通っても矢印に届きません。どのブロックも、矢印のマスを1つ含むはずです。
    }
reason-evolomino-bottleneck =
    { PHRASE($stray, at: "start") }は矢印のマスまで伸ばす必要があります{ reason-why-hatched }。どの道も{ $outcome }を通ります。{ COUNT($outcome) ->
        [1] よって、このマスには四角が入ります。
       *[other] よって、これらのマスには四角が入ります。
    }
reason-evolomino-ways-to-stray = { PHRASE($stray, at: "start") }は矢印のマスにつながる必要があります。{ reason-sources }
reason-evolomino-too-far-to-join =
    { COUNT($without) ->
        [0] { PHRASE($block, at: "start") }が{ $stray }とつながるには、全部で{ COUNT($counted) }個以上の四角が必要です（番号つき）。
       *[other] { PHRASE($without, form: "as") }なら、{ $block }が{ $stray }とつながるには、全部で{ COUNT($counted) }個以上の四角が必要です（番号つき）。
    }{ COUNT($surplus) ->
        [0] しかし、四角は最大{ $most }個までです。
       *[other] しかし、四角は最大{ $most }個までです（超えた分が×印）。
    }
reason-evolomino-joined =
    { $is_source ->
        [yes] { PHRASE($stray, at: "start") }が矢印につながれるのは、{ PHRASE($sources, form: "any") }だけです。
       *[no]
            { $has_detour ->
                [yes] { PHRASE($stray, at: "start") }が矢印につながれるのは、{ PHRASE($sources, form: "any") }だけです。そこへ届く長さの道は、どれも{ $outcome }を通ります。
               *[no] { PHRASE($stray, at: "start") }が矢印につながれるのは、{ PHRASE($sources, form: "any") }だけです。そこへ向かう道は、どれも{ $outcome }を通ります。
            }
    }{ COUNT($outcome) ->
        [1] よって、このマスには四角が入ります。
       *[other] よって、これらのマスには四角が入ります。
    }
reason-evolomino-cut-off =
    { PHRASE($outcome, form: "any") }に四角を置いても、どの矢印にもつなげられません。{ COUNT($outcome) ->
        [1] よって、このマスは空白です。
       *[other] よって、これらのマスは空白です。
    }
reason-evolomino-ways-in = { PHRASE($cells, form: "any") }に四角を置くなら、矢印のマスにつなげる必要があります。{ reason-sources }
reason-evolomino-too-far =
    { COUNT($block) ->
        [0] { PHRASE($sources, form: "any") }にブロックを置いても、面積はそのマスの札の数までです。色つきのマスより先には届きません。よって、{ PHRASE($outcome, form: "is") }。
       *[other]
            { $spare ->
                [0] { PHRASE($block, at: "start") }の四角は最大{ $most }個で、太枠の分ですでに上限です。これ以上は伸ばせません。よって、{ PHRASE($outcome, form: "is") }。
               *[other] { PHRASE($block, at: "start") }の四角は最大{ $most }個で、太枠の分からあと{ $spare }個しか増やせません。色つきのマスより先には届きません。よって、{ PHRASE($outcome, form: "is") }。
            }
    }

## Evolomino's reasons: each block adds one square

reason-their-most =
    { $is_finished ->
        [yes] { PHRASE($other, at: "start") }は四角{ $theirs }個で完成しています。
       *[no]
            { COUNT($counted) ->
                [0] { PHRASE($other, at: "start") }の四角は最大{ $theirs }個です。
               *[other] { PHRASE($other, at: "start") }を伸ばせる範囲は、番号つきの{ $theirs }マスだけです。
            }
    }
reason-their-least =
    { COUNT($counted) ->
        [0] { PHRASE($other, at: "start") }には、四角が{ $theirs }個以上必要です。
       *[other]
            { $is_finished ->
                [yes] { PHRASE($other, at: "start") }には、四角が{ $theirs }個あります。
               *[no] { PHRASE($other, at: "start") }には、すでに四角が{ $theirs }個あります。
            }
    }
reason-blocks-that-fit =
    { $between ->
        [0] 間にブロックは入りません。
       *[other] 間に入るブロックは最大{ $between }個です。
    }
reason-evolomino-room-for = { PHRASE($block, at: "start") }を伸ばせる範囲は、番号つきの{ COUNT($counted) }マスだけです{ reason-why-hatched }。
reason-evolomino-at-most-after = { reason-their-most }{ $block }はそれより後に来て、{ reason-blocks-that-fit }四角は1つずつ増えるので、{ $block }は最大{ $size }個です。
reason-evolomino-at-most-before =
    { reason-their-most }{ $between ->
        [0] { $block }はそれより前に来ます。
       *[other] { $block }はそれより前に来て、間には{ $middle }のブロックがあります。
    }四角は1つずつ増えるので、{ $block }は最大{ $size }個です。
reason-evolomino-at-least-before = { reason-their-least }{ $block }はそれより前に来て、{ reason-blocks-that-fit }四角は1つずつ増えるので、{ $block }には{ $size }個以上必要です。
reason-evolomino-at-least-after =
    { reason-their-least }{ $between ->
        [0] { $block }はそれより後に来ます。
       *[other] { $block }はそれより後に来て、間には{ $middle }のブロックがあります。
    }四角は1つずつ増えるので、{ $block }には{ $size }個以上必要です。
reason-evolomino-by-neighbours =
    { $is_second ->
        [yes]
            { $is_after ->
                [yes] どの矢印も2つ以上のブロックを通るので、{ PHRASE($block, at: "start") }のすぐ後にはブロックが必要です。
               *[no] どの矢印も2つ以上のブロックを通るので、{ PHRASE($block, at: "start") }のすぐ前にはブロックが必要です。
            }
       *[no]
            { $is_after ->
                [yes] { PHRASE($block, at: "start") }のすぐ後にはブロックが必要です。
               *[no] { PHRASE($block, at: "start") }のすぐ前にはブロックが必要です。
            }
    }{ $is_upper ->
        [yes] それを置けるのは{ PHRASE($cells, form: "any") }（色つき）だけで、その四角は最大{ $theirs }個です。よって、{ $block }は最大{ $size }個です。
       *[no] それを置けるのは{ PHRASE($cells, form: "any") }（色つき）だけで、その四角は{ $theirs }個以上です。よって、{ $block }は{ $size }個以上です。
    }
reason-evolomino-finished = { PHRASE($block, at: "start") }の四角はすでに{ $size }個で、これ以上は増やせません。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-too-many-joined = { PHRASE($block, at: "start") }の四角は最大{ $size }個です。{ PHRASE($outcome, form: "any") }に四角を置くと{ $strays }とつながり、{ $least }個以上になってしまいます。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-must-grow =
    { PHRASE($block, at: "start") }には四角が{ $size }個以上必要です。{ PHRASE($outcome, form: "any") }が空白だと、最大でも{ $most }個しか置けません{ reason-why-hatched }。{ COUNT($outcome) ->
        [1] よって、このマスには四角が入ります。
       *[other] よって、これらのマスには四角が入ります。
    }
reason-evolomino-none-before = { PHRASE($block, at: "start") }の四角は1個だけで、その前にもっと小さいブロックは置けません。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-none-between = { PHRASE($earlier, at: "start") }の四角は{ $least }個以上、{ $later }は最大{ $most }個です。その中間の面積はないので、間にブロックは入りません。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-none-after =
    { PHRASE($earlier, at: "start") }より後のブロックには、四角が{ $size }個以上必要です。{ COUNT($outcome) ->
        [1] { $outcome }では、最大{ $most }個しか置けません{ reason-why-hatched }。よって、このマスは空白です。
       *[other] { $outcome }では、どこでも最大{ $most }個しか置けません{ reason-why-hatched }。よって、これらのマスは空白です。
    }
reason-evolomino-too-small =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、伸ばせるマスがありません{ reason-why-hatched }。
       *[other] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、伸ばせる範囲は番号つきの{ COUNT($counted) }マスだけです{ reason-why-hatched }。
    }
reason-evolomino-too-small-so-empty =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、伸ばせるマスがありません{ reason-why-hatched }。よって、{ PHRASE($outcome, form: "is") }。
       *[other] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、伸ばせる範囲は番号つきの{ COUNT($counted) }マスだけです{ reason-why-hatched }。よって、{ PHRASE($outcome, form: "is") }。
    }
reason-evolomino-too-large =
    { COUNT($counted) ->
        [0]
            { COUNT($surplus) ->
                [0] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、上限は{ $most }個です。
               *[other] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、上限は{ $most }個です（×印）。
            }
       *[other] { PHRASE($block, at: "start") }には四角が{ $least }個ありますが、上限は{ $most }個です（超えた分が×印）。
    }
reason-evolomino-too-large-so-empty =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、上限は{ $most }個です。よって、{ PHRASE($outcome, form: "is") }。
       *[other] { PHRASE($block, at: "start") }の四角は{ $least }個になりますが、上限は{ $most }個です。よって、{ PHRASE($outcome, form: "is") }。
    }

## Evolomino's reasons: each block repeats the one before it

reason-holds-copy = { PHRASE($later, at: "start") }は{ $earlier }より後にあるので、{ $earlier }と同じ形を含みます。
reason-must-fit =
    { COUNT($number) ->
        [0]
            { $is_back ->
                [yes] { PHRASE($later, at: "start") }は{ $earlier }のすぐ後にあります。
               *[no] { PHRASE($later, at: "start") }は{ $earlier }より後にあります。
            }
       *[other]
            { $is_back ->
                [yes] 形{ $number }を試します。{ PHRASE($later, at: "start") }は{ $earlier }のすぐ後にあります。
               *[no] 形{ $number }を試します。{ PHRASE($later, at: "start") }は{ $earlier }より後にあります。
            }
    }{ $is_back ->
        [yes]
            { $is_over ->
                [yes]
                    { COUNT($room) ->
                        [0] その形をずらすと{ $earlier }をすっかり覆い、はみ出す四角は1個までのはずです。
                       *[other] その形をずらすと{ $earlier }をすっかり覆い、{ $earlier }を伸ばせる範囲からはみ出す四角は1個までのはずです。
                    }
               *[no]
                    { COUNT($room) ->
                        [0] その形をずらして{ $earlier }に重ねると、はみ出す四角は1個までのはずです。
                       *[other] その形をずらして{ $earlier }を伸ばせる範囲に重ねると、はみ出す四角は1個までのはずです。
                    }
            }
       *[no]
            { COUNT($room) ->
                [0] { $earlier }と同じ形が、{ $later }の中に収まるはずです。
               *[other] { $earlier }と同じ形が、{ $later }を伸ばせる範囲に収まるはずです。
            }
    }
reason-evolomino-reach =
    { $size ->
        [0]
            { COUNT($room) ->
                [0] { PHRASE($block, at: "start") }はこれ以上伸ばせません{ reason-why-hatched }。
               *[other] { PHRASE($block, at: "start") }を伸ばせるのは色つきのマスだけです{ reason-why-hatched }。
            }
       *[other]
            { COUNT($room) ->
                [0] 四角は全部で最大{ $size }個なので、{ PHRASE($block, at: "start") }はこれ以上伸ばせません{ reason-why-hatched }。
               *[other] 四角は全部で最大{ $size }個なので、{ PHRASE($block, at: "start") }を伸ばせるのは色つきのマスだけです{ reason-why-hatched }。
            }
    }
reason-evolomino-one-place = { reason-holds-copy }その形が{ $later }を伸ばせる範囲に収まるのは、点線の位置だけです。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-places =
    { reason-holds-copy }{ COUNT($ghost) ->
        [0] その形が{ $later }を伸ばせる範囲に収まる置き方は、下の図の{ COUNT($shifts) }通りだけです。
       *[other] その形が{ $later }を伸ばせる範囲に収まる置き方は、点線の位置だけです。
    }
reason-evolomino-places-back =
    { $is_finished ->
        [yes]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") }は完成していて、{ $earlier }のすぐ後にあります。その形をずらすと{ $earlier }をすっかり覆い、はみ出す四角は1個（＋印）までのはずです。
               *[other] { PHRASE($later, at: "start") }は完成していて、{ $earlier }のすぐ後にあります。その形をずらすと{ $earlier }をすっかり覆い、{ $earlier }を伸ばせる範囲からはみ出す四角は1個（＋印）までのはずです。
            }
       *[no]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") }はまだ伸びるかもしれませんが、{ $earlier }のすぐ後にあります。その形をずらして{ $earlier }に重ねると、はみ出す四角は1個（＋印）までのはずです。
               *[other] { PHRASE($later, at: "start") }はまだ伸びるかもしれませんが、{ $earlier }のすぐ後にあります。その形をずらして{ $earlier }を伸ばせる範囲に重ねると、はみ出す四角は1個（＋印）までのはずです。
            }
    }{ COUNT($ghost) ->
        [0] そうなる置き方は、下の図の{ COUNT($shifts) }通りだけです。
       *[other] そうなる置き方は、点線の位置だけです。
    }
reason-evolomino-too-many =
    { COUNT($numbers) ->
        [0] { PHRASE($block, at: "start") }は点線のマスと、それに接する四角をすべて含み、ひとつながりになる必要があります。
       *[other] 置き方{ $numbers }では、{ $block }は点線のマスと、それに接する四角をすべて含み、ひとつながりになる必要があります。
    }それには四角が{ $least }個以上必要ですが、上限は{ $most }個です。
reason-evolomino-two-extra =
    { COUNT($numbers) ->
        [0]
            { COUNT($figures) ->
                [0] { PHRASE($block, at: "start") }には点線の形のほかに、番号つきの四角が{ $least }個必要です。
               *[other] { PHRASE($block, at: "start") }には点線の形のほかに、番号つきの四角が{ $least }個以上必要です。
            }
       *[other]
            { COUNT($figures) ->
                [0] 置き方{ $numbers }では、{ $block }には点線の形のほかに、番号つきの四角が{ $least }個必要です。
               *[other] 置き方{ $numbers }では、{ $block }には点線の形のほかに、番号つきの四角が{ $least }個以上必要です。
            }
    }しかし、増やせる四角は1個だけです。
reason-evolomino-covered =
    { COUNT($numbers) ->
        [1] 残るのは置き方{ $numbers }で、その形は{ $outcome }を覆います。
       *[other] 置き方{ $numbers }のどれでも、その形は{ $outcome }を覆います。
    }{ COUNT($outcome) ->
        [1] よって、このマスには四角が入ります。
       *[other] よって、これらのマスには四角が入ります。
    }
reason-evolomino-covered-back =
    { COUNT($numbers) ->
        [0] ＋印は{ $block }を伸ばせる範囲の外に出るので、これが{ $later }で増えた四角です。
       *[other] 置き方{ $numbers }では、＋印は{ $block }を伸ばせる範囲の外に出るので、これが{ $later }で増えた四角です。
    }{ COUNT($numbers) ->
        [0] 残りの点線のマスは{ $block }の一部です。よって、{ PHRASE($outcome, form: "is") }。
        [1]
            { COUNT($outcome) ->
                [1] 残りの点線のマスは{ $block }の一部で、この置き方は{ $outcome }を覆います。よって、このマスには四角が入ります。
               *[other] 残りの点線のマスは{ $block }の一部で、この置き方は{ $outcome }を覆います。よって、これらのマスには四角が入ります。
            }
       *[other]
            { COUNT($outcome) ->
                [1] 残りの点線のマスは{ $block }の一部で、どの置き方でも{ $outcome }を覆います。よって、このマスには四角が入ります。
               *[other] 残りの点線のマスは{ $block }の一部で、どの置き方でも{ $outcome }を覆います。よって、これらのマスには四角が入ります。
            }
    }
reason-evolomino-no-place = { reason-must-fit }しかし、いちばん惜しい置き方（点線）でも{ $misses }個はみ出します（×印）。
reason-evolomino-no-place-so-long =
    { reason-must-fit }{ $is_back ->
        [yes]
            { $is_wide ->
                [yes]
                    { COUNT($room) ->
                        [0] しかし、{ $later }は横に{ $length }マスあるのに、{ $earlier }は{ $space }マスしかありません。
                       *[other] しかし、{ $later }は横に{ $length }マスあるのに、その範囲は{ $space }マスしかありません。
                    }
               *[no]
                    { COUNT($room) ->
                        [0] しかし、{ $later }は縦に{ $length }マスあるのに、{ $earlier }は{ $space }マスしかありません。
                       *[other] しかし、{ $later }は縦に{ $length }マスあるのに、その範囲は{ $space }マスしかありません。
                    }
            }
       *[no]
            { $is_wide ->
                [yes]
                    { COUNT($room) ->
                        [0] しかし、{ $earlier }は横に{ $length }マスあるのに、{ $later }は{ $space }マスしかありません。
                       *[other] しかし、{ $earlier }は横に{ $length }マスあるのに、その範囲は{ $space }マスしかありません。
                    }
               *[no]
                    { COUNT($room) ->
                        [0] しかし、{ $earlier }は縦に{ $length }マスあるのに、{ $later }は{ $space }マスしかありません。
                       *[other] しかし、{ $earlier }は縦に{ $length }マスあるのに、その範囲は{ $space }マスしかありません。
                    }
            }
    }
reason-evolomino-matches =
    { $steps ->
        [1] { PHRASE($later, at: "start") }は、{ $earlier }と同じ形に四角を1個だけ足したものです。
       *[other] { PHRASE($later, at: "start") }は、{ $earlier }と同じ形に四角を最大{ $steps }個足したものです。
    }置き方をすべて試すと、両方のブロックの範囲と面積に合うのは、下の図の{ COUNT($shifts) }通りだけです。
reason-evolomino-no-match =
    { $steps ->
        [1] { PHRASE($later, at: "start") }は、{ $earlier }と同じ形に四角を1個だけ足したもののはずです。
       *[other] { PHRASE($later, at: "start") }は、{ $earlier }と同じ形に四角を最大{ $steps }個足したもののはずです。
    }しかし、置き方をすべて試しても、両方のブロックの範囲と面積に合うものはありません。
reason-evolomino-matched =
    { $is_earlier ->
        [yes] どの置き方でも、{ $block }に対応させられない四角だけで、増えた四角の数に達します。残りの四角は、すべて{ $block }にもあるはずです。よって、{ PHRASE($outcome, form: "is") }。
       *[no] どの置き方でも、その形は{ $block }の一部です。よって、{ PHRASE($outcome, form: "is") }。
    }
reason-evolomino-shapes =
    { $most ->
        [0]
            { COUNT($stray) ->
                [0] { PHRASE($block, at: "start") }は、四角が全部で{ $least }個で、伸ばせる範囲に収まる必要があります。
               *[other] { PHRASE($block, at: "start") }は、四角が全部で{ $least }個で、{ $stray }を含み、伸ばせる範囲に収まる必要があります。
            }
       *[other]
            { COUNT($stray) ->
                [0] { PHRASE($block, at: "start") }は、四角が全部で{ $least }～{ $most }個で、伸ばせる範囲に収まる必要があります。
               *[other] { PHRASE($block, at: "start") }は、四角が全部で{ $least }～{ $most }個で、{ $stray }を含み、伸ばせる範囲に収まる必要があります。
            }
    }そのような形は、下の図の{ COUNT($figures) }通りだけです。
reason-evolomino-shapes-agree =
    { COUNT($numbers) ->
        [1]
            { $is_covered ->
                [yes] 残るのは形{ $numbers }で、{ $block }は{ $outcome }を含みます。
               *[no] 残るのは形{ $numbers }で、{ $block }は{ $outcome }に接しますが、含みません。
            }
       *[other]
            { $is_covered ->
                [yes] 形{ $numbers }のどれでも、{ $block }は{ $outcome }を含みます。
               *[no] 形{ $numbers }のどれでも、{ $block }は{ $outcome }に接しますが、含みません。
            }
    }{ $is_covered ->
        [yes]
            { COUNT($outcome) ->
                [1] よって、このマスには四角が入ります。
               *[other] よって、これらのマスには四角が入ります。
            }
       *[no]
            { COUNT($outcome) ->
                [1] よって、このマスは空白です。
               *[other] よって、これらのマスは空白です。
            }
    }

## Fillomino's reasons: a group or a cell, and what is beside it

reason-fillomino-across-border = 最初からある境界線の両側には、違う数字が入ります。よって、{ PHRASE($outcome, form: "cannot-be") }。
reason-fillomino-border-inside = { $cells }はどちらも{ $number }ですが、最初からある境界線の両側には、違う数字が入るはずです。
reason-fillomino-too-big = ×印の{ $number }がつながって{ COUNT($cells) }マスになり、ブロックが大きすぎます。
reason-fillomino-too-big-if-joined =
    { COUNT($outcome) ->
        [1] { PHRASE($outcome, form: "cannot-be") }。入れると斜線の数字とつながって{ $size }マスになり、ブロックが大きくなりすぎるからです。
       *[other] { PHRASE($outcome, form: "cannot-be") }。どこに入れても斜線の数字とつながって{ $size }マスになり、ブロックが大きくなりすぎるからです。
    }
reason-fillomino-only-exit =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") }はまだ伸ばす必要がありますが、出口は1つだけです。
       *[other] { PHRASE($group, at: "start") }はまだ伸ばす必要がありますが、完成した{ $number }のブロックに接しないようにすると、出口は1つだけです。
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-only-path =
    { PHRASE($group, at: "start") }には、あと{ $missing }マス必要です。{ COUNT($finished) ->
        [0] 1マスずつ伸ばすと、出口は毎回1つだけです。
       *[other] 完成した{ $number }のブロックに接しないように1マスずつ伸ばすと、出口は毎回1つだけです。
    }よって、{ PHRASE($outcome, form: "is") }。

## Fillomino's reasons: the room of one group, and groups of one number

reason-room-left =
    { COUNT($room) ->
        [0] 1マスも伸ばせません
       *[other] { COUNT($room) }マスしか伸ばせません
    }
reason-fillomino-no-exit =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") }にはあと{ $missing }マス必要ですが、出口がありません。
       *[other] { PHRASE($group, at: "start") }にはあと{ $missing }マス必要ですが、完成した{ $number }のブロックに接しないようにすると、出口がありません。
    }これでは面積が足りません。
reason-fillomino-too-little-room =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") }にはあと{ $missing }マス必要ですが、{ reason-room-left }。
       *[other] { PHRASE($group, at: "start") }にはあと{ $missing }マス必要ですが、完成した{ $number }のブロックに接しないようにすると、{ reason-room-left }。
    }これでは面積が足りません。
reason-fillomino-exact-fit =
    { PHRASE($group, at: "start") }には、あと{ $missing }マス必要です。{ COUNT($finished) ->
        [0]
            { $filled ->
                [0] 伸ばせる範囲はちょうど{ COUNT($room) }マスです。
               *[other] 伸ばせる範囲は色つきの{ $number }も含めてちょうど{ COUNT($room) }マスです。
            }
       *[other]
            { $filled ->
                [0] 完成した{ $number }のブロックに接しないようにすると、伸ばせる範囲はちょうど{ COUNT($room) }マスです。
               *[other] 完成した{ $number }のブロックに接しないようにすると、伸ばせる範囲は色つきの{ $number }も含めてちょうど{ COUNT($room) }マスです。
            }
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-bottleneck =
    { PHRASE($group, at: "start") }には、あと{ $missing }マス必要です。{ COUNT($finished) ->
        [0] { $outcome }を使わないと{ reason-room-left }。
       *[other] 完成した{ $number }のブロックには接してはいけないので、{ $outcome }を使わないと{ reason-room-left }。
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-on-the-way = { PHRASE($group, at: "start") }が{ $goal }に届くには、{ $outcome }を通るしかありません。よって、{ $outcome }にも{ PHRASE($outcome, form: "value") }が入ります。
reason-fillomino-cannot-join =
    { COUNT($avoided) ->
        [0] { PHRASE($group, at: "start") }は、{ $other }とつながることはできません。
       *[other] { PHRASE($group, at: "start") }は、{ $avoided }を使わずに{ $other }とつながることはできません。
    }{ COUNT($finished) ->
        [0] 最短の道でつないでも{ PHRASE($sizes, form: "sum") }＝{ $total }マスになり、大きすぎるからです。
       *[other] 完成した{ $number }のブロックに接しない最短の道でつないでも{ PHRASE($sizes, form: "sum") }＝{ $total }マスになり、大きすぎるからです。
    }
reason-fillomino-shut-out = { PHRASE($group, at: "start") }にはあと{ $missing }マス必要ですが、斜線の{ $number }に接しないようにすると、{ reason-room-left }。これでは面積が足りません。
reason-fillomino-room-apart = { PHRASE($group, at: "start") }にはあと{ $missing }マス必要で、斜線の{ $number }に接するマスは使えません。{ $outcome }も使わないと、{ reason-room-left }。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-must-join =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") }にはあと{ $missing }マス必要ですが、{ $other }に接しないようにすると、{ reason-room-left }。
       *[other] { PHRASE($group, at: "start") }にはあと{ $missing }マス必要ですが、{ $other }にも完成した{ $number }のブロックにも接しないようにすると、{ reason-room-left }。
    }よって、この2つはつながります。
reason-fillomino-only-link =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") }から{ $other }への道は、どれも{ $outcome }を通ります。
       *[other] { PHRASE($group, at: "start") }から{ $other }への道は、完成した{ $number }のブロックに接しないようにすると、どれも{ $outcome }を通ります。
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-must-take = { PHRASE($group, at: "start") }は{ $other }とつながる必要があり、それには{ $outcome }が欠かせません。よって、{ PHRASE($outcome, form: "is") }。

## Fillomino's reasons: the numbers that one empty cell could hold

reason-why-not =
    { COUNT($struck) ->
        [0]
            { COUNT($touched) ->
                [1] 完成した{ $touched }のブロックに接します
               *[other] どれも同じ数字の完成したブロックに接します
            }
       *[other]
            { COUNT($touched) ->
                [0] 除外済みです
               *[other] どれも除外済みか、同じ数字の完成したブロックに接します
            }
    }
reason-not-one =
    { COUNT($ones) ->
        [0]
            { COUNT($clause) ->
                [0] 1は入りません。
               *[other] 「{ $clause }」というルールにより、1は入りません。
            }
       *[other]
            { COUNT($clause) ->
                [0] 隣に1があるので、1は入りません。
               *[other] 隣に1があるので、「{ $clause }」というルールにより、1は入りません。
            }
    }
reason-fillomino-lone-one =
    { COUNT($struck) ->
        [0] { $outcome }の隣には、空きマスも、つながれる未完成のかたまりもありません。
       *[other] { $outcome }の隣には、空きマスも、つながれる未完成のかたまりもありません（{ $struck }は除外済みです）。
    }よって、ここには1が入ります。
reason-fillomino-lone-joins =
    { $outcome }の隣に空きマスはありません。{ reason-not-one }{ COUNT($struck) ->
        [0] { $group }につながるしかありません。
       *[other] { $struck }は除外済みなので、{ $group }につながるしかありません。
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-lone-stranded =
    { $cell }の隣には、空きマスも、つながれる未完成のかたまりもありません。{ reason-not-one }{ COUNT($struck) ->
        [0] これでは入る数字がありません。
       *[other] { $struck }も除外済みなので、入る数字がありません。
    }
reason-fillomino-lone-pair = { $outcome }の隣には、ほかの空きマスも、つながれる未完成のかたまりもありません。1どうしは隣り合えないので、どちらにも2が入ります。
reason-fillomino-pair-stranded = { $cells }の隣には、ほかの空きマスも、つながれる未完成のかたまりもありません。2は入れられず、1どうしも隣り合えないので、入る数字がありません。
reason-fillomino-pocket =
    { $cell }は{ $size }マスの袋小路にあり、それより大きいブロックは収まりません。{ COUNT($larger) ->
        [0] もっと大きい数字の未完成のかたまりも接していません。よって、入る数字は{ $size }以下です。
       *[other] よって、袋小路に接する{ PHRASE($larger, form: "any") }につながらないかぎり、入る数字は{ $size }以下です。
    }
reason-fillomino-at-most = この問題に面積が{ $size }より大きいブロックはないので、{ $cell }に入る数字は{ $size }以下です。
reason-fillomino-barred =
    { COUNT($touched) ->
        [0] { $cell }では、{ $struck }は除外済みです。
       *[other]
            { COUNT($struck) ->
                [0] { $cell }は完成した{ $touched }のブロックに接しているので、{ $touched }は入りません。
               *[other] { $cell }は完成した{ $touched }のブロックに接しているので、{ $touched }は入りません。また、{ $struck }は除外済みです。
            }
    }
reason-fillomino-too-far =
    { $cell }は、まわりの{ $numbers }にはつながれません。{ $count ->
        [1]
            { COUNT($finished) ->
                [0] 斜線のかたまりはあと{ PHRASE($needs, form: "any") }マスで完成するので、{ $cell }まで届かないからです。
               *[other] 斜線のかたまりはあと{ PHRASE($needs, form: "any") }マスで完成するので、同じ数字の完成したブロックを避けると{ $cell }まで届かないからです。
            }
       *[other]
            { COUNT($finished) ->
                [0] 斜線のかたまりはどれもあと{ PHRASE($needs, form: "any") }マスで完成するので、{ $cell }まで届かないからです。
               *[other] 斜線のかたまりはどれもあと{ PHRASE($needs, form: "any") }マスで完成するので、同じ数字の完成したブロックを避けると{ $cell }まで届かないからです。
            }
    }
reason-fillomino-no-room-for =
    { COUNT($finished) ->
        [0] { $cell }に{ $number }を入れると、あと{ $missing }マス必要ですが、{ reason-room-left }。
       *[other] { $cell }に{ $number }を入れると、あと{ $missing }マス必要ですが、完成した{ $number }のブロックに接しないようにすると、{ reason-room-left }。
    }これでは面積が足りません。
reason-fillomino-no-room-for-new = { $cell }から新しい{ $number }のブロックを作ると、あと{ $missing }マス必要ですが、ほかの{ $number }に接しないようにすると、{ reason-room-left }。これでは面積が足りません。
reason-fillomino-number-left = ほかの数字はどれも入りません。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-no-number-left = { $cell }の候補はすべて消えたので、入る数字がありません。

## Fillomino's reasons: empty cells whose region cannot be small

reason-fillomino-must-cover =
    { COUNT($cells) ->
        [1] { $cells }に{ $numbers }は入りません（{ reason-why-not }）。
       *[other] 太枠のマスのブロックに{ $numbers }は入りません（{ reason-why-not }）。
    }このブロックは{ $least }マス以上になり、そのためには{ $covered }を含む必要があります。
reason-fillomino-same-region = 太枠のマスどうしは同じブロックで、点線のマスどうしも同じブロックです。両者は重なっているので、{ $size }マスすべてが1つのブロックに入ります。
reason-fillomino-fills-pocket = この{ COUNT($cells) }マスは1つのブロックで、出口がありません。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-covers-group = このブロックは{ $number }を含んでいます。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-same-number =
    { $cells }は同じブロックなので、同じ数字が入ります。{ $untold ->
        [0] { $source }に{ $numbers }は入りません。よって、{ $losing }にも入りません。
       *[other] { $source }に{ $numbers }は入りません（{ reason-why-not }）。よって、{ $losing }にも入りません。
    }

## Fillomino's reasons: groups that compete for the same cells

reason-fillomino-needs =
    { COUNT($others) ->
        [0] { PHRASE($group, at: "start") }には、あと{ $count }マス必要です。
       *[other] { PHRASE($group, at: "start") }には、ほかの{ $number }とつながったとしても、あと{ $count }マス以上必要です。
    }{ COUNT($finished) ->
        [0] 届くのは色つきのマスだけです。
       *[other] 完成した{ $number }のブロックに接しないようにすると、届くのは色つきのマスだけです。
    }
reason-fillomino-too-few-to-share = これらのかたまりには合わせて{ PHRASE($needs, form: "sum") }＝{ $total }マス必要ですが、届くのは{ COUNT($room) }マスだけです。これでは、どれかの面積が足りません。
reason-fillomino-none-to-spare = これらのかたまりには合わせて{ PHRASE($needs, form: "sum") }＝{ $total }マス必要で、届くのもちょうど{ COUNT($room) }マスです。よって、そのすべてを使います。
reason-fillomino-only-one-reaches = 斜線のかたまりが届くのは、色つきのマスだけです。{ $outcome }を使えるのは{ $group }しかありません。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-taken-by-them = 太枠のかたまりに、{ $number }のものはありません。よって、{ PHRASE($outcome, form: "cannot-be") }。
reason-fillomino-spare =
    { $spare ->
        [0] この{ COUNT($pocket) }マスの袋小路のうち、{ $total }マスは斜線のかたまりが使うので、新しいブロックを作る余地はありません。
       *[other] この{ COUNT($pocket) }マスの袋小路のうち、{ $total }マスは斜線のかたまりが使うので、新しいブロックに使えるのは{ $spare }マスです。
    }{ $spare ->
        [0]
            { COUNT($larger) ->
                [0] よって、{ $cell }はどれかのかたまりにつながります。
               *[other] よって、{ $cell }は{ PHRASE($larger, form: "any") }のかたまりにつながります。
            }
       *[other]
            { COUNT($larger) ->
                [0] よって、{ $cell }に入る数字は、{ $spare }以下です。
               *[other] よって、{ $cell }に入る数字は、{ PHRASE($larger, form: "any") }につながらないかぎり{ $spare }以下です。
            }
    }
reason-fillomino-separate-regions =
    { COUNT($numbers) ->
        [1] 太枠のかたまりのブロックは、{ $total }マスを使います。
       *[other]
            { $repeats ->
                [0] 太枠のかたまりは、それぞれ別のブロックになります。合わせて{ PHRASE($numbers, form: "sum") }＝{ $total }マスを使います。
               *[other] 同じ数字どうしも遠すぎてつながれないので、太枠のかたまりは、それぞれ別のブロックになります。合わせて{ PHRASE($numbers, form: "sum") }＝{ $total }マスを使います。
            }
    }
reason-fillomino-one-region =
    完成したブロックに囲まれて残っているのは、この{ COUNT($area) }マスです。{ $total ->
        [0] ここには{ $number }のブロックが2つは入りません。
       *[other] そのうち{ $total }マスは斜線の数字のブロックが使い、残りの{ $spare }マスには{ $number }のブロックが2つは入りません。
    }よって、太枠の{ $number }は同じブロックです。

## Fillomino's reasons: the ways to finish a group

reason-fillomino-one-way =
    { PHRASE($group, at: "start") }には、あと{ $missing }マス必要です。{ COUNT($kept_off) ->
        [0]
            { $filled ->
                [0] 届くのは色つきのマスだけです。
               *[other] 伸ばし方は、色つきの{ $number }を取りこむ1通りだけです。
            }
       *[other]
            { $filled ->
                [0] 斜線の{ $number }に接しないようにすると、届くのは色つきのマスだけです。
               *[other] 斜線の{ $number }に接しないようにすると、伸ばし方は、色つきの{ $number }を取りこむ1通りだけです。
            }
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-ways =
    { COUNT($avoided) ->
        [0]
            { COUNT($kept_off) ->
                [0]
                    { $filled ->
                        [0] { PHRASE($group, at: "start") }は、色つきのマスからあと{ $missing }マス取る必要があります。
                       *[other] { PHRASE($group, at: "start") }は、色つきのマスからあと{ $missing }マス取る必要があります（色つきの{ $number }も1マスと数えます）。
                    }
               *[other]
                    { $filled ->
                        [0] { PHRASE($group, at: "start") }は、斜線の{ $number }に接しないように、色つきのマスからあと{ $missing }マス取る必要があります。
                       *[other] { PHRASE($group, at: "start") }は、斜線の{ $number }に接しないように、色つきのマスからあと{ $missing }マス取る必要があります（色つきの{ $number }も1マスと数えます）。
                    }
            }
       *[other]
            { COUNT($kept_off) ->
                [0]
                    { $filled ->
                        [0] { PHRASE($avoided, form: "as-not") }なら、{ $group }は、色つきのマスからあと{ $missing }マス取る必要があります。
                       *[other] { PHRASE($avoided, form: "as-not") }なら、{ $group }は、色つきのマスからあと{ $missing }マス取る必要があります（色つきの{ $number }も1マスと数えます）。
                    }
               *[other]
                    { $filled ->
                        [0] { PHRASE($avoided, form: "as-not") }なら、{ $group }は、斜線の{ $number }に接しないように、色つきのマスからあと{ $missing }マス取る必要があります。
                       *[other] { PHRASE($avoided, form: "as-not") }なら、{ $group }は、斜線の{ $number }に接しないように、色つきのマスからあと{ $missing }マス取る必要があります（色つきの{ $number }も1マスと数えます）。
                    }
            }
    }伸ばし方は、下の図の{ COUNT($shapes) }通りだけです。
reason-fillomino-ways-at =
    { COUNT($kept_off) ->
        [0]
            { $filled ->
                [0] { PHRASE($guess, form: "as") }なら、そのブロックは、色つきのマスからあと{ $missing }マス取る必要があります。
               *[other] { PHRASE($guess, form: "as") }なら、そのブロックは、色つきのマスからあと{ $missing }マス取る必要があります（色つきの{ $number }も1マスと数えます）。
            }
       *[other]
            { $filled ->
                [0] { PHRASE($guess, form: "as") }なら、そのブロックは、斜線の{ $number }に接しないように、色つきのマスからあと{ $missing }マス取る必要があります。
               *[other] { PHRASE($guess, form: "as") }なら、そのブロックは、斜線の{ $number }に接しないように、色つきのマスからあと{ $missing }マス取る必要があります（色つきの{ $number }も1マスと数えます）。
            }
    }伸ばし方は、下の図の{ COUNT($shapes) }通りだけです。
reason-fillomino-way =
    { COUNT($joined) ->
        [0] 伸ばし方{ $place }（全{ $count }通り）：{ PHRASE($group, at: "start") }は{ $guess }に伸びて完成します。
       *[other] 伸ばし方{ $place }（全{ $count }通り）：{ PHRASE($group, at: "start") }は{ $guess }に伸びて、太枠のほかの{ $number }とつながり、完成します。
    }{ COUNT($beside) ->
        [0] { "" }
       *[other] このとき、隣の{ PHRASE($beside, form: "cannot-be") }。
    }
reason-fillomino-failing-way = 伸ばし方{ $place }（全{ $count }通り）。
reason-fillomino-all-cover =
    { $failed ->
        [0] どの伸ばし方でも{ $outcome }を使います。
       *[other] 成り立つ伸ばし方はどれも{ $outcome }を使います。
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-all-touch =
    { $failed ->
        [0] どの伸ばし方でも、完成したブロックが{ $outcome }に接します。
       *[other] 成り立つ伸ばし方ではどれも、完成したブロックが{ $outcome }に接します。
    }もう1マス増えると大きすぎるので、{ PHRASE($outcome, form: "cannot-be") }。
reason-fillomino-all-fail = { $outcome }を使わずに{ $group }を完成させようとすると、どの伸ばし方もルールに反します。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-all-fail-with = { PHRASE($outcome, form: "as") }だと、そのブロックはどの伸ばし方でもルールに反します。よって、{ PHRASE($outcome, form: "cannot-be") }。

## Fillomino's reasons: the variants' rules on sizes and neighbours

reason-rule =
    { COUNT($clause) ->
        [0] この問題のルール
       *[other] 「{ $clause }」というルール
    }
reason-rule-here =
    { COUNT($clause) ->
        [0] この問題には、追加ルールがいくつかあります。
       *[other] この問題には「{ $clause }」というルールがあります。
    }
reason-least-size =
    { COUNT($numbers) ->
        [0]
            { COUNT($cells) ->
                [1] { reason-rule-here }よって、{ $cells }を含むブロックは{ $least }マス以上です。
               *[other] { reason-rule-here }よって、太枠のマスを含むブロックは{ $least }マス以上です。
            }
       *[other]
            { COUNT($cells) ->
                [1]
                    { COUNT($barred) ->
                        [0] { $cells }には、{ $numbers }は入りません（{ reason-why-not }）。よって、このブロックは{ $least }マス以上です。
                       *[other] { $cells }には、{ $numbers }も入りません（{ reason-why-not }）。よって、このブロックは{ $least }マス以上です。
                    }
               *[other]
                    { COUNT($barred) ->
                        [0] 太枠のマスのブロックには、{ $numbers }は入りません（{ reason-why-not }）。よって、このブロックは{ $least }マス以上です。
                       *[other] 太枠のマスのブロックには、{ $numbers }も入りません（{ reason-why-not }）。よって、このブロックは{ $least }マス以上です。
                    }
            }
    }
reason-fillomino-size-broken = 面積{ $number }のブロックは、{ reason-rule }に反します。
reason-fillomino-barred-sizes = { reason-rule-here }よって、{ $cell }に{ $numbers }は入りません。
reason-fillomino-must-cover-by-rule = { reason-least-size }そのためには、{ $covered }を含む必要があります。
reason-fillomino-region-cramped =
    { reason-least-size }{ COUNT($covered) ->
        [0] しかし、出口がないので、面積が足りません。
       *[other] しかし、あと{ COUNT($covered) }マスしか伸ばせないので、面積が足りません。
    }
reason-fillomino-must-enter =
    { $is_pair ->
        [yes] { reason-rule-here }また、1どうしは隣り合えません。
       *[no] { reason-rule-here }
    }この{ COUNT($pocket) }マスの袋小路は新しいブロックだけでは埋められないので、どれかのかたまりが入ってくるはずです。
reason-fillomino-only-way-in =
    { $struck ->
        [yes]
            { COUNT($finished) ->
                [0] 袋小路に入れるのは{ $group }だけで、入口は{ $outcome }だけです。ほかの数字は、入口で除外されているからです。
               *[other] 袋小路に入れるのは{ $group }だけで、入口は{ $outcome }だけです。ほかの数字は、入口で除外済みか、完成したブロックに接してしまうからです。
            }
       *[no]
            { COUNT($finished) ->
                [0] 袋小路に入れるのは{ $group }だけで、入口は{ $outcome }だけです。
               *[other] 袋小路に入れるのは{ $group }だけで、入口は{ $outcome }だけです。ほかの入り方では、同じ数字の完成したブロックに接してしまうからです。
            }
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-no-way-in =
    { COUNT($finished) ->
        [0]
            { $struck ->
                [yes] その数字が除外済みのマスを避けると、どのかたまりも袋小路に入れません。
               *[no] どのかたまりも袋小路に入れません。
            }
       *[other]
            { $struck ->
                [yes] 同じ数字の完成したブロックに接するマスや、その数字が除外済みのマスを避けると、どのかたまりも袋小路に入れません。
               *[no] 同じ数字の完成したブロックに接するマスを避けると、どのかたまりも袋小路に入れません。
            }
    }これでは入る数字がありません。
reason-fillomino-neighbours-broken = ×印の{ $numbers }は、{ reason-rule }に反します。
reason-fillomino-neighbours-barred = { reason-rule-here }{ $losing }は{ $number }に接しているので、{ $numbers }は入りません。

## Fillomino's reasons: the variants' rules on shapes

reason-misshapen =
    { $is_by_size ->
        [yes] ×印のマスを含む面積{ $number }のブロックは、どんな形でも{ reason-rule }に反します。
       *[no]
            { $is_finished ->
                [yes] 完成したブロックが{ reason-rule }に反します。
               *[no] ×印のマスが{ reason-rule }に反します。
            }
    }{ COUNT($blocked) ->
        [0] { "" }
       *[other]
            { COUNT($finished) ->
                [0] { $blocked }に伸ばして形を直すこともできません。
               *[other] 完成した{ $number }のブロックに接してしまうので、{ $blocked }に伸ばして形を直すこともできません。
            }
    }
reason-must-join-sides = { reason-rule }を守るには、{ $cell }を{ $sides }につなげる必要があります。ほかにつながれる隣のマスがないからです。
reason-barred-ways =
    { COUNT($too_large) ->
        [0] 伸ばし方{ $barred }は、{ reason-rule }に反します。
       *[other] 伸ばし方{ $barred }は、{ reason-rule }に反します。伸ばし方{ $too_large }は大きすぎます。
    }
reason-in-the-room =
    { $is_marked ->
        [yes]
            { COUNT($others) ->
                [0]
                    { COUNT($finished) ->
                        [0] 色つきのマスの範囲で、盤面の印に合わせ、
                       *[other] 色つきのマスの範囲で、盤面の印に合わせ、完成した{ $number }のブロックに接しないように、
                    }
               *[other] 色つきのマスの範囲で、盤面の印に合わせ、ほかの{ $number }に接しないように、
            }
       *[no]
            { COUNT($others) ->
                [0]
                    { COUNT($finished) ->
                        [0] 色つきのマスの範囲で、
                       *[other] 色つきのマスの範囲で、完成した{ $number }のブロックに接しないように、
                    }
               *[other] 色つきのマスの範囲で、ほかの{ $number }に接しないように、
            }
    }
reason-fillomino-shape-broken = { reason-misshapen }
reason-fillomino-shape-barred =
    { PHRASE($guess, form: "as") }だと、{ reason-misshapen }{ COUNT($alike) ->
        [0] よって、{ PHRASE($guess, form: "cannot-be") }。
       *[other] よって、{ PHRASE($guess, form: "cannot-be") }。{ $alike }も同様です。
    }
reason-fillomino-shape-needs =
    { COUNT($part) ->
        [0] { reason-rule }を守るには、{ $group }は{ $outcome }に伸びる必要があります。
       *[other]
            { COUNT($finished) ->
                [0] { reason-rule }を守るには、{ $group }は{ $part }の隣にもう1マス伸びる必要があります。使えるマスは1つだけです。
               *[other] { reason-rule }を守るには、{ $group }は{ $part }の隣にもう1マス伸びる必要があります。完成した{ $number }のブロックに接しないようにすると、使えるマスは1つだけです。
            }
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-mark-takes = { reason-must-join-sides }
reason-fillomino-mark-joins = { reason-must-join-sides }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-mark-stranded =
    { COUNT($sides) ->
        [0] { $cell }はどの隣のマスともつながれず、{ reason-rule }に反します。
       *[other] { $cell }は{ $sides }としかつながれず、{ reason-rule }に反します。
    }
reason-fillomino-mark-splits = { reason-must-join-sides }しかし、それらの数字は違っています。
reason-fillomino-cannot-take = { $cells }を含むブロックは、{ $shut }には伸ばせません。{ reason-rule }に反するからです。
reason-fillomino-region-misshapen =
    { $is_need ->
        [yes] ×印のマスは同じブロックに入り、{ reason-rule }に反します。形を直すのに使えるマスも残っていません。
       *[no] ×印のマスは同じブロックに入り、{ reason-rule }に反します。
    }
reason-fillomino-some-ways-barred = { reason-barred-ways }残るのは伸ばし方{ $left }です。
reason-fillomino-one-way-left = { reason-barred-ways }残るのは伸ばし方1だけです。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-no-way-left = { reason-barred-ways }よって、{ $group }は完成できません。
reason-fillomino-no-way-left-at = { reason-barred-ways }伸ばし方が残らないので、{ PHRASE($outcome, form: "cannot-be") }。
reason-fillomino-only-way-barred =
    { COUNT($finished) ->
        [0] { PHRASE($guess, form: "as") }だと、そのブロックは×印の形になるしかなく、{ reason-rule }に反します。
       *[other] { PHRASE($guess, form: "as") }だと、そのブロックは完成した{ $number }のブロックを避けて×印の形になるしかなく、{ reason-rule }に反します。
    }よって、{ PHRASE($guess, form: "cannot-be") }。
reason-fillomino-grown-ways =
    { COUNT($stuck) ->
        [0] { reason-rule }を守りながら、{ $group }を1マスずつ伸ばすと、下の図のどれかになります。
       *[other] { reason-rule }を守りながら、{ $group }を1マスずつ伸ばすと、下の図のどれかになります。×印の伸ばし方は、途中で行き詰まります。
    }
reason-fillomino-only-growth =
    { $filled ->
        [yes] { reason-rule }を守りながら、{ $group }を1マスずつ伸ばすと、完成する伸ばし方は、ほかの{ $number }とつながる1通りだけです。
       *[no] { reason-rule }を守りながら、{ $group }を1マスずつ伸ばすと、完成する伸ばし方は1通りだけです。
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-growth-stuck = { reason-rule }を守りながら、{ $group }を1マスずつ伸ばすと、下の図のように必ず行き詰まり、面積が足りません。
reason-fillomino-only-way-finishes = { PHRASE($group, at: "start") }が完成するのは、伸ばし方1だけです。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-confined =
    { COUNT($shapes) ->
        [1] { reason-rule }を守ると、{ $cell }を含むブロックは、下の図の形までしか広がれません。
       *[other] { reason-rule }を守ると、{ $cell }を含むブロックは、下の図のどれかの形までしか広がれません。
    }よって、入る数字は{ $size }以下です。
reason-fillomino-allowed-shapes =
    { reason-rule-here }{ COUNT($shapes) ->
        [0] そのため、この盤面に{ $number }のブロックは置けません。
        [1] この盤面の{ $number }のブロックは、回転や裏返しを除くと、下の図の形だけです。
       *[other] この盤面の{ $number }のブロックは、回転や裏返しを除くと、下の図の{ COUNT($shapes) }種類のどれかです。
    }
reason-fillomino-shapes-fit = { reason-in-the-room }この形を{ $group }に重ねる方法は、下の図の{ COUNT($shapes) }通りだけです。
reason-fillomino-one-shape-fits = { reason-in-the-room }この形を{ $group }に重ねる方法は、1通りだけです。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-no-shape-fits =
    { $turns ->
        [0] よって、{ $group }は{ reason-rule }に反します。
       *[other] { reason-in-the-room }この形を{ $group }に重ねることはできません。よって、そのブロックは{ reason-rule }に反します。
    }
reason-fillomino-no-shape-fits-at =
    { $turns ->
        [0] よって、{ PHRASE($outcome, form: "cannot-be") }。
       *[other] { reason-in-the-room }この形を{ $cell }に重ねることはできません。よって、{ PHRASE($outcome, form: "cannot-be") }。
    }

## Fillomino's reasons: the centre of a region that a half turn leaves as it was

reason-parity =
    { $is_odd ->
        [yes] 面積が奇数なので、中心はそれらのマスのどれかです。
       *[no]
            { $may_ring ->
                [yes] 面積が偶数なので、中心はそれらのマスの間か、輪の内側にあります。
               *[no] 面積が偶数なので、中心はそれらのマスの間にあります。
            }
    }
reason-with-centre =
    { $count ->
        [1] この点が中心
       *[other] 中心が候補{ $place }（全{ $count }個）
    }
reason-with-centre-and =
    { COUNT($guess) ->
        [0]
            { COUNT($avoided) ->
                [0] { reason-with-centre }なら、
               *[other] { reason-with-centre }で、{ $avoided }を使わないなら、
            }
       *[other]
            { COUNT($avoided) ->
                [0] { reason-with-centre }で、{ PHRASE($guess, form: "as") }なら、
               *[other] { reason-with-centre }で、{ PHRASE($guess, form: "as") }で、{ $avoided }を使わないなら、
            }
    }
reason-holds-turned-copy =
    { $is_odd ->
        [yes]
            { COUNT($joined) ->
                [0] { reason-with-centre }なら、ブロックは半回転した点線の形と中心のマスを含みます。
               *[other] { reason-with-centre }なら、ブロックは半回転した点線の形と中心のマスを含みます。接する{ $number }と、それを半回転した先のマスも含みます。
            }
       *[no]
            { COUNT($joined) ->
                [0] { reason-with-centre }なら、ブロックは半回転した点線の形を含みます。
               *[other] { reason-with-centre }なら、ブロックは半回転した点線の形を含みます。接する{ $number }と、それを半回転した先のマスも含みます。
            }
    }
reason-fillomino-turned-copy = { reason-rule-here }よって、{ $group }のブロックは、下の図のようにそれを半回転した形も含みます。
reason-fillomino-centres = 半回転した形が色つきか太枠のマスに収まり、{ $group }とつながる近さに来る中心は、点で示した{ COUNT($centres) }か所だけです。{ reason-parity }
reason-fillomino-no-centre = 半回転した形が色つきか×印のマスに収まり、{ $group }とつながる近さに来る中心はありません。{ reason-parity }
reason-fillomino-centre-covers = { reason-holds-turned-copy }{ $cells }もその一部です。
reason-fillomino-only-centre-covers = { reason-holds-turned-copy }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-centre-shuts = { reason-with-centre }なら、{ $group }は{ $cells }には伸ばせません。半回転すると、色つきのマスの外に出るからです。
reason-fillomino-only-centre-shuts = { reason-with-centre }なら、{ $outcome }は半回転すると色つきのマスの外に出ます。{ $group }はそこへ伸ばせないので、{ PHRASE($outcome, form: "cannot-be") }。
reason-fillomino-unpaired =
    { $joined ->
        [yes] { reason-with-centre-and }ブロックは接する{ $number }とその半回転した先を取りこみ、×印のマスも含みます。
       *[no] { reason-with-centre-and }ブロックは×印のマスに接して、それを取りこみます。
    }{ $is_centre ->
        [yes] しかし、中心のマスを含むと面積が奇数になってしまいます。
       *[no] しかし、そのマスは半回転すると色つきのマスの外に出ます。
    }
reason-fillomino-centre-cramped =
    { COUNT($usable) ->
        [0] { reason-with-centre-and }{ $group }は伸ばせません。どの隣のマスも、半回転すると色つきのマスの外に出るからです。
       *[other] { reason-with-centre-and }{ $group }は番号つきのマスにしか伸ばせません。ほかの隣のマスは、半回転すると色つきのマスの外に出るからです。
    }{ $is_cut_off ->
        [yes] これでは点線のマスとつながれません。
       *[no] これでは面積が足りません。
    }
reason-fillomino-centre-too-large =
    { COUNT($guess) ->
        [0]
            { $joined ->
                [yes]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and }{ $group }に、点線のマス（半回転した先と、接する{ $number }）を合わせると{ $total }マスになり、大きすぎます。
                       *[other] { reason-with-centre-and }{ $group }に、点線のマス（半回転した先と、接する{ $number }）と、点対称になる最短の道（×印）を合わせると{ $total }マスになり、大きすぎます。
                    }
               *[no]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and }{ $group }に、点線のマスを合わせると{ $total }マスになり、大きすぎます。
                       *[other] { reason-with-centre-and }{ $group }に、点線のマスと、点対称になる最短の道（×印）を合わせると{ $total }マスになり、大きすぎます。
                    }
            }
       *[other]
            { $joined ->
                [yes]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and }{ $group }とそのマスに、点線のマス（半回転した先と、接する{ $number }）を合わせると{ $total }マスになり、大きすぎます。
                       *[other] { reason-with-centre-and }{ $group }とそのマスに、点線のマス（半回転した先と、接する{ $number }）と、点対称になる最短の道（×印）を合わせると{ $total }マスになり、大きすぎます。
                    }
               *[no]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and }{ $group }とそのマスに、点線のマスを合わせると{ $total }マスになり、大きすぎます。
                       *[other] { reason-with-centre-and }{ $group }とそのマスに、点線のマスと、点対称になる最短の道（×印）を合わせると{ $total }マスになり、大きすぎます。
                    }
            }
    }
reason-fillomino-no-centre-left =
    { $count ->
        [1] ただ1つの中心も成り立たないので、{ $group }は{ reason-rule }に反します。
       *[other] どの中心も成り立たないので、{ $group }は{ reason-rule }に反します。
    }
reason-fillomino-every-centre-takes =
    { COUNT($centres) ->
        [1] 残った中心では、{ $group }には{ $outcome }が必要です。
       *[other] 残ったどの中心でも、{ $group }には{ $outcome }が必要です。
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-no-centre-takes = どの中心でも、{ $group }は{ $outcome }には伸ばせません。よって、{ PHRASE($outcome, form: "cannot-be") }。

## Fillomino's reasons: the variants' rules on the layout

reason-fillomino-layout-broken = ×印のマスが、{ reason-rule }に反します。
reason-fillomino-layout-barred = { PHRASE($guess, form: "as") }だと、×印のマスが{ reason-rule }に反します。よって、{ PHRASE($guess, form: "cannot-be") }。
reason-fillomino-must-match = { $cell }が{ PHRASE($numbers, form: "any") }でないと、×印のマスが{ reason-rule }に反します。
reason-fillomino-match-left =
    { COUNT($numbers) ->
        [0] よって、{ PHRASE($outcome, form: "is") }。
       *[other] { $cell }に{ $numbers }は入りません（{ reason-why-not }）。よって、{ PHRASE($outcome, form: "is") }。
    }
reason-fillomino-no-match-left = { $cell }に{ $numbers }は入りません（{ reason-why-not }）。これでは入る数字がありません。
