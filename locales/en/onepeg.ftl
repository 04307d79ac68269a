### Everything that a player reads, in English. The format is Fluent: https://projectfluent.org
###
### A peg stands in a hole, and makes a jump. A turn is two jumps. A puzzle is a start and a goal.
### Text for Discord is Markdown, and what is in `backticks` is typed as it stands.
### Captions and the kit are drawn in a font that has only ASCII.

## Lists, numbers and dates

list-none = none
list-separator = ,{ " " }
list-or = { $first } or { $second }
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
    } { $day } { $month ->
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
    } { $year }

## The names of things

jump = { $from } over { $over } into { $to }
jump-short = { $from } over { $over }
board-triangle = Triangle
board-triangle21 = 21-hole triangle
board-english = English board
figure-cross = the cross
figure-plus = the plus
figure-fireplace = the fireplace
figure-pyramid = the pyramid
figure-arrow = the arrow
figure-diamond = the diamond
puzzle-empty-hole = { $board }, hole { $hole } empty
puzzle-figure = { $board }, { $figure }
puzzle-pegs = { $board }, { peg-count }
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
caption-replay = Replay
caption-jump = Jump { $number }
caption-lost = Jump { $number } lost the game
caption-cost-a-peg = Jump { $number } cost a peg

## The coach

hint-possible = One peg is still possible.
hint-impossible = One peg is not possible: the best finish is { peg-count }.
hint-lost = One peg is no longer possible: jump { $number }, { $jump }, lost it. The best finish is now { peg-count }.
hint-peg = Move peg { $peg }.
hint-jump = Try { $jump }.
solve-finished = No jump is left, so the game ends with { peg-count }.
solve-best = The best finish from here is { peg-count }.
solve-jump = - { $jump }: { peg-count }
# $written is $lines, with its thousands marked.
solve-jump-counted =
    { $lines ->
        [one] - { $jump }: { peg-count }, { $written } winning line
       *[other] - { $jump }: { peg-count }, { $written } winning lines
    }
solve-line = One best line: { $jumps }.
one-route-of-many = This is one route of many.

## Jumps that cannot be played

misread-one-of-several = Nothing was played, because of jump { $number }. { $cause }
misread-example = 4 over 2
misread-empty = Nothing was typed. Write a jump like `{ $example }`.
misread-too-long = That text is too long: the limit is { $limit } characters.
misread-not-a-jump = "{ $text }" is not a jump. Write one like `{ $example }`.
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
misread-no-peg = There is no peg in { $hole }.
misread-nothing-to-jump = There is nothing to jump over in { $hole }.
misread-hole-taken = Hole { $hole } is taken, and a peg must land in an empty one.

## Refusals that read the same everywhere

refused-too-many-jumps = That is { $typed } jumps, and you have { jump-count } left in this turn. Nothing was played.
refused-nothing-to-undo = There is no jump to undo.
refused-undo-too-far = You can undo at most { jump-count }, back to the start.
refused-nothing-to-redo = There is no jump to redo.

## The terminal

terminal-opening = { $puzzle }. A peg is shown in brackets.
terminal-commands = Type a jump, or undo, redo, hint, rewind, restart or quit.
terminal-player = Player { $number }
terminal-alone = { peg-count } left. Jumps: { $legal }.
terminal-turn = { peg-count } left. { $mover } to move, { jump-count } left. Jumps: { $legal }.
terminal-ending = { $ending }. Type undo, restart or quit.
terminal-finished = No jump is left. Type undo, restart or quit.
terminal-undo-how-many = Say how many jumps, as in `undo 2`.
terminal-nothing-to-rewind = Rewind goes back to before a jump that a hint has named.
terminal-refused = That cannot be done now.
terminal-too-large = No game reaches this position, and it is too large to solve exactly.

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
kit-example-heading = A first turn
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
kit-finish-centre = One in hole { $hole } is Master alchemist.
kit-finish-again = Then set the board up again, and let the next player open.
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
