### Brazilian Portuguese (você). Model-made, and not yet checked by a native speaker.
###
### peg = peça; hole = casa; jump = salto; move (a run of jumps by one peg) = lance;
### turn (a player's two jumps) = vez; puzzle = desafio.
### Also: host = anfitrião; operator = responsável; key = gabarito; seat = lugar; streak = sequência;
### take-back = salto desfeito; par = meta; assisted = feito com ajuda; replay = reprise; role = cargo.

## This language

language-name = Português (Brasil)
language-discord-locales = pt-BR

## Lists, numbers and dates

list-none = nenhuma
list-separator = ,{ " " }
list-or = { $first } ou { $second }
list-and = { $first } e { $second }
more-people = mais { $others }
thousands = { $thousands }.{ $units }
date =
    { $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }, { $day } de { month } de { $year }
month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
day-and-month = { $day } de { month }
dates = { $first } a { $last } de { $year }

## The names of things

jump = { $from } sobre { $over } para { $to }
jump-short = { $from } sobre { $over }
board-name =
    { $name ->
        [triangle] Triângulo
        [triangle21] Triângulo de 21 casas
        [english] Tabuleiro inglês
        [triangle28] Triângulo de 28 casas
        [hexagon] Hexágono
        [french] Tabuleiro francês
        [asymmetric] Tabuleiro assimétrico
        [diamond41] Losango de 41 casas
        [wiegleb] Tabuleiro de Wiegleb
       *[custom] Tabuleiro personalizado
    }
figure-cross = a cruz
figure-plus = o sinal de mais
figure-fireplace = a lareira
figure-pyramid = a pirâmide
figure-arrow = a flecha
figure-diamond = o losango
puzzle-empty-hole = { $board }, casa { $hole }
puzzle-figure = { $board }, { $figure }
puzzle-pegs = { $board }, { peg-count }
puzzle-finish = { $title }, até a casa { $hole }
puzzle-level = Nível { $level }
puzzle-by-hand = { $board }, montado à mão
puzzle-random = { $board }, aleatório
goal-finish = A última peça deve terminar na casa { $hole }.
random-odds = -# Saltando ao acaso, a chance de resolver seria de 1 em { $games }.
move-count =
    { $moves ->
        [0] { $moves } lances
        [one] { $moves } lance
       *[other] { $moves } lances
    }
par = A meta é de { move-count }.
best-known = A melhor marca conhecida é de { move-count }.
par-line = A meta é de { move-count }: { $line }.
best-known-line = A melhor marca conhecida é de { move-count }: { $line }.
par-move = Lance { $number } de { $total }: { $run }.
moves-and-par = Resolvido em { move-count }; a meta é { $par }.
moves-and-centre = Resolvido em { move-count }; a meta até o centro é { $par }.
moves-and-best = Resolvido em { move-count }; a melhor marca conhecida é { $par }.
moves-alone = Resolvido em { move-count }.
what-a-move-is = Saltos seguidos da mesma peça contam como um lance.
one-star-with-help = Com ajuda, vale uma estrela.
chapter =
    { $name ->
        [together] Todas juntas
        [sweeps] Em cadeia
        [corners] Cantos
        [finishes] A última casa
        [openings] Um só começo
        [course] O curso
       *[boards] Tabuleiro cheio
    }
lesson =
    { $name ->
        [together] Deixe só uma peça. Toda peça precisa de uma vizinha, então salte na direção das outras.
        [sweeps] Alinhe as peças para que uma coma várias seguidas. Essa série é um lance.
        [corners] Não dá para saltar sobre uma peça no canto. Tire-a de lá enquanto ela tem vizinha.
        [finishes] Termine na casa da bandeira. Imagine o último salto e pense de trás para frente.
        [openings] Só um dos primeiros saltos vence. Ache a peça mais difícil de salvar e comece por ela.
       *[boards] Limpe um lado de cada vez e guarde algumas peças para o final.
    }
lesson-of-level =
    { $level ->
        [1] Salte uma peça sobre a vizinha até a casa vazia logo atrás. A vizinha sai. Aqui se salta para os lados e nas duas diagonais.
        [2] Deixe só uma peça para vencer. Neste tabuleiro se salta para os lados, para cima e para baixo, nunca na diagonal.
        [3] Saltos seguidos de uma peça são um lance. A meta é o mínimo de lances, e vale a terceira estrela.
        [61] Um trio são três peças em linha. Uma ajudante salta sobre uma ponta, a peça mais distante entra, e a ajudante salta de volta.
        [62] A ajudante termina onde começou, então pode ajudar de novo. Tire o trio de cima, depois o de baixo.
        [63] No sexteto, salte para dentro o canto externo mais perto da ajudante. Dois saltos enchem as casas que ele esvaziou, e sobra um trio.
        [64] Um bloco abre espaço para o outro. Tire o trio, e o sexteto terá uma casa para saltar.
        [65] Uma peça de um bloco pode ajudar o outro. Tire o sexteto da direita, depois o de baixo.
        [66] No L, a ajudante sai e o canto entra. As duas pontas saltam rumo ao canto, o canto entra de novo, e a ajudante volta.
        [67] O jogo inteiro termina assim: o L, e um último salto para o centro.
        [68] Antes do L vem o sexteto de baixo.
        [69] Antes dele vem o sexteto da direita. Você percorre o tabuleiro no sentido horário.
        [70] Três sextetos, a partir de cima no sentido horário. Depois o L e o último salto.
        [71] O sexteto de cima precisa de uma casa vazia, e um trio a abre.
       *[72] Dois trios, três sextetos a partir de cima no sentido horário, o L e o último salto. Esse é o tabuleiro inteiro.
    }
course-block =
    { $kind ->
        [three] o trio ({ $holes })
        [six] o sexteto ({ $holes })
        [ell] o L ({ $holes })
       *[last] o último salto ({ $holes })
    }
course-now = Agora: { $block }.
course-now-helped = Agora: { $block }, com a ajudante { $helper }.
course-blocks = Na ordem: { $blocks }.
course-off-route = Você saiu da rota. Desfaça para voltar, ou tente o seu próprio caminho.
puzzle-daily = Desafio do dia, { $date }
peg-count =
    { $pegs ->
        [0] { $pegs } peças
        [one] { $pegs } peça
       *[other] { $pegs } peças
    }
jump-count =
    { $jumps ->
        [0] { $jumps } saltos
        [one] { $jumps } salto
       *[other] { $jumps } saltos
    }
rating-master-alchemist = Mestre alquimista
rating-genius = Gênio
rating-pretty-smart = Mandou bem
rating-average = Na média
rating-keep-practicing = Siga treinando
position = Vazias: { $empty }. Peças: { $pegs }.
last-jump = Último salto: { $jump }.

## Captions

caption-picked-up = Peça { $peg } na mão
caption-hint-peg = Mova a { $peg }
caption-hint-jump = { $jump }?
caption-ending = { $rating }: { peg-count }
caption-solved = Resolvido
not-solved = Não resolvido
caption-replay = Reprise
caption-jump = Salto { $number }
caption-move = Lance { $number } de { $total }
caption-lost = Salto { $number } foi fatal
caption-stranded = O salto { $number } isolou uma peça
caption-better = Melhor: { $jump }
caption-cost-a-peg = Salto { $number }: +1 peça

## The coach

hint-possible = Ainda dá para deixar só uma peça.
hint-impossible = Daqui não dá para deixar só uma peça. O melhor possível é ficar com { peg-count }.
hint-lost = Não dá mais para deixar só uma peça: o erro foi o salto { $number }, { $jump }.
hint-best = O melhor final é com { peg-count }.
hint-best-found = O melhor final que o treinador achou é com { peg-count }. Pode haver outro melhor.
hint-no-single-peg = Não dá para deixar só uma peça.
hint-finish-possible = Ainda dá para terminar na casa { $hole }.
hint-finish-impossible = Não dá para terminar na casa { $hole }.
hint-finish-lost = Não dá mais para terminar na casa { $hole }: o erro foi o salto { $number }, { $jump }.
hint-unsure = O treinador não tem certeza se há solução.
hint-peg = Mova a peça { $peg }.
hint-jump = Tente { $jump }.
why-one = Nada mais alcança a peça { $peg }.
why-two = Dá para soltar a { $pegs }, mas não as duas.
why-three = Dá para soltar duas das peças { $pegs }, mas não as três.
why-apart = As peças { $pegs } nunca vão encontrar as outras.
why-no-finisher = Uma peça anda de duas em duas casas, então só chegaria à bandeira saindo de { $holes }. Todas estão vazias.
why-ending =
    { $count ->
        [1] Sobraria uma peça em { $holes }.
       *[other] Sobrariam, por exemplo, { $holes }.
    }
solve-finished = Não há mais saltos, então o jogo termina com { peg-count }.
solve-best = Daqui, o melhor final é com { peg-count }.
solve-jump = - { $jump }: { peg-count }
solve-jump-counted =
    { $lines ->
        [0] - { $jump }: { peg-count }, { $written } soluções
        [one] - { $jump }: { peg-count }, { $written } solução
       *[other] - { $jump }: { peg-count }, { $written } soluções
    }
solve-jump-wins = - { $jump }: vence
solve-jump-elsewhere = - { $jump }: 1 peça, em outra casa
solve-jump-found = - { $jump }: não vence; melhor encontrado: { peg-count }, sem certeza
solve-jump-unsure = - { $jump }: sem certeza; melhor encontrado: { peg-count }
solve-line-found = O melhor caminho encontrado: { $jumps }.
solve-line = Um dos melhores caminhos: { $jumps }.
one-route-of-many = Este é só um dos muitos caminhos.

## Jumps that cannot be played

misread-one-of-several = Nada foi jogado, por causa do salto { $number }. { $cause }
misread-example = 4 sobre 2
misread-empty = Nada foi digitado. Escreva um salto como `{ $example }`.
misread-too-long = Texto longo demais: o limite é de { $limit } caracteres.
misread-not-a-jump = "{ $text }" não é um salto. Escreva algo como `{ $example }`.
misread-unknown-word = "{ $word }", em "{ $context }", não faz parte de um salto. Escreva algo como `{ $example }`.
misread-coordinates = Isto parece linhas e colunas. Indique cada casa pelo número, como em `{ $example }`.
misread-one-stuck-hole = Isso é só uma casa, e nenhum salto sai da { $hole }. Escreva um salto como `{ $example }`.
misread-one-hole = Isso é só uma casa. A peça { $hole } pode saltar: { $jumps }.
misread-no-such-hole = A casa { $hole } não existe. As casas vão de 1 a { $last }.
misread-same-hole = Uma peça não salta sobre si mesma: { $hole } aparece duas vezes.
misread-not-in-line = As casas { $from } e { $to } não estão alinhadas.
misread-not-in-square-line = As casas { $from } e { $to } não estão alinhadas. Este tabuleiro não tem diagonais.
misread-too-far = A casa { $to } fica longe demais da { $from }: um salto passa sobre uma peça só.
misread-off-the-board = { $from } sobre { $over } cairia fora do tabuleiro.
misread-neighbour = A casa { $hole } é vizinha da { $from }. Você quis dizer `{ $jump }`?
misread-over-the-landing = A casa { $hole } fica longe demais da { $from } para ser saltada. Você quis dizer `{ $jump }`?
misread-wrong-landing = { $jump } cai na casa { $to }, não na { $typed }.
misread-wrong-peg = { $from } para { $to } passa sobre a { $over }, não sobre a { $typed }. Se for um segundo salto, escreva `depois` antes dele.
misread-no-peg = Não há peça na casa { $hole }.
misread-nothing-to-jump = Não há peça para comer na casa { $hole }.
misread-hole-taken = A casa { $hole } está ocupada, e a peça precisa cair em uma vazia.

## Positions that cannot be read

position-unknown = "{ $text }" não indica casas. Use de 1 a { $last }, com vírgulas, ou um intervalo como 5-9.
position-pair = "{ $text }" parece linha e coluna. Indique cada casa pelo número, de 1 a { $last }.
position-bad-range = "{ $text }" não é um intervalo. Escreva primeiro o número menor, como em 5-9.
position-both = A casa { $hole } aparece como vazia e também com peça.
position-sign-count = O tabuleiro tem { $holes } casas, mas o total de sinais no desenho é { $signs }.
position-row-length = Na linha { $row }, o desenho tem { $signs }, mas o tabuleiro tem { $holes }.
position-row-count = Linhas no desenho: { $rows }. O tabuleiro tem { $wanted }.
position-grid = Parece uma grade de { $rows } por { $columns }, mas a forma do tabuleiro não está nela. Use um único sinal para tudo o que fica fora do tabuleiro.
position-other-board = Este desenho tem a forma de outro tabuleiro: { $board }. Para usá-lo, escolha o tabuleiro `{ $name }`.
position-ambiguous = Qual sinal é a peça neste desenho: { $signs }? Use x para peça e . para casa vazia.

## Refusals that read the same everywhere

refused-too-many-jumps = São { $typed } saltos, e você só tem mais { jump-count } nesta vez. Nada foi jogado.
refused-nothing-to-undo = Não há salto para desfazer.
refused-undo-too-far = Você pode desfazer no máximo { jump-count }, até o início.
refused-redo-too-far = Você pode refazer no máximo { jump-count }.
refused-nothing-to-redo = Não há salto para refazer.

## The terminal

terminal-opening = { $puzzle }. As peças aparecem entre colchetes.
terminal-commands = Digite um salto, ou help para ver os comandos.
terminal-help =
    Salte uma peça sobre a vizinha até a casa vazia logo atrás, e a vizinha sai. Termine com uma peça só.
      4 sobre 2  Dá um salto; 4 para 1 e 4-1 também valem
      undo [N]   Desfaz saltos, e redo [N] os refaz
      hint       Diz qual peça mover e, depois, o salto
      rewind     Volta para antes do erro que uma dica apontou
      solve      Diz o melhor final possível de cada salto
      review     No fim do jogo, aponta os saltos que custaram uma peça
      par        Mostra uma linha com o mínimo de lances
      log        Lista quem deu cada salto
      restart    Monta o tabuleiro de novo
      quit       Sai
terminal-player = Jogador { $number }
terminal-alone = { peg-count } em jogo. Saltos: { $legal }.
terminal-turn = { peg-count } em jogo. Vez de { $mover }, salto { $number } de 2. Saltos: { $legal }.
terminal-ending = { $ending }. Digite review, undo, restart ou quit.
terminal-finished = Não há mais saltos. Digite review, undo, restart ou quit.
terminal-undo-how-many = Diga quantos saltos, como em `undo 2` ou `redo 2`.
terminal-nothing-to-rewind = O comando rewind volta para antes de um salto apontado por uma dica.
terminal-rewind = Ou digite rewind para voltar para antes desse salto.
terminal-no-par = Este desafio não tem meta para mostrar.
terminal-before-slip = O tabuleiro antes do salto { $number }, para onde rewind volta:

## The printable kit

kit-title = Resta Um: { $puzzle }
kit-rules-heading = Resta Um
kit-rules-note = Para um a quatro jogadores, em equipe. Leva de 12 a 20 minutos.
kit-ready-heading = Preparação
kit-ready =
    Recorte { $counters } peças, com a ajuda de um adulto. Use peças de papel, não balas: doces pequenos
    podem causar engasgo. Ponha uma peça em cada círculo de linha contínua. Os números são das casas,
    então cada peça leva o número da casa em que está.
kit-jump-heading = O salto
kit-jump-triangular = A peça salta em linha reta, em qualquer das seis direções.
kit-jump-square = A peça salta em linha reta, na horizontal ou na vertical, nunca na diagonal.
kit-jump =
    Ela passa sobre uma peça vizinha e cai na casa vazia logo atrás. Tire do tabuleiro a peça
    saltada.
kit-turns-heading = Cada um na sua vez
kit-turns =
    Cada jogador dá dois saltos e passa a vez ao próximo. Em uma cadeia, cada peça comida conta como um
    salto. Todos podem dar palpite, mas decide quem está na vez. Anote cada salto no histórico.
    O jogador pode ter um ajudante, que move as peças nas casas que ele indicar.
kit-undo-heading = Desfazer
kit-undo =
    Leia a última linha do histórico ao contrário: volte a peça, ponha outra na casa saltada e risque
    a linha. Quem deu esse salto joga de novo.
kit-example-heading = Para começar
kit-example-apart = Este exemplo não é o seu desafio.
kit-example-jump = Salte { $jump } e tire a peça da casa { $over }.
kit-example-end =
    { $counters ->
        [one] Agora resta { $counters } peça.
       *[other] Agora restam { $counters } peças.
    }
kit-finish-heading = Fim de jogo
kit-finish =
    O jogo acaba quando não há mais saltos. Conte as peças: uma é Gênio, duas é Mandou bem, três é
    Na média, e quatro ou mais é Siga treinando.
kit-finish-unrated = O jogo acaba quando não há mais saltos. Tente deixar só uma peça.
kit-finish-centre = Uma só, na casa { $hole }, é Mestre alquimista.
kit-finish-named = Este desafio só é resolvido se a última terminar na casa { $hole }, a da bandeira.
kit-finish-again =
    Depois, montem o tabuleiro de novo, e o próximo jogador começa. Após 15 minutos, façam uma pausa e
    comparem ideias: o que tentaram, e o que deu certo? Rapidez não vale prêmio.
kit-tips-heading = Dicas
kit-tips =
    Libere os cantos cedo, pois não dá para saltar sobre uma peça no canto. Mantenha as peças juntas.
    Antes de esvaziar uma casa, veja se dá para ocupá-la de novo.
kit-diagram = Salto { $number }: { $jump }
kit-diagram-end =
    { $counters ->
        [one] Resta { $counters } peça
       *[other] Restam { $counters } peças
    }
kit-board-heading = O tabuleiro
kit-board-note = Ponha uma peça em cada círculo de linha contínua. Os tracejados começam vazios.
kit-scale = Imprima em 100%. Esta linha deve medir 50 mm.
kit-counters-heading = Peças
kit-counters-note = Recorte os círculos, com a ajuda de um adulto. Você precisa de { $needed }; há { $spare } de reserva.
kit-log-heading = Histórico
kit-log-note = Anote quem jogou e o salto: de qual casa, sobre qual, para qual.
kit-log-names = Nomes:
kit-log-attempt = Tentativa { $number }
kit-log-mover = Quem
kit-log-from = De
kit-log-over = Sobre
kit-log-into = Para
kit-log-total = Peças no fim:
kit-pencil-heading = Tabuleiros de rascunho
kit-pencil-note = Pinte as casas com peça, para guardar uma posição ou testar uma ideia.
kit-key-title = Gabarito: { $puzzle }
kit-key-heading = Gabarito
kit-key-continued = Gabarito, continuação
kit-key-note = { one-route-of-many } Em cada diagrama, a peça preta salta seguindo as setas.

## Discord: the board

former-player = alguém que saiu
nameless-player = Visitante
board-heading = **{ $title }** · { peg-count }
board-daily = Desafio de { $day } de { month }
board-last-jump = Último: { $jump }, por { $player }
board-picked-up = Peça { $peg } na mão. Ela pode cair em { $holes }.
board-team = Equipe: { $members }
board-host = { $player } (anfitrião)
board-how-to = Toque em um salto ou digite `{ $typed }`.
board-how-to-together = Toque em um salto. Fora da vez, é uma sugestão.
board-how-to-outside = Toque em um salto. Os amigos entram sem instalar nada.
clock-running = Haverá uma pausa { $countdown }.
clock-stopped = Haverá uma pausa após { minute-count } de jogo.
clock-untimed = Sem cronômetro.
minute-count =
    { $minutes ->
        [0] { $minutes } minutos
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
day-count =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }

status-turn = ▶️ Vez de **{ $mover }**, salto { $number } de 2
status-turn-helped = ▶️ Vez de **{ $mover }**, salto { $number } de 2, com ajuda de { $helper }
status-nobody-seated = Ninguém está na mesa. Toque em **Entrar** para jogar.
status-paused = ⏸️ **Pausa** para descansar, após { minute-count }. Continue quando quiser.
status-closed = Este jogo foi encerrado.
status-ended = { status-closed } Comece outro com `/peg start`.
status-solved = { $stars } **{ $rating }!** Restou uma peça, na casa { $hole }.
status-starred = { $stars } **Resolvido!**
status-well-done = { $stars } **Muito bem!**
status-missed = 🏁 **{ $rating }.** A última peça ficou na casa { $hole }, mas precisa terminar na { $finish }.
status-finished = 🏁 **{ $rating }.** Acabaram os saltos, com { peg-count } no tabuleiro.
status-best-possible = Com este início, não dá para fazer melhor!
status-recorded = Resolvido por { $players }.
status-played = Jogado por { $players }.
status-recorded-assisted = Resolvido com ajuda por { $players }.
status-recorded-both = Resolvido por { $players } e, com ajuda (★☆☆), por { $assisted }.
status-streaks = 🔥 Sequências · { $streaks }
status-streak = { $player }: { day-count }
status-server-streak = este servidor: { day-count }

news-joined = **{ $player }** entrou.
news-left = **{ $player }** saiu.
news-skipped = A vez de **{ $player }** foi pulada.
news-unseated = **{ $player }** parece estar ausente, então seu lugar ficou livre. Pode entrar de novo quando voltar.
news-still-thinking = **{ $player }** ainda está pensando.
news-helper = **{ $helper }** agora pode saltar por **{ $player }**.
news-no-helper = **{ $player }** não tem mais ajudante.
news-removed = Removeram **{ $player }** deste jogo.
news-undid-one = **{ $player }** desfez { $jump }.
news-undid-several = **{ $player }** desfez { jump-count }.
news-redone =
    { $jumps ->
        [one] Um salto foi refeito.
       *[other] { $jumps } saltos foram refeitos.
    }
news-restarted = Começando de novo: tentativa { $attempt }.
news-resumed = Segue o jogo! { $clock }
news-done = Pronto.
suggests-one = { $player } sugere { $jump }
suggests-several = { $players } sugerem { $jump }
suggestion-made = Você sugeriu { $jump }. Repita o salto para retirar a sugestão.
suggestion-withdrawn = Você retirou sua sugestão.
suggestion-landings = Toque em um salto da peça { $peg } para sugeri-lo.
suggestion-how-to = Toque em um salto para sugeri-lo.

## Discord: buttons and menus

button-back = Voltar
button-cancel = Cancelar
button-choose-puzzle = Escolher desafio
button-confirm = Confirmar
button-course = Aprender o tabuleiro inglês
button-daily = Desafio diário
button-this-channel = Este canal
button-set-up = Ativar desafio diário
button-start-table = Abrir uma mesa
button-learn = Aprender
button-daily-private = Tornar o desafio individual
button-end = Encerrar jogo
button-figures = Figuras clássicas
button-follow-key = Seguir o gabarito
button-hint = Dica
button-host-key = Gabarito
button-join = Entrar
button-keep-exploring = Continuar
button-leave = Sair
button-levels = Níveis
button-log = Histórico
button-more = Mais
button-new-table = Nova mesa
button-next = Avançar
button-next-puzzle = Próximo desafio
button-open-in-browser = Abrir no navegador
button-play = Jogar
button-play-anyway = Jogar mesmo assim
button-play-alone = Jogar solo
button-put-down = Soltar
button-random = Aleatório
button-redo = Refazer
button-refresh = Atualizar
button-restart = De novo
button-results = Resultados
button-review = Análise
button-rewind = Voltar ao erro
button-share = Compartilhar
button-send-puzzle = Enviar desafio
button-send-solution = Enviar solução
button-show-everyone = Mostrar a todos
button-show-par = Ver a meta
button-skip = Pular a vez
button-still-thinking = Estou pensando
button-text-board = Ver em texto
button-try-again = Tentar de novo
button-undo = Desfazer
menu-jumps = Escolha um salto
menu-jump = sobre { $over }, para { $to }
menu-figures = Escolha uma figura
menu-hole = Casa { $hole }
menu-holes = Casas { $first } a { $last }
menu-level = { $chapter } · { $board } · { peg-count }
menu-levels = Níveis { $first } a { $last }
menu-asia-pacific = Ásia e Pacífico
menu-europe-africa = Europa e África
menu-americas = Américas
menu-channels = Escolha um canal
menu-topics = Mais ajuda
menu-season = Temporada { $season }
menu-solved = Resolvido
menu-unsolved = Falta resolver
menu-pegs = Pegue uma peça
menu-peg = Peça { $peg }
menu-peg-landings = pode cair em { $holes }
page-number = -# Página { $page } de { $pages }

## Discord: what next

more-heading = **{ $title }** · tentativa { $attempt }
more-commands = -# As regras estão em `/peg help`, e `/peg me` pode avisar quando for a sua vez.
more-private = -# `/peg today` traz este tabuleiro de volta, com `date` se não for o de hoje. As regras estão em `/peg help`.
more-level = -# `/peg levels` traz este tabuleiro de volta, e as regras estão em `/peg help`.
picker-levels = Qual nível? Todos estão liberados.
picker-random = **{ $board }.** Qual dificuldade?
picker-boards = Qual tabuleiro? Todos continuam na mesa.
picker-holes = **{ $board }.** Qual casa começa vazia? A de costume é a { $usual }. Ou jogue um desafio aleatório.
picker-figures = Qual figura? Todas são no tabuleiro inglês e podem terminar no centro.
picker-done = Tudo pronto: **{ $title }**.
browser-link =
    Jogue tocando nas peças: { $link }
    -# O link é só seu e funciona uma vez, dentro de { $minutes } minutos. Depois, esse navegador joga em seu nome por até { $hours } horas.
table-name = Resta Um: { $title }
table-opened = Sua mesa está pronta em { $thread }, com o mesmo desafio.
table-opened-for-class = A mesa está pronta em { $thread }, com o mesmo desafio e o mesmo anfitrião.
table-link = Há outra mesa aberta em { $thread }.
table-not-opened = Para isso, o bot precisa da permissão Criar tópicos públicos. Ou abra você um tópico e use `/peg start` nele.
table-no-threads = Este tipo de canal não tem tópicos. Abra um em um canal de texto e use `/peg start` nele.
table-failed = O Discord não abriu o tópico. Tente de novo em instantes, ou abra um e use `/peg start` nele.

## Discord: the text board and the log

text-heading = **{ $title }**, com { peg-count } em jogo.
text-row = Linha { $number }: { $holes }.
text-column = Coluna { $letter }, de cima para baixo: { $holes }.
text-peg = { $hole } com peça
text-empty = { $hole } vazia
text-empty-holes = Casas vazias: { $holes }.
text-recent = Últimos saltos: { $jumps }.
text-legal = Saltos possíveis: { $jumps }.
log-heading = **Histórico** · { $title }
log-jump = { $number }. { $jump }, por { $player }
log-empty = Ainda não houve nenhum salto.

## Discord: the coach

help-cost = Para você, este desafio vai contar como **feito com ajuda** por { $hours } horas e valer no máximo uma estrela. Quer ver?
help-cost-daily = Seus próximos resultados de hoje vão contar como **feitos com ajuda** e valer no máximo uma estrela. Sua sequência aumenta do mesmo jeito. Quer ver?
ask-daily-together = Se jogar o desafio do dia em equipe, seu jogo solo conta como **feito com ajuda**. Para ganhar as três estrelas, jogue solo antes.
ask-daily-read = Isto mostra saltos do desafio do dia, então seu jogo solo contaria como **feito com ajuda**. Para ganhar as três estrelas, jogue solo antes.
ask-helped-attempt = Esta mesa usou ajuda. Se você entrar, este desafio conta como **feito com ajuda** para você também, por um dia.
ask-marked-helper = Você teve ajuda neste desafio. Se saltar por **{ $player }**, o resultado dessa pessoa conta como **feito com ajuda**.
ask-jump = Jogar { $jump }?
ask-cancelled = Cancelado.
hint-offer = Toque para ver sua dica.
marked-you = -# Para você, este desafio agora conta como feito com ajuda.
marked-table = -# Para toda a equipe, este desafio agora conta como feito com ajuda.
marked-if-shown = -# Com **Mostrar a todos**, isso vale para toda a equipe.
key-heading = **Gabarito** · { $title }
follow-heading = **Seguindo o gabarito** · { $title }
follow-start = O início, com { peg-count }.
follow-jump = Salto { $number } de { $total }: { $jump }. { $ending }.
follow-note = -# { one-route-of-many } Assistir não vale pontos.
review-heading = **Análise** · { $title } · { $ending }
review-slip = - Salto { $number }, { $played }: o melhor final passou de { peg-count } para { $after }. Era melhor { $better }.
review-lost = - Salto { $number }, { $played }: depois dele, não dava mais para deixar só uma peça. Era melhor { $better }.
review-finish-lost = - Salto { $number }, { $played }: depois dele, não dava mais para terminar na casa { $hole }. Era melhor { $better }.
review-why = - Depois de { $played }: { $why }
review-no-reason = - Não foi achado um motivo simples para isso. { $ending }
review-stranded = - O salto { $number }, { $played }, isolou uma peça. { $why }
review-unsure = O treinador não conseguiu conferir todos os saltos a tempo.
review-last-winnable = Antes do salto { $number } ainda havia solução. O treinador não conseguiu saber qual salto a perdeu.
review-no-slip = Nenhum erro.
review-flawless = Nenhum erro, e dentro da meta: um jogo perfeito.
review-rewind = **Voltar ao erro** leva para logo antes do salto { $number }.
review-alt = Reprise de { $jumps }. No fim: { $position }
kit-message =
    { "**" }Kit para imprimir** · { $puzzle }
    Regras, tabuleiro, peças e folha de histórico. Imprima em 100%, em papel { $paper }.
    -# O gabarito é um arquivo à parte, e conta como ajuda.
kit-alt = O kit para imprimir
kit-key-message = **Gabarito** · { $puzzle }
kit-key-alt = O gabarito, com um diagrama para cada salto

## Discord: notices

turn-ping = { $mention }, é a sua vez.
idle-ping = { $mention }, é a sua vez. Sem pressa, mas a equipe pode pular você.
announcement-heading = **{ $title }** · { peg-count }
announcement-best = 🏆 Destaque de ontem: { $names } ({ $score })
announcement-streak = 🔥 Sequência do servidor: { day-count }
announcement-solvers =
    { $solvers ->
        [0] Ninguém resolveu ainda.
        [one] { $written } pessoa já resolveu.
       *[other] { $written } pessoas já resolveram.
    }
announcement-footer = -# Só você vê seu tabuleiro · { $next }
podium-title = Estrelas da semana
podium-server-first = Juntos, vocês ganharam ★ { $stars }. Essa é a marca a bater!
podium-server-record = Juntos, vocês ganharam ★ { $stars }: novo recorde! O anterior era ★ { $best }.
podium-server = Juntos, vocês ganharam ★ { $stars }. A melhor semana teve ★ { $best }.
podium-alt = Um pódio com uma pedra preciosa para cada vencedor
season-final = Classificação final
welcome = Olá! Salte uma peça sobre a outra até restar só uma. Jogue solo ou em equipe.
set-up-channel = Onde o desafio do dia deve aparecer? O pódio da semana também sai lá.
set-up-time-zone =
    O desafio do dia vai aparecer em { $channel }. Escolha uma cidade com o seu horário, e pronto.
    -# Não achou? Escolha qualquer uma e depois ajuste `time_zone` em `/peg-admin settings`.
daily-grade =
    { $weekday ->
        [1] Leve
        [2] Fácil
        [3] Médio
        [4] Complicado
        [5] Puxado
        [6] Difícil
       *[7] Muito difícil
    }.

## Discord: the daily puzzle

daily-next = Próximo desafio { $when }
daily-together-cost = Se jogar aqui, o seu `/peg today` conta como feito com ajuda.
take-back-count =
    { $takebacks ->
        [0] nenhum salto desfeito
        [one] { $takebacks } salto desfeito
       *[other] { $takebacks } saltos desfeitos
    }
entry-score = { peg-count } no fim, { take-back-count }
entry-stars = { $stars }, { take-back-count }
private-opening = Só você vê este tabuleiro. { $grade }
private-practice = Treino: sem ranking nem sequência
private-played-here = -# No seu tabuleiro:
private-use-buttons = Aqui, use os botões. `/jump` valeria para o jogo do canal.
private-which = -# Seu tabuleiro · { $title }
private-entry-open = Seu melhor até agora: { $score }. Desfaça saltos ou comece de novo para melhorar.
private-entry-short-of-par = Seu resultado: { $score }. Comece de novo e bata a meta para ganhar a terceira estrela. Este resultado está garantido.
private-entry-fixed = Seu resultado: { $score }.
share-line = onepeg { $date } · { $score } · { $streak } { $squares }
share-streak = sequência de { $days }
share-practice = treino
share-copy = Copie e compartilhe onde quiser:
send-link = Link: { $link }
send-code = Código: `{ $code }`. Para jogar em qualquer canal, passe-o a `/peg start` como `pegs`.
send-moves = Solução: ||{ $moves }||
results-heading = **Resultados** · { $title }
stars-heading = **Estrelas diárias** · { $period }
stars-empty = Ainda não há estrelas aqui. `/peg today` abre o desafio do dia.
results-empty = Este ranking está vazio. `/peg today` abre o desafio de hoje.
streaks-heading = **Sequências diárias**
streaks-heading-season = **Sequências diárias** · temporada { $season }
streaks-empty = Ninguém aqui tem uma sequência. Comece uma com `/peg today`.
date-unreadable = "{ $typed }" não é uma data. Escreva algo como `{ $example }` ou `ontem`.
date-no-such-day = "{ $typed }" não é um dia do calendário de 1970 em diante. Escreva algo como `{ $example }`.
date-short-year = Em "{ $typed }" não dá para saber qual é o ano. Escreva-o completo, como em `{ $example }`.
date-ambiguous = "{ $typed }" pode ser { $one } ou { $other }. Escreva o ano primeiro, como em `{ $example }`.
date-wrong-weekday = O dia da semana em "{ $typed }" está errado: essa data é { $date }.
date-future = Aqui ainda não é { $date }. O próximo desafio do dia sai { $when }.

## Levels

levels-heading = **Seus níveis**
levels-solved = Níveis resolvidos: { $solved } de { $total } · ★ { $stars }
levels-legend = -# 1️⃣ resolvido · 2️⃣ sem ajuda · ⭐ e dentro da meta: as três estrelas
levels-next = A seguir: **nível { $level }**. { $lesson }
levels-ranking = **Níveis** · { $period }
levels-score =
    { $solved ->
        [0] { $solved } níveis
        [one] { $solved } nível
       *[other] { $solved } níveis
    }, { $unassisted } sem ajuda · ★ { $stars }
levels-empty = Ninguém aqui resolveu um nível ainda. `/peg levels` abre o primeiro.

## Discord: records

stats-heading = **Estatísticas** · { $player }
stats-unplayed = Ainda não há estatísticas. `/peg levels` é um bom começo.
stats-board =
    Jogos: { $played }
    Mínimo de peças: { $fewest }
    Finais com uma peça: { $wins } ({ $unassisted } sem ajuda) · ★ { $stars }
    Inícios que falta resolver: { $unsolved }
stats-dailies = Desafios do dia resolvidos: { $solved } · ★ { $stars }
stats-figures = Figuras resolvidas: { $solved } de { $total } · { $figures }
stats-last-bar = { $pegs }+ peças
stats-streak = 🔥 Sequência diária: { day-count }
stats-longest-streak = Maior sequência: { day-count }
leaderboard-heading = **Ranking** · { $board } · { $period }
leaderboard-all-boards = Todos os tabuleiros
leaderboard-week = esta semana
leaderboard-last-week = semana passada
leaderboard-month = este mês
leaderboard-last-month = mês passado
leaderboard-all-time = desde sempre
leaderboard-season = temporada { $season }
leaderboard-no-win = melhor final: { peg-count }
leaderboard-wins =
    { $puzzles ->
        [0] { $puzzles } desafios resolvidos
        [one] { $puzzles } desafio resolvido
       *[other] { $puzzles } desafios resolvidos
    }, { $helped ->
        [0] sem ajuda
       *[other] { $helped } com ajuda
    }{ $repeats ->
        [0] { "" }
        [one] , e { $repeats } repetição
       *[other] , e { $repeats } repetições
    }
leaderboard-own-rank = Sua posição: { $rank } de { $total }.
leaderboard-not-ranked = Você não está neste ranking.
leaderboard-empty = Ainda não há resultados aqui. Comece um jogo com `/peg start`.
me-heading = **Suas configurações**, em todos os servidores
me-ping-on = `ping`: você recebe uma menção quando chega a sua vez.
me-ping-off = `ping`: você não recebe menção quando chega a sua vez.
me-text-on = `text`: os tabuleiros que só você vê vêm em texto.
me-text-off = `text`: os tabuleiros que só você vê vêm em imagem.
forget-question = Apagar seu ID, nome, estatísticas e sequências de todos os servidores e sair de todos os seus jogos? Não dá para desfazer. Seus colegas mantêm os resultados deles.
forget-done = Seus dados foram apagados. Se jogar de novo, você começa do zero. Se um anfitrião ou administrador removeu você, isso continua valendo, e o desafio de hoje não conta duas vezes no ranking.

## Discord: managing a server

settings-heading = **Configurações**
settings-board = Tabuleiro padrão: { $board }
settings-untimed = Tempo padrão até a pausa: sem limite
settings-minutes = Tempo padrão até a pausa: { minute-count }
settings-time-zone = Fuso horário: `{ $zone }`, hora atual: { $time }
settings-daily-on = Desafio do dia: em { $channel }, no horário de { $hour }:00, com pódio toda segunda
settings-daily-off = Desafio do dia: sem anúncio
settings-daily-lost = ⚠️ Desafio do dia: parado, porque o canal foi excluído
settings-role = Menção diária: { $role }
settings-role-none = Menção diária: ninguém. Escolha um cargo com `daily_role`
settings-role-lost = ⚠️ Menção diária: ninguém, porque o cargo foi excluído. Escolha outro com `daily_role`
settings-language = Idioma das mensagens públicas: { $language }
settings-language-auto = Idioma das mensagens públicas: o mesmo de quem começa o jogo
settings-together-on = Desafio do dia em equipe: ativado. Dá para resolver em um canal, onde os outros veem a resposta
settings-together-off = Desafio do dia em equipe: desativado. Todos jogam solo, para ninguém dar spoiler
daily-channel-trial = O desafio do dia será anunciado aqui.
daily-channel-forbidden = O bot não pode postar em { $channel }, então nada mudou. Dê a ele estas permissões lá: { $permissions }.
daily-channel-locked = { $channel } está trancado, então nada mudou.
daily-channel-refused = O Discord recusou uma mensagem em { $channel }, então nada mudou: { $reason }.
daily-channel-failed = O bot não conseguiu postar em { $channel } agora, então nada mudou. Tente de novo daqui a pouco.
season-question = Começar a temporada { $season }? A classificação final sai aqui, e os rankings começam do zero. Nada é apagado.
season-begun = A temporada { $season } começou.
unrank-question = Tirar **{ $player }** dos rankings deste servidor? A pessoa ainda poderá jogar.
unrank-done = A pessoa saiu dos rankings. `/peg-admin remove` com `restore:true` a põe de volta.
unrank-restored = A pessoa está nos rankings.
export = Todos os resultados deste servidor, com uma linha para cada jogador creditado.
export-alt = Resultados em CSV
export-part = { export } O arquivo é grande, então foi compactado: esta é a parte { $part } de { $parts }.
export-part-alt = Resultados em CSV compactado

## Discord: refusals

confirm-restart = Começar de novo? Você perde os saltos que já deu.
confirm-end = Encerrar este jogo? Não dá para voltar a ele depois.
confirm-restart-private = Começar de novo? Isso soma { take-back-count }. Seu melhor resultado até agora está garantido.
refused-closed = Esse jogo foi encerrado. `/peg board` mostra o atual, e `/peg start` começa outro.
refused-finished = Não há mais saltos. Toque em **Próximo desafio**, **Desfazer** ou **De novo**.
refused-finished-private = Não há mais saltos. Toque em **Desfazer** ou **De novo**.
refused-private-board = Este tabuleiro é só seu. `/peg start` começa um jogo para o canal.
refused-paused = O jogo está em pausa. Toque em **Continuar** para seguir.
refused-not-paused = O jogo não está em pausa, pode jogar.
refused-not-finished = A análise vem depois do jogo. Jogue até acabarem os saltos.
refused-still-in-play = O gabarito só pode ser mostrado com o jogo terminado ou em pausa.
refused-not-your-turn = Não é a sua vez: quem joga é **{ $mover }**.
refused-several-suggested = Não é sua vez: você pode sugerir um salto, não vários.
refused-turn-has-come = Agora é sua vez, então o salto é seu.
refused-not-seated = Você não está neste jogo. Entre com `/peg join`.
refused-not-team = Só a equipe pode fazer isso.
refused-not-host = Só o anfitrião, **{ $host }**, ou um moderador pode fazer isso.
refused-not-host-in-play = Durante o jogo, só o anfitrião, **{ $host }**, ou um moderador pode fazer isso.
refused-hints-off = Este jogo é sem dicas.
refused-hint-needs-a-seat = As dicas são para quem tem lugar. Como anfitrião, você pode usar `/peg solve`.
refused-latecomer = Você entrou com o jogo já parado, então os outros decidem primeiro. Tente de novo dois minutos após o fim, ou uma hora após uma pausa.
refused-before-joining =
    Só o anfitrião pode desfazer um salto de antes de você entrar. { $jumps ->
        [0] Todos estes são de antes.
       *[other] Você pode desfazer { jump-count }.
    }
refused-no-host = Só o anfitrião pode fazer isso. Como não há um, toque em **Entrar** para assumir.
refused-already-seated = Você já está na mesa.
refused-table-full =
    { $seats ->
        [one] A mesa, de { $seats } lugar, está cheia.
       *[other] A mesa, de { $seats } lugares, está cheia.
    } **Nova mesa** abre outra, em um tópico.
refused-no-seat-free = Todos os lugares estão ocupados. Você pode entrar quando alguém sair.
refused-removed = Removeram você deste jogo, e não dá para voltar. Você pode entrar no próximo.
refused-target-not-in-game = Essa pessoa não está neste jogo.
refused-removing-self = Para sair, use `/peg leave`.
refused-own-helper = Seu ajudante tem que ser outra pessoa.
refused-no-helper = Você não tem ajudante. Escolha um com `/peg helper`.
refused-helper-was-removed = Essa pessoa foi removida deste jogo, então escolha outra.
refused-nobody-to-pass-to = Só você está jogando, então não há para quem passar a vez.
refused-mover-not-idle = Dê um tempinho para **{ $mover }**. Você pode pular a vez após dois minutos sem salto.
refused-peg-cannot-jump = Essa peça não pode saltar. Escolha outra.

problem-stale = O jogo já avançou, então isso não valeu. Tente de novo no tabuleiro atual.
problem-stale-private = -# O jogo já tinha avançado. Veja como está agora.
problem-game-on = Já há um jogo aqui: **{ $title }**. Se ninguém jogar, a mesa fica livre { $when }. O anfitrião também pode encerrá-lo com `/peg end`.
problem-game-just-finished = O jogo **{ $title }** acabou agora, e a equipe dele escolhe primeiro. A mesa fica livre { $when }.
problem-no-game = Não há jogo aqui. Comece um com `/peg start`, ou volte para `/peg today` ou `/peg levels`.
problem-no-such-hole = A casa { $hole } não existe. { $board }: casas de 1 a { $last }. Use `board` para outro tabuleiro.
problem-no-such-level = O nível { $level } não existe. Os níveis vão de 1 a { $last }.
problem-clash = Não dá para usar `{ $one }` e `{ $other }` juntos. Tire um dos dois.
problem-pegs = { $cause } O tabuleiro é: { $board }.
problem-too-few-pegs = Um desafio precisa de pelo menos duas peças, senão não há o que saltar.
problem-no-jump = Nenhuma peça pode saltar aqui, então não há o que jogar.
problem-no-shape = Um tabuleiro personalizado precisa de uma forma. Desenhe-a em `pegs`, como `xx./.#x/.x.`. Para um jogo, `random` também serve.
shape-no-hole = Esse tabuleiro não tem nenhuma casa.
shape-no-empty-hole = Todas as casas têm peça, então nenhuma pode saltar. Deixe uma vazia.
shape-too-many-holes = Esse tabuleiro tem casas demais: { $holes }. O máximo é { $most }.
shape-too-large = Esse tabuleiro tem { $columns } de largura e { $rows } de altura. O máximo é { $most } por { $most }.
shape-sign = Não está claro o que "{ $sign }" significa. Escreva `x` para uma peça, `.` para uma casa vazia, `#` onde não há casa e uma barra entre as linhas.
shape-spaces = Esses espaços podem ser vãos do tabuleiro ou só espaçamento. Tire-os e escreva `#` onde não há casa.
shape-game-id = Um ID de jogo tem largura e altura, dois-pontos e `P`, `H` ou `O` para cada célula, como `3x2:PPHOPP`. Uma semente aleatória não serve.
shape-game-id-length = Esse ID de jogo precisa de uma letra para cada célula. Células: { $cells }. Letras: { $letters }.
damaged-code = Esse código de desafio está danificado ou incompleto. Copie-o inteiro de novo.
link-without-code = Esse link não tem o código de um desafio. Abra-o e toque em "Enviar desafio" para obter um que tenha.
unsolvable-pegs = Esta posição não tem solução. Ponha, mova ou tire uma peça.
unsolvable-start = { $start } não tem solução. Com estas casas vazias, tem: { $holes }.
unsolvable-finish = { $start } não tem solução que termine na casa { $hole }. A última peça pode terminar em: { $finishes }.
unsolvable-finish-alone = { $start } não tem solução que termine na casa { $hole }.
unsolvable-others-unsure = O treinador não tem certeza das outras casas. Você também pode jogar sem casa final.
unsolvable-other-starts = Dá para terminar na casa { $hole } partindo destas casas vazias: { $holes }.
problem-figure = As figuras são sempre no tabuleiro inglês. Não use `board` nem `empty`.
problem-key-withheld = Enquanto este jogo durar, só o anfitrião recebe gabarito neste canal.
problem-no-par-line = Não deu tempo de achar essa linha. Tente de novo daqui a pouco.
problem-kept-secret = Sem spoiler: outros ainda podem jogar este desafio do dia, então só a equipe vê os saltos.
problem-daily-is-private = Neste servidor, o desafio do dia é individual. Abra-o com `/peg today`.
problem-server-only = Isso só funciona em um servidor que tenha adicionado o bot.
problem-only-private = Aqui o Discord mostra minhas respostas só para você, então não dá para começar um jogo em grupo. Um moderador pode permitir “Usar apps externos” ou adicionar o bot. Você ainda pode jogar a sós:
problem-cannot-be-timed = O bot não está nesta conversa, então aqui não há cronômetro. Tire `minutes`.
problem-not-manager = Isso exige a permissão Gerenciar servidor.
problem-never-played = Essa pessoa não jogou neste servidor, então não está em nenhum ranking.
problem-season-begun = Essa temporada já começou.
problem-no-such-season = A temporada { $asked } não existe. Este servidor está na temporada { $current }.
problem-time-zone = "{ $typed }" não é um fuso horário, então nada mudou. Indique uma cidade ou uma diferença como `UTC-03:00`. Você quis dizer um destes? { $zones }
problem-busy = O bot está ocupado agora, então nada foi feito. Tente de novo daqui a pouco.
problem-crashed = O bot deu erro, então nada foi feito. Se continuar, avise o responsável pelo bot.
problem-storage = O bot não conseguiu usar o banco de dados, então isso não foi salvo. O jogo está como antes. Tente de novo e, se continuar, avise o responsável pelo bot.

input-not-a-choice = `{ $option }` deve ser uma destas opções: { $choices }.
input-out-of-range = `{ $option }` deve ser um número de { $least } a { $most }.
input-not-positive = `{ $option }` deve ser um número a partir de 1.
input-not-a-person = `{ $option }` deve ser uma pessoa.
input-no-page = Este bot não tem mais página no navegador. O jogo continua aqui.
input-bot = Isso é um bot. Indique uma pessoa.
input-everyone = O desafio do dia nunca menciona todo mundo, então nada mudou. Escolha um cargo que os próprios membros possam pegar.
input-not-a-role = Esse cargo não existe, então nada mudou.
input-unpingable = O bot não pode mencionar { $role }, então nada mudou. Nas configurações do cargo, permita que qualquer um o mencione.
input-needless-scope = `period` funciona com Desafios resolvidos e Estrelas diárias, e `board` só com Desafios resolvidos. Tire essa opção para ver este ranking.
input-unknown = O bot não conhece esse comando. Veja `/peg help`.
input-unknown-button = Esse botão não funciona mais. `/peg board` mostra o tabuleiro atual, e `/peg today` abre o desafio de hoje.
input-too-fast = Foi rápido demais. Espere uns segundos e tente de novo.

unsent-permission = O jogo está salvo, mas falta permissão para o bot postar aqui. Peça a um moderador que libere: { $permissions }.
unsent-locked = O jogo está salvo, mas este tópico está trancado. Peça a um moderador que o destranque.
unsent-kept-private = O Discord mostrou isso só para você. Os outros verão como está o jogo ao tocar no tabuleiro.
unsent-private-thread = Este tópico é privado. Mencione o bot aqui uma vez para adicioná-lo: até lá os botões e `/jump` funcionam, mas ele não ouve saltos digitados nem posta sozinho.
unsent-refused = O jogo está salvo, mas o Discord recusou a mensagem: { $reason }. `/peg board` mostra como ele está.
unsent-file = -# O bot não consegue enviar imagens aqui. Talvez falte a permissão Anexar arquivos.
unsent-document = **Não deu para enviar o arquivo.** Talvez o bot precise da permissão Anexar arquivos.
unsent-other = O jogo está salvo, mas o Discord não aceitou a mensagem. `/peg board` mostra o tabuleiro.
unsent-in-doubt = O jogo está salvo, mas talvez a mensagem não tenha sido enviada. Se ela não aparecer, use `/peg board`.
not-invited = Este servidor tem os comandos do bot, mas não o bot. Os botões funcionam; saltos digitados, menções e o anúncio diário, não. Um administrador pode convidá-lo: <{ $link }>
permission-view = Ver canal
permission-send = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-attach = Anexar arquivos
permission-all = Ver canal, Enviar mensagens, Enviar mensagens em tópicos e Anexar arquivos

## Discord: help

help-contact = Para relatar um problema: { $contact }
help-brief =
    Salte uma peça sobre a vizinha até a casa vazia logo atrás, e tente terminar com uma peça só. `/peg start` começa um jogo, e `/peg help` explica o resto.
    Você também pode mandar ao bot um salto, como `4 sobre 2`, ou `board`, `join`, `undo` ou `hint`.
help-overview =
    { "**" }Resta Um em equipe**
    Salte uma peça sobre a vizinha até uma casa vazia. A peça saltada sai. Tente terminar com uma só!
    Jogue solo ou em equipe de até quatro pessoas.
help-manager = -# Como administrador, você também tem `/peg-admin settings`.
help-commands =
    { "**" }Comandos**
    - **Jogar:** `/peg start`, depois toque em um salto ou use `/jump`
    - **Aprender:** `/peg levels`
    - **Desafio do dia:** `/peg today`, solo (com ranking), ou `/peg daily`, em equipe
    - **Lugares:** `/peg join`, `/peg leave`, `/peg skip`, `/peg helper`, `/peg remove`
    - **Histórico:** `/peg undo`, `/peg redo`, `/peg restart`, `/peg end`, `/peg log`
    - **Ver o tabuleiro de novo:** `/peg board`, com `text` para leitor de tela
    - **Treinador:** `/peg hint`, `/peg solve`, `/peg key`, `/peg review`
    - **Você:** `/peg me`, `/peg stats`, `/peg leaderboard`, `/peg forget`
    - **No papel:** `/peg kit`
help-rules =
    { "**" }Regras**
    - A peça salta em linha reta sobre uma vizinha e cai na casa vazia logo atrás. A peça saltada sai do jogo.
    - Os triângulos e o hexágono têm seis direções. Nos outros tabuleiros, só horizontal e vertical.
    - O jogo acaba quando não há mais saltos. Se restar uma peça, está resolvido: em qualquer casa, a menos que uma bandeira marque qual.
    - De uma a quatro pessoas jogam em equipe. Cada uma dá dois saltos e passa a vez. Em uma cadeia, cada peça comida conta como um salto.
    - Enquanto espera, toque em um salto para sugeri-lo. Quem está na vez decide.
    - Entre ou saia quando quiser. Após dois minutos sem salto, a equipe pode pular a vez.
    - Qualquer um da equipe pode desfazer saltos. Os de antes de você entrar, só o anfitrião desfaz.
    - Um jogo com cronômetro faz uma pausa, em geral após 15 minutos. Nada se perde.
help-notation =
    { "**" }Como escrever um salto**
    Os números são das casas, não das peças. Tudo isto dá no mesmo:
    - `4 sobre 2 para 1`, `4 sobre 2`, `4 para 1`
    - `4-1`, `4-2-1`, `4 2 1` e `4 ↗ 1`, como nos botões

    Os tabuleiros quadriculados também aceitam colunas e linhas: `d2-d4`.
    Escreva vários saltos seguidos, como `4 sobre 2, 6 sobre 5`, ou as casas de uma cadeia, como `4-1-6`. Ou valem todos, ou nenhum.
    Use `/jump`, ou mencione o bot antes do salto. Por mensagem direta, é só digitar.
help-scoring =
    { "**" }Estrelas e pontuação**
    - ★ por resolver um desafio, ★★ se for sem ajuda e ★★★ se também bater a meta. Vale o seu melhor resultado.
    - A **meta** é o mínimo de lances que resolve o desafio. Saltos seguidos da mesma peça contam como um lance.
    - Se você usar uma dica ou outra ajuda, o desafio conta como **feito com ajuda** para você por 24 horas.
    - Tabuleiros cheios (menos os personalizados) e figuras também dão um título: Gênio se restar 1 peça, Mandou bem com 2, Na média com 3 e Siga treinando com mais. Terminar no centro do tabuleiro inglês vale Mestre alquimista.
    - O resultado vale para todos que saltaram no jogo. Rapidez não vale pontos.

    `/peg leaderboard` ordena por desafios diferentes resolvidos, primeiro os sem ajuda. Versões espelhadas contam como um só. Os outros rankings ficam no menu dele.
help-tips =
    { "**" }Dicas para começar**
    - Libere os cantos cedo, pois não dá para saltar sobre uma peça no canto.
    - Mantenha as peças juntas.
    - Antes de esvaziar uma casa, veja se dá para ocupá-la de novo.
help-starts =
    { "**" }Inícios fáceis e difíceis**
    Nos dois triângulos menores e nos tabuleiros inglês, assimétrico e de Wiegleb, todo início tem solução; nos outros, só alguns. Escolha um com `empty` em `/peg start`. No triângulo:
    - As casas 4, 6 e 13 são as mais fáceis.
    - Os cantos, 1, 11 e 15, ficam no meio-termo.
    - As casas 5, 8 e 9 são as mais difíceis.

    No tabuleiro inglês, a figura `cross` (a cruz) é boa para começar. O desafio do dia é leve na segunda e vai ficando difícil até domingo.
help-levels =
    { "**" }Níveis e mais desafios**
    - `/peg levels` vai de duas peças até o tabuleiro cheio, e só você vê o seu jogo.
    - Os níveis 61 a 72 são um curso para limpar o tabuleiro inglês.
    - `/peg start` tem mais: `level` para jogar um nível em equipe, `random` para um desafio novo e `pegs` para montar o seu, como `1, 3, 5-9`.
    - Use `finish` para definir a casa em que a última peça deve terminar.
    - `board:custom` joga qualquer forma: use `random` ou desenhe-a em `pegs`, como `xx./.#x/.x.`.
    - Os níveis têm ranking próprio.
help-daily =
    { "**" }O desafio do dia**
    - Abra com `/peg today`. Só você vê seu tabuleiro. O desafio é leve na segunda e vai ficando difícil até domingo.
    - Vale o seu melhor resultado: menos peças, depois mais estrelas, depois menos **saltos desfeitos**.
    - Você pode tentar até duas horas após a meia-noite do servidor.
    - As estrelas se acumulam durante a semana, e os três primeiros sobem ao pódio na segunda.
    - **Compartilhar** posta seu resultado sem spoiler: 🟩 é um salto, e 🟨 é um que você desfez.
    - Com `/peg daily`, o jogo é em equipe. Isso mantém sua sequência, mas não vale para o ranking.
    - Com uma data anterior em `date`, é só treino.
help-privacy =
    { "**" }Privacidade**
    - O bot guarda seu ID e nome de exibição do Discord, seus lugares, saltos, resultados e tabuleiros particulares, suas configurações e os desafios em que você teve ajuda recentemente. Ele não guarda o texto das conversas. **Abrir no navegador** grava um cookie.
    - Seus resultados só aparecem no servidor em que você jogou. Os administradores dele podem exportá-los.
    - Um jogo parado por 90 dias é encerrado, e jogos encerrados são apagados após 30 dias. Os dados de um servidor são apagados 30 dias depois que ele remove o bot.
    - `/peg forget` apaga seu ID e nome de todos os lugares, na hora. Uma remoção de um jogo ou dos rankings e os registros de que você teve ajuda ou já jogou o desafio de hoje duram o tempo que já durariam, sob um hash com chave do seu ID.
    - A cópia do banco de dados feita antes de uma atualização é apagada após sete dias.

## Discord: the descriptions of commands and options, in at most 100 characters

command-jump = Dê um salto no tabuleiro deste canal, ou no seu
command-jump-move = Um salto, como 4 sobre 2, ou vários
command-peg = Resta Um cooperativo
command-admin = Gerencie o Resta Um neste servidor
option-board = Qual tabuleiro
option-empty = A casa que começa vazia
option-figure = Uma figura clássica no tabuleiro inglês
option-level = Um nível, de 1 a 72
option-pegs = Sua posição: casas com peça, como 1, 3, 5-9, ou um desenho, um código, um link ou um ID de jogo
option-jumps = Quantos saltos
option-player = Quem
command-board = Poste o tabuleiro de novo
command-board-text = Mostrar só para você, em texto
command-daily = Jogue o desafio de hoje em equipe; seu jogo solo passa a contar como feito com ajuda
command-end = Encerre este jogo
command-export = Baixe todos os resultados em CSV
command-forget = Apague seu ID e nome de todos os lugares
command-help = Como jogar
command-help-topic = Qual assunto
command-helper = Escolha alguém que possa saltar por você
command-helper-user = Deixe em branco para ficar sem ajudante
command-hint = Mostra a peça a mover e depois o salto
command-join = Entre no jogo
command-key = Veja uma solução completa desde o início (anfitrião)
command-kit = Tabuleiro, peças e regras para imprimir
command-kit-paper = Tamanho do papel
command-leaderboard = Os rankings deste servidor
command-leaderboard-by = Qual ranking
command-leaderboard-period = Uma semana, um mês ou desde sempre
command-leaderboard-season = Uma temporada anterior, pelo número
command-leave = Saia do jogo
command-levels = Veja seu progresso nos níveis e jogue o próximo
command-log = Quem deu cada salto
command-me = Veja ou mude suas configurações
command-me-ping = Me mencionar quando chegar a minha vez
command-me-text = Mostrar meus tabuleiros particulares em texto
command-redo = Refaça saltos desfeitos
command-remove = Remova alguém deste jogo (anfitrião)
command-reset = Poste a classificação final e comece uma nova temporada
command-restart = Comece de novo, da mesma posição
command-review = Reveja um jogo terminado e descubra onde errou
command-settings = Veja ou mude as configurações deste servidor
command-settings-board = O tabuleiro padrão
command-settings-daily-channel = Onde anunciar o desafio do dia
command-settings-daily-hour = A hora do anúncio
command-settings-daily-off = Parar de anunciar
command-settings-daily-role = Um cargo para mencionar quando sair o desafio do dia
command-settings-daily-role-off = Parar de mencionar esse cargo
command-settings-daily-together = False torna o desafio do dia individual, para ninguém dar spoiler
command-settings-language = O idioma do que todos veem
command-settings-minutes = O padrão de minutos até a pausa; 0 é sem limite
command-settings-time-zone = Por exemplo, America/Sao_Paulo
command-skip = Passe a vez
command-solve = Veja quais saltos ainda podem vencer
command-start = Comece um jogo neste canal

command-start-finish = A casa em que a última peça deve terminar
command-start-random = Um desafio novo que tem solução
command-start-hints = False deixa a ajuda só para o anfitrião
command-start-host-only = Ser anfitrião sem jogar, como faria um professor
command-start-minutes = Minutos até o jogo fazer uma pausa; 0 é sem limite
command-start-seats = Quantos lugares na mesa
command-stats = Os resultados de alguém
command-stats-player = Deixe em branco para ver os seus
command-today = Jogue solo o desafio de hoje (com ranking)
command-today-date = Uma data anterior, para treinar: ontem ou 2026-12-25
command-undo = Desfaça saltos

command-unrank = Tire alguém dos rankings
command-unrank-restore = Pôr de volta, em vez de tirar

## Discord: the choices of options

choice-board =
    { $name ->
        [triangle] Triângulo, 15 casas
        [triangle21] Triângulo grande, 21 casas
        [triangle28] Triângulo gigante, 28 casas
        [hexagon] Hexágono, 37 casas
        [french] Tabuleiro francês, 37 casas
        [asymmetric] Cruz assimétrica, 39 casas
        [diamond41] Losango, 41 casas
        [wiegleb] Cruz de Wiegleb, 45 casas
        [custom] Forma própria, desenhada ou aleatória
       *[english] Cruz inglesa, 33 casas
    }
choice-figure =
    { $name ->
        [cross] Cruz, 6 peças
        [plus] Sinal de mais, 9 peças
        [fireplace] Lareira, 11 peças
        [pyramid] Pirâmide, 16 peças
        [arrow] Flecha, 17 peças
       *[diamond] Losango, 24 peças
    }
choice-grade =
    { $name ->
        [gentle] Leve
        [medium] Médio
       *[hard] Difícil
    }
choice-language-auto = O mesmo de quem começa o jogo
choice-paper =
    { $name ->
        [a4] A4
       *[letter] Carta
    }
choice-by =
    { $name ->
        [stars] Estrelas diárias
        [today] Desafio de hoje
        [streaks] Sequências diárias
        [levels] Níveis resolvidos
       *[puzzles] Desafios resolvidos
    }
choice-period =
    { $name ->
        [week] Esta semana
        [last_week] Semana passada
        [month] Este mês
        [last_month] Mês passado
       *[all] Desde sempre
    }
choice-topic =
    { $name ->
        [rules] Regras
        [commands] Todos os comandos
        [notation] Como escrever um salto
        [scoring] Estrelas e pontuação
        [tips] Dicas para começar
        [starts] Inícios fáceis e difíceis
        [levels] Níveis e mais desafios
        [daily] O desafio do dia
       *[privacy] Privacidade
    }

## The page: the game. This is plain text.

web-hole-peg = Casa { $hole }, com peça
web-hole-empty = Casa { $hole }, vazia
web-no-hole-here = Linha { $row }, coluna { $column }, sem casa
web-hole-landing = Casa { $hole }, vazia, pode cair aqui
web-how-to = Toque em uma peça, depois na casa em que ela cai.
web-last-jump = { $player } saltou { $jump }.
web-you-undid = Você desfez { jump-count }.
web-pegs-left =
    { $pegs ->
        [0] Restam { peg-count }.
        [one] Resta { peg-count }.
       *[other] Restam { peg-count }.
    }
web-your-turn = { web-pegs-left } Sua vez, salto { $number } de 2.
web-their-turn = { web-pegs-left } Vez de { $mover }, salto { $number } de 2.
web-mover-idle = { $mover } não joga há dois minutos, então a equipe pode pular a vez.
web-no-suggestion = As sugestões da equipe aparecem aqui.
web-may-suggest = Enquanto espera, mova uma peça para sugerir o salto.
web-away = ausente
web-here = aqui
web-title-your-turn = Sua vez
web-mover-gone = { $mover } saiu da página, então a equipe pode pular a vez.
web-log-jump = { $jump }, por { $player }
web-you = você
web-host = anfitrião
web-you-host = você, anfitrião
web-remove-button = Remover
web-remove = Remover { $player }
web-winning-jumps =
    { $jumps ->
        [0] Nenhum salto vence.
        [one] Este salto ainda vence: { $list }.
       *[other] { $jumps } saltos ainda vencem: os que têm seta.
    }
web-winning-unsure = Todo salto com seta vence. Sobre alguns outros, o treinador não tem certeza.
web-best-jumps = Todo salto com seta ainda pode terminar com { peg-count }.
web-step = Salto { $number } de { $total }: { $jump }.
web-step-slip = O salto { $number }, { $jump }, estragou o final. Era melhor { $better }.

## The page: questions and refusals

web-confirm-removal = Remover { $player }? A pessoa não poderá voltar a este jogo. Os links da mesa param de funcionar, então quem só assiste vai precisar de um novo.
web-confirm-leaving = Sair desta mesa? Para voltar, talvez você precise pedir o link a quem está jogando.
web-forgotten = Pronto: seu nome, jogos e resultados foram apagados.
web-not-copied = Este navegador não copiou. O link está selecionado: copie você mesmo.
web-not-forgotten = O servidor não respondeu, então seus dados podem não ter sido apagados. Tente de novo.
web-confirm-forget = Apagar deste site seu nome, jogos e recordes, em todos os aparelhos que você vinculou? Sua equipe mantém os dela. Não dá para desfazer.
web-peg-stuck = A peça { $hole } não pode saltar. Ela precisa de uma vizinha com uma casa vazia logo atrás.
web-no-landing = Essa peça não pode cair na casa { $hole }. As casas que ela alcança estão brilhando.
web-pick-up-first = Essa casa está vazia. Pegue uma peça primeiro.
web-watching = Você está assistindo, e é a vez de { $mover }. Toque em Entrar, se houver lugar.
web-unseated = Seu lugar foi liberado enquanto você estava fora. Use Entrar para voltar.
web-not-seated = Só quem está na mesa pode fazer isso. Toque em Entrar, se houver lugar.
web-not-host = Só o anfitrião, { $host }, pode fazer isso agora.
web-table-full = A mesa está cheia, então você está assistindo.
web-removed = Removeram você deste jogo, e não dá para voltar.
web-removing-self = Para deixar a mesa, toque em Sair.
web-private-board = Este é o seu tabuleiro do dia: o desafio não muda, e o lugar é só seu.
web-game-in-the-way = Este jogo ainda está em andamento no canal. Termine-o, ou peça ao anfitrião que o encerre lá.
web-only-for-guests = Este jogo é do Discord, então isso se faz por lá.
web-stale = O jogo já tinha avançado. Veja como está agora.
web-bad-name = Digite um nome de 1 a { $limit } caracteres.
web-name-taken = Alguém nesta mesa já usa esse nome. Escolha outro.
web-no-cookie = Seu jogo precisa de um cookie. Permita cookies neste site.
web-link-void = Este link não funciona. Peça um novo a quem está jogando.
web-invite-local = Este link só funciona neste computador. Para amigos na sua rede, inicie o onepeg com --listen 0.0.0.0:8015, ou defina public_url.
web-no-seat = Você não tem mais lugar naquela mesa, então aqui está o seu tabuleiro. Para voltar, peça o link a um jogador.
web-shut-out-of-discord =
    Este link já foi usado, expirou ou foi substituído. Ele funciona uma vez, dentro de { $minutes } minutos, e
    dura { $hours } horas. Para obter outro, toque em Mais no tabuleiro do Discord e depois em Abrir no navegador.
web-offline = A conexão caiu. Tentando de novo… Seus toques esperam e serão jogados quando ela voltar.
web-too-fast = Foi muita coisa ao mesmo tempo. Espere um pouco e tente de novo.
web-too-many-tables = Sua rede abriu ou acessou mesas demais. Tente de novo em um minuto.
web-too-large = Essa mensagem é grande demais, então nada foi feito.
web-unreadable = O servidor não conseguiu ler isso, então nada foi feito. Recarregue a página.
web-busy = O servidor está ocupado agora, então nada foi feito. Tente de novo daqui a pouco.
web-failed = Não deu certo, e o jogo está como antes. Tente de novo e, se continuar, avise o responsável pelo site.
web-not-found = Não há nada neste endereço.
web-no-such-date = "{ $typed }" não é uma data com desafio do dia. Escreva uma a partir de 2000, com o ano primeiro, como 2027-01-04.
web-future-date = Ainda não é { $date }. O desafio aparece à meia-noite do seu horário.
web-illegal-line = As jogadas deste link não podem ser feitas. { $cause }
web-unreachable = Não foi possível falar com o servidor. Tente de novo.
web-stars = estrelas: { $stars } de 3
web-checking = Verificando se tem solução…
web-solvable = { peg-count }. Tem solução.
web-with = Com { $players }
web-your-best = Seu melhor resultado: { $score }
web-streak = Sequência: { day-count }.
web-practice = Treino: um dia anterior não conta para a sua sequência.
web-no-spoilers = Sem spoilers: outros ainda podem jogar este desafio do dia.
web-puzzle-note = Quem abrir este link joga o desafio por conta própria, desde o início.
web-solution-note = Quem abrir este link pode ver seus saltos um a um.
web-share-note = Cole onde quiser. Não revela nenhum salto.
web-device-note = Abra este link no seu outro aparelho, e ele também terá seus recordes e jogos. Vale uma vez, por { $minutes } minutos. Não o dê a ninguém.
web-device-link-void = Este link já foi usado, está incompleto ou tem mais de { $minutes } minutos. Para outro, toque em "Outro aparelho" no primeiro.
web-same-device = Este navegador já tem esses recordes. Abra o link no seu outro aparelho.
web-confirm-replacing = Este navegador tem recordes e jogos próprios. Trocar pelos do seu outro aparelho? Não dá para desfazer.
preview-home = Salte até sobrar uma peça, sozinho ou com até três amigos. Não precisa de conta.
preview-daily = Um novo desafio de resta um por dia, igual para todos. Ganhe as estrelas e mantenha a sequência.
preview-levels = { $levels } níveis, do primeiro salto ao tabuleiro inglês inteiro.
preview-boards = Escolha ou desenhe um tabuleiro e depois um início, uma figura, um desafio aleatório ou suas próprias peças.
preview-editor = Monte um desafio, veja se tem solução e envie a um amigo.
preview-puzzle = Um desafio de resta um com { peg-count }. Consegue deixar só uma?
preview-line = Veja { jump-count } passo a passo e continue de qualquer ponto.
preview-device = Este link traz para este navegador os recordes e jogos do seu outro aparelho.
web-wrong-origin = Só a própria página do onepeg pode pedir isso. Atrás de um proxy, o responsável precisa definir public_url.
web-wrong-host = O onepeg não se reconhece por esse nome. O responsável precisa definir public_url.

## The page: its headings, buttons and help. None of these takes an argument.

page-language = Idioma
page-title = onepeg: Resta Um, solo ou em equipe
page-needs-script = O jogo precisa de JavaScript.
page-board = Tabuleiro
page-waiting = Aguardando o servidor…
page-controls = Controles
page-solver = Solução
page-invite = Convidar
page-invite-link = Link de convite
page-invite-code = Código QR do link
page-invite-note = Quem abrir este link pode assistir e ocupar um dos quatro lugares. Cada um dá dois saltos na sua vez.
page-new-link = Novo link
page-new-link-note = Um novo link tira o acesso de quem só está assistindo.
page-copy = Copiar
page-copied = Copiado
page-name = Seu nome
page-close = Fechar
page-cancel = Cancelar
page-replay = Reprise
page-play-alone = Jogar solo
page-table = Na mesa
page-suggestions = Sugestões
page-sound = Som
page-log = Histórico
page-every-jump = Como cada salto pode terminar
page-tap-sets = O que um toque no tabuleiro define
page-tap-finish = Toque onde a última peça deve terminar.
page-tap-pegs = Toque para pôr ou tirar uma peça.
page-tap-empty = Toque na única casa que começa vazia.
page-tap-shape = Toque para pôr ou tirar uma casa.
page-mode-empty = Casa vazia
page-mode-finish = Última casa
page-mode-pegs = Peças
page-mode-shape = Forma
page-random = Desafio aleatório
page-records = Seus resultados
page-sections = Seções
page-tab-play = Jogar
page-tab-daily = Diário
page-boards = Tabuleiros
page-problem = Esse link não leva a nada
page-all-levels = Ver todos os níveis
page-todays-daily = Jogar o desafio de hoje
page-play-from-start = Jogar este desafio
page-play-on = Continuar daqui
page-continue = Continuar
page-edit = Editar desafio
page-own-pegs = Suas próprias peças
page-clear = Limpar
page-fill = Encher
page-link = Link
page-result = Seu resultado
page-send-by = Enviar com…
page-tables = Suas mesas
page-device = Outro aparelho
page-use-here = Usar neste navegador
page-for-table = Você está escolhendo para a sua mesa.
page-streak = Sequência
page-longest = Recorde
page-solved = Resolvidos
page-earlier-month = Mês anterior
page-later-month = Próximo mês
page-no-records = Termine um jogo, e ele aparece aqui.
page-played = Jogos
page-fewest = Mínimo de peças
page-wins = Finais com uma peça
page-stars = Estrelas
page-forget = Apagar meus dados
page-rules = Regras
page-rule-jump = A peça salta em linha reta sobre uma vizinha e cai na casa vazia logo atrás. A peça saltada sai do jogo.
page-rule-lines = Os saltos seguem as linhas do tabuleiro: seis direções nos triângulos e no hexágono; horizontal e vertical nos outros.
page-rule-end = O jogo acaba quando não há mais saltos. Partindo de um tabuleiro cheio que não seja personalizado, uma peça é Gênio, duas é Mandou bem, três é Na média, e mais que isso é Siga treinando.
page-rule-stars = Você ganha ★ por resolver um desafio, ★★ se for sem ajuda e ★★★ se também bater a meta.
page-rule-turns = Até quatro pessoas jogam em equipe. Cada uma dá dois saltos na sua vez e, em uma cadeia, cada peça comida conta como um salto.
page-rule-keys = No teclado, Tab ou as setas escolhem a casa, Enter ou Espaço pega a peça e salta, e Esc a solta.
page-tips = Dicas
page-tip-corners = Libere os cantos cedo, pois não dá para saltar sobre uma peça no canto.
page-tip-together = Mantenha as peças juntas.
page-tip-refill = Antes de esvaziar uma casa, veja se dá para ocupá-la de novo.
page-questions = Perguntas frequentes
page-ask-solvable = Todo início tem solução?
page-answer-solvable = Sim, nos dois triângulos menores e nos tabuleiros inglês, assimétrico e de Wiegleb. Nos outros, nem todos têm, mas dá para jogar mesmo assim. No triângulo, é mais fácil começar pelas casas 4, 6 e 13, e mais difícil pelas casas 5, 8 e 9.
page-ask-coach = O que fazem Dica e Solução?
page-answer-coach = Dica mostra qual peça mover e, no segundo toque, o salto. Solução marca todos os saltos que ainda vencem. As duas são exatas, ou avisam quando não têm certeza.
page-ask-centre = A última peça precisa terminar no centro?
page-answer-centre = Não, vale qualquer casa, a menos que uma bandeira marque qual. No centro do tabuleiro inglês, ela rende o título de Mestre alquimista.
page-ask-par = O que é a meta?
page-answer-par = O mínimo de lances que resolve um desafio. Um lance é uma série de saltos da mesma peça.
page-ask-stored = O que fica guardado sobre mim?
page-answer-stored = Nada, até você jogar. Aí um cookie liga este navegador aos seus jogos, aos seus resultados e ao nome que você der, até você usar Apagar meus dados ou ficar um ano sem voltar.
page-kit = Jogue no papel
page-kit-note = Tabuleiro, peças, regras e folha de histórico para imprimir.
page-kit-a4 = Kit em A4 (PDF)
page-kit-letter = Kit em papel Carta (PDF)
