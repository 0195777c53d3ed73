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
why-onward = { $action }＋次へ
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
