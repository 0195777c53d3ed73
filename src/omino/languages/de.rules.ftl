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
