## When the app cannot start

guard-dropped-title = Die Seite kam nicht an
guard-dropped = Verbindung oder Server sind ausgefallen. Danach lädt die Seite von selbst. Deine Spiele bleiben erhalten.
guard-still-dropped = Noch immer keine Verbindung. Sobald sie steht, lädt die Seite von selbst. Deine Spiele bleiben erhalten.
guard-try-again = Erneut versuchen
guard-file-title = Die Seite läuft nicht als Datei
guard-file = Sie muss von einem Webserver kommen.
guard-old-title = Dieser Browser ist zu alt
guard-old = omino braucht mindestens { $browsers }. Aktualisiere den Browser oder öffne den Link in einem anderen.
guard-late = Die Seite lädt nur langsam. Prüfe deine Verbindung.

## The static site

site-description = Fillomino und Evolomino spielen, lernen und selbst erstellen.
site-needs-script = omino braucht JavaScript.
site-privacy-title = Datenschutz.
site-privacy = Es gibt kein Tracking und keine Cookies. Rätsel, Beweise und Tipps entstehen in diesem Browser, und nur hier werden deine Spiele gespeichert. Vom Server kommen allein die Dateien der Website. Kein Rätsel verlässt dieses Gerät, außer du teilst es oder folgst einem Link zu puzz.link oder Penpa+.
site-licences = Lizenzen
site-stored = Die Website ist auf diesem Gerät gespeichert und läuft auch offline.
site-partly-stored = Die Offline-Kopie ist noch unvollständig. Sobald die Verbindung steht, geht es weiter.
site-not-stored = Dieser Browser konnte keine Offline-Kopie speichern.
site-language-not-stored = { $language } ist auf diesem Gerät nicht gespeichert. Dafür musst du einmal online sein.
site-new-version = Eine neue Version ist da.
site-reload = Neu laden
site-dismiss = Ausblenden

## The status bar

engine-name = Engine
engine-loading = Ladevorgang
engine-downloading = Engine lädt: { $received } von { $total } MB
engine-starting = Engine startet …
engine-ready = Bereit. Die Rätsel entstehen auf diesem Gerät.
engine-ready-said = Die Engine ist bereit.
engine-awaited = Es geht los, sobald die Engine geladen ist.
engine-needed = Dafür muss die Engine erst fertig laden. Deine Züge bleiben erhalten.
engine-retrying = { $why } Neuer Versuch …
engine-failed = Die Engine wurde nicht geladen. { $why }
engine-broke-off = Der Download ist abgebrochen.
engine-stalled = Der Download stockt.
engine-damaged = Die Datei { $file } kam beschädigt an.
engine-no-answer = Der Server antwortet nicht.
engine-host-error = Der Server meldet Fehler { $status }.
engine-reload-advice = Falls die Website aktualisiert wurde, lade die Seite neu.
engine-cannot-start = Python startet hier nicht ({ $cause }). Nötig sind ein aktueller Browser mit WebAssembly und etwas freier Arbeitsspeicher.
engine-stopped = Die Engine hat vorzeitig aufgehört ({ $cause }). Versuch es noch einmal.
engine-incomplete = Ein Teil der Engine fehlt. Prüfe deine Verbindung und versuch es noch einmal.

## The status bar of a puzzle that is embedded in another site

embed-waiting = Spiel gleich hier. Züge werden gespeichert.
embed-ready = Bereit. Deine Züge werden gespeichert.
embed-unsaved = Spiel gleich hier. Züge werden nicht gespeichert.

## The owner’s collection of puzzles

collection-name = Sammlung
collection-title = Unsere Rätsel
collection-back = Zurück zur Sammlung
collection-next = Nächstes Rätsel
collection-puzzle = Rätsel { $number }
collection-author = von { $author }
collection-tally = { $solved } von { $count } gelöst
collection-start = Loslegen
collection-continue = Weiter
collection-coming = Erscheint noch
collection-solved = Gelöst
collection-begun = Begonnen
collection-none = Diese Website hat keine Sammlung.
collection-dropped = Die Liste der Rätsel kam nicht an.
