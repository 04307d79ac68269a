### Spanish (tú, neutral between Spain and Latin America).
### Model-made, and not yet checked by a native speaker.
###
### peg = ficha; hole = hueco; jump = salto; move (a run of jumps by one peg) = jugada;
### turn (a player's two jumps) = turno; puzzle = reto; peg solitaire = solitario de fichas;
### par = par; star = estrella; assisted = (hecho) con ayuda; solo = a solas; together = en equipo;
### take-back = retroceso; host (starts a game) = anfitrión; operator (runs the program) = operador.

## This language

language-name = Español
language-discord-locales = es-ES es-419

## Lists, numbers and dates

list-none = ninguno
list-separator = ,{ " " }
list-or = { $first } o { $second }
list-and = { $first } y { $second }
more-people = { $others } más
# A no-break space, since a point and a comma are each the decimal mark somewhere.
thousands = { $thousands }{ "\u00A0" }{ $units }
date =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    } { $day } de { month } de { $year }
month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
day-and-month = { $day } de { month }
dates = { $first } – { $last } de { $year }

## The names of things

jump = { $from } sobre { $over } a { $to }
jump-short = { $from } sobre { $over }
board-name =
    { $name ->
        [triangle] Triángulo
        [triangle21] Triángulo de 21
        [english] Tablero inglés
        [triangle28] Triángulo de 28
        [hexagon] Hexágono
        [french] Tablero francés
        [asymmetric] Tablero asimétrico
        [diamond41] Rombo de 41 huecos
        [wiegleb] Tablero de Wiegleb
       *[custom] Tablero a medida
    }
figure-cross = la cruz
figure-plus = el signo más
figure-fireplace = la chimenea
figure-pyramid = la pirámide
figure-arrow = la flecha
figure-diamond = el diamante
puzzle-empty-hole = { $board }, hueco { $hole }
puzzle-figure = { $board }, { $figure }
puzzle-pegs = { $board }, { peg-count }
puzzle-finish = { $title }, meta en el { $hole }
puzzle-level = Nivel { $level }
puzzle-by-hand = { $board }, a mano
puzzle-random = { $board }, al azar
goal-finish = La última ficha debe quedar en el hueco { $hole }.
random-odds = -# Saltando al azar, se resolvería 1 de cada { $games } veces.
move-count =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
par = El par es de { move-count }.
best-known = La mejor marca conocida es de { move-count }.
par-line = El par es de { move-count }: { $line }.
best-known-line = La mejor marca conocida es de { move-count }: { $line }.
par-move = Jugada { $number } de { $total }: { $run }.
moves-and-par = Resuelto en { move-count }; el par es { $par }.
moves-and-centre = Resuelto en { move-count }; el par hasta el centro es { $par }.
moves-and-best = Resuelto en { move-count }; la mejor marca conocida es { $par }.
moves-alone = Resuelto en { move-count }.
what-a-move-is = Los saltos seguidos de una misma ficha cuentan como una jugada.
one-star-with-help = Con ayuda se gana una estrella.
chapter =
    { $name ->
        [together] Todas juntas
        [sweeps] Cadenas
        [corners] Esquinas
        [finishes] El último hueco
        [openings] Una sola entrada
        [course] El curso
       *[boards] Tableros enteros
    }
lesson =
    { $name ->
        [together] Deja una sola ficha. Cada ficha necesita una vecina, así que salta hacia las demás.
        [sweeps] Coloca las fichas para que una se coma varias seguidas. Esa cadena es una jugada.
        [corners] No se puede saltar sobre una ficha en una esquina. Sácala mientras tenga vecina.
        [finishes] Termina en el hueco de la bandera. Imagina el último salto y piensa hacia atrás.
        [openings] Solo un primer salto gana. Busca la ficha más difícil de rescatar y empieza por ahí.
       *[boards] Despeja un lado cada vez y guarda algunas fichas para el final.
    }
lesson-of-level =
    { $level ->
        [1] Salta con una ficha sobre su vecina al hueco vacío de detrás. La ficha saltada se retira. Aquí se salta de lado y en las dos diagonales.
        [2] Deja una sola ficha para ganar. En este tablero se salta de lado, arriba y abajo, pero nunca en diagonal.
        [3] Los saltos seguidos de una ficha son una jugada. El par es el mínimo de jugadas y da la tercera estrella.
        [61] Un trío son tres fichas en línea. Una ayudante salta sobre un extremo, la ficha lejana entra y la ayudante salta de vuelta.
        [62] La ayudante acaba donde empezó, así que puede volver a ayudar. Quita el trío de arriba y luego el de abajo.
        [63] En un sexteto, salta hacia dentro con la esquina exterior más cercana a la ayudante. Dos saltos llenan los huecos que deja, y queda un trío.
        [64] Los bloques se hacen sitio. Quita el trío y el sexteto tendrá un hueco al que saltar.
        [65] Una ficha de un bloque puede ayudar a otro. Quita el sexteto de la derecha y luego el de abajo.
        [66] En la L, la ayudante sale y la esquina entra. Los dos extremos saltan hacia la esquina, la esquina vuelve a entrar y la ayudante regresa.
        [67] Así acaba la partida entera: la L y un último salto al centro.
        [68] Antes de la L va el sexteto de abajo.
        [69] Antes va el sexteto de la derecha. Recorres el tablero en el sentido del reloj.
        [70] Tres sextetos, desde arriba y en el sentido del reloj. Luego la L y el último salto.
        [71] El sexteto de arriba necesita un hueco, y un trío lo abre.
       *[72] Dos tríos, tres sextetos desde arriba en el sentido del reloj, la L y el último salto. Ese es el tablero entero.
    }
course-block =
    { $kind ->
        [three] el trío ({ $holes })
        [six] el sexteto ({ $holes })
        [ell] la L ({ $holes })
       *[last] el último salto ({ $holes })
    }
course-now = Ahora: { $block }.
course-now-helped = Ahora: { $block }, con la ayudante { $helper }.
course-blocks = En orden: { $blocks }.
course-off-route = Te has salido de la ruta. Deshaz para volver, o prueba tu propio camino.
puzzle-daily = Reto diario, { $date }
peg-count =
    { $pegs ->
        [one] { $pegs } ficha
       *[other] { $pegs } fichas
    }
jump-count =
    { $jumps ->
        [one] { $jumps } salto
       *[other] { $jumps } saltos
    }
rating-master-alchemist = Gran alquimista
rating-genius = Genio
rating-pretty-smart = Muy bien
rating-average = Regular
rating-keep-practicing = Sigue practicando
position = Vacíos: { $empty }. Fichas: { $pegs }.
last-jump = Último salto: { $jump }.

## Captions

caption-picked-up = Ficha { $peg } levantada
caption-hint-peg = Mueve la { $peg }
caption-hint-jump = Haz { $jump }
caption-ending = { $rating }: { peg-count }
caption-solved = Resuelto
not-solved = Sin resolver
caption-replay = Repaso
caption-jump = Salto { $number }
caption-move = Jugada { $number } de { $total }
caption-lost = Salto { $number }: error fatal
caption-stranded = El salto { $number } aisló una ficha
caption-better = Mejor: { $jump }
caption-cost-a-peg = Salto { $number }: +1 ficha

## The coach

hint-possible = Aún se puede dejar una sola ficha.
hint-impossible = Desde aquí no puedes dejar una sola ficha. Lo mejor posible es dejar { peg-count }.
hint-lost = Ya no se puede dejar una sola ficha: el error fue el salto { $number }, { $jump }.
hint-best = El mejor final es con { peg-count }.
hint-best-found = Lo mejor que encontró el entrenador es dejar { peg-count }. Quizá se pueda mejorar.
hint-no-single-peg = No se puede dejar una sola ficha.
hint-finish-possible = Aún se puede terminar en el hueco { $hole }.
hint-finish-impossible = No se puede terminar en el hueco { $hole }.
hint-finish-lost = Ya no se puede terminar en el hueco { $hole }: el error fue el salto { $number }, { $jump }.
hint-unsure = El entrenador no sabe si tiene solución.
hint-peg = Mueve la ficha { $peg }.
hint-jump = Prueba { $jump }.
why-one = Ya nada puede llegar a la ficha { $peg }.
why-two = Puedes liberar la { $pegs }, pero no las dos.
why-three = Puedes liberar dos de las fichas { $pegs }, pero no las tres.
why-apart = Las fichas { $pegs } ya no pueden juntarse con las demás.
why-no-finisher = Una ficha avanza de dos en dos, así que solo llegaría a la bandera desde { $holes }. Todos están vacíos.
why-ending =
    { $count ->
        [1] Quedaría una ficha en { $holes }.
       *[other] Quedarían, por ejemplo, { $holes }.
    }
solve-finished = No quedan saltos: la partida termina con { peg-count }.
solve-best = Desde aquí, el mejor final es con { peg-count }.
solve-jump = - { $jump }: { peg-count }
solve-jump-counted =
    { $lines ->
        [one] - { $jump }: { peg-count }, { $written } ruta ganadora
       *[other] - { $jump }: { peg-count }, { $written } rutas ganadoras
    }
solve-jump-wins = - { $jump }: gana
solve-jump-elsewhere = - { $jump }: 1 ficha, en otro hueco
solve-jump-found = - { $jump }: no gana; llega a { peg-count }, quizá menos
solve-jump-unsure = - { $jump }: no se sabe; llega a { peg-count }
solve-line-found = La mejor ruta encontrada: { $jumps }.
solve-line = Una ruta óptima: { $jumps }.
one-route-of-many = Es una de muchas formas de hacerlo.

## Jumps that cannot be played

misread-one-of-several = No se jugó nada, por el salto { $number }. { $cause }
misread-example = 4 sobre 2
misread-empty = No escribiste nada. Escribe un salto como `{ $example }`.
misread-too-long = El texto es demasiado largo: el límite es de { $limit } caracteres.
misread-not-a-jump = «{ $text }» no es un salto. Escribe uno como `{ $example }`.
misread-unknown-word = «{ $word }», en «{ $context }», no es parte de un salto. Escribe uno como `{ $example }`.
misread-coordinates = Esto parece filas y columnas. Indica cada hueco por su número, como en `{ $example }`.
misread-one-stuck-hole = Eso es solo un hueco, y ningún salto sale del { $hole }. Escribe un salto como `{ $example }`.
misread-one-hole = Eso es solo un hueco. La ficha { $hole } puede saltar: { $jumps }.
misread-no-such-hole = No existe el hueco { $hole }. Van del 1 al { $last }.
misread-same-hole = Una ficha no salta sobre sí misma: el { $hole } aparece dos veces.
misread-not-in-line = Los huecos { $from } y { $to } no están en línea.
misread-not-in-square-line = Los huecos { $from } y { $to } no están en línea. Este tablero no tiene diagonales.
misread-too-far = El hueco { $to } está demasiado lejos del { $from }: se salta una sola ficha.
misread-off-the-board = { $from } sobre { $over } caería fuera del tablero.
misread-neighbour = El hueco { $hole } es vecino del { $from }. ¿Querías decir `{ $jump }`?
misread-over-the-landing = El hueco { $hole } está demasiado lejos del { $from } para saltarlo. ¿Querías decir `{ $jump }`?
misread-wrong-landing = { $jump } cae en el { $to }, no en el { $typed }.
misread-wrong-peg = { $from } a { $to } salta sobre el { $over }, no sobre el { $typed }. Si es un segundo salto, escribe `luego` antes.
misread-no-peg = No hay ficha en el { $hole }.
misread-nothing-to-jump = No hay nada que saltar en el { $hole }.
misread-hole-taken = El hueco { $hole } está ocupado, y la ficha debe caer en uno vacío.

## Positions that cannot be read

position-unknown = «{ $text }» no indica huecos. Van del 1 al { $last }, separados por comas o en un rango como 5-9.
position-pair = «{ $text }» parece una fila y una columna. Indica cada hueco por su número, del 1 al { $last }.
position-bad-range = «{ $text }» no es un rango. Pon primero el número menor, como en 5-9.
position-both = El hueco { $hole } aparece vacío y con ficha a la vez.
position-sign-count = El dibujo tiene { $signs } signos, y el tablero, { $holes } huecos.
position-row-length = En la fila { $row }, el dibujo tiene { $signs }, y el tablero, { $holes }.
position-row-count = Filas del dibujo: { $rows }. El tablero tiene { $wanted }.
position-grid = Parece una cuadrícula de { $rows } por { $columns }, pero no contiene la forma del tablero. Usa un mismo signo para todo lo que queda fuera del tablero.
position-other-board = Este dibujo tiene la forma de otro tablero: { $board }. Para usarlo, elige el tablero `{ $name }`.
position-ambiguous = ¿Qué signo es la ficha en este dibujo: { $signs }? Usa x para las fichas y . para los vacíos.

## Refusals that read the same everywhere

refused-too-many-jumps = Son { $typed } saltos, y solo tienes { jump-count } más en este turno. No se jugó nada.
refused-nothing-to-undo = No hay saltos que deshacer.
refused-undo-too-far = Puedes deshacer como máximo { jump-count }, hasta el inicio.
refused-redo-too-far = Puedes rehacer como máximo { jump-count }.
refused-nothing-to-redo = No hay saltos que rehacer.

## The terminal

terminal-opening = { $puzzle }. Las fichas van entre paréntesis.
terminal-commands = Escribe un salto, o help para ver los comandos.
terminal-help =
    Salta con una ficha sobre su vecina al hueco vacío de detrás; la ficha saltada se retira. Deja una sola.
      4 sobre 2  Hace un salto; también valen 4 a 1 y 4-1
      undo [N]   Deshace saltos, y redo [N] los rehace
      hint       Dice qué ficha mover y, luego, el salto
      rewind     Vuelve a antes del error que señaló una pista
      solve      Dice el mejor final posible tras cada salto
      review     Señala los saltos que costaron una ficha, al terminar
      par        Muestra una línea con el mínimo de jugadas
      log        Muestra quién hizo cada salto
      restart    Vuelve a preparar el tablero
      quit       Sale
terminal-player = Jugador { $number }
terminal-alone = Hay { peg-count }. Saltos: { $legal }.
terminal-turn = Hay { peg-count }. Juega { $mover }, salto { $number } de 2. Saltos: { $legal }.
terminal-ending = { $ending }. Escribe review, undo, restart o quit.
terminal-finished = No quedan saltos. Escribe review, undo, restart o quit.
terminal-undo-how-many = Indica cuántos saltos, como en `undo 2` o `redo 2`.
terminal-nothing-to-rewind = El comando rewind vuelve a antes de un salto señalado por una pista.
terminal-rewind = O escribe rewind para volver a antes de ese salto.
terminal-no-par = Este reto no tiene par que mostrar.
terminal-before-slip = El tablero antes del salto { $number }, al que vuelve rewind:

## The printable kit

kit-title = Solitario de fichas: { $puzzle }
kit-rules-heading = Solitario de fichas
kit-rules-note = De uno a cuatro jugadores, en equipo. Dura de 12 a 20 minutos.
kit-ready-heading = Prepara el juego
kit-ready =
    Recorta { $counters } fichas con ayuda de un adulto. Usa papel, no dulces: los dulces pequeños
    pueden causar asfixia. Pon una ficha en cada círculo continuo. Los números son de los huecos,
    así que cada ficha toma el número del hueco donde está.
kit-jump-heading = Salta
kit-jump-triangular = Una ficha salta por una línea, en cualquiera de las seis direcciones.
kit-jump-square = Una ficha salta por una línea, en horizontal o vertical, nunca en diagonal.
kit-jump =
    Pasa sobre una ficha vecina y cae en el hueco vacío justo detrás. Retira la ficha saltada.
kit-turns-heading = Por turnos
kit-turns =
    Cada jugador hace dos saltos y pasa el turno al siguiente. En una cadena cuenta cada salto.
    Todos pueden aconsejar, pero decide quien tiene el turno. Anota cada salto en el registro.
    Un jugador puede tener un ayudante que mueva las fichas que le indique.
kit-undo-heading = Deshacer
kit-undo =
    Lee al revés la última línea del registro: devuelve la ficha, pon otra en el hueco que saltó
    y tacha la línea. Vuelve a jugar quien hizo ese salto.
kit-example-heading = Un primer turno
kit-example-apart = Este ejemplo no es el reto que vas a jugar.
kit-example-jump = Salta { $jump } y retira la ficha del hueco { $over }.
kit-example-end =
    { $counters ->
        [one] Ahora queda { $counters } ficha.
       *[other] Ahora quedan { $counters } fichas.
    }
kit-finish-heading = El final
kit-finish =
    La partida termina cuando no quedan saltos. Cuenta las fichas: una es Genio; dos, Muy bien;
    tres, Regular; y cuatro o más, Sigue practicando.
kit-finish-unrated = La partida termina cuando no quedan saltos. Intenta dejar una sola ficha.
kit-finish-centre = Una en el hueco { $hole } es Gran alquimista.
kit-finish-named = Este reto solo se resuelve si la última queda en el hueco { $hole }, el de la bandera.
kit-finish-again =
    Luego prepara otra vez el tablero, y que empiece el siguiente. A los 15 minutos, toca descansar y
    comparar métodos: ¿qué probaste y qué funcionó? La rapidez no tiene premio.
kit-tips-heading = Consejos
kit-tips =
    Despeja pronto las esquinas: no se puede saltar sobre ellas. Mantén las fichas juntas. Antes de
    vaciar un hueco, mira si podrás volver a llenarlo.
kit-diagram = Salto { $number }: { $jump }
kit-diagram-end =
    { $counters ->
        [one] Queda { $counters } ficha
       *[other] Quedan { $counters } fichas
    }
kit-board-heading = El tablero
kit-board-note = Pon una ficha en cada círculo continuo. Los punteados empiezan vacíos.
kit-scale = Imprime al 100%. Esta línea debe medir 50 mm.
kit-counters-heading = Fichas
kit-counters-note = Recorta los círculos con ayuda de un adulto. Necesitas { $needed }; de repuesto: { $spare }.
kit-log-heading = Registro de saltos
kit-log-note = Anota quién jugó y el salto: desde qué hueco, sobre cuál y a cuál.
kit-log-names = Nombres:
kit-log-attempt = Intento { $number }
kit-log-mover = Quién
kit-log-from = Desde
kit-log-over = Sobre
kit-log-into = A
kit-log-total = Fichas al final:
kit-pencil-heading = Tableros para lápiz
kit-pencil-note = Sombrea los huecos con ficha para guardar una posición o probar una idea.
kit-key-title = Solución: { $puzzle }
kit-key-heading = Solución
kit-key-continued = Solución, continuación
kit-key-note = { one-route-of-many } En cada diagrama, la ficha negra sigue las flechas.

## Discord: the board

former-player = un antiguo jugador
nameless-player = Invitado
board-heading = **{ $title }** · { peg-count }
board-daily = Reto diario, { $day } de { month }
board-last-jump = Último: { $jump }, de { $player }
board-picked-up = Ficha { $peg } levantada. Puede caer en { $holes }.
board-team = Equipo: { $members }
board-host = { $player } (anfitrión)
board-how-to = Toca un salto o escribe `{ $typed }`.
board-how-to-together = Toca un salto. Si no te toca, lo sugieres.
board-how-to-outside = Toca un salto. Tus amigos pueden unirse sin instalar nada.
clock-running = Habrá un descanso { $countdown }.
clock-stopped = Habrá un descanso tras { minute-count } de juego.
clock-untimed = Sin reloj.
minute-count =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
day-count =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }

status-turn = ▶️ Juega **{ $mover }**, salto { $number } de 2
status-turn-helped = ▶️ Juega **{ $mover }**, salto { $number } de 2, con su ayudante { $helper }
status-nobody-seated = No hay nadie en la mesa. Pulsa **Unirse** para jugar.
status-paused = ⏸️ **En pausa** para descansar, tras { minute-count }. Sigue cuando quieras.
status-closed = Esta partida terminó.
status-ended = { status-closed } Empieza otra con `/peg start`.
status-solved = { $stars } **¡{ $rating }!** Queda una ficha, en el hueco { $hole }.
status-starred = { $stars } **¡Resuelto!**
status-well-done = { $stars } **¡Bien hecho!**
status-missed = 🏁 **{ $rating }.** La última ficha está en el hueco { $hole } y debe quedar en el { $finish }.
status-finished = 🏁 **{ $rating }.** Hay { peg-count } y no quedan saltos.
status-best-possible = ¡Desde este inicio no se puede hacer mejor!
status-recorded = Resuelto por { $players }.
status-played = Jugado por { $players }.
status-recorded-assisted = Resuelto con ayuda por { $players }.
status-recorded-both = Resuelto por { $players }, y con ayuda (★☆☆) por { $assisted }.
status-streaks = 🔥 Rachas · { $streaks }
status-streak = { $player }: { day-count }
status-server-streak = este servidor: { day-count }

news-joined = **{ $player }** se unió.
news-left = **{ $player }** se fue.
news-skipped = Se pasó el turno de **{ $player }**.
news-unseated = **{ $player }** parece ausente, así que su asiento queda libre. Puede volver a unirse.
news-still-thinking = **{ $player }** sigue pensando.
news-helper = **{ $helper }** ya puede saltar por **{ $player }**.
news-no-helper = **{ $player }** ya no tiene ayudante.
news-removed = Se expulsó a **{ $player }** de esta partida.
news-undid-one = **{ $player }** deshizo { $jump }.
news-undid-several = **{ $player }** deshizo { jump-count }.
news-redone =
    { $jumps ->
        [one] Se rehízo un salto.
       *[other] Se rehicieron { $jumps } saltos.
    }
news-restarted = Desde cero: intento { $attempt }.
news-resumed = ¡A jugar! { $clock }
news-done = Listo.
suggests-one = { $player } sugiere { $jump }
suggests-several = { $players } sugieren { $jump }
suggestion-made = Has sugerido { $jump }. Repite el salto para retirarlo.
suggestion-withdrawn = Has retirado tu sugerencia.
suggestion-landings = Toca un salto de la ficha { $peg } para sugerirlo.
suggestion-how-to = Toca un salto para sugerirlo.

## Discord: buttons and menus

button-back = Atrás
button-cancel = Cancelar
button-choose-puzzle = Elegir reto
button-confirm = Confirmar
button-course = Aprender el tablero inglés
button-daily = Reto diario
button-this-channel = Este canal
button-set-up = Activar reto diario
button-start-table = Abrir una mesa
button-learn = Aprender
button-daily-private = Desactivar reto en equipo
button-end = Terminar partida
button-figures = Figuras clásicas
button-follow-key = Seguir la solución
button-hint = Pista
button-host-key = Solución
button-join = Unirse
button-keep-exploring = Seguir jugando
button-leave = Salir
button-levels = Niveles
button-log = Registro
button-more = Más
button-new-table = Nueva mesa
button-next = Siguiente
button-next-puzzle = Siguiente reto
button-open-in-browser = Abrir en navegador
button-play = Jugar
button-play-anyway = Jugar igualmente
button-play-alone = Jugar a solas
button-put-down = Soltar
button-random = Al azar
button-redo = Rehacer
button-refresh = Actualizar
button-restart = Reiniciar
button-results = Resultados
button-review = Repasar
button-rewind = Rebobinar
button-share = Compartir
button-send-puzzle = Enviar reto
button-send-solution = Enviar solución
button-show-everyone = Mostrar a todos
button-show-par = Ver el par
button-skip = Pasar
button-still-thinking = Sigo pensando
button-text-board = Tablero en texto
button-try-again = Reintentar
button-undo = Deshacer
menu-jumps = Elige un salto
menu-jump = sobre { $over } a { $to }
menu-figures = Elige una figura
menu-hole = Hueco { $hole }
menu-holes = Huecos { $first } a { $last }
menu-level = { $chapter } · { $board } · { peg-count }
menu-levels = Niveles { $first } a { $last }
menu-asia-pacific = Asia y el Pacífico
menu-europe-africa = Europa y África
menu-americas = América
menu-channels = Elige un canal
menu-topics = Más ayuda
menu-season = Temporada { $season }
menu-solved = Resuelto
menu-unsolved = Aún sin resolver
menu-pegs = Levanta una ficha
menu-peg = Ficha { $peg }
menu-peg-landings = puede caer en { $holes }
page-number = -# Página { $page } de { $pages }

## Discord: what next

more-heading = **{ $title }** · intento { $attempt }
more-commands = -# Las reglas están en `/peg help`, y `/peg me` puede avisarte cuando te toque.
more-private = -# `/peg today` recupera este tablero, con `date` si no es el de hoy. Las reglas están en `/peg help`.
more-level = -# `/peg levels` recupera este tablero, y las reglas están en `/peg help`.
picker-levels = ¿Qué nivel? Todos están abiertos.
picker-random = **{ $board }.** ¿Qué dificultad?
picker-boards = ¿Qué tablero? Todos conservan su asiento.
picker-holes = **{ $board }.** ¿Qué hueco empieza vacío? Suele ser el { $usual }. O prueba un reto al azar.
picker-figures = ¿Qué figura? Todas son del tablero inglés y pueden terminar en el centro.
picker-done = Todo listo: **{ $title }**.
browser-link =
    Juega esta partida tocando las fichas: { $link }
    -# El enlace es solo tuyo y sirve una vez, en los próximos { $minutes } minutos. Ese navegador jugará en tu nombre hasta { $hours } horas.
table-name = Solitario de fichas: { $title }
table-opened = Tu mesa está lista en { $thread }, con el mismo reto.
table-opened-for-class = La mesa está lista en { $thread }, con el mismo reto y el mismo anfitrión.
table-link = Hay otra mesa abierta en { $thread }.
table-not-opened = Para eso, el bot necesita el permiso Crear hilos públicos. O abre tú un hilo y usa `/peg start` en él.
table-no-threads = Este tipo de canal no tiene hilos. Abre uno tú en un canal de texto y usa `/peg start` en él.
table-failed = Discord no abrió el hilo. Inténtalo de nuevo en un momento, o abre uno tú y usa `/peg start` en él.

## Discord: the text board and the log

text-heading = **{ $title }**, con { peg-count }.
text-row = Fila { $number }: { $holes }.
text-column = Columna { $letter }, desde arriba: { $holes }.
text-peg = { $hole } ficha
text-empty = { $hole } vacío
text-empty-holes = Huecos vacíos: { $holes }.
text-recent = Últimos saltos: { $jumps }.
text-legal = Saltos posibles: { $jumps }.
log-heading = **Registro de saltos** · { $title }
log-jump = { $number }. { $jump }, de { $player }
log-empty = Aún no hay saltos.

## Discord: the coach

help-cost = Si ves la ayuda, este reto te contará como hecho **con ayuda** durante { $hours } horas y dará una estrella como máximo. ¿Quieres verla?
help-cost-daily = Si ves la ayuda, tus próximos resultados de hoy contarán como hechos **con ayuda** y darán una estrella como máximo. Tu racha sigue creciendo. ¿Quieres verla?
ask-daily-together = Si juegas el reto diario en equipo, tu intento a solas contará como hecho **con ayuda**. Para ganar las tres estrellas, juégalo antes a solas.
ask-daily-read = Esto muestra saltos del reto diario, así que tu intento a solas contaría como hecho **con ayuda**. Para ganar las tres estrellas, juégalo antes a solas.
ask-helped-attempt = Esta mesa usó ayuda. Si te unes, a ti también te contará este reto como hecho **con ayuda** durante un día.
ask-marked-helper = Recibiste ayuda en este reto. Si saltas por **{ $player }**, su resultado contará como hecho **con ayuda**.
ask-jump = ¿Jugar { $jump }?
ask-cancelled = Cancelado.
hint-offer = Toca para ver tu pista.
marked-you = -# Ahora este reto te cuenta como hecho con ayuda.
marked-table = -# Ahora este reto cuenta como hecho con ayuda para todo el equipo.
marked-if-shown = -# Con **Mostrar a todos**, también a todo el equipo.
key-heading = **Solución** · { $title }
follow-heading = **Siguiendo la solución** · { $title }
follow-start = El inicio, con { peg-count }.
follow-jump = Salto { $number } de { $total }: { $jump }. { $ending }.
follow-note = -# { one-route-of-many } Mirar no da puntos.
review-heading = **Repaso** · { $title } · { $ending }
review-slip = - Salto { $number }, { $played }: el mejor final pasó de { peg-count } a { $after }. Era mejor { $better }.
review-lost = - Salto { $number }, { $played }: después ya no se podía dejar una sola ficha. Era mejor { $better }.
review-finish-lost = - Salto { $number }, { $played }: después ya no se podía terminar en el hueco { $hole }. Era mejor { $better }.
review-why = - Tras { $played }: { $why }
review-no-reason = - No se encontró una razón breve para eso. { $ending }
review-stranded = - El salto { $number }, { $played }, aisló una ficha. { $why }
review-unsure = Al entrenador no le dio tiempo de revisar todos los saltos.
review-last-winnable = Antes del salto { $number } aún tenía solución. El entrenador no pudo saber qué salto la echó a perder.
review-no-slip = Sin errores.
review-flawless = Sin errores y al par: una partida perfecta.
review-rewind = **Rebobinar** vuelve a justo antes del salto { $number }.
review-alt = Repetición de { $jumps }. Al final: { $position }
kit-message =
    { "**" }Kit para imprimir** · { $puzzle }
    Reglas, tablero, fichas y registro de saltos. Imprímelo al 100% en papel { $paper }.
    -# La solución es un archivo aparte y cuenta como ayuda.
kit-alt = El kit para imprimir
kit-key-message = **Solución** · { $puzzle }
kit-key-alt = La solución, con un diagrama por salto

## Discord: notices

turn-ping = { $mention }, es tu turno.
idle-ping = { $mention }, te toca. Sin prisa, pero el equipo puede pasar tu turno.
announcement-heading = **{ $title }** · { peg-count }
announcement-best = 🏆 Lo mejor de ayer: { $names } ({ $score })
announcement-streak = 🔥 Racha del servidor: { day-count }
announcement-solvers =
    { $solvers ->
        [0] Nadie lo ha resuelto todavía.
        [one] Ya lo resolvió { $written } persona.
       *[other] Ya lo resolvieron { $written } personas.
    }
announcement-footer = -# Solo tú ves tu tablero · { $next }
podium-title = Estrellas de la semana
podium-server-first = Total entre todos: ★ { $stars }. ¡Esa es la marca a superar!
podium-server-record = Total entre todos: ★ { $stars }. ¡Nuevo récord! El anterior era de ★ { $best }.
podium-server = Total entre todos: ★ { $stars }. El récord semanal es de ★ { $best }.
podium-alt = Un podio con una gema para cada ganador
season-final = Clasificación final
welcome = ¡Hola! Salta unas fichas sobre otras hasta que quede solo una, a solas o en equipo.
set-up-channel = ¿Dónde quieres que salga el reto diario? El podio semanal también saldrá ahí.
set-up-time-zone =
    El reto diario saldrá en { $channel }. Elige una ciudad con tu misma hora y listo.
    -# ¿No hay ninguna? Elige cualquiera y luego cambia `time_zone` en `/peg-admin settings`.
daily-grade =
    { $weekday ->
        [1] Suave
        [2] Fácil
        [3] Medio
        [4] Con truco
        [5] Exigente
        [6] Difícil
       *[7] Muy difícil
    }.

## Discord: the daily puzzle

daily-next = Próximo reto diario { $when }
daily-together-cost = Si juegas aquí, tu `/peg today` contará como hecho con ayuda.
take-back-count =
    { $takebacks ->
        [0] 0 retrocesos
        [one] { $takebacks } retroceso
       *[other] { $takebacks } retrocesos
    }
entry-score = { peg-count } al final, { take-back-count }
entry-stars = { $stars }, { take-back-count }
private-opening = Solo tú ves este tablero. { $grade }
private-practice = Práctica: sin clasificación ni racha
private-played-here = -# En tu tablero:
private-use-buttons = Aquí usa los botones. Con `/jump` jugarías en la partida del canal.
private-which = -# Tu tablero · { $title }
private-entry-open = Tu mejor marca por ahora: { $score }. Deshaz o reinicia para mejorarla.
private-entry-short-of-par = Tu marca: { $score }. Reinicia y logra el par para ganar la tercera estrella. Esta marca no se pierde.
private-entry-fixed = Tu marca: { $score }.
share-line = onepeg { $date } · { $score } · { $streak } { $squares }
share-streak = racha { $days }
share-practice = práctica
share-copy = Copia esto para compartirlo donde quieras:
send-link = Enlace: { $link }
send-code = Código: `{ $code }`. Para jugarlo en cualquier canal, dáselo a `/peg start` como `pegs`.
send-moves = Solución: ||{ $moves }||
results-heading = **Resultados** · { $title }
stars-heading = **Estrellas diarias** · { $period }
stars-empty = Aquí aún no hay estrellas. `/peg today` abre el reto diario.
results-empty = Esta clasificación no tiene marcas. `/peg today` abre el reto de hoy.
streaks-heading = **Rachas diarias**
streaks-heading-season = **Rachas diarias** · temporada { $season }
streaks-empty = Aquí nadie está en racha. Empieza una con `/peg today`.
date-unreadable = «{ $typed }» no es una fecha. Escribe una como `{ $example }`, o `ayer`.
date-no-such-day = «{ $typed }» no es un día del calendario desde 1970. Escribe uno como `{ $example }`.
date-short-year = En «{ $typed }» no está claro cuál es el año. Escríbelo completo, como en `{ $example }`.
date-ambiguous = «{ $typed }» puede ser { $one } o { $other }. Pon primero el año, como en `{ $example }`.
date-wrong-weekday = En «{ $typed }» no coincide el día de la semana: esa fecha es { $date }.
date-future = Aquí todavía no es { $date }. El próximo reto diario llega { $when }.

## Levels

levels-heading = **Tus niveles**
levels-solved = Niveles resueltos: { $solved } de { $total } · ★ { $stars }
levels-legend = -# 1️⃣ resuelto · 2️⃣ sin ayuda · ⭐ y al par: las tres estrellas
levels-next = Siguiente: **nivel { $level }**. { $lesson }
levels-ranking = **Niveles** · { $period }
levels-score =
    { $solved ->
        [one] { $solved } nivel
       *[other] { $solved } niveles
    }, { $unassisted } sin ayuda · ★ { $stars }
levels-empty = Aquí nadie ha resuelto un nivel. `/peg levels` abre el primero.

## Discord: records

stats-heading = **Estadísticas** · { $player }
stats-unplayed = Aún no hay estadísticas. Puedes empezar con `/peg levels`.
stats-board =
    Partidas jugadas: { $played }
    Mínimo de fichas: { $fewest }
    Finales con una ficha: { $wins } ({ $unassisted } sin ayuda) · ★ { $stars }
    Inicios sin resolver: { $unsolved }
stats-dailies = Retos diarios resueltos: { $solved } · ★ { $stars }
stats-figures = Figuras resueltas: { $solved } de { $total } · { $figures }
stats-last-bar = { $pegs }+ fichas
stats-streak = 🔥 Racha diaria: { day-count }
stats-longest-streak = Mejor racha: { day-count }
leaderboard-heading = **Clasificación** · { $board } · { $period }
leaderboard-all-boards = Todos los tableros
leaderboard-week = esta semana
leaderboard-last-week = la semana pasada
leaderboard-month = este mes
leaderboard-last-month = el mes pasado
leaderboard-all-time = desde siempre
leaderboard-season = temporada { $season }
leaderboard-no-win = mejor final: { peg-count }
leaderboard-wins =
    { $puzzles ->
        [one] { $puzzles } reto resuelto
       *[other] { $puzzles } retos resueltos
    }, { $helped ->
        [0] sin ayuda
       *[other] { $helped } con ayuda
    }{ $repeats ->
        [0] { "" }
        [one] , y { $repeats } repetido
       *[other] , y { $repeats } repetidos
    }
leaderboard-own-rank = Tu puesto: { $rank } de { $total }.
leaderboard-not-ranked = No estás en esta clasificación.
leaderboard-empty = Aquí aún no hay resultados. Empieza una partida con `/peg start`.
me-heading = **Tus ajustes**, en todos los servidores
me-ping-on = `ping`: recibes un aviso cuando te toca.
me-ping-off = `ping`: no recibes aviso cuando te toca.
me-text-on = `text`: los tableros que solo ves tú salen en texto.
me-text-off = `text`: los tableros que solo ves tú salen en imagen.
forget-question = ¿Borrar tu ID, nombre, estadísticas y rachas de todos los servidores, y salir de todas tus partidas? No se puede deshacer. Tus compañeros conservan sus marcas.
forget-done = Tus datos se borraron: si vuelves a jugar, empiezas de cero. Si te expulsó un anfitrión o administrador, eso sigue en pie, y el reto de hoy no puntúa dos veces.

## Discord: managing a server

settings-heading = **Ajustes**
settings-board = Tablero por defecto: { $board }
settings-untimed = Tiempo por defecto hasta el descanso: sin reloj
settings-minutes = Tiempo por defecto hasta el descanso: { minute-count }
settings-time-zone = Zona horaria: `{ $zone }` (hora actual: { $time })
settings-daily-on = Reto diario: en { $channel } ({ $hour }:00), con podio cada lunes
settings-daily-off = Reto diario: no se anuncia
settings-daily-lost = ⚠️ Reto diario: detenido, porque se eliminó su canal
settings-role = Aviso diario: { $role }
settings-role-none = Aviso diario: a nadie. Elige un rol con `daily_role`
settings-role-lost = ⚠️ Aviso diario: a nadie, porque se eliminó su rol. Elige otro con `daily_role`
settings-language = Idioma de los mensajes públicos: { $language }
settings-language-auto = Idioma de los mensajes públicos: el de quien empieza la partida
settings-together-on = Reto diario en equipo: sí. Se puede resolver en un canal, donde los demás ven la solución
settings-together-off = Reto diario en equipo: no. Cada uno lo juega a solas, para que nadie revele la solución
daily-channel-trial = El reto diario se anunciará aquí.
daily-channel-forbidden = El bot no puede publicar en { $channel }, así que no se cambió nada. Dale allí estos permisos: { $permissions }.
daily-channel-locked = { $channel } está bloqueado, así que no se cambió nada.
daily-channel-refused = Discord rechazó un mensaje en { $channel }, así que no se cambió nada: { $reason }.
daily-channel-failed = El bot no pudo publicar en { $channel }, así que no se cambió nada. Reinténtalo en un momento.
season-question = ¿Empezar la temporada { $season }? La clasificación final se publica aquí, y las nuevas empiezan de cero. No se borra nada.
season-begun = Empezó la temporada { $season }.
unrank-question = ¿Quitar a **{ $player }** de las clasificaciones del servidor? Podrá seguir jugando.
unrank-done = Ya no está en las clasificaciones. Se revierte con `/peg-admin remove` y `restore:true`.
unrank-restored = Ya está en las clasificaciones.
export = Todos los resultados del servidor, con una fila por cada jugador al que se le anotaron.
export-alt = Resultados en CSV
export-part = { export } El archivo es grande y va comprimido: esta es la parte { $part } de { $parts }.
export-part-alt = Resultados en CSV comprimido

## Discord: refusals

confirm-restart = ¿Reiniciar? Perderás los saltos hechos hasta ahora.
confirm-end = ¿Terminar la partida? No podrás retomarla.
confirm-restart-private = ¿Reiniciar? Eso suma { take-back-count }. No pierdes tu mejor marca.
refused-closed = Esa partida terminó. `/peg board` muestra la actual y `/peg start` empieza otra.
refused-finished = No quedan saltos. Pulsa **Siguiente reto**, **Deshacer** o **Reiniciar**.
refused-finished-private = No quedan saltos. Pulsa **Deshacer** o **Reiniciar**.
refused-private-board = Este tablero es solo tuyo. `/peg start` empieza una partida para el canal.
refused-paused = La partida está en pausa para descansar. Pulsa **Seguir jugando**.
refused-not-paused = La partida no está en pausa: sigue jugando.
refused-not-finished = El repaso es después de la partida. Juega hasta que no queden saltos.
refused-still-in-play = La solución se puede mostrar con la partida terminada o en pausa.
refused-not-your-turn = No es tu turno: juega **{ $mover }**.
refused-several-suggested = No es tu turno: puedes sugerir un salto, no varios.
refused-turn-has-come = Ahora te toca a ti, así que puedes saltar tú.
refused-not-seated = No tienes asiento en esta partida. Toma uno con `/peg join`.
refused-not-team = Solo el equipo puede hacerlo.
refused-not-host = Solo puede hacerlo el anfitrión, **{ $host }**, o un moderador.
refused-not-host-in-play = En pleno juego solo puede hacerlo el anfitrión, **{ $host }**, o un moderador.
refused-hints-off = Esta partida es sin pistas.
refused-hint-needs-a-seat = Las pistas son para quien tiene asiento. Como anfitrión, puedes usar `/peg solve`.
refused-latecomer = Te uniste con el juego ya detenido, así que primero deciden los demás. Reinténtalo dos minutos después del final, o una hora después de una pausa.
refused-before-joining =
    Solo el anfitrión puede deshacer saltos anteriores a tu llegada. { $jumps ->
        [0] Todos estos lo son.
       *[other] Puedes deshacer { jump-count }.
    }
refused-no-host = Solo puede hacerlo el anfitrión. No hay ninguno: pulsa **Unirse** para serlo tú.
refused-already-seated = Ya tienes asiento.
refused-table-full =
    { $seats ->
        [one] La mesa está llena: tiene { $seats } asiento.
       *[other] La mesa está llena: tiene { $seats } asientos.
    } **Nueva mesa** abre otra en un hilo.
refused-no-seat-free = No queda ningún asiento. Podrás unirte cuando alguien se vaya.
refused-removed = Te expulsaron de esta partida y no puedes volver. Puedes unirte a la próxima.
refused-target-not-in-game = Esa persona no está en la partida.
refused-removing-self = Para irte tú, usa `/peg leave`.
refused-own-helper = Tu ayudante tiene que ser otra persona.
refused-no-helper = No tienes ayudante. Elige a alguien con `/peg helper`.
refused-helper-was-removed = Esa persona fue expulsada de la partida. Elige a otra.
refused-nobody-to-pass-to = Juegas a solas, así que no hay a quién pasar el turno.
refused-mover-not-idle = Dale un momento a **{ $mover }**. Podrás pasar su turno cuando lleve dos minutos sin jugar.
refused-peg-cannot-jump = Esa ficha no puede saltar. Elige otra.

problem-stale = La partida ya avanzó, así que no se hizo nada. Reinténtalo en el tablero actual.
problem-stale-private = -# La partida ya había avanzado. Así está el tablero ahora.
problem-game-on = Ya hay una partida aquí: **{ $title }**. Si nadie juega, la mesa queda libre { $when }. Su anfitrión también puede terminarla con `/peg end`.
problem-game-just-finished = Acaba de terminar **{ $title }**, y su equipo elige primero. La mesa queda libre { $when }.
problem-no-game = Aquí no hay partida. Empieza una con `/peg start`, o vuelve a `/peg today` o `/peg levels`.
problem-no-such-hole = No existe el hueco { $hole }. { $board }: huecos del 1 al { $last }. Elige otro tablero con `board`.
problem-no-such-level = No existe el nivel { $level }. Van del 1 al { $last }.
problem-clash = `{ $one }` y `{ $other }` no se pueden combinar. Quita uno de los dos.
problem-pegs = { $cause } El tablero es: { $board }.
problem-too-few-pegs = Un reto necesita al menos dos fichas; si no, no hay nada que saltar.
problem-no-jump = Aquí ninguna ficha puede saltar, así que no hay nada que jugar.
problem-no-shape = Un tablero a medida necesita una forma. Dibújala en `pegs`, como `xx./.#x/.x.`. Para una partida también sirve `random`.
shape-no-hole = Ese tablero no tiene ningún hueco.
shape-no-empty-hole = Todos los huecos tienen ficha, así que ninguna puede saltar. Deja uno vacío.
shape-too-many-holes = Ese tablero tiene demasiados huecos: { $holes }. El máximo es { $most }.
shape-too-large = Ese tablero mide { $columns } de ancho y { $rows } de alto. El máximo es { $most } por { $most }.
shape-sign = No está claro qué significa «{ $sign }». Escribe `x` para una ficha, `.` para un hueco vacío, `#` donde no hay hueco y una barra entre filas.
shape-spaces = Esos espacios pueden ser vacíos del tablero o solo separación. Quítalos y escribe `#` donde no hay hueco.
shape-game-id = Un ID de partida lleva ancho y alto, dos puntos y `P`, `H` u `O` por casilla, como `3x2:PPHOPP`. Una semilla aleatoria no sirve.
shape-game-id-length = Ese ID de partida necesita una letra por casilla. Casillas: { $cells }. Letras: { $letters }.
damaged-code = Ese código de reto está dañado o incompleto. Vuelve a copiarlo entero.
link-without-code = Ese enlace no lleva el código de un reto. Ábrelo y pulsa «Enviar reto» para obtener uno que sí.
unsolvable-pegs = Con estas fichas no hay solución. Añade, mueve o quita una.
unsolvable-start = { $start } no tiene solución. Con estos huecos vacíos sí la hay: { $holes }.
unsolvable-finish = { $start } no puede terminar en el hueco { $hole }. La última ficha puede quedar en: { $finishes }.
unsolvable-finish-alone = { $start } no puede terminar en el hueco { $hole }.
unsolvable-others-unsure = El entrenador no está seguro de los demás huecos. También puedes jugar sin hueco final.
unsolvable-other-starts = Al hueco { $hole } se llega desde estos huecos vacíos: { $holes }.
problem-figure = Las figuras siempre van en el tablero inglés. Quita `board` y `empty`.
problem-key-withheld = Mientras dure esta partida, solo su anfitrión puede ver una solución en este canal.
problem-no-par-line = No dio tiempo a encontrar esa línea. Prueba otra vez en un momento.
problem-kept-secret = Sin spoilers: otros aún pueden jugar este reto diario, así que solo su equipo ve los saltos.
problem-daily-is-private = En este servidor el reto diario se juega a solas. Ábrelo con `/peg today`.
problem-server-only = Eso solo funciona en un servidor que haya añadido el bot.
problem-only-private = Aquí Discord solo te muestra a ti mis respuestas, así que no puede empezar una partida compartida. Un moderador puede permitir «Usar aplicaciones externas» o añadir el bot. Aun así puedes jugar a solas:
problem-cannot-be-timed = El bot no está en este chat, así que aquí no hay reloj. Quita `minutes`.
problem-not-manager = Hace falta el permiso Gestionar servidor.
problem-never-played = Esa persona no ha jugado en este servidor, así que no está en ninguna clasificación.
problem-season-begun = Esa temporada ya empezó.
problem-no-such-season = No existe la temporada { $asked }. Este servidor va por la { $current }.
problem-time-zone = «{ $typed }» no es una zona horaria, así que no se cambió nada. Indica una ciudad o un desfase como `UTC+05:30`. ¿Buscabas una de estas? { $zones }
problem-busy = El bot está ocupado, así que no se hizo nada. Reinténtalo en un momento.
problem-crashed = El bot tuvo un error, así que no se hizo nada. Si se repite, avisa a su operador.
problem-storage = El bot no pudo usar su base de datos, así que eso no se guardó. La partida sigue igual. Reinténtalo y, si se repite, avisa a su operador.

input-not-a-choice = `{ $option }` debe ser uno de estos: { $choices }.
input-out-of-range = `{ $option }` debe ser un número del { $least } al { $most }.
input-not-positive = `{ $option }` debe ser un número del 1 en adelante.
input-not-a-person = `{ $option }` debe ser una persona.
input-no-page = Este bot ya no tiene página web. La partida sigue aquí.
input-bot = Eso es un bot. Elige a una persona.
input-everyone = El reto diario nunca avisa a todos, así que no se cambió nada. Elige un rol que los miembros se pongan ellos mismos.
input-not-a-role = Ese rol no existe, así que no se cambió nada.
input-unpingable = El bot no puede mencionar a { $role }, así que no se cambió nada. En los ajustes del rol, permite que cualquiera lo mencione.
input-needless-scope = `period` sirve para «Retos resueltos» y «Estrellas diarias», y `board`, solo para «Retos resueltos». Quítalo en esta clasificación.
input-unknown = El bot no conoce ese comando. Consulta `/peg help`.
input-unknown-button = Ese botón ya no funciona. `/peg board` muestra el tablero actual y `/peg today` abre el reto de hoy.
input-too-fast = Demasiado rápido. Espera unos segundos y reinténtalo.

unsent-permission = La partida está a salvo, pero al bot le falta un permiso para publicar aquí. Pide a un moderador que se lo dé: { $permissions }.
unsent-locked = La partida está a salvo, pero este hilo está bloqueado. Pide a un moderador que lo desbloquee.
unsent-kept-private = Discord solo te lo ha mostrado a ti. Los demás verán cómo va la partida al tocar el tablero.
unsent-private-thread = Este hilo es privado. Menciona al bot aquí una vez para añadirlo: hasta entonces funcionan los botones y `/jump`, pero no oye los saltos escritos ni puede publicar por su cuenta.
unsent-refused = La partida está a salvo, pero Discord rechazó el mensaje: { $reason }. `/peg board` muestra cómo va.
unsent-file = -# El bot no puede enviar imágenes aquí. Quizá le falte el permiso Adjuntar archivos.
unsent-document = **No se pudo enviar el archivo.** Quizá al bot le falte el permiso Adjuntar archivos.
unsent-other = La partida está a salvo, pero Discord no aceptó el mensaje. `/peg board` muestra el tablero.
unsent-in-doubt = La partida está a salvo, pero quizá el mensaje no se publicó. Si no lo ves, usa `/peg board`.
not-invited = Este servidor tiene los comandos del bot, pero no el bot. Los botones funcionan; los saltos escritos, los avisos y el anuncio diario, no. Un administrador puede invitarlo: <{ $link }>
permission-view = Ver canal
permission-send = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-attach = Adjuntar archivos
permission-all = Ver canal, Enviar mensajes, Enviar mensajes en hilos y Adjuntar archivos

## Discord: help

help-contact = Para avisar de un problema: { $contact }
help-brief =
    Salta con una ficha sobre su vecina al hueco vacío de detrás, e intenta dejar una sola. `/peg start` empieza una partida y `/peg help` explica el resto.
    También puedes decirle al bot un salto, como `4 sobre 2`, o `board`, `join`, `undo` o `hint`.
help-overview =
    { "**" }Solitario de fichas, en equipo**
    Salta con una ficha sobre su vecina hasta un hueco vacío. La ficha saltada se retira. ¡Intenta dejar una sola!
    Juega a solas o en un equipo de hasta cuatro.
help-manager = -# Como administras el servidor, también tienes `/peg-admin settings`.
help-commands =
    { "**" }Comandos**
    - **Jugar:** `/peg start`, y luego toca un salto o usa `/jump`
    - **Aprender:** `/peg levels`
    - **Reto diario:** `/peg today` a solas (con clasificación) o `/peg daily` en equipo
    - **Asientos:** `/peg join`, `/peg leave`, `/peg skip`, `/peg helper`, `/peg remove`
    - **Historial:** `/peg undo`, `/peg redo`, `/peg restart`, `/peg end`, `/peg log`
    - **Volver a ver el tablero:** `/peg board`, con `text` para lectores de pantalla
    - **Entrenador:** `/peg hint`, `/peg solve`, `/peg key`, `/peg review`
    - **Tú:** `/peg me`, `/peg stats`, `/peg leaderboard`, `/peg forget`
    - **En papel:** `/peg kit`
help-rules =
    { "**" }Reglas**
    - Una ficha salta en línea recta sobre una vecina y cae en el hueco vacío justo detrás. La ficha saltada se retira.
    - Los triángulos y el hexágono tienen seis direcciones. En los demás tableros se salta en horizontal y vertical.
    - La partida termina cuando no quedan saltos. Se gana dejando una ficha: en cualquier hueco, salvo que una bandera marque uno.
    - Juegan en equipo de una a cuatro personas. Cada una hace dos saltos y pasa el turno. En una cadena cuenta cada salto.
    - Mientras esperas, toca un salto para sugerirlo. Decide quien tiene el turno.
    - Únete o sal cuando quieras. Tras dos minutos sin actividad, el equipo puede pasar el turno.
    - Cualquiera del equipo puede deshacer. Los saltos anteriores a tu llegada los deshace el anfitrión.
    - Con reloj, la partida se pausa para descansar, normalmente a los 15 minutos. No se pierde nada.
help-notation =
    { "**" }Cómo escribir un salto**
    Los números son de los huecos, no de las fichas. Todo esto significa lo mismo:
    - `4 sobre 2 a 1`, `4 sobre 2`, `4 a 1`
    - `4-1`, `4-2-1`, `4 2 1` y `4 ↗ 1`, como en los botones

    En los tableros de cuadrícula también valen columnas y filas: `d2-d4`.
    Puedes escribir varios saltos seguidos, como `4 sobre 2, 6 sobre 5`, o una cadena de huecos, como `4-1-6`. Se juegan todos o ninguno.
    Usa `/jump` o menciona al bot antes del salto. Por mensaje directo, basta con escribirlo.
help-scoring =
    { "**" }Estrellas y puntuación**
    - ★ por resolver un reto, ★★ sin ayuda y ★★★ si además logras el par. Te quedas con tu mejor marca.
    - El **par** es el mínimo de jugadas para resolverlo. Los saltos seguidos de una misma ficha cuentan como una jugada.
    - Si usas una pista u otra ayuda, ese reto te cuenta como hecho **con ayuda** durante 24 horas.
    - Los tableros enteros (salvo los hechos a medida) y las figuras también dan un título: Genio si queda 1 ficha, Muy bien con 2, Regular con 3 y Sigue practicando con más. En el centro del tablero inglés, Gran alquimista.
    - El resultado cuenta para todos los que saltaron en la partida. La rapidez no puntúa.

    `/peg leaderboard` ordena por retos distintos resueltos, primero los hechos sin ayuda. Los simétricos cuentan como uno. En su menú están las demás clasificaciones.
help-tips =
    { "**" }Consejos para empezar**
    - Despeja pronto las esquinas: no se puede saltar sobre ellas.
    - Mantén las fichas juntas.
    - Antes de vaciar un hueco, mira si podrás volver a llenarlo.
help-starts =
    { "**" }Inicios fáciles y difíciles**
    Todos los inicios de los dos triángulos pequeños y de los tableros inglés, asimétrico y de Wiegleb tienen solución; en los demás, solo algunos. Elige uno con `empty` en `/peg start`. En el triángulo:
    - Los huecos 4, 6 y 13 son los más fáciles.
    - Las esquinas, 1, 11 y 15, son intermedias.
    - Los huecos 5, 8 y 9 son los más difíciles.

    En el tablero inglés, la cruz (`cross`) es una buena figura para empezar. El reto diario es suave el lunes y difícil el domingo.
help-levels =
    { "**" }Niveles y más retos**
    - `/peg levels` va desde dos fichas hasta tableros enteros, y solo tú ves tu tablero.
    - Los niveles 61 a 72 son un curso para vaciar el tablero inglés.
    - `/peg start` tiene más: `level` para jugar uno en equipo, `random` para un reto nuevo y `pegs` para uno tuyo, como `1, 3, 5-9`.
    - Añade `finish` para elegir el hueco donde debe quedar la última ficha.
    - `board:custom` juega cualquier forma: usa `random` o dibújala en `pegs`, como `xx./.#x/.x.`.
    - Los niveles tienen su propia clasificación.
help-daily =
    { "**" }El reto diario**
    - `/peg today` lo abre, y solo tú ves tu tablero. Es suave el lunes y difícil el domingo.
    - Cuenta tu mejor final: menos fichas, luego más estrellas y luego menos **retrocesos** (saltos que deshaces).
    - Puedes seguir intentándolo hasta dos horas después de la medianoche del servidor.
    - Las estrellas se suman durante la semana, y los tres primeros suben al podio del lunes.
    - **Compartir** publica tu marca sin spoilers: 🟩 es un salto, y 🟨, uno que deshiciste.
    - Con `/peg daily` se juega en equipo. Mantiene tu racha, pero no entra en la clasificación.
    - Una fecha anterior en `date` es solo para practicar.
help-privacy =
    { "**" }Privacidad**
    - El bot guarda tu ID y nombre visible de Discord, tus asientos, saltos, resultados y tableros privados, tus ajustes y en qué retos recibiste ayuda hace poco. No guarda texto del chat. **Abrir en navegador** crea una cookie.
    - Tus resultados solo se muestran en el servidor donde jugaste. Sus administradores pueden exportarlos.
    - Una partida que nadie toca en 90 días se cierra, y las cerradas se borran a los 30 días. Los datos de un servidor se borran 30 días después de que quite el bot.
    - `/peg forget` borra tu ID y tu nombre en todas partes, al instante. Las expulsiones de una partida o de las clasificaciones, y las notas de que recibiste ayuda o jugaste el reto de hoy, duran lo previsto, bajo un hash con clave de tu ID.
    - La copia de la base de datos que se hace antes de una actualización se borra a los siete días.

## Discord: the descriptions of commands and options, in at most 100 characters

command-jump = Haz un salto en el tablero del canal o en el tuyo
command-jump-move = Un salto, como 4 sobre 2, o varios
command-peg = Solitario de fichas en equipo
command-admin = Administra el solitario de fichas en este servidor
option-board = Qué tablero
option-empty = El hueco que empieza vacío
option-figure = Una figura clásica del tablero inglés
option-level = Un nivel, del 1 al 72
option-pegs = Tu posición: huecos con ficha, como 1, 3, 5-9, o un dibujo, un código, un enlace o un ID de partida
option-jumps = Cuántos saltos
option-player = Quién
command-board = Vuelve a mostrar el tablero
command-board-text = En privado y en texto
command-daily = Juega el reto de hoy en equipo; tu intento a solas contará como hecho con ayuda
command-end = Termina esta partida
command-export = Descarga todos los resultados en CSV
command-forget = Borra tu ID y tu nombre en todas partes
command-help = Cómo se juega
command-help-topic = Sobre qué quieres leer
command-helper = Elige a alguien que pueda saltar por ti
command-helper-user = Omítelo para no tener ayudante
command-hint = Muestra qué ficha mover y luego el salto
command-join = Toma asiento
command-key = Mira una solución completa desde el inicio (anfitrión)
command-kit = Tablero, fichas y reglas para imprimir
command-kit-paper = Tamaño del papel
command-leaderboard = Las clasificaciones del servidor
command-leaderboard-by = Qué clasificar
command-leaderboard-period = Una semana, un mes o desde siempre
command-leaderboard-season = Una temporada anterior, por su número
command-leave = Deja tu asiento
command-levels = Mira tu avance en los niveles y juega el siguiente
command-log = Quién hizo cada salto
command-me = Mira o cambia tus ajustes
command-me-ping = Avísame cuando me toque
command-me-text = Muéstrame los tableros privados en texto
command-redo = Rehaz saltos deshechos
command-remove = Expulsa a alguien de esta partida (anfitrión)
command-reset = Publica la clasificación final y empieza otra temporada
command-restart = Vuelve a empezar desde el mismo inicio
command-review = Repasa una partida terminada y mira tus errores
command-settings = Mira o cambia los ajustes del servidor
command-settings-board = El tablero por defecto
command-settings-daily-channel = Dónde anunciar el reto diario
command-settings-daily-hour = A qué hora anunciarlo
command-settings-daily-off = Deja de anunciarlo
command-settings-daily-role = El rol al que avisar cuando salga el reto diario
command-settings-daily-role-off = Deja de avisar a ese rol
command-settings-daily-together = Con False, el reto diario solo se juega a solas, para que nadie revele la solución
command-settings-language = El idioma de lo que ven todos
command-settings-minutes = Minutos por defecto hasta el descanso; 0 es sin reloj
command-settings-time-zone = Por ejemplo, Europe/Madrid o America/Bogota
command-skip = Pasa el turno
command-solve = Mira con qué saltos aún puedes ganar
command-start = Empieza una partida en este canal

command-start-finish = El hueco donde debe quedar la última ficha
command-start-random = Un reto nuevo que tiene solución
command-start-hints = Con False, solo el anfitrión recibe ayuda
command-start-host-only = Sé anfitrión sin tomar asiento, como un docente
command-start-minutes = Minutos hasta el descanso; 0 es sin reloj
command-start-seats = Cuántos asientos hay
command-stats = Los resultados de un jugador
command-stats-player = Omítelo para ver los tuyos
command-today = Juega el reto de hoy a solas (con clasificación)
command-today-date = Una fecha anterior, para practicar: ayer o 2026-12-25
command-undo = Deshaz saltos

command-unrank = Quita a alguien de las clasificaciones
command-unrank-restore = Vuelve a incluir a esa persona

## Discord: the choices of options

choice-board =
    { $name ->
        [triangle] Triángulo, 15 huecos
        [triangle21] Triángulo grande, 21 huecos
        [triangle28] Triángulo gigante, 28 huecos
        [hexagon] Hexágono, 37 huecos
        [french] Tablero francés, 37 huecos
        [asymmetric] Cruz asimétrica, 39 huecos
        [diamond41] Rombo, 41 huecos
        [wiegleb] Cruz de Wiegleb, 45 huecos
        [custom] Forma a medida, dibujada o al azar
       *[english] Cruz inglesa, 33 huecos
    }
choice-figure =
    { $name ->
        [cross] Cruz, 6 fichas
        [plus] Signo más, 9 fichas
        [fireplace] Chimenea, 11 fichas
        [pyramid] Pirámide, 16 fichas
        [arrow] Flecha, 17 fichas
       *[diamond] Diamante, 24 fichas
    }
choice-grade =
    { $name ->
        [gentle] Suave
        [medium] Medio
       *[hard] Difícil
    }
choice-language-auto = El de quien empieza la partida
choice-paper =
    { $name ->
        [a4] A4
       *[letter] Carta
    }
choice-by =
    { $name ->
        [stars] Estrellas diarias
        [today] Reto de hoy
        [streaks] Rachas diarias
        [levels] Niveles resueltos
       *[puzzles] Retos resueltos
    }
choice-period =
    { $name ->
        [week] Esta semana
        [last_week] La semana pasada
        [month] Este mes
        [last_month] El mes pasado
       *[all] Desde siempre
    }
choice-topic =
    { $name ->
        [rules] Las reglas
        [commands] Todos los comandos
        [notation] Cómo escribir un salto
        [scoring] Estrellas y puntuación
        [tips] Consejos para empezar
        [starts] Inicios fáciles y difíciles
        [levels] Niveles y más retos
        [daily] El reto diario
       *[privacy] Privacidad
    }

## The page: the game. This is plain text.

web-hole-peg = Hueco { $hole }, ficha
web-hole-empty = Hueco { $hole }, vacío
web-no-hole-here = Fila { $row }, columna { $column }, sin hueco
web-hole-landing = Hueco { $hole }, vacío, puede caer aquí
web-how-to = Toca una ficha y luego el hueco al que salta.
web-last-jump = { $player } saltó { $jump }.
web-you-undid = Deshiciste { jump-count }.
web-pegs-left =
    { $pegs ->
        [one] Queda { $pegs } ficha.
       *[other] Quedan { $pegs } fichas.
    }
web-your-turn = { web-pegs-left } Te toca, salto { $number } de 2.
web-their-turn = { web-pegs-left } Juega { $mover }, salto { $number } de 2.
web-mover-idle = { $mover } lleva dos minutos sin jugar, así que el equipo puede pasar su turno.
web-no-suggestion = Aquí aparecen las sugerencias del equipo.
web-may-suggest = Mientras esperas, mueve una ficha para sugerir ese salto.
web-away = ausente
web-here = aquí
web-title-your-turn = Te toca
web-mover-gone = { $mover } ha salido de la página: el equipo puede saltarse su turno.
web-log-jump = { $jump }, de { $player }
web-you = tú
web-host = anfitrión
web-you-host = tú, anfitrión
web-remove-button = Expulsar
web-remove = Expulsar a { $player }
web-winning-jumps =
    { $jumps ->
        [one] Este salto aún gana: { $list }.
       *[other] Aún ganan { $jumps } saltos: los que tienen flecha.
    }
web-winning-unsure = Los saltos con flecha ganan. De algunos otros, el entrenador no está seguro.
web-best-jumps = Con cada salto con flecha aún se puede acabar con { peg-count }.
web-step = Salto { $number } de { $total }: { $jump }.
web-step-slip = El salto { $number }, { $jump }, arruinó el final. Era mejor { $better }.

## The page: questions and refusals

web-confirm-removal = ¿Expulsar a { $player }? No podrá volver a esta partida. Los enlaces de la mesa dejarán de servir, y quien solo esté mirando necesitará uno nuevo.
web-confirm-leaving = ¿Salir de esta mesa? Para volver, quizá tengas que pedir el enlace a un jugador.
web-forgotten = Se borraron tu nombre, tus partidas y tus marcas.
web-not-copied = Este navegador no lo copió. El enlace está seleccionado: cópialo tú.
web-not-forgotten = No se pudo contactar con el servidor, así que quizá no se borraron tus datos. Inténtalo de nuevo.
web-confirm-forget = ¿Borrar de este sitio tu nombre, tus partidas y tus marcas, en todos los dispositivos que has vinculado? Tu equipo conserva las suyas. No se puede deshacer.
web-peg-stuck = La ficha { $hole } no puede saltar. Necesita una vecina con un hueco vacío justo detrás.
web-no-landing = Esa ficha no puede caer en el { $hole }. Los huecos a los que llega están iluminados.
web-pick-up-first = Ese hueco está vacío. Levanta primero una ficha.
web-watching = Estás mirando, y juega { $mover }. Pulsa Unirse para tomar asiento, si queda alguno.
web-unseated = Tu asiento quedó libre mientras no estabas. Pulsa Unirse para recuperarlo.
web-not-seated = Para eso necesitas asiento. Pulsa Unirse, si queda alguno.
web-not-host = Ahora solo puede hacerlo el anfitrión, { $host }.
web-table-full = La mesa está llena, así que estás mirando.
web-removed = Te expulsaron de esta partida y no puedes volver.
web-removing-self = Para irte tú, pulsa Salir.
web-private-board = Este es tu tablero diario: conserva su reto y su único asiento.
web-game-in-the-way = Esta partida sigue en su canal. Termínala o pide a su anfitrión que la cierre allí.
web-only-for-guests = Esta partida es de Discord, así que eso se hace allí.
web-stale = La partida ya había avanzado. Así está el tablero ahora.
web-bad-name = Escribe un nombre de 1 a { $limit } caracteres.
web-name-taken = Alguien de la mesa ya usa ese nombre. Elige otro.
web-no-cookie = Tu partida necesita una cookie. Permite las cookies de este sitio.
web-link-void = Este enlace no sirve. Pide uno nuevo a un jugador.
web-invite-local = Este enlace solo funciona en este equipo. Para amigos de tu red, inicia onepeg con --listen 0.0.0.0:8015, o configura public_url.
web-no-seat = Ya no tienes asiento en esa mesa, así que aquí tienes tu propio tablero. Para volver, pide el enlace a un jugador.
web-shut-out-of-discord =
    Este enlace ya se usó, caducó o fue reemplazado. Sirve una vez, en un plazo de { $minutes } minutos, y
    dura { $hours } horas. Para obtener otro, pulsa Más en el tablero de Discord y luego Abrir en navegador.
web-offline = Se perdió la conexión. Reintentando… Tus toques esperan y se jugarán cuando vuelva.
web-too-fast = Demasiado a la vez. Espera un momento y reinténtalo.
web-too-many-tables = Desde tu red se han abierto o visitado demasiadas mesas. Reinténtalo en un minuto.
web-too-large = Ese mensaje es demasiado grande, así que no se hizo nada.
web-unreadable = El servidor no pudo leerlo, así que no se hizo nada. Recarga la página.
web-busy = El servidor está ocupado, así que no se hizo nada. Reinténtalo en un momento.
web-failed = No funcionó, y la partida sigue igual. Reinténtalo y, si se repite, avisa al operador del sitio.
web-not-found = No hay nada en esta dirección.
web-no-such-date = «{ $typed }» no es una fecha con reto diario. Escribe una desde 2000, con el año primero, como 2027-01-04.
web-future-date = Aún no es { $date }. Su reto aparece a tu medianoche.
web-illegal-line = Las jugadas de este enlace no se pueden hacer. { $cause }
web-unreachable = No se pudo contactar con el servidor. Inténtalo de nuevo.
web-stars = estrellas: { $stars } de 3
web-checking = Comprobando si tiene solución…
web-solvable = { peg-count }. Tiene solución.
web-with = Con { $players }
web-your-best = Tu mejor resultado: { $score }
web-streak = Racha: { day-count }.
web-practice = Práctica: un día pasado no cuenta para tu racha.
web-no-spoilers = Sin destripes: otros aún pueden jugar este reto diario.
web-puzzle-note = Quien abra este enlace juega el reto por su cuenta, desde el principio.
web-solution-note = Quien abra este enlace puede recorrer tus saltos uno a uno.
web-share-note = Pégalo donde quieras. No revela ningún salto.
web-device-note = Abre este enlace en tu otro dispositivo y tendrá también tus marcas y partidas. Sirve una vez, durante { $minutes } minutos. No se lo des a nadie.
web-device-link-void = Este enlace ya se usó, está incompleto o tiene más de { $minutes } minutos. Para otro, pulsa «Otro dispositivo» en el primero.
web-same-device = Este navegador ya tiene esas marcas. Abre el enlace en tu otro dispositivo.
web-confirm-replacing = Este navegador tiene sus propias marcas y partidas. ¿Sustituirlas por las de tu otro dispositivo? No se puede deshacer.
preview-home = Salta hasta dejar una ficha, a solas o con hasta tres amigos. No hace falta cuenta.
preview-daily = Un reto de solitario nuevo cada día, igual para todos. Gana sus estrellas y mantén tu racha.
preview-levels = { $levels } niveles, del primer salto al tablero inglés completo.
preview-boards = Elige o dibuja un tablero y luego un inicio, una figura, un reto al azar o tus propias fichas.
preview-editor = Monta un reto, mira si tiene solución y envíaselo a alguien.
preview-puzzle = Un reto de solitario con { peg-count }. ¿Puedes dejar solo una?
preview-line = Recorre { jump-count } y sigue jugando desde cualquiera.
preview-device = Este enlace trae a este navegador las marcas y partidas de tu otro dispositivo.
web-wrong-origin = Solo la página de onepeg puede pedir eso. Detrás de un proxy, el operador debe configurar public_url.
web-wrong-host = onepeg no se reconoce con ese nombre. El operador debe configurar public_url.

## The page: its headings, buttons and help. None of these takes an argument.

page-language = Idioma
page-title = onepeg: solitario de fichas, a solas o en equipo
page-needs-script = El juego necesita JavaScript.
page-board = Tablero
page-waiting = Esperando al servidor…
page-controls = Controles
page-solver = Análisis
page-invite = Invitar
page-invite-link = Enlace de invitación
page-invite-code = Código QR del enlace
page-invite-note = Quien abra este enlace puede mirar y ocupar uno de los cuatro asientos. Cada uno hace dos saltos por turno.
page-new-link = Nuevo enlace
page-new-link-note = Un enlace nuevo deja fuera a quienes solo están mirando.
page-copy = Copiar
page-copied = Copiado
page-name = Tu nombre
page-close = Cerrar
page-cancel = Cancelar
page-replay = Repetición
page-play-alone = Jugar a solas
page-table = En la mesa
page-suggestions = Sugerencias
page-sound = Sonido
page-log = Registro de saltos
page-every-jump = Cómo puede acabar cada salto
page-tap-sets = Qué eliges al tocar el tablero
page-tap-finish = Toca donde debe acabar la última ficha.
page-tap-pegs = Toca para poner o quitar una ficha.
page-tap-empty = Toca el único hueco que empieza vacío.
page-tap-shape = Toca para poner o quitar un hueco.
page-mode-empty = Hueco vacío
page-mode-finish = Último hueco
page-mode-pegs = Fichas
page-mode-shape = Forma
page-random = Reto al azar
page-records = Tus marcas
page-sections = Secciones
page-tab-play = Jugar
page-tab-daily = Diario
page-boards = Tableros
page-problem = Ese enlace no lleva a nada
page-all-levels = Ver todos los niveles
page-todays-daily = Jugar el reto de hoy
page-play-from-start = Jugar este reto
page-play-on = Seguir desde aquí
page-continue = Continuar
page-edit = Editar el reto
page-own-pegs = Tus propias fichas
page-clear = Vaciar
page-fill = Llenar
page-link = Enlace
page-result = Tu resultado
page-send-by = Enviar con…
page-tables = Tus mesas
page-device = Otro dispositivo
page-use-here = Usarlas en este navegador
page-for-table = Estás eligiendo para tu mesa.
page-streak = Racha
page-longest = Récord
page-solved = Resueltos
page-earlier-month = Mes anterior
page-later-month = Mes siguiente
page-no-records = Termina una partida y aparecerá aquí.
page-played = Partidas jugadas
page-fewest = Mínimo de fichas
page-wins = Finales con una ficha
page-stars = Estrellas
page-forget = Borrar mis datos
page-rules = Reglas
page-rule-jump = Una ficha salta en línea recta sobre una vecina y cae en el hueco vacío justo detrás. La ficha saltada se retira.
page-rule-lines = Los saltos siguen las líneas del tablero: seis direcciones en los triángulos y el hexágono, y horizontal y vertical en los demás.
page-rule-end = La partida termina cuando no quedan saltos. En un tablero entero que no sea a medida, una ficha es Genio; dos, Muy bien; tres, Regular; y más, Sigue practicando.
page-rule-stars = Ganas ★ por resolver un reto, ★★ sin ayuda y ★★★ si además logras el par.
page-rule-turns = Hasta cuatro personas juegan en equipo. Cada una hace dos saltos por turno, y en una cadena cuenta cada salto.
page-rule-keys = Con teclado, Tab o las flechas eligen un hueco, Enter o Espacio levantan la ficha y saltan, y Esc la suelta.
page-tips = Consejos
page-tip-corners = Despeja pronto las esquinas: no se puede saltar sobre ellas.
page-tip-together = Mantén las fichas juntas.
page-tip-refill = Antes de vaciar un hueco, mira si podrás volver a llenarlo.
page-questions = Preguntas frecuentes
page-ask-solvable = ¿Todos los inicios tienen solución?
page-answer-solvable = Sí, en los dos triángulos pequeños y en los tableros inglés, asimétrico y de Wiegleb. En los demás, no todos, pero puedes jugarlos igualmente. En el triángulo, lo más fácil es empezar por los huecos 4, 6 y 13, y lo más difícil, por el 5, el 8 y el 9.
page-ask-coach = ¿Qué hacen Pista y Análisis?
page-answer-coach = Pista dice qué ficha mover y, si pulsas otra vez, el salto. Análisis marca todos los saltos que aún ganan. Ambos son exactos, o avisan si no están seguros.
page-ask-centre = ¿La última ficha debe quedar en el centro?
page-answer-centre = No, vale cualquier hueco, salvo que una bandera marque uno. En el centro del tablero inglés te da el título de Gran alquimista.
page-ask-par = ¿Qué es el par?
page-answer-par = El mínimo de jugadas que resuelve un reto. Una jugada es una serie de saltos de una misma ficha.
page-ask-stored = ¿Qué se guarda sobre mí?
page-answer-stored = Nada hasta que juegas. Entonces una cookie vincula este navegador con tus partidas, tus marcas y el nombre que des, hasta que pulses Borrar mis datos o pases un año sin volver.
page-kit = Juega en papel
page-kit-note = Tablero, fichas, reglas y registro de saltos para imprimir.
page-kit-a4 = Kit en A4 (PDF)
page-kit-letter = Kit en Carta (PDF)
