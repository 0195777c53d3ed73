## Dates

date-in-words = { date-weekday } { $day } { date-month } { $year }
# For a narrow panel, where the date above would be too small to read.
date-in-brief = { date-in-words }
date-weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## Books: titles and sections

# A name, and what it stands for or holds.
book-labelled = { $label }: { $text }
book-title-with-variants = { $genres }, with variants
# For the PDF's metadata.
book-keywords = puzzles, { $title }
# The grade `beyond`, as a reader who knows no other grade needs it. The code may give it a capital.
book-grade-beyond = beyond expert
book-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
# The default subtitles.
book-count-of-grade =
    { $count ->
        [one] { $count } { book-tier } puzzle
       *[other] { $count } { book-tier } puzzles
    }
book-tier =
    { $grade ->
        [easy] { grade-easy }
        [medium] { grade-medium }
        [hard] { grade-hard }
       *[expert] { grade-expert }
    }
book-count-of-grades = { book-count }, from { $easiest } to { $hardest }
book-puzzles = Puzzles
book-puzzle-span =
    { $count ->
        [1] Puzzle { $first }
       *[other] Puzzles { $first }–{ $last }
    }
book-about-easy = Every step follows from a look at a few cells.
book-about-medium = Some steps call for a wider look at the grid.
book-about-hard = Some steps mean weighing several possibilities at once.
book-about-expert = Somewhere you will have to ask “what if?” and follow it through.
book-about-beyond = Each has one answer, but finding it may take trial and error.

## Books: the first and last pages

book-title-page = Title page
book-promise = Every puzzle in this book has been proved to have exactly one answer. The grades are computed from the hardest kind of reasoning that each puzzle needs.
book-contents = Contents
book-introduction = Introduction
book-about-the-author = About the author
# A table to note solving times in, and its four narrow columns.
book-log = Solving log
book-log-number = No.
book-log-date = Date
book-log-time = Time
book-log-notes = Notes

## Books: rules and techniques

book-how-to-solve = How to solve { $genre }
book-worked-example = A worked example
book-solved-example = A solved example
book-the-puzzle = The puzzle
book-example-step = Step { $number }
book-the-answer = The answer
book-rules-of = The rules of { $variants }
book-extra-rules = Extra rules
book-more-rules =
    { $count ->
        [1] All the usual rules hold in the next puzzles, and so does this one.
       *[other] All the usual rules hold in the next puzzles, and so do these.
    }
book-more-rules-in-some = All the usual rules hold in every puzzle. Some of the next ones also have one or more of these, which then stand under their grid.
book-variant-example = With the usual rules alone, this puzzle would have several answers. Now it has one.
book-techniques-of = { $genre } techniques
book-about-techniques = These ways of reasoning come easiest first, each with a small example. r2c3 is row 2, column 3. The pictures use these marks.

## Books: puzzles, hints and answers

book-by = by { $author }
# Over a patch of dots.
book-working-room = Room for working
# These four stand under a grid. The brief ones are for a narrow place.
book-hint-pages = Hints on pages { $first } and { $second }
book-hint-pages-brief = Hints p. { $first }, { $second }
book-answer-page = Answer on page { $page }
book-answer-page-brief = Answer p. { $page }
book-first-hints = First hints
book-first-hint-span =
    { $count ->
        [1] First hint { $first }
       *[other] First hints { $first }–{ $last }
    }
book-about-first-hints = Each shows a place to begin. Count rows from the top, and columns from the left. If you are stuck later, turn to the second hint.
book-second-hints = Second hints
book-second-hint-span =
    { $count ->
        [1] Second hint { $first }
       *[other] Second hints { $first }–{ $last }
    }
book-second-hints-overleaf = Second hints begin overleaf.
book-about-second-hints = Each is for the step that is hardest to find, and says when that comes. Work in your own grid: the picture only shows where to look, and leaves out most of what you have filled in.
book-no-hint = No step of this one can be hinted at.
# In which third of a solution its hardest step comes.
book-hint-when =
    { $third ->
        [1] early on
        [2] about halfway
       *[3] near the end
    }
book-answers = Answers
book-answer-span =
    { $count ->
        [1] Answer { $first }
       *[other] Answers { $first }–{ $last }
    }
book-answers-overleaf = Answers begin overleaf.
# Over a small answer: where its puzzle is.
book-on-page = page { $page }

## Worksheets

worksheet-name = Name
worksheet-date = Date
worksheet-rule-of-some = Only in { $variant } puzzles: { $rule }
# Under the puzzle and the answer of an example with variants.
worksheet-example-puzzle = You need every rule to solve this one.
worksheet-example-answer = Only this answer keeps them all.
# $sheet is such as 4711-2: the number of its set, and its place in that.
worksheet-label = Sheet { $sheet }
worksheet-on-sheet = sheet { $sheet }
worksheet-hints-heading = Hints for set { $set }
worksheet-key-heading = Answer key for set { $set }
worksheet-order = For the teacher: from the gentlest to the toughest, the sets are { $sets }.
# The next three are the $part at the foot of a page.
worksheet-hints = Hints { $set }
worksheet-key = Key { $set }
worksheet-techniques = Techniques
worksheet-folio = { $part }, page { $page } of { $pages }
worksheet-folio-brief = { $part }, { $page }/{ $pages }

## Covers

# The code sets this in capitals, as it does `cover-kind-of`.
cover-kind = Logic puzzles
cover-kind-of = { $genre } logic puzzles
# Beside the number of puzzles, which is drawn much larger.
cover-noun =
    { $count ->
        [one] PUZZLE
       *[other] PUZZLES
    }
cover-large-print = LARGE PRINT
# The next three stand in a small star, on the lines that they have here.
cover-star-large-print =
    LARGE
    PRINT
cover-star-hints =
    HINTS
    INSIDE
cover-star-logic =
    PURE
    LOGIC
cover-grades = From { $easiest } to { $hardest }
cover-grade = Level: { $grade }
# Each look has its own headline on the back.
cover-headline-mosaic = Sharpen your pencil!
cover-headline-classic = A quiet hour, well spent
cover-headline-modern = One grid. One answer.
cover-headline-kiosk = Can you crack the grid?
cover-twist = { $variant } adds a twist.
cover-twists = Extra rules add a twist: { $variants }.
cover-offer-rules = New to it? The rules and a worked example will get you started.
cover-offer-logic = From there, all you need is a pencil and the pleasure of working it out.
cover-offer-hints = If you get stuck, a hint points the way and leaves the solving to you.
# The facts are short lines beside the barcode. A size is such as 7×7.
cover-fact-size = { book-count }, { $size }
cover-fact-sizes = { book-count }, { $smallest } to { $largest }
cover-fact-unique = Each has exactly one answer
cover-fact-no-guessing = No guessing needed
cover-fact-techniques = Techniques, step by step
cover-fact-rules = Rules and a worked example
cover-fact-hints-and-answers = Hints and all the answers
cover-fact-hints = A hint for every puzzle
cover-fact-answers = All the answers at the back

## Dailies' panels

# The titles that the pictures' files hold.
panel-name = { $title }, { $date }
panel-answer-name = { panel-name }: the answer
panel-extra-rule = Extra rule: { $variant }
panel-yesterday = Yesterday’s answer
panel-example = An example

## Printed hints: cells, things and values

# The messages after these get them as variables, and may inflect them with PHRASE.
nudge-ringed-cell = the ringed cell
nudge-cell = row{ "\u00A0" }{ $row }, column{ "\u00A0" }{ $column }
nudge-lettered =
    { $genre ->
        [fillomino] group{ "\u00A0" }{ $letter }
       *[evolomino] block{ "\u00A0" }{ $letter }
    }
nudge-thing-on-ring =
    { $genre ->
        [fillomino] the ringed cell’s group
       *[evolomino] the ringed cell’s block
    }
nudge-thing-at =
    { $genre ->
        [fillomino] the { $number } at { $cell }
       *[evolomino] the block at { $cell }
    }
# A group or block that exists only under a supposition.
nudge-new-thing-at =
    { $genre ->
        [fillomino] the group that then covers { $cell }
       *[evolomino] the block that then covers { $cell }
    }
# What a cell holds. In Evolomino, the $number 0 is an empty cell.
nudge-value =
    { $genre ->
        [fillomino] { value-number }
       *[evolomino]
            { $number ->
                [0] empty
               *[other] a square
            }
    }

## Printed hints: any step

# A printed hint asks the question that a step answers, and gives no answer.
# $target is the cell that the step is about, and $things are groups or blocks in its reason.
nudge-look-at =
    { $has_things ->
        [yes] Look closely at { $target }, and at { $things }.
       *[no] Look closely at { $target }.
    }
nudge-by-variant = What does this puzzle’s extra rule allow at { $target }?
nudge-later = When simple steps run out, look at { $place }.
nudge-later-what-if = When simple steps run out, ask “what if?” at { $cell }.
nudge-rule-out = First rule out { $value } at { $cell }.
nudge-rule-out-both = First rule out { $value } at { $cell }, and { $other_value } at { $other_cell }.
nudge-size-helps =
    { $is_upper ->
        [yes] It helps to show that { $thing } has at most { nudge-size }.
       *[no] It helps to show that { $thing } has at least { nudge-size }.
    }
nudge-size =
    { $genre ->
        [fillomino]
            { $size ->
                [one] { $size } cell
               *[other] { $size } cells
            }
       *[evolomino]
            { $size ->
                [one] { $size } square
               *[other] { $size } squares
            }
    }
nudge-suppose =
    { $is_empty ->
        [yes] Suppose that { $cell } is empty.
       *[no] Suppose that { $cell } is { $value }.
    }
nudge-suppose-not =
    { $is_empty ->
        [yes] Suppose that { $cell } is not empty.
       *[no] Suppose that { $cell } is not { $value }.
    }
nudge-follow =
    { $steps ->
        [one] Pencil in what follows, for about { $steps } step.
       *[other] Pencil in what follows, for about { $steps } steps.
    }
nudge-follow-from =
    { $steps ->
        [one] Pencil in what follows, for about { $steps } step, starting with { $thing }.
       *[other] Pencil in what follows, for about { $steps } steps, starting with { $thing }.
    }
nudge-suppose-again = On the way, try both cases for { $cell }.
nudge-mind-sizes =
    { $genre ->
        [fillomino] Keep in mind how large each group may be.
       *[evolomino] Keep in mind how large each block may be.
    }
nudge-what-breaks =
    { $has_things ->
        [yes] Which rule is then broken near { $things }?
       *[no] Which rule is then broken?
    }

## Printed hints: Fillomino's steps

nudge-fillomino-note = A group is a region that is not finished yet, and a pocket is a patch of empty cells.
# From here on, $group, $other and $things name groups.
# $number, $value, $pocket and $finished hold numbers, and each other variable names one cell.
nudge-across-border = Which number can the printed border keep out of { $outcome }?
nudge-too-big-if-joined = Could { $outcome } be { $value }? Count the cells that it would join.
nudge-where-next =
    { $finished ->
        [0] Where can { $group } grow?
       *[other] Where can { $group } grow? It must not touch a finished { $number }.
    }
nudge-enough-room = How many more cells does { $group } need, and how many can it reach?
nudge-group-bottleneck = Count the room on each side of { $group }. Which cell can it not do without?
nudge-alone = { CAPITAL($outcome) } has no empty cell beside it. Does it join a neighbour, or stand alone?
nudge-lone-pair = { CAPITAL($outcome) } is shut in with one other empty cell. What can the two be?
nudge-pocket = { CAPITAL($cell) } lies in a pocket of { nudge-pocket-size }. List the numbers that could fit there or reach in, and rule them out one by one.
nudge-pocket-size =
    { $pocket ->
        [one] { $pocket } empty cell
       *[other] { $pocket } empty cells
    }
nudge-at-most = List the numbers that { $cell } could be, and rule them out one by one.
nudge-must-join = Can { $group } be finished without touching { $other }? If not, how can they meet?
nudge-cannot-join = Could { $group } and { $other } be one region? If not, they must not touch. Which of them is then short of room?
nudge-must-cover = Rule out the smallest numbers for { $cells }. Which cells must its region then cover, and what does that rule out next?
nudge-none-to-spare =
    { COUNT($needs) ->
        [one] The same empty cells must serve 1 group, including { $things }. Add up the cells that they need, and count those that they can reach.
       *[other] The same empty cells must serve { COUNT($needs) } groups, including { $things }. Add up the cells that they need, and count those that they can reach.
    }
nudge-spare = Count the pocket of empty cells around { $cell }, and take away what the groups beside it must use. Which numbers are left for the cell?
nudge-one-region = Finished regions wall in an area around { $target }. Count all its cells, and take away what the other numbers need. Is there room for two regions of { $number }s?
nudge-must-enter = Could new regions alone fill the pocket at { $target }? Which group can enter?
nudge-neighbours-barred = Which numbers may not lie beside { value-number }, as at { $cells }?
nudge-shape-barred = Could { $guess } be { $value }? Look at the shape that this would make.
nudge-shape-needs = Which cells must { $group } take to have a shape that the rules allow?
nudge-mark-joins = What does the mark in { $cell } say about the cells beside it?
nudge-must-cover-by-rule = How small can the region over { $cells } be? Which cells must it then cover?
nudge-confined = How far can a region over { $cell } spread in an allowed shape? Rule out the numbers that are left, one by one.
nudge-allowed-shapes = Sketch the shapes that a region of { $number }s may have. Where can one cover { $in_sight }?
nudge-turned-copy = Where can the centre of { $group } still lie? Give the group a half turn about each such point, and see where its cells land.
nudge-grow-by-rule = Grow { $group } cell by cell in an allowed shape. Which cell does it always take?
nudge-layout-barred = Could { $guess } be { $value }? Draw the borders that this would make.
nudge-must-match = Draw the borders around { $cell }. Could it differ from all its neighbours?
nudge-ways = Sketch the few ways to finish { $group }, and drop any that break a rule. Which cell do all the others cover, or touch?

## Printed hints: where a supposition fails in Fillomino

nudge-then-room = Does { $group } then have room to finish?
nudge-then-number-left = Which number is then left for { $cell }?
nudge-then-pair-stranded = Which number is then left for { $cells }?
nudge-then-shape-broken = Can the region at { $cells } then have a shape that the rules allow?
nudge-then-allowed-shapes =
    { $number ->
        [one] Does an allowed shape of { $number } cell then fit over { $in_sight }?
       *[other] Does an allowed shape of { $number } cells then fit over { $in_sight }?
    }
nudge-then-turned-copy = Is there then a point that could be the centre of { $group }?
nudge-then-growth-stuck = Can { $group } then grow to its size in an allowed shape?
nudge-then-neighbours-broken = Which numbers are then side by side at { $cells }?
nudge-then-must-enter = Can the pocket of { nudge-pocket-size } then be filled?
nudge-then-too-big = How large is the region at { $cells } then?
nudge-then-too-few-to-share = Is there then room for all the groups near { $things }?
nudge-then-ways = Sketch the few ways to finish { $group }. What does each do to the cells around it?
nudge-then-ways-at = Sketch the few ways to finish its region. What does each do to the cells around it?

## Printed hints: Evolomino's steps

# From here on, $block, $earlier, $later and $stray name blocks, and each other variable names one cell.
nudge-two-blocks = Where can two blocks stand, apart, on the arrow through { $arrow }?
nudge-alone-so-empty = If a block stood on { $outcome }, where would its arrow’s other block go?
nudge-joining = Which cells would join { $block } to a second arrow cell?
nudge-stray-exit = { CAPITAL($block) } is on no arrow yet. Which way can it grow?
nudge-stray-bottleneck = { CAPITAL($stray) } must join an arrow. Which cell does every way there use?
nudge-ways-to-stray = { CAPITAL($stray) } must join an arrow. Which arrow cells can it reach, and which of their blocks may be large enough to take it in?
nudge-cut-off = Could a square on { $outcome } be joined to any arrow?
nudge-who-reaches = Which block could reach { $target }? Work out how large each may be.
nudge-finished = Compare { $block } with the other blocks of its arrow. How many squares may it have?
nudge-too-many-joined = Compare { $block } with the other blocks of its arrow. How many squares may it have, and what can it not take in?
nudge-must-grow = Compare { $block } with the other blocks of its arrow. How many squares does it need, and where can they go?
nudge-none-before = How large would a block before { $block } be?
nudge-none-between = Compare the sizes of { $earlier } and { $later }. Could a block come between?
nudge-none-after = How large would a block after { $earlier } be? Where is there room for one?
nudge-if-a-block = If a block stood on { $outcome }, how large must it be, and how large could it be?
nudge-slide = { CAPITAL($later) } holds a copy of { $earlier }. Slide that shape about, without turning it.
nudge-one-place = { nudge-slide } Where does it fit?
nudge-places = { nudge-slide } Which cell does it cover wherever it fits?
nudge-matches = { nudge-slide } Few places suit the room and the size of both.
nudge-places-back = { CAPITAL($later) } is { $earlier } plus one square. Slide its shape back onto the earlier block. Which square can be the extra one?
# Here $stray is a cell, or 0.
nudge-shapes =
    { $stray ->
        [0] Sketch the few shapes that { $block } can have. Keep those that suit the other blocks of its arrow. What do they agree on?
       *[other] Only { $block } can take in the square on { $stray }. Sketch the shapes that do so. Keep those that suit the other blocks of its arrow. What do they agree on?
    }

## Printed hints: where a supposition fails in Evolomino

nudge-then-two-arrow-cells = How many arrow cells does { $block } then cover?
nudge-then-two-blocks = Is there then space for two blocks on the arrow through { $arrow }?
nudge-then-joins = Can { $stray } then join an arrow?
nudge-then-too-small = How many squares does { $block } then need, and has it room for them?
nudge-then-too-large = How many squares does { $block } then have, and how many may it have?
nudge-then-fits =
    { $is_back ->
        [yes] Can { $later } then have the shape of { $earlier }, plus one square?
       *[no] Does a copy of { $earlier } then fit { $later }?
    }
nudge-then-matches = Can { $later } then hold a copy of { $earlier }, without growing too large?
nudge-then-shapes = Does any shape for { $block } then suit the other blocks of its arrow?
