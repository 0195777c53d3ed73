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
site-privacy = アクセス解析もCookieも使いません。問題の作成、唯一解の証明、ヒントはこのブラウザの中で行い、記録もここにだけ保存します。サーバーからはサイトのファイルを受け取るだけです。共有したり、puzz.linkやPenpa+へのリンクを開いたりしない限り、問題の情報は端末の外に出ません。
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
collection-tally = { $count }問中{ $solved }問正解
collection-start = 始める
collection-continue = 続ける
collection-coming = 公開前
collection-solved = 正解済み
collection-begun = 挑戦中
collection-none = このサイトに問題集はありません。
collection-dropped = 問題の一覧を読み込めませんでした。
