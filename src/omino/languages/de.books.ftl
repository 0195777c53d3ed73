## Dates

date-in-words = { date-weekday }, { $day }. { date-month } { $year }
date-in-brief = { date-weekday-in-brief }., { $day }.{ $month }.{ $year }
date-weekday-in-brief =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
date-weekday =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
date-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }

## Books: titles and sections

book-labelled = { $label }: { $text }
book-title-with-variants = { $genres } mit Varianten
book-keywords = Rätsel, { $title }
book-grade-beyond = { grade-beyond }
book-count = { $count } Rätsel
book-count-of-grade =
    { $count ->
        [one] { $count } { book-tier }s Rätsel
       *[other] { $count } { book-tier } Rätsel
    }
book-tier =
    { $grade ->
        [easy] leichte
        [medium] mittelschwere
        [hard] schwere
       *[expert] sehr schwere
    }
book-count-of-grades = { book-count } von { $easiest } bis { $hardest }
book-puzzles = Rätsel
book-puzzle-span =
    { $count ->
        [1] Rätsel { $first }
       *[other] Rätsel { $first }–{ $last }
    }
book-about-easy = Jeder Schritt ergibt sich aus einem Blick auf wenige Felder.
book-about-medium = Manche Schritte verlangen einen weiteren Blick übers Diagramm.
book-about-hard = Bei manchen Schritten wägst du mehrere Möglichkeiten zugleich ab.
book-about-expert = Irgendwo musst du „Was wäre, wenn?“ fragen und es zu Ende denken.
book-about-beyond = Jedes hat genau eine Lösung, doch vielleicht musst du probieren.

## Books: the first and last pages

book-title-page = Titelseite
book-promise = Für jedes Rätsel in diesem Buch ist bewiesen, dass es genau eine Lösung hat. Die Schwierigkeit ist berechnet, und zwar nach der schwersten Überlegung, die das Rätsel verlangt.
book-contents = Inhalt
book-introduction = Vorwort
book-about-the-author = Zur Person
book-log = Rätselprotokoll
book-log-number = Nr.
book-log-date = Datum
book-log-time = Zeit
book-log-notes = Notizen

## Books: rules and techniques

book-how-to-solve = So geht { $genre }
book-worked-example = Beispiel mit Lösungsweg
book-solved-example = Ein gelöstes Beispiel
book-the-puzzle = Das Rätsel
book-example-step = Schritt { $number }
book-the-answer = Die Lösung
book-rules-of = Variante: { $variants }
book-extra-rules = Zusatzregeln
book-more-rules =
    { $count ->
        [1] In den nächsten Rätseln gelten alle üblichen Regeln, und dazu diese eine.
       *[other] In den nächsten Rätseln gelten alle üblichen Regeln, und dazu die folgenden.
    }
book-more-rules-in-some = In jedem Rätsel gelten alle üblichen Regeln. Bei einigen der nächsten kommen eine oder mehrere der folgenden hinzu; sie stehen dann unter dem Diagramm.
book-variant-example = Mit den üblichen Regeln allein hätte dieses Rätsel mehrere Lösungen. Jetzt hat es genau eine.
book-techniques-of = Techniken für { $genre }
book-about-techniques = Die Techniken stehen nach Schwierigkeit geordnet, jede mit einem kleinen Beispiel. Z2S3 heißt Zeile 2, Spalte 3. Die Bilder verwenden diese Zeichen.

## Books: puzzles, hints and answers

book-by = von { $author }
book-working-room = Platz zum Probieren
book-hint-pages = Tipps auf Seite { $first } und { $second }
book-hint-pages-brief = Tipps S. { $first }, { $second }
book-answer-page = Lösung auf Seite { $page }
book-answer-page-brief = Lösung S. { $page }
book-first-hints = Erste Tipps
book-first-hint-span =
    { $count ->
        [1] Erster Tipp zu Rätsel { $first }
       *[other] Erste Tipps zu Rätsel { $first }–{ $last }
    }
book-about-first-hints = Jeder zeigt eine Stelle zum Anfangen. Zähle die Zeilen von oben und die Spalten von links. Kommst du später nicht weiter, lies den zweiten Tipp.
book-second-hints = Zweite Tipps
book-second-hint-span =
    { $count ->
        [1] Zweiter Tipp zu Rätsel { $first }
       *[other] Zweite Tipps zu Rätsel { $first }–{ $last }
    }
book-second-hints-overleaf = Umseitig: die zweiten Tipps.
book-about-second-hints = Jeder gilt dem Schritt, der am schwersten zu finden ist, und sagt, wann er kommt. Arbeite in deinem eigenen Diagramm: Das Bild zeigt nur, wo du hinsehen sollst, und lässt die meisten deiner Einträge weg.
book-no-hint = Zu diesem Rätsel gibt es keinen Tipp.
book-hint-when =
    { $third ->
        [1] am Anfang
        [2] in der Mitte
       *[3] gegen Ende
    }
book-answers = Lösungen
book-answer-span =
    { $count ->
        [1] Lösung { $first }
       *[other] Lösungen { $first }–{ $last }
    }
book-answers-overleaf = Umseitig: die Lösungen.
book-on-page = Seite { $page }

## Worksheets

worksheet-name = Name
worksheet-date = Datum
worksheet-rule-of-some = Nur in der Variante „{ $variant }“: { $rule }
worksheet-example-puzzle = Für dieses Rätsel brauchst du alle Regeln.
worksheet-example-answer = Nur diese Lösung hält alle ein.
worksheet-label = Blatt { $sheet }
worksheet-on-sheet = Blatt { $sheet }
worksheet-hints-heading = Tipps zur Sammlung { $set }
worksheet-key-heading = Lösungen zur Sammlung { $set }
worksheet-order = Für die Lehrkraft: Die Sammlungen, von der leichtesten bis zur schwersten, sind { $sets }.
worksheet-hints = Tipps { $set }
worksheet-key = Lösungen { $set }
worksheet-techniques = Techniken
worksheet-folio = { $part }, Seite { $page } von { $pages }
worksheet-folio-brief = { $part }, { $page }/{ $pages }

## Covers

cover-kind = Logikrätsel
cover-kind-of = { $genre }-Logikrätsel
cover-noun = RÄTSEL
cover-large-print = GROSSDRUCK
cover-star-large-print =
    GROSS-
    DRUCK
cover-star-hints =
    MIT
    TIPPS
cover-star-logic =
    REINE
    LOGIK
cover-grades = Von { $easiest } bis { $hardest }
cover-grade = Schwierigkeit: { $grade }
cover-headline-mosaic = Spitz den Bleistift!
cover-headline-classic = Eine ruhige Stunde für dich
cover-headline-modern = Ein Rätsel. Eine Lösung.
cover-headline-kiosk = Knackst du jedes Rätsel?
cover-twist = Die Variante „{ $variant }“ gibt den besonderen Dreh.
cover-twists = Zusatzregeln sorgen für Abwechslung: { $variants }.
cover-offer-rules = Neu dabei? Die Regeln und ein ausführliches Beispiel helfen dir beim Einstieg.
cover-offer-logic = Danach brauchst du nur einen Bleistift und Freude am Knobeln.
cover-offer-hints = Kommst du nicht weiter, weist ein Tipp den Weg und überlässt dir das Lösen.
cover-fact-size = { book-count }, { $size }
cover-fact-sizes = { book-count }, { $smallest } bis { $largest }
cover-fact-unique = Jedes eindeutig lösbar
cover-fact-no-guessing = Ganz ohne Raten
cover-fact-techniques = Techniken Schritt für Schritt
cover-fact-rules = Mit Regeln und Beispiel
cover-fact-hints-and-answers = Tipps und alle Lösungen
cover-fact-hints = Tipps zu jedem Rätsel
cover-fact-answers = Alle Lösungen im Anhang

## Dailies' panels

panel-name = { $title }, { $date }
panel-answer-name = { panel-name }: die Lösung
panel-extra-rule = Zusatzregel: { $variant }
panel-yesterday = Lösung von gestern
panel-example = Ein Beispiel

## Printed hints: cells, things and values

# Each of these takes a $case: nominative, accusative or dative. A cell also takes "in", with the preposition.
nudge-ringed-cell =
    { $case ->
        [in] im eingekreisten Feld
        [dative] dem eingekreisten Feld
       *[nominative] das eingekreiste Feld
    }
nudge-cell =
    { $case ->
        [in] in Zeile{ "\u00A0" }{ $row }, Spalte{ "\u00A0" }{ $column }
        [dative] dem Feld in Zeile{ "\u00A0" }{ $row }, Spalte{ "\u00A0" }{ $column }
       *[nominative] das Feld in Zeile{ "\u00A0" }{ $row }, Spalte{ "\u00A0" }{ $column }
    }
nudge-lettered =
    { $genre ->
        [fillomino] Gruppe{ "\u00A0" }{ $letter }
       *[evolomino] Block{ "\u00A0" }{ $letter }
    }
nudge-thing-on-ring =
    { $genre ->
        [fillomino] { nudge-feminine-article } Gruppe im eingekreisten Feld
       *[evolomino] { nudge-masculine-article } Block im eingekreisten Feld
    }
nudge-thing-at =
    { $genre ->
        [fillomino] { nudge-feminine-article } { $number } { PHRASE($cell, case: "in") }
       *[evolomino] { nudge-masculine-article } Block { PHRASE($cell, case: "in") }
    }
nudge-new-thing-at =
    { $genre ->
        [fillomino]
            { $case ->
                [dative] der neuen Gruppe { PHRASE($cell, case: "in") }
               *[nominative] die neue Gruppe { PHRASE($cell, case: "in") }
            }
       *[evolomino]
            { $case ->
                [accusative] den neuen Block { PHRASE($cell, case: "in") }
                [dative] dem neuen Block { PHRASE($cell, case: "in") }
               *[nominative] der neue Block { PHRASE($cell, case: "in") }
            }
    }
nudge-feminine-article =
    { $case ->
        [dative] der
       *[nominative] die
    }
nudge-masculine-article =
    { $case ->
        [accusative] den
        [dative] dem
       *[nominative] der
    }
nudge-value =
    { $genre ->
        [fillomino] { value-number }
       *[evolomino]
            { $number ->
                [0] ein Punkt
               *[other] ein Quadrat
            }
    }

## Printed hints: any step

nudge-look-at =
    { $has_things ->
        [yes] Sieh dir { PHRASE($target, case: "accusative") } genau an, und dazu { PHRASE($things, case: "accusative") }.
       *[no] Sieh dir { PHRASE($target, case: "accusative") } genau an.
    }
nudge-by-variant = Was erlaubt die Zusatzregel dieses Rätsels { PHRASE($target, case: "in") }?
nudge-later = Wenn du stockst, sieh dir { PHRASE($place, case: "accusative") } an.
nudge-later-what-if = Wenn du stockst, frage { PHRASE($cell, case: "in") }: „Was wäre, wenn?“
nudge-rule-out = Schließe zuerst aus, dass { PHRASE($cell, case: "in") } { $value } steht.
nudge-rule-out-both = Schließe zuerst aus, dass { PHRASE($cell, case: "in") } { $value } oder { PHRASE($other_cell, case: "in") } { $other_value } steht.
nudge-size-helps =
    { $is_upper ->
        [yes] Es hilft zu zeigen, dass { $thing } höchstens { nudge-size } hat.
       *[no] Es hilft zu zeigen, dass { $thing } mindestens { nudge-size } hat.
    }
nudge-size =
    { $genre ->
        [fillomino]
            { $size ->
                [one] { $size } Feld
               *[other] { $size } Felder
            }
       *[evolomino]
            { $size ->
                [one] { $size } Quadrat
               *[other] { $size } Quadrate
            }
    }
nudge-suppose =
    { $is_empty ->
        [yes] Angenommen, { $cell } bleibt leer.
       *[no] Angenommen, { PHRASE($cell, case: "in") } steht { $value }.
    }
nudge-suppose-not =
    { $is_empty ->
        [yes] Angenommen, { $cell } bleibt nicht leer.
       *[no] Angenommen, { PHRASE($cell, case: "in") } steht etwas anderes als { $value }.
    }
nudge-follow =
    { $steps ->
        [one] Notiere mit Bleistift, was daraus folgt, etwa einen Schritt weit.
       *[other] Notiere mit Bleistift, was daraus folgt, etwa { $steps } Schritte weit.
    }
nudge-follow-from = { nudge-follow } Beginne mit { PHRASE($thing, case: "dative") }.
nudge-suppose-again = Probiere unterwegs für { PHRASE($cell, case: "accusative") } beide Fälle aus.
nudge-mind-sizes =
    { $genre ->
        [fillomino] Denk daran, wie groß jede Gruppe werden darf.
       *[evolomino] Denk daran, wie groß jeder Block sein darf.
    }
nudge-what-breaks =
    { $has_things ->
        [yes] Welche Regel ist dann bei { PHRASE($things, case: "dative") } verletzt?
       *[no] Welche Regel ist dann verletzt?
    }

## Printed hints: Fillomino's steps

nudge-fillomino-note = Eine Gruppe ist ein Gebiet, das noch nicht fertig ist, und eine Nische ein Fleck aus leeren Feldern.
nudge-across-border = Welche Zahl kann wegen der vorgegebenen Grenze nicht { PHRASE($outcome, case: "in") } stehen?
nudge-too-big-if-joined = Könnte { PHRASE($outcome, case: "in") } { $value } stehen? Zähle die Felder, die sie verbinden würde.
nudge-where-next =
    { $finished ->
        [0] Wohin kann { $group } wachsen?
       *[other] Wohin kann { $group } wachsen? Sie darf kein fertiges { $number }er-Gebiet berühren.
    }
nudge-enough-room = Wie viele Felder braucht { $group } noch, und wie viele kann sie erreichen?
nudge-group-bottleneck = Zähle, wie viel Platz { $group } auf jeder Seite hat. Auf welches Feld kann sie nicht verzichten?
nudge-alone = { CAPITAL($outcome) } hat kein leeres Nachbarfeld. Schließt es sich einem Nachbarn an, oder bleibt es allein?
nudge-lone-pair = { CAPITAL($outcome) } ist mit einem zweiten leeren Feld eingeschlossen. Was kann in den beiden stehen?
nudge-pocket = { CAPITAL($cell) } liegt in einer Nische aus { nudge-pocket-size }. Notiere die Zahlen, die dort hineinpassen oder hineinreichen, und schließe eine nach der anderen aus.
nudge-pocket-size =
    { $pocket ->
        [one] einem leeren Feld
       *[other] { $pocket } leeren Feldern
    }
nudge-at-most = Notiere die Zahlen, die { PHRASE($cell, case: "in") } stehen könnten, und schließe eine nach der anderen aus.
nudge-must-join = Kann { $group } fertig werden, ohne { PHRASE($other, case: "accusative") } zu berühren? Wenn nicht: Wie kommen die beiden zusammen?
nudge-cannot-join = Könnten { $group } und { $other } ein Gebiet sein? Wenn nicht, dürfen sie sich nicht berühren. Für welche wird dann der Platz knapp?
nudge-must-cover = Schließe für { PHRASE($cells, case: "accusative") } die kleinsten Zahlen aus. Welche Felder muss sein Gebiet dann bedecken, und was ist damit als Nächstes ausgeschlossen?
nudge-none-to-spare =
    { COUNT($needs) ->
        [one] Die leeren Felder müssen für { PHRASE($things, case: "accusative") } reichen. Zähle, wie viele Felder sie braucht und wie viele sie erreichen kann.
       *[other] Dieselben leeren Felder müssen für { COUNT($needs) } Gruppen reichen, auch für { PHRASE($things, case: "accusative") }. Zähle, wie viele Felder sie zusammen brauchen und wie viele sie erreichen können.
    }
nudge-spare = Zähle die leeren Felder der Nische um { PHRASE($cell, case: "accusative") }, und ziehe ab, was die Gruppen daneben brauchen. Welche Zahlen bleiben für das Feld übrig?
nudge-one-region = Fertige Gebiete schließen einen Bereich um { PHRASE($target, case: "accusative") } ein. Zähle alle seine Felder, und ziehe ab, was die anderen Zahlen brauchen. Ist Platz für zwei { $number }er-Gebiete?
nudge-must-enter = Könnten neue Gebiete allein die Nische um { PHRASE($target, case: "accusative") } füllen? Welche Gruppe kann hineinwachsen?
nudge-neighbours-barred = Welche Zahlen dürfen nicht neben einer { $number } stehen, etwa neben der { PHRASE($cells, case: "in") }?
nudge-shape-barred = Könnte { PHRASE($guess, case: "in") } { $value } stehen? Sieh dir die Form an, die dabei entstünde.
nudge-shape-needs = Welche Felder braucht { $group }, um eine erlaubte Form zu bekommen?
nudge-mark-joins = Was sagt die Markierung { PHRASE($cell, case: "in") } über die Nachbarfelder?
nudge-must-cover-by-rule = Wie klein kann das Gebiet { PHRASE($cells, case: "in") } sein? Welche Felder muss es dann bedecken?
nudge-confined = Wie weit kann sich ein Gebiet von { PHRASE($cell, case: "dative") } aus in erlaubter Form ausbreiten? Schließe die übrigen Zahlen eine nach der anderen aus.
nudge-allowed-shapes = Skizziere die Formen, die ein { $number }er-Gebiet haben darf. In welcher Lage kann eine davon { PHRASE($in_sight, case: "accusative") } bedecken?
nudge-turned-copy = Wo kann { $group } noch ihren Mittelpunkt haben? Gib der Gruppe eine halbe Drehung um jeden solchen Punkt, und sieh nach, wo ihre Felder landen.
nudge-grow-by-rule = Lass { PHRASE($group, case: "accusative") } Feld für Feld in erlaubter Form wachsen. Welches Feld ist immer dabei?
nudge-layout-barred = Könnte { PHRASE($guess, case: "in") } { $value } stehen? Zeichne die Grenzen ein, die dabei entstünden.
nudge-must-match = Zeichne die Grenzen rund um { PHRASE($cell, case: "accusative") } ein. Könnte es sich von allen seinen Nachbarn unterscheiden?
nudge-ways = Skizziere die wenigen Möglichkeiten, { PHRASE($group, case: "accusative") } zu vervollständigen, und streiche jede, die eine Regel verletzt. Welches Feld bedecken oder berühren alle übrigen?

## Printed hints: where a supposition fails in Fillomino

nudge-then-room = Hat { $group } dann genug Platz, um fertig zu werden?
nudge-then-number-left = Welche Zahl bleibt dann für { PHRASE($cell, case: "accusative") }?
nudge-then-pair-stranded = Welche Zahl bleibt dann für { PHRASE($cells, case: "accusative") }?
nudge-then-shape-broken = Kann das Gebiet { PHRASE($cells, case: "in") } dann eine erlaubte Form haben?
nudge-then-allowed-shapes =
    { $number ->
        [one] Passt dann eine erlaubte Form aus einem Feld über { PHRASE($in_sight, case: "accusative") }?
       *[other] Passt dann eine erlaubte Form aus { $number } Feldern über { PHRASE($in_sight, case: "accusative") }?
    }
nudge-then-turned-copy = Gibt es dann noch einen möglichen Mittelpunkt für { PHRASE($group, case: "accusative") }?
nudge-then-growth-stuck = Kann { $group } dann in erlaubter Form ihre Größe erreichen?
nudge-then-neighbours-broken = Welche Zahlen stehen dann { PHRASE($cells, case: "in") } und daneben?
nudge-then-must-enter = Lässt sich die Nische aus { nudge-pocket-size } dann füllen?
nudge-then-too-big = Wie groß ist dann das Gebiet { PHRASE($cells, case: "in") }?
nudge-then-too-few-to-share = Ist dann Platz für alle Gruppen rund um { PHRASE($things, case: "accusative") }?
nudge-then-ways = Skizziere die wenigen Möglichkeiten, { PHRASE($group, case: "accusative") } zu vervollständigen. Was bedeutet jede für die Felder ringsum?
nudge-then-ways-at = Skizziere die wenigen Möglichkeiten, dieses Gebiet zu vervollständigen. Was bedeutet jede für die Felder ringsum?

## Printed hints: Evolomino's steps

nudge-two-blocks = Wo haben auf dem Pfeil durch { PHRASE($arrow, case: "accusative") } zwei getrennte Blöcke Platz?
nudge-alone-so-empty = Stünde { PHRASE($outcome, case: "in") } ein Block, wohin käme dann der zweite Block seines Pfeils?
nudge-joining = Welche Felder würden { PHRASE($block, case: "accusative") } mit einem zweiten Pfeilfeld verbinden?
nudge-stray-exit = { CAPITAL($block) } liegt noch auf keinem Pfeil. Wohin kann er wachsen?
nudge-stray-bottleneck = { CAPITAL($stray) } muss einen Pfeil erreichen. Über welches Feld führt jeder Weg dorthin?
nudge-ways-to-stray = { CAPITAL($stray) } muss einen Pfeil erreichen. Zu welchen Pfeilfeldern kommt er, und wo darf der Block groß genug sein, um ihn aufzunehmen?
nudge-cut-off = Stünde { PHRASE($outcome, case: "in") } ein Quadrat, ließe es sich mit einem Pfeil verbinden?
nudge-who-reaches = Welcher Block könnte { PHRASE($target, case: "accusative") } erreichen? Überlege, wie groß jeder sein darf.
nudge-finished = Vergleiche { PHRASE($block, case: "accusative") } mit den anderen Blöcken seines Pfeils. Wie viele Quadrate darf er haben?
nudge-too-many-joined = Vergleiche { PHRASE($block, case: "accusative") } mit den anderen Blöcken seines Pfeils. Wie viele Quadrate darf er haben, und was kann er nicht aufnehmen?
nudge-must-grow = Vergleiche { PHRASE($block, case: "accusative") } mit den anderen Blöcken seines Pfeils. Wie viele Quadrate braucht er, und wo haben sie Platz?
nudge-none-before = Wie groß wäre ein Block vor { PHRASE($block, case: "dative") }?
nudge-none-between = Vergleiche, wie groß { $earlier } und { $later } sind. Könnte ein Block dazwischen liegen?
nudge-none-after = Wie groß wäre ein Block nach { PHRASE($earlier, case: "dative") }? Wo ist Platz dafür?
nudge-if-a-block = Stünde { PHRASE($outcome, case: "in") } ein Block: Wie groß müsste er sein, und wie groß könnte er werden?
nudge-slide = { CAPITAL($later) } enthält eine Kopie von { PHRASE($earlier, case: "dative") }. Verschiebe diese Form, ohne sie zu drehen.
nudge-one-place = { nudge-slide } Wo passt sie?
nudge-places = { nudge-slide } Welches Feld bedeckt sie in jeder passenden Lage?
nudge-matches = { nudge-slide } Nur wenige Lagen passen zum Platz und zur Größe beider Blöcke.
nudge-places-back = { CAPITAL($later) } ist { $earlier } plus ein Quadrat. Schiebe seine Form zurück auf den früheren Block. Welches Quadrat kann das Zusatzquadrat sein?
nudge-shapes =
    { $stray ->
        [0] Skizziere die wenigen Formen, die { $block } haben kann. Behalte die, die zu den anderen Blöcken seines Pfeils passen. Was haben sie gemeinsam?
       *[other] Nur { $block } kann das Quadrat { PHRASE($stray, case: "in") } aufnehmen. Skizziere die Formen, die das tun. Behalte die, die zu den anderen Blöcken seines Pfeils passen. Was haben sie gemeinsam?
    }

## Printed hints: where a supposition fails in Evolomino

nudge-then-two-arrow-cells = Wie viele Pfeilfelder bedeckt { $block } dann?
nudge-then-two-blocks = Haben dann auf dem Pfeil durch { PHRASE($arrow, case: "accusative") } noch zwei Blöcke Platz?
nudge-then-joins = Kann { $stray } dann noch einen Pfeil erreichen?
nudge-then-too-small = Wie viele Quadrate braucht { $block } dann, und hat er Platz dafür?
nudge-then-too-large = Wie viele Quadrate hat { $block } dann, und wie viele darf er haben?
nudge-then-fits =
    { $is_back ->
        [yes] Kann { $later } dann die Form von { PHRASE($earlier, case: "dative") } plus ein Quadrat haben?
       *[no] Passt dann eine Kopie von { PHRASE($earlier, case: "dative") } in { PHRASE($later, case: "accusative") }?
    }
nudge-then-matches = Kann { $later } dann eine Kopie von { PHRASE($earlier, case: "dative") } enthalten, ohne zu groß zu werden?
nudge-then-shapes = Gibt es dann für { PHRASE($block, case: "accusative") } eine Form, die zu den anderen Blöcken seines Pfeils passt?
