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
