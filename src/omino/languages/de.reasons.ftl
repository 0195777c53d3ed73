## Reasons: cells, numbers and letters

cell-coordinates = Z{ $row }S{ $column }
cell-run = { $first } bis { $last }
mark-look =
    { $mark ->
       *[subject] umrandet
        [obstacle] schraffiert
        [room] getönt
        [ghost] gestrichelt
        [result] eingekreist
        [broken] durchkreuzt
        [numbered] nummeriert
        [extra] mit + markiert
        [goal] mit Raute markiert
    }
reason-cells-briefly =
    { COUNT($runs) ->
        [0] die { $count } { mark-look }en Felder
       *[other] { LIST($runs) }
    }
# "is" is a main clause, "if" a condition without "wenn", and "so" a conclusion.
reason-place =
    { $form ->
       *[cells] { reason-cells }
        [any] { reason-any-cell }
        [value] { reason-value }
        [is]
            { $entry ->
                [empty] { reason-cells-named } { reason-stay } leer
               *[other] in { reason-cells-dative } steht { reason-each-value }
            }
        [is-not]
            { $entry ->
                [empty] { reason-cells-named } { reason-stay } nicht leer
               *[other] in { reason-cells-dative } steht { reason-no-value }
            }
        [tagged]
            { $entry ->
                [empty] die Felder mit „{ reason-guess-tag }“ bleiben leer
               *[other] in den Feldern mit „{ reason-guess-tag }“ steht { reason-each-value }
            }
        [tagged-not]
            { $entry ->
                [empty] die Felder mit „{ reason-guess-tag }“ bleiben nicht leer
               *[other] in den Feldern mit „{ reason-guess-tag }“ steht { reason-no-value }
            }
        [if]
            { $entry ->
                [empty] { CAPITAL(reason-stay) } { reason-cells-named } leer
               *[other] Steht in { reason-cells-dative } { reason-each-value }
            }
        [if-not]
            { $entry ->
                [empty] { CAPITAL(reason-stay) } { reason-cells-named } nicht leer
               *[other] Steht in { reason-cells-dative } { reason-no-value }
            }
        [so]
            { $entry ->
                [empty] Also { reason-stay } { reason-cells-named } leer
               *[other] Also steht in { reason-cells-dative } { reason-each-value }
            }
        [so-not]
            { $entry ->
                [empty] Also { reason-stay } { reason-cells-named } nicht leer
               *[other] Also kann in { reason-cells-dative } { reason-no-value } stehen
            }
        [no-value] { reason-no-value }
        [cell-count] { PHRASE($count, form: "cells") }
        [square-count] { PHRASE($count, form: "squares") }
    }
reason-cells =
    { $case ->
        [dative] { reason-cells-dative }
       *[nominative]
            { $at ->
                [start] { CAPITAL(reason-cells-named) }
               *[middle] { reason-cells-named }
            }
    }
reason-cells-named =
    { COUNT($runs) ->
        [0] die { reason-marked-cells }
       *[other] { LIST($runs) }
    }
reason-cells-dative =
    { COUNT($runs) ->
        [0] den { reason-marked-cells }n
       *[other] { LIST($runs) }
    }
reason-any-cell =
    { COUNT($cells) ->
        [0]
            { $case ->
                [dative] einem der { reason-marked-cells }
               *[nominative] eines der { reason-marked-cells }
            }
       *[other] { LIST($cells, last: "or") }
    }
reason-stay =
    { $count ->
        [one] bleibt
       *[other] bleiben
    }
reason-marked-cells =
    { $count ->
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $count }
    } { mark-look }en Felder
reason-value =
    { $entry ->
        [empty] leer
        [square] ein Quadrat
       *[number]
            { $case ->
                [dative] einer { $number }
               *[nominative] eine { $number }
            }
    }
reason-each-value =
    { $count ->
        [one] { reason-value }
       *[other] je { reason-value }
    }
reason-no-value =
    { $entry ->
        [square] kein Quadrat
       *[number] keine { $number }
    }
reason-number =
    { $form ->
       *[plain] { $number }
        [a] eine { $number }
        [cells] { reason-cell-count }
        [squares] { reason-square-count }
    }
reason-cell-count =
    { COUNT($number) ->
        [0] kein Feld
        [one] 1 Feld
       *[other] { $number } Felder
    }
reason-square-count =
    { COUNT($number) ->
        [one] 1 Quadrat
       *[other] { $number } Quadrate
    }
reason-numbers =
    { $form ->
        [none] { reason-none-of-numbers }
       *[any] { reason-any-of-numbers }
    }
reason-any-of-numbers =
    { $is_run ->
        [yes] eine Zahl von { $first } bis { $last }
       *[no] eine { LIST($numbers, last: "or") }
    }
reason-none-of-numbers =
    { COUNT($numbers) ->
        [1] keine { $first }
        [2] weder eine { $first } noch eine { $last }
       *[other]
            { $is_run ->
                [yes] keine Zahl von { $first } bis { $last }
               *[no] keine der Zahlen { LIST($numbers) }
            }
    }
reason-sum = { $first } + { $next }
reason-thing =
    { $at ->
        [start]
            { $is_new ->
                [yes] { CAPITAL(reason-new-thing) }
               *[no] { reason-noun } { $letter }
            }
       *[middle]
            { $is_new ->
                [yes] { reason-new-thing }
               *[no] { $letter }
            }
    }
# Only a block can be a site.
reason-new-thing =
    { $is_site ->
        [yes]
            { $case ->
               *[nominative] ein Block auf { $cell } ({ $letter })
                [dative] einem Block auf { $cell } ({ $letter })
                [accusative] einen Block auf { $cell } ({ $letter })
            }
       *[no] { reason-noun } { $letter } ({ $cell })
    }
reason-noun =
    { $noun ->
        [block] Block
       *[group] Gruppe
    }

## Reasons: suppositions, and what else a page says round its claim

reason-guess-tag = falls
reason-guess =
    { $is_tagged ->
        [yes]
            { $is_denied ->
                [yes] { PHRASE($guess, form: "tagged-not") }
               *[no] { PHRASE($guess, form: "tagged") }
            }
       *[no]
            { $is_denied ->
                [yes] { PHRASE($guess, form: "is-not") }
               *[no] { PHRASE($guess, form: "is") }
            }
    }
reason-supposing =
    { $is_new ->
        [yes]
            { COUNT($unnamed) ->
                [0] Angenommen, { LIST($guesses) }:
                [one] Angenommen, { LIST($guesses) } (nach einer früheren Annahme):
               *[other] Angenommen, { LIST($guesses) } (nach { $unnamed } früheren Annahmen):
            }
       *[no]
            { COUNT($unnamed) ->
                [0] Weiter angenommen, { LIST($guesses) }:
                [one] Weiter angenommen, { LIST($guesses) } (nach einer früheren Annahme):
               *[other] Weiter angenommen, { LIST($guesses) } (nach { $unnamed } früheren Annahmen):
            }
    }
reason-under-supposition = { $supposition } { $text }
reason-citing =
    { COUNT($cells) ->
        [0] Die { $number } ist ausgeschlossen, wo sie durchgestrichen ist. { $text }
       *[other] In { PHRASE($cells, case: "dative") } ist die { $number } ausgeschlossen. { $text }
    }
reason-has-joined = { reason-noun } { $letter } ist jetzt mit { LIST($joined) } verbunden.
reason-case-fails =
    { $depth ->
        [one] Die Annahme führt zum Widerspruch.
       *[other] Die letzte Annahme führt zum Widerspruch.
    }
reason-therefore = { reason-case-fails } { PHRASE($outcome, form: "so") }.
reason-therefore-not = { reason-case-fails } { PHRASE($outcome, form: "so-not") }.
reason-so-far = Alles, was hier als angenommen gezeichnet ist, folgt daraus. Der nächste Schritt baut darauf auf.

## Reasons: captions under small figures

caption-place = Lage { $number }
caption-shape = Form { $number }
caption-way = Nr. { $number }
caption-closest-try = Bester Versuch
caption-over-the-edge = + liegt außerhalb
caption-turned = Gedreht

## Reasons: the key to the marks

reason-key-subject = Umrandet: darum geht es
reason-key-obstacle = Schraffiert: was im Weg ist
reason-key-room = Getönt: nutzbare Felder
reason-key-ghost = Gestrichelt: eine Form zur Probe
reason-key-result = Eingekreist: was folgt
reason-key-struck = Ausgeschlossen
reason-key-broken = Durchkreuzt: Regelverstoß
reason-key-count = Zählt die genannten Felder
reason-key-figure =
    { $noun ->
        [block] Kleine graue Form: So sieht der Block aus, oder so könnte er wachsen
       *[group] Kleine graue Form: So sieht die Gruppe aus, oder so könnte sie wachsen
    }
reason-key-guess = Die Annahme
reason-key-supposed = Nur angenommen, nicht sicher
reason-key-supposed-empty = Als leer angenommen
reason-key-supposed-struck = Nur unter der Annahme ausgeschlossen
reason-key-supposed-result = Was folgen würde
reason-key-letter =
    { $noun ->
        [block] Name eines Blocks
       *[group] Name einer Gruppe
    }
reason-key-bound = Größe: ≤ höchstens, ≥ mindestens
reason-key-supposed-bound = Angenommene Größe: ≤ höchstens, ≥ mindestens
reason-key-fillomino-route = Linie: Diese Felder tauscht die halbe Drehung
reason-key-fillomino-centre = Punkt: Zentrum einer halben Drehung
reason-key-evolomino-obstacle = Schraffiert: gesperrt
reason-key-evolomino-room = Getönt: nutzbar
reason-key-evolomino-ghost = Gestrichelt: verschobene Form
reason-key-evolomino-route = Ein Weg zu einem Pfeil
reason-key-evolomino-goal = Erreichbares Pfeilfeld
reason-key-evolomino-count = Zählt die Felder
reason-key-evolomino-extra = Das Zusatzquadrat
reason-key-evolomino-figure = Der Block, verkleinert
reason-key-evolomino-supposed = Angenommenes Quadrat
reason-key-evolomino-supposed-empty = Als leer angenommen
reason-key-evolomino-bound = Blockgröße dort: ≤ höchstens, ≥ mindestens

## Evolomino's reasons: a block has one arrow cell, and an arrow has two blocks

reason-evolomino-joining =
    { COUNT($others) ->
        [0] Ein Quadrat auf { PHRASE($outcome, form: "any", case: "dative") } würde { PHRASE($block, case: "accusative") } mit einem zweiten Pfeilfeld verbinden.
       *[other] Ein Quadrat auf { PHRASE($outcome, form: "any", case: "dative") } würde { PHRASE($block, case: "accusative") } mit einem zweiten Pfeilfeld verbinden, direkt oder über einen schraffierten Block.
    } { COUNT($outcome) ->
        [one] Also bleibt das Feld leer.
       *[other] Also bleiben diese Felder leer.
    }
reason-evolomino-all-joining =
    Ein Quadrat auf { PHRASE($outcome, form: "any", case: "dative") } würde einen Block mit einem zweiten Pfeilfeld verbinden. { COUNT($outcome) ->
        [one] Also bleibt das Feld leer.
       *[other] Also bleiben diese Felder leer.
    }
reason-evolomino-on-two-arrow-cells = { PHRASE($block, at: "start") } hat { COUNT($cells) } Quadrate auf Pfeilen, ein Block hat aber genau eines.
reason-evolomino-short-arrow = Dieser Pfeil braucht zwei Blöcke, die sich nicht berühren, und hat nur 3 Felder. Sie liegen daher an seinen Enden. { PHRASE($outcome, form: "so") }.
reason-evolomino-second-block = Dieser Pfeil braucht noch einen Block, und der darf den vorhandenen nicht berühren. { PHRASE($outcome, form: "so") }.
reason-evolomino-two-blocks = Dieser Pfeil braucht zwei Blöcke, die sich nicht berühren, und frei sind nur noch { $left }. { PHRASE($outcome, form: "so") }.
reason-evolomino-no-two-blocks = Jeder Pfeil führt durch mindestens zwei Blöcke. Auf dem durchkreuzten ist aber kein Platz für zwei, die sich nicht berühren.
reason-evolomino-alone-so-empty =
    Ein Block auf { PHRASE($outcome, case: "dative") } ließe diesem Pfeil keinen Platz für den zweiten Block, den er braucht. { COUNT($outcome) ->
        [one] Also bleibt das Feld leer.
       *[other] Also bleiben diese Felder leer.
    }

## Evolomino's reasons: every square is joined to an arrow

reason-why-hatched =
    { COUNT($barred) ->
        [0] { "" }
       *[other] { " " }(ein schraffiertes Feld brächte ein zweites Pfeilfeld in den Block)
    }
reason-sources =
    { COUNT($sources) ->
        [one] Über die getönten Felder ist nur { $sources } erreichbar{ reason-why-hatched }.
       *[other] Über die getönten Felder sind nur { $sources } erreichbar{ reason-why-hatched }.
    }
reason-evolomino-stray-exit =
    { PHRASE($block, at: "start") } liegt noch auf keinem Pfeil und muss daher wachsen. Sein einziger Ausweg führt über { $outcome }. { COUNT($outcome) ->
        [one] Also steht dort ein Quadrat.
       *[other] Also steht dort je ein Quadrat.
    }
reason-evolomino-stranded =
    { COUNT($area) ->
        [0] { PHRASE($stray, at: "start") } erreicht keinen Pfeil. Jeder Block braucht aber ein Quadrat auf einem Pfeil.
       *[other] { PHRASE($stray, at: "start") } erreicht über die getönten Felder keinen Pfeil. Jeder Block braucht aber ein Quadrat auf einem Pfeil.
    }
reason-evolomino-bottleneck =
    { PHRASE($stray, at: "start") } muss ein Pfeilfeld erreichen{ reason-why-hatched }. Jeder Weg dorthin führt über { $outcome }. { COUNT($outcome) ->
        [one] Also steht dort ein Quadrat.
       *[other] Also steht dort je ein Quadrat.
    }
reason-evolomino-ways-to-stray = { PHRASE($stray, at: "start") } braucht Anschluss an ein Pfeilfeld. { reason-sources }
reason-evolomino-too-far-to-join =
    { COUNT($without) ->
        [0] { PHRASE($block, at: "start") } braucht insgesamt mindestens { COUNT($counted) } Quadrate (nummeriert), um sich mit { PHRASE($stray, case: "dative") } zu verbinden.
       *[other] { PHRASE($without, form: "if") }, braucht { $block } insgesamt mindestens { COUNT($counted) } Quadrate (nummeriert), um sich mit { PHRASE($stray, case: "dative") } zu verbinden.
    } { COUNT($surplus) ->
        [0] Er darf aber höchstens { $most } haben.
       *[other] Er darf aber höchstens { $most } haben (die überzähligen sind durchkreuzt).
    }
reason-evolomino-joined =
    { $is_source ->
        [yes] { PHRASE($stray, at: "start") } kann nur auf { PHRASE($sources, form: "any", case: "dative") } an einen Pfeil anschließen.
       *[no]
            { $has_detour ->
                [yes] { PHRASE($stray, at: "start") } kann nur auf { PHRASE($sources, form: "any", case: "dative") } an einen Pfeil anschließen. Jeder Weg dorthin, der kurz genug ist, führt über { $outcome }.
               *[no] { PHRASE($stray, at: "start") } kann nur auf { PHRASE($sources, form: "any", case: "dative") } an einen Pfeil anschließen. Jeder Weg dorthin führt über { $outcome }.
            }
    } { COUNT($outcome) ->
        [one] Also steht dort ein Quadrat.
       *[other] Also steht dort je ein Quadrat.
    }
reason-evolomino-cut-off =
    Ein Quadrat auf { PHRASE($outcome, form: "any", case: "dative") } ließe sich mit keinem Pfeil verbinden. { COUNT($outcome) ->
        [one] Also bleibt das Feld leer.
       *[other] Also bleiben diese Felder leer.
    }
reason-evolomino-ways-in = Ein Quadrat auf { PHRASE($cells, form: "any", case: "dative") } braucht Anschluss an ein Pfeilfeld. { reason-sources }
reason-evolomino-too-far =
    { COUNT($block) ->
        [0] Ein Block auf { PHRASE($sources, form: "any", case: "dative") } wird höchstens so groß, wie das Schild dort angibt. Über die getönten Felder kommt er nicht hinaus. { PHRASE($outcome, form: "so") }.
       *[other]
            { $spare ->
                [0] { PHRASE($block, at: "start") } darf höchstens { PHRASE($most, form: "squares") } haben, und so viele sind schon umrandet. Er kann nicht wachsen. { PHRASE($outcome, form: "so") }.
               *[other] { PHRASE($block, at: "start") } darf höchstens { PHRASE($most, form: "squares") } haben, nur { $spare } mehr, als umrandet sind. Über die getönten Felder kommt er nicht hinaus. { PHRASE($outcome, form: "so") }.
            }
    }

## Evolomino's reasons: each block adds one square

reason-their-most =
    { $is_finished ->
        [yes] { PHRASE($other, at: "start") } ist fertig und hat { PHRASE($theirs, form: "squares") }.
       *[no]
            { COUNT($counted) ->
                [0] { PHRASE($other, at: "start") } hat höchstens { PHRASE($theirs, form: "squares") }.
               *[other] { PHRASE($other, at: "start") } hat nur Platz für { PHRASE($theirs, form: "squares") } (nummeriert).
            }
    }
reason-their-least =
    { COUNT($counted) ->
        [0] { PHRASE($other, at: "start") } braucht mindestens { PHRASE($theirs, form: "squares") }.
       *[other]
            { $is_finished ->
                [yes] { PHRASE($other, at: "start") } hat { PHRASE($theirs, form: "squares") }.
               *[no] { PHRASE($other, at: "start") } hat schon { PHRASE($theirs, form: "squares") }.
            }
    }
reason-blocks-that-fit =
    { $between ->
        [0] Dazwischen passt kein Block.
        [one] Dazwischen passt höchstens 1 Block.
       *[other] Dazwischen passen höchstens { $between } Blöcke.
    }
reason-hatched-is-barred =
    { COUNT($barred) ->
        [0] { "" }
       *[other] { " " }Ein schraffiertes Feld brächte ein zweites Pfeilfeld in den Block.
    }
reason-evolomino-room-for =
    { $is_drawn ->
        [yes] { PHRASE($block, at: "start") } hat nur Platz für { PHRASE($counted, form: "square-count") } (nummeriert).{ reason-hatched-is-barred }
       *[no] { PHRASE($block, at: "start") } hätte nur Platz für { PHRASE($counted, form: "square-count") } (nummeriert).{ reason-hatched-is-barred }
    }
reason-evolomino-at-most-after =
    { reason-their-most } { $is_drawn ->
        [yes] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt später.
       *[no] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme später.
    } { reason-blocks-that-fit } Also hat { $block } höchstens { PHRASE($size, form: "squares") }.
reason-evolomino-at-most-before =
    { reason-their-most } { $is_drawn ->
        [yes]
            { $between ->
                [0] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt früher.
                [one] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt früher. Dazwischen liegt der Block auf { PHRASE($middle, case: "dative") }.
               *[other] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt früher. Dazwischen liegen die Blöcke auf { PHRASE($middle, case: "dative") }.
            }
       *[no]
            { $between ->
                [0] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme früher.
                [one] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme früher. Dazwischen liegt der Block auf { PHRASE($middle, case: "dative") }.
               *[other] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme früher. Dazwischen liegen die Blöcke auf { PHRASE($middle, case: "dative") }.
            }
    } Also hat { $block } höchstens { PHRASE($size, form: "squares") }.
reason-evolomino-at-least-before =
    { reason-their-least } { $is_drawn ->
        [yes] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt früher.
       *[no] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme früher.
    } { reason-blocks-that-fit } Also braucht { $block } mindestens { PHRASE($size, form: "squares") }.
reason-evolomino-at-least-after =
    { reason-their-least } { $is_drawn ->
        [yes]
            { $between ->
                [0] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt später.
                [one] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt später. Dazwischen liegt der Block auf { PHRASE($middle, case: "dative") }.
               *[other] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt später. Dazwischen liegen die Blöcke auf { PHRASE($middle, case: "dative") }.
            }
       *[no]
            { $between ->
                [0] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme später.
                [one] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme später. Dazwischen liegt der Block auf { PHRASE($middle, case: "dative") }.
               *[other] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme später. Dazwischen liegen die Blöcke auf { PHRASE($middle, case: "dative") }.
            }
    } Also braucht { $block } mindestens { PHRASE($size, form: "squares") }.
reason-evolomino-by-neighbours =
    { $is_after ->
        [yes]
            { $is_second ->
                [yes] { PHRASE($block, at: "start") } braucht einen direkten Nachfolger, denn jeder Pfeil hat mindestens zwei Blöcke.
               *[no] { PHRASE($block, at: "start") } braucht einen direkten Nachfolger.
            }
       *[no]
            { $is_second ->
                [yes] { PHRASE($block, at: "start") } braucht einen direkten Vorgänger, denn jeder Pfeil hat mindestens zwei Blöcke.
               *[no] { PHRASE($block, at: "start") } braucht einen direkten Vorgänger.
            }
    } { $is_upper ->
        [yes] Der kann nur auf { PHRASE($cells, form: "any", case: "dative") } (getönt) liegen und hat dort höchstens { PHRASE($theirs, form: "squares") }. Also hat { $block } höchstens { PHRASE($size, form: "squares") }.
       *[no] Der kann nur auf { PHRASE($cells, form: "any", case: "dative") } (getönt) liegen und hat dort mindestens { PHRASE($theirs, form: "squares") }. Also hat { $block } mindestens { PHRASE($size, form: "squares") }.
    }
reason-evolomino-finished = { PHRASE($block, at: "start") } hat schon { PHRASE($size, form: "squares") }, und mehr darf er nicht haben. { PHRASE($outcome, form: "so") }.
reason-evolomino-too-many-joined =
    { PHRASE($block, at: "start") } darf höchstens { PHRASE($size, form: "squares") } haben. Ein Quadrat auf { PHRASE($outcome, form: "any", case: "dative") } würde ihn mit { PHRASE($strays, case: "dative") } verbinden, und das ergäbe mindestens { $least }. { COUNT($outcome) ->
        [one] Also bleibt { $outcome } leer.
       *[other] Also bleiben { $outcome } leer.
    }
reason-evolomino-must-grow =
    { PHRASE($block, at: "start") } braucht mindestens { PHRASE($size, form: "squares") }. Bliebe { PHRASE($outcome, form: "any") } leer, hätte er Platz für höchstens { $most }{ reason-why-hatched }. { COUNT($outcome) ->
        [one] Also steht dort ein Quadrat.
       *[other] Also steht dort je ein Quadrat.
    }
reason-evolomino-none-before = { PHRASE($block, at: "start") } hat nur 1 Quadrat, und ein früherer Block müsste noch kleiner sein. { PHRASE($outcome, form: "so") }.
reason-evolomino-none-between = { PHRASE($earlier, at: "start") } hat mindestens { PHRASE($least, form: "squares") } und { $later } höchstens { $most }. Dazwischen liegt keine Größe und damit auch kein Block. { PHRASE($outcome, form: "so") }.
reason-evolomino-none-after =
    Ein Block nach { PHRASE($earlier, case: "dative") } braucht mindestens { PHRASE($size, form: "squares") }. { COUNT($outcome) ->
        [one] Auf { PHRASE($outcome, case: "dative") } hätte er Platz für höchstens { $most }{ reason-why-hatched }. Also bleibt das Feld leer.
       *[other] Auf { PHRASE($outcome, case: "dative") } hätte er jeweils Platz für höchstens { $most }{ reason-why-hatched }. Also bleiben diese Felder leer.
    }
reason-evolomino-too-small =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") } braucht mindestens { PHRASE($least, form: "squares") }, hat aber keinen Platz.{ reason-hatched-is-barred }
       *[other] { PHRASE($block, at: "start") } braucht mindestens { PHRASE($least, form: "squares") }, hat aber nur Platz für { COUNT($counted) } (nummeriert).{ reason-hatched-is-barred }
    }
reason-evolomino-too-small-so-empty =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") } bräuchte mindestens { PHRASE($least, form: "squares") }, hätte aber keinen Platz.{ reason-hatched-is-barred } { PHRASE($outcome, form: "so") }.
       *[other] { PHRASE($block, at: "start") } bräuchte mindestens { PHRASE($least, form: "squares") }, hätte aber nur Platz für { COUNT($counted) } (nummeriert).{ reason-hatched-is-barred } { PHRASE($outcome, form: "so") }.
    }
reason-evolomino-too-large =
    { COUNT($counted) ->
        [0]
            { COUNT($surplus) ->
                [0] { PHRASE($block, at: "start") } braucht mindestens { PHRASE($least, form: "squares") }, darf aber höchstens { $most } haben.
               *[other] { PHRASE($block, at: "start") } braucht mindestens { PHRASE($least, form: "squares") }, darf aber höchstens { $most } haben und ist deshalb durchkreuzt.
            }
       *[other] { PHRASE($block, at: "start") } hat { PHRASE($least, form: "squares") }, darf aber höchstens { $most } haben (die überzähligen sind durchkreuzt).
    }
reason-evolomino-too-large-so-empty =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") } bräuchte mindestens { PHRASE($least, form: "squares") }, dürfte aber höchstens { $most } haben. { PHRASE($outcome, form: "so") }.
       *[other] { PHRASE($block, at: "start") } hätte { PHRASE($least, form: "squares") }, dürfte aber höchstens { $most } haben. { PHRASE($outcome, form: "so") }.
    }

## Evolomino's reasons: each block repeats the one before it

reason-holds-copy = { PHRASE($later, at: "start") } kommt nach { PHRASE($earlier, case: "dative") } und enthält daher eine Kopie von { PHRASE($earlier, case: "dative") }.
reason-must-fit =
    { COUNT($number) ->
        [0]
            { $is_back ->
                [yes] { PHRASE($later, at: "start") } kommt direkt nach { PHRASE($earlier, case: "dative") }.
               *[no] { PHRASE($later, at: "start") } kommt nach { PHRASE($earlier, case: "dative") }.
            }
       *[other]
            { $is_back ->
                [yes] Probiere Form { $number }: { PHRASE($later, at: "start") } kommt direkt nach { PHRASE($earlier, case: "dative") }.
               *[no] Probiere Form { $number }: { PHRASE($later, at: "start") } kommt nach { PHRASE($earlier, case: "dative") }.
            }
    } { $is_back ->
        [yes]
            { $is_over ->
                [yes]
                    { COUNT($room) ->
                        [0] Seine Form muss also { PHRASE($earlier, case: "accusative") } überdecken, wobei höchstens ein Quadrat übersteht.
                       *[other] Seine Form muss also { PHRASE($earlier, case: "accusative") } überdecken, wobei höchstens ein Quadrat außerhalb des Platzes von { PHRASE($earlier, case: "dative") } liegt.
                    }
               *[no]
                    { COUNT($room) ->
                        [0] Seine Form muss sich also auf { PHRASE($earlier, case: "accusative") } schieben lassen, wobei höchstens ein Quadrat übersteht.
                       *[other] Seine Form muss sich also in den Platz von { PHRASE($earlier, case: "dative") } schieben lassen, wobei höchstens ein Quadrat übersteht.
                    }
            }
       *[no]
            { COUNT($room) ->
                [0] Eine Kopie von { PHRASE($earlier, case: "dative") } muss also in { PHRASE($later, case: "accusative") } passen.
               *[other] Eine Kopie von { PHRASE($earlier, case: "dative") } muss also in den Platz von { PHRASE($later, case: "dative") } passen.
            }
    }
reason-evolomino-reach =
    { $size ->
        [0]
            { COUNT($room) ->
                [0] { PHRASE($block, at: "start") } kann nicht wachsen{ reason-why-hatched }.
               *[other] { PHRASE($block, at: "start") } kann nur auf die getönten Felder wachsen{ reason-why-hatched }.
            }
        [one]
            { COUNT($room) ->
                [0] Mit insgesamt höchstens { $size } Quadrat kann { $block } nicht wachsen{ reason-why-hatched }.
               *[other] Mit insgesamt höchstens { $size } Quadrat kann { $block } nur auf die getönten Felder wachsen{ reason-why-hatched }.
            }
       *[other]
            { COUNT($room) ->
                [0] Mit insgesamt höchstens { $size } Quadraten kann { $block } nicht wachsen{ reason-why-hatched }.
               *[other] Mit insgesamt höchstens { $size } Quadraten kann { $block } nur auf die getönten Felder wachsen{ reason-why-hatched }.
            }
    }
reason-evolomino-one-place = { reason-holds-copy } In den Platz von { PHRASE($later, case: "dative") } passt sie nur in der gestrichelten Lage. { PHRASE($outcome, form: "so") }.
reason-evolomino-places =
    { reason-holds-copy } { COUNT($ghost) ->
        [0]
            { COUNT($shifts) ->
                [one] In den Platz von { PHRASE($later, case: "dative") } passt sie nur in der einen Lage unten.
               *[other] In den Platz von { PHRASE($later, case: "dative") } passt sie nur in den { COUNT($shifts) } Lagen unten.
            }
       *[other] In den Platz von { PHRASE($later, case: "dative") } passt sie nur in der gestrichelten Lage.
    }
reason-evolomino-places-back =
    { $is_finished ->
        [yes]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") } ist fertig und kommt direkt nach { PHRASE($earlier, case: "dative") }. Seine Form muss also { PHRASE($earlier, case: "accusative") } überdecken, wobei höchstens ein Quadrat (+) übersteht.
               *[other] { PHRASE($later, at: "start") } ist fertig und kommt direkt nach { PHRASE($earlier, case: "dative") }. Seine Form muss also { PHRASE($earlier, case: "accusative") } überdecken, wobei höchstens ein Quadrat (+) außerhalb des Platzes von { PHRASE($earlier, case: "dative") } liegt.
            }
       *[no]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") } kann noch wachsen und kommt direkt nach { PHRASE($earlier, case: "dative") }. Seine Form muss sich also auf { PHRASE($earlier, case: "accusative") } schieben lassen, wobei höchstens ein Quadrat (+) übersteht.
               *[other] { PHRASE($later, at: "start") } kann noch wachsen und kommt direkt nach { PHRASE($earlier, case: "dative") }. Seine Form muss sich also in den Platz von { PHRASE($earlier, case: "dative") } schieben lassen, wobei höchstens ein Quadrat (+) übersteht.
            }
    } { COUNT($ghost) ->
        [0]
            { COUNT($shifts) ->
                [one] Das geht nur in der einen Lage unten.
               *[other] Das geht nur in den { COUNT($shifts) } Lagen unten.
            }
       *[other] Das geht nur in der gestrichelten Lage.
    }
reason-evolomino-too-many =
    { COUNT($numbers) ->
        [0] { PHRASE($block, at: "start") } muss die gestrichelten Felder und alle angrenzenden Quadrate zusammenhängend abdecken.
        [one] In Lage { LIST($numbers) } muss { $block } die gestrichelten Felder und alle angrenzenden Quadrate zusammenhängend abdecken.
       *[other] In den Lagen { LIST($numbers) } muss { $block } die gestrichelten Felder und alle angrenzenden Quadrate zusammenhängend abdecken.
    } Dazu braucht er mindestens { PHRASE($least, form: "squares") }, darf aber höchstens { $most } haben.
reason-evolomino-two-extra =
    { COUNT($numbers) ->
        [0]
            { COUNT($figures) ->
                [0] { PHRASE($block, at: "start") } bräuchte außer der gestrichelten Kopie noch die { $least } nummerierten Quadrate.
               *[other] { PHRASE($block, at: "start") } bräuchte außer der gestrichelten Kopie noch mindestens { $least } nummerierte Quadrate.
            }
        [one]
            { COUNT($figures) ->
                [0] In Lage { LIST($numbers) } bräuchte { $block } außer der gestrichelten Kopie noch die { $least } nummerierten Quadrate.
               *[other] In Lage { LIST($numbers) } bräuchte { $block } außer der gestrichelten Kopie noch mindestens { $least } nummerierte Quadrate.
            }
       *[other]
            { COUNT($figures) ->
                [0] In den Lagen { LIST($numbers) } bräuchte { $block } außer der gestrichelten Kopie noch die { $least } nummerierten Quadrate.
               *[other] In den Lagen { LIST($numbers) } bräuchte { $block } außer der gestrichelten Kopie noch mindestens { $least } nummerierte Quadrate.
            }
    } Hinzukommen darf aber nur eines.
reason-evolomino-covered =
    { COUNT($numbers) ->
        [one] Es bleibt Lage { LIST($numbers) }, und dort bedeckt die Kopie { $outcome }.
       *[other] In jeder der Lagen { LIST($numbers) } bedeckt die Kopie { $outcome }.
    } { COUNT($outcome) ->
        [one] Also steht dort ein Quadrat.
       *[other] Also steht dort je ein Quadrat.
    }
reason-evolomino-covered-back =
    { COUNT($numbers) ->
        [0] Das + liegt außerhalb des Platzes von { PHRASE($block, case: "dative") } und ist das Zusatzquadrat von { PHRASE($later, case: "dative") }.
        [one] In Lage { LIST($numbers) } liegt das + außerhalb des Platzes von { PHRASE($block, case: "dative") } und ist das Zusatzquadrat von { PHRASE($later, case: "dative") }.
       *[other] In den Lagen { LIST($numbers) } liegt das + außerhalb des Platzes von { PHRASE($block, case: "dative") } und ist das Zusatzquadrat von { PHRASE($later, case: "dative") }.
    } { COUNT($numbers) ->
        [0] Die übrigen gestrichelten Felder gehören zu { PHRASE($block, case: "dative") }. { PHRASE($outcome, form: "so") }.
        [one]
            { COUNT($outcome) ->
                [one] Die übrigen gestrichelten Felder gehören zu { PHRASE($block, case: "dative") }, und diese Lage bedeckt { $outcome }. Also steht dort ein Quadrat.
               *[other] Die übrigen gestrichelten Felder gehören zu { PHRASE($block, case: "dative") }, und diese Lage bedeckt { $outcome }. Also steht dort je ein Quadrat.
            }
       *[other]
            { COUNT($outcome) ->
                [one] Die übrigen gestrichelten Felder gehören zu { PHRASE($block, case: "dative") }, und jede dieser Lagen bedeckt { $outcome }. Also steht dort ein Quadrat.
               *[other] Die übrigen gestrichelten Felder gehören zu { PHRASE($block, case: "dative") }, und jede dieser Lagen bedeckt { $outcome }. Also steht dort je ein Quadrat.
            }
    }
reason-evolomino-no-place =
    { reason-must-fit } { $misses ->
        [one] Selbst beim besten Versuch (gestrichelt) steht { PHRASE($misses, form: "squares") } über (durchkreuzt).
       *[other] Selbst beim besten Versuch (gestrichelt) stehen { PHRASE($misses, form: "squares") } über (durchkreuzt).
    }
reason-evolomino-no-place-so-long =
    { reason-must-fit } { $is_back ->
        [yes]
            { $is_wide ->
                [yes]
                    { COUNT($room) ->
                        [0] Aber { $later } ist { $length } Felder breit und { $earlier } nur { $space }.
                       *[other] Aber { $later } ist { $length } Felder breit und dieser Platz nur { $space }.
                    }
               *[no]
                    { COUNT($room) ->
                        [0] Aber { $later } ist { $length } Felder hoch und { $earlier } nur { $space }.
                       *[other] Aber { $later } ist { $length } Felder hoch und dieser Platz nur { $space }.
                    }
            }
       *[no]
            { $is_wide ->
                [yes]
                    { COUNT($room) ->
                        [0] Aber { $earlier } ist { $length } Felder breit und { $later } nur { $space }.
                       *[other] Aber { $earlier } ist { $length } Felder breit und dieser Platz nur { $space }.
                    }
               *[no]
                    { COUNT($room) ->
                        [0] Aber { $earlier } ist { $length } Felder hoch und { $later } nur { $space }.
                       *[other] Aber { $earlier } ist { $length } Felder hoch und dieser Platz nur { $space }.
                    }
            }
    }
reason-evolomino-matches =
    { $steps ->
        [one] { PHRASE($later, at: "start") } wiederholt { PHRASE($earlier, case: "accusative") } und hat genau ein Quadrat mehr.
       *[other] { PHRASE($later, at: "start") } wiederholt { PHRASE($earlier, case: "accusative") } und hat höchstens { $steps } Quadrate mehr.
    } { COUNT($shifts) ->
        [one] Probiere jede Lage der Kopie: Platz und Größe beider Blöcke erlauben nur die eine Lage unten.
       *[other] Probiere jede Lage der Kopie: Platz und Größe beider Blöcke erlauben nur die { COUNT($shifts) } Lagen unten.
    }
reason-evolomino-no-match =
    { $steps ->
        [one] { PHRASE($later, at: "start") } muss { PHRASE($earlier, case: "accusative") } wiederholen und darf nur ein Quadrat mehr haben.
       *[other] { PHRASE($later, at: "start") } muss { PHRASE($earlier, case: "accusative") } wiederholen und darf höchstens { $steps } Quadrate mehr haben.
    } Probiere jede Lage der Kopie: Keine passt zu Platz und Größe beider Blöcke.
reason-evolomino-matched =
    { $is_earlier ->
        [yes] In jeder Lage sind die Zusatzquadrate schon vergeben: Es sind die, zu denen { $block } kein Gegenstück haben kann. Zu allen anderen braucht er eines. { PHRASE($outcome, form: "so") }.
       *[no] In jeder Lage gehört die Kopie zu { PHRASE($block, case: "dative") }. { PHRASE($outcome, form: "so") }.
    }
reason-evolomino-shapes =
    { $most ->
        [0]
            { COUNT($stray) ->
                [0] { PHRASE($block, at: "start") } muss insgesamt { PHRASE($least, form: "squares") } haben und mit seinem Platz auskommen.
               *[other] { PHRASE($block, at: "start") } muss insgesamt { PHRASE($least, form: "squares") } haben, { $stray } aufnehmen und mit seinem Platz auskommen.
            }
       *[other]
            { COUNT($stray) ->
                [0] { PHRASE($block, at: "start") } muss insgesamt { $least } bis { $most } Quadrate haben und mit seinem Platz auskommen.
               *[other] { PHRASE($block, at: "start") } muss insgesamt { $least } bis { $most } Quadrate haben, { $stray } aufnehmen und mit seinem Platz auskommen.
            }
    } { COUNT($figures) ->
        [one] Das erlaubt nur die eine Form unten.
       *[other] Das erlaubt nur die { COUNT($figures) } Formen unten.
    }
reason-evolomino-shapes-agree =
    { COUNT($numbers) ->
        [one]
            { $is_covered ->
                [yes] Es bleibt Form { LIST($numbers) }, und darin bedeckt { $block } { reason-outcome-cells }.
               *[no]
                    { COUNT($outcome) ->
                        [one] Es bleibt Form { LIST($numbers) }, und darin grenzt { $block } an { $outcome }, ohne es zu bedecken.
                       *[other] Es bleibt Form { LIST($numbers) }, und darin grenzt { $block } an { $outcome }, ohne sie zu bedecken.
                    }
            }
       *[other]
            { $is_covered ->
                [yes] In jeder der Formen { LIST($numbers) } bedeckt { $block } { reason-outcome-cells }.
               *[no]
                    { COUNT($outcome) ->
                        [one] In jeder der Formen { LIST($numbers) } grenzt { $block } an { $outcome }, ohne es zu bedecken.
                       *[other] In jeder der Formen { LIST($numbers) } grenzt { $block } an { $outcome }, ohne sie zu bedecken.
                    }
            }
    } { $is_covered ->
        [yes]
            { COUNT($outcome) ->
                [one] Also steht dort ein Quadrat.
               *[other] Also steht dort je ein Quadrat.
            }
       *[no]
            { COUNT($outcome) ->
                [one] Also bleibt das Feld leer.
               *[other] Also bleiben diese Felder leer.
            }
    }
reason-outcome-cells =
    { COUNT($outcome) ->
        [one] das Feld { $outcome }
       *[other] { $outcome }
    }

## Fillomino's reasons: a group or a cell, and what is beside it

reason-fillomino-across-border = Auf beiden Seiten einer vorgegebenen Grenze stehen verschiedene Zahlen. { PHRASE($outcome, form: "so-not") }.
reason-fillomino-border-inside = In { PHRASE($cells, case: "dative") } steht je eine { $number }. Auf beiden Seiten einer vorgegebenen Grenze müssen aber verschiedene Zahlen stehen.
reason-fillomino-too-big = Die durchkreuzten { $number }er hängen zusammen und belegen { PHRASE($cells, form: "cell-count") }. Ihr Gebiet ist zu groß.
reason-fillomino-too-big-if-joined =
    { COUNT($outcome) ->
        [one] In { PHRASE($outcome, case: "dative") } kann { PHRASE($outcome, form: "no-value") } stehen: Mit den schraffierten Zahlen ergäbe das { $size } Felder, und das Gebiet wäre zu groß.
       *[other] In { PHRASE($outcome, case: "dative") } kann { PHRASE($outcome, form: "no-value") } stehen: Mit den schraffierten Zahlen ergäbe das jeweils { $size } Felder, und das Gebiet wäre zu groß.
    }
reason-fillomino-only-exit =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } muss wachsen.
       *[other] { PHRASE($group, at: "start") } muss wachsen und darf kein fertiges { $number }er-Gebiet berühren.
    } Sie hat nur einen Ausweg. { PHRASE($outcome, form: "so") }.
reason-fillomino-only-path =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") }.
       *[other] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf kein fertiges { $number }er-Gebiet berühren.
    } Feld für Feld hat sie immer nur einen Ausweg. { PHRASE($outcome, form: "so") }.

## Fillomino's reasons: the room of one group, and groups of one number

reason-room-left =
    { COUNT($room) ->
        [0] keinen Platz
       *[other] nur Platz für { PHRASE($room, form: "cell-count") }
    }
reason-fillomino-no-exit =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") }.
       *[other] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf kein fertiges { $number }er-Gebiet berühren.
    } Sie hat aber keinen Ausweg. Ihr Gebiet bleibt zu klein.
reason-fillomino-too-little-room =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") }.
       *[other] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf kein fertiges { $number }er-Gebiet berühren.
    } Sie hat aber { reason-room-left }. Ihr Gebiet bleibt zu klein.
reason-fillomino-exact-fit =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") }.
       *[other] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf kein fertiges { $number }er-Gebiet berühren.
    } { $filled ->
        [0] Sie hat Platz für genau { PHRASE($room, form: "cell-count") }.
        [one] Sie hat Platz für genau { PHRASE($room, form: "cell-count") }, die getönte { $number } mitgezählt.
       *[other] Sie hat Platz für genau { PHRASE($room, form: "cell-count") }, die getönten { $number }er mitgezählt.
    } { PHRASE($outcome, form: "so") }.
reason-fillomino-bottleneck =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") }.
       *[other] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf kein fertiges { $number }er-Gebiet berühren.
    } Ohne { $outcome } hätte sie { reason-room-left }. { PHRASE($outcome, form: "so") }.
reason-fillomino-on-the-way =
    { PHRASE($group, at: "start") } erreicht { $goal } nur über { $outcome }. { COUNT($outcome) ->
        [one] Also steht auch dort { PHRASE($outcome, form: "value") }.
       *[other] Also steht auch dort je { PHRASE($outcome, form: "value") }.
    }
reason-fillomino-cannot-join =
    { COUNT($avoided) ->
        [0] { PHRASE($group, at: "start") } kann sich nicht mit { $other } verbinden.
       *[other] { PHRASE($group, at: "start") } kann sich ohne { $avoided } nicht mit { $other } verbinden.
    } { COUNT($finished) ->
        [0] Schon mit dem kürzesten Weg dazwischen wären es { PHRASE($sizes, form: "sum") } = { $total } Felder, zu viele für ihr Gebiet.
       *[other] Schon mit dem kürzesten Weg dazwischen, der kein fertiges { $number }er-Gebiet berührt, wären es { PHRASE($sizes, form: "sum") } = { $total } Felder, zu viele für ihr Gebiet.
    }
reason-fillomino-shut-out =
    { COUNT($others) ->
        [one] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf die schraffierte { $number } nicht berühren.
       *[other] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf die schraffierten { $number }er nicht berühren.
    } So hat sie { reason-room-left }. Ihr Gebiet bleibt zu klein.
reason-fillomino-room-apart =
    { COUNT($others) ->
        [one] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf die schraffierte { $number } nicht berühren.
       *[other] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf die schraffierten { $number }er nicht berühren.
    } Ohne { $outcome } hätte sie { reason-room-left }. { PHRASE($outcome, form: "so") }.
reason-fillomino-must-join =
    { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") }. { COUNT($finished) ->
        [0] Ohne { $other } zu berühren, hat sie { reason-room-left }.
       *[other] Ohne { $other } oder ein fertiges { $number }er-Gebiet zu berühren, hat sie { reason-room-left }.
    } Also müssen sich die beiden Gruppen verbinden.
reason-fillomino-only-link =
    { COUNT($finished) ->
        [0] Jeder Weg von { $group } zu { $other } führt über { $outcome }.
       *[other] Jeder Weg von { $group } zu { $other }, der kein fertiges { $number }er-Gebiet berührt, führt über { $outcome }.
    } Also steht dort { PHRASE($outcome, form: "value") }.
reason-fillomino-must-take =
    { PHRASE($group, at: "start") } muss sich mit { $other } verbinden, und das geht nicht ohne { $outcome }. { COUNT($outcome) ->
        [one] Also steht dort { PHRASE($outcome, form: "value") }.
       *[other] Also steht dort je { PHRASE($outcome, form: "value") }.
    }

## Fillomino's reasons: the numbers that one empty cell could hold

reason-why-not =
    { COUNT($struck) ->
        [0]
            { COUNT($touched) ->
                [one] daneben liegt ein fertiges { LIST($touched) }er-Gebiet
               *[other] jede davon würde ein fertiges Gebiet derselben Zahl berühren
            }
        [one]
            { COUNT($touched) ->
                [0] sie ist dort ausgeschlossen
               *[other] jede davon ist dort ausgeschlossen oder würde ein fertiges Gebiet derselben Zahl berühren
            }
       *[other]
            { COUNT($touched) ->
                [0] diese Zahlen sind dort ausgeschlossen
               *[other] jede davon ist dort ausgeschlossen oder würde ein fertiges Gebiet derselben Zahl berühren
            }
    }
reason-not-one =
    { COUNT($ones) ->
        [0]
            { COUNT($clause) ->
                [0] Eine 1 geht nicht.
               *[other] Eine 1 geht nicht, denn hier gilt: { CAPITAL($clause) }.
            }
       *[other]
            { COUNT($clause) ->
                [0] Eine 1 geht neben einer anderen 1 nicht.
               *[other] Eine 1 geht neben einer anderen 1 nicht, denn hier gilt: { CAPITAL($clause) }.
            }
    }
reason-struck-there =
    { COUNT($struck) ->
        [one] Die { LIST($struck) } ist dort ausgeschlossen.
       *[other] Die Zahlen { LIST($struck) } sind dort ausgeschlossen.
    }
reason-fillomino-lone-one =
    { COUNT($struck) ->
        [0] { PHRASE($outcome, at: "start") } hat kein leeres Nachbarfeld und kann sich keiner unfertigen Gruppe anschließen.
       *[other] { PHRASE($outcome, at: "start") } hat kein leeres Nachbarfeld und kann sich keiner unfertigen Gruppe anschließen. { reason-struck-there }
    } Also steht dort eine 1.
reason-fillomino-lone-joins =
    { COUNT($struck) ->
        [0] { PHRASE($outcome, at: "start") } hat kein leeres Nachbarfeld. { reason-not-one }
       *[other] { PHRASE($outcome, at: "start") } hat kein leeres Nachbarfeld. { reason-not-one } { reason-struck-there }
    } Das Feld kann sich nur { $group } anschließen. Also steht dort { PHRASE($outcome, form: "value") }.
reason-fillomino-lone-stranded =
    { COUNT($struck) ->
        [0] { $cell } hat kein leeres Nachbarfeld und kann sich keiner unfertigen Gruppe anschließen. { reason-not-one }
       *[other] { $cell } hat kein leeres Nachbarfeld und kann sich keiner unfertigen Gruppe anschließen. { reason-not-one } { reason-struck-there }
    } Also passt keine Zahl.
reason-fillomino-lone-pair = { PHRASE($outcome, at: "start") } haben kein weiteres leeres Nachbarfeld und können sich keiner unfertigen Gruppe anschließen. Zwei Einsen dürfen sich nicht berühren. Also steht in beiden eine 2.
reason-fillomino-pair-stranded = { PHRASE($cells, at: "start") } haben kein weiteres leeres Nachbarfeld und können sich keiner unfertigen Gruppe anschließen. Weder ein 2er-Gebiet noch zwei Einsen nebeneinander sind möglich. Also passt keine Zahl.
reason-fillomino-pocket =
    { $size ->
        [one] { $cell } liegt in einer Nische aus { $size } Feld, in die kein größeres Gebiet passt.
       *[other] { $cell } liegt in einer Nische aus { $size } Feldern, in die kein größeres Gebiet passt.
    } { COUNT($larger) ->
        [0] Keine unfertige Gruppe mit größerer Zahl grenzt an die Nische. Also steht dort höchstens eine { $size }.
       *[other] Also steht dort höchstens eine { $size }, es sei denn, das Feld schließt an { $larger } neben der Nische an.
    }
reason-fillomino-at-most = In diesem Rätsel ist kein Gebiet größer als { $size }. Also steht in { $cell } höchstens eine { $size }.
reason-fillomino-barred =
    { COUNT($touched) ->
        [0]
            { COUNT($struck) ->
                [one] In { $cell } ist die { LIST($struck) } bereits ausgeschlossen.
               *[other] In { $cell } sind die Zahlen { LIST($struck) } bereits ausgeschlossen.
            }
        [one]
            { COUNT($struck) ->
                [0] In { $cell } kann { PHRASE($touched, form: "none") } stehen, denn daneben liegt ein fertiges { LIST($touched) }er-Gebiet.
                [one] In { $cell } kann { PHRASE($touched, form: "none") } stehen, denn daneben liegt ein fertiges { LIST($touched) }er-Gebiet. Außerdem ist dort die { LIST($struck) } ausgeschlossen.
               *[other] In { $cell } kann { PHRASE($touched, form: "none") } stehen, denn daneben liegt ein fertiges { LIST($touched) }er-Gebiet. Außerdem sind dort die Zahlen { LIST($struck) } ausgeschlossen.
            }
       *[other]
            { COUNT($struck) ->
                [0] In { $cell } kann { PHRASE($touched, form: "none") } stehen, denn jede davon würde ein fertiges Gebiet derselben Zahl berühren.
                [one] In { $cell } kann { PHRASE($touched, form: "none") } stehen, denn jede davon würde ein fertiges Gebiet derselben Zahl berühren. Außerdem ist dort die { LIST($struck) } ausgeschlossen.
               *[other] In { $cell } kann { PHRASE($touched, form: "none") } stehen, denn jede davon würde ein fertiges Gebiet derselben Zahl berühren. Außerdem sind dort die Zahlen { LIST($struck) } ausgeschlossen.
            }
    }
reason-fillomino-too-far =
    { $cell } kann an { PHRASE($numbers, form: "none") } anschließen. { $count ->
        [one]
            { $most ->
                [one]
                    { COUNT($finished) ->
                        [0] Die schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Feld und reicht damit nicht bis { $cell }.
                       *[other] Die schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Feld und reicht damit nicht bis { $cell }, ohne ein fertiges Gebiet ihrer Zahl zu berühren.
                    }
               *[other]
                    { COUNT($finished) ->
                        [0] Die schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Felder und reicht damit nicht bis { $cell }.
                       *[other] Die schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Felder und reicht damit nicht bis { $cell }, ohne ein fertiges Gebiet ihrer Zahl zu berühren.
                    }
            }
       *[other]
            { $most ->
                [one]
                    { COUNT($finished) ->
                        [0] Jede schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Feld und reicht damit nicht bis { $cell }.
                       *[other] Jede schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Feld und reicht damit nicht bis { $cell }, ohne ein fertiges Gebiet ihrer Zahl zu berühren.
                    }
               *[other]
                    { COUNT($finished) ->
                        [0] Jede schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Felder und reicht damit nicht bis { $cell }.
                       *[other] Jede schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Felder und reicht damit nicht bis { $cell }, ohne ein fertiges Gebiet ihrer Zahl zu berühren.
                    }
            }
    }
reason-fillomino-no-room-for =
    { COUNT($finished) ->
        [0] Eine { $number } in { $cell } bräuchte noch { PHRASE($missing, form: "cells") }.
       *[other] Eine { $number } in { $cell } bräuchte noch { PHRASE($missing, form: "cells") } und dürfte kein fertiges { $number }er-Gebiet berühren.
    } Sie hätte aber { reason-room-left }. Ihr Gebiet bliebe zu klein.
reason-fillomino-no-room-for-new = Ein neues { $number }er-Gebiet in { $cell } bräuchte noch { PHRASE($missing, form: "cells") } und dürfte keine andere { $number } berühren. Es hätte aber { reason-room-left } und bliebe zu klein.
reason-fillomino-number-left = Alle anderen Zahlen scheiden aus. { PHRASE($outcome, form: "so") }.
reason-fillomino-no-number-left = Alle Zahlen, die für { $cell } infrage kamen, scheiden aus. Also passt keine Zahl.

## Fillomino's reasons: empty cells whose region cannot be small

reason-fillomino-must-cover =
    { COUNT($cells) ->
        [one] In { $cells } kann { PHRASE($numbers, form: "none") } stehen, denn { reason-why-not }.
       *[other] Im Gebiet der umrandeten Felder kann { PHRASE($numbers, form: "none") } stehen, denn { reason-why-not }.
    } Das Gebiet hat also mindestens { $least } Felder und braucht dafür { $covered }.
reason-fillomino-same-region = Die umrandeten Felder liegen in einem Gebiet, die gestrichelten ebenso. Da sie sich überlappen, gehören alle { $size } Felder zum selben Gebiet.
reason-fillomino-fills-pocket = Diese { COUNT($cells) } Felder bilden ein Gebiet ohne Ausweg. { PHRASE($outcome, form: "so") }.
reason-fillomino-covers-group = Dieses Gebiet enthält eine { $number }. { PHRASE($outcome, form: "so") }.
reason-fillomino-same-number =
    { PHRASE($cells, at: "start") } liegen im selben Gebiet und haben daher dieselbe Zahl. { $untold ->
        [0] In { PHRASE($source, case: "dative") } kann { PHRASE($numbers, form: "none") } stehen, also auch nicht in { PHRASE($losing, case: "dative") }.
       *[other] In { PHRASE($source, case: "dative") } kann { PHRASE($numbers, form: "none") } stehen ({ reason-why-not }), also auch nicht in { PHRASE($losing, case: "dative") }.
    }

## Fillomino's reasons: groups that compete for the same cells

reason-fillomino-needs =
    { COUNT($others) ->
        [0] { PHRASE($group, at: "start") } braucht noch { PHRASE($count, form: "cells") }.
       *[other] { PHRASE($group, at: "start") } braucht noch mindestens { PHRASE($count, form: "cells") }, selbst wenn sie sich mit anderen { $number }ern verbindet.
    } { COUNT($finished) ->
        [0]
            { COUNT($room) ->
                [one] Sie erreicht nur das getönte Feld.
               *[other] Sie erreicht nur die getönten Felder.
            }
       *[other]
            { COUNT($room) ->
                [one] Ohne ein fertiges { $number }er-Gebiet zu berühren, erreicht sie nur das getönte Feld.
               *[other] Ohne ein fertiges { $number }er-Gebiet zu berühren, erreicht sie nur die getönten Felder.
            }
    }
reason-fillomino-too-few-to-share =
    { COUNT($room) ->
        [0] Zusammen brauchen diese Gruppen { PHRASE($needs, form: "sum") } = { $total } Felder, erreichen aber { PHRASE($room, form: "cell-count") }. Ein Gebiet bleibt zu klein.
       *[other] Zusammen brauchen diese Gruppen { PHRASE($needs, form: "sum") } = { $total } Felder, erreichen aber nur { PHRASE($room, form: "cell-count") }. Ein Gebiet bleibt zu klein.
    }
reason-fillomino-none-to-spare = Zusammen brauchen diese Gruppen { PHRASE($needs, form: "sum") } = { $total } Felder und erreichen genau { PHRASE($room, form: "cell-count") }. Also belegen sie alle.
reason-fillomino-only-one-reaches =
    { $count ->
        [one]
            { COUNT($contested) ->
                [one] Die schraffierte Gruppe erreicht nur das getönte Feld.
               *[other] Die schraffierte Gruppe erreicht nur die getönten Felder.
            }
       *[other]
            { COUNT($contested) ->
                [one] Die schraffierten Gruppen erreichen nur das getönte Feld.
               *[other] Die schraffierten Gruppen erreichen nur die getönten Felder.
            }
    } { COUNT($outcome) ->
        [one] Nur { $group } kann { $outcome } belegen. Also steht dort { PHRASE($outcome, form: "value") }.
       *[other] Nur { $group } kann { $outcome } belegen. Also steht dort je { PHRASE($outcome, form: "value") }.
    }
reason-fillomino-taken-by-them = Keine der umrandeten Gruppen ist eine { $number }er-Gruppe. { PHRASE($outcome, form: "so-not") }.
reason-fillomino-spare =
    { $count ->
        [one]
            { $spare ->
                [0] Diese Nische hat { PHRASE($pocket, form: "cell-count") }. Die schraffierte Gruppe braucht { $total } davon, für ein neues Gebiet bleibt nichts.
                [one] Diese Nische hat { PHRASE($pocket, form: "cell-count") }. Die schraffierte Gruppe braucht { $total } davon, für ein neues Gebiet bleibt { PHRASE($spare, form: "cells") }.
               *[other] Diese Nische hat { PHRASE($pocket, form: "cell-count") }. Die schraffierte Gruppe braucht { $total } davon, für ein neues Gebiet bleiben { PHRASE($spare, form: "cells") }.
            }
       *[other]
            { $spare ->
                [0] Diese Nische hat { PHRASE($pocket, form: "cell-count") }. Die schraffierten Gruppen brauchen { $total } davon, für ein neues Gebiet bleibt nichts.
                [one] Diese Nische hat { PHRASE($pocket, form: "cell-count") }. Die schraffierten Gruppen brauchen { $total } davon, für ein neues Gebiet bleibt { PHRASE($spare, form: "cells") }.
               *[other] Diese Nische hat { PHRASE($pocket, form: "cell-count") }. Die schraffierten Gruppen brauchen { $total } davon, für ein neues Gebiet bleiben { PHRASE($spare, form: "cells") }.
            }
    } { $spare ->
        [0]
            { COUNT($larger) ->
                [0] Also muss { $cell } an eine Gruppe anschließen.
               *[other] Also muss { $cell } an eine Gruppe anschließen, und zwar an { $larger }.
            }
       *[other]
            { COUNT($larger) ->
                [0] Also steht in { $cell } höchstens eine { $spare }.
               *[other] Also steht in { $cell } höchstens eine { $spare }, es sei denn, das Feld schließt an { $larger } an.
            }
    }
reason-fillomino-separate-regions =
    { COUNT($numbers) ->
        [one] Das Gebiet der umrandeten Gruppe belegt { PHRASE($total, form: "cells") }.
       *[other]
            { $repeats ->
                [0] Die umrandeten Gruppen liegen in verschiedenen Gebieten. Diese Gebiete belegen { PHRASE($numbers, form: "sum") } = { $total } Felder.
               *[other] Die umrandeten Gruppen liegen in verschiedenen Gebieten, denn gleiche Zahlen sind hier zu weit voneinander entfernt, um sich zu verbinden. Diese Gebiete belegen { PHRASE($numbers, form: "sum") } = { $total } Felder.
            }
    }
reason-fillomino-one-region =
    { $total ->
        [0] Die fertigen Gebiete lassen diese { COUNT($area) } Felder übrig. Das reicht nicht für zwei { $number }er-Gebiete.
       *[other] Die fertigen Gebiete lassen diese { COUNT($area) } Felder übrig, und die Gebiete der schraffierten Zahlen belegen { $total } davon. Der Rest, { PHRASE($spare, form: "cells") }, reicht nicht für zwei { $number }er-Gebiete.
    } Also gehören die umrandeten { $number }er zum selben Gebiet.

## Fillomino's reasons: the ways to finish a group

reason-kept-off =
    { COUNT($kept_off) ->
        [one] die schraffierte { $number }
       *[other] die schraffierten { $number }er
    }
reason-fillomino-one-way =
    { COUNT($kept_off) ->
        [0] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") }.
       *[other] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf { reason-kept-off } nicht berühren.
    } { $filled ->
        [0]
            { COUNT($room) ->
                [one] Nur das getönte Feld liegt nah genug.
               *[other] Nur die getönten Felder liegen nah genug.
            }
        [one] Dafür gibt es nur eine Möglichkeit, die getönte { $number } eingeschlossen.
       *[other] Dafür gibt es nur eine Möglichkeit, die getönten { $number }er eingeschlossen.
    } { PHRASE($outcome, form: "so") }.
reason-fillomino-ways =
    { COUNT($avoided) ->
        [0]
            { $filled ->
                [0]
                    { COUNT($kept_off) ->
                        [0] { PHRASE($group, at: "start") } braucht noch { $missing } der getönten Felder.
                       *[other] { PHRASE($group, at: "start") } braucht noch { $missing } der getönten Felder und darf { reason-kept-off } nicht berühren.
                    }
               *[other]
                    { COUNT($kept_off) ->
                        [0] { PHRASE($group, at: "start") } braucht noch { $missing } der getönten Felder (eine getönte { $number } zählt mit).
                       *[other] { PHRASE($group, at: "start") } braucht noch { $missing } der getönten Felder (eine getönte { $number } zählt mit) und darf { reason-kept-off } nicht berühren.
                    }
            }
       *[other]
            { $filled ->
                [0]
                    { COUNT($kept_off) ->
                        [0] { PHRASE($avoided, form: "if-not") }, braucht { $group } noch { $missing } der getönten Felder.
                       *[other] { PHRASE($avoided, form: "if-not") }, braucht { $group } noch { $missing } der getönten Felder und darf { reason-kept-off } nicht berühren.
                    }
               *[other]
                    { COUNT($kept_off) ->
                        [0] { PHRASE($avoided, form: "if-not") }, braucht { $group } noch { $missing } der getönten Felder (eine getönte { $number } zählt mit).
                       *[other] { PHRASE($avoided, form: "if-not") }, braucht { $group } noch { $missing } der getönten Felder (eine getönte { $number } zählt mit) und darf { reason-kept-off } nicht berühren.
                    }
            }
    } Dafür gibt es nur die { COUNT($shapes) } Möglichkeiten unten.
reason-fillomino-ways-at =
    { $filled ->
        [0]
            { COUNT($kept_off) ->
                [0] { PHRASE($guess, form: "if") }, braucht ihr Gebiet noch { $missing } der getönten Felder.
               *[other] { PHRASE($guess, form: "if") }, braucht ihr Gebiet noch { $missing } der getönten Felder und darf { reason-kept-off } nicht berühren.
            }
       *[other]
            { COUNT($kept_off) ->
                [0] { PHRASE($guess, form: "if") }, braucht ihr Gebiet noch { $missing } der getönten Felder (eine getönte { $number } zählt mit).
               *[other] { PHRASE($guess, form: "if") }, braucht ihr Gebiet noch { $missing } der getönten Felder (eine getönte { $number } zählt mit) und darf { reason-kept-off } nicht berühren.
            }
    } Dafür gibt es nur die { COUNT($shapes) } Möglichkeiten unten.
reason-fillomino-way =
    { COUNT($joined) ->
        [0] Möglichkeit { $place } von { $count }: { PHRASE($group, at: "start") } belegt { $guess }.
        [one] Möglichkeit { $place } von { $count }: { PHRASE($group, at: "start") } belegt { $guess } und verbindet sich mit der anderen umrandeten { $number }.
       *[other] Möglichkeit { $place } von { $count }: { PHRASE($group, at: "start") } belegt { $guess } und verbindet sich mit den anderen umrandeten { $number }ern.
    } { COUNT($beside) ->
        [0] Dann ist sie fertig.
       *[other] Dann ist sie fertig und grenzt an { $beside }, wo dann { PHRASE($beside, form: "no-value") } stehen kann.
    }
reason-fillomino-failing-way = Möglichkeit { $place } von { $count }.
reason-fillomino-all-cover =
    { $failed ->
        [0] Jede Möglichkeit belegt { $outcome }.
       *[other] Jede passende Möglichkeit belegt { $outcome }.
    } { COUNT($outcome) ->
        [one] Also steht dort { PHRASE($outcome, form: "value") }.
       *[other] Also steht dort je { PHRASE($outcome, form: "value") }.
    }
reason-fillomino-all-touch =
    { $failed ->
        [0] Bei jeder Möglichkeit grenzt das fertige Gebiet an { $outcome }.
       *[other] Bei jeder passenden Möglichkeit grenzt das fertige Gebiet an { $outcome }.
    } Mit einem Feld mehr wäre es zu groß. Also kann dort { PHRASE($outcome, form: "no-value") } stehen.
reason-fillomino-all-fail = Jede Möglichkeit, { $group } ohne { $outcome } zu vollenden, verletzt eine Regel. { PHRASE($outcome, form: "so") }.
reason-fillomino-all-fail-with = { PHRASE($outcome, form: "if") }, verletzt jede Möglichkeit, ihr Gebiet zu vollenden, eine Regel. Also kann dort { PHRASE($outcome, form: "no-value") } stehen.

## Fillomino's reasons: the variants' rules on sizes and neighbours

reason-rule =
    { COUNT($clause) ->
        [0] die Regeln dieses Rätsels
       *[other] die Regel „{ CAPITAL($clause) }“
    }
reason-rule-here =
    { COUNT($clause) ->
        [0] Dieses Rätsel hat mehrere Zusatzregeln.
       *[other] Hier gilt: { CAPITAL($clause) }.
    }
reason-least-size =
    { COUNT($numbers) ->
        [0]
            { COUNT($cells) ->
                [one] { reason-rule-here } Das Gebiet von { $cells } hat also mindestens { $least } Felder.
               *[other] { reason-rule-here } Das Gebiet der umrandeten Felder hat also mindestens { $least } Felder.
            }
       *[other]
            { COUNT($cells) ->
                [one]
                    { COUNT($barred) ->
                        [0] In { $cells } kann { PHRASE($numbers, form: "none") } stehen, denn { reason-why-not }. Das Gebiet hat also mindestens { $least } Felder.
                       *[other] In { $cells } kann außerdem { PHRASE($numbers, form: "none") } stehen, denn { reason-why-not }. Das Gebiet hat also mindestens { $least } Felder.
                    }
               *[other]
                    { COUNT($barred) ->
                        [0] Im Gebiet der umrandeten Felder kann { PHRASE($numbers, form: "none") } stehen, denn { reason-why-not }. Das Gebiet hat also mindestens { $least } Felder.
                       *[other] Im Gebiet der umrandeten Felder kann außerdem { PHRASE($numbers, form: "none") } stehen, denn { reason-why-not }. Das Gebiet hat also mindestens { $least } Felder.
                    }
            }
    }
reason-fillomino-size-broken = Ein Gebiet der Größe { $number } verletzt { reason-rule }.
reason-fillomino-barred-sizes = { reason-rule-here } Also kann in { PHRASE($cell, case: "dative") } { PHRASE($numbers, form: "none") } stehen.
reason-fillomino-must-cover-by-rule = { reason-least-size } Dafür braucht es { $covered }.
reason-fillomino-region-cramped =
    { reason-least-size } { COUNT($covered) ->
        [0] Es hat aber keinen Ausweg und bleibt zu klein.
       *[other] Es hat aber nur noch Platz für { PHRASE($covered, form: "cell-count") } und bleibt zu klein.
    }
reason-fillomino-must-enter =
    { $is_pair ->
        [yes] { reason-rule-here } Zwei Einsen dürfen sich nicht berühren.
       *[no] { reason-rule-here }
    } Neue Gebiete allein können diese Nische der Größe { COUNT($pocket) } also nicht füllen. Eine Gruppe muss hineinwachsen.
reason-fillomino-only-way-in =
    { $struck ->
        [yes]
            { COUNT($finished) ->
                [0] Nur { $group } kann in die Nische wachsen, und nur über { $outcome }. Die anderen Zahlen sind an ihrem Rand ausgeschlossen.
               *[other] Nur { $group } kann in die Nische wachsen, und nur über { $outcome }. Die anderen Zahlen sind an ihrem Rand ausgeschlossen oder würden ein fertiges Gebiet berühren.
            }
       *[no]
            { COUNT($finished) ->
                [0] Nur { $group } kann in die Nische wachsen, und nur über { $outcome }.
               *[other] Nur { $group } kann in die Nische wachsen, und nur über { $outcome }. Auf jedem anderen Weg hinein würde eine Gruppe ein fertiges Gebiet ihrer Zahl berühren.
            }
    } { PHRASE($outcome, form: "so") }.
reason-fillomino-no-way-in =
    { COUNT($finished) ->
        [0]
            { $struck ->
                [yes] Keine Gruppe kann in die Nische wachsen, ohne ein Feld zu belegen, in dem ihre Zahl ausgeschlossen ist.
               *[no] Keine Gruppe kann in die Nische wachsen.
            }
       *[other]
            { $struck ->
                [yes] Keine Gruppe kann in die Nische wachsen, ohne ein fertiges Gebiet ihrer Zahl zu berühren oder ein Feld zu belegen, in dem ihre Zahl ausgeschlossen ist.
               *[no] Keine Gruppe kann in die Nische wachsen, ohne ein fertiges Gebiet ihrer Zahl zu berühren.
            }
    } Also passt keine Zahl.
reason-fillomino-neighbours-broken = Die durchkreuzten Zahlen { LIST($numbers) } verletzen { reason-rule }.
reason-fillomino-neighbours-barred =
    { reason-rule-here } { COUNT($losing) ->
        [one] { $losing } grenzt an eine { $number }. Also kann dort { PHRASE($numbers, form: "none") } stehen.
       *[other] { $losing } grenzen an eine { $number }. Also kann dort { PHRASE($numbers, form: "none") } stehen.
    }

## Fillomino's reasons: the variants' rules on shapes

# It starts with its verb, as after a condition.
reason-misshapen =
    { $is_by_size ->
        [yes] verletzt jedes Gebiet der Größe { $number }, das die durchkreuzten Felder enthält, { reason-rule }.
       *[no]
            { $is_finished ->
                [yes] verletzt das fertige Gebiet { reason-rule }.
               *[no]
                    { COUNT($cells) ->
                        [one] verletzt das durchkreuzte Feld { reason-rule }.
                       *[other] verletzen die durchkreuzten Felder { reason-rule }.
                    }
            }
    }{ COUNT($blocked) ->
        [0] { "" }
       *[other]
            { COUNT($finished) ->
                [0] { " " }Mit { PHRASE($blocked, case: "dative") } lässt sich das nicht beheben, denn dorthin kann die Gruppe nicht wachsen.
               *[other] { " " }Mit { PHRASE($blocked, case: "dative") } lässt sich das nicht beheben, denn dorthin kann die Gruppe nicht wachsen, ohne ein fertiges { $number }er-Gebiet zu berühren.
            }
    }
reason-must-join-sides = Um { reason-rule } einzuhalten, muss { $cell } mit { PHRASE($sides, case: "dative") } im selben Gebiet liegen, denn kein anderes Nachbarfeld kommt infrage.
reason-barred-ways =
    { COUNT($barred) ->
        [one]
            { COUNT($too_large) ->
                [0] Möglichkeit { LIST($barred) } verletzt { reason-rule }.
                [one] Möglichkeit { LIST($barred) } verletzt { reason-rule }. Möglichkeit { LIST($too_large) } ist zu groß.
               *[other] Möglichkeit { LIST($barred) } verletzt { reason-rule }. Die Möglichkeiten { LIST($too_large) } sind zu groß.
            }
       *[other]
            { COUNT($too_large) ->
                [0] Die Möglichkeiten { LIST($barred) } verletzen { reason-rule }.
                [one] Die Möglichkeiten { LIST($barred) } verletzen { reason-rule }. Möglichkeit { LIST($too_large) } ist zu groß.
               *[other] Die Möglichkeiten { LIST($barred) } verletzen { reason-rule }. Die Möglichkeiten { LIST($too_large) } sind zu groß.
            }
    }
reason-in-the-room =
    { $is_marked ->
        [yes]
            { COUNT($others) ->
                [0]
                    { COUNT($finished) ->
                        [0] Eine solche Form muss mit den getönten Feldern auskommen und zu den vorgegebenen Zeichen passen.
                       *[other] Eine solche Form muss mit den getönten Feldern auskommen und zu den vorgegebenen Zeichen passen. Sie darf kein fertiges { $number }er-Gebiet berühren.
                    }
               *[other] Eine solche Form muss mit den getönten Feldern auskommen und zu den vorgegebenen Zeichen passen. Sie darf keine andere { $number } berühren.
            }
       *[no]
            { COUNT($others) ->
                [0]
                    { COUNT($finished) ->
                        [0] Eine solche Form muss mit den getönten Feldern auskommen.
                       *[other] Eine solche Form muss mit den getönten Feldern auskommen. Sie darf kein fertiges { $number }er-Gebiet berühren.
                    }
               *[other] Eine solche Form muss mit den getönten Feldern auskommen. Sie darf keine andere { $number } berühren.
            }
    }
reason-fillomino-shape-broken = Hier { reason-misshapen }
reason-fillomino-shape-barred =
    { PHRASE($guess, form: "if") }, { reason-misshapen } { COUNT($alike) ->
        [0] { PHRASE($guess, form: "so-not") }.
       *[other] { PHRASE($guess, form: "so-not") }, und ebenso wenig in { PHRASE($alike, case: "dative") }.
    }
reason-fillomino-shape-needs =
    { COUNT($part) ->
        [0]
            { COUNT($outcome) ->
                [one] Um { reason-rule } einzuhalten, braucht { $group } { reason-outcome-cells }. Also steht dort { PHRASE($outcome, form: "value") }.
               *[other] Um { reason-rule } einzuhalten, braucht { $group } { reason-outcome-cells }. Also steht dort je { PHRASE($outcome, form: "value") }.
            }
       *[other]
            { COUNT($finished) ->
                [0] Um { reason-rule } einzuhalten, braucht { $group } ein weiteres Feld neben { PHRASE($part, case: "dative") }. Nur eines ist frei. { PHRASE($outcome, form: "so") }.
               *[other] Um { reason-rule } einzuhalten, braucht { $group } ein weiteres Feld neben { PHRASE($part, case: "dative") }. Nur eines ist frei und berührt kein fertiges { $number }er-Gebiet. { PHRASE($outcome, form: "so") }.
            }
    }
reason-fillomino-mark-takes = { reason-must-join-sides }
reason-fillomino-mark-joins = { reason-must-join-sides } { PHRASE($outcome, form: "so") }.
reason-fillomino-mark-stranded =
    { COUNT($sides) ->
        [0] { $cell } kann sich mit keinem Nachbarfeld verbinden. Das verletzt { reason-rule }.
       *[other] { $cell } kann sich nur mit { PHRASE($sides, case: "dative") } verbinden. Das verletzt { reason-rule }.
    }
reason-fillomino-mark-splits = { reason-must-join-sides } Dort stehen aber verschiedene Zahlen.
reason-fillomino-cannot-take = Das Gebiet von { PHRASE($cells, case: "dative") } kann { $shut } nicht dazunehmen, denn das würde { reason-rule } verletzen.
reason-fillomino-region-misshapen =
    { $is_need ->
        [yes] Die durchkreuzten Felder liegen im selben Gebiet und verletzen { reason-rule }. Kein Feld ist übrig, das dies beheben könnte.
       *[no] Die durchkreuzten Felder liegen im selben Gebiet und verletzen { reason-rule }.
    }
reason-fillomino-some-ways-barred = { reason-barred-ways } Es bleiben die Möglichkeiten { LIST($left) }.
reason-fillomino-one-way-left = { reason-barred-ways } Es bleibt nur Möglichkeit 1. { PHRASE($outcome, form: "so") }.
reason-fillomino-no-way-left = { reason-barred-ways } Also kann { $group } nicht fertig werden.
reason-fillomino-no-way-left-at = { reason-barred-ways } Es bleibt keine Möglichkeit. { PHRASE($outcome, form: "so-not") }.
reason-fillomino-only-way-barred =
    { COUNT($finished) ->
        [0] { PHRASE($guess, form: "if") }, kann ihr Gebiet nur aus den durchkreuzten Feldern bestehen.
       *[other] { PHRASE($guess, form: "if") }, kann ihr Gebiet nur aus den durchkreuzten Feldern bestehen, da es kein fertiges { $number }er-Gebiet berühren darf.
    } Diese verletzen aber { reason-rule }. { PHRASE($guess, form: "so-not") }.
reason-fillomino-grown-ways =
    { COUNT($stuck) ->
        [0] Wächst { $group } Feld für Feld und hält { reason-rule } ein, kann sie nur wie unten enden.
        [one] Wächst { $group } Feld für Feld und hält { reason-rule } ein, kann sie nur wie unten enden. Die durchkreuzte Möglichkeit führt in eine Sackgasse.
       *[other] Wächst { $group } Feld für Feld und hält { reason-rule } ein, kann sie nur wie unten enden. Die durchkreuzten Möglichkeiten führen in eine Sackgasse.
    }
reason-fillomino-only-growth =
    { $filled ->
        [yes] Wächst { $group } Feld für Feld und hält { reason-rule } ein, kann sie nur auf eine Weise fertig werden, und zwar zusammen mit einer weiteren { $number }.
       *[no] Wächst { $group } Feld für Feld und hält { reason-rule } ein, kann sie nur auf eine Weise fertig werden.
    } { PHRASE($outcome, form: "so") }.
reason-fillomino-growth-stuck = Wächst { $group } Feld für Feld und hält { reason-rule } ein, gerät sie wie unten immer in eine Sackgasse und bleibt zu klein.
reason-fillomino-only-way-finishes = Nur mit Möglichkeit 1 wird { $group } fertig. { PHRASE($outcome, form: "so") }.
reason-fillomino-confined =
    { COUNT($shapes) ->
        [one] Um { reason-rule } einzuhalten, kann das Gebiet von { $cell } nicht weiter reichen als die Form unten.
       *[other] Um { reason-rule } einzuhalten, kann das Gebiet von { $cell } nicht weiter reichen als eine der Formen unten.
    } Also steht dort höchstens eine { $size }.
reason-fillomino-allowed-shapes =
    { reason-rule-here } { COUNT($shapes) ->
        [0] In dieses Diagramm passt also kein { $number }er-Gebiet.
        [one] Ein { $number }er-Gebiet hat in diesem Diagramm also die Form unten, auch gedreht oder gespiegelt.
       *[other] Ein { $number }er-Gebiet hat in diesem Diagramm also eine der { COUNT($shapes) } Formen unten, auch gedreht oder gespiegelt.
    }
reason-fillomino-shapes-fit = { reason-in-the-room } Um { $group } so zu überdecken, gibt es nur die { COUNT($shapes) } Möglichkeiten unten.
reason-fillomino-one-shape-fits = { reason-in-the-room } Um { $group } so zu überdecken, gibt es nur eine Möglichkeit. { PHRASE($outcome, form: "so") }.
reason-fillomino-no-shape-fits =
    { $turns ->
        [0] Also verletzt { $group } { reason-rule }.
       *[other] { reason-in-the-room } So lässt sich { $group } nicht überdecken. Also verletzt ihr Gebiet { reason-rule }.
    }
reason-fillomino-no-shape-fits-at =
    { $turns ->
        [0] { PHRASE($outcome, form: "so-not") }.
       *[other] { reason-in-the-room } So lässt sich { $cell } nicht überdecken. { PHRASE($outcome, form: "so-not") }.
    }

## Fillomino's reasons: the centre of a region that a half turn leaves as it was

reason-parity =
    { $is_odd ->
        [yes] Bei ungerader Größe ist das Zentrum eines dieser Felder.
       *[no]
            { $may_ring ->
                [yes] Bei gerader Größe liegt das Zentrum zwischen diesen Feldern oder im Innern eines Rings.
               *[no] Bei gerader Größe liegt das Zentrum zwischen diesen Feldern.
            }
    }
reason-with-centre =
    { $count ->
        [one] Mit diesem Zentrum
       *[other] Mit Zentrum { $place } von { $count }
    }
reason-with-centre-and =
    { COUNT($guess) ->
        [0]
            { COUNT($avoided) ->
                [0] { reason-with-centre }
               *[other] { reason-with-centre } und ohne { $avoided }
            }
       *[other]
            { COUNT($avoided) ->
                [0] { reason-with-centre } und { PHRASE($guess, form: "value", case: "dative") } in { PHRASE($guess, case: "dative") }
               *[other] { reason-with-centre } und { PHRASE($guess, form: "value", case: "dative") } in { PHRASE($guess, case: "dative") } und ohne { $avoided }
            }
    }
reason-holds-turned-copy =
    { $is_odd ->
        [yes]
            { COUNT($joined) ->
                [0] { reason-with-centre } enthält das Gebiet die gestrichelte Kopie und das Zentrum.
               *[other] { reason-with-centre } enthält das Gebiet die gestrichelte Kopie und das Zentrum, dazu die angrenzenden { $number }er und deren Kopien.
            }
       *[no]
            { COUNT($joined) ->
                [0] { reason-with-centre } enthält das Gebiet die gestrichelte Kopie.
               *[other] { reason-with-centre } enthält das Gebiet die gestrichelte Kopie, dazu die angrenzenden { $number }er und deren Kopien.
            }
    }
reason-fillomino-turned-copy = { reason-rule-here } Das Gebiet von { $group } enthält also auch eine um 180° gedrehte Kopie der Gruppe, wie unten.
reason-fillomino-centres =
    { COUNT($centres) ->
        [one] Nur mit dem als Punkt markierten Zentrum fällt die Kopie auf getönte oder umrandete Felder und liegt nah genug, um an { $group } anzuschließen.
       *[other] Nur mit den { COUNT($centres) } als Punkt markierten Zentren fällt die Kopie auf getönte oder umrandete Felder und liegt nah genug, um an { $group } anzuschließen.
    } { reason-parity }
reason-fillomino-no-centre = Mit keinem Zentrum fällt die Kopie auf getönte oder durchkreuzte Felder und liegt nah genug, um an { $group } anzuschließen. { reason-parity }
reason-fillomino-centre-covers =
    { COUNT($cells) ->
        [one] { reason-holds-turned-copy } Dazu gehört { $cells }.
       *[other] { reason-holds-turned-copy } Dazu gehören { $cells }.
    }
reason-fillomino-only-centre-covers = { reason-holds-turned-copy } { PHRASE($outcome, form: "so") }.
reason-fillomino-centre-shuts =
    { COUNT($cells) ->
        [one] { reason-with-centre } kann { $group } das Feld { $cells } nicht belegen, denn gedreht läge es außerhalb der getönten Felder.
       *[other] { reason-with-centre } kann { $group } { $cells } nicht belegen, denn gedreht lägen sie außerhalb der getönten Felder.
    }
reason-fillomino-only-centre-shuts =
    { COUNT($outcome) ->
        [one] { reason-with-centre } läge { $outcome } gedreht außerhalb der getönten Felder. Also kann { $group } das Feld nicht belegen, und dort steht { PHRASE($outcome, form: "no-value") }.
       *[other] { reason-with-centre } lägen { $outcome } gedreht außerhalb der getönten Felder. Also kann { $group } diese Felder nicht belegen, und dort steht { PHRASE($outcome, form: "no-value") }.
    }
reason-fillomino-unpaired =
    { $joined ->
        [yes] { reason-with-centre-and } nimmt das Gebiet die angrenzenden { $number }er und deren Kopien auf, und damit auch das durchkreuzte Feld.
       *[no] { reason-with-centre-and } berührt das Gebiet das durchkreuzte Feld und nimmt es auf.
    } { $is_centre ->
        [yes] Mit einem Feld im Zentrum wäre seine Größe aber ungerade.
       *[no] Gedreht läge dieses aber außerhalb der getönten Felder.
    }
reason-fillomino-centre-cramped =
    { COUNT($usable) ->
        [0] { reason-with-centre-and } kann { $group } nicht wachsen, denn jedes andere Nachbarfeld läge gedreht außerhalb der getönten Felder.
        [one] { reason-with-centre-and } kann { $group } nur das nummerierte Feld belegen, denn jedes andere Nachbarfeld läge gedreht außerhalb der getönten Felder.
       *[other] { reason-with-centre-and } kann { $group } nur die nummerierten Felder belegen, denn jedes andere Nachbarfeld läge gedreht außerhalb der getönten Felder.
    } { $is_cut_off ->
        [yes] So bleibt ein gestricheltes Feld abgeschnitten.
       *[no] Ihr Gebiet bleibt zu klein.
    }
reason-fillomino-centre-too-large =
    { COUNT($guess) ->
        [0]
            { $joined ->
                [yes]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and } ergeben { $group } und die gestrichelten Felder (Kopien und angrenzende { $number }er) { $total } Felder. Das sind zu viele.
                       *[other] { reason-with-centre-and } ergeben { $group } und die gestrichelten Felder (Kopien und angrenzende { $number }er) samt der kürzesten symmetrischen Verbindung (durchkreuzt) { $total } Felder. Das sind zu viele.
                    }
               *[no]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and } ergeben { $group } und die gestrichelten Felder { $total } Felder. Das sind zu viele.
                       *[other] { reason-with-centre-and } ergeben { $group } und die gestrichelten Felder samt der kürzesten symmetrischen Verbindung (durchkreuzt) { $total } Felder. Das sind zu viele.
                    }
            }
       *[other]
            { $joined ->
                [yes]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and } ergeben { $group }, dieses Feld und die gestrichelten Felder (Kopien und angrenzende { $number }er) { $total } Felder. Das sind zu viele.
                       *[other] { reason-with-centre-and } ergeben { $group }, dieses Feld und die gestrichelten Felder (Kopien und angrenzende { $number }er) samt der kürzesten symmetrischen Verbindung (durchkreuzt) { $total } Felder. Das sind zu viele.
                    }
               *[no]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and } ergeben { $group }, dieses Feld und die gestrichelten Felder { $total } Felder. Das sind zu viele.
                       *[other] { reason-with-centre-and } ergeben { $group }, dieses Feld und die gestrichelten Felder samt der kürzesten symmetrischen Verbindung (durchkreuzt) { $total } Felder. Das sind zu viele.
                    }
            }
    }
reason-fillomino-no-centre-left =
    { $count ->
        [one] Das einzige Zentrum scheidet aus. Also verletzt { $group } { reason-rule }.
       *[other] Jedes Zentrum scheidet aus. Also verletzt { $group } { reason-rule }.
    }
reason-fillomino-every-centre-takes =
    { COUNT($centres) ->
        [one] Mit dem einzigen verbliebenen Zentrum braucht { $group } { reason-outcome-cells }.
       *[other] Mit jedem verbliebenen Zentrum braucht { $group } { reason-outcome-cells }.
    } { COUNT($outcome) ->
        [one] Also steht dort { PHRASE($outcome, form: "value") }.
       *[other] Also steht dort je { PHRASE($outcome, form: "value") }.
    }
reason-fillomino-no-centre-takes = Mit keinem Zentrum kann { $group } { reason-outcome-cells } belegen. Also kann dort { PHRASE($outcome, form: "no-value") } stehen.

## Fillomino's reasons: the variants' rules on the layout

reason-fillomino-layout-broken = Die durchkreuzten Felder verletzen { reason-rule }.
reason-fillomino-layout-barred = { PHRASE($guess, form: "if") }, verletzen die durchkreuzten Felder { reason-rule }. { PHRASE($guess, form: "so-not") }.
reason-fillomino-must-match = In { $cell } muss { $numbers } stehen, sonst verletzen die durchkreuzten Felder { reason-rule }.
reason-fillomino-match-left =
    { COUNT($numbers) ->
        [0] { PHRASE($outcome, form: "so") }.
       *[other] In { $cell } kann { PHRASE($numbers, form: "none") } stehen, denn { reason-why-not }. { PHRASE($outcome, form: "so") }.
    }
reason-fillomino-no-match-left = In { $cell } kann { PHRASE($numbers, form: "none") } stehen, denn { reason-why-not }. Also passt keine Zahl.
