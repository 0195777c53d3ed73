### omino 日本語版. This translation is model-made: CONTRIBUTING.md says how to correct it.

## The language

language-name = 日本語
language-plural-forms = other
language-plural-rule = 0
language-decimal-mark = .

## Lists, and sentences in a row

list-middle = { $first }、{ $next }
list-and = { $first }と{ $last }
list-or = { $first }か{ $last }
sentences = { $first }{ $next }

## Places

place-cell = { $row }行{ $column }列
place-cells = { $row }行{ $columns }列
place-run = { $row }行{ $first }～{ $last }列
place-rows-middle = { $first }、{ $next }
place-rows = { $first }、{ $last }

## Genres and grades

genre-evolomino = シンカミノ
genre-fillomino = フィルオミノ
grade-easy = 初級
grade-medium = 中級
grade-hard = 上級
grade-expert = 難問
grade-beyond = 超難問
