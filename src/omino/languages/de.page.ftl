## The app: words on every screen

ui-sections = Bereiche
ui-play = Spielen
ui-learn = Lernen
ui-set = Erstellen
ui-dark = Dunkles Design
ui-language = Sprache
ui-language-lost = Diese Sprache ließ sich nicht laden. Versuch es noch einmal, wenn die Verbindung wieder steht.
ui-close = Schließen
ui-dismiss = Ausblenden
ui-cancel = Abbrechen
ui-back = Zurück
ui-next = Weiter
ui-home = Zur Startseite
ui-menu = Menü
ui-undo = Rückgängig
ui-redo = Wiederherstellen
ui-rules = Regeln
ui-variants = Varianten
ui-print = Drucken
ui-retry = Noch einmal
ui-copy = Kopieren
ui-copied = Kopiert
ui-selected = Markiert: bitte selbst kopieren
ui-link = Link
ui-progress = Fortschritt
ui-starting = Es geht los …
ui-doing = { $doing } …
ui-page = { $at } von { $count }
ui-headline = { $text }.
ui-lesson = Lektion: { $title }
ui-variant = { $title }:
ui-see-rules = Regeln mit Beispielen ansehen

## The app: failures

fail-open = Das ließ sich nicht öffnen
fail-address = Unter dieser Adresse gibt es keine Seite.
fail-styles = Ein Teil der Seite ist nicht angekommen.
fail-large = Das ist zu groß: Mehr als 1 MB geht nicht.
fail-server = omino antwortet nicht. Läuft „omino play“ noch?
store-off = Der Speicher dieses Browsers ist abgeschaltet. Du kannst weiterspielen, aber beim Schließen der Seite geht verloren, was nicht gespeichert ist.
store-full = Der Speicher dieses Browsers ist voll. Du kannst weiterspielen, aber beim Schließen der Seite geht verloren, was nicht gespeichert ist.
store-apart = Dieses Spiel ist in einem anderen Tab anders weitergegangen. Du findest beide auf der Startseite.
store-beside = Der Spielstand bleibt, wie er ist, und dieses Spiel wird daneben gespeichert.
store-bad-result = Ein Ergebnis ist beschädigt.
store-newer = Diese Datei stammt aus einer neueren Version von omino.
store-no-games = Diese Datei enthält keine Spielstände.

## The app: the grid

board-cell = Zeile { $row }, Spalte { $column }
board-holds = Zeile { $row }, Spalte { $column }: { $holds }
board-zoom = Zoom
board-in = Vergrößern
board-out = Verkleinern
board-whole = Ganzes Diagramm zeigen
board-pan = Diagramm durch Ziehen verschieben
board-key = Legende
board-whole-key = Ganze Legende
board-shapes = Formen im Vergleich

## The app: playing

play-check = Prüfen
play-hint = Tipp
play-several = Dieses Rätsel hat mehrere Lösungen. Jede davon zählt.
play-none = Dieses Rätsel hat keine Lösung.
play-unwarn = Warnung ausblenden
play-by = von { $author }
play-code = Code: { $code }
play-code-help = Mit derselben Rätselart, Größe, Schwierigkeit und denselben Optionen erzeugt der Code dieses Rätsel noch einmal.
play-to-hint = Zurück zum Tipp
play-to-puzzle = Zurück zum Rätsel
play-timer-show = Uhr zeigen
play-timer-hide = Uhr ausblenden
play-timer = { $time }. Uhr ausblenden
pad-tools = Werkzeuge
pad-marks = Notizen
pad-pencil = Notizen
pad-another = Andere
pad-marks-now =
    { $on ->
        [yes] Notizen an.
       *[no] Notizen aus.
    }
pad-tool-now =
    { $on ->
        [yes] { $tool }: an.
       *[no] { $tool }: aus.
    }
pad-number = Andere Zahl
pad-number-now = Andere Zahl: { $number }
pad-range = Eine Zahl von 1 bis { $max }
pad-use = Diese Zahl nehmen

## The app: the panel under the grid

pane-name = Hilfe und Ergebnisse
pane-panning = Ziehen verschiebt jetzt das Diagramm. Wähle ein Werkzeug, um weiterzuspielen.
pane-failed = Das hat nicht geklappt
pane-looking = Tipp wird gesucht …
pane-solving = Lösung wird gesucht …
pane-first = Anfang
pane-ask = Lösung zeigen?
pane-kept = Dein Spielstand bleibt erhalten und ist wieder da, sobald du die Lösung ausblendest.
pane-show = Lösung zeigen
pane-hide = Lösung ausblenden
pane-answer = Die Lösung
pane-rules = { $lead } { $rules }
pane-rules-lead = Regeln:
pane-rules-close = Regeln schließen
pane-example = Beispiel
pane-try = Zu { $title }
pane-more = Mehr Rätsel
pane-printed = { $title }: Lösung

## The app: a hint's pages

why-look = Schau hierhin
why-ask = Warum?
why-title = Warum: { $heading }
why-skip = Zum Zug
why-onward = { $action } und weiter
why-mistake = Ein Fehler
why-wrong = Warum das falsch ist
why-solved = Gelöst
why-none = Kein Tipp
why-reveal = Ein Feld aufdecken
why-revealed = Ein aufgedecktes Feld

## The app: a solved puzzle

won-title = Gelöst!
won-again = Noch einmal
won-another = Neues Rätsel
won-first = Beim ersten Mal: { $facts }
won-new-kind = Dein erstes dieser Art
won-best = Deine Bestzeit!
won-best-is = Deine Bestzeit: { $time }
won-hints =
    { $count ->
        [0] ohne Tipps
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
won-aid =
    { $aid ->
        [answer] Lösung angesehen
       *[position] mit Vorsprung begonnen
    }
won-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
won-solved =
    { $timed ->
        [yes] Gelöst in { $time }
       *[no] Gelöst
    }

## The app: the menu, sharing and printing

menu-restart = Von vorn
menu-steps = Lösungsweg ansehen
menu-controls = Bedienung
menu-editor = Im Editor öffnen
menu-puzzlink = In puzz.link öffnen
menu-penpa = In Penpa+ öffnen
share-button = Teilen
share-puzzle = Dieses Rätsel teilen
share-holds = Ein Link enthält nur das Rätsel selbst, nicht deine Züge.
share-copy = Link kopieren
share-anyone = Für alle, auf puzz.link
share-copy-anyone = Link zu puzz.link kopieren
share-local = Nur für omino auf diesem Computer
share-embed = Zum Einbetten in deine eigene Seite
share-copy-embed = HTML kopieren
share-send = Senden …
share-result = Dein Ergebnis teilen
share-no-spoiler = Es verrät nichts. Der Link öffnet das leere Rätsel.
share-result-field = Ergebnis
share-penpa-making = Link wird erstellt …
share-penpa-ready = Der Link ist fertig.
share-penpa-check = Mit Lösungsprüfung
share-penpa-cost = Damit meldet Penpa+, wenn alles richtig ist. Der Link enthält dann die Lösung, und wer ihn hat, kann sie auslesen.
menu-print-puzzle = Rätsel drucken
menu-print-both = Mit Lösung drucken
menu-print-help = Auf dem Blatt stehen die Regeln und das leere Diagramm. Die Lösung bekommt eine eigene Seite.
menu-print-drawing = Blatt wird gezeichnet …

## The app: keys, as keyboards name them, and what they do

keys-arrows = Pfeiltasten
keys-space = Leertaste
keys-shift-arrows = Umschalt + Pfeile
keys-delete = Entf
keys-h = H, Umschalt + H
keys-move = Cursor bewegen
keys-tap = Feld antippen
keys-drag = Ziehen
keys-write = Ins Feld eintragen
keys-clear = Feld leeren
keys-borders = Grenzen: mit Umschalt und den Pfeiltasten zeichnen
keys-shade = Gebiete tönen: mit der Leertaste antippen
keys-compare = Block am Cursor mit dem nächsten vergleichen. Geht auch per Rechtsklick
keys-undo = Rückgängig, wiederherstellen
keys-hint = Ein Tipp oder seine nächste Seite, und die Seite davor
keys-zoom = Zoomen. Geht auch mit zwei Fingern oder mit Strg und Mausrad

## The app: learning

study-to-rules = Zurück zu den Regeln
study-to-steps = Zurück zum Lösungsweg
