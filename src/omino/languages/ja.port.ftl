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
option-unclued = 数字のないブロック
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

theme-chain = テーマは「連鎖」。長い矢印に沿って、ブロックが何度も成長します。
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
refusal-variants-region = { LIST($variants) }を満たすブロックはありません
refusal-variants = { LIST($variants) }を満たす{ $size }のフィルオミノはありません
refusal-variants-one-size = { refusal-variants }。ブロックの面積がすべて{ $number }になり、接してしまいます
refusal-variants-sum = { refusal-variants }。ブロックの面積の合計を{ $count }にできません
refusal-variants-largest = ブロックの面積が{ $largest }までだと、{ refusal-variants }
refusal-variants-numbers = { LIST($variants) }では、どの数字も使えません
refusal-not-found = この設定では、{ $size }の{ $genre }が見つかりませんでした
refusal-not-found-grade = この設定では、{ $size }で{ $grade }の{ $genre }が見つかりませんでした
refusal-not-found-need = 追加ルールが決め手になる{ $size }のフィルオミノが見つかりませんでした
refusal-ran-out = このサイズと設定では、これ以上ちがう問題を作れません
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
refusal-editor-address = エディタのアドレスには下書きが含まれていません。リンクは書き出しで作ってください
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
       *[introduction] 前書きは{ $longest }文字以内にしてください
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
edit-mark-circle-help = タップするかなぞって、丸を付けたり消したりします。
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
    }ため、Penpa+のリンクに正解判定は付けていません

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
typo-elsewhere = 可能性は低めですが、ほかの{ $count }マスにも丸印を付けました。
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
review-unknown = { $seconds }秒では、答えがいくつあるか分かりませんでした。
review-no-grade = 時間切れのため、難易度は分かりません。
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
spares-unknown = 探索の上限に達したため、{ $count }個の表出については分かりません。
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
stage-mark = 印を付ける
stage-offer = 代わりに、答えを1マスだけ見ることができます。
stage-copied = これは推理ではなく、答えを写したものです。
stage-fill = 書き込む
stage-many-mistakes = 印の付いた{ $count }か所は、このままでは成り立ちません。最初は{ $cell }です。
stage-no-reason = 手短な理由は見つかりませんでした。
stage-erase = 消す
stage-back = { $count }手戻る
stage-back-offer = { $count }手戻って、最初の間違いの前からやり直すこともできます。

## Playing a lesson

practice-task = この考え方で決まるマスを埋めましょう。
practice-rule-out = { $value }が入らない空きマスをタップしましょう。
practice-flags = 目印の付いたマスが、注目する場所の一例です。
practice-rings = 点線の丸が、決めるマスです。
practice-yes = 正解です。残りは{ $count }マスです。
practice-filled = そのマスはもう埋まっています。空きマスを選びましょう。
practice-true = それも正しいので、残しておきます。次は、このレッスンの考え方で決まる手を探しましょう。
practice-uncertain = そうなるかもしれませんが、確実ではありません。必ずそうなるところを探しましょう。
practice-wrong-value = マスは合っていますが、入れるものがちがいます。もう一度考えてみましょう。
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
