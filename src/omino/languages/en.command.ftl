## Techniques

# Each stands alone, as a title. The English names are also the `technique` of a record's steps.
technique-allowed-shapes = allowed shapes
technique-area-count = area count
technique-awkward-number = awkward number
technique-barred-borders = barred borders
technique-barred-neighbour = barred neighbour
technique-barred-shape = barred shape
technique-barred-size = barred size
technique-bottleneck = bottleneck
technique-complete-the-shape = complete the shape
technique-crowding = crowding
technique-deep-what-if = deep what if
technique-exact-copy = exact copy
technique-exact-fit = exact fit
technique-few-shapes = few shapes
technique-find-the-centre = find the centre
technique-forced-join = forced join
technique-keep-apart = keep apart
technique-least-size = least size
technique-lone-hole = lone hole
technique-lone-pair = lone pair
technique-must-contain = must contain
technique-must-fit-inside = must fit inside
technique-no-room = no room
technique-no-shape-fits = no shape fits
technique-no-shape-reaches = no shape reaches
technique-one-number-left = one number left
technique-only-exit = only exit
technique-only-owner = only owner
technique-out-of-reach = out of reach
technique-printed-border = printed border
technique-shared-room = shared room
technique-short-arrow = short arrow
technique-size-bounds = size bounds
technique-stranded-cell = stranded cell
technique-stray-square = stray square
technique-too-big-if-joined = too big if joined
technique-two-blocks-needed = two blocks needed
technique-ways-to-join = ways to join
technique-what-if = what if

## Headings of hints

# Plain words, for a technique whose name means nothing until its lesson has been read.
heading-area-count = counting cells
heading-awkward-number = trying a number
heading-bottleneck = a cell it needs
heading-crowding = too little room
heading-deep-what-if = what if
heading-forced-join = they must join
heading-least-size = smallest size
heading-lone-hole = one empty cell
heading-lone-pair = two empty cells
heading-must-contain = fitting a copy
heading-must-fit-inside = fitting a shape
heading-no-room = trying an arrow cell
heading-no-shape-reaches = trying a square
heading-only-owner = joining an arrow
heading-size-bounds = block sizes
heading-stranded-cell = no number left
heading-stray-square = joining an arrow

## What a hint says first

advice-solved = The puzzle is solved.
advice-no-answer = This puzzle has no answer, so there is no step to take.
advice-late = The time ran out before a mistake or a step was found.
advice-unchecked = The time ran out before your entries could be checked.
# $cells is such as "r1c2 and r3c1" or "the 7 outlined cells".
advice-look = Look at { $cells }.
advice-several-answers = Nothing is wrong so far, but the puzzle has several answers, and no technique settles another cell.
advice-beyond = Nothing is wrong so far, but the next step is beyond omino's techniques.
advice-no-step = No step was found.
advice-mistake = The entry at { $cell } is a mistake: no answer has it.
advice-mistakes = The entries at { $cells } are mistakes.
advice-conflict = The entries at { $cells } cannot all be right: no answer has them together.
advice-reason-too-long = The reason is too long to follow from here.
advice-reason-late = The time ran out before the reason was found.

## Verdicts of hint, explain and check

verdict-line = { $word }: { $text }
# It opens the verdict's line. The last four say how many answers the puzzle has.
verdict-word =
    { $word ->
        [mistake] mistake
        [step] step
        [stuck] stuck
        [solved] solved
        [not-solved] not solved
        [finished] finished
        [unique] unique
        [multiple] multiple
        [none] none
       *[unknown] unknown
    }
# A grade, in the place of that word.
verdict-grade = { $grade }

## Explanations

# It is $steps in the messages below. $tiers is a list of explain-steps-of-tier.
explain-steps =
    { $count ->
        [0] no steps
        [one] { $count } step: { $tiers }
       *[other] { $count } steps: { $tiers }
    }
explain-steps-of-tier = { $count } { $tier }
explain-solved = solved in { $steps }.
explain-rating = Its rating is { $rating }.
explain-beyond = the puzzle has one answer, but the techniques are { explain-stuck }.
explain-stuck =
    { $has_steps ->
        [yes] stuck after { $steps }
       *[no] stuck at the start
    }
explain-no-grade = { explain-why-no-grade }.
explain-why-no-grade =
    { $status ->
        [multiple] it has more than one answer
        [none] it has no answer
        [unique] it has one answer, but time ran out
       *[unknown] time ran out
    }
explain-steps-taken = The techniques took { $steps }.
# $step is explain-step-number, which may be a link.
explain-crux = The crux, which is the hardest step to find, is { $step }.
explain-step-number = step { $number }
# In a terminal, the step's first sentence follows on the same line. $title names its technique.
explain-step-heading =
    { $is_crux ->
        [yes]
            { $is_easy ->
                [yes] { $title } (the crux).
               *[no] { $title } ({ $tier }, the crux).
            }
       *[no]
            { $is_easy ->
                [yes] { $title }.
               *[no] { $title } ({ $tier }).
            }
    }
# The same, before the reason for a mistake.
explain-why = Why?

## An explanation as a web page

document-open = Open in puzz.link
document-puzzle = The puzzle
document-steps = Steps
document-cell-names = A cell is named by its row and column: r2c3 is in row 2 and column 3.
document-few-pictures = To keep this page small, only { $drawn } of the { $count } steps have pictures. The hardest were chosen first.
# For a screen reader: the name of a picture.
document-part = Step { $step }, part { $part }
# A tag beside the step that is hardest to find.
document-crux = crux
document-rows = The picture shows rows { $top } to { $bottom }.
document-columns = The picture shows columns { $left } to { $right }.
document-rows-and-columns = The picture shows rows { $top } to { $bottom } and columns { $left } to { $right }.
# For a screen reader: the small picture of a sign in the key.
document-sample = A sample
document-dot = Known to be empty
document-answer = The answer
document-reached = As far as the steps go
# $summary counts what the grid holds, and has no full stop of its own.
document-summary = { CAPITAL($summary) }.

## The command check

attempt-solved = every rule holds.
attempt-right-so-far = no rule is broken so far.
attempt-mistakes =
    { $count ->
        [one] { $count } mistake, in the marked cells.
       *[other] { $count } mistakes, in the marked cells.
    }
# Each of these two heads a list of faults.
attempt-wrong = Wrong already:
attempt-unfinished = Only unfinished:
# $rule is attempt-rule.
attempt-fault = { CAPITAL($rule) }. { $text }
# A few words that name a kind of fault. A new variant's is in English until it is listed here.
attempt-rule =
    { $id ->
        [changed-clue] changed clue
        [blocks-touch] blocks touch
        [block-on-no-arrow] block on no arrow
        [too-few-blocks] too few blocks
        [wrong-size] wrong size
        [wrong-shape] wrong shape
        [turned-or-flipped] turned or flipped
        [filled-hole] filled hole
        [crossed-border] crossed border
        [region-too-large] region too large
        [region-too-small] region too small
        [unfinished-region] unfinished region
        [no-number-fits] no number fits
        [open-cells] open cells
        [odd-size] odd size
        [even-size] even size
        [larger-than-three] larger than three
        [rectangle] rectangle
        [not-a-rectangle] not a rectangle
        [covers-a-square] covers a square
        [consecutive-neighbours] consecutive neighbours
        [needs-a-third-colour] needs a third colour
        [not-a-snake] not a snake
        [not-symmetric] not symmetric
       *[other] { $english }
    }
attempt-missing = There is no attempt to check.
# $error is in English, as all errors are.
attempt-malformed = { CAPITAL($error) }.
# $form quotes the task's prompt, which is in English.
attempt-no-grid = The reply's answer is not a grid of { attempt-rows } with { attempt-cells } in each. { $form }
attempt-rows =
    { $height ->
        [one] { $height } row
       *[other] { $height } rows
    }
attempt-cells =
    { $width ->
        [one] { $width } cell
       *[other] { $width } cells
    }
attempt-how-to-give = Give a file with the grid's rows, or a record with a 'position' or 'response'.
attempt-use-solve = To learn whether the puzzle itself has one answer, use 'omino solve'.
# What a model's reply is worth, from 0 to 1.
attempt-reward = Reward: { $reward }
# Captions under two small shapes.
attempt-earlier-block = the earlier block
attempt-later-block =
    { $how ->
        [flipped] the next: flipped, with + added
       *[turned] the next: turned, with + added
    }

## Keys to the grids in a terminal. Each follows its sign

terminal-symbol =
    { $symbol ->
        [black] black cell
        [printed-square] printed square
        [drawn-square] drawn square
        [dot] empty
       *[hole] hole
    }
terminal-dark = the darker colour
# It has no sign.
terminal-extra = green: the square that a block adds
terminal-clue = clue
terminal-given-border = given border
terminal-broken = crossed: a rule is broken
terminal-supposed = only supposed
terminal-struck = a 3 is ruled out
terminal-supposed-struck = only supposed not to be a 3
# It has no sign.
terminal-letter = A letter names the { reason-noun } below it

## Lines under a step's picture in a terminal, for the marks that it cannot draw

# $name is a letter, or terminal-unnamed.
terminal-bound =
    { $is_supposed ->
        [yes]
            { $is_upper ->
                [yes] { $name } would have a size of at most { $size }.
               *[no] { $name } would have a size of at least { $size }.
            }
       *[no]
            { $is_upper ->
                [yes] { $name } has a size of at most { $size }.
               *[no] { $name } has a size of at least { $size }.
            }
    }
terminal-unnamed = A { reason-noun } on { $cell }
terminal-guessed = The "{ reason-guess-tag }" cells: { $cells }
terminal-counted = Counted: { $cells }
terminal-extra-square = The extra square (+): { $cells }
terminal-goals = Diamond-marked, as in reach: { $cells }
terminal-route = One way: { $cells }
terminal-opposite = Opposite: { $cells }
terminal-centre = Dotted centre: { $cell }
terminal-centre-between = Dotted centre: between { $first } and { $last }
