## A cell, for a screen reader. Its label is a list of these.

cell-blank = frei
cell-square = Quadrat
cell-dot = Punkt
cell-black = Schwarzfeld
cell-printed-square = vorgegebenes Quadrat
cell-arrow =
    { $way ->
        [up] Pfeil nach oben
        [down] Pfeil nach unten
        [left] Pfeil nach links
       *[right] Pfeil nach rechts
    }
cell-arrow-tail = Anfang, { cell-arrow }
cell-arrow-head = Pfeilspitze
cell-finished-chain = fertige Kette
cell-empty = leer
cell-hole = Schwarzfeld
cell-clue = { $number }, Vorgabe
cell-question-mark = Fragezeichen
cell-dark = dunkel
cell-complete = fertig
cell-pencilled = notiert: { $numbers }
cell-ruled-out = nicht { $numbers }
cell-border =
    { $side ->
        [above] Grenze oben
        [below] Grenze unten
        [left] Grenze links
       *[right] Grenze rechts
    }
cell-printed-border = vorgegebene { cell-border }
cell-shaded = getönt
cell-ringed = eingekreist
cell-mistake = Fehler
cell-look-here = hier hinsehen
cell-hint-move = der Zug des Tipps

## The tools of a game

tool-cycle = Wechsel: Quadrat, Punkt, frei
tool-cycle-caption = Wechsel
tool-compare = Vergleich der Blöcke
tool-compare-caption = Vergleich
tool-square = Quadrat
tool-dot = Punkt
tool-eraser = Radierer
tool-border = Grenze
tool-shade = Tönen
tool-number = Zahl { $number }
tool-help-evolomino = Tippe einmal für ein Quadrat, noch einmal für einen Punkt und ein drittes Mal zum Löschen. Ziehe, um mehrere Felder zu füllen. Punkte sind nur Notizen: Freie Felder gelten als leer.
tool-help-fillomino = Wähle eine Zahl und tippe auf leere Felder oder ziehe darüber. Beginnst du in einem gefüllten Feld, nimmst du seine Zahl mit.
compare-size =
    { $count ->
        [one] Dieser Block hat { $count } Quadrat.
       *[other] Dieser Block hat { $count } Quadrate.
    }
compare-last = Auf seinem Pfeil folgt kein weiterer Block.
compare-adds = Der nächste wiederholt ihn, und { $cell } kommt hinzu.
compare-needs = Der nächste braucht diese Form in derselben Ausrichtung und ein Quadrat mehr.
compare-closest = Der Umriss zeigt, wo sie am besten passt.

## How far a game has got

standing-solved = Gelöst
standing-full = Voll, aber nicht richtig
standing-not-begun = Nicht begonnen
standing-notes = Nur Notizen
standing-percent = { $percent } % gefüllt
standing-drawn =
    { $count ->
        [0] Noch kein Quadrat
        [one] { $count } Quadrat gezeichnet
       *[other] { $count } Quadrate gezeichnet
    }
standing-drawn-of =
    { $count ->
        [one] { $drawn } von { $count } Quadrat
       *[other] { $drawn } von { $count } Quadraten
    }
standing-drawn-wrong =
    { $count ->
        [0] Kein Quadrat, nicht richtig
        [one] { $count } Quadrat, aber nicht richtig
       *[other] { $count } Quadrate, aber nicht richtig
    }

## What a screen reader says after a move

said-cell =
    { $more ->
        [0] Zeile { $row }, Spalte { $column }: { $label }.
        [one] Zeile { $row }, Spalte { $column } und ein weiteres Feld: { $label }.
       *[other] Zeile { $row }, Spalte { $column } und { $more } weitere Felder: { $label }.
    }
said-borders-drawn =
    { $count ->
        [one] { $count } Grenze gezeichnet.
       *[other] { $count } Grenzen gezeichnet.
    }
said-borders-removed =
    { $count ->
        [one] { $count } Grenze entfernt.
       *[other] { $count } Grenzen entfernt.
    }
said-undone = Rückgängig gemacht.
said-redone = Wiederhergestellt.
said-cleared = Das Diagramm ist geleert. „Rückgängig“ holt alles zurück.
said-went-back =
    { $count ->
        [one] { $count } Zug zurückgenommen.
       *[other] { $count } Züge zurückgenommen.
    } „Rückgängig“ hebt das auf.
said-solved = Gelöst!
said-setback = Das Diagramm sieht fertig aus, ist aber nicht gelöst. „Prüfen“ zeigt dir, warum.

## Check, in the app

problems-found =
    { $count ->
        [one] { $count } Regelverstoß gefunden.
       *[other] { $count } Regelverstöße gefunden.
    }
problems-unfinished = Noch nicht fertig. Die Regeln zeigen nichts, was du löschen müsstest.
problems-none = Gelöst.
problems-more =
    { $count ->
        [one] Es gibt noch { $count } solche Stelle.
       *[other] Es gibt noch { $count } solche Stellen.
    }

## Progress of a long search. The app gives it a capital and an ellipsis.

doing-answer = Lösung wird entworfen
doing-choosing-answer = Lösung wird gewählt
doing-finding-answer = Lösung wird gesucht
doing-pattern = Muster wird entworfen
doing-numbers = Zahlen werden gesetzt
doing-chains = Blöcke werden auf die Pfeile gelegt
doing-gaps = Lücken werden geschlossen
doing-clues = Vorgaben für die Stufe „{ $grade }“ werden gewählt
doing-clues-again = Jede Vorgabe wird noch einmal geprüft
doing-last-clues = Letzte Vorgaben werden gestrichen
doing-grading = Schwierigkeit wird bestimmt
doing-proving = Eindeutigkeit wird bewiesen
doing-proving-need = Es wird geprüft, ob die Variante nötig ist

## The generator's options in the form

option-size = Größe
option-difficulty = Schwierigkeit
option-variant = Variante
option-variant-help = Zusätzliche Regeln, etwa Zweifarbig oder Nur ungerade.
option-minimal = Möglichst wenige Vorgaben
option-minimal-help = Streicht jede Vorgabe, ohne die das Rätsel eindeutig bleibt, auch wenn man dann raten muss.
option-style = Stil
option-style-help = Gestaltete Rätsel sind wie von Hand entworfen und brauchen länger. Bei „Je nach Größe“ wird ein Diagramm mit mehr als { $cells } Feldern schnell erzeugt.
option-style-blank = Je nach Größe
option-style-choice =
    { $value ->
        [designed] gestaltet
        [quick] schnell
       *[other] { $value }
    }
option-teach = Technik zum Üben
option-teach-help = Der Lösungsweg braucht sie, aber keine Technik einer höheren Stufe.
option-symmetry = Symmetrie
option-symmetry-help =
    { $genre ->
        [evolomino] Wie Pfeile und Schwarzfelder angeordnet sind.
       *[other] Wie die Vorgaben angeordnet sind.
    }
option-symmetry-choice =
    { $value ->
        [rotational] halbe Drehung
        [mirror] Spiegelung
        [quarter] Vierteldrehung
        [diagonal] diagonal
        [none] keine
       *[other] { $value }
    }
option-theme = Thema
option-theme-help = „Kette“ hat einen langen Pfeil voller Blöcke, „Riese“ einen gewaltigen Block. Bei „Drehung“ würde eine gedrehte Kopie passen. „Windrad“ ist symmetrisch, und „Solo“ hat nur einen Pfeil.
option-theme-blank = Überrasch mich
option-theme-choice =
    { $value ->
        [chain] Kette
        [giant] Riese
        [turn] Drehung
        [pinwheel] Windrad
        [solo] Solo
       *[other] { $value }
    }
option-arrows = Pfeile
option-arrows-help = Die Anzahl der Pfeile.
option-max-block = Größter Block
option-max-block-help = Wie viele Quadrate ein Block der Lösung höchstens hat.
option-max-region = Größtes Gebiet
option-max-region-help = Wie groß ein Gebiet der Lösung höchstens ist (sonst { $usual } oder eine größere vorgegebene Zahl).
option-unclued = Gebiete ohne Vorgabe
option-unclued-help = Wie viele Gebiete keine Vorgabe enthalten.
option-unclued-choice =
    { $value ->
        [some] einige
        [none] keine
        [many] viele
       *[other] { $value }
    }
option-numbers = Vorgegebene Zahlen
option-numbers-help = Nur diese Zahlen werden vorgegeben, etwa 2,3 oder 1-5.
option-blank = Beliebig
label-quoted = „{ $label }“

## Themes, as a solver is told of them

theme-chain = Thema: Kette. Ein Block wächst entlang eines langen Pfeils immer weiter.
theme-giant = Thema: Riese. Ein gewaltiger Block hat eine noch größere Kopie.
theme-turn = Thema: Drehung. Eine gedrehte oder gespiegelte Kopie würde passen, ist aber falsch.
theme-pinwheel = Thema: Windrad. Pfeile und Schwarzfelder liegen auf dem Kopf genauso.
theme-solo = Thema: Solo. Alle Blöcke liegen auf dem einzigen Pfeil.

## Refusals. Each lacks its last full stop, which refusal-sentence adds.

refusal-sentence = { $text }.
refusal-in-field = { $option }: { $problem }
refusal-count = Gib eine ganze Zahl ab 1 ein, nicht { $text }
refusal-numbers = Gib Zahlen wie 2,3 oder 1-5 ein, nicht { $text }
refusal-number-range = Erlaubt sind ganze Zahlen von 1 bis { $largest }, nicht { $text }
refusal-no-number = Wähle eine Zahl oder gib eine ganze Zahl wie 12 ein
refusal-width = Die Breite muss eine ganze Zahl sein
refusal-height = Die Höhe muss eine ganze Zahl sein
refusal-grid-size = Jede Seite muss 1 bis { $largest } Felder lang sein
refusal-small-side = Jede Seite muss mindestens 1 Feld lang sein
refusal-large-side = Rätsel lassen sich nur bis zur Größe { $side }×{ $side } erzeugen
refusal-long-code =
    { $count ->
        [one] Der Code hat { $count } Zeichen, erlaubt sind höchstens { $longest }
       *[other] Der Code hat { $count } Zeichen, erlaubt sind höchstens { $longest }
    }
refusal-choose-one = { $first } und { $second } passen nicht zusammen. Wähle eines von beiden
refusal-needs-design = „{ $option }“ geht nur mit dem Stil „gestaltet“
refusal-square-grid = Die Symmetrie „{ $symmetry }“ braucht ein quadratisches Diagramm, und { $size } ist keines
refusal-teach-grade = Kein Rätsel der Stufe „{ $grade }“ übt „{ $technique }“. Wähle die Schwierigkeit „{ $suited }“
refusal-theme-block = Bei der Größe { $size } braucht das Thema „{ $theme }“ einen größten Block von mindestens { $least } Quadraten
refusal-theme-room = In { $size } ist kein Platz für das Thema „{ $theme }“. Wähle ein größeres Diagramm oder ein anderes Thema
refusal-theme-solo = Das Thema „Solo“ hat genau einen Pfeil
refusal-theme-pinwheel = Das Thema „Windrad“ passt nicht zur Symmetrie „{ $symmetry }“
refusal-no-room-for-arrow = In { $size } passt kein Evolomino: Ein Pfeil mit zwei Blöcken braucht mindestens 4×1 oder 3×2 Felder
refusal-block-of-one = Der zweite Block eines Pfeils hat zwei Quadrate. Setze „Größter Block“ auf mindestens 2
refusal-many-arrows =
    { $count ->
        [one] In { $size } ist nur Platz für { $count } Pfeil
       *[other] In { $size } ist Platz für höchstens { $count } Pfeile
    }
refusal-small-regions = Kein Fillomino der Größe { $size } kommt mit so kleinen Gebieten aus
refusal-numbers-past-regions = Kein Gebiet darf so groß sein wie eine dieser Zahlen
refusal-numbers-past-grid = Jede dieser Zahlen ist zu groß für ein Diagramm der Größe { $size }
refusal-numbers-fill = Wenn jedes Gebiet eine Vorgabe haben soll, lässt sich { $size } nicht allein mit { LIST($numbers) } füllen
refusal-only-ones = Einsen allein reichen für ein Fillomino der Größe { $size } nicht aus
refusal-variants-region = Kein Gebiet erfüllt zugleich { LIST($variants) }
refusal-variants = Kein Fillomino der Größe { $size } erfüllt { LIST($variants) }
refusal-variants-one-size = { refusal-variants }: Jedes Gebiet hätte die Größe { $number }, und zwei würden sich berühren
refusal-variants-sum =
    { $count ->
        [one] { refusal-variants }: Die Gebiete können zusammen nicht { $count } Feld ergeben
       *[other] { refusal-variants }: Die Gebiete können zusammen nicht { $count } Felder ergeben
    }
refusal-variants-largest = { refusal-variants }, wenn kein Gebiet größer als { $largest } sein darf
refusal-variants-numbers = Bei { LIST($variants) } ist keine dieser Zahlen erlaubt
refusal-not-found = Mit diesen Einstellungen wurde kein { $genre } der Größe { $size } gefunden
refusal-not-found-grade = Mit diesen Einstellungen wurde kein { $genre } der Größe { $size } und der Stufe „{ $grade }“ gefunden
refusal-not-found-need = Es wurde kein Fillomino der Größe { $size } gefunden, das seine Variante wirklich braucht
refusal-ran-out = In dieser Größe gibt es mit diesen Einstellungen keine weiteren verschiedenen Rätsel
refusal-draft-finished = Der Entwurf ist schon ein fertiges Rätsel der Stufe „{ $grade }“, und mehr Vorgaben machen ihn nicht schwerer
refusal-draft = Es wurde kein Weg gefunden, den Entwurf fertigzustellen
refusal-draft-grade = Es wurde kein Weg gefunden, den Entwurf mit der Schwierigkeit „{ $grade }“ fertigzustellen
refusal-draft-fillomino = Zu diesem Entwurf wurde kein Fillomino gefunden
refusal-draft-fillomino-grade = Zu diesem Entwurf wurde kein Fillomino der Stufe „{ $grade }“ gefunden

## Advice after a refusal. $option is the name of a field.

advice-after = { $problem }. Das kann helfen: { $ways }
advice-or = { $first }; oder { $next }
advice-larger = { $option } erhöhen
advice-smaller = { $option } verringern
advice-another = { $option } ändern
advice-others = bei { $option } andere eintragen
advice-another-count = { $option } auf eine andere Anzahl setzen
advice-another-technique = eine andere { $option } wählen
advice-grades = { $option } auf { LIST($grades, last: "or") } stellen
advice-without = { $option } weglassen
advice-none = { $option } auf „keine“ stellen
advice-the-none = { advice-none }
advice-more = bei { $option } mehr eintragen
advice-more-numbers = bei { $option } mehr eintragen, etwa 1-3
advice-fewer = bei { $option } weniger auswählen
advice-value = { $option } auf { $number } setzen
advice-at-least = { $option } auf mindestens { $number } setzen
advice-change =
    { $change ->
        [clue] in { $place } eine Vorgabe setzen
        [question] in { $place } ein ? setzen
        [fewer] in { $place } Vorgaben löschen
        [erase] in { $place } das Vorgegebene löschen
        [shape] dem Block in { $place } eine andere Form geben
       *[square] eine Lösung mit einem Quadrat in { $place } wählen
    }

## Refusals of links, files and saved games

refusal-unreadable = Das lässt sich nicht als Rätsel lesen
refusal-no-puzzle = Darin steht kein Rätsel
refusal-other-text = { $text } ist weder ein puzz.link-Link noch eine Spiel-ID, ein Datensatz oder eine Diagrammzeile
refusal-several = Der Text enthält mehr als ein Rätsel: In Zeile { $line } beginnt ein zweites
refusal-not-text = Das ist kein Text. Speichere eine Tabelle als CSV oder .xlsx
refusal-picture = omino liest keine Bilder und keine PDFs. Gib den Link des Rätsels an oder tippe das Diagramm ab, Zeile für Zeile und mit einem Punkt für jedes leere Feld
refusal-other-site = omino kann die Links dieser Website nicht lesen. Gib den puzz.link-Link des Rätsels an oder tippe das Diagramm ab
refusal-short-link = Das ist ein Kurzlink von { $host }, und omino geht nicht ins Netz. Öffne ihn im Browser und gib die vollständige Adresse an, zu der er führt
refusal-no-link = { $text } ist kein Link zu einem Rätsel: Ihm fehlt ein Teil wie „?fillomino/“
refusal-editor-address = Die Adresse des Editors enthält den Entwurf nicht. Einen Link bekommst du beim Exportieren
refusal-other-genre =
    { $holder ->
        [link] Der Link ist für { $name }, aber omino kennt nur { LIST($genres) }
       *[other] Die Datei ist für { $name }, aber omino kennt nur { LIST($genres) }
    }
refusal-link-no-size = Der Link endet vor Breite und Höhe. Wahrscheinlich wurde er abgeschnitten
refusal-link-gap = Der Link bricht nach der Größe ab. Entferne die Lücke darin
refusal-link-short =
    Der Link ist zu kurz: Seine Daten enden nach { $count } Zeichen, { $part ->
        [arrows] mitten in den Pfeilen
        [borders] mitten in den Grenzen
        [marks] mitten in den Markierungen
       *[other] mitten in den Feldern
    }. Wahrscheinlich wurde er abgeschnitten
refusal-link-long = Der Link ist zu lang für seine Größe: Ab Zeichen { $place } seiner Daten bleibt { $text } übrig. Wahrscheinlich wurde er abgeschnitten oder hängt an anderem Text
refusal-link-garbled = Der Link ist bei { $text } verstümmelt, dem { $place }. Zeichen seiner Daten
refusal-link-newer = Dieser Link stammt von einem neueren omino. Aktualisiere omino, um ihn zu öffnen
refusal-link-version = Er beginnt nicht mit seiner Version
refusal-no-save = Das ist kein Spielstand von omino
refusal-save-newer = Dieser Spielstand stammt von einem neueren omino. Aktualisiere omino, um ihn zu öffnen
refusal-damaged =
    { $what ->
        [link] Dieser Link ist beschädigt
        [set] Der Rätselsatz ist beschädigt
       *[game] Der Spielstand ist beschädigt
    }
refusal-damaged-because = { refusal-damaged }: { $problem }
refusal-garbled = Ein Teil fehlt oder ist verstümmelt
refusal-not-json = Er ist kein vollständiges JSON
refusal-history = Seine Züge führen nicht zu dem, was im Diagramm steht
refusal-index = Es gibt kein Rätsel { $number }, sondern nur { $count }
refusal-unfit = Dieses Format kann das Rätsel nicht vollständig aufnehmen
refusal-unfit-genre = In Tathams Sammlung gibt es kein { $genre }
refusal-unfit-borders = Ein Textdiagramm kann die vorgegebenen Grenzen dieses Rätsels nicht aufnehmen
refusal-unfit-penpa = Penpa+ öffnet nur Diagramme bis { $side }×{ $side }, und dieses hat die Größe { $size }
refusal-export-as = { $problem }. Exportiere es im Editor als { LIST($formats, last: "or") }

## Other refusals

refusal-no-answer = Dieses Rätsel hat keine Lösung
refusal-time = Die Zeit ist abgelaufen, bevor eine Lösung gefunden war
refusal-memory = Für dieses Rätsel reicht der Arbeitsspeicher nicht
refusal-stopped = Die Berechnung wurde vorzeitig abgebrochen
refusal-bug = Das ist ein Fehler in omino. Bitte melde ihn
refusal-no-lesson = Zu { $genre } gibt es keine Lektion namens { $name }
refusal-no-genre = Die Rätselart { $name } ist unbekannt. Wähle { LIST($genres, last: "or") }
refusal-no-spares = Nur ein eindeutiges Rätsel kann überflüssige Vorgaben haben
refusal-long-text =
    { $field ->
        [title] Der Titel darf höchstens { $longest } Zeichen lang sein
       *[introduction] Die Einleitung darf höchstens { $longest } Zeichen lang sein
    }

## Opening a puzzle. An English note with the details follows each of these.

opened-doubt = Der Text ließe sich auch anders lesen. Prüfe, ob dies das gemeinte Rätsel ist.
opened-losses = Ein Teil dessen, was mit dem Rätsel gespeichert war, wurde weggelassen.
opened-no-position = Das Rätsel wurde ohne seine Einträge geöffnet.

## Opening a file of many puzzles

opened-unreadable = { $place } (unlesbar)
opened-place = Rätsel { $number }

## Formats

format-url = puzz.link-Link
format-json = JSON-Datensatz
format-pzprv3 = pzprv3-Datei
format-tatham = Tatham-Spiel-ID
format-grid = Textdiagramm
format-svg = SVG-Bild

## The editor's tools

edit-arrow = Pfeil
edit-arrow-help = Ziehe vom Anfang zur Spitze. Ziehe an einem der Enden weiter, um einen Pfeil zu verlängern.
edit-square-help = Tippe oder ziehe, um Quadrate vorzugeben. Erneutes Tippen entfernt sie.
edit-black = Schwarz
edit-black-help = Tippe oder ziehe, um Felder zu schwärzen. Erneutes Tippen macht sie wieder weiß.
edit-erase = Löschen
edit-erase-help-evolomino = Tippe auf eine Vorgabe oder einen Pfeil, um sie zu löschen.
edit-erase-help-fillomino = Tippe auf eine Vorgabe oder eine Grenze. Ein leeres Feld verliert alle seine Grenzen.
edit-number = Zahl
edit-number-help = Wähle eine Zahl und tippe auf ihre Felder, oder tippe erst auf ein Feld und dann auf die Zahl.
edit-hidden = ?-Feld
edit-hidden-help = Tippe oder ziehe, um ein Muster zu malen. Ein ? steht für eine beliebige Zahl.
edit-border-help = Tippe auf eine Linie oder ziehe darüber, um eine Grenze zu setzen oder zu entfernen.
edit-hole = Schwarz
edit-hole-help = Tippe oder ziehe, um Felder aus dem Diagramm zu nehmen oder wieder einzufügen.
edit-mark-circle = Kreis
edit-mark-circle-help = Tippe oder ziehe, um Kreise zu setzen oder zu entfernen.
edit-mark-grey = Grau
edit-mark-grey-help = Tippe oder ziehe, um Felder grau oder wieder weiß zu machen.
refusal-black-on-arrow = Ein Schwarzfeld kann nicht auf einem Pfeil liegen. Lösche zuerst den Pfeil
refusal-arrow-on-black = Ein Pfeil kann nicht auf einem Schwarzfeld beginnen
refusal-arrow-tap = Ein Pfeil braucht mindestens drei Felder. Ziehe vom Anfang zur Spitze
refusal-arrow-crossing = Ein Pfeil kann weder ein Schwarzfeld noch einen anderen Pfeil kreuzen
refusal-in-hole = In einem Schwarzfeld kann nichts stehen. Mit „Schwarz“ oder „Löschen“ holst du das Feld zurück
refusal-border-tap = Eine Grenze liegt zwischen zwei Feldern. Tippe auf ihre Linie oder ziehe darüber
refusal-small-clue = Die Vorgabe in { $cell } ist { $number }, aber so klein ist kein Gebiet
refusal-large-clue = Die Vorgabe in { $cell } darf höchstens { $largest } sein
refusal-all-holes = Alle Felder wären schwarz, und es bliebe nichts auszufüllen

## What a change of size or rules does to a draft

cut-all = Die neue Größe hat Folgen: { LIST($cuts) }. „Rückgängig“ holt deinen Entwurf zurück.
cut-split-arrows =
    { $count ->
        [one] { $count } Pfeil geteilt
       *[other] { $count } Pfeile geteilt
    }
cut-shortened-arrows =
    { $count ->
        [one] { $count } Pfeil gekürzt
       *[other] { $count } Pfeile gekürzt
    }
cut-dropped-arrows =
    { $count ->
        [one] { $count } Pfeil entfernt
       *[other] { $count } Pfeile entfernt
    }
cut-clues =
    { $count ->
        [one] { $count } Vorgabe entfernt
       *[other] { $count } Vorgaben entfernt
    }
cut-hidden =
    { $count ->
        [one] { $count } ?-Feld entfernt
       *[other] { $count } ?-Felder entfernt
    }
cut-borders =
    { $count ->
        [one] { $count } Grenze entfernt
       *[other] { $count } Grenzen entfernt
    }
cut-mark-circle =
    { $count ->
        [one] { $count } Kreis entfernt
       *[other] { $count } Kreise entfernt
    }
cut-mark-grey =
    { $count ->
        [one] { $count } graues Feld entfernt
       *[other] { $count } graue Felder entfernt
    }
cut-old-marks = Die Markierungen der alten Regeln sind entfernt. „Rückgängig“ holt deinen Entwurf zurück.
draft-summary = { $title }: { $summary }
draft-unchecked =
    Der Penpa+-Link hat keine Lösungsprüfung, weil { $status ->
        [multiple] das Rätsel mehrere Lösungen hat
        [none] das Rätsel keine Lösung hat
       *[unknown] die Zeit ablief, bevor die Eindeutigkeit bewiesen war
    }

## What is printed in a draft

value-number = eine { $number }
value-square = ein Quadrat
value-dot =
    { $case ->
        [accusative] einen Punkt
       *[nominative] ein Punkt
    }
value-black = ein Schwarzfeld
value-printed-square = ein vorgegebenes Quadrat
given-number = die { $number } in { $cell }
given-black = das Schwarzfeld in { $cell }
given-printed-square = das vorgegebene Quadrat in { $cell }
given-mark-circle = der Kreis in { $cell }
given-mark-grey = das graue Feld in { $cell }
given-border = die Grenze zwischen { $first } und { $second }
given-arrow = der Pfeil ab { $cell }
given-short-arrow = der Pfeil ab { $cell } (seine 2 Felder reichen nicht für zwei Blöcke)
given-rule = die Regel „{ CAPITAL($clause) }“
given-new = { $clue } in { $cell }
given-new-for-question = { $clue } anstelle des ? in { $cell }

## A setter's possible typos

typo-left-out = { $given } fehlt
typo-misplaced = { $given } gehört in { $cell }
typo-extra-clue = { $given } ist eine Vorgabe zu viel
typo-extra-mark = { $given } ist eine Markierung zu viel
typo-wrong-value = { $given } müsste { $meant } sein
typo-likeliest = Vielleicht ein Tippfehler: { CAPITAL($typo) }. Das Feld ist eingekreist, und nach der Korrektur ist die Lösung eindeutig.
typo-other-values = Auch { $values } in diesem Feld ergibt eine eindeutige Lösung.
typo-other = Oder aber: { CAPITAL($typo) }.
typo-elsewhere =
    { $count ->
        [one] Eingekreist ist noch { $count } Feld, in dem ein Tippfehler weniger wahrscheinlich ist.
       *[other] Eingekreist sind noch { $count } Felder, in denen ein Tippfehler weniger wahrscheinlich ist.
    }
typo-none = Es wurde keine Änderung einer einzelnen Vorgabe gefunden, die zu genau einer Lösung führt.
typo-pattern = Das Muster ist fast symmetrisch, aber { $faults }.
typo-lone-clue = der Vorgabe in { $cell } fehlt das Gegenstück in { $gap }
typo-lone-clues = { $first }; { $next }

## The editor's review of a draft

review-headline =
    { $status ->
        [unique] Eindeutige Lösung
        [multiple] Mehrere Lösungen
        [none] Keine Lösung
       *[unknown] Unbekannt
    }
review-unknown =
    { $seconds ->
        [one] { $seconds } Sekunde hat nicht gereicht, um die Zahl der Lösungen zu bestimmen.
       *[other] { $seconds } Sekunden haben nicht gereicht, um die Zahl der Lösungen zu bestimmen.
    }
review-no-grade = Die Schwierigkeit ist unbekannt, weil die Zeit ablief.
review-beyond = Die Techniken von omino reichen dafür nicht aus. Beim Lösen muss man vielleicht raten.
review-logical = Es lässt sich Schritt für Schritt und ohne Raten lösen.
review-all-differ = Die Lösungen unterscheiden sich in jedem Feld.
review-differ =
    { $count ->
        [one] Die Lösungen unterscheiden sich in { $count } getönten Feld.
       *[other] Die Lösungen unterscheiden sich in { $count } getönten Feldern.
    }
review-may-differ = Die Suche endete, bevor klar war, ob sie sich auch in anderen Feldern unterscheiden.
review-conflict = Keine Lösung passt zu dem, was in den getönten Feldern steht, ganz gleich, wie die übrigen Vorgaben lauten.
review-no-grid = Mit diesen Regeln hat kein Diagramm dieser Größe und Form eine Lösung.
review-rough-conflict = Die Suche endete, bevor klar war, ob alles davon eine Rolle spielt.
review-without =
    { $status ->
        [unique] Ohne { $rules } hat es genau eine Lösung.
        [multiple] Ohne { $rules } hat es mehrere Lösungen.
       *[unknown] Ohne { $rules } hat es eine Lösung, vielleicht auch mehrere.
    }
review-short-arrow = Der Pfeil ab { $cell } ist zu kurz. Ein Pfeil braucht mindestens drei Felder.
spares-ringed =
    { $count ->
        [1] Die eingekreiste Vorgabe ist überflüssig.
       *[other] Die { $count } eingekreisten Vorgaben sind überflüssig. Jede einzelne kann wegfallen, doch danach werden die anderen vielleicht gebraucht.
    }
spares-rule = Auch ohne { $rule } hat es dieselbe eindeutige Lösung.
spares-unknown =
    { $count ->
        [one] Die Suche stieß an ihre Grenze. Für { $count } Vorgabe bleibt die Frage offen.
       *[other] Die Suche stieß an ihre Grenze. Für { $count } Vorgaben bleibt die Frage offen.
    }
spares-none = Jede Vorgabe wird gebraucht.

## Finishing a draft

finish-arrows = Ergänzt deine Pfeile um Schwarzfelder und Quadrate.
finish-no-arrows = Ergänzt Pfeile und Vorgaben. Oder zeichne zuerst eigene Pfeile.
finish-pattern = Gibt jedem ? eine Zahl und fügt keine weitere Vorgabe hinzu.
finish-shape = Füllt die Form. Oder male zuerst ein Muster mit „?-Feld“.
finish-clues = Ergänzt Vorgaben. Oder male zuerst ein Muster mit „?-Feld“.
finish-contradiction = Der Entwurf widerspricht sich
finish-conflict = Keine Lösung passt zu dem, was in den getönten Feldern steht, ganz gleich, was hinzukommt.
finish-no-grid = Zu diesem Diagramm passt keine Lösung.
finish-gave-up = Die Suche blieb erfolglos
finish-impossible = Er lässt sich nicht fertigstellen
finish-stall =
    { $count ->
        [one] Es stockt in { $count } getönten Feld.
       *[other] Es stockt in { $count } getönten Feldern.
    }
finish-try = Das kann helfen: { $change }.
finish-ringed =
    { $count ->
        [1] dem eingekreisten Feld
       *[other] einigen der eingekreisten Felder
    }

## The answer, and sheets to print

shown-answer =
    { $status ->
        [unique] Das ist die Lösung.
        [multiple] Das ist eine Lösung. Das Rätsel hat noch andere.
       *[unknown] Das ist eine Lösung. Die Zeit lief ab, bevor weitere ausgeschlossen werden konnten.
    }
caption-code = Code: { $code }
caption-rating-and-code = Wertung { $rating } · Code: { $code }
caption-settings = Zum Spielen in omino gib den Code mit diesen Einstellungen ein: { $settings }

## The key to a game's grid

legend-clue = Eine vorgegebene Zahl
legend-entry = Eine Zahl, die du eingetragen hast
legend-border = Eine dicke Linie: Hier endet ein Gebiet
legend-black = Ein Schwarzfeld, in dem kein Quadrat steht
legend-printed-square = Ein vorgegebenes Quadrat
legend-drawn-square = Ein Quadrat, das du gezeichnet hast. Es zählt wie ein vorgegebenes
legend-dot = Ein Punkt: Dieses Feld bleibt leer
legend-plus = In einer Lösung das Zusatzquadrat, das ein Block mehr hat als der vorige
legend-coordinates = Das Feld in Zeile 2 und Spalte 3. Die Zahlen am Rand des Diagramms zählen sie ab.

## What a hint's picture adds to a cell, for a screen reader

remark-letter = in { $letter }
remark-counted = Nummer { $number } der Zählung
remark-shown = sicher { $value }
remark-supposed = angenommen { $value }
remark-struck =
    { $is_supposed ->
        [yes] { $value } ist unter der Annahme ausgeschlossen
       *[no] { $value } ist ausgeschlossen
    }
remark-size =
    { $is_upper ->
        [yes] Größe höchstens { $size }
       *[no] Größe mindestens { $size }
    }
remark-supposed-size = unter der Annahme { remark-size }

## The stages of a hint in the app

stage-look = Sieh dich rund um { $cell } um.
stage-step = { $technique }. { $text }
stage-aim = Zuerst ein paar Vorüberlegungen für einen Zug bei { $cell }.{ " " }
stage-put = Setze { $puts }.
stage-put-one =
    { $count ->
        [one] { PHRASE($value, case: "accusative") } in { $cells }
       *[other] je { PHRASE($value, case: "accusative") } in { $cells }
    }
stage-rule-out = Schließe { $outs } aus.
stage-rule-out-one = { PHRASE($value, case: "accusative") } in { $cells }
stage-and = { $first } sowie { $next }
stage-enter = Eintragen
stage-mark = Notieren
stage-offer = Stattdessen kannst du ein Feld der Lösung aufdecken.
stage-copied = Das ist keine Schlussfolgerung, sondern aus der Lösung abgeschrieben.
stage-fill = Übernehmen
stage-many-mistakes = Die { $count } markierten Einträge können so nicht bleiben. Der erste steht in { $cell }.
stage-no-reason = Eine kurze Begründung wurde nicht gefunden.
stage-erase =
    { $count ->
        [one] Eintrag löschen
       *[other] Einträge löschen
    }
stage-back =
    { $count ->
        [one] { $count } Zug zurück
       *[other] { $count } Züge zurück
    }
stage-back-offer =
    { $count ->
        [one] Du kannst auch { $count } Zug zurückgehen, bis vor deinen ersten Fehler.
       *[other] Du kannst auch { $count } Züge zurückgehen, bis vor deinen ersten Fehler.
    }

## Playing a lesson

practice-task =
    { $count ->
        [one] Bestimme mit dieser Idee ein Feld.
       *[other] Bestimme mit dieser Idee einige Felder.
    }
practice-rule-out = Tippe auf ein freies Feld, in dem { $value } nicht stehen kann.
practice-flags = Die markierten Felder zeigen, wo sich ein Blick lohnt.
practice-rings = Ein gestrichelter Kreis markiert jedes Feld, das zu bestimmen ist.
practice-yes =
    { $count ->
        [0] Richtig. Kein Feld fehlt mehr.
        [one] Richtig. Es fehlt noch { $count } Feld.
       *[other] Richtig. Es fehlen noch { $count } Felder.
    }
practice-filled = Dieses Feld ist schon gefüllt. Nimm ein freies.
practice-true = Das stimmt und bleibt stehen. Finde nun einen Zug, der aus der Idee dieser Lektion folgt.
practice-uncertain = Das kann sein, ist aber nicht sicher. Suche, was zwingend folgt.
practice-wrong-value = Das Feld ist richtig, der Eintrag aber nicht. Versuch es noch einmal.
practice-wrong = Nicht ganz: Das würde zu einem Regelverstoß führen. Sieh noch einmal hin.
practice-shown = Und das ist der Grund.
practice-praise = Genau! Und das ist der Grund.

## A solution, step by step, in the app

tour-no-answer = Dieses Rätsel hat keine Lösung, also gibt es auch keinen Schritt.
tour-start =
    So ist das Rätsel vorgegeben. { $count ->
        [0] Sein Lösungsweg braucht keinen Schritt.
        [one] Sein Lösungsweg hat { $count } Schritt.
       *[other] Sein Lösungsweg hat { $count } Schritte.
    }
tour-grade = Seine Schwierigkeit ist „{ $grade }“, seine Wertung { $rating }.
tour-crux = Der Knackpunkt, also der am schwersten zu findende Schritt, ist Schritt { $number }.
tour-found =
    { $count ->
        [0] omino hat hier keinen Schritt gefunden.
        [one] omino hat hier { $count } Schritt gefunden.
       *[other] omino hat hier { $count } Schritte gefunden.
    }
tour-solved = Das Rätsel ist gelöst.
tour-several = Das Rätsel hat mehrere Lösungen, deshalb führt kein Lösungsweg bis zum Ende.
tour-beyond = Das Rätsel ist eindeutig, aber der Rest übersteigt die Techniken von omino.
tour-late = Die Zeit lief ab, bevor mehr bekannt war.
