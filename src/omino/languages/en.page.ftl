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
