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
fault-changed-number = The clue at { $place } is { fault-a-number }, and cannot become { $entry }.
fault-crossed-border = A printed border lies between { $place } and { $other_place }, so they cannot both hold { fault-a-number }.
fault-a-number =
    { $takes_an ->
        [yes] an { $number }
       *[no] a { $number }
    }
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
