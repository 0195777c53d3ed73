### omino in English. CONTRIBUTING.md says how to translate it.

## The language

# In the language itself, for the app's switch.
language-name = English
# The names of the plural forms, as Unicode's CLDR has them.
language-plural-forms = one other
# Which of those forms a count n takes, counted from 0, as gettext's Plural-Forms would say.
language-plural-rule = n != 1
language-decimal-mark = .

## Lists, and sentences in a row

list-middle = { $first }, { $next }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
sentences = { $first } { $next }

## Places

place-cell = row { $row }, column { $column }
place-cells =
    { $count ->
        [one] row { $row }, column { $columns }
       *[other] row { $row }, columns { $columns }
    }
place-run = row { $row }, columns { $first } to { $last }
place-rows-middle = { $first }; { $next }
place-rows =
    { $rows ->
        [2] { $first } and { $last }
       *[other] { $first }; and { $last }
    }

## Genres and grades

genre-evolomino = Evolomino
genre-fillomino = Fillomino
# In the middle of a line. The code gives it a capital where it stands alone.
grade-easy = easy
grade-medium = medium
grade-hard = hard
grade-expert = expert
grade-beyond = beyond
