## Dates

date-in-words = { $year }年{ date-month }{ $day }日（{ date-weekday }）
date-in-brief = { date-in-words }
date-weekday =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
date-month = { $month }月

## Books: titles and sections

book-labelled = { $label }：{ $text }
book-title-with-variants = { $genres }（バリエーションつき）
book-keywords = パズル、{ $title }
book-grade-beyond = { grade-beyond }
book-count = 全{ $count }問
book-count-of-grade = { book-tier } 全{ $count }問
book-tier =
    { $grade ->
        [easy] { grade-easy }
        [medium] { grade-medium }
        [hard] { grade-hard }
       *[expert] { grade-expert }
    }
book-count-of-grades = { $easiest }から{ $hardest }まで { book-count }
book-puzzles = 問題
book-puzzle-span =
    { $count ->
        [1] 第{ $first }問
       *[other] 第{ $first }～{ $last }問
    }
book-about-easy = どの一手も、数マスを見るだけでわかります。
book-about-medium = 盤面を少し広く見る場面があります。
book-about-hard = いくつかの可能性を同時に考える場面があります。
book-about-expert = どこかで仮置きをして、先まで読む必要があります。
book-about-beyond = 答えは1つですが、試行錯誤が必要かもしれません。

## Books: the first and last pages

book-title-page = 扉
book-promise = 本書の問題はすべて、答えがただ1つであることが証明されています。難易度は、解くのに必要な最も難しい手筋から計算したものです。
book-contents = 目次
book-introduction = はじめに
book-about-the-author = 著者紹介
book-log = 解いた記録
book-log-number = 番号
book-log-date = 日付
book-log-time = 時間
book-log-notes = メモ

## Books: rules and techniques

book-how-to-solve = { $genre }のルール
book-worked-example = 例題と解き方
book-solved-example = 例題と答え
book-the-puzzle = 例題
book-example-step = ステップ{ $number }
book-the-answer = 答え
book-rules-of = 「{ $variants }」のルール
book-extra-rules = 追加ルール
book-more-rules = ここからの問題では、いつものルールに次のルールが加わります。
book-more-rules-in-some = いつものルールは、どの問題でも同じです。ここからの問題には、次のルールが加わるものがあります。加わるルールは、盤面の下に書いてあります。
book-variant-example = この問題は、いつものルールだけでは答えが複数あります。追加ルールがあると、1つに決まります。
book-techniques-of = { $genre }の手筋
book-about-techniques = 手筋をやさしい順に、小さな例で紹介します。「2行3列」は、上から2番目、左から3番目のマスです。図では次の印を使います。

## Books: puzzles, hints and answers

book-by = 作：{ $author }
book-working-room = メモ欄
book-hint-pages = ヒントは{ $first }、{ $second }ページ
book-hint-pages-brief = ヒントp.{ $first }, { $second }
book-answer-page = 答えは{ $page }ページ
book-answer-page-brief = 答えp.{ $page }
book-first-hints = 第1ヒント
book-first-hint-span = { book-puzzle-span }の第1ヒント
book-about-first-hints = 解き始める場所のヒントです。行は上から、列は左から数えます。途中で行き詰まったら、第2ヒントを見てください。
book-second-hints = 第2ヒント
book-second-hint-span = { book-puzzle-span }の第2ヒント
book-second-hints-overleaf = 次のページから第2ヒントです。
book-about-second-hints = いちばん見つけにくい一手のヒントと、それが出てくる時期です。図は注目する場所を示すだけで、書き込みのほとんどを省いています。自分の盤面で考えてください。
book-no-hint = この問題にはヒントがありません。
book-hint-when =
    { $third ->
        [1] 序盤
        [2] 中盤
       *[3] 終盤
    }
book-answers = 答え
book-answer-span = { book-puzzle-span }の答え
book-answers-overleaf = 次のページから答えです。
book-on-page = { $page }ページ

## Worksheets

worksheet-name = 名前
worksheet-date = 日付
worksheet-rule-of-some = 「{ $variant }」の問題だけ：{ $rule }
worksheet-example-puzzle = この問題は、ルールを全部使って解きます。
worksheet-example-answer = 全部のルールに合う答えは、これだけです。
worksheet-label = プリント{ $sheet }
worksheet-on-sheet = { $sheet }
worksheet-hints-heading = プリント{ $set }のヒント
worksheet-key-heading = プリント{ $set }の答え
worksheet-order = 先生へ：プリントは、やさしい順に{ $sets }です。
worksheet-hints = ヒント{ $set }
worksheet-key = 答え{ $set }
worksheet-techniques = 手筋
worksheet-folio = { $part }（{ $page }/{ $pages }ページ）
worksheet-folio-brief = { $part }（{ $page }/{ $pages }）

## Covers

cover-kind = ロジックパズル
cover-kind-of = ロジックパズル { $genre }
cover-noun = 問
cover-large-print = 大きな文字
cover-star-large-print =
    大きな
    文字
cover-star-hints =
    ヒント
    つき
cover-star-logic =
    理詰め
    で解く
cover-grades = { $easiest }から{ $hardest }まで
cover-grade = 難易度：{ $grade }
cover-headline-mosaic = さあ、鉛筆を持とう！
cover-headline-classic = 静かに考える、豊かな時間
cover-headline-modern = 盤面ひとつに、答えはひとつ。
cover-headline-kiosk = 全問制覇に挑戦！
cover-twist = 「{ $variant }」のルールで、ひと味違う解き心地に。
cover-twists = 追加ルールの{ $variants }で、ひと味違う問題も楽しめます。
cover-offer-rules = 初めての方も、ルールと例題ですぐに始められます。
cover-offer-logic = あとは鉛筆1本で、考える楽しさを味わうだけです。
cover-offer-hints = 行き詰まったら、答えを明かさないヒントが道しるべになります。
cover-fact-size = { book-count }（{ $size }）
cover-fact-sizes = { book-count }（{ $smallest }～{ $largest }）
cover-fact-unique = どの問題も答えは1つ
cover-fact-no-guessing = 当てずっぽうは不要
cover-fact-techniques = 手筋をていねいに解説
cover-fact-rules = ルールと例題つき
cover-fact-hints-and-answers = ヒントと全問の答えつき
cover-fact-hints = 全問ヒントつき
cover-fact-answers = 巻末に全問の答え

## Dailies' panels

panel-name = { $title } { $date }
panel-answer-name = { panel-name }の答え
panel-extra-rule = 追加ルール：{ $variant }
panel-yesterday = きのうの答え
panel-example = 答えの例

## Printed hints: cells, things and values

nudge-ringed-cell = 丸印のマス
nudge-cell = { $row }行{ $column }列
nudge-lettered =
    { $genre ->
        [fillomino] かたまり{ $letter }
       *[evolomino] ブロック{ $letter }
    }
nudge-thing-on-ring =
    { $genre ->
        [fillomino] 丸印のマスのかたまり
       *[evolomino] 丸印のマスのブロック
    }
nudge-thing-at =
    { $genre ->
        [fillomino] { $cell }の「{ $number }」
       *[evolomino] { $cell }のブロック
    }
nudge-new-thing-at =
    { $genre ->
        [fillomino] { $cell }にできるかたまり
       *[evolomino] { $cell }にできるブロック
    }
nudge-value =
    { $genre ->
        [fillomino] { value-number }
       *[evolomino]
            { $number ->
                [0] 点
               *[other] 四角
            }
    }

## Printed hints: any step

nudge-look-at =
    { $has_things ->
        [yes] { $target }と、{ $things }をよく見てみましょう。
       *[no] { $target }をよく見てみましょう。
    }
nudge-by-variant = この問題の追加ルールでは、{ $target }に何が入るでしょうか？
nudge-later = 簡単な手がなくなったら、{ $place }に注目しましょう。
nudge-later-what-if = 簡単な手がなくなったら、{ $cell }で仮置きしてみましょう。
nudge-rule-out = まず、{ $cell }に{ $value }が入らないことを確かめましょう。
nudge-rule-out-both = まず、{ $cell }に{ $value }が、{ $other_cell }に{ $other_value }が入らないことを確かめましょう。
nudge-size-helps =
    { $is_upper ->
        [yes] { $thing }が{ nudge-size }以下だとわかると、先へ進めます。
       *[no] { $thing }が{ nudge-size }以上だとわかると、先へ進めます。
    }
nudge-size = { $size }マス
nudge-suppose =
    { $is_empty ->
        [yes] { $cell }が空白だと仮定します。
       *[no] { $cell }に{ $value }が入ると仮定します。
    }
nudge-suppose-not =
    { $is_empty ->
        [yes] { $cell }が空白ではないと仮定します。
       *[no] { $cell }に{ $value }が入らないと仮定します。
    }
nudge-follow = そこから決まることを、{ $steps }手ほど薄く書き込んでみましょう。
nudge-follow-from = { $thing }から始めて、決まることを{ $steps }手ほど薄く書き込んでみましょう。
nudge-suppose-again = 途中、{ $cell }では両方の場合を試します。
nudge-mind-sizes =
    { $genre ->
        [fillomino] それぞれのかたまりが何マスまで伸ばせるかに気をつけましょう。
       *[evolomino] それぞれのブロックが何マスになれるかに気をつけましょう。
    }
nudge-what-breaks =
    { $has_things ->
        [yes] すると、{ $things }のあたりで、どのルールに反するでしょうか？
       *[no] すると、どのルールに反するでしょうか？
    }

## Printed hints: Fillomino's steps

nudge-fillomino-note = 「かたまり」はまだ完成していないブロック、「袋小路」は囲まれた空きマスの集まりのことです。
nudge-across-border = 最初からある境界線のせいで、{ $outcome }に入らない数字は何でしょうか？
nudge-too-big-if-joined = { $outcome }に{ $value }は入るでしょうか？つながるマスを数えてみましょう。
nudge-where-next =
    { $finished ->
        [0] { $group }はどこへ伸ばせるでしょうか？
       *[other] { $group }はどこへ伸ばせるでしょうか？完成した{ $number }のブロックに接してはいけません。
    }
nudge-enough-room = { $group }にはあと何マス必要で、伸ばせる範囲は何マスあるでしょうか？
nudge-group-bottleneck = { $group }が伸ばせる範囲を、方向ごとに数えましょう。必ず通るマスはどこでしょうか？
nudge-alone = { $outcome }の隣には空きマスがありません。隣とつながるでしょうか、それとも1マスだけのブロックでしょうか？
nudge-lone-pair = { $outcome }は、もう1つの空きマスと一緒に囲まれています。この2マスには何が入るでしょうか？
nudge-pocket = { $cell }は、{ $pocket }マスの袋小路の中にあります。中に収まる数字と外から届く数字を書き出し、1つずつ消していきましょう。
nudge-at-most = { $cell }に入りそうな数字を書き出し、1つずつ消していきましょう。
nudge-must-join = { $group }は、{ $other }に接することなく完成できるでしょうか？できないなら、2つはどうつながるでしょうか？
nudge-cannot-join = { $group }と{ $other }は、同じブロックになれるでしょうか？なれないなら、接してはいけません。そのとき場所が足りなくなるのはどちらでしょうか？
nudge-must-cover = { $cells }に入らない数字を、小さいほうから消しましょう。そのブロックが必ず含むマスはどこで、そこから次に何が消せるでしょうか？
nudge-none-to-spare = { $things }を含む{ COUNT($needs) }個のかたまりが、同じ空きマスを分け合います。必要なマスの合計と、届くマスの数を比べましょう。
nudge-spare = { $cell }がある袋小路の空きマスを数え、隣のかたまりが必ず使う分を引きましょう。このマスに入る数字は何が残るでしょうか？
nudge-one-region = { $target }のまわりは、完成したブロックに囲まれています。その中のマスを全部数え、ほかの数字に必要な分を引きましょう。{ $number }のブロックは2つ入るでしょうか？
nudge-must-enter = { $target }がある袋小路は、新しいブロックだけで埋まるでしょうか？入り込めるかたまりはどれでしょうか？
nudge-neighbours-barred = { $cells }にあるような{ $number }の隣に、入らない数字は何でしょうか？
nudge-shape-barred = { $guess }に{ $value }は入るでしょうか？そのときできる形を見てみましょう。
nudge-shape-needs = { $group }がルールに合う形になるには、どのマスが必要でしょうか？
nudge-mark-joins = { $cell }にある記号から、隣のマスについて何がわかるでしょうか？
nudge-must-cover-by-rule = { $cells }を含むブロックは、最小で何マスでしょうか？そのとき必ず含むマスはどこでしょうか？
nudge-confined = { $cell }を含むブロックは、ルールに合う形でどこまで広がれるでしょうか？残った数字を1つずつ消していきましょう。
nudge-allowed-shapes = { $number }のブロックがとれる形を描き出しましょう。{ $in_sight }を含む置き方はどれでしょうか？
nudge-turned-copy = { $group }の中心になれる点はどこでしょうか？それぞれの点のまわりに180度回して、マスの行き先を見てみましょう。
nudge-grow-by-rule = { $group }を、ルールに合う形で1マスずつ伸ばしてみましょう。必ず通るマスはどこでしょうか？
nudge-layout-barred = { $guess }に{ $value }は入るでしょうか？そのときできる境界線を引いてみましょう。
nudge-must-match = { $cell }のまわりの境界線を引いてみましょう。どの隣とも違う数字にできるでしょうか？
nudge-ways = { $group }の伸ばし方は数通りです。描き出して、ルールに反するものを消しましょう。残りのすべてが通るマス、または接するマスはどこでしょうか？

## Printed hints: where a supposition fails in Fillomino

nudge-then-room = すると、{ $group }が完成するだけの場所は残るでしょうか？
nudge-then-number-left = すると、{ $cell }に入る数字は残るでしょうか？
nudge-then-pair-stranded = すると、{ $cells }に入る数字は残るでしょうか？
nudge-then-shape-broken = すると、{ $cells }を含むブロックはルールに合う形になれるでしょうか？
nudge-then-allowed-shapes = すると、ルールに合う{ $number }マスの形を、{ $in_sight }を含むように置けるでしょうか？
nudge-then-turned-copy = すると、{ $group }の中心になれる点は残るでしょうか？
nudge-then-growth-stuck = すると、{ $group }はルールに合う形のまま完成できるでしょうか？
nudge-then-neighbours-broken = すると、{ $cells }では、どの数字とどの数字が隣り合うでしょうか？
nudge-then-must-enter = すると、{ $pocket }マスの袋小路は埋められるでしょうか？
nudge-then-too-big = すると、{ $cells }を含むブロックは何マスになるでしょうか？
nudge-then-too-few-to-share = すると、{ $things }のあたりのかたまりは、すべて収まるでしょうか？
nudge-then-ways = { $group }の数通りの伸ばし方を描き出しましょう。それぞれ、まわりのマスはどうなるでしょうか？
nudge-then-ways-at = そのブロックの数通りの伸ばし方を描き出しましょう。それぞれ、まわりのマスはどうなるでしょうか？

## Printed hints: Evolomino's steps

nudge-two-blocks = { $arrow }を通る矢印の上で、2つのブロックを離して置けるのはどこでしょうか？
nudge-alone-so-empty = { $outcome }にブロックがあるとしたら、同じ矢印のもう1つのブロックはどこに置けるでしょうか？
nudge-joining = 四角を置くと{ $block }が2つ目の矢印のマスにつながってしまうのは、どのマスでしょうか？
nudge-stray-exit = { $block }は、まだどの矢印にも乗っていません。どちらへ伸ばせるでしょうか？
nudge-stray-bottleneck = { $stray }は矢印につながる必要があります。どの道でも必ず通るマスはどこでしょうか？
nudge-ways-to-stray = { $stray }は矢印につながる必要があります。届く矢印のマスはどれで、そのうち十分な大きさのブロックを置けるのはどこでしょうか？
nudge-cut-off = { $outcome }に四角を置いたら、どれかの矢印につなげられるでしょうか？
nudge-who-reaches = { $target }に届くブロックはどれでしょうか？それぞれ何マスまでになれるか考えましょう。
nudge-finished = { $block }を、同じ矢印のほかのブロックと比べましょう。四角は何個まで持てるでしょうか？
nudge-too-many-joined = { $block }を、同じ矢印のほかのブロックと比べましょう。四角は何個まで持てて、どの四角とはつながれないでしょうか？
nudge-must-grow = { $block }を、同じ矢印のほかのブロックと比べましょう。四角は何個必要で、どこに置けるでしょうか？
nudge-none-before = { $block }の手前にブロックがあるとしたら、何マスになるでしょうか？
nudge-none-between = { $earlier }と{ $later }の大きさを比べましょう。間にブロックは入るでしょうか？
nudge-none-after = { $earlier }の次にブロックがあるとしたら、何マスになるでしょうか？置ける場所はどこでしょうか？
nudge-if-a-block = { $outcome }にブロックがあるとしたら、何マス必要で、何マスまでになれるでしょうか？
nudge-slide = { $later }は、{ $earlier }と同じ形を含みます。その形を、回さずにずらしてみましょう。
nudge-one-place = { nudge-slide }どこに収まるでしょうか？
nudge-places = { nudge-slide }どの置き方でも重なるマスはどこでしょうか？
nudge-matches = { nudge-slide }両方の場所と大きさに合う置き方は、わずかです。
nudge-places-back = { $later }は、{ $earlier }に四角を1つ足した形です。前のブロックの上へずらしてみましょう。増えた四角になれるのはどれでしょうか？
nudge-shapes =
    { $stray ->
        [0] { $block }がとれる数通りの形を描き出し、同じ矢印のほかのブロックと合うものを残しましょう。共通するところはどこでしょうか？
       *[other] { $stray }の四角とつながれるのは、{ $block }だけです。そうなる形を描き出し、同じ矢印のほかのブロックと合うものを残しましょう。共通するところはどこでしょうか？
    }

## Printed hints: where a supposition fails in Evolomino

nudge-then-two-arrow-cells = すると、{ $block }は矢印のマスをいくつ含むでしょうか？
nudge-then-two-blocks = すると、{ $arrow }を通る矢印にブロックを2つ置けるでしょうか？
nudge-then-joins = すると、{ $stray }は矢印につながれるでしょうか？
nudge-then-too-small = すると、{ $block }に四角は何個必要でしょうか？置く場所は足りるでしょうか？
nudge-then-too-large = すると、{ $block }の四角は何個になるでしょうか？上限は何個でしょうか？
nudge-then-fits =
    { $is_back ->
        [yes] すると、{ $later }は、{ $earlier }に四角を1つ足した形になれるでしょうか？
       *[no] すると、{ $earlier }と同じ形は、{ $later }に収まるでしょうか？
    }
nudge-then-matches = すると、{ $later }は、大きくなりすぎずに{ $earlier }と同じ形を含むことができるでしょうか？
nudge-then-shapes = すると、{ $block }に、同じ矢印のほかのブロックと合う形は残るでしょうか？
