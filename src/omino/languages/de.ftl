### omino auf Deutsch. This translation is model-made: CONTRIBUTING.md says how to correct it.

## The language

language-name = Deutsch
language-plural-forms = one other
language-plural-rule = n != 1
language-decimal-mark = ,

## Lists, and sentences in a row

list-middle = { $first }, { $next }
list-and = { $first } und { $last }
list-and-of-many = { $first } und { $last }
list-or = { $first } oder { $last }
sentences = { $first } { $next }

## Places

place-cell = Zeile { $row }, Spalte { $column }
place-cells =
    { $count ->
        [one] Zeile { $row }, Spalte { LIST($columns) }
       *[other] Zeile { $row }, Spalten { LIST($columns) }
    }
place-run = Zeile { $row }, Spalten { $first } bis { $last }
place-rows-middle = { $first }; { $next }
place-rows = { $first } sowie { $last }

## Genres and grades

genre-evolomino = Evolomino
genre-fillomino = Fillomino
grade-easy = leicht
grade-medium = mittel
grade-hard = schwer
grade-expert = sehr schwer
grade-beyond = extrem

## The variants' rules in brief

variant-clause-trinudo = kein Gebiet ist größer als 3
variant-clause-all-odd = jedes Gebiet hat eine ungerade Größe
variant-clause-all-even = jedes Gebiet hat eine gerade Größe
variant-clause-no-rectangles = kein Gebiet ist ein Rechteck
variant-clause-all-rectangles = jedes Gebiet ist ein Rechteck
variant-clause-no-2x2 = kein Gebiet enthält ein 2×2-Quadrat
variant-clause-symmetry-area = jedes Gebiet ist punktsymmetrisch
variant-clause-snake-pit = jedes Gebiet ist eine Schlange
variant-clause-snake-size = eine Schlange hat mindestens zwei Felder
variant-clause-snake-path = eine Schlange ist ein Feld breit und verzweigt sich nie
variant-clause-snake-apart = eine Schlange berührt sich nie selbst, auch nicht über Eck
variant-clause-snake-circle = auf jedem Kreis endet eine Schlange
variant-clause-snake-grey = auf einem grauen Feld endet keine Schlange
variant-clause-nonconsecutive = angrenzende Gebiete unterscheiden sich in der Größe nie um genau 1
variant-clause-checkered = die Gebiete lassen sich mit zwei Farben färben
variant-clause-checkered-three = die Gebiete lassen sich mit zwei Farben färben, also treffen sich nie genau drei in einem Punkt
variant-clause-checkered-ring = die Gebiete lassen sich mit zwei Farben färben, also kreuzt kein Ring eine ungerade Zahl von Grenzen

## Fillomino's primer

primer-fillomino-task = Schreibe in jedes leere Feld eine Zahl. Gleiche Zahlen, die sich an einer Seite berühren, bilden ein Gebiet.
primer-fillomino-size = Jedes Gebiet hat so viele Felder, wie seine Zahl angibt: Eine 1 steht allein, Zweien bilden Paare und so weiter.
primer-fillomino-apart = Zwei gleich große Gebiete dürfen sich nicht an einer Seite berühren. Über Eck ist das erlaubt.
primer-fillomino-clues = Ein Gebiet kann eine der vorgegebenen Zahlen enthalten, mehrere oder auch gar keine.
primer-fillomino-hidden = Ein ? ist eine Vorgabe, die für jede Zahl stehen kann.
primer-fillomino-border = Eine vorgegebene dicke Linie trennt zwei Gebiete.
primer-fillomino-hole = Ein Schwarzfeld gehört zu keinem Gebiet und bekommt keine Zahl.
primer-fillomino-tip = Umrande jedes Gebiet, sobald es fertig ist.
primer-fillomino-head-start = Die grauen Zahlen in den Rätseln sind schon für dich eingetragen, und sie stimmen.
primer-fillomino-brief = Schreibe in jedes Feld eine Zahl. Gleiche Zahlen mit gemeinsamer Seite bilden ein Gebiet aus so vielen Feldern, wie die Zahl angibt. Es kann eine Vorgabe enthalten, mehrere oder keine.
primer-fillomino-pitch = Bei Fillomino wächst aus verstreuten Zahlen ein Flickenteppich. Jede Zahl verrät dir die Größe ihres Gebiets, und du entdeckst seine Form.
primer-fillomino-example = Suche zuerst nach Vorgaben, die von anderen Zahlen eingeengt sind.
primer-fillomino-stage-1 = Die 2 in der Ecke kann nur nach unten wachsen. Die 3 braucht noch zwei Felder und erreicht auch nur zwei. Damit bleibt der anderen 2 nur ein Ausweg.
primer-fillomino-stage-2 = Die obere 4 kann nur nach links und dann nach unten wachsen. Dort trifft sie die andere 4, also liegen beide Vorgaben im selben Gebiet.
primer-fillomino-stage-3 = Drei Felder sind übrig. Das letzte davon grenzt an eine 1 und an eine 2, also passt dort keine der beiden Zahlen. Die drei Felder bilden ein 3er-Gebiet ohne Vorgabe.
primer-fillomino-motto = Zahlen bilden Gebiete

## Fillomino's terms

term-fillomino-region = Gebiet
term-fillomino-region-meaning = Felder mit derselben Zahl, die über ihre Seiten verbunden sind, und zwar so viele, wie die Zahl angibt. Mit weniger Feldern ist ein Gebiet zu klein, mit mehr zu groß.
term-fillomino-region-forms = gebiet, gebiets, gebietes, gebiete, gebieten
term-fillomino-group = Gruppe
term-fillomino-group-meaning = Gleiche Zahlen, die schon verbunden, aber noch zu wenige sind. Eine Gruppe muss zu einem Gebiet wachsen und verbindet sich mit jeder gleichen Zahl, die sie berührt.
term-fillomino-group-forms = gruppe, gruppen
term-fillomino-finished = Fertig
term-fillomino-finished-meaning = Ein fertiges Gebiet hat alle seine Felder. Kein weiteres Feld mit seiner Zahl darf es berühren.
term-fillomino-finished-forms = fertig, fertige, fertigem, fertigen, fertiger, fertiges
term-fillomino-room = Platz
term-fillomino-room-meaning = Die Felder, auf die sich eine Gruppe noch ausbreiten kann, auch solche, in denen ihre Zahl schon steht. Ein Ausweg ist ein solches Feld direkt neben ihr.
term-fillomino-room-forms = platz, platzes, ausweg, auswege, auswegen
term-fillomino-pocket = Nische
term-fillomino-pocket-meaning = Leere Felder, die über ihre Seiten verbunden und von Zahlen oder vom Rand eingeschlossen sind.
term-fillomino-pocket-forms = nische, nischen
term-fillomino-new-region = Neues Gebiet
term-fillomino-new-region-meaning = Ein Gebiet, von dem noch keine Zahl im Diagramm steht.
term-fillomino-new-region-forms = neues gebiet, neuen gebiet, neuem gebiet, neue gebiet, neuen gebiets, neue gebiete
term-fillomino-ruled-out = Ausgeschlossen
term-fillomino-ruled-out-meaning = Es steht schon fest, dass die Zahl nicht in das Feld passt. Sie steht dort durchgestrichen.
term-fillomino-ruled-out-forms = ausgeschlossen, ausgeschlossene, ausgeschlossenen

## Evolomino's primer

primer-evolomino-task = Zeichne Quadrate in einige der weißen Felder. Quadrate in Feldern mit gemeinsamer Seite bilden einen Block. Die vorgegebenen Quadrate zählen mit.
primer-evolomino-on-arrow = Von jedem Block liegt genau ein Quadrat auf einem Pfeil.
primer-evolomino-two-blocks = Jeder Pfeil führt durch mindestens zwei Blöcke.
primer-evolomino-growth = Vom Anfang eines Pfeils bis zu seiner Spitze wiederholt jeder Block die Form des vorigen und hat genau ein Quadrat mehr. Die Form darf verschoben, aber nie gedreht oder gespiegelt werden.
primer-evolomino-tip = Markiere leere Felder mit einem Punkt.
primer-evolomino-head-start = Die grauen Quadrate in den Rätseln sind schon für dich eingezeichnet, und sie stimmen.
primer-evolomino-answer-key = In Lösungen sind eingezeichnete Quadrate grau, und + markiert das Zusatzquadrat eines Blocks.
primer-evolomino-brief-answer-key = + ist das Zusatzquadrat.
primer-evolomino-brief = Zeichne Quadrate in einige weiße Felder. Waagerecht oder senkrecht benachbarte bilden einen Block. Von jedem Block liegt genau ein Quadrat auf einem Pfeil, und jeder Pfeil führt durch mindestens zwei Blöcke. In Pfeilrichtung wiederholt jeder Block den vorigen, weder gedreht noch gespiegelt, mit einem Quadrat mehr.
primer-evolomino-pitch = Bei Evolomino entwickeln sich Formen weiter. Folge den Pfeilen und zeichne Ketten aus Blöcken, jeder eine Kopie des vorigen mit einem Quadrat mehr.
primer-evolomino-example = Es gibt einen Pfeil, und sein Anfang liegt unten links. Beginne dort.
primer-evolomino-stage-1 = Das Quadrat am Pfeilanfang kann nicht nach oben wachsen, sonst hätte sein Block zwei Quadrate auf dem Pfeil. Es bleibt also allein.
primer-evolomino-stage-2 = Der zweite Block braucht zwei Quadrate, und nur eins davon darf auf dem Pfeil liegen. Also wächst er nach rechts. Die Felder um ihn herum bleiben leer.
primer-evolomino-stage-3 = Die letzte Vorgabe schließt an die Pfeilspitze an. Ihr Block wiederholt das waagerechte Paar, also kommt ein Quadrat nach rechts. Das auf der Spitze ist das Zusatzquadrat.
primer-evolomino-motto = Blöcke wachsen entlang der Pfeile

## Evolomino's terms

term-evolomino-block = Block
term-evolomino-block-meaning = Quadrate, die über ihre Seiten verbunden sind. Beim Lösen kann ein Block noch wachsen, und er nimmt jedes Quadrat auf, das er dabei berührt.
term-evolomino-block-forms = block, blocks, blöcke, blöcken
term-evolomino-chain = Kette
term-evolomino-chain-meaning = Die Blöcke eines Pfeils, der Reihe nach vom Anfang bis zur Spitze.
term-evolomino-chain-forms = kette, ketten
term-evolomino-order = Früher, später
term-evolomino-order-meaning = Auf demselben Pfeil näher am Anfang oder näher an der Spitze. Ein Block hat genau ein Quadrat mehr als der Block direkt vor ihm. Zwei Blöcke folgen direkt aufeinander, wenn kein dritter dazwischenpasst, ohne einen von ihnen zu berühren.
term-evolomino-order-forms = früher, frühere, früheren, früherer, später, spätere, späteren, späterer, direkt nach, direkt vor, vorgänger, nachfolger
term-evolomino-letter = Block A
term-evolomino-letter-meaning = Tipps bezeichnen einen Block mit einem Buchstaben und einem seiner Felder. „Ein Block auf Z2S3“ ist noch nicht gezeichnet. Seine Umrandung zeigt die Quadrate, die sofort zu ihm gehören würden. Verbinden sich zwei Blöcke, so behalten sie nur einen Buchstaben.
term-evolomino-arrow-cell = Pfeilfeld
term-evolomino-arrow-cell-meaning = Ein Feld, durch das ein Pfeil führt. Jeder Block bedeckt genau eins.
term-evolomino-arrow-cell-forms = pfeilfeld, pfeilfelds, pfeilfeldes, pfeilfelder, pfeilfeldern
term-evolomino-way = Weg
term-evolomino-way-meaning = Benachbarte Felder, die ein Quadrat mit einem Pfeilfeld verbinden könnten. Tipps markieren jedes erreichbare Pfeilfeld mit einer Raute und zeichnen einen kürzesten Weg dorthin als dicke Linie. Längere Wege können durch die getönten Felder führen. Berührt ein Weg einen Block auf einem Pfeil, so schließt er dort an und endet.
term-evolomino-way-forms = weg, wege, wegs, weges
term-evolomino-room = Platz
term-evolomino-room-meaning = Die Quadrate eines Blocks und die Felder, die er noch bedecken könnte. Tipps zeigen sie getönt. Der Platz endet an Schwarzfeldern, Punkten und schraffierten Feldern und dort, wo Felder für die Größe des Blocks zu weit entfernt sind. Ein Block muss seinen Platz nicht ausfüllen.
term-evolomino-room-forms = platz, platzes
term-evolomino-hatched = Schraffiert
term-evolomino-hatched-meaning = Für den betrachteten Block gesperrt. Mit einem solchen Feld bekäme er ein zweites Pfeilfeld, direkt oder durch Berührung eines anderen Blocks, oder aber zu viele Quadrate.
term-evolomino-hatched-forms = schraffiert, schraffierte, schraffierten, schraffiertes
term-evolomino-size-tag = Größenschild
term-evolomino-size-tag-meaning = ≤4 auf einem Pfeilfeld bedeutet, dass ein Block dort insgesamt höchstens 4 Quadrate hat, und ≥4, dass er mindestens 4 hat. Der Tipp begründet das Schild und zeigt es, solange es gebraucht wird. Quadrate, mit denen der Block zu groß würde, sind durchkreuzt.
term-evolomino-size-tag-forms = schild, schilder, schildern
term-evolomino-finished = Fertig
term-evolomino-finished-meaning = Ein Block ist fertig, sobald er keinen Platz mehr zum Wachsen hat.
term-evolomino-finished-forms = fertig, fertige, fertigem, fertigen, fertiger
term-evolomino-copy = Kopie
term-evolomino-copy-meaning = Die Form eines Blocks, an eine andere Stelle verschoben, ohne Drehen oder Spiegeln. Jeder spätere Block auf seinem Pfeil enthält eine Kopie.
term-evolomino-copy-forms = kopie, kopien
term-evolomino-extra-square = Zusatzquadrat
term-evolomino-extra-square-meaning = Das eine Quadrat, das ein Block zusätzlich zur Kopie des vorigen Blocks hat. Schiebst du einen Block in den Platz des vorigen zurück, darf nur das Zusatzquadrat außerhalb landen. Tipps markieren es mit +, im Block und dort, wo es landet.
term-evolomino-extra-square-forms = zusatzquadrat, zusatzquadrats, zusatzquadrate, zusatzquadraten
term-evolomino-place = Lage
term-evolomino-place-meaning = Eine Stelle, an die sich eine Form verschieben lässt, gestrichelt gezeichnet. Mehrere Lagen oder Formen erscheinen als kleine nummerierte Ausschnitte des Diagramms, in denen die Quadrate des Blocks grau sind und seinen Buchstaben tragen. Eine dicke schwarze Linie ist dort der Rand des Diagramms.
term-evolomino-place-forms = lage, lagen
term-evolomino-closest-try = Bester Versuch
term-evolomino-closest-try-meaning = Wenn eine Form nirgends passt: die Lage, in der die wenigsten ihrer Quadrate außerhalb des Platzes liegen. Tipps durchkreuzen diese Quadrate. Ragt ein Versuch aus dem Diagramm, erscheint er als kleines Bild, und dieselben Quadrate sind im verschobenen Block durchkreuzt. Muss die Form einen Block bedecken, zählen nur Lagen, die das tun.
term-evolomino-closest-try-forms = bester versuch, beste versuch, besten versuch
term-evolomino-supposition = Annahme
term-evolomino-supposition-meaning = Eine Vermutung, markiert mit „falls“. Was aus ihr folgt, ist ebenfalls nur angenommen und wird so gezeichnet. Führt die Annahme zu einem Regelverstoß, ist sie widerlegt, und das Gegenteil stimmt.
term-evolomino-supposition-forms = annahme, annahmen
term-evolomino-dot = Punkt
term-evolomino-dot-meaning = Deine Notiz, dass ein Feld leer bleibt. Eine Lösung braucht keine Punkte.
term-evolomino-dot-forms = punkt, punkte, punkten

## Fillomino's course

course-fillomino-surprises = Leicht zu übersehen
course-fillomino-no-clue = Manche Gebiete haben keine Vorgabe
course-fillomino-no-clue-text = Sind die Gebiete rund um eine Lücke fertig, braucht auch die Lücke noch Zahlen. Das können auch Zahlen sein, die nirgends im Rätsel vorgegeben sind.
course-fillomino-no-clue-right = Keine 4 ist vorgegeben, und doch passen nur Vieren in die Lücke.
course-fillomino-corner = Gleiche Gebiete dürfen sich über Eck berühren
course-fillomino-corner-text = Nur eine gemeinsame Seite verbindet Felder. Zwei gleich große Gebiete dürfen sich über Eck berühren. Mit einer gemeinsamen Seite wären sie ein einziges Gebiet, und das wäre zu groß.
course-fillomino-corner-wrong = Diese Zweien ergeben vier Felder.
course-fillomino-corner-right = Zwei Paare, Ecke an Ecke.
course-fillomino-shared = Mehrere Vorgaben können in einem Gebiet liegen
course-fillomino-shared-text = Gleiche Vorgaben, die nah beieinander stehen, gehören oft zum selben Gebiet. Nicht jede braucht also ein eigenes.
course-fillomino-shared-right = Drei Vorgaben, aber nur ein 4er-Gebiet.
course-fillomino-ones = Beginne mit den Einsen
course-fillomino-ones-text = Eine 1 ist von Anfang an fertig. Wie jedes fertige Gebiet ist sie für die anderen eine Wand.
course-fillomino-way-out = Suche eine Zahl mit nur einem Ausweg
course-fillomino-way-out-text = Ränder, Ecken und andere Zahlen engen eine Gruppe ein. Muss sie wachsen und hat nur ein leeres Feld neben sich, steht dieses Feld fest.
course-fillomino-room = Zähle den Platz
course-fillomino-room-text = Zähle die Felder, die eine große Zahl erreichen kann. Sind es kaum mehr als nötig, stehen einige davon fest.

## Evolomino's course

course-evolomino-opening = Blöcke wachsen entlang eines Pfeils
course-evolomino-opening-text = Jeder Block lässt sich so verschieben, dass er in den nächsten auf dem Pfeil passt. Der hat ein Quadrat mehr.
course-evolomino-opening-right = Jeder Block ist der vorige plus das mit + markierte Quadrat.
course-evolomino-opening-wrong = Der letzte Block enthält eine gedrehte Kopie. Wird der vorige Block nur verschoben, ragt er am Kreuz heraus.
course-evolomino-mistakes = Drei häufige Fehler
course-evolomino-turning = Einen Block drehen oder spiegeln
course-evolomino-turning-text = Stell dir vor, du schiebst einen Block über den Tisch, ohne ihn anzuheben oder zu drehen. Er muss ganz im nächsten Block landen, und ein Quadrat bleibt übrig.
course-evolomino-turning-wrong = Die getönten Quadrate sind der erste Block, aber gedreht.
course-evolomino-turning-right = Gleich ausgerichtet, plus das eingekreiste Quadrat.
course-evolomino-stray = Ein Quadrat lose stehen lassen
course-evolomino-stray-text = Jedes Quadrat gehört zu einem Block, und jeder Block liegt auf einem Pfeil. Über Eck sind zwei Quadrate nicht verbunden.
course-evolomino-stray-wrong = Das getönte Quadrat liegt auf keinem Pfeil.
course-evolomino-stray-right = Jeder Block hat ein Quadrat auf dem Pfeil.
course-evolomino-touching = Blöcke aneinanderstoßen lassen
course-evolomino-touching-text = Quadrate mit gemeinsamer Seite sind ein Block, auch wenn du es anders gemeint hast. Lass zwischen Blöcken eine Lücke. Über Eck dürfen sie sich berühren.
course-evolomino-touching-wrong = Das ist ein einziger Block, und er liegt zweimal auf dem Pfeil.
course-evolomino-touching-right = Eine Lücke trennt die beiden Blöcke.
course-evolomino-exercise = Verschoben oder gedreht?
course-evolomino-exercise-question = Der zweite Block hat ein Quadrat mehr als der erste. Wie ist der erste dorthin gekommen?
course-evolomino-exercise-right = Nur verschoben
course-evolomino-exercise-wrong = Gedreht oder gespiegelt
course-evolomino-exercise-right-clause = Er wurde nur verschoben
course-evolomino-exercise-wrong-clause = Er wurde gedreht oder gespiegelt
course-evolomino-exercise-1 = Die getönten Quadrate sind der erste Block, nach rechts verschoben. Das eingekreiste ist neu.
course-evolomino-exercise-2 = Der erste Block steht senkrecht, und der zweite hat keine senkrechte Dreierreihe.
course-evolomino-exercise-3 = Er ist auch nach oben gerutscht, und das ist erlaubt. Das neue Quadrat liegt auf dem Pfeil.
course-evolomino-exercise-4 = Der erste Block führt wie eine Treppe nach rechts unten, der zweite nach links unten.
course-evolomino-short = Beginne mit kurzen Pfeilen
course-evolomino-short-text = Ein Pfeil braucht zwei Blöcke mit einer Lücke dazwischen, und auf einem kurzen Pfeil bleibt dafür kaum eine Wahl.
course-evolomino-short-right = Bei drei Feldern liegen die Blöcke auf den beiden Enden.
course-evolomino-first = Der erste Block eines Pfeils ist der kleinste
course-evolomino-first-text = Oft ist er ein einzelnes Quadrat am Pfeilanfang. Kennst du die Größe eines Blocks, kannst du die der anderen am Pfeil entlang abzählen.
course-evolomino-first-right = Erst ein Quadrat, dann zwei, dann drei.
course-evolomino-black = Achte auf Schwarzfelder neben einem Pfeil
course-evolomino-black-text = Sie stehen einem Block beim Wachsen im Weg. Ein eingeengter Block begrenzt auch die Blöcke vor und nach ihm.
course-evolomino-black-right = Der erste Block kann nicht wachsen, also hat der nächste zwei Quadrate.
course-evolomino-square = Quadrat
course-evolomino-dot = Punkt

## Fillomino's rules on a worksheet, in words for a child

pupil-fillomino-task = Schreibe in jedes leere Feld eine Zahl. Die fett gedruckten sind schon vorgegeben.
pupil-fillomino-region = Gleiche Zahlen in Feldern mit gemeinsamer Seite bilden ein Gebiet.
pupil-fillomino-region-right = Die Zweien sind ein Gebiet.
pupil-fillomino-region-wrong = Eine Ecke verbindet nicht.
pupil-fillomino-size = Ein Gebiet hat so viele Felder, wie seine Zahl angibt. Eine 1 steht also immer allein.
pupil-fillomino-size-right = Die Vieren füllen 4 Felder.
pupil-fillomino-size-wrong = Hier sind es nur 3 Felder.
pupil-fillomino-apart = Zwei Gebiete mit derselben Zahl dürfen keine gemeinsame Seite haben.
pupil-fillomino-apart-right = Die Paare bleiben getrennt.
pupil-fillomino-apart-wrong = Jetzt sind es vier Zweien.
pupil-fillomino-fill = Fülle jedes Feld. Ein Gebiet kann mehrere vorgegebene Zahlen haben oder keine.
pupil-fillomino-fill-right = Keine 2 war vorgegeben.
pupil-fillomino-fill-wrong = Zwei Felder sind noch leer.
pupil-fillomino-stage-1 = Suche Zahlen, die wenig Platz zum Wachsen haben.
pupil-fillomino-stage-2 = Die 3 kann nur auf eine Art wachsen. Danach auch jede 2.
pupil-fillomino-stage-3 = Die obere 4 kann nur nach links und unten, zur anderen 4.
pupil-fillomino-stage-4 = Einsen oder Zweien verstoßen hier gegen Regel{ "\u00A0" }3. Also: Dreien.
pupil-fillomino-tip = Jetzt du! Suche eine Zahl, die nur auf eine Art wachsen kann. Umrande jedes fertige Gebiet.

## Evolomino's rules on a worksheet, in words for a child

pupil-evolomino-task = Zeichne Quadrate in einige weiße Felder. Gezeichnete sind hier grau.
pupil-evolomino-block = Quadrate in Feldern mit gemeinsamer Seite bilden einen Block. Vorgegebene zählen mit.
pupil-evolomino-block-right = Das weiße ist vorgegeben.
pupil-evolomino-block-wrong = Eine Ecke verbindet nicht.
pupil-evolomino-on-arrow = Von jedem Block muss genau ein Quadrat auf einem Pfeil liegen.
pupil-evolomino-on-arrow-right = Je eins liegt auf dem Pfeil.
pupil-evolomino-on-arrow-wrong = Ein Block hat zwei darauf.
pupil-evolomino-two-blocks = Jeder Pfeil muss durch mindestens zwei Blöcke führen, egal an welcher Stelle.
pupil-evolomino-two-blocks-right = Hier sind es drei Blöcke.
pupil-evolomino-two-blocks-wrong = Ein Block ist zu wenig.
pupil-evolomino-growth = In Pfeilrichtung kopiert jeder Block den vorigen und bekommt ein Quadrat dazu (+).
pupil-evolomino-growth-right = Erst 2 Quadrate, dann 3.
pupil-evolomino-growth-wrong = Erst 2 Quadrate, dann 4.
pupil-evolomino-slide = Welches Quadrat der Kopie auf dem Pfeil liegt, ist egal. Sie wird nie gedreht oder gespiegelt.
pupil-evolomino-slide-right = Sie ist nur verschoben.
pupil-evolomino-slide-wrong = Die Kopie ist gedreht.
pupil-evolomino-stage-1 = Drei Quadrate sind vorgegeben. Beginne am Pfeilanfang.
pupil-evolomino-stage-2 = Nach Regel 2 kann der erste Block nicht wachsen. Punkt heißt leer.
pupil-evolomino-stage-3 = Der nächste hat also 2 Quadrate, nur eins davon auf dem Pfeil.
pupil-evolomino-stage-4 = Der letzte ist dasselbe liegende Paar plus ein Quadrat auf dem Pfeil.
pupil-evolomino-tip = Jetzt du! Verbinde jedes Quadrat mit einem Pfeil. Prüfe bei jedem Block Größe und Form.

## The ideas of Fillomino's lessons

idea-fillomino-printed-border = Die beiden Felder an einer vorgegebenen Grenze liegen in verschiedenen Gebieten, also haben sie verschiedene Zahlen.
idea-fillomino-too-big-if-joined = Eine Zahl passt nicht in ein Feld, wenn ihr Gebiet dadurch zu groß würde.
idea-fillomino-only-exit = Eine Gruppe, die zu klein ist, muss wachsen. Hat sie nur einen Ausweg, nimmt sie ihn. Ein fertiges Gebiet mit ihrer Zahl darf sie nie berühren, denn es wäre dann zu groß.
idea-fillomino-lone-hole = Ein leeres Feld ohne leeres Nachbarfeld schließt sich entweder einer angrenzenden Gruppe an oder ist eine 1.
idea-fillomino-lone-pair = Zwei leere Felder, die sich nirgends anschließen können, sind nicht beide eine 1, denn die Einsen würden sich berühren. Also bilden sie ein 2er-Gebiet.
idea-fillomino-exact-fit = Hat eine Gruppe Platz für genau so viele Felder, wie sie braucht, nimmt sie alle.
idea-fillomino-bottleneck = Hat eine Gruppe ohne ein bestimmtes Feld zu wenig Platz, nimmt sie dieses Feld.
idea-fillomino-one-number-left = Ein leeres Feld gehört zu einer Gruppe, die es erreichen kann, oder zu einem neuen Gebiet aus leeren Feldern. Schließe die Zahlen der Reihe nach aus, bis vielleicht nur eine übrig ist. So findest du ein Gebiet ohne Vorgabe.
idea-fillomino-forced-join = Kann eine Gruppe nicht fertig werden, ohne eine andere mit ihrer Zahl zu berühren, müssen sich beide verbinden. Ihre Größe begrenzt dann den Weg zwischen ihnen.
idea-fillomino-keep-apart = Zwei Gruppen mit derselben Zahl, die zusammen zu groß wären, dürfen sich nicht berühren. Jede hat also weniger Platz, als es scheint.
idea-fillomino-least-size = Ein leeres Feld neben einer 1 ist keine 1, also hat sein Gebiet weitere Felder. Diese können weitere Zahlen ausschließen, und dann muss es noch größer sein. So findest du große Gebiete ohne Vorgabe.
idea-fillomino-few-shapes = Zeichne die wenigen Möglichkeiten auf, eine Gruppe fertigzustellen. Ein Feld, das alle bedecken, gehört zu ihr. Ein Feld, an das alle angrenzen, kann ihre Zahl nicht haben.
idea-fillomino-stranded-cell = Jedes Feld braucht eine Zahl. Eine Gruppe darf nicht so wachsen, dass für ein leeres Feld keine mehr übrig bleibt.
idea-fillomino-shared-room = Gruppen, die um dieselben leeren Felder konkurrieren, brauchen manchmal alle davon. Dann gehört ein leeres Feld, das nur eine von ihnen erreicht, zu dieser Gruppe.
idea-fillomino-area-count = Zähle die leeren Felder einer Nische und ziehe ab, was ihre Gruppen brauchen. Einem Gebiet ohne Vorgabe bleibt nur der Rest. Und reicht der Platz nicht für zwei Gebiete einer Zahl, gehören alle Gruppen mit dieser Zahl zusammen.
idea-fillomino-crowding = Zeichne die Möglichkeiten auf, eine Gruppe ohne ein bestimmtes Feld fertigzustellen. Wird jedes Mal eine Gruppe eingesperrt oder bleibt für ein Feld keine Zahl übrig, gehört das ausgelassene Feld zur Gruppe.
idea-fillomino-awkward-number = Probiere in einem leeren Feld eine kleine Zahl aus und zeichne ihr Gebiet. Sperrt es eine Gruppe ein oder bleibt für ein Feld keine Zahl übrig, ist die Zahl dort falsch.
idea-fillomino-what-if = Nimm für ein Feld etwas an und verfolge es ein paar Schritte weit. Führt das zu einem Regelverstoß, stimmt das Gegenteil. In den schwersten Rätseln steckt in einem dieser Schritte eine weitere Annahme.

## The ideas of Evolomino's lessons

idea-evolomino-short-arrow = Zwei benachbarte Pfeilfelder können nicht beide ein Quadrat enthalten. Ein Pfeil aus 3 Feldern hat also zwei Blöcke, einen an jedem Ende.
idea-evolomino-keep-apart = Ein Block bedeckt nur ein Pfeilfeld. Ein Feld, das ihn mit einem zweiten verbinden würde, bleibt leer.
idea-evolomino-two-blocks-needed = Jeder Pfeil hat mindestens zwei Blöcke. Ein Feld, ohne das keine zwei auf den Pfeil passen, enthält ein Quadrat.
idea-evolomino-stray-square = Ein Quadrat, das auf keinem Pfeil liegt, muss mit einem verbunden werden. Gibt es nur einen Weg, nimmt es diesen.
idea-evolomino-size-bounds = Jeder Block ist genau ein Quadrat größer als der vorige. Der Platz eines Blocks begrenzt also die anderen, und seine Quadrate zwingen die anderen zum Wachsen.
idea-evolomino-out-of-reach = Ein Feld bleibt leer, wenn Hindernisse oder Größen jeden Block davon fernhalten.
idea-evolomino-exact-copy = Ein fertiger Block muss gleich ausgerichtet im nächsten stecken. Passt seine Kopie nur in einer Lage in den Platz des nächsten Blocks, zeichne sie dort ein.
idea-evolomino-must-contain = Ein Block enthält eine Kopie jedes früheren, ob dieser fertig ist oder nicht. Suche die Lagen, in denen die Kopie in seinen Platz passt. Ein Feld, das alle bedecken, enthält ein Quadrat.
idea-evolomino-must-fit-inside = Ein Block sieht aus wie der nächste, nur fehlt ihm ein Quadrat. Schiebe die Form des späteren Blocks in den Platz des früheren: Sobald du das Zusatzquadrat kennst, ist der Rest der frühere Block.
idea-evolomino-only-owner = Überlege, welche Blöcke ein Quadrat aufnehmen können, das auf keinem Pfeil liegt. Ein Feld, das jeder von ihnen dafür braucht, enthält ein Quadrat.
idea-evolomino-no-room = Probiere einen Block auf einem Pfeilfeld aus. Kann er den vorigen nicht wiederholen oder vom nächsten nicht wiederholt werden, bleibt das Feld leer. Und brauchen zwei Blöcke einen dritten zwischen sich, zeichne ihn ein.
idea-evolomino-no-shape-reaches = Probiere ein Quadrat neben einem Block aus. Kann der spätere von zwei Blöcken den früheren dann nicht mit nur einem Quadrat mehr wiederholen, bleibt das Feld leer.
idea-evolomino-crowding = Blöcke dürfen sich nicht berühren. Ein Quadrat eines Blocks sperrt also seine Nachbarfelder für alle anderen. Ein Feld bleibt leer, wenn ein Quadrat dort einem anderen Block den nötigen Platz nähme.
idea-evolomino-few-shapes = Bleiben einem Block nur wenige Formen, zeichne jede auf. Streiche die, die nicht zum Block davor oder danach passen, und sieh nach, worin die übrigen übereinstimmen.
idea-evolomino-ways-to-join = Kann nur ein Block ein Quadrat aufnehmen, das auf keinem Pfeil liegt, verbraucht das den größten Teil seiner Quadrate. Zeichne die wenigen Formen auf, die das schaffen, und sieh nach, worin sie übereinstimmen.
idea-evolomino-what-if = Nimm für ein Feld etwas an und verfolge es ein paar Schritte weit. Führt das zu einem Regelverstoß, stimmt das Gegenteil.
idea-evolomino-deep-what-if = Kommst du mit einer Annahme nicht weiter, triff darin eine zweite. Die innere legt ein Feld fest, solange die äußere gilt, und dann geht es mit der äußeren weiter.

## Trinudo

variant-title-trinudo = Trinudo
variant-rule-trinudo = Kein Gebiet ist größer als 3.
variant-right-trinudo = Jede Zahl ist eine 1, eine 2 oder eine 3.
variant-wrong-trinudo = Das 4er-Gebiet ist zu groß.
variant-idea-trinudo = Kein Gebiet ist größer als 3, also steht in jedem Feld eine 1, eine 2 oder eine 3. Scheiden in einem Feld zwei davon aus, ist es die dritte.
fault-trinudo = In diesem Rätsel ist kein Gebiet größer als 3, aber in { $place } steht eine { $number }.

## All Odd

variant-title-all-odd = Nur ungerade
variant-rule-all-odd = Jedes Gebiet hat eine ungerade Größe.
variant-right-all-odd = 1, 3 und 5 sind ungerade.
variant-wrong-all-odd = Das 2er-Gebiet hat eine gerade Größe.
variant-idea-all-odd = Jedes Gebiet hat eine ungerade Größe, also können zwei leere Felder kein 2er-Gebiet sein. Zwei Einsen gehen auch nicht, denn sie würden sich berühren. Eine Gruppe muss hineinwachsen.
fault-all-odd = In diesem Rätsel hat jedes Gebiet eine ungerade Größe, aber in { $place } steht eine { $number }.

## All Even

variant-title-all-even = Nur gerade
variant-rule-all-even = Jedes Gebiet hat eine gerade Größe.
variant-right-all-even = 2, 4 und 6 sind gerade.
variant-wrong-all-even = 5 und 1 sind ungerade.
variant-idea-all-even = Jedes Gebiet hat eine gerade Größe, also gibt es keine 1. Ein leeres Feld ohne leeres Nachbarfeld muss sich einer Gruppe anschließen.
fault-all-even = In diesem Rätsel hat jedes Gebiet eine gerade Größe, aber in { $place } steht eine { $number }.

## No Rectangles

variant-title-no-rectangles = Ohne Rechtecke
variant-rule-no-rectangles = Kein Gebiet ist ein Rechteck, auch kein Quadrat. Es gibt also keine 1 und keine 2.
variant-right-no-rectangles = Jedes Gebiet biegt um eine Ecke.
variant-wrong-no-rectangles = Auch eine gerade Reihe ist ein Rechteck.
variant-idea-no-rectangles = Kein Gebiet ist ein Rechteck, und auch gerade Reihen und Quadrate sind Rechtecke. Eine Gruppe darf durch ihr letztes Feld also nicht zum Rechteck werden.
fault-rectangle = In diesem Rätsel ist kein Gebiet ein Rechteck, aber das in { $place } ist eins.
fault-rectangle-size = In diesem Rätsel ist kein Gebiet ein Rechteck, aber die { $number } in { $place } würde ein Rechteck bilden.

## All Rectangles

variant-title-all-rectangles = Nur Rechtecke
variant-rule-all-rectangles = Jedes Gebiet ist ein Rechteck.
variant-right-all-rectangles = Auch Quadrate und Reihen sind Rechtecke.
variant-wrong-all-rectangles = Die Dreien biegen um eine Ecke.
variant-idea-all-rectangles = Jedes Gebiet ist ein Rechteck. Eine Gruppe, die um eine Ecke biegt, füllt also das ganze Rechteck um sich herum.
fault-corner = In diesem Rätsel ist jedes Gebiet ein Rechteck, aber eins biegt in { $place } um die Ecke.
fault-no-rectangle-fits = In diesem Rätsel ist jedes Gebiet ein Rechteck, aber die Gruppe in { $place } passt in keins der richtigen Größe.

## No 2×2

variant-title-no-2x2 = Ohne 2×2
variant-rule-no-2x2 = Kein Gebiet enthält ein 2×2-Quadrat.
variant-right-no-2x2 = Ein Gebiet darf abbiegen und sich verzweigen.
variant-wrong-no-2x2 = Vier der Fünfen bilden ein Quadrat.
variant-idea-no-2x2 = Kein Gebiet enthält ein 2×2-Quadrat. Hat eine Gruppe drei Felder eines solchen Quadrats, kann das vierte ihre Zahl nicht haben.
fault-2x2 = In diesem Rätsel enthält kein Gebiet ein 2×2-Quadrat, aber das Gebiet in { $place } enthält eins.

## Symmetry Area

variant-title-symmetry-area = Symmetry Area
variant-rule-symmetry-area = Jedes Gebiet ist punktsymmetrisch: Nach einer halben Drehung sieht es gleich aus.
variant-right-symmetry-area = Kopfüber sieht jede Form gleich aus.
variant-wrong-symmetry-area = Kopfüber würden die Vieren nach oben zeigen.
variant-idea-symmetry-area = Jedes Gebiet sieht nach einer halben Drehung gleich aus, und das tun nur wenige Formen. Ein 3er-Gebiet ist eine gerade Reihe. Sieh also nach, wo eine passt.
fault-lopsided = In diesem Rätsel ist jedes Gebiet punktsymmetrisch, aber das in { $place } ist es nicht.
fault-too-few-to-turn = In diesem Rätsel ist jedes Gebiet punktsymmetrisch, aber die Gruppe in { $place } bräuchte dafür zu viele Felder.

## Snake Pit

variant-title-snake-pit = Schlangengrube
variant-rule-snake-pit = Jedes Gebiet ist eine Schlange: ein Pfad aus mindestens zwei Feldern, der ein Feld breit ist und sich nie selbst berührt, auch nicht über Eck. Auf einem Kreis endet eine Schlange, auf einem grauen Feld nicht.
variant-brief-snake-pit = Jedes Gebiet ist eine Schlange. Kreise sind Enden, graue Felder nicht.
variant-right-snake-pit = Kreise sind Enden, aber nicht jedes Ende hat einen Kreis.
variant-wrong-snake-pit = Die beiden Enden der 9 berühren sich über Eck.
variant-idea-snake-pit = Jedes Gebiet ist eine Schlange und wächst daher nur an seinen beiden Enden. Es verzweigt sich nie, berührt sich nicht selbst und läuft nicht über einen Kreis hinaus.
fault-snake-size = Eine Schlange hat mindestens zwei Felder, aber in { $place } steht eine { $number }.
fault-snake-square = Eine Schlange ist ein Feld breit, aber die in { $place } bedeckt ein 2×2-Quadrat.
fault-snake-branch = Eine Schlange darf sich nicht verzweigen, aber in { $place } geschieht das.
fault-snake-loop = Eine Schlange hat zwei Enden, aber die in { $place } ist ein Ring.
fault-snake-touch = Eine Schlange darf sich nicht selbst berühren, auch nicht über Eck, aber in { $place } geschieht das.
fault-snake-circle = Auf dem Kreis in { $place } muss eine Schlange enden, aber sie läuft hindurch.
fault-snake-grey = Auf dem grauen Feld in { $place } darf keine Schlange enden, aber eine endet dort.
variant-mark-circle = Kreis
variant-mark-grey = graues Feld
variant-marks-circle =
    { $count ->
        [one] { $count } Kreis
       *[other] { $count } Kreise
    }
variant-marks-grey =
    { $count ->
        [one] { $count } graues Feld
       *[other] { $count } graue Felder
    }

## Nonconsecutive

variant-title-nonconsecutive = Keine Nachbarzahlen
variant-rule-nonconsecutive = Gebiete mit gemeinsamer Seite unterscheiden sich in der Größe nie um genau 1.
variant-right-nonconsecutive = Nachbarn unterscheiden sich um mindestens 2.
variant-wrong-nonconsecutive = Die 1 grenzt an die Zweien.
variant-idea-nonconsecutive = Angrenzende Gebiete unterscheiden sich in der Größe nie um genau 1. Jede Zahl schließt also in ihren Nachbarfeldern die nächstgrößere und die nächstkleinere aus.
fault-consecutive = In diesem Rätsel unterscheiden sich angrenzende Gebiete in der Größe nie um genau 1, aber die { $number } in { $place } steht neben der { $other_number } in { $other_place }.

## Checkered

variant-title-checkered = Zweifarbig
variant-rule-checkered = Die Gebiete lassen sich mit zwei Farben so färben, dass Gebiete mit gemeinsamer Seite verschiedene Farben haben.
variant-brief-checkered = Zwei Farben genügen, um Nachbargebiete zu unterscheiden.
variant-right-checkered = Gebiete einer Farbe berühren sich nur über Eck.
variant-wrong-checkered = Drei Gebiete treffen sich, und jedes braucht eine eigene Farbe.
variant-idea-checkered = Die Gebiete lassen sich mit zwei Farben färben, also treffen sich nie genau drei in einem Punkt. Sind drei Felder eines 2×2-Quadrats gefüllt, kann das vierte damit feststehen.
fault-three-meet = An der rechten unteren Ecke von { $place } treffen sich drei Gebiete, also genügen zwei Farben nicht.
fault-odd-ring = Der Ring ab { $place } kreuzt eine ungerade Zahl von Grenzen, also genügen zwei Farben nicht.

## What Check says of a Fillomino

fault-filled-hole = In { $place } ist ein Schwarzfeld, und dort steht keine Zahl.
fault-changed-number = Die Vorgabe in { $place } ist eine { $number } und kann keine { $entry } werden.
fault-crossed-border = Zwischen { $place } und { $other_place } ist eine Grenze vorgegeben, also kann nicht in beiden Feldern eine { $number } stehen.
fault-too-large =
    Die { $number }er-Gruppe in { $place } hat { $count } Felder, aber ein { $number }er-Gebiet hat genau { $number ->
        [one] eins
       *[other] { $number }
    }. Gleiche Zahlen mit gemeinsamer Seite gehören immer zum selben Gebiet.
fault-no-room = Die { $number }er-Gruppe in { $place } hat { fault-cells } und braucht { $number }, hat aber keinen Platz zum Wachsen.
fault-little-room = Die { $number }er-Gruppe in { $place } hat { fault-cells } und braucht { $number }, hat aber nur Platz für höchstens { $room }.
fault-unfinished-region =
    Die { $number }er-Gruppe in { $place } hat bisher { fault-cells } und braucht noch { $missing ->
        [one] eins
       *[other] { $missing }
    }.
fault-cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
fault-walled-in-by-one = Das Feld in { $place } ist eingeschlossen. Neben einer 1 kann es keine 1 sein, und keine Gruppe ringsum kann es aufnehmen.
fault-walled-in = Das Feld in { $place } ist eingeschlossen. Dieses Rätsel erlaubt dort keine 1, und keine Gruppe ringsum kann es aufnehmen.
fault-too-many-guesses = Nur noch ?-Felder sind offen, aber es gibt zu viele Möglichkeiten, um alle zu prüfen. Gib auch ihre Zahlen an.
fault-hidden-cells =
    { $count ->
        [1] Für das ? in { $place } passt keine Zahl zu den Zahlen ringsum.
       *[other] Für die { $count } ?-Felder ab { $place } passen keine Zahlen zum Rest.
    }
fault-open-cells =
    { $count ->
        [1] Das Feld in { $place } hat noch keine Zahl.
       *[other] { $count } Felder haben noch keine Zahl, das erste in { $place }.
    }

## What Check says of an Evolomino

fault-square-on-black = Das Feld in { $place } ist schwarz und kann kein Quadrat enthalten.
fault-square-left-out = Das Quadrat in { $place } ist vorgegeben und darf nicht fehlen.
fault-blocks-touch = Die Quadrate auf den Pfeilfeldern in { $places } sind verbunden, aber jedes braucht einen eigenen Block. Blöcke dürfen sich nur über Eck berühren.
fault-not-on-arrow-yet =
    { $count ->
        [1] Das Quadrat in { $place } liegt noch auf keinem Pfeil. Sein Block muss wachsen, bis er ein Pfeilfeld bedeckt.
       *[other] Der Block in { $place } liegt noch auf keinem Pfeil. Er muss wachsen, bis er ein Pfeilfeld bedeckt.
    }
fault-cut-off =
    { $count ->
        [1] Das Quadrat in { $place } liegt auf keinem Pfeil und kann auch keinen erreichen. Jeder Block bedeckt genau ein Pfeilfeld.
       *[other] Der Block in { $place } liegt auf keinem Pfeil und kann auch keinen erreichen. Jeder Block bedeckt genau ein Pfeilfeld.
    }
fault-too-few-blocks-yet =
    { $count ->
        [0] Der Pfeil ab { $place } führt bisher durch keinen Block. Er braucht mindestens zwei.
       *[other] Der Pfeil ab { $place } führt bisher nur durch einen Block. Er braucht mindestens zwei.
    }
fault-too-few-blocks =
    { $count ->
        [0] Der Pfeil ab { $place } führt durch keinen Block und hat keinen Platz für die zwei, die er braucht.
       *[other] Der Pfeil ab { $place } führt nur durch einen Block und hat keinen Platz für einen zweiten.
    }
fault-wrong-size =
    Der Block in { $start } hat { $count ->
        [one] { $count } Quadrat
       *[other] { $count } Quadrate
    }, also braucht der nächste auf seinem Pfeil { $needed }. Der Block in { $end } hat aber { $found }.
fault-wrong-copy =
    { $how ->
        [flipped] Der Block in { $end } wiederholt den Block in { $start }, aber gespiegelt. Verschiebe einen Block, ohne ihn zu spiegeln, und füge dann ein Quadrat hinzu.
       *[turned] Der Block in { $end } wiederholt den Block in { $start }, aber gedreht. Verschiebe einen Block, ohne ihn zu drehen, und füge dann ein Quadrat hinzu.
    }
fault-wrong-shape = Der Block in { $end } hat die richtige Größe, aber nicht die Form des Blocks in { $start } mit einem Quadrat mehr.
fault-may-be-mended = { $fault } Mit weiteren Quadraten lässt sich das vielleicht noch beheben.

## A puzzle in one line

summary-parts = { $first }; { $next }
summary-clues =
    { $count ->
        [0] keine Vorgaben
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
summary-clue-range = { summary-clues } von { $least } bis { $most }
summary-hidden = { $count } Fragezeichen
summary-borders =
    { $count ->
        [one] { $count } vorgegebene Grenze
       *[other] { $count } vorgegebene Grenzen
    }
summary-holes = { summary-black }
summary-regions =
    { $count ->
        [one] { $count } Gebiet
       *[other] { $count } Gebiete
    } mit { $size ->
        [one] { $size } Feld
       *[other] { $size } Feldern
    }
summary-region-range = { $count } Gebiete mit { $least } bis { $most } Feldern
summary-unclued =
    { $count ->
        [0] keins ohne Vorgabe
       *[other] { $count } ohne Vorgabe
    }
summary-arrows =
    { $count ->
        [0] keine Pfeile
        [one] { $count } Pfeil mit { $lengths } Feldern
       *[other] { $count } Pfeile mit { $lengths } Feldern
    }
summary-arrow-range = { $count } Pfeile mit { $least } bis { $most } Feldern
summary-black =
    { $count ->
        [0] keine Schwarzfelder
        [one] { $count } Schwarzfeld
       *[other] { $count } Schwarzfelder
    }
summary-printed =
    { $count ->
        [0] keine vorgegebenen Quadrate
        [one] { $count } vorgegebenes Quadrat
       *[other] { $count } vorgegebene Quadrate
    }
summary-blocks =
    { $squares ->
        [one] { $squares } Quadrat
       *[other] { $squares } Quadrate
    } in { $blocks ->
        [one] { $blocks } Block
       *[other] { $blocks } Blöcken
    }
variant-note = { $title }: { $rule }
puzzle-title = { $genre } { $width }×{ $height }
puzzle-title-with-variants = { $title } ({ $variants })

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
                [0] Weiterhin angenommen, { LIST($guesses) }:
                [one] Weiterhin angenommen, { LIST($guesses) } (nach einer früheren Annahme):
               *[other] Weiterhin angenommen, { LIST($guesses) } (nach { $unnamed } früheren Annahmen):
            }
    }
reason-under-supposition = { $supposition } { $text }
reason-citing =
    { COUNT($cells) ->
        [0] Die { $number } ist ausgeschlossen, wo sie durchgestrichen ist. { $text }
       *[other] In { PHRASE($cells, case: "dative") } ist die { $number } ausgeschlossen. { $text }
    }
reason-has-joined = { reason-noun } { $letter } ist jetzt mit { LIST($joined, case: "dative") } verbunden.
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
reason-key-count = Nummern zum Mitzählen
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
reason-key-bound = Größe: ≤{ "\u00A0" }höchstens, ≥{ "\u00A0" }mindestens
reason-key-supposed-bound = Angenommene Größe: ≤{ "\u00A0" }höchstens, ≥{ "\u00A0" }mindestens
reason-key-fillomino-route = Linie: Felder, die sich gegenüberliegen
reason-key-fillomino-centre = Punkt: Zentrum einer halben Drehung
reason-key-evolomino-obstacle = Schraffiert: gesperrt
reason-key-evolomino-room = Getönt: nutzbar
reason-key-evolomino-ghost = Gestrichelt: verschobene Form
reason-key-evolomino-route = Ein Weg zu einem Pfeil
reason-key-evolomino-goal = Erreichbares Pfeilfeld
reason-key-evolomino-count = Zum Mitzählen
reason-key-evolomino-extra = Das Zusatzquadrat
reason-key-evolomino-figure = Der Block, verkleinert
reason-key-evolomino-supposed = Angenommenes Quadrat
reason-key-evolomino-supposed-empty = Als leer angenommen
reason-key-evolomino-bound = Blockgröße dort: ≤{ "\u00A0" }höchstens, ≥{ "\u00A0" }mindestens

## Evolomino's reasons: a block has one arrow cell, and an arrow has two blocks

reason-evolomino-joining =
    { COUNT($others) ->
        [0] Ein Quadrat in { PHRASE($outcome, form: "any", case: "dative") } würde { PHRASE($block, case: "accusative") } mit einem zweiten Pfeilfeld verbinden.
       *[other] Ein Quadrat in { PHRASE($outcome, form: "any", case: "dative") } würde { PHRASE($block, case: "accusative") } mit einem zweiten Pfeilfeld verbinden, direkt oder über einen schraffierten Block.
    } { COUNT($outcome) ->
        [one] Also bleibt das Feld leer.
       *[other] Also bleiben diese Felder leer.
    }
reason-evolomino-all-joining =
    Ein Quadrat in { PHRASE($outcome, form: "any", case: "dative") } würde einen Block mit einem zweiten Pfeilfeld verbinden. { COUNT($outcome) ->
        [one] Also bleibt das Feld leer.
       *[other] Also bleiben diese Felder leer.
    }
reason-evolomino-on-two-arrow-cells = { PHRASE($block, at: "start") } hat { COUNT($cells) } Quadrate auf Pfeilen, ein Block hat aber genau eines.
reason-evolomino-short-arrow = Dieser Pfeil braucht zwei Blöcke, die sich nicht berühren, und hat nur 3 Felder. Sie liegen daher an seinen Enden. { PHRASE($outcome, form: "so") }.
reason-evolomino-second-block = Dieser Pfeil braucht noch einen Block, und der darf den vorhandenen nicht berühren. { PHRASE($outcome, form: "so") }.
reason-evolomino-two-blocks = Dieser Pfeil braucht zwei Blöcke, die sich nicht berühren, und frei sind nur noch { $left }. { PHRASE($outcome, form: "so") }.
reason-evolomino-no-two-blocks = Jeder Pfeil führt durch mindestens zwei Blöcke. Auf dem durchkreuzten ist aber kein Platz für zwei, die sich nicht berühren.
reason-evolomino-alone-so-empty =
    Ein Block auf { PHRASE($outcome, form: "any", case: "dative") } ließe diesem Pfeil keinen Platz für den zweiten Block, den er braucht. { COUNT($outcome) ->
        [one] Also bleibt das Feld leer.
       *[other] Also bleiben diese Felder leer.
    }

## Evolomino's reasons: every square is joined to an arrow

reason-why-hatched =
    { COUNT($barred) ->
        [0] { "" }
       *[other] { " " }(mit einem schraffierten Feld hätte der Block zwei Pfeilfelder)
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
        [0] { PHRASE($block, at: "start") } bräuchte insgesamt mindestens { COUNT($counted) } Quadrate (nummeriert), um sich mit { PHRASE($stray, case: "dative") } zu verbinden.
       *[other] { PHRASE($without, form: "if") }, braucht { $block } insgesamt mindestens { COUNT($counted) } Quadrate (nummeriert), um sich mit { PHRASE($stray, case: "dative") } zu verbinden.
    } { COUNT($surplus) ->
        [0] Er darf aber höchstens { $most } haben.
       *[other] Er darf aber höchstens { $most } haben (Überzähliges ist durchkreuzt).
    }
reason-evolomino-joined =
    { $is_source ->
        [yes] { PHRASE($stray, at: "start") } findet nur in { PHRASE($sources, form: "any", case: "dative") } Anschluss an einen Pfeil.
       *[no]
            { $has_detour ->
                [yes] { PHRASE($stray, at: "start") } findet nur in { PHRASE($sources, form: "any", case: "dative") } Anschluss an einen Pfeil. Jeder Weg dorthin, der kurz genug ist, führt über { $outcome }.
               *[no] { PHRASE($stray, at: "start") } findet nur in { PHRASE($sources, form: "any", case: "dative") } Anschluss an einen Pfeil. Jeder Weg dorthin führt über { $outcome }.
            }
    } { COUNT($outcome) ->
        [one] Also steht dort ein Quadrat.
       *[other] Also steht dort je ein Quadrat.
    }
reason-evolomino-cut-off =
    Ein Quadrat in { PHRASE($outcome, form: "any", case: "dative") } ließe sich mit keinem Pfeil verbinden. { COUNT($outcome) ->
        [one] Also bleibt das Feld leer.
       *[other] Also bleiben diese Felder leer.
    }
reason-evolomino-ways-in = Ein Quadrat in { PHRASE($cells, form: "any", case: "dative") } braucht Anschluss an ein Pfeilfeld. { reason-sources }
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
       *[other] { " " }Mit einem schraffierten Feld hätte der Block zwei Pfeilfelder.
    }
reason-evolomino-room-for =
    { $is_drawn ->
        [yes] { PHRASE($block, at: "start") } hat nur Platz für { PHRASE($counted, form: "square-count") } (nummeriert).{ reason-hatched-is-barred }
       *[no] { PHRASE($block, at: "start") } hätte nur Platz für { PHRASE($counted, form: "square-count") } (nummeriert).{ reason-hatched-is-barred }
    }
# A block that is not drawn yet takes the subjunctive.
reason-has-if-drawn =
    { $is_drawn ->
        [yes] hat
       *[no] hätte
    }
reason-needs-if-drawn =
    { $is_drawn ->
        [yes] braucht
       *[no] bräuchte
    }
reason-evolomino-at-most-after =
    { reason-their-most } { $is_drawn ->
        [yes] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt später.
       *[no] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme später.
    } { reason-blocks-that-fit } Also { reason-has-if-drawn } { $block } höchstens { PHRASE($size, form: "squares") }.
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
    } Also { reason-has-if-drawn } { $block } höchstens { PHRASE($size, form: "squares") }.
reason-evolomino-at-least-before =
    { reason-their-least } { $is_drawn ->
        [yes] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } kommt früher.
       *[no] Jeder Block hat ein Quadrat mehr als der vorige, und { $block } käme früher.
    } { reason-blocks-that-fit } Also { reason-needs-if-drawn } { $block } mindestens { PHRASE($size, form: "squares") }.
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
    } Also { reason-needs-if-drawn } { $block } mindestens { PHRASE($size, form: "squares") }.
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
    { PHRASE($block, at: "start") } darf höchstens { PHRASE($size, form: "squares") } haben. Ein Quadrat in { PHRASE($outcome, form: "any", case: "dative") } würde ihn mit { PHRASE($strays, case: "dative") } verbinden, und das ergäbe mindestens { $least }. { COUNT($outcome) ->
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
       *[other] { PHRASE($block, at: "start") } hat { PHRASE($least, form: "squares") }, darf aber höchstens { $most } haben (Überzähliges ist durchkreuzt).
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
                        [0] Seine Form muss also { PHRASE($earlier, case: "accusative") } überdecken, wobei höchstens ein Quadrat herausragt.
                       *[other] Seine Form muss also { PHRASE($earlier, case: "accusative") } überdecken, wobei höchstens ein Quadrat außerhalb des Platzes von { PHRASE($earlier, case: "dative") } liegt.
                    }
               *[no]
                    { COUNT($room) ->
                        [0] Seine Form muss sich also auf { PHRASE($earlier, case: "accusative") } schieben lassen, wobei höchstens ein Quadrat herausragt.
                       *[other] Seine Form muss sich also in den Platz von { PHRASE($earlier, case: "dative") } schieben lassen, wobei höchstens ein Quadrat herausragt.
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
                [one] In den Platz von { PHRASE($later, case: "dative") } passt sie nur in der unten gezeigten Lage.
               *[other] In den Platz von { PHRASE($later, case: "dative") } passt sie nur in den { COUNT($shifts) } unten gezeigten Lagen.
            }
       *[other] In den Platz von { PHRASE($later, case: "dative") } passt sie nur in der gestrichelten Lage.
    }
reason-evolomino-places-back =
    { $is_finished ->
        [yes]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") } ist fertig und kommt direkt nach { PHRASE($earlier, case: "dative") }. Seine Form muss also { PHRASE($earlier, case: "accusative") } überdecken, wobei höchstens ein Quadrat (+) herausragt.
               *[other] { PHRASE($later, at: "start") } ist fertig und kommt direkt nach { PHRASE($earlier, case: "dative") }. Seine Form muss also { PHRASE($earlier, case: "accusative") } überdecken, wobei höchstens ein Quadrat (+) außerhalb des Platzes von { PHRASE($earlier, case: "dative") } liegt.
            }
       *[no]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") } kommt direkt nach { PHRASE($earlier, case: "dative") } und kann noch wachsen. Seine bisherige Form muss sich auf { PHRASE($earlier, case: "accusative") } schieben lassen, wobei höchstens ein Quadrat (+) herausragt.
               *[other] { PHRASE($later, at: "start") } kommt direkt nach { PHRASE($earlier, case: "dative") } und kann noch wachsen. Seine bisherige Form muss sich in den Platz von { PHRASE($earlier, case: "dative") } schieben lassen, wobei höchstens ein Quadrat (+) herausragt.
            }
    } { COUNT($ghost) ->
        [0]
            { COUNT($shifts) ->
                [one] Das geht nur in der unten gezeigten Lage.
               *[other] Das geht nur in den { COUNT($shifts) } unten gezeigten Lagen.
            }
       *[other] Das geht nur in der gestrichelten Lage.
    }
reason-evolomino-too-many =
    { COUNT($numbers) ->
        [0] { PHRASE($block, at: "start") } muss die gestrichelten Felder und alle angrenzenden Quadrate aufnehmen und verbinden.
        [one] In Lage { LIST($numbers) } muss { $block } die gestrichelten Felder und alle angrenzenden Quadrate aufnehmen und verbinden.
       *[other] In den Lagen { LIST($numbers) } muss { $block } die gestrichelten Felder und alle angrenzenden Quadrate aufnehmen und verbinden.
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
        [one] Es bleibt Lage { LIST($numbers) }, und dort liegt die Kopie auf { PHRASE($outcome, case: "dative") }.
       *[other] In jeder der Lagen { LIST($numbers) } liegt die Kopie auf { PHRASE($outcome, case: "dative") }.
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
        [one] Selbst beim besten Versuch (gestrichelt) ragt { PHRASE($misses, form: "squares") } heraus (durchkreuzt).
       *[other] Selbst beim besten Versuch (gestrichelt) ragen { PHRASE($misses, form: "squares") } heraus (durchkreuzt).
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
        [one] Probiere jede Lage der Kopie: Platz und Größe beider Blöcke erlauben nur die unten gezeigte Lage.
       *[other] Probiere jede Lage der Kopie: Platz und Größe beider Blöcke erlauben nur die { COUNT($shifts) } unten gezeigten Lagen.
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
        [one] Das erlaubt nur die unten gezeigte Form.
       *[other] Das erlaubt nur die { COUNT($figures) } unten gezeigten Formen.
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

reason-fillomino-across-border = Eine vorgegebene Grenze trennt immer verschiedene Zahlen. { PHRASE($outcome, form: "so-not") }.
reason-fillomino-border-inside = In { PHRASE($cells, case: "dative") } steht je eine { $number }. Eine vorgegebene Grenze muss aber verschiedene Zahlen trennen.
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
        [0] Selbst auf dem kürzesten Weg wären es { PHRASE($sizes, form: "sum") } = { $total } Felder, zu viele für ihr Gebiet.
       *[other] Selbst auf dem kürzesten Weg, der kein fertiges { $number }er-Gebiet berührt, wären es { PHRASE($sizes, form: "sum") } = { $total } Felder, zu viele für ihr Gebiet.
    }
reason-fillomino-shut-out =
    { COUNT($others) ->
        [one] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf die schraffierte { $number } nicht berühren.
       *[other] { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") } und darf die schraffierten { $number }er nicht berühren.
    } So hat sie { reason-room-left }. Ihr Gebiet bleibt zu klein.
reason-fillomino-room-apart =
    { PHRASE($group, at: "start") } braucht noch { PHRASE($missing, form: "cells") }. { COUNT($others) ->
        [one] Ohne { $outcome } hätte sie { reason-room-left }, denn sie dürfte die schraffierte { $number } nicht berühren.
       *[other] Ohne { $outcome } hätte sie { reason-room-left }, denn sie dürfte die schraffierten { $number }er nicht berühren.
    } { PHRASE($outcome, form: "so") }.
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
                [0] Eine 1 scheidet aus.
               *[other] Eine 1 scheidet aus, denn hier gilt: { CAPITAL($clause) }.
            }
       *[other]
            { COUNT($clause) ->
                [0] Eine 1 scheidet aus, weil daneben schon eine 1 steht.
               *[other] Eine 1 scheidet neben einer anderen 1 aus, denn hier gilt: { CAPITAL($clause) }.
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
reason-fillomino-pair-stranded = { PHRASE($cells, at: "start") } haben kein weiteres leeres Nachbarfeld und können sich keiner unfertigen Gruppe anschließen. Ein 2er-Gebiet scheidet aus, und zwei Einsen dürfen sich nicht berühren. Also passt keine Zahl.
reason-fillomino-pocket =
    { $size ->
        [one] { $cell } liegt in einer Nische aus einem Feld, in die kein größeres Gebiet passt.
       *[other] { $cell } liegt in einer Nische aus { $size } Feldern, in die kein größeres Gebiet passt.
    } { COUNT($larger) ->
        [0] Keine unfertige Gruppe mit größerer Zahl grenzt an die Nische. Also ist die Zahl dort höchstens { $size }.
       *[other] Also ist die Zahl dort höchstens { $size }, es sei denn, das Feld schließt sich an { $larger } neben der Nische an.
    }
reason-fillomino-at-most = In diesem Rätsel ist kein Gebiet größer als { $size }. Also ist die Zahl in { $cell } höchstens { $size }.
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
    Bis { $cell } kann { PHRASE($numbers, form: "none") } wachsen. { $count ->
        [one]
            { $most ->
                [one]
                    { COUNT($finished) ->
                        [0] Die schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Feld und kommt damit nicht so weit.
                       *[other] Die schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Feld und kommt damit nicht so weit, ohne ein fertiges Gebiet ihrer Zahl zu berühren.
                    }
               *[other]
                    { COUNT($finished) ->
                        [0] Die schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Felder und kommt damit nicht so weit.
                       *[other] Die schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Felder und kommt damit nicht so weit, ohne ein fertiges Gebiet ihrer Zahl zu berühren.
                    }
            }
       *[other]
            { $most ->
                [one]
                    { COUNT($finished) ->
                        [0] Jede schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Feld und kommt damit nicht so weit.
                       *[other] Jede schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Feld und kommt damit nicht so weit, ohne ein fertiges Gebiet ihrer Zahl zu berühren.
                    }
               *[other]
                    { COUNT($finished) ->
                        [0] Jede schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Felder und kommt damit nicht so weit.
                       *[other] Jede schraffierte Gruppe braucht nur noch { LIST($needs, last: "or") } Felder und kommt damit nicht so weit, ohne ein fertiges Gebiet ihrer Zahl zu berühren.
                    }
            }
    }
reason-fillomino-no-room-for =
    { COUNT($finished) ->
        [0] Eine { $number } in { $cell } bräuchte noch { PHRASE($missing, form: "cells") }.
       *[other] Eine { $number } in { $cell } bräuchte noch { PHRASE($missing, form: "cells") } und dürfte kein fertiges { $number }er-Gebiet berühren.
    } Sie hätte aber { reason-room-left }. Ihr Gebiet bliebe zu klein.
reason-fillomino-no-room-for-new = Ein neues { $number }er-Gebiet in { $cell } bräuchte noch { PHRASE($missing, form: "cells") } und dürfte keine andere { $number } berühren. Es hätte aber { reason-room-left } und bliebe zu klein.
reason-fillomino-number-left = Alle Zahlen bis auf eine scheiden aus. { PHRASE($outcome, form: "so") }.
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
reason-fillomino-none-to-spare = Zusammen brauchen diese Gruppen { PHRASE($needs, form: "sum") } = { $total } Felder und erreichen genau { PHRASE($room, form: "cell-count") }. Also belegen sie jedes davon.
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
                [0] Also muss sich { $cell } an eine Gruppe anschließen.
               *[other] Also muss sich { $cell } an eine Gruppe anschließen, und zwar an { $larger }.
            }
       *[other]
            { COUNT($larger) ->
                [0] Also ist die Zahl in { $cell } höchstens { $spare }.
               *[other] Also ist die Zahl in { $cell } höchstens { $spare }, es sei denn, das Feld schließt sich an { $larger } an.
            }
    }
reason-fillomino-separate-regions =
    { COUNT($numbers) ->
        [one] Das Gebiet der umrandeten Gruppe belegt { PHRASE($total, form: "cells") }.
       *[other]
            { $repeats ->
                [0] Die umrandeten Gruppen liegen in verschiedenen Gebieten. Diese Gebiete belegen { PHRASE($numbers, form: "sum") } = { $total } Felder.
               *[other] Die umrandeten Gruppen liegen in verschiedenen Gebieten, denn die mit gleicher Zahl erreichen einander nicht, ohne zu groß zu werden. Diese Gebiete belegen { PHRASE($numbers, form: "sum") } = { $total } Felder.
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
        [one] Dafür gibt es nur eine Möglichkeit, und die getönte { $number } gehört dazu.
       *[other] Dafür gibt es nur eine Möglichkeit, und die getönten { $number }er gehören dazu.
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
    } Dafür gibt es nur die { COUNT($shapes) } unten gezeigten Möglichkeiten.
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
    } Dafür gibt es nur die { COUNT($shapes) } unten gezeigten Möglichkeiten.
reason-fillomino-way =
    { COUNT($joined) ->
        [0] Möglichkeit { $place } von { $count }: { PHRASE($group, at: "start") } belegt { $guess }.
        [one] Möglichkeit { $place } von { $count }: { PHRASE($group, at: "start") } belegt { $guess } und verbindet sich mit der anderen umrandeten { $number }.
       *[other] Möglichkeit { $place } von { $count }: { PHRASE($group, at: "start") } belegt { $guess } und verbindet sich mit den anderen umrandeten { $number }ern.
    } { COUNT($beside) ->
        [0] Dann ist sie fertig.
       *[other] Dann ist sie fertig und grenzt an { $beside }. Dort könnte also { PHRASE($beside, form: "no-value") } stehen.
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
reason-fillomino-all-fail = Ohne { $outcome } kann { $group } nicht fertig werden: Jede Möglichkeit verletzt eine Regel. { PHRASE($outcome, form: "so") }.
reason-fillomino-all-fail-with = { PHRASE($outcome, form: "if") }, kann ihr Gebiet nicht fertig werden: Jede Möglichkeit verletzt eine Regel. Also kann dort { PHRASE($outcome, form: "no-value") } stehen.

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
        [one] { PHRASE($losing, at: "start") } grenzt an eine { $number }. Also kann dort { PHRASE($numbers, form: "none") } stehen.
       *[other] { PHRASE($losing, at: "start") } grenzen an eine { $number }. Also kann dort { PHRASE($numbers, form: "none") } stehen.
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
                        [0] Eine solche Form muss mit den getönten Feldern auskommen und zu den vorgegebenen Markierungen passen.
                       *[other] Eine solche Form muss mit den getönten Feldern auskommen und zu den vorgegebenen Markierungen passen. Sie darf kein fertiges { $number }er-Gebiet berühren.
                    }
               *[other] Eine solche Form muss mit den getönten Feldern auskommen und zu den vorgegebenen Markierungen passen. Sie darf keine andere { $number } berühren.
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
        [0] Wächst { $group } Feld für Feld und hält { reason-rule } ein, kann sie nur so enden, wie unten gezeigt.
        [one] Wächst { $group } Feld für Feld und hält { reason-rule } ein, kann sie nur so enden, wie unten gezeigt. Die durchkreuzte Möglichkeit führt in eine Sackgasse.
       *[other] Wächst { $group } Feld für Feld und hält { reason-rule } ein, kann sie nur so enden, wie unten gezeigt. Die durchkreuzten Möglichkeiten führen in eine Sackgasse.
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
    } Also ist die Zahl dort höchstens { $size }.
reason-fillomino-allowed-shapes =
    { reason-rule-here } { COUNT($shapes) ->
        [0] In dieses Diagramm passt also kein { $number }er-Gebiet.
        [one] Ein { $number }er-Gebiet hat in diesem Diagramm also die Form unten, auch gedreht oder gespiegelt.
       *[other] Ein { $number }er-Gebiet hat in diesem Diagramm also eine der { COUNT($shapes) } Formen unten, auch gedreht oder gespiegelt.
    }
reason-fillomino-shapes-fit = { reason-in-the-room } Um { $group } so zu überdecken, gibt es nur die { COUNT($shapes) } unten gezeigten Möglichkeiten.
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
technique-find-the-centre = Zentrum finden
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
technique-shared-room = Platz teilen
technique-short-arrow = Kurzer Pfeil
technique-size-bounds = Größenvergleich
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
terminal-centre = Markiertes Zentrum: { $cell }
terminal-centre-between = Markiertes Zentrum: zwischen { $first } und { $last }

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
problems-unfinished = Noch nicht fertig. Nach den Regeln musst du bisher nichts löschen.
problems-none = Gelöst.
problems-more =
    { $count ->
        [one] Es gibt noch eine solche Stelle.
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
theme-pinwheel = Thema: Windrad. Pfeile und Schwarzfelder sind punktsymmetrisch angeordnet.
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
refusal-teach-grade = Auf der Stufe „{ $grade }“ lässt sich „{ $technique }“ nicht üben. Wähle die Schwierigkeit „{ $suited }“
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
refusal-variants-region = Kein Gebiet erfüllt zugleich die Regeln von { LIST($variants) }
refusal-variants = Kein Fillomino der Größe { $size } erfüllt die Regeln von { LIST($variants) }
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
refusal-not-text = Das ist kein Text. Falls es eine Tabelle ist, speichere sie als CSV oder .xlsx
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
refusal-link-garbled = Der Link ist bei { $text } unlesbar, dem { $place }. Zeichen seiner Daten
refusal-link-newer = Dieser Link stammt von einem neueren omino. Aktualisiere omino, um ihn zu öffnen
refusal-link-version = Am Anfang fehlt die Versionsnummer
refusal-no-save = Das ist kein Spielstand von omino
refusal-save-newer = Dieser Spielstand stammt von einem neueren omino. Aktualisiere omino, um ihn zu öffnen
refusal-damaged =
    { $what ->
        [link] Dieser Link ist beschädigt
        [set] Die Sammlung ist beschädigt
       *[game] Der Spielstand ist beschädigt
    }
refusal-damaged-because = { refusal-damaged }: { $problem }
refusal-garbled = Ein Teil fehlt oder ist unlesbar
refusal-not-json = Das JSON ist unvollständig
refusal-history = Die Züge führen nicht zu dem, was im Diagramm steht
refusal-index =
    { $count ->
        [0] Es gibt kein Rätsel { $number }: Darin steht kein einziges
        [one] Es gibt kein Rätsel { $number }: Darin steht nur ein Rätsel
       *[other] Es gibt kein Rätsel { $number }: Darin stehen nur { $count } Rätsel
    }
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
edit-erase-help-evolomino = Tippe zum Löschen auf eine Vorgabe oder einen Pfeil.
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
       *[unknown] Ungeklärt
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
        [one] Die Lösungen unterscheiden sich in einem getönten Feld.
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
finish-impossible = Ergänzen ist nicht möglich
finish-stall =
    { $count ->
        [one] Es hakt an einem getönten Feld.
       *[other] Es hakt an { $count } getönten Feldern.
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
legend-coordinates = Das Feld in Zeile 2 und Spalte 3. Die Nummern der Zeilen und Spalten stehen am Rand des Diagramms.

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
tour-crux = Die Schlüsselstelle ist Schritt { $number }: Er ist am schwersten zu finden.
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
ui-redo = Wiederholen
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
fail-styles = Ein Teil der Seite wurde nicht geladen.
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
why-mistake = Da stimmt etwas nicht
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
       *[position] mit Einträgen begonnen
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
study-example = Beispiel zum Mitlösen
study-tips = Der Einstieg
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
set-verdict = Befund
set-advice = Hinweise
set-enlarge = Mehr Platz für die Hinweise
set-blank = Ein leeres Diagramm
set-blank-help = Nach jeder Änderung sagt omino hier, ob es genau eine Lösung gibt. „Ergänzen“ fügt hinzu, was noch fehlt.
set-checking = Wird geprüft …
set-counting = Lösungen werden gezählt
set-spares = Überflüssige Vorgaben werden gesucht
set-longer = Länger suchen
set-stop = Stopp
set-cut-short = Die Suche wurde ohne Ergebnis gestoppt.
set-unknown = Ungeklärt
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
set-to-verdict = Zurück zum Befund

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
paper-number = Blattnummer: { $numbers }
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

## When the app cannot start

guard-dropped-title = Seite nicht geladen
guard-dropped = Verbindung oder Server sind ausgefallen. Geht es wieder, lädt die Seite von selbst. Deine Spiele bleiben erhalten.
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
site-privacy = Es gibt kein Tracking und keine Cookies. Rätsel, Beweise und Tipps entstehen in diesem Browser, und nur hier werden deine Spiele gespeichert. Vom Server kommen allein die Dateien der Website. Keine Rätseldaten verlassen dieses Gerät, außer du teilst sie oder folgst einem Link zu puzz.link oder Penpa+.
site-licences = Lizenzen
site-stored = Die Website ist auf diesem Gerät gespeichert und läuft auch offline.
site-partly-stored = Die Offline-Kopie ist noch unvollständig. Sobald die Verbindung steht, geht es weiter.
site-not-stored = Dieser Browser konnte keine Offline-Kopie speichern.
site-language-not-stored = { $language } ist auf diesem Gerät nicht gespeichert. Dafür musst du einmal online sein.
site-new-version = Eine neue Version ist da.
site-reload = Neu laden
site-dismiss = Ausblenden

## The status bar

engine-name = Programm
engine-loading = Ladevorgang
engine-downloading = Programm lädt: { $received } von { $total } MB
engine-starting = Programm startet …
engine-ready = Bereit. Die Rätsel entstehen auf diesem Gerät.
engine-ready-said = Das Programm ist bereit.
engine-awaited = Es geht los, sobald das Programm geladen ist.
engine-needed = Dafür muss das Programm erst geladen sein. Deine Züge bleiben erhalten.
engine-retrying = { $why } Neuer Versuch …
engine-failed = Das Programm wurde nicht geladen. { $why }
engine-broke-off = Der Download ist abgebrochen.
engine-stalled = Der Download stockt.
engine-damaged = Die Datei { $file } kam beschädigt an.
engine-no-answer = Der Server antwortet nicht.
engine-host-error = Der Server meldet Fehler { $status }.
engine-reload-advice = Falls die Website aktualisiert wurde, lade die Seite neu.
engine-cannot-start = Python startet hier nicht ({ $cause }). Nötig sind ein aktueller Browser mit WebAssembly und etwas freier Arbeitsspeicher.
engine-stopped = Das Programm wurde vorzeitig beendet ({ $cause }). Versuch es noch einmal.
engine-incomplete = Ein Teil des Programms fehlt. Prüfe deine Verbindung und versuch es noch einmal.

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
collection-dropped = Die Rätselliste wurde nicht geladen.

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
book-about-medium = Manche Schritte verlangen den Blick auf größere Bereiche.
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
book-about-techniques = Die Techniken stehen nach Schwierigkeit geordnet, jede mit einem kleinen Beispiel. Z2S3 heißt Zeile 2, Spalte 3. Die Bilder nutzen diese Markierungen.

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
nudge-later = Steckst du fest, sieh dir { PHRASE($place, case: "accusative") } an.
nudge-later-what-if = Steckst du fest, frage { PHRASE($cell, case: "in") }: „Was wäre, wenn?“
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

nudge-fillomino-note = Eine Gruppe ist ein Gebiet, das noch nicht fertig ist, und eine Nische ein Bereich leerer Felder.
nudge-across-border = Welche Zahl kann wegen der vorgegebenen Grenze nicht { PHRASE($outcome, case: "in") } stehen?
nudge-too-big-if-joined = Könnte { PHRASE($outcome, case: "in") } { $value } stehen? Zähle, wie viele Felder dann verbunden wären.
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
nudge-turned-copy = Wo kann { $group } noch ihr Zentrum haben? Drehe sie um jeden solchen Punkt um 180° und sieh nach, wo ihre Felder landen.
nudge-grow-by-rule = Lass { PHRASE($group, case: "accusative") } Feld für Feld in erlaubter Form wachsen. Welches Feld ist immer dabei?
nudge-layout-barred = Könnte { PHRASE($guess, case: "in") } { $value } stehen? Zeichne die Grenzen ein, die dabei entstünden.
nudge-must-match = Zeichne die Grenzen rund um { PHRASE($cell, case: "accusative") } ein. Könnte es sich von allen seinen Nachbarn unterscheiden?
nudge-ways = Skizziere die wenigen Möglichkeiten, { PHRASE($group, case: "accusative") } fertigzustellen, und streiche jede, die eine Regel verletzt. Welches Feld bedecken oder berühren alle übrigen?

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
nudge-then-turned-copy = Gibt es dann noch ein mögliches Zentrum für { PHRASE($group, case: "accusative") }?
nudge-then-growth-stuck = Kann { $group } dann in erlaubter Form ihre Größe erreichen?
nudge-then-neighbours-broken = Welche Zahlen stehen dann { PHRASE($cells, case: "in") } und daneben?
nudge-then-must-enter = Lässt sich die Nische aus { nudge-pocket-size } dann füllen?
nudge-then-too-big = Wie groß ist dann das Gebiet { PHRASE($cells, case: "in") }?
nudge-then-too-few-to-share = Ist dann Platz für alle Gruppen rund um { PHRASE($things, case: "accusative") }?
nudge-then-ways = Skizziere die wenigen Möglichkeiten, { PHRASE($group, case: "accusative") } fertigzustellen. Was bedeutet jede für die Felder ringsum?
nudge-then-ways-at = Skizziere die wenigen Möglichkeiten, dieses Gebiet fertigzustellen. Was bedeutet jede für die Felder ringsum?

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
