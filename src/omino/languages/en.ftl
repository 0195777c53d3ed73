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
# The end of a list of three or more.
list-and-of-many = { $first } and { $last }
list-or = { $first } or { $last }
sentences = { $first } { $next }

## Places

place-cell = row { $row }, column { $column }
place-cells =
    { $count ->
        [one] row { $row }, column { LIST($columns) }
       *[other] row { $row }, columns { LIST($columns) }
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

## The variants' rules in brief

# Each is a clause with no full stop. Hints put it after "the rule that", or a colon, or in quotes.
variant-clause-trinudo = no region is larger than 3
variant-clause-all-odd = every region's size is odd
variant-clause-all-even = every region's size is even
variant-clause-no-rectangles = no region is a rectangle
variant-clause-all-rectangles = every region is a rectangle
variant-clause-no-2x2 = no region covers a 2×2 square
variant-clause-symmetry-area = a half turn leaves each region as it was
variant-clause-snake-pit = every region is a snake
variant-clause-snake-size = a snake has two cells or more
variant-clause-snake-path = a snake is one cell wide and never branches
variant-clause-snake-apart = a snake never touches itself, even at a corner
variant-clause-snake-circle = a circle is an end of a snake
variant-clause-snake-grey = a grey cell is not an end of a snake
variant-clause-nonconsecutive = regions that share a side never differ in size by 1
variant-clause-checkered = two colours can paint the regions
variant-clause-checkered-three = two colours can paint the regions, as three regions meet at one point
variant-clause-checkered-ring = two colours can paint the regions, as this ring crosses an odd number of borders

## Fillomino's primer

primer-fillomino-task = Write a number in every empty cell. Equal numbers that share a side form a region.
primer-fillomino-size = Each region has as many cells as its number: a 1 stands alone, 2s come in pairs, and so on.
primer-fillomino-apart = Two regions of the same size cannot share a side. They may meet at a corner.
primer-fillomino-clues = A region may hold one of the printed clues, several of them, or none at all.
primer-fillomino-hidden = A ? is a clue that may be any number.
primer-fillomino-border = A thick line that is printed lies between two regions.
primer-fillomino-hole = A black cell is a hole, and holds no number.
primer-fillomino-tip = Draw a line around each region as you finish it.
primer-fillomino-head-start = The grey numbers in the puzzles are written for you, and they are right.
primer-fillomino-brief = Write a number in every cell. Equal numbers that share a side form a region, which must have exactly that many cells. A region may hold one printed clue, several, or none.
# For the back of a book.
primer-fillomino-pitch = In Fillomino, a scatter of numbers grows into a patchwork. Each number tells you the size of its region, and you discover the shape.
primer-fillomino-example = Start by looking for clues that are hemmed in by other numbers.
primer-fillomino-stage-1 = The 2 in the corner can only grow downwards. The 3 needs two more cells, and can reach just two. That leaves the other 2 with one way out.
primer-fillomino-stage-2 = The upper 4 can only grow to the left and then down. There it meets the other 4, so both clues lie in one region.
primer-fillomino-stage-3 = Three cells are left. The last of them touches both a 1 and a 2, so it can be neither. They form a region of 3s with no clue.
primer-fillomino-motto = Numbers make regions

## Fillomino's terms

# A term's forms are all the ways that hints and lessons spell it, parted by commas. The app turns them into buttons.
term-fillomino-region = Region
term-fillomino-region-meaning = Equal numbers that are joined by their sides, as many cells as their number. With fewer it is too small, and with more it is too large.
term-fillomino-region-forms = region, regions
term-fillomino-group = Group
term-fillomino-group-meaning = Equal numbers that are joined so far, but too few. A group must grow into a region, and it joins any equal number that it touches.
term-fillomino-group-forms = group, groups, unfinished group
term-fillomino-finished = Finished
term-fillomino-finished-meaning = A finished region has all its cells. No other cell of its number may touch it.
term-fillomino-finished-forms = finished, finish
term-fillomino-room = Room
term-fillomino-room-meaning = The cells that a group could still spread to, including any that already hold its number. A way out is one that is beside it.
term-fillomino-room-forms = room, way out
term-fillomino-pocket = Pocket
term-fillomino-pocket-meaning = Empty cells that are joined by their sides, and walled in by numbers or the edge.
term-fillomino-pocket-forms = pocket
term-fillomino-new-region = New region
term-fillomino-new-region-meaning = A region that has no number on the grid yet.
term-fillomino-new-region-forms = new region
term-fillomino-ruled-out = Ruled out
term-fillomino-ruled-out-meaning = Already shown not to fit a cell. The number is drawn there, struck through.
term-fillomino-ruled-out-forms = ruled out

## Evolomino's primer

primer-evolomino-task = Draw squares in some of the white cells. Squares that share a side form a block, and the printed squares count too.
primer-evolomino-on-arrow = Every block has exactly one of its squares on an arrow.
primer-evolomino-two-blocks = Every arrow passes through two or more blocks.
primer-evolomino-growth = From an arrow’s tail to its head, each block repeats the one before it and adds one square. The shape may shift, but it never turns or flips.
primer-evolomino-tip = Put a dot in each cell that must stay empty.
primer-evolomino-head-start = The grey squares in the puzzles are drawn for you, and they are right.
primer-evolomino-answer-key = In an answer, drawn squares are grey, and + marks the square that a block adds to the one before it.
primer-evolomino-brief-answer-key = + is the added square.
primer-evolomino-brief = Draw squares in some white cells. Squares that share a side form a block. Each block has exactly one square on an arrow, and each arrow passes through two or more blocks. From tail to head, each block repeats the one before it, not turned or flipped, and adds one square.
# For the back of a book.
primer-evolomino-pitch = In Evolomino, shapes evolve. Follow each arrow and draw a chain of blocks, each a copy of the last with one more square.
primer-evolomino-example = There is one arrow, with its tail at the bottom left. Start there.
primer-evolomino-stage-1 = The square on the tail cannot grow upwards, or its block would have two squares on the arrow. So the first block is that square alone.
primer-evolomino-stage-2 = The second block must have two squares, and only one of them on the arrow. So it grows to the right. The cells around it stay empty.
primer-evolomino-stage-3 = The last printed square joins the arrow at its head. Its block must repeat the pair that lies side by side, so the third square goes on the right. The square on the head is the added one.
primer-evolomino-motto = Blocks grow along arrows

## Evolomino's terms

term-evolomino-block = Block
term-evolomino-block-meaning = Squares that are joined by their sides. It may still grow while you solve, and it takes in any squares that it comes to touch.
term-evolomino-block-forms = block, blocks
term-evolomino-chain = Chain
term-evolomino-chain-meaning = The blocks of one arrow, in order from its tail to its head.
term-evolomino-chain-forms = chain, chains
term-evolomino-order = Earlier, later
term-evolomino-order-meaning = Nearer the tail, or nearer the head, of the same arrow. A block has exactly one square more than the block just before it. It comes just after that one if no other can stand between them without touching.
term-evolomino-order-forms = earlier, later, just after
term-evolomino-letter = Block A
term-evolomino-letter-meaning = Hints name a block by a letter and one of its cells. “A block on r2c3” is not drawn yet, and its outline holds the squares that it would have at once. Two blocks that join go on under one letter.
term-evolomino-arrow-cell = Arrow cell
term-evolomino-arrow-cell-meaning = A cell that an arrow passes through. Each block covers exactly one.
term-evolomino-arrow-cell-forms = arrow cell, arrow cells
term-evolomino-way = Way
term-evolomino-way-meaning = Cells side by side that could join a square to an arrow cell. Hints put a diamond on each arrow cell in reach, and draw one shortest way to it as a thick line. Longer ways may run through the shaded cells. A way that touches a block on an arrow joins that block, and goes no farther.
term-evolomino-way-forms = way, ways
term-evolomino-room = Room
term-evolomino-room-meaning = A block’s own squares and the cells that it might still cover, which hints shade. It ends at black cells, dots and hatched cells, and at cells too far away for the block’s size. A block need not fill its room.
term-evolomino-room-forms = room, rooms
term-evolomino-hatched = Hatched
term-evolomino-hatched-meaning = Off limits to the block in question. Taking in such a cell would give it a second arrow cell, directly or by touching another block, or else too many squares.
term-evolomino-hatched-forms = hatched
term-evolomino-size-tag = Size tag
term-evolomino-size-tag-meaning = ≤4 on an arrow cell says that a block there has at most 4 squares in all, and ≥4 that it has at least 4. A hint shows why, and then keeps the tag while it needs it. Where squares are counted past a limit, those beyond it are crossed.
term-evolomino-size-tag-forms = tag
term-evolomino-finished = Finished
term-evolomino-finished-meaning = A block is finished once it has no room to grow.
term-evolomino-finished-forms = finished
term-evolomino-copy = Copy
term-evolomino-copy-meaning = A block’s shape, slid to another place without turning or flipping. Every later block on its arrow holds one.
term-evolomino-copy-forms = copy, copies
term-evolomino-extra-square = Extra square
term-evolomino-extra-square-meaning = The one square that a block adds to its copy of the block before it. Slide a block back onto that one’s room, and only the extra square may land outside. Hints mark it +, both in its block and where it lands.
term-evolomino-extra-square-forms = extra square, extra squares
term-evolomino-place = Place
term-evolomino-place-meaning = Somewhere that a shape can slide to, drawn dashed. Several places or shapes are drawn as small numbered pictures of part of the grid, with the block’s squares in grey and lettered. A thick black line there is the grid’s edge.
term-evolomino-place-forms = place, places
term-evolomino-closest-try = Closest try
term-evolomino-closest-try-meaning = For a shape that fits nowhere, the place that leaves the fewest of its squares outside the room. Hints cross those squares. A try that leaves the grid is drawn as a small picture, and the same squares are crossed in the block that was slid. If the shape must cover a block, only places that do so count.
term-evolomino-closest-try-forms = closest try
term-evolomino-supposition = Supposition
term-evolomino-supposition-meaning = A guess, tagged “if”. What follows from it is drawn as supposed. It fails if it leads to a broken rule, and then the opposite is true.
term-evolomino-supposition-forms = supposition
term-evolomino-dot = Dot
term-evolomino-dot-meaning = Your note that a cell stays empty. An answer needs no dots.
term-evolomino-dot-forms = dot, dots

## Fillomino's course

course-fillomino-surprises = Easy to miss
course-fillomino-no-clue = Some regions have no clue
course-fillomino-no-clue-text = When the regions around a gap are finished, the gap still needs numbers. They need not be printed anywhere in the puzzle.
course-fillomino-no-clue-right = No 4 is printed, yet only 4s fit the gap.
course-fillomino-corner = Equal regions may meet at a corner
course-fillomino-corner-text = Only a shared side joins cells. Two regions of one size can touch at a corner, but along a side they would be one region, and too large.
course-fillomino-corner-wrong = These 2s make four cells.
course-fillomino-corner-right = Two pairs, corner to corner.
course-fillomino-shared = Several clues may share a region
course-fillomino-shared-text = Equal clues near each other are often parts of the same region, so do not assume that each needs one of its own.
course-fillomino-shared-right = Three clues, and one region of four.
course-fillomino-ones = Begin with the 1s
course-fillomino-ones-text = A 1 is finished from the start. Like every finished region, it is a wall for the others.
course-fillomino-way-out = Look for a number with one way out
course-fillomino-way-out-text = Edges, corners and other numbers hem a group in. If it must grow and has one empty cell beside it, that cell is settled.
course-fillomino-room = Count the room
course-fillomino-room-text = Count the cells that a large number can reach. If it has few to spare, some of them are certain.

## Evolomino's course

course-evolomino-opening = Blocks grow along an arrow
course-evolomino-opening-text = Each block slides along the arrow onto the next one, which has one square more.
course-evolomino-opening-right = Each block is the one before it, plus the square that is marked +.
course-evolomino-opening-wrong = The last block holds a turned copy. Slid without turning, the block before it sticks out at the cross.
course-evolomino-mistakes = Three common mistakes
course-evolomino-turning = Turning or flipping a block
course-evolomino-turning-text = Imagine sliding a block across the table without lifting or twisting it. It has to land inside the next block, with one square to spare.
course-evolomino-turning-wrong = The shaded squares are the first block, turned.
course-evolomino-turning-right = The same way round, plus the ringed square.
course-evolomino-stray = Leaving a stray square
course-evolomino-stray-text = Every square belongs to a block, and every block stands on an arrow. Touching at a corner does not join two squares.
course-evolomino-stray-wrong = The shaded square is on no arrow.
course-evolomino-stray-right = Each block has one square on the arrow.
course-evolomino-touching = Letting blocks touch
course-evolomino-touching-text = Squares that share a side are one block, whatever you meant them to be. Leave a gap between blocks. Meeting at a corner is fine.
course-evolomino-touching-wrong = This is one block, on the arrow twice.
course-evolomino-touching-right = A gap keeps the two blocks apart.
course-evolomino-exercise = Shifted or turned?
course-evolomino-exercise-question = The second block has one square more than the first. How did the first get there?
course-evolomino-exercise-right = Only shifted
course-evolomino-exercise-wrong = Turned or flipped
course-evolomino-exercise-right-clause = it is only shifted
course-evolomino-exercise-wrong-clause = it is turned or flipped
course-evolomino-exercise-1 = The shaded squares are the first block, slid to the right. The ringed one is new.
course-evolomino-exercise-2 = The first block stands upright, and the second has no upright line of three.
course-evolomino-exercise-3 = It slid up as well as along, which is allowed. The new square is on the arrow.
course-evolomino-exercise-4 = The first block steps down to the right. The second steps down to the left.
course-evolomino-short = Begin with short arrows
course-evolomino-short-text = An arrow needs two blocks with a gap between them, and a short one leaves little choice.
course-evolomino-short-right = On three cells, the blocks stand on the two ends.
course-evolomino-first = An arrow’s first block is its smallest
course-evolomino-first-text = It is often a single square at the tail. Once you know one block’s size, count along the arrow to get the others.
course-evolomino-first-right = One square, then two, then three.
course-evolomino-black = Look for black cells beside an arrow
course-evolomino-black-text = They limit how a block can grow. A block that is hemmed in also limits the blocks before and after it.
course-evolomino-black-right = The first block cannot grow, so the next has two squares.
# These two are the buttons with which a lesson is answered.
course-evolomino-square = Square
course-evolomino-dot = Dot

## Fillomino's rules on a worksheet, in words for a child

pupil-fillomino-task = Write a number in every empty cell. Bold numbers are printed to start you off.
pupil-fillomino-region = Equal numbers in cells that share a side make one region.
# Captions such as this stand under small pictures, so keep them short.
pupil-fillomino-region-right = The two 2s make a region.
pupil-fillomino-region-wrong = A corner does not join them.
pupil-fillomino-size = A region has as many cells as its number. So a 1 is always alone.
pupil-fillomino-size-right = The 4s fill 4 cells.
pupil-fillomino-size-wrong = The 4s fill only 3 cells.
pupil-fillomino-apart = Two regions with the same number must never share a side.
pupil-fillomino-apart-right = The pairs of 2s stay apart.
pupil-fillomino-apart-wrong = Now there are four 2s.
pupil-fillomino-fill = Fill every cell. A region may have several printed numbers, or none.
pupil-fillomino-fill-right = These 2s were not printed.
pupil-fillomino-fill-wrong = Two cells are still empty.
pupil-fillomino-stage-1 = Look for numbers that have little room to grow.
pupil-fillomino-stage-2 = The 3 can grow in only one way. After that, so can each 2.
pupil-fillomino-stage-3 = The upper 4 can only go left and down. It joins the other 4.
pupil-fillomino-stage-4 = A 1 or a 2 in the last cells would break rule 3. So they are 3s.
pupil-fillomino-tip = Your turn! Find a number that can grow in only one way. Draw a line around each finished region.

## Evolomino's rules on a worksheet, in words for a child

pupil-evolomino-task = Draw squares in some of the white cells. In these pictures, drawn squares are grey.
pupil-evolomino-block = Squares in cells that share a side make one block. Printed squares count too.
pupil-evolomino-block-right = The white one is printed.
pupil-evolomino-block-wrong = A corner does not join it.
pupil-evolomino-on-arrow = Every block must have exactly one of its squares on an arrow.
pupil-evolomino-on-arrow-right = Each has one on the arrow.
pupil-evolomino-on-arrow-wrong = One block has two on it.
pupil-evolomino-two-blocks = Every arrow must go through two or more blocks. They can be anywhere along it.
pupil-evolomino-two-blocks-right = Here are three blocks.
pupil-evolomino-two-blocks-wrong = One block is too few.
pupil-evolomino-growth = From tail to tip, each block copies the one before it and adds one square (+).
pupil-evolomino-growth-right = 2 squares, then 3.
pupil-evolomino-growth-wrong = 2 squares, then 4.
pupil-evolomino-slide = The copy may slide to put any square on the arrow. It never turns or flips.
pupil-evolomino-slide-right = The copy has only slid.
pupil-evolomino-slide-wrong = The copy has turned.
pupil-evolomino-stage-1 = Three squares are printed. Start where the arrow starts.
pupil-evolomino-stage-2 = By rule 2, the first block cannot grow. A dot marks an empty cell.
pupil-evolomino-stage-3 = So the next block has 2 squares, with only one on the arrow.
pupil-evolomino-stage-4 = The last block is that pair, still flat, plus a square on the arrow.
pupil-evolomino-tip = Your turn! Join each printed square to an arrow. Count each block, and then check its shape.

## The ideas of Fillomino's lessons

idea-fillomino-printed-border = The two cells at a printed border are in different regions, so their numbers differ.
idea-fillomino-too-big-if-joined = A cell cannot take a number if that would join more cells than the number allows.
idea-fillomino-only-exit = A group that is too small must grow. If it has one way out, it goes that way. It may never touch a finished region of its own number, which would then be too large.
idea-fillomino-lone-hole = An empty cell with no empty cell beside it either joins a group beside it or is a 1.
idea-fillomino-lone-pair = Two empty cells that can join nothing around them cannot both be 1s, since those would touch. So they are a region of 2.
idea-fillomino-exact-fit = A group that has room for just as many cells as it needs takes them all.
idea-fillomino-bottleneck = If a group has too little room without some cell, it takes that cell.
idea-fillomino-one-number-left = An empty cell joins a group that can reach it, or lies in a new region among the empty cells. Rule out the numbers one by one, and one may be all that is left. This is how a region with no clue is found.
idea-fillomino-forced-join = A group that cannot finish without touching another of its number must join it. Their size then limits the way between them.
idea-fillomino-keep-apart = Two groups of one number that would be too large together must not touch. So each has less room than it seems to have.
idea-fillomino-least-size = An empty cell beside a 1 is not a 1, so its region covers more cells. Those may rule out more numbers, and then it must be larger still. This finds large regions with no clue.
idea-fillomino-few-shapes = Draw the few ways to finish a group. It takes a cell that all of them cover, and a cell that all of them touch cannot have its number.
idea-fillomino-stranded-cell = Every cell needs a number. A group cannot grow in a way that leaves an empty cell with none.
idea-fillomino-shared-room = Groups that compete for the same empty cells may need all of them. Then an empty cell that only one of them can reach belongs to that one.
idea-fillomino-area-count = Count the empty cells of a pocket, and take away those that its groups need. A region with no clue can have only what is left over. And if there is no room for two regions of a number, its groups are all one.
idea-fillomino-crowding = Draw the ways to finish a group that leave out one cell. If each of them shuts in a group or leaves a cell with no number, the group takes that cell.
idea-fillomino-awkward-number = Try a small number in an empty cell, and draw the region that it would make. If that shuts in a group or leaves a cell with no number, the number is wrong there.
idea-fillomino-what-if = Suppose something about one cell, and follow it for a few steps. If they break a rule, the opposite is true. In the hardest puzzles, one of those steps is another what-if.

## The ideas of Evolomino's lessons

idea-evolomino-short-arrow = Arrow cells side by side cannot both hold squares. So an arrow of 3 cells has two blocks, one on each end.
idea-evolomino-keep-apart = A block covers just one arrow cell. A cell that would join it to another is empty.
idea-evolomino-two-blocks-needed = Every arrow has at least two blocks. A cell that every pair of them needs is a square.
idea-evolomino-stray-square = A square that is on no arrow must be joined to one. If it has one way to go, it goes that way.
idea-evolomino-size-bounds = Each block is exactly one square larger than the one before. So the room of one block limits the others, and the squares of one make the others grow.
idea-evolomino-out-of-reach = A cell is empty if walls or sizes keep every block away from it.
idea-evolomino-exact-copy = A finished block must be in the next one, the same way round. If its copy fits the next block’s room in just one place, draw it there.
idea-evolomino-must-contain = A block holds a copy of each earlier one, finished or not. Find the places where the copy fits its room. A cell that they all cover is a square.
idea-evolomino-must-fit-inside = A block is the next one less one square. Lay the next block’s shape on its room: once you know which square is the extra one, the rest is the earlier block.
idea-evolomino-only-owner = Ask which blocks can take in a square that is on no arrow. A cell that each of them needs for that is a square.
idea-evolomino-no-room = Try a block on an arrow cell. If it cannot repeat the block before it, or be repeated by the next, the cell is empty. And if two blocks need one between them, draw it.
idea-evolomino-no-shape-reaches = Try a square beside a block. If the later of two blocks then cannot repeat the earlier and add just one square, the cell is empty.
idea-evolomino-crowding = Blocks must not touch, so a square of one block takes the cells beside it from all the others. A cell is empty if a square there would take room that another block needs.
idea-evolomino-few-shapes = When a block has only a few shapes left, draw each. Drop those that do not suit the block before or after it, and see what the others agree on.
idea-evolomino-ways-to-join = If only one block can take in a square that is on no arrow, that uses up most of its size. Draw the few shapes that do it, and see what they agree on.
idea-evolomino-what-if = Suppose something about one cell, and follow it for a few steps. If they break a rule, the opposite is true.
idea-evolomino-deep-what-if = When a what-if gets stuck, make a second one inside it. The inner one settles a cell for as long as the outer guess stands, and then the outer one can go on.

## Trinudo

variant-title-trinudo = Trinudo
variant-rule-trinudo = No region is larger than 3.
variant-right-trinudo = Every number is a 1, a 2 or a 3.
variant-wrong-trinudo = The region of 4s is too large.
variant-idea-trinudo = No region is larger than 3, so every cell is a 1, a 2 or a 3. If two of those fail in a cell, it is the third.
fault-trinudo = In this puzzle no region is larger than 3, but { $place } holds { $number }.

## All Odd

variant-title-all-odd = All Odd
variant-rule-all-odd = Every region's size is odd.
variant-right-all-odd = 1, 3 and 5 are all odd.
variant-wrong-all-odd = The pair of 2s has an even size.
variant-idea-all-odd = Every region's size is odd, so two empty cells cannot be a region of 2. Nor can they be two 1s, which would touch. A group must enter them.
fault-all-odd = In this puzzle every region's size is odd, but { $place } holds { $number }.

## All Even

variant-title-all-even = All Even
variant-rule-all-even = Every region's size is even.
variant-right-all-even = 2, 4 and 6 are all even.
variant-wrong-all-even = 5 and 1 are odd.
variant-idea-all-even = Every region's size is even, so there is no 1. An empty cell with no empty cell beside it must join a group.
fault-all-even = In this puzzle every region's size is even, but { $place } holds { $number }.

## No Rectangles

variant-title-no-rectangles = No Rectangles
variant-rule-no-rectangles = No region is a rectangle. So there is no 1 and no 2.
variant-right-no-rectangles = Every region turns a corner.
variant-wrong-no-rectangles = A straight line is a rectangle too.
variant-idea-no-rectangles = No region is a rectangle, and a straight line or a square is one. A group cannot take a last cell that would leave it so.
fault-rectangle = In this puzzle no region is a rectangle, but the one at { $place } is.
fault-rectangle-size = In this puzzle no region is a rectangle, but the { $number } at { $place } would be one.

## All Rectangles

variant-title-all-rectangles = All Rectangles
variant-rule-all-rectangles = Every region is a rectangle.
variant-right-all-rectangles = Squares and lines are rectangles too.
variant-wrong-all-rectangles = The 3s turn a corner.
variant-idea-all-rectangles = Every region is a rectangle. So a group that turns a corner takes all of the rectangle round it.
fault-corner = In this puzzle every region is a rectangle, but one turns a corner at { $place }.
fault-no-rectangle-fits = In this puzzle every region is a rectangle, but none of the right size holds the group at { $place }.

## No 2×2

variant-title-no-2x2 = No 2×2
variant-rule-no-2x2 = No region covers a 2×2 square.
variant-right-no-2x2 = A region may bend and branch.
variant-wrong-no-2x2 = Four of the 5s make a square.
variant-idea-no-2x2 = No region covers a 2×2 square. If a group has three cells of one, the fourth cannot have its number.
fault-2x2 = In this puzzle no region covers a 2×2 square, but one does at { $place }.

## Symmetry Area

variant-title-symmetry-area = Symmetry Area
variant-rule-symmetry-area = A half turn leaves each region as it was.
variant-right-symmetry-area = Each shape is the same upside down.
variant-wrong-symmetry-area = Upside down, the 4s would point up.
variant-idea-symmetry-area = A half turn leaves each region as it was, and few shapes are like that. A region of 3s is a straight line, so see where one fits.
fault-lopsided = In this puzzle a half turn leaves each region as it was, but not the one at { $place }.
fault-too-few-to-turn = In this puzzle a half turn leaves each region as it was, but the group at { $place } would need too many cells for that.

## Snake Pit

variant-title-snake-pit = Snake Pit
variant-rule-snake-pit = Each region is a snake: a path of two cells or more, one cell wide, that never touches itself, even at a corner. A circle is an end of a snake, and a grey cell is not.
# The rule to keep in sight on a phone.
variant-brief-snake-pit = Every region is a snake. A circle is an end, and a grey cell is not.
variant-right-snake-pit = Circles are ends, but an end needs no circle.
variant-wrong-snake-pit = The two ends of the 9 touch at a corner.
variant-idea-snake-pit = Every region is a snake, so it grows only from its two ends. It never branches, touches itself or goes on past a circle.
fault-snake-size = A snake has two cells or more, but { $place } holds { $number }.
fault-snake-square = A snake is one cell wide, but one covers a 2×2 square at { $place }.
fault-snake-branch = A snake never branches, but one does at { $place }.
fault-snake-loop = A snake has two ends, but the one at { $place } is a loop.
fault-snake-touch = A snake never touches itself, even at a corner, but one does at { $place }.
fault-snake-circle = The circle at { $place } is an end of a snake, but one runs through it.
fault-snake-grey = The grey cell at { $place } is not an end of a snake, but one ends there.
variant-mark-circle = circle
variant-mark-grey = grey cell
variant-marks-circle =
    { $count ->
        [one] { $count } circle
       *[other] { $count } circles
    }
variant-marks-grey =
    { $count ->
        [one] { $count } grey cell
       *[other] { $count } grey cells
    }

## Nonconsecutive

variant-title-nonconsecutive = Nonconsecutive
variant-rule-nonconsecutive = Regions that share a side never differ in size by 1.
variant-right-nonconsecutive = Neighbours differ by 2 or more.
variant-wrong-nonconsecutive = The 1 shares a side with the 2s.
variant-idea-nonconsecutive = Regions that share a side never differ in size by 1. So each number keeps the next and the one before out of the cells beside it.
fault-consecutive = In this puzzle regions that share a side never differ in size by 1, but the { $number } at { $place } is beside the { $other_number } at { $other_place }.

## Checkered

variant-title-checkered = Checkered
variant-rule-checkered = Two colours can paint the regions so that those which share a side differ.
variant-brief-checkered = Two colours are enough to make neighbouring regions differ.
variant-right-checkered = Regions of one colour meet only at a corner.
variant-wrong-checkered = Three regions meet, and each needs its own colour.
variant-idea-checkered = Two colours can paint the regions, so three regions never meet at one point. If three cells of a 2×2 square are filled, that may settle the fourth.
fault-three-meet = Three regions meet at the lower right corner of { $place }, so two colours cannot paint them.
fault-odd-ring = An odd number of borders crosses the ring from { $place }, so two colours cannot paint it.

## What Check says of a Fillomino

# In Check's messages, $place and the like are cells, as in "row 2, column 3".
fault-filled-hole = There is a hole at { $place }, and a hole holds no number.
fault-changed-number = The clue at { $place } is { value-number }, and cannot become { $entry }.
fault-crossed-border = A printed border lies between { $place } and { $other_place }, so they cannot both hold { value-number }.
fault-too-large = The group of { $number }s at { $place } has { $count } cells, but a region of { $number }s has exactly { $number }. Equal numbers that share a side always belong to one region.
fault-no-room = The group of { $number }s at { $place } has { fault-cells } and needs { $number }, but it has no room to grow.
fault-little-room = The group of { $number }s at { $place } has { fault-cells } and needs { $number }, but it has room for at most { $room }.
fault-unfinished-region = The group of { $number }s at { $place } has { fault-cells } so far, and needs { $missing } more.
fault-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
fault-walled-in-by-one = The cell at { $place } is walled in. It cannot be a 1 beside another 1, and no group around it can take it.
fault-walled-in = The cell at { $place } is walled in. This puzzle allows no 1 there, and no group around it can take it.
fault-too-many-guesses = Only ? cells are open, but there are too many ways to fill them to try each. Give their numbers too.
fault-hidden-cells =
    { $count ->
        [1] No number for the ? at { $place } fits the numbers around it.
       *[other] No numbers for the { $count } ? cells from { $place } on fit the rest.
    }
fault-open-cells =
    { $count ->
        [1] The cell at { $place } has no number yet.
       *[other] { $count } cells have no number yet, the first at { $place }.
    }

## What Check says of an Evolomino

fault-square-on-black = The cell at { $place } is black, so it cannot hold a square.
fault-square-left-out = The square at { $place } is printed, so it cannot be left out.
fault-blocks-touch = The squares on the arrow cells at { $places } are joined, but each needs a block of its own. Blocks may touch only at a corner.
# $count is the number of its squares.
fault-not-on-arrow-yet =
    { $count ->
        [1] The square at { $place } is on no arrow yet. It must grow until it covers an arrow cell.
       *[other] The block at { $place } is on no arrow yet. It must grow until it covers an arrow cell.
    }
fault-cut-off =
    { $count ->
        [1] The square at { $place } is on no arrow, and cannot reach one. Every block covers exactly one arrow cell.
       *[other] The block at { $place } is on no arrow, and cannot reach one. Every block covers exactly one arrow cell.
    }
# $count is 0 or 1.
fault-too-few-blocks-yet =
    { $count ->
        [0] The arrow from { $place } passes through no blocks so far. It needs at least two.
       *[other] The arrow from { $place } passes through 1 block so far. It needs at least two.
    }
fault-too-few-blocks =
    { $count ->
        [0] The arrow from { $place } passes through no blocks, and has no room for the two that it needs.
       *[other] The arrow from { $place } passes through 1 block, and has no room for the two that it needs.
    }
# The earlier block is at $start, and the later one at $end.
fault-wrong-size =
    The block at { $start } has { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }, so the next one on its arrow needs { $needed }, but the block at { $end } has { $found }.
fault-wrong-copy =
    { $how ->
        [flipped] The block at { $end } repeats the block at { $start }, but flipped, as in a mirror. Slide a block without flipping it, then add one square.
       *[turned] The block at { $end } repeats the block at { $start }, but turned. Slide a block without turning it, then add one square.
    }
fault-wrong-shape = The block at { $end } has the right size, but it is not the shape of the block at { $start } with one square added.
# $fault is one of the three messages above.
fault-may-be-mended = { $fault } More squares may still mend this.

## A puzzle in one line

summary-parts = { $first }; { $next }
summary-clues =
    { $count ->
        [0] no clues
        [one] { $count } clue
       *[other] { $count } clues
    }
summary-clue-range = { summary-clues } from { $least } to { $most }
summary-hidden =
    { $count ->
        [one] { $count } question mark
       *[other] { $count } question marks
    }
summary-borders =
    { $count ->
        [one] { $count } given border
       *[other] { $count } given borders
    }
summary-holes =
    { $count ->
        [one] { $count } hole
       *[other] { $count } holes
    }
summary-regions =
    { $count ->
        [one] { $count } region
       *[other] { $count } regions
    } of { $size ->
        [one] { $size } cell
       *[other] { $size } cells
    }
summary-region-range = { $count } regions of { $least } to { $most } cells
# It follows the count of regions, and says how many of them hold no clue.
summary-unclued =
    { $count ->
        [0] none without a clue
       *[other] { $count } with no clue
    }
# $lengths is one length that all the arrows have, or a list of each one's.
summary-arrows =
    { $count ->
        [0] no arrows
        [one] { $count } arrow of { $lengths } cells
       *[other] { $count } arrows of { $lengths } cells
    }
summary-arrow-range = { $count } arrows of { $least } to { $most } cells
summary-black =
    { $count ->
        [0] no black cells
        [one] { $count } black cell
       *[other] { $count } black cells
    }
summary-printed =
    { $count ->
        [0] no printed squares
        [one] { $count } printed square
       *[other] { $count } printed squares
    }
summary-blocks =
    { $squares ->
        [one] { $squares } square
       *[other] { $squares } squares
    } in { $blocks ->
        [one] { $blocks } block
       *[other] { $blocks } blocks
    }
# A variant's rule under a grid.
variant-note = { $title }: { $rule }
puzzle-title = { $genre } { $width }×{ $height }
puzzle-title-with-variants = { $title } ({ $variants })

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
    { PHRASE($group, at: "start") } needs { PHRASE($missing, form: "more-cells") }. { COUNT($others) ->
        [one] Without { $outcome } it cannot use cells touching the hatched { $number }, and has { reason-room-left }, so { PHRASE($outcome, form: "is") }.
       *[other] Without { $outcome } it cannot use cells touching the hatched { $number }s, and has { reason-room-left }, so { PHRASE($outcome, form: "is") }.
    }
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
               *[other] The outlined groups are in different regions, as equal numbers among them would be too many if joined. Those regions take { PHRASE($numbers, form: "sum") } = { $total } cells.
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

## The app: words on every screen

ui-sections = Sections
# The three sections in the masthead. They share a phone's width, so keep them short.
ui-play = Play
ui-learn = Learn
# To set a puzzle is to make one.
ui-set = Set
ui-dark = Dark mode
ui-language = Language
ui-language-lost = That language could not be loaded. Try again when the connection is back.
ui-close = Close
ui-dismiss = Dismiss
ui-cancel = Cancel
ui-back = Back
ui-next = Next
ui-home = Back to the start
ui-menu = Menu
ui-undo = Undo
ui-redo = Redo
ui-rules = Rules
ui-variants = Variants
ui-print = Print
ui-retry = Try again
ui-copy = Copy
ui-copied = Copied
ui-selected = Selected: copy it yourself
ui-link = Link
ui-progress = Progress
ui-starting = Starting…
# What a long task is doing now.
ui-doing = { $doing }…
# Which of several pages shows.
ui-page = { $at } of { $count }
# A heading, which a screen reader says as a sentence.
ui-headline = { $text }.
ui-lesson = Lesson: { $title }
# A variant's name, before its rule.
ui-variant = { $title }:
ui-see-rules = See the rules, with examples

## The app: failures

fail-open = This could not be opened
fail-address = There is no page at this address.
fail-styles = A style sheet did not arrive.
fail-large = That is too large: the limit is 1 MB.
fail-server = omino does not answer. Is “omino play” still running?
store-off = This browser's storage is off. You can keep playing, but closing this page loses what is not saved.
store-full = This browser's storage is full. You can keep playing, but closing this page loses what is not saved.
store-apart = This game went another way in another tab. Both are kept, on the start screen.
# It follows a sentence that says why a saved game cannot be read.
store-beside = It is kept as it is, and this game is saved beside it.
store-bad-result = A result is damaged.
store-newer = This file was exported by a newer version of omino.
store-no-games = This is not a file of saved games.

## The app: the grid

board-cell = Row { $row }, column { $column }
board-holds = Row { $row }, column { $column }: { $holds }
board-zoom = Zoom
board-in = Zoom in
board-out = Zoom out
board-whole = Show the whole grid
board-pan = Drag to move the grid
board-key = Key to the marks
board-whole-key = Whole key
board-shapes = Shapes side by side

## The app: playing

play-check = Check
play-hint = Hint
play-several = This puzzle has more than one answer. Any of them counts.
play-none = This puzzle has no answer.
play-unwarn = Dismiss the warning
play-by = by { $author }
play-code = Code: { $code }
play-code-help = A code is a seed: with the same genre, size, difficulty and options, it makes this puzzle again.
play-to-hint = Back to your hint
play-to-puzzle = Back to your puzzle
play-timer-show = Show the timer
play-timer-hide = Hide the timer
play-timer = { $time }. Hide the timer
pad-tools = Tools
pad-marks = Pencil marks
# These two stand under icons, with room for about eight letters.
pad-pencil = Pencil
pad-another = Another
pad-marks-now =
    { $on ->
        [yes] Pencil marks on.
       *[no] Pencil marks off.
    }
pad-tool-now =
    { $on ->
        [yes] { $tool }: on.
       *[no] { $tool }: off.
    }
pad-number = Another number
pad-number-now = Another number: { $number }
pad-range = A number from 1 to { $max }
pad-use = Use this number

## The app: the panel under the grid

pane-name = Help and results
pane-panning = A drag now moves the grid. To make moves again, choose a tool.
pane-failed = That did not work
pane-looking = Looking for a hint…
pane-solving = Solving…
# It turns from the last of Check's findings back to the first.
pane-first = First
pane-ask = Show the answer?
pane-kept = Your own progress is kept, and comes back when you hide the answer.
pane-show = Show the answer
pane-hide = Hide the answer
pane-answer = The answer
# $lead is pane-rules-lead, in bold.
pane-rules = { $lead } { $rules }
pane-rules-lead = Rules.
pane-rules-close = Close the rules
pane-example = Example
pane-try = Try { $title }
pane-more = More puzzles
# The heading of a printed answer.
pane-printed = { $title }: the answer

## The app: a hint's pages

why-look = Where to look
why-ask = Why?
# $heading names the technique in plain words.
why-title = Why: { $heading }
why-skip = Show the move
# It makes the hint's move, which enters values or only rules some out, and opens the next hint.
why-onward =
    { $enters ->
        [yes] Enter it and go on
       *[no] Mark it and go on
    }
why-mistake = A mistake
why-wrong = Why it is a mistake
why-solved = Solved
why-none = No hint
why-reveal = Reveal a cell
why-revealed = A revealed cell

## The app: a solved puzzle

won-title = Solved!
won-again = Play again
won-another = Play another
# $facts are a time and the help that was taken.
won-first = First solve: { $facts }
won-new-kind = Your first of this kind
won-best = Your best time!
won-best-is = Your best is { $time }
won-hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }
won-aid =
    { $aid ->
        [answer] answer seen
       *[position] begun from a position
    }
won-streak = { $count }-day streak
# In a result that is shared.
won-solved =
    { $timed ->
        [yes] Solved in { $time }
       *[no] Solved
    }

## The app: the menu, sharing and printing

menu-restart = Restart
menu-steps = Step through the solution
menu-controls = Controls
menu-editor = Open in the editor
menu-puzzlink = Open in puzz.link
menu-penpa = Open in Penpa+
share-button = Share
share-puzzle = Share this puzzle
share-holds = A link holds the puzzle itself, and none of your moves.
share-copy = Copy the link
share-anyone = For anyone, on puzz.link
share-copy-anyone = Copy the puzz.link link
share-local = For omino on this computer only
share-embed = To embed it in your own page
share-copy-embed = Copy the HTML
share-send = Send…
share-result = Share your result
share-no-spoiler = It gives nothing away. The link opens the empty puzzle.
share-result-field = Result
share-penpa-making = Making the link…
share-penpa-ready = The link is ready.
share-penpa-check = Add the answer check
share-penpa-cost = With it, Penpa+ tells the solver when the grid is right. The link then holds the answer, and anyone with the link can unpack it.
menu-print-puzzle = Print the puzzle
menu-print-both = Print it with the answer
menu-print-help = The sheet has the rules and the empty grid. The answer gets a page of its own.
menu-print-drawing = Drawing the sheet…

## The app: keys, as keyboards name them, and what they do

keys-arrows = Arrows
keys-space = Space
keys-shift-arrows = Shift + arrows
keys-delete = Delete
keys-h = H, Shift + H
keys-move = Move the cursor
keys-tap = Tap the cell
keys-drag = Drag
keys-write = Write in the cell
keys-clear = Clear the cell
keys-borders = Borders: draw them with Shift and the arrows
keys-shade = Shade regions: tap them with Space
keys-compare = Compare the block at the cursor with the next one. So does a right click
keys-undo = Undo, redo
keys-hint = A hint or its next page, and the page before
keys-zoom = Zoom. So do a pinch, and Ctrl with the wheel

## The app: learning

study-to-rules = Back to the rules
study-to-steps = Back to the steps
study-intro = Start with the rules. Then try the lessons: each is one small step that you make yourself.
# After a lesson's name, for a screen reader.
study-finished = , finished
study-of-variants = Lessons on its variants
study-beyond = Beyond the grades
study-of-grade = { $grade } lessons
study-rules-of = The rules of { $title }
# A picture's row, for a screen reader. Its cells are joined by study-cells.
study-row = Row { $row }: { $cells }.
study-cells = { $first }; { $next }
study-right = Right
study-wrong = Wrong
study-how = How to play { $title }
study-rules = The rules
study-terms = Words in hints and lessons
study-marks = Marks on the grid
study-example = Let’s solve one
study-tips = Where to start
study-first = Try the first lesson
study-play = Play a puzzle
study-replay = Watch again
study-puzzle = The puzzle
study-step-of = Step { $at } of { $count }
study-last-step = Step { $at } of { $count }: solved
study-part-of = Step { $at } of { $count }, part { $part } of { $parts }
study-question = Question { $at } of { $count }
# $answer is a clause that tells the right answer.
study-verdict =
    { $correct ->
        [yes] Yes: { $answer }.
       *[no] Not quite: { $answer }.
    }
study-score = You got { $score } of { $count }.
study-restart = Start again
study-next-question = Next question
study-no-variant = { $title } has no such variant.
study-plain-too = The rules of { $title } hold as well.
study-others = Other variants
study-extra = This puzzle’s extra rules
study-choose = Choose, then tap a cell
study-tap = What a tap does
study-write = Write it
study-rule-out = Rule it out
# $lead is study-turn-lead, in bold.
study-turn = { $lead } { $task }
study-turn-lead = Your turn.
study-done = Lesson finished.
study-hint = Give me a hint
study-show = Show me
study-next = Next: { $title }
study-unearned = Try again by yourself to tick this lesson.
study-lesson-of = Lesson { $at } of { $count }
# $lead is a technique's name or a page's number, before the words of a step.
study-lead = { $lead }.{" "}
study-steps = Step by step
study-steps-of = { $title }, step by step
study-working = Working out the steps…
study-step = Step
# The crux is the hardest step.
study-to-crux = Go to the crux
study-crux = The crux
study-to-editor = Back to the editor
study-play-this = Play this puzzle

## The app: the start screen

# Two lines of one motto.
home-one = One answer.
home-no-guess = No guessing.
# $link is home-learn.
home-new = New to these puzzles? { $link }.
home-learn = Learn the rules
home-paper = On paper
home-paper-help = Sets of puzzles for a class or a journey, with their answers.
home-sheets = Print worksheets
form-new = New puzzle
form-make = Make a puzzle
form-example = See an example
form-genre = Genre
form-size = Size
# A size that is not among those offered.
form-other = Other
form-width = Width
form-height = Height
form-difficulty = Difficulty
form-now = The difficulty is now { $grade }.
form-code = Puzzle code (optional)
form-code-help = A code gives the same puzzle with the same genre, size, difficulty and options. Capitals matter.
form-more = More
form-variants =
    { $count ->
        [0] Variants: none
       *[other] Variants: { $titles }
    }
form-making = Making your puzzle
form-longer = Large and hard ones take longer.
form-cancelled = Cancelled.
load-title = Open a puzzle
load-paste = Paste a link, a game id, a pzprv3 file, a record or a typed grid
load-open = Open
load-file = Open a file
load-how = How this was read
load-large = This file is too large: the limit is 740 kB.
load-which = Which puzzle?
load-count = There are { $count }.
load-first = These are the first { $count }.

## The app: the puzzle of the day

today-title = Puzzle of the day
today-day = Day
today-day-before = The day before
today-day-after = The day after
today-month-before = The month before
today-month-after = The month after
# The day on which the calendar's weeks begin: 0 for Sunday, 1 for Monday, 6 for Saturday.
today-first-weekday = 1
# A date in figures. The month and the day have two digits.
today-date = { $year }-{ $month }-{ $day }
today-solved-on =
    { $late ->
        [yes] { $day }: solved { $titles } later
       *[no] { $day }: solved { $titles }
    }
today-again = Playing again
today-solved = Solved
today-continue = Continue
today-ask = Play it again?
today-gone = You solved this puzzle, but its game is not saved here. Your result stays.
today-done = Today is done. There are new puzzles at midnight.
today-goal =
    { $streak ->
        [0] Solve either of today’s puzzles to start a streak.
       *[other] Solve either of today’s puzzles to keep your streak.
    }
today-longest =
    { $count ->
        [one] Your longest streak is { $count } day.
       *[other] Your longest streak is { $count } days.
    }

## The app: saved games and results

games-title = Your games
games-under-way = Under way
games-finished = Finished
games-more = Show more ({ $count })
games-none = Games that you begin are saved here, move by move.
games-soon = Your games will show in a moment.
games-safari = Safari clears a site’s games and results after seven days of browsing without a visit to it. Export keeps a copy. An installed app is spared: choose Share, then Add to Home Screen or Add to Dock, and import your games there.
games-export = Export
games-import = Import
games-imported =
    { $count ->
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
games-added =
    { $count ->
        [one] { $count } result was added.
       *[other] { $count } results were added.
    }
games-present =
    { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
games-refused = { $count } could not be read: { $why }
# $named is "no" for a save that cannot be read, and so has no title.
games-delete-one =
    { $named ->
        [yes] Delete { $title }
       *[no] Delete this save
    }
games-delete-ask =
    { $named ->
        [yes] Delete { $title }?
       *[no] Delete this save?
    }
games-for-good = This cannot be undone.
games-delete = Delete
games-deleted = Deleted.
# It follows a sentence that says why a saved game cannot be read.
games-kept = It is kept as it is, and Export includes it.
best-title = Best times
best-counts = Only a first solve counts, and not one for which the answer was shown or printed.
# The heads of four narrow columns. The last counts the puzzles that were solved.
best-puzzle = Puzzle
best-time = Best
best-hints = Hints
best-solved = Solved
best-uncounted = Not counted
best-holes = with holes
# $extras are the names of variants.
best-kind = { $title } ({ $extras })
best-erase = Erase results
best-erase-help = Erasing takes a result out of your best times, calendar and streak. Saved games stay.
best-erase-all = Erase all results
best-erase-all-ask = Erase all results?
best-erase-one = Erase { $name } of { $day }
best-erase-one-ask = Erase the result of { $name }?
best-erase-yes = Erase
best-erased = Erased.

## The app: the editor

set-title = Set a puzzle
set-grid = The draft
set-yours = Your draft
set-unread = Your last draft could not be read.
set-unkept = This browser is not keeping your draft. Export it before you leave.
set-new = New
set-steps = Steps
set-undone = Undone
set-redone = Redone
set-new-title = A new puzzle
set-new-help = Undo brings back the draft that you have now.
set-start = Start
set-size-title = Change the size
set-size-help = Columns come and go on the right, and rows at the bottom.
set-resize = Resize
set-rules-help = Each variant adds to the plain rules.
set-rules-use = Use these rules
set-source = A link, a game id, a record or a grid
set-file = Choose a file
set-format = Format
set-penpa = Penpa+ link
set-text = Text
set-save = Save
set-tool = Tool
set-keys-path = By keyboard, hold Shift and press the arrow keys.
set-keys-number = By keyboard, type a number up to 20.
set-keys-either = By keyboard, press Space or { $key }.
set-keys-space = By keyboard, press Space.
set-verdict = Verdict
set-advice = Advice
set-enlarge = More room for the advice
set-blank = A blank grid
set-blank-help = After each edit, omino says here whether there is exactly one answer. “Finish it” adds what is missing.
set-checking = Checking…
set-counting = Counting the answers
set-spares = Looking for spare clues
set-longer = Search for longer
set-stop = Stop
set-cut-short = The search was stopped before it could tell.
set-unknown = Unknown
set-recheck = Check again
set-unique = Make it unique
set-view = Show
set-clues = Clues
set-answer =
    { $count ->
        [1] Answer
       *[other] Answer { $at }
    }
set-grade = Grade: { $grade }.
set-which = Which ones
set-finish-area = Finish
# These three share a phone's width with the difficulty, so keep them short.
set-finish = Finish it
set-another = Another
set-play = Play it
set-any = Any difficulty
set-result = { $grade }. Undo brings back your draft.
set-stopped = Stopped. Nothing has changed.
set-complete = Your draft needs nothing more.
set-same = That gave the same puzzle again.
set-finished = Finished. Grade: { $grade }.
set-unfinished = Not finished
set-to-verdict = Back to the verdict

## The app: worksheets

paper-title = Worksheets
paper-count = Number of puzzles
paper-make = Make the worksheets
paper-making = Making your worksheets
paper-made = Puzzles made
paper-puzzle-of = Puzzle { $at } of { $count }
paper-stopped = Stopped.
paper-hold = The sheets hold { $made } of { $count }.
paper-ready = The worksheets are ready to print.
paper-unkept = This browser’s storage is off or full, so print the set before you leave.
paper-amount =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
paper-some = { $made } of { $count } puzzles
paper-rest = Make the rest
paper-code = The set’s code: { $code }
paper-number = Its sheets’ number: { $numbers }
# A field of the form, and what was chosen in it.
paper-setting = { $label }: { $value }
paper-off = { $label }: off
paper-earlier = Earlier sets
paper-set = { $amount }: { $settings }
# $amount is paper-amount or paper-some.
paper-drawing = Drawing your { $amount }…
paper-undrawn = The kept set could not be drawn.
paper-unlaid = The pages could not be laid out.
paper-small = The cells will be { $width } mm wide, too small to write in.
paper-fewer = Put fewer puzzles on a page.
paper-smaller = Choose a smaller size.
paper-layout = Layout
paper-per-page = Puzzles on a page
paper-auto = Auto
paper-head-start = Head start, in grey
paper-percent =
    { $share ->
        [0] None
       *[other] { $share }%
    }
paper-examples = Rules in pictures, and a solved example
paper-grades = Grades, ratings and codes
paper-large = Large print
paper-techniques = Techniques, on pages of their own
paper-answers = Answers, on pages of their own
paper-heading = Title
paper-intro = Introduction
paper-grid =
    { $side ->
        [answer] Answer { $at }
       *[puzzle] Puzzle { $at }
    }

## When the app cannot start. Every page holds these in all languages, so they are best short.

guard-dropped-title = This page did not arrive
guard-dropped = The connection or the server dropped. This page will load by itself when it is back. Your games are kept.
guard-still-dropped = There is still no connection. This page will load by itself when it is back. Your games are kept.
guard-try-again = Try again
guard-file-title = This page cannot run as a file
guard-file = It must come from a web server.
guard-old-title = This browser is too old
# $browsers is a list, such as "Safari 16.4, Firefox 121 or Chrome 112".
guard-old = omino needs { $browsers }, or a later version. Update this browser, or open the link in another one.
guard-late = The page’s files are slow to arrive. Check your connection.

## The static site

site-description = Play, learn and set Fillomino and Evolomino puzzles.
site-needs-script = omino needs JavaScript.
site-privacy-title = Privacy.
site-privacy = There is no analytics and no cookie. Puzzles are made, proved and hinted in this browser, and your games are saved only here. The host is asked for nothing but the site’s own files. Nothing about a puzzle leaves this device, unless you share it or follow a link to puzz.link or Penpa+.
site-licences = Licences
site-stored = The site is stored on this device, and works offline.
site-partly-stored = The copy for use offline is not whole yet. It goes on when the connection is back.
site-not-stored = This browser could not store the site for use offline.
# $language is the name of the language that was wanted, in that language.
site-language-not-stored = { $language } is not stored on this device. It needs a connection once.
site-new-version = A new version is ready.
site-reload = Reload
site-dismiss = Dismiss

## The status bar. The engine is the program that makes and checks puzzles. One line has room for about 45 letters.

engine-name = Engine
engine-loading = Loading
engine-downloading = Loading the engine: { $received } of { $total } MB
engine-starting = Starting the engine…
engine-ready = Ready. Puzzles are made on this device.
engine-ready-said = The engine is ready.
engine-awaited = This opens as soon as the engine has loaded.
engine-needed = This needs the engine, which is still loading. Your moves are kept.
# $why is one or two whole sentences, from those below.
engine-retrying = { $why } Retrying…
engine-failed = The engine did not load. { $why }
engine-broke-off = The download broke off.
engine-stalled = The download stalled.
engine-damaged = The file { $file } arrived damaged.
engine-no-answer = The host is not answering.
engine-host-error = The host answered with error { $status }.
engine-reload-advice = If the site has been updated, reload the page.
# $cause is the browser’s own message, which may be English.
engine-cannot-start = Python did not start here ({ $cause }). It needs a recent browser that allows WebAssembly, and some free memory.
engine-stopped = The engine stopped before it was done ({ $cause }). Try again.
engine-incomplete = Part of the engine did not arrive. Check your connection, and try again.

## The status bar of a puzzle that is embedded in another site

embed-waiting = Play it here. Your moves are saved.
embed-ready = Ready. Your moves are saved.
embed-unsaved = Play it here. Moves are not saved.

## The owner’s collection of puzzles

collection-name = Collection
collection-title = Our puzzles
collection-back = Back to the collection
collection-next = Next puzzle
collection-puzzle = Puzzle { $number }
collection-author = by { $author }
collection-tally = { $solved } of { $count } solved
collection-start = Start
collection-continue = Continue
collection-coming = Not out yet
collection-solved = Solved
collection-begun = Begun
collection-none = This site has no collection.
collection-dropped = The list of puzzles did not arrive.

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
