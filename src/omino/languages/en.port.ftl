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
