## Reasons: cells, numbers and letters
##
## A claim's message has the claim's fields as variables. Cells, numbers, lists of numbers and
## lettered things are said by reason-place, reason-number, reason-numbers and reason-thing. These
## also see whatever PHRASE is given, so a language can have forms of its own, such as cases.
## COUNT gives how many cells or numbers a variable holds.

cell-coordinates = r{ $row }c{ $column }
cell-run = { $first } to { $last }
mark-look =
    { $mark ->
       *[subject] outlined
        [obstacle] hatched
        [room] shaded
        [ghost] dashed
        [result] ringed
        [broken] crossed
        [numbered] counted
        [extra] marked +
        [goal] diamond-marked
    }
# The cells by name, or by their mark if $runs is empty, as it is when they are too many to read.
reason-cells-briefly =
    { COUNT($runs) ->
        [0] the { $count } { mark-look } cells
       *[other] { LIST($runs) }
    }
# $count cells. $cells names each and $runs names rows of them, unless they are too many to read.
# If they have a value, $entry is "empty", "square" or "number", and $number is that number.
reason-place =
    { $form ->
       *[cells] { reason-cells }
        [any] { reason-any-cell }
        [value] { reason-value }
        [is] { reason-cells-are } { reason-value }
        [is-not] { reason-cells-are } not { reason-value }
        [cannot-be] { reason-cells } cannot be { reason-value }
        [tagged] the cells tagged “{ reason-guess-tag }” are { reason-value }
        [tagged-not] the cells tagged “{ reason-guess-tag }” are not { reason-value }
        [cell-count] { PHRASE($count, form: "cells") }
        [square-count] { PHRASE($count, form: "squares") }
    }
reason-cells =
    { $at ->
        [start]
            { COUNT($cells) ->
                [0] All of { reason-cells-named }
                [one] Cell { reason-cells-named }
               *[other] Cells { reason-cells-named }
            }
       *[middle] { reason-cells-named }
    }
reason-cells-named =
    { COUNT($runs) ->
        [0] the { reason-marked-cells }
       *[other] { LIST($runs) }
    }
reason-any-cell =
    { COUNT($cells) ->
        [0] one of the { reason-marked-cells }
       *[other] { LIST($cells, last: "or") }
    }
reason-cells-are =
    { $count ->
        [one] { reason-cells } is
       *[other] { reason-cells } are
    }
# The count is a word, because "the 5" could be read as a number on the grid.
reason-marked-cells =
    { $count ->
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    } { mark-look } cells
reason-value =
    { $entry ->
        [empty] empty
        [square]
            { $count ->
                [one] a square
               *[other] squares
            }
       *[number]
            { $count ->
                [one] { reason-a-number }
               *[other] { $number }s
            }
    }
reason-number =
    { $form ->
       *[plain] { $number }
        [a] { reason-a-number }
        [cells] { reason-cell-count }
        [more-cells] { reason-more-cell-count }
        [squares] { reason-square-count }
    }
reason-a-number =
    { VOWEL($number) ->
        [yes] an { $number }
       *[no] a { $number }
    }
reason-cell-count =
    { COUNT($number) ->
        [0] no cells
        [one] 1 cell
       *[other] { $number } cells
    }
reason-more-cell-count =
    { COUNT($number) ->
        [0] no more cells
        [one] 1 more cell
       *[other] { $number } more cells
    }
reason-square-count =
    { COUNT($number) ->
        [0] no squares
        [one] 1 square
       *[other] { $number } squares
    }
# Any one of some numbers. They are a run if they are many, and none is missing from first to last.
reason-numbers =
    { $is_run ->
        [yes] any number from { $first } to { $last }
       *[no]
            { $is_many ->
                [yes] { LIST($numbers, last: "or") }
               *[no] { LIST($numbers, last: "or", form: "a") }
            }
    }
reason-sum = { $first } + { $next }
# A group or block. It is new when a step first names it. A site is a block that is not drawn yet.
# At the start of a sentence, a bare "A" would read as the article.
reason-thing =
    { $at ->
        [start]
            { $is_new ->
                [yes] { CAPITAL(reason-new-thing) }
               *[no] { CAPITAL(reason-noun) } { $letter }
            }
       *[middle]
            { $is_new ->
                [yes] { reason-new-thing }
               *[no] { $letter }
            }
    }
reason-new-thing =
    { $is_site ->
        [yes] a { reason-noun } on { $cell } ({ $letter })
       *[no] { reason-noun } { $letter } ({ $cell })
    }
reason-noun =
    { $noun ->
        [block] block
       *[group] group
    }

## Reasons: suppositions, and what else a page says round its claim

# The tag on a cell whose value is supposed. It has room for about five letters.
reason-guess-tag = if
# One of $guesses below. Every page of its case repeats it, so many cells go by their tags.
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
# What a page opens with, in bold. $unnamed counts the earlier suppositions that it leaves out.
reason-supposing =
    { $is_new ->
        [yes]
            { COUNT($unnamed) ->
                [0] Suppose that { LIST($guesses) }:
                [one] Suppose that { LIST($guesses) }, after 1 earlier supposition:
               *[other] Suppose that { LIST($guesses) }, after { $unnamed } earlier suppositions:
            }
       *[no]
            { COUNT($unnamed) ->
                [0] Still supposing that { LIST($guesses) }:
                [one] Still supposing that { LIST($guesses) }, after 1 earlier supposition:
               *[other] Still supposing that { LIST($guesses) }, after { $unnamed } earlier suppositions:
            }
    }
# It must start with $supposition. $text is one or more whole sentences.
reason-under-supposition = { $supposition } { LOWERCASE($text) }
# $text, which is whole sentences, rests on a rule-out. $cells is empty if they are many.
reason-citing =
    { COUNT($cells) ->
        [0] With { PHRASE($number, form: "a") } ruled out where it is struck through, { LOWERCASE($text) }
       *[other] With { PHRASE($number, form: "a") } ruled out at { $cells }, { LOWERCASE($text) }
    }
# $joined lists letters, or one cell.
reason-has-joined = { CAPITAL(reason-noun) } { $letter } is now joined to { LIST($joined) }.
reason-case-fails =
    { $depth ->
        [one] The supposition fails.
       *[other] The last supposition fails.
    }
reason-therefore =
    { $depth ->
        [one] The supposition fails, so { PHRASE($outcome, form: "is") }.
       *[other] The last supposition fails, so { PHRASE($outcome, form: "is") }.
    }
reason-therefore-not =
    { $depth ->
        [one] The supposition fails, so { PHRASE($outcome, form: "cannot-be") }.
       *[other] The last supposition fails, so { PHRASE($outcome, form: "cannot-be") }.
    }
reason-so-far = All that is drawn as supposed here follows. The next step goes on from there.

## Reasons: captions under small figures

caption-place = Place { $number }
caption-shape = Shape { $number }
caption-way = Way { $number }
caption-closest-try = Closest try
caption-over-the-edge = + is off the grid
caption-turned = Turned

## Reasons: the key to the marks

reason-key-subject = Outlined: look here
reason-key-obstacle = Hatched: what sets a limit
reason-key-room = Shaded: cells that could be used
reason-key-ghost = Dashed: a shape to try
reason-key-result = Ringed: what follows
reason-key-struck = Ruled out
reason-key-broken = Crossed: a rule is broken
reason-key-count = Counts the cells spoken of
reason-key-figure = Small grey shape: one that the { reason-noun } has, or could grow into
reason-key-guess = What we suppose
reason-key-supposed = Only supposed, not known
reason-key-supposed-empty = Only supposed empty
reason-key-supposed-struck = Only supposed not to be
reason-key-supposed-result = What would follow
reason-key-letter = A { reason-noun }’s name
reason-key-bound = Size: ≤ at most, ≥ at least
reason-key-supposed-bound = Supposed size: ≤ at most, ≥ at least
reason-key-fillomino-route = Line: joins cells that the half turn swaps
reason-key-fillomino-centre = Dot: the centre of a half turn
# Evolomino's are short, so that a page's key leaves its figures room on a phone.
reason-key-evolomino-obstacle = Hatched: off limits
reason-key-evolomino-room = Shaded: could be used
reason-key-evolomino-ghost = Dashed: shape slid here
reason-key-evolomino-route = One way to an arrow
reason-key-evolomino-goal = Arrow cell in reach
reason-key-evolomino-count = Counts the cells
reason-key-evolomino-extra = The extra square
reason-key-evolomino-figure = The block, drawn small
reason-key-evolomino-supposed = Supposed square
reason-key-evolomino-supposed-empty = Supposed empty
reason-key-evolomino-bound = Size of a block there: ≤ at most, ≥ at least

## Evolomino's reasons: a block has one arrow cell, and an arrow has two blocks

reason-evolomino-joining =
    { COUNT($others) ->
        [0]
            { COUNT($outcome) ->
                [one] A square on { PHRASE($outcome, form: "any") } would join { $block } to a second arrow cell, so it is empty.
               *[other] A square on { PHRASE($outcome, form: "any") } would join { $block } to a second arrow cell, so they are empty.
            }
       *[other]
            { COUNT($outcome) ->
                [one] A square on { PHRASE($outcome, form: "any") } would join { $block } to a second arrow cell, directly or through a hatched block, so it is empty.
               *[other] A square on { PHRASE($outcome, form: "any") } would join { $block } to a second arrow cell, directly or through a hatched block, so they are empty.
            }
    }
reason-evolomino-all-joining =
    { COUNT($outcome) ->
        [one] A square on { PHRASE($outcome, form: "any") } would join a block to a second arrow cell, so it is empty.
       *[other] A square on { PHRASE($outcome, form: "any") } would join a block to a second arrow cell, so they are empty.
    }
reason-evolomino-on-two-arrow-cells = { PHRASE($block, at: "start") } has { COUNT($cells) } squares on arrows, but a block has exactly one.
reason-evolomino-short-arrow = This arrow needs two blocks that do not touch, and has only 3 cells. So they stand on its ends: { PHRASE($outcome, form: "is") }.
reason-evolomino-second-block = This arrow needs another block, which must not touch the one that it has, so { PHRASE($outcome, form: "is") }.
reason-evolomino-two-blocks = This arrow needs two blocks that do not touch, and only { $left } are left, so { PHRASE($outcome, form: "is") }.
reason-evolomino-no-two-blocks = Every arrow passes through two or more blocks, but the crossed one has no space for two that do not touch.
reason-evolomino-alone-so-empty =
    { COUNT($outcome) ->
        [one] A block on { $outcome } would leave this arrow no space for the other block that it needs, so it is empty.
       *[other] A block on { $outcome } would leave this arrow no space for the other block that it needs, so they are empty.
    }

## Evolomino's reasons: every square is joined to an arrow

reason-why-hatched =
    { COUNT($barred) ->
        [0] { "" }
       *[other] { " " }(a hatched cell would give it two arrow cells)
    }
reason-sources = Through the shaded cells it can reach only { $sources }{ reason-why-hatched }.
reason-evolomino-stray-exit =
    { COUNT($outcome) ->
        [one] { PHRASE($block, at: "start") } is on no arrow yet, so it must grow. Its only way out leads through { $outcome }, so that cell is a square.
       *[other] { PHRASE($block, at: "start") } is on no arrow yet, so it must grow. Its only way out leads through { $outcome }, so those cells are squares.
    }
reason-evolomino-stranded =
    { COUNT($area) ->
        [0] { PHRASE($stray, at: "start") } cannot reach an arrow, but every block needs a square on one.
       *[other] { PHRASE($stray, at: "start") } cannot reach an arrow through the shaded cells, but every block needs a square on one.
    }
reason-evolomino-bottleneck =
    { PHRASE($stray, at: "start") } must reach an arrow cell{ reason-why-hatched }. { COUNT($outcome) ->
        [one] Every way there uses { $outcome }, so that cell is a square.
       *[other] Every way there uses { $outcome }, so those cells are squares.
    }
reason-evolomino-ways-to-stray = { PHRASE($stray, at: "start") } must join an arrow cell. { reason-sources }
reason-evolomino-too-far-to-join =
    { COUNT($without) ->
        [0] { PHRASE($block, at: "start") } needs at least { COUNT($counted) } squares in all to join { $stray }, as counted.
       *[other] If { PHRASE($without, form: "is") }, { $block } needs at least { COUNT($counted) } squares in all to join { $stray }, as counted.
    } { COUNT($surplus) ->
        [0] But it can have at most { $most }.
       *[other] But it can have at most { $most } (squares beyond that limit are crossed).
    }
reason-evolomino-joined =
    { $is_source ->
        [yes]
            { COUNT($outcome) ->
                [one] { PHRASE($stray, at: "start") } can join an arrow only at { PHRASE($sources, form: "any") }, so that cell is a square.
               *[other] { PHRASE($stray, at: "start") } can join an arrow only at { PHRASE($sources, form: "any") }, so those cells are squares.
            }
       *[no]
            { $has_detour ->
                [yes]
                    { COUNT($outcome) ->
                        [one] { PHRASE($stray, at: "start") } can join an arrow only at { PHRASE($sources, form: "any") }. Every way there that is short enough uses { $outcome }, so that cell is a square.
                       *[other] { PHRASE($stray, at: "start") } can join an arrow only at { PHRASE($sources, form: "any") }. Every way there that is short enough uses { $outcome }, so those cells are squares.
                    }
               *[no]
                    { COUNT($outcome) ->
                        [one] { PHRASE($stray, at: "start") } can join an arrow only at { PHRASE($sources, form: "any") }. Every way there uses { $outcome }, so that cell is a square.
                       *[other] { PHRASE($stray, at: "start") } can join an arrow only at { PHRASE($sources, form: "any") }. Every way there uses { $outcome }, so those cells are squares.
                    }
            }
    }
reason-evolomino-cut-off =
    { COUNT($outcome) ->
        [one] A square on { PHRASE($outcome, form: "any") } could not be joined to any arrow, so it is empty.
       *[other] A square on { PHRASE($outcome, form: "any") } could not be joined to any arrow, so they are empty.
    }
reason-evolomino-ways-in = A square on { PHRASE($cells, form: "any") } must join an arrow cell. { reason-sources }
reason-evolomino-too-far =
    { COUNT($block) ->
        [0] A block on { PHRASE($sources, form: "any") } is limited to the size on that cell’s tag. It cannot reach past the shaded cells, so { PHRASE($outcome, form: "is") }.
       *[other]
            { $spare ->
                [0] { PHRASE($block, at: "start") } can have at most { PHRASE($most, form: "squares") }, which its outline already holds. It cannot grow, so { PHRASE($outcome, form: "is") }.
               *[other] { PHRASE($block, at: "start") } can have at most { PHRASE($most, form: "squares") }, just { $spare } more than its outline holds. It cannot reach past the shaded cells, so { PHRASE($outcome, form: "is") }.
            }
    }

## Evolomino's reasons: each block adds one square

reason-their-most =
    { $is_finished ->
        [yes] { PHRASE($other, at: "start") } is finished with { PHRASE($theirs, form: "squares") }.
       *[no]
            { COUNT($counted) ->
                [0]
                    { $theirs ->
                        [one] { PHRASE($other, at: "start") } has at most { $theirs } square.
                       *[other] { PHRASE($other, at: "start") } has at most { $theirs } squares.
                    }
               *[other] { PHRASE($other, at: "start") } has room for only the { $theirs } counted cells.
            }
    }
reason-their-least =
    { COUNT($counted) ->
        [0] { PHRASE($other, at: "start") } needs at least { PHRASE($theirs, form: "squares") }.
       *[other]
            { $is_finished ->
                [yes] { PHRASE($other, at: "start") } has { PHRASE($theirs, form: "squares") }.
               *[no] { PHRASE($other, at: "start") } already has { PHRASE($theirs, form: "squares") }.
            }
    }
reason-blocks-that-fit =
    { $between ->
        [0] no space for a block
        [one] at most 1 block
       *[other] at most { $between } blocks
    }
reason-evolomino-room-for =
    { $is_drawn ->
        [yes] { PHRASE($block, at: "start") } has room for only { PHRASE($counted, form: "square-count") }, as counted{ reason-why-hatched }.
       *[no] { PHRASE($block, at: "start") } would have room for only { PHRASE($counted, form: "square-count") }, as counted{ reason-why-hatched }.
    }
reason-evolomino-at-most-after =
    { reason-their-most } { $is_drawn ->
        [yes] Each block adds one square, and { $block } comes later, with { reason-blocks-that-fit } between, so { $block } has at most { $size }.
       *[no] Each block adds one square, and { $block } would come later, with { reason-blocks-that-fit } between, so { $block } has at most { $size }.
    }
reason-evolomino-at-most-before =
    { reason-their-most } { $is_drawn ->
        [yes]
            { $between ->
                [0] Each block adds one square, and { $block } comes earlier, so { $block } has at most { $size }.
                [one] Each block adds one square, and { $block } comes earlier, with the block on { $middle } between, so { $block } has at most { $size }.
               *[other] Each block adds one square, and { $block } comes earlier, with the blocks on { $middle } between, so { $block } has at most { $size }.
            }
       *[no]
            { $between ->
                [0] Each block adds one square, and { $block } would come earlier, so { $block } has at most { $size }.
                [one] Each block adds one square, and { $block } would come earlier, with the block on { $middle } between, so { $block } has at most { $size }.
               *[other] Each block adds one square, and { $block } would come earlier, with the blocks on { $middle } between, so { $block } has at most { $size }.
            }
    }
reason-evolomino-at-least-before =
    { reason-their-least } { $is_drawn ->
        [yes] Each block adds one square, and { $block } comes earlier, with { reason-blocks-that-fit } between, so { $block } needs at least { $size }.
       *[no] Each block adds one square, and { $block } would come earlier, with { reason-blocks-that-fit } between, so { $block } needs at least { $size }.
    }
reason-evolomino-at-least-after =
    { reason-their-least } { $is_drawn ->
        [yes]
            { $between ->
                [0] Each block adds one square, and { $block } comes later, so { $block } needs at least { $size }.
                [one] Each block adds one square, and { $block } comes later, with the block on { $middle } between, so { $block } needs at least { $size }.
               *[other] Each block adds one square, and { $block } comes later, with the blocks on { $middle } between, so { $block } needs at least { $size }.
            }
       *[no]
            { $between ->
                [0] Each block adds one square, and { $block } would come later, so { $block } needs at least { $size }.
                [one] Each block adds one square, and { $block } would come later, with the block on { $middle } between, so { $block } needs at least { $size }.
               *[other] Each block adds one square, and { $block } would come later, with the blocks on { $middle } between, so { $block } needs at least { $size }.
            }
    }
reason-evolomino-by-neighbours =
    { $is_after ->
        [yes]
            { $is_second ->
                [yes] { PHRASE($block, at: "start") } needs a block just after it, as every arrow has at least two.
               *[no] { PHRASE($block, at: "start") } needs a block just after it.
            }
       *[no]
            { $is_second ->
                [yes] { PHRASE($block, at: "start") } needs a block just before it, as every arrow has at least two.
               *[no] { PHRASE($block, at: "start") } needs a block just before it.
            }
    } { $is_upper ->
        [yes]
            { $theirs ->
                [one] That block can stand only on { PHRASE($cells, form: "any") } (shaded), with at most { $theirs } square, so { $block } has at most { $size }.
               *[other] That block can stand only on { PHRASE($cells, form: "any") } (shaded), with at most { $theirs } squares, so { $block } has at most { $size }.
            }
       *[no]
            { $theirs ->
                [one] That block can stand only on { PHRASE($cells, form: "any") } (shaded), with at least { $theirs } square, so { $block } has at least { $size }.
               *[other] That block can stand only on { PHRASE($cells, form: "any") } (shaded), with at least { $theirs } squares, so { $block } has at least { $size }.
            }
    }
reason-evolomino-finished = { PHRASE($block, at: "start") } already has { PHRASE($size, form: "squares") }, the most that it can have, so { PHRASE($outcome, form: "is") }.
reason-evolomino-too-many-joined =
    { PHRASE($block, at: "start") } can have at most { PHRASE($size, form: "squares") }. { COUNT($outcome) ->
        [one] A square on { PHRASE($outcome, form: "any") } would join it to { $strays }, making { $least } or more, so that cell is empty.
       *[other] A square on { PHRASE($outcome, form: "any") } would join it to { $strays }, making { $least } or more, so those cells are empty.
    }
reason-evolomino-must-grow =
    { PHRASE($block, at: "start") } needs at least { $size } squares. { COUNT($outcome) ->
        [one] If { PHRASE($outcome, form: "any") } were empty, it would have room for at most { $most }{ reason-why-hatched }, so that cell is a square.
       *[other] If { PHRASE($outcome, form: "any") } were empty, it would have room for at most { $most }{ reason-why-hatched }, so those cells are squares.
    }
reason-evolomino-none-before = { PHRASE($block, at: "start") } has just 1 square, and an earlier block would have to be smaller, so { PHRASE($outcome, form: "is") }.
reason-evolomino-none-between = { PHRASE($earlier, at: "start") } has at least { PHRASE($least, form: "squares") } and { $later } at most { $most }. No size lies between those, so no block does: { PHRASE($outcome, form: "is") }.
reason-evolomino-none-after =
    A block after { $earlier } needs at least { $size } squares. { COUNT($outcome) ->
        [one] On { $outcome } it has room for at most { $most }{ reason-why-hatched }, so that cell is empty.
       *[other] On each of { $outcome } it has room for at most { $most }{ reason-why-hatched }, so those cells are empty.
    }
reason-evolomino-too-small =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") } needs at least { $least } squares, but has room for only none, as counted{ reason-why-hatched }.
       *[other] { PHRASE($block, at: "start") } needs at least { $least } squares, but has room for only { COUNT($counted) }, as counted{ reason-why-hatched }.
    }
reason-evolomino-too-small-so-empty =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") } would need at least { $least } squares, but has room for only none, as counted{ reason-why-hatched }. So { PHRASE($outcome, form: "is") }.
       *[other] { PHRASE($block, at: "start") } would need at least { $least } squares, but has room for only { COUNT($counted) }, as counted{ reason-why-hatched }. So { PHRASE($outcome, form: "is") }.
    }
reason-evolomino-too-large =
    { COUNT($counted) ->
        [0]
            { COUNT($surplus) ->
                [0] { PHRASE($block, at: "start") } needs at least { PHRASE($least, form: "squares") }, but can have at most { $most }.
               *[other] { PHRASE($block, at: "start") } needs at least { PHRASE($least, form: "squares") }, but can have at most { $most }, so it is crossed out.
            }
       *[other] { PHRASE($block, at: "start") } has { PHRASE($least, form: "squares") }, but can have at most { $most } (squares beyond that limit are crossed).
    }
reason-evolomino-too-large-so-empty =
    { COUNT($counted) ->
        [0] { PHRASE($block, at: "start") } would need at least { PHRASE($least, form: "squares") }, but can have at most { $most }. So { PHRASE($outcome, form: "is") }.
       *[other] { PHRASE($block, at: "start") } would have { PHRASE($least, form: "squares") }, but can have at most { $most }. So { PHRASE($outcome, form: "is") }.
    }

## Evolomino's reasons: each block repeats the one before it

reason-holds-copy = { PHRASE($later, at: "start") } comes after { $earlier }, so it holds a copy of { $earlier }.
reason-must-fit =
    { COUNT($number) ->
        [0]
            { $is_back ->
                [yes] { PHRASE($later, at: "start") } comes just after { $earlier },
               *[no] { PHRASE($later, at: "start") } comes after { $earlier },
            }
       *[other]
            { $is_back ->
                [yes] Try shape { $number }: { $later } comes just after { $earlier },
               *[no] Try shape { $number }: { $later } comes after { $earlier },
            }
    } { $is_back ->
        [yes]
            { $is_over ->
                [yes]
                    { COUNT($room) ->
                        [0] so its shape must cover { $earlier } with at most one square outside it.
                       *[other] so its shape must cover { $earlier } with at most one square outside { $earlier }’s room.
                    }
               *[no]
                    { COUNT($room) ->
                        [0] so its shape must slide onto { $earlier } with at most one square outside.
                       *[other] so its shape must slide into { $earlier }’s room with at most one square outside.
                    }
            }
       *[no]
            { COUNT($room) ->
                [0] so a copy of { $earlier } must fit inside { $later }.
               *[other] so a copy of { $earlier } must fit { $later }’s room.
            }
    }
reason-evolomino-reach =
    { $size ->
        [0]
            { COUNT($room) ->
                [0] { PHRASE($block, at: "start") } cannot grow{ reason-why-hatched }.
               *[other] { PHRASE($block, at: "start") } has room to grow only on the shaded cells{ reason-why-hatched }.
            }
       *[other]
            { COUNT($room) ->
                [0] With at most { PHRASE($size, form: "squares") } in all, { $block } cannot grow{ reason-why-hatched }.
               *[other] With at most { PHRASE($size, form: "squares") } in all, { $block } has room to grow only on the shaded cells{ reason-why-hatched }.
            }
    }
reason-evolomino-one-place = { reason-holds-copy } The copy fits { $later }’s room only where dashed, so { PHRASE($outcome, form: "is") }.
reason-evolomino-places =
    { reason-holds-copy } { COUNT($ghost) ->
        [0]
            { COUNT($shifts) ->
                [one] The copy fits { $later }’s room only in the 1 place drawn below.
               *[other] The copy fits { $later }’s room only in the { COUNT($shifts) } places drawn below.
            }
       *[other] The copy fits { $later }’s room only where dashed.
    }
reason-evolomino-places-back =
    { $is_finished ->
        [yes]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") } is finished and comes just after { $earlier }, so its shape must cover { $earlier } with at most one square outside it (+).
               *[other] { PHRASE($later, at: "start") } is finished and comes just after { $earlier }, so its shape must cover { $earlier } with at most one square outside { $earlier }’s room (+).
            }
       *[no]
            { COUNT($room) ->
                [0] { PHRASE($later, at: "start") } may still grow and comes just after { $earlier }, so its shape must slide onto { $earlier } with at most one square outside (+).
               *[other] { PHRASE($later, at: "start") } may still grow and comes just after { $earlier }, so its shape must slide into { $earlier }’s room with at most one square outside (+).
            }
    } { COUNT($ghost) ->
        [0]
            { COUNT($shifts) ->
                [one] That works only in the 1 place drawn below.
               *[other] That works only in the { COUNT($shifts) } places drawn below.
            }
       *[other] That works only where dashed.
    }
reason-evolomino-too-many =
    { COUNT($numbers) ->
        [0] { PHRASE($block, at: "start") } must cover the dashed cells and any squares that they touch, all joined up.
        [one] In place { LIST($numbers) }, { $block } must cover the dashed cells and any squares that they touch, all joined up.
       *[other] In places { LIST($numbers) }, { $block } must cover the dashed cells and any squares that they touch, all joined up.
    } That takes at least { $least } squares, but it can have at most { $most }.
reason-evolomino-two-extra =
    { COUNT($numbers) ->
        [0]
            { COUNT($figures) ->
                [0] { PHRASE($block, at: "start") } would need the { $least } counted squares as well as the dashed copy, but a block adds only one square.
               *[other] { PHRASE($block, at: "start") } would need at least { $least } counted squares as well as the dashed copy, but a block adds only one square.
            }
        [one]
            { COUNT($figures) ->
                [0] In place { LIST($numbers) }, { $block } would need the { $least } counted squares as well as the dashed copy, but a block adds only one square.
               *[other] In place { LIST($numbers) }, { $block } would need at least { $least } counted squares as well as the dashed copy, but a block adds only one square.
            }
       *[other]
            { COUNT($figures) ->
                [0] In places { LIST($numbers) }, { $block } would need the { $least } counted squares as well as the dashed copy, but a block adds only one square.
               *[other] In places { LIST($numbers) }, { $block } would need at least { $least } counted squares as well as the dashed copy, but a block adds only one square.
            }
    }
reason-evolomino-covered =
    { COUNT($numbers) ->
        [one]
            { COUNT($outcome) ->
                [one] That leaves place { LIST($numbers) }, where the copy covers { $outcome }, so it is a square.
               *[other] That leaves place { LIST($numbers) }, where the copy covers { $outcome }, so they are squares.
            }
       *[other]
            { COUNT($outcome) ->
                [one] In each of places { LIST($numbers) }, the copy covers { $outcome }, so it is a square.
               *[other] In each of places { LIST($numbers) }, the copy covers { $outcome }, so they are squares.
            }
    }
reason-evolomino-covered-back =
    { COUNT($numbers) ->
        [0] The + lands outside { $block }’s room and is { $later }’s extra square.
        [one] In place { LIST($numbers) }, the + lands outside { $block }’s room and is { $later }’s extra square.
       *[other] In places { LIST($numbers) }, the + lands outside { $block }’s room and is { $later }’s extra square.
    } { COUNT($numbers) ->
        [0] The remaining dashed cells belong to { $block }, so { PHRASE($outcome, form: "is") }.
        [one]
            { COUNT($outcome) ->
                [one] The remaining dashed cells belong to { $block }, and this place covers { $outcome }, so it is a square.
               *[other] The remaining dashed cells belong to { $block }, and this place covers { $outcome }, so they are squares.
            }
       *[other]
            { COUNT($outcome) ->
                [one] The remaining dashed cells belong to { $block }, and each place covers { $outcome }, so it is a square.
               *[other] The remaining dashed cells belong to { $block }, and each place covers { $outcome }, so they are squares.
            }
    }
reason-evolomino-no-place =
    { reason-must-fit } { $is_back ->
        [yes] The closest try (dashed) leaves { $misses } outside (crossed).
       *[no]
            { $misses ->
                [one] The closest try (dashed) leaves { $misses } square outside (crossed).
               *[other] The closest try (dashed) leaves { $misses } squares outside (crossed).
            }
    }
reason-evolomino-no-place-so-long =
    { reason-must-fit } { $is_back ->
        [yes]
            { $is_wide ->
                [yes]
                    { COUNT($room) ->
                        [0] But { $later } is { $length } cells wide, and { $earlier } only { $space }.
                       *[other] But { $later } is { $length } cells wide, and that room only { $space }.
                    }
               *[no]
                    { COUNT($room) ->
                        [0] But { $later } is { $length } cells tall, and { $earlier } only { $space }.
                       *[other] But { $later } is { $length } cells tall, and that room only { $space }.
                    }
            }
       *[no]
            { $is_wide ->
                [yes]
                    { COUNT($room) ->
                        [0] But { $earlier } is { $length } cells wide, and { $later } only { $space }.
                       *[other] But { $earlier } is { $length } cells wide, and that room only { $space }.
                    }
               *[no]
                    { COUNT($room) ->
                        [0] But { $earlier } is { $length } cells tall, and { $later } only { $space }.
                       *[other] But { $earlier } is { $length } cells tall, and that room only { $space }.
                    }
            }
    }
reason-evolomino-matches =
    { $steps ->
        [one] { PHRASE($later, at: "start") } repeats { $earlier } and adds just one square.
       *[other] { PHRASE($later, at: "start") } repeats { $earlier } and adds at most { $steps } squares.
    } { COUNT($shifts) ->
        [one] Try every place for the copy: both blocks’ rooms and sizes allow only the 1 place drawn below.
       *[other] Try every place for the copy: both blocks’ rooms and sizes allow only the { COUNT($shifts) } places drawn below.
    }
reason-evolomino-no-match =
    { $steps ->
        [one] { PHRASE($later, at: "start") } must repeat { $earlier } and add just one square.
       *[other] { PHRASE($later, at: "start") } must repeat { $earlier } and add at most { $steps } squares.
    } Try every place for the copy: none suits both blocks’ rooms and sizes.
reason-evolomino-matched =
    { $is_earlier ->
        [yes] In each place, the squares that { $block } cannot match are all the extra ones, and it must match the rest, so { PHRASE($outcome, form: "is") }.
       *[no] The copy is part of { $block } in each place, so { PHRASE($outcome, form: "is") }.
    }
reason-evolomino-shapes =
    { $most ->
        [0]
            { COUNT($stray) ->
                [0] { PHRASE($block, at: "start") } must have { $least } squares in all and stay in its room.
               *[other] { PHRASE($block, at: "start") } must have { $least } squares in all, take in { $stray } and stay in its room.
            }
       *[other]
            { COUNT($stray) ->
                [0] { PHRASE($block, at: "start") } must have { $least } to { $most } squares in all and stay in its room.
               *[other] { PHRASE($block, at: "start") } must have { $least } to { $most } squares in all, take in { $stray } and stay in its room.
            }
    } { COUNT($figures) ->
        [one] That allows only the 1 shape drawn below.
       *[other] That allows only the { COUNT($figures) } shapes drawn below.
    }
reason-evolomino-shapes-agree =
    { COUNT($numbers) ->
        [one]
            { $is_covered ->
                [yes]
                    { COUNT($outcome) ->
                        [one] That leaves shape { LIST($numbers) }, where { $block } covers { $outcome }, so it is a square.
                       *[other] That leaves shape { LIST($numbers) }, where { $block } covers { $outcome }, so they are squares.
                    }
               *[no]
                    { COUNT($outcome) ->
                        [one] That leaves shape { LIST($numbers) }, where { $block } touches but does not cover { $outcome }, so it is empty.
                       *[other] That leaves shape { LIST($numbers) }, where { $block } touches but does not cover { $outcome }, so they are empty.
                    }
            }
       *[other]
            { $is_covered ->
                [yes]
                    { COUNT($outcome) ->
                        [one] In each of shapes { LIST($numbers) }, { $block } covers { $outcome }, so it is a square.
                       *[other] In each of shapes { LIST($numbers) }, { $block } covers { $outcome }, so they are squares.
                    }
               *[no]
                    { COUNT($outcome) ->
                        [one] In each of shapes { LIST($numbers) }, { $block } touches but does not cover { $outcome }, so it is empty.
                       *[other] In each of shapes { LIST($numbers) }, { $block } touches but does not cover { $outcome }, so they are empty.
                    }
            }
    }

## Fillomino's reasons: a group or a cell, and what is beside it

reason-fillomino-across-border = Numbers differ across a printed border, so { PHRASE($outcome, form: "cannot-be") }.
reason-fillomino-border-inside = { PHRASE($cells, at: "start") } are both { $number }s, but numbers must differ across a printed border.
reason-fillomino-too-big = The crossed { $number }s join into { PHRASE($cells, form: "cell-count") }, so their region is too large.
reason-fillomino-too-big-if-joined =
    { COUNT($outcome) ->
        [one] { PHRASE($outcome, form: "cannot-be", at: "start") }: that would join the hatched numbers into { $size } cells, so the region would be too large.
       *[other] { PHRASE($outcome, form: "cannot-be", at: "start") }: each would join the hatched numbers into { $size } cells, so the region would be too large.
    }
reason-fillomino-only-exit =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } must grow, and has only one way out, so { PHRASE($outcome, form: "is") }.
       *[other] { PHRASE($group, at: "start") } must grow, and has only one way out without touching a finished { $number }, so { PHRASE($outcome, form: "is") }.
    }
reason-fillomino-only-path =
    { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }. { COUNT($finished) ->
        [0] Taking one at a time, it has only one way out each time, so { PHRASE($outcome, form: "is") }.
       *[other] Taking one at a time, it has only one way out each time without touching a finished { $number }, so { PHRASE($outcome, form: "is") }.
    }

## Fillomino's reasons: the room of one group, and groups of one number

reason-room-left =
    { COUNT($room) ->
        [0] no room
       *[other] room for only { PHRASE($room, form: "cell-count") }
    }
reason-fillomino-no-exit =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } but has no way out, so its region is too small.
       *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } but has no way out without touching a finished { $number }, so its region is too small.
    }
reason-fillomino-too-little-room =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } but has { reason-room-left }, so its region is too small.
       *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } but has { reason-room-left } without touching a finished { $number }, so its region is too small.
    }
reason-fillomino-exact-fit =
    { COUNT($finished) ->
        [0]
            { $filled ->
                [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has room for exactly { PHRASE($room, form: "cell-count") }, so { PHRASE($outcome, form: "is") }.
                [one] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has room for exactly { PHRASE($room, form: "cell-count") }, including the shaded { $number }, so { PHRASE($outcome, form: "is") }.
               *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has room for exactly { PHRASE($room, form: "cell-count") }, including the shaded { $number }s, so { PHRASE($outcome, form: "is") }.
            }
       *[other]
            { $filled ->
                [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has room for exactly { PHRASE($room, form: "cell-count") } without touching a finished { $number }, so { PHRASE($outcome, form: "is") }.
                [one] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has room for exactly { PHRASE($room, form: "cell-count") } without touching a finished { $number }, including the shaded { $number }, so { PHRASE($outcome, form: "is") }.
               *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has room for exactly { PHRASE($room, form: "cell-count") } without touching a finished { $number }, including the shaded { $number }s, so { PHRASE($outcome, form: "is") }.
            }
    }
reason-fillomino-bottleneck =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, but without { $outcome } it has { reason-room-left }, so { PHRASE($outcome, form: "is") }.
       *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, but without { $outcome } it has { reason-room-left }, as it must not touch a finished { $number }, so { PHRASE($outcome, form: "is") }.
    }
reason-fillomino-on-the-way = { PHRASE($group, at: "start") } can reach { $goal } only through { $outcome }, so { PHRASE($outcome, form: "is") } too.
reason-fillomino-cannot-join =
    { COUNT($avoided) ->
        [0] { PHRASE($group, at: "start") } cannot join { $other }:
       *[other] { PHRASE($group, at: "start") } cannot join { $other } without { $avoided }:
    } { COUNT($finished) ->
        [0] with the shortest path between them, they make { PHRASE($sizes, form: "sum") } = { $total } cells, too large a region.
       *[other] with the shortest path between them touching no finished { $number }, they make { PHRASE($sizes, form: "sum") } = { $total } cells, too large a region.
    }
reason-fillomino-shut-out =
    { COUNT($others) ->
        [one] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } but has { reason-room-left } without touching the hatched { $number }, so its region is too small.
       *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } but has { reason-room-left } without touching the hatched { $number }s, so its region is too small.
    }
reason-fillomino-room-apart =
    { COUNT($others) ->
        [one] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, and cannot use cells touching the hatched { $number }.
       *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, and cannot use cells touching the hatched { $number }s.
    } Without { $outcome } it has { reason-room-left }, so { PHRASE($outcome, form: "is") }.
reason-fillomino-must-join =
    { COUNT($finished) ->
        [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, but has { reason-room-left } without touching { $other }.
       *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, but has { reason-room-left } without touching { $other } or a finished { $number }.
    } So they must join.
reason-fillomino-only-link =
    { COUNT($finished) ->
        [0] Every way from { $group } to { $other } goes through { $outcome }, so it is { PHRASE($outcome, form: "value") }.
       *[other] Every way from { $group } to { $other } without touching a finished { $number } goes through { $outcome }, so it is { PHRASE($outcome, form: "value") }.
    }
reason-fillomino-must-take = { PHRASE($group, at: "start") } must join { $other }, and cannot without { $outcome }, so { PHRASE($outcome, form: "is") }.

## Fillomino's reasons: the numbers that one empty cell could hold

# $touched are numbers of finished regions beside the cell, and $struck are ruled out there.
reason-why-not =
    { COUNT($struck) ->
        [0]
            { COUNT($touched) ->
                [one] it touches a finished { LIST($touched) }
               *[other] it touches a finished region of each
            }
        [one]
            { COUNT($touched) ->
                [0] that is ruled out
               *[other] each is ruled out or would touch a finished region
            }
       *[other]
            { COUNT($touched) ->
                [0] those are ruled out
               *[other] each is ruled out or would touch a finished region
            }
    }
reason-not-one =
    { COUNT($ones) ->
        [0]
            { COUNT($clause) ->
                [0] cannot be a 1
               *[other] cannot be a 1, as { $clause }
            }
       *[other]
            { COUNT($clause) ->
                [0] cannot be a 1 beside another 1
               *[other] cannot be a 1 beside another 1, as { $clause }
            }
    }
reason-fillomino-lone-one =
    { COUNT($struck) ->
        [0] { PHRASE($outcome, at: "start") } has no empty neighbour and no unfinished group it can join, so it is a 1.
        [one] { PHRASE($outcome, at: "start") } has no empty neighbour and no unfinished group it can join ({ LIST($struck) } is ruled out there), so it is a 1.
       *[other] { PHRASE($outcome, at: "start") } has no empty neighbour and no unfinished group it can join ({ LIST($struck) } are ruled out there), so it is a 1.
    }
reason-fillomino-lone-joins =
    { PHRASE($outcome, at: "start") } has no empty neighbour and { reason-not-one }. { COUNT($struck) ->
        [0] It can only join { $group }, so it is { PHRASE($outcome, form: "value") }.
       *[other] With { LIST($struck) } ruled out there, it can only join { $group }, so it is { PHRASE($outcome, form: "value") }.
    }
reason-fillomino-lone-stranded =
    { COUNT($struck) ->
        [0] { PHRASE($cell, at: "start") } has no empty neighbour or unfinished group to join, and { reason-not-one }, so no number fits.
       *[other] { PHRASE($cell, at: "start") } has no empty neighbour or unfinished group to join, and { reason-not-one }. With { LIST($struck) } ruled out there, no number fits.
    }
reason-fillomino-lone-pair = { PHRASE($outcome, at: "start") } have no other empty neighbour and no unfinished group they can join. Two 1s cannot touch, so both are 2s.
reason-fillomino-pair-stranded = { PHRASE($cells, at: "start") } have no other empty neighbour or unfinished group they can join. They cannot be 2s or two touching 1s, so no number fits.
reason-fillomino-pocket =
    { COUNT($larger) ->
        [0] { PHRASE($cell, at: "start") } is in a pocket of { PHRASE($size, form: "cells") }, where no larger region fits, and no unfinished group of a larger number touches the pocket. So it is at most { PHRASE($size, form: "a") }.
       *[other] { PHRASE($cell, at: "start") } is in a pocket of { PHRASE($size, form: "cells") }, where no larger region fits. So it is at most { PHRASE($size, form: "a") }, unless it joins { $larger } beside the pocket.
    }
reason-fillomino-at-most = In this puzzle no region is larger than { $size }, so { $cell } is at most { PHRASE($size, form: "a") }.
reason-fillomino-barred =
    { COUNT($touched) ->
        [0]
            { COUNT($struck) ->
                [one] { PHRASE($cell, at: "start") } cannot be { $struck }: that is ruled out there.
               *[other] { PHRASE($cell, at: "start") } cannot be { $struck }: those are ruled out there.
            }
        [one]
            { COUNT($struck) ->
                [0] { PHRASE($cell, at: "start") } cannot be { $touched }, as it touches a finished { LIST($touched) }.
                [one] { PHRASE($cell, at: "start") } cannot be { $touched }, as it touches a finished { LIST($touched) }. Also, { LIST($struck) } is ruled out there.
               *[other] { PHRASE($cell, at: "start") } cannot be { $touched }, as it touches a finished { LIST($touched) }. Also, { LIST($struck) } are ruled out there.
            }
       *[other]
            { COUNT($struck) ->
                [0] { PHRASE($cell, at: "start") } cannot be { $touched }, as it touches a finished region of each.
                [one] { PHRASE($cell, at: "start") } cannot be { $touched }, as it touches a finished region of each. Also, { LIST($struck) } is ruled out there.
               *[other] { PHRASE($cell, at: "start") } cannot be { $touched }, as it touches a finished region of each. Also, { LIST($struck) } are ruled out there.
            }
    }
reason-fillomino-too-far =
    { PHRASE($cell, at: "start") } cannot join { $numbers }: { $count ->
        [one]
            { $most ->
                [one]
                    { COUNT($finished) ->
                        [0] the hatched group needs only { LIST($needs, last: "or") } more cell, too few to reach { $cell }.
                       *[other] the hatched group needs only { LIST($needs, last: "or") } more cell, too few to reach { $cell } without touching a finished region of its number.
                    }
               *[other]
                    { COUNT($finished) ->
                        [0] the hatched group needs only { LIST($needs, last: "or") } more cells, too few to reach { $cell }.
                       *[other] the hatched group needs only { LIST($needs, last: "or") } more cells, too few to reach { $cell } without touching a finished region of its number.
                    }
            }
       *[other]
            { $most ->
                [one]
                    { COUNT($finished) ->
                        [0] each hatched group needs only { LIST($needs, last: "or") } more cell, too few to reach { $cell }.
                       *[other] each hatched group needs only { LIST($needs, last: "or") } more cell, too few to reach { $cell } without touching a finished region of its number.
                    }
               *[other]
                    { COUNT($finished) ->
                        [0] each hatched group needs only { LIST($needs, last: "or") } more cells, too few to reach { $cell }.
                       *[other] each hatched group needs only { LIST($needs, last: "or") } more cells, too few to reach { $cell } without touching a finished region of its number.
                    }
            }
    }
reason-fillomino-no-room-for =
    { COUNT($finished) ->
        [0] If { $cell } were { PHRASE($number, form: "a") }, it would need { PHRASE($missing, form: "more-cells") } but have { reason-room-left }.
       *[other] If { $cell } were { PHRASE($number, form: "a") }, it would need { PHRASE($missing, form: "more-cells") } but have { reason-room-left } without touching a finished { $number }.
    } Its region would be too small.
reason-fillomino-no-room-for-new = If { $cell } started a new region of { $number }s, it would need { PHRASE($missing, form: "more-cells") } but have { reason-room-left } without touching another { $number }. Its region would be too small.
reason-fillomino-number-left = Every other number has failed, so { PHRASE($outcome, form: "is") }.
reason-fillomino-no-number-left = Every number that { $cell } could be has failed, so no number fits.

## Fillomino's reasons: empty cells whose region cannot be small

reason-fillomino-must-cover =
    { COUNT($cells) ->
        [one] { PHRASE($cells, at: "start") } cannot be { $numbers }, as { reason-why-not }. So its region has at least { $least } cells, and must take { $covered } to get them.
       *[other] Their region cannot be { $numbers }, as { reason-why-not }. So it has at least { $least } cells, and must take { $covered } to get them.
    }
reason-fillomino-same-region = The outlined cells share a region, and so do the dashed ones. They overlap, so all { $size } cells are in one region.
reason-fillomino-fills-pocket = These { COUNT($cells) } cells are one region with no way out, so { PHRASE($outcome, form: "is") }.
reason-fillomino-covers-group = That region includes { PHRASE($number, form: "a") }, so { PHRASE($outcome, form: "is") }.
reason-fillomino-same-number =
    { PHRASE($cells, at: "start") } share a region, and so a number. { $untold ->
        [0] As { $source } cannot be { $numbers }, neither can { $losing }.
       *[other] As { $source } cannot be { $numbers } ({ reason-why-not }), neither can { $losing }.
    }

## Fillomino's reasons: groups that compete for the same cells

reason-fillomino-needs =
    { COUNT($others) ->
        [0] { PHRASE($group, at: "start") } needs { PHRASE($count, form: "more-cells") }.
       *[other] { PHRASE($group, at: "start") } needs at least { PHRASE($count, form: "more-cells") }, even if it joins other { $number }s.
    } { COUNT($room) ->
        [one]
            { COUNT($finished) ->
                [0] It can reach only the shaded cell.
               *[other] It can reach only the shaded cell without touching a finished { $number }.
            }
       *[other]
            { COUNT($finished) ->
                [0] It can reach only the shaded cells.
               *[other] It can reach only the shaded cells without touching a finished { $number }.
            }
    }
reason-fillomino-too-few-to-share = Together these groups need { PHRASE($needs, form: "sum") } = { $total } cells but can reach only { PHRASE($room, form: "cell-count") }, so a region is too small.
reason-fillomino-none-to-spare = Together these groups need { PHRASE($needs, form: "sum") } = { $total } cells and can reach just { PHRASE($room, form: "cell-count") }, so they take them all.
reason-fillomino-only-one-reaches =
    { $count ->
        [one]
            { COUNT($contested) ->
                [one] The hatched group reaches only the shaded cell.
               *[other] The hatched group reaches only the shaded cells.
            }
       *[other]
            { COUNT($contested) ->
                [one] The hatched groups reach only the shaded cell.
               *[other] The hatched groups reach only the shaded cells.
            }
    } { COUNT($outcome) ->
        [one] Only { $group } can take { $outcome }, so it is { PHRASE($outcome, form: "value") }.
       *[other] Only { $group } can take { $outcome }, so they are { PHRASE($outcome, form: "value") }.
    }
reason-fillomino-taken-by-them = No outlined group is made of { $number }s, so { PHRASE($outcome, form: "cannot-be") }.
reason-fillomino-spare =
    { $count ->
        [one]
            { $spare ->
                [0] The hatched group needs { PHRASE($total, form: "cells") } of this { COUNT($pocket) }-cell pocket, leaving none for a new region.
               *[other] The hatched group needs { PHRASE($total, form: "cells") } of this { COUNT($pocket) }-cell pocket, leaving { PHRASE($spare, form: "cells") } for a new region.
            }
       *[other]
            { $spare ->
                [0] The hatched groups need { PHRASE($total, form: "cells") } of this { COUNT($pocket) }-cell pocket, leaving none for a new region.
               *[other] The hatched groups need { PHRASE($total, form: "cells") } of this { COUNT($pocket) }-cell pocket, leaving { PHRASE($spare, form: "cells") } for a new region.
            }
    } { $spare ->
        [0]
            { COUNT($larger) ->
                [0] So { $cell } must join a group.
               *[other] So { $cell } must join a group: { $larger }.
            }
       *[other]
            { COUNT($larger) ->
                [0] So { $cell } is at most { PHRASE($spare, form: "a") }.
               *[other] So { $cell } is at most { PHRASE($spare, form: "a") }, unless it joins { $larger }.
            }
    }
reason-fillomino-separate-regions =
    { COUNT($numbers) ->
        [one] The outlined group's region takes { $total } cells.
       *[other]
            { $repeats ->
                [0] The outlined groups are in different regions. Those regions take { PHRASE($numbers, form: "sum") } = { $total } cells.
               *[other] The outlined groups are in different regions, as equal numbers among them are too far apart to join. Those regions take { PHRASE($numbers, form: "sum") } = { $total } cells.
            }
    }
reason-fillomino-one-region =
    { $total ->
        [0] Finished regions leave these { COUNT($area) } cells. They are too few for two regions of { $number }s, so the outlined { $number }s are one region.
       *[other] Finished regions leave these { COUNT($area) } cells, and the regions of the hatched numbers take { PHRASE($total, form: "cells") }. That leaves { PHRASE($spare, form: "cells") }, too few for two regions of { $number }s, so the outlined { $number }s are one region.
    }

## Fillomino's reasons: the ways to finish a group

reason-kept-off =
    { COUNT($kept_off) ->
        [one] the hatched { $number }
       *[other] the hatched { $number }s
    }
reason-needs-from-room =
    { COUNT($filled) ->
        [0]
            { COUNT($kept_off) ->
                [0] needs { PHRASE($missing, form: "more-cells") } from those shaded
               *[other] needs { PHRASE($missing, form: "more-cells") } from those shaded, as it must not touch { reason-kept-off }
            }
       *[other]
            { COUNT($kept_off) ->
                [0] needs { PHRASE($missing, form: "more-cells") } from those shaded, where a shaded { $number } counts as a cell too
               *[other] needs { PHRASE($missing, form: "more-cells") } from those shaded, where a shaded { $number } counts as a cell too, as it must not touch { reason-kept-off }
            }
    }
reason-fillomino-one-way =
    { $filled ->
        [0]
            { COUNT($room) ->
                [one]
                    { COUNT($kept_off) ->
                        [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, and only the shaded cell is near enough to reach, so { PHRASE($outcome, form: "is") }.
                       *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, and only the shaded cell is near enough to reach without touching { reason-kept-off }, so { PHRASE($outcome, form: "is") }.
                    }
               *[other]
                    { COUNT($kept_off) ->
                        [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, and only the shaded cells are near enough to reach, so { PHRASE($outcome, form: "is") }.
                       *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }, and only the shaded cells are near enough to reach without touching { reason-kept-off }, so { PHRASE($outcome, form: "is") }.
                    }
            }
        [one]
            { COUNT($kept_off) ->
                [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has only one way to get them, including the shaded { $number }, so { PHRASE($outcome, form: "is") }.
               *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has only one way to get them, including the shaded { $number } without touching { reason-kept-off }, so { PHRASE($outcome, form: "is") }.
            }
       *[other]
            { COUNT($kept_off) ->
                [0] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has only one way to get them, including the shaded { $number }s, so { PHRASE($outcome, form: "is") }.
               *[other] { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") } and has only one way to get them, including the shaded { $number }s without touching { reason-kept-off }, so { PHRASE($outcome, form: "is") }.
            }
    }
reason-fillomino-ways =
    { COUNT($avoided) ->
        [0] { PHRASE($group, at: "start") } { reason-needs-from-room }.
       *[other] If { PHRASE($avoided, form: "is-not") }, { $group } { reason-needs-from-room }.
    } Its only { COUNT($shapes) } ways appear below.
reason-fillomino-ways-at = If { PHRASE($guess, form: "is") }, its region { reason-needs-from-room }. Its only { COUNT($shapes) } ways appear below.
reason-fillomino-way =
    { COUNT($joined) ->
        [0] Way { $place } of { $count }: { $group } takes { $guess }.
        [one] Way { $place } of { $count }: { $group } takes { $guess } and joins the other outlined { $number }.
       *[other] Way { $place } of { $count }: { $group } takes { $guess } and joins the other outlined { $number }s.
    } { COUNT($beside) ->
        [0] It is then finished.
       *[other] It is then finished, and touches { $beside }, which could not also be { PHRASE($beside, form: "value") }.
    }
reason-fillomino-failing-way = Way { $place } of { $count }.
reason-fillomino-all-cover =
    { $failed ->
        [0]
            { COUNT($outcome) ->
                [one] Every way takes { $outcome }, so it is { PHRASE($outcome, form: "value") }.
               *[other] Every way takes { $outcome }, so they are { PHRASE($outcome, form: "value") }.
            }
       *[other]
            { COUNT($outcome) ->
                [one] Every way that fits takes { $outcome }, so it is { PHRASE($outcome, form: "value") }.
               *[other] Every way that fits takes { $outcome }, so they are { PHRASE($outcome, form: "value") }.
            }
    }
reason-fillomino-all-touch =
    { $failed ->
        [0] In every way, the finished region touches { $outcome }.
       *[other] In every way that fits, the finished region touches { $outcome }.
    } One more cell would make it too large, so { PHRASE($outcome, form: "cannot-be") }.
reason-fillomino-all-fail = Every way to finish { $group } without { $outcome } breaks a rule, so { PHRASE($outcome, form: "is") }.
reason-fillomino-all-fail-with = With { PHRASE($outcome, form: "value") } in { $outcome }, every way to finish its region breaks a rule, so { PHRASE($outcome, form: "cannot-be") }.

## Fillomino's reasons: the variants' rules on sizes and neighbours

# $clause states a variant's rule. It is empty where several rules act together.
reason-rule =
    { COUNT($clause) ->
        [0] this puzzle’s rules
       *[other] the rule that { $clause }
    }
reason-rule-here =
    { COUNT($clause) ->
        [0] This puzzle has several extra rules
       *[other] In this puzzle { $clause }
    }
reason-least-size =
    { COUNT($numbers) ->
        [0]
            { COUNT($cells) ->
                [one] { reason-rule-here }. So the region over { $cells } has at least { $least } cells
               *[other] { reason-rule-here }. So their region has at least { $least } cells
            }
       *[other]
            { COUNT($cells) ->
                [one]
                    { COUNT($barred) ->
                        [0] { PHRASE($cells, at: "start") } cannot be { $numbers }, as { reason-why-not }. So its region has at least { $least } cells
                       *[other] { PHRASE($cells, at: "start") } cannot be { $numbers } either, as { reason-why-not }. So its region has at least { $least } cells
                    }
               *[other]
                    { COUNT($barred) ->
                        [0] Their region cannot be { $numbers }, as { reason-why-not }. So it has at least { $least } cells
                       *[other] Their region cannot be { $numbers } either, as { reason-why-not }. So it has at least { $least } cells
                    }
            }
    }
reason-fillomino-size-broken = A region of { PHRASE($number, form: "cells") } breaks { reason-rule }.
reason-fillomino-barred-sizes = { reason-rule-here }, so { $cell } cannot be { $numbers }.
reason-fillomino-must-cover-by-rule = { reason-least-size }, and must take { $covered }.
reason-fillomino-region-cramped =
    { COUNT($covered) ->
        [0] { reason-least-size }, but has no way out, and is too small.
       *[other] { reason-least-size }, but has room for only { COUNT($covered) } more, and is too small.
    }
reason-fillomino-must-enter =
    { $is_pair ->
        [yes] { reason-rule-here }, and two 1s cannot touch.
       *[no] { reason-rule-here }.
    } So new regions alone cannot fill this pocket of { PHRASE($pocket, form: "cell-count") }, and a group must enter it.
reason-fillomino-only-way-in =
    { $struck ->
        [yes]
            { COUNT($finished) ->
                [0] Only { $group } can enter the pocket, and only at { $outcome }, as the other numbers are ruled out at its edge.
               *[other] Only { $group } can enter the pocket, and only at { $outcome }, as the other numbers are ruled out at its edge or would touch a finished region.
            }
       *[no]
            { COUNT($finished) ->
                [0] Only { $group } can enter the pocket, and only at { $outcome }.
               *[other] Only { $group } can enter the pocket, and only at { $outcome }, as any other way in touches a finished region of its number.
            }
    } So { PHRASE($outcome, form: "is") }.
reason-fillomino-no-way-in =
    { COUNT($finished) ->
        [0]
            { $struck ->
                [yes] No group can enter the pocket without taking a cell where its number is ruled out, so no number fits.
               *[no] No group can enter the pocket, so no number fits.
            }
       *[other]
            { $struck ->
                [yes] No group can enter the pocket without touching a finished region of its number or taking a cell where its number is ruled out, so no number fits.
               *[no] No group can enter the pocket without touching a finished region of its number, so no number fits.
            }
    }
reason-fillomino-neighbours-broken = The crossed { LIST($numbers) } break { reason-rule }.
reason-fillomino-neighbours-barred =
    { reason-rule-here }. { COUNT($losing) ->
        [one] As { $losing } is beside { PHRASE($number, form: "a") }, it cannot be { $numbers }.
       *[other] As { $losing } are beside { PHRASE($number, form: "a") }, none of them can be { $numbers }.
    }

## Fillomino's reasons: the variants' rules on shapes

reason-misshapen =
    { $is_by_size ->
        [yes] no region of { $number } cells can hold the crossed cells and keep { reason-rule }
       *[no]
            { $is_finished ->
                [yes] the finished region breaks { reason-rule }
               *[no]
                    { COUNT($cells) ->
                        [one] the crossed cell breaks { reason-rule }
                       *[other] the crossed cells break { reason-rule }
                    }
            }
    }{ COUNT($blocked) ->
        [0] { "" }
       *[other]
            { COUNT($finished) ->
                [0] , and the group cannot take { PHRASE($blocked, form: "any") }
               *[other] , and the group cannot take { PHRASE($blocked, form: "any") } beside a finished { $number }
            }
    }
reason-must-join-sides = To keep { reason-rule }, { $cell } must join { $sides }, as it can join no other neighbour.
reason-barred-ways =
    { COUNT($barred) ->
        [one]
            { COUNT($too_large) ->
                [0] Way { LIST($barred) } breaks { reason-rule }.
                [one] Way { LIST($barred) } breaks { reason-rule }, and way { LIST($too_large) } is too large.
               *[other] Way { LIST($barred) } breaks { reason-rule }, and ways { LIST($too_large) } are too large.
            }
       *[other]
            { COUNT($too_large) ->
                [0] Ways { LIST($barred) } break { reason-rule }.
                [one] Ways { LIST($barred) } break { reason-rule }, and way { LIST($too_large) } is too large.
               *[other] Ways { LIST($barred) } break { reason-rule }, and ways { LIST($too_large) } are too large.
            }
    }
reason-in-the-room =
    { $is_marked ->
        [yes]
            { COUNT($others) ->
                [0]
                    { COUNT($finished) ->
                        [0] within the shaded cells and suit the printed marks
                       *[other] within the shaded cells and suit the printed marks without touching a finished { $number }
                    }
               *[other] within the shaded cells and suit the printed marks without touching another { $number }
            }
       *[no]
            { COUNT($others) ->
                [0]
                    { COUNT($finished) ->
                        [0] within the shaded cells
                       *[other] within the shaded cells without touching a finished { $number }
                    }
               *[other] within the shaded cells without touching another { $number }
            }
    }
reason-fillomino-shape-broken = { CAPITAL(reason-misshapen) }.
reason-fillomino-shape-barred =
    If { PHRASE($guess, form: "is") }, { reason-misshapen }. { COUNT($alike) ->
        [0] So { PHRASE($guess, form: "cannot-be") }.
       *[other] So { PHRASE($guess, form: "cannot-be") }, and nor can { $alike }.
    }
reason-fillomino-shape-needs =
    { COUNT($part) ->
        [0]
            { COUNT($outcome) ->
                [one] To keep { reason-rule }, { $group } must take { $outcome }, so it is { PHRASE($outcome, form: "value") }.
               *[other] To keep { reason-rule }, { $group } must take { $outcome }, so they are { PHRASE($outcome, form: "value") }.
            }
       *[other]
            { COUNT($finished) ->
                [0] To keep { reason-rule }, { $group } must take another cell beside { $part }. Only one is free, so { PHRASE($outcome, form: "is") }.
               *[other] To keep { reason-rule }, { $group } must take another cell beside { $part }. Only one is free without touching a finished { $number }, so { PHRASE($outcome, form: "is") }.
            }
    }
reason-fillomino-mark-takes = { reason-must-join-sides }
reason-fillomino-mark-joins = { reason-must-join-sides } So { PHRASE($outcome, form: "is") }.
reason-fillomino-mark-stranded =
    { COUNT($sides) ->
        [0] { PHRASE($cell, at: "start") } can join no neighbour, which breaks { reason-rule }.
       *[other] { PHRASE($cell, at: "start") } can join only { $sides }, which breaks { reason-rule }.
    }
reason-fillomino-mark-splits = { reason-must-join-sides } But their numbers differ.
reason-fillomino-cannot-take = The region over { $cells } cannot take { PHRASE($shut, form: "any") }, as that would break { reason-rule }.
reason-fillomino-region-misshapen =
    { $is_need ->
        [yes] The crossed cells are in one region and break { reason-rule }. No cell is left to mend that.
       *[no] The crossed cells are in one region and break { reason-rule }.
    }
reason-fillomino-some-ways-barred = { reason-barred-ways } That leaves ways { LIST($left) }.
reason-fillomino-one-way-left = { reason-barred-ways } Only way 1 is left, so { PHRASE($outcome, form: "is") }.
reason-fillomino-no-way-left = { reason-barred-ways } So { $group } cannot be finished.
reason-fillomino-no-way-left-at = { reason-barred-ways } No way is left, so { PHRASE($outcome, form: "cannot-be") }.
reason-fillomino-only-way-barred =
    { COUNT($finished) ->
        [0] If { PHRASE($guess, form: "is") }, its region can only be the crossed cells, and they break { reason-rule }.
       *[other] If { PHRASE($guess, form: "is") }, its region can only be the crossed cells without touching a finished { $number }, and they break { reason-rule }.
    } So { PHRASE($guess, form: "cannot-be") }.
reason-fillomino-grown-ways =
    { COUNT($stuck) ->
        [0] Growing one cell at a time and keeping { reason-rule }, { $group } can only end as shown below.
        [one] Growing one cell at a time and keeping { reason-rule }, { $group } can only end as shown below. The crossed way gets stuck.
       *[other] Growing one cell at a time and keeping { reason-rule }, { $group } can only end as shown below. The crossed ways get stuck.
    }
reason-fillomino-only-growth =
    { $filled ->
        [yes] Growing one cell at a time and keeping { reason-rule }, { $group } can finish in only one way, joining another { $number }, so { PHRASE($outcome, form: "is") }.
       *[no] Growing one cell at a time and keeping { reason-rule }, { $group } can finish in only one way, so { PHRASE($outcome, form: "is") }.
    }
reason-fillomino-growth-stuck = Growing one cell at a time and keeping { reason-rule }, { $group } always gets stuck, as below, and is too small.
reason-fillomino-only-way-finishes = Only way 1 finishes { $group }, so { PHRASE($outcome, form: "is") }.
reason-fillomino-confined =
    { COUNT($shapes) ->
        [one] To keep { reason-rule }, the region over { $cell } can spread no further than the shape below.
       *[other] To keep { reason-rule }, the region over { $cell } can spread no further than one of the shapes below.
    } So it is at most { PHRASE($size, form: "a") }.
reason-fillomino-allowed-shapes =
    { reason-rule-here }. { COUNT($shapes) ->
        [0] So no region of { $number }s fits in this grid.
        [one] So a region of { $number }s in this grid has the shape below, perhaps turned or flipped.
       *[other] So a region of { $number }s in this grid has one of the { COUNT($shapes) } shapes below, perhaps turned or flipped.
    }
reason-fillomino-shapes-fit = Such a shape can cover { $group } { reason-in-the-room } in only { COUNT($shapes) } ways, which appear below.
reason-fillomino-one-shape-fits = Such a shape can cover { $group } { reason-in-the-room } in only one way, so { PHRASE($outcome, form: "is") }.
reason-fillomino-no-shape-fits =
    { $turns ->
        [0] So { $group } breaks { reason-rule }.
       *[other] No such shape can cover { $group } { reason-in-the-room }, so its region breaks { reason-rule }.
    }
reason-fillomino-no-shape-fits-at =
    { $turns ->
        [0] So { PHRASE($outcome, form: "cannot-be") }.
       *[other] No such shape can cover { $cell } { reason-in-the-room }, so { PHRASE($outcome, form: "cannot-be") }.
    }

## Fillomino's reasons: the centre of a region that a half turn leaves as it was

reason-parity =
    { $is_odd ->
        [yes] With an odd size, the centre is one of those cells.
       *[no]
            { $may_ring ->
                [yes] With an even size, the centre lies between those cells, or inside a ring.
               *[no] With an even size, the centre lies between those cells.
            }
    }
reason-with-centre =
    { $count ->
        [one] With that centre
       *[other] With centre { $place } of { $count }
    }
reason-with-centre-and =
    { COUNT($guess) ->
        [0]
            { COUNT($avoided) ->
                [0] { reason-with-centre }
               *[other] { reason-with-centre } and without { $avoided }
            }
       *[other]
            { COUNT($avoided) ->
                [0] { reason-with-centre } and { PHRASE($guess, form: "value") } in { $guess }
               *[other] { reason-with-centre } and { PHRASE($guess, form: "value") } in { $guess } and without { $avoided }
            }
    }
reason-holds-turned-copy =
    { $is_odd ->
        [yes]
            { COUNT($joined) ->
                [0] the region holds the dashed copy and the centre
               *[other] the region holds the dashed copy and the centre, plus the { $number }s it touches, and their copies
            }
       *[no]
            { COUNT($joined) ->
                [0] the region holds the dashed copy
               *[other] the region holds the dashed copy, plus the { $number }s it touches, and their copies
            }
    }
reason-fillomino-turned-copy = { reason-rule-here }. So the region of { $group } also holds a turned copy of it, as below.
reason-fillomino-centres =
    { COUNT($centres) ->
        [one] Only the dotted centre puts the copy on shaded or outlined cells, near enough to join { $group }.
       *[other] Only the { COUNT($centres) } dotted centres put the copy on shaded or outlined cells, near enough to join { $group }.
    } { reason-parity }
reason-fillomino-no-centre = No centre puts the copy on shaded or crossed cells, near enough to join { $group }. { reason-parity }
reason-fillomino-centre-covers = { reason-with-centre }, { reason-holds-turned-copy }. That includes { $cells }.
reason-fillomino-only-centre-covers = { reason-with-centre }, { reason-holds-turned-copy }, so { PHRASE($outcome, form: "is") }.
reason-fillomino-centre-shuts =
    { COUNT($cells) ->
        [one] { reason-with-centre }, { $group } cannot take { PHRASE($cells, form: "any") }, as the turn moves it outside the shaded cells.
       *[other] { reason-with-centre }, { $group } cannot take { PHRASE($cells, form: "any") }, as the turn moves them outside the shaded cells.
    }
reason-fillomino-only-centre-shuts =
    { reason-with-centre }, the turn moves { $outcome } outside the shaded cells. { COUNT($outcome) ->
        [one] So { $group } cannot take it, and it cannot be { PHRASE($outcome, form: "value") }.
       *[other] So { $group } cannot take them, and they cannot be { PHRASE($outcome, form: "value") }.
    }
reason-fillomino-unpaired =
    { $joined ->
        [yes] { reason-with-centre-and }, the region takes the { $number }s it touches and their copies, so gains the crossed cell.
       *[no] { reason-with-centre-and }, the region touches and gains the crossed cell.
    } { $is_centre ->
        [yes] But a cell at the centre makes its size odd.
       *[no] But the turn moves that off the shaded cells.
    }
reason-fillomino-centre-cramped =
    { COUNT($usable) ->
        [0] { reason-with-centre-and }, { $group } cannot grow, as the turn moves any other neighbour off the shaded cells.
        [one] { reason-with-centre-and }, { $group } can take only the counted cell, as the turn moves any other neighbour off the shaded cells.
       *[other] { reason-with-centre-and }, { $group } can take only the counted cells, as the turn moves any other neighbour off the shaded cells.
    } { $is_cut_off ->
        [yes] That cuts off a dashed cell.
       *[no] Its region is too small.
    }
reason-fillomino-centre-too-large =
    { COUNT($guess) ->
        [0]
            { $joined ->
                [yes]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and }, { $group } and the dashed cells (copies and touching { $number }s) make { $total } cells: too many.
                       *[other] { reason-with-centre-and }, { $group } and the dashed cells (copies and touching { $number }s), with the shortest link that the turn allows (crossed), make { $total } cells: too many.
                    }
               *[no]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and }, { $group } and the dashed cells make { $total } cells: too many.
                       *[other] { reason-with-centre-and }, { $group } and the dashed cells, with the shortest link that the turn allows (crossed), make { $total } cells: too many.
                    }
            }
       *[other]
            { $joined ->
                [yes]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and }, { $group }, that cell and the dashed cells (copies and touching { $number }s) make { $total } cells: too many.
                       *[other] { reason-with-centre-and }, { $group }, that cell and the dashed cells (copies and touching { $number }s), with the shortest link that the turn allows (crossed), make { $total } cells: too many.
                    }
               *[no]
                    { COUNT($link) ->
                        [0] { reason-with-centre-and }, { $group }, that cell and the dashed cells make { $total } cells: too many.
                       *[other] { reason-with-centre-and }, { $group }, that cell and the dashed cells, with the shortest link that the turn allows (crossed), make { $total } cells: too many.
                    }
            }
    }
reason-fillomino-no-centre-left =
    { $count ->
        [one] Its only centre fails, so { $group } breaks { reason-rule }.
       *[other] Every centre fails, so { $group } breaks { reason-rule }.
    }
reason-fillomino-every-centre-takes =
    { COUNT($centres) ->
        [one]
            { COUNT($outcome) ->
                [one] With the one centre that is left, { $group } needs { $outcome }, so it is { PHRASE($outcome, form: "value") }.
               *[other] With the one centre that is left, { $group } needs { $outcome }, so they are { PHRASE($outcome, form: "value") }.
            }
       *[other]
            { COUNT($outcome) ->
                [one] With each centre that is left, { $group } needs { $outcome }, so it is { PHRASE($outcome, form: "value") }.
               *[other] With each centre that is left, { $group } needs { $outcome }, so they are { PHRASE($outcome, form: "value") }.
            }
    }
reason-fillomino-no-centre-takes = No centre lets { $group } take { PHRASE($outcome, form: "any") }, so { PHRASE($outcome, form: "cannot-be") }.

## Fillomino's reasons: the variants' rules on the layout

reason-fillomino-layout-broken = The crossed cells break { reason-rule }.
reason-fillomino-layout-barred = If { PHRASE($guess, form: "is") }, the crossed cells break { reason-rule }. So { PHRASE($guess, form: "cannot-be") }.
reason-fillomino-must-match = Unless { $cell } is { $numbers }, the crossed cells break { reason-rule }.
reason-fillomino-match-left =
    { COUNT($numbers) ->
        [0] So { PHRASE($outcome, form: "is") }.
       *[other] { PHRASE($cell, at: "start") } cannot be { $numbers }, as { reason-why-not }. So { PHRASE($outcome, form: "is") }.
    }
reason-fillomino-no-match-left = { PHRASE($cell, at: "start") } cannot be { $numbers }, as { reason-why-not }, so no number fits.
