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
