### Everything that a player reads, in English. The format is Fluent: https://projectfluent.org
###
### A peg stands in a hole, and makes a jump. A turn is two jumps. A puzzle is a start and a goal.
### Text for Discord is Markdown, and what is in `backticks` is typed as it stands.
### Captions and the kit are drawn in a font that has Latin and Cyrillic letters, and no emoji.

## This language

language-name = English
# Discord's names for it, with spaces between: https://discord.com/developers/docs/reference#locales
language-discord-locales = en-US en-GB

## Lists, numbers and dates

list-none = none
list-separator = ,{ " " }
list-or = { $first } or { $second }
list-and = { $first } and { $second }
more-people = { $others } more
# $units has three digits.
thousands = { $thousands },{ $units }
date =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { month } { $year }
month =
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
day-and-month = { $day } { month }
dates = { $first } – { $last } { $year }

## The names of things

jump = { $from } over { $over } into { $to }
jump-short = { $from } over { $over }
board-name =
    { $name ->
        [triangle] Triangle
        [triangle21] 21-hole triangle
        [english] English board
        [triangle28] 28-hole triangle
        [hexagon] Hexagon
        [french] French board
        [asymmetric] Asymmetric board
        [diamond41] 41-hole diamond
        [wiegleb] Wiegleb's board
       *[custom] Custom board
    }
figure-cross = the cross
figure-plus = the plus
figure-fireplace = the fireplace
figure-pyramid = the pyramid
figure-arrow = the arrow
figure-diamond = the diamond
puzzle-empty-hole = { $board } from hole { $hole }
puzzle-figure = { $board }, { $figure }
puzzle-pegs = { $board }, { peg-count }
puzzle-finish = { $title }, to hole { $hole }
puzzle-level = Level { $level }
puzzle-by-hand = { $board }, set by hand
puzzle-random = { $board }, random
goal-finish = The last peg must end in hole { $hole }.
random-odds = -# Jumping at random would solve this 1 time in { $games }.
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
par = Par is { move-count }.
best-known = The best known is { move-count }.
par-line = Par is { move-count }: { $line }.
best-known-line = The best known is { move-count }: { $line }.
par-move = Move { $number } of { $total }: { $run }.
moves-and-par = Solved in { move-count }; par is { $par }.
moves-and-centre = Solved in { move-count }; par to the centre is { $par }.
moves-and-best = Solved in { move-count }; the best known is { $par }.
moves-alone = Solved in { move-count }.
what-a-move-is = Jumps in a row by the same peg count as one move.
one-star-with-help = With help, a solve earns one star.
chapter =
    { $name ->
        [together] Keep together
        [sweeps] Sweeps
        [corners] Corners
        [finishes] The last hole
        [openings] One way in
        [course] The course
       *[boards] Whole boards
    }
lesson =
    { $name ->
        [together] Leave one peg. A peg needs a neighbour, so jump towards the others.
        [sweeps] Line pegs up so that one can take several in a row. That run is one move.
        [corners] A corner peg can never be jumped. Bring it out while it has a neighbour.
        [finishes] End in the flagged hole. Picture the last jump, and work backwards.
        [openings] Only one first jump wins. Find the hardest peg to rescue, and start there.
       *[boards] Clear one side at a time, and keep a few pegs for the ending.
    }
lesson-of-level =
    { $level ->
        [1] Jump a peg over its neighbour into the empty hole behind. The jumped peg goes. Here pegs jump sideways and along both slants.
        [2] Leave one peg to win. On this board pegs jump sideways, up and down, but never diagonally.
        [3] Jumps in a row by one peg count as one move. Par is the fewest moves, and earns a third star.
        [61] A three is three pegs in a line. A helper jumps out over one end, the far peg jumps in, and the helper jumps back.
        [62] The helper ends where it began, so it can help again. Clear the upper three, then the lower.
        [63] For a six, jump the outer corner nearest the helper inward. Two jumps fill the holes that it has emptied, and a three is left.
        [64] Threes and sixes make room for each other. Clear the three, and the six has a hole to jump into.
        [65] A peg of one six can help another. Clear the six on the right, then the one at the bottom.
        [66] For the L, the helper jumps out and the corner jumps in. Both ends jump towards the corner, the corner jumps in again, and the helper jumps back.
        [67] The whole game ends like this: the L, then one last jump into the centre.
        [68] Now work backwards. Before the L comes the six at the bottom.
        [69] Before the bottom six comes the one on the right. You go round the board clockwise.
        [70] Three sixes, clockwise from the top. Then the L, and the last jump.
        [71] The top six needs a hole to jump into, and a three makes it.
       *[72] Two threes, three sixes clockwise from the top, the L and the last jump. That is the whole board.
    }
course-block =
    { $kind ->
        [three] the three ({ $holes })
        [six] the six ({ $holes })
        [ell] the L ({ $holes })
       *[last] the last jump ({ $holes })
    }
course-now = Now: { $block }.
course-now-helped = Now: { $block }, with helper { $helper }.
course-blocks = In order: { $blocks }.
course-off-route = You have left the route. Undo to get back on it, or try your own way.
puzzle-daily = Daily puzzle, { $date }
peg-count =
    { $pegs ->
        [one] { $pegs } peg
       *[other] { $pegs } pegs
    }
jump-count =
    { $jumps ->
        [one] { $jumps } jump
       *[other] { $jumps } jumps
    }
rating-master-alchemist = Master alchemist
rating-genius = Genius
rating-pretty-smart = Pretty smart
rating-average = Average
rating-keep-practicing = Keep practicing
position = Empty: { $empty }. Pegs: { $pegs }.
last-jump = Last jump: { $jump }.

## Captions

caption-picked-up = Peg { $peg } is picked up
caption-hint-peg = Move peg { $peg }
caption-hint-jump = Try { $jump }
caption-ending = { $rating }: { peg-count } left
caption-solved = Solved
not-solved = Not solved
caption-replay = Replay
caption-jump = Jump { $number }
caption-move = Move { $number } of { $total }
caption-lost = Jump { $number } lost the game
caption-stranded = Jump { $number } stranded a peg
caption-better = Better: { $jump }
caption-cost-a-peg = Jump { $number } cost a peg

## The coach

hint-possible = One peg is still possible.
hint-impossible = You can't get down to one peg from here. The best you can do is { peg-count }.
hint-lost = One peg is no longer possible: jump { $number }, { $jump }, lost it.
hint-best = The best finish is { peg-count }.
hint-best-found = The best the coach found is { peg-count }. There may be better.
hint-no-single-peg = One peg is not possible.
hint-finish-possible = Hole { $hole } can still be reached.
hint-finish-impossible = Hole { $hole } cannot be reached.
hint-finish-lost = Hole { $hole } can no longer be reached: jump { $number }, { $jump }, lost it.
hint-unsure = The coach is not sure whether this can be solved.
hint-peg = Move peg { $peg }.
hint-jump = Try { $jump }.
why-one = Peg { $peg } can never be reached again.
why-two = You can free { $pegs }, but not both.
why-three = You can free any two of { $pegs }, but not all three.
why-apart = Pegs { $pegs } can never meet the others.
why-no-finisher = A peg moves two holes at a time, so only one in { $holes } could get to the flag. They are all empty.
why-ending =
    { $count ->
        [1] You could still end in hole { $holes }.
       *[other] You could still end with pegs in { $holes }.
    }
solve-finished = No jump is left, so the game ends with { peg-count }.
solve-best = The best finish from here is { peg-count }.
solve-jump = - { $jump }: { peg-count }
# $written is $lines, with its thousands marked.
solve-jump-counted =
    { $lines ->
        [one] - { $jump }: { peg-count }, { $written } winning line
       *[other] - { $jump }: { peg-count }, { $written } winning lines
    }
solve-jump-wins = - { $jump }: wins
solve-jump-elsewhere = - { $jump }: 1 peg, elsewhere
solve-jump-found = - { $jump }: no win; { peg-count } found, not sure
solve-jump-unsure = - { $jump }: not sure; { peg-count } found
solve-line-found = The best line found: { $jumps }.
solve-line = One best line: { $jumps }.
one-route-of-many = This is one way of many.

## Jumps that cannot be played

misread-one-of-several = Nothing was played, because of jump { $number }. { $cause }
misread-example = 4 over 2
misread-empty = Nothing was typed. Write a jump like `{ $example }`.
misread-too-long = That text is too long: the limit is { $limit } characters.
misread-not-a-jump = "{ $text }" is not a jump. Write one like `{ $example }`.
misread-unknown-word = "{ $word }", in "{ $context }", is no part of a jump. Write one like `{ $example }`.
misread-coordinates = This looks like rows and columns. Name each hole by its number, like `{ $example }`.
misread-one-stuck-hole = That is only one hole, and no jump starts from { $hole }. Write a jump like `{ $example }`.
misread-one-hole = That is only one hole. Peg { $hole } can jump: { $jumps }.
misread-no-such-hole = No such hole: { $hole }. The holes are 1 to { $last }.
misread-same-hole = A peg cannot jump itself: { $hole } is named twice.
misread-not-in-line = Holes { $from } and { $to } are not in a line.
misread-not-in-square-line = Holes { $from } and { $to } are not in a line. This board has no diagonals.
misread-too-far = Hole { $to } is too far from { $from }: a jump passes one peg.
misread-off-the-board = { $from } over { $over } would land off the board.
misread-neighbour = Hole { $hole } is the neighbour of { $from }. Did you mean `{ $jump }`?
misread-over-the-landing = Hole { $hole } is too far from { $from } to jump over. Did you mean `{ $jump }`?
misread-wrong-landing = { $jump } lands in { $to }, not { $typed }.
misread-wrong-peg = { $from } to { $to } jumps over { $over }, not { $typed }. If a second jump is meant, write `then` before it.
misread-no-peg = There is no peg in { $hole }.
misread-nothing-to-jump = There is nothing to jump over in { $hole }.
misread-hole-taken = Hole { $hole } is taken, and a peg must land in an empty one.

## Positions that cannot be read

position-unknown = "{ $text }" does not name holes. They are 1 to { $last }, with commas between, or a range like 5-9.
position-pair = "{ $text }" looks like a row and a column. Name each hole by its number, from 1 to { $last }.
position-bad-range = "{ $text }" is not a range. Write the lower number first, like 5-9.
position-both = Hole { $hole } is listed both as empty and as a peg.
position-sign-count = The drawing has { $signs } signs, and the board has { $holes } holes.
position-row-length = The drawing has { $signs } in row { $row }, where the board has { $holes }.
position-row-count = Rows in the drawing: { $rows }. The board has { $wanted }.
position-grid = This looks like a grid of { $rows } by { $columns }, but the board's shape is not in it. Use one sign for all that lies beyond the board.
position-other-board = This drawing has the shape of another board: { $board }. To use that one, set the board to `{ $name }`.
position-ambiguous = Which sign is the peg in this drawing: { $signs }? Draw it again with x for a peg and . for an empty hole.

## Refusals that read the same everywhere

refused-too-many-jumps = That is { $typed } jumps, and you have { jump-count } left this turn. Nothing was played.
refused-nothing-to-undo = There is no jump to undo.
refused-undo-too-far = You can undo at most { jump-count }, back to the start.
refused-redo-too-far = You can redo at most { jump-count }.
refused-nothing-to-redo = There is no jump to redo.

## The terminal

terminal-opening = { $puzzle }. A peg is shown in brackets.
terminal-commands = Type a jump, or help for the commands.
terminal-help =
    Jump a peg over its neighbour into the empty hole behind, and the jumped peg goes. End with one peg.
      4 over 2   Makes a jump; so do 4 to 1 and 4-1
      undo [N]   Takes jumps back, and redo [N] replays them
      hint       Names the peg to move, and then the jump
      rewind     Goes back to before the jump that a hint blames
      solve      Says how well each jump can still end
      review     Names the jumps that cost a peg, once no jump is left
      par        Shows a line with the fewest moves
      log        Lists who jumped what
      restart    Sets the board up again
      quit       Stops
terminal-player = Player { $number }
terminal-alone = { peg-count } left. Jumps: { $legal }.
terminal-turn = { peg-count } left. { $mover } to move, jump { $number } of 2. Jumps: { $legal }.
terminal-ending = { $ending }. Type review, undo, restart or quit.
terminal-finished = No jump is left. Type review, undo, restart or quit.
terminal-undo-how-many = Say how many jumps, as in `undo 2` or `redo 2`.
terminal-nothing-to-rewind = Rewind goes back to before a jump that a hint has named.
terminal-rewind = Or type rewind to go back to before the jump that lost.
terminal-no-par = This puzzle has no par to show.
terminal-before-slip = The board before jump { $number }, to which rewind goes back:

## The printable kit

kit-title = Peg solitaire: { $puzzle }
kit-rules-heading = Peg solitaire
kit-rules-note = For one to four players, as one team. Allow 12 to 20 minutes.
kit-ready-heading = Get ready
kit-ready =
    Cut out { $counters } counters, with an adult's help. Use paper as counters, not sweets: small sweets
    can choke. Put a counter on every solid circle of the board. The numbers name the holes, not the
    counters, so a counter takes the number of whichever hole it is in.
kit-jump-heading = Jump
kit-jump-triangular = A counter jumps along a line, in any of the six directions.
kit-jump-square = A counter jumps along a line, across, up or down, never diagonally.
kit-jump =
    It goes over one neighbouring counter into the empty hole right behind it. Take the jumped counter
    off the board.
kit-turns-heading = Take turns
kit-turns =
    The mover makes two jumps, then the next player makes two, and so on round the table. Each hop of a
    chain is one jump. Everyone may advise, and the mover decides. Write each jump in the move log.
    A player may have a helper, who moves the counters in the holes that they name.
kit-undo-heading = Undo
kit-undo =
    Read the last line of the log backwards: move the counter back, put one on the hole that it jumped
    over, and cross the line out. Whoever made that jump moves again.
kit-example-heading = A first turn
kit-example-apart = This example is not your puzzle.
kit-example-jump = Jump { $jump }, and take the counter off hole { $over }.
kit-example-end =
    { $counters ->
        [one] Now { $counters } counter remains.
       *[other] Now { $counters } counters remain.
    }
kit-finish-heading = Finish
kit-finish =
    Play stops when no jump is left. Count the counters: one is Genius, two is Pretty smart, three is
    Average, and four or more is Keep practicing.
kit-finish-unrated = Play stops when no jump is left. Try to end with one counter.
kit-finish-centre = One in hole { $hole } is Master alchemist.
kit-finish-named = This puzzle is solved only if the last one ends in hole { $hole }, by the flag.
kit-finish-again =
    Then set the board up again, and let the next player open. After 15 minutes, take a break and compare
    methods: what did you try, and what worked? There is no prize for speed.
kit-tips-heading = Tips
kit-tips =
    Clear the corners early, since a corner counter can never be jumped. Keep the counters together. Check
    that a hole you empty can be filled again.
kit-diagram = Jump { $number }: { $jump }
kit-diagram-end =
    { $counters ->
        [one] { $counters } counter remains
       *[other] { $counters } counters remain
    }
kit-board-heading = The board
kit-board-note = Put a counter on every solid circle. A dashed circle starts empty.
kit-scale = Print at 100%. This line is then 50 mm long.
kit-counters-heading = Counters
kit-counters-note = Cut along the circles, with an adult's help. You need { $needed }; { $spare } are spare.
kit-log-heading = Move log
kit-log-note = Write who moved, and the jump: from which hole, over which, into which.
kit-log-names = Names:
kit-log-attempt = Attempt { $number }
kit-log-mover = Mover
kit-log-from = From
kit-log-over = Over
kit-log-into = Into
kit-log-total = Counters left:
kit-pencil-heading = Boards for pencil
kit-pencil-note = Shade the holes that hold a counter, to keep a position or try an idea.
kit-key-title = Host key: { $puzzle }
kit-key-heading = Host key
kit-key-continued = Host key, continued
kit-key-note = { one-route-of-many } In each diagram the black counter jumps along the arrows.

## Discord: the board

former-player = a former player
nameless-player = Guest
board-heading = **{ $title }** · { peg-count }
board-daily = Daily puzzle, { $day } { month }
board-last-jump = Last jump: { $jump }, by { $player }
board-picked-up = Peg { $peg } is picked up. It can land in { $holes }.
board-team = Team: { $members }
board-host = { $player } (host)
board-how-to = Tap a jump, or type `{ $typed }`.
board-how-to-together = Tap a jump. Out of turn, that suggests it.
board-how-to-outside = Tap a jump. Friends can join with nothing to install.
# $countdown reads like "in 15 minutes".
clock-running = There is a break { $countdown }.
clock-stopped = There is a break after { minute-count } of play.
clock-untimed = No timer.
minute-count =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
day-count =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }

status-turn = ▶️ **{ $mover }** to move, jump { $number } of 2
status-turn-helped = ▶️ **{ $mover }** to move, jump { $number } of 2, helped by { $helper }
status-nobody-seated = Nobody is seated. Press **Join** to play.
status-paused = ⏸️ **Paused** for a break, after { minute-count }. Carry on whenever you like.
status-closed = This game has ended.
status-ended = { status-closed } Start another with `/peg start`.
status-solved = { $stars } **{ $rating }!** One peg is left, in hole { $hole }.
status-starred = { $stars } **Solved!**
status-well-done = { $stars } **Well done!**
status-missed = 🏁 **{ $rating }.** The last peg is in hole { $hole }, and has to end in { $finish }.
status-finished = 🏁 **{ $rating }.** { peg-count } left, and no more jumps.
status-best-possible = That is the best that this start allows!
status-recorded = Solved by { $players }.
status-played = Played by { $players }.
status-recorded-assisted = Solved with help by { $players }.
status-recorded-both = Solved by { $players }, and with help (★☆☆) by { $assisted }.
status-streaks = 🔥 Streaks · { $streaks }
status-streak = { $player }: { day-count }
status-server-streak = this server: { day-count }

news-joined = **{ $player }** joined.
news-left = **{ $player }** left.
news-skipped = **{ $player }**'s turn was skipped.
news-unseated = **{ $player }** seems to be away, so their seat is free. They can join again.
news-still-thinking = **{ $player }** is still thinking.
news-helper = **{ $helper }** may now jump for **{ $player }**.
news-no-helper = **{ $player }** no longer has a helper.
news-removed = **{ $player }** was removed from this game.
news-undid-one = **{ $player }** undid { $jump }.
news-undid-several = **{ $player }** undid { jump-count }.
news-redone =
    { $jumps ->
        [one] A jump was redone.
       *[other] { $jumps } jumps were redone.
    }
news-restarted = Fresh start: attempt { $attempt }.
news-resumed = Play on! { $clock }
news-done = Done.
suggests-one = { $player } suggests { $jump }
suggests-several = { $players } suggest { $jump }
suggestion-made = You suggested { $jump }. The same jump again takes it back.
suggestion-withdrawn = You took your suggestion back.
suggestion-landings = Tap a jump of peg { $peg } to suggest it.
suggestion-how-to = Tap a jump to suggest it.

## Discord: buttons and menus

button-back = Back
button-cancel = Cancel
button-choose-puzzle = Choose puzzle
button-confirm = Confirm
button-course = Learn the English board
button-daily = Daily puzzle
button-this-channel = This channel
button-set-up = Set up the daily
button-start-table = Start a table
button-learn = Learn
button-daily-private = Make the daily solo only
button-end = End game
button-figures = Classic figures
button-follow-key = Follow the key
button-hint = Hint
button-host-key = Host key
button-join = Join
button-keep-exploring = Keep exploring
button-leave = Leave
button-levels = Levels
button-log = Log
button-more = More
button-new-table = New table
button-next = Next
button-next-puzzle = Next puzzle
button-open-in-browser = Open in browser
button-play = Play
button-play-anyway = Play anyway
button-play-alone = Play solo
button-put-down = Put down
button-random = Random
button-redo = Redo
button-refresh = Refresh
button-restart = Restart
button-results = Results
button-review = Review
button-rewind = Rewind
button-share = Share
button-send-puzzle = Send puzzle
button-send-solution = Send solution
button-show-everyone = Show everyone
button-show-par = Show par
button-skip = Skip
button-still-thinking = Still thinking
button-text-board = Text board
button-try-again = Try again
button-undo = Undo
menu-jumps = Choose a jump
menu-jump = over { $over }, into { $to }
menu-figures = Choose a figure
menu-hole = Hole { $hole }
menu-holes = Holes { $first } to { $last }
menu-level = { $chapter } · { $board } · { peg-count }
menu-levels = Levels { $first } to { $last }
menu-asia-pacific = Asia and the Pacific
menu-europe-africa = Europe and Africa
menu-americas = The Americas
menu-channels = Choose a channel
menu-topics = More help
menu-season = Season { $season }
menu-solved = Solved
menu-unsolved = Not solved yet
menu-pegs = Pick up a peg
menu-peg = Peg { $peg }
menu-peg-landings = can land in { $holes }
page-number = -# Page { $page } of { $pages }

## Discord: what next

more-heading = **{ $title }** · attempt { $attempt }
more-commands = -# `/peg help` has the rules, and `/peg me` can ping you when it is your turn.
more-private = -# `/peg today` brings this board back. For an earlier day, add `date`. `/peg help` has the rules.
more-level = -# `/peg levels` brings this board back, and `/peg help` has the rules.
picker-levels = Which level? They are all open.
picker-random = **{ $board }.** How hard?
picker-boards = Which board? Everyone keeps their seat.
picker-holes = **{ $board }.** Which hole starts empty? The usual one is { $usual }. Or take a random puzzle.
picker-figures = Which figure? Each is on the English board, and can end in its centre.
picker-done = **{ $title }** is set up.
browser-link =
    Play this game by tapping its pegs: { $link }
    -# The link is yours alone, and works once, within { $minutes } minutes. That browser then plays as you, for up to { $hours } hours.
table-name = Peg solitaire: { $title }
table-opened = Your table is ready in { $thread }, with the same puzzle.
table-opened-for-class = The table is ready in { $thread }, with the same puzzle and the same host.
table-link = Another table is open in { $thread }.
table-not-opened = The bot needs the Create Public Threads permission for that. Or open a thread yourself, and use `/peg start` in it.
table-no-threads = This kind of channel has no threads. Open one yourself in a text channel, and use `/peg start` in it.
table-failed = Discord did not open the thread. Try again in a moment, or open one yourself and use `/peg start` in it.

## Discord: the text board and the log

text-heading = **{ $title }**, with { peg-count } left.
text-row = Row { $number }: { $holes }.
text-column = Column { $letter }, from the top: { $holes }.
text-peg = { $hole } peg
text-empty = { $hole } empty
text-empty-holes = Empty holes: { $holes }.
text-recent = Recent jumps: { $jumps }.
text-legal = Legal jumps: { $jumps }.
log-heading = **Move log** · { $title }
log-jump = { $number }. { $jump }, by { $player }
log-empty = No jump has been made yet.

## Discord: the coach

help-cost = With help, this puzzle counts as **assisted** for you for { $hours } hours, so it earns one star at most. Show it?
help-cost-daily = With help, this daily counts as **assisted** from now on, and earns one star at most. Your streak still grows. Show it?
ask-daily-together = If you play the daily together, your solo try counts as **assisted**. For all three stars, play it solo first.
ask-daily-read = This shows jumps from the daily, so your solo try would count as **assisted**. For all three stars, play it solo first.
ask-helped-attempt = This table has used help. If you join, this puzzle counts as **assisted** for you too, for a day.
ask-marked-helper = You have had help with this puzzle. If you jump for **{ $player }**, their result counts as **assisted**.
ask-jump = Play { $jump }?
ask-cancelled = Cancelled.
hint-offer = Tap to see your hint.
marked-you = -# This puzzle now counts as assisted for you.
marked-table = -# This puzzle now counts as assisted for the whole team.
marked-if-shown = -# **Show everyone** does the same for the whole team.
key-heading = **Key** · { $title }
follow-heading = **Following the key** · { $title }
follow-start = The start, with { peg-count }.
follow-jump = Jump { $number } of { $total }: { $jump }. { $ending }.
follow-note = -# { one-route-of-many } Watching it earns nothing.
review-heading = **Review** · { $title } · { $ending }
review-slip = - Jump { $number }, { $played }: the best finish went from { peg-count } to { $after }. Better was { $better }.
review-lost = - Jump { $number }, { $played }: after it, one peg was no longer possible. Better was { $better }.
review-finish-lost = - Jump { $number }, { $played }: after it, hole { $hole } could no longer be reached. Better was { $better }.
review-why = - After { $played }: { $why }
review-no-reason = - The coach has no short reason for that. { $ending }
review-stranded = - Jump { $number }, { $played }, stranded a peg. { $why }
review-unsure = The coach could not check every jump in time.
review-last-winnable = Before jump { $number } this could still be solved. The coach could not tell which jump lost it.
review-no-slip = No mistakes.
review-flawless = No mistakes, and in par: a perfect game.
review-rewind = **Rewind** goes back to just before jump { $number }.
review-alt = A replay of { $jumps }. At the end: { $position }
kit-message =
    { "**" }Printable kit** · { $puzzle }
    Rules, board, counters and a move log. Print it at 100% on { $paper } paper.
    -# The host key is a separate file, and counts as help.
kit-alt = The printable kit
kit-key-message = **Host key** · { $puzzle }
kit-key-alt = The host key, with a diagram for each jump

## Discord: notices

turn-ping = { $mention }, it is your turn.
idle-ping = { $mention }, it is your move. No rush, but the team may skip you.
announcement-heading = **{ $title }** · { peg-count }
announcement-best = 🏆 Yesterday's best: { $names } ({ $score })
announcement-streak = 🔥 This server's streak: { day-count }
announcement-solvers =
    { $solvers ->
        [0] Nobody has solved it yet.
        [one] Solved by { $written } player so far.
       *[other] Solved by { $written } players so far.
    }
announcement-footer = -# Only you see your board · { $next }
podium-title = Stars of the week
podium-server-first = Together you earned ★ { $stars }. That is the week to beat!
podium-server-record = Together you earned ★ { $stars }: a new record! The old one was ★ { $best }.
podium-server = Together you earned ★ { $stars }. Your best week had ★ { $best }.
podium-alt = A podium with a gem for each winner
season-final = Final standings
welcome = Hello! Jump pegs over each other until one is left, on your own or as a team.
set-up-channel = Where should the daily puzzle appear? The weekly podium goes there too.
set-up-time-zone =
    The daily will appear in { $channel }. Pick a city with your time, and it is done.
    -# No match? Pick any, then set `time_zone` in `/peg-admin settings`.
daily-grade = { $weekday ->
        [1] Gentle
        [2] Easy
        [3] Medium
        [4] Tricky
        [5] Tough
        [6] Hard
       *[7] Very hard
    }.

## Discord: the daily puzzle

daily-next = Next daily { $when }
daily-together-cost = Playing here makes your own `/peg today` count as assisted.
take-back-count =
    { $takebacks ->
        [0] no take-backs
        [one] { $takebacks } take-back
       *[other] { $takebacks } take-backs
    }
entry-score = { peg-count } left, { take-back-count }
entry-stars = { $stars }, { take-back-count }
private-opening = Only you see this board. { $grade }
private-practice = Practice: no rank, no streak
private-played-here = -# On your own board:
private-use-buttons = Use the buttons here. `/jump` would play in the channel's game.
private-which = -# Your own board · { $title }
private-entry-open = Your best so far: { $score }. Undo or restart to do better.
private-entry-short-of-par = Your entry: { $score }. Restart and reach par for the third star. You keep this result.
private-entry-fixed = Your entry: { $score }.
share-line = onepeg { $date } · { $score } · { $streak } { $squares }
share-streak = streak { $days }
share-practice = practice
share-copy = Copy this to share it anywhere:
send-link = Link: { $link }
send-code = Code: `{ $code }`. To play it in any channel, give it to `/peg start` as `pegs`.
send-moves = Solution: ||{ $moves }||
results-heading = **Results** · { $title }
stars-heading = **Daily stars** · { $period }
stars-empty = No stars here yet. `/peg today` opens the daily puzzle.
results-empty = This table has no entries. `/peg today` opens today's puzzle.
streaks-heading = **Daily streaks**
streaks-heading-season = **Daily streaks** · season { $season }
streaks-empty = Nobody is on a streak here. `/peg today` begins one.
date-unreadable = "{ $typed }" is not a date. Write one like `{ $example }`, or `yesterday`.
date-no-such-day = "{ $typed }" is no day of the calendar from 1970 on. Write one like `{ $example }`.
date-short-year = In "{ $typed }" it is not clear which is the year. Write it in full, like `{ $example }`.
date-ambiguous = "{ $typed }" could be { $one } or { $other }. Write the year first, like `{ $example }`.
date-wrong-weekday = "{ $typed }" has the wrong weekday: that date is { $date }.
date-future = { $date } is still in the future here. The next daily comes { $when }.

## Levels

levels-heading = **Your levels**
levels-solved = Levels solved: { $solved } of { $total } · ★ { $stars }
levels-legend = -# 1️⃣ solved · 2️⃣ without help · ⭐ and in par: all three stars
levels-next = Up next: **level { $level }**. { $lesson }
levels-ranking = **Levels** · { $period }
levels-score = { $solved ->
        [one] { $solved } level
       *[other] { $solved } levels
    }, { $unassisted } unassisted · ★ { $stars }
levels-empty = Nobody has solved a level here. `/peg levels` opens the first.

## Discord: records

stats-heading = **Stats** · { $player }
stats-unplayed = No stats yet. `/peg levels` is a good place to start.
stats-board =
    Games played: { $played }
    Fewest pegs: { $fewest }
    One-peg finishes: { $wins } ({ $unassisted } unassisted) · ★ { $stars }
    Unsolved starts: { $unsolved }
stats-dailies = Dailies solved: { $solved } · ★ { $stars }
stats-figures = Figures solved: { $solved } of { $total } · { $figures }
stats-last-bar = { $pegs }+ pegs
stats-streak = 🔥 Daily streak: { day-count }
stats-longest-streak = Longest streak: { day-count }
leaderboard-heading = **Leaderboard** · { $board } · { $period }
leaderboard-all-boards = All boards
leaderboard-week = this week
leaderboard-last-week = last week
leaderboard-month = this month
leaderboard-last-month = last month
leaderboard-all-time = all time
leaderboard-season = season { $season }
leaderboard-no-win = best finish: { peg-count }
leaderboard-wins =
    { $puzzles ->
        [one] { $puzzles } puzzle solved
       *[other] { $puzzles } puzzles solved
    }, { $helped ->
        [0] without help
       *[other] { $helped } with help
    }{ $repeats ->
        [0] { "" }
        [one] , and { $repeats } repeat
       *[other] , and { $repeats } repeats
    }
leaderboard-own-rank = Your rank: { $rank } of { $total }.
leaderboard-not-ranked = You are not on this table.
leaderboard-empty = No results here yet. `/peg start` begins a game.
me-heading = **Your settings**, in every server
me-ping-on = `ping`: you are pinged when the turn comes to you.
me-ping-off = `ping`: you are not pinged when the turn comes to you.
me-text-on = `text`: boards that only you see are in words.
me-text-off = `text`: boards that only you see are pictures.
forget-question = Erase your id, name, stats and streaks from every server, and leave all your games? This cannot be undone. Your teammates keep their records.
forget-done = You have been forgotten, and start afresh if you play again. If a host or manager removed you, that still holds, and today's daily does not rank twice.

## Discord: managing a server

settings-heading = **Settings**
settings-board = Default board: { $board }
settings-untimed = Default time before a break: untimed
settings-minutes = Default time before a break: { minute-count }
settings-time-zone = Time zone: `{ $zone }`, where it is now { $time }
settings-daily-on = Daily puzzle: in { $channel } at { $hour }:00, with a podium every Monday
settings-daily-off = Daily puzzle: not announced
settings-daily-lost = ⚠️ Daily puzzle: stopped, because its channel was deleted
settings-role = Daily ping: { $role }
settings-role-none = Daily ping: nobody. `daily_role` sets a role
settings-role-lost = ⚠️ Daily ping: nobody, because its role was deleted. `daily_role` sets another
settings-language = Language of public messages: { $language }
settings-language-auto = Language of public messages: follows whoever starts the game
settings-together-on = Daily together: on. Players can solve it in a channel, where others see the answer
settings-together-off = Daily together: off. Everyone plays it solo, so nobody can spoil it
daily-channel-trial = The daily puzzle will be announced here.
daily-channel-forbidden = The bot may not post in { $channel }, so nothing was changed. Allow it these there: { $permissions }.
daily-channel-locked = { $channel } is locked, so nothing was changed.
daily-channel-refused = Discord refused a message in { $channel }, so nothing was changed: { $reason }.
daily-channel-failed = The bot could not post in { $channel } just now, so nothing was changed. Try again in a moment.
season-question = Start season { $season }? The final standings are posted here, and the leaderboards start empty. Nothing is deleted.
season-begun = Season { $season } has begun.
unrank-question = Take **{ $player }** off this server's rankings? They can still play.
unrank-done = They are off the rankings. `/peg-admin remove` with `restore:true` puts them back.
unrank-restored = They are in the rankings.
export = Every result of this server, with a row for each player credited.
export-alt = Results as CSV
export-part = { export } It is large, so it is compressed: this is part { $part } of { $parts }.
export-part-alt = Results as compressed CSV

## Discord: refusals

confirm-restart = Restart? You will lose the jumps made so far.
confirm-end = End this game? You cannot come back to it.
confirm-restart-private = Restart? That adds { take-back-count }. Your best finish so far is safe.
refused-closed = That game has ended. `/peg board` shows the current one, and `/peg start` begins one.
refused-finished = No jump is left. Press **Next puzzle**, **Undo** or **Restart**.
refused-finished-private = No jump is left. Press **Undo** or **Restart**.
refused-private-board = This board is yours alone. `/peg start` begins a game for the channel.
refused-paused = The game is paused for a break. Press **Keep exploring** to go on.
refused-not-paused = The game is not paused, so play on.
refused-not-finished = Reviews come after the game. Play until no jump is left.
refused-still-in-play = The key can be shown once the game is finished or paused.
refused-not-your-turn = It is not your turn: **{ $mover }** is to move.
refused-several-suggested = It is not your turn, so you can suggest one jump, not several.
refused-turn-has-come = It is your turn now, so the jump is yours to play.
refused-not-seated = You have no seat in this game. `/peg join` takes one.
refused-not-team = Only the team can do that.
refused-not-host = Only the host, **{ $host }**, or a moderator can do that.
refused-not-host-in-play = Only the host, **{ $host }**, or a moderator can do that during play.
refused-hints-off = This game is played without hints.
refused-hint-needs-a-seat = Hints are for those with a seat. As host, you can use `/peg solve`.
refused-latecomer = You joined after play had stopped, so the others decide first. Try again in two minutes after a finish, or an hour after a pause.
refused-before-joining =
    Only the host can undo a jump from before you joined. { $jumps ->
        [0] All of these are from before.
       *[other] You can undo { jump-count }.
    }
refused-no-host = Only the host can do that. There is none, so press **Join** to become host.
refused-already-seated = You already have a seat.
refused-table-full =
    { $seats ->
        [one] The table is full, with { $seats } seat.
       *[other] The table is full, with { $seats } seats.
    } **New table** opens a second one, in a thread.
refused-no-seat-free = Every seat is taken. You can join when someone leaves.
refused-removed = You were removed from this game, and cannot rejoin it. You can join the next.
refused-target-not-in-game = They are not in this game.
refused-removing-self = To go yourself, use `/peg leave`.
refused-own-helper = Your helper has to be someone else.
refused-no-helper = You have no helper. Name one with `/peg helper`.
refused-helper-was-removed = They were removed from this game, so name someone else.
refused-nobody-to-pass-to = You are playing alone, so there is nobody to pass to.
refused-mover-not-idle = Give **{ $mover }** a moment. You can skip them once they have been idle for two minutes.
refused-peg-cannot-jump = That peg cannot jump. Pick another.

problem-stale = The game has moved on, so that did nothing. Try again on the board as it is now.
problem-stale-private = -# The game had moved on. Here is the board now.
problem-game-on = A game is already on here: **{ $title }**. If nobody plays, this table frees up { $when }. Its host can also `/peg end` it.
problem-game-just-finished = **{ $title }** has just finished, and its team picks first. This table frees up { $when }.
problem-no-game = There is no game here. Start one with `/peg start`, or go back to `/peg today` or `/peg levels`.
problem-no-such-hole = No such hole: { $hole }. { $board }: holes 1 to { $last }. Set `board` for another.
problem-no-such-level = There is no level { $level }. The levels are 1 to { $last }.
problem-clash = `{ $one }` and `{ $other }` do not go together. Leave one of them out.
problem-pegs = { $cause } The board is: { $board }.
problem-too-few-pegs = A puzzle needs at least two pegs, or there is nothing to jump.
problem-no-jump = No peg can jump here, so there is nothing to play.
problem-no-shape = A custom board needs a shape. Draw it in `pegs`, such as `xx./.#x/.x.`. A game can also have a `random` one.
shape-no-hole = That board has no hole.
shape-no-empty-hole = Every hole has a peg, so none can jump. Leave one empty.
shape-too-many-holes = That board has too many holes: { $holes }. The limit is { $most }.
shape-too-large = That board is { $columns } wide and { $rows } high. The limit is { $most } by { $most }.
shape-sign = It is not clear what "{ $sign }" stands for. Write `x` for a peg, `.` for an empty hole, `#` for no hole, and a slash between rows.
shape-spaces = Those spaces could be gaps in the board, or only spacing. Leave them out, and write `#` where there is no hole.
shape-game-id = A game ID has the width and height, a colon, and `P`, `H` or `O` for each cell, such as `3x2:PPHOPP`. A random seed will not do.
shape-game-id-length = That game ID needs a letter for each cell. Cells: { $cells }. Letters: { $letters }.
damaged-code = That puzzle code is damaged or cut short. Copy all of it again.
link-without-code = That link has no puzzle's code in it. Open it, and press Send puzzle for one that has.
unsolvable-pegs = These pegs cannot be solved. Add, move or remove one.
unsolvable-start = { $start } cannot be solved. Leave one of these holes empty instead: { $holes }.
unsolvable-finish = { $start }: the last peg cannot end in hole { $hole }. It can end in: { $finishes }.
unsolvable-finish-alone = { $start }: the last peg cannot end in hole { $hole }.
unsolvable-others-unsure = The coach is not sure of the other holes. You can also play with no finish.
unsolvable-other-starts = Hole { $hole } can be reached from these empty holes: { $holes }.
problem-figure = Figures are always on the English board. Leave out `board` and `empty`.
problem-key-withheld = While this game is on, only its host gets a key in this channel.
problem-no-par-line = The coach could not find that line in time. Try again in a moment.
problem-kept-secret = No spoilers: others can still play this daily, so only its team sees the jumps.
problem-daily-is-private = In this server the daily puzzle is played alone. `/peg today` opens it.
problem-server-only = That works only in a server that has added the bot.
problem-only-private = Discord shows my answers here only to you, so a shared game cannot start. A moderator can allow Use External Apps, or add the bot. You can still play on your own:
problem-cannot-be-timed = The bot is not in this chat, so a game here has no timer. Leave out `minutes`.
problem-not-manager = That needs the Manage Server permission.
problem-never-played = They have not played in this server, so they are in no ranking.
problem-season-begun = That season has already begun.
problem-no-such-season = There is no season { $asked }. This server is in season { $current }.
problem-time-zone = "{ $typed }" is not a time zone, so nothing was changed. Name a city, or an offset such as `UTC+05:30`. Did you mean one of these? { $zones }
problem-busy = The bot is busy just now, so nothing was done. Try again in a moment.
problem-crashed = The bot ran into a bug, so nothing was done. If it keeps happening, tell its operator.
problem-storage = The bot could not use its database, so that was not saved. The game is as it was. Try again, and tell its operator if it keeps happening.

input-not-a-choice = `{ $option }` must be one of { $choices }.
input-out-of-range = `{ $option }` must be a number from { $least } to { $most }.
input-not-positive = `{ $option }` must be a number from 1 up.
input-not-a-person = `{ $option }` must be a person.
input-no-page = This bot no longer has a page in the browser. The game goes on here.
input-bot = That is a bot. Name a person.
input-everyone = The daily never pings everyone, so nothing was changed. Choose a role that members take themselves.
input-not-a-role = That role does not exist, so nothing was changed.
input-unpingable = The bot cannot ping { $role }, so nothing was changed. In the role's settings, allow anyone to mention it.
input-needless-scope = `period` works with Puzzles solved and Daily stars, and `board` only with Puzzles solved. Leave it out for this table.
input-unknown = The bot does not know that command. See `/peg help`.
input-unknown-button = That button no longer works. `/peg board` shows the present board, and `/peg today` opens today's puzzle.
input-too-fast = That was too fast. Wait a few seconds and try again.

unsent-permission = The game is safe, but the bot lacks a permission to post here. Ask a moderator to allow it: { $permissions }.
unsent-locked = The game is safe, but this thread is locked. Ask a moderator to unlock it.
unsent-kept-private = Discord showed that only to you. The others see the game as it stands when they next tap the board.
unsent-private-thread = This is a private thread. Mention the bot here once to add it: until then buttons and `/jump` work, but it cannot hear typed moves or post by itself.
unsent-refused = The game is safe, but Discord refused the message: { $reason }. `/peg board` shows how it stands.
unsent-file = -# The bot cannot send pictures here. It may need the Attach Files permission.
unsent-document = **The file could not be sent.** The bot may need the Attach Files permission.
unsent-other = The game is safe, but Discord did not take the message. `/peg board` shows the board.
unsent-in-doubt = The game is safe, but the message may not have been posted. If you cannot see it, use `/peg board`.
not-invited = This server has the bot's commands, but not the bot. Buttons work; typed moves, pings and the daily announcement do not. A manager can invite it: <{ $link }>
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach = Attach Files
permission-all = View Channel, Send Messages, Send Messages in Threads and Attach Files

## Discord: help

help-contact = To report a problem: { $contact }
help-brief =
    Jump a peg over its neighbour into the empty hole behind, and try to end with one peg. `/peg start` begins a game, and `/peg help` has the rest.
    You can also tell the bot a jump, such as `4 over 2`, or `board`, `join`, `undo` or `hint`.
help-overview =
    { "**" }Peg solitaire, together**
    Jump a peg over its neighbour into an empty hole. The jumped peg goes. Try to end with one peg!
    Play on your own, or as a team of up to four.
help-manager = -# As a manager, you also have `/peg-admin settings`.
help-commands =
    { "**" }Commands**
    - **Play:** `/peg start`, then tap a jump or use `/jump`
    - **Learn:** `/peg levels`
    - **Daily puzzle:** `/peg today` solo (ranked), or `/peg daily` together
    - **Seats:** `/peg join`, `/peg leave`, `/peg skip`, `/peg helper`, `/peg remove`
    - **History:** `/peg undo`, `/peg redo`, `/peg restart`, `/peg end`, `/peg log`
    - **Show the board again:** `/peg board`, with `text` for a screen reader
    - **Coach:** `/peg hint`, `/peg solve`, `/peg key`, `/peg review`
    - **You:** `/peg me`, `/peg stats`, `/peg leaderboard`, `/peg forget`
    - **On paper:** `/peg kit`
help-rules =
    { "**" }Rules**
    - A peg jumps in a straight line over one neighbouring peg, into the empty hole right behind it. The jumped peg is removed.
    - The triangles and the hexagon have six directions. The other boards have across, up and down.
    - Play stops when no jump is left. One peg is a solved board: anywhere, unless a flag names its hole.
    - One to four people play as a team. The mover makes two jumps, then the next seat moves. Each hop of a chain is one jump.
    - While you wait, tap a jump to suggest it. The mover decides.
    - Join or leave at any time. After two idle minutes the team may skip the mover.
    - Anyone on the team may undo. Jumps from before you joined are the host's to undo.
    - A timed game pauses for a break, usually after 15 minutes. Nothing is lost.
help-notation =
    { "**" }Writing a jump**
    The numbers name holes, not pegs. These all mean the same:
    - `4 over 2 into 1`, `4 over 2`, `4 to 1`
    - `4-1`, `4-2-1`, `4 2 1`, and `4 ↗ 1` as on a button

    The square boards also take columns and rows: `d2-d4`.
    Write several jumps in a row, as in `4 over 2, 6 over 5`, or a chain of landings, as in `4-1-6`. They are played all or not at all.
    Use `/jump`, or mention the bot before the jump. In a direct message, just type it.
help-scoring =
    { "**" }Stars and scoring**
    - ★ for solving a puzzle, ★★ without help, and ★★★ in par too. You keep your best.
    - **Par** is the fewest moves that solve it. Jumps in a row by the same peg count as one move.
    - If you use a hint or any other help, that puzzle counts as **assisted** for you for 24 hours.
    - Whole boards (not custom ones) and figures also get a title: Genius for 1 peg left, Pretty smart for 2, Average for 3, and Keep practicing for more. The centre of the English board earns Master alchemist.
    - Everyone who jumps in a game gets its result. Speed earns nothing.

    `/peg leaderboard` ranks by different puzzles solved, those without help first. Mirror images count as one. Its menu has the other tables.
help-tips =
    { "**" }Opening tips**
    - Clear the corners early, since a corner peg can never be jumped.
    - Keep the pegs together.
    - Check that a hole you empty can be filled again.
help-starts =
    { "**" }Easy and hard starts**
    Every start of the two small triangles and of the English, the asymmetric and Wiegleb's board can be solved, and some of each other board. Choose one with `empty` in `/peg start`. On the triangle:
    - Holes 4, 6 and 13 are the easiest.
    - The corners, 1, 11 and 15, are in between.
    - Holes 5, 8 and 9 are the hardest.

    On the English board, the `cross` figure is a gentle way in. The daily puzzle is gentle on Monday and hard by Sunday.
help-levels =
    { "**" }Levels and more puzzles**
    - `/peg levels` goes from two pegs to whole boards, on a board that only you see.
    - Levels 61 to 72 are a course in clearing the English board.
    - `/peg start` has more: `level` to play one together, `random` for a fresh puzzle, and `pegs` for your own, such as `1, 3, 5-9`.
    - Add `finish` to name the hole where the last peg must end.
    - `board:custom` plays any shape: set `random`, or draw it in `pegs`, such as `xx./.#x/.x.`.
    - Levels have their own leaderboard.
help-daily =
    { "**" }The daily puzzle**
    - `/peg today` opens it, and only you see your board. It is gentle on Monday and hard by Sunday.
    - Your best finish counts: fewest pegs, then most stars, then fewest **take-backs** (jumps that you undo).
    - You can keep trying until two hours after the server's midnight.
    - Stars add up over the week, and the top three get Monday's podium.
    - **Share** posts your score with no spoilers: 🟩 is a jump, and 🟨 one that you took back.
    - `/peg daily` plays it together. That keeps your streak going, but is not ranked.
    - An earlier `date` is just for practice.
help-privacy =
    { "**" }Privacy**
    - The bot stores your Discord id and display name, your seats, jumps, results and private boards, your own settings, and which puzzles you have lately had help with. It stores no chat text. **Open in browser** sets one cookie.
    - Your results are shown only in the server where you played. Its managers can export them.
    - A game that nobody touches for 90 days is ended, and ended games are erased after 30 days. A server's data is erased 30 days after it removes the bot.
    - `/peg forget` erases your id and name everywhere, at once. A removal from a game or from the rankings, and the notes that you had help or have played today's puzzle, last as long as they would have, under a keyed hash of your id.
    - A copy of the database that is made before an upgrade is removed after seven days.

## Discord: the descriptions of commands and options, in at most 100 characters

command-jump = Play a jump on this channel's board, or on your own
command-jump-move = A jump such as 4 over 2, or several
command-peg = Cooperative peg solitaire
command-admin = Manage peg solitaire in this server
option-board = Which board
option-empty = The hole that starts empty
option-figure = A classic figure on the English board
option-level = A level, from 1 to 72
option-pegs = Your own position: holes with a peg, such as 1, 3, 5-9, or a drawing, a code, a link or a game ID
option-jumps = How many jumps
option-player = Who
command-board = Post the board again
command-board-text = Give it privately, in words
command-daily = Play today's puzzle together; your solo try then counts as assisted
command-end = End this game
command-export = Download every result as CSV
command-forget = Erase your id and name everywhere
command-help = How to play
command-help-topic = What to read about
command-helper = Name someone who may make your jumps
command-helper-user = Leave out to have no helper
command-hint = Show the peg to move, then the jump
command-join = Take a seat
command-key = See a full solution from the start (host)
command-kit = A board, counters and rules to print
command-kit-paper = Paper size
command-leaderboard = This server's rankings
command-leaderboard-by = What to rank
command-leaderboard-period = A week, a month or all time
command-leaderboard-season = An earlier season, by its number
command-leave = Give up your seat
command-levels = See your progress through the levels, and play the next
command-log = Who jumped what
command-me = Show or change your own settings
command-me-ping = Ping me when the turn comes to me
command-me-text = Give me private boards in words
command-redo = Replay jumps that were undone
command-remove = Remove a player from this game (host)
command-reset = Post the final standings and start a new season
command-restart = Set the same start up again
command-review = Replay a finished game, and see your mistakes
command-settings = Show or change this server's settings
command-settings-board = The default board
command-settings-daily-channel = Where to announce the daily puzzle
command-settings-daily-hour = The hour at which to announce it
command-settings-daily-off = Stop announcing it
command-settings-daily-role = A role to ping when the daily puzzle is out
command-settings-daily-role-off = Stop pinging that role
command-settings-daily-together = False makes the daily solo only, so that nobody can spoil it
command-settings-language = The language of what everyone sees
command-settings-minutes = The default minutes before a break; 0 is untimed
command-settings-time-zone = Such as Europe/Berlin
command-skip = Pass the turn on
command-solve = See which jumps can still win
command-start = Start a game in this channel

command-start-finish = The hole in which the last peg must end
command-start-random = A fresh puzzle that can be solved
command-start-hints = False keeps all help from everyone but the host
command-start-host-only = Host without taking a seat, as a teacher would
command-start-minutes = Minutes before the board pauses for a break; 0 is untimed
command-start-seats = How many may sit
command-stats = A player's results
command-stats-player = Leave out for your own
command-today = Play today's puzzle solo (ranked)
command-today-date = An earlier date, for practice: yesterday, or 2026-12-25
command-undo = Take jumps back

command-unrank = Take a player off the rankings
command-unrank-restore = Put them back instead

## Discord: the choices of options

choice-board =
    { $name ->
        [triangle] Triangle, 15 holes
        [triangle21] Large triangle, 21 holes
        [triangle28] Giant triangle, 28 holes
        [hexagon] Hexagon, 37 holes
        [french] French board, 37 holes
        [asymmetric] Asymmetric cross, 39 holes
        [diamond41] Diamond, 41 holes
        [wiegleb] Wiegleb's cross, 45 holes
        [custom] Custom shape, drawn or random
       *[english] English cross, 33 holes
    }
choice-figure =
    { $name ->
        [cross] Cross, 6 pegs
        [plus] Plus, 9 pegs
        [fireplace] Fireplace, 11 pegs
        [pyramid] Pyramid, 16 pegs
        [arrow] Arrow, 17 pegs
       *[diamond] Diamond, 24 pegs
    }
choice-grade =
    { $name ->
        [gentle] Gentle
        [medium] Medium
       *[hard] Hard
    }
choice-language-auto = Follow whoever starts the game
choice-paper =
    { $name ->
        [a4] A4
       *[letter] US Letter
    }
choice-by =
    { $name ->
        [stars] Daily stars
        [today] Today's puzzle
        [streaks] Daily streaks
        [levels] Levels solved
       *[puzzles] Puzzles solved
    }
choice-period =
    { $name ->
        [week] This week
        [last_week] Last week
        [month] This month
        [last_month] Last month
       *[all] All time
    }
choice-topic =
    { $name ->
        [rules] The rules
        [commands] All commands
        [notation] Writing a jump
        [scoring] Stars and scoring
        [tips] Opening tips
        [starts] Easy and hard starts
        [levels] Levels and more puzzles
        [daily] The daily puzzle
       *[privacy] Privacy
    }

## The page: the game. This is plain text.

web-hole-peg = Hole { $hole }, peg
web-hole-empty = Hole { $hole }, empty
web-no-hole-here = Row { $row }, column { $column }, no hole
web-hole-landing = Hole { $hole }, empty, can land here
web-how-to = Tap a peg, then the hole that it jumps into.
web-last-jump = { $player } jumped { $jump }.
web-you-undid = You took back { jump-count }.
web-pegs-left = { peg-count } left.
web-your-turn = { peg-count } left. Your turn, jump { $number } of 2.
web-their-turn = { peg-count } left. { $mover } to move, jump { $number } of 2.
web-mover-idle = { $mover } has not moved for two minutes, so the team may skip the turn.
web-no-suggestion = Your team's suggestions appear here.
web-may-suggest = While you wait, move a peg to suggest that jump.
web-away = away
web-here = here
web-title-your-turn = Your turn
web-mover-gone = { $mover } has left the page, so the team may skip the turn.
web-log-jump = { $jump }, by { $player }
web-you = you
web-host = host
web-you-host = you, host
web-remove-button = Remove
web-remove = Remove { $player }
web-winning-jumps =
    { $jumps ->
        [one] This jump still wins: { $list }.
       *[other] { $jumps } jumps still win: those with an arrow.
    }
web-winning-unsure = Each jump with an arrow wins. Of some others the coach is not sure.
web-best-jumps = Each jump with an arrow can still end with { peg-count }.
web-step = Jump { $number } of { $total }: { $jump }.
web-step-slip = Jump { $number }, { $jump }, spoiled the ending. Better was { $better }.

## The page: questions and refusals

web-confirm-removal = Remove { $player }? They cannot rejoin this game. The table's links stop working, so anyone who is only watching needs a new one.
web-confirm-leaving = Leave this table? To come back, you may have to ask a player for its link.
web-forgotten = You have been forgotten: your name, games and records are erased.
web-not-copied = This browser would not copy it. The link is selected, so copy it yourself.
web-not-forgotten = The server could not be reached, so you may not have been forgotten. Try again.
web-confirm-forget = Erase your name, games and records from this site, for every device that you have linked? Your teammates keep theirs. It cannot be undone.
web-peg-stuck = Peg { $hole } cannot jump. It needs a neighbour with an empty hole right behind it.
web-no-landing = That peg cannot land in { $hole }. The holes that it can reach are glowing.
web-pick-up-first = That hole is empty. Pick up a peg first.
web-watching = You are watching, and { $mover } is to move. Join takes a seat, while one is free.
web-unseated = Your seat was freed while you were away. Join takes it again.
web-not-seated = Only a player with a seat can do that. Join takes one, while one is free.
web-not-host = Only the host, { $host }, can do that now.
web-table-full = The table is full, so you are watching.
web-removed = You were removed from this game, and cannot rejoin it.
web-removing-self = To go yourself, press Leave.
web-private-board = This is your own daily board, so it keeps its puzzle and its one seat.
web-game-in-the-way = This game is still on in its channel. Finish it, or have its host end it there.
web-only-for-guests = This game belongs to Discord, so that is done there.
web-stale = The game had moved on. Here is the board now.
web-bad-name = Give a name of 1 to { $limit } characters.
web-name-taken = Someone at this table has that name. Choose another.
web-no-cookie = Your game needs a cookie. Allow cookies for this site.
web-link-void = This link does not work. Ask a player for a new one.
web-invite-local = This link works on this computer alone. For friends on your network, start onepeg with --listen 0.0.0.0:8015, or set public_url.
web-no-seat = You have no seat at that table any more, so here is a board of your own. To go back, ask a player for its link.
web-shut-out-of-discord =
    This link has been used, has expired or has been replaced. It works once, within { $minutes } minutes, and
    lasts { $hours } hours. For a new one, press More on the board in Discord, and then Open in browser.
web-offline = The connection is lost. Trying again… Your taps wait, and are played once it is back.
web-too-fast = That was too much at once. Wait a moment, and try again.
web-too-many-tables = Too many tables have been opened or joined from your network. Try again in a minute.
web-too-large = That message is too large, so nothing was done.
web-unreadable = The server could not read that, so nothing was done. Reload the page.
web-busy = The server is busy just now, so nothing was done. Try again in a moment.
web-failed = That did not work, and the game is as it was. Try again, and tell the site's operator if it keeps happening.
web-not-found = There is nothing at this address.
web-no-such-date = "{ $typed }" is not a date that has a daily. Write one from 2000 on, with its year first, such as 2027-01-04.
web-future-date = { $date } has not come yet. Its puzzle appears at your midnight.
web-illegal-line = The moves in this link cannot be played. { $cause }
web-unreachable = The server could not be reached. Try again.
web-stars = stars: { $stars } of 3
web-checking = Checking whether it can be solved…
web-solvable = { peg-count }. This can be solved.
web-with = With { $players }
web-your-best = Your best: { $score }
web-streak = Streak: { day-count }.
web-practice = Practice: an earlier day does not count for your streak.
web-no-spoilers = No spoilers: others can still play this daily.
web-puzzle-note = Whoever opens this link plays the puzzle on their own, from its start.
web-solution-note = Whoever opens this link can step through your jumps.
web-share-note = Paste it anywhere. It gives no jump away.
web-device-note = Open this link on your other device, and it has your records and games too. It works once, within { $minutes } minutes. Give it to nobody else.
web-device-link-void = This link is used, cut short or more than { $minutes } minutes old. For a new one, press Another device on your first device.
web-same-device = This browser has those records already. Open the link on your other device.
web-confirm-replacing = This browser has records and games of its own. Replace them with those of your other device? It cannot be undone.
preview-home = Jump pegs until one is left, alone or with up to three friends. No account is needed.
preview-daily = One new peg solitaire puzzle a day, the same for everyone. Earn its stars, and keep your streak.
preview-levels = { $levels } levels, from a first jump to the whole English board.
preview-boards = Choose a board or draw one, and then a start, a figure, a random puzzle or pegs of your own.
preview-editor = Set up a puzzle, see whether it can be solved, and send it to a friend.
preview-puzzle = A peg solitaire puzzle with { peg-count }. Can you get down to one?
preview-line = Step through { jump-count }, and play on from any of them.
preview-device = This link brings your records and games from your other device to this browser.
web-wrong-origin = Only onepeg's own page may ask for that. Behind a proxy, the operator has to set public_url.
web-wrong-host = onepeg does not know itself by that name. The operator has to set public_url.

## The page: its headings, buttons and help. None of these takes an argument.

page-language = Language
page-title = onepeg: peg solitaire, alone or together
page-needs-script = The game needs JavaScript.
page-board = Board
page-waiting = Waiting for the server…
page-controls = Controls
page-solver = Solver
page-invite = Invite
page-invite-link = Invite link
page-invite-code = QR code of the link
page-invite-note = Whoever opens this link can watch, and can take one of the four seats. You each make two jumps in turn.
page-new-link = New link
page-new-link-note = A new link shuts out everyone who is only watching.
page-copy = Copy
page-copied = Copied
page-name = Your name
page-close = Close
page-cancel = Cancel
page-replay = Replay
page-play-alone = Play on your own
page-table = At the table
page-suggestions = Suggestions
page-sound = Sound
page-log = Move log
page-every-jump = How each jump can end
page-tap-sets = What a tap on the board sets
page-tap-finish = Tap where the last peg must end.
page-tap-pegs = Tap to add or remove a peg.
page-tap-empty = Tap the one hole that starts empty.
page-tap-shape = Tap to add or remove a hole.
page-mode-empty = Empty hole
page-mode-finish = Last hole
page-mode-pegs = Pegs
page-mode-shape = Shape
page-random = Random puzzle
page-records = Your records
page-sections = Sections
page-tab-play = Play
page-tab-daily = Daily
page-boards = Boards
page-problem = That link leads nowhere
page-all-levels = See all levels
page-todays-daily = Play today's puzzle
page-play-from-start = Play this puzzle
page-play-on = Play on from here
page-continue = Continue
page-edit = Edit puzzle
page-own-pegs = Pegs of your own
page-clear = Clear
page-fill = Fill
page-link = Link
page-result = Your result
page-send-by = Send with…
page-tables = Your tables
page-device = Another device
page-use-here = Use them in this browser
page-for-table = You are choosing for your table.
page-streak = Streak
page-longest = Longest
page-solved = Solved
page-earlier-month = Earlier month
page-later-month = Later month
page-no-records = Finish a game, and it shows here.
page-played = Games played
page-fewest = Fewest pegs
page-wins = One-peg finishes
page-stars = Stars
page-forget = Forget me
page-rules = Rules
page-rule-jump = A peg jumps in a straight line over one neighbouring peg, into the empty hole right behind it. The jumped peg is removed.
page-rule-lines = Jumps follow the lines on the board: six directions on the triangles and the hexagon, and across, up and down on the others.
page-rule-end = The game ends when no jump is left. On a whole board that is not a custom one, one peg is Genius, two is Pretty smart, three is Average, and more is Keep practicing.
page-rule-stars = You earn ★ for solving a puzzle, ★★ without help, and ★★★ in par too.
page-rule-turns = Up to four people play as one team. Each makes two jumps in turn, and each hop of a chain is one jump.
page-rule-keys = With a keyboard, Tab or the arrow keys choose a hole, Enter or Space picks up and jumps, and Escape puts down.
page-tips = Tips
page-tip-corners = Clear the corners early, since a corner peg can never be jumped.
page-tip-together = Keep the pegs together.
page-tip-refill = Check that a hole you empty can be filled again.
page-questions = Common questions
page-ask-solvable = Can every start be solved?
page-answer-solvable = Yes, on the two small triangles and on the English, the asymmetric and Wiegleb's board. On the others not all can, but you may still play them. On the triangle, holes 4, 6 and 13 are the easiest to start from, and 5, 8 and 9 the hardest.
page-ask-coach = What do Hint and Solver do?
page-answer-coach = Hint names the peg to move, and at a second press the jump. Solver marks every jump that still wins. Both are exact, or say that they are not sure.
page-ask-centre = Must the last peg end in the centre?
page-answer-centre = No, one peg anywhere solves a board, unless a flag names its hole. In the centre of the English board it earns the title Master alchemist.
page-ask-par = What is par?
page-answer-par = The fewest moves that solve a puzzle. A move is a run of jumps by one peg.
page-ask-stored = What is kept about me?
page-answer-stored = Nothing until you play. Then a cookie ties this browser to your games, your records and any name that you give, until Forget me or a year of absence.
page-kit = Play on paper
page-kit-note = A board, counters, rules and a move log to print.
page-kit-a4 = Kit for A4 (PDF)
page-kit-letter = Kit for US Letter (PDF)
