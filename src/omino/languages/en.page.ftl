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
# $action is the button that makes the hint's move. This one then opens the next hint.
why-onward = { $action } and go on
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
