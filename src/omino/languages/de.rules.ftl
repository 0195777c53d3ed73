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
primer-fillomino-brief = Schreibe in jedes Feld eine Zahl. Waagerecht oder senkrecht benachbarte gleiche Zahlen bilden ein Gebiet aus genau so vielen Feldern. Es kann eine Vorgabe enthalten, mehrere oder keine.
primer-fillomino-pitch = Bei Fillomino wächst aus verstreuten Zahlen ein Flickenteppich. Jede Zahl verrät dir die Größe ihres Gebiets, und du entdeckst seine Form.
primer-fillomino-example = Suche zuerst nach Vorgaben, die von anderen Zahlen eingeengt sind.
primer-fillomino-stage-1 = Die 2 in der Ecke kann nur nach unten wachsen. Die 3 braucht noch zwei Felder und erreicht auch nur zwei. Damit bleibt der anderen 2 nur ein Ausweg.
primer-fillomino-stage-2 = Die obere 4 kann nur nach links und dann nach unten wachsen. Dort trifft sie die andere 4, also liegen beide Vorgaben im selben Gebiet.
primer-fillomino-stage-3 = Drei Felder sind übrig. Das letzte davon grenzt an eine 1 und an eine 2, kann also keins von beiden sein. Die drei bilden ein 3er-Gebiet ohne Vorgabe.
primer-fillomino-motto = Zahlen bilden Gebiete

## Fillomino's terms

term-fillomino-region = Gebiet
term-fillomino-region-meaning = Gleiche Zahlen, die über ihre Seiten verbunden sind, und zwar so viele Felder, wie die Zahl angibt. Mit weniger Feldern ist es zu klein, mit mehr zu groß.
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
term-fillomino-ruled-out-meaning = Es ist schon gezeigt, dass die Zahl nicht in das Feld passt. Sie steht dort durchgestrichen.
term-fillomino-ruled-out-forms = ausgeschlossen, ausgeschlossene, ausgeschlossenen

## Evolomino's primer

primer-evolomino-task = Zeichne Quadrate in einige der weißen Felder. Quadrate in Feldern mit gemeinsamer Seite bilden einen Block. Die vorgegebenen Quadrate zählen mit.
primer-evolomino-on-arrow = Von jedem Block liegt genau ein Quadrat auf einem Pfeil.
primer-evolomino-two-blocks = Jeder Pfeil führt durch mindestens zwei Blöcke.
primer-evolomino-growth = Vom Anfang eines Pfeils bis zu seiner Spitze wiederholt jeder Block die Form des vorigen und hat ein Quadrat mehr. Die Form darf verschoben, aber nie gedreht oder gespiegelt werden.
primer-evolomino-tip = Setze einen Punkt in jedes Feld, das leer bleiben muss.
primer-evolomino-head-start = Die grauen Quadrate in den Rätseln sind schon für dich eingezeichnet, und sie stimmen.
primer-evolomino-answer-key = In einer Lösung sind eingezeichnete Quadrate grau, und + markiert das Quadrat, das ein Block mehr hat als der vorige.
primer-evolomino-brief-answer-key = + ist das Zusatzquadrat.
primer-evolomino-brief = Zeichne Quadrate in einige weiße Felder. Waagerecht oder senkrecht benachbarte bilden einen Block. Von jedem Block liegt genau ein Quadrat auf einem Pfeil, und jeder Pfeil führt durch mindestens zwei Blöcke. In Pfeilrichtung wiederholt jeder Block den vorigen, weder gedreht noch gespiegelt, mit einem Quadrat mehr.
primer-evolomino-pitch = Bei Evolomino entwickeln sich Formen weiter. Folge den Pfeilen und zeichne Ketten aus Blöcken, jeder eine Kopie des vorigen mit einem Quadrat mehr.
primer-evolomino-example = Es gibt einen Pfeil, und sein Anfang liegt unten links. Beginne dort.
primer-evolomino-stage-1 = Das Quadrat am Pfeilanfang kann nicht nach oben wachsen, sonst hätte sein Block zwei Quadrate auf dem Pfeil. Der erste Block besteht also nur aus diesem Quadrat.
primer-evolomino-stage-2 = Der zweite Block braucht zwei Quadrate, und nur eins davon darf auf dem Pfeil liegen. Also wächst er nach rechts. Die Felder um ihn herum bleiben leer.
primer-evolomino-stage-3 = Das letzte vorgegebene Quadrat schließt an der Spitze an den Pfeil an. Sein Block muss das waagerechte Paar wiederholen, also kommt das dritte Quadrat nach rechts. Das Quadrat auf der Spitze ist das Zusatzquadrat.
primer-evolomino-motto = Blöcke wachsen entlang der Pfeile

## Evolomino's terms

term-evolomino-block = Block
term-evolomino-block-meaning = Quadrate, die über ihre Seiten verbunden sind. Beim Lösen kann ein Block noch wachsen, und er nimmt jedes Quadrat auf, das er dabei berührt.
term-evolomino-block-forms = block, blocks, blöcke, blöcken
term-evolomino-chain = Kette
term-evolomino-chain-meaning = Die Blöcke eines Pfeils, der Reihe nach vom Anfang bis zur Spitze.
term-evolomino-chain-forms = kette, ketten
term-evolomino-order = Früher, später
term-evolomino-order-meaning = Auf demselben Pfeil näher am Anfang oder näher an der Spitze. Ein Block hat genau ein Quadrat mehr als der Block direkt vor ihm. Er kommt direkt nach diesem, wenn kein weiterer dazwischen passt, ohne einen von beiden zu berühren.
term-evolomino-order-forms = früher, frühere, früheren, früherer, später, spätere, späteren, späterer, direkt nach, direkt vor, vorgänger, nachfolger
term-evolomino-letter = Block A
term-evolomino-letter-meaning = Tipps nennen einen Block mit einem Buchstaben und einem seiner Felder. „Ein Block auf Z2S3“ ist noch nicht gezeichnet. Seine Umrandung zeigt die Quadrate, die sofort zu ihm gehören würden. Verbinden sich zwei Blöcke, so behalten sie nur einen Buchstaben.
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
term-evolomino-size-tag-meaning = ≤4 auf einem Pfeilfeld bedeutet, dass ein Block dort insgesamt höchstens 4 Quadrate hat, und ≥4, dass er mindestens 4 hat. Ein Tipp zeigt den Grund und behält das Schild, solange er es braucht. Wird über das Höchstmaß hinaus gezählt, sind die überzähligen Quadrate durchkreuzt.
term-evolomino-size-tag-forms = schild, schilder, schildern
term-evolomino-finished = Fertig
term-evolomino-finished-meaning = Ein Block ist fertig, sobald er keinen Platz mehr zum Wachsen hat.
term-evolomino-finished-forms = fertig, fertige, fertigem, fertigen, fertiger
term-evolomino-copy = Kopie
term-evolomino-copy-meaning = Die Form eines Blocks, an eine andere Stelle verschoben, ohne Drehen oder Spiegeln. Jeder spätere Block auf seinem Pfeil enthält eine Kopie.
term-evolomino-copy-forms = kopie, kopien
term-evolomino-extra-square = Zusatzquadrat
term-evolomino-extra-square-meaning = Das eine Quadrat, das ein Block zusätzlich zur Kopie des vorigen Blocks hat. Schiebt man einen Block auf den Platz des vorigen zurück, darf nur das Zusatzquadrat außerhalb landen. Tipps markieren es mit +, im Block und dort, wo es landet.
term-evolomino-extra-square-forms = zusatzquadrat, zusatzquadrats, zusatzquadrate, zusatzquadraten
term-evolomino-place = Lage
term-evolomino-place-meaning = Eine Stelle, an die sich eine Form verschieben lässt, gestrichelt gezeichnet. Mehrere Lagen oder Formen erscheinen als kleine nummerierte Ausschnitte des Diagramms, in denen die Quadrate des Blocks grau sind und seinen Buchstaben tragen. Eine dicke schwarze Linie ist dort der Rand des Diagramms.
term-evolomino-place-forms = lage, lagen
term-evolomino-closest-try = Bester Versuch
term-evolomino-closest-try-meaning = Wenn eine Form nirgends passt: die Lage, in der die wenigsten ihrer Quadrate außerhalb des Platzes liegen. Tipps durchkreuzen diese Quadrate. Ragt ein Versuch aus dem Diagramm, erscheint er als kleines Bild, und dieselben Quadrate sind im verschobenen Block durchkreuzt. Muss die Form einen Block bedecken, zählen nur Lagen, die das tun.
term-evolomino-closest-try-forms = bester versuch, beste versuch, besten versuch
term-evolomino-supposition = Annahme
term-evolomino-supposition-meaning = Eine Vermutung, markiert mit „falls“. Was aus ihr folgt, wird als nur angenommen gezeichnet. Führt sie zu einem Regelverstoß, ist sie widerlegt, und das Gegenteil stimmt.
term-evolomino-supposition-forms = annahme, annahmen
term-evolomino-dot = Punkt
term-evolomino-dot-meaning = Deine Notiz, dass ein Feld leer bleibt. Eine Lösung braucht keine Punkte.
term-evolomino-dot-forms = punkt, punkte, punkten

## Fillomino's course

course-fillomino-surprises = Leicht zu übersehen
course-fillomino-no-clue = Manche Gebiete haben keine Vorgabe
course-fillomino-no-clue-text = Sind die Gebiete rund um eine Lücke fertig, braucht auch die Lücke noch Zahlen. Sie müssen nirgends im Rätsel vorgegeben sein.
course-fillomino-no-clue-right = Keine 4 ist vorgegeben, und doch passen nur Vieren in die Lücke.
course-fillomino-corner = Gleiche Gebiete dürfen sich über Eck berühren
course-fillomino-corner-text = Nur eine gemeinsame Seite verbindet Felder. Zwei gleich große Gebiete dürfen sich über Eck berühren. An einer Seite wären sie ein einziges Gebiet, und das wäre zu groß.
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
course-evolomino-opening-text = Jeder Block gleitet am Pfeil entlang auf den nächsten, der ein Quadrat mehr hat.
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
course-evolomino-exercise-4 = Der erste Block ist eine Stufe nach rechts unten, der zweite eine nach links unten.
course-evolomino-short = Beginne mit kurzen Pfeilen
course-evolomino-short-text = Ein Pfeil braucht zwei Blöcke mit einer Lücke dazwischen, und ein kurzer lässt kaum eine Wahl.
course-evolomino-short-right = Bei drei Feldern liegen die Blöcke auf den beiden Enden.
course-evolomino-first = Der erste Block eines Pfeils ist sein kleinster
course-evolomino-first-text = Oft ist er ein einzelnes Quadrat am Pfeilanfang. Kennst du die Größe eines Blocks, kannst du die der anderen am Pfeil entlang abzählen.
course-evolomino-first-right = Erst ein Quadrat, dann zwei, dann drei.
course-evolomino-black = Achte auf Schwarzfelder neben einem Pfeil
course-evolomino-black-text = Sie begrenzen, wie ein Block wachsen kann. Ein eingeengter Block begrenzt auch die Blöcke vor und nach ihm.
course-evolomino-black-right = Der erste Block kann nicht wachsen, also hat der nächste zwei Quadrate.
course-evolomino-square = Quadrat
course-evolomino-dot = Punkt

## Fillomino's rules on a worksheet, in words for a child

pupil-fillomino-task = Schreibe in jedes leere Feld eine Zahl. Die fett gedruckten sind schon vorgegeben.
pupil-fillomino-region = Gleiche Zahlen in Feldern mit gemeinsamer Seite bilden ein Gebiet.
pupil-fillomino-region-right = Die Zweien sind ein Gebiet.
pupil-fillomino-region-wrong = Eine Ecke verbindet nicht.
pupil-fillomino-size = Ein Gebiet hat so viele Felder, wie seine Zahl sagt. Eine 1 steht also immer allein.
pupil-fillomino-size-right = Die Vieren füllen 4 Felder.
pupil-fillomino-size-wrong = Hier sind es nur 3 Felder.
pupil-fillomino-apart = Zwei Gebiete mit derselben Zahl dürfen keine gemeinsame Seite haben.
pupil-fillomino-apart-right = Die Paare bleiben getrennt.
pupil-fillomino-apart-wrong = Jetzt sind es vier Zweien.
pupil-fillomino-fill = Fülle jedes Feld. Ein Gebiet kann mehrere fette Zahlen haben oder keine.
pupil-fillomino-fill-right = Keine 2 war vorgegeben.
pupil-fillomino-fill-wrong = Zwei Felder sind noch leer.
pupil-fillomino-stage-1 = Suche Zahlen, die wenig Platz zum Wachsen haben.
pupil-fillomino-stage-2 = Die 3 kann nur auf eine Art wachsen. Danach auch jede 2.
pupil-fillomino-stage-3 = Die obere 4 kann nur nach links und unten, zur anderen 4.
pupil-fillomino-stage-4 = Einsen oder Zweien verstoßen hier gegen Regel 3. Also: Dreien.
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
idea-fillomino-too-big-if-joined = Eine Zahl passt nicht in ein Feld, wenn sie dort mehr Felder verbinden würde, als sie erlaubt.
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
idea-fillomino-crowding = Zeichne die Möglichkeiten auf, eine Gruppe ohne ein bestimmtes Feld fertigzustellen. Sperrt jede davon eine Gruppe ein oder lässt ein Feld ohne Zahl, gehört das Feld zur Gruppe.
idea-fillomino-awkward-number = Probiere in einem leeren Feld eine kleine Zahl aus und zeichne ihr Gebiet. Sperrt es eine Gruppe ein oder lässt ein Feld ohne Zahl, ist die Zahl dort falsch.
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
idea-evolomino-must-fit-inside = Ein Block ist der nächste ohne ein Quadrat. Lege die Form des nächsten Blocks auf seinen Platz: Sobald du das Zusatzquadrat kennst, ist der Rest der frühere Block.
idea-evolomino-only-owner = Überlege, welche Blöcke ein Quadrat aufnehmen können, das auf keinem Pfeil liegt. Ein Feld, das jeder von ihnen dafür braucht, enthält ein Quadrat.
idea-evolomino-no-room = Probiere einen Block auf einem Pfeilfeld aus. Kann er den vorigen nicht wiederholen oder der nächste ihn nicht, bleibt das Feld leer. Und brauchen zwei Blöcke einen dritten zwischen sich, zeichne ihn ein.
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
variant-idea-trinudo = Kein Gebiet ist größer als 3, also ist jedes Feld eine 1, eine 2 oder eine 3. Scheiden in einem Feld zwei davon aus, ist es die dritte.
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
variant-idea-no-rectangles = Kein Gebiet ist ein Rechteck, und auch gerade Reihen und Quadrate sind Rechtecke. Eine Gruppe darf kein letztes Feld nehmen, das sie zu einem macht.
fault-rectangle = In diesem Rätsel ist kein Gebiet ein Rechteck, aber das in { $place } ist eins.
fault-rectangle-size = In diesem Rätsel ist kein Gebiet ein Rechteck, aber die { $number } in { $place } wäre eins.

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
fault-2x2 = In diesem Rätsel enthält kein Gebiet ein 2×2-Quadrat, aber in { $place } liegt eins.

## Symmetry Area

variant-title-symmetry-area = Symmetry Area
variant-rule-symmetry-area = Jedes Gebiet ist punktsymmetrisch: Nach einer halben Drehung sieht es gleich aus.
variant-right-symmetry-area = Jede Form sieht auf dem Kopf gleich aus.
variant-wrong-symmetry-area = Auf dem Kopf würden die Vieren nach oben zeigen.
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
fault-snake-square = Eine Schlange ist ein Feld breit, aber in { $place } bedeckt eine ein 2×2-Quadrat.
fault-snake-branch = Eine Schlange verzweigt sich nie, aber in { $place } tut es eine.
fault-snake-loop = Eine Schlange hat zwei Enden, aber die in { $place } ist ein Ring.
fault-snake-touch = Eine Schlange berührt sich nie selbst, auch nicht über Eck, aber in { $place } tut es eine.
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
variant-idea-nonconsecutive = Angrenzende Gebiete unterscheiden sich in der Größe nie um genau 1. Jede Zahl hält also die nächstgrößere und die nächstkleinere aus ihren Nachbarfeldern fern.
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
