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
