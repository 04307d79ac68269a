### Everything that a player reads, in French (tu). Model-made, and not yet checked by a native speaker.
###
### peg = pion; hole = trou; jump = saut; move (a run of jumps by one peg) = coup;
### turn (a player's two jumps) = tour; puzzle = défi.

## This language

language-name = Français
language-discord-locales = fr

## Lists, numbers and dates

list-none = aucun
list-separator = ,{ " " }
list-or = { $first } ou { $second }
list-and = { $first } et { $second }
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

## The names of things

jump = { $from } par-dessus { $over } en { $to }
jump-short = { $from } par-dessus { $over }
board-triangle = Triangle
board-triangle21 = Triangle à 21 trous
board-english = Plateau anglais
board-triangle28 = Triangle à 28 trous
board-hexagon = Hexagone
board-french = Plateau français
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
random-odds = Au hasard, on gagne 1 fois sur { $games }.
move-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
moves-and-par = Résolu en { move-count } ; le par est de { $par }.
moves-and-best = Résolu en { move-count } ; le record connu est de { $par }.
moves-alone = Résolu en { move-count }.
chapter =
    { $name ->
        [together] Rester groupés
        [sweeps] Rafles
        [corners] Les coins
        [finishes] Le dernier trou
        [openings] Une seule entrée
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
caption-hint-peg = Pion { $peg } !
caption-hint-jump = { $jump } ?
caption-ending = { $rating } : { peg-count }
caption-replay = Revoir
caption-jump = Saut { $number }
caption-lost = Perdu au saut { $number }
caption-cost-a-peg = Saut { $number } coûteux

## The coach

hint-possible = Tu peux encore finir à un pion.
hint-impossible = Impossible de finir à un pion : au mieux { peg-count }.
hint-lost = Tu ne peux plus finir à un pion, à cause du saut { $number }, { $jump }.
hint-best = Il restera désormais au mieux { peg-count }.
hint-best-found = Meilleure fin trouvée : { peg-count }, mais il y a peut-être mieux.
hint-no-single-peg = Impossible de finir à un pion.
hint-finish-possible = Tu peux encore finir dans le trou { $hole }.
hint-finish-impossible = Impossible de finir dans le trou { $hole }.
hint-finish-lost = Tu ne peux plus finir dans le trou { $hole }, à cause du saut { $number }, { $jump }.
hint-unsure = Le coach ne sait pas s'il y a une solution : le prouver serait trop long.
hint-peg = Joue le pion { $peg }.
hint-jump = Essaie { $jump }.
solve-finished = Plus aucun saut : la partie se termine à { peg-count }.
solve-best = Meilleur résultat possible : { peg-count }.
solve-jump = - { $jump } : { peg-count }
solve-jump-counted =
    { $lines ->
        [one] - { $jump } : { peg-count }, { $written } suite gagnante
       *[other] - { $jump } : { peg-count }, { $written } suites gagnantes
    }
solve-jump-wins = - { $jump } : gagne
solve-jump-elsewhere = - { $jump } : 1 pion, ailleurs
solve-jump-found = - { $jump } : ne gagne pas ; fin à { peg-count } trouvée, sans certitude
solve-jump-unsure = - { $jump } : incertain ; fin à { peg-count } trouvée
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
    Un pion saute par-dessus son voisin dans le trou vide derrière, et le pion sauté est retiré. Finis à un pion.
      4 par-dessus 2   Joue un saut, tout comme 4 vers 1 et 4-1
      undo [N]         Annule des sauts, et redo [N] les rétablit
      hint             Indique le pion à jouer, puis le saut
      rewind           Revient avant le saut mis en cause par un indice
      solve            Donne la meilleure fin possible après chaque saut
      review           Cite les sauts qui ont coûté un pion, en fin de partie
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
terminal-par = Le par est de { move-count } : { $jumps }.
terminal-best-known = Le record connu est de { move-count } : { $jumps }.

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
status-paused = ⏸️ **Pause** après { minute-count }. Rien n'est perdu : reprends quand tu veux.
status-closed = Cette partie est terminée.
status-ended = { status-closed } Lances-en une autre avec `/peg start`.
status-solved = 🏆 **{ $rating } !** Il reste un pion, dans le trou { $hole }.
status-missed = 🏁 **{ $rating }.** Il reste un pion, mais dans le trou { $hole } : pour gagner, finis dans le trou { $finish }.
status-finished = 🏁 **{ $rating }.** Plus aucun saut, et il reste { peg-count }.
status-recorded = Enregistré pour { $players }.
status-recorded-assisted = Enregistré « avec aide » pour { $players }.
status-recorded-both = Enregistré pour { $players }, et « avec aide » pour { $assisted }.
status-streaks = 🔥 Séries · { $streaks }
status-streak = { $player } : { day-count }
status-server-streak = ce serveur : { day-count }

news-joined = **{ $player }** a rejoint la partie.
news-left = **{ $player }** a quitté la partie.
news-skipped = **{ $player }** passe son tour.
news-unseated = **{ $player }** ne semble plus là : sa place est libre, mais revenir reste possible.
news-still-thinking = **{ $player }** réfléchit encore.
news-helper = **{ $helper }** peut désormais jouer pour **{ $player }**.
news-no-helper = **{ $player }** n'a plus d'assistant.
news-removed = Exclusion : **{ $player }** ne joue plus dans cette partie.
news-undid-one = **{ $player }** a annulé { $jump }.
news-undid-several = **{ $player }** a annulé { jump-count }.
news-redone =
    { $jumps ->
        [one] Un saut a été rétabli.
       *[other] { $jumps } sauts ont été rétablis.
    }
news-restarted = Le plateau est remis en place : essai { $attempt }.
news-resumed = On reprend ! { $clock }
news-done = C'est fait.
suggests-one = { $player } propose { $jump }
suggests-several = { $players } proposent { $jump }
suggestion-made = Tu as proposé { $jump }. Refais le même saut pour le retirer.
suggestion-withdrawn = Tu as retiré ta proposition.
suggestion-landings = Touche un saut du pion { $peg } pour le proposer.
suggestion-how-to = Touche un saut pour le proposer.

## Discord: buttons and menus

button-back = Retour
button-cancel = Annuler
button-choose-puzzle = Choisir un défi
button-confirm = Confirmer
button-daily = Défi du jour
button-daily-private = Garder le défi privé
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
button-show-everyone = Montrer à tous
button-skip = Passer
button-still-thinking = Je réfléchis
button-text-board = Plateau en texte
button-undo = Annuler
menu-jumps = Choisis un saut
menu-jump = par-dessus { $over }, en { $to }
menu-figures = Choisis une figure
menu-hole = Trou { $hole }
menu-holes = Trous { $first } à { $last }
menu-level = { $chapter } · { $board } · { peg-count }
menu-levels = Niveaux { $first } à { $last }
menu-solved = Déjà résolu, tel quel ou en miroir
menu-unsolved = À résoudre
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
picker-random = **{ $board }.** Quelle difficulté ? Pour un autre plateau, reviens d'abord le choisir.
picker-boards = Quel plateau ? L'équipe garde ses places.
picker-holes = **{ $board }.** Quel trou est vide au départ ? D'habitude, le { $usual }. Ou prends un défi au hasard.
picker-figures = Quelle figure ? Toutes se jouent sur le plateau anglais et peuvent finir au centre.
picker-done = En place : **{ $title }**.
browser-link =
    Joue cette partie en touchant les pions : { $link }
    -# Ce lien est personnel et ne sert qu'une fois, dans les { $minutes } minutes. Le navigateur joue ensuite en ton nom, { $hours } heures au plus.
table-name = Solitaire : { $title }
table-opened = Ta table est prête dans { $thread }, avec le même défi. Pour en changer, fais-y **Plus**, puis **Choisir un défi**.
table-opened-for-class = La table est prête dans { $thread }, avec le même défi et le même hôte.
table-link = Une autre table est ouverte dans { $thread }.
table-not-opened = Le bot ne peut pas ouvrir de fil ici. Ouvres-en un dans un salon textuel, et fais-y `/peg start`. Pour s'en charger, il lui faut la permission Créer des fils publics.
table-no-threads = Ce type de salon n'a pas de fils. Ouvres-en un dans un salon textuel, et fais-y `/peg start`.
table-failed = Discord n'a pas ouvert le fil. Réessaie dans un instant, ou ouvres-en un et fais-y `/peg start`.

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

help-cost =
    L'aide est là pour apprendre. Dès que tu en as vu, les parties où tu joues sur ce défi et ses symétriques sont notées **avec aide**, pour cet essai et pendant { $hours } heures.
    Elles comptent quand même, et le classement place d'abord les défis résolus sans aide. Les résultats de tes coéquipiers ne changent pas.
    -# La question ne reviendra que pour un défi du jour qui peut encore être classé.
help-cost-daily =
    L'aide est là pour apprendre. Dès que tu en as vu, tes prochains résultats à ce défi du jour sont notés **avec aide**, comme toute partie de ce défi pendant { $hours } heures.
    Ils prolongent quand même ta série, et se classent après les résultats égaux sans aide.
ask-daily-together = Si tu joues le défi du jour à plusieurs, ton propre essai sera noté **avec aide**. Pour un classement sans aide, joue-le d'abord en solo.
ask-daily-read = Cela montre des sauts du défi du jour. Ton propre essai sera alors noté **avec aide**. Pour un classement sans aide, joue-le d'abord en solo.
ask-helped-attempt = Cette table a eu de l'aide. Si tu t'assieds, tes résultats sur ce défi seront notés **avec aide**, ici et ailleurs pendant un jour.
ask-marked-helper = Tu as eu de l'aide sur ce défi. Si tu sautes pour **{ $player }**, son résultat sera noté **avec aide**.
ask-jump = Jouer { $jump } ?
ask-cancelled = Annulé. Rien n'a changé.
hint-offer = L'indice est réservé à qui a la main : il faut appuyer pour le voir.
marked-you = -# Tes prochains sauts sur ce défi seront notés « avec aide ».
marked-table = -# Les prochains sauts de toute l'équipe sur ce défi seront notés « avec aide ».
marked-if-shown = -# Avec **Montrer à tous**, ceux de toute l'équipe aussi.
key-heading = **Corrigé** · { $title }
follow-heading = **Corrigé pas à pas** · { $title }
follow-start = Le départ, avec { peg-count }.
follow-jump = Saut { $number } sur { $total } : { $jump }. { $ending }.
follow-note = -# { one-route-of-many } Elle ne rapporte rien.
review-heading = **Analyse** · { $title } · { $ending }
review-slip = - Saut { $number }, { $played } : la meilleure fin est passée de { peg-count } à { $after }. Mieux valait { $better }.
review-lost = - Saut { $number }, { $played } : impossible ensuite de finir à un pion. Mieux valait { $better }.
review-finish-lost = - Saut { $number }, { $played } : impossible ensuite de finir dans le trou { $hole }. Mieux valait { $better }.
review-unsure = Le coach n'est pas sûr de chaque saut : le prouver serait trop long.
review-no-slip = Aucun saut n'a coûté de pion.
review-flawless = Aucun saut n'a coûté de pion : on ne pouvait pas faire mieux.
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
idle-ping = { $mention }, à toi de jouer. Prends ton temps, ou l'équipe peut passer ton tour.
announcement-heading = **{ $title }** · { peg-count }
announcement-best =
    { $others ->
        [0] 🏆 En tête hier : { $names } ({ $score })
        [one] 🏆 En tête hier : { $names } et { $others } autre ({ $score })
       *[other] 🏆 En tête hier : { $names } et { $others } autres ({ $score })
    }
announcement-streak = 🔥 Série du serveur : { day-count }
announcement-solvers =
    { $solvers ->
        [0] Personne ne l'a encore résolu.
        [one] Déjà résolu par { $written } joueur.
       *[other] Déjà résolu par { $written } joueurs.
    }
announcement-footer = -# **Jouer** ouvre un plateau rien qu'à toi · { $next }
daily-grade =
    { $weekday ->
        [1] Très facile
        [2] Facile
        [3] Moyen
        [4] Délicat
        [5] Corsé
        [6] Difficile
       *[7] Redoutable
    } : au hasard, on gagne 1 fois sur { $games }.

## Discord: the daily puzzle

daily-next = Prochain défi { $when }
daily-together-cost = Si tu le joues ici, ton propre `/peg today` sera noté « avec aide ».
take-back-count =
    { $takebacks ->
        [0] aucune annulation
        [one] { $takebacks } annulation
       *[other] { $takebacks } annulations
    }
entry-score = { peg-count }, { take-back-count }
private-opening = Ce plateau n'est visible que par toi. { $grade }
private-practice = Entraînement : ni classement, ni série
private-played-here = -# Sur ton plateau :
private-use-buttons = Utilise les boutons : tu as une place dans la partie de ce salon, donc `/jump` y joue, devant tout le monde.
private-which = -# Ton plateau · { $title }
private-entry-open = Ton score provisoire : { $score }. Tu peux annuler des sauts et viser moins de pions.
private-entry-fixed = Ton score : { $score }.
share-line = onepeg { $date } · { $score } · { $streak } { $squares }
share-streak = série { $days }
share-practice = entraînement
share-copy = Pour le partager ailleurs, copie ceci :
results-heading = **Résultats** · { $title }
results-empty = Personne n'a de score ici pour cette date. `/peg today` ouvre le défi du jour, ou reprend la partie commencée ailleurs.
streaks-heading = **Séries quotidiennes**
streaks-heading-season = **Séries quotidiennes** · saison { $season }
streaks-empty = Aucune série en cours ici. `/peg today` en commence une.
date-unreadable = « { $typed } » n'est pas une date. Écris par exemple `{ $example }`, ou `yesterday`.
date-no-such-day = « { $typed } » n'est pas un jour du calendrier depuis 1970. Écris par exemple `{ $example }`.
date-short-year = Dans « { $typed } », l'année n'est pas claire. Écris-la en entier, comme `{ $example }`.
date-ambiguous = « { $typed } » peut être le { $one } ou le { $other }. Écris l'année d'abord, comme `{ $example }`.
date-wrong-weekday = « { $typed } » n'a pas le bon jour de la semaine : c'est le { $date }.
date-future = Ici, le { $date } est encore à venir. Le prochain défi du jour arrive { $when }.

## Levels

levels-heading = **Tes niveaux**
levels-solved = Niveaux résolus : { $solved } sur { $total } ({ $unassisted } sans aide, { $par } dans le par)
levels-legend = -# 💡 résolu avec aide · ✅ sans aide · ⭐ sans aide et dans le par
levels-next = Place au **niveau { $level }**, sur un plateau rien qu'à toi. { $lesson }
levels-ranking = **Niveaux** · { $period }
levels-score =
    { $solved ->
        [one] { $solved } niveau
       *[other] { $solved } niveaux
    }, { $unassisted } sans aide
levels-empty = Personne n'a résolu de niveau ici. `/peg levels` ouvre le premier.

## Discord: records

stats-heading = **Stats** · { $player }
stats-unplayed =
    Parties jouées : 0
    Départs à résoudre : tous
stats-board =
    Parties jouées : { $played }
    Minimum de pions : { $fewest }
    Fins à un pion : { $wins } ({ $unassisted } sans aide)
    Départs à résoudre : { $unsolved }
stats-figures = Figures à résoudre : { $unsolved }
stats-last-bar = { $pegs }+ pions
stats-streak = 🔥 Série en cours : { day-count }
stats-longest-streak = Meilleure série : { day-count }
leaderboard-heading = **Classement** · { $board } · { $period }
leaderboard-all-boards = Tous les plateaux
leaderboard-week = cette semaine
leaderboard-month = ce mois-ci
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
leaderboard-not-ranked = Tu ne figures pas dans ce classement.
leaderboard-empty = Aucun résultat ne compte encore ici. `/peg start` lance une partie.
me-heading = **Tes réglages**, sur tous les serveurs
me-ping-on = `ping` : tu reçois une mention quand vient ton tour.
me-ping-off = `ping` : tu ne reçois pas de mention quand vient ton tour.
me-text-on = `text` : tes plateaux privés sont en texte.
me-text-off = `text` : tes plateaux privés sont en images.
forget-question = Cela te retire de toutes les parties et efface ton identifiant, ton nom, tes stats et tes séries sur tous les serveurs. Tes coéquipiers gardent leurs résultats. C'est irréversible.
forget-done = Tes données sont effacées. Si tu rejoues, tes stats repartent de zéro. Une exclusion par un hôte ou un admin reste valable, et un défi du jour déjà commencé ne sera plus classé.

## Discord: managing a server

settings-heading = **Réglages**
settings-board = Plateau par défaut : { $board }
settings-untimed = Durée par défaut avant la pause : sans chrono
settings-minutes = Durée par défaut avant la pause : { minute-count }
settings-time-zone = Fuseau horaire : `{ $zone }`, où il est { $time }
settings-daily-on = Défi du jour : annoncé dans { $channel } à { $hour } h
settings-daily-off = Défi du jour : pas annoncé ; règle `daily_channel` pour l'avoir à { $hour } h
settings-language = Langue des messages publics : { $language }
settings-language-auto = Langue des messages publics : celle de qui lance la partie
settings-together-on = Défi du jour en équipe : oui. `/peg daily` le lance dans un salon, où les autres voient les sauts
settings-together-off = Défi du jour en équipe : non. `/peg daily` ouvre un plateau privé, pour que personne ne le dévoile
daily-channel-trial = Le défi du jour sera annoncé ici.
daily-channel-forbidden = Le bot ne peut pas écrire dans { $channel } : rien n'a changé. Il lui faut ces permissions dans ce salon : { $permissions }.
daily-channel-locked = { $channel } est verrouillé : rien n'a changé.
daily-channel-refused = Discord a refusé un message dans { $channel }, donc rien n'a changé : { $reason }.
daily-channel-failed = Le bot n'a pas pu écrire dans { $channel } : rien n'a changé. Réessaie dans un instant.
season-question = Lancer la saison { $season } ? Le classement repart de zéro. Les stats et l'export gardent tout l'historique.
season-begun = La saison { $season } a commencé.
unrank-question = Retirer **{ $player }** des classements du serveur ? Cette personne pourra toujours jouer.
unrank-done = Cette personne n'est plus classée. `/peg-admin remove` avec `restore` la réintègre.
unrank-restored = Cette personne figure dans les classements.
export = Tous les résultats du serveur, avec une ligne par joueur crédité.
export-alt = Résultats en CSV
export-part = { export } Le fichier est gros, donc compressé : voici la partie { $part } sur { $parts }.
export-part-alt = Résultats en CSV compressé

## Discord: refusals

confirm-restart = Rejouer du début ? Les sauts de cet essai seront perdus.
confirm-end = Terminer cette partie ? Elle est inachevée et ne pourra pas être reprise.
confirm-restart-private = Rejouer du début ? Chaque saut joué sera annulé, soit { take-back-count } de plus.
refused-closed = Cette partie est terminée. `/peg board` montre celle en cours, et `/peg start` en lance une.
refused-finished = Plus aucun saut. Appuie sur **Défi suivant**, **Annuler** ou **Rejouer**.
refused-finished-private = Plus aucun saut. Appuie sur **Annuler** ou **Rejouer**.
refused-private-board = Ce plateau n'est qu'à toi. `/peg start` lance une partie pour le salon.
refused-paused = La partie est en pause. Appuie sur **Continuer** pour reprendre.
refused-not-paused = La partie n'est pas en pause : tu peux jouer.
refused-not-finished = L'analyse porte sur une partie finie. Joue jusqu'au dernier saut possible.
refused-still-in-play = Le corrigé peut être montré quand la partie est finie ou en pause.
refused-not-your-turn = Ce n'est pas ton tour : **{ $mover }** a la main.
refused-several-suggested = Ce n'est pas ton tour : tu peux proposer un seul saut, pas plusieurs.
refused-turn-has-come = C'est ton tour maintenant : à toi de sauter.
refused-not-seated = Tu n'as pas de place dans cette partie. Prends-en une avec `/peg join`.
refused-not-team = Seule l'équipe peut faire ça.
refused-not-host = C'est réservé à l'hôte, **{ $host }**, et aux modérateurs.
refused-not-host-in-play = En cours de jeu, c'est réservé à l'hôte, **{ $host }**, et aux modérateurs. Toute l'équipe le peut quand la partie est finie ou en pause.
refused-hints-off = Cette partie se joue sans indices : l'aide est réservée à l'hôte.
refused-hint-needs-a-seat = Les indices sont pour ceux qui ont une place. En tant qu'hôte, tu peux utiliser `/peg solve`.
refused-latecomer = Tu as pris place après l'arrêt du jeu : c'est aux autres de décider. Tout le monde le peut deux minutes après la fin, ou après une heure d'inactivité.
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
refused-nobody-to-pass-to = Il n'y a personne d'autre à table à qui passer le tour.
refused-mover-not-idle = Avant deux minutes d'inactivité, il n'y a que **{ $mover }** et l'hôte qui peuvent passer ce tour.
refused-peg-cannot-jump = Ce pion ne peut pas sauter. Prends-en un autre.

problem-stale = La partie a avancé depuis : rien n'a été fait. Utilise le dernier plateau.
problem-stale-private = -# La partie avait avancé : rien n'a été fait. Voici où elle en est :
problem-game-on = Une partie est déjà en cours ici : **{ $title }**. Son hôte peut la terminer avec `/peg end`. Si personne n'y touche, la table se libère { $when }.
problem-game-just-finished = La partie **{ $title }** vient de finir ici, et son équipe a la priorité pour la suivante. La table se libère { $when }.
problem-no-game = Aucune partie dans ce salon. Lances-en une avec `/peg start`. Ton propre plateau revient avec `/peg today` ou `/peg levels`.
problem-no-such-hole = Il n'y a pas de trou { $hole }. { $board } : trous 1 à { $last }. Règle `board` pour changer de plateau.
problem-no-such-level = Il n'y a pas de niveau { $level }. Les niveaux vont de 1 à { $last }.
problem-clash = `{ $one }` et `{ $other }` ne vont pas ensemble. Retire l'un des deux.
problem-pegs = { $cause } Plateau choisi : { $board }.
problem-too-few-pegs = Un défi demande au moins deux pions, sinon il n'y a rien à sauter.
unsolvable-pegs = Cette position est sans solution : on n'arrive jamais à un pion. Ajoute, déplace ou retire un pion.
unsolvable-start = { $start } : pas de solution. Ces trous de départ en ont une : { $holes }.
unsolvable-finish = { $start } : impossible de finir dans le trou { $hole }. Le dernier pion peut finir en : { $finishes }.
unsolvable-finish-alone = { $start } : impossible de finir dans le trou { $hole }.
unsolvable-others-unsure = Le coach n'est pas sûr pour les autres trous. Retire le trou d'arrivée pour jouer quand même.
unsolvable-other-starts = On peut finir dans le trou { $hole } avec ces trous de départ : { $holes }.
problem-figure = Une figure est un départ à part entière, sur le plateau anglais. Retire `board` et `empty`.
problem-key-withheld = Pendant cette partie, seul son hôte peut obtenir un corrigé dans ce salon.
problem-kept-secret = D'autres peuvent encore jouer ce défi du jour : ses sauts restent réservés à l'équipe tant que la date n'est pas passée.
problem-daily-is-private = Sur ce serveur, le défi du jour se joue en solo. `/peg today` l'ouvre.
problem-server-only = Cela ne marche que sur un serveur qui a ajouté le bot.
problem-only-private = Ici, Discord ne montre mes réponses qu'à toi : impossible de lancer une partie à plusieurs. Un modérateur peut autoriser les applications externes, ou ajouter le bot. Tu peux quand même jouer en solo :
problem-cannot-be-timed = Le bot n'est pas dans cette discussion : pas de minuteur ici. Enlève `minutes`.
problem-not-manager = Il faut la permission Gérer le serveur.
problem-never-played = Cette personne n'a pas joué sur ce serveur : elle n'est dans aucun classement.
problem-season-begun = Cette saison a déjà commencé.
problem-time-zone = « { $typed } » n'est pas un fuseau horaire : rien n'a changé. Indique une ville, ou un décalage comme `UTC+05:30`. Tu pensais à l'un de ceux-ci ? { $zones }
problem-busy = Le bot est occupé : rien n'a été fait. Réessaie dans un instant.
problem-crashed = Le bot a rencontré un bug : rien n'a été fait. Si cela se répète, préviens la personne qui l'héberge.
problem-storage = Le bot n'a pas pu utiliser sa base de données : ce saut ou ce changement n'a pas eu lieu. La partie est intacte. Réessaie et, si cela se répète, préviens la personne qui l'héberge.

input-not-a-choice = `{ $option }` doit être une valeur parmi { $choices }.
input-out-of-range = `{ $option }` doit être un nombre de { $least } à { $most }.
input-not-positive = `{ $option }` doit être un nombre à partir de 1.
input-not-a-person = `{ $option }` doit être une personne.
input-no-page = Ce bot n'a plus de page web. La partie continue ici.
input-bot = C'est un bot. Choisis une personne.
input-needless-scope = `board` et `period` servent au classement par défis résolus. Retire-les pour celui-ci.
input-unknown = Cette version du bot ne connaît pas ça. Consulte `/peg help`.
input-unknown-button = Ce bouton ne marche plus. `/peg board` montre le plateau actuel, et `/peg today` ouvre le défi du jour.
input-too-fast = Trop vite : rien n'a été fait. Attends un peu, 20 secondes au plus, et réessaie.

unsent-permission = La partie est sauvegardée, mais il manque au bot une permission pour écrire ici. Demande à un modérateur de lui accorder : { $permissions }.
unsent-locked = La partie est sauvegardée, mais ce fil est verrouillé. Demande à un modérateur de le déverrouiller.
unsent-kept-private = Discord ne l'a montré qu'à toi. Les autres verront où en est la partie en touchant le plateau.
unsent-private-thread = Ce fil est privé. Mentionne le bot ici une fois pour l'ajouter : d'ici là, les boutons et `/jump` marchent, mais il n'entend pas les sauts écrits et ne peut rien publier seul.
unsent-refused = La partie est sauvegardée, mais Discord a refusé le message : { $reason }. `/peg board` montre où elle en est.
unsent-file = -# Discord refuse les fichiers du bot ici. Il lui manque peut-être la permission Joindre des fichiers.
unsent-document = **Le fichier n'a pas pu être envoyé.** Discord refuse ceux du bot ici. Il lui manque peut-être la permission Joindre des fichiers.
unsent-other = La partie est sauvegardée, mais Discord n'a pas pris le message. `/peg board` montre où elle en est.
unsent-in-doubt = La partie est intacte, mais Discord n'a pas confirmé le message. Si tu ne le vois pas, `/peg board` montre où elle en est.
not-invited = Ce serveur a les commandes du bot, mais pas le bot. Les boutons marchent, mais pas les sauts écrits, les mentions ni l'annonce du jour. Un admin peut l'inviter : <{ $link }>
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-attach = Joindre des fichiers
permission-all = Voir le salon, Envoyer des messages, Envoyer des messages dans les fils et Joindre des fichiers

## Discord: help

help-contact = Pour signaler un problème : { $contact }
help-brief =
    Fais sauter un pion par-dessus son voisin dans le trou vide derrière, et essaie de finir à un pion. `/peg start` lance une partie, et `/peg help` explique le reste.
    Tu peux aussi écrire au bot un saut, comme `4 par-dessus 2`, ou `board`, `join`, `undo` ou `hint`.
help-overview =
    { "**" }Le solitaire, à plusieurs**
    Un pion saute par-dessus son voisin dans le trou vide derrière, et le pion sauté est retiré. Essaie de finir à un pion. Jusqu'à quatre joueurs partagent le plateau, à deux sauts par tour.

    - **Jouer :** `/peg start`, puis choisis un saut ou utilise `/jump`
    - **Apprendre :** `/peg levels`, de trois pions aux plateaux entiers
    - **Défi du jour :** `/peg today` en solo, classé, ou `/peg daily` en équipe
    - **Places :** `/peg join`, `/peg leave`, `/peg skip`, `/peg helper`, `/peg remove`
    - **Historique :** `/peg undo`, `/peg redo`, `/peg restart`, `/peg end`, `/peg log`
    - **Revoir le plateau :** `/peg board`, avec `text` pour un lecteur d'écran
    - **Coach :** `/peg hint`, `/peg solve`, `/peg key`, `/peg review`
    - **Toi :** `/peg me`, `/peg stats`, `/peg leaderboard`, `/peg forget`
    - **Sur papier :** `/peg kit`

    `/peg help` détaille ces sujets : règles, notation, scores, conseils, départs, niveaux, défi du jour, confidentialité.
help-rules =
    { "**" }Règles**
    - Un pion saute en ligne droite par-dessus un pion voisin, dans le trou vide juste derrière. Le pion sauté est retiré.
    - Les triangles et l'hexagone ont six directions. Sur les plateaux anglais et français, on saute à l'horizontale ou à la verticale.
    - Le jeu s'arrête quand aucun saut n'est possible. À un pion, c'est gagné : n'importe où, sauf si un drapeau marque son trou.
    - On joue en équipe, de un à quatre. Chacun fait deux sauts, puis c'est au suivant. Dans un enchaînement, chaque saut compte.
    - En attendant, touche un saut pour le proposer. C'est celui qui joue qui décide.
    - Viens ou pars quand tu veux. Après deux minutes d'inactivité, l'équipe peut passer ton tour.
    - L'équipe peut annuler. Seul l'hôte peut remonter avant sa propre arrivée.
    - Après 15 minutes, sauf autre réglage, la partie se met en pause. Rien n'est perdu, et la vitesse ne rapporte rien.
help-notation =
    { "**" }Écrire un saut**
    Les numéros désignent les trous, pas les pions. Tout ceci revient au même :
    - `4 par-dessus 2 en 1`, `4 par-dessus 2`, `4 vers 1`
    - `4-1`, `4-2-1`, `4 2 1`, et `4 ↗ 1` comme sur un bouton

    Les plateaux anglais et français acceptent aussi colonnes et lignes : `d2-d4`.
    Écris plusieurs sauts à la suite, comme `4 par-dessus 2, 6 par-dessus 5`, ou un enchaînement, comme `4-1-6`. Tous sont joués, ou aucun.
    Utilise `/jump`, ou mentionne le bot avant le saut. En message privé, écris-le simplement.
help-scoring =
    { "**" }Scores**
    - 1 pion : Génie. Dans le trou 17 du plateau anglais : Maître alchimiste
    - 2 pions : Bien joué
    - 3 pions : Moyen
    - 4 ou plus : Persévère

    Un résultat compte pour tous ceux qui ont joué un saut. Un essai vaut une partie, avec son meilleur résultat, quel que soit le nombre d'annulations.
    Si tu as vu un indice, un tableau du solveur, un corrigé ou l'analyse d'une partie non résolue, toute partie où tu joues ensuite est notée **avec aide**, pour toi uniquement. Cela vaut pour ce défi et ses symétriques, pour cet essai et pendant 24 heures. À plusieurs, l'aide reste privée.
    Le classement retient les défis différents résolus sans aide, puis les défis différents résolus, puis les fins à un pion, puis le minimum de pions. Des défis symétriques n'en font qu'un : change de départ !
help-tips =
    { "**" }Conseils d'ouverture**
    - Vide les coins tôt : un pion y est imprenable.
    - Garde les pions groupés.
    - Vérifie qu'un trou que tu vides pourra être rempli.
help-starts =
    { "**" }Départs faciles et difficiles**
    Tous les départs des deux petits triangles et du plateau anglais ont une solution ; sur les autres plateaux, certains seulement. Choisis-en un avec `empty` dans `/peg start`. Sur le triangle :
    - Les trous 4, 6 et 13 sont les plus faciles.
    - Les coins, 1, 11 et 15, sont entre les deux.
    - Les trous 5, 8 et 9 sont les plus durs.

    Sur le plateau anglais, la figure `cross` permet de débuter en douceur. Le défi du jour, très facile le lundi, se corse jusqu'au dimanche.
help-levels =
    { "**" }Niveaux et autres défis**
    - `/peg levels` en propose soixante, en six chapitres, sur un plateau rien qu'à toi. `/peg start` en lance un en équipe, avec `level`.
    - `finish` fixe le trou où doit finir le dernier pion. `random` donne un nouveau défi, et `pegs` crée le tien, comme `1, 3, 5-9`.
    - Un **coup** est une suite de sauts d'un même pion, et le **par** est le minimum de coups pour résoudre un défi. Le par ne compte pas au classement.
    - Les niveaux ont leur propre classement. Comme `random` et `pegs`, ils ne comptent ni dans les stats d'un plateau ni au classement par défis.
    - Sur les grands plateaux, ou avec une arrivée imposée, une preuve peut être trop longue. Le coach dit alors qu'il n'est pas sûr.
help-daily =
    { "**" }Le défi du jour**
    - `/peg today` l'ouvre sur un plateau rien qu'à toi. Tu as une seule partie par date, et elle compte sur chaque serveur où tu l'ouvres.
    - Chaque saut annulé compte une **annulation**. Ton score est ta meilleure fin, avec toutes tes annulations jusque-là ; il est figé une fois le défi résolu. Tu as jusqu'à deux heures après minuit, heure du serveur.
    - On classe au minimum de pions, puis sans aide d'abord, puis au minimum d'annulations. La vitesse ne rapporte rien. Le classement repose sur la confiance, car chacun peut lancer un solveur.
    - **Partager** publie ton score sans citer de trou : 🟩 est un saut, et 🟨 un saut annulé au moins une fois.
    - `/peg daily` le lance en équipe dans le salon. Cela prolonge les séries sans compter au classement, et ta propre partie est ensuite notée « avec aide ».
    - Une `date` passée sert d'entraînement.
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
option-level = Un niveau, de 1 à 60
option-jumps = Combien de sauts
option-player = Qui
command-board = Réafficher le plateau
command-board-text = Le recevoir en privé, en texte
command-daily = Jouer le défi du jour en équipe ; ta propre partie sera ensuite notée « avec aide »
command-end = Terminer cette partie
command-export = Télécharger tous les résultats en CSV
command-forget = Effacer ton identifiant et ton nom partout
command-help = Comment jouer
command-help-topic = Le sujet à lire
command-helper = Choisir quelqu'un qui peut jouer tes sauts
command-helper-user = Laisse vide pour ne pas avoir d'assistant
command-hint = Montre le pion à jouer, puis le saut
command-join = Prendre une place
command-key = Voir en privé une solution complète depuis le départ (hôte)
command-kit = Un plateau, des pions et les règles à imprimer
command-kit-paper = Format du papier
command-leaderboard = Les classements du serveur
command-leaderboard-by = Quel classement
command-leaderboard-period = Cette semaine, ce mois-ci ou depuis le début
command-leave = Libérer ta place
command-levels = Voir ta progression dans les soixante niveaux, et jouer le suivant
command-log = Qui a joué quoi
command-me = Voir ou modifier tes réglages
command-me-ping = Me mentionner quand vient mon tour
command-me-text = Afficher mes plateaux privés en texte
command-redo = Rétablir des sauts annulés
command-remove = Exclure un joueur de cette partie (hôte)
command-reset = Lancer une nouvelle saison ; l'historique est conservé
command-restart = Rejouer depuis le même départ
command-review = Revoir une partie finie, avec les sauts qui ont coûté un pion
command-settings = Voir ou modifier les réglages du serveur
command-settings-board = Le plateau par défaut
command-settings-daily-channel = Où annoncer le défi du jour
command-settings-daily-hour = L'heure de l'annonce
command-settings-daily-off = Ne plus l'annoncer
command-settings-daily-together = False garde le défi du jour sur des plateaux privés, pour que personne ne le dévoile
command-settings-language = La langue des messages publics
command-settings-minutes = Minutes par défaut avant la pause ; 0 pour jouer sans chrono
command-settings-time-zone = Par exemple Europe/Paris
command-skip = Passer le tour
command-solve = Voir en privé la meilleure fin possible après chaque saut
command-start = Lancer une partie dans ce salon

command-start-finish = Le trou où doit finir le dernier pion
command-start-pegs = Ta propre position : les trous occupés, comme 1, 3, 5-9
command-start-random = Un nouveau défi qui a une solution
command-start-hints = False réserve toute aide à l'hôte
command-start-host-only = Être l'hôte sans prendre de place, comme un prof
command-start-minutes = Minutes avant la pause ; 0 pour jouer sans chrono
command-start-seats = Nombre de places
command-stats = Les résultats d'un joueur
command-stats-player = Laisse vide pour les tiens
command-today = Jouer le défi du jour sur un plateau rien qu'à toi
command-today-date = Une date passée, pour t'entraîner : yesterday ou 2026-12-25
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
choice-language-auto = Celle de qui lance la partie
choice-paper =
    { $name ->
        [a4] A4
       *[letter] Lettre US
    }
choice-by =
    { $name ->
        [today] Défi du jour
        [streaks] Séries quotidiennes
        [levels] Niveaux résolus
       *[puzzles] Défis résolus
    }
choice-period =
    { $name ->
        [week] Cette semaine
        [month] Ce mois-ci
       *[all] Depuis le début
    }
choice-topic =
    { $name ->
        [rules] Les règles
        [notation] Écrire un saut
        [scoring] Scores et aide
        [tips] Conseils d'ouverture
        [starts] Départs faciles et difficiles
        [levels] Niveaux et autres défis
        [daily] Le défi du jour
       *[privacy] Confidentialité
    }

## The page: the game. This is plain text.

web-hole-peg = Trou { $hole }, pion
web-hole-empty = Trou { $hole }, vide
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
web-mover-gone = { $mover } a quitté la page : l'équipe peut passer son tour.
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
web-step = Saut { $number } sur { $total } : { $jump }.
web-step-slip = Le saut { $number }, { $jump }, a gâché la fin. Mieux valait { $better }.

## The page: questions and refusals

web-confirm-removal = Exclure { $player } ? Cette personne ne pourra pas revenir dans la partie. Les liens de la table ne marcheront plus : il en faudra un nouveau aux spectateurs.
web-confirm-leaving = Quitter cette table ? Pour revenir, il faudra peut-être demander le lien à un joueur.
web-forgotten = C'est oublié : ton nom, tes parties et tes résultats sont effacés.
web-not-copied = Ce navigateur ne l'a pas copié. Le lien est sélectionné : copie-le toi-même.
web-not-forgotten = Le serveur n'a pas répondu : tes données n'ont peut-être pas été effacées. Réessaie.
web-confirm-forget = Effacer ton nom, tes parties et tes résultats ici ? Tes coéquipiers gardent les leurs. C'est irréversible.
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
web-stale = La partie avait avancé : rien n'a été fait. Voici où elle en est.
web-bad-name = Donne un nom de 1 à { $limit } caractères.
web-name-taken = Ce nom est déjà pris à cette table. Choisis-en un autre.
web-no-such-start = Ce départ n'existe pas sur ce plateau.
web-no-cookie = Ta partie est gardée grâce à un cookie, que ce navigateur refuse. Autorise les cookies pour ce site.
web-link-void = Ce lien ne marche pas. Il a peut-être été remplacé ou tronqué : demande le sien à un joueur.
web-invite-local = Ce lien ne marche que sur cet ordinateur. Pour des amis sur ton réseau, lance onepeg avec --listen 0.0.0.0:8015, ou règle public_url.
web-no-seat = Tu n'as plus de place à cette table : voici ton propre plateau. Pour y retourner, demande son lien à un joueur.
web-shut-out-of-discord =
    Ce lien a déjà servi, a expiré ou a été remplacé. Il ne sert qu'une fois, dans les { $minutes } minutes, et
    l'accès dure { $hours } heures. Pour en avoir un autre, appuie sur « Plus » sous le plateau dans Discord, puis sur « Ouvrir sur le web ».
web-offline = La connexion est perdue. Nouvel essai… Tes coups attendent et seront joués à son retour.
web-too-fast = Trop de choses à la fois : rien n'a été fait. Attends un instant et réessaie.
web-too-many-tables = Trop de tables ont été ouvertes ou rejointes depuis ton réseau. Réessaie dans une minute.
web-too-large = Ce message est trop gros : rien n'a été fait.
web-unreadable = Le serveur n'a pas pu lire la demande : rien n'a été fait. Recharge la page.
web-busy = Le serveur est occupé : rien n'a été fait. Réessaie dans un instant.
web-failed = Le serveur n'y est pas arrivé, et la partie est intacte. Réessaie, et préviens son propriétaire si cela se répète.
web-not-found = Il n'y a rien à cette adresse.
web-wrong-origin = Seule la page de onepeg peut demander cela. Derrière un proxy, son propriétaire doit définir public_url.
web-wrong-host = onepeg ne se reconnaît pas sous ce nom. Son propriétaire doit définir public_url.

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
page-start = Commencer
page-replay = Revoir
page-play-alone = Jouer en solo
page-table = À la table
page-suggestions = Propositions
page-sound = Un son quand c'est mon tour
page-log = Journal des sauts
page-every-jump = Où mène chaque saut
page-tap-sets = Toucher le plateau définit
page-mode-empty = Trou vide
page-mode-finish = Dernier trou
page-mode-pegs = Pions au choix
page-level = Niveau
page-random = Au hasard
page-daily = Défi du jour
page-play-levels = Niveaux
page-records = Tes résultats
page-played = Parties jouées
page-fewest = Minimum de pions
page-wins = Fins à un pion
page-forget = Oublie-moi
page-rules = Règles
page-rule-jump = Un pion saute en ligne droite par-dessus un pion voisin, dans le trou vide juste derrière. Le pion sauté est retiré.
page-rule-lines = Les sauts suivent les lignes du plateau : six directions sur les triangles et l'hexagone, l'horizontale et la verticale sur les autres.
page-rule-end = Le jeu s'arrête quand aucun saut n'est possible. Un pion, Génie ; deux, Bien joué ; trois, Moyen ; davantage, Persévère.
page-rule-turns = On joue en équipe, jusqu'à quatre. Chacun fait deux sauts à son tour, et dans un enchaînement, chaque saut compte.
page-rule-keys = Au clavier, Tab ou les flèches choisissent un trou, Entrée ou Espace prend le pion et le fait sauter, et Échap le repose.
page-tips = Conseils
page-tip-corners = Vide les coins tôt : un pion y est imprenable.
page-tip-together = Garde les pions groupés.
page-tip-refill = Vérifie qu'un trou que tu vides pourra être rempli.
page-questions = Questions fréquentes
page-ask-solvable = Tous les départs ont-ils une solution ?
page-answer-solvable = Oui, sur les deux petits triangles et le plateau anglais. Ailleurs, seuls certains en ont une, et les autres ne sont pas proposés. Sur le triangle, les trous 4, 6 et 13 sont les départs les plus faciles, et 5, 8 et 9 les plus durs.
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
