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
store-beside = Die Daten bleiben unverändert, und dieses Spiel wird daneben gespeichert.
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
why-onward =
    { $enters ->
        [yes] Eintragen und weiter
       *[no] Notieren und weiter
    }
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
study-intro = Fang mit den Regeln an. Danach kommen die Lektionen: In jeder machst du selbst einen kleinen Schritt.
study-finished = , geschafft
study-of-variants = Lektionen zu den Varianten
study-beyond = Jenseits der Stufen
study-of-grade = Lektionen: { $grade }
study-rules-of = Die Regeln von { $title }
study-row = Zeile { $row }: { $cells }.
study-cells = { $first }; { $next }
study-right = Richtig
study-wrong = Falsch
study-how = So geht { $title }
study-rules = Die Regeln
study-terms = Begriffe in Tipps und Lektionen
study-marks = Markierungen im Diagramm
study-example = Lösen wir eins zusammen
study-tips = Wo du anfängst
study-first = Zur ersten Lektion
study-play = Ein Rätsel spielen
study-replay = Noch einmal ansehen
study-puzzle = Das Rätsel
study-step-of = Schritt { $at } von { $count }
study-last-step = Schritt { $at } von { $count }: gelöst
study-part-of = Schritt { $at } von { $count }, Teil { $part } von { $parts }
study-question = Frage { $at } von { $count }
study-verdict =
    { $correct ->
        [yes] Genau: { $answer }.
       *[no] Nicht ganz: { $answer }.
    }
study-score = Du hattest { $score } von { $count } richtig.
study-restart = Von vorn
study-next-question = Nächste Frage
study-no-variant = Diese Variante von { $title } gibt es nicht.
study-plain-too = Außerdem gelten die Regeln von { $title }.
study-others = Weitere Varianten
study-extra = Zusatzregeln dieses Rätsels
study-choose = Wähle aus und tippe auf ein Feld
study-tap = Was ein Antippen bewirkt
study-write = Eintragen
study-rule-out = Ausschließen
study-turn = { $lead } { $task }
study-turn-lead = Du bist dran.
study-done = Lektion geschafft.
study-hint = Gib mir einen Tipp
study-show = Zeig es mir
study-next = Weiter: { $title }
study-unearned = Versuch es noch einmal allein, um die Lektion abzuhaken.
study-lesson-of = Lektion { $at } von { $count }
study-lead = { $lead }.{" "}
study-steps = Schritt für Schritt
study-steps-of = { $title }, Schritt für Schritt
study-working = Lösungsweg wird gesucht …
study-step = Schritt
study-to-crux = Zur Schlüsselstelle
study-crux = Schlüsselstelle
study-to-editor = Zurück zum Editor
study-play-this = Rätsel spielen

## The app: the start screen

home-one = Eine Lösung.
home-no-guess = Kein Raten.
home-new = Neu hier? { $link }.
home-learn = Lerne die Regeln
home-paper = Auf Papier
home-paper-help = Rätselsammlungen mit Lösungen, für den Unterricht oder für unterwegs.
home-sheets = Arbeitsblätter drucken
form-new = Neues Rätsel
form-make = Rätsel erzeugen
form-example = Beispiel ansehen
form-genre = Rätselart
form-size = Größe
form-other = Andere
form-width = Breite
form-height = Höhe
form-difficulty = Schwierigkeit
form-now = Die Schwierigkeit ist jetzt „{ $grade }“.
form-code = Rätselcode (optional)
form-code-help = Bei gleicher Rätselart, Größe, Schwierigkeit und gleichen Optionen ergibt ein Code dasselbe Rätsel. Groß- und Kleinschreibung zählt.
form-more = Mehr
form-variants =
    { $count ->
        [0] Varianten: keine
       *[other] Varianten: { $titles }
    }
form-making = Dein Rätsel entsteht
form-longer = Große und schwere Rätsel dauern länger.
form-cancelled = Abgebrochen.
load-title = Rätsel öffnen
load-paste = Füge einen Link, eine Spiel-ID, eine pzprv3-Datei, einen Datensatz oder ein getipptes Diagramm ein
load-open = Öffnen
load-file = Datei öffnen
load-how = So wurde es gelesen
load-large = Diese Datei ist zu groß: Mehr als 740 kB geht nicht.
load-which = Welches Rätsel?
load-count = Es sind { $count }.
load-first = Das sind die ersten { $count }.

## The app: the puzzle of the day

today-title = Tagesrätsel
today-day = Tag
today-day-before = Vorheriger Tag
today-day-after = Nächster Tag
today-month-before = Vorheriger Monat
today-month-after = Nächster Monat
today-first-weekday = 1
today-date = { $day }.{ $month }.{ $year }
today-solved-on =
    { $late ->
        [yes] { $day }: { $titles } später gelöst
       *[no] { $day }: { $titles } gelöst
    }
today-again = Neue Runde
today-solved = Gelöst
today-continue = Weiterspielen
today-ask = Noch einmal spielen?
today-gone = Du hast dieses Rätsel gelöst, aber das Spiel ist hier nicht gespeichert. Dein Ergebnis bleibt.
today-done = Für heute geschafft. Um Mitternacht gibt es neue Rätsel.
today-goal =
    { $streak ->
        [0] Löse eines der heutigen Rätsel, um eine Serie zu beginnen.
       *[other] Löse eines der heutigen Rätsel, damit deine Serie weitergeht.
    }
today-longest =
    { $count ->
        [one] Deine längste Serie: { $count } Tag.
       *[other] Deine längste Serie: { $count } Tage.
    }

## The app: saved games and results

games-title = Deine Spiele
games-under-way = Angefangen
games-finished = Gelöst
games-more = Mehr zeigen ({ $count })
games-none = Angefangene Spiele werden hier gespeichert, Zug für Zug.
games-soon = Deine Spiele erscheinen gleich.
games-safari = Safari löscht die Spiele und Ergebnisse einer Website, wenn du sieben Tage surfst, ohne sie zu besuchen. Mit „Exportieren“ sicherst du eine Kopie. Eine installierte App bleibt verschont: Wähle „Teilen“, dann „Zum Home-Bildschirm“ oder „Zum Dock hinzufügen“, und importiere deine Spiele dort.
games-export = Exportieren
games-import = Importieren
games-imported =
    { $count ->
        [one] { $count } Spiel importiert.
       *[other] { $count } Spiele importiert.
    }
games-added =
    { $count ->
        [one] { $count } Ergebnis kam hinzu.
       *[other] { $count } Ergebnisse kamen hinzu.
    }
games-present =
    { $count ->
        [one] { $count } Spiel war schon da.
       *[other] { $count } Spiele waren schon da.
    }
games-refused =
    { $count ->
        [one] { $count } Eintrag war nicht lesbar: { $why }
       *[other] { $count } Einträge waren nicht lesbar: { $why }
    }
games-delete-one =
    { $named ->
        [yes] { $title } löschen
       *[no] Diesen Spielstand löschen
    }
games-delete-ask =
    { $named ->
        [yes] { $title } löschen?
       *[no] Diesen Spielstand löschen?
    }
games-for-good = Das lässt sich nicht rückgängig machen.
games-delete = Löschen
games-deleted = Gelöscht.
games-kept = Die Daten bleiben unverändert und werden mit exportiert.
best-title = Bestzeiten
best-counts = Es zählt nur das erste Lösen, und nur, wenn die Lösung nicht gezeigt oder gedruckt wurde.
best-puzzle = Rätsel
best-time = Bestzeit
best-hints = Tipps
best-solved = Gelöst
best-uncounted = Nicht gezählt
best-holes = mit Schwarzfeldern
best-kind = { $title } ({ $extras })
best-erase = Ergebnisse löschen
best-erase-help = Ein gelöschtes Ergebnis fehlt in den Bestzeiten, im Kalender und in deiner Serie. Gespeicherte Spiele bleiben.
best-erase-all = Alle Ergebnisse löschen
best-erase-all-ask = Alle Ergebnisse löschen?
best-erase-one = { $name } vom { $day } löschen
best-erase-one-ask = Ergebnis von { $name } löschen?
best-erase-yes = Löschen
best-erased = Gelöscht.

## The app: the editor

set-title = Rätsel erstellen
set-grid = Der Entwurf
set-yours = Dein Entwurf
set-unread = Dein letzter Entwurf war nicht lesbar.
set-unkept = Dieser Browser speichert deinen Entwurf nicht. Exportiere ihn, bevor du gehst.
set-new = Neu
set-steps = Lösungsweg
set-undone = Rückgängig gemacht
set-redone = Wiederhergestellt
set-new-title = Ein neues Rätsel
set-new-help = „Rückgängig“ holt deinen jetzigen Entwurf zurück.
set-start = Anfangen
set-size-title = Größe ändern
set-size-help = Spalten kommen rechts hinzu oder fallen dort weg, Zeilen unten.
set-resize = Ändern
set-rules-help = Jede Variante kommt zu den Grundregeln hinzu.
set-rules-use = Diese Regeln nehmen
set-source = Ein Link, eine Spiel-ID, ein Datensatz oder ein Diagramm
set-file = Datei wählen
set-format = Format
set-penpa = Link zu Penpa+
set-text = Text
set-save = Speichern
set-tool = Werkzeug
set-keys-path = Per Tastatur: Halte Umschalt und drücke die Pfeiltasten.
set-keys-number = Per Tastatur: Tippe eine Zahl bis 20.
set-keys-either = Per Tastatur: Leertaste oder { $key }.
set-keys-space = Per Tastatur: Leertaste.
set-verdict = Urteil
set-advice = Ratschläge
set-enlarge = Mehr Platz für die Ratschläge
set-blank = Ein leeres Diagramm
set-blank-help = Nach jeder Änderung sagt omino hier, ob es genau eine Lösung gibt. „Ergänzen“ fügt hinzu, was noch fehlt.
set-checking = Wird geprüft …
set-counting = Lösungen werden gezählt
set-spares = Überflüssige Vorgaben werden gesucht
set-longer = Länger suchen
set-stop = Stopp
set-cut-short = Die Suche wurde ohne Ergebnis gestoppt.
set-unknown = Unbekannt
set-recheck = Erneut prüfen
set-unique = Eindeutig machen
set-view = Ansicht
set-clues = Vorgaben
set-answer =
    { $count ->
        [1] Lösung
       *[other] Lösung { $at }
    }
set-grade = Schwierigkeit: { $grade }.
set-which = Welche?
set-finish-area = Ergänzen
set-finish = Ergänzen
set-another = Noch eins
set-play = Spielen
set-any = Jede Stufe
set-result = { $grade }. „Rückgängig“ holt den Entwurf zurück.
set-stopped = Gestoppt. Es hat sich nichts geändert.
set-complete = Deinem Entwurf fehlt nichts mehr.
set-same = Dabei kam wieder dasselbe Rätsel heraus.
set-finished = Fertig. Schwierigkeit: { $grade }.
set-unfinished = Nicht fertig geworden
set-to-verdict = Zurück zum Urteil

## The app: worksheets

paper-title = Arbeitsblätter
paper-count = Anzahl der Rätsel
paper-make = Arbeitsblätter erzeugen
paper-making = Deine Arbeitsblätter entstehen
paper-made = Fertige Rätsel
paper-puzzle-of = Rätsel { $at } von { $count }
paper-stopped = Gestoppt.
paper-hold = Auf den Blättern stehen { $made } von { $count }.
paper-ready = Die Arbeitsblätter sind druckfertig.
paper-unkept = Der Speicher dieses Browsers ist abgeschaltet oder voll. Drucke die Sammlung, bevor du gehst.
paper-amount = { $count } Rätsel
paper-some = { $made } von { $count } Rätseln
paper-rest = Den Rest erzeugen
paper-code = Code der Sammlung: { $code }
paper-number = Nummer ihrer Blätter: { $numbers }
paper-setting = { $label }: { $value }
paper-off = { $label }: aus
paper-earlier = Frühere Sammlungen
paper-set = { $amount }: { $settings }
paper-drawing = Wird gezeichnet: { $amount } …
paper-undrawn = Die gespeicherte Sammlung ließ sich nicht zeichnen.
paper-unlaid = Die Seiten ließen sich nicht setzen.
paper-small = Die Felder werden { $width } mm breit, zu klein zum Hineinschreiben.
paper-fewer = Setze weniger Rätsel auf eine Seite.
paper-smaller = Wähle eine kleinere Größe.
paper-layout = Layout
paper-per-page = Rätsel pro Seite
paper-auto = Auto
paper-head-start = Starthilfe, in Grau
paper-percent =
    { $share ->
        [0] Keine
       *[other] { $share } %
    }
paper-examples = Regeln in Bildern und ein gelöstes Beispiel
paper-grades = Schwierigkeit, Wertung und Code
paper-large = Großdruck
paper-techniques = Techniken, auf eigenen Seiten
paper-answers = Lösungen, auf eigenen Seiten
paper-heading = Titel
paper-intro = Einleitung
paper-grid =
    { $side ->
        [answer] Lösung { $at }
       *[puzzle] Rätsel { $at }
    }
