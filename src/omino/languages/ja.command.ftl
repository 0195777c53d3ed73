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
document-few-pictures = ページを軽くするため、図は{ $count }ステップのうち{ $drawn }ステップにだけ付けています。難しいものから順に選びました。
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
attempt-mistakes = 印の付いたマスに、間違いが{ $count }件あります。
attempt-wrong = 間違っているところ：
attempt-unfinished = まだ途中のところ：
attempt-fault = 【{ $rule }】{ $text }
attempt-rule =
    { $id ->
        [changed-clue] 問題の書き換え
        [blocks-touch] ブロックの接触
        [block-on-no-arrow] 矢印にのらないブロック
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
terminal-route = 道すじの例：{ $cells }
terminal-opposite = 点対称の位置：{ $cells }
terminal-centre = 中心の点：{ $cell }
terminal-centre-between = 中心の点：{ $first }と{ $last }の間
