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
primer-fillomino-stage-2 = 上の4は、左へ、続いて下へ伸びるしかありません。そこでもう1つの4とつながるので、2つは同じブロックに入ります。
primer-fillomino-stage-3 = 残りは3マスです。その右端のマスは1にも2にも接しているので、どちらも入りません。この3マスは、最初の数字を含まない3のブロックになります。
primer-fillomino-motto = 数字をつないでブロックに

## Fillomino's terms

term-fillomino-region = ブロック
term-fillomino-region-meaning = タテヨコにつながった同じ数字のまとまりで、マスの数がその数字と同じものです。少なくても多くてもいけません。
term-fillomino-region-forms = ブロック
term-fillomino-group = かたまり
term-fillomino-group-meaning = つながってはいるものの、まだマスが足りない同じ数字のまとまりです。ブロックになるまで伸ばします。同じ数字に接すると、それともつながります。
term-fillomino-group-forms = かたまり
term-fillomino-finished = 完成
term-fillomino-finished-meaning = 必要なマスがすべてそろったブロックは、完成しています。その隣のマスに同じ数字は入りません。
term-fillomino-finished-forms = 完成
term-fillomino-room = 伸ばせる範囲
term-fillomino-room-meaning = かたまりをこれから伸ばしていけるマスのことで、すでに同じ数字が入っているマスも含みます。そのうち、かたまりのすぐ隣のマスを出口と呼びます。
term-fillomino-room-forms = 伸ばせる範囲, 出口
term-fillomino-pocket = 袋小路
term-fillomino-pocket-meaning = 数字や盤面の端に囲まれた、タテヨコにつながる空きマスのまとまりです。
term-fillomino-pocket-forms = 袋小路
term-fillomino-new-region = 新しいブロック
term-fillomino-new-region-meaning = その数字がまだ盤面に1つも入っていないブロックです。
term-fillomino-new-region-forms = 新しいブロック
term-fillomino-ruled-out = 除外済み
term-fillomino-ruled-out-meaning = そのマスには入らないと、すでにわかっている数字です。図では、線で消した数字で示します。
term-fillomino-ruled-out-forms = 除外済み, 除外

## Evolomino's primer

primer-evolomino-task = いくつかの白マスに四角を描きます。タテヨコにつながった四角のまとまりを、ブロックと呼びます。最初からある四角もブロックの一部です。
primer-evolomino-on-arrow = どのブロックも、ちょうど1つの四角だけが矢印の上に乗ります。
primer-evolomino-two-blocks = どの矢印も、2つ以上のブロックを通ります。
primer-evolomino-growth = 矢印の始点から終点へ向かって、ブロックは1つ前のブロックに四角を1つ足した形になります。形は平行移動だけができ、回転や裏返しはできません。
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
term-evolomino-chain = ブロックの列
term-evolomino-chain-meaning = 1本の矢印に乗るブロックを、始点から終点へ順に並べたものです。
term-evolomino-chain-forms = ブロックの列
term-evolomino-order = 前、後
term-evolomino-order-meaning = 同じ矢印の上で、始点に近いほうが前、終点に近いほうが後です。ブロックの四角は、すぐ前のブロックよりちょうど1つ多くなります。どちらにも接しないブロックを間に置けないとき、「すぐ前」「すぐ後」といいます。
term-evolomino-order-forms = 前のブロック, 後のブロック, より前, より後, すぐ前, すぐ後
term-evolomino-letter = ブロックA
term-evolomino-letter-meaning = ヒントでは、ブロックをアルファベットとそのマスの1つで呼びます。「2行3列に置くブロック」はまだ描かれていないもので、置くとすぐにつながる四角を太枠で示します。2つのブロックがつながったあとは、片方の文字で呼びます。
term-evolomino-arrow-cell = 矢印のマス
term-evolomino-arrow-cell-meaning = 矢印が通っているマスです。どのブロックも、ちょうど1つ含みます。
term-evolomino-arrow-cell-forms = 矢印のマス
term-evolomino-way = 道
term-evolomino-way-meaning = 四角を矢印のマスまでつなげられる、ひと続きのマスです。ヒントでは、届く矢印のマスに◇印をつけ、最短の道を1つ太線で示します。遠回りの道は、色つきのマスを通ることがあります。矢印に乗ったブロックに接した道は、そのブロックにつながって終わります。
term-evolomino-way-forms = 道
term-evolomino-room = 伸ばせる範囲
term-evolomino-room-meaning = ブロック自身の四角と、これから含むかもしれないマスのことで、ヒントでは色をつけて示します。黒マス、点のマス、斜線のマス、ブロックの面積では届かないマスは入りません。範囲のすべてを使うとは限りません。
term-evolomino-room-forms = 伸ばせる範囲
term-evolomino-hatched = 斜線
term-evolomino-hatched-meaning = いま考えているブロックが入れないマスです。入ると、直接またはほかのブロックに接することで矢印のマスを2つ含んでしまうか、四角が多くなりすぎます。
term-evolomino-hatched-forms = 斜線
term-evolomino-size-tag = 面積の札
term-evolomino-size-tag-meaning = 矢印のマスの「≤4」は、そこに乗るブロックの四角が全部で4つ以下、「≥4」は4つ以上という意味です。ヒントはまず理由を示し、必要な間は札を残します。四角を数えて上限を超えたときは、超えた分に×印がつきます。
term-evolomino-size-tag-forms = 札
term-evolomino-finished = 完成
term-evolomino-finished-meaning = もう伸ばせる場所がないブロックは、完成しています。
term-evolomino-finished-forms = 完成
term-evolomino-copy = 同じ形
term-evolomino-copy-meaning = ブロックの形を、回転も裏返しもせずに別の場所へずらしたものです。同じ矢印の後のブロックは、どれもこの形を含みます。
term-evolomino-copy-forms = 同じ形
term-evolomino-extra-square = 増えた四角
term-evolomino-extra-square-meaning = すぐ前のブロックと同じ形に、1つだけ足された四角です。ブロックをすぐ前のブロックの伸ばせる範囲へずらして重ねたとき、はみ出してよいのは増えた四角だけです。ヒントでは、ずらす前と後の両方に＋印をつけます。
term-evolomino-extra-square-forms = 増えた四角
term-evolomino-place = 置き方
term-evolomino-place-meaning = 形をずらして置ける位置のことで、点線で示します。置き方や形がいくつもあるときは、盤面の一部を番号つきの小さな図にして並べ、ブロックの四角を灰色にして文字をつけます。図の黒い太線は盤面の端です。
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
course-fillomino-corner-right = 2つの2のブロックが、角で触れています。
course-fillomino-shared = 最初の数字どうしがつながることもある
course-fillomino-shared-text = 近くにある同じ数字は、同じブロックに入ることがよくあります。別々のブロックだと決めつけないようにしましょう。
course-fillomino-shared-right = 3つの4が、1つのブロックに入っています。
course-fillomino-ones = 1から始める
course-fillomino-ones-text = 1は最初から完成しています。完成したブロックは、ほかの数字にとって壁になります。
course-fillomino-way-out = 出口が1つの数字を探す
course-fillomino-way-out-text = 盤面の端や角、ほかの数字は、かたまりの行く手をふさぎます。まだ伸びる必要があり、隣の空きマスが1つだけなら、そのマスが決まります。
course-fillomino-room = 伸ばせる範囲を数える
course-fillomino-room-text = 大きな数字が届くマスを数えてみましょう。余裕が少なければ、必ず使うマスが見つかります。

## Evolomino's course

course-evolomino-opening = ブロックは矢印にそって育つ
course-evolomino-opening-text = ブロックを矢印にそってずらすと、四角が1つ多い次のブロックに重なります。
course-evolomino-opening-right = どのブロックも、1つ前の形に＋印の四角を足したものです。
course-evolomino-opening-wrong = 最後のブロックは、前の形が回転しています。回転させずにずらすと、×印のところではみ出します。
course-evolomino-mistakes = よくある3つの間違い
course-evolomino-turning = ブロックを回す・裏返す
course-evolomino-turning-text = 机の上のブロックを、持ち上げたり回したりせずにすべらせると考えましょう。次のブロックにすっぽり重なり、四角が1つだけ余れば正解です。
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
course-evolomino-first-text = 始点の四角1つだけ、ということもよくあります。どれか1つの面積がわかれば、矢印にそって数えるだけで、ほかの面積もわかります。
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
pupil-fillomino-apart-right = 2どうしがはなれています。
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
idea-fillomino-too-big-if-joined = 入れるとその数字より多くのマスがつながってしまうマスには、その数字は入りません。
idea-fillomino-only-exit = マスが足りないかたまりは、伸びなければなりません。出口が1つなら、そこへ伸びます。同じ数字の完成したブロックには、大きくなりすぎるので接することができません。
idea-fillomino-lone-hole = 隣に空きマスがない空きマスは、隣のかたまりにつながるか、1になるかのどちらかです。
idea-fillomino-lone-pair = まわりのどこにもつながれない2つの空きマスは、両方を1にすると1どうしが接してしまいます。そのため、2のブロックになります。
idea-fillomino-exact-fit = 伸ばせる範囲が必要なマスの数とちょうど同じなら、かたまりはその範囲をすべて使います。
idea-fillomino-bottleneck = あるマスを使わないと伸ばせる範囲が足りなくなるなら、かたまりは必ずそのマスを使います。
idea-fillomino-one-number-left = 空きマスは、そこへ届くかたまりにつながるか、空きマスだけでできる新しいブロックに入ります。入らない数字を順に消していくと、1つだけ残ることがあります。最初の数字がないブロックは、こうして見つけます。
idea-fillomino-forced-join = 同じ数字の別のかたまりに接しないと完成できないなら、2つはつながります。すると面積から、間の通り道が限られます。
idea-fillomino-keep-apart = つながると大きくなりすぎる同じ数字のかたまりどうしは、接することができません。そのため、伸ばせる範囲は見た目より狭くなります。
idea-fillomino-least-size = 1の隣の空きマスは1ではないので、そのブロックはほかのマスにも広がります。広がった先でさらに入らない数字があれば、ブロックはもっと大きくなります。最初の数字がない大きなブロックは、こうして見つけます。
idea-fillomino-few-shapes = かたまりの伸ばし方が少ないときは、すべて描き出します。どの伸ばし方でも使うマスにはその数字が入り、どの伸ばし方でも隣になるマスには入りません。
idea-fillomino-stranded-cell = どのマスにも数字が必要です。どの数字も入らない空きマスができてしまう伸ばし方はできません。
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
idea-evolomino-size-bounds = ブロックは、すぐ前のものより四角がちょうど1つ多くなります。そのため、1つのブロックの伸ばせる範囲からほかの面積の上限が、いまある四角の数から下限がわかります。
idea-evolomino-out-of-reach = 障害物や面積の制限のためにどのブロックも届かないマスは、空白です。
idea-evolomino-exact-copy = 完成したブロックの形は、同じ向きで次のブロックに含まれます。次のブロックの伸ばせる範囲に同じ形の置き方が1通りしかなければ、そこに描きます。
idea-evolomino-must-contain = ブロックは、完成していてもいなくても、前のブロックと同じ形を含みます。伸ばせる範囲に収まる置き方を探しましょう。どの置き方でも使うマスには、四角が入ります。
idea-evolomino-must-fit-inside = ブロックは、次のブロックから四角を1つ除いた形です。次のブロックの形を、伸ばせる範囲に重ねてみましょう。増えた四角がどれかわかれば、残りが前のブロックの形です。
idea-evolomino-only-owner = 矢印に乗っていない四角を、どのブロックなら取り込めるか考えます。どのブロックが取り込むにしても必ず使うマスには、四角が入ります。
idea-evolomino-no-room = 矢印のマスにブロックを置いてみます。前のブロックの形を含められないか、次のブロックがその形を含められないなら、そのマスは空白です。逆に、2つのブロックの間にもう1つ必要なら、それを描きます。
idea-evolomino-no-shape-reaches = ブロックの隣に四角を置いてみます。そのせいで後のブロックが、前のブロックに四角を1つ足した形にできなくなるなら、そのマスは空白です。
idea-evolomino-crowding = ブロックどうしは接してはいけないので、四角の隣のマスは、ほかのブロックには使えなくなります。四角を置くとほかのブロックに必要な場所を奪ってしまうマスは、空白です。
idea-evolomino-few-shapes = ブロックの形の候補が少ないときは、すべて描き出します。前後のブロックと合わないものを除き、残った形に共通するところを探します。
idea-evolomino-ways-to-join = 矢印に乗っていない四角を取り込めるブロックが1つだけなら、そのために面積の大半を使います。それができる数少ない形を描き出し、共通するところを探します。
idea-evolomino-what-if = 1つのマスについて仮定し、数ステップ進めてみます。ルール違反になれば、その逆が正解です。
idea-evolomino-deep-what-if = 仮置きが行き詰まったら、その中でもう1つ仮置きをします。内側の仮置きで、外側の仮定のもとでのマスが1つ決まり、外側の続きを進められます。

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
variant-idea-no-2x2 = ブロックは2×2のマスを含めません。かたまりが2×2のうち3マスを使っていたら、残りの1マスにその数字は入りません。
fault-2x2 = この問題ではブロックは2×2のマスを含めませんが、{ $place }に2×2ができています。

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
fault-little-room = { $place }の{ $number }のかたまりは{ $count }マスです。{ $number }マス必要ですが、{ $room }マスまでしか伸ばせません。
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
