### Everything that a player reads, in French (tu). Model-made, and not yet checked by a native speaker.
###
### peg = pion; hole = trou; jump = saut; move (a run of jumps by one peg) = coup;
### turn (a player's two jumps) = tour; puzzle = défi; daily = défi du jour; star = étoile; par = par;
### assisted = avec aide; take-back = annulation; host (starts a game) = hôte;
### operator (runs the program) = opérateur; manager = admin.

## This language

language-name = Français
language-discord-locales = fr

## Lists, numbers and dates

list-none = aucun
list-separator = ,{ " " }
list-or = { $first } ou { $second }
list-and = { $first } et { $second }
more-people =
    { $others ->
        [one] { $others } autre
       *[other] { $others } autres
    }
thousands = { $thousands } { $units }
date =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    } { $day ->
        [1] 1er
       *[other] { $day }
    } { month } { $year }
month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
day-and-month =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { month }
dates = { $first } – { $last } { $year }

## The names of things

jump = { $from } par-dessus { $over } en { $to }
jump-short = { $from } par-dessus { $over }
board-name =
    { $name ->
        [triangle] Triangle
        [triangle21] Triangle à 21 trous
        [english] Plateau anglais
        [triangle28] Triangle à 28 trous
        [hexagon] Hexagone
        [french] Plateau français
        [asymmetric] Plateau asymétrique
        [diamond41] Losange de 41 trous
        [wiegleb] Plateau de Wiegleb
       *[custom] Plateau sur mesure
    }
figure-cross = la croix
figure-plus = le plus
figure-fireplace = la cheminée
figure-pyramid = la pyramide
figure-arrow = la flèche
figure-diamond = le losange
puzzle-empty-hole = { $board }, départ { $hole }
puzzle-figure = { $board }, { $figure }
puzzle-pegs = { $board }, { peg-count }
puzzle-finish = { $title }, arrivée { $hole }
puzzle-level = Niveau { $level }
puzzle-by-hand = { $board }, personnalisé
puzzle-random = { $board }, au hasard
goal-finish = Le dernier pion doit finir dans le trou { $hole }.
random-odds = -# En sautant au hasard, on gagnerait 1 fois sur { $games }.
move-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
par = Le par est de { move-count }.
best-known = Le record connu est de { move-count }.
par-line = Le par est de { move-count } : { $line }.
best-known-line = Le record connu est de { move-count } : { $line }.
par-move = Coup { $number } sur { $total } : { $run }.
moves-and-par = Résolu en { move-count } ; le par est de { $par }.
moves-and-centre = Résolu en { move-count } ; le par jusqu'au centre est de { $par }.
moves-and-best = Résolu en { move-count } ; le record connu est de { $par }.
moves-alone = Résolu en { move-count }.
what-a-move-is = Plusieurs sauts de suite du même pion comptent pour un seul coup.
one-star-with-help = Avec de l'aide, tu gagnes une étoile.
chapter =
    { $name ->
        [together] Rester groupés
        [sweeps] Rafles
        [corners] Les coins
        [finishes] Le dernier trou
        [openings] Une seule entrée
        [course] Le cours
       *[boards] Plateaux entiers
    }
lesson =
    { $name ->
        [together] Ne laisse qu'un pion. Un pion a besoin d'un voisin : saute vers les autres.
        [sweeps] Place les pions pour qu'un seul en prenne plusieurs d'affilée. Cette suite fait un coup.
        [corners] Un pion dans un coin est imprenable. Sors-le tant qu'il a un voisin.
        [finishes] Finis dans le trou au drapeau. Imagine le dernier saut, puis remonte.
        [openings] Un seul premier saut gagne. Commence par le pion le plus dur à sauver.
       *[boards] Vide un côté à la fois, et garde quelques pions pour la fin.
    }
lesson-of-level =
    { $level ->
        [1] Saute avec un pion par-dessus son voisin, dans le trou vide derrière. Le pion sauté est retiré. Ici, on saute de côté et en biais.
        [2] Ne laisse qu'un pion pour gagner. Sur ce plateau, on saute de côté, en haut et en bas, jamais en diagonale.
        [3] Plusieurs sauts de suite d'un pion font un coup. Le par est le plus petit nombre de coups, et donne la troisième étoile.
        [61] Un trio, c'est trois pions alignés. Un aide saute par-dessus un bout, le pion du fond avance, et l'aide saute en retour.
        [62] L'aide finit là où il a commencé, et peut donc resservir. Enlève le trio du haut, puis celui du bas.
        [63] Pour un six, fais sauter vers l'intérieur le coin extérieur le plus proche de l'aide. Deux sauts comblent les trous libérés, et il reste un trio.
        [64] Les blocs se font de la place. Enlève le trio, et le six a un trou où sauter.
        [65] Un pion d'un bloc peut aider l'autre. Enlève le six de droite, puis celui du bas.
        [66] Pour le L, l'aide sort et le coin entre. Les deux bouts sautent vers le coin, le coin entre à nouveau, et l'aide revient.
        [67] Toute la partie finit ainsi : le L, puis un dernier saut au centre.
        [68] Avant le L vient le six du bas.
        [69] Avant lui vient le six de droite. Tu tournes dans le sens des aiguilles d'une montre.
        [70] Trois six, en partant du haut dans le sens des aiguilles. Puis le L et le dernier saut.
        [71] Le six du haut a besoin d'un trou, et un trio le lui ouvre.
       *[72] Deux trios, trois six depuis le haut dans le sens des aiguilles, le L et le dernier saut. Voilà tout le plateau.
    }
course-block =
    { $kind ->
        [three] le trio ({ $holes })
        [six] le six ({ $holes })
        [ell] le L ({ $holes })
       *[last] le dernier saut ({ $holes })
    }
course-now = Maintenant : { $block }.
course-now-helped = Maintenant : { $block }, avec l'aide { $helper }.
course-blocks = Dans l'ordre : { $blocks }.
course-off-route = Tu as quitté le parcours. Annule pour y revenir, ou tente ton propre chemin.
puzzle-daily = Défi du jour, { $date }
peg-count =
    { $pegs ->
        [one] { $pegs } pion
       *[other] { $pegs } pions
    }
jump-count =
    { $jumps ->
        [one] { $jumps } saut
       *[other] { $jumps } sauts
    }
rating-master-alchemist = Maître alchimiste
rating-genius = Génie
rating-pretty-smart = Bien joué
rating-average = Moyen
rating-keep-practicing = Persévère
position = Vides : { $empty }. Pions : { $pegs }.
last-jump = Dernier saut : { $jump }.

## Captions

caption-picked-up = Pion { $peg } en main
caption-hint-peg = Joue le pion { $peg }
caption-hint-jump = Essaie { $jump }
caption-ending = { $rating } : { peg-count }
caption-solved = Résolu
not-solved = Non résolu
caption-replay = Revoir
caption-jump = Saut { $number }
caption-move = Coup { $number } sur { $total }
caption-lost = Perdu au saut { $number }
caption-stranded = Le saut { $number } a isolé un pion
caption-better = Mieux : { $jump }
caption-cost-a-peg = Le saut { $number } a coûté un pion

## The coach

hint-possible = Tu peux encore finir avec un seul pion.
hint-impossible = D'ici, impossible de finir avec un seul pion. Au mieux, il restera { peg-count }.
hint-lost = Tu ne peux plus finir avec un seul pion, à cause du saut { $number }, { $jump }.
hint-best = Au mieux, il restera { peg-count }.
hint-best-found = Le coach arrive à finir avec { peg-count }. Il y a peut-être mieux.
hint-no-single-peg = Impossible de finir avec un seul pion.
hint-finish-possible = Tu peux encore finir dans le trou { $hole }.
hint-finish-impossible = Impossible de finir dans le trou { $hole }.
hint-finish-lost = Tu ne peux plus finir dans le trou { $hole }, à cause du saut { $number }, { $jump }.
hint-unsure = Le coach ne sait pas s'il y a une solution.
hint-peg = Joue le pion { $peg }.
hint-jump = Essaie { $jump }.
why-one = Plus rien ne peut atteindre le pion { $peg }.
why-two = Tu peux libérer { $pegs }, mais pas les deux.
why-three = Tu peux libérer deux des pions { $pegs }, mais pas les trois.
why-apart = Les pions { $pegs } ne rejoindront jamais les autres.
why-no-finisher = Un pion avance de deux trous, donc seul un pion en { $holes } atteindrait le drapeau. Ces trous sont vides.
why-ending =
    { $count ->
        [1] Il resterait un pion en { $holes }.
       *[other] Il resterait par exemple { $holes }.
    }
solve-finished = Plus aucun saut : la partie se termine avec { peg-count }.
solve-best = Meilleur résultat possible : { peg-count }.
solve-jump = - { $jump } : { peg-count }
solve-jump-counted =
    { $lines ->
        [one] - { $jump } : { peg-count }, { $written } suite gagnante
       *[other] - { $jump } : { peg-count }, { $written } suites gagnantes
    }
solve-jump-wins = - { $jump } : gagne
solve-jump-elsewhere = - { $jump } : 1 pion, ailleurs
solve-jump-found = - { $jump } : ne gagne pas ; meilleur résultat trouvé : { peg-count }, sans certitude
solve-jump-unsure = - { $jump } : incertain ; meilleur résultat trouvé : { peg-count }
solve-line-found = Meilleure suite trouvée : { $jumps }.
solve-line = Une des meilleures suites : { $jumps }.
one-route-of-many = C'est une solution parmi d'autres.

## Jumps that cannot be played

misread-one-of-several = Rien n'a été joué, à cause du saut { $number }. { $cause }
misread-example = 4 par-dessus 2
misread-empty = Tu n'as rien écrit. Écris un saut comme `{ $example }`.
misread-too-long = Ce texte est trop long : { $limit } caractères au plus.
misread-not-a-jump = « { $text } » n'est pas un saut. Écris par exemple `{ $example }`.
misread-unknown-word = « { $word } », dans « { $context } », ne fait pas partie d'un saut. Écris par exemple `{ $example }`.
misread-coordinates = Cela ressemble à des lignes et des colonnes. Désigne chaque trou par son numéro, comme `{ $example }`.
misread-one-stuck-hole = Il n'y a là qu'un trou, et aucun saut ne part de { $hole }. Écris un saut comme `{ $example }`.
misread-one-hole = Il n'y a là qu'un trou. Le pion { $hole } peut sauter : { $jumps }.
misread-no-such-hole = Il n'y a pas de trou { $hole }. Les trous vont de 1 à { $last }.
misread-same-hole = Un pion ne saute pas par-dessus lui-même : { $hole } est cité deux fois.
misread-not-in-line = Les trous { $from } et { $to } ne sont pas alignés.
misread-not-in-square-line = Les trous { $from } et { $to } ne sont pas alignés. Ce plateau n'a pas de diagonales.
misread-too-far = Le trou { $to } est trop loin de { $from } : un saut ne franchit qu'un pion.
misread-off-the-board = { $from } par-dessus { $over } sortirait du plateau.
misread-neighbour = Le trou { $hole } est voisin de { $from }. Tu voulais dire `{ $jump }` ?
misread-over-the-landing = Le trou { $hole } est trop loin de { $from } pour sauter par-dessus. Tu voulais dire `{ $jump }` ?
misread-wrong-landing = { $jump } arrive en { $to }, pas en { $typed }.
misread-wrong-peg = { $from } vers { $to } passe par-dessus { $over }, pas { $typed }. Pour un second saut, écris `puis` devant.
misread-no-peg = Il n'y a pas de pion en { $hole }.
misread-nothing-to-jump = Il n'y a rien à sauter en { $hole }.
misread-hole-taken = Le trou { $hole } est occupé : un pion doit arriver dans un trou vide.

## Positions that cannot be read

position-unknown = « { $text } » ne désigne pas des trous. Écris des numéros de 1 à { $last }, séparés par des virgules, ou une plage comme 5-9.
position-pair = « { $text } » ressemble à une ligne et une colonne. Désigne chaque trou par son numéro, de 1 à { $last }.
position-bad-range = « { $text } » n'est pas une plage. Écris le plus petit nombre d'abord, comme 5-9.
position-both = Le trou { $hole } est à la fois vide et occupé.
position-sign-count = Signes dans le dessin : { $signs }, alors que le plateau a { $holes } trous.
position-row-length = À la ligne { $row }, le dessin en compte { $signs } et le plateau { $holes }.
position-row-count = Lignes du dessin : { $rows }. Le plateau en a { $wanted }.
position-grid = Cela ressemble à une grille de { $rows } sur { $columns }, mais la forme du plateau n'y est pas. Mets un seul signe pour tout ce qui est hors du plateau.
position-other-board = Ce dessin a la forme d'un autre plateau : { $board }. Pour l'utiliser, choisis le plateau `{ $name }`.
position-ambiguous = Quel signe est le pion dans ce dessin : { $signs } ? Mets x pour un pion et . pour un trou vide.

## Refusals that read the same everywhere

refused-too-many-jumps = Cela fait { $typed } sauts, et il te reste { jump-count } pour ce tour. Rien n'a été joué.
refused-nothing-to-undo = Aucun saut à annuler.
refused-undo-too-far = Tu peux annuler au plus { jump-count }, jusqu'au départ.
refused-redo-too-far = Tu peux rétablir au plus { jump-count }.
refused-nothing-to-redo = Aucun saut à rétablir.

## The terminal

terminal-opening = { $puzzle }. Les pions sont entre crochets.
terminal-commands = Tape un saut, ou help pour les commandes.
terminal-help =
    Un pion saute par-dessus son voisin dans le trou vide derrière, et le pion sauté est retiré. Finis avec un seul pion.
      4 par-dessus 2   Joue un saut, tout comme 4 vers 1 et 4-1
      undo [N]         Annule des sauts, et redo [N] les rétablit
      hint             Indique le pion à jouer, puis le saut
      rewind           Revient avant le saut mis en cause par un indice
      solve            Donne la meilleure fin possible après chaque saut
      review           Cite les sauts qui ont coûté un pion, en fin de partie
      par              Montre une suite au plus petit nombre de coups
      log              Liste qui a joué quoi
      restart          Remet le plateau en place
      quit             Quitte
terminal-player = Joueur { $number }
terminal-alone = Il reste { peg-count }. Sauts : { $legal }.
terminal-turn = Il reste { peg-count }. { $mover } joue, saut { $number } sur 2. Sauts : { $legal }.
terminal-ending = { $ending }. Tape review, undo, restart ou quit.
terminal-finished = Plus aucun saut. Tape review, undo, restart ou quit.
terminal-undo-how-many = Précise combien de sauts, comme `undo 2` ou `redo 2`.
terminal-nothing-to-rewind = La commande rewind revient avant un saut signalé par un indice.
terminal-rewind = Ou tape rewind pour revenir avant ce saut.
terminal-no-par = Ce défi n'a pas de par à montrer.
terminal-before-slip = Le plateau avant le saut { $number }, où rewind revient :

## The printable kit

kit-title = Solitaire : { $puzzle }
kit-rules-heading = Le solitaire
kit-rules-note = De un à quatre joueurs, en une seule équipe. Compte 12 à 20 minutes.
kit-ready-heading = Préparation
kit-ready =
    Découpe { $counters } pions avec l'aide d'un adulte. Prends du papier, pas des bonbons : on peut s'étouffer
    avec. Pose un pion sur chaque cercle en trait plein. Les numéros désignent les trous, pas les
    pions : un pion prend le numéro du trou où il se trouve.
kit-jump-heading = Sauter
kit-jump-triangular = Un pion saute le long d'une ligne, dans l'une des six directions.
kit-jump-square = Un pion saute à l'horizontale ou à la verticale, jamais en diagonale.
kit-jump =
    Il passe par-dessus un pion voisin et arrive dans le trou vide juste derrière. Retire le pion
    sauté.
kit-turns-heading = Chacun son tour
kit-turns =
    Chacun fait deux sauts, puis c'est au suivant. Dans un enchaînement, chaque saut compte.
    Tout le monde peut conseiller, et celui qui joue décide. Note chaque saut dans le journal.
    Un joueur peut avoir un assistant, qui déplace les pions sur ses indications.
kit-undo-heading = Annuler
kit-undo =
    Lis la dernière ligne du journal à l'envers : ramène le pion, remets-en un sur le trou sauté
    et barre la ligne. Celui qui avait fait ce saut rejoue.
kit-example-heading = Un premier tour
kit-example-apart = Cet exemple n'est pas ton défi.
kit-example-jump = Joue { $jump }, et retire le pion du trou { $over }.
kit-example-end =
    { $counters ->
        [one] Il reste alors { $counters } pion.
       *[other] Il reste alors { $counters } pions.
    }
kit-finish-heading = Fin de partie
kit-finish =
    Le jeu s'arrête quand aucun saut n'est possible. Compte les pions : un, Génie ; deux, Bien joué ;
    trois, Moyen ; quatre ou plus, Persévère.
kit-finish-unrated = Le jeu s'arrête quand aucun saut n'est possible. Essaie de finir avec un seul pion.
kit-finish-centre = Un seul, dans le trou { $hole } : Maître alchimiste.
kit-finish-named = Ce défi n'est résolu que si le dernier finit dans le trou { $hole }, au drapeau.
kit-finish-again =
    Remets ensuite le plateau en place, et laisse le suivant commencer. Après 15 minutes, fais une pause et
    compare les méthodes : qu'as-tu essayé, qu'est-ce qui a marché ? La vitesse ne rapporte rien.
kit-tips-heading = Conseils
kit-tips =
    Vide les coins tôt : un pion y est imprenable. Garde les pions groupés. Vérifie qu'un trou que
    tu vides pourra être rempli.
kit-diagram = Saut { $number } : { $jump }
kit-diagram-end =
    { $counters ->
        [one] Il reste { $counters } pion
       *[other] Il reste { $counters } pions
    }
kit-board-heading = Le plateau
kit-board-note = Pose un pion sur chaque cercle en trait plein. Ceux en pointillé restent vides.
kit-scale = Imprime à 100 %. Ce trait mesure alors 50 mm.
kit-counters-heading = Pions
kit-counters-note = Découpe les cercles avec un adulte. Il en faut { $needed } ; il y en a { $spare } en plus.
kit-log-heading = Journal des sauts
kit-log-note = Note qui a joué, et le saut : de quel trou, par-dessus lequel, vers lequel.
kit-log-names = Noms :
kit-log-attempt = Essai { $number }
kit-log-mover = Joueur
kit-log-from = De
kit-log-over = Par
kit-log-into = En
kit-log-total = Pions restants :
kit-pencil-heading = Plateaux à crayonner
kit-pencil-note = Colorie les trous occupés, pour garder une position ou tester une idée.
kit-key-title = Corrigé de l'hôte : { $puzzle }
kit-key-heading = Corrigé de l'hôte
kit-key-continued = Corrigé de l'hôte, suite
kit-key-note = { one-route-of-many } Sur chaque schéma, le pion noir suit les flèches.

## Discord: the board

former-player = un ancien joueur
nameless-player = Invité
board-heading = **{ $title }** · { peg-count }
board-daily =
    Défi du { $day ->
        [1] 1er
       *[other] { $day }
    } { month }
board-last-jump = { $player } : { $jump }
board-picked-up = Pion { $peg } en main. Il peut aller en { $holes }.
board-team = Équipe : { $members }
board-host = { $player } (hôte)
board-how-to = Choisis un saut, ou tape `{ $typed }`.
board-how-to-together = Touche un saut. Hors de ton tour, tu le proposes.
board-how-to-outside = Touche un saut. Tes amis peuvent jouer sans rien installer.
clock-running = Pause { $countdown }.
clock-stopped = Pause après { minute-count } de jeu.
clock-untimed = Sans chrono.
minute-count =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
day-count =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }

status-turn = ▶️ **{ $mover }** joue, saut { $number } sur 2
status-turn-helped = ▶️ **{ $mover }** joue avec { $helper }, saut { $number } sur 2
status-nobody-seated = La table est vide. Appuie sur **S'asseoir** pour jouer.
status-paused = ⏸️ **Pause** après { minute-count }. Reprends quand tu veux.
status-closed = Cette partie est terminée.
status-ended = { status-closed } Lances-en une autre avec `/peg start`.
status-solved = { $stars } **{ $rating } !** Il reste un pion, dans le trou { $hole }.
status-starred = { $stars } **Résolu !**
status-well-done = { $stars } **Bravo !**
status-missed = 🏁 **{ $rating }.** Le dernier pion est dans le trou { $hole }, mais il doit finir dans le { $finish }.
status-finished = 🏁 **{ $rating }.** Il reste { peg-count }, et plus aucun saut.
status-best-possible = On ne peut pas faire mieux avec ce départ !
status-recorded = Résolu par { $players }.
status-played = Joué par { $players }.
status-recorded-assisted = Résolu avec aide par { $players }.
status-recorded-both = Résolu par { $players }, et avec aide (★☆☆) par { $assisted }.
status-streaks = 🔥 Séries · { $streaks }
status-streak = { $player } : { day-count }
status-server-streak = ce serveur : { day-count }

news-joined = **{ $player }** a rejoint la partie.
news-left = **{ $player }** a quitté la partie.
news-skipped = Le tour de **{ $player }** a été passé.
news-unseated = **{ $player }** n'a plus l'air d'être là : sa place est libre. Il lui suffit de se rasseoir pour rejouer.
news-still-thinking = **{ $player }** réfléchit encore.
news-helper = **{ $helper }** peut désormais jouer pour **{ $player }**.
news-no-helper = **{ $player }** n'a plus d'assistant.
news-removed = **{ $player }** ne fait plus partie de l'équipe (exclusion).
news-undid-one = **{ $player }** a annulé { $jump }.
news-undid-several = **{ $player }** a annulé { jump-count }.
news-redone =
    { $jumps ->
        [one] Un saut a été rétabli.
       *[other] { $jumps } sauts ont été rétablis.
    }
news-restarted = On recommence : essai { $attempt }.
news-resumed = On reprend ! { $clock }
news-done = C'est fait.
suggests-one = { $player } propose { $jump }
suggests-several = { $players } proposent { $jump }
suggestion-made = Tu as proposé { $jump }. Refais le même saut pour le retirer.
suggestion-withdrawn = Tu as retiré ta proposition.
suggestion-landings = Touche un saut du pion { $peg } pour le proposer.
suggestion-how-to = Touche un saut pour le proposer.

## Discord: buttons and menus

button-back = Précédent
button-cancel = Annuler
button-choose-puzzle = Choisir un défi
button-confirm = Confirmer
button-course = Apprendre le plateau anglais
button-daily = Défi du jour
button-this-channel = Ce salon
button-set-up = Régler le défi du jour
button-start-table = Ouvrir une table
button-learn = Apprendre
button-daily-private = Limiter le défi au solo
button-end = Terminer
button-figures = Figures classiques
button-follow-key = Suivre le corrigé
button-hint = Indice
button-host-key = Corrigé de l'hôte
button-join = S'asseoir
button-keep-exploring = Continuer
button-leave = Quitter
button-levels = Niveaux
button-log = Journal
button-more = Plus
button-new-table = Nouvelle table
button-next = Suivant
button-next-puzzle = Défi suivant
button-open-in-browser = Ouvrir sur le web
button-play = Jouer
button-play-anyway = Jouer quand même
button-play-alone = Jouer en solo
button-put-down = Reposer
button-random = Au hasard
button-redo = Rétablir
button-refresh = Actualiser
button-restart = Rejouer
button-results = Résultats
button-review = Analyse
button-rewind = Revenir
button-share = Partager
button-send-puzzle = Envoyer le défi
button-send-solution = Envoyer la solution
button-show-everyone = Montrer à tous
button-show-par = Voir le par
button-skip = Passer
button-still-thinking = Je réfléchis
button-text-board = Plateau en texte
button-try-again = Réessayer
button-undo = Annuler
menu-jumps = Choisis un saut
menu-jump = par-dessus { $over }, en { $to }
menu-figures = Choisis une figure
menu-hole = Trou { $hole }
menu-holes = Trous { $first } à { $last }
menu-level = { $chapter } · { $board } · { peg-count }
menu-levels = Niveaux { $first } à { $last }
menu-asia-pacific = Asie et Pacifique
menu-europe-africa = Europe et Afrique
menu-americas = Amériques
menu-channels = Choisis un salon
menu-topics = Plus d'aide
menu-season = Saison { $season }
menu-solved = Résolu
menu-unsolved = Pas encore résolu
menu-pegs = Choisis un pion
menu-peg = Pion { $peg }
menu-peg-landings = peut aller en { $holes }
page-number = -# Page { $page } sur { $pages }

## Discord: what next

more-heading = **{ $title }** · essai { $attempt }
more-commands = -# `/peg help` donne les règles, et `/peg me` peut te prévenir quand c'est ton tour.
more-private = -# `/peg today` rouvre ce plateau, avec `date` s'il n'est pas d'aujourd'hui. `/peg help` donne les règles.
more-level = -# `/peg levels` rouvre ce plateau, et `/peg help` donne les règles.
picker-levels = Quel niveau ? Tous sont ouverts.
picker-random = **{ $board }.** Quelle difficulté ?
picker-boards = Quel plateau ? Chacun garde sa place.
picker-holes = **{ $board }.** Quel trou est vide au départ ? D'habitude, le { $usual }. Ou prends un défi au hasard.
picker-figures = Quelle figure ? Toutes se jouent sur le plateau anglais et peuvent finir au centre.
picker-done = En place : **{ $title }**.
browser-link =
    Joue cette partie en touchant les pions : { $link }
    -# Ce lien est personnel et ne sert qu'une fois, dans les { $minutes } minutes. Le navigateur joue ensuite en ton nom, { $hours } heures au plus.
table-name = Solitaire : { $title }
table-opened = Ta table est prête dans { $thread }, avec le même défi.
table-opened-for-class = La table est prête dans { $thread }, avec le même défi et le même hôte.
table-link = Une autre table est ouverte dans { $thread }.
table-not-opened = Pour ça, le bot a besoin de la permission Créer des fils publics. Sinon, ouvre un fil toi-même et tape `/peg start` dedans.
table-no-threads = Ce type de salon n'a pas de fils. Ouvres-en un dans un salon textuel, et tape `/peg start` dedans.
table-failed = Discord n'a pas ouvert le fil. Réessaie dans un instant, ou ouvres-en un et tape `/peg start` dedans.

## Discord: the text board and the log

text-heading = **{ $title }**, il reste { peg-count }.
text-row = Ligne { $number } : { $holes }.
text-column = Colonne { $letter }, de haut en bas : { $holes }.
text-peg = { $hole } pion
text-empty = { $hole } vide
text-empty-holes = Trous vides : { $holes }.
text-recent = Derniers sauts : { $jumps }.
text-legal = Sauts possibles : { $jumps }.
log-heading = **Journal des sauts** · { $title }
log-jump = { $number }. { $jump } ({ $player })
log-empty = Aucun saut pour l'instant.

## Discord: the coach

help-cost = Si tu prends de l'aide, ce défi sera noté **avec aide** pour toi pendant { $hours } heures : une étoile au maximum. On l'affiche ?
help-cost-daily = Si tu prends de l'aide, tes prochains résultats du jour seront notés **avec aide** : une étoile au maximum. Ta série continue quand même. On l'affiche ?
ask-daily-together = Si tu joues le défi du jour en équipe, ton essai en solo sera noté **avec aide**. Pour les trois étoiles, joue-le d'abord en solo.
ask-daily-read = Tu vas voir des sauts du défi du jour : ton essai en solo sera noté **avec aide**. Pour les trois étoiles, joue-le d'abord en solo.
ask-helped-attempt = Cette table a eu de l'aide. Si tu t'assieds, ce défi sera noté **avec aide** pour toi aussi, pendant un jour.
ask-marked-helper = Tu as eu de l'aide sur ce défi. Si tu sautes pour **{ $player }**, son résultat sera noté **avec aide**.
ask-jump = Jouer { $jump } ?
ask-cancelled = Annulé.
hint-offer = Appuie pour voir ton indice.
marked-you = -# Ce défi est maintenant noté « avec aide » pour toi.
marked-table = -# Ce défi est maintenant noté « avec aide » pour toute l'équipe.
marked-if-shown = -# Avec **Montrer à tous**, ce sera pareil pour toute l'équipe.
key-heading = **Corrigé** · { $title }
follow-heading = **Corrigé pas à pas** · { $title }
follow-start = Le départ, avec { peg-count }.
follow-jump = Saut { $number } sur { $total } : { $jump }. { $ending }.
follow-note = -# { one-route-of-many } La regarder ne rapporte rien.
review-heading = **Analyse** · { $title } · { $ending }
review-slip = - Saut { $number }, { $played } : la meilleure fin est passée de { peg-count } à { $after }. Il valait mieux jouer { $better }.
review-lost = - Saut { $number }, { $played } : impossible ensuite de finir avec un seul pion. Il valait mieux jouer { $better }.
review-finish-lost = - Saut { $number }, { $played } : impossible ensuite de finir dans le trou { $hole }. Il valait mieux jouer { $better }.
review-why = - Après { $played } : { $why }
review-no-reason = - Aucune raison simple n'a été trouvée. { $ending }
review-stranded = - Le saut { $number }, { $played }, a isolé un pion. { $why }
review-unsure = Le coach n'a pas eu le temps de vérifier tous les sauts.
review-last-winnable = Avant le saut { $number }, il y avait encore une solution. Le coach n'a pas pu dire quel saut l'a perdue.
review-no-slip = Aucune erreur.
review-flawless = Aucune erreur, et dans le par : une partie parfaite.
review-rewind = **Revenir** ramène juste avant le saut { $number }.
review-alt = La partie rejouée : { $jumps }. À la fin : { $position }
kit-message =
    { "**" }Kit à imprimer** · { $puzzle }
    Règles, plateau, pions et journal des sauts. Imprime-le à 100 % sur papier { $paper }.
    -# Le corrigé de l'hôte est un fichier à part, et compte comme une aide.
kit-alt = Le kit à imprimer
kit-key-message = **Corrigé de l'hôte** · { $puzzle }
kit-key-alt = Le corrigé de l'hôte, avec un schéma par saut

## Discord: notices

turn-ping = { $mention }, c'est ton tour.
idle-ping = { $mention }, à toi de jouer. Rien ne presse, mais l'équipe peut passer ton tour.
announcement-heading = **{ $title }** · { peg-count }
announcement-best = 🏆 En tête hier : { $names } ({ $score })
announcement-streak = 🔥 Série du serveur : { day-count }
announcement-solvers =
    { $solvers ->
        [0] Personne ne l'a encore résolu.
        [one] Déjà résolu par { $written } joueur.
       *[other] Déjà résolu par { $written } joueurs.
    }
announcement-footer = -# Ton plateau n'est visible que par toi · { $next }
podium-title = Les étoiles de la semaine
podium-server-first = Ensemble, vous avez gagné ★ { $stars }. C'est le score à battre !
podium-server-record = Ensemble, vous avez gagné ★ { $stars } : nouveau record ! L'ancien était de ★ { $best }.
podium-server = Ensemble, vous avez gagné ★ { $stars }. Votre meilleure semaine : ★ { $best }.
podium-alt = Un podium avec une pierre précieuse par gagnant
season-final = Classement final
welcome = Salut ! Fais sauter les pions les uns par-dessus les autres jusqu'à n'en garder qu'un, en solo ou en équipe.
set-up-channel = Où publier le défi du jour ? Le podium de la semaine y sera aussi.
set-up-time-zone =
    Le défi du jour sera publié dans { $channel }. Choisis une ville où il est la même heure que chez toi, et c'est prêt.
    -# Aucune ne va ? Prends-en une au hasard, puis règle `time_zone` dans `/peg-admin settings`.
daily-grade =
    { $weekday ->
        [1] Très facile
        [2] Facile
        [3] Moyen
        [4] Délicat
        [5] Corsé
        [6] Difficile
       *[7] Très difficile
    }.

## Discord: the daily puzzle

daily-next = Prochain défi { $when }
daily-together-cost = Si tu joues ici, ton propre `/peg today` sera noté « avec aide ».
take-back-count =
    { $takebacks ->
        [0] aucune annulation
        [one] { $takebacks } annulation
       *[other] { $takebacks } annulations
    }
entry-score =
    { $pegs ->
        [one] { peg-count } restant
       *[other] { peg-count } restants
    }, { take-back-count }
entry-stars = { $stars }, { take-back-count }
private-opening = Ce plateau n'est visible que par toi. { $grade }
private-practice = Entraînement : ni classement, ni série
private-played-here = -# Sur ton plateau :
private-use-buttons = Ici, utilise les boutons. `/jump` jouerait dans la partie du salon.
private-which = -# Ton plateau · { $title }
private-entry-open = Ton meilleur score : { $score }. Annule ou rejoue pour faire mieux.
private-entry-short-of-par = Ton score : { $score }. Rejoue et finis dans le par pour la troisième étoile. Tu ne perdras pas ce score.
private-entry-fixed = Ton score : { $score }.
share-line = onepeg { $date } · { $score } · { $streak } { $squares }
share-streak = série { $days }
share-practice = entraînement
share-copy = Copie ça pour le partager où tu veux :
send-link = Lien : { $link }
send-code = Code : `{ $code }`. Pour y jouer dans un salon, donne-le à `/peg start` dans `pegs`.
send-moves = Solution : ||{ $moves }||
results-heading = **Résultats** · { $title }
stars-heading = **Étoiles du défi du jour** · { $period }
stars-empty = Pas encore d'étoiles ici. `/peg today` ouvre le défi du jour.
results-empty = Ce classement est vide. `/peg today` ouvre le défi d'aujourd'hui.
streaks-heading = **Séries quotidiennes**
streaks-heading-season = **Séries quotidiennes** · saison { $season }
streaks-empty = Aucune série en cours ici. `/peg today` en commence une.
date-unreadable = « { $typed } » n'est pas une date. Écris par exemple `{ $example }`, ou `hier`.
date-no-such-day = « { $typed } » n'est pas un jour du calendrier depuis 1970. Écris par exemple `{ $example }`.
date-short-year = Dans « { $typed } », l'année n'est pas claire. Écris-la en entier, comme `{ $example }`.
date-ambiguous = « { $typed } » peut être le { $one } ou le { $other }. Écris l'année d'abord, comme `{ $example }`.
date-wrong-weekday = « { $typed } » n'a pas le bon jour de la semaine : c'est le { $date }.
date-future = Ici, le { $date } est encore à venir. Le prochain défi du jour arrive { $when }.

## Levels

levels-heading = **Tes niveaux**
levels-solved = Niveaux résolus : { $solved } sur { $total } · ★ { $stars }
levels-legend = -# 1️⃣ résolu · 2️⃣ sans aide · ⭐ et dans le par : les trois étoiles
levels-next = À suivre : **niveau { $level }**. { $lesson }
levels-ranking = **Niveaux** · { $period }
levels-score =
    { $solved ->
        [one] { $solved } niveau
       *[other] { $solved } niveaux
    }, { $unassisted } sans aide · ★ { $stars }
levels-empty = Personne n'a résolu de niveau ici. `/peg levels` ouvre le premier.

## Discord: records

stats-heading = **Stats** · { $player }
stats-unplayed = Pas encore de statistiques. `/peg levels` est parfait pour débuter.
stats-board =
    Parties jouées : { $played }
    Minimum de pions : { $fewest }
    Finies avec un seul pion : { $wins } ({ $unassisted } sans aide) · ★ { $stars }
    Départs à résoudre : { $unsolved }
stats-dailies = Défis du jour résolus : { $solved } · ★ { $stars }
stats-figures = Figures résolues : { $solved } sur { $total } · { $figures }
stats-last-bar = { $pegs }+ pions
stats-streak = 🔥 Série en cours : { day-count }
stats-longest-streak = Meilleure série : { day-count }
leaderboard-heading = **Classement** · { $board } · { $period }
leaderboard-all-boards = Tous les plateaux
leaderboard-week = cette semaine
leaderboard-last-week = la semaine dernière
leaderboard-month = ce mois-ci
leaderboard-last-month = le mois dernier
leaderboard-all-time = depuis le début
leaderboard-season = saison { $season }
leaderboard-no-win = meilleure fin : { peg-count }
leaderboard-wins =
    { $puzzles ->
        [one] { $puzzles } défi résolu
       *[other] { $puzzles } défis résolus
    }, { $helped ->
        [0] sans aide
       *[other] dont { $helped } avec aide
    }{ $repeats ->
        [0] { "" }
        [one] , et { $repeats } répétition
       *[other] , et { $repeats } répétitions
    }
leaderboard-own-rank = Ton rang : { $rank } sur { $total }.
leaderboard-not-ranked = Tu n'es pas dans ce classement.
leaderboard-empty = Pas encore de résultats ici. `/peg start` lance une partie.
me-heading = **Tes réglages**, sur tous les serveurs
me-ping-on = `ping` : tu reçois une mention quand vient ton tour.
me-ping-off = `ping` : tu ne reçois pas de mention quand vient ton tour.
me-text-on = `text` : tes plateaux privés sont en texte.
me-text-off = `text` : tes plateaux privés sont en images.
forget-question = Effacer ton identifiant, ton nom, tes stats et tes séries de tous les serveurs, et quitter toutes tes parties ? C'est définitif. Tes coéquipiers gardent leurs résultats.
forget-done = Tes données sont effacées : si tu rejoues, tu repars de zéro. Une exclusion par un hôte ou un admin reste valable, et le défi d'aujourd'hui ne compte pas deux fois au classement.

## Discord: managing a server

settings-heading = **Réglages**
settings-board = Plateau par défaut : { $board }
settings-untimed = Durée par défaut avant la pause : sans chrono
settings-minutes = Durée par défaut avant la pause : { minute-count }
settings-time-zone = Fuseau horaire : `{ $zone }`, où il est { $time }
settings-daily-on = Défi du jour : dans { $channel } à { $hour } h, avec un podium chaque lundi
settings-daily-off = Défi du jour : pas annoncé
settings-daily-lost = ⚠️ Défi du jour : arrêté, car son salon a été supprimé
settings-role = Mention quotidienne : { $role }
settings-role-none = Mention quotidienne : personne. Choisis un rôle avec `daily_role`
settings-role-lost = ⚠️ Mention quotidienne : personne, car le rôle a été supprimé. Choisis-en un autre avec `daily_role`
settings-language = Langue des messages publics : { $language }
settings-language-auto = Langue des messages publics : celle du joueur qui lance la partie
settings-together-on = Défi du jour en équipe : oui. On peut le résoudre dans un salon, où les autres voient la solution
settings-together-off = Défi du jour en équipe : non. Chacun le joue en solo, donc pas de spoiler
daily-channel-trial = Le défi du jour sera annoncé ici.
daily-channel-forbidden = Le bot ne peut pas écrire dans { $channel } : rien n'a changé. Il lui faut ces permissions dans ce salon : { $permissions }.
daily-channel-locked = { $channel } est verrouillé : rien n'a changé.
daily-channel-refused = Discord a refusé un message dans { $channel }, donc rien n'a changé : { $reason }.
daily-channel-failed = Le bot n'a pas pu écrire dans { $channel } : rien n'a changé. Réessaie dans un instant.
season-question = Lancer la saison { $season } ? Le classement final sera publié ici, et les classements repartiront de zéro. Rien n'est effacé.
season-begun = La saison { $season } a commencé.
unrank-question = Retirer **{ $player }** des classements du serveur ? Cette personne pourra toujours jouer.
unrank-done = Cette personne n'est plus classée. `/peg-admin remove` avec `restore:true` la réintègre.
unrank-restored = Cette personne figure dans les classements.
export = Tous les résultats du serveur, avec une ligne par joueur crédité.
export-alt = Résultats en CSV
export-part = { export } Le fichier est gros, donc compressé : voici la partie { $part } sur { $parts }.
export-part-alt = Résultats en CSV compressé

## Discord: refusals

confirm-restart = Rejouer du début ? Tu perdras les sauts déjà joués.
confirm-end = Terminer cette partie ? Tu ne pourras pas la reprendre.
confirm-restart-private = Rejouer du début ? Ça ajoute { take-back-count }. Tu gardes ton meilleur résultat.
refused-closed = Cette partie est terminée. `/peg board` montre celle en cours, et `/peg start` en lance une.
refused-finished = Plus aucun saut. Appuie sur **Défi suivant**, **Annuler** ou **Rejouer**.
refused-finished-private = Plus aucun saut. Appuie sur **Annuler** ou **Rejouer**.
refused-private-board = Ce plateau n'est qu'à toi. `/peg start` lance une partie pour le salon.
refused-paused = La partie est en pause. Appuie sur **Continuer** pour reprendre.
refused-not-paused = La partie n'est pas en pause : tu peux jouer.
refused-not-finished = L'analyse vient après la partie. Joue jusqu'au dernier saut possible.
refused-still-in-play = Le corrigé peut être montré quand la partie est finie ou en pause.
refused-not-your-turn = Ce n'est pas ton tour : **{ $mover }** a la main.
refused-several-suggested = Ce n'est pas ton tour : tu peux proposer un seul saut, pas plusieurs.
refused-turn-has-come = C'est ton tour maintenant : à toi de sauter.
refused-not-seated = Tu n'as pas de place dans cette partie. Prends-en une avec `/peg join`.
refused-not-team = Seule l'équipe peut faire ça.
refused-not-host = C'est réservé à l'hôte, **{ $host }**, et aux modérateurs.
refused-not-host-in-play = En cours de jeu, c'est réservé à l'hôte, **{ $host }**, et aux modérateurs.
refused-hints-off = Cette partie se joue sans indices.
refused-hint-needs-a-seat = Les indices sont pour ceux qui ont une place. En tant qu'hôte, tu peux utiliser `/peg solve`.
refused-latecomer = Le jeu était déjà arrêté à ton arrivée : les autres décident d'abord. Réessaie deux minutes après une fin de partie, ou une heure après une pause.
refused-before-joining =
    Seul l'hôte peut annuler un saut d'avant ton arrivée. { $jumps ->
        [0] Ils datent tous d'avant.
       *[other] Tu peux annuler { jump-count }.
    }
refused-no-host = C'est réservé à l'hôte. Il n'y en a pas : appuie sur **S'asseoir** pour le devenir.
refused-already-seated = Tu as déjà une place.
refused-table-full =
    { $seats ->
        [one] La table est complète ({ $seats } place).
       *[other] La table est complète ({ $seats } places).
    } **Nouvelle table** en ouvre une autre, dans un fil.
refused-no-seat-free = Toutes les places sont prises. Tu pourras jouer quand quelqu'un partira.
refused-removed = Après ton exclusion, tu ne peux pas revenir dans cette partie. Tu pourras rejoindre la suivante.
refused-target-not-in-game = Cette personne n'est pas dans la partie.
refused-removing-self = Pour partir toi-même, utilise `/peg leave`.
refused-own-helper = Ton assistant doit être quelqu'un d'autre.
refused-no-helper = Tu n'as pas d'assistant. Choisis-en un avec `/peg helper`.
refused-helper-was-removed = Cette personne a été exclue de la partie : choisis quelqu'un d'autre.
refused-nobody-to-pass-to = Tu joues en solo : il n'y a personne à qui passer le tour.
refused-mover-not-idle = Laisse un peu de temps à **{ $mover }**. Tu pourras passer son tour après deux minutes d'inactivité.
refused-peg-cannot-jump = Ce pion ne peut pas sauter. Prends-en un autre.

problem-stale = La partie a avancé entre-temps, donc ça n'a rien fait. Réessaie sur le plateau actuel.
problem-stale-private = -# La partie a avancé entre-temps. Voici le plateau actuel.
problem-game-on = Une partie est déjà en cours ici : **{ $title }**. Si personne ne joue, la table se libère { $when }. Son hôte peut aussi la terminer avec `/peg end`.
problem-game-just-finished = La partie **{ $title }** vient de finir, et son équipe choisit en premier. La table se libère { $when }.
problem-no-game = Aucune partie ici. Lances-en une avec `/peg start`, ou reprends `/peg today` ou `/peg levels`.
problem-no-such-hole = Il n'y a pas de trou { $hole }. { $board } : trous 1 à { $last }. Règle `board` pour changer de plateau.
problem-no-such-level = Il n'y a pas de niveau { $level }. Les niveaux vont de 1 à { $last }.
problem-clash = `{ $one }` et `{ $other }` ne vont pas ensemble. Retire l'un des deux.
problem-pegs = { $cause } Plateau choisi : { $board }.
problem-too-few-pegs = Un défi demande au moins deux pions, sinon il n'y a rien à sauter.
problem-no-jump = Aucun pion ne peut sauter ici, il n'y a donc rien à jouer.
problem-no-shape = Un plateau sur mesure a besoin d'une forme. Dessine-la dans `pegs`, comme `xx./.#x/.x.`. Pour une partie, il y a aussi `random`.
shape-no-hole = Ce plateau n'a aucun trou.
shape-no-empty-hole = Chaque trou a un pion, donc aucun ne peut sauter. Laisses-en un vide.
shape-too-many-holes = Ce plateau a trop de trous : { $holes }. Le maximum est { $most }.
shape-too-large = Ce plateau fait { $columns } de large et { $rows } de haut. Le maximum est { $most } sur { $most }.
shape-sign = On ne sait pas ce que « { $sign } » représente. Écris `x` pour un pion, `.` pour un trou vide, `#` sans trou, et une barre oblique entre les rangées.
shape-spaces = Ces espaces peuvent être des vides du plateau ou un simple espacement. Enlève-les et écris `#` là où il n'y a pas de trou.
shape-game-id = Un identifiant de partie a la largeur et la hauteur, un deux-points, et `P`, `H` ou `O` par case, comme `3x2:PPHOPP`. Une graine aléatoire ne convient pas.
shape-game-id-length = Cet identifiant de partie demande une lettre par case. Cases : { $cells }. Lettres : { $letters }.
damaged-code = Ce code de défi est abîmé ou incomplet. Recopie-le en entier.
link-without-code = Ce lien ne contient pas de code de défi. Ouvre-le et appuie sur « Envoyer le défi » pour en avoir un.
unsolvable-pegs = Cette position n'a pas de solution. Ajoute, déplace ou retire un pion.
unsolvable-start = { $start } : pas de solution. Ces trous de départ en ont une : { $holes }.
unsolvable-finish = { $start } : impossible de finir dans le trou { $hole }. Le dernier pion peut finir en : { $finishes }.
unsolvable-finish-alone = { $start } : impossible de finir dans le trou { $hole }.
unsolvable-others-unsure = Le coach n'est pas sûr pour les autres trous. Tu peux aussi jouer sans trou d'arrivée.
unsolvable-other-starts = On peut finir dans le trou { $hole } avec ces trous de départ : { $holes }.
problem-figure = Les figures se jouent toujours sur le plateau anglais. Retire `board` et `empty`.
problem-key-withheld = Pendant cette partie, seul son hôte peut obtenir un corrigé dans ce salon.
problem-no-par-line = Cette suite n'a pas été trouvée à temps. Réessaie dans un instant.
problem-kept-secret = Pas de spoiler : d'autres peuvent encore jouer ce défi du jour, donc seule son équipe voit les sauts.
problem-daily-is-private = Sur ce serveur, le défi du jour se joue en solo. `/peg today` l'ouvre.
problem-server-only = Cela ne marche que sur un serveur qui a ajouté le bot.
problem-only-private = Ici, Discord ne montre mes réponses qu'à toi : impossible de lancer une partie à plusieurs. Un modérateur peut autoriser les applications externes, ou ajouter le bot. Tu peux quand même jouer en solo :
problem-cannot-be-timed = Le bot n'est pas dans cette discussion : pas de chrono ici. Enlève `minutes`.
problem-not-manager = Il faut la permission Gérer le serveur.
problem-never-played = Cette personne n'a pas joué sur ce serveur : elle n'est dans aucun classement.
problem-season-begun = Cette saison a déjà commencé.
problem-no-such-season = Il n'y a pas de saison { $asked }. Ce serveur en est à la saison { $current }.
problem-time-zone = « { $typed } » n'est pas un fuseau horaire : rien n'a changé. Indique une ville, ou un décalage comme `UTC+05:30`. Tu pensais à l'un de ceux-ci ? { $zones }
problem-busy = Le bot est occupé : rien n'a été fait. Réessaie dans un instant.
problem-crashed = Le bot a eu un bug : rien n'a été fait. Si ça se répète, préviens son opérateur.
problem-storage = Le bot n'a pas pu utiliser sa base de données : ça n'a pas été enregistré. La partie est intacte. Réessaie, et préviens son opérateur si ça se répète.

input-not-a-choice = `{ $option }` doit être une valeur parmi { $choices }.
input-out-of-range = `{ $option }` doit être un nombre de { $least } à { $most }.
input-not-positive = `{ $option }` doit être un nombre à partir de 1.
input-not-a-person = `{ $option }` doit être une personne.
input-no-page = Ce bot n'a plus de page web. La partie continue ici.
input-bot = C'est un bot. Choisis une personne.
input-everyone = Le défi du jour ne mentionne jamais tout le monde : rien n'a changé. Choisis un rôle que les membres prennent eux-mêmes.
input-not-a-role = Ce rôle n'existe pas : rien n'a changé.
input-unpingable = Le bot ne peut pas mentionner { $role } : rien n'a changé. Dans les paramètres du rôle, autorise tout le monde à le mentionner.
input-needless-scope = `period` marche avec « Défis résolus » et « Étoiles du défi du jour », et `board` seulement avec « Défis résolus ». Retire cette option pour ce classement.
input-unknown = Le bot ne connaît pas cette commande. Regarde `/peg help`.
input-unknown-button = Ce bouton ne marche plus. `/peg board` montre le plateau actuel, et `/peg today` ouvre le défi du jour.
input-too-fast = Trop vite ! Attends quelques secondes et réessaie.

unsent-permission = La partie est sauvegardée, mais il manque au bot une permission pour écrire ici. Demande à un modérateur de lui accorder : { $permissions }.
unsent-locked = La partie est sauvegardée, mais ce fil est verrouillé. Demande à un modérateur de le déverrouiller.
unsent-kept-private = Discord ne l'a montré qu'à toi. Les autres verront où en est la partie en touchant le plateau.
unsent-private-thread = Ce fil est privé. Mentionne le bot ici une fois pour l'ajouter : d'ici là, les boutons et `/jump` marchent, mais il n'entend pas les sauts écrits et ne peut rien publier seul.
unsent-refused = La partie est sauvegardée, mais Discord a refusé le message : { $reason }. `/peg board` montre où elle en est.
unsent-file = -# Le bot ne peut pas envoyer d'images ici. Il lui manque peut-être la permission Joindre des fichiers.
unsent-document = **Le fichier n'a pas pu être envoyé.** Il manque peut-être au bot la permission Joindre des fichiers.
unsent-other = La partie est sauvegardée, mais Discord n'a pas pris le message. `/peg board` affiche le plateau.
unsent-in-doubt = La partie est sauvegardée, mais le message n'est peut-être pas parti. Si tu ne le vois pas, utilise `/peg board`.
not-invited = Ce serveur a les commandes du bot, mais pas le bot. Les boutons marchent, mais pas les sauts écrits, les mentions ni l'annonce du jour. Un admin peut l'inviter : <{ $link }>
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-attach = Joindre des fichiers
permission-all = Voir le salon, Envoyer des messages, Envoyer des messages dans les fils et Joindre des fichiers

## Discord: help

help-contact = Pour signaler un problème : { $contact }
help-brief =
    Fais sauter un pion par-dessus son voisin dans le trou vide derrière, et essaie de finir avec un seul pion. `/peg start` lance une partie, et `/peg help` explique le reste.
    Tu peux aussi écrire au bot un saut, comme `4 par-dessus 2`, ou `board`, `join`, `undo` ou `hint`.
help-overview =
    { "**" }Le solitaire, à plusieurs**
    Fais sauter un pion par-dessus son voisin, dans un trou vide. Le pion sauté est retiré. Essaie de finir avec un seul pion !
    Joue en solo, ou en équipe jusqu'à quatre.
help-manager = -# En tant qu'admin, tu as aussi `/peg-admin settings`.
help-commands =
    { "**" }Commandes**
    - **Jouer :** `/peg start`, puis touche un saut ou utilise `/jump`
    - **Apprendre :** `/peg levels`
    - **Défi du jour :** `/peg today` en solo (classé), ou `/peg daily` en équipe
    - **Places :** `/peg join`, `/peg leave`, `/peg skip`, `/peg helper`, `/peg remove`
    - **Historique :** `/peg undo`, `/peg redo`, `/peg restart`, `/peg end`, `/peg log`
    - **Réafficher le plateau :** `/peg board`, avec `text` pour un lecteur d'écran
    - **Coach :** `/peg hint`, `/peg solve`, `/peg key`, `/peg review`
    - **Toi :** `/peg me`, `/peg stats`, `/peg leaderboard`, `/peg forget`
    - **Sur papier :** `/peg kit`
help-rules =
    { "**" }Règles**
    - Un pion saute en ligne droite par-dessus un pion voisin, dans le trou vide juste derrière. Le pion sauté est retiré.
    - Les triangles et l'hexagone ont six directions. Sur les autres plateaux, on saute à l'horizontale ou à la verticale.
    - Le jeu s'arrête quand aucun saut n'est possible. Avec un seul pion, c'est gagné : n'importe où, sauf si un drapeau marque son trou.
    - On joue en équipe, de un à quatre. Chacun fait deux sauts, puis c'est au suivant. Dans un enchaînement, chaque saut compte.
    - En attendant, touche un saut pour le proposer. C'est celui qui joue qui décide.
    - Viens ou pars quand tu veux. Après deux minutes d'inactivité, l'équipe peut passer ton tour.
    - Toute l'équipe peut annuler. Seul l'hôte peut annuler les sauts d'avant ton arrivée.
    - Une partie avec chrono se met en pause, en général après 15 minutes. Rien n'est perdu.
help-notation =
    { "**" }Écrire un saut**
    Les numéros désignent les trous, pas les pions. Tout ceci revient au même :
    - `4 par-dessus 2 en 1`, `4 par-dessus 2`, `4 vers 1`
    - `4-1`, `4-2-1`, `4 2 1`, et `4 ↗ 1` comme sur un bouton

    Les plateaux à grille carrée acceptent aussi colonnes et lignes : `d2-d4`.
    Écris plusieurs sauts à la suite, comme `4 par-dessus 2, 6 par-dessus 5`, ou un enchaînement, comme `4-1-6`. Tous sont joués, ou aucun.
    Utilise `/jump`, ou mentionne le bot avant le saut. En message privé, écris-le simplement.
help-scoring =
    { "**" }Étoiles et scores**
    - ★ pour un défi résolu, ★★ sans aide, et ★★★ si en plus tu finis dans le par. Tu gardes ton meilleur résultat.
    - Le **par** est le minimum de coups pour le résoudre. Plusieurs sauts de suite du même pion comptent pour un seul coup.
    - Si tu prends un indice ou une autre aide, ce défi est noté **avec aide** pour toi pendant 24 heures.
    - Les plateaux entiers (sauf ceux sur mesure) et les figures donnent aussi un titre : Génie s'il reste 1 pion, Bien joué pour 2, Moyen pour 3, et Persévère au-delà. Finir au centre du plateau anglais donne Maître alchimiste.
    - Le résultat d'une partie compte pour tous ceux qui y ont joué un saut. La vitesse ne rapporte rien.

    `/peg leaderboard` classe selon le nombre de défis différents résolus, ceux sans aide d'abord. Les défis en miroir comptent pour un seul. Les autres classements sont dans son menu.
help-tips =
    { "**" }Conseils d'ouverture**
    - Vide les coins tôt : un pion y est imprenable.
    - Garde les pions groupés.
    - Vérifie qu'un trou que tu vides pourra être rempli.
help-starts =
    { "**" }Départs faciles et difficiles**
    Tous les départs des deux petits triangles et des plateaux anglais, asymétrique et de Wiegleb ont une solution ; sur les autres plateaux, certains seulement. Choisis-en un avec `empty` dans `/peg start`. Sur le triangle :
    - Les trous 4, 6 et 13 sont les plus faciles.
    - Les coins, 1, 11 et 15, sont entre les deux.
    - Les trous 5, 8 et 9 sont les plus durs.

    Sur le plateau anglais, la figure `cross` permet de débuter en douceur. Le défi du jour, très facile le lundi, se corse jusqu'au dimanche.
help-levels =
    { "**" }Niveaux et autres défis**
    - `/peg levels` va de deux pions aux plateaux entiers, sur un plateau rien qu'à toi.
    - Les niveaux 61 à 72 sont un cours pour vider le plateau anglais.
    - `/peg start` en propose plus : `level` pour un niveau en équipe, `random` pour un nouveau défi, et `pegs` pour créer le tien, comme `1, 3, 5-9`.
    - Ajoute `finish` pour choisir le trou où doit finir le dernier pion.
    - `board:custom` joue n'importe quelle forme : utilise `random`, ou dessine-la dans `pegs`, comme `xx./.#x/.x.`.
    - Les niveaux ont leur propre classement.
help-daily =
    { "**" }Le défi du jour**
    - `/peg today` l'ouvre sur un plateau rien qu'à toi. Très facile le lundi, il se corse jusqu'au dimanche.
    - C'est ton meilleur résultat qui compte : le moins de pions, puis le plus d'étoiles, puis le moins d'**annulations** (les sauts que tu annules).
    - Tu peux réessayer jusqu'à deux heures après minuit, heure du serveur.
    - Les étoiles s'additionnent sur la semaine, et les trois premiers montent sur le podium du lundi.
    - **Partager** publie ton score sans spoiler : 🟩 est un saut, et 🟨 un saut que tu as annulé.
    - `/peg daily` le lance en équipe. Ça prolonge ta série, mais ne compte pas au classement.
    - Une `date` passée sert juste à t'entraîner.
help-privacy =
    { "**" }Confidentialité**
    - Le bot conserve ton identifiant et ton nom d'affichage Discord, tes places, sauts, résultats et plateaux privés, tes réglages, et les défis où tu as récemment eu de l'aide. Il ne garde aucun texte des discussions. **Ouvrir sur le web** dépose un cookie.
    - Tes résultats ne sont montrés que sur le serveur où tu as joué. Ses admins peuvent les exporter.
    - Une partie inactive pendant 90 jours est terminée, et les parties terminées sont effacées après 30 jours. Les données d'un serveur sont effacées 30 jours après le retrait du bot.
    - `/peg forget` efface aussitôt ton identifiant et ton nom, partout. Une exclusion d'une partie ou des classements, et la trace d'une aide reçue ou du défi du jour joué, subsistent pour la durée prévue, sous un hachage à clé de ton identifiant.
    - La copie de la base de données faite avant une mise à jour est effacée après sept jours.

## Discord: the descriptions of commands and options, in at most 100 characters

command-jump = Jouer un saut sur le plateau du salon, ou sur le tien
command-jump-move = Un saut comme 4 par-dessus 2, ou plusieurs
command-peg = Le solitaire en coopération
command-admin = Gérer le solitaire sur ce serveur
option-board = Quel plateau
option-empty = Le trou vide au départ
option-figure = Une figure classique sur le plateau anglais
option-level = Un niveau, de 1 à 72
option-pegs = Ta position : les trous occupés, comme 1, 3, 5-9, ou un dessin, un code, un lien ou un ID de partie
option-jumps = Combien de sauts
option-player = Qui
command-board = Réafficher le plateau
command-board-text = Le recevoir en privé, en texte
command-daily = Jouer le défi du jour en équipe ; ton essai en solo sera ensuite noté « avec aide »
command-end = Terminer cette partie
command-export = Télécharger tous les résultats en CSV
command-forget = Effacer ton identifiant et ton nom partout
command-help = Comment jouer
command-help-topic = Le sujet à lire
command-helper = Choisir quelqu'un qui peut jouer tes sauts
command-helper-user = Laisse vide pour ne pas avoir d'assistant
command-hint = Montre le pion à jouer, puis le saut
command-join = Prendre une place
command-key = Voir une solution complète depuis le départ (hôte)
command-kit = Un plateau, des pions et les règles à imprimer
command-kit-paper = Format du papier
command-leaderboard = Les classements du serveur
command-leaderboard-by = Quel classement
command-leaderboard-period = Une semaine, un mois ou depuis le début
command-leaderboard-season = Une saison passée, par son numéro
command-leave = Libérer ta place
command-levels = Voir ta progression dans les niveaux, et jouer le suivant
command-log = Qui a joué quoi
command-me = Voir ou modifier tes réglages
command-me-ping = Me mentionner quand vient mon tour
command-me-text = Afficher mes plateaux privés en texte
command-redo = Rétablir des sauts annulés
command-remove = Exclure un joueur de cette partie (hôte)
command-reset = Publier le classement final et lancer une nouvelle saison
command-restart = Rejouer depuis le même départ
command-review = Revoir une partie finie et repérer tes erreurs
command-settings = Voir ou modifier les réglages du serveur
command-settings-board = Le plateau par défaut
command-settings-daily-channel = Où annoncer le défi du jour
command-settings-daily-hour = L'heure de l'annonce
command-settings-daily-off = Ne plus l'annoncer
command-settings-daily-role = Un rôle à mentionner quand le défi du jour sort
command-settings-daily-role-off = Ne plus mentionner ce rôle
command-settings-daily-together = False limite le défi du jour au solo, pour éviter les spoilers
command-settings-language = La langue des messages publics
command-settings-minutes = Minutes par défaut avant la pause ; 0 pour jouer sans chrono
command-settings-time-zone = Par exemple Europe/Paris
command-skip = Passer le tour
command-solve = Voir quels sauts peuvent encore gagner
command-start = Lancer une partie dans ce salon

command-start-finish = Le trou où doit finir le dernier pion
command-start-random = Un nouveau défi qui a une solution
command-start-hints = False réserve toute aide à l'hôte
command-start-host-only = Être l'hôte sans prendre de place, comme un prof
command-start-minutes = Minutes avant la pause ; 0 pour jouer sans chrono
command-start-seats = Nombre de places
command-stats = Les résultats d'un joueur
command-stats-player = Laisse vide pour les tiens
command-today = Jouer le défi du jour en solo (classé)
command-today-date = Une date passée, pour t'entraîner : hier ou 2026-12-25
command-undo = Annuler des sauts

command-unrank = Retirer un joueur des classements
command-unrank-restore = Le réintégrer, au contraire

## Discord: the choices of options

choice-board =
    { $name ->
        [triangle] Triangle, 15 trous
        [triangle21] Grand triangle, 21 trous
        [triangle28] Triangle géant, 28 trous
        [hexagon] Hexagone, 37 trous
        [french] Plateau français, 37 trous
        [asymmetric] Croix asymétrique, 39 trous
        [diamond41] Losange, 41 trous
        [wiegleb] Croix de Wiegleb, 45 trous
        [custom] Forme sur mesure, dessinée ou au hasard
       *[english] Plateau anglais, 33 trous
    }
choice-figure =
    { $name ->
        [cross] Croix, 6 pions
        [plus] Plus, 9 pions
        [fireplace] Cheminée, 11 pions
        [pyramid] Pyramide, 16 pions
        [arrow] Flèche, 17 pions
       *[diamond] Losange, 24 pions
    }
choice-grade =
    { $name ->
        [gentle] Facile
        [medium] Moyen
       *[hard] Difficile
    }
choice-language-auto = Celle du joueur qui lance la partie
choice-paper =
    { $name ->
        [a4] A4
       *[letter] Lettre US
    }
choice-by =
    { $name ->
        [stars] Étoiles du défi du jour
        [today] Défi du jour
        [streaks] Séries quotidiennes
        [levels] Niveaux résolus
       *[puzzles] Défis résolus
    }
choice-period =
    { $name ->
        [week] Cette semaine
        [last_week] La semaine dernière
        [month] Ce mois-ci
        [last_month] Le mois dernier
       *[all] Depuis le début
    }
choice-topic =
    { $name ->
        [rules] Les règles
        [commands] Toutes les commandes
        [notation] Écrire un saut
        [scoring] Étoiles et scores
        [tips] Conseils d'ouverture
        [starts] Départs faciles et difficiles
        [levels] Niveaux et autres défis
        [daily] Le défi du jour
       *[privacy] Confidentialité
    }

## The page: the game. This is plain text.

web-hole-peg = Trou { $hole }, pion
web-hole-empty = Trou { $hole }, vide
web-no-hole-here = Rangée { $row }, colonne { $column }, pas de trou
web-hole-landing = Trou { $hole }, vide, arrivée possible
web-how-to = Touche un pion, puis le trou où il saute.
web-last-jump = { $player } a joué { $jump }.
web-you-undid = Tu as annulé { jump-count }.
web-pegs-left = Il reste { peg-count }.
web-your-turn = Il reste { peg-count }. À toi, saut { $number } sur 2.
web-their-turn = Il reste { peg-count }. { $mover } joue, saut { $number } sur 2.
web-mover-idle = { $mover } n'a pas joué depuis deux minutes : l'équipe peut passer son tour.
web-no-suggestion = Les propositions de l'équipe s'affichent ici.
web-may-suggest = En attendant, déplace un pion pour proposer ce saut.
web-away = absent
web-here = là
web-title-your-turn = À toi de jouer
web-mover-gone = { $mover } a quitté la page : l'équipe peut passer son tour.
web-log-jump = { $jump } ({ $player })
web-you = toi
web-host = hôte
web-you-host = toi, hôte
web-remove-button = Exclure
web-remove = Exclure { $player }
web-winning-jumps =
    { $jumps ->
        [one] Ce saut gagne encore : { $list }.
       *[other] { $jumps } sauts gagnent encore : ceux qui ont une flèche.
    }
web-winning-unsure = Chaque saut fléché gagne. Pour certains autres, le coach n'est pas sûr.
web-best-jumps = Chaque saut fléché permet encore de finir avec { peg-count }.
web-step = Saut { $number } sur { $total } : { $jump }.
web-step-slip = Le saut { $number }, { $jump }, a gâché la fin. Il valait mieux jouer { $better }.

## The page: questions and refusals

web-confirm-removal = Exclure { $player } ? Cette personne ne pourra pas revenir dans la partie. Les liens de la table ne marcheront plus : il en faudra un nouveau aux spectateurs.
web-confirm-leaving = Quitter cette table ? Pour revenir, il faudra peut-être demander le lien à un joueur.
web-forgotten = C'est oublié : ton nom, tes parties et tes résultats sont effacés.
web-not-copied = Ce navigateur ne l'a pas copié. Le lien est sélectionné : copie-le toi-même.
web-not-forgotten = Le serveur n'a pas répondu : tes données n'ont peut-être pas été effacées. Réessaie.
web-confirm-forget = Effacer de ce site ton nom, tes parties et tes résultats, pour tous les appareils que tu as reliés ? Ton équipe garde les siens. C'est définitif.
web-peg-stuck = Le pion { $hole } ne peut pas sauter. Il lui faut un voisin avec un trou vide juste derrière.
web-no-landing = Ce pion ne peut pas aller en { $hole }. Les trous à sa portée sont éclairés.
web-pick-up-first = Ce trou est vide. Prends d'abord un pion.
web-watching = Tu regardes, et { $mover } a la main. Appuie sur « S'asseoir », s'il reste une place.
web-unseated = Ta place a été libérée pendant ton absence. « S'asseoir » te la rend.
web-not-seated = Il faut une place pour faire ça. Appuie sur « S'asseoir », s'il en reste une.
web-not-host = Pour l'instant, c'est réservé à l'hôte, { $host }.
web-table-full = La table est complète : tu regardes la partie.
web-removed = Après ton exclusion, tu ne peux pas revenir dans cette partie.
web-removing-self = Pour partir toi-même, appuie sur « Quitter ».
web-private-board = C'est ton plateau du jour : il garde son défi et son unique place.
web-game-in-the-way = Cette partie est encore en cours dans son salon. Finis-la, ou demande à son hôte de l'y terminer.
web-only-for-guests = Cette partie vient de Discord : cela se fait là-bas.
web-stale = La partie a avancé entre-temps. Voici le plateau actuel.
web-bad-name = Donne un nom de 1 à { $limit } caractères.
web-name-taken = Ce nom est déjà pris à cette table. Choisis-en un autre.
web-no-cookie = Ta partie a besoin d'un cookie. Autorise les cookies pour ce site.
web-link-void = Ce lien ne marche pas. Demandes-en un nouveau à un joueur.
web-invite-local = Ce lien ne marche que sur cet ordinateur. Pour des amis sur ton réseau, lance onepeg avec --listen 0.0.0.0:8015, ou règle public_url.
web-no-seat = Tu n'as plus de place à cette table : voici ton propre plateau. Pour y retourner, demande son lien à un joueur.
web-shut-out-of-discord =
    Ce lien a déjà servi, a expiré ou a été remplacé. Il ne sert qu'une fois, dans les { $minutes } minutes, et
    l'accès dure { $hours } heures. Pour en avoir un autre, appuie sur « Plus » sous le plateau dans Discord, puis sur « Ouvrir sur le web ».
web-offline = La connexion est perdue. Nouvel essai… Tes coups attendent et seront joués à son retour.
web-too-fast = Trop de choses à la fois. Attends un instant et réessaie.
web-too-many-tables = Trop de tables ont été ouvertes ou rejointes depuis ton réseau. Réessaie dans une minute.
web-too-large = Ce message est trop gros : rien n'a été fait.
web-unreadable = Le serveur n'a pas pu lire la demande : rien n'a été fait. Recharge la page.
web-busy = Le serveur est occupé : rien n'a été fait. Réessaie dans un instant.
web-failed = Ça n'a pas marché, et la partie est intacte. Réessaie, et préviens l'opérateur du site si ça se répète.
web-not-found = Il n'y a rien à cette adresse.
web-no-such-date = « { $typed } » n'est pas une date qui a un défi du jour. Écris-en une à partir de 2000, l'année en premier, comme 2027-01-04.
web-future-date = Nous ne sommes pas encore le { $date }. Son défi paraît à minuit, à ton heure.
web-illegal-line = Les coups de ce lien ne peuvent pas être joués. { $cause }
web-unreachable = Le serveur est injoignable. Réessaie.
web-stars = étoiles : { $stars } sur 3
web-checking = Recherche d'une solution…
web-solvable = { peg-count }. Il y a une solution.
web-with = Avec { $players }
web-your-best = Ton meilleur résultat : { $score }
web-streak = Série : { day-count }.
web-practice = Entraînement : un jour passé ne compte pas pour ta série.
web-no-spoilers = Pas de divulgation : d'autres peuvent encore jouer ce défi du jour.
web-puzzle-note = Qui ouvre ce lien joue le défi de son côté, depuis le début.
web-solution-note = Qui ouvre ce lien peut suivre tes sauts un par un.
web-share-note = Colle-le où tu veux. Il ne dévoile aucun saut.
web-device-note = Ouvre ce lien sur ton autre appareil : il aura aussi tes résultats et tes parties. Il sert une fois, dans les { $minutes } minutes. Ne le donne à personne.
web-device-link-void = Ce lien a servi, est incomplet ou a plus de { $minutes } minutes. Pour en avoir un autre, appuie sur « Autre appareil » sur le premier.
web-same-device = Ce navigateur a déjà ces résultats. Ouvre le lien sur ton autre appareil.
web-confirm-replacing = Ce navigateur a ses propres résultats et parties. Les remplacer par ceux de ton autre appareil ? C'est définitif.
preview-home = Saute jusqu'à ne laisser qu'un pion, en solo ou avec trois amis au plus. Sans compte.
preview-daily = Un nouveau défi de solitaire par jour, le même pour tous. Gagne ses étoiles et garde ta série.
preview-levels = { $levels } niveaux, du premier saut au plateau anglais entier.
preview-boards = Choisis ou dessine un plateau, puis un départ, une figure, un défi au hasard ou tes propres pions.
preview-editor = Compose un défi, vois s'il a une solution et envoie-le à un ami.
preview-puzzle = Un défi de solitaire à { peg-count }. Sauras-tu n'en laisser qu'un ?
preview-line = Suis { jump-count } pas à pas, et reprends où tu veux.
preview-device = Ce lien apporte dans ce navigateur les résultats et les parties de ton autre appareil.
web-wrong-origin = Seule la page de onepeg peut demander cela. Derrière un proxy, l'opérateur doit définir public_url.
web-wrong-host = onepeg ne se reconnaît pas sous ce nom. L'opérateur doit définir public_url.

## The page: its headings, buttons and help. None of these takes an argument.

page-language = Langue
page-title = onepeg : le solitaire, en solo ou à plusieurs
page-needs-script = Le jeu a besoin de JavaScript.
page-board = Plateau
page-waiting = En attente du serveur…
page-controls = Commandes
page-solver = Solveur
page-invite = Inviter
page-invite-link = Lien d'invitation
page-invite-code = Code QR du lien
page-invite-note = Avec ce lien, on peut regarder et prendre l'une des quatre places. Chacun fait deux sauts à son tour.
page-new-link = Nouveau lien
page-new-link-note = Un nouveau lien coupe l'accès aux simples spectateurs.
page-copy = Copier
page-copied = Copié
page-name = Ton nom
page-close = Fermer
page-cancel = Annuler
page-replay = Revoir
page-play-alone = Jouer en solo
page-table = À la table
page-suggestions = Propositions
page-sound = Son
page-log = Journal des sauts
page-every-jump = Où mène chaque saut
page-tap-sets = Toucher le plateau définit
page-tap-finish = Touche le trou où doit finir le dernier pion.
page-tap-pegs = Touche pour ajouter ou ôter un pion.
page-tap-empty = Touche le seul trou vide au départ.
page-tap-shape = Touche pour ajouter ou ôter un trou.
page-mode-empty = Trou vide
page-mode-finish = Dernier trou
page-mode-pegs = Pions
page-mode-shape = Forme
page-random = Défi au hasard
page-records = Tes résultats
page-sections = Rubriques
page-tab-play = Jouer
page-tab-daily = Du jour
page-boards = Plateaux
page-problem = Ce lien ne mène nulle part
page-all-levels = Voir tous les niveaux
page-todays-daily = Jouer le défi d'aujourd'hui
page-play-from-start = Jouer ce défi
page-play-on = Reprendre ici
page-continue = Continuer
page-edit = Modifier le défi
page-own-pegs = Tes propres pions
page-clear = Vider
page-fill = Remplir
page-link = Lien
page-result = Ton résultat
page-send-by = Envoyer avec…
page-tables = Tes tables
page-device = Autre appareil
page-use-here = Les utiliser dans ce navigateur
page-for-table = Tu choisis pour ta table.
page-streak = Série
page-longest = Record
page-solved = Résolus
page-earlier-month = Mois précédent
page-later-month = Mois suivant
page-no-records = Finis une partie, et elle s'affichera ici.
page-played = Parties jouées
page-fewest = Minimum de pions
page-wins = Finies avec un seul pion
page-stars = Étoiles
page-forget = Oublie-moi
page-rules = Règles
page-rule-jump = Un pion saute en ligne droite par-dessus un pion voisin, dans le trou vide juste derrière. Le pion sauté est retiré.
page-rule-lines = Les sauts suivent les lignes du plateau : six directions sur les triangles et l'hexagone, l'horizontale et la verticale sur les autres.
page-rule-end = La partie se termine quand aucun saut n'est possible. Sur un plateau entier qui n'est pas sur mesure, un pion donne Génie ; deux, Bien joué ; trois, Moyen ; davantage, Persévère.
page-rule-stars = Tu gagnes ★ pour un défi résolu, ★★ sans aide, et ★★★ si en plus tu finis dans le par.
page-rule-turns = On joue en équipe, jusqu'à quatre. Chacun fait deux sauts à son tour, et dans un enchaînement, chaque saut compte.
page-rule-keys = Au clavier, Tab ou les flèches choisissent un trou, Entrée ou Espace prend le pion et le fait sauter, et Échap le repose.
page-tips = Conseils
page-tip-corners = Vide les coins tôt : un pion y est imprenable.
page-tip-together = Garde les pions groupés.
page-tip-refill = Vérifie qu'un trou que tu vides pourra être rempli.
page-questions = Questions fréquentes
page-ask-solvable = Tous les départs ont-ils une solution ?
page-answer-solvable = Oui, sur les deux petits triangles et les plateaux anglais, asymétrique et de Wiegleb. Ailleurs, tous n'en ont pas, mais tu peux quand même les jouer. Sur le triangle, les trous 4, 6 et 13 sont les départs les plus faciles, et 5, 8 et 9 les plus durs.
page-ask-coach = À quoi servent Indice et Solveur ?
page-answer-coach = Indice donne le pion à jouer puis, au second appui, le saut. Solveur marque tous les sauts qui gagnent encore. Les deux sont exacts, ou disent qu'ils ne sont pas sûrs.
page-ask-centre = Le dernier pion doit-il finir au centre ?
page-answer-centre = Non, il peut finir n'importe où, sauf si un drapeau marque son trou. Au centre du plateau anglais, il vaut le titre de Maître alchimiste.
page-ask-par = Qu'est-ce que le par ?
page-answer-par = Le minimum de coups pour résoudre un défi. Un coup est une suite de sauts d'un même pion.
page-ask-stored = Que garde-t-on sur moi ?
page-answer-stored = Rien tant que tu ne joues pas. Ensuite, un cookie relie ce navigateur à tes parties, à tes résultats et au nom que tu donnes, jusqu'à « Oublie-moi » ou un an d'absence.
page-kit = Jouer sur papier
page-kit-note = Un plateau, des pions, les règles et un journal des sauts à imprimer.
page-kit-a4 = Kit A4 (PDF)
page-kit-letter = Kit Lettre US (PDF)
