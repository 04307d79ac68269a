### Everything that a player reads, in German (du). Model-made, and not yet checked by a native speaker.
###
### peg = Stift, hole = Loch, jump = Sprung, move (a run of jumps by one peg) = Zug,
### turn (a player's two jumps) = Runde, puzzle = Rätsel. Whoever is to move "ist dran".
### assisted = mit Hilfe, take-back = Rücknahme, solo = solo, podium = Podest, replay = Wiederholung,
### host (starts a game) = Host, operator (runs the program) = Betreiber.
### Buttons: Back = Zurück, Undo = Rückgängig, Solver = Coach.

## This language

language-name = Deutsch
language-discord-locales = de

## Lists, numbers and dates

list-none = keine
list-separator = ,{ " " }
list-or = { $first } oder { $second }
list-and = { $first } und { $second }
more-people =
    { $others ->
        [one] { $others } weitere Person
       *[other] { $others } weitere
    }
thousands = { $thousands }.{ $units }
date =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { month } { $year }
month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
day-and-month = { $day }. { month }
dates = { $first } – { $last } { $year }

## The names of things

jump = { $from } über { $over } nach { $to }
jump-short = { $from } über { $over }
board-name =
    { $name ->
        [triangle] Dreieck
        [triangle21] 21er-Dreieck
        [english] Englisches Brett
        [triangle28] 28er-Dreieck
        [hexagon] Sechseck
        [french] Französisches Brett
        [asymmetric] Asymmetrisches Brett
        [diamond41] 41-Loch-Raute
        [wiegleb] Wiegleb-Brett
       *[custom] Eigenes Brett
    }
figure-cross = Kreuz
figure-plus = Plus
figure-fireplace = Kamin
figure-pyramid = Pyramide
figure-arrow = Pfeil
figure-diamond = Raute
puzzle-empty-hole = { $board } ab Loch { $hole }
puzzle-figure = { $board }, { $figure }
puzzle-pegs = { $board }, { peg-count }
puzzle-finish = { $title }, Ziel { $hole }
puzzle-level = Level { $level }
puzzle-by-hand = { $board }, selbst gesteckt
puzzle-random = { $board }, zufällig
goal-finish = Der letzte Stift muss in Loch { $hole } landen.
random-odds = -# Mit zufälligen Sprüngen klappt das in 1 von { $games } Spielen.
move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
par = Par: { move-count }.
best-known = Bekannter Bestwert: { move-count }.
par-line = Par ist { move-count }: { $line }.
best-known-line = Bekannter Bestwert, { move-count }: { $line }.
par-move = Zug { $number } von { $total }: { $run }.
moves-and-par = Gelöst: { move-count }; Par ist { $par }.
moves-and-centre = Gelöst: { move-count }; Par bis zur Mitte ist { $par }.
moves-and-best = Gelöst: { move-count }; der bekannte Bestwert ist { $par }.
moves-alone = Gelöst: { move-count }.
what-a-move-is = Springt derselbe Stift mehrmals hintereinander, ist das ein Zug.
one-star-with-help = Mit Hilfe gibt es einen Stern.
chapter =
    { $name ->
        [together] Zusammenbleiben
        [sweeps] Ketten
        [corners] Ecken
        [finishes] Das letzte Loch
        [openings] Nur ein Anfang
        [course] Der Kurs
       *[boards] Ganze Bretter
    }
lesson =
    { $name ->
        [together] Lass einen Stift übrig. Ein Stift braucht Nachbarn, also spring auf die anderen zu.
        [sweeps] Stell die Stifte so, dass einer mehrere nacheinander schlägt. Diese Kette ist ein Zug.
        [corners] Ein Eckstift lässt sich nie überspringen. Hol ihn heraus, solange er einen Nachbarn hat.
        [finishes] Lande zuletzt im Loch mit der Fahne. Stell dir den letzten Sprung vor und denk rückwärts.
        [openings] Nur ein erster Sprung gewinnt. Fang bei dem Stift an, der am schwersten zu retten ist.
       *[boards] Räum eine Seite nach der anderen ab und heb ein paar Stifte für den Schluss auf.
    }
lesson-of-level =
    { $level ->
        [1] Spring mit einem Stift über seinen Nachbarn ins leere Loch dahinter. Der Nachbar kommt weg. Hier springst du seitwärts und schräg.
        [2] Lass einen Stift übrig. Auf diesem Brett springst du seitwärts, nach oben und nach unten, aber nie diagonal.
        [3] Springt ein Stift mehrmals hintereinander, ist das ein Zug. Par ist die kleinste Zahl an Zügen und bringt den dritten Stern.
        [61] Ein Dreier sind drei Stifte in einer Reihe. Ein Helfer springt über ein Ende, der ferne Stift springt nach, der Helfer springt zurück.
        [62] Der Helfer endet, wo er anfing, und kann wieder helfen. Räum erst den oberen Dreier ab, dann den unteren.
        [63] Beim Sechser springt die äußere Ecke beim Helfer nach innen. Zwei Sprünge füllen die frei gewordenen Löcher, und ein Dreier bleibt.
        [64] Blöcke machen einander Platz. Räum den Dreier ab, und der Sechser hat ein Loch zum Springen.
        [65] Ein Stift des einen Blocks kann dem anderen helfen. Räum den rechten Sechser ab, dann den unteren.
        [66] Beim L springt der Helfer hinaus und die Ecke hinein. Beide Enden springen zur Ecke hin, die Ecke springt wieder, der Helfer springt zurück.
        [67] So endet das ganze Spiel: das L, dann ein letzter Sprung in die Mitte.
        [68] Vor dem L kommt der untere Sechser.
        [69] Davor kommt der rechte Sechser. Du gehst im Uhrzeigersinn ums Brett.
        [70] Drei Sechser, von oben im Uhrzeigersinn. Dann das L und der letzte Sprung.
        [71] Der obere Sechser braucht ein Loch, und ein Dreier schafft es.
       *[72] Zwei Dreier, drei Sechser von oben im Uhrzeigersinn, das L und der letzte Sprung. Das ist das ganze Brett.
    }
course-block =
    { $kind ->
        [three] der Dreier ({ $holes })
        [six] der Sechser ({ $holes })
        [ell] das L ({ $holes })
       *[last] der letzte Sprung ({ $holes })
    }
course-now = Jetzt: { $block }.
course-now-helped = Jetzt: { $block }, mit Helfer { $helper }.
course-blocks = Der Reihe nach: { $blocks }.
course-off-route = Du hast den Weg verlassen. Nimm Sprünge zurück, oder such deinen eigenen.
puzzle-daily = Tagesrätsel, { $date }
peg-count =
    { $pegs ->
        [one] { $pegs } Stift
       *[other] { $pegs } Stifte
    }
jump-count =
    { $jumps ->
        [one] { $jumps } Sprung
       *[other] { $jumps } Sprünge
    }
rating-master-alchemist = Meisteralchemist
rating-genius = Genie
rating-pretty-smart = Ganz schön schlau
rating-average = Mittelmaß
rating-keep-practicing = Weiter üben
position = Leer: { $empty }. Stifte: { $pegs }.
last-jump = Letzter Sprung: { $jump }.

## Captions

caption-picked-up = Stift { $peg } gewählt
caption-hint-peg = Nimm Stift { $peg }
caption-hint-jump = { $jump }?
caption-ending = { $rating }: { peg-count }
caption-solved = Gelöst
not-solved = Nicht gelöst
caption-replay = Wiederholung
caption-jump = Sprung { $number }
caption-move = Zug { $number } von { $total }
caption-lost = Verloren bei Sprung { $number }
caption-stranded = Sprung { $number } isolierte einen Stift
caption-better = Besser: { $jump }
caption-cost-a-peg = Sprung { $number }: +1 Stift

## The coach

hint-possible = Du kannst es noch bis auf einen Stift schaffen.
hint-impossible = Bis auf einen Stift kommst du von hier aus nicht. Bestenfalls bleiben { peg-count }.
hint-lost = Bis auf einen Stift kommst du nicht mehr: Es lag an Sprung { $number }, { $jump }.
hint-best = Im besten Fall: { peg-count } übrig.
hint-best-found = Das Beste, was der Coach gefunden hat: { peg-count } übrig. Vielleicht geht es besser.
hint-no-single-peg = Bis auf einen Stift kommst du nicht.
hint-finish-possible = Loch { $hole } ist noch erreichbar.
hint-finish-impossible = Loch { $hole } ist nicht erreichbar.
hint-finish-lost = Loch { $hole } ist nicht mehr erreichbar: Es lag an Sprung { $number }, { $jump }.
hint-unsure = Der Coach ist nicht sicher, ob das lösbar ist.
hint-peg = Nimm Stift { $peg }.
hint-jump = Versuch { $jump }.
why-one = Stift { $peg } ist nie mehr zu erreichen.
why-two = Du kannst { $pegs } befreien, aber nicht beide.
why-three = Von { $pegs } kannst du zwei befreien, aber nicht alle drei.
why-apart = Die Stifte { $pegs } treffen nie mehr auf die anderen.
why-no-finisher = Ein Stift zieht immer zwei Löcher weit, zur Fahne käme also nur einer aus { $holes }. Die sind alle leer.
why-ending =
    { $count ->
        [1] Am Ende bliebe ein Stift in { $holes }.
       *[other] Am Ende blieben zum Beispiel { $holes }.
    }
solve-finished = Kein Sprung geht mehr. Endstand: { peg-count }.
solve-best = Von hier aus im besten Fall: { peg-count } übrig.
solve-jump = - { $jump }: { peg-count }
solve-jump-counted =
    { $lines ->
        [one] - { $jump }: { peg-count }, { $written } Lösungsweg
       *[other] - { $jump }: { peg-count }, { $written } Lösungswege
    }
solve-jump-wins = - { $jump }: gewinnt
solve-jump-elsewhere = - { $jump }: 1 Stift, aber woanders
solve-jump-found = - { $jump }: kein Sieg; { peg-count } gefunden, unsicher
solve-jump-unsure = - { $jump }: unsicher; { peg-count } gefunden
solve-line-found = Der beste gefundene Weg: { $jumps }.
solve-line = Einer der besten Wege: { $jumps }.
one-route-of-many = Das ist ein Weg von vielen.

## Jumps that cannot be played

misread-one-of-several = Wegen Sprung { $number } wurde nichts gespielt. { $cause }
misread-example = 4 über 2
misread-empty = Die Eingabe ist leer. Schreib einen Sprung wie `{ $example }`.
misread-too-long = Der Text ist zu lang: höchstens { $limit } Zeichen.
misread-not-a-jump = „{ $text }“ ist kein Sprung. Schreib zum Beispiel `{ $example }`.
misread-unknown-word = „{ $word }“ in „{ $context }“ gehört zu keinem Sprung. Schreib zum Beispiel `{ $example }`.
misread-coordinates = Das sieht nach Reihen und Spalten aus. Nenn jedes Loch mit seiner Nummer, etwa `{ $example }`.
misread-one-stuck-hole = Das ist nur ein Loch, und von { $hole } aus geht kein Sprung. Schreib einen Sprung wie `{ $example }`.
misread-one-hole = Das ist nur ein Loch. Stift { $hole } kann springen: { $jumps }.
misread-no-such-hole = Loch { $hole } gibt es nicht. Die Löcher gehen von 1 bis { $last }.
misread-same-hole = Ein Stift kann nicht über sich selbst springen: { $hole } kommt zweimal vor.
misread-not-in-line = Die Löcher { $from } und { $to } liegen nicht auf einer Linie.
misread-not-in-square-line = Die Löcher { $from } und { $to } liegen nicht auf einer Linie. Dieses Brett hat keine Diagonalen.
misread-too-far = Loch { $to } ist zu weit von { $from } entfernt: Ein Sprung geht über einen Stift.
misread-off-the-board = { $from } über { $over } würde neben dem Brett landen.
misread-neighbour = Loch { $hole } liegt direkt neben { $from }. Meinst du `{ $jump }`?
misread-over-the-landing = Loch { $hole } ist zum Überspringen zu weit von { $from } entfernt. Meinst du `{ $jump }`?
misread-wrong-landing = { $jump } landet in { $to }, nicht in { $typed }.
misread-wrong-peg = { $from } nach { $to } springt über { $over }, nicht über { $typed }. Meinst du einen zweiten Sprung, schreib `dann` davor.
misread-no-peg = In { $hole } steckt kein Stift.
misread-nothing-to-jump = In { $hole } steckt nichts zum Überspringen.
misread-hole-taken = Loch { $hole } ist besetzt, und ein Stift muss in einem leeren landen.

## Positions that cannot be read

position-unknown = „{ $text }“ nennt keine Löcher. Sie heißen 1 bis { $last }, mit Kommas dazwischen oder als Bereich wie 5-9.
position-pair = „{ $text }“ sieht nach Reihe und Spalte aus. Nenn jedes Loch mit seiner Nummer, von 1 bis { $last }.
position-bad-range = „{ $text }“ ist kein Bereich. Schreib die kleinere Zahl zuerst, etwa 5-9.
position-both = Loch { $hole } ist zugleich als leer und als Stift angegeben.
position-sign-count = Die Zeichnung hat { $signs } Zeichen, das Brett aber { $holes } Löcher.
position-row-length = In Reihe { $row } hat die Zeichnung { $signs } Zeichen, das Brett aber { $holes }.
position-row-count = Reihen in der Zeichnung: { $rows }. Das Brett hat { $wanted }.
position-grid = Das sieht nach einem Raster von { $rows } mal { $columns } aus, aber die Form des Bretts steckt nicht darin. Nimm für alles außerhalb des Bretts dasselbe Zeichen.
position-other-board = Diese Zeichnung hat die Form eines anderen Bretts: { $board }. Wähl dafür das Brett `{ $name }`.
position-ambiguous = Welches Zeichen ist in dieser Zeichnung der Stift: { $signs }? Nimm x für einen Stift und . für ein leeres Loch.

## Refusals that read the same everywhere

refused-too-many-jumps = Das sind { $typed } Sprünge, du hast in dieser Runde aber nur noch { jump-count }. Nichts wurde gespielt.
refused-nothing-to-undo = Es gibt keinen Sprung zum Zurücknehmen.
refused-undo-too-far = Du kannst höchstens { jump-count } zurücknehmen, bis zum Start.
refused-redo-too-far = Du kannst höchstens { jump-count } wiederholen.
refused-nothing-to-redo = Es gibt keinen Sprung zum Wiederholen.

## The terminal

terminal-opening = { $puzzle }. Stifte stehen in Klammern.
terminal-commands = Gib einen Sprung ein, oder help für die Befehle.
terminal-help =
    Spring mit einem Stift über seinen Nachbarn ins leere Loch dahinter; der Nachbar kommt weg. Einer soll übrig bleiben.
      4 über 2   Springt; ebenso 4 nach 1 und 4-1
      undo [N]   Nimmt Sprünge zurück, redo [N] wiederholt sie
      hint       Nennt den richtigen Stift, dann den Sprung
      rewind     Geht vor den Sprung zurück, den ein Tipp bemängelt
      solve      Zeigt, wie gut jeder Sprung noch enden kann
      review     Nennt am Ende die Sprünge, die einen Stift kosteten
      par        Zeigt einen Weg mit den wenigsten Zügen
      log        Zeigt, wer was gesprungen ist
      restart    Baut das Brett neu auf
      quit       Beendet das Spiel
terminal-player = Spieler { $number }
terminal-alone = Noch { peg-count }. Sprünge: { $legal }.
terminal-turn = Noch { peg-count }. { $mover } ist dran, Sprung { $number } von 2. Sprünge: { $legal }.
terminal-ending = { $ending }. Gib review, undo, restart oder quit ein.
terminal-finished = Kein Sprung geht mehr. Gib review, undo, restart oder quit ein.
terminal-undo-how-many = Gib die Zahl der Sprünge an, etwa `undo 2` oder `redo 2`.
terminal-nothing-to-rewind = Mit rewind gehst du vor einen Sprung zurück, den ein Tipp genannt hat.
terminal-rewind = Oder gib rewind ein, um vor diesen Sprung zurückzugehen.
terminal-no-par = Für dieses Rätsel gibt es kein Par zu zeigen.
terminal-before-slip = Das Brett vor Sprung { $number }, zu dem rewind zurückgeht:

## The printable kit

kit-title = Solitär: { $puzzle }
kit-rules-heading = Solitär
kit-rules-note = Für ein bis vier Personen, als Team. Dauer: 12 bis 20 Minuten.
kit-ready-heading = Vorbereitung
kit-ready =
    Schneidet mit einem Erwachsenen { $counters } Plättchen aus. Nehmt Papier, keine Süßigkeiten: An kleinen
    Süßigkeiten kann man ersticken. Legt auf jeden durchgezogenen Kreis ein Plättchen. Die Nummern gehören
    zu den Löchern: Ein Plättchen heißt immer wie das Loch, auf dem es liegt.
kit-jump-heading = Springen
kit-jump-triangular = Ein Plättchen springt entlang einer Linie, in jede der sechs Richtungen.
kit-jump-square = Ein Plättchen springt entlang einer Linie, waagerecht oder senkrecht, nie diagonal.
kit-jump =
    Es springt über ein Nachbarplättchen ins leere Loch direkt dahinter. Das übersprungene kommt
    vom Brett.
kit-turns-heading = Reihum spielen
kit-turns =
    Wer dran ist, macht zwei Sprünge, dann geht es reihum weiter. In einer Kette zählt jeder Sprung
    einzeln. Alle dürfen beraten; wer dran ist, entscheidet. Tragt jeden Sprung ins Protokoll ein.
    Wer mag, nennt nur die Löcher und lässt einen Helfer die Plättchen bewegen.
kit-undo-heading = Zurücknehmen
kit-undo =
    Lest die letzte Zeile des Protokolls rückwärts: Setzt das Plättchen zurück, legt eins auf das
    übersprungene Loch und streicht die Zeile. Wer gesprungen war, ist wieder dran.
kit-example-heading = Eine erste Runde
kit-example-apart = Dieses Beispiel ist nicht euer Rätsel.
kit-example-jump = Spring { $jump } und nimm das Plättchen von Loch { $over }.
kit-example-end =
    { $counters ->
        [one] Jetzt bleibt { $counters } Plättchen.
       *[other] Jetzt bleiben { $counters } Plättchen.
    }
kit-finish-heading = Spielende
kit-finish =
    Geht kein Sprung mehr, ist Schluss. Zählt die Plättchen: Eins heißt „Genie“, zwei „Ganz schön schlau“,
    drei „Mittelmaß“, vier oder mehr „Weiter üben“.
kit-finish-unrated = Geht kein Sprung mehr, ist Schluss. Am Ende soll nur ein Plättchen übrig sein.
kit-finish-centre = Eins in Loch { $hole } heißt „Meisteralchemist“.
kit-finish-named = Dieses Rätsel ist nur gelöst, wenn das letzte in Loch { $hole } landet, bei der Fahne.
kit-finish-again =
    Baut dann neu auf, und der Nächste beginnt. Macht nach 15 Minuten Pause und vergleicht: Was habt ihr
    versucht, was hat geklappt? Tempo bringt nichts ein.
kit-tips-heading = Tipps
kit-tips =
    Räumt die Ecken früh, denn dort lässt sich kein Plättchen überspringen. Haltet die Plättchen zusammen.
    Prüft, ob sich ein geleertes Loch wieder füllen lässt.
kit-diagram = Sprung { $number }: { $jump }
kit-diagram-end =
    { $counters ->
        [one] { $counters } Plättchen bleibt
       *[other] { $counters } Plättchen bleiben
    }
kit-board-heading = Das Brett
kit-board-note = Auf jeden durchgezogenen Kreis kommt ein Plättchen. Gestrichelte bleiben leer.
kit-scale = Mit 100 % drucken. Diese Linie ist dann 50 mm lang.
kit-counters-heading = Plättchen
kit-counters-note = Mit einem Erwachsenen ausschneiden. Ihr braucht { $needed }; Ersatz: { $spare }.
kit-log-heading = Protokoll
kit-log-note = Notiert, wer dran war, und den Sprung: von wo, über welches Loch, wohin.
kit-log-names = Namen:
kit-log-attempt = Versuch { $number }
kit-log-mover = Wer
kit-log-from = Von
kit-log-over = Über
kit-log-into = Nach
kit-log-total = Übrig:
kit-pencil-heading = Bretter zum Skizzieren
kit-pencil-note = Malt die besetzten Löcher aus, um eine Stellung zu notieren oder eine Idee zu testen.
kit-key-title = Lösungsblatt: { $puzzle }
kit-key-heading = Lösungsblatt
kit-key-continued = Lösungsblatt, Fortsetzung
kit-key-note = { one-route-of-many } In jedem Bild springt das schwarze Plättchen entlang der Pfeile.

## Discord: the board

former-player = Ex-Spieler
nameless-player = Gast
board-heading = **{ $title }** · { peg-count }
board-daily = Tagesrätsel, { $day }. { month }
board-last-jump = Zuletzt: { $jump } ({ $player })
board-picked-up = Stift { $peg } ist gewählt. Er kann in { $holes } landen.
board-team = Team: { $members }
board-host = { $player } (Host)
board-how-to = Wähl einen Sprung oder schreib `{ $typed }`.
board-how-to-together = Tipp auf einen Sprung. Wer wartet, schlägt ihn so vor.
board-how-to-outside = Tipp auf einen Sprung. Freunde müssen zum Mitspielen nichts installieren.
clock-running = Pause { $countdown }.
clock-stopped = Pause nach { minute-count } Spielzeit.
clock-untimed = Ohne Zeitlimit.
minute-count =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
day-count =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }

status-turn = ▶️ **{ $mover }** ist dran, Sprung { $number }/2
status-turn-helped = ▶️ **{ $mover }** ist dran, Sprung { $number }/2, { $helper } hilft
status-nobody-seated = Niemand sitzt am Tisch. Drück **Beitreten**, um zu spielen.
status-paused = ⏸️ **Pause** nach { minute-count }. Macht weiter, wann ihr wollt.
status-closed = Dieses Spiel ist beendet.
status-ended = { status-closed } Starte ein neues mit `/peg start`.
status-solved = { $stars } **{ $rating }!** Ein Stift ist übrig, in Loch { $hole }.
status-starred = { $stars } **Gelöst!**
status-well-done = { $stars } **Gut gemacht!**
status-missed = 🏁 **{ $rating }.** Der letzte Stift steckt in Loch { $hole }, muss aber in { $finish } landen.
status-finished = 🏁 **{ $rating }.** { peg-count } übrig, und kein Sprung geht mehr.
status-best-possible = Besser geht es von diesem Start aus nicht!
status-recorded = Gelöst von { $players }.
status-played = Gespielt von { $players }.
status-recorded-assisted = Von { $players } mit Hilfe gelöst.
status-recorded-both = Gelöst von { $players }, und von { $assisted } mit Hilfe (★☆☆).
status-streaks = 🔥 Serien · { $streaks }
status-streak = { $player }: { day-count }
status-server-streak = dieser Server: { day-count }

news-joined = **{ $player }** spielt mit.
news-left = **{ $player }** ist gegangen.
news-skipped = **{ $player }** setzt diese Runde aus.
news-unseated = **{ $player }** scheint weg zu sein, der Platz ist also frei. Erneutes Beitreten ist möglich.
news-still-thinking = **{ $player }** überlegt noch.
news-helper = **{ $helper }** darf jetzt für **{ $player }** springen.
news-no-helper = **{ $player }** hat keinen Helfer mehr.
news-removed = **{ $player }** wurde aus diesem Spiel entfernt.
news-undid-one = **{ $player }** hat { $jump } zurückgenommen.
news-undid-several = **{ $player }** hat { jump-count } zurückgenommen.
news-redone =
    { $jumps ->
        [one] Ein Sprung wurde wiederholt.
       *[other] { $jumps } Sprünge wurden wiederholt.
    }
news-restarted = Auf ein Neues: Versuch { $attempt }.
news-resumed = Weiter geht’s! { $clock }
news-done = Erledigt.
suggests-one = { $player } rät zu { $jump }
suggests-several = { $players } raten zu { $jump }
suggestion-made = Du hast { $jump } vorgeschlagen. Derselbe Sprung noch einmal nimmt das zurück.
suggestion-withdrawn = Du hast deinen Vorschlag zurückgenommen.
suggestion-landings = Tipp auf einen Sprung von Stift { $peg }, um ihn vorzuschlagen.
suggestion-how-to = Tipp auf einen Sprung, um ihn vorzuschlagen.

## Discord: buttons and menus

button-back = Zurück
button-cancel = Abbrechen
button-choose-puzzle = Rätsel wählen
button-confirm = Bestätigen
button-course = Englisches Brett lernen
button-daily = Tagesrätsel
button-this-channel = Dieser Kanal
button-set-up = Tagesrätsel einrichten
button-start-table = Tisch eröffnen
button-learn = Lernen
button-daily-private = Tagesrätsel auf solo stellen
button-end = Spiel beenden
button-figures = Klassische Figuren
button-follow-key = Lösung nachspielen
button-hint = Tipp
button-host-key = Lösungsblatt
button-join = Beitreten
button-keep-exploring = Weiterknobeln
button-leave = Verlassen
button-levels = Level
button-log = Protokoll
button-more = Mehr
button-new-table = Neuer Tisch
button-next = Weiter
button-next-puzzle = Nächstes Rätsel
button-open-in-browser = Im Browser öffnen
button-play = Spielen
button-play-anyway = Trotzdem spielen
button-play-alone = Solo spielen
button-put-down = Absetzen
button-random = Zufall
button-redo = Vor
button-refresh = Aktualisieren
button-restart = Neustart
button-results = Ergebnisse
button-review = Analyse
button-rewind = Zurückspulen
button-share = Teilen
button-send-puzzle = Rätsel senden
button-send-solution = Lösung senden
button-show-everyone = Allen zeigen
button-show-par = Par zeigen
button-skip = Aussetzen
button-still-thinking = Überlege noch
button-text-board = Brett als Text
button-try-again = Noch einmal
button-undo = Rückgängig
menu-jumps = Wähl einen Sprung
menu-jump = über { $over } nach { $to }
menu-figures = Wähl eine Figur
menu-hole = Loch { $hole }
menu-holes = Löcher { $first } bis { $last }
menu-level = { $chapter } · { $board } · { peg-count }
menu-levels = Level { $first } bis { $last }
menu-asia-pacific = Asien und Pazifik
menu-europe-africa = Europa und Afrika
menu-americas = Amerika
menu-channels = Wähl einen Kanal
menu-topics = Mehr Hilfe
menu-season = Saison { $season }
menu-solved = Gelöst
menu-unsolved = Noch nicht gelöst
menu-pegs = Wähl einen Stift
menu-peg = Stift { $peg }
menu-peg-landings = kann in { $holes } landen
page-number = -# Seite { $page } von { $pages }

## Discord: what next

more-heading = **{ $title }** · Versuch { $attempt }
more-commands = -# `/peg help` erklärt die Regeln, und `/peg me` kann dich anpingen, wenn du dran bist.
more-private = -# `/peg today` holt dieses Brett zurück, mit `date`, wenn es nicht das heutige ist. `/peg help` erklärt die Regeln.
more-level = -# `/peg levels` holt dieses Brett zurück, und `/peg help` erklärt die Regeln.
picker-levels = Welches Level? Alle sind offen.
picker-random = **{ $board }.** Wie schwer?
picker-boards = Welches Brett? Alle behalten ihren Platz.
picker-holes = **{ $board }.** Welches Loch ist am Anfang leer? Üblich ist { $usual }. Oder nimm ein zufälliges Rätsel.
picker-figures = Welche Figur? Jede steht auf dem englischen Brett und kann in der Mitte enden.
picker-done = **{ $title }** ist aufgebaut.
browser-link =
    Hier spielst du dieses Spiel durch Antippen der Stifte: { $link }
    -# Der Link ist nur für dich und gilt einmal, innerhalb von { $minutes } Minuten. Der Browser spielt dann bis zu { $hours } Stunden in deinem Namen.
table-name = Solitär: { $title }
table-opened = Dein Tisch steht in { $thread } bereit, mit demselben Rätsel.
table-opened-for-class = Der Tisch steht in { $thread } bereit, mit demselben Rätsel und derselben Spielleitung.
table-link = Ein weiterer Tisch ist in { $thread } offen.
table-not-opened = Dafür braucht der Bot die Berechtigung „Öffentliche Threads erstellen“. Oder öffne selbst einen Thread und nutze dort `/peg start`.
table-no-threads = In dieser Art von Kanal gibt es keine Threads. Öffne selbst einen in einem Textkanal und nutze dort `/peg start`.
table-failed = Discord hat den Thread nicht geöffnet. Versuch es gleich noch mal, oder öffne selbst einen und nutze dort `/peg start`.

## Discord: the text board and the log

text-heading = **{ $title }**, noch { peg-count }.
text-row = Reihe { $number }: { $holes }.
text-column = Spalte { $letter }, von oben: { $holes }.
text-peg = { $hole } Stift
text-empty = { $hole } leer
text-empty-holes = Leere Löcher: { $holes }.
text-recent = Letzte Sprünge: { $jumps }.
text-legal = Mögliche Sprünge: { $jumps }.
log-heading = **Protokoll** · { $title }
log-jump = { $number }. { $jump }, von { $player }
log-empty = Noch wurde nicht gesprungen.

## Discord: the coach

help-cost = Dann gilt dieses Rätsel für dich { $hours } Stunden lang als **mit Hilfe** gespielt und bringt höchstens einen Stern. Hilfe anzeigen?
help-cost-daily = Dann zählen deine weiteren Ergebnisse heute als **mit Hilfe** und bringen höchstens einen Stern. Deine Serie wächst trotzdem. Hilfe anzeigen?
ask-daily-together = Spielst du das Tagesrätsel gemeinsam, zählt dein Solo-Versuch als **mit Hilfe**. Für alle drei Sterne spiel es zuerst solo.
ask-daily-read = Das zeigt Sprünge aus dem Tagesrätsel. Dein Solo-Versuch zählt dann als **mit Hilfe**. Für alle drei Sterne spiel es zuerst solo.
ask-helped-attempt = Dieser Tisch hat Hilfe genutzt. Trittst du bei, zählt das Rätsel auch für dich einen Tag lang als **mit Hilfe**.
ask-marked-helper = Du hattest bei diesem Rätsel Hilfe. Springst du für **{ $player }**, zählt das Ergebnis dieser Person als **mit Hilfe**.
ask-jump = { $jump } spielen?
ask-cancelled = Abgebrochen.
hint-offer = Drück den Knopf, um deinen Tipp zu sehen.
marked-you = -# Dieses Rätsel zählt für dich jetzt als „mit Hilfe“.
marked-table = -# Dieses Rätsel zählt jetzt fürs ganze Team als „mit Hilfe“.
marked-if-shown = -# Mit **Allen zeigen** gilt das fürs ganze Team.
key-heading = **Lösung** · { $title }
follow-heading = **Lösung nachspielen** · { $title }
follow-start = Der Start: { peg-count }.
follow-jump = Sprung { $number } von { $total }: { $jump }. { $ending }.
follow-note = -# { one-route-of-many } Zuschauen wird nicht gewertet.
review-heading = **Analyse** · { $title } · { $ending }
review-slip = - Sprung { $number }, { $played }: Bestmöglich war vorher { peg-count }, danach { $after }. Besser war { $better }.
review-lost = - Sprung { $number }, { $played }: Danach ging es nicht mehr bis auf einen Stift. Besser war { $better }.
review-finish-lost = - Sprung { $number }, { $played }: Danach war Loch { $hole } nicht mehr erreichbar. Besser war { $better }.
review-why = - Nach { $played }: { $why }
review-no-reason = - Einen kurzen Grund kennt der Coach dafür nicht. { $ending }
review-stranded = - Sprung { $number }, { $played }, isolierte einen Stift. { $why }
review-unsure = Der Coach hatte nicht genug Zeit, jeden Sprung zu prüfen.
review-last-winnable = Vor Sprung { $number } war es noch lösbar. Welcher Sprung es verspielt hat, konnte der Coach nicht klären.
review-no-slip = Keine Fehler.
review-flawless = Keine Fehler und Par geschafft: ein perfektes Spiel.
review-rewind = **Zurückspulen** führt direkt vor Sprung { $number }.
review-alt = Das Spiel in der Wiederholung: { $jumps }. Am Ende: { $position }
kit-message =
    { "**" }Druckvorlage** · { $puzzle }
    Regeln, Brett, Plättchen und Protokoll. Druck sie mit 100 % im Format { $paper }.
    -# Das Lösungsblatt ist eine eigene Datei und zählt als Hilfe.
kit-alt = Die Druckvorlage
kit-key-message = **Lösungsblatt** · { $puzzle }
kit-key-alt = Das Lösungsblatt, mit einem Bild zu jedem Sprung

## Discord: notices

turn-ping = { $mention }, du bist dran.
idle-ping = { $mention }, du bist dran. Keine Eile, aber das Team darf ohne dich weitermachen.
announcement-heading = **{ $title }** · { peg-count }
announcement-best = 🏆 Gestern vorn: { $names } ({ $score })
announcement-streak = 🔥 Serie dieses Servers: { day-count }
announcement-solvers =
    { $solvers ->
        [0] Noch hat es niemand gelöst.
        [one] Bisher von { $written } Person gelöst.
       *[other] Bisher von { $written } Personen gelöst.
    }
announcement-footer = -# Nur du siehst dein Brett · { $next }
podium-title = Stars der Woche
podium-server-first = Zusammen habt ihr ★ { $stars } geholt. Das gilt es jetzt zu toppen!
podium-server-record = Zusammen habt ihr ★ { $stars } geholt: neuer Rekord! Der alte lag bei ★ { $best }.
podium-server = Zusammen habt ihr ★ { $stars } geholt. Eure beste Woche brachte ★ { $best }.
podium-alt = Ein Podest mit einem Edelstein für jeden Sieger
season-final = Endstand
welcome = Hallo! Spring mit Stiften über andere Stifte, bis nur einer übrig ist, allein oder im Team.
set-up-channel = Wo soll das Tagesrätsel erscheinen? Dort gibt es auch jede Woche das Podest.
set-up-time-zone =
    Das Tagesrätsel erscheint in { $channel }. Wähl noch eine Stadt mit deiner Uhrzeit, fertig.
    -# Keine passt? Nimm irgendeine und stell dann `time_zone` in `/peg-admin settings` ein.
daily-grade =
    { $weekday ->
        [1] Sehr leicht
        [2] Leicht
        [3] Mittel
        [4] Knifflig
        [5] Anspruchsvoll
        [6] Schwer
       *[7] Sehr schwer
    }.

## Discord: the daily puzzle

daily-next = Nächstes Tagesrätsel { $when }
daily-together-cost = Spielst du hier, zählt dein eigenes `/peg today` als „mit Hilfe“.
take-back-count =
    { $takebacks ->
        [0] keine Rücknahmen
        [one] { $takebacks } Rücknahme
       *[other] { $takebacks } Rücknahmen
    }
entry-score = { peg-count } übrig, { take-back-count }
entry-stars = { $stars }, { take-back-count }
private-opening = Nur du siehst dieses Brett. { $grade }
private-practice = Training: kein Rang, keine Serie
private-played-here = -# Auf deinem eigenen Brett:
private-use-buttons = Nimm hier die Knöpfe. `/jump` würde im Spiel des Kanals springen.
private-which = -# Dein eigenes Brett · { $title }
private-entry-open = Dein bestes Ergebnis bisher: { $score }. Nimm Sprünge zurück oder starte neu, um es zu verbessern.
private-entry-short-of-par = Dein Ergebnis: { $score }. Starte neu und schaff Par für den dritten Stern. Dieses Ergebnis bleibt dir sicher.
private-entry-fixed = Dein Ergebnis: { $score }.
share-line = onepeg { $date } · { $score } · { $streak } { $squares }
share-streak = Serie { $days }
share-practice = Training
share-copy = Kopier das und teil es, wo du willst:
send-link = Link: { $link }
send-code = Code: `{ $code }`. Gib ihn bei `/peg start` als `pegs` an, um das Rätsel in einem Kanal zu spielen.
send-moves = Lösung: ||{ $moves }||
results-heading = **Ergebnisse** · { $title }
stars-heading = **Tagessterne** · { $period }
stars-empty = Hier gibt es noch keine Sterne. `/peg today` öffnet das Tagesrätsel.
results-empty = Diese Rangliste hat keine Einträge. `/peg today` öffnet das Rätsel von heute.
streaks-heading = **Tagesserien**
streaks-heading-season = **Tagesserien** · Saison { $season }
streaks-empty = Hier hat niemand eine Serie. `/peg today` beginnt eine.
date-unreadable = „{ $typed }“ ist kein Datum. Schreib zum Beispiel `{ $example }` oder `gestern`.
date-no-such-day = „{ $typed }“ ist kein Kalendertag ab 1970. Schreib zum Beispiel `{ $example }`.
date-short-year = In „{ $typed }“ ist unklar, was das Jahr ist. Schreib es aus, etwa `{ $example }`.
date-ambiguous = „{ $typed }“ kann { $one } oder { $other } sein. Schreib das Jahr zuerst, etwa `{ $example }`.
date-wrong-weekday = In „{ $typed }“ stimmt der Wochentag nicht: Es ist { $date }.
date-future = { $date } liegt hier noch in der Zukunft. Das nächste Tagesrätsel kommt { $when }.

## Levels

levels-heading = **Deine Level**
levels-solved = Gelöste Level: { $solved } von { $total } · ★ { $stars }
levels-legend = -# 1️⃣ gelöst · 2️⃣ ohne Hilfe · ⭐ dazu Par geschafft: alle drei Sterne
levels-next = Als Nächstes: **Level { $level }**. { $lesson }
levels-ranking = **Level** · { $period }
levels-score = { $solved } Level, { $unassisted } ohne Hilfe · ★ { $stars }
levels-empty = Hier hat noch niemand ein Level gelöst. `/peg levels` öffnet das erste.

## Discord: records

stats-heading = **Statistik** · { $player }
stats-unplayed = Noch keine Statistik. `/peg levels` ist ein guter Anfang.
stats-board =
    Spiele: { $played }
    Wenigste Stifte: { $fewest }
    Mit einem Stift beendet: { $wins } ({ $unassisted } ohne Hilfe) · ★ { $stars }
    Ungelöste Starts: { $unsolved }
stats-dailies = Gelöste Tagesrätsel: { $solved } · ★ { $stars }
stats-figures = Gelöste Figuren: { $solved } von { $total } · { $figures }
stats-last-bar = { $pegs }+ Stifte
stats-streak = 🔥 Tagesserie: { day-count }
stats-longest-streak = Längste Serie: { day-count }
leaderboard-heading = **Rangliste** · { $board } · { $period }
leaderboard-all-boards = Alle Bretter
leaderboard-week = diese Woche
leaderboard-last-week = letzte Woche
leaderboard-month = dieser Monat
leaderboard-last-month = letzter Monat
leaderboard-all-time = gesamt
leaderboard-season = Saison { $season }
leaderboard-no-win = bestes Ergebnis: { peg-count }
leaderboard-wins =
    { $puzzles } Rätsel gelöst, { $helped ->
        [0] ohne Hilfe
       *[other] { $helped } mit Hilfe
    }{ $repeats ->
        [0] { "" }
        [one] , dazu { $repeats } Wiederholung
       *[other] , dazu { $repeats } Wiederholungen
    }
leaderboard-own-rank = Dein Rang: { $rank } von { $total }.
leaderboard-not-ranked = Du stehst nicht in dieser Rangliste.
leaderboard-empty = Hier gibt es noch keine Ergebnisse. `/peg start` beginnt ein Spiel.
me-heading = **Deine Einstellungen**, auf allen Servern
me-ping-on = `ping`: Du wirst angepingt, wenn du dran bist.
me-ping-off = `ping`: Du wirst nicht angepingt, wenn du dran bist.
me-text-on = `text`: Bretter, die nur du siehst, kommen als Text.
me-text-off = `text`: Bretter, die nur du siehst, kommen als Bild.
forget-question = Deine ID, deinen Namen, deine Statistik und deine Serien auf allen Servern löschen und alle deine Spiele verlassen? Das lässt sich nicht rückgängig machen. Die anderen im Team behalten ihre Ergebnisse.
forget-done = Deine Daten sind gelöscht. Spielst du wieder, fängst du von vorn an. Ein Ausschluss durch Host oder Serververwaltung gilt weiter, und das heutige Tagesrätsel wird nicht zweimal gewertet.

## Discord: managing a server

settings-heading = **Einstellungen**
settings-board = Standardbrett: { $board }
settings-untimed = Standardzeit bis zur Pause: ohne Zeitlimit
settings-minutes = Standardzeit bis zur Pause: { minute-count }
settings-time-zone = Zeitzone: `{ $zone }`, dort ist es jetzt { $time }
settings-daily-on = Tagesrätsel: um { $hour }:00 Uhr in { $channel }, jeden Montag mit Podest
settings-daily-off = Tagesrätsel: keine Ankündigung
settings-daily-lost = ⚠️ Tagesrätsel: gestoppt, weil der Kanal gelöscht wurde
settings-role = Täglicher Ping: { $role }
settings-role-none = Täglicher Ping: niemand. Mit `daily_role` wählst du eine Rolle
settings-role-lost = ⚠️ Täglicher Ping: niemand, weil die Rolle gelöscht wurde. Mit `daily_role` wählst du eine andere
settings-language = Sprache öffentlicher Nachrichten: { $language }
settings-language-auto = Sprache öffentlicher Nachrichten: je nachdem, wer das Spiel startet
settings-together-on = Gemeinsames Tagesrätsel: an. Man kann es in einem Kanal lösen, wo andere die Lösung sehen
settings-together-off = Gemeinsames Tagesrätsel: aus. Alle spielen es solo, so kann niemand spoilern
daily-channel-trial = Das Tagesrätsel wird hier angekündigt.
daily-channel-forbidden = Der Bot darf in { $channel } nicht schreiben, daher wurde nichts geändert. Erlaube ihm dort: { $permissions }.
daily-channel-locked = { $channel } ist gesperrt, daher wurde nichts geändert.
daily-channel-refused = Discord hat eine Nachricht in { $channel } abgelehnt, daher wurde nichts geändert: { $reason }.
daily-channel-failed = Der Bot konnte gerade nicht in { $channel } schreiben, daher wurde nichts geändert. Versuch es gleich noch mal.
season-question = Saison { $season } starten? Der Endstand wird hier gepostet, und die Ranglisten fangen bei null an. Nichts wird gelöscht.
season-begun = Saison { $season } hat begonnen.
unrank-question = **{ $player }** aus den Ranglisten dieses Servers nehmen? Mitspielen geht weiterhin.
unrank-done = Die Person ist aus den Ranglisten genommen. `/peg-admin remove` mit `restore:true` nimmt sie wieder auf.
unrank-restored = Die Person steht in den Ranglisten.
export = Alle Ergebnisse dieses Servers, mit einer Zeile pro gewerteter Person.
export-alt = Ergebnisse als CSV
export-part = { export } Die Datei ist groß und daher komprimiert: Das ist Teil { $part } von { $parts }.
export-part-alt = Ergebnisse als komprimierte CSV

## Discord: refusals

confirm-restart = Neu starten? Die bisherigen Sprünge sind dann weg.
confirm-end = Dieses Spiel beenden? Du kannst es danach nicht fortsetzen.
confirm-restart-private = Neu starten? Das macht { take-back-count } mehr. Dein bisher bestes Ergebnis bleibt dir sicher.
refused-closed = Das Spiel ist beendet. `/peg board` zeigt das aktuelle, `/peg start` beginnt eins.
refused-finished = Kein Sprung geht mehr. Drück **Nächstes Rätsel**, **Rückgängig** oder **Neustart**.
refused-finished-private = Kein Sprung geht mehr. Drück **Rückgängig** oder **Neustart**.
refused-private-board = Dieses Brett gehört dir allein. `/peg start` beginnt ein Spiel für den Kanal.
refused-paused = Das Spiel macht Pause. Drück **Weiterknobeln**, um es fortzusetzen.
refused-not-paused = Das Spiel macht keine Pause, spiel einfach weiter.
refused-not-finished = Die Analyse gibt es nach dem Spiel. Spiel, bis kein Sprung mehr geht.
refused-still-in-play = Die Lösung gibt es, sobald das Spiel zu Ende ist oder Pause macht.
refused-not-your-turn = Nicht du bist dran, sondern **{ $mover }**.
refused-several-suggested = Du bist nicht dran und kannst nur einen Sprung vorschlagen, nicht mehrere.
refused-turn-has-come = Jetzt bist du dran und kannst selbst springen.
refused-not-seated = Du hast in diesem Spiel keinen Platz. Mit `/peg join` nimmst du einen.
refused-not-team = Das kann nur das Team.
refused-not-host = Das kann nur der Host, **{ $host }**, oder ein Moderator.
refused-not-host-in-play = Im laufenden Spiel kann das nur der Host, **{ $host }**, oder ein Moderator.
refused-hints-off = Dieses Spiel läuft ohne Tipps.
refused-hint-needs-a-seat = Tipps gibt es nur mit Sitzplatz. Als Host kannst du `/peg solve` nutzen.
refused-latecomer = Du kamst erst dazu, als nicht mehr gespielt wurde, also entscheiden zuerst die anderen. Versuch es zwei Minuten nach Spielende wieder, oder nach einer Stunde Pause.
refused-before-joining =
    Sprünge von vor deinem Beitritt kann nur der Host zurücknehmen. { $jumps ->
        [0] Diese sind alle von vorher.
       *[other] Du kannst { jump-count } zurücknehmen.
    }
refused-no-host = Das kann nur der Host. Es gibt keinen: Drück **Beitreten**, um Host zu werden.
refused-already-seated = Du hast schon einen Platz.
refused-table-full =
    { $seats ->
        [one] Der Tisch ist voll, er hat { $seats } Platz.
       *[other] Der Tisch ist voll, er hat { $seats } Plätze.
    } **Neuer Tisch** öffnet einen zweiten in einem Thread.
refused-no-seat-free = Alle Plätze sind besetzt. Du kannst mitspielen, sobald jemand geht.
refused-removed = Du wurdest aus diesem Spiel entfernt und kannst nicht wieder beitreten. Beim nächsten geht es wieder.
refused-target-not-in-game = Die Person ist nicht in diesem Spiel.
refused-removing-self = Um selbst zu gehen, nutze `/peg leave`.
refused-own-helper = Dein Helfer muss jemand anderes sein.
refused-no-helper = Du hast keinen Helfer. Benenne einen mit `/peg helper`.
refused-helper-was-removed = Die Person wurde aus diesem Spiel entfernt. Nenn jemand anderen.
refused-nobody-to-pass-to = Du spielst allein, also kann niemand übernehmen.
refused-mover-not-idle = Gib **{ $mover }** noch einen Moment. Passiert zwei Minuten nichts, kannst du die Runde weitergeben.
refused-peg-cannot-jump = Dieser Stift kann nicht springen. Wähl einen anderen.

problem-stale = Das Spiel ist schon weiter, daher ist nichts passiert. Versuch es auf dem aktuellen Brett noch mal.
problem-stale-private = -# Das Spiel war schon weiter. Hier ist das aktuelle Brett.
problem-game-on = Hier läuft schon ein Spiel: **{ $title }**. Spielt niemand, wird der Tisch { $when } frei. Der Host kann es auch mit `/peg end` beenden.
problem-game-just-finished = **{ $title }** ist gerade zu Ende, und das Team darf zuerst wählen. Der Tisch wird { $when } frei.
problem-no-game = Hier läuft kein Spiel. Starte eins mit `/peg start` oder geh zurück zu `/peg today` oder `/peg levels`.
problem-no-such-hole = Loch { $hole } gibt es nicht. { $board }: Löcher 1 bis { $last }. Mit `board` wählst du ein anderes Brett.
problem-no-such-level = Level { $level } gibt es nicht. Die Level gehen von 1 bis { $last }.
problem-clash = `{ $one }` und `{ $other }` passen nicht zusammen. Lass eins davon weg.
problem-pegs = { $cause } Brett: { $board }.
problem-too-few-pegs = Ein Rätsel braucht mindestens zwei Stifte, sonst gibt es nichts zu überspringen.
problem-no-jump = Hier kann kein Stift springen, es gibt also nichts zu spielen.
problem-no-shape = Ein eigenes Brett braucht eine Form. Zeichne sie in `pegs`, etwa `xx./.#x/.x.`. Für ein Spiel geht auch `random`.
shape-no-hole = Dieses Brett hat kein Loch.
shape-no-empty-hole = In jedem Loch steckt ein Stift, also kann keiner springen. Lass eines frei.
shape-too-many-holes = Dieses Brett hat zu viele Löcher: { $holes }. Höchstens { $most } sind möglich.
shape-too-large = Dieses Brett ist { $columns } breit und { $rows } hoch. Höchstens { $most } mal { $most } sind möglich.
shape-sign = Es ist unklar, wofür „{ $sign }“ steht. Schreib `x` für einen Stift, `.` für ein leeres Loch, `#` für kein Loch und einen Schrägstrich zwischen die Reihen.
shape-spaces = Diese Leerzeichen könnten Lücken im Brett sein oder nur Abstand. Lass sie weg und schreib `#`, wo kein Loch ist.
shape-game-id = Eine Spiel-ID hat Breite und Höhe, einen Doppelpunkt und `P`, `H` oder `O` für jedes Feld, etwa `3x2:PPHOPP`. Ein Zufallswert genügt nicht.
shape-game-id-length = Diese Spiel-ID braucht für jedes Feld einen Buchstaben. Felder: { $cells }. Buchstaben: { $letters }.
damaged-code = Dieser Rätselcode ist beschädigt oder unvollständig. Kopiere ihn noch einmal ganz.
link-without-code = In diesem Link steht kein Rätselcode. Öffne ihn und drück „Rätsel senden“, um einen mit Code zu bekommen.
unsolvable-pegs = Diese Stellung ist unlösbar. Steck einen Stift dazu, versetz einen oder nimm einen weg.
unsolvable-start = { $start } ist unlösbar. Mit diesen leeren Löchern geht es: { $holes }.
unsolvable-finish = { $start } ist mit Ziel { $hole } unlösbar. Der letzte Stift kann hier landen: { $finishes }.
unsolvable-finish-alone = { $start } ist mit Ziel { $hole } unlösbar.
unsolvable-others-unsure = Bei den anderen Löchern ist der Coach nicht sicher. Du kannst auch ohne Ziel spielen.
unsolvable-other-starts = Loch { $hole } ist von diesen leeren Löchern aus erreichbar: { $holes }.
problem-figure = Figuren stehen immer auf dem englischen Brett. Lass `board` und `empty` weg.
problem-key-withheld = Solange dieses Spiel läuft, bekommt in diesem Kanal nur der Host eine Lösung.
problem-no-par-line = Der Coach hat diesen Weg nicht rechtzeitig gefunden. Versuch es gleich noch einmal.
problem-kept-secret = Keine Spoiler: Andere können dieses Tagesrätsel noch spielen, daher sieht nur das Team die Sprünge.
problem-daily-is-private = Auf diesem Server spielt man das Tagesrätsel solo. `/peg today` öffnet es.
problem-server-only = Das geht nur auf einem Server, der den Bot hinzugefügt hat.
problem-only-private = Discord zeigt meine Antworten hier nur dir, darum geht kein gemeinsames Spiel. Die Moderation kann „Externe Apps verwenden“ erlauben oder den Bot hinzufügen. Allein kannst du trotzdem spielen:
problem-cannot-be-timed = Der Bot ist nicht in diesem Chat, darum läuft hier keine Uhr. Lass `minutes` weg.
problem-not-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
problem-never-played = Die Person hat auf diesem Server nicht gespielt und steht in keiner Rangliste.
problem-season-begun = Diese Saison hat schon begonnen.
problem-no-such-season = Saison { $asked } gibt es nicht. Auf diesem Server läuft Saison { $current }.
problem-time-zone = „{ $typed }“ ist keine Zeitzone, daher wurde nichts geändert. Nenn eine Stadt oder eine Abweichung wie `UTC+05:30`. Meinst du eine davon? { $zones }
problem-busy = Der Bot ist gerade ausgelastet, daher ist nichts passiert. Versuch es gleich noch mal.
problem-crashed = Der Bot ist auf einen Fehler gestoßen, daher ist nichts passiert. Kommt das öfter vor, sag es dem Betreiber.
problem-storage = Der Bot konnte seine Datenbank nicht nutzen, daher wurde das nicht gespeichert. Das Spiel ist unverändert. Versuch es noch mal und sag es dem Betreiber, wenn es öfter vorkommt.

input-not-a-choice = `{ $option }` muss einer dieser Werte sein: { $choices }.
input-out-of-range = `{ $option }` muss eine Zahl von { $least } bis { $most } sein.
input-not-positive = `{ $option }` muss eine Zahl ab 1 sein.
input-not-a-person = `{ $option }` muss eine Person sein.
input-no-page = Dieser Bot hat keine Seite im Browser mehr. Das Spiel geht hier weiter.
input-bot = Das ist ein Bot. Nenn eine Person.
input-everyone = Das Tagesrätsel pingt nie alle an, daher wurde nichts geändert. Wähl eine Rolle, die sich Mitglieder selbst geben.
input-not-a-role = Diese Rolle gibt es nicht, daher wurde nichts geändert.
input-unpingable = Der Bot kann { $role } nicht anpingen, daher wurde nichts geändert. Erlaube in den Einstellungen der Rolle, dass alle sie erwähnen dürfen.
input-needless-scope = `period` geht bei „Gelöste Rätsel“ und „Tagessterne“, `board` nur bei „Gelöste Rätsel“. Lass es bei dieser Rangliste weg.
input-unknown = Diesen Befehl kennt der Bot nicht. Siehe `/peg help`.
input-unknown-button = Dieser Knopf geht nicht mehr. `/peg board` zeigt das aktuelle Brett, und `/peg today` öffnet das heutige Rätsel.
input-too-fast = Das war zu schnell. Warte ein paar Sekunden und versuch es noch mal.

unsent-permission = Das Spiel ist gespeichert, aber dem Bot fehlt eine Berechtigung, um hier zu schreiben. Bitte einen Moderator darum: { $permissions }.
unsent-locked = Das Spiel ist gespeichert, aber dieser Thread ist gesperrt. Bitte einen Moderator, ihn zu entsperren.
unsent-kept-private = Discord hat das nur dir gezeigt. Die anderen sehen den Stand, sobald sie das Brett antippen.
unsent-private-thread = Das ist ein privater Thread. Erwähne den Bot hier einmal, um ihn hinzuzufügen: Bis dahin gehen Knöpfe und `/jump`, aber er hört keine getippten Sprünge und kann nicht selbst posten.
unsent-refused = Das Spiel ist gespeichert, aber Discord hat die Nachricht abgelehnt: { $reason }. `/peg board` zeigt den Stand.
unsent-file = -# Der Bot kann hier keine Bilder senden. Vielleicht fehlt ihm die Berechtigung „Dateien anhängen“.
unsent-document = **Die Datei ließ sich nicht senden.** Vielleicht fehlt dem Bot die Berechtigung „Dateien anhängen“.
unsent-other = Das Spiel ist gespeichert, aber Discord hat die Nachricht nicht angenommen. `/peg board` zeigt das Brett.
unsent-in-doubt = Das Spiel ist gespeichert, aber die Nachricht kam vielleicht nicht an. Siehst du sie nicht, nutze `/peg board`.
not-invited = Dieser Server hat die Befehle des Bots, aber nicht den Bot selbst. Knöpfe gehen; geschriebene Sprünge, Pings und die tägliche Ankündigung nicht. Wer den Server verwaltet, kann ihn einladen: <{ $link }>
permission-view = Kanal anzeigen
permission-send = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-attach = Dateien anhängen
permission-all = Kanal anzeigen, Nachrichten senden, Nachrichten in Threads senden und Dateien anhängen

## Discord: help

help-contact = Probleme melden: { $contact }
help-brief =
    Spring mit einem Stift über seinen Nachbarn ins leere Loch dahinter, bis möglichst nur einer übrig ist. `/peg start` beginnt ein Spiel, `/peg help` erklärt den Rest.
    Du kannst dem Bot auch einen Sprung wie `4 über 2` schreiben, oder `board`, `join`, `undo` oder `hint`.
help-overview =
    { "**" }Solitär, gemeinsam**
    Spring mit einem Stift über seinen Nachbarn in ein leeres Loch. Der übersprungene kommt weg. Am Ende soll nur einer übrig sein!
    Spiel allein oder im Team mit bis zu vier Leuten.
help-manager = -# Da du den Server verwaltest, hast du auch `/peg-admin settings`.
help-commands =
    { "**" }Befehle**
    - **Spielen:** `/peg start`, dann einen Sprung antippen oder `/jump` nutzen
    - **Lernen:** `/peg levels`
    - **Tagesrätsel:** `/peg today` solo (mit Rangliste) oder `/peg daily` gemeinsam
    - **Plätze:** `/peg join`, `/peg leave`, `/peg skip`, `/peg helper`, `/peg remove`
    - **Verlauf:** `/peg undo`, `/peg redo`, `/peg restart`, `/peg end`, `/peg log`
    - **Brett erneut zeigen:** `/peg board`, mit `text` für Screenreader
    - **Coach:** `/peg hint`, `/peg solve`, `/peg key`, `/peg review`
    - **Du:** `/peg me`, `/peg stats`, `/peg leaderboard`, `/peg forget`
    - **Auf Papier:** `/peg kit`
help-rules =
    { "**" }Regeln**
    - Ein Stift springt in gerader Linie über einen Nachbarstift ins leere Loch direkt dahinter. Der übersprungene Stift kommt weg.
    - Die Dreiecke und das Sechseck haben sechs Richtungen. Auf den anderen Brettern geht es waagerecht und senkrecht.
    - Geht kein Sprung mehr, ist Schluss. Bleibt ein Stift, ist das Brett gelöst: egal wo, außer eine Fahne zeigt sein Loch.
    - Ein bis vier Leute spielen als Team. Wer dran ist, macht zwei Sprünge, dann kommt der nächste Platz. In einer Kette zählt jeder Sprung einzeln.
    - Wer wartet, tippt einen Sprung an und schlägt ihn so vor. Wer dran ist, entscheidet.
    - Du kannst jederzeit beitreten oder gehen. Passiert zwei Minuten nichts, darf das Team die Runde weitergeben.
    - Alle im Team dürfen Sprünge zurücknehmen. Sprünge von vor deinem Beitritt kann nur der Host zurücknehmen.
    - Ein Spiel mit Zeitlimit macht Pause, meist nach 15 Minuten. Nichts geht verloren.
help-notation =
    { "**" }Sprünge schreiben**
    Die Nummern gehören zu den Löchern, nicht zu den Stiften. Das alles bedeutet dasselbe:
    - `4 über 2 nach 1`, `4 über 2`, `4 nach 1`
    - `4-1`, `4-2-1`, `4 2 1` und, wie auf den Knöpfen, `4 ↗ 1`

    Auf den quadratischen Brettern gehen auch Spalten und Reihen: `d2-d4`.
    Schreib mehrere Sprünge hintereinander, etwa `4 über 2, 6 über 5`, oder eine Kette von Landungen, etwa `4-1-6`. Gespielt werden alle oder keiner.
    Nutze `/jump` oder erwähne den Bot vor dem Sprung. In einer Direktnachricht schreibst du ihn einfach so.
help-scoring =
    { "**" }Sterne und Wertung**
    - ★ gibt es fürs Lösen, ★★ ohne Hilfe und ★★★, wenn du dazu Par schaffst. Dein bestes Ergebnis bleibt.
    - **Par** ist die kleinste Zahl an Zügen, die das Rätsel löst. Springt derselbe Stift mehrmals hintereinander, ist das ein Zug.
    - Nutzt du einen Tipp oder andere Hilfe, zählt das Rätsel für dich 24 Stunden lang als **mit Hilfe**.
    - Bei ganzen Brettern (außer eigenen) und Figuren gibt es auch einen Titel: „Genie“, wenn 1 Stift übrig ist, „Ganz schön schlau“ bei 2, „Mittelmaß“ bei 3 und „Weiter üben“ bei mehr. Die Mitte des englischen Bretts bringt „Meisteralchemist“.
    - Das Ergebnis zählt für alle, die mitgesprungen sind. Tempo bringt nichts ein.

    `/peg leaderboard` zählt, wie viele verschiedene Rätsel du gelöst hast, zuerst die ohne Hilfe. Spiegelbilder zählen als eins. Im Menü dort findest du die anderen Ranglisten.
help-tips =
    { "**" }Tipps zur Eröffnung**
    - Räum die Ecken früh, denn ein Eckstift lässt sich nie überspringen.
    - Halte die Stifte zusammen.
    - Prüf, ob sich ein geleertes Loch wieder füllen lässt.
help-starts =
    { "**" }Leichte und schwere Starts**
    Auf den zwei kleinen Dreiecken sowie dem englischen, dem asymmetrischen und dem Wiegleb-Brett ist jeder Start lösbar, auf den anderen Brettern nur manche. Wähl einen mit `empty` in `/peg start`. Auf dem Dreieck:
    - Die Löcher 4, 6 und 13 sind am leichtesten.
    - Die Ecken, 1, 11 und 15, liegen dazwischen.
    - Die Löcher 5, 8 und 9 sind am schwersten.

    Auf dem englischen Brett ist die Figur `cross` ein sanfter Einstieg. Das Tagesrätsel ist montags sehr leicht und wird bis Sonntag schwer.
help-levels =
    { "**" }Level und weitere Rätsel**
    - `/peg levels` führt von zwei Stiften bis zum ganzen Brett. Nur du siehst dein Spiel.
    - Die Level 61 bis 72 sind ein Kurs für das englische Brett.
    - `/peg start` kann mehr: `level` für ein Level im Team, `random` für ein neues Rätsel und `pegs` für dein eigenes, etwa `1, 3, 5-9`.
    - Mit `finish` bestimmst du das Loch, in dem der letzte Stift landen muss.
    - `board:custom` spielt jede Form: Setz `random` oder zeichne sie in `pegs`, etwa `xx./.#x/.x.`.
    - Level haben ihre eigene Rangliste.
help-daily =
    { "**" }Das Tagesrätsel**
    - `/peg today` öffnet es, und nur du siehst dein Brett. Montags ist es sehr leicht, bis Sonntag wird es schwer.
    - Dein bestes Ergebnis zählt: erst die wenigsten Stifte, dann die meisten Sterne, dann die wenigsten **Rücknahmen** (Sprünge, die du rückgängig machst).
    - Du kannst es bis zwei Stunden nach Mitternacht (Serverzeit) weiter versuchen.
    - Über die Woche sammelst du Sterne, und die besten drei kommen am Montag aufs Podest.
    - **Teilen** postet dein Ergebnis ohne Spoiler: 🟩 ist ein Sprung, 🟨 einer, den du zurückgenommen hast.
    - Mit `/peg daily` spielt ihr es gemeinsam. Deine Serie läuft dann weiter, aber für die Rangliste zählt es nicht.
    - Ein früheres `date` ist nur Training.
help-privacy =
    { "**" }Datenschutz**
    - Der Bot speichert deine Discord-ID und deinen Anzeigenamen, deine Plätze, Sprünge, Ergebnisse und privaten Bretter, deine Einstellungen und bei welchen Rätseln du zuletzt Hilfe hattest. Chattexte speichert er nicht. **Im Browser öffnen** setzt ein Cookie.
    - Deine Ergebnisse erscheinen nur auf dem Server, auf dem du gespielt hast. Wer ihn verwaltet, kann sie exportieren.
    - Ein Spiel, das 90 Tage niemand anrührt, wird beendet; beendete Spiele werden nach 30 Tagen gelöscht. Die Daten eines Servers werden 30 Tage nach dem Entfernen des Bots gelöscht.
    - `/peg forget` löscht deine ID und deinen Namen sofort und überall. Ein Ausschluss aus einem Spiel oder den Ranglisten und die Vermerke, dass du Hilfe hattest oder das heutige Rätsel gespielt hast, bleiben so lange wie sonst auch, unter einem mit einem Schlüssel gebildeten Hash deiner ID.
    - Eine Kopie der Datenbank, die vor einem Update entsteht, wird nach sieben Tagen gelöscht.

## Discord: the descriptions of commands and options, in at most 100 characters

command-jump = Auf dem Brett dieses Kanals oder deinem eigenen springen
command-jump-move = Ein Sprung wie 4 über 2, oder mehrere
command-peg = Solitär (Steckhalma) im Team
command-admin = Solitär auf diesem Server verwalten
option-board = Welches Brett
option-empty = Das Loch, das am Anfang leer ist
option-figure = Eine klassische Figur auf dem englischen Brett
option-level = Ein Level von 1 bis 72
option-pegs = Deine Stellung: Löcher mit Stift, etwa 1, 3, 5-9, oder Zeichnung, Code, Link oder Spiel-ID
option-jumps = Wie viele Sprünge
option-player = Wer
command-board = Das Brett erneut zeigen
command-board-text = Privat und als Text zeigen
command-daily = Das Tagesrätsel gemeinsam spielen; dein Solo-Versuch zählt dann als „mit Hilfe“
command-end = Dieses Spiel beenden
command-export = Alle Ergebnisse als CSV herunterladen
command-forget = Deine ID und deinen Namen überall löschen
command-help = So wird gespielt
command-help-topic = Worüber du lesen willst
command-helper = Jemanden benennen, der für dich springen darf
command-helper-user = Weglassen, um keinen Helfer zu haben
command-hint = Zeigt den Stift, dann den Sprung
command-join = Platz nehmen
command-key = Eine komplette Lösung von Anfang an sehen (Host)
command-kit = Brett, Plättchen und Regeln zum Ausdrucken
command-kit-paper = Papierformat
command-leaderboard = Die Ranglisten dieses Servers
command-leaderboard-by = Was gewertet wird
command-leaderboard-period = Eine Woche, ein Monat oder gesamt
command-leaderboard-season = Die Nummer einer früheren Saison
command-leave = Deinen Platz aufgeben
command-levels = Deinen Fortschritt in den Leveln sehen und das nächste spielen
command-log = Wer was gesprungen ist
command-me = Deine Einstellungen zeigen oder ändern
command-me-ping = Ping mich an, wenn ich dran bin
command-me-text = Zeig mir private Bretter als Text
command-redo = Zurückgenommene Sprünge wiederholen
command-remove = Jemanden aus diesem Spiel entfernen (Host)
command-reset = Den Endstand posten und eine neue Saison starten
command-restart = Denselben Start neu aufbauen
command-review = Ein fertiges Spiel abspielen und deine Fehler sehen
command-settings = Die Einstellungen dieses Servers zeigen oder ändern
command-settings-board = Das Standardbrett
command-settings-daily-channel = Wo das Tagesrätsel angekündigt wird
command-settings-daily-hour = Zu welcher Stunde es angekündigt wird
command-settings-daily-off = Nicht mehr ankündigen
command-settings-daily-role = Eine Rolle, die bei jedem neuen Tagesrätsel angepingt wird
command-settings-daily-role-off = Diese Rolle nicht mehr anpingen
command-settings-daily-together = Bei False gibt es das Tagesrätsel nur solo, damit niemand spoilert
command-settings-language = Die Sprache dessen, was alle sehen
command-settings-minutes = Standardzeit bis zur Pause in Minuten; 0 heißt ohne Zeitlimit
command-settings-time-zone = Etwa Europe/Berlin
command-skip = Die Runde weitergeben
command-solve = Sehen, welche Sprünge noch gewinnen können
command-start = Ein Spiel in diesem Kanal starten

command-start-finish = Das Loch, in dem der letzte Stift landen muss
command-start-random = Ein neues, lösbares Rätsel
command-start-hints = Bei False bekommt nur der Host Hilfe
command-start-host-only = Host sein, ohne Platz zu nehmen, etwa als Lehrkraft
command-start-minutes = Minuten bis zur Pause; 0 heißt ohne Zeitlimit
command-start-seats = Wie viele mitspielen dürfen
command-stats = Die Ergebnisse einer Person
command-stats-player = Weglassen für deine eigenen
command-today = Das Tagesrätsel solo spielen (mit Rangliste)
command-today-date = Ein früheres Datum, als Training: gestern oder 2026-12-25
command-undo = Sprünge zurücknehmen

command-unrank = Jemanden aus den Ranglisten nehmen
command-unrank-restore = Stattdessen wieder aufnehmen

## Discord: the choices of options

choice-board =
    { $name ->
        [triangle] Dreieck, 15 Löcher
        [triangle21] Großes Dreieck, 21 Löcher
        [triangle28] Riesendreieck, 28 Löcher
        [hexagon] Sechseck, 37 Löcher
        [french] Französisches Brett, 37 Löcher
        [asymmetric] Asymmetrisches Kreuz, 39 Löcher
        [diamond41] Raute, 41 Löcher
        [wiegleb] Wiegleb-Kreuz, 45 Löcher
        [custom] Eigene Form, gezeichnet oder zufällig
       *[english] Englisches Brett, 33 Löcher
    }
choice-figure =
    { $name ->
        [cross] Kreuz, 6 Stifte
        [plus] Plus, 9 Stifte
        [fireplace] Kamin, 11 Stifte
        [pyramid] Pyramide, 16 Stifte
        [arrow] Pfeil, 17 Stifte
       *[diamond] Raute, 24 Stifte
    }
choice-grade =
    { $name ->
        [gentle] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
choice-language-auto = Je nachdem, wer das Spiel startet
choice-paper =
    { $name ->
        [a4] A4
       *[letter] US Letter
    }
choice-by =
    { $name ->
        [stars] Tagessterne
        [today] Heutiges Rätsel
        [streaks] Tagesserien
        [levels] Gelöste Level
       *[puzzles] Gelöste Rätsel
    }
choice-period =
    { $name ->
        [week] Diese Woche
        [last_week] Letzte Woche
        [month] Dieser Monat
        [last_month] Letzter Monat
       *[all] Gesamt
    }
choice-topic =
    { $name ->
        [rules] Regeln
        [commands] Alle Befehle
        [notation] Sprünge schreiben
        [scoring] Sterne und Wertung
        [tips] Tipps zur Eröffnung
        [starts] Leichte und schwere Starts
        [levels] Level und weitere Rätsel
        [daily] Das Tagesrätsel
       *[privacy] Datenschutz
    }

## The page: the game. This is plain text.

web-hole-peg = Loch { $hole }, Stift
web-hole-empty = Loch { $hole }, leer
web-no-hole-here = Reihe { $row }, Spalte { $column }, kein Loch
web-hole-landing = Loch { $hole }, leer, Landung möglich
web-how-to = Tipp auf einen Stift, dann auf sein Zielloch.
web-last-jump = { $player }: { $jump }.
web-you-undid = Du hast { jump-count } zurückgenommen.
web-pegs-left = Noch { peg-count }.
web-your-turn = Noch { peg-count }. Du bist dran, Sprung { $number } von 2.
web-their-turn = Noch { peg-count }. { $mover } ist dran, Sprung { $number } von 2.
web-mover-idle = { $mover } ist seit zwei Minuten nicht gesprungen, das Team darf die Runde weitergeben.
web-no-suggestion = Hier erscheinen die Vorschläge des Teams.
web-may-suggest = Zieh beim Warten einen Stift, um den Sprung vorzuschlagen.
web-away = weg
web-here = da
web-title-your-turn = Du bist dran
web-mover-gone = { $mover } hat die Seite verlassen. Das Team darf die Runde weitergeben.
web-log-jump = { $jump } ({ $player })
web-you = du
web-host = Host
web-you-host = du, Host
web-remove-button = Entfernen
web-remove = { $player } entfernen
web-winning-jumps =
    { $jumps ->
        [one] Dieser Sprung gewinnt noch: { $list }.
       *[other] { $jumps } Sprünge gewinnen noch: die mit Pfeil.
    }
web-winning-unsure = Jeder Sprung mit Pfeil gewinnt. Bei manchen anderen ist der Coach nicht sicher.
web-best-jumps = Nach jedem Sprung mit Pfeil geht noch: { peg-count } übrig.
web-step = Sprung { $number } von { $total }: { $jump }.
web-step-slip = Sprung { $number }, { $jump }, hat das Ende verdorben. Besser war { $better }.

## The page: questions and refusals

web-confirm-removal = { $player } entfernen? Die Person kann diesem Spiel nicht wieder beitreten. Die Links zum Tisch werden ungültig; wer nur zuschaut, braucht einen neuen.
web-confirm-leaving = Diesen Tisch verlassen? Um zurückzukommen, musst du vielleicht jemanden am Tisch um den Link bitten.
web-forgotten = Dein Name, deine Spiele und deine Ergebnisse sind gelöscht.
web-not-copied = Dieser Browser hat ihn nicht kopiert. Der Link ist markiert, kopiere ihn selbst.
web-not-forgotten = Der Server war nicht erreichbar, du wurdest also vielleicht nicht vergessen. Versuch es noch mal.
web-confirm-forget = Deinen Namen, deine Spiele und Ergebnisse auf dieser Seite löschen, für alle verbundenen Geräte? Dein Team behält seine. Das lässt sich nicht rückgängig machen.
web-peg-stuck = Stift { $hole } kann nicht springen. Er braucht einen Nachbarn mit einem leeren Loch direkt dahinter.
web-no-landing = Dieser Stift kann nicht in { $hole } landen. Die erreichbaren Löcher leuchten.
web-pick-up-first = Dieses Loch ist leer. Wähl zuerst einen Stift.
web-watching = Du schaust zu, und { $mover } ist dran. Mit „Beitreten“ nimmst du einen Platz, solange einer frei ist.
web-unseated = Dein Platz wurde frei, während du weg warst. Mit Beitreten nimmst du ihn wieder ein.
web-not-seated = Das geht nur mit einem Platz. Mit „Beitreten“ nimmst du einen, solange einer frei ist.
web-not-host = Das kann jetzt nur der Host, { $host }.
web-table-full = Der Tisch ist voll, du schaust also zu.
web-removed = Du wurdest aus diesem Spiel entfernt und kannst nicht wieder beitreten.
web-removing-self = Um selbst zu gehen, drück „Verlassen“.
web-private-board = Das ist dein eigenes Tagesbrett, es behält sein Rätsel und seinen einen Platz.
web-game-in-the-way = Dieses Spiel läuft noch in seinem Kanal. Spiel es zu Ende oder lass es dort vom Host beenden.
web-only-for-guests = Dieses Spiel gehört zu Discord, das geht also nur dort.
web-stale = Das Spiel war schon weiter. Hier ist das aktuelle Brett.
web-bad-name = Gib einen Namen mit 1 bis { $limit } Zeichen an.
web-name-taken = So heißt schon jemand an diesem Tisch. Wähl einen anderen Namen.
web-no-cookie = Dein Spiel braucht ein Cookie. Erlaube Cookies für diese Seite.
web-link-void = Dieser Link funktioniert nicht. Bitte jemanden am Tisch um einen neuen.
web-invite-local = Dieser Link geht nur auf diesem Computer. Für Freunde in deinem Netz starte onepeg mit --listen 0.0.0.0:8015, oder setze public_url.
web-no-seat = An jenem Tisch hast du keinen Platz mehr, also hier ein eigenes Brett. Zurück kommst du mit dem Link von jemandem dort.
web-shut-out-of-discord =
    Dieser Link wurde schon benutzt, ist abgelaufen oder wurde ersetzt. Er gilt einmal, innerhalb von { $minutes } Minuten, und
    hält dann { $hours } Stunden. Für einen neuen drück am Brett in Discord „Mehr“ und dann „Im Browser öffnen“.
web-offline = Die Verbindung ist weg. Neuer Versuch… Was du tippst, wird danach gespielt.
web-too-fast = Das war zu viel auf einmal. Warte kurz und versuch es noch mal.
web-too-many-tables = Aus deinem Netzwerk wurden zu viele Tische geöffnet oder betreten. Versuch es in einer Minute noch mal.
web-too-large = Die Nachricht ist zu groß, daher ist nichts passiert.
web-unreadable = Der Server konnte das nicht lesen, daher ist nichts passiert. Lade die Seite neu.
web-busy = Der Server ist gerade ausgelastet, daher ist nichts passiert. Versuch es gleich noch mal.
web-failed = Das hat nicht geklappt, das Spiel ist unverändert. Versuch es noch mal und sag es dem Betreiber der Seite, wenn es öfter vorkommt.
web-not-found = Unter dieser Adresse gibt es nichts.
web-no-such-date = „{ $typed }“ ist kein Datum mit einem Tagesrätsel. Schreib eines ab 2000, das Jahr zuerst, etwa 2027-01-04.
web-future-date = { $date } liegt noch in der Zukunft. Das Rätsel erscheint um Mitternacht deiner Zeit.
web-illegal-line = Die Züge in diesem Link lassen sich nicht spielen. { $cause }
web-unreachable = Der Server war nicht zu erreichen. Versuch es noch einmal.
web-stars = Sterne: { $stars } von 3
web-checking = Wird geprüft, ob es lösbar ist …
web-solvable = { peg-count }. Das ist lösbar.
web-with = Mit { $players }
web-your-best = Dein Bestes: { $score }
web-streak = Serie: { day-count }.
web-practice = Übung: Ein früherer Tag zählt nicht für deine Serie.
web-no-spoilers = Nichts verraten: Andere können dieses Tagesrätsel noch spielen.
web-puzzle-note = Wer diesen Link öffnet, spielt das Rätsel allein und von vorn.
web-solution-note = Wer diesen Link öffnet, kann deine Sprünge einzeln durchgehen.
web-share-note = Füge es ein, wo du willst. Es verrät keinen Sprung.
web-device-note = Öffne diesen Link auf deinem anderen Gerät, dann hat es auch deine Ergebnisse und Spiele. Er gilt einmal, { $minutes } Minuten lang. Gib ihn niemandem.
web-device-link-void = Dieser Link ist benutzt, unvollständig oder älter als { $minutes } Minuten. Für einen neuen drück auf dem ersten Gerät „Anderes Gerät“.
web-same-device = Dieser Browser hat diese Ergebnisse schon. Öffne den Link auf deinem anderen Gerät.
web-confirm-replacing = Dieser Browser hat eigene Ergebnisse und Spiele. Durch die deines anderen Geräts ersetzen? Das lässt sich nicht rückgängig machen.
preview-home = Spring, bis ein Stift übrig ist, allein oder mit bis zu drei Freunden. Ganz ohne Konto.
preview-daily = Jeden Tag ein neues Solitär-Rätsel, für alle dasselbe. Hol die Sterne und halte deine Serie.
preview-levels = { $levels } Level, vom ersten Sprung bis zum ganzen englischen Brett.
preview-boards = Wähl oder zeichne ein Brett, dann einen Start, eine Figur, ein Zufallsrätsel oder eigene Stifte.
preview-editor = Stell ein Rätsel auf, sieh, ob es lösbar ist, und schick es weiter.
preview-puzzle = Ein Solitär-Rätsel: { peg-count }. Schaffst du es, nur einen übrig zu lassen?
preview-line = Geh { jump-count } einzeln durch und spiel an jeder Stelle weiter.
preview-device = Dieser Link holt deine Ergebnisse und Spiele vom anderen Gerät in diesen Browser.
web-wrong-origin = Das darf nur die Seite von onepeg selbst anfragen. Hinter einem Proxy muss der Betreiber public_url setzen.
web-wrong-host = Unter diesem Namen kennt sich onepeg nicht. Der Betreiber muss public_url setzen.

## The page: its headings, buttons and help. None of these takes an argument.

page-language = Sprache
page-title = onepeg: Solitär (Steckhalma), allein oder gemeinsam
page-needs-script = Das Spiel braucht JavaScript.
page-board = Brett
page-waiting = Warte auf den Server…
page-controls = Steuerung
page-solver = Coach
page-invite = Einladen
page-invite-link = Einladungslink
page-invite-code = QR-Code des Links
page-invite-note = Wer diesen Link öffnet, kann zuschauen und einen der vier Plätze nehmen. Ihr macht reihum je zwei Sprünge.
page-new-link = Neuer Link
page-new-link-note = Ein neuer Link sperrt alle aus, die nur zuschauen.
page-copy = Kopieren
page-copied = Kopiert
page-name = Dein Name
page-close = Schließen
page-cancel = Abbrechen
page-replay = Abspielen
page-play-alone = Allein spielen
page-table = Am Tisch
page-suggestions = Vorschläge
page-sound = Ton
page-log = Protokoll
page-every-jump = Wie jeder Sprung enden kann
page-tap-sets = Was ein Tippen aufs Brett festlegt
page-tap-finish = Tippe dorthin, wo der letzte Stift enden muss.
page-tap-pegs = Tippe, um einen Stift zu setzen oder zu entfernen.
page-tap-empty = Tippe auf das Loch, das am Anfang leer ist.
page-tap-shape = Tippe, um ein Loch zu setzen oder zu entfernen.
page-mode-empty = Leeres Loch
page-mode-finish = Letztes Loch
page-mode-pegs = Stifte
page-mode-shape = Form
page-random = Zufallsrätsel
page-records = Deine Ergebnisse
page-sections = Bereiche
page-tab-play = Spiel
page-tab-daily = Täglich
page-boards = Bretter
page-problem = Dieser Link führt ins Leere
page-all-levels = Alle Level ansehen
page-todays-daily = Das Rätsel von heute spielen
page-play-from-start = Dieses Rätsel spielen
page-play-on = Ab hier weiterspielen
page-continue = Weiter
page-edit = Rätsel bearbeiten
page-own-pegs = Eigene Stifte
page-clear = Leeren
page-fill = Füllen
page-link = Link
page-result = Dein Ergebnis
page-send-by = Senden mit …
page-tables = Deine Tische
page-device = Anderes Gerät
page-use-here = In diesem Browser verwenden
page-for-table = Du wählst für deinen Tisch.
page-streak = Serie
page-longest = Längste
page-solved = Gelöst
page-earlier-month = Voriger Monat
page-later-month = Nächster Monat
page-no-records = Spiel ein Spiel zu Ende, dann erscheint es hier.
page-played = Spiele
page-fewest = Wenigste Stifte
page-wins = Mit einem Stift beendet
page-stars = Sterne
page-forget = Vergiss mich
page-rules = Regeln
page-rule-jump = Ein Stift springt in gerader Linie über einen Nachbarstift ins leere Loch direkt dahinter. Der übersprungene Stift kommt weg.
page-rule-lines = Sprünge folgen den Linien auf dem Brett: sechs Richtungen auf den Dreiecken und dem Sechseck, sonst waagerecht und senkrecht.
page-rule-end = Geht kein Sprung mehr, ist Schluss. Auf einem ganzen Brett, außer einem eigenen, heißt ein Stift „Genie“, zwei „Ganz schön schlau“, drei „Mittelmaß“, mehr „Weiter üben“.
page-rule-stars = ★ gibt es fürs Lösen, ★★ ohne Hilfe und ★★★, wenn du dazu Par schaffst.
page-rule-turns = Bis zu vier Leute spielen als Team. Alle machen reihum zwei Sprünge; in einer Kette zählt jeder Sprung einzeln.
page-rule-keys = Per Tastatur: Tab oder die Pfeiltasten wählen ein Loch, Enter oder Leertaste nimmt den Stift und springt, Escape setzt ihn ab.
page-tips = Tipps
page-tip-corners = Räum die Ecken früh, denn ein Eckstift lässt sich nie überspringen.
page-tip-together = Halte die Stifte zusammen.
page-tip-refill = Prüf, ob sich ein geleertes Loch wieder füllen lässt.
page-questions = Häufige Fragen
page-ask-solvable = Ist jeder Start lösbar?
page-answer-solvable = Ja, auf den zwei kleinen Dreiecken sowie dem englischen, dem asymmetrischen und dem Wiegleb-Brett. Auf den anderen nicht alle, spielen kannst du sie aber trotzdem. Auf dem Dreieck sind die Löcher 4, 6 und 13 als Start am leichtesten, 5, 8 und 9 am schwersten.
page-ask-coach = Was machen „Tipp“ und „Coach“?
page-answer-coach = „Tipp“ nennt den richtigen Stift und beim zweiten Drücken den Sprung. „Coach“ markiert jeden Sprung, der noch gewinnt. Beide sind exakt oder sagen, dass sie nicht sicher sind.
page-ask-centre = Muss der letzte Stift in der Mitte landen?
page-answer-centre = Nein, ein Stift löst das Brett, egal wo, außer eine Fahne zeigt sein Loch. In der Mitte des englischen Bretts bringt er den Titel „Meisteralchemist“.
page-ask-par = Was ist Par?
page-answer-par = Die kleinste Zahl an Zügen, die ein Rätsel löst. Ein Zug ist eine Folge von Sprüngen desselben Stifts.
page-ask-stored = Was wird über mich gespeichert?
page-answer-stored = Nichts, bis du spielst. Dann verknüpft ein Cookie diesen Browser mit deinen Spielen, deinen Ergebnissen und dem Namen, falls du einen angibst, bis du „Vergiss mich“ drückst oder ein Jahr wegbleibst.
page-kit = Auf Papier spielen
page-kit-note = Brett, Plättchen, Regeln und Protokoll zum Ausdrucken.
page-kit-a4 = Vorlage für A4 (PDF)
page-kit-letter = Vorlage für US Letter (PDF)
