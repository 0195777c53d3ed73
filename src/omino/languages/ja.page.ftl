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
store-apart = このゲームは別のタブで違う進み方をしました。どちらもトップページに残してあります。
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
       *[no] 印を付けて次へ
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
share-no-spoiler = ネタバレはありません。リンクは未記入の問題を開きます。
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
