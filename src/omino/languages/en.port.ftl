## A cell, for a screen reader. Its label is a list of these.

cell-blank = blank
cell-square = square
cell-dot = dot
cell-black = black
cell-printed-square = printed square
cell-arrow =
    { $way ->
        [up] arrow going up
        [down] arrow going down
        [left] arrow going left
       *[right] arrow going right
    }
cell-arrow-tail = tail of an { cell-arrow }
cell-arrow-head = head of an arrow
cell-finished-chain = finished chain
cell-empty = empty
cell-hole = hole
cell-clue = { $number }, clue
cell-question-mark = question mark
cell-dark = dark
cell-complete = complete
cell-pencilled = pencilled { $numbers }
cell-ruled-out = not { $numbers }
cell-border =
    { $side ->
        [above] border above
        [below] border below
        [left] border on the left
       *[right] border on the right
    }
cell-printed-border = printed { cell-border }
cell-shaded = shaded
cell-ringed = ringed
cell-mistake = mistake
cell-look-here = look here
cell-hint-move = the hint's move

## The tools of a game

# Voice control needs a tool's name to start with its caption.
tool-cycle = Cycle: square, dot, blank
tool-cycle-caption = Cycle
tool-compare = Compare blocks
tool-compare-caption = Compare
tool-square = Square
tool-dot = Dot
tool-eraser = Eraser
tool-border = Border
tool-shade = Shade
tool-number = Number { $number }
tool-help-evolomino = Tap a cell for a square, again for a dot, and again to clear it. Drag to paint. Dots are only notes: unmarked cells count as empty.
tool-help-fillomino = Pick a number, then tap or drag over empty cells. Drag from a filled cell to carry its number.
compare-size =
    { $count ->
        [one] This block has { $count } square.
       *[other] This block has { $count } squares.
    }
compare-last = No block follows it on its arrow.
compare-adds = The next one repeats it, and adds { $cell }.
compare-needs = The next one needs this shape, the same way round, and one more square.
compare-closest = The outline is the closest fit.

## How far a game has got

standing-solved = Solved
standing-full = Full, but not right
standing-not-begun = Not begun
standing-notes = Notes only
standing-percent = { $percent }% filled
standing-drawn =
    { $count ->
        [0] no squares drawn
        [one] { $count } square drawn
       *[other] { $count } squares drawn
    }
standing-drawn-of =
    { $count ->
        [one] { $drawn } of { $count } square
       *[other] { $drawn } of { $count } squares
    }
standing-drawn-wrong =
    { $count ->
        [0] no squares, but not right
        [one] { $count } square, but not right
       *[other] { $count } squares, but not right
    }

## What a screen reader says after a move

said-cell =
    { $more ->
        [0] Row { $row }, column { $column }: { $label }.
       *[other] Row { $row }, column { $column } and { $more } more: { $label }.
    }
said-borders-drawn =
    { $count ->
        [one] { $count } border drawn.
       *[other] { $count } borders drawn.
    }
said-borders-removed =
    { $count ->
        [one] { $count } border removed.
       *[other] { $count } borders removed.
    }
said-undone = Undone.
said-redone = Redone.
said-cleared = The grid is cleared. Undo brings it back.
said-went-back =
    { $count ->
        [0] Went back no moves.
        [one] Went back { $count } move.
       *[other] Went back { $count } moves.
    } Undo reverses that.
said-solved = Solved!
said-setback = The grid looks finished, but is not solved. Press Check to see why.

## Check, in the app

problems-found =
    { $count ->
        [one] { $count } problem found.
       *[other] { $count } problems found.
    }
problems-unfinished = Not finished yet. The rules show nothing that must be erased.
problems-none = Solved.
problems-more =
    { $count ->
        [one] There is { $count } more like that.
       *[other] There are { $count } more like that.
    }

## Progress of a long search. The app gives it a capital and an ellipsis.

doing-answer = laying out an answer
doing-choosing-answer = choosing an answer
doing-finding-answer = looking for an answer
doing-pattern = laying out a pattern
doing-numbers = setting numbers
doing-chains = fitting chains to arrows
doing-gaps = closing gaps
doing-clues = choosing clues for { $grade } steps
doing-clues-again = trying each clue again
doing-last-clues = dropping the last clues
doing-grading = grading
doing-proving = proving
doing-proving-need = proving that the variant is needed

## The generator's options in the form

option-size = Size
option-difficulty = Difficulty
option-variant = Variant
option-variant-help = More rules, such as checkered or all-odd,no-2x2.
option-minimal = Fewest clues
option-minimal-help = Drop every clue that the proof allows, even if that calls for guessing.
option-style = Style
option-style-help = Designed puzzles are laid out as a setter would, and take longer to make. By size, a grid of more than { $cells } cells is quick.
option-style-blank = By size
option-style-choice =
    { $value ->
        [designed] designed
        [quick] quick
       *[other] { $value }
    }
option-teach = Technique to practise
option-teach-help = The solution uses it, and no technique of a harder grade.
option-symmetry = Symmetry
option-symmetry-help =
    { $genre ->
        [evolomino] Where arrows and black cells stand.
       *[other] Where clues stand.
    }
option-symmetry-choice =
    { $value ->
        [rotational] rotational
        [mirror] mirror
        [quarter] quarter
        [diagonal] diagonal
        [none] none
       *[other] { $value }
    }
option-theme = Theme
option-theme-help = Chain has a long arrow of blocks, and giant a huge block. In turn, a turned copy would fit. Pinwheel is symmetric, and solo has one arrow.
option-theme-blank = Surprise me
option-theme-choice =
    { $value ->
        [chain] chain
        [giant] giant
        [turn] turn
        [pinwheel] pinwheel
        [solo] solo
       *[other] { $value }
    }
option-arrows = Arrows
option-arrows-help = The number of arrows.
option-max-block = Largest block
option-max-block-help = The most squares in a block of the answer.
option-max-region = Largest region
option-max-region-help = The largest region in the answer (default { $usual }, or a larger printed number).
option-unclued = Regions with no clue
option-unclued-help = How many regions have no clue.
option-unclued-choice =
    { $value ->
        [some] some
        [none] none
        [many] many
       *[other] { $value }
    }
option-numbers = Printed numbers
option-numbers-help = The only numbers that are printed, such as 2,3 or 1-5.
# The choice that leaves an option open.
option-blank = Any
# The name of a field or a format, inside a sentence.
label-quoted = “{ $label }”

## Themes, as a solver is told of them

theme-chain = Theme: chain. One block grows again and again along a long arrow.
theme-giant = Theme: giant. A huge block has a copy that is larger still.
theme-turn = Theme: turn. A turned or flipped copy would fit, but is wrong.
theme-pinwheel = Theme: pinwheel. The arrows and black cells lie the same upside down.
theme-solo = Theme: solo. Every block is on the one arrow.

## Refusals. Each lacks its last full stop, which refusal-sentence adds.

refusal-sentence = { CAPITAL($text) }.
refusal-in-field = { $option }: { $problem }
refusal-count = expected a whole number, 1 or more, not { $text }
refusal-numbers = expected numbers such as 2,3 or 1-5, not { $text }
refusal-number-range = numbers must be whole numbers from 1 to { $largest }, not { $text }
refusal-no-number = choose a number, or type a whole one such as 12
refusal-width = the width must be a whole number
refusal-height = the height must be a whole number
refusal-grid-size = each side must be from 1 to { $largest }
refusal-small-side = each side of the size must be at least 1
refusal-large-side = the size is past the limit of { $side }x{ $side } for generated grids
refusal-long-code = the code has { $count } characters, past the limit of { $longest }
refusal-choose-one = { $first } and { $second } do not go together: choose one
refusal-needs-design = { $option } needs the designed style
refusal-square-grid = the symmetry { $symmetry } needs a square grid, and { $size } is not one
refusal-teach-grade = no { $grade } puzzle teaches { $technique }: use the difficulty { $suited }
refusal-theme-block = at the size { $size }, the theme { $theme } needs a max-block of { $least } or more
refusal-theme-room = { $size } has no room for the theme { $theme }: try a larger size, or another theme
refusal-theme-solo = the theme solo has exactly one arrow
refusal-theme-pinwheel = the theme pinwheel does not go with the symmetry { $symmetry }
refusal-no-room-for-arrow = no evolomino fits in { $size }: an arrow with two blocks needs at least 4x1 or 3x2
refusal-block-of-one = the second block of an arrow has two squares: use a max-block of 2 or more
refusal-many-arrows =
    { $count ->
        [one] { $size } has room for at most { $count } arrow
       *[other] { $size } has room for at most { $count } arrows
    }
refusal-small-regions = no fillomino of size { $size } has regions that small
refusal-numbers-past-regions = no region may be as large as any of the numbers
refusal-numbers-past-grid = each of the numbers is too large for a { $size } grid
refusal-numbers-fill = with a clue in every region, { LIST($numbers) } alone cannot fill a fillomino of size { $size }
refusal-only-ones = 1s alone are too few numbers for a fillomino of size { $size }
refusal-variants-region = no region can be { LIST($variants) }
refusal-variants = no fillomino of size { $size } is { LIST($variants) }
refusal-variants-one-size = { refusal-variants }: every region would be a { $number }, and two would touch
refusal-variants-sum =
    { $count ->
        [one] { refusal-variants }: the regions cannot add up to { $count } cell
       *[other] { refusal-variants }: the regions cannot add up to { $count } cells
    }
refusal-variants-largest = { refusal-variants } with no region larger than { $largest }
refusal-variants-numbers = none of the numbers is allowed in a fillomino that is { LIST($variants) }
refusal-not-found = found no { $genre } of size { $size } with these options
refusal-not-found-grade = found no { $grade } { $genre } of size { $size } with these options
refusal-not-found-need = found no fillomino of size { $size } that needs its variant
refusal-ran-out = there are no more different puzzles of this size with these options
refusal-draft-finished = the draft is a finished { $grade } puzzle, and more clues make it no harder
refusal-draft = found no way to finish the draft
refusal-draft-grade = found no way to finish the draft at the grade { $grade }
refusal-draft-fillomino = found no fillomino for this draft
refusal-draft-fillomino-grade = found no { $grade } fillomino for this draft

## Advice after a refusal. $option is the name of a field.

advice-after = { $problem }: try { $ways }
advice-or = { $first }; or { $next }
advice-larger = a larger { $option }
advice-smaller = a smaller { $option }
advice-another = another { $option }
advice-others = other { $option }
advice-another-count = another number of { $option }
advice-another-technique = another technique for { $option }
advice-grades = the { $option } { LIST($grades, last: "or") }
advice-without = no { $option }
advice-none = { $option } none
advice-the-none = the { $option } none
advice-more = more { $option }
advice-more-numbers = more { $option }, such as 1-3
advice-fewer = fewer names for { $option }
advice-value = a { $option } of { $number }
advice-at-least = a { $option } of { $number } or more
# What a setter might change where the search for a draft stalls.
advice-change =
    { $change ->
        [clue] a clue at { $place }
        [question] a ? at { $place }
        [fewer] erasing some of the clues at { $place }
        [erase] erasing what is printed at { $place }
        [shape] another shape for the block at { $place }
       *[square] an answer with a square at { $place }
    }

## Refusals of links, files and saved games

refusal-unreadable = this cannot be read as a puzzle
refusal-no-puzzle = there is no puzzle in it
refusal-other-text = { $text } is not a puzz.link link, a game id, a record or a row of a grid
refusal-several = the text holds more than one puzzle: a second starts on line { $line }
refusal-not-text = this is not text: if it is a spreadsheet, save it as CSV or .xlsx
refusal-picture = omino reads no pictures: give the puzzle's link, or type its grid
refusal-other-site = omino cannot read this site's links: give the puzzle's puzz.link link, or type its grid
refusal-short-link = this is a shortened link of { $host }, and omino does not go online: open it in a browser, and give the full address that it leads to
refusal-no-link = { $text } is not a link to a puzzle: it has no '?GENRE/' part
refusal-editor-address = the editor keeps its draft out of its address: use Export for a link
refusal-other-genre =
    { $holder ->
        [link] the link is for { $name }, but omino knows only { LIST($genres) }
       *[other] the { $holder } is for { $name }, but omino knows only { LIST($genres) }
    }
refusal-link-no-size = the link ends before its width and height, so it was probably cut
refusal-link-gap = the link breaks off after its size: remove the gap in it
refusal-link-short =
    the link is too short: its body ends after { $count } characters, { $part ->
        [cells] inside the cells
        [arrows] inside the arrows
        [borders] inside the borders
        [marks] inside the marks
       *[clue] inside the digits of a clue
    }, so it was probably cut
refusal-link-long = the link is too long for its size: { $text } is left over from character { $place } of its body, so it was probably cut or joined to other text
refusal-link-garbled = the link is garbled at { $text }, character { $place } of its body
refusal-link-newer = this link was made by a newer omino: upgrade omino to open it
refusal-link-version = it does not start with its version
refusal-no-save = this is not a saved game of omino's
refusal-save-newer = this game was saved by a newer omino: upgrade omino to open it
refusal-damaged =
    { $what ->
        [link] this link is damaged
        [set] the set is damaged
       *[game] the saved game is damaged
    }
refusal-damaged-because = { refusal-damaged }: { $problem }
refusal-garbled = a part of it is missing or garbled
refusal-not-json = it is not whole JSON
refusal-history = its history does not lead to what is on its grid
refusal-index =
    { $count ->
        [0] there is no puzzle { $number }: it holds no puzzles
        [one] there is no puzzle { $number }: it holds { $count } puzzle
       *[other] there is no puzzle { $number }: it holds { $count } puzzles
    }
refusal-unfit = this format cannot hold all of this puzzle
refusal-unfit-genre = Tatham's collection has no { $genre }
refusal-unfit-borders = a typed grid cannot hold this puzzle's given borders
refusal-unfit-penpa = Penpa+ opens no grid past { $side }x{ $side }, and this one is { $size }
refusal-export-as = { $problem }: export it from the editor as { LIST($formats, last: "or") }

## Other refusals

refusal-no-answer = this puzzle has no answer
refusal-time = the time ran out before an answer was found
refusal-memory = this puzzle needs more memory than there is
refusal-stopped = the work stopped before it was done
refusal-bug = this is a bug in omino, please report it
refusal-no-lesson = { $genre } has no lesson called { $name }
refusal-no-genre = unknown genre { $name }: use { LIST($genres, last: "or") }
refusal-no-spares = only a puzzle with one answer can have clues to spare
refusal-long-text =
    { $field ->
        [title] the title is past the limit of { $longest } characters
       *[introduction] the introduction is past the limit of { $longest } characters
    }

## Opening a puzzle. An English note with the details follows each of these.

opened-doubt = The text could also be read another way. Check that this is the puzzle that you meant.
opened-losses = Some of what was saved with the puzzle was left out.
opened-no-position = The puzzle was opened without its entries.

## Opening a file of many puzzles

opened-unreadable = { $place } (unreadable)
opened-place = Puzzle { $number }

## Formats

format-url = puzz.link link
format-json = JSON record
format-pzprv3 = pzprv3 file
format-tatham = Tatham game id
format-grid = Plain grid
format-svg = SVG picture

## The editor's tools

edit-arrow = Arrow
edit-arrow-help = Drag from the tail to the head. Drag on from either end to lengthen an arrow.
edit-square-help = Tap or drag to print squares. Tap one again to take it away.
edit-black = Black
edit-black-help = Tap or drag to make cells black. Tap one again to make it white.
edit-erase = Erase
edit-erase-help-evolomino = Tap a clue or an arrow to erase it.
edit-erase-help-fillomino = Tap a clue or a border. A blank cell loses all its borders.
edit-number = Number
edit-number-help = Choose a number and tap its cells, or tap a cell and then its number.
edit-hidden = ? clue
edit-hidden-help = Tap or drag to paint a pattern. A ? may be any number.
edit-border-help = Tap a line, or drag across it, to add or remove a border.
edit-hole = Hole
edit-hole-help = Tap or drag to cut cells out of the grid, or to put them back.
edit-mark-circle = Circle
edit-mark-circle-help = Tap or drag to add or remove each circle.
edit-mark-grey = Grey
edit-mark-grey-help = Tap or drag to add or remove each grey cell.
refusal-black-on-arrow = a black cell cannot lie on an arrow: erase the arrow first
refusal-arrow-on-black = an arrow cannot start on a black cell
refusal-arrow-tap = an arrow needs three cells or more: drag from its tail to its head
refusal-arrow-crossing = an arrow cannot cross a black cell or another arrow
refusal-in-hole = nothing can be printed in a hole: use Hole or Erase to put its cell back
refusal-border-tap = a border lies between two cells: tap their line, or drag across it
refusal-small-clue = the clue at { $cell } is { $number }, but no region is that small
refusal-large-clue = the clue at { $cell } is past the limit of { $largest }
refusal-all-holes = every cell is a hole, so there is nothing to fill

## What a change of size or rules does to a draft

cut-all = The new size { LIST($cuts) }. Undo brings back your draft.
cut-split-arrows =
    { $count ->
        [one] split { $count } arrow
       *[other] split { $count } arrows
    }
cut-shortened-arrows =
    { $count ->
        [one] shortened { $count } arrow
       *[other] shortened { $count } arrows
    }
cut-dropped-arrows =
    { $count ->
        [one] dropped { $count } arrow
       *[other] dropped { $count } arrows
    }
cut-clues =
    { $count ->
        [one] dropped { $count } clue
       *[other] dropped { $count } clues
    }
cut-hidden =
    { $count ->
        [one] dropped { $count } ? clue
       *[other] dropped { $count } ? clues
    }
cut-borders =
    { $count ->
        [one] dropped { $count } border
       *[other] dropped { $count } borders
    }
cut-mark-circle =
    { $count ->
        [one] dropped { $count } circle
       *[other] dropped { $count } circles
    }
cut-mark-grey =
    { $count ->
        [one] dropped { $count } grey cell
       *[other] dropped { $count } grey cells
    }
cut-old-marks = The marks of the old rules are gone. Undo brings back your draft.
draft-summary = { $title }: { $summary }
draft-unchecked =
    the Penpa+ link has no answer check, because { $status ->
        [multiple] the puzzle has several answers
        [none] the puzzle has no answer
       *[unknown] the time ran out before the puzzle was proved unique
    }

## What is printed in a draft

value-number =
    { VOWEL($number) ->
        [yes] an { $number }
       *[no] a { $number }
    }
value-square = a square
value-dot = a dot
value-black = a black cell
value-printed-square = a printed square
given-number = the { $number } at { $cell }
given-black = the black cell at { $cell }
given-printed-square = the printed square at { $cell }
given-mark-circle = the circle at { $cell }
given-mark-grey = the grey cell at { $cell }
given-border = the border between { $first } and { $second }
given-arrow = the arrow from { $cell }
given-short-arrow = the arrow from { $cell } (its 2 cells are too few for two blocks)
given-rule = the rule that { $clause }
given-new = { $clue } at { $cell }
given-new-for-question = { $clue } in place of the ? at { $cell }

## A setter's possible typos

typo-left-out = { $given } was left out
typo-misplaced = { $given } belongs at { $cell }
typo-extra-clue = { $given } is a clue too many
typo-extra-mark = { $given } is a mark too many
typo-wrong-value = { $given } should be { $meant }
typo-likeliest = Perhaps { $typo }. That cell is ringed, and mending it leaves one answer.
typo-other-values = { CAPITAL($values) } in that cell also leaves one answer.
typo-other = Or perhaps { $typo }.
typo-elsewhere =
    { $count ->
        [one] Also ringed: { $count } other cell, where a typo is less likely.
       *[other] Also ringed: { $count } other cells, where a typo is less likely.
    }
typo-none = No change to a single clue was found that leaves exactly one answer.
typo-pattern = The pattern is nearly symmetric, but { $faults }.
typo-lone-clue = the clue at { $cell } has no partner at { $gap }
typo-lone-clues = { $first }; { $next }

## The editor's review of a draft

review-headline =
    { $status ->
        [unique] One answer
        [multiple] More than one answer
        [none] No answer
       *[unknown] Unknown
    }
review-unknown = { $seconds } seconds were not enough to tell how many answers there are.
review-no-grade = The grade is unknown: the time ran out.
review-beyond = omino’s techniques do not finish it, so a player may have to guess.
review-logical = It can be solved step by step, with no guessing.
review-all-differ = The answers differ in every cell.
review-differ =
    { $count ->
        [one] The answers differ in { $count } shaded cell.
       *[other] The answers differ in { $count } shaded cells.
    }
review-may-differ = The search gave up before it could tell whether they differ in others.
review-conflict = No answer fits what is in the shaded cells, whatever the other clues are.
review-no-grid = No grid of this size and shape has an answer under these rules.
review-rough-conflict = The search gave up before it could tell whether each plays a part.
review-without =
    { $status ->
        [unique] Without { $rules }, it has exactly one answer.
        [multiple] Without { $rules }, it has more than one answer.
       *[unknown] Without { $rules }, it has an answer, and may have more.
    }
review-short-arrow = The arrow that starts at { $cell } is too short. An arrow needs three cells or more.
spares-ringed =
    { $count ->
        [1] The ringed clue is not needed.
       *[other] The { $count } ringed clues are not needed. Any one of them can go, but the others may then be needed.
    }
spares-rule = It has the same one answer without { $rule }.
spares-unknown =
    { $count ->
        [one] The search reached its limit, so for { $count } clue it is unknown.
       *[other] The search reached its limit, so for { $count } clues it is unknown.
    }
spares-none = Every clue is needed.

## Finishing a draft

finish-arrows = Adds black cells and squares to your arrows.
finish-no-arrows = Adds arrows and clues. Or draw your own arrows first.
finish-pattern = Gives each ? a number, and adds no other clue.
finish-shape = Fills the shape. Or paint a pattern with “? clue” first.
finish-clues = Adds clues. Or paint a pattern with “? clue” first.
finish-contradiction = The draft contradicts itself
finish-conflict = No answer fits what is in the shaded cells, whatever is added.
finish-no-grid = No answer fits this grid.
finish-gave-up = The search gave up
finish-impossible = It cannot be finished
finish-stall =
    { $count ->
        [one] It stalls in { $count } shaded cell.
       *[other] It stalls in { $count } shaded cells.
    }
# $change is advice-change, with finish-ringed as its place.
finish-try = Try { $change }.
finish-ringed =
    { $count ->
        [1] the ringed cell
       *[other] some of the ringed cells
    }

## The answer, and sheets to print

shown-answer =
    { $status ->
        [unique] This is the answer.
        [multiple] This is one answer. The puzzle has others.
       *[unknown] This is one answer. The time ran out before another could be ruled out.
    }
caption-code = Code: { $code }
caption-rating-and-code = Rating { $rating } · Code: { $code }
caption-settings = To play one in omino, enter its code with: { $settings }

## The key to a game's grid

legend-clue = A printed clue
legend-entry = A number that you have written
legend-border = A thick line: a region ends here
legend-black = A black cell, which holds no square
legend-printed-square = A printed square
legend-drawn-square = A square that you have drawn. It counts like a printed one
legend-dot = A dot: this cell stays empty
legend-plus = In an answer, the square that a block adds to the one before it
legend-coordinates = The cell in row 2 and column 3. The numbers around the grid count them.

## What a hint's picture adds to a cell, for a screen reader

remark-letter = in { $letter }
remark-counted = number { $number } in the count
remark-shown = shown to be { $value }
remark-supposed = supposed to be { $value }
remark-struck =
    { $is_supposed ->
        [yes] supposed not to be { $value }
       *[no] not to be { $value }
    }
remark-size =
    { $is_upper ->
        [yes] size at most { $size }
       *[no] size at least { $size }
    }
remark-supposed-size = supposed { remark-size }

## The stages of a hint in the app

stage-look = Look around { $cell }.
stage-step = { $technique }. { $text }
# The first reason follows this at once, so it ends with any space that sentences need.
stage-aim = First, some facts for a move around { $cell }.{ " " }
stage-put = Put { $puts }.
stage-put-one =
    { $count ->
        [one] { $value } in { $cells }
       *[other] { $value } in each of { $cells }
    }
stage-rule-out = Rule { $outs }.
stage-rule-out-one = { $value } out of { $cells }
stage-and = { $first }, and { $next }
stage-enter = Enter it
stage-mark = Mark it
stage-offer = You can have one cell of the answer instead.
stage-copied = This is not a deduction: it is copied from the answer.
stage-fill = Fill it in
stage-many-mistakes = The { $count } marked entries cannot stand. The first is at { $cell }.
stage-no-reason = No short reason was found.
stage-erase =
    { $count ->
        [one] Erase it
       *[other] Erase them
    }
stage-back =
    { $count ->
        [one] Go back { $count } move
       *[other] Go back { $count } moves
    }
stage-back-offer =
    { $count ->
        [one] You can also go back { $count } move, to before your first mistake.
       *[other] You can also go back { $count } moves, to before your first mistake.
    }

## Playing a lesson

practice-task =
    { $count ->
        [one] Use this idea to settle a cell.
       *[other] Use this idea to settle some cells.
    }
practice-rule-out = Tap a blank cell that cannot hold { $value }.
practice-flags = The flagged cells show one place to look.
practice-rings = A dashed ring marks each cell to decide.
practice-yes =
    { $count ->
        [0] Yes. No more cells to go.
        [one] Yes. { $count } more cell to go.
       *[other] Yes. { $count } more cells to go.
    }
practice-filled = That cell is filled already. Try a blank one.
practice-true = That is true, so it stays. Now find a move that this lesson’s idea gives.
practice-uncertain = That may be so, but it is not certain. Look for what has to be.
practice-wrong-value = That is the right cell, but not the right value. Try again.
practice-wrong = Not quite: that would lead to a broken rule. Have another look.
practice-shown = Here is why.
practice-praise = That’s it! Here is why.

## A solution, step by step, in the app

tour-no-answer = This puzzle has no answer, so there is no step to take.
tour-start =
    This is the puzzle as it is printed. { $count ->
        [0] Its solution takes no steps.
        [one] Its solution takes { $count } step.
       *[other] Its solution takes { $count } steps.
    }
tour-grade = Its grade is { $grade }, and its rating is { $rating }.
tour-crux = The crux, which is the hardest step to find, is step { $number }.
tour-found =
    { $count ->
        [0] omino found no steps here.
        [one] omino found { $count } step here.
       *[other] omino found { $count } steps here.
    }
tour-solved = The puzzle is solved.
tour-several = The puzzle has several answers, so no steps can finish it.
tour-beyond = The puzzle has one answer, but the rest of it is beyond omino’s techniques.
tour-late = The time ran out before any more was known.
