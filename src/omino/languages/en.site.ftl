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
