### omino 日本語版. This translation is model-made: CONTRIBUTING.md says how to correct it.

## The language

language-name = 日本語
language-plural-forms = other
language-plural-rule = 0
language-decimal-mark = .

## Lists, and sentences in a row

list-middle = { $first }、{ $next }
list-and = { $first }と{ $last }
list-and-of-many = { $first }、{ $last }
list-or = { $first }か{ $last }
sentences = { $first }{ $next }

## Places

place-cell = { $row }行{ $column }列
place-cells = { $row }行{ LIST($columns, last: "middle") }列
place-run = { $row }行{ $first }～{ $last }列
place-rows-middle = { $first }、{ $next }
place-rows =
    { $rows ->
        [2] { $first }と{ $last }
       *[other] { $first }、{ $last }
    }

## Genres and grades

genre-evolomino = シンカミノ
genre-fillomino = フィルオミノ
grade-easy = 初級
grade-medium = 中級
grade-hard = 上級
grade-expert = 難問
grade-beyond = 超難問

## The variants' rules in brief

variant-clause-trinudo = 面積が3より大きいブロックはない
variant-clause-all-odd = ブロックの面積はすべて奇数
variant-clause-all-even = ブロックの面積はすべて偶数
variant-clause-no-rectangles = 長方形のブロックはない
variant-clause-all-rectangles = ブロックはすべて長方形
variant-clause-no-2x2 = 2×2のマスを含むブロックはない
variant-clause-symmetry-area = ブロックはすべて点対称
variant-clause-snake-pit = ブロックはすべてヘビの形
variant-clause-snake-size = ヘビの長さは2マス以上
variant-clause-snake-path = ヘビは幅1マスで枝分かれしない
variant-clause-snake-apart = ヘビは自分の体に角でも触れない
variant-clause-snake-circle = 丸のマスはヘビの端になる
variant-clause-snake-grey = 灰色のマスはヘビの端にならない
variant-clause-nonconsecutive = 接するブロックの面積の差は1にならない
variant-clause-checkered = ブロックは2色で塗り分けられる
variant-clause-checkered-three = ブロックは2色で塗り分けられるので、1点にちょうど3つは集まらない
variant-clause-checkered-ring = ブロックは2色で塗り分けられるので、マスの輪が境界線を奇数回またぐことはない

## Fillomino's primer

primer-fillomino-task = すべての空きマスに数字を1つずつ入れます。タテヨコにつながった同じ数字のまとまりを、ブロックと呼びます。
primer-fillomino-size = ブロックの面積（マスの数）は、その数字と同じにします。1なら1マスだけ、2なら2マスのブロックです。
primer-fillomino-apart = 同じ面積のブロックどうしが辺で接してはいけません。角で触れるのはかまいません。
primer-fillomino-clues = 最初の数字（問題に書かれている数字）を2つ以上含むブロックや、1つも含まないブロックがあってもかまいません。
primer-fillomino-hidden = 「?」のマスには、どの数字が入ってもかまいません。
primer-fillomino-border = 最初から引かれている太線は、ブロックどうしの境界線です。
primer-fillomino-hole = 黒マスはどのブロックにも入らず、数字も入りません。
primer-fillomino-tip = ブロックが完成したら、線で囲んでおきましょう。
primer-fillomino-head-start = 問題の中の灰色の数字は、先に書き入れてある正しい数字です。
primer-fillomino-brief = すべてのマスに数字を入れます。タテヨコにつながった同じ数字が1つのブロックで、そのマスの数を数字と同じにします。最初の数字を複数含むブロックや、含まないブロックもあります。
primer-fillomino-pitch = 散らばった数字が、パッチワークのように盤面を埋めていくフィルオミノ。数字が教えてくれるのはブロックの面積だけ。その形を解き明かしましょう。
primer-fillomino-example = まずは、ほかの数字に囲まれて窮屈そうな数字を探しましょう。
primer-fillomino-stage-1 = 左上の2は下にしか伸びられません。3はあと2マス必要で、届くマスもちょうど2つです。すると、もう1つの2の出口も1つだけになります。
primer-fillomino-stage-2 = 上の4は、左へ、続いて下へ伸びるしかありません。そこでもう1つの4とつながるので、どちらも同じブロックに入ります。
primer-fillomino-stage-3 = 残りは3マスです。その右端のマスは1にも2にも接しているので、どちらも入りません。この3マスは、最初の数字を含まない3のブロックになります。
primer-fillomino-motto = 数字をつないでブロックに

## Fillomino's terms

term-fillomino-region = ブロック
term-fillomino-region-meaning = タテヨコにつながった同じ数字のまとまりで、マスの数がその数字と同じものです。少なくても多くてもいけません。
term-fillomino-region-forms = ブロック
term-fillomino-group = かたまり
term-fillomino-group-meaning = つながってはいるものの、まだマスが足りない同じ数字のまとまりです。ブロックになるまで伸ばします。同じ数字に接すると、その数字ともつながります。
term-fillomino-group-forms = かたまり
term-fillomino-finished = 完成
term-fillomino-finished-meaning = 必要なマスがすべてそろったブロックは、完成しています。その隣のマスに同じ数字は入りません。
term-fillomino-finished-forms = 完成
term-fillomino-room = 伸ばせる範囲
term-fillomino-room-meaning = かたまりをこれから伸ばしていけるマスのことで、すでに同じ数字が入っているマスも含みます。そのうち、かたまりのすぐ隣のマスを出口と呼びます。
term-fillomino-room-forms = 伸ばせる範囲, 出口
term-fillomino-pocket = 袋小路
term-fillomino-pocket-meaning = 数字や盤面の端に囲まれた、タテヨコにつながる空きマスのまとまりです。細長いとは限りません。
term-fillomino-pocket-forms = 袋小路
term-fillomino-new-region = 新しいブロック
term-fillomino-new-region-meaning = いまは空いているマスだけでできるブロックです。盤面にある数字は1つも含みません。
term-fillomino-new-region-forms = 新しいブロック
term-fillomino-ruled-out = 除外済み
term-fillomino-ruled-out-meaning = そのマスには入らないと、すでにわかっている数字です。図では、その数字を線で消して示します。
term-fillomino-ruled-out-forms = 除外済み, 除外

## Evolomino's primer

primer-evolomino-task = いくつかの白マスに四角を描きます。タテヨコにつながった四角のまとまりを、ブロックと呼びます。最初からある四角もブロックの一部です。
primer-evolomino-on-arrow = どのブロックも、矢印に乗る四角はちょうど1つです。
primer-evolomino-two-blocks = どの矢印も、2つ以上のブロックを通ります。
primer-evolomino-growth = 矢印の始点から終点へ向かって、ブロックは1つ前のブロックに四角を1つ足した形になります。形はずらすだけで、回転や裏返しはできません。
primer-evolomino-tip = 四角が入らないとわかったマスには、点を打っておきましょう。
primer-evolomino-head-start = 問題の中の灰色の四角は、先に描き入れてある正しい四角です。
primer-evolomino-answer-key = 答えでは、描き入れた四角を灰色で、1つ前のブロックから増えた四角を＋印で示します。
primer-evolomino-brief-answer-key = ＋は増えた四角です。
primer-evolomino-brief = いくつかの白マスに四角を描きます。タテヨコにつながった四角が1つのブロックです。どのブロックも四角がちょうど1つ矢印に乗り、どの矢印も2つ以上のブロックを通ります。矢印の向きに進むごとに、ブロックは前の形に四角を1つ足した形になります（回転・裏返しは不可）。
primer-evolomino-pitch = 形が「進化」していくパズル、シンカミノ。矢印をたどりながら、前の形に四角を1つずつ足して、ブロックを育てていきましょう。
primer-evolomino-example = 矢印は1本で、始点は左下です。そこから考えましょう。
primer-evolomino-stage-1 = 始点の四角は上に伸びられません。伸ばすと、ブロックの四角が2つ矢印に乗ってしまうからです。1つ目のブロックは、この四角だけです。
primer-evolomino-stage-2 = 2つ目のブロックは四角が2つで、矢印に乗るのは1つだけです。そこで右に伸びます。まわりのマスは空白になります。
primer-evolomino-stage-3 = 残った四角は、終点で矢印につながります。このブロックは横並びの2つを含む形になるので、3つ目の四角は右に入ります。終点の四角が、増えた四角です。
primer-evolomino-motto = 矢印にそってブロックが育つ

## Evolomino's terms

term-evolomino-block = ブロック
term-evolomino-block-meaning = タテヨコにつながった四角のまとまりです。解いている途中ではまだ伸びることがあり、接した四角はすべてその一部になります。
term-evolomino-block-forms = ブロック
term-evolomino-chain = ブロックの並び
term-evolomino-chain-meaning = 1本の矢印に乗るブロックを、始点から終点へ順に並べたものです。
term-evolomino-chain-forms = ブロックの並び
term-evolomino-order = 前、後
term-evolomino-order-meaning = 同じ矢印の上で、始点に近いほうが前、終点に近いほうが後です。2つのブロックの間に、どちらにも接しない別のブロックを置く余地がなければ、その2つは「すぐ前」「すぐ後」の関係です。すぐ後のブロックは、四角がちょうど1つ多くなります。
term-evolomino-order-forms = 前のブロック, 後のブロック, より前, より後, すぐ前, すぐ後
term-evolomino-letter = ブロックA
term-evolomino-letter-meaning = ヒントでは、ブロックに英字の名前をつけ、その中の1マスの位置を添えます。「2行3列に置くブロック」はまだ描かれていないもので、置くとすぐにつながる四角を太枠で示します。2つのブロックがつながったあとは、片方の名前で呼びます。
term-evolomino-arrow-cell = 矢印のマス
term-evolomino-arrow-cell-meaning = 矢印が通っているマスです。どのブロックも、これをちょうど1つ含みます。
term-evolomino-arrow-cell-forms = 矢印のマス
term-evolomino-way = 道
term-evolomino-way-meaning = 四角を矢印のマスまでつなげられる、ひと続きのマスです。ヒントでは、届く矢印のマスに◇印をつけ、最短の道を1つ太線で示します。遠回りの道は、色つきのマスを通ることがあります。矢印に乗ったブロックに接した道は、そのブロックにつながって終わります。
term-evolomino-way-forms = 道
term-evolomino-room = 伸ばせる範囲
term-evolomino-room-meaning = ブロック自身の四角と、これから含むかもしれないマスのことで、ヒントでは色をつけて示します。黒マス、点のマス、斜線のマス、面積の上限のために届かないマスは除きます。範囲のすべてを使うとは限りません。
term-evolomino-room-forms = 伸ばせる範囲
term-evolomino-hatched = 斜線
term-evolomino-hatched-meaning = いま考えているブロックには使えないマスです。使うと、矢印のマスが2つになる（ほかのブロックとつながる場合も含みます）か、四角が多くなりすぎます。
term-evolomino-hatched-forms = 斜線
term-evolomino-size-tag = 面積の札
term-evolomino-size-tag-meaning = 矢印のマスの「≤4」は、そこに乗るブロックの四角が全部で4個以下、「≥4」は4個以上という意味です。ヒントでは、理由を示してから札をつけ、必要な間だけ残します。四角を数えて上限を超えたときは、超えた分に×印がつきます。
term-evolomino-size-tag-forms = 札
term-evolomino-finished = 完成
term-evolomino-finished-meaning = もう伸ばせる場所がないブロックは、完成しています。
term-evolomino-finished-forms = 完成
term-evolomino-copy = 同じ形
term-evolomino-copy-meaning = ブロックの形を、回転も裏返しもせずに別の場所へずらしたものです。同じ矢印の後のブロックは、どれもこの形を含みます。
term-evolomino-copy-forms = 同じ形
term-evolomino-extra-square = 増えた四角
term-evolomino-extra-square-meaning = すぐ前のブロックと同じ形に、1つだけ足された四角です。後のブロックの形をずらして、すぐ前のブロックの伸ばせる範囲に重ねたとき、はみ出してよいのは増えた四角だけです。ヒントでは、ずらす前と後の両方に＋印をつけます。
term-evolomino-extra-square-forms = 増えた四角
term-evolomino-place = 置き方
term-evolomino-place-meaning = 形をずらして置ける位置のことで、点線で示します。置き方や形がいくつもあるときは、盤面の一部を番号つきの小さな図にして並べ、ブロックの四角を灰色にして英字をつけます。図の黒い太線は盤面の端です。
term-evolomino-place-forms = 置き方
term-evolomino-closest-try = いちばん惜しい置き方
term-evolomino-closest-try-meaning = どこにも収まらない形について、範囲からはみ出す四角がいちばん少ない置き方です。ヒントでは、はみ出す四角に×印をつけます。盤面の外に出るときは小さな図で示し、もとのブロックの同じ四角にも×印をつけます。形がブロックに重なる必要があるときは、重なる置き方だけを比べます。
term-evolomino-closest-try-forms = 惜しい置き方
term-evolomino-supposition = 仮定
term-evolomino-supposition-meaning = ためしに決めてみることで、「仮」の印をつけます。そこから導かれることも、仮のものとして描きます。ルール違反に行き着いたら仮定は誤りで、その逆が正しいとわかります。
term-evolomino-supposition-forms = 仮定
term-evolomino-dot = 点
term-evolomino-dot-meaning = そのマスが空白（四角が入らない）だというメモです。答えに点を打つ必要はありません。
term-evolomino-dot-forms = 空白

## Fillomino's course

course-fillomino-surprises = 見落としやすいこと
course-fillomino-no-clue = 最初の数字がないブロックもある
course-fillomino-no-clue-text = まわりのブロックが完成しても、残ったすき間には数字が必要です。問題のどこにもない数字が入ることもあります。
course-fillomino-no-clue-right = 最初の数字に4はありませんが、すき間には4しか入りません。
course-fillomino-corner = 同じ面積でも角なら触れてよい
course-fillomino-corner-text = マスがつながるのは、辺で接したときだけです。同じ面積のブロックは角で触れてもかまいませんが、辺で接すると1つのブロックになり、大きくなりすぎます。
course-fillomino-corner-wrong = 2が4マスつながっています。
course-fillomino-corner-right = 2のブロックどうしが、角で触れています。
course-fillomino-shared = 最初の数字どうしがつながることもある
course-fillomino-shared-text = 近くにある同じ数字は、同じブロックに入ることがよくあります。別々のブロックだと決めつけないようにしましょう。
course-fillomino-shared-right = 最初の数字3つが、同じブロックに入っています。
course-fillomino-ones = 1から始める
course-fillomino-ones-text = 1は最初から完成しています。完成したブロックは、ほかの数字にとって壁になります。
course-fillomino-way-out = 出口が1つの数字を探す
course-fillomino-way-out-text = 盤面の端や角、ほかの数字は、かたまりの行く手をふさぎます。まだ伸びる必要があり、隣の空きマスが1つだけなら、そのマスが決まります。
course-fillomino-room = 伸ばせる範囲を数える
course-fillomino-room-text = 大きな数字が届くマスを数えてみましょう。余裕が少なければ、必ず使うマスが見つかります。

## Evolomino's course

course-evolomino-opening = ブロックは矢印にそって育つ
course-evolomino-opening-text = ブロックの形をずらすと、矢印の先にある次のブロックに収まります。次のブロックは四角が1つ多くなります。
course-evolomino-opening-right = どのブロックも、1つ前の形に＋印の四角を足したものです。
course-evolomino-opening-wrong = 最後のブロックは、前の形が回転しています。回転させずにずらすと、×印のところではみ出します。
course-evolomino-mistakes = よくある3つの間違い
course-evolomino-turning = ブロックを回す・裏返す
course-evolomino-turning-text = 机の上のブロックを、持ち上げたり回したりせずにすべらせると考えましょう。次のブロックにすっぽり収まり、重ならない四角が1つだけなら正解です。
course-evolomino-turning-wrong = 色つきの四角は、1つ目のブロックを回転させた形です。
course-evolomino-turning-right = 同じ向きのまま、丸印の四角が増えています。
course-evolomino-stray = 矢印につながらない四角を残す
course-evolomino-stray-text = どの四角もブロックの一部で、どのブロックも矢印に乗ります。角で触れているだけでは、つながったことになりません。
course-evolomino-stray-wrong = 色つきの四角が、矢印につながっていません。
course-evolomino-stray-right = どのブロックも、四角が1つ矢印に乗っています。
course-evolomino-touching = ブロックどうしをくっつける
course-evolomino-touching-text = 辺で接した四角は、別々のつもりでも1つのブロックになります。ブロックの間は空けましょう。角で触れるのはかまいません。
course-evolomino-touching-wrong = これは1つのブロックで、矢印に2か所で乗っています。
course-evolomino-touching-right = すき間があるので、2つのブロックに分かれています。
course-evolomino-exercise = ずらしただけ？回した？
course-evolomino-exercise-question = 2つ目のブロックは、1つ目より四角が1つ多くなっています。1つ目の形をどう動かしたのでしょう？
course-evolomino-exercise-right = ずらしただけ
course-evolomino-exercise-wrong = 回転か裏返し
course-evolomino-exercise-right-clause = ずらしただけです
course-evolomino-exercise-wrong-clause = 回転か裏返しをしています
course-evolomino-exercise-1 = 色つきの四角は、1つ目のブロックを右にずらした形です。丸印が増えた四角です。
course-evolomino-exercise-2 = 1つ目は縦に3つ並んでいますが、2つ目には縦3つの並びがありません。
course-evolomino-exercise-3 = 横だけでなく上にもずれていますが、かまいません。増えた四角が矢印に乗っています。
course-evolomino-exercise-4 = 1つ目は右下がりの段、2つ目は左下がりの段になっています。
course-evolomino-short = 短い矢印から始める
course-evolomino-short-text = 矢印には、間を空けた2つのブロックが必要です。短い矢印では、置き方がほとんど決まります。
course-evolomino-short-right = 3マスの矢印では、ブロックは両端に乗ります。
course-evolomino-first = 矢印の最初のブロックがいちばん小さい
course-evolomino-first-text = 始点の四角1つだけ、ということもよくあります。どれか1つのブロックの面積がわかれば、矢印にそって数えるだけで、ほかの面積もわかります。
course-evolomino-first-right = 四角が1つ、2つ、3つと増えていきます。
course-evolomino-black = 矢印のそばの黒マスに注目する
course-evolomino-black-text = 黒マスはブロックの伸び方を制限します。窮屈なブロックがあると、その前後のブロックの形も限られます。
course-evolomino-black-right = 1つ目のブロックは伸びられないので、次は四角2つです。
course-evolomino-square = 四角
course-evolomino-dot = 点

## Fillomino's rules on a worksheet, in words for a child

pupil-fillomino-task = 空いているマスに数字を書きましょう。太い数字ははじめから入っています。
pupil-fillomino-region = たて・よこにとなり合う同じ数字は、1つのブロックになります。
pupil-fillomino-region-right = 2と2で1つのブロック。
pupil-fillomino-region-wrong = ななめはつながりません。
pupil-fillomino-size = ブロックのマスの数は、その数字と同じです。1なら1マスだけです。
pupil-fillomino-size-right = 4が4マスあります。
pupil-fillomino-size-wrong = 4が3マスしかありません。
pupil-fillomino-apart = 同じ数字のブロックどうしは、たて・よこにとなり合えません。
pupil-fillomino-apart-right = 2の組がはなれています。
pupil-fillomino-apart-wrong = 2が4マスになります。
pupil-fillomino-fill = マスはぜんぶうめます。太い数字が2つ以上あるブロックや、1つもないブロックもあります。
pupil-fillomino-fill-right = 太い2がなくてもできます。
pupil-fillomino-fill-wrong = 2マス空いたままです。
pupil-fillomino-stage-1 = のばせる場所が少ない数字をさがします。
pupil-fillomino-stage-2 = 3ののばし方は1通りです。すると、2も決まります。
pupil-fillomino-stage-3 = 上の4は左、下とのびて、左の4につながります。
pupil-fillomino-stage-4 = のこりが1や2ではルール3に合わないので、3が入ります。
pupil-fillomino-tip = やってみましょう！のばし方が1通りしかない数字をさがします。できたブロックは線でかこみましょう。

## Evolomino's rules on a worksheet, in words for a child

pupil-evolomino-task = いくつかの白いマスに四角をかきましょう。図の灰色が、かいた四角です。
pupil-evolomino-block = たて・よこにとなり合う四角は、1つのブロックです。はじめからある四角も数えます。
pupil-evolomino-block-right = 白い四角も数えます。
pupil-evolomino-block-wrong = ななめはつながりません。
pupil-evolomino-on-arrow = どのブロックも、四角が1つだけ矢印の上にのります。
pupil-evolomino-on-arrow-right = 1つずつのっています。
pupil-evolomino-on-arrow-wrong = 右は2つのっています。
pupil-evolomino-two-blocks = どの矢印も、2つ以上のブロックを通ります。矢印のどこにあってもかまいません。
pupil-evolomino-two-blocks-right = ブロックが3つあります。
pupil-evolomino-two-blocks-wrong = 1つでは足りません。
pupil-evolomino-growth = 矢印の向きに進むと、ブロックは前と同じ形に四角が1つ（＋）ふえます。
pupil-evolomino-growth-right = 四角が2つ、次は3つ。
pupil-evolomino-growth-wrong = 四角が2つ、次は4つ。
pupil-evolomino-slide = 形をずらして、どの四角を矢印にのせてもかまいません。回したり、うら返したりはできません。
pupil-evolomino-slide-right = ずらしただけです。
pupil-evolomino-slide-wrong = 形が回っています。
pupil-evolomino-stage-1 = はじめの四角は3つ。矢印の根もとから考えます。
pupil-evolomino-stage-2 = ルール2から、1つ目はのばせません。点は四角のないマスです。
pupil-evolomino-stage-3 = 次のブロックは四角が2つ。矢印にのるのは1つだけです。
pupil-evolomino-stage-4 = さいごは、よこならびの2つに、矢印の上の四角を足します。
pupil-evolomino-tip = やってみましょう！四角を矢印につなげて、ブロックの大きさと形をたしかめましょう。

## The ideas of Fillomino's lessons

idea-fillomino-printed-border = 最初からある境界線をはさむ2マスは別のブロックなので、違う数字が入ります。
idea-fillomino-too-big-if-joined = ある数字を入れると、その数字より多くのマスがつながってしまうなら、そこにその数字は入りません。
idea-fillomino-only-exit = マスが足りないかたまりは、伸びなければなりません。出口が1つなら、そこへ伸びます。同じ数字の完成したブロックに接すると大きくなりすぎるので、その隣へは伸ばせません。
idea-fillomino-lone-hole = 隣に空きマスがない空きマスは、隣のかたまりにつながるか、1になるかのどちらかです。
idea-fillomino-lone-pair = まわりのどこにもつながれない2つの空きマスは、両方を1にすると1どうしが接してしまいます。そのため、2のブロックになります。
idea-fillomino-exact-fit = 伸ばせる範囲が必要なマスの数とちょうど同じなら、かたまりはその範囲をすべて使います。
idea-fillomino-bottleneck = あるマスを使わないと伸ばせる範囲が足りなくなるなら、かたまりは必ずそのマスを使います。
idea-fillomino-one-number-left = 空きマスは、そこへ届くかたまりにつながるか、空きマスだけでできる新しいブロックに入ります。入らない数字を順に消していくと、1つだけ残ることがあります。最初の数字がないブロックは、こうして見つけます。
idea-fillomino-forced-join = 同じ数字の別のかたまりに接しないと完成できないなら、2つはつながります。すると面積から、間の通り道が限られます。
idea-fillomino-keep-apart = つながると大きくなりすぎる同じ数字のかたまりどうしは、接することができません。そのため、伸ばせる範囲は見た目より狭くなります。
idea-fillomino-least-size = 1の隣の空きマスは1ではないので、そのブロックはほかのマスにも広がります。広がった先でさらに入らない数字があれば、ブロックはもっと大きくなります。最初の数字がない大きなブロックは、こうして見つけます。
idea-fillomino-few-shapes = かたまりの伸ばし方が少ないときは、すべて描き出します。どの伸ばし方でも使うマスにはその数字が入り、どの伸ばし方でもブロックの隣になるマスには入りません。
idea-fillomino-stranded-cell = どのマスにも数字が必要です。どの数字も入らない空きマスが残るようには、かたまりを伸ばせません。
idea-fillomino-shared-room = いくつかのかたまりが同じ空きマスを取り合い、合わせてそのすべてを使い切ることがあります。そのとき、1つのかたまりしか届かない空きマスは、そのかたまりのものです。
idea-fillomino-area-count = 袋小路の空きマスを数え、そこに伸びるかたまりに必要な分を引きます。最初の数字がないブロックが使えるのは、その残りだけです。また、同じ数字のブロックが2つ入る広さがなければ、その数字のかたまりはすべて1つにつながります。
idea-fillomino-crowding = あるマスを使わない伸ばし方を描き出します。そのどれもが、ほかのかたまりを閉じ込めるか、数字の入らないマスを作るなら、かたまりはそのマスを使います。
idea-fillomino-awkward-number = 空きマスに小さな数字を入れてみて、できるブロックを描きます。それがかたまりを閉じ込めるか、数字の入らないマスを作るなら、その数字はそこに入りません。
idea-fillomino-what-if = 1つのマスについて仮定し、数ステップ進めてみます。ルール違反になれば、その逆が正解です。特に難しい問題では、その途中でもう一度仮置きをします。

## The ideas of Evolomino's lessons

idea-evolomino-short-arrow = 隣り合う矢印のマスの両方に四角は入りません。そのため、3マスの矢印では両端に1つずつブロックが乗ります。
idea-evolomino-keep-apart = ブロックが含む矢印のマスは1つだけです。2つ目の矢印のマスとつながってしまうマスは、空白です。
idea-evolomino-two-blocks-needed = どの矢印にも、ブロックが2つ以上乗ります。2つをどう置いても必ず使うマスには、四角が入ります。
idea-evolomino-stray-square = 矢印に乗っていない四角は、矢印までつなげる必要があります。進める方向が1つなら、そこへ伸びます。
idea-evolomino-size-bounds = ブロックは、すぐ前のものより四角がちょうど1つ多くなります。そのため、1つのブロックの伸ばせる範囲からほかのブロックの面積の上限が、いまある四角の数から下限がわかります。
idea-evolomino-out-of-reach = 障害物や面積の制限のためにどのブロックも届かないマスは、空白です。
idea-evolomino-exact-copy = 完成したブロックの形は、同じ向きで次のブロックに含まれます。次のブロックの伸ばせる範囲に同じ形の置き方が1通りしかなければ、そこに描きます。
idea-evolomino-must-contain = 前のブロックが未完成でも、後のブロックはどれもそれと同じ形を含みます。伸ばせる範囲に収まる置き方を探しましょう。どの置き方でも使うマスには、四角が入ります。
idea-evolomino-must-fit-inside = ブロックは、次のブロックから四角を1つ除いた形です。次のブロックの形を、前のブロックの伸ばせる範囲に重ねてみましょう。増えた四角がどれかわかれば、残りが前のブロックの形です。
idea-evolomino-only-owner = 矢印に乗っていない四角を、どのブロックなら取り込めるか考えます。どのブロックが取り込むにしても必ず使うマスには、四角が入ります。
idea-evolomino-no-room = 矢印のマスにブロックを置いてみます。そこに前のブロックの形が収まらないか、その形が次のブロックに収まらないなら、そのマスは空白です。逆に、2つのブロックの間にもう1つ必要なら、それを描きます。
idea-evolomino-no-shape-reaches = ブロックの隣に四角を置いてみます。そのせいで後のブロックが、前のブロックに四角を1つ足した形にできなくなるなら、そのマスは空白です。
idea-evolomino-crowding = ブロックどうしは接してはいけないので、四角の隣のマスは、ほかのブロックには使えなくなります。四角を置くとほかのブロックに必要な場所を奪ってしまうマスは、空白です。
idea-evolomino-few-shapes = ブロックの形の候補が少ないときは、すべて描き出します。前後のブロックと合わないものを除き、残った形に共通するところを探します。
idea-evolomino-ways-to-join = 矢印に乗っていない四角を取り込めるブロックが1つだけなら、そのために面積の大半を使います。それができる数少ない形を描き出し、共通するところを探します。
idea-evolomino-what-if = 1つのマスについて仮定し、数ステップ進めてみます。ルール違反になれば、その逆が正解です。
idea-evolomino-deep-what-if = 仮置きが行き詰まったら、その中でもう1つ仮置きをします。すると、最初の仮定のもとでマスが1つ決まり、その続きを進められます。

## Trinudo

variant-title-trinudo = トリヌード
variant-rule-trinudo = ブロックの面積は3以下です。
variant-right-trinudo = 数字は1、2、3だけです。
variant-wrong-trinudo = 4のブロックは大きすぎます。
variant-idea-trinudo = 面積は3以下なので、どのマスも1か2か3です。そのうち2つが入らないマスには、残りの1つが入ります。
fault-trinudo = この問題ではブロックの面積は3以下ですが、{ $place }に{ $number }が入っています。

## All Odd

variant-title-all-odd = 奇数のみ
variant-rule-all-odd = ブロックの面積はすべて奇数です。
variant-right-all-odd = 1、3、5はどれも奇数です。
variant-wrong-all-odd = 2のブロックは面積が偶数です。
variant-idea-all-odd = 面積はすべて奇数なので、2つの空きマスを2のブロックにはできません。両方を1にすると、1どうしが接します。そのため、どこかのかたまりが伸びてきます。
fault-all-odd = この問題ではブロックの面積はすべて奇数ですが、{ $place }に{ $number }が入っています。

## All Even

variant-title-all-even = 偶数のみ
variant-rule-all-even = ブロックの面積はすべて偶数です。
variant-right-all-even = 2、4、6はどれも偶数です。
variant-wrong-all-even = 5と1は奇数です。
variant-idea-all-even = 面積はすべて偶数なので、1はありません。隣に空きマスがない空きマスは、必ずかたまりにつながります。
fault-all-even = この問題ではブロックの面積はすべて偶数ですが、{ $place }に{ $number }が入っています。

## No Rectangles

variant-title-no-rectangles = 長方形禁止
variant-rule-no-rectangles = ブロックを長方形（正方形も含む）にしてはいけません。そのため、1と2はありません。
variant-right-no-rectangles = どのブロックも曲がっています。
variant-wrong-no-rectangles = まっすぐな1列も長方形です。
variant-idea-no-rectangles = 長方形のブロックは作れません。まっすぐな1列や正方形も長方形です。かたまりが長方形で完成してしまうマスには、伸ばせません。
fault-rectangle = この問題では長方形のブロックは作れませんが、{ $place }のブロックは長方形です。
fault-rectangle-size = この問題では長方形のブロックは作れませんが、{ $place }の{ $number }は必ず長方形になります。

## All Rectangles

variant-title-all-rectangles = 長方形のみ
variant-rule-all-rectangles = ブロックはすべて長方形（正方形も含む）です。
variant-right-all-rectangles = 正方形やまっすぐな1列も長方形です。
variant-wrong-all-rectangles = 3のブロックが曲がっています。
variant-idea-all-rectangles = ブロックはすべて長方形です。そのため、曲がったかたまりは、それを囲む長方形のマスをすべて使います。
fault-corner = この問題ではブロックはすべて長方形ですが、{ $place }で曲がっています。
fault-no-rectangle-fits = この問題ではブロックはすべて長方形ですが、{ $place }のかたまりは、その面積のどの長方形にも収まりません。

## No 2×2

variant-title-no-2x2 = 2×2禁止
variant-rule-no-2x2 = ブロックが2×2のマスを含んではいけません。
variant-right-no-2x2 = 曲がったり枝分かれしたりしてもかまいません。
variant-wrong-no-2x2 = 5のうち4マスが2×2になっています。
variant-idea-no-2x2 = ブロックの中に2×2は作れません。かたまりが2×2のうち3マスを使っていたら、残りの1マスにその数字は入りません。
fault-2x2 = この問題ではブロックの中に2×2は作れませんが、{ $place }に2×2ができています。

## Symmetry Area

variant-title-symmetry-area = シンメトリーエリア
variant-rule-symmetry-area = ブロックはすべて点対称（180度回しても同じ形）です。
variant-right-symmetry-area = どの形も、逆さにしても同じです。
variant-wrong-symmetry-area = 4のブロックは、逆さにすると上向きになります。
variant-idea-symmetry-area = ブロックはすべて点対称で、そのような形は多くありません。3のブロックは必ずまっすぐなので、どこに収まるかを考えましょう。
fault-lopsided = この問題ではブロックはすべて点対称ですが、{ $place }のブロックは点対称ではありません。
fault-too-few-to-turn = この問題ではブロックはすべて点対称ですが、{ $place }のかたまりは、点対称にすると面積を超えてしまいます。

## Snake Pit

variant-title-snake-pit = スネークピット
variant-rule-snake-pit = ブロックはすべてヘビの形です。ヘビは幅1マス、長さ2マス以上の一本道で、自分の体には角でも触れません。丸のマスはヘビの端になり、灰色のマスは端になりません。
variant-brief-snake-pit = ブロックはすべてヘビの形です。丸は端で、灰色のマスは端以外です。
variant-right-snake-pit = 丸は必ず端ですが、丸のない端もあります。
variant-wrong-snake-pit = 9の両端が角で触れています。
variant-idea-snake-pit = ブロックはヘビの形なので、伸びるのは両端からだけです。枝分かれしたり、自分の体に触れたり、丸を通り過ぎたりはしません。
fault-snake-size = ヘビの長さは2マス以上ですが、{ $place }に{ $number }が入っています。
fault-snake-square = ヘビの幅は1マスですが、{ $place }に2×2ができています。
fault-snake-branch = ヘビは枝分かれしませんが、{ $place }で枝分かれしています。
fault-snake-loop = ヘビには端が2つありますが、{ $place }のヘビは輪になっています。
fault-snake-touch = ヘビは自分の体に角でも触れてはいけませんが、{ $place }で触れています。
fault-snake-circle = { $place }の丸はヘビの端のはずですが、ヘビが通り抜けています。
fault-snake-grey = { $place }の灰色のマスはヘビの端になりませんが、ヘビがそこで終わっています。
variant-mark-circle = 丸
variant-mark-grey = 灰色のマス
variant-marks-circle = 丸{ $count }個
variant-marks-grey = 灰色のマス{ $count }個

## Nonconsecutive

variant-title-nonconsecutive = 連続数禁止
variant-rule-nonconsecutive = 辺で接するブロックどうしの面積の差が、1になってはいけません。
variant-right-nonconsecutive = 隣どうしの差は2以上です。
variant-wrong-nonconsecutive = 1が2のブロックに接しています。
variant-idea-nonconsecutive = 接するブロックの面積の差は1になりません。そのため、どの数字の隣にも、1つ大きい数字と1つ小さい数字は入りません。
fault-consecutive = この問題では接するブロックの面積の差は1になりませんが、{ $place }の{ $number }が{ $other_place }の{ $other_number }に接しています。

## Checkered

variant-title-checkered = 市松
variant-rule-checkered = 辺で接するブロックが違う色になるように、全体を2色で塗り分けられなければなりません。
variant-brief-checkered = 接するブロックどうしを、2色で塗り分けられるようにします。
variant-right-checkered = 同じ色のブロックは、角でしか触れません。
variant-wrong-checkered = 3つのブロックが集まり、3色必要になります。
variant-idea-checkered = 2色で塗り分けるので、1点にちょうど3つのブロックが集まることはありません。2×2のうち3マスが埋まると、残りの1マスが決まることがあります。
fault-three-meet = { $place }の右下の角に3つのブロックが集まっているので、2色では塗り分けられません。
fault-odd-ring = { $place }から始まるマスの輪が境界線を奇数回またぐので、2色では塗り分けられません。

## What Check says of a Fillomino

fault-filled-hole = { $place }は黒マスなので、数字は入りません。
fault-changed-number = { $place }の最初の数字は{ $number }なので、{ $entry }には変えられません。
fault-crossed-border = { $place }と{ $other_place }の間には最初から境界線があるので、両方に{ $number }は入りません。
fault-too-large = { $place }の{ $number }のかたまりは{ $count }マスありますが、{ $number }のブロックはちょうど{ $number }マスです。辺で接する同じ数字は、必ず同じブロックになります。
fault-no-room = { $place }の{ $number }のかたまりは{ $count }マスです。{ $number }マス必要ですが、もう伸ばせません。
fault-little-room = { $place }の{ $number }のかたまりは{ $count }マスです。{ $number }マス必要ですが、最大でも{ $room }マスにしかなりません。
fault-unfinished-region = { $place }の{ $number }のかたまりはいま{ $count }マスで、あと{ $missing }マス必要です。
fault-walled-in-by-one = { $place }のマスはまわりをふさがれています。隣に1があるので1は入らず、まわりのどのかたまりにもつながれません。
fault-walled-in = { $place }のマスはまわりをふさがれています。この問題のルールではそこに1は入らず、まわりのどのかたまりにもつながれません。
fault-too-many-guesses = 残りは「?」のマスだけですが、入れ方が多すぎて調べきれません。そこに入る数字も指定してください。
fault-hidden-cells =
    { $count ->
        [1] { $place }の「?」には、まわりの数字に合う数字がありません。
       *[other] { $place }など{ $count }個の「?」には、ほかの数字に合う入れ方がありません。
    }
fault-open-cells =
    { $count ->
        [1] { $place }のマスに、まだ数字が入っていません。
       *[other] { $place }など{ $count }マスに、まだ数字が入っていません。
    }

## What Check says of an Evolomino

fault-square-on-black = { $place }は黒マスなので、四角は入りません。
fault-square-left-out = { $place }の四角は最初からあるものなので、消せません。
fault-blocks-touch = 矢印のマス（{ $places }）の四角がつながっていますが、それぞれ別のブロックでなければなりません。ブロックどうしが触れてよいのは角だけです。
fault-not-on-arrow-yet =
    { $count ->
        [1] { $place }の四角は、まだ矢印につながっていません。矢印のマスまで伸ばす必要があります。
       *[other] { $place }のブロックは、まだ矢印に乗っていません。矢印のマスまで伸ばす必要があります。
    }
fault-cut-off =
    { $count ->
        [1] { $place }の四角は、どの矢印にも届きません。どのブロックも、矢印のマスをちょうど1つ含みます。
       *[other] { $place }のブロックは、どの矢印にも届きません。どのブロックも、矢印のマスをちょうど1つ含みます。
    }
fault-too-few-blocks-yet =
    { $count ->
        [0] { $place }から始まる矢印には、まだブロックがありません。2つ以上必要です。
       *[other] { $place }から始まる矢印には、まだブロックが1つしかありません。2つ以上必要です。
    }
fault-too-few-blocks =
    { $count ->
        [0] { $place }から始まる矢印にはブロックがなく、必要な2つを置く場所もありません。
       *[other] { $place }から始まる矢印にはブロックが1つしかなく、2つ目を置く場所がありません。
    }
fault-wrong-size = { $start }のブロックは四角が{ $count }個なので、同じ矢印の次のブロックは{ $needed }個のはずですが、{ $end }のブロックは{ $found }個です。
fault-wrong-copy =
    { $how ->
        [flipped] { $end }のブロックは、{ $start }のブロックを裏返した形になっています。裏返さずにずらしてから、四角を1つ足してください。
       *[turned] { $end }のブロックは、{ $start }のブロックを回転させた形になっています。回転させずにずらしてから、四角を1つ足してください。
    }
fault-wrong-shape = { $end }のブロックは、四角の数は合っていますが、{ $start }のブロックに四角を1つ足した形ではありません。
fault-may-be-mended = { $fault }四角を足せば、まだ直せるかもしれません。

## A puzzle in one line

summary-parts = { $first }／{ $next }
summary-clues =
    { $count ->
        [0] 最初の数字なし
       *[other] 最初の数字{ $count }個
    }
summary-clue-range = { summary-clues }（{ $least }～{ $most }）
summary-hidden = 「?」{ $count }個
summary-borders = 境界線{ $count }本
summary-holes = { summary-black }
summary-regions = ブロック{ $count }個（{ $size }マス）
summary-region-range = ブロック{ $count }個（{ $least }～{ $most }マス）
summary-unclued =
    { $count ->
        [0] どれも最初の数字あり
       *[other] うち{ $count }個は最初の数字なし
    }
summary-arrows =
    { $count ->
        [0] 矢印なし
       *[other] 矢印{ $count }本（{ $lengths }マス）
    }
summary-arrow-range = 矢印{ $count }本（{ $least }～{ $most }マス）
summary-black =
    { $count ->
        [0] 黒マスなし
       *[other] 黒マス{ $count }個
    }
summary-printed =
    { $count ->
        [0] 最初の四角なし
       *[other] 最初の四角{ $count }個
    }
summary-blocks = ブロック{ $blocks }個（四角{ $squares }個）
variant-note = { $title }：{ $rule }
puzzle-title = { $genre } { $width }×{ $height }
puzzle-title-with-variants = { $title }（{ $variants }）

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
reason-number =
    { $form ->
        [in-cells] { $number }マス
       *[plain] { $number }
    }
reason-numbers =
    { $form ->
        [any-cells]
            { $is_run ->
                [yes] { $first }～{ $last }マス
               *[no] { LIST($numbers, last: "or", form: "in-cells") }
            }
        [any]
            { $is_run ->
                [yes] { $first }～{ $last }のどれか
               *[no]
                    { COUNT($numbers) ->
                        [1] { LIST($numbers) }
                        [2] { LIST($numbers, last: "or") }
                       *[other] { LIST($numbers, last: "middle") }のどれか
                    }
            }
       *[all]
            { $is_run ->
                [yes] { $first }～{ $last }
               *[no]
                    { COUNT($numbers) ->
                        [2] { LIST($numbers) }
                       *[other] { LIST($numbers, last: "middle") }
                    }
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
    { PHRASE($outcome, form: "any") }にブロックを置くと、この矢印に必要なもう1つのブロックを置けなくなります。{ COUNT($outcome) ->
        [1] よって、このマスは空白です。
       *[other] よって、これらのマスは空白です。
    }

## Evolomino's reasons: every square is joined to an arrow

reason-why-hatched =
    { COUNT($barred) ->
        [0] { "" }
       *[other] （斜線のマスを使うと、矢印のマスが2つになります）
    }
reason-sources = 色つきのマスを通って届く矢印のマスは、{ $sources }だけです{ reason-why-hatched }。
reason-evolomino-stray-exit =
    { PHRASE($block, at: "start") }はまだ矢印に乗っていないので、伸ばす必要があります。進むには{ $outcome }を通るしかありません。{ COUNT($outcome) ->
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
        [0] しかし、四角は最大{ $most }個です。
       *[other] しかし、四角は最大{ $most }個です（超えた分が×印）。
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
               *[other] { PHRASE($block, at: "start") }の四角は最大{ $most }個で、太枠の分に足せるのはあと{ $spare }個です。色つきのマスより先には届きません。よって、{ PHRASE($outcome, form: "is") }。
            }
    }

## Evolomino's reasons: each block adds one square

reason-their-most =
    { $is_finished ->
        [yes] { PHRASE($other, at: "start") }は四角{ $theirs }個で完成しています。
       *[no]
            { COUNT($counted) ->
                [0] { PHRASE($other, at: "start") }の四角は最大{ $theirs }個です。
               *[other] { PHRASE($other, at: "start") }の伸ばせる範囲は、自身も含めて番号つきの{ $theirs }マスだけです。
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
reason-evolomino-room-for = { PHRASE($block, at: "start") }の伸ばせる範囲は、自身も含めて番号つきの{ COUNT($counted) }マスだけです{ reason-why-hatched }。
reason-evolomino-at-most-after = { reason-their-most }{ $block }はそれより後にあり、{ reason-blocks-that-fit }ブロックごとに1個増えるので、{ $block }の四角は最大{ $size }個です。
reason-evolomino-at-most-before =
    { reason-their-most }{ $between ->
        [0] { $block }はそれより前にあります。
       *[other] { $block }はそれより前にあり、間には{ $middle }に乗るブロックがあります。
    }ブロックごとに1個増えるので、{ $block }の四角は最大{ $size }個です。
reason-evolomino-at-least-before = { reason-their-least }{ $block }はそれより前にあり、{ reason-blocks-that-fit }ブロックごとに1個増えるので、{ $block }には四角が{ $size }個以上必要です。
reason-evolomino-at-least-after =
    { reason-their-least }{ $between ->
        [0] { $block }はそれより後にあります。
       *[other] { $block }はそれより後にあり、間には{ $middle }に乗るブロックがあります。
    }ブロックごとに1個増えるので、{ $block }には四角が{ $size }個以上必要です。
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
        [yes] それを置けるのは{ PHRASE($cells, form: "any") }（色つき）だけで、その四角は最大{ $theirs }個です。よって、{ $block }の四角は最大{ $size }個です。
       *[no] それを置けるのは{ PHRASE($cells, form: "any") }（色つき）だけで、その四角は{ $theirs }個以上です。よって、{ $block }の四角は{ $size }個以上です。
    }
reason-evolomino-finished = { PHRASE($block, at: "start") }の四角はすでに{ $size }個で、これ以上は増やせません。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-too-many-joined = { PHRASE($block, at: "start") }の四角は最大{ $size }個です。{ PHRASE($outcome, form: "any") }に四角を置くと{ $strays }とつながり、{ $least }個以上になってしまいます。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-must-grow =
    { PHRASE($block, at: "start") }には四角が{ $size }個以上必要です。{ PHRASE($outcome, form: "any") }が空白だと、最大でも{ $most }個にしかなりません{ reason-why-hatched }。{ COUNT($outcome) ->
        [1] よって、このマスには四角が入ります。
       *[other] よって、これらのマスには四角が入ります。
    }
reason-evolomino-none-before = { PHRASE($block, at: "start") }の四角は1個だけで、その前にもっと小さいブロックは置けません。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-none-between = { PHRASE($earlier, at: "start") }の四角は{ $least }個以上、{ $later }の四角は最大{ $most }個です。その中間の面積はないので、間にブロックは入りません。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-none-after =
    { PHRASE($earlier, at: "start") }より後のブロックには、四角が{ $size }個以上必要です。{ COUNT($outcome) ->
        [1] { $outcome }に置くブロックは、最大でも四角{ $most }個です{ reason-why-hatched }。よって、このマスは空白です。
       *[other] { $outcome }に置くブロックは、どれも最大で四角{ $most }個です{ reason-why-hatched }。よって、これらのマスは空白です。
    }
reason-evolomino-too-small =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、伸ばせるマスがありません{ reason-why-hatched }。
       *[other] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、伸ばせる範囲は、自身も含めて番号つきの{ COUNT($counted) }マスだけです{ reason-why-hatched }。
    }
reason-evolomino-too-small-so-empty =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、伸ばせるマスがありません{ reason-why-hatched }。よって、{ PHRASE($outcome, form: "is") }。
       *[other] { PHRASE($block, at: "start") }には四角が{ $least }個以上必要ですが、伸ばせる範囲は、自身も含めて番号つきの{ COUNT($counted) }マスだけです{ reason-why-hatched }。よって、{ PHRASE($outcome, form: "is") }。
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
                        [0] { $later }の形を、{ $earlier }をすっかり覆うようにうまくずらせば、はみ出す四角は1個までのはずです。
                       *[other] { $later }の形を、{ $earlier }をすっかり覆うようにうまくずらせば、{ $earlier }の伸ばせる範囲からはみ出す四角は1個までのはずです。
                    }
               *[no]
                    { COUNT($room) ->
                        [0] { $later }の形をうまくずらして{ $earlier }に重ねれば、はみ出す四角は1個までのはずです。
                       *[other] { $later }の形をうまくずらして{ $earlier }の伸ばせる範囲に重ねれば、はみ出す四角は1個までのはずです。
                    }
            }
       *[no]
            { COUNT($room) ->
                [0] { $earlier }と同じ形が、{ $later }の中に収まるはずです。
               *[other] { $earlier }と同じ形が、{ $later }の伸ばせる範囲に収まるはずです。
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
reason-evolomino-one-place = { reason-holds-copy }その形が{ $later }の伸ばせる範囲に収まるのは、点線の位置だけです。よって、{ PHRASE($outcome, form: "is") }。
reason-evolomino-places =
    { reason-holds-copy }{ COUNT($ghost) ->
        [0] その形が{ $later }の伸ばせる範囲に収まる置き方は、下の図の{ COUNT($shifts) }通りだけです。
       *[other] その形が{ $later }の伸ばせる範囲に収まる置き方は、点線の位置だけです。
    }
reason-evolomino-places-back =
    { $is_finished ->
        [yes]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") }は完成していて、{ $earlier }のすぐ後にあります。{ $later }の形を、{ $earlier }をすっかり覆うようにうまくずらせば、はみ出す四角は1個（＋印）までのはずです。
               *[other] { PHRASE($later, at: "start") }は完成していて、{ $earlier }のすぐ後にあります。{ $later }の形を、{ $earlier }をすっかり覆うようにうまくずらせば、{ $earlier }の伸ばせる範囲からはみ出す四角は1個（＋印）までのはずです。
            }
       *[no]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") }はまだ伸びるかもしれませんが、{ $earlier }のすぐ後にあります。{ $later }の形をうまくずらして{ $earlier }に重ねれば、はみ出す四角は1個（＋印）までのはずです。
               *[other] { PHRASE($later, at: "start") }はまだ伸びるかもしれませんが、{ $earlier }のすぐ後にあります。{ $later }の形をうまくずらして{ $earlier }の伸ばせる範囲に重ねれば、はみ出す四角は1個（＋印）までのはずです。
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
       *[other] 置き方{ $numbers }のいずれでも、その形は{ $outcome }を覆います。
    }{ COUNT($outcome) ->
        [1] よって、このマスには四角が入ります。
       *[other] よって、これらのマスには四角が入ります。
    }
reason-evolomino-covered-back =
    { COUNT($numbers) ->
        [0] ＋印の四角は{ $block }の伸ばせる範囲の外に出るので、これが{ $later }で増えた四角です。
       *[other] 置き方{ $numbers }では、＋印の四角は{ $block }の伸ばせる範囲の外に出るので、これが{ $later }で増えた四角です。
    }{ COUNT($numbers) ->
        [0] 残りの点線のマスは{ $block }の一部です。よって、{ PHRASE($outcome, form: "is") }。
        [1]
            { COUNT($outcome) ->
                [1] 残りの点線のマスは{ $block }の一部で、この置き方は{ $outcome }を覆います。よって、このマスには四角が入ります。
               *[other] 残りの点線のマスは{ $block }の一部で、この置き方は{ $outcome }を覆います。よって、これらのマスには四角が入ります。
            }
       *[other]
            { COUNT($outcome) ->
                [1] 残りの点線のマスは{ $block }の一部で、どの置き方も{ $outcome }を覆います。よって、このマスには四角が入ります。
               *[other] 残りの点線のマスは{ $block }の一部で、どの置き方も{ $outcome }を覆います。よって、これらのマスには四角が入ります。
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
        [1] { PHRASE($later, at: "start") }は、{ $earlier }と同じ形に四角を1個だけ足した形のはずです。
       *[other] { PHRASE($later, at: "start") }は、{ $earlier }と同じ形に四角を最大{ $steps }個足した形のはずです。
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
                [yes] 形{ $numbers }のいずれでも、{ $block }は{ $outcome }を含みます。
               *[no] 形{ $numbers }のいずれでも、{ $block }は{ $outcome }に接しますが、含みません。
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
reason-fillomino-room-apart = { PHRASE($group, at: "start") }にはあと{ $missing }マス必要です。{ $outcome }を避けると、斜線の{ $number }に接するマスも使えず、{ reason-room-left }。よって、{ PHRASE($outcome, form: "is") }。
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
                [1] 完成した{ $touched }のブロックに接するため
               *[other] どれも同じ数字の完成したブロックに接するため
            }
       *[other]
            { COUNT($touched) ->
                [0] 除外済みのため
               *[other] どれも除外済みか、同じ数字の完成したブロックに接するため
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
               *[other] 隣に1があり、「{ $clause }」というルールもあるので、1は入りません。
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
        [0] この袋小路に接するかたまりにも、{ $size }より大きい数字はありません。よって、入る数字は{ $size }以下です。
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
    { $cell }は、斜線の{ $numbers }にはつながれません。{ $count ->
        [1]
            { COUNT($finished) ->
                [0] 斜線のかたまりはあと{ PHRASE($needs, form: "any-cells") }で完成するので、{ $cell }まで届かないからです。
               *[other] 斜線のかたまりはあと{ PHRASE($needs, form: "any-cells") }で完成するので、同じ数字の完成したブロックを避けると{ $cell }まで届かないからです。
            }
       *[other]
            { COUNT($finished) ->
                [0] 斜線のかたまりはどれもあと{ PHRASE($needs, form: "any-cells") }で完成するので、{ $cell }まで届かないからです。
               *[other] 斜線のかたまりはどれもあと{ PHRASE($needs, form: "any-cells") }で完成するので、同じ数字の完成したブロックを避けると{ $cell }まで届かないからです。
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
reason-fillomino-too-few-to-share = これらのかたまりには合わせて{ PHRASE($needs, form: "sum") }＝{ $total }マス必要ですが、届くマスは{ COUNT($room) }マスしかありません。これでは、どれかの面積が足りません。
reason-fillomino-none-to-spare = これらのかたまりには合わせて{ PHRASE($needs, form: "sum") }＝{ $total }マス必要で、届くマスもちょうど{ COUNT($room) }マスです。よって、そのすべてを使います。
reason-fillomino-only-one-reaches = 斜線のかたまりが届くのは、色つきのマスだけです。{ $outcome }を使えるのは{ $group }だけです。よって、{ PHRASE($outcome, form: "is") }。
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
               *[other] 太枠のかたまりは、それぞれ別のブロックになります（同じ数字どうしは、つなぐと大きすぎます）。合わせて{ PHRASE($numbers, form: "sum") }＝{ $total }マスを使います。
            }
    }
reason-fillomino-one-region =
    完成したブロックに囲まれて残っているのは、この{ COUNT($area) }マスです。{ $total ->
        [0] ここには、{ $number }のブロックを2つ作る広さがありません。
       *[other] そのうち{ $total }マスは斜線の数字のブロックが使い、残りの{ $spare }マスには、{ $number }のブロックを2つ作る広さがありません。
    }よって、太枠の{ $number }は同じブロックです。

## Fillomino's reasons: the ways to finish a group

reason-fillomino-one-way =
    { PHRASE($group, at: "start") }には、あと{ $missing }マス必要です。{ COUNT($kept_off) ->
        [0]
            { $filled ->
                [0] 届くのは色つきのマスだけです。
               *[other] 伸ばし方は1通りだけで、色つきの{ $number }ともつながります。
            }
       *[other]
            { $filled ->
                [0] 斜線の{ $number }に接しないようにすると、届くのは色つきのマスだけです。
               *[other] 斜線の{ $number }に接しないようにすると、伸ばし方は1通りだけで、色つきの{ $number }ともつながります。
            }
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-ways =
    { COUNT($avoided) ->
        [0]
            { COUNT($kept_off) ->
                [0]
                    { $filled ->
                        [0] { PHRASE($group, at: "start") }は、色つきの範囲であと{ $missing }マス伸ばす必要があります。
                       *[other] { PHRASE($group, at: "start") }は、色つきの範囲であと{ $missing }マス伸ばす必要があります（色つきの{ $number }も1マスと数えます）。
                    }
               *[other]
                    { $filled ->
                        [0] { PHRASE($group, at: "start") }は、斜線の{ $number }に接しないように、色つきの範囲であと{ $missing }マス伸ばす必要があります。
                       *[other] { PHRASE($group, at: "start") }は、斜線の{ $number }に接しないように、色つきの範囲であと{ $missing }マス伸ばす必要があります（色つきの{ $number }も1マスと数えます）。
                    }
            }
       *[other]
            { COUNT($kept_off) ->
                [0]
                    { $filled ->
                        [0] { PHRASE($avoided, form: "as-not") }なら、{ $group }は、色つきの範囲であと{ $missing }マス伸ばす必要があります。
                       *[other] { PHRASE($avoided, form: "as-not") }なら、{ $group }は、色つきの範囲であと{ $missing }マス伸ばす必要があります（色つきの{ $number }も1マスと数えます）。
                    }
               *[other]
                    { $filled ->
                        [0] { PHRASE($avoided, form: "as-not") }なら、{ $group }は、斜線の{ $number }に接しないように、色つきの範囲であと{ $missing }マス伸ばす必要があります。
                       *[other] { PHRASE($avoided, form: "as-not") }なら、{ $group }は、斜線の{ $number }に接しないように、色つきの範囲であと{ $missing }マス伸ばす必要があります（色つきの{ $number }も1マスと数えます）。
                    }
            }
    }伸ばし方は、下の図の{ COUNT($shapes) }通りだけです。
reason-fillomino-ways-at =
    { COUNT($kept_off) ->
        [0]
            { $filled ->
                [0] { PHRASE($guess, form: "as") }なら、そのブロックは、色つきの範囲であと{ $missing }マス伸ばす必要があります。
               *[other] { PHRASE($guess, form: "as") }なら、そのブロックは、色つきの範囲であと{ $missing }マス伸ばす必要があります（色つきの{ $number }も1マスと数えます）。
            }
       *[other]
            { $filled ->
                [0] { PHRASE($guess, form: "as") }なら、そのブロックは、斜線の{ $number }に接しないように、色つきの範囲であと{ $missing }マス伸ばす必要があります。
               *[other] { PHRASE($guess, form: "as") }なら、そのブロックは、斜線の{ $number }に接しないように、色つきの範囲であと{ $missing }マス伸ばす必要があります（色つきの{ $number }も1マスと数えます）。
            }
    }伸ばし方は、下の図の{ COUNT($shapes) }通りだけです。
reason-fillomino-way =
    { COUNT($joined) ->
        [0] 伸ばし方その{ $place }（全{ $count }通り）：{ PHRASE($group, at: "start") }は{ $guess }に伸びて完成します。
       *[other] 伸ばし方その{ $place }（全{ $count }通り）：{ PHRASE($group, at: "start") }は{ $guess }に伸びて、太枠のほかの{ $number }とつながり、完成します。
    }{ COUNT($beside) ->
        [0] { "" }
       *[other] このとき、隣の{ PHRASE($beside, form: "cannot-be") }。
    }
reason-fillomino-failing-way = 伸ばし方その{ $place }（全{ $count }通り）。
reason-fillomino-all-cover =
    { $failed ->
        [0] どの伸ばし方でも{ $outcome }を使います。
       *[other] 成り立つ伸ばし方はどれも{ $outcome }を使います。
    }よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-all-touch =
    { $failed ->
        [0] どの伸ばし方でも、完成したブロックが{ $outcome }に接します。
       *[other] 成り立つどの伸ばし方でも、完成したブロックが{ $outcome }に接します。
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
        [0] 伸ばし方その{ $barred }は、{ reason-rule }に反します。
       *[other] 伸ばし方その{ $barred }は、{ reason-rule }に反します。伸ばし方その{ $too_large }は大きすぎます。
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
reason-fillomino-some-ways-barred = { reason-barred-ways }残るのは伸ばし方その{ $left }です。
reason-fillomino-one-way-left = { reason-barred-ways }残るのは伸ばし方その1だけです。よって、{ PHRASE($outcome, form: "is") }。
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
reason-fillomino-only-way-finishes = { PHRASE($group, at: "start") }が完成するのは、伸ばし方その1だけです。よって、{ PHRASE($outcome, form: "is") }。
reason-fillomino-confined =
    { COUNT($shapes) ->
        [1] { reason-rule }を守ると、{ $cell }を含むブロックは、下の図の形までしか広がれません。
       *[other] { reason-rule }を守ると、{ $cell }を含むブロックは、下の図のどれかの形までしか広がれません。
    }よって、入る数字は{ $size }以下です。
reason-fillomino-allowed-shapes =
    { reason-rule-here }{ COUNT($shapes) ->
        [0] そのため、この盤面に{ $number }のブロックは置けません。
        [1] この盤面の{ $number }のブロックは、下の図の形だけです（回転や裏返しも可）。
       *[other] この盤面の{ $number }のブロックは、下の図の{ COUNT($shapes) }種類のどれかです（回転や裏返しも可）。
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
       *[other] { $place }番目の候補（全{ $count }個）が中心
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
               *[other] { reason-with-centre }で、{ PHRASE($guess, form: "as") }、さらに{ $avoided }を使わないなら、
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
        [yes] { reason-with-centre-and }ブロックは接する{ $number }とその半回転した先を取り込み、×印のマスも含みます。
       *[no] { reason-with-centre-and }ブロックは×印のマスに接して、それを取り込みます。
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

## Techniques

technique-allowed-shapes = 許される形
technique-area-count = 面積の勘定
technique-awkward-number = じゃまな数字
technique-barred-borders = 引けない境界線
technique-barred-neighbour = 隣に置けない数字
technique-barred-shape = 禁止の形
technique-barred-size = 禁止の面積
technique-bottleneck = 必ず通るマス
technique-complete-the-shape = 形の補完
technique-crowding = 場所ふさぎ
technique-deep-what-if = 二重の仮置き
technique-exact-copy = そっくり写し
technique-exact-fit = ぴったりの広さ
technique-few-shapes = 形の絞り込み
technique-find-the-centre = 中心探し
technique-forced-join = 合流の確定
technique-keep-apart = 接触の回避
technique-least-size = 面積の下限
technique-lone-hole = 1マスの穴
technique-lone-pair = 2マスの穴
technique-must-contain = 前の形を含む
technique-must-fit-inside = 次の形に収まる
technique-no-room = 場所不足
technique-no-shape-fits = 入る形なし
technique-no-shape-reaches = 届く形なし
technique-one-number-left = 残る数字はひとつ
technique-only-exit = 出口はひとつ
technique-only-owner = つなぎ先はひとつ
technique-out-of-reach = 届かないマス
technique-printed-border = 最初の境界線
technique-shared-room = 場所の分け合い
technique-short-arrow = 短い矢印
technique-size-bounds = 面積の上限と下限
technique-stranded-cell = 取り残されるマス
technique-stray-square = はぐれた四角
technique-too-big-if-joined = つなぐと大きすぎ
technique-two-blocks-needed = ブロックは2つ以上
technique-ways-to-join = つなぎ方の絞り込み
technique-what-if = 仮置き

## Headings of hints

heading-area-count = マスを数える
heading-awkward-number = 数字を試す
heading-bottleneck = 欠かせないマス
heading-crowding = 場所が足りない
heading-deep-what-if = 仮置き
heading-forced-join = 必ずつながる
heading-least-size = いちばん小さい面積
heading-lone-hole = 空きマスが1つ
heading-lone-pair = 空きマスが2つ
heading-must-contain = 同じ形を当てはめる
heading-must-fit-inside = 形を当てはめる
heading-no-room = 矢印のマスを試す
heading-no-shape-reaches = 四角を試す
heading-only-owner = 矢印につなぐ
heading-size-bounds = ブロックの面積
heading-stranded-cell = 入る数字がない
heading-stray-square = 矢印につなぐ

## What a hint says first

advice-solved = この問題は解けています。
advice-no-answer = この問題には答えがないので、進められるステップもありません。
advice-late = 間違いも次のステップも見つからないうちに、時間切れになりました。
advice-unchecked = 時間切れのため、書き込みが正しいかどうかは確認できていません。
advice-look = { $cells }に注目してください。
advice-several-answers = ここまでに間違いはありません。ただ、この問題には答えが複数あり、手筋で決まるマスはもうありません。
advice-beyond = ここまでに間違いはありません。ただ、次のステップはominoの手筋では見つけられません。
advice-no-step = 次のステップは見つかりませんでした。
advice-mistake = { $cell }の書き込みは間違いです。こうなる答えはありません。
advice-mistakes = { $cells }の書き込みは間違いです。
advice-conflict = { $cells }の書き込みのどれかが間違いです。これらが同時に成り立つ答えはありません。
advice-reason-too-long = 今の盤面からでは、理由が長すぎて説明できません。
advice-reason-late = 理由が見つからないうちに、時間切れになりました。

## Verdicts of hint, explain and check

verdict-line = { $word }：{ $text }
verdict-word =
    { $word ->
        [mistake] 間違い
        [step] 次のステップ
        [stuck] 手詰まり
        [solved] 正解
        [not-solved] 未完成
        [finished] 完成
        [unique] 唯一解
        [multiple] 複数解
        [none] 解なし
       *[unknown] 不明
    }
verdict-grade = { $grade }

## Explanations

explain-steps =
    { $count ->
        [0] 0ステップ
       *[other] { $count }ステップ（{ $tiers }）
    }
explain-steps-of-tier = { $tier }{ $count }回
explain-solved = { $steps }で解けました。
explain-rating = 難しさの点数は{ $rating }です。
explain-beyond = 答えはひとつですが、手筋では{ explain-stuck }。
explain-stuck =
    { $has_steps ->
        [yes] { $steps }より先に進めません
       *[no] 最初の一手が見つかりません
    }
explain-no-grade = { explain-why-no-grade }。
explain-why-no-grade =
    { $status ->
        [multiple] この問題には答えが2つ以上あります
        [none] この問題には答えがありません
        [unique] 答えはひとつですが、途中で時間切れになりました
       *[unknown] 時間切れになりました
    }
explain-steps-taken = 手筋で{ $steps }まで進みました。
explain-crux = いちばん見つけにくい山場は、{ $step }です。
explain-step-number = ステップ{ $number }
explain-step-heading =
    { $is_crux ->
        [yes]
            { $is_easy ->
                [yes] 【{ $title }・山場】
               *[no] 【{ $title }・{ $tier }・山場】
            }
       *[no]
            { $is_easy ->
                [yes] 【{ $title }】
               *[no] 【{ $title }・{ $tier }】
            }
    }
explain-why = 【理由】

## An explanation as a web page

document-open = puzz.linkで開く
document-puzzle = 問題
document-steps = 解き方
document-cell-names = マスは行と列で表します。2行3列は、上から2番目、左から3番目のマスです。
document-few-pictures = ページを軽くするため、図は{ $count }ステップのうち{ $drawn }ステップにだけつけています。難しいものから順に選びました。
document-part = ステップ{ $step }の図{ $part }
document-crux = 山場
document-rows = 図は{ $top }～{ $bottom }行の部分です。
document-columns = 図は{ $left }～{ $right }列の部分です。
document-rows-and-columns = 図は{ $top }～{ $bottom }行、{ $left }～{ $right }列の部分です。
document-sample = 記号の見本
document-dot = 空白と決まったマス
document-answer = 答え
document-reached = ここまでの盤面
document-summary = { $summary }。

## The command check

attempt-solved = すべてのルールを満たしています。
attempt-right-so-far = 今のところルール違反はありません。
attempt-mistakes = 印のついたマスに、間違いが{ $count }件あります。
attempt-wrong = 間違っているところ：
attempt-unfinished = まだ途中のところ：
attempt-fault = 【{ $rule }】{ $text }
attempt-rule =
    { $id ->
        [changed-clue] 問題の書き換え
        [blocks-touch] ブロックの接触
        [block-on-no-arrow] 矢印に乗らないブロック
        [too-few-blocks] ブロック不足
        [wrong-size] 面積が違う
        [wrong-shape] 形が違う
        [turned-or-flipped] 回転・裏返し
        [filled-hole] 黒マスに数字
        [crossed-border] 境界線をまたぐ
        [region-too-large] ブロックが大きすぎる
        [region-too-small] ブロックが小さすぎる
        [unfinished-region] 未完成のブロック
        [no-number-fits] 入る数字がない
        [open-cells] 空きマスあり
        [odd-size] 面積が奇数
        [even-size] 面積が偶数
        [larger-than-three] 面積が4以上
        [rectangle] 長方形
        [not-a-rectangle] 長方形でない
        [covers-a-square] 2×2を含む
        [consecutive-neighbours] 連続する数が接する
        [needs-a-third-colour] 2色で塗れない
        [not-a-snake] ヘビの形でない
        [not-symmetric] 点対称でない
       *[other] { $english }
    }
attempt-missing = チェックする解答がありません。
attempt-malformed = 解答を読み取れません（{ $error }）。
attempt-no-grid = 返答の中に、縦{ $height }マス、横{ $width }マスの盤面がありません。課題の指示は「{ $form }」です。
attempt-how-to-give = 盤面の各行を書いたファイルか、「position」または「response」のあるレコードを指定してください。
attempt-use-solve = 問題そのものが唯一解かどうかは、「omino solve」で調べられます。
attempt-reward = 報酬：{ $reward }
attempt-earlier-block = 前のブロック
attempt-later-block =
    { $how ->
        [flipped] 次のブロック：裏返して＋を追加
       *[turned] 次のブロック：回転して＋を追加
    }

## Keys to the grids in a terminal. Each follows its sign

terminal-symbol =
    { $symbol ->
        [black] 黒マス
        [printed-square] 最初からある四角
        [drawn-square] 書き込んだ四角
        [dot] 空白
       *[hole] 黒マス
    }
terminal-dark = 濃いほうの色
terminal-extra = 緑：増えた四角
terminal-clue = 最初の数字
terminal-given-border = 最初からある境界線
terminal-broken = ×印：ルール違反
terminal-supposed = 仮定
terminal-struck = 3は入らない
terminal-supposed-struck = 仮定のもとでは3は入らない
terminal-letter = 英字はすぐ下の{ reason-noun }の名前

## Lines under a step's picture in a terminal, for the marks that it cannot draw

terminal-bound =
    { $is_supposed ->
        [yes]
            { $is_upper ->
                [yes] 仮定のもとでは、{ $name }の面積は{ $size }以下です。
               *[no] 仮定のもとでは、{ $name }の面積は{ $size }以上です。
            }
       *[no]
            { $is_upper ->
                [yes] { $name }の面積は{ $size }以下です。
               *[no] { $name }の面積は{ $size }以上です。
            }
    }
terminal-unnamed = { $cell }の{ reason-noun }
terminal-guessed = 「{ reason-guess-tag }」のマス：{ $cells }
terminal-counted = 番号つきのマス：{ $cells }
terminal-extra-square = 増えた四角（＋印）：{ $cells }
terminal-goals = ◇印（届くマス）：{ $cells }
terminal-route = 道の一例：{ $cells }
terminal-opposite = 点対称の位置：{ $cells }
terminal-centre = 中心の点：{ $cell }
terminal-centre-between = 中心の点：{ $first }と{ $last }の間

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

## Progress of a long search. The app gives it a capital and an ellipsis.

doing-answer = 答えを組み立てています
doing-choosing-answer = 答えを選んでいます
doing-finding-answer = 答えを探しています
doing-pattern = 数字の配置を決めています
doing-numbers = 数字を入れています
doing-chains = 矢印にブロックを並べています
doing-gaps = すき間を埋めています
doing-clues = { $grade }の手筋に合わせて表出を選んでいます
doing-clues-again = 表出を見直しています
doing-last-clues = 余分な表出を消しています
doing-grading = 難易度を調べています
doing-proving = 唯一解か確かめています
doing-proving-need = 追加ルールが必要か確かめています

## The generator's options in the form

option-size = サイズ
option-difficulty = 難易度
option-variant = バリエーション
option-variant-help = 「市松」や「奇数のみ」などの追加ルールです。
option-minimal = 表出を最小限にする
option-minimal-help = 唯一解でいられるかぎり表出を減らします。試行錯誤が必要になることもあります。
option-style = 作り方
option-style-help = 「じっくり」は手作りのような配置になりますが、時間がかかります。「サイズで決める」では、{ $cells }マスを超える盤面は「すばやく」になります。
option-style-blank = サイズで決める
option-style-choice =
    { $value ->
        [designed] じっくり
        [quick] すばやく
       *[other] { $value }
    }
option-teach = 練習する手筋
option-teach-help = この手筋を使って解く問題になります。これより難易度の高い手筋は出てきません。
option-symmetry = 対称性
option-symmetry-help =
    { $genre ->
        [evolomino] 矢印と黒マスの並び方です。
       *[other] 最初の数字の並び方です。
    }
option-symmetry-choice =
    { $value ->
        [rotational] 点対称
        [mirror] 左右対称
        [quarter] 90度回転対称
        [diagonal] 対角線対称
        [none] なし
       *[other] { $value }
    }
option-theme = テーマ
option-theme-help = 「連鎖」は長い矢印にブロックが連なり、「巨大」は大きなブロックが現れます。「回転」は回した形がひっかけになります。「風車」は対称形、「一本」は矢印が1本だけです。
option-theme-blank = おまかせ
option-theme-choice =
    { $value ->
        [chain] 連鎖
        [giant] 巨大
        [turn] 回転
        [pinwheel] 風車
        [solo] 一本
       *[other] { $value }
    }
option-arrows = 矢印の本数
option-arrows-help = 盤面に置く矢印の本数です。
option-max-block = ブロックの最大面積
option-max-block-help = 答えのブロック1つに含まれる四角の数の上限です。
option-max-region = ブロックの最大面積
option-max-region-help = 答えのブロックの面積の上限です（通常は{ $usual }。表出する数字がそれより大きければその数字）。
option-unclued = 表出のないブロック
option-unclued-help = 最初の数字を1つも含まないブロックの多さです。
option-unclued-choice =
    { $value ->
        [some] 少し
        [none] なし
        [many] 多め
       *[other] { $value }
    }
option-numbers = 表出する数字
option-numbers-help = ここに書いた数字だけを表出します（例：2,3や1-5）。
option-blank = 指定なし
label-quoted = 「{ $label }」

## Themes, as a solver is told of them

theme-chain = テーマは「連鎖」。長い矢印にそって、ブロックが何度も成長します。
theme-giant = テーマは「巨大」。大きなブロックが、さらに大きくなって現れます。
theme-turn = テーマは「回転」。回したり裏返したりした形も入りそうですが、それは間違いです。
theme-pinwheel = テーマは「風車」。矢印と黒マスの配置が、逆さにしても変わりません。
theme-solo = テーマは「一本」。すべてのブロックが1本の矢印に乗っています。

## Refusals. Each lacks its last full stop, which refusal-sentence adds.

refusal-sentence = { $text }。
refusal-in-field = { $option }：{ $problem }
refusal-count = { $text }は使えません。1以上の整数を入力してください
refusal-numbers = { $text }は使えません。2,3や1-5のように入力してください
refusal-number-range = { $text }は使えません。1から{ $largest }までの整数を入力してください
refusal-no-number = 数字を選ぶか、12のような整数を入力してください
refusal-width = 幅は整数で入力してください
refusal-height = 高さは整数で入力してください
refusal-grid-size = 幅と高さは1から{ $largest }までにしてください
refusal-small-side = 幅と高さは1以上にしてください
refusal-large-side = 自動で作れる盤面は{ $side }×{ $side }までです
refusal-long-code = コードが{ $count }文字あります。{ $longest }文字以内にしてください
refusal-choose-one = { $first }と{ $second }は同時に使えません。どちらかを選んでください
refusal-needs-design = 「{ $option }」を使うには、作り方を「じっくり」にしてください
refusal-square-grid = 「{ $symmetry }」は正方形の盤面でしか使えません（今は{ $size }です）
refusal-teach-grade = { $grade }の問題では「{ $technique }」を練習できません。難易度を{ $suited }にしてください
refusal-theme-block = { $size }の盤面でテーマ「{ $theme }」を使うには、ブロックの最大面積を{ $least }以上にしてください
refusal-theme-room = { $size }の盤面は、テーマ「{ $theme }」には狭すぎます。サイズを大きくするか、別のテーマを選んでください
refusal-theme-solo = テーマ「一本」では、矢印は1本だけです
refusal-theme-pinwheel = テーマ「風車」と「{ $symmetry }」は同時に使えません
refusal-no-room-for-arrow = { $size }の盤面ではシンカミノを作れません。矢印1本とブロック2つには、少なくとも4×1か3×2が必要です
refusal-block-of-one = 矢印の2番目のブロックには四角が2個あります。ブロックの最大面積は2以上にしてください
refusal-many-arrows = { $size }の盤面に置ける矢印は{ $count }本までです
refusal-small-regions = { $size }のフィルオミノは、そこまで小さいブロックだけでは作れません
refusal-numbers-past-regions = どの数字も、ブロックの最大面積を超えています
refusal-numbers-past-grid = どの数字も、{ $size }の盤面には大きすぎます
refusal-numbers-fill = すべてのブロックに表出を置く場合、{ LIST($numbers) }だけでは{ $size }の盤面を埋められません
refusal-only-ones = { $size }のフィルオミノは、1を表出するだけでは作れません
refusal-variants-region = ルール（{ LIST($variants) }）を満たすブロックはありません
refusal-variants = ルール（{ LIST($variants) }）を満たす{ $size }のフィルオミノはありません
refusal-variants-one-size = { refusal-variants }。ブロックの面積がすべて{ $number }になり、接してしまいます
refusal-variants-sum = { refusal-variants }。ブロックの面積の合計を{ $count }にできません
refusal-variants-largest = ブロックの面積が{ $largest }までだと、{ refusal-variants }
refusal-variants-numbers = このルール（{ LIST($variants) }）では、どの数字も使えません
refusal-not-found = この設定では、{ $size }の{ $genre }が見つかりませんでした
refusal-not-found-grade = この設定では、{ $size }で{ $grade }の{ $genre }が見つかりませんでした
refusal-not-found-need = 追加ルールが決め手になる{ $size }のフィルオミノが見つかりませんでした
refusal-ran-out = このサイズと設定では、これ以上違う問題を作れません
refusal-draft-finished = この下書きはすでに{ $grade }の問題として完成していて、表出を足しても難しくはなりません
refusal-draft = 下書きを仕上げる方法が見つかりませんでした
refusal-draft-grade = 下書きを{ $grade }の問題に仕上げる方法が見つかりませんでした
refusal-draft-fillomino = この下書きに合うフィルオミノが見つかりませんでした
refusal-draft-fillomino-grade = この下書きに合う{ $grade }のフィルオミノが見つかりませんでした

## Advice after a refusal. $option is the name of a field.

advice-after = { $problem }。次を試してください：{ $ways }
advice-or = { $first }、または{ $next }
advice-larger = { $option }を大きくする
advice-smaller = { $option }を小さくする
advice-another = { $option }を変える
advice-others = { $option }を変える
advice-another-count = { $option }を変える
advice-another-technique = { $option }を変える
advice-grades = { $option }を{ LIST($grades, last: "or") }にする
advice-without = { $option }を指定しない
advice-none = { $option }を「なし」にする
advice-the-none = { advice-none }
advice-more = { $option }を増やす
advice-more-numbers = { $option }を増やす（例：1-3）
advice-fewer = { $option }を減らす
advice-value = { $option }を{ $number }にする
advice-at-least = { $option }を{ $number }以上にする
advice-change =
    { $change ->
        [clue] { $place }に表出を足す
        [question] { $place }に「?」を置く
        [fewer] { $place }の表出を減らす
        [erase] { $place }の表出を消す
        [shape] { $place }のブロックの形を変える
       *[square] { $place }に四角がある答えにする
    }

## Refusals of links, files and saved games

refusal-unreadable = 問題として読み込めませんでした
refusal-no-puzzle = 問題が含まれていません
refusal-other-text = { $text }は、puzz.linkのリンク、ゲームID、レコード、盤面の行のどれでもありません
refusal-several = 問題が2つ以上含まれています。{ $line }行目から次の問題が始まっています
refusal-not-text = テキストではありません。表計算のファイルなら、CSVか.xlsxで保存してください
refusal-picture = 画像やPDFは読み込めません。問題のリンクを貼るか、空きマスを「.」にして盤面を1行ずつ入力してください
refusal-other-site = このサイトのリンクは読み込めません。puzz.linkのリンクを貼るか、盤面を入力してください
refusal-short-link = { $host }の短縮リンクです。ominoはネットに接続しないので、ブラウザで開いてから、その先のアドレスを貼ってください
refusal-no-link = { $text }は問題のリンクではありません。「?fillomino/」のような部分がありません
refusal-editor-address = エディタのアドレスには下書きが含まれていません。リンクは「書き出す」で作ってください
refusal-other-genre =
    { $holder ->
        [link] { $name }のリンクです。ominoが扱えるのは{ LIST($genres) }だけです
       *[other] { $name }のファイルです。ominoが扱えるのは{ LIST($genres) }だけです
    }
refusal-link-no-size = リンクが幅と高さの手前で終わっています。途中で切れたようです
refusal-link-gap = リンクがサイズの直後で途切れています。途中の空白を取り除いてください
refusal-link-short =
    リンクが短すぎます。データが{ $count }文字で、{ $part ->
        [arrows] 矢印
        [borders] 境界線
        [marks] 記号
       *[other] マス
    }の途中で終わっています。リンクが切れたようです
refusal-link-long = リンクがサイズに対して長すぎます。データの{ $place }文字目からの{ $text }が余ります。途中で切れたか、ほかの文字がつながったようです
refusal-link-garbled = リンクのデータの{ $place }文字目（{ $text }）が壊れています
refusal-link-newer = 新しいバージョンのominoで作られたリンクです。ominoを更新すると開けます
refusal-link-version = 先頭にバージョンがありません
refusal-no-save = ominoのセーブデータではありません
refusal-save-newer = 新しいバージョンのominoで保存されたデータです。ominoを更新すると開けます
refusal-damaged =
    { $what ->
        [link] このリンクは壊れています
        [set] このセットは壊れています
       *[game] セーブデータが壊れています
    }
refusal-damaged-because = { refusal-damaged }。{ $problem }
refusal-garbled = 一部が欠けているか、読み取れません
refusal-not-json = JSONとして不完全です
refusal-history = 手順と盤面が一致しません
refusal-index = { $number }問目はありません。問題は全部で{ $count }問です
refusal-unfit = この形式では、この問題を表せません
refusal-unfit-genre = Tathamのパズル集には{ $genre }がありません
refusal-unfit-borders = テキストの盤面では、最初からある境界線を表せません
refusal-unfit-penpa = Penpa+で開ける盤面は{ $side }×{ $side }までですが、この盤面は{ $size }です
refusal-export-as = { $problem }。エディタから{ LIST($formats, last: "or") }で書き出してください

## Other refusals

refusal-no-answer = この問題には答えがありません
refusal-time = 答えが見つかる前に時間切れになりました
refusal-memory = この問題を扱うにはメモリが足りません
refusal-stopped = 処理が途中で止まりました
refusal-bug = ominoの不具合です。ご報告いただけると助かります
refusal-no-lesson = { $genre }に{ $name }というレッスンはありません
refusal-no-genre = { $name }というパズルはありません。{ LIST($genres, last: "or") }を選んでください
refusal-no-spares = 余分な表出を調べられるのは、唯一解の問題だけです
refusal-long-text =
    { $field ->
        [title] タイトルは{ $longest }文字以内にしてください
       *[introduction] まえがきは{ $longest }文字以内にしてください
    }

## Opening a puzzle. An English note with the details follows each of these.

opened-doubt = 別の読み方もできる内容でした。意図した問題かどうか確かめてください。
opened-losses = 問題と一緒に保存されていた内容の一部は、読み込みませんでした。
opened-no-position = 書き込みは読み込めなかったので、問題だけを開きました。

## Opening a file of many puzzles

opened-unreadable = { $place }（読み込めません）
opened-place = { $number }問目

## Formats

format-url = puzz.linkのリンク
format-json = JSONレコード
format-pzprv3 = pzprv3ファイル
format-tatham = TathamのゲームID
format-grid = テキストの盤面
format-svg = SVG画像

## The editor's tools

edit-arrow = 矢印
edit-arrow-help = 始点から終点までなぞります。どちらかの端からなぞると、矢印を伸ばせます。
edit-square-help = タップするかなぞって四角を置きます。もう一度タップすると消えます。
edit-black = 黒マス
edit-black-help = タップするかなぞって黒マスにします。もう一度タップすると白に戻ります。
edit-erase = 消す
edit-erase-help-evolomino = 表出や矢印をタップすると消えます。
edit-erase-help-fillomino = 数字や境界線をタップすると消えます。空きマスをタップすると、まわりの境界線がすべて消えます。
edit-number = 数字
edit-number-help = 数字を選んでからマスをタップするか、マスをタップしてから数字を選びます。
edit-hidden = ?マス
edit-hidden-help = タップするかなぞって、数字の配置を描きます。「?」にはどの数字が入ってもかまいません。
edit-border-help = 線をタップするか横切るようになぞって、境界線を引いたり消したりします。
edit-hole = 黒マス
edit-hole-help = タップするかなぞって、マスを盤面から除いたり戻したりします。
edit-mark-circle = 丸
edit-mark-circle-help = タップするかなぞって、丸をつけたり消したりします。
edit-mark-grey = 灰色
edit-mark-grey-help = タップするかなぞって、マスを灰色にしたり戻したりします。
refusal-black-on-arrow = 矢印の上には黒マスを置けません。先に矢印を消してください
refusal-arrow-on-black = 黒マスから矢印は引けません
refusal-arrow-tap = 矢印には3マス以上が必要です。始点から終点までなぞってください
refusal-arrow-crossing = 矢印は、黒マスやほかの矢印を通れません
refusal-in-hole = 黒マスには何も置けません。「黒マス」か「消す」でマスを元に戻してください
refusal-border-tap = 境界線はマスとマスの間に引きます。線をタップするか、横切るようになぞってください
refusal-small-clue = { $cell }の数字が{ $number }ですが、そんなに小さいブロックはありません
refusal-large-clue = { $cell }の数字は{ $largest }以下にしてください
refusal-all-holes = すべてが黒マスでは、埋めるマスがなくなります

## What a change of size or rules does to a draft

cut-all = サイズの変更にともない、{ LIST($cuts) }を行いました。「元に戻す」で下書きを復元できます。
cut-split-arrows = 矢印{ $count }本の分割
cut-shortened-arrows = 矢印{ $count }本の短縮
cut-dropped-arrows = 矢印{ $count }本の削除
cut-clues = 表出{ $count }個の削除
cut-hidden = 「?」{ $count }個の削除
cut-borders = 境界線{ $count }本の削除
cut-mark-circle = 丸{ $count }個の削除
cut-mark-grey = 灰色のマス{ $count }個の削除
cut-old-marks = 前のルールの記号を消しました。「元に戻す」で下書きを復元できます。
draft-summary = { $title }：{ $summary }
draft-unchecked =
    { $status ->
        [multiple] 答えが複数ある
        [none] 答えがない
       *[unknown] 唯一解と確認する前に時間切れになった
    }ため、Penpa+のリンクに正解判定はつけていません

## What is printed in a draft

value-number = { $number }
value-square = 四角
value-dot = 点
value-black = 黒マス
value-printed-square = 四角
given-number = { $cell }の{ $number }
given-black = { $cell }の黒マス
given-printed-square = { $cell }の四角
given-mark-circle = { $cell }の丸
given-mark-grey = { $cell }の灰色のマス
given-border = { $first }と{ $second }の間の境界線
given-arrow = { $cell }から出る矢印
given-short-arrow = { $cell }から出る矢印（2マスではブロックが2つ入りません）
given-rule = 「{ $clause }」というルール
given-new = { $cell }の{ $clue }
given-new-for-question = { $cell }の「?」に入る{ $clue }

## A setter's possible typos

typo-left-out = { $given }が抜けている
typo-misplaced = { $given }は{ $cell }に置くのが正しい
typo-extra-clue = { $given }が余分
typo-extra-mark = { $given }が余分
typo-wrong-value = { $given }は{ $meant }の誤り
typo-likeliest = 入力ミスかもしれません（{ $typo }）。この丸印のマスを直すと、唯一解になります。
typo-other-values = このマスを{ $values }にしても唯一解になります。
typo-other = 別の可能性もあります（{ $typo }）。
typo-elsewhere = 可能性は低めですが、ほかの{ $count }マスにも丸印をつけました。
typo-none = 表出を1つ変えるだけで唯一解になる直し方は見つかりませんでした。
typo-pattern = 配置はほぼ対称ですが、{ $faults }。
typo-lone-clue = { $cell }の表出と対になる{ $gap }に表出がありません
typo-lone-clues = { $first }。{ $next }

## The editor's review of a draft

review-headline =
    { $status ->
        [unique] 唯一解
        [multiple] 複数解
        [none] 解なし
       *[unknown] 不明
    }
review-unknown = { $seconds }秒では、答えがいくつあるかわかりませんでした。
review-no-grade = 時間切れのため、難易度はわかりません。
review-beyond = ominoの手筋だけでは解ききれません。試行錯誤が必要かもしれません。
review-logical = 当てずっぽうなしで、順に理詰めで解けます。
review-all-differ = どのマスも、答えが1通りに決まりません。
review-differ = 色つきの{ $count }マスは、答えが1通りに決まりません。
review-may-differ = ほかのマスについては、調べきれませんでした。
review-conflict = ほかの表出がどうであっても、色つきのマスの内容に合う答えはありません。
review-no-grid = この大きさと形の盤面には、このルールに合う答えがありません。
review-rough-conflict = すべてが原因に関わっているかどうかは、調べきれませんでした。
review-without =
    { $status ->
        [unique] { $rules }を外すと、唯一解になります。
        [multiple] { $rules }を外すと、複数解になります。
       *[unknown] { $rules }を外すと答えがありますが、複数解かもしれません。
    }
review-short-arrow = { $cell }から出る矢印が短すぎます。矢印には3マス以上が必要です。
spares-ringed =
    { $count ->
        [1] 丸印の表出は、なくてもかまいません。
       *[other] 丸印の表出{ $count }個は、どれか1つなら消せます。ただし1つ消すと、残りは必要になるかもしれません。
    }
spares-rule = { $rule }がなくても、同じ唯一解になります。
spares-unknown = 探索の上限に達したため、{ $count }個の表出についてはわかりません。
spares-none = どの表出も必要です。

## Finishing a draft

finish-arrows = 描いた矢印に、黒マスと四角を足します。
finish-no-arrows = 矢印と表出を足します。先に自分で矢印を描いておくこともできます。
finish-pattern = それぞれの「?」に数字を入れます。ほかの表出は足しません。
finish-shape = この形に合う問題を作ります。先に「?マス」で配置を描いておくこともできます。
finish-clues = 表出を足します。先に「?マス」で配置を描いておくこともできます。
finish-contradiction = 下書きに矛盾があります
finish-conflict = 何を足しても、色つきのマスの内容に合う答えはありません。
finish-no-grid = この盤面に合う答えはありません。
finish-gave-up = 見つかりませんでした
finish-impossible = 仕上げられません
finish-stall = 色つきの{ $count }マスで行き詰まります。
finish-try = { $change }と、うまくいくかもしれません。
finish-ringed =
    { $count ->
        [1] 丸印のマス
       *[other] 丸印のいくつかのマス
    }

## The answer, and sheets to print

shown-answer =
    { $status ->
        [unique] これが答えです。
        [multiple] これは答えの1つです。この問題には別の答えもあります。
       *[unknown] これは答えの1つです。別の答えがないと確かめる前に、時間切れになりました。
    }
caption-code = コード：{ $code }
caption-rating-and-code = 難しさ{ $rating }点・コード：{ $code }
caption-settings = ominoで遊ぶには、次の設定でコードを入力します：{ $settings }

## The key to a game's grid

legend-clue = 最初の数字
legend-entry = 書き込んだ数字
legend-border = 太線：ブロックの境界線
legend-black = 黒マス：四角は入りません
legend-printed-square = 最初からある四角
legend-drawn-square = 書き込んだ四角：最初からある四角と同じ扱いです
legend-dot = 点：このマスは空白です
legend-plus = 答えの中で、前のブロックから増えた四角
legend-coordinates = 上から2番目、左から3番目のマスです。盤面のまわりの数字が、行と列の番号です。

## What a hint's picture adds to a cell, for a screen reader

remark-letter = { $letter }の一部
remark-counted = { $number }番目
remark-shown = { $value }と確定
remark-supposed = { $value }と仮定
remark-struck =
    { $is_supposed ->
        [yes] 仮定のもとでは{ $value }は入らない
       *[no] { $value }は入らない
    }
remark-size =
    { $is_upper ->
        [yes] 面積{ $size }以下
       *[no] 面積{ $size }以上
    }
remark-supposed-size = 仮定のもとでは{ remark-size }

## The stages of a hint in the app

stage-look = { $cell }のあたりに注目しましょう。
stage-step = { $technique }：{ $text }
stage-aim = { $cell }付近の一手に向けて、まず下調べをします。
stage-put = { $puts }を入れます。
stage-put-one = { $cells }に{ $value }
stage-rule-out = { $outs }を除外します。
stage-rule-out-one = { $cells }から{ $value }
stage-and = { $first }を、{ $next }
stage-enter = 入力する
stage-mark = 印をつける
stage-offer = 代わりに、答えを1マスだけ見ることができます。
stage-copied = これは推理ではなく、答えを写したものです。
stage-fill = 書き込む
stage-many-mistakes = 印のついた{ $count }か所は、このままでは成り立ちません。最初は{ $cell }です。
stage-no-reason = 手短な理由は見つかりませんでした。
stage-erase = 消す
stage-back = { $count }手戻る
stage-back-offer = { $count }手戻って、最初の間違いの前からやり直すこともできます。

## Playing a lesson

practice-task = この考え方で決まるマスを埋めましょう。
practice-rule-out = { $value }が入らない空きマスをタップしましょう。
practice-flags = 目印のついたマスが、注目する場所の一例です。
practice-rings = 点線の丸が、決めるマスです。
practice-yes =
    { $count ->
        [0] 正解です。これで全部です。
       *[other] 正解です。残りは{ $count }マスです。
    }
practice-filled = そのマスはもう埋まっています。空きマスを選びましょう。
practice-true = それも正しいので、残しておきます。次は、このレッスンの考え方で決まる手を探しましょう。
practice-uncertain = そうなるかもしれませんが、確実ではありません。必ずそうなるところを探しましょう。
practice-wrong-value = マスは合っていますが、入れるものが違います。もう一度考えてみましょう。
practice-wrong = 残念。それではルールに合わなくなります。もう一度見てみましょう。
practice-shown = 理由を見てみましょう。
practice-praise = 正解です！理由を見てみましょう。

## A solution, step by step, in the app

tour-no-answer = この問題には答えがないので、解き方もありません。
tour-start = これが最初の盤面です。{ $count }ステップで解けます。
tour-grade = 難易度は{ $grade }、難しさの点数は{ $rating }です。
tour-crux = いちばん見つけにくい山場は、ステップ{ $number }です。
tour-found =
    { $count ->
        [0] ominoはステップを見つけられませんでした。
       *[other] ominoが見つけたのは{ $count }ステップです。
    }
tour-solved = これで完成です。
tour-several = この問題は複数解なので、最後まで理詰めでは決まりません。
tour-beyond = この問題は唯一解ですが、ここから先はominoの手筋では解けません。
tour-late = これ以上調べる前に、時間切れになりました。

## The app: words on every screen

ui-sections = メインメニュー
ui-play = 遊ぶ
ui-learn = 学ぶ
ui-set = 作る
ui-dark = ダークモード
ui-language = 言語
ui-language-lost = この言語を読み込めませんでした。接続が戻ってから、もう一度お試しください。
ui-close = 閉じる
ui-dismiss = 閉じる
ui-cancel = キャンセル
ui-back = 戻る
ui-next = 次へ
ui-home = トップへ戻る
ui-menu = メニュー
ui-undo = 元に戻す
ui-redo = やり直す
ui-rules = ルール
ui-variants = バリエーション
ui-print = 印刷
ui-retry = もう一度
ui-copy = コピー
ui-copied = コピーしました
ui-selected = 選択しました。手動でコピーしてください
ui-link = リンク
ui-progress = 進み具合
ui-starting = 準備中…
ui-doing = { $doing }…
ui-page = { $at }/{ $count }
ui-headline = { $text }。
ui-lesson = レッスン：{ $title }
ui-variant = { $title }：
ui-see-rules = ルールと例を見る

## The app: failures

fail-open = 開けませんでした
fail-address = このアドレスにページはありません。
fail-styles = ページの一部を読み込めませんでした。
fail-large = 大きすぎます。上限は1MBです。
fail-server = ominoが応答しません。「omino play」は動いていますか？
store-off = ブラウザの保存機能がオフです。このまま遊べますが、ページを閉じると保存されていない内容は消えます。
store-full = ブラウザの保存領域がいっぱいです。このまま遊べますが、ページを閉じると保存されていない内容は消えます。
store-apart = このゲームは、別のタブで違う手が入力されました。どちらもトップページに残してあります。
store-beside = そのデータはそのまま残し、このゲームは別に保存します。
store-bad-result = 壊れている記録があります。
store-newer = このファイルは新しいバージョンのominoで書き出されています。
store-no-games = 保存したゲームのファイルではありません。

## The app: the grid

board-cell = { $row }行{ $column }列
board-holds = { $row }行{ $column }列：{ $holds }
board-zoom = 拡大と縮小
board-in = 拡大
board-out = 縮小
board-whole = 盤面全体を表示
board-pan = ドラッグで盤面を動かす
board-key = 印の意味
board-whole-key = 印の一覧
board-shapes = 形の比較

## The app: playing

play-check = チェック
play-hint = ヒント
play-several = この問題には答えが複数あります。どれでも正解です。
play-none = この問題には答えがありません。
play-unwarn = 警告を閉じる
play-by = 作：{ $author }
play-code = コード：{ $code }
play-code-help = 種類・サイズ・難易度・オプションが同じなら、このコードで同じ問題をもう一度作れます。
play-to-hint = ヒントに戻る
play-to-puzzle = 問題に戻る
play-timer-show = タイマーを表示
play-timer-hide = タイマーを隠す
play-timer = { $time }。タイマーを隠す
pad-tools = ツール
pad-marks = メモ
pad-pencil = メモ
pad-another = 他の数
pad-marks-now =
    { $on ->
        [yes] メモをオンにしました。
       *[no] メモをオフにしました。
    }
pad-tool-now =
    { $on ->
        [yes] { $tool }：オン。
       *[no] { $tool }：オフ。
    }
pad-number = ほかの数字
pad-number-now = ほかの数字：{ $number }
pad-range = 1から{ $max }までの数字
pad-use = この数字を使う

## The app: the panel under the grid

pane-name = ヘルプと結果
pane-panning = ドラッグで盤面が動きます。入力に戻るにはツールを選んでください。
pane-failed = うまくいきませんでした
pane-looking = ヒントを探しています…
pane-solving = 解いています…
pane-first = 最初へ
pane-ask = 答えを表示しますか？
pane-kept = 解きかけの盤面は残ります。答えを隠すと元に戻ります。
pane-show = 答えを見る
pane-hide = 答えを隠す
pane-answer = 答え
pane-rules = { $lead }{ $rules }
pane-rules-lead = ルール：
pane-rules-close = ルールを閉じる
pane-example = 例題
pane-try = { $title }も遊ぶ
pane-more = ほかの問題
pane-printed = { $title }の答え

## The app: a hint's pages

why-look = 注目する場所
why-ask = なぜ？
why-title = 理由：{ $heading }
why-skip = 結論へ
why-onward =
    { $enters ->
        [yes] 入力して次へ
       *[no] 印をつけて次へ
    }
why-mistake = 間違いがあります
why-wrong = 間違いの理由
why-solved = 正解
why-none = ヒントなし
why-reveal = 1マスだけ答えを見る
why-revealed = 1マスの答え

## The app: a solved puzzle

won-title = 正解！
won-again = もう一度解く
won-another = 別の問題へ
won-first = 初回：{ $facts }
won-new-kind = この種類は初クリア
won-best = 自己ベスト！
won-best-is = 自己ベストは{ $time }
won-hints =
    { $count ->
        [0] ヒントなし
       *[other] ヒント{ $count }回
    }
won-aid =
    { $aid ->
        [answer] 答えを見た
       *[position] 途中から開始
    }
won-streak = { $count }日連続
won-solved =
    { $timed ->
        [yes] { $time }でクリア
       *[no] クリア
    }

## The app: the menu, sharing and printing

menu-restart = 最初からやり直す
menu-steps = 解き方を順に見る
menu-controls = 操作方法
menu-editor = エディタで開く
menu-puzzlink = puzz.linkで開く
menu-penpa = Penpa+で開く
share-button = 共有
share-puzzle = この問題を共有
share-holds = リンクに入るのは問題だけで、書き込んだ内容は入りません。
share-copy = リンクをコピー
share-anyone = だれでも開ける（puzz.link）
share-copy-anyone = puzz.linkのリンクをコピー
share-local = このパソコンのomino専用
share-embed = 自分のページに埋め込む
share-copy-embed = HTMLをコピー
share-send = 送る…
share-result = 結果を共有
share-no-spoiler = ネタバレはありません。リンク先は未記入の問題です。
share-result-field = 結果
share-penpa-making = リンクを作っています…
share-penpa-ready = リンクができました。
share-penpa-check = 正解判定をつける
share-penpa-cost = 正しく解けるとPenpa+が知らせてくれます。ただしリンクに答えが入るため、リンクを知っている人は答えを取り出せます。
menu-print-puzzle = 問題を印刷
menu-print-both = 答えつきで印刷
menu-print-help = ルールと未記入の盤面を印刷します。答えは別のページになります。
menu-print-drawing = ページを作っています…

## The app: keys, as keyboards name them, and what they do

keys-arrows = 矢印キー
keys-space = スペース
keys-shift-arrows = Shift＋矢印
keys-delete = Delete
keys-h = H、Shift＋H
keys-move = カーソルを動かす
keys-tap = マスをタップする
keys-drag = ドラッグする
keys-write = マスに書き込む
keys-clear = マスの中身を消す
keys-borders = 境界線（Shift＋矢印キーで引く）
keys-shade = ブロックに色をつける（スペースで選ぶ）
keys-compare = カーソルのブロックを次のブロックと比べる（右クリックでも可）
keys-undo = 元に戻す、やり直す
keys-hint = ヒントとその次のページ、前のページ
keys-zoom = 拡大と縮小（ピンチやCtrl＋ホイールでも可）

## The app: learning

study-to-rules = ルールに戻る
study-to-steps = 解き方に戻る
study-intro = まずはルールから。そのあとレッスンで、小さな一手を自分で見つけてみましょう。
study-finished = 、クリア済み
study-of-variants = バリエーションのレッスン
study-beyond = 難易度の枠を超えて
study-of-grade = { $grade }のレッスン
study-rules-of = { $title }のルール
study-row = { $row }行目：{ $cells }。
study-cells = { $first }／{ $next }
study-right = 正しい
study-wrong = 間違い
study-how = { $title }の遊び方
study-rules = ルール
study-terms = ヒントとレッスンの用語
study-marks = 盤面の印
study-example = 例題を解いてみよう
study-tips = 最初の手がかり
study-first = 最初のレッスンへ
study-play = 問題を解く
study-replay = もう一度見る
study-puzzle = 問題
study-step-of = ステップ{ $at }/{ $count }
study-last-step = ステップ{ $at }/{ $count }：完成
study-part-of = ステップ{ $at }/{ $count }（{ $part }/{ $parts }）
study-question = 第{ $at }問（全{ $count }問）
study-verdict =
    { $correct ->
        [yes] そのとおり、{ $answer }。
       *[no] 残念、{ $answer }。
    }
study-score = { $count }問中{ $score }問正解でした。
study-restart = 最初から
study-next-question = 次の問題
study-no-variant = { $title }にそのバリエーションはありません。
study-plain-too = { $title }の基本ルールもそのまま使います。
study-others = ほかのバリエーション
study-extra = この問題の追加ルール
study-choose = 選んでからマスをタップ
study-tap = タップしたときの動作
study-write = 書き込む
study-rule-out = 除外する
study-turn = { $lead }{ $task }
study-turn-lead = やってみましょう。
study-done = レッスン終了です。
study-hint = ヒントを見る
study-show = 答えを見る
study-next = 次へ：{ $title }
study-unearned = もう一度自力で解くと、クリアの印がつきます。
study-lesson-of = レッスン{ $at }/{ $count }
study-lead = 【{ $lead }】
study-steps = 解き方
study-steps-of = { $title }の解き方
study-working = 解き方を調べています…
study-step = ステップ
study-to-crux = 山場へ
study-crux = 山場
study-to-editor = エディタに戻る
study-play-this = この問題を解く

## The app: the start screen

home-one = 答えはひとつ。
home-no-guess = 理詰めで解ける。
home-new = はじめての方は{ $link }からどうぞ。
home-learn = ルールの説明
home-paper = 紙で解く
home-paper-help = 授業や旅のおともに。答えつきの問題セットを作れます。
home-sheets = プリントを印刷する
form-new = 新しい問題
form-make = 問題を作る
form-example = 例題を見る
form-genre = 種類
form-size = サイズ
form-other = その他
form-width = 横
form-height = 縦
form-difficulty = 難易度
form-now = 難易度を{ $grade }に変えました。
form-code = 問題コード（省略可）
form-code-help = 種類・サイズ・難易度・オプションが同じなら、同じコードから同じ問題ができます。大文字と小文字は区別されます。
form-more = 詳細設定
form-variants =
    { $count ->
        [0] バリエーション：なし
       *[other] バリエーション：{ $titles }
    }
form-making = 問題を作っています
form-longer = 大きい問題や難しい問題は時間がかかります。
form-cancelled = キャンセルしました。
load-title = 問題を開く
load-paste = リンク、ゲームID、pzprv3ファイル、レコード、文字で書いた盤面を貼り付け
load-open = 開く
load-file = ファイルを開く
load-how = 読み取りの結果
load-large = ファイルが大きすぎます。上限は740kBです。
load-which = どの問題を開きますか？
load-count = 全部で{ $count }問あります。
load-first = 最初の{ $count }問を表示しています。

## The app: the puzzle of the day

today-title = 今日の問題
today-day = 日付
today-day-before = 前の日
today-day-after = 次の日
today-month-before = 前の月
today-month-after = 次の月
today-first-weekday = 0
today-date = { $year }/{ $month }/{ $day }
today-solved-on =
    { $late ->
        [yes] { $day }：{ $titles }を後日クリア
       *[no] { $day }：{ $titles }をクリア
    }
today-again = 再挑戦中
today-solved = クリア
today-continue = 続きから
today-ask = もう一度解きますか？
today-gone = この問題はクリア済みですが、そのゲームはここに保存されていません。記録はそのまま残ります。
today-done = 今日の分はクリアしました。新しい問題は午前0時に出ます。
today-goal =
    { $streak ->
        [0] 今日の問題をどちらか解くと、連続記録が始まります。
       *[other] 今日の問題をどちらか解くと、連続記録が伸びます。
    }
today-longest = 最長記録は{ $count }日連続です。

## The app: saved games and results

games-title = 保存したゲーム
games-under-way = 解きかけ
games-finished = クリア済み
games-more = もっと見る（{ $count }）
games-none = 解き始めたゲームは、1手ごとにここへ保存されます。
games-soon = まもなくゲームを表示します。
games-safari = Safariは、このサイトを開かずに7日間使うと、ゲームと記録を消去します。「書き出す」で控えを残せます。アプリとして追加すれば消えません。「共有」から「ホーム画面に追加」か「Dockに追加」を選び、そちらでゲームを読み込んでください。
games-export = 書き出す
games-import = 読み込む
games-imported = ゲームを{ $count }件読み込みました。
games-added = 記録を{ $count }件追加しました。
games-present = { $count }件はすでにありました。
games-refused = { $count }件は読み込めませんでした。{ $why }
games-delete-one =
    { $named ->
        [yes] { $title }を削除
       *[no] このデータを削除
    }
games-delete-ask =
    { $named ->
        [yes] { $title }を削除しますか？
       *[no] このデータを削除しますか？
    }
games-for-good = 元に戻すことはできません。
games-delete = 削除する
games-deleted = 削除しました。
games-kept = データはそのまま残り、書き出しにも含まれます。
best-title = ベストタイム
best-counts = 初回のクリアだけが対象です。答えを表示・印刷した問題は含みません。
best-puzzle = 問題
best-time = ベスト
best-hints = ヒント
best-solved = クリア数
best-uncounted = 記録なし
best-holes = 黒マスあり
best-kind = { $title }（{ $extras }）
best-erase = 記録を消す
best-erase-help = 消した記録は、ベストタイム、カレンダー、連続記録から外れます。保存したゲームは残ります。
best-erase-all = すべての記録を消す
best-erase-all-ask = すべての記録を消しますか？
best-erase-one = { $day }の{ $name }の記録を消す
best-erase-one-ask = { $name }の記録を消しますか？
best-erase-yes = 消す
best-erased = 消しました。

## The app: the editor

set-title = 問題を作る
set-grid = 下書き
set-yours = 下書き
set-unread = 前回の下書きを読み込めませんでした。
set-unkept = このブラウザは下書きを保存していません。ページを離れる前に書き出してください。
set-new = 新規
set-steps = 解き方
set-undone = 元に戻しました
set-redone = やり直しました
set-new-title = 新しい問題
set-new-help = 今の下書きは「元に戻す」で戻せます。
set-start = 作り始める
set-size-title = サイズの変更
set-size-help = 列は右端で、行は下端で増減します。
set-resize = 変更する
set-rules-help = バリエーションは基本ルールに追加されます。
set-rules-use = このルールにする
set-source = リンク、ゲームID、レコード、盤面のいずれか
set-file = ファイルを選ぶ
set-format = 形式
set-penpa = Penpa+のリンク
set-text = テキスト
set-save = 保存する
set-tool = ツール
set-keys-path = キーボードではShiftを押しながら矢印キーを押します。
set-keys-number = キーボードでは20までの数字を入力できます。
set-keys-either = キーボードではスペースか{ $key }を押します。
set-keys-space = キーボードではスペースを押します。
set-verdict = 判定
set-advice = アドバイス
set-enlarge = アドバイス欄を広げる
set-blank = 白紙の盤面
set-blank-help = 編集するたびに、唯一解かどうかをここに表示します。足りない分は「仕上げる」で補えます。
set-checking = 判定中…
set-counting = 答えを数えています
set-spares = 余分な表出を探しています
set-longer = もっと長く探す
set-stop = 中止
set-cut-short = 結果が出る前に中止しました。
set-unknown = 不明
set-recheck = もう一度判定する
set-unique = 唯一解にする
set-view = 表示
set-clues = 問題
set-answer =
    { $count ->
        [1] 答え
       *[other] 答え{ $at }
    }
set-grade = 難易度：{ $grade }。
set-which = 一覧を見る
set-finish-area = 仕上げ
set-finish = 仕上げる
set-another = 別の案
set-play = 遊ぶ
set-any = 難易度おまかせ
set-result = { $grade }。「元に戻す」で下書きに戻ります。
set-stopped = 中止しました。盤面は変わっていません。
set-complete = この下書きに足すものはありません。
set-same = 同じ問題になりました。
set-finished = 仕上がりました。難易度：{ $grade }。
set-unfinished = 仕上がりませんでした
set-to-verdict = 判定に戻る

## The app: worksheets

paper-title = プリント
paper-count = 問題数
paper-make = プリントを作る
paper-making = プリントを作っています
paper-made = できた問題
paper-puzzle-of = { $count }問中{ $at }問目
paper-stopped = 中止しました。
paper-hold = プリントに入っているのは{ $count }問中{ $made }問です。
paper-ready = プリントを印刷できます。
paper-unkept = ブラウザの保存機能がオフか、容量がいっぱいです。ページを離れる前に印刷してください。
paper-amount = { $count }問
paper-some = { $count }問中{ $made }問
paper-rest = 残りを作る
paper-code = セットのコード：{ $code }
paper-number = プリントの番号：{ $numbers }
paper-setting = { $label }：{ $value }
paper-off = { $label }：オフ
paper-earlier = 以前のセット
paper-set = { $amount }：{ $settings }
paper-drawing = { $amount }を描いています…
paper-undrawn = 保存したセットを描けませんでした。
paper-unlaid = ページをレイアウトできませんでした。
paper-small = マスの幅が{ $width }mmになり、書き込むには小さすぎます。
paper-fewer = 1ページの問題数を減らしてください。
paper-smaller = もっと小さいサイズを選んでください。
paper-layout = レイアウト
paper-per-page = 1ページの問題数
paper-auto = 自動
paper-head-start = 解きかけの分（灰色で印刷）
paper-percent =
    { $share ->
        [0] なし
       *[other] { $share }%
    }
paper-examples = 図解のルールと例題
paper-grades = 難易度、点数、コード
paper-large = 大きな文字
paper-techniques = 手筋（別ページ）
paper-answers = 答え（別ページ）
paper-heading = タイトル
paper-intro = まえがき
paper-grid =
    { $side ->
        [answer] 答え{ $at }
       *[puzzle] 問題{ $at }
    }

## When the app cannot start

guard-dropped-title = ページを読み込めません
guard-dropped = 通信が切れました。つながると自動で読み込みます。解きかけの問題は残っています。
guard-still-dropped = まだつながりません。つながると自動で読み込みます。解きかけの問題は残っています。
guard-try-again = 再試行
guard-file-title = ファイルからは開けません
guard-file = ウェブサーバーから開いてください。
guard-old-title = ブラウザが古すぎます
guard-old = { $browsers }以降が必要です。ブラウザを更新するか、別のブラウザで開いてください。
guard-late = 読み込みが遅れています。通信状況を確認してください。

## The static site

site-description = フィルオミノとシンカミノを、遊んで、学んで、作れます。
site-needs-script = ominoにはJavaScriptが必要です。
site-privacy-title = プライバシー：
site-privacy = アクセス解析もCookieも使いません。問題の作成、唯一解の証明、ヒントはこのブラウザの中で行い、記録もここにだけ保存します。サーバーからはサイトのファイルを受け取るだけです。共有したり、puzz.linkやPenpa+へのリンクを開いたりしないかぎり、問題の情報は端末の外に出ません。
site-licences = ライセンス
site-stored = このサイトは端末に保存済みで、オフラインでも使えます。
site-partly-stored = オフライン用の保存はまだ途中です。つながると再開します。
site-not-stored = このブラウザではオフライン用に保存できませんでした。
site-language-not-stored = { $language }は端末に未保存です。一度オンラインで開いてください。
site-new-version = 新しいバージョンがあります。
site-reload = 再読み込み
site-dismiss = 閉じる

## The status bar

engine-name = エンジン
engine-loading = 読み込み中
engine-downloading = エンジンを読み込み中：{ $received }/{ $total }MB
engine-starting = エンジンを起動中…
engine-ready = 準備完了。問題はこの端末で作ります。
engine-ready-said = エンジンの準備ができました。
engine-awaited = エンジンを読み込みしだい開きます。
engine-needed = エンジンを読み込むまでお待ちください。入力は残ります。
engine-retrying = { $why }再試行中…
engine-failed = エンジンを読み込めません。{ $why }
engine-broke-off = 通信が切れました。
engine-stalled = 通信が止まっています。
engine-damaged = 受信した{ $file }が壊れています。
engine-no-answer = サーバーが応答しません。
engine-host-error = サーバーがエラー{ $status }を返しました。
engine-reload-advice = サイトが更新された場合は、再読み込みしてください。
engine-cannot-start = Pythonを起動できません（{ $cause }）。WebAssemblyが使える新しいブラウザと、空きメモリが必要です。
engine-stopped = エンジンが途中で止まりました（{ $cause }）。もう一度お試しください。
engine-incomplete = エンジンの一部が届きません。通信状況を確認して、もう一度お試しください。

## The status bar of a puzzle that is embedded in another site

embed-waiting = ここで遊べます。入力は保存されます。
embed-ready = 準備完了。入力は保存されます。
embed-unsaved = ここで遊べます。入力は保存されません。

## The owner’s collection of puzzles

collection-name = 問題集
collection-title = オリジナル問題集
collection-back = 問題集に戻る
collection-next = 次の問題
collection-puzzle = 第{ $number }問
collection-author = 作：{ $author }
collection-tally = { $solved }/{ $count }問クリア
collection-start = 始める
collection-continue = 続ける
collection-coming = 公開前
collection-solved = クリア
collection-begun = 挑戦中
collection-none = このサイトに問題集はありません。
collection-dropped = 問題の一覧を読み込めませんでした。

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
book-about-second-hints = いちばん見つけにくい一手のヒントです。どのあたりで出てくるかも示しました。図は注目する場所を示すだけで、書き込みのほとんどを省いています。自分の盤面で考えてください。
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
cover-twists = 追加ルール（{ $variants }）で、ひと味違う問題も楽しめます。
cover-offer-rules = はじめての方も、ルールと例題ですぐに始められます。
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
        [fillomino] それぞれのかたまりを何マスまで伸ばせるかに気をつけましょう。
       *[evolomino] それぞれのブロックが最大で何マスになるかに気をつけましょう。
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
nudge-group-bottleneck = { $group }の伸ばせる範囲を、方向ごとに数えましょう。必ず通るマスはどこでしょうか？
nudge-alone = { $outcome }の隣には空きマスがありません。隣とつながるでしょうか、それとも1マスだけのブロックでしょうか？
nudge-lone-pair = { $outcome }は、もう1つの空きマスと一緒に囲まれています。この2マスには何が入るでしょうか？
nudge-pocket = { $cell }は、{ $pocket }マスの袋小路の中にあります。中に収まる数字と外から届く数字を書き出し、1つずつ消していきましょう。
nudge-at-most = { $cell }に入りそうな数字を書き出し、1つずつ消していきましょう。
nudge-must-join = { $group }は、{ $other }に接することなく完成できるでしょうか？できないなら、2つはどうつながるでしょうか？
nudge-cannot-join = { $group }と{ $other }は、同じブロックになれるでしょうか？なれないなら、接してはいけません。そのとき場所が足りなくなるのはどちらでしょうか？
nudge-must-cover = { $cells }に入らない数字を、小さいほうから消しましょう。そのブロックが必ず含むマスはどこで、そこから次に何が消せるでしょうか？
nudge-none-to-spare = { $things }を含む{ COUNT($needs) }個のかたまりが、同じ空きマスを分け合います。必要なマスの合計と、届くマスの数を比べましょう。
nudge-spare = { $cell }がある袋小路の空きマスを数え、隣のかたまりが必ず使う分を引きましょう。このマスの候補には、どの数字が残るでしょうか？
nudge-one-region = { $target }のまわりは、完成したブロックに囲まれています。その中のマスを全部数え、ほかの数字に必要な分を引きましょう。{ $number }のブロックは2つ入るでしょうか？
nudge-must-enter = { $target }がある袋小路は、新しいブロックだけで埋まるでしょうか？入り込めるかたまりはどれでしょうか？
nudge-neighbours-barred = { $cells }には{ $number }があります。その隣に入らない数字は何でしょうか？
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
nudge-who-reaches = { $target }に届くブロックはどれでしょうか？それぞれ最大で何マスになるか考えましょう。
nudge-finished = { $block }を、同じ矢印のほかのブロックと比べましょう。四角は最大で何個でしょうか？
nudge-too-many-joined = { $block }を、同じ矢印のほかのブロックと比べましょう。四角は最大で何個でしょうか？つながれない四角はどれでしょうか？
nudge-must-grow = { $block }を、同じ矢印のほかのブロックと比べましょう。四角は何個必要で、どこに置けるでしょうか？
nudge-none-before = { $block }より前にブロックがあるとしたら、何マスになるでしょうか？
nudge-none-between = { $earlier }と{ $later }の面積を比べましょう。間にブロックは入るでしょうか？
nudge-none-after = { $earlier }より後にブロックがあるとしたら、何マスになるでしょうか？置ける場所はどこでしょうか？
nudge-if-a-block = { $outcome }にブロックがあるとしたら、最小で何マス、最大で何マスでしょうか？
nudge-slide = { $later }は、{ $earlier }と同じ形を含みます。その形を、回さずにずらしてみましょう。
nudge-one-place = { nudge-slide }どこに収まるでしょうか？
nudge-places = { nudge-slide }どの置き方でも重なるマスはどこでしょうか？
nudge-matches = { nudge-slide }両方の範囲と面積に合う置き方は、わずかです。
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
