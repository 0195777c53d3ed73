## Techniques

technique-allowed-shapes = Erlaubte Formen
technique-area-count = Flächenbilanz
technique-awkward-number = Störende Zahl
technique-barred-borders = Verbotene Grenzen
technique-barred-neighbour = Verbotener Nachbar
technique-barred-shape = Verbotene Form
technique-barred-size = Verbotene Größe
technique-bottleneck = Engpass
technique-complete-the-shape = Form ergänzen
technique-crowding = Gedränge
technique-deep-what-if = Doppelte Annahme
technique-exact-copy = Genaue Kopie
technique-exact-fit = Passt genau
technique-few-shapes = Wenige Formen
technique-find-the-centre = Mittelpunkt finden
technique-forced-join = Erzwungene Verbindung
technique-keep-apart = Abstand halten
technique-least-size = Mindestgröße
technique-lone-hole = Einzelne Lücke
technique-lone-pair = Doppellücke
technique-must-contain = Muss enthalten sein
technique-must-fit-inside = Muss hineinpassen
technique-no-room = Kein Platz
technique-no-shape-fits = Keine Form passt
technique-no-shape-reaches = Keine Form reicht hin
technique-one-number-left = Letzte Zahl
technique-only-exit = Einziger Ausweg
technique-only-owner = Einziger Anschluss
technique-out-of-reach = Außer Reichweite
technique-printed-border = Vorgegebene Grenze
technique-shared-room = Geteilter Platz
technique-short-arrow = Kurzer Pfeil
technique-size-bounds = Größenschranken
technique-stranded-cell = Verwaistes Feld
technique-stray-square = Loses Quadrat
technique-too-big-if-joined = Zusammen zu groß
technique-two-blocks-needed = Mindestens zwei Blöcke
technique-ways-to-join = Wege zum Anschluss
technique-what-if = Was wäre, wenn

## Headings of hints

heading-area-count = Felder zählen
heading-awkward-number = Eine Zahl ausprobieren
heading-bottleneck = Ein unverzichtbares Feld
heading-crowding = Zu wenig Platz
heading-deep-what-if = Was wäre, wenn
heading-forced-join = Sie gehören zusammen
heading-least-size = Die kleinste Größe
heading-lone-hole = Ein leeres Feld
heading-lone-pair = Zwei leere Felder
heading-must-contain = Eine Kopie einpassen
heading-must-fit-inside = Eine Form einpassen
heading-no-room = Ein Pfeilfeld ausprobieren
heading-no-shape-reaches = Ein Quadrat ausprobieren
heading-only-owner = Anschluss an einen Pfeil
heading-size-bounds = Blockgrößen
heading-stranded-cell = Keine Zahl bleibt übrig
heading-stray-square = Anschluss an einen Pfeil

## What a hint says first

advice-solved = Das Rätsel ist gelöst.
advice-no-answer = Dieses Rätsel hat keine Lösung, also gibt es auch keinen nächsten Schritt.
advice-late = Die Zeit ist abgelaufen, bevor ein Fehler oder ein Schritt gefunden wurde.
advice-unchecked = Die Zeit hat nicht gereicht, um deine Einträge zu prüfen.
advice-look = Sieh dir { $cells } an.
advice-several-answers = Bisher ist alles richtig, aber das Rätsel hat mehrere Lösungen, und keine Technik legt ein weiteres Feld fest.
advice-beyond = Bisher ist alles richtig, aber für den nächsten Schritt reichen die Techniken von omino nicht aus.
advice-no-step = Es wurde kein Schritt gefunden.
advice-mistake = Der Eintrag in { $cell } ist falsch: Er kommt in keiner Lösung vor.
advice-mistakes = Die Einträge in { $cells } sind falsch.
advice-conflict = Die Einträge in { $cells } können nicht alle stimmen: In keiner Lösung kommen sie zusammen vor.
advice-reason-too-long = Die Begründung wäre von hier aus zu lang.
advice-reason-late = Die Zeit hat nicht gereicht, um die Begründung zu finden.

## Verdicts of hint, explain and check

verdict-line = { $word }: { $text }
verdict-word =
    { $word ->
        [mistake] Fehler
        [step] Schritt
        [stuck] Kein Schritt
        [solved] Gelöst
        [not-solved] Nicht gelöst
        [finished] Fertig
        [unique] Eindeutig
        [multiple] Mehrdeutig
        [none] Unlösbar
       *[unknown] Ungeklärt
    }
verdict-grade = { CAPITAL($grade) }

## Explanations

explain-steps =
    { $count ->
        [0]
            { $case ->
                [dative] 0 Schritten
               *[nominative] 0 Schritte
            }
        [one] { $count } Schritt ({ $tiers })
       *[other]
            { $case ->
                [dative] { $count } Schritten ({ $tiers })
               *[nominative] { $count } Schritte ({ $tiers })
            }
    }
explain-steps-of-tier = { $count }-mal { $tier }
explain-solved = Gelöst in { PHRASE($steps, case: "dative") }.
explain-rating = Die Wertung beträgt { $rating }.
explain-beyond = Das Rätsel hat genau eine Lösung, aber die Techniken { explain-stuck }.
explain-stuck =
    { $has_steps ->
        [yes] helfen nach { PHRASE($steps, case: "dative") } nicht mehr weiter
       *[no] finden keinen Anfang
    }
explain-no-grade = { explain-why-no-grade }.
explain-why-no-grade =
    { $status ->
        [multiple] Das Rätsel hat mehr als eine Lösung
        [none] Das Rätsel hat keine Lösung
        [unique] Das Rätsel hat genau eine Lösung, aber die Zeit ist abgelaufen
       *[unknown] Die Zeit ist abgelaufen
    }
explain-steps-taken = Die Techniken schaffen { $steps }.
explain-crux = Die Schlüsselstelle ist { $step }: Er ist am schwersten zu finden.
explain-step-number = Schritt { $number }
explain-step-heading =
    { $is_crux ->
        [yes]
            { $is_easy ->
                [yes] { $title } (Schlüsselstelle).
               *[no] { $title } ({ $tier }, Schlüsselstelle).
            }
       *[no]
            { $is_easy ->
                [yes] { $title }.
               *[no] { $title } ({ $tier }).
            }
    }
explain-why = Warum?

## An explanation as a web page

document-open = In puzz.link öffnen
document-puzzle = Das Rätsel
document-steps = Lösungsweg
document-cell-names = Ein Feld heißt nach seiner Zeile und Spalte: Z2S3 liegt in Zeile 2, Spalte 3.
document-few-pictures =
    { $drawn ->
        [one] Damit die Seite klein bleibt, ist nur einer der { $count } Schritte bebildert. Die schwersten hatten Vorrang.
       *[other] Damit die Seite klein bleibt, sind nur { $drawn } der { $count } Schritte bebildert. Die schwersten hatten Vorrang.
    }
document-part = Schritt { $step }, Teil { $part }
document-crux = Schlüsselstelle
document-rows = Das Bild zeigt die Zeilen { $top } bis { $bottom }.
document-columns = Das Bild zeigt die Spalten { $left } bis { $right }.
document-rows-and-columns = Das Bild zeigt die Zeilen { $top } bis { $bottom } und die Spalten { $left } bis { $right }.
document-sample = Ein Muster
document-dot = Sicher leer
document-answer = Die Lösung
document-reached = So weit führen die Schritte
document-summary = { CAPITAL($summary) }.

## The command check

attempt-solved = Alle Regeln sind erfüllt.
attempt-right-so-far = Bisher ist keine Regel verletzt.
attempt-mistakes = { $count } Fehler in den markierten Feldern.
attempt-wrong = Schon falsch:
attempt-unfinished = Nur noch nicht fertig:
attempt-fault = { CAPITAL($rule) }. { $text }
attempt-rule =
    { $id ->
        [changed-clue] Vorgabe verändert
        [blocks-touch] Blöcke berühren sich
        [block-on-no-arrow] Block ohne Pfeil
        [too-few-blocks] Zu wenige Blöcke
        [wrong-size] Falsche Größe
        [wrong-shape] Falsche Form
        [turned-or-flipped] Gedreht oder gespiegelt
        [filled-hole] Zahl im Schwarzfeld
        [crossed-border] Grenze überschritten
        [region-too-large] Gebiet zu groß
        [region-too-small] Gebiet zu klein
        [unfinished-region] Unfertiges Gebiet
        [no-number-fits] Keine Zahl passt
        [open-cells] Leere Felder
        [odd-size] Ungerade Größe
        [even-size] Gerade Größe
        [larger-than-three] Größer als drei
        [rectangle] Rechteck
        [not-a-rectangle] Kein Rechteck
        [covers-a-square] 2×2-Quadrat bedeckt
        [consecutive-neighbours] Nachbarzahlen berühren sich
        [needs-a-third-colour] Dritte Farbe nötig
        [not-a-snake] Keine Schlange
        [not-symmetric] Nicht punktsymmetrisch
       *[other] { $english }
    }
attempt-missing = Es gibt keinen Lösungsversuch zu prüfen.
attempt-malformed = Der Lösungsversuch lässt sich nicht lesen ({ $error }).
attempt-no-grid = Die Antwort enthält kein Diagramm aus { attempt-rows } mit je { attempt-cells }. Die Aufgabe verlangt: „{ $form }“
attempt-rows =
    { $height ->
        [one] { $height } Zeile
       *[other] { $height } Zeilen
    }
attempt-cells =
    { $width ->
        [one] { $width } Feld
       *[other] { $width } Feldern
    }
attempt-how-to-give = Gib eine Datei mit den Zeilen des Diagramms an oder einen Datensatz mit „position“ oder „response“.
attempt-use-solve = Ob das Rätsel selbst genau eine Lösung hat, sagt dir „omino solve“.
attempt-reward = Belohnung: { $reward }
attempt-earlier-block = der frühere Block
attempt-later-block =
    { $how ->
        [flipped] der nächste: gespiegelt, + kommt hinzu
       *[turned] der nächste: gedreht, + kommt hinzu
    }

## Keys to the grids in a terminal. Each follows its sign

terminal-symbol =
    { $symbol ->
        [black] Schwarzfeld
        [printed-square] vorgegebenes Quadrat
        [drawn-square] eingetragenes Quadrat
        [dot] leer
       *[hole] Schwarzfeld
    }
terminal-dark = die dunklere Farbe
terminal-extra = grün: das Zusatzquadrat eines Blocks
terminal-clue = Vorgabe
terminal-given-border = vorgegebene Grenze
terminal-broken = durchkreuzt: Eine Regel ist verletzt
terminal-supposed = nur angenommen
terminal-struck = eine 3 ist ausgeschlossen
terminal-supposed-struck = nur unter der Annahme keine 3
terminal-letter = { reason-noun } A liegt unter dem Buchstaben A

## Lines under a step's picture in a terminal, for the marks that it cannot draw

terminal-bound =
    { $is_supposed ->
        [yes]
            { $is_upper ->
                [yes] { $name } hätte höchstens die Größe { $size }.
               *[no] { $name } hätte mindestens die Größe { $size }.
            }
       *[no]
            { $is_upper ->
                [yes] { $name } hat höchstens die Größe { $size }.
               *[no] { $name } hat mindestens die Größe { $size }.
            }
    }
terminal-unnamed = { reason-noun } auf { $cell }
terminal-guessed = Die Felder mit „{ reason-guess-tag }“: { $cells }
terminal-counted = Nummeriert: { $cells }
terminal-extra-square = Das Zusatzquadrat (+): { $cells }
terminal-goals = Mit Raute markiert, weil erreichbar: { $cells }
terminal-route = Ein möglicher Weg: { $cells }
terminal-opposite = Einander gegenüber: { $cells }
terminal-centre = Markierter Mittelpunkt: { $cell }
terminal-centre-between = Markierter Mittelpunkt: zwischen { $first } und { $last }
