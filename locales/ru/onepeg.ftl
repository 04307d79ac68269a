### Russian. Model-made, and not yet checked by a native speaker.
###
### peg: фишка; hole: лунка; jump: прыжок; move (a run of jumps by one peg): ход;
### turn (a player's two jumps): очередь; puzzle: задача.
### Also par: эталон; host: ведущий; take-back: отмена; streak: серия; "X to move": ходит X.
### Star: звезда; assisted: с подсказкой; key: решение; solo: в одиночку; podium: пьедестал;
### join: сесть за стол; leave: уйти; operator (runs the program): оператор.
### Players are addressed as вы, and never with a gendered past tense.

## This language

language-name = Русский
language-discord-locales = ru

## Lists, numbers and dates

list-none = нет
list-separator = ,{ " " }
list-or = { $first } или { $second }
list-and = { $first } и { $second }
more-people = ещё { $others }
thousands = { $thousands } { $units }
date =
    { $weekday ->
        [1] понедельник
        [2] вторник
        [3] среда
        [4] четверг
        [5] пятница
        [6] суббота
       *[7] воскресенье
    }, { $day } { month } { $year }
month =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
day-and-month = { $day } { month }
dates = { $first } – { $last } { $year }

## The names of things

jump = { $from } через { $over } в { $to }
jump-short = { $from } через { $over }
board-name =
    { $name ->
        [triangle] Треугольник
        [triangle21] Треугольник-21
        [english] Английская доска
        [triangle28] Треугольник-28
        [hexagon] Шестиугольник
        [french] Французская доска
        [asymmetric] Асимметричная доска
        [diamond41] Ромб на 41 лунку
        [wiegleb] Доска Виглеба
       *[custom] Своя доска
    }
figure-cross = крест
figure-plus = плюс
figure-fireplace = камин
figure-pyramid = пирамида
figure-arrow = стрела
figure-diamond = ромб
puzzle-empty-hole = { $board }, старт { $hole }
puzzle-figure = { $board }, { $figure }
puzzle-pegs = { $board }, { peg-count }
puzzle-finish = { $title }, финиш { $hole }
puzzle-level = Уровень { $level }
puzzle-by-hand = { $board }, своя позиция
puzzle-random = { $board }, случайная задача
goal-finish = Последняя фишка должна остаться в лунке { $hole }.
random-odds = -# Шанс решить, прыгая наугад, — 1 из { $games }.
move-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
par = Эталон — { move-count }.
best-known = Лучший известный результат — { move-count }.
par-line = Эталон — { move-count }: { $line }.
best-known-line = Лучший известный результат — { move-count }: { $line }.
par-move = Ход { $number } из { $total }: { $run }.
moves-and-par = Решено за { move-count }; эталон — { $par }.
moves-and-centre = Решено за { move-count }; эталон с финишем в центре — { $par }.
moves-and-best = Решено за { move-count }; лучший известный результат — { $par }.
moves-alone = Решено за { move-count }.
what-a-move-is = Прыжки одной фишкой подряд считаются одним ходом.
one-star-with-help = С подсказками даётся одна звезда.
chapter =
    { $name ->
        [together] Держитесь вместе
        [sweeps] Цепочки
        [corners] Углы
        [finishes] Последняя лунка
        [openings] Верное начало
        [course] Курс
       *[boards] Полные доски
    }
lesson =
    { $name ->
        [together] Оставьте одну фишку. Фишке нужна соседка, так что прыгайте к остальным.
        [sweeps] Выстройте фишки так, чтобы одна сняла несколько подряд. Такая цепочка — один ход.
        [corners] Через угловую фишку не перепрыгнуть. Выводите её, пока есть соседка.
        [finishes] Закончите в лунке с флажком. Представьте последний прыжок и идите от конца.
        [openings] Выигрывает лишь один первый прыжок. Начните с фишки, которую труднее всего спасти.
       *[boards] Очищайте одну сторону за другой и сберегите несколько фишек для концовки.
    }
lesson-of-level =
    { $level ->
        [1] Прыгните фишкой через соседнюю в пустую лунку за ней. Соседняя снимается. Здесь прыгают вбок и наискось.
        [2] Чтобы победить, оставьте одну фишку. На этой доске прыгают вбок, вверх и вниз, но не по диагонали.
        [3] Прыжки одной фишкой подряд — это один ход. Эталон — наименьшее число ходов, он даёт третью звезду.
        [61] Тройка — это три фишки в ряд. Помощница прыгает через её край, дальняя фишка прыгает следом, помощница прыгает назад.
        [62] Помощница возвращается на место и может помочь снова. Снимите верхнюю тройку, потом нижнюю.
        [63] В шестёрке внутрь прыгает внешний угол, ближайший к помощнице. Два прыжка заполняют освободившиеся лунки, и остаётся тройка.
        [64] Блоки освобождают место друг другу. Снимите тройку, и шестёрке будет куда прыгать.
        [65] Фишка одного блока может помочь другому. Снимите правую шестёрку, потом нижнюю.
        [66] В уголке помощница выходит, а угловая фишка входит. Оба конца прыгают к углу, угловая входит снова, помощница возвращается.
        [67] Так кончается вся партия: уголок и последний прыжок в центр.
        [68] Перед уголком идёт нижняя шестёрка.
        [69] Перед ней идёт правая шестёрка. Вы обходите доску по часовой стрелке.
        [70] Три шестёрки, сверху по часовой стрелке. Затем уголок и последний прыжок.
        [71] Верхней шестёрке нужна пустая лунка, и её освобождает тройка.
       *[72] Две тройки, три шестёрки сверху по часовой стрелке, уголок и последний прыжок. Это вся доска.
    }
course-block =
    { $kind ->
        [three] тройка ({ $holes })
        [six] шестёрка ({ $holes })
        [ell] уголок ({ $holes })
       *[last] последний прыжок ({ $holes })
    }
course-now = Сейчас: { $block }.
course-now-helped = Сейчас: { $block }, помощница — { $helper }.
course-blocks = По порядку: { $blocks }.
course-off-route = Вы сошли с маршрута. Отмените прыжок или ищите свой путь.
puzzle-daily = Задача дня: { $date }
peg-count =
    { $pegs ->
        [one] { $pegs } фишка
        [few] { $pegs } фишки
       *[many] { $pegs } фишек
    }
jump-count =
    { $jumps ->
        [one] { $jumps } прыжок
        [few] { $jumps } прыжка
       *[many] { $jumps } прыжков
    }
rating-master-alchemist = Великий алхимик
rating-genius = Гений
rating-pretty-smart = Умница
rating-average = Неплохо
rating-keep-practicing = Тренируйтесь
position = Пусто: { $empty }. Фишки: { $pegs }.
last-jump = Последний прыжок: { $jump }.

## Captions

caption-picked-up = Фишка { $peg } взята
caption-hint-peg = Ходите с { $peg }
caption-hint-jump = Так: { $jump }
caption-ending = { $rating }: { peg-count }
caption-solved = Решено
not-solved = Не решено
caption-replay = Повтор
caption-jump = Прыжок { $number }
caption-move = Ход { $number } из { $total }
caption-lost = Прыжок { $number }: проигрыш
caption-stranded = Прыжок { $number } отрезал фишку
caption-better = Лучше: { $jump }
caption-cost-a-peg = Прыжок { $number }: ошибка

## The coach

hint-possible = Оставить одну фишку ещё можно.
hint-impossible = Одну фишку здесь уже не оставить. Лучший возможный итог — { peg-count }.
hint-lost = Одну фишку уже не оставить: помешал прыжок { $number }, { $jump }.
hint-best = Лучший итог — { peg-count }.
hint-best-found = Лучшее, что нашёл тренер, — { peg-count }. Возможно, есть итог и лучше.
hint-no-single-peg = Одну фишку не оставить.
hint-finish-possible = Закончить в лунке { $hole } ещё можно.
hint-finish-impossible = В лунке { $hole } не закончить.
hint-finish-lost = В лунке { $hole } уже не закончить: помешал прыжок { $number }, { $jump }.
hint-unsure = Тренер не уверен, есть ли решение.
hint-peg = Прыгайте фишкой { $peg }.
hint-jump = Попробуйте { $jump }.
why-one = До фишки { $peg } уже не добраться.
why-two = Можно выручить { $pegs }, но не обе.
why-three = Из фишек { $pegs } можно выручить любые две, но не все три.
why-apart = Фишки { $pegs } уже не встретятся с остальными.
why-no-finisher = Фишка ходит через лунку, так что до флажка дошла бы только из лунок { $holes }. Все они пусты.
why-ending =
    { $count ->
        [1] Осталась бы фишка в лунке { $holes }.
       *[other] Остались бы, например, { $holes }.
    }
solve-finished = Прыжков больше нет, итог игры — { peg-count }.
solve-best = Лучший итог из этой позиции — { peg-count }.
solve-jump = - { $jump }: { peg-count }
solve-jump-counted =
    - { $jump }: { peg-count }, { $written } { $lines ->
        [one] решение
        [few] решения
       *[many] решений
    }
solve-jump-wins = - { $jump }: выигрывает
solve-jump-elsewhere = - { $jump }: 1 фишка, но в другой лунке
solve-jump-found = - { $jump }: не выигрывает; лучшее из найденного — { peg-count }, неточно
solve-jump-unsure = - { $jump }: неясно; лучшее из найденного — { peg-count }
solve-line-found = Лучший найденный вариант: { $jumps }.
solve-line = Один из лучших вариантов: { $jumps }.
one-route-of-many = Это один из многих способов.

## Jumps that cannot be played

misread-one-of-several = Ничего не сыграно из-за прыжка { $number }. { $cause }
misread-example = 4 через 2
misread-empty = Ничего не введено. Запишите прыжок так: `{ $example }`.
misread-too-long =
    Слишком длинный текст: предел — { $limit ->
        [one] { $limit } символ
        [few] { $limit } символа
       *[many] { $limit } символов
    }.
misread-not-a-jump = «{ $text }» — не прыжок. Пишите так: `{ $example }`.
misread-unknown-word = «{ $word }» в записи «{ $context }» не относится к прыжку. Пишите так: `{ $example }`.
misread-coordinates = Похоже на ряды и столбцы. Называйте лунки по номерам, например `{ $example }`.
misread-one-stuck-hole = Это только одна лунка, и прыжков из { $hole } нет. Запишите прыжок так: `{ $example }`.
misread-one-hole = Это только одна лунка. Фишка { $hole } может прыгнуть так: { $jumps }.
misread-no-such-hole = Нет такой лунки: { $hole }. Есть лунки от 1 до { $last }.
misread-same-hole = Фишка не прыгает через себя: лунка { $hole } названа дважды.
misread-not-in-line = Лунки { $from } и { $to } не на одной линии.
misread-not-in-square-line = Лунки { $from } и { $to } не на одной линии. На этой доске нет диагоналей.
misread-too-far = Лунка { $to } слишком далеко от { $from }: прыгают через одну фишку.
misread-off-the-board = { $from } через { $over } — это прыжок за край доски.
misread-neighbour = Лунки { $hole } и { $from } — соседние. Может быть, `{ $jump }`?
misread-over-the-landing = Лунка { $hole } слишком далеко от { $from }, через неё не прыгнуть. Может быть, `{ $jump }`?
misread-wrong-landing = Прыжок { $jump } ведёт в { $to }, а не в { $typed }.
misread-wrong-peg = Из { $from } в { $to } прыгают через { $over }, а не через { $typed }. Если это второй прыжок, напишите перед ним `затем`.
misread-no-peg = В лунке { $hole } нет фишки.
misread-nothing-to-jump = Лунка { $hole } пуста: прыгать не через что.
misread-hole-taken = Лунка { $hole } занята, а прыгать нужно в пустую.

## Positions that cannot be read

position-unknown = «{ $text }» — не лунки. Укажите номера от 1 до { $last } через запятую или диапазон, например 5-9.
position-pair = «{ $text }» похоже на ряд и столбец. Называйте лунки по номерам, от 1 до { $last }.
position-bad-range = «{ $text }» — не диапазон. Начните с меньшего числа, например 5-9.
position-both = Лунка { $hole } указана и как пустая, и как занятая.
position-sign-count =
    На схеме { $signs ->
        [one] { $signs } знак
        [few] { $signs } знака
       *[many] { $signs } знаков
    }, а на доске { $holes ->
        [one] { $holes } лунка
        [few] { $holes } лунки
       *[many] { $holes } лунок
    }.
position-row-length =
    В ряду { $row } на схеме { $signs ->
        [one] { $signs } знак
        [few] { $signs } знака
       *[many] { $signs } знаков
    }, а на доске { $holes ->
        [one] { $holes } лунка
        [few] { $holes } лунки
       *[many] { $holes } лунок
    }.
position-row-count = Рядов на схеме: { $rows }, а на доске: { $wanted }.
position-grid = Похоже на сетку { $rows } на { $columns }, но формы доски в ней нет. Всё, что вне доски, обозначьте одним знаком.
position-other-board = У этой схемы форма другой доски: { $board }. Чтобы взять её, укажите доску `{ $name }`.
position-ambiguous = Какой знак на этой схеме — фишка: { $signs }? Обозначьте фишку знаком x, а пустую лунку — точкой.

## Refusals that read the same everywhere

refused-too-many-jumps =
    Здесь { $typed ->
        [one] { $typed } прыжок
        [few] { $typed } прыжка
       *[many] { $typed } прыжков
    }, а у вас до конца очереди { jump-count }. Ничего не сыграно.
refused-nothing-to-undo = Отменять нечего.
refused-undo-too-far = Отменить можно максимум { jump-count }, до начала игры.
refused-redo-too-far = Вернуть можно максимум { jump-count }.
refused-nothing-to-redo = Возвращать нечего.

## The terminal

terminal-opening = { $puzzle }. Фишки показаны в скобках.
terminal-commands = Введите прыжок или help для списка команд.
terminal-help =
    Прыгайте фишкой через соседнюю в пустую лунку за ней: соседняя снимается. Оставьте одну фишку.
      4 через 2  Прыжок; можно и 4 в 1 или 4-1
      undo [N]   Отменяет прыжки, а redo [N] возвращает их
      hint       Подсказывает фишку, а затем прыжок
      rewind     Возвращает к позиции до ошибки, названной в подсказке
      solve      Показывает лучший итог каждого прыжка
      review     После игры называет прыжки, стоившие фишки
      par        Показывает решение за наименьшее число ходов
      log        Показывает, кто как прыгал
      restart    Расставляет фишки заново
      quit       Выход
terminal-player = Игрок { $number }
terminal-alone = На доске { peg-count }. Прыжки: { $legal }.
terminal-turn = На доске { peg-count }. Ходит { $mover }, прыжок { $number } из 2. Прыжки: { $legal }.
terminal-ending = { $ending }. Введите review, undo, restart или quit.
terminal-finished = Прыжков больше нет. Введите review, undo, restart или quit.
terminal-undo-how-many = Укажите число прыжков, например `undo 2` или `redo 2`.
terminal-nothing-to-rewind = Команда rewind возвращает к позиции до прыжка, названного в подсказке.
terminal-rewind = Или введите rewind, чтобы вернуться к позиции до этого прыжка.
terminal-no-par = У этой задачи нет эталона.
terminal-before-slip = Позиция до прыжка { $number }, к которой вернёт rewind:

## The printable kit

kit-title = Солитер: { $puzzle }
kit-rules-heading = Солитер
kit-rules-note = От одного до четырёх игроков, одной командой. На 12–20 минут.
kit-ready-heading = Подготовка
kit-ready =
    Вырежьте с помощью взрослого { $counters ->
        [one] { $counters } фишку
        [few] { $counters } фишки
       *[many] { $counters } фишек
    }. Играйте бумажными фишками, а не конфетами:
    ими можно подавиться. Положите по фишке на каждый сплошной кружок. Номера относятся к лункам,
    поэтому фишку называют по лунке, в которой она стоит.
kit-jump-heading = Прыжок
kit-jump-triangular = Фишка прыгает по линии в любом из шести направлений.
kit-jump-square = Фишка прыгает по линии вбок, вверх или вниз, но не по диагонали.
kit-jump =
    Она переносится через одну соседнюю фишку в пустую лунку сразу за ней. Соседнюю фишку снимите
    с доски.
kit-turns-heading = По очереди
kit-turns =
    Игрок делает два прыжка, затем следующий, и так по кругу. Каждый прыжок цепочки считается отдельно.
    Советуют все, а решает тот, чья очередь. Записывайте каждый прыжок.
    У игрока может быть помощник, который двигает фишки по его указаниям.
kit-undo-heading = Отмена
kit-undo =
    Прочтите последнюю запись с конца: верните фишку назад, положите снятую на место и зачеркните
    строку. Тот, чей это был прыжок, прыгает снова.
kit-example-heading = Первые два прыжка
kit-example-apart = Этот пример — не ваша задача.
kit-example-jump = Прыгните { $jump } и снимите фишку с лунки { $over }.
kit-example-end =
    Теперь на доске { $counters ->
        [one] { $counters } фишка
        [few] { $counters } фишки
       *[many] { $counters } фишек
    }.
kit-finish-heading = Конец игры
kit-finish =
    Игра окончена, когда прыжков больше нет. Сосчитайте фишки: одна — «Гений», две — «Умница», три —
    «Неплохо», четыре и больше — «Тренируйтесь».
kit-finish-unrated = Игра окончена, когда прыжков больше нет. Постарайтесь оставить одну фишку.
kit-finish-centre = Одна в лунке { $hole } — «Великий алхимик».
kit-finish-named = Задача решена, только если последняя фишка осталась в лунке { $hole }, у флажка.
kit-finish-again =
    Расставьте фишки заново: начинает следующий игрок. Через 15 минут сделайте перерыв и обсудите,
    что пробовали и что сработало. За скорость призов нет.
kit-tips-heading = Советы
kit-tips =
    Освобождайте углы пораньше: через угловую фишку не перепрыгнуть. Держите фишки вместе. Проверяйте,
    можно ли снова занять освобождённую лунку.
kit-diagram = Прыжок { $number }: { $jump }
kit-diagram-end =
    { $counters ->
        [one] Осталась { $counters } фишка
        [few] Остались { $counters } фишки
       *[many] Осталось { $counters } фишек
    }
kit-board-heading = Доска
kit-board-note = Положите по фишке на каждый сплошной кружок. Пунктирный оставьте пустым.
kit-scale = Печатайте в масштабе 100%. Длина этой линии — 50 мм.
kit-counters-heading = Фишки
kit-counters-note = Вырежьте кружки с помощью взрослого. Нужно: { $needed }, запасных: { $spare }.
kit-log-heading = Запись игры
kit-log-note = Пишите, кто прыгает и как: из какой лунки, через какую, в какую.
kit-log-names = Имена:
kit-log-attempt = Попытка { $number }
kit-log-mover = Игрок
kit-log-from = Из
kit-log-over = Через
kit-log-into = В
kit-log-total = Осталось фишек:
kit-pencil-heading = Доски для карандаша
kit-pencil-note = Закрашивайте лунки с фишками, чтобы сохранить позицию или проверить идею.
kit-key-title = Решение: { $puzzle }
kit-key-heading = Решение
kit-key-continued = Решение, продолжение
kit-key-note = { one-route-of-many } На каждой схеме чёрная фишка прыгает по стрелкам.

## Discord: the board

former-player = бывший игрок
nameless-player = Гость
board-heading = **{ $title }** · { peg-count }
board-daily = Задача дня, { $day } { month }
board-last-jump = Прыжок: { $jump }, { $player }
board-picked-up = Фишка { $peg } взята. Она может прыгнуть в { $holes }.
board-team = Команда: { $members }
board-host = { $player } (ведущий)
board-how-to = Нажмите на прыжок или введите `{ $typed }`.
board-how-to-together = Нажмите на прыжок. Не в свой ход это совет.
board-how-to-outside = Нажмите на прыжок. Друзьям ничего не нужно устанавливать.
clock-running = Перерыв { $countdown }.
clock-stopped =
    Перерыв через { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    } игры.
clock-untimed = Без таймера.
minute-count =
    { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }
day-count =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }

status-turn = ▶️ Ходит **{ $mover }**, прыжок { $number } из 2
status-turn-helped = ▶️ Ходит **{ $mover }**, прыжок { $number } из 2, помогает { $helper }
status-nobody-seated = За столом никого. Чтобы играть, нажмите **Сесть**.
status-paused = ⏸️ **Перерыв**: позади { minute-count } игры. Продолжайте когда угодно.
status-closed = Эта игра завершена.
status-ended = { status-closed } Начните новую: `/peg start`.
status-solved = { $stars } **{ $rating }!** Осталась одна фишка, в лунке { $hole }.
status-starred = { $stars } **Решено!**
status-well-done = { $stars } **Отлично!**
status-missed = 🏁 **{ $rating }.** Последняя фишка в лунке { $hole }, а должна быть в лунке { $finish }.
status-finished = 🏁 **{ $rating }.** На доске { peg-count }, а прыжков больше нет.
status-best-possible = С этого начала лучше сыграть нельзя!
status-recorded = Решили: { $players }.
status-played = Играли: { $players }.
status-recorded-assisted = Решили с подсказкой: { $players }.
status-recorded-both = Решили: { $players }; с подсказкой (★☆☆): { $assisted }.
status-streaks = 🔥 Серии · { $streaks }
status-streak = { $player }: { day-count }
status-server-streak = этот сервер: { day-count }

news-joined = **{ $player }** теперь в игре.
news-left = **{ $player }** покидает игру.
news-skipped = **{ $player }** пропускает очередь.
news-unseated = Похоже, **{ $player }** отсутствует, так что место свободно. Можно снова сесть за стол.
news-still-thinking = **{ $player }** ещё думает.
news-helper = **{ $helper }** теперь может прыгать за игрока **{ $player }**.
news-no-helper = **{ $player }** теперь без помощника.
news-removed = Игрока **{ $player }** исключили из этой игры.
news-undid-one = **{ $player }** отменяет прыжок { $jump }.
news-undid-several = **{ $player }** отменяет { jump-count }.
news-redone =
    { $jumps ->
        [one] Возвращён { $jumps } прыжок
        [few] Возвращены { $jumps } прыжка
       *[many] Возвращено { $jumps } прыжков
    }.
news-restarted = Начинаем заново: попытка { $attempt }.
news-resumed = Играем дальше! { $clock }
news-done = Готово.
suggests-one = { $player } советует { $jump }
suggests-several = { $players } советуют { $jump }
suggestion-made = Ваш совет: { $jump }. Повторите прыжок, чтобы отозвать его.
suggestion-withdrawn = Ваш совет отозван.
suggestion-landings = Нажмите на прыжок фишки { $peg }, чтобы посоветовать его.
suggestion-how-to = Нажмите прыжок, чтобы его посоветовать.

## Discord: buttons and menus

button-back = Назад
button-cancel = Отмена
button-choose-puzzle = Выбрать задачу
button-confirm = Подтвердить
button-course = Курс английской доски
button-daily = Задача дня
button-this-channel = Этот канал
button-set-up = Настроить задачу дня
button-start-table = Открыть стол
button-learn = Научиться
button-daily-private = Отключить общую задачу дня
button-end = Завершить игру
button-figures = Классические фигуры
button-follow-key = Решение по шагам
button-hint = Подсказка
button-host-key = Решение
button-join = Сесть
button-keep-exploring = Продолжить
button-leave = Уйти
button-levels = Уровни
button-log = Запись
button-more = Ещё
button-new-table = Новый стол
button-next = Далее
button-next-puzzle = Следующая задача
button-open-in-browser = Открыть в браузере
button-play = Играть
button-play-anyway = Всё равно играть
button-play-alone = Играть в одиночку
button-put-down = Положить
button-random = Случайная
button-redo = Вернуть
button-refresh = Обновить
button-restart = Заново
button-results = Результаты
button-review = Разбор
button-rewind = К ошибке
button-share = Поделиться
button-send-puzzle = Послать задачу
button-send-solution = Послать решение
button-show-everyone = Показать всем
button-show-par = Эталон
button-skip = Пропустить
button-still-thinking = Ещё думаю
button-text-board = Доска текстом
button-try-again = Ещё раз
button-undo = Отменить
menu-jumps = Выберите прыжок
menu-jump = через { $over } в { $to }
menu-figures = Выберите фигуру
menu-hole = Лунка { $hole }
menu-holes = Лунки { $first }–{ $last }
menu-level = { $chapter } · { $board } · { peg-count }
menu-levels = Уровни { $first }–{ $last }
menu-asia-pacific = Азия и Океания
menu-europe-africa = Европа и Африка
menu-americas = Америка
menu-channels = Выберите канал
menu-topics = Другие темы
menu-season = Сезон { $season }
menu-solved = Решено
menu-unsolved = Ещё не решено
menu-pegs = Возьмите фишку
menu-peg = Фишка { $peg }
menu-peg-landings = может прыгнуть в { $holes }
page-number = -# Страница { $page } из { $pages }

## Discord: what next

more-heading = **{ $title }** · попытка { $attempt }
more-commands = -# Правила — в `/peg help`, а `/peg me` включит уведомления о вашей очереди.
more-private = -# `/peg today` вернёт эту доску; если она не сегодняшняя, укажите `date`. Правила — в `/peg help`.
more-level = -# `/peg levels` вернёт эту доску, а правила — в `/peg help`.
picker-levels = Какой уровень? Открыты все.
picker-random = **{ $board }.** Какая сложность?
picker-boards = Какая доска? Все остаются на своих местах.
picker-holes = **{ $board }.** Какую лунку оставить пустой? Обычно это { $usual }. Или возьмите случайную задачу.
picker-figures = Какая фигура? Все они на английской доске, и в каждой можно закончить в центре.
picker-done = Фишки расставлены: **{ $title }**.
browser-link =
    Играйте, нажимая прямо на фишки: { $link }
    -# Ссылка только для вас и сработает один раз в течение { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
       *[many] { $minutes } минут
    }. Затем в этом браузере можно играть от вашего имени до { $hours ->
        [one] { $hours } часа
        [few] { $hours } часов
       *[many] { $hours } часов
    }.
table-name = Солитер: { $title }
table-opened = Ваш стол с той же задачей готов: { $thread }.
table-opened-for-class = Стол с той же задачей и тем же ведущим готов: { $thread }.
table-link = Открыт ещё один стол: { $thread }.
table-not-opened = Для этого боту нужно право «Создавать публичные ветки». Или создайте ветку сами и введите там `/peg start`.
table-no-threads = В таком канале нет веток. Создайте ветку в текстовом канале и введите там `/peg start`.
table-failed = Discord не создал ветку. Повторите чуть позже или создайте её сами и введите там `/peg start`.

## Discord: the text board and the log

text-heading = **{ $title }**, на доске { peg-count }.
text-row = Ряд { $number }: { $holes }.
text-column = Столбец { $letter }, сверху вниз: { $holes }.
text-peg = { $hole } фишка
text-empty = { $hole } пусто
text-empty-holes = Пустые лунки: { $holes }.
text-recent = Последние прыжки: { $jumps }.
text-legal = Возможные прыжки: { $jumps }.
log-heading = **Запись игры** · { $title }
log-jump = { $number }. { $jump } — { $player }
log-empty = Прыжков ещё не было.

## Discord: the coach

help-cost =
    В течение { $hours ->
        [one] { $hours } часа
        [few] { $hours } часов
       *[many] { $hours } часов
    } эта задача будет идти вам в зачёт с пометкой **«с подсказкой»** и даст не больше одной звезды. Показать?
help-cost-daily = Ваши следующие результаты за сегодня получат пометку **«с подсказкой»** и не больше одной звезды. Серия всё равно продлится. Показать?
ask-daily-together = Если решать задачу дня вместе, ваша одиночная игра получит пометку **«с подсказкой»**. Хотите три звезды — сначала сыграйте в одиночку.
ask-daily-read = Здесь видны прыжки из задачи дня, так что ваша одиночная игра получит пометку **«с подсказкой»**. Хотите три звезды — сначала сыграйте в одиночку.
ask-helped-attempt = За этим столом брали подсказку. Если сядете, задача и у вас на сутки получит пометку **«с подсказкой»**.
ask-marked-helper = Вы видели подсказку к этой задаче. Если прыгнете за игрока **{ $player }**, его результат получит пометку **«с подсказкой»**.
ask-jump = Сыграть { $jump }?
ask-cancelled = Отменено.
hint-offer = Нажмите, чтобы увидеть подсказку.
marked-you = -# Теперь у вас эта задача с пометкой «с подсказкой».
marked-table = -# Теперь у всей команды эта задача с пометкой «с подсказкой».
marked-if-shown = -# Если нажать **Показать всем**, пометку получит вся команда.
key-heading = **Решение** · { $title }
follow-heading = **Решение по шагам** · { $title }
follow-start = Начало: на доске { peg-count }.
follow-jump = Прыжок { $number } из { $total }: { $jump }. { $ending }.
follow-note = -# { one-route-of-many } Просмотр в зачёт не идёт.
review-heading = **Разбор** · { $title } · { $ending }
review-slip = - Прыжок { $number }, { $played }: лучший итог был { peg-count }, а стал { $after }. Лучше было { $better }.
review-lost = - Прыжок { $number }, { $played }: после него одну фишку уже не оставить. Лучше было { $better }.
review-finish-lost = - Прыжок { $number }, { $played }: после него в лунке { $hole } уже не закончить. Лучше было { $better }.
review-why = - После { $played }: { $why }
review-no-reason = - Короткого объяснения не нашлось. { $ending }
review-stranded = - Прыжок { $number }, { $played }, отрезал фишку. { $why }
review-unsure = Тренер не успел проверить все прыжки.
review-last-winnable = До прыжка { $number } решение ещё было. Какой прыжок его упустил, тренер выяснить не успел.
review-no-slip = Без ошибок.
review-flawless = Без ошибок и по эталону: идеальная игра.
review-rewind = Кнопка **К ошибке** вернёт позицию перед прыжком { $number }.
review-alt = Повтор игры: { $jumps }. В конце: { $position }
kit-message =
    { "**" }Набор для печати** · { $puzzle }
    Правила, доска, фишки и бланк записи. Печатайте в масштабе 100% на бумаге { $paper }.
    -# Решение — в отдельном файле, и оно считается подсказкой.
kit-alt = Набор для печати
kit-key-message = **Решение** · { $puzzle }
kit-key-alt = Решение со схемой каждого прыжка

## Discord: notices

turn-ping = { $mention }, ваша очередь.
idle-ping = { $mention }, ваша очередь. Можно не спешить, но команда может вас пропустить.
announcement-heading = **{ $title }** · { peg-count }
announcement-best = 🏆 Лучшие вчера: { $names } ({ $score })
announcement-streak = 🔥 Серия этого сервера: { day-count }
announcement-solvers =
    { $solvers ->
        [0] Решений пока нет.
        [one] Уже есть решение у { $written } игрока.
        [few] Уже есть решение у { $written } игроков.
       *[many] Уже есть решение у { $written } игроков.
    }
announcement-footer = -# Вашу доску видите только вы · { $next }
podium-title = Звёзды недели
podium-server-first = Вместе вы набрали ★ { $stars }. Попробуйте побить этот рекорд!
podium-server-record = Вместе вы набрали ★ { $stars } — новый рекорд! Прежний — ★ { $best }.
podium-server = Вместе вы набрали ★ { $stars }. Ваш рекорд за неделю — ★ { $best }.
podium-alt = Пьедестал с самоцветом для каждого призёра
season-final = Итоги сезона
welcome = Привет! Прыгайте фишками друг через друга, пока не останется одна. Играйте в одиночку или командой.
set-up-channel = Где публиковать задачу дня? Там же будет и пьедестал недели.
set-up-time-zone =
    Задача дня будет выходить в { $channel }. Выберите город с вашим временем — и готово.
    -# Нет такого? Выберите любой, а потом задайте `time_zone` в `/peg-admin settings`.
daily-grade =
    { $weekday ->
        [1] Разминка
        [2] Легко
        [3] Средне
        [4] С подвохом
        [5] Непросто
        [6] Трудно
       *[7] Очень трудно
    }.

## Discord: the daily puzzle

daily-next = Новая задача дня { $when }
daily-together-cost = Если сыграть здесь, ваша игра в `/peg today` получит пометку «с подсказкой».
take-back-count =
    { $takebacks ->
        [0] без отмен
        [one] { $takebacks } отмена
        [few] { $takebacks } отмены
       *[many] { $takebacks } отмен
    }
entry-score = { peg-count } на доске, { take-back-count }
entry-stars = { $stars }, { take-back-count }
private-opening = Эту доску видите только вы. { $grade }
private-practice = Тренировка: без рейтинга и серии
private-played-here = -# На вашей личной доске:
private-use-buttons = Здесь играйте кнопками: `/jump` сработает в общей игре канала.
private-which = -# Ваша личная доска · { $title }
private-entry-open = Пока ваш лучший результат: { $score }. Чтобы улучшить его, отмените прыжки или начните заново.
private-entry-short-of-par = Ваш результат: { $score }. Для третьей звезды начните заново и уложитесь в эталон. Этот результат не пропадёт.
private-entry-fixed = Ваш результат: { $score }.
share-line = onepeg { $date } · { $score } · { $streak } { $squares }
share-streak = серия { $days }
share-practice = тренировка
share-copy = Скопируйте и делитесь где угодно:
send-link = Ссылка: { $link }
send-code = Код: `{ $code }`. Чтобы сыграть в любом канале, укажите его в `/peg start` как `pegs`.
send-moves = Решение: ||{ $moves }||
results-heading = **Результаты** · { $title }
stars-heading = **Звёзды за задачи дня** · { $period }
stars-empty = Звёзд здесь пока нет. `/peg today` откроет задачу дня.
results-empty = В этом рейтинге нет результатов. `/peg today` откроет сегодняшнюю задачу.
streaks-heading = **Серии в задаче дня**
streaks-heading-season = **Серии в задаче дня** · сезон { $season }
streaks-empty = Здесь ни у кого нет серии. Начните свою: `/peg today`.
date-unreadable = «{ $typed }» — не дата. Пишите так: `{ $example }` или `вчера`.
date-no-such-day = «{ $typed }» — такого дня нет в календаре с 1970 года. Пишите так: `{ $example }`.
date-short-year = В записи «{ $typed }» неясно, где год. Укажите его полностью: `{ $example }`.
date-ambiguous = «{ $typed }» — это либо { $one }, либо { $other }. Начните с года: `{ $example }`.
date-wrong-weekday = В записи «{ $typed }» не тот день недели: это { $date }.
date-future = Этот день ({ $date }) здесь ещё не наступил. Новая задача дня появится { $when }.

## Levels

levels-heading = **Ваши уровни**
levels-solved = Пройдено уровней: { $solved } из { $total } · ★ { $stars }
levels-legend = -# 1️⃣ решено · 2️⃣ без подсказок · ⭐ ещё и по эталону: все три звезды
levels-next = Дальше — **уровень { $level }**. { $lesson }
levels-ranking = **Уровни** · { $period }
levels-score =
    { $solved ->
        [one] { $solved } уровень
        [few] { $solved } уровня
       *[many] { $solved } уровней
    }, { $unassisted } без подсказок · ★ { $stars }
levels-empty = Здесь ещё нет пройденных уровней. `/peg levels` откроет первый.

## Discord: records

stats-heading = **Статистика** · { $player }
stats-unplayed = Статистики пока нет. Начать можно с `/peg levels`.
stats-board =
    Сыграно игр: { $played }
    Минимум фишек: { $fewest }
    Игр до одной фишки: { $wins } ({ $unassisted } без подсказок) · ★ { $stars }
    Нерешённые старты: { $unsolved }
stats-dailies = Решено задач дня: { $solved } · ★ { $stars }
stats-figures = Решено фигур: { $solved } из { $total } · { $figures }
stats-last-bar = { $pegs }+ фишек
stats-streak = 🔥 Серия в задаче дня: { day-count }
stats-longest-streak = Лучшая серия: { day-count }
leaderboard-heading = **Рейтинг** · { $board } · { $period }
leaderboard-all-boards = Все доски
leaderboard-week = эта неделя
leaderboard-last-week = прошлая неделя
leaderboard-month = этот месяц
leaderboard-last-month = прошлый месяц
leaderboard-all-time = всё время
leaderboard-season = сезон { $season }
leaderboard-no-win = лучший итог: { peg-count }
leaderboard-wins =
    { $puzzles ->
        [one] решена { $puzzles } задача
        [few] решены { $puzzles } задачи
       *[many] решено { $puzzles } задач
    }, { $helped ->
        [0] без подсказок
       *[other] { $helped } с подсказкой
    }{ $repeats ->
        [0] { "" }
        [one] , плюс { $repeats } повтор
        [few] , плюс { $repeats } повтора
       *[many] , плюс { $repeats } повторов
    }
leaderboard-own-rank = Ваше место: { $rank } из { $total }.
leaderboard-not-ranked = Вас нет в этом рейтинге.
leaderboard-empty = Результатов здесь пока нет. Начните игру: `/peg start`.
me-heading = **Ваши настройки** на всех серверах
me-ping-on = `ping`: бот упоминает вас, когда приходит ваша очередь.
me-ping-off = `ping`: бот не упоминает вас, когда приходит ваша очередь.
me-text-on = `text`: доски, видные только вам, описаны словами.
me-text-off = `text`: доски, видные только вам, показаны картинками.
forget-question = Стереть ваши ID, имя, статистику и серии на всех серверах и покинуть все игры? Отменить это нельзя. Результаты товарищей по команде сохранятся.
forget-done = Ваши данные стёрты: если сыграете снова, начнёте с нуля. Если вас исключил ведущий или администратор, это остаётся в силе, а сегодняшняя задача дня второй раз в рейтинг не пойдёт.

## Discord: managing a server

settings-heading = **Настройки**
settings-board = Доска по умолчанию: { $board }
settings-untimed = Время до перерыва по умолчанию: без таймера
settings-minutes = Время до перерыва по умолчанию: { minute-count }
settings-time-zone = Часовой пояс: `{ $zone }`, сейчас там { $time }
settings-daily-on = Задача дня: в { $channel } в { $hour }:00, по понедельникам — с пьедесталом
settings-daily-off = Задача дня: не объявляется
settings-daily-lost = ⚠️ Задача дня: не объявляется, потому что её канал удалён
settings-role = Уведомление о задаче дня: { $role }
settings-role-none = Уведомление о задаче дня: никому. Роль задаётся в `daily_role`
settings-role-lost = ⚠️ Уведомление о задаче дня: никому, потому что роль удалена. Задайте другую в `daily_role`
settings-language = Язык общих сообщений: { $language }
settings-language-auto = Язык общих сообщений: как у того, кто начинает игру
settings-together-on = Общая задача дня: включена. Её можно решать в канале, где ответ видят другие
settings-together-off = Общая задача дня: отключена. Все решают её в одиночку, так что спойлеров не будет
daily-channel-trial = Здесь будет объявляться задача дня.
daily-channel-forbidden = Боту нельзя писать в { $channel }, поэтому ничего не изменилось. Дайте ему там права: { $permissions }.
daily-channel-locked = Писать в { $channel } нельзя из-за блокировки, поэтому ничего не изменилось.
daily-channel-refused = Discord отклонил сообщение в { $channel }, поэтому ничего не изменилось: { $reason }.
daily-channel-failed = Боту не удалось написать в { $channel }, поэтому ничего не изменилось. Попробуйте чуть позже.
season-question = Начать сезон { $season }? Здесь появятся итоги нынешнего, а рейтинги начнутся с нуля. Ничего не удаляется.
season-begun = Сезон { $season } начался.
unrank-question = Убрать игрока **{ $player }** из рейтингов сервера? Играть это не помешает.
unrank-done = Игрока больше нет в рейтингах. Вернуть можно через `/peg-admin remove` с `restore:true`.
unrank-restored = Игрок участвует в рейтингах.
export = Все результаты сервера: по строке на каждого игрока, которому они засчитаны.
export-alt = Результаты в CSV
export-part = { export } Файл большой, поэтому сжат: это часть { $part } из { $parts }.
export-part-alt = Результаты в сжатом CSV

## Discord: refusals

confirm-restart = Начать заново? Сделанные прыжки пропадут.
confirm-end = Завершить игру? Вернуться к ней будет нельзя.
confirm-restart-private = Начать заново? В счёт пойдёт: { take-back-count }. Ваш лучший результат не пропадёт.
refused-closed = Та игра завершена. `/peg board` покажет текущую, а `/peg start` начнёт новую.
refused-finished = Прыжков больше нет. Нажмите **Следующая задача**, **Отменить** или **Заново**.
refused-finished-private = Прыжков больше нет. Нажмите **Отменить** или **Заново**.
refused-private-board = Это ваша личная доска. `/peg start` начнёт игру для всего канала.
refused-paused = В игре перерыв. Чтобы играть дальше, нажмите **Продолжить**.
refused-not-paused = Перерыва нет, играйте дальше.
refused-not-finished = Разбор доступен после игры. Играйте, пока есть прыжки.
refused-still-in-play = Решение можно показать после игры или в перерыве.
refused-not-your-turn = Не ваша очередь: ходит **{ $mover }**.
refused-several-suggested = Сейчас не ваш ход: посоветовать можно только один прыжок.
refused-turn-has-come = Теперь ваш ход: прыгайте сами.
refused-not-seated = Вы не за столом. Занять место: `/peg join`.
refused-not-team = Это может только команда.
refused-not-host = Это может только ведущий, **{ $host }**, или модератор.
refused-not-host-in-play = Во время игры это может только ведущий, **{ $host }**, или модератор.
refused-hints-off = Эта игра идёт без подсказок.
refused-hint-needs-a-seat = Подсказки — для тех, кто за столом. Как ведущий, вы можете вызвать `/peg solve`.
refused-latecomer = Вы сели за стол, когда игра уже остановилась, так что сначала решают остальные. Повторите через две минуты после конца игры или через час после начала перерыва.
refused-before-joining =
    Прыжки, сделанные до вашего прихода, может отменить только ведущий. { $jumps ->
        [0] Здесь все прыжки такие.
       *[other] Вы можете отменить { jump-count }.
    }
refused-no-host = Это может только ведущий. Его нет: нажмите **Сесть**, чтобы им стать.
refused-already-seated = Вы уже за столом.
refused-table-full =
    Стол занят: за ним всего { $seats ->
        [one] { $seats } место
        [few] { $seats } места
       *[many] { $seats } мест
    }. Кнопка **Новый стол** откроет ещё один, в ветке.
refused-no-seat-free = Все места заняты. Вы сможете сесть, когда кто-нибудь уйдёт.
refused-removed = Вас исключили из этой игры, и вернуться в неё нельзя. Можно сыграть в следующей.
refused-target-not-in-game = Этого человека нет в игре.
refused-removing-self = Чтобы уйти самим, введите `/peg leave`.
refused-own-helper = Помощником должен быть кто-то другой.
refused-no-helper = У вас нет помощника. Назначьте его: `/peg helper`.
refused-helper-was-removed = Этого человека исключили из игры, выберите другого.
refused-nobody-to-pass-to = Вы играете в одиночку, передать очередь некому.
refused-mover-not-idle = Дайте игроку **{ $mover }** подумать. Пропустить его можно после двух минут простоя.
refused-peg-cannot-jump = Этой фишке некуда прыгать. Возьмите другую.

problem-stale = Позиция уже изменилась, поэтому ничего не вышло. Попробуйте снова на текущей доске.
problem-stale-private = -# Позиция уже изменилась. Вот доска сейчас.
problem-game-on = Здесь уже идёт игра: **{ $title }**. Если никто не будет играть, стол освободится { $when }. Ведущий может и завершить её: `/peg end`.
problem-game-just-finished = Игра **{ $title }** только что закончилась, и её команда выбирает первой. Стол освободится { $when }.
problem-no-game = Здесь нет игры. Начните её через `/peg start` или вернитесь к `/peg today` или `/peg levels`.
problem-no-such-hole = Нет такой лунки: { $hole }. { $board }: лунки от 1 до { $last }. Другую доску можно выбрать в `board`.
problem-no-such-level = Уровня { $level } нет. Есть уровни от 1 до { $last }.
problem-clash = `{ $one }` и `{ $other }` несовместимы. Оставьте что-то одно.
problem-pegs = { $cause } Доска: { $board }.
problem-too-few-pegs = В задаче нужны хотя бы две фишки, иначе прыгать не через что.
problem-no-jump = Здесь ни одна фишка не может прыгнуть, так что играть не во что.
problem-no-shape = Своей доске нужна форма. Нарисуйте её в `pegs`, например `xx./.#x/.x.`. Для игры подойдёт и `random`.
shape-no-hole = На этой доске нет ни одной лунки.
shape-no-empty-hole = Все лунки заняты, и прыгать некуда. Оставьте одну пустой.
shape-too-many-holes = На доске слишком много лунок: { $holes }. Можно не больше { $most }.
shape-too-large = Ширина доски { $columns }, высота { $rows }. Можно не больше { $most } на { $most }.
shape-sign = Непонятно, что значит «{ $sign }». Пишите `x` для фишки, `.` для пустой лунки, `#` там, где лунки нет, и косую черту между рядами.
shape-spaces = Эти пробелы могут быть и просветами в доске, и просто отступами. Уберите их и пишите `#` там, где лунки нет.
shape-game-id = В идентификаторе игры идут ширина и высота, двоеточие и `P`, `H` или `O` для каждой клетки, например `3x2:PPHOPP`. Случайное зерно не подходит.
shape-game-id-length = В идентификаторе игры нужна буква для каждой клетки. Клеток: { $cells }. Букв: { $letters }.
damaged-code = Код задачи повреждён или обрезан. Скопируйте его ещё раз целиком.
link-without-code = В этой ссылке нет кода задачи. Откройте её и нажмите «Послать задачу», чтобы получить ссылку с кодом.
unsolvable-pegs = У этой позиции нет решения. Добавьте, переставьте или уберите фишку.
unsolvable-start = { $start }: решения нет. Оно есть с такими пустыми лунками: { $holes }.
unsolvable-finish = { $start }: в лунке { $hole } не закончить. Последняя фишка может остаться в лунках: { $finishes }.
unsolvable-finish-alone = { $start }: в лунке { $hole } не закончить.
unsolvable-others-unsure = Насчёт остальных лунок тренер не уверен. Можно сыграть и без финишной лунки.
unsolvable-other-starts = Закончить в лунке { $hole } можно, если начать с одной из этих пустых лунок: { $holes }.
problem-figure = Фигуры бывают только на английской доске. Уберите `board` и `empty`.
problem-key-withheld = Пока идёт игра, решение в этом канале получает только ведущий.
problem-no-par-line = Не удалось вовремя найти это решение. Попробуйте ещё раз чуть позже.
problem-kept-secret = Без спойлеров: другие ещё могут решать эту задачу дня, поэтому прыжки видит только команда.
problem-daily-is-private = На этом сервере задачу дня решают в одиночку. Откройте её: `/peg today`.
problem-server-only = Это работает только на сервере, куда добавлен бот.
problem-only-private = Здесь Discord показывает мои ответы только вам, поэтому общую игру начать нельзя. Модератор может разрешить внешние приложения или добавить бота. А в одиночку играть можно:
problem-cannot-be-timed = Бота нет в этом чате, поэтому игра здесь без таймера. Уберите `minutes`.
problem-not-manager = Для этого нужно право «Управлять сервером».
problem-never-played = У этого человека нет игр на сервере, поэтому нет и места в рейтингах.
problem-season-begun = Этот сезон уже начался.
problem-no-such-season = Сезона { $asked } нет. На этом сервере идёт сезон { $current }.
problem-time-zone = «{ $typed }» — не часовой пояс, поэтому ничего не изменилось. Укажите город латиницей или смещение, например `UTC+05:30`. Может быть, один из этих? { $zones }
problem-busy = Бот сейчас занят, поэтому ничего не сделано. Попробуйте чуть позже.
problem-crashed = В боте произошла ошибка, поэтому ничего не сделано. Если это повторяется, сообщите его оператору.
problem-storage = База данных недоступна боту, поэтому это не сохранилось. В игре всё по-прежнему. Попробуйте снова, а если это повторяется, сообщите оператору бота.

input-not-a-choice = Для `{ $option }` выберите одно из значений: { $choices }.
input-out-of-range = Для `{ $option }` нужно число от { $least } до { $most }.
input-not-positive = Для `{ $option }` нужно число не меньше 1.
input-not-a-person = В `{ $option }` нужно указать человека.
input-no-page = У этого бота больше нет страницы в браузере. Игра продолжается здесь.
input-bot = Это бот. Укажите человека.
input-everyone = Задача дня никогда не упоминает всех, поэтому ничего не изменилось. Выберите роль, которую участники берут сами.
input-not-a-role = Такой роли нет, поэтому ничего не изменилось.
input-unpingable = Бот не может упомянуть { $role }, поэтому ничего не изменилось. В настройках роли разрешите всем её упоминать.
input-needless-scope = `period` подходит для рейтингов «Решённые задачи» и «Звёзды за задачи дня», а `board` — только для первого. Здесь уберите этот параметр.
input-unknown = Бот не знает такой команды. См. `/peg help`.
input-unknown-button = Эта кнопка больше не работает. `/peg board` покажет текущую доску, а `/peg today` откроет задачу дня.
input-too-fast = Слишком быстро. Подождите несколько секунд и повторите.

unsent-permission = Игра сохранена, но боту не хватает прав, чтобы писать здесь. Попросите модератора выдать их: { $permissions }.
unsent-locked = Игра сохранена, но ветка заблокирована. Попросите модератора разблокировать её.
unsent-kept-private = Discord показал это только вам. Остальные увидят позицию, когда нажмут на доску.
unsent-private-thread = Это приватная ветка. Упомяните здесь бота, чтобы добавить его: до этого работают кнопки и `/jump`, но он не слышит прыжков из чата и не может писать сам.
unsent-refused = Игра сохранена, но Discord отклонил сообщение: { $reason }. `/peg board` покажет позицию.
unsent-file = -# Бот не может отправлять сюда картинки. Возможно, ему нужно право «Прикреплять файлы».
unsent-document = **Не удалось отправить файл.** Возможно, боту нужно право «Прикреплять файлы».
unsent-other = Игра сохранена, но Discord не принял сообщение. `/peg board` покажет доску.
unsent-in-doubt = Игра сохранена, но сообщение могло не отправиться. Если его не видно, введите `/peg board`.
not-invited = На сервере есть команды бота, но нет его самого. Кнопки работают, а прыжки текстом, упоминания и объявление задачи дня — нет. Администратор может пригласить бота: <{ $link }>
permission-view = «Просмотр канала»
permission-send = «Отправлять сообщения»
permission-send-in-threads = «Отправлять сообщения в ветках»
permission-attach = «Прикреплять файлы»
permission-all = «Просмотр канала», «Отправлять сообщения», «Отправлять сообщения в ветках» и «Прикреплять файлы»

## Discord: help

help-contact = Сообщить о проблеме: { $contact }
help-brief =
    Прыгайте фишкой через соседнюю в пустую лунку за ней и постарайтесь оставить одну фишку. `/peg start` начнёт игру, остальное — в `/peg help`.
    Боту также можно написать прыжок, например `4 через 2`, или `board`, `join`, `undo`, `hint`.
help-overview =
    { "**" }Солитер в компании**
    Прыгайте фишкой через соседнюю в пустую лунку. Соседняя снимается. Постарайтесь оставить одну фишку!
    Играйте в одиночку или командой до четырёх человек.
help-manager = -# Вам как администратору доступна и команда `/peg-admin settings`.
help-commands =
    { "**" }Команды**
    - **Игра:** `/peg start`, затем кнопки прыжков или `/jump`
    - **Обучение:** `/peg levels`
    - **Задача дня:** `/peg today` в одиночку (с рейтингом) или `/peg daily` вместе
    - **Места:** `/peg join`, `/peg leave`, `/peg skip`, `/peg helper`, `/peg remove`
    - **История:** `/peg undo`, `/peg redo`, `/peg restart`, `/peg end`, `/peg log`
    - **Показать доску снова:** `/peg board`, с `text` — для чтения с экрана
    - **Тренер:** `/peg hint`, `/peg solve`, `/peg key`, `/peg review`
    - **Вы:** `/peg me`, `/peg stats`, `/peg leaderboard`, `/peg forget`
    - **На бумаге:** `/peg kit`
help-rules =
    { "**" }Правила**
    - Фишка прыгает по прямой через одну соседнюю в пустую лунку сразу за ней. Соседняя фишка снимается.
    - На треугольниках и шестиугольнике шесть направлений. На остальных досках прыгают вбок, вверх и вниз.
    - Игра окончена, когда прыжков больше нет. Задача решена, если осталась одна фишка: в любой лунке, а если есть флажок — в лунке с ним.
    - В команде от одного до четырёх человек. Игрок делает два прыжка, затем очередь следующего. Каждый прыжок цепочки считается отдельно.
    - Пока ждёте, нажмите на прыжок, чтобы его посоветовать. Решает тот, чей ход.
    - Сесть за стол и уйти можно в любой момент. После двух минут простоя команда может передать очередь дальше.
    - Отменять прыжки может любой в команде. Сделанные до вашего прихода отменяет только ведущий.
    - В игре с таймером есть перерыв, обычно через 15 минут. Ничего не пропадает.
help-notation =
    { "**" }Запись прыжков**
    Номера относятся к лункам, а не к фишкам. Всё это один и тот же прыжок:
    - `4 через 2 в 1`, `4 через 2`, `4 в 1`
    - `4-1`, `4-2-1`, `4 2 1` и `4 ↗ 1`, как на кнопке

    На досках с квадратной сеткой можно указывать столбцы и ряды: `d2-d4`.
    Можно записать несколько прыжков подряд, `4 через 2, 6 через 5`, или цепочку лунок, `4-1-6`. Сыграны будут либо все, либо ни один.
    Введите `/jump` или упомяните бота перед прыжком. В личных сообщениях достаточно самого прыжка.
help-scoring =
    { "**" }Звёзды и оценки**
    - ★ — за решение задачи, ★★ — без подсказок, ★★★ — ещё и по эталону. Сохраняется лучший результат.
    - **Эталон** — наименьшее число ходов для решения. Прыжки одной фишкой подряд считаются одним ходом.
    - После подсказки или любой другой помощи задача на 24 часа получает у вас пометку **«с подсказкой»**.
    - За полные доски (кроме своих) и фигуры дают ещё и звание: «Гений» за 1 оставшуюся фишку, «Умница» за 2, «Неплохо» за 3, а если больше — «Тренируйтесь». За центр английской доски — «Великий алхимик».
    - Результат засчитывается всем, кто прыгал. Скорость ничего не даёт.

    Место в `/peg leaderboard` зависит от числа разных решённых задач, прежде всего — без подсказок. Зеркальные считаются одной. Другие рейтинги — там же, в меню.
help-tips =
    { "**" }Советы для начала**
    - Освобождайте углы пораньше: через угловую фишку не перепрыгнуть.
    - Держите фишки вместе.
    - Проверяйте, можно ли снова занять освобождённую лунку.
help-starts =
    { "**" }Лёгкие и трудные старты**
    На двух малых треугольниках, английской и асимметричной досках и доске Виглеба решается любой старт, на остальных — лишь некоторые. Выберите старт через `empty` в `/peg start`. На треугольнике:
    - Лунки 4, 6 и 13 — самые лёгкие.
    - Углы, 1, 11 и 15, — средние.
    - Лунки 5, 8 и 9 — самые трудные.

    На английской доске проще всего начать с фигуры `cross` (крест). Задача дня лёгкая в понедельник и усложняется к воскресенью.
help-levels =
    { "**" }Уровни и другие задачи**
    - `/peg levels` ведёт от двух фишек до полных досок. Вашу доску видите только вы.
    - Уровни 61–72 — курс по решению английской доски.
    - В `/peg start` есть ещё: `level` — пройти уровень вместе, `random` — новая задача, `pegs` — ваша собственная, например `1, 3, 5-9`.
    - Добавьте `finish`, чтобы задать лунку для последней фишки.
    - `board:custom` — любая форма: задайте `random` или нарисуйте её в `pegs`, например `xx./.#x/.x.`.
    - У уровней свой рейтинг.
help-daily =
    { "**" }Задача дня**
    - Её открывает `/peg today`, и вашу доску видите только вы. В понедельник она лёгкая, а к воскресенью трудная.
    - В зачёт идёт лучший результат: меньше фишек, затем больше звёзд, затем меньше **отмен** (отменённых прыжков).
    - Пробовать можно до двух часов ночи по времени сервера.
    - Звёзды копятся всю неделю, и в понедельник трое лучших попадают на пьедестал.
    - Кнопка **Поделиться** публикует результат без спойлеров: 🟩 — прыжок, 🟨 — прыжок, который вы отменяли.
    - `/peg daily` — общая игра. Она продлевает серию, но не идёт в рейтинг.
    - Прошедшая дата в `date` — просто тренировка.
help-privacy =
    { "**" }Конфиденциальность**
    - Бот хранит ваш ID и отображаемое имя в Discord, места за столами, прыжки, результаты, личные доски, настройки и то, в каких задачах вы недавно получали помощь. Текст чата не хранится. Кнопка **Открыть в браузере** создаёт один файл куки.
    - Ваши результаты видны только на сервере, где вы играли. Его администраторы могут их экспортировать.
    - Игра, которую не трогали 90 дней, завершается, а завершённые игры стираются через 30 дней. Данные сервера стираются через 30 дней после удаления с него бота.
    - `/peg forget` сразу и везде стирает ваши ID и имя. Исключение из игры или рейтингов и отметки о полученной помощи или сыгранной задаче дня хранятся свой обычный срок под хешем вашего ID с секретным ключом.
    - Копия базы данных, которая создаётся перед обновлением, стирается через семь дней.

## Discord: the descriptions of commands and options, in at most 100 characters

command-jump = Прыгнуть на доске канала или на своей
command-jump-move = Прыжок, например 4 через 2, или несколько
command-peg = Солитер в компании
command-admin = Управление солитером на сервере
option-board = Какая доска
option-empty = Лунка, пустая в начале
option-figure = Классическая фигура на английской доске
option-level = Уровень от 1 до 72
option-pegs = Своя позиция: лунки с фишками, например 1, 3, 5-9, либо рисунок, код, ссылка или ID игры
option-jumps = Сколько прыжков
option-player = Кто
command-board = Показать доску снова
command-board-text = Только вам, словами
command-daily = Решать задачу дня вместе; одиночная игра получит пометку «с подсказкой»
command-end = Завершить игру
command-export = Скачать все результаты в CSV
command-forget = Стереть ваши ID и имя везде
command-help = Как играть
command-help-topic = О чём почитать
command-helper = Назначить того, кто может прыгать за вас
command-helper-user = Не указывайте, чтобы убрать помощника
command-hint = Показать фишку, а затем прыжок
command-join = Занять место
command-key = Посмотреть всё решение с начала (ведущий)
command-kit = Доска, фишки и правила для печати
command-kit-paper = Формат бумаги
command-leaderboard = Рейтинги сервера
command-leaderboard-by = Какой рейтинг
command-leaderboard-period = Неделя, месяц или всё время
command-leaderboard-season = Прошлый сезон, по номеру
command-leave = Освободить место
command-levels = Посмотреть прогресс в уровнях и сыграть следующий
command-log = Кто как прыгал
command-me = Показать или изменить ваши настройки
command-me-ping = Упоминать меня, когда моя очередь
command-me-text = Описывать личные доски словами
command-redo = Вернуть отменённые прыжки
command-remove = Исключить игрока из игры (ведущий)
command-reset = Опубликовать итоги и начать новый сезон
command-restart = Начать ту же задачу заново
command-review = Пересмотреть оконченную игру и увидеть свои ошибки
command-settings = Показать или изменить настройки сервера
command-settings-board = Доска по умолчанию
command-settings-daily-channel = Где объявлять задачу дня
command-settings-daily-hour = В котором часу её объявлять
command-settings-daily-off = Больше не объявлять
command-settings-daily-role = Какую роль упоминать, когда выходит задача дня
command-settings-daily-role-off = Больше не упоминать эту роль
command-settings-daily-together = False — задачу дня решают только в одиночку, без спойлеров
command-settings-language = Язык общих сообщений
command-settings-minutes = Минут до перерыва по умолчанию; 0 — без таймера
command-settings-time-zone = Например, Europe/Moscow
command-skip = Передать очередь
command-solve = Узнать, какие прыжки ещё выигрывают
command-start = Начать игру в этом канале

command-start-finish = Лунка, где должна остаться последняя фишка
command-start-random = Новая задача, у которой есть решение
command-start-hints = False — подсказки доступны только ведущему
command-start-host-only = Вести игру, не занимая места, как учитель
command-start-minutes = Минут до перерыва; 0 — без таймера
command-start-seats = Сколько мест за столом
command-stats = Результаты игрока
command-stats-player = Не указывайте, чтобы увидеть свои
command-today = Решать задачу дня в одиночку (с рейтингом)
command-today-date = Прошедшая дата для тренировки: вчера или 2026-12-25
command-undo = Отменить прыжки

command-unrank = Убрать игрока из рейтингов
command-unrank-restore = Наоборот, вернуть

## Discord: the choices of options

choice-board =
    { $name ->
        [triangle] Треугольник, 15 лунок
        [triangle21] Большой треугольник, 21 лунка
        [triangle28] Огромный треугольник, 28 лунок
        [hexagon] Шестиугольник, 37 лунок
        [french] Французская доска, 37 лунок
        [asymmetric] Асимметричный крест, 39 лунок
        [diamond41] Ромб, 41 лунка
        [wiegleb] Крест Виглеба, 45 лунок
        [custom] Своя форма, нарисованная или случайная
       *[english] Английская доска, 33 лунки
    }
choice-figure =
    { $name ->
        [cross] Крест, 6 фишек
        [plus] Плюс, 9 фишек
        [fireplace] Камин, 11 фишек
        [pyramid] Пирамида, 16 фишек
        [arrow] Стрела, 17 фишек
       *[diamond] Ромб, 24 фишки
    }
choice-grade =
    { $name ->
        [gentle] Лёгкая
        [medium] Средняя
       *[hard] Трудная
    }
choice-language-auto = Как у того, кто начинает игру
choice-paper =
    { $name ->
        [a4] A4
       *[letter] US Letter
    }
choice-by =
    { $name ->
        [stars] Звёзды за задачи дня
        [today] Задача дня
        [streaks] Серии в задаче дня
        [levels] Пройденные уровни
       *[puzzles] Решённые задачи
    }
choice-period =
    { $name ->
        [week] Эта неделя
        [last_week] Прошлая неделя
        [month] Этот месяц
        [last_month] Прошлый месяц
       *[all] Всё время
    }
choice-topic =
    { $name ->
        [rules] Правила
        [commands] Все команды
        [notation] Запись прыжков
        [scoring] Звёзды и оценки
        [tips] Советы для начала
        [starts] Лёгкие и трудные старты
        [levels] Уровни и другие задачи
        [daily] Задача дня
       *[privacy] Конфиденциальность
    }

## The page: the game. This is plain text.

web-hole-peg = Лунка { $hole }, фишка
web-hole-empty = Лунка { $hole }, пусто
web-no-hole-here = Ряд { $row }, столбец { $column }, лунки нет
web-hole-landing = Лунка { $hole }, пусто, сюда можно прыгнуть
web-how-to = Нажмите на фишку, затем на лунку, куда она прыгнет.
web-last-jump = { $player }: прыжок { $jump }.
web-you-undid = Вы отменили { jump-count }.
web-pegs-left = На доске { peg-count }.
web-your-turn = { peg-count }. Ваша очередь, прыжок { $number } из 2.
web-their-turn = { peg-count }. Ходит { $mover }, прыжок { $number } из 2.
web-mover-idle = { $mover } не прыгает уже две минуты, и команда может передать очередь дальше.
web-no-suggestion = Здесь появятся советы команды.
web-may-suggest = Пока ждёте, передвиньте фишку, чтобы дать совет.
web-away = не здесь
web-here = здесь
web-title-your-turn = Ваш ход
web-mover-gone = { $mover } не на странице, и команда может передать ход.
web-log-jump = { $jump } — { $player }
web-you = вы
web-host = ведущий
web-you-host = вы, ведущий
web-remove-button = Исключить
web-remove = Исключить игрока { $player }
web-winning-jumps =
    { $jumps ->
        [1] Ещё выигрывает этот прыжок: { $list }.
        [one] Ещё выигрывает { $jumps } прыжок: они отмечены стрелками.
        [few] Ещё выигрывают { $jumps } прыжка: они отмечены стрелками.
       *[many] Ещё выигрывают { $jumps } прыжков: они отмечены стрелками.
    }
web-winning-unsure = Все прыжки со стрелкой выигрывают. В некоторых других тренер не уверен.
web-best-jumps = После любого прыжка со стрелкой ещё возможен итог: { peg-count }.
web-step = Прыжок { $number } из { $total }: { $jump }.
web-step-slip = Прыжок { $number }, { $jump }, испортил концовку. Лучше было { $better }.

## The page: questions and refusals

web-confirm-removal = Исключить игрока { $player }? Вернуться в эту игру будет нельзя. Ссылки на стол перестанут работать, и зрителям понадобится новая.
web-confirm-leaving = Уйти из-за стола? Чтобы вернуться, может понадобиться ссылка от кого-то из игроков.
web-forgotten = Ваше имя, игры и результаты стёрты.
web-not-copied = Браузер не скопировал ссылку. Она выделена, скопируйте её сами.
web-not-forgotten = Сервер не ответил, поэтому данные могли не стереться. Повторите попытку.
web-confirm-forget = Стереть с этого сайта ваше имя, игры и результаты, на всех связанных устройствах? У товарищей по команде всё останется. Отменить это нельзя.
web-peg-stuck = Фишке { $hole } некуда прыгать. Нужна соседняя фишка и пустая лунка сразу за ней.
web-no-landing = В лунку { $hole } этой фишке не прыгнуть. Доступные лунки подсвечены.
web-pick-up-first = Эта лунка пуста. Сначала возьмите фишку.
web-watching = Вы зритель, ходит { $mover }. Нажмите «Сесть», если есть свободное место.
web-unseated = Пока вас не было, ваше место освободили. Нажмите «Сесть», чтобы вернуться.
web-not-seated = Это может только игрок за столом. Нажмите «Сесть», если есть свободное место.
web-not-host = Сейчас это может только ведущий, { $host }.
web-table-full = Мест нет, поэтому вы зритель.
web-removed = Вас исключили из этой игры, и вернуться в неё нельзя.
web-removing-self = Чтобы уйти самим, нажмите «Уйти».
web-private-board = Это ваша личная доска с задачей дня: задачу не сменить, и место здесь одно.
web-game-in-the-way = Эта игра ещё идёт в своём канале. Доиграйте её или попросите ведущего завершить её там.
web-only-for-guests = Эта игра идёт в Discord, поэтому это делается там.
web-stale = Позиция уже изменилась. Вот доска сейчас.
web-bad-name =
    Введите имя длиной от 1 до { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[many] { $limit } символов
    }.
web-name-taken = Это имя за столом уже занято. Выберите другое.
web-no-cookie = Для игры нужны куки. Разрешите их для этого сайта.
web-link-void = Ссылка не работает. Попросите у игроков новую.
web-invite-local = Эта ссылка работает только на этом компьютере. Для друзей в вашей сети запустите onepeg с --listen 0.0.0.0:8015 или задайте public_url.
web-no-seat = За тем столом у вас больше нет места, поэтому вот ваша доска. Чтобы вернуться, попросите у игроков ссылку.
web-shut-out-of-discord =
    Ссылка уже использована, устарела или заменена. Она срабатывает один раз в течение { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
       *[many] { $minutes } минут
    } и
    даёт доступ на { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    }. Чтобы получить новую, нажмите под доской в Discord «Ещё», затем «Открыть в браузере».
web-offline = Связь потеряна. Пробуем снова… Ваши ходы будут сделаны, когда она вернётся.
web-too-fast = Слишком много сразу. Немного подождите и повторите.
web-too-many-tables = Из вашей сети слишком часто открывали столы или садились за них. Повторите через минуту.
web-too-large = Сообщение слишком велико, поэтому ничего не сделано.
web-unreadable = Сервер не понял запрос, поэтому ничего не сделано. Обновите страницу.
web-busy = Сервер сейчас занят, поэтому ничего не сделано. Попробуйте чуть позже.
web-failed = Не получилось, в игре всё по-прежнему. Попробуйте снова, а если это повторяется, сообщите оператору сайта.
web-not-found = По этому адресу ничего нет.
web-no-such-date = «{ $typed }» — не дата с задачей дня. Укажите дату не раньше 2000 года, начиная с года, например 2027-01-04.
web-future-date = Этот день ещё не наступил: { $date }. Задача появится в полночь по вашему времени.
web-illegal-line = Ходы из этой ссылки сыграть нельзя. { $cause }
web-unreachable = Сервер недоступен. Попробуйте ещё раз.
web-stars = звёзд: { $stars } из 3
web-checking = Проверяем, есть ли решение…
web-solvable = { peg-count }. Решение есть.
web-with = За столом: { $players }
web-your-best = Ваш лучший результат: { $score }
web-streak = Серия: { day-count }.
web-practice = Тренировка: прошедший день в серию не идёт.
web-no-spoilers = Без спойлеров: другие ещё могут решить эту задачу дня.
web-puzzle-note = Открывший эту ссылку решает задачу сам, с начала.
web-solution-note = Открывший эту ссылку сможет пройти ваши прыжки по одному.
web-share-note = Вставьте куда угодно. Ни один прыжок не раскрыт.
web-device-note = Откройте эту ссылку на другом устройстве, и там появятся ваши результаты и игры. Она работает один раз, в течение { $minutes } минут. Никому её не давайте.
web-device-link-void = Ссылка использована, обрезана или ей больше { $minutes } минут. Чтобы получить новую, нажмите «Другое устройство» на первом.
web-same-device = В этом браузере эти результаты уже есть. Откройте ссылку на другом устройстве.
web-confirm-replacing = В этом браузере есть свои результаты и игры. Заменить их теми, что на другом устройстве? Отменить это нельзя.
preview-home = Прыгайте, пока не останется одна фишка, в одиночку или с друзьями, до четырёх игроков. Без регистрации.
preview-daily = Каждый день новая задача, одна для всех. Заработайте звёзды и продолжайте серию.
preview-levels = Уровни от первого прыжка до целой английской доски. Всего их { $levels }.
preview-boards = Выберите или нарисуйте доску, а затем начало, фигуру, случайную задачу или свою расстановку.
preview-editor = Расставьте фишки, узнайте, есть ли решение, и пошлите задачу другу.
preview-puzzle = Задача: { peg-count }. Сможете оставить одну?
preview-line = В записи { jump-count }. Пройдите по шагам и продолжайте с любого места.
preview-device = Эта ссылка перенесёт в этот браузер результаты и игры с другого вашего устройства.
web-wrong-origin = Такой запрос может отправить только страница самого onepeg. При работе через прокси оператору нужно задать public_url.
web-wrong-host = onepeg не знает за собой такого адреса. Оператору нужно задать public_url.

## The page: its headings, buttons and help. None of these takes an argument.

page-language = Язык
page-title = onepeg: солитер в одиночку и в компании
page-needs-script = Для игры нужен JavaScript.
page-board = Доска
page-waiting = Ждём сервер…
page-controls = Управление
page-solver = Анализ
page-invite = Пригласить
page-invite-link = Ссылка-приглашение
page-invite-code = Код ссылки для камеры
page-invite-note = По этой ссылке можно смотреть игру или занять одно из четырёх мест. Каждый по очереди делает два прыжка.
page-new-link = Новая ссылка
page-new-link-note = Новая ссылка закроет доступ всем зрителям.
page-copy = Копировать
page-copied = Скопировано
page-name = Ваше имя
page-close = Закрыть
page-cancel = Отмена
page-replay = Повтор
page-play-alone = Играть в одиночку
page-table = За столом
page-suggestions = Советы
page-sound = Звук
page-log = Запись игры
page-every-jump = К чему ведёт каждый прыжок
page-tap-sets = Что задаёт нажатие на доску
page-tap-finish = Нажмите туда, где должна остаться последняя фишка.
page-tap-pegs = Нажмите, чтобы поставить или убрать фишку.
page-tap-empty = Нажмите на лунку, пустую в начале.
page-tap-shape = Нажмите, чтобы добавить или убрать лунку.
page-mode-empty = Пустая лунка
page-mode-finish = Лунка финиша
page-mode-pegs = Фишки
page-mode-shape = Форма
page-random = Случайная задача
page-records = Ваши результаты
page-sections = Разделы
page-tab-play = Игра
page-tab-daily = День
page-boards = Доски
page-problem = Эта ссылка никуда не ведёт
page-all-levels = Все уровни
page-todays-daily = Решить сегодняшнюю задачу
page-play-from-start = Решить эту задачу
page-play-on = Продолжить отсюда
page-continue = Продолжить
page-edit = Изменить задачу
page-own-pegs = Своя расстановка
page-clear = Очистить
page-fill = Заполнить
page-link = Ссылка
page-result = Ваш результат
page-send-by = Отправить через…
page-tables = Ваши столы
page-device = Другое устройство
page-use-here = Использовать в этом браузере
page-for-table = Вы выбираете для своего стола.
page-streak = Серия
page-longest = Рекорд
page-solved = Решено
page-earlier-month = Предыдущий месяц
page-later-month = Следующий месяц
page-no-records = Доиграйте игру, и она появится здесь.
page-played = Игры
page-fewest = Минимум фишек
page-wins = Игр до одной фишки
page-stars = Звёзды
page-forget = Забыть меня
page-rules = Правила
page-rule-jump = Фишка прыгает по прямой через одну соседнюю в пустую лунку сразу за ней. Соседняя фишка снимается.
page-rule-lines = Прыгают по линиям доски: на треугольниках и шестиугольнике — в шести направлениях, на остальных — вбок, вверх и вниз.
page-rule-end = Игра окончена, когда прыжков больше нет. На полной доске, кроме своей, одна фишка — «Гений», две — «Умница», три — «Неплохо», больше — «Тренируйтесь».
page-rule-stars = За решение задачи дают ★, без подсказок — ★★, а если ещё и по эталону — ★★★.
page-rule-turns = В команде до четырёх человек. Каждый по очереди делает два прыжка, и каждый прыжок цепочки считается отдельно.
page-rule-keys = С клавиатуры: Tab или стрелки выбирают лунку, Enter или пробел — взять фишку и прыгнуть, Escape — положить её.
page-tips = Советы
page-tip-corners = Освобождайте углы пораньше: через угловую фишку не перепрыгнуть.
page-tip-together = Держите фишки вместе.
page-tip-refill = Проверяйте, можно ли снова занять освобождённую лунку.
page-questions = Частые вопросы
page-ask-solvable = Любой ли старт решается?
page-answer-solvable = На двух малых треугольниках, английской и асимметричной досках и доске Виглеба — да. На остальных — не все, но сыграть можно в любом случае. На треугольнике легче всего начинать с лунок 4, 6 и 13, а труднее всего — с 5, 8 и 9.
page-ask-coach = Что делают «Подсказка» и «Анализ»?
page-answer-coach = «Подсказка» называет фишку, а при втором нажатии — прыжок. «Анализ» отмечает все прыжки, которые ещё выигрывают. Ответ либо точен, либо в нём сказано, что уверенности нет.
page-ask-centre = Последняя фишка должна остаться в центре?
page-answer-centre = Нет, годится любая лунка, если нужная не отмечена флажком. А за фишку в центре английской доски дают звание «Великий алхимик».
page-ask-par = Что такое эталон?
page-answer-par = Наименьшее число ходов, за которое решается задача. Ход — это цепочка прыжков одной фишки.
page-ask-stored = Что обо мне хранится?
page-answer-stored = Пока вы не играете — ничего. Затем куки связывают этот браузер с вашими играми, результатами и именем, если вы его укажете. Всё стирается по кнопке «Забыть меня» или после года отсутствия.
page-kit = Игра на бумаге
page-kit-note = Доска, фишки, правила и бланк записи для печати.
page-kit-a4 = Набор, формат A4 (PDF)
page-kit-letter = Набор, формат «Леттер» (PDF)
