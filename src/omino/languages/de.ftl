### omino auf Deutsch. This translation is model-made: CONTRIBUTING.md says how to correct it.

## The language

language-name = Deutsch
language-plural-forms = one other
language-plural-rule = n != 1
language-decimal-mark = ,

## Lists, and sentences in a row

list-middle = { $first }, { $next }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
sentences = { $first } { $next }

## Places

place-cell = Zeile { $row }, Spalte { $column }
place-cells =
    { $count ->
        [one] Zeile { $row }, Spalte { $columns }
       *[other] Zeile { $row }, Spalten { $columns }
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
