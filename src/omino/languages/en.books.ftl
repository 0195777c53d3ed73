## Dates

date-in-words = { date-weekday } { $day } { date-month } { $year }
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
        [fillomino] { nudge-a-number }
       *[evolomino]
            { $number ->
                [0] empty
               *[other] a square
            }
    }
nudge-a-number = { reason-a-number }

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
nudge-neighbours-barred = Which numbers may not lie beside { nudge-a-number }, as at { $cells }?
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
