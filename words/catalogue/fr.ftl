### French, as Belgium writes it. A model translated it, and no native speaker has read it yet.

## Amounts

length_s = { $seconds } s
length_min_s = { $minutes } min { $seconds } s
length_h_min_s = { $hours } h { $minutes } min { $seconds } s
hours_short = { $number } h
minutes_short = { $number } min
kilometres = { $number } km
metres = { $number } m
percent = { $number } %
under = moins de { $amount }
over = plus de { $amount }
from_to = { $start } à { $end }
from_day_to_day = du { $first } au { $last }
part_of_all = { $part } sur { $all }
name_and_detail = { $name } : { $detail }
couriers =
    { $count ->
        [one] { $count } coursier
       *[other] { $count } coursiers
    }
amount_unknown = inconnu
euros = { $number } €
money = { $number } { $currency }
points = { $number } pt
range = { $low } à { $high }

## The parts of a shift

working = Travail
waiting = Attente
waiting_at_restaurants = Attente aux restaurants
waiting_between_orders = Attente entre commandes
unknown = Inconnu
off_duty = Hors service
deliveries = Livraisons
label_restaurant = Restaurant
label_customer = Client
label_other = Autre
other_stop = Autre arrêt
activity_riding_empty = Trajet à vide
activity_at_restaurants = Aux restaurants
activity_at_restaurant = Au restaurant
activity_delivering = En livraison
activity_at_customers = Chez les clients
activity_at_customer = Chez un client
activity_idle = Entre commandes

## Why time is unknown

gap_no_fixes = pas de GPS
gap_coarse_location = position trop imprécise
gap_position_jumped = saut de position
gap_interrupted = enregistrement interrompu
gap_location_off = localisation désactivée
gap_battery_saver = économiseur de batterie
gap_no_permission = localisation non autorisée
gap_long_stay = plus d’une heure au même endroit, peut-être une pause
gap_distance_filter = le filtre de distance de l’enregistreur masque ce temps, sans doute un arrêt

## What an analysis lacked

warning_no_map = Aucune carte ne couvre ce shift : restaurants et clients sont donc plus difficiles à distinguer.
warning_outside_map = Certains arrêts sont hors de la carte et ont été étiquetés sans elle.
warning_no_accelerometer = Il n’y a pas de données d’accéléromètre : seul le GPS a distingué la marche des trajets.
warning_accelerometer_holes = L’accéléromètre manque pendant une partie du shift.
warning_sparse_fixes = Les positions sont très espacées dans le temps : les remises brèves sont donc invisibles, et la distance est sous-estimée.
warning_coarse_location = La plupart des positions sont trop imprécises. La position exacte est-elle désactivée ?
warning_mock_fixes = Certaines positions sont marquées comme fictives, comme le sont aussi celles d’un récepteur Bluetooth.
warning_on_foot = Le coursier semble ne pas avoir de véhicule : les visites sont donc plus difficiles à repérer et à chronométrer.
warning_not_delivery_work = Cela ne ressemble pas à de la livraison : les retraits et les remises sont peut-être des déplacements privés.

## Files that cannot be used

file_problem = { $file } : { $problem }
file_line_problem = { $file }, ligne { $line } : { $problem }
system_not_found = ce fichier ou ce dossier n’existe pas
system_denied = le système refuse l’accès
system_full = le disque est plein
recording_no_fixes = l’enregistrement ne contient aucune position
recording_too_long = l’enregistrement couvre { $hours } heures et la limite est de { $limit } : découpez-le en shifts
model_wrong_kind = ce n’est pas un modèle Doorstep
pack_wrong_kind = ce n’est pas un pack de carte Doorstep
model_damaged = ce modèle est endommagé ou tronqué : récupérez-le ou recréez-le
pack_damaged = ce pack de carte est endommagé ou tronqué : récupérez-le ou recréez-le
model_newer = ce modèle est au format { $found } et ce programme lit jusqu’au format { $supported } : mettez Doorstep à jour
pack_newer = ce pack de carte est au format { $found } et ce programme lit jusqu’au format { $supported } : mettez Doorstep à jour
model_unknown_feature = ce modèle exige la caractéristique « { $feature } », que ce programme ne calcule pas : réentraînez-le ou mettez Doorstep à jour
journal_wrong_kind = ce n’est pas un journal de shift Doorstep, ou il est tronqué dès le début
journal_newer = ce journal de shift est au format { $version }, que ce programme ne sait pas lire : mettez Doorstep à jour
journal_damaged = ce journal de shift est endommagé à l’octet { $byte } et n’est donc pas utilisé : si c’est une copie, exportez-le à nouveau
journal_too_large = ce journal de shift dépasse la limite de 2 millions de mesures ou de 20 000 autres entrées
workbook_unreadable = ce n’est ni du texte ni un classeur .xlsx : enregistrez la feuille en CSV, ou copiez et collez ses cellules
workbook_too_large = ce classeur dépasse { $rows } lignes, { $columns } colonnes ou { $megabytes } Mo : ne gardez que les lignes nécessaires
labels_malformed = ce n’est pas un fichier d’étiquettes : { $cause }
labels_newer = ce fichier d’étiquettes est en version { $found } et ce programme lit jusqu’à la version { $supported } : mettez Doorstep à jour
labels_misspelt = la clé "{ $key }" est inconnue : écrivez "{ $known }" si c’est ce que vous voulez dire, ou choisissez un nom moins proche
labels_bad_span = la période qui commence à { $start } est vide ou chevauche la suivante
extract_not_pbf = ce n’est pas un extrait d’OpenStreetMap au format .osm.pbf
extract_cut_off = cet extrait est tronqué : téléchargez-le à nouveau
extract_damaged = cet extrait est endommagé ou n’est pas compressé avec zlib : téléchargez-le à nouveau
extract_unsupported = cet extrait utilise la fonction « { $feature } », que Doorstep ne lit pas : utilisez un extrait ordinaire
extract_outside = le cadre est hors de cet extrait, qui couvre { $bounds } (ouest,sud,est,nord)
extract_no_streets = cet extrait n’a pas de rues dans la zone demandée

## One shift, as a table or a page

shift_nothing_seen = Aucune partie de ce shift n’a de données utilisables. Cela ne veut pas dire qu’il n’y a pas eu de travail.
counts_as_working = travail
counts_as_waiting = attente
counts_as_neither = aucun des deux
counts_as = compte comme : { $total }
basis_model = modèle { $percent } %
basis_rules = règles (modèle { $percent } %)
basis_person = une personne
shift_deliveries_in_part =
    { $whole }, et { $partial ->
        [one] { $partial } vue
       *[other] { $partial } vues
    } en partie
shift_halts =
    { $count ->
        [one] { $count } arrêt de circulation de { $longest } compte comme travail.
       *[other] { $count } arrêts de circulation comptent comme travail : { $total } au total, le plus long { $longest }.
    }
clock_other_day = { $time } { $days }j
clock_two_offsets = { $first }, puis { $last }
shift_times_are_in = Fuseau horaire : { $zone }.
shift_note = Remarque : { $note }
shift_title = Shift du { $day }
shifts =
    { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }
shift_show_stop = Montrer l’arrêt { $number } sur la carte
shift_file = Fichier : { $file }
shift_fixes_and_model = Positions utilisées : { $fixes }. Modèle : { $model }.
shift_stop_basis = L’arrêt { $number } a été étiqueté par : { $basis }.
shift_share = { $share } du shift
shift_near = près de { $places }
shift_of_which_delivery = dont temps de livraison
stop_pickup = Retrait
stop_hand_over = Remise
stop_wait = Attente entre commandes
stop_with_order = Arrêt avec une commande à bord
shift_no_stops = Aucun retrait, aucune remise ni aucune attente n’a été trouvé.
column_from = De
column_to = À
column_length = Durée
column_what = Quoi
column_labelled_by = Étiqueté par
map_none = Pas de carte, donc pas de rues.
map_streets_damaged = Les rues de la carte sont endommagées.
map_no_streets = La carte n’a pas de rues ici.
shift_how_it_counts = Un retrait compte comme attente, de la descente du véhicule jusqu’au départ. Une remise compte comme travail, de même que tout arrêt avec une commande à bord.
shift_can_be_wrong = Doorstep déduit ces étiquettes des capteurs d’un téléphone et peut se tromper. Le temps sans données utilisables est indiqué comme inconnu, jamais deviné. Les capteurs ne voient pas quand une commande a été acceptée : cette page ne dit donc pas quel temps a été payé. Chaque durée est arrondie à la seconde.
shift_is_private = Cette page montre où habitent des clients. Faites attention à qui vous la donnez.
column_shift = Shift
keep_in_mind = À garder à l’esprit
stops_heading = Arrêts
column_stop = Arrêt
column_counts_as = Compte comme
shift_not_sure = (incertain)
shift_details = Détails
map_nothing = Il n’y a ni itinéraire ni arrêt à dessiner.
map_description = Carte de l’itinéraire et des arrêts
map_too_wide = Trop étendu pour être dessiné à l’échelle
map_halt = Arrêt de circulation
shift_no_timeline = L’enregistrement n’a pas de durée : il n’y a donc pas de chronologie.
shift_timeline = Chronologie
shift_totals = Totaux
shift_delivery_time = Temps de livraison
shift_distance = Distance
shift_whole = Shift entier
shift_neither = Aucun des deux

## Figures over many shifts

simulated_data = Données simulées.
simulated_warning = Aucun coursier réel n’est derrière ces chiffres. Ne les citez pas.
figures_result = Résultat
couriers_heading = Coursiers
shifts_heading = Shifts
figures_hours_on_duty = Heures de service
method_title = Comment cela a été mesuré
method_phone = Le téléphone de chaque coursier a enregistré sa position et ses mouvements. Un programme a repéré les arrêts et étiqueté chacun comme restaurant, client ou autre. Il peut se tromper.
method_interval = On l’obtient en écartant chaque coursier à tour de rôle, et en ajoutant le doute sur les étiquettes. Cela ne tient pas compte du fait que les participants peuvent différer des autres.
method_paid = Un téléphone ne voit pas quand une commande a été acceptée : les chiffres ne disent donc pas quel temps a été payé.
report_counting = Base de calcul
report_hours = Heures
couriers_unknown = un nombre inconnu de coursiers
couriers_at_least =
    au moins { $count ->
        [one] { $count } coursier
       *[other] { $count } coursiers
    }
or_more = { $number } ou plus
figures_lead = Sur { $hours } h de service pour { $couriers }, l’attente aux restaurants a pris { $at_restaurants } du temps et l’attente entre commandes { $idle }.
figures_interval = Intervalle à 95 % : { $range }
figures_hours = { $hours } h
figures_no_interval = Il n’y a pas d’intervalle, car il faut pour cela au moins { $fewest } coursiers. Ces chiffres ne disent rien des autres coursiers.
method_parts = { $at_restaurants } : de la descente du véhicule jusqu’au départ, y compris entrer et emballer. { $idle } : tout autre arrêt sans commande à bord, sauf les arrêts de circulation de moins de trois minutes. { $working } : rouler, avec ou sans commande, et remettre la commande.
method_unknown = { $unknown } : le temps sans données utilisables, ou une présence de plus d’une heure au même endroit que personne n’a expliquée. Ce temps n’est jamais deviné, et une partie a pu être de l’attente. Les pauses signalées sont exclues ; une pause plus courte non signalée compte comme attente entre commandes.
report_title = Le temps d’attente des coursiers
report_all_simulated = Ici, chaque shift est simulé et marqué comme vérifié.
report_all_checked = Dans chaque shift, une personne a revu les arrêts douteux et un échantillon des autres.
report_some_unchecked =
    Dans un shift vérifié, une personne a revu les arrêts douteux et un échantillon des autres. Les étiquettes de { $count ->
        [one] { $count } shift non vérifié
       *[other] { $count } shifts non vérifiés
    } reposent sur le modèle { $model }.
report_checked_share = Part vérifiée des heures
report_some_shifts =
    { $some ->
        [one] { $some } shift
       *[other] { $some } shifts
    } sur { $all }
all_shifts = Tous les shifts
report_checked_alone = Shifts vérifiés seuls
report_day = Travail du { $day }
report_days = Travail du { $first } au { $last }
report_written = Rédigé le { $day } à { $time }

## Recordings that are refused

import_unreadable = est illisible : { $cause }
import_no_recording = ne contient aucun enregistrement : ni journal de shift, ni trace GPX, FIT, TCX ou KML, ni export de Google Timeline ou d’OwnTracks, ni fichier CSV avec les colonnes time, lat et lon
import_several = contient { $count } enregistrements qui ne se suivent pas ({ $names }) ; donnez-les un par un
import_too_many_recordings = contient plus de { $limit } enregistrements, la limite pour un dossier ou un zip ; donnez-les un par un
import_too_many_files = contient plus de { $limit } fichiers, la limite pour un dossier ou un zip ; donnez chaque enregistrement séparément
import_nested = est un zip dans un zip ; décompressez le premier et donnez le zip qu’il contient
import_bad_archive = est un zip ou un gzip endommagé ou non pris en charge ({ $cause }) ; exportez-le à nouveau ou décompressez-le d’abord
import_too_large = dépasse 2 Go une fois décompressé, la limite pour un zip ; n’exportez que la position et l’accéléromètre
import_false_size = est plus grand que ce qu’annonce le zip, qui est donc endommagé ou dépasse la limite de 2 Go ; exportez-le à nouveau
import_endless = continue sur plus de 1 Mo sans nouvelle ligne ni nouvel élément ; un guillemet est-il resté ouvert ?
import_file_too_large = dépasse { $limit } Mo, la limite pour ce type de fichier ; exportez une période plus courte
import_too_many_points = compte plus de { $millions } millions de lignes ou de points, la limite pour un enregistrement ; exportez une période plus courte
import_too_deep = imbrique ses éléments sur plus de { $limit } niveaux, la limite pour un enregistrement ; exportez-le à nouveau
import_bad_xml = n’est pas du XML bien formé ; exportez la trace à nouveau
import_bad_json = n’est pas du JSON bien formé ; exportez-le à nouveau
import_bad_fit = est un fichier FIT endommagé ; recopiez-le depuis l’appareil ou exportez le trajet en GPX
import_planned_route = est un itinéraire prévu, pas un trajet enregistré ; exportez l’activité
import_uneven_kml = une trace KML n’a pas autant d’heures que de lieux ; exportez-la à nouveau, ou en GPX
import_long_kml = une trace KML dépasse la limite d’un million de points ; exportez une période plus courte, ou en GPX
table_empty = est vide
table_no_header = n’a pas de ligne d’en-tête avec les colonnes { $columns }
table_two_columns = deux colonnes s’appellent { $column } ; supprimez-en une ou renommez-la
table_header_changes = un second en-tête a d’autres colonnes que le premier ; enregistrez chaque tableau dans son propre fichier
table_too_many_cells = la ligne a plus de cellules que l’en-tête : deux lignes sont collées, ou des virgules décimales figurent entre des virgules ; corrigez la ligne ou enregistrez avec des points-virgules
table_open_quote = un guillemet est ouvert sans être fermé ; supprimez-le
table_not_a_number = la valeur de { $column } n’est pas un simple nombre ; corrigez-la ou laissez-la vide
table_thousands = la valeur de { $column } semble avoir un séparateur de milliers ; enregistrez-la sans
table_unknown_unit = l’unité de { $column } est inconnue ; utilisez des secondes, des degrés, des mètres, des m/s et des m/s^2
table_in_gravities = les accélérations semblent être en g et non en m/s^2 ; dans ce cas, nommez les colonnes x (g), y (g), z (g)
time_unreadable = l’heure est illisible : ce ne sont ni des secondes Unix, ni une date et une heure complètes comme 2026-06-01T19:00:05+03:00
time_missing = aucun point n’a d’heure : c’est un itinéraire, pas un shift ; exportez-le avec les heures
time_no_zone = l’heure n’a ni fuseau ni décalage ; indiquez le lieu de l’enregistrement, comme dans --timezone Europe/Brussels
time_day_or_month = la date est ambiguë : le jour ou le mois peut venir en premier ; écrivez l’année d’abord, comme dans 2026-06-01
time_short_year = la date est ambiguë sans année à quatre chiffres ; écrivez-la comme 2026-06-01
time_repeated_hour = cette heure locale est ambiguë : elle survient deux fois à la fin de l’heure d’été ; écrivez les heures avec leur décalage, ou en UTC
time_skipped_hour = cette heure locale n’existe pas, car l’heure d’été commence à ce moment ; vérifiez --timezone
time_rounded = les heures sont arrondies, à la minute ou comme dans 1.78E+09, ce que fait un tableur en enregistrant ; utilisez le fichier d’origine
time_day_numbers = les heures sont des numéros de jour de tableur ; mettez-les au format date avec secondes
time_broken_anchors = un START ou un PAUSE manque ou est endommagé : les mesures ne peuvent pas être datées ; exportez à nouveau
place_missing = ne contient aucune position ; la localisation était-elle activée pendant l’enregistrement ?
place_out_of_range = les coordonnées sont hors limites (lat entre ±90, lon entre ±180) ; les colonnes sont-elles inversées, ou un tableur a-t-il supprimé le séparateur décimal ?
place_two_tracks = deux traces se chevauchent : elles couvrent les mêmes heures, loin l’une de l’autre, comme à { $time } ; enregistrez chacune dans son propre fichier
place_rounded = les coordonnées sont arrondies à trois décimales ou moins, ce qui masque les arrêts ; utilisez le fichier d’origine
foreign_picture = est une image, qui ne contient pas de trace ; exportez le trajet depuis l’appli en GPX, FIT ou CSV
foreign_video = est une vidéo ou un son, qui ne contient pas de trace ; exportez le trajet depuis l’appli en GPX, FIT ou CSV
foreign_document = est un document ou une page web, qui ne contient pas de trace ; exportez le trajet depuis l’appli en GPX, FIT ou CSV
foreign_workbook = est un classeur de tableur ; exportez l’enregistrement en CSV
foreign_archive = est une archive { $ending }, et seuls zip et gzip sont ouverts ; décompressez-la d’abord
foreign_database = est la base de données d’une appli ; exportez l’enregistrement depuis cette appli en CSV ou GPX
foreign_map = est une carte, pas un enregistrement ; donnez-la à « Ajouter une carte », ou à `doorstep map build` ou --map
foreign_nmea = est un journal NMEA, qui n’est pas lu ; convertissez-le en GPX, par exemple avec GPSBabel
foreign_geojson = est du GeoJSON, qui n’est pas lu ; exportez la trace en GPX ou CSV
foreign_sensor_logger = est l’export JSON de Sensor Logger, qui n’est pas lu ; dans l’appli, exportez un zip de fichiers CSV
foreign_accelerations = contient des accélérations et aucune position ; donnez-le avec son gps.csv ou son Location.csv
foreign_unknown = n’est dans aucun format que lit Doorstep ; exportez le trajet depuis l’appli en GPX, FIT, TCX, KML ou CSV
import_not_a_file = ce n’est ni un fichier ordinaire ni un dossier

## Remarks on a recording

skipped_cut_off =
    { $count ->
        [one] { $count } ligne tronquée ignorée (ligne { $line })
       *[other] { $count } lignes tronquées ignorées (à partir de la ligne { $line })
    }
skipped_header =
    { $count ->
        [one] { $count } en-tête répété ignoré (ligne { $line })
       *[other] { $count } en-têtes répétés ignorés (à partir de la ligne { $line })
    }
skipped_no_time =
    { $count ->
        [one] { $count } point sans heure ignoré (ligne { $line })
       *[other] { $count } points sans heure ignorés (à partir de la ligne { $line })
    }
skipped_no_value =
    { $count ->
        [one] { $count } point incomplet ignoré (ligne { $line })
       *[other] { $count } points incomplets ignorés (à partir de la ligne { $line })
    }
skipped_no_label =
    { $count ->
        [one] { $count } annotation sans étiquette ignorée (ligne { $line })
       *[other] { $count } annotations sans étiquette ignorées (à partir de la ligne { $line })
    }
skipped_offline =
    { $count ->
        [one] { $count } point hors ligne, donc hors service, ignoré (ligne { $line })
       *[other] { $count } points hors ligne, donc hors service, ignorés (à partir de la ligne { $line })
    }
note_unanchored = cet export phyphox n’a pas de meta/time.csv et commence donc en 1970 : sa date et son heure sont inconnues, et les pauses de l’enregistrement sont invisibles
note_relative_times = les heures sont trop petites pour être des temps Unix et ont été lues en secondes depuis 1970 : la date et l’heure sont inconnues
note_coarse_places = les coordonnées sont arrondies à quatre décimales ou moins : les arrêts sont donc moins précis
note_no_motion = { $file } : n’a donné aucun mouvement ; il faut quatre mesures par seconde, datées à une fraction de seconde près, pendant les positions
note_unused = { $file } : non lu
note_unknown_zone = le fuseau horaire de l’enregistrement est inconnu ; indiquez-le avec --timezone
note_journal_cut_off = le journal est tronqué ou endommagé à la fin et a été lu jusque-là (octets omis : { $bytes })
note_unfinished = le journal n’a pas été terminé : le shift est montré jusqu’à sa dernière mesure et a pu continuer
note_unconfirmed_end = le shift a été clos comme oublié et sa fin n’est pas confirmée : ce qui suit la dernière livraison compte donc comme hors service
note_cut_off = { $file } : est tronqué et a été lu jusque-là
note_week_rollover = des dates antérieures de 7 168 jours à la réalité, comme en donne un récepteur après la remise à zéro des semaines GPS, ont été corrigées (positions : { $fixes })
note_speed_in_kmh = les positions montrent que les vitesses sont en km/h : elles ont donc été converties
note_false_speed = les positions contredisent les vitesses, qui ne sont donc pas utilisées
note_distance_filter = l’enregistreur semble avoir un filtre de distance : il n’écrit qu’après { $metres } m ou plus et se tait donc à chaque arrêt, dont beaucoup sont du temps inconnu ; réglez ce filtre sur 0
note_only_an_outline = l’export ne contient que le tracé sommaire de Google, daté à la minute : les arrêts brefs sont donc invisibles
note_outline_not_read = seuls les jours avec les positions du téléphone ont été lus, pas le tracé sommaire de Google pour les autres jours
note_joined = { $files } fichiers qui se suivent ont été réunis
note_cut_out = ceci est le shift { $number } sur { $of } d’un enregistrement de plus de 72 heures, découpé aux repos de trois heures ou plus ; ces repos, et ce qui reste immobile entre eux, ne font partie d’aucun shift
note_no_zone = l’enregistrement n’indique pas de fuseau horaire : ses heures suivent donc l’horloge de cet ordinateur ; indiquez celui du coursier avec --timezone
note_unused_list = la liste « { $key } » des étiquettes est inconnue de Doorstep et n’est pas utilisée
note_no_pseudonym = Ce shift n’a pas de pseudonyme : un rapport ne peut donc pas dire combien il y a de coursiers.
note_add_accelerometer = Ses chiffres peuvent être très éloignés de la réalité. Si l’enregistrement a un accel.csv, ajoutez les deux fichiers ensemble.
note_replaces = Il couvre une plus grande partie du trajet que { $other } et en reprend donc la place et les étiquettes. L’autre est maintenant retiré.
note_follows_on = Il semble former un seul shift avec { $other }. Séparés, ils perdent une livraison entre les deux : retirez-les et ajoutez-les ensemble.
caveat_skipped = Une partie d’un fichier était endommagée ou incomplète et a été ignorée.
caveat_no_date = La date est inconnue, et les pauses de l’enregistrement sont invisibles.
caveat_rounded = Les positions sont arrondies : les arrêts sont donc moins précis.
caveat_unused = Un fichier joint à l’enregistrement n’a pas été utilisé.
caveat_no_end = Le coursier n’a pas indiqué la fin du shift.
caveat_rollover = Des dates antérieures de 7 168 jours à la réalité ont été corrigées.
caveat_speeds = Les vitesses ne concordaient pas avec les positions et ont été converties ou écartées.
caveat_silent = L’enregistreur se taisait aux arrêts, qui sont donc moins précis.
caveat_outline = L’itinéraire n’est qu’un tracé sommaire, daté à la minute.

## Retraining

learn_too_few = les shifts ont trop peu d’arrêts étiquetés pour l’apprentissage : il faut des restaurants, des clients et d’autres arrêts
learn_nothing_checked = il n’y a aucun shift vérifié avec un arrêt dont apprendre : étiquetez quelques arrêts et marquez leur shift comme vérifié
learn_no_shifts = il n’y a aucun shift étiqueté à évaluer
learn_already_learned = { $file } : le modèle a appris de ce shift, et son score serait donc flatteur : donnez des shifts qu’il n’a pas vus
learn_failed = l’ajustement des arbres a échoué : { $cause }
comparison_left_out = Sur les coursiers écartés
comparison_current = Modèle actuel
comparison_new = Nouveau modèle
comparison_method = Comment ils ont été comparés
model_bundled = le modèle fourni
verdict_same = Rien n’a changé
verdict_better = Le nouveau modèle est meilleur
verdict_worse = Le nouveau modèle est moins bon
verdict_too_few = Trop peu de shifts pour conclure
advice_same = Le modèle actuel a appris de ces mêmes shifts : le nouveau est donc identique.
advice_one_courier = Tous les shifts vérifiés sont d’un seul coursier ou n’ont pas de pseudonyme : personne n’a donc pu être écarté pour un test. Gardez le modèle actuel et vérifiez les shifts d’au moins cinq coursiers.
advice_better = Le hasard seul l’expliquerait difficilement. Utilisez le nouveau modèle.
advice_worse = Le hasard seul l’expliquerait difficilement. Gardez le modèle actuel et cherchez des étiquettes erronées dans les shifts vérifiés.
advice_nothing_to_learn = Les étiquettes vérifiées ne montrent aucune erreur répétée du modèle actuel. Gardez le modèle actuel.
advice_more_couriers = Il faut au moins cinq coursiers pour conclure. Gardez le modèle actuel et vérifiez les shifts d’autres coursiers.
advice_more_shifts = Le hasard pourrait l’expliquer. Gardez le modèle actuel et vérifiez plus de shifts.
comparison_stranger = On ignore de quels shifts le modèle actuel a appris. Si ceux-ci en font partie, il paraît meilleur qu’il ne l’est.
comparison_retrained = Quand le modèle actuel avait appris de ces coursiers, il a lui aussi été réentraîné sans eux.
comparison_folds = Les coursiers ont été écartés à tour de rôle, en dix groupes au plus. Chaque fois, un modèle a été entraîné sur les autres et testé sur ceux-là. Le nouveau modèle, lui, a appris de tous.
comparison_wrong = Un arrêt est faux s’il a une autre étiquette que dans le shift vérifié. Une visite manquée ou inventée est fausse aussi.
comparison_luck = Un modèle n’est dit meilleur ou moins bon que si le hasard donnerait un tel écart au plus une fois sur vingt. Chaque coursier compte comme un seul témoin, car ses arrêts se ressemblent.
comparison_bias = Dans un shift vérifié, les arrêts sûrs gardent l’étiquette du modèle alors utilisé. Rien n’en est appris, mais ils comptent dans le score, ce qui favorise un peu ce modèle.
score_stops = Arrêts corrects
score_restaurants = Restaurants reconnus
score_customers = Clients reconnus
score_invented = Autres arrêts pris pour une visite
score_waiting = Erreur sur le temps d’attente total
score_delivery = Erreur sur le temps de livraison total
unlearned_no_labels = Écarté, car sans étiquettes : { $file }
unlearned_unchecked = Écarté, car non vérifié : { $file }
unlearned_mock = Écarté, car avec des positions fictives : { $file }
unlearned_twice = Écarté, car présent deux fois : { $file }
unlearned_unreadable = Écarté, car illisible : { $why }
model_named = le modèle { $id }
standing_better = Il était meilleur que { $against }.
standing_worse = Il était moins bon que { $against }.
standing_too_few = Trop peu de shifts pour le comparer avec { $against }.
standing_not_compared = Il n’a pas été comparé au modèle utilisé actuellement et peut être moins bon.
standing_against_current = C’est le modèle utilisé.
standing_superseded = Un modèle plus récent a été entraîné depuis : fiez-vous à son verdict.
verdict_errors =
    Sur { $stops ->
        [one] { $stops } arrêt
       *[other] { $stops } arrêts
    } de coursiers dont il n’avait pas appris, le nouveau modèle en rate { $new } et l’actuel ({ $against }) { $current }.
verdict_dated = Ceci est le verdict du { $day }, en comparaison avec { $against }. Il ne dit rien des modèles entraînés ou adoptés depuis.
comparison_title = Un nouveau modèle face à l’actuel
comparison_ids = Nouveau : { $new } · Actuel : { $current }
comparison_by_courier =
    Le nouveau modèle fait moins d’erreurs pour { $fewer ->
        [one] { $fewer } coursier
       *[other] { $fewer } coursiers
    }, plus pour { $more } et autant pour { $equal }.
learned_none_simulated = aucun marqué comme simulé
learned_simulated =
    dont { $count ->
        [one] { $count } simulé
       *[other] { $count } simulés
    }
learned_from =
    Il a appris de { $shifts ->
        [one] { $shifts } shift vérifié
       *[other] { $shifts } shifts vérifiés
    } ({ $simulated }) pour { $couriers }, en plus de ce que sait le modèle fourni.
learned_left_out =
    Il a écarté { $count ->
        [one] { $count } autre shift
       *[other] { $count } autres shifts
    }.

## A folder of shifts

folder_bad_pack = { $cause }. Retirez-le, ou sortez le fichier du dossier, pour continuer
folder_damaged = ce fichier est endommagé ou provient d’une version plus récente : { $cause }
folder_not_a_file = ceci est un dossier, et il faut un fichier
folder_too_large = avec plus de { $limit } Mo, ce n’est pas le type de fichier attendu ici
folder_not_a_pack = ceci est un extrait d’OpenStreetMap ; `doorstep map build` en fait un pack de carte
folder_no_such_shift = ce shift n’est pas dans le dossier
folder_orphaned = l’enregistrement manque alors que ses étiquettes sont là : remettez-le ou supprimez les étiquettes
folder_foreign_labels = aucune étiquette ne tombe pendant l’enregistrement ; sont-elles d’un autre shift ou d’un autre fuseau horaire ?
folder_unknown_zone = « { $zone } » n’est pas un fuseau horaire : donnez un nom IANA comme Europe/Brussels
folder_changed_elsewhere = les étiquettes ont été modifiées ailleurs, peut-être dans un autre onglet : cette modification n’a donc pas été enregistrée
folder_duplicate = le dossier contient déjà ce trajet, sous le nom { $other }
folder_part_duplicate = le dossier contient déjà une partie de ce trajet, sous le nom { $other }, et le reste de ce fichier ({ $length }) ne figure dans aucun shift : ajoutez un enregistrement du trajet entier
folder_duplicate_map = le dossier contient déjà cette carte, sous le nom { $other }
folder_altered = ses fichiers ne sont plus ceux qui ont été ajoutés, il n’est donc pas utilisé : remettez les originaux, ou retirez-le et ajoutez-le à nouveau (`doorstep fixtures check --accept` l’accepte tel quel)
folder_many_shifts = il couvre plus de 72 heures : donnez-le à « Ajouter des enregistrements » ou à `doorstep fixtures add`, qui le découpent en shifts, et retirez-le d’ici
folder_never_travels = il couvre plus de 72 heures sans aucun déplacement et ne peut donc pas être découpé en shifts
folder_labels_of_nothing = ces étiquettes n’ont pas été ajoutées : choisissez-les avec leur propre enregistrement, et aucun autre du même moment
folder_nothing_to_cut_to = il n’y a aucun enregistrement d’après lequel découper la carte : ajoutez-en un d’abord
omitted_altered =
    Non pris en compte : { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (modification depuis l’ajout).
omitted_unreadable =
    Non pris en compte : { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (lecture impossible).
omitted_mock =
    Non pris en compte : { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (positions fictives).
omission_mock = { $file } : positions fictives
omitted_simulated =
    Non pris en compte : { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (données simulées).
omission_simulated = { $file } : données simulées
omitted_no_time =
    Non pris en compte : { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (aucun temps de service).
omission_no_time = { $file } : aucun temps de service
omitted_no_visit =
    Non pris en compte : { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (ni retrait ni remise, et pas de vérification).
omission_no_visit = { $file } : ni retrait ni remise, et pas de vérification
omitted_not_delivery_work =
    Non pris en compte : { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (ne ressemble pas à de la livraison, et pas de vérification).
omission_not_delivery_work = { $file } : ne ressemble pas à de la livraison, et pas de vérification
omitted_repeated =
    Non pris en compte : { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (même période qu’un autre shift).
omission_repeated = { $file } : même période qu’un autre shift
folder_nothing_to_count = il n’y a ici aucun shift qu’un rapport puisse compter
report_not_a_shift = Pas un shift : { $why }
report_left_out = Non pris en compte : { $why }
caveat_no_pseudonym = Aucun pseudonyme n’indique à qui est ce shift.
and_more =
    { $names } et { $more ->
        [one] { $more } autre
       *[other] { $more } autres
    }

## Checking a shift

edit_no_such_stop = cet arrêt n’existe plus
edit_no_next_stop = c’est le dernier arrêt : il n’y en a pas d’autre avec lequel le fusionner
edit_far_apart = l’arrêt suivant commence { $length } après la fin de celui-ci, et tout ce temps ferait partie de l’arrêt
edit_over_long_stay = cela empiéterait sur une présence de plus d’une heure au même endroit : dites d’abord si c’était une attente ou une pause
edit_changed_since = cela a été modifié depuis, peut-être dans un autre onglet, et reste donc tel quel
edit_too_short = un arrêt doit durer au moins { $seconds } secondes et se situer dans le shift
edit_over_stop = cela empiéterait sur un autre arrêt : fusionnez les deux, ou déplacez d’abord le bord de l’autre
edit_over_break = cela empiéterait sur du temps hors service
edit_unanswered = le shift ne peut pas encore compter comme vérifié ; arrêts restant à étiqueter : { $count }
edit_long_name = un pseudonyme ou une plateforme compte 100 caractères au plus

## A platform’s times

times_too_large = cela dépasse 2 Mo : ne gardez que les lignes de ce shift
times_in_file = dans le fichier : { $problem }
times_none = aucune heure n’a été trouvée : donnez une commande par ligne, comme 18:04 18:21
times_line = ligne { $line } : { $problem }
times_two_columns = les colonnes « { $first } » et « { $second } » pourraient toutes deux convenir : supprimez-en une
times_unknown_column = on ne sait pas ce que sont les heures de la colonne « { $column } » : nommez les colonnes Retrait et Livraison
times_day_or_month = les dates peuvent se lire avec le jour ou le mois en premier : écrivez-les comme 2026-06-01
times_elsewhere = aucune des { $count } heures ne tombe dans ce shift, qui va de { $start } le { $day } à { $end }
line_unreadable = une heure ou une date est illisible : écrivez-les comme 18:04 et 2026-06-01
line_unclear = on ne sait pas quelle heure correspond à quoi : donnez un retrait puis sa livraison, ou un en-tête qui les nomme
line_which_day = on ne sait pas de quel jour il s’agit : écrivez sa date, ou ne gardez que le jour de ce shift
line_hours_apart = des heures séparent le retrait de la livraison : manque-t-il un « pm » ou une date ?
line_backwards = la livraison précède le retrait
line_no_such_date = cette date n’existe pas
line_repeated_hour = l’horloge a affiché deux fois cette heure pendant le shift : écrivez-la comme 2026-10-25T03:15+02:00
times_picked_up = Retrait { $time }
times_delivered = Livraison { $time }

## Why the model chose a label

reason_lasted = L’arrêt a duré { $length }.
reason_walked = Le coursier a marché environ { $length }, jusqu’à { $distance } de là.
reason_indoors = Le GPS a été mauvais pendant { $length }, comme à l’intérieur.
reason_food_at_edge = L’établissement le plus proche est à { $from_middle } du centre de l’arrêt et à { $from_edge } de son bord.
reason_food_near = Le coursier s’est approché à { $distance } d’un établissement.
reason_signal = Un feu de circulation se trouve à { $distance }.
reason_rides = Les trajets avant et après faisaient { $before } et { $after }.
reason_got_off = Le coursier semble être descendu, mais a à peine marché.
reason_stayed_on = Le coursier semble être resté sur son véhicule.
reason_outdoors = Le GPS est resté bon, comme à l’extérieur.
reason_no_food = La carte n’a aucun établissement à moins de 150 m.
reason_junction = L’arrêt est à un carrefour sans feu.
reason_no_junction = L’arrêt n’est ni à un feu ni à un carrefour.
reason_turned_back = Le coursier est reparti par le même chemin.
reason_turned = L’itinéraire change de direction ici.
reason_straight_on = Le coursier a continué dans la même direction.
reason_returned = Le coursier s’est aussi arrêté ici à un autre moment du shift.
reason_not_returned = Le coursier n’a fait ici aucun autre arrêt long.
reason_first = Aucun arrêt long ne le précède.
reason_last = Aucun arrêt long ne le suit.

## The staff’s page

desk_cannot_serve = la page ne peut pas être servie sur cet ordinateur : { $cause }
desk_notices = Avis
desk_needs_javascript = Cette page a besoin de JavaScript.
desk_old_address = Cette adresse est périmée. Utilisez celle que Doorstep a ouverte ou affichée à son dernier démarrage.
upload_cut_off = le fichier n’est pas arrivé en entier : choisissez-le à nouveau
desk_no_such_job = cette tâche n’a pas été lancée
desk_nothing_to_undo = cet onglet n’a rien à annuler
desk_nothing_to_redo = cet onglet n’a rien à rétablir
desk_cannot_undo = « { $what } » : { $why }
desk_busy = des fichiers précédents sont encore en cours d’ajout : réessayez dans un instant
desk_needs_pseudonym = donnez un pseudonyme au coursier
choose_a_file = choisissez un fichier
desk_map_elsewhere = { $file } : cette carte ne couvre pas le lieu des shifts du dossier : est-elle d’un autre pays ?
desk_no_answer = Doorstep ne répond pas. Sa fenêtre est-elle encore ouverte ? Toutes les modifications précédentes sont enregistrées.
desk_files = Fichiers
desk_files_help = Les enregistrements d’un seul coursier : .shift, .zip, .csv, .gpx, .fit, .tcx, .kml, Google Timeline ou OwnTracks. Choisissez un gps.csv avec son accel.csv, et ensemble les fichiers d’une même soirée.
desk_pseudonym = Pseudonyme du coursier
desk_pseudonym_help = Pas un vrai nom. Utilisez le même pour tous les shifts d’un coursier.
desk_not_a_real_name = Pas un vrai nom.
desk_zone = Fuseau horaire
desk_zone_help = Celui de l’horloge du coursier. Il ne sert que si l’enregistrement ne l’indique pas.
desk_add_recordings = Ajouter des enregistrements
desk_add = Ajouter
desk_extract = Extrait d’OpenStreetMap
desk_extract_help = Un fichier qui se termine par .osm.pbf. download.bbbike.org propose des villes, et download.geofabrik.de des pays.
desk_cut_map = Il couvre tout un pays : ne garder que la zone autour des shifts de ce dossier
desk_add_map = Ajouter une carte
close = Fermer
save = Enregistrer
desk_dismiss = Fermer
desk_adding = Ajout
desk_reading_map = Lecture de la carte
desk_writing_report = Rédaction du rapport
desk_title = Vérifier, réentraîner, rendre compte
desk_maps = Cartes
desk_no_shifts = Pas encore de shifts. Ajoutez les fichiers envoyés par les testeurs, et une carte de leur ville.
courier = Coursier
desk_progress = Avancement
remark_no_map = pas de carte
desk_ready = Prêt à être marqué comme vérifié
desk_none = aucun
state_checked = ✓ Vérifié
desk_why_a_map = Avec une carte, vous voyez les rues et les restaurants, et le modèle devine mieux.
desk_open_report = Ouvrir le rapport
desk_report = Rapport
desk_write_report = Rédiger le rapport
desk_report_help = Combien de temps les coursiers attendent et ce qu’ils gagnent, à imprimer. Il ne nomme aucun coursier ni aucun lieu.
desk_loading = Lecture…
desk_stopped_records = Vous l’avez arrêté. Les relevés sont ajoutés, mais certains shifts ne sont pas encore étiquetés d’après eux. Ajoutez de nouveau le même fichier pour terminer.
desk_stopped = Vous l’avez arrêté, et rien n’a changé.
desk_stopping = Arrêt en cours…
desk_stop_job = Arrêter
desk_adopted = Il étiquette maintenant les shifts non vérifiés. Vos propres étiquettes restent inchangées.
desk_use_anyway = L’utiliser quand même
desk_use_model = Utiliser ce modèle
desk_in_use = ✓ Utilisé
desk_comparison = Comparaison
desk_model_file = Fichier
desk_model_card = Fiche (en anglais)
desk_back_to_bundled = Revenir au modèle fourni
desk_model_heading = Modèle
desk_retrain = Réentraîner
desk_remove = Retirer
undo = Annuler
desk_delete_title = Supprimer un shift
desk_delete_for_good = Supprimer définitivement
desk_put_back = Remettre
desk_delete = Supprimer…
desk_removed_heading = Retirés
desk_added = { $file } a été ajouté.
not_done = Échec :
cannot_be_read = Illisible :
desk_stray = Pas un shift, et laissé tel quel : { $why }
desk_checked_count =
    { $checked ->
        [one] { $checked } shift vérifié
       *[other] { $checked } shifts vérifiés
    } sur { $all }
desk_stops_open =
    { $count ->
        [one] { $count } arrêt
       *[other] { $count } arrêts
    } à examiner
desk_map_twin = Elle est gardée à côté de { $other } : retirez celle dont vous ne voulez pas.
desk_food_places =
    { $count ->
        [one] { $count } établissement
       *[other] { $count } établissements
    }
desk_unmapped =
    Il n’y a pas de carte pour { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }.
desk_no_map_yet = Pas encore de carte.
desk_report_file = Il est aussi dans le dossier, sous le nom { $file }.
desk_report_language = Langue du rapport
desk_unlearned =
    Il n’a pas appris de { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }
desk_model_caution = Rien n’indique que ce soit le meilleur modèle à utiliser maintenant.
desk_use_model_question = Utiliser le modèle { $id } ?
desk_model_title = Modèle { $id }
desk_model = modèle { $id }
desk_model_made =
    { $made }, à partir de { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }.
desk_model_in_use = Utilisé : { $current }. Le réentraînement n’apprend que des shifts vérifiés, et le dossier en compte { $checked }.
desk_removed = { $file } a été retiré. Rien n’est supprimé.
desk_delete_warning = Cela supprime les étiquettes de { $file } et la copie de l’enregistrement faite par Doorstep. C’est irréversible.
desk_delete_left = { $file } est encore dans le dossier, avec ce que Doorstep n’y a pas mis. Supprimez-le vous-même si vous le souhaitez.
remark_simulated = simulé
remark_mock = positions fictives : non compté
remark_doubted = peut-être pas de la livraison : non compté avant vérification
remark_no_motion = pas d’accéléromètre : moins précis

## The terms

terms_controller = { $name } est le responsable du traitement de vos données. Pour toute question à ce sujet, contactez { $contact }.
terms_unnamed_controller = Le syndicat qui vous a invité est le responsable du traitement de vos données. Pour toute question à ce sujet, contactez la personne qui vous a invité.
terms_usual =
    Votre syndicat utilisera les données pour montrer combien de temps les coursiers travaillent et attendent, lors de négociations et de litiges avec les plateformes. Il recevra, sous un nom inventé : les heures de vos shifts, arrêts et livraisons, la nature de chaque arrêt, les restaurants où vous avez retiré une commande, vos corrections et vos réponses, votre distance approximative, ainsi que votre ville, votre fuseau horaire, vos plateformes et votre véhicule. Cela comprend les shifts déjà présents sur ce téléphone.

    Votre itinéraire et les adresses de vos clients restent sur ce téléphone, sauf si vous choisissez de partager un enregistrement complet.

    Le personnel du syndicat ne voit que des chiffres portant sur cinq coursiers ou plus. La personne qui gère le serveur peut lire ce qu’il contient.
terms_zones = Lors d’un retrait, le serveur peut aussi recevoir le quartier du restaurant, une zone d’environ 0,7 km².
terms_rights = Chaque shift est supprimé dans les { $keep_days } jours. Vous pouvez à tout moment obtenir une copie de vos données ou les effacer. L’effacement est immédiat. Un total que le personnel a déjà vu perd votre part lors du prochain lot de modifications, qui exige cinq coursiers, afin que personne ne puisse déduire quelle était votre part. Les éditions des chiffres publiées auparavant restent telles quelles, même après l’effacement de vos données, pendant { $keep_days } jours au plus à compter de leur publication. Elles ne contiennent que des chiffres portant sur cinq coursiers ou plus, et ne nomment personne.

## What the server refuses

refusal_taken = ce shift a déjà été envoyé par un autre coursier
refusal_would_orphan = le serveur conserve encore vos données sous le nom { $pseudonym } : rejoignez-le avec un code de récupération, que votre syndicat peut vous donner pour ce nom
refusal_too_many = trop de requêtes : réessayez dans { $seconds } s
refusal_unavailable = le serveur ne peut pas le faire pour l’instant : réessayez plus tard
refusal_too_large = cela dépasse la limite de { $bytes } octets
too_large_for_a_phone = avec plus de { $megabytes } Mo, c’est trop volumineux pour un téléphone
refusal_unknown_token = l’accès de ce téléphone n’est pas valable : rejoignez à nouveau le serveur avec votre code de récupération, ou demandez-en un nouveau à votre syndicat
refusal_bad_invitation = cette invitation est épuisée, expirée ou mal saisie : demandez-en une nouvelle à votre syndicat
refusal_bad_recovery_code = ce code de récupération est mal saisi ou a déjà servi
refusal_stale_consent = le consentement ne porte pas sur les conditions actuelles du serveur : relisez-les
refusal_unknown_pseudonym = aucun coursier n’a ce pseudonyme ; l’appli l’affiche, et il commence par c-
refusal_not_an_asset = ce n’est ni un modèle ni un pack de carte
refusal_unfinished_recording = ce journal est inachevé ou tronqué, ou se situe dans le futur
refusal_recording_gone = cet enregistrement a été effacé ou dépasse la durée de conservation du serveur
refusal_recording_erased = cet enregistrement a été effacé
refusal_recordings_full = le serveur conserve déjà 2 Go d’enregistrements de ce coursier
refusal_no_recording = cet enregistrement n’existe pas
refusal_shift_erased = ce shift a été effacé et n’est plus accepté
refusal_shift_expired = ce shift dépasse la durée de conservation du serveur
refusal_overlap = un autre shift de ce coursier couvre la même période
refusal_shifts_full = le serveur conserve déjà 3 000 shifts de ce coursier
refusal_not_found = il n’y a rien à cette adresse
refusal_wrong_method = cette adresse ne peut pas être ouverte de cette manière
refusal_too_slow = les données sont arrivées trop lentement
refusal_cut_off = les données ont été interrompues en route

## The page of an invitation

join_your_union = Votre syndicat
join_title = Vous êtes invité
join_used_up = Cette invitation est épuisée
join_used_up_advice = Si c’est vous qui l’avez utilisée, il n’y a plus rien à faire.
join_not_valid = Cette invitation n’est pas valable
join_not_valid_advice = Elle a expiré, ou le lien est mal saisi ou incomplet.
join_purpose = Une appli sur votre téléphone calcule quelle part de chaque shift vous passez à travailler et quelle part à attendre. Elle envoie ces temps sous un nom inventé. Votre itinéraire reste sur votre téléphone.
join_how = Comment participer
join_ask_for_app = La personne qui vous a invité peut vous dire où la trouver.
join_get_app = Téléchargez-la ici
join_copy = Si rien ne se passe, copiez ce lien, et collez-le là où l’appli demande le lien de votre syndicat :
join_terms = Ce que vous accepteriez
join_ask_again = { $union } peut vous en donner une nouvelle.
join_contact = Contact : { $contact }
join_lead = { $union } vous invite à aider à montrer combien de temps les coursiers attendent.
join_install = Installez l’appli { $app }.
join_open = Ouvrir l’invitation dans l’appli

## The server’s set-up

login_stale_form = ce formulaire date d’une connexion précédente, rien n’a donc été modifié : rouvrez la page
login_title = Pour le personnel du syndicat
login_wrong = Ce nom et ce mot de passe ne correspondent pas.
overview_title = Où attendent les coursiers
setup_title = Configuration
overview_link = Vue d’ensemble
setup_needs_contact = donnez à la fois le nom du syndicat et un contact
setup_needs_numbers = donnez les coursiers et les jours en nombres entiers à partir de 1
setup_line_too_long = c’est trop long pour une ligne
setup_unsafe_link = le lien de l’appli doit être une adresse qui commence par https://
setup_platforms_too_long = le nom d’une plateforme compte 100 lettres au plus, et la liste 1 500
setup_terms_too_long = les conditions comptent 20 000 lettres au plus
setup_step_address = 1. L’adresse du serveur
setup_step_map = 2. Une carte de chaque ville
setup_step_platforms = 3. Les plateformes
setup_step_terms = 4. Les conditions
setup_step_app = 5. L’appli
setup_step_invitation = 6. Inviter des coursiers
setup_step_exclusions = Exclure un téléphone des chiffres
setup_address = Adresse, comme https://shifts.syndicat.example
setup_union_name = Nom du syndicat
setup_contact = Contact, comme une adresse e-mail
setup_app_name = Nom de l’appli
setup_app_link = Lien vers l’appli
setup_uses = Pour combien de coursiers
setup_days = Pour combien de jours
setup_pseudonym = Pseudonyme, tel que l’appli l’affiche
login_name = Nom
login_password = Mot de passe
log_in = Se connecter
log_out = Se déconnecter
login_help = La personne qui gère ce serveur peut vous donner un compte ou un nouveau mot de passe.
server_ledger_behind = Le serveur ne peut pas écrire son registre : une restauration ferait donc revenir ce qui a été effacé récemment. Demandez à la personne qui le gère de consulter son journal.
setup_done = Fait
setup_to_do = À faire
saved = Enregistré.
setup_uploads = Shifts reçus
setup_no_uploads = Aucun shift n’est encore arrivé.
setup_few_uploads = Des shifts sont arrivés, pour l’instant de moins de cinq coursiers.
setup_enough_uploads = Des shifts sont arrivés, de cinq coursiers ou plus.
setup_address_help = Les téléphones joignent le serveur à cette adresse, qui figure dans chaque invitation. La personne qui gère le serveur la connaît.
setup_save_address = Enregistrer l’adresse
setup_map_pack = Pack de carte
setup_publish_map = Publier la carte
setup_platforms_help = Les téléphones récupèrent cette liste pour que les coursiers puissent y choisir. Un shift pour une plateforme absente de la liste compte aussi.
setup_platforms = Plateformes, une par ligne
setup_save_platforms = Enregistrer les plateformes
setup_terms_help = Un coursier les accepte avant tout envoi. Une modification vaut pour ceux qui s’inscrivent ensuite.
setup_save_terms = Enregistrer les conditions
setup_app_help = Une invitation indique aux coursiers quelle appli installer et où la trouver.
setup_save_app = Enregistrer l’appli
setup_invite = Créer une invitation
setup_exclusions_help = Cela sert par exemple pour un téléphone de test. Ses nouveaux shifts n’entrent dans aucun chiffre. Ce qui figure déjà dans un chiffre en sort au prochain lot de modifications de cinq coursiers : ses propres chiffres ne sont donc jamais visibles.
setup_count_again = Compter à nouveau
setup_leave_out = Exclure
setup_qr_code = Le lien sous forme de code QR
setup_local_link = Ce lien ne fonctionne que sur la machine du serveur. Indiquez son adresse à l’étape 1.
language = Langue
did_not_work = Cela n’a pas fonctionné
server_go_home = Aller à la vue d’ensemble
server_clock_leapt = L’horloge du serveur a fait un bond de { $days } jours : rien n’est donc supprimé ni publié d’après elle. Si elle est fausse, réglez-la. Si elle est juste, lancez `doorstep admin trust-clock` ou attendez les prochains shifts de trois coursiers.
setup_unsafe_address = l’adresse du serveur doit commencer par https:// et ne contenir ni paramètres ni nom d’utilisateur
setup_next_week = Une semaine apparaît le mardi suivant, si au moins cinq coursiers y ont travaillé. La prochaine est prévue le { $day }.
setup_map_help = Les téléphones récupèrent les cartes pour distinguer les restaurants des autres arrêts et les nommer. Un pack de carte se termine par .map et se crée à partir d’OpenStreetMap avec la commande « doorstep map build ». Il remplace tout pack du même nom.
setup_published = Publié : { $maps }
setup_terms_begin = Les conditions commencent par : { $start }
setup_terms_end = Elles se terminent par : { $end }
setup_wording = Texte ({ $language })
setup_wording_help = Si vous modifiez le texte, faites-le dans chaque langue. Une langue laissée inchangée ou vide affiche votre texte non traduit, pour que tous acceptent la même chose.
setup_count_again_named = Compter à nouveau { $courier }
setup_shown_once = Elle ne sera plus affichée.
invitation_reach =
    { $uses ->
        [one] { $uses } coursier peut
       *[other] { $uses } coursiers peuvent
    } s’inscrire avec cette invitation, dans un délai de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.

## The server’s overview

overview_period = Période
overview_city = Ville
platform = Plateforme
overview_all_cities = Toutes les villes
overview_all_platforms = Toutes les plateformes
overview_all_periods = Toutes les périodes
overview_when = Quand les coursiers attendent
overview_weeks = Semaine par semaine
overview_restaurants = Restaurants par temps d’attente
overview_deliveries = Temps de livraison
overview_counting = Les dernières modifications sont encore en cours de calcul. Rechargez dans un instant.
overview_not_offered = Cette période, cette ville ou cette plateforme ne figure pas dans la vue d’ensemble.
overview_nothing = Il n’y a encore rien à montrer ici.
overview_too_narrow = Trop peu de coursiers ont travaillé pour montrer ce choix séparément.
overview_no_week = Aucune semaine n’a assez de coursiers pour en montrer les heures.
overview_hours_help = Les heures sont celles de l’horloge du coursier. Un point signifie qu’il y a trop peu de coursiers.
overview_all = Tout
overview_show = Afficher
left_out_much = Elles rendraient quelques coursiers reconnaissables ou donneraient trop de poids à l’un d’eux. Avec elles, les parts pourraient différer.
overview_shared_shifts = Un shift pour plusieurs plateformes compte entièrement pour chacune d’elles.
overview_export = Exporter en CSV
overview_figures = Les chiffres
overview_weekly_figures = Les chiffres de chaque semaine
overview_week_of = Semaine du
overview_unknown_share = Part inconnue
left_out_heading = Omis
ranking = Le classement
ranking_visits = Visites
ranking_median = Médiane
ranking_p90 = 90e centile
ranking_credit = Noms © contributeurs d’OpenStreetMap, ODbL.
corrections = Corrections
corrections_title = À quelle fréquence les coursiers corrigent le modèle
corrections_help = Tous les coursiers ne vérifient pas : le modèle se trompe donc plus souvent que cela. L’export hebdomadaire contient ces nombres.
hidden_title = Ce qui n’est pas montré
hidden_few = Aucun chiffre ne provient de moins de cinq coursiers ni surtout d’un seul, pas plus que la différence entre deux chiffres. Les shifts d’une ville ou d’une plateforme rare sont regroupés avec quelques autres et ne figurent alors que sous « Tout ». Le nombre de coursiers est arrondi vers le bas.
hidden_batches = Un chiffre ne change que lorsque cinq coursiers l’ont modifié. D’ici là, les shifts tardifs, les corrections et les effacements attendent. La part qu’il dit omettre date de sa dernière modification.
hidden_sway = Un coursier qui déplacerait à lui seul une part de plusieurs points ne compte qu’avec une partie de ses shifts.
hidden_impossible = Les shifts avec des positions fictives, ceux que personne n’aurait pu effectuer et les téléphones exclus par le personnel ne comptent pas du tout, pas même comme omis.
hidden_platforms = Un shift pour plusieurs plateformes compte une fois sous « Tout », et entièrement pour chacune d’elles.
chart_weeks = Heures de chaque semaine. Le tableau ci-dessous donne les chiffres.
chart_hour = Heure
overview_too_few = Trop peu de coursiers pour l’afficher.
overview_checking = Les coursiers peuvent corriger leurs propres arrêts ; le personnel ne les a pas vérifiés. Après un shift, l’appli pose une question sur un arrêt tiré au sort. Dès que { $couriers } coursiers ont donné { $answers } réponses, elles corrigent les parts en haut de page. Elles ne réparent ni un arrêt manqué, ni son début ou sa fin.
overview_edition = Édition { $number } du { $day }
overview_in_hours = { $part }, h
overview_export_named = Exporter { $file }
left_out_none = 0 %
left_out_up_to = jusqu’à { $percent } %
left_out_between = entre { $low } % et { $high } %
left_out_hours = Cela omet { $share } des heures.
left_out_pickups = Cela omet { $share } des retraits.
left_out_deliveries = Cela omet { $share } des livraisons.
ranked_by_median = Classés selon leur médiane.
ranked_by_p90 = Classés selon leur 90e centile.
rank_by_median = Classer par médiane
rank_by_p90 = Classer par 90e centile
ranking_cut = Voici les { $shown } plus longs sur { $all }.
ranking_help = En minutes et secondes, arrondies à dix secondes. La moitié des attentes dépasse la médiane, et une sur dix le 90e centile. Il faut { $visits } visites pour un restaurant. Un retrait dont le restaurant est incertain, comme dans une aire de restauration, ne compte pour aucun.
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
deliveries_median = Du départ du restaurant au départ de chez le client, la moitié de ces livraisons prend au plus { $length }.
deliveries_percentile = { $percent } % prennent au plus
corrections_share =
    Les coursiers ont changé l’étiquette du modèle pour { $of_stops } sur { $stops ->
        [one] { $stops } arrêt
       *[other] { $stops } arrêts
    }, dans { $of_shifts } des shifts.
chart_week_part = { $week } : { $part }, { $hours } h
chart_heat_caption = { $part }, en pourcentage du temps de service
overview_edition_menu = Édition
overview_latest = La plus récente
overview_not_latest = Cette édition n’est pas la plus récente.
overview_see_latest = Voir la plus récente
overview_no_such_edition = Aucune édition ne porte ce numéro, ou elle n’est plus conservée.
overview_models =
    Les shifts de cette édition ont été étiquetés par { $count ->
        [one] le modèle
       *[other] les modèles
    } { $ids }.
overview_models_others = Certains l’ont été par d’autres modèles, utilisés chacun par moins de cinq coursiers.
overview_models_rare = Les shifts de cette édition ont été étiquetés par des modèles utilisés chacun par moins de cinq coursiers.
overview_corrected = Ces parts reposent sur les réponses des coursiers eux-mêmes, que personne n’a vérifiées : au moins { $answers } réponses, d’au moins { $couriers } coursiers, sur des arrêts tirés au sort. Les étiquettes seules donnent { $at_restaurants } aux restaurants et { $idle } entre les commandes, et tout ce qui suit en provient.

## The commands

command_not_ours = ce fichier existe et n’est pas un export précédent de ce type : indiquez un autre fichier à écrire
progress_reading = Lecture
progress_analysing = Analyse
progress_counting = Calcul
progress_training = Entraînement
note_labels_applied = Les étiquettes à côté de l’enregistrement ont été appliquées. --no-labels l’affiche sans elles.
note_simulated = Ce shift est simulé.
demo_real_streets = Les rues et les restaurants sont ceux d’Helsinki.
label_keep_open = Gardez cette fenêtre ouverte pendant que vous travaillez. Chaque modification est enregistrée aussitôt ; Ctrl+C arrête.
label_no_browser = Aucun navigateur ne s’est ouvert. Copiez l’adresse dans un navigateur.
train_one_folder = donnez un seul dossier de shifts, ou nommez le modèle à écrire avec -o
invite_local_link = Ce lien ne fonctionne que sur la machine du serveur. Donnez son adresse publique à `doorstep serve` avec --url.
pull_retrain = Un modèle a pu apprendre de ce qui a été supprimé. Réentraînez pour en créer un qui ne l’a pas fait.
pull_damaged = il a changé ou a été endommagé en route : récupérez-le à nouveau
command_error = erreur : { $problem }
command_no_folder = { $file } : son dossier n’existe pas
command_is_a_folder = { $file } : c’est un dossier ; indiquez un fichier à écrire
command_exists = { $file } existe : indiquez un autre fichier à écrire
command_no_packs = { $folder } : le dossier n’a pas de fichier .map ; `doorstep map build` en crée un
command_nothing_checked = il n’y a pas de shift vérifié ici : `doorstep label` vérifie un enregistrement NOM et écrit NOM{ $ending } à côté
command_not_analysed =
    { $failed ->
        [one] { $failed } enregistrement sur { $all } n’a pas pu être analysé
       *[other] { $failed } enregistrements sur { $all } n’ont pas pu être analysés
    }
command_not_added =
    { $failed ->
        [one] { $failed } enregistrement sur { $all } n’a pas pu être ajouté
       *[other] { $failed } enregistrements sur { $all } n’ont pas pu être ajoutés
    }
command_folder_first = { $file } : c’est un fichier ; indiquez d’abord le dossier, puis les enregistrements
command_added = Ajouté : { $file }
command_wrote = { $file } a été écrit.
command_wrote_pack =
    { $file } a été écrit ({ $kilobytes } ko) : { $food ->
        [one] { $food } établissement
       *[other] { $food } établissements
    }, { $signals ->
        [one] { $signals } feu
       *[other] { $signals } feux
    }, { $junctions ->
        [one] { $junctions } carrefour
       *[other] { $junctions } carrefours
    }. { $credit }
command_report_sum = { $couriers }, { $shifts }, { $hours } h de service
simulated_shifts =
    { $count ->
        [one] { $count } shift simulé
       *[other] { $count } shifts simulés
    }
checked_shifts =
    { $count ->
        [one] { $count } shift vérifié
       *[other] { $count } shifts vérifiés
    }
note_companion = Le fichier { $file } voisin n’a pas été lu. Pour l’utiliser, donnez le dossier.
demo_source = Shift d’exemple
demo_open = Ouvrez { $file } pour voir l’itinéraire.
label_address = La page est à l’adresse { $address }
anonymous_alone = { $file } a été écrit. Il n’a ni nom, ni lieu, ni date, et ses trajets suivent d’autres chemins.
anonymous_with_labels = { $file } et ses étiquettes ont été écrits. Il n’a ni nom, ni lieu, ni date, et ses trajets suivent d’autres chemins.
anonymous_stops = Sans carte, il donne { $found } des { $stops } arrêts de l’original, dont { $alike } avec la même étiquette.
anonymous_caution = Il montre encore la vitesse de chaque trajet et la durée de chaque arrêt : demandez donc au coursier avant de le partager.
train_wrote = Le modèle { $id } a été écrit dans { $file }.
train_verdict = { $heading }. { $explanation }
train_files = La comparaison est dans { $page } et la fiche du modèle dans { $card }.
published_model = Le modèle { $name } a été publié, avec le SHA-256 { $sha256 }.
published_map = La carte { $name } a été publiée, avec le SHA-256 { $sha256 }.
pull_removed = { $name } et ses étiquettes ont été supprimés, car il a été effacé ou a expiré.
pull_kept = { $name } a été conservé : ce serveur ne l’a jamais eu.
pull_sum = Enregistrements partagés : { $shared }. Récupérés : { $fetched }. Supprimés : { $removed }.
pull_failed =
    { $failed ->
        [one] { $failed } enregistrement n’a pas pu être récupéré
       *[other] { $failed } enregistrements n’ont pas pu être récupérés
    }
server_silent = { $address } ne répond pas
server_password = Mot de passe du personnel :

## The staff’s page of a shift

times_remove = Les supprimer
times_typed = Tapez ou collez les heures
times_file = Ou choisissez un fichier CSV ou un classeur Excel
times_file_help = Il peut aussi contenir d’autres jours, s’il a une colonne de dates. Ce qui est tapé ci-dessus compte également.
times_title = Heures de l’appli de la plateforme
times_line_up = Les aligner
times_others_on_top = Les autres sont en haut de la liste.
details_title = Coursier et plateforme
merge_title = Fusionner par-dessus un trajet ?
merge_anyway = Fusionner quand même
remark_no_pseudonym = pas de pseudonyme
state_ready = Prêt
key_press = ▼ appui du testeur
key_platform = ◆ heure de la plateforme
panel_add_advice = Si un arrêt a été manqué ici, appuyez sur son étiquette pour l’ajouter. Déplacez ensuite ses bords.
panel_not_pressed = Le testeur n’a appuyé sur aucun bouton ici.
panel_spot_check = Contrôle par sondage : le modèle est sûr, voyez s’il a raison
panel_which_restaurant = Quel restaurant ?
panel_nearby = À proximité
panel_open_map = Ce lieu sur openstreetmap.org ↗
rules_left = Les règles ont laissé l’étiquette du modèle telle quelle.
panel_no_map = Aucune carte ne couvre ce lieu.
panel_no_gps = Il n’y avait pas de GPS à ce moment.
panel_no_food = Aucun établissement à moins de 80 m.
panel_unnamed = Un établissement sans nom
panel_none_of_these = Aucun de ceux-ci
list_spot_check = Contrôle par sondage
list_misfits = Ne concorde pas
list_open = À examiner
list_breaks = Pauses
list_others = Autres arrêts
list_empty = Aucun arrêt n’a été trouvé.
advice_named = Cela aide aussi à nommer les prochains retraits de ce coursier ici.
did_choose = Restaurant choisi
did_move = Bord déplacé
did_merge = Fusionné avec l’arrêt suivant
did_enter_times = Heures de la plateforme saisies
did_remove_times = Heures de la plateforme supprimées
timeline_whole = Le shift entier
timeline_close_up = Le temps autour de l’arrêt sélectionné
did_end_break = Pause annulée
advice_counts_again = Ce temps compte à nouveau.
did_reopen = Shift rouvert
did_check = Le shift est vérifié
tool_check = Marquer comme vérifié
tool_redo = Rétablir
tool_reopen = Rouvrir
did_rename = Coursier ou plateforme modifié
tool_times = Heures de la plateforme
panel_title = Arrêt sélectionné
tool_earlier = Précédent
tool_later = Suivant
tool_skip = Passer
editor_title = Heures de l’arrêt sélectionné
editor_help = Cliquez ou appuyez sur ← → pour déplacer le curseur. Tirez une poignée pour déplacer un bord.
tool_start = Début ici
tool_end = Fin ici
tool_split = Scinder ici
did_split = Scindé en deux
advice_label_both = Étiquetez les deux.
tool_add = Ajouter ici
did_add = Arrêt ajouté
advice_added = Déplacez ses bords et étiquetez-le.
tool_merge = Fusionner avec le suivant
tool_break = Pause
did_break = Marqué comme pause
advice_break = Ce n’est ni du travail ni de l’attente.
advice_keys = Appuyez sur R, C ou O pour étiqueter l’arrêt et passer au suivant. Chaque modification est enregistrée aussitôt.
advice_reopened = Le shift est rouvert et ne sert pas à l’apprentissage.
advice_misfits = Examinez ce qui ne concorde pas, puis marquez le shift comme vérifié.
advice_done = Il ne reste rien à examiner : marquez le shift comme vérifié.
lane_activity = Activité
lane_speed = Vitesse
lane_motion = Mouvement
lane_not_recorded = non enregistré
map_keys = Carte. Les flèches la déplacent, plus et moins zooment.
map_way_in = Arrivée
map_at_stop = Pendant l’arrêt
map_way_out = Départ
map_food = Établissement
map_signal = Feu
map_zoom_in = Zoom avant
map_zoom_out = Zoom arrière
map_not_covered = Aucune carte ne couvre ce shift
times_typed_help = Une commande par ligne : son retrait, puis sa livraison, à l’heure de { $zone }.
times_replace =
    Elles remplacent { $count ->
        [one] l’heure
       *[other] les { $count } heures
    } que le shift a déjà.
times_fitting =
    { $fitting ->
        [one] { $fitting } heure
       *[other] { $fitting } heures
    } de la plateforme sur { $all } { $fitting ->
        [one] concorde
       *[other] concordent
    } avec un arrêt.
times_outside = Écartées, car hors du shift : { $count }.
times_fit_earlier =
    La plupart concorderaient { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    } plus tôt : le fuseau horaire est-il correct ?
times_fit_later =
    La plupart concorderaient { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    } plus tard : le fuseau horaire est-il correct ?
merge_question = Les deux arrêts sont éloignés : { $reason }.
state_open = { $count } à examiner
panel_no_stop = Pas d’arrêt à { $time }
panel_pressed = Le testeur a appuyé sur { $label } à { $time }.
panel_platform = La plateforme indique { $event } à { $time }.
event_restaurant = un retrait
event_customer = une livraison
event_other = un autre événement
panel_by = par { $source }
list_by = Par { $source }
source_person = une personne
source_courier = le coursier
source_model = le modèle
source_rules = les règles
source_simulator = le simulateur
doubt_redrawn = Ses heures sont nouvelles : dites ce que c’était
doubt_long_stay = Plus d’une heure au même endroit : appuyez sur O si c’était l’attente d’une commande, ou sur B pour une pause
doubt_platform_disagrees = La plateforme indique autre chose
doubt_not_on_platform = La plateforme n’indique rien ici
doubt_press_disagrees = Le testeur a appuyé sur un autre bouton
doubt_rules_disagree = Le modèle et les règles ne sont pas d’accord
doubt_unpaired = L’autre bout de la commande n’a pas été vu
doubt_unsure = Le modèle n’est pas sûr
doubt_wrong_elsewhere = Ailleurs, le modèle était sûr et avait tort
panel_why = Pourquoi le modèle dit { $label }
panel_but = Mais :
panel_likely = probable
rules_follow = Les règles suivent ce qu’a dit { $source }.
rules_checked = Le modèle actuel dit { $label }. L’étiquette vérifiée prévaut.
rules_changed_for_press = Les règles ont changé { $from } en { $to }, pour concorder avec l’appui du testeur.
rules_changed = Les règles ont changé { $from } en { $to }, pour concorder avec le reste du shift et les arrêts précédents de ce coursier.
desk_now_latest = { $why }. Vous voyez maintenant les dernières étiquettes
misfit_labelled = { $time } La plateforme indique { $event } : son arrêt est étiqueté { $label }
misfit_no_stop = { $time } La plateforme indique { $event } : aucun arrêt trouvé
misfit_press = { $time } Le testeur a appuyé sur { $label } : aucun arrêt trouvé
misfit_unshown = { $time } { $label } : absent des heures de la plateforme
list_end_break = { $time }, { $length } : compter à nouveau
desk_dropped =
    Ce que vous avez tapé ensuite ({ $count ->
        [one] { $count } touche
       *[other] { $count } touches
    }) n’a pas été fait non plus.
did_add_as = Arrêt ajouté comme { $label }
did_label = Étiqueté { $label }
did_label_at = { $time } : { $label }.
did_change_others =
    Les règles ont ensuite modifié { $count ->
        [one] { $count } autre arrêt
       *[other] { $count } autres arrêts
    }.
did_undo = Annulé : « { $what } ».
did_redo = Rétabli : « { $what } ».
readout_cursor = Curseur { $time }
readout_speed = { $gait }, { $speed } km/h
gait_riding = en route
gait_halted = à l’arrêt
gait_on_foot = à pied
gait_standing = debout
mark_pressed = Le testeur a appuyé sur { $label }
mark_platform = La plateforme indique { $event }
map_close_up = Gros plan

## The phone libraries

phone_channel_shift = Shift en cours
phone_channel_alerts = Rappels et interruptions
phone_recording = Enregistrement du shift en cours
phone_paused = Shift en pause
phone_reminder_title = Toujours au travail ?
phone_reminder = Vous n’avez pas bougé depuis longtemps. Terminez le shift si vous avez fini.
phone_closed_title = Votre shift a été clos
phone_closed = Ouvrez l’appli pour confirmer l’heure de fin.
phone_interrupted_title = Votre shift n’est plus en cours d’enregistrement
phone_interrupted = Ouvrez l’appli pour continuer. D’ici là, le temps compte comme inconnu.
phone_no_location = La localisation est désactivée ou bloquée par l’économiseur de batterie. Le temps compte comme inconnu.
phone_cannot_save_title = Votre shift ne peut pas être sauvegardé
phone_cannot_save = Libérez de l’espace, et laissez le téléphone allumé d’ici là.
phone_restaurant = Restaurant
phone_customer = Client
phone_undo = Annuler
phone_pause = Pause
phone_resume = Reprendre
phone_finish = Terminer
phone_marked_restaurant = Marqué : restaurant
phone_marked_customer = Marqué : client
phone_problem_permission = Autorisez cette appli à utiliser votre position.
phone_problem_approximate = Autorisez la position exacte. Une position approximative ne montre pas les arrêts.
phone_problem_no_gps = Cet appareil n’a pas de GPS.
phone_problem_location_off = Activez la localisation.
phone_problem_battery_saver = Désactivez l’économiseur de batterie. Il peut couper le GPS quand l’écran est éteint.
phone_problem_restricted = Autorisez cette appli à utiliser la batterie en arrière-plan.
phone_problem_optimised = Désactivez l’optimisation de la batterie pour cette appli, sinon le téléphone peut arrêter l’enregistrement.
phone_problem_notifications = Autorisez les notifications, sinon vous ne saurez pas quand l’enregistrement s’arrête.
phone_problem_battery_low = La batterie est faible.
phone_problem_storage_low = Le stockage est presque plein.
phone_problem_no_accelerometer = Cet appareil n’a pas d’accéléromètre : seul le GPS repère donc les arrêts.
phone_language = fr
phone_pause_reminder_title = Votre shift est toujours en pause
phone_pause_reminder = Reprenez, ou terminez le shift si vous avez fini.
phone_stopped_title = L’enregistrement s’est arrêté
phone_cannot_record = Ouvrez l’appli pour savoir pourquoi. D’ici là, le temps compte comme inconnu.
phone_unreachable = Le serveur est injoignable. Réessayez plus tard.
phone_error_storage_full = Le stockage du téléphone est plein.
phone_error_storage = Le stockage du téléphone n’a pas pu être lu ou écrit.
phone_error_in_use = Les shifts sont ouverts ailleurs. Fermez l’appli et rouvrez-la.
phone_error_damaged = Un fichier est endommagé ou n’est pas ce qu’il devrait être. Il est laissé tel quel.
phone_error_newer_format = Un fichier provient d’une version plus récente. Mettez l’appli à jour.
phone_error_not_running = Aucun shift n’est en cours.
phone_error_already_running = Un shift est en cours. Reprenez-le ou terminez-le d’abord.
phone_error_no_such_shift = Ce shift n’est plus sur ce téléphone.
phone_error_invalid = Ce n’est pas possible.
phone_error_internal = Doorstep a rencontré une erreur interne. Rien n’est perdu.
iphone_background_mode = Il manque à cette appli le mode de localisation en arrière-plan. Signalez-le à son développeur.
iphone_location_off = Le service de localisation est désactivé. Activez-le dans Réglages.
iphone_not_asked = Autorisez cette appli à utiliser votre position quand elle le demande.
iphone_denied = Cette appli ne peut pas utiliser votre position. Autorisez-la dans Réglages.
iphone_imprecise = La position exacte est désactivée pour cette appli. Activez-la dans Réglages.
iphone_storage_low = Le téléphone est presque plein. L’enregistrement s’arrêtera quand il le sera.
iphone_battery_low = La batterie est faible et ne tiendra peut-être pas tout le shift.
iphone_low_power = Le mode économie d’énergie est activé. Désactivez-le si le shift présente des trous.
iphone_notifications_off = Les notifications sont désactivées : vous ne recevrez pas de rappel pour terminer.

## The couriers’ app

app_name = Doorstep
app_start = Démarrer
app_earlier = Plus tôt
app_share = Partager l’enregistrement
app_delete = Supprimer
app_last_mark = Dernier appui : { $label }
app_finish_question = Terminer le shift ?
app_delete_question = Supprimer définitivement ce shift du téléphone ? Si votre syndicat l’a déjà, il y reste.
app_share_warning = L’enregistrement montre tous vos déplacements pendant ce shift, y compris les portes des clients et peut-être votre domicile. Ne l’envoyez qu’à une personne de confiance.
app_unreadable = Un shift illisible
app_gps_silent = Il n’y a pas de signal GPS pour l’instant.
app_gps_poor = Le GPS est faible ici, comme souvent à l’intérieur.
app_motion_silent = Mouvement : pas de données
app_riding_empty = Trajet sans commande
app_at_restaurant = Attente au restaurant
app_gap_no_fixes = Inconnu : pas de GPS
app_gap_coarse = Inconnu : position trop imprécise
app_gap_jumped = Inconnu : la position a sauté
app_gap_interrupted = Inconnu : l’appli était arrêtée
app_gap_location_off = Inconnu : la localisation était désactivée
app_gap_battery_saver = Inconnu : l’économiseur de batterie était actif
app_gap_no_permission = Inconnu : localisation non autorisée
app_gap_distance_filter = Les positions n’arrivaient que lorsque le téléphone bougeait
app_gap_long_stay = Plus d’une heure au même endroit. Touchez pour dire si c’était une attente ou une pause
app_correct_title = Qu’était-ce, à { $time } ?
app_which_restaurant = Quel restaurant était-ce ?
app_no_name = Un lieu sans nom
app_not_on_map = Un qui n’est pas sur la carte
app_undo_correction = Annuler la dernière correction
app_confirm_end = Ce shift n’a jamais été terminé. Quand a-t-il pris fin ?
app_unconfirmed = Non compté tant que vous n’avez pas confirmé la fin
app_end_suggested = À { $time }, après la dernière livraison
app_end_other = À une autre heure
app_end_outside = Le shift n’était pas en cours à cette heure-là.
app_link_hint = Le lien de votre syndicat
app_recovery_hint = Code de récupération, si vous aviez un autre téléphone
app_agree = J’accepte
app_update = Récupérer le dernier modèle et les cartes
app_erase = Effacer mes données
app_erase_question = Effacer tous vos shifts et enregistrements du serveur, et le quitter ? Ils restent sur ce téléphone.
app_send_recording = Envoyer cet enregistrement complet
app_take_back = Retirer l’enregistrement
app_done = C’est fait.
app_not_delivery_work = Cela ne ressemble pas à de la livraison et n’est donc ni compté ni envoyé. Si c’en était, touchez un retrait et confirmez-le.
app_bad_link = Ce n’est pas une invitation. Collez le lien complet de votre syndicat, qui commence par https://.
app_already_joined = Ce téléphone a déjà rejoint un serveur. Donnez votre code de récupération, ou effacez-y d’abord vos données.
app_ok = OK
app_try_again = Réessayer
app_why_location = Pendant un shift, votre position montre quand vous roulez et quand vous attendez. Elle reste sur ce téléphone, sauf si vous partagez l’enregistrement.
app_why_motion = L’accéléromètre distingue la marche des trajets.
app_back = Retour
app_cancel = Annuler
app_next = Continuer
app_ready = C’est prêt
app_add = Ajouter
app_save = Enregistrer
app_saved = Enregistré.
app_undone = La dernière modification est annulée.
app_busy = En attente du serveur de votre syndicat…
app_mend = Régler cela
app_length_h_min = { $hours } h { $minutes } min
app_decimal = { $whole },{ $part }
app_weekdays = lun., mar., mer., jeu., ven., sam., dim.
app_months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
app_tab_today = Accueil
app_tab_history = Shifts
app_tab_union = Syndicat
app_tab_settings = Réglages
app_welcome = Voyez quelle part de votre shift est de l’attente.
app_welcome_how = Appuyez sur Démarrer au début, et sur Terminer à la fin. L’appli trouve seule vos retraits, vos remises et vos attentes.
app_welcome_privacy = Votre trajet reste sur ce téléphone. Rien n’est envoyé tant que vous ne rejoignez pas le serveur de votre syndicat, et rien ne va à une plateforme.
app_permissions = Ce qu’il faut à l’appli
app_permissions_location = Il lui faut votre position précise quand vous l’utilisez, pour distinguer une porte de la suivante. Elle ne la lit que pendant le shift, même écran éteint, et jamais pendant une pause.
app_permissions_notifications = Les notifications mettent Pause sur l’écran verrouillé, et vous préviennent si l’enregistrement s’arrête. Votre téléphone va demander les deux.
app_work = Plateformes et véhicule
app_not_chosen = Pas de choix
app_bike = Vélo, électrique ou non
app_scooter = Scooter ou moto
app_car = Voiture ou camionnette
app_platforms = Plateformes
app_other_platform = Une autre plateforme
app_too_many_platforms = Ce nom est trop long, ou il y a trop de plateformes.
app_latest = Votre dernier shift
app_answer = Répondre aux questions
app_say_the_end = Dire quand il a fini
app_this_week = Cette semaine
app_carry_on = Reprendre l’enregistrement
app_live_help = Ce sont des estimations, qui peuvent changer au fil du shift. Vous pouvez ranger votre téléphone.
app_paused_help = Rien n’est enregistré. Après une pause de huit heures, le shift se termine tout seul.
app_week = Par semaine
app_month = Par mois
app_later = Plus tard
app_no_shifts = Il n’y a aucun shift ces jours-là.
app_too_low = Ces totaux sont trop bas. Shifts illisibles : { $count }.
app_on_duty = En service
app_earnings = Gains
app_earnings_in_euros = Gains en euros
app_hourly = Euros par heure
app_hourly_help = Les euros par heure portent sur tout le temps en service, dans les shifts dont les gains sont indiqués.
app_earnings_kept = Vos gains restent sur ce téléphone.
app_earnings_sent = Vous avez choisi d’envoyer vos gains à votre syndicat.
app_bad_amount = Saisissez un montant de 2000 euros au plus, par exemple 42,50.
app_still_running = En cours
app_end_unconfirmed = Fin non confirmée
app_not_counted = Non compté
app_mock = Contient des positions fictives
app_statement = Votre relevé
app_statement_help = Il donne les heures et les gains de ces shifts, sans aucun lieu.
app_share_page = Partager comme page
app_share_table = Partager comme tableau (CSV)
app_statement_title = Relevé de travail, { $days }
app_statement_method = L’appli Doorstep a estimé ces durées d’après le GPS et les mouvements d’un téléphone, avec les corrections du coursier. Personne d’autre ne les a vérifiées. Le coursier a saisi les gains lui-même.
app_column_day = Jour
app_column_start = Début
app_column_end = Fin
app_column_remark = Remarque
app_total = Total
app_shift = Shift
app_estimate = L’appli estime cela d’après vos arrêts. Vous pouvez les corriger plus bas.
app_question = Question { $number }, sur trois au plus
app_ask_stop = À { $time }, vous avez fait un arrêt de { $length }. C’était quoi ?
app_ask_long_stay = Dès { $time }, vous avez passé { $length } au même endroit. C’était quoi ?
app_near = C’était près de { $name }.
app_reply_restaurant = Un retrait
app_reply_customer = Un client
app_reply_waiting = L’attente d’une commande
app_reply_on_the_way = Un arrêt en route
app_reply_break = Une pause
app_reply_refused = Je ne sais pas
app_stop_picture = Un plan de l’endroit de l’arrêt
app_route_picture = Un plan de votre trajet, avec ses retraits et ses clients
app_stops = Vos arrêts
app_stops_help = Touchez un arrêt pour le corriger.
app_show_halts = Montrer aussi les arrêts en route
app_yours = selon vous
app_from = De
app_until = À
app_bad_times = Saisissez deux heures comprises dans ce shift, par exemple 18:05 et 18:12.
app_end_last = À { $time }, à l’arrêt de l’enregistrement
app_end_typed = Le terminer à cette heure
app_shift_sent = Votre syndicat a reçu ce shift.
app_shift_waiting = Ce shift attend d’être envoyé.
app_shift_refused = Le serveur a refusé ce shift. Il en chevauche peut-être un autre, ou il est trop ancien.
app_reopen = Reprendre ce shift
app_diagnostic = Partager un diagnostic, sans lieux
app_take_back_question = Effacer définitivement cet enregistrement du serveur ? Il ne pourra plus être envoyé.
app_union_help = Ensemble, les shifts des coursiers montrent combien tout le monde attend. Pour ajouter les vôtres, scannez le code QR de votre syndicat avec l’appareil photo, ou collez son lien ici.
app_read_terms = Lire les conditions
app_terms = Les conditions
app_terms_of = Ce sont les conditions de { $address }. N’acceptez que s’il s’agit du serveur de votre syndicat.
app_joined = Vos shifts vont à { $address }.
app_sent = Shifts envoyés
app_to_send = À envoyer
app_refused = Refusés par le serveur
app_retry = Réessayer maintenant
app_blocked = Vos shifts ne sont pas envoyés : le serveur ne reconnaît plus ce téléphone.
app_blocked_help = Rejoignez-le avec votre code de récupération, ou avec un nouveau code de votre syndicat. Rien n’est perdu sur ce téléphone.
app_erasure_open = Plus rien n’est envoyé, mais vos données ne sont pas encore effacées. Effacez-les à nouveau une fois en ligne.
app_recovery_code = Votre code de récupération
app_recovery_help = Notez-le. Il vous le faudra sur un nouveau téléphone, et personne ne peut le retrouver.
app_pseudonym = Le serveur vous connaît sous le nom { $name }.
app_share_earnings = Envoyer aussi mes gains
app_share_earnings_help = Votre syndicat reçoit alors le montant de chaque shift, y compris les anciens. Son personnel ne voit que des moyennes de cinq coursiers ou plus.
app_no_map = Ce téléphone n’a pas encore de carte : les restaurants sont plus difficiles à reconnaître.
app_export = Obtenir une copie de mes données
app_new_phone = Un nouveau téléphone
app_new_phone_help = Enregistrez vos shifts en un fichier sur l’ancien téléphone, et ajoutez-le sur le nouveau. Rejoignez-y ensuite votre syndicat avec votre code de récupération.
app_export_history = Enregistrer tous mes shifts
app_import_history = Ajouter les shifts d’un fichier
app_history_warning = Le fichier montre tous les lieux où vous étiez pendant vos shifts. Ne l’envoyez qu’à vous-même, puis supprimez-le.
app_imported = Shifts ajoutés : { $count }.
app_capture = Je fais des essais sur le terrain
app_capture_help = Vos prochains shifts gardent alors les données brutes de mouvement, et ont des boutons à presser à chaque porte.
app_capture_on = Vous faites des essais : pressez un bouton à chaque porte.
app_about = Doorstep { $version } est un logiciel libre, sous licence MIT ou Apache 2.0. Ses cartes, et celles dont son modèle a appris, sont © les contributeurs d’OpenStreetMap.
app_notices = Licences
app_change_end = A-t-il fini à une autre heure ?

## Platforms' records that are refused, or in part not used

records_too_large = la limite de { $megabytes } Mo ou de { $rows } lignes est dépassée : scindez le fichier par année ou par coursier
records_bad_zip = ce zip est endommagé ou protégé par un mot de passe : décompressez-le et ajoutez ses fichiers CSV
records_no_table = il ne contient aucun tableau de commandes, de paiements ou de temps en ligne
records_unknown_table = on ne voit pas quelles colonnes indiquent le retrait et la livraison d’une commande ({ $headings }). Nommez-les picked_up et delivered, ou ajoutez le fichier sur la page de "doorstep label", qui vous le demandera
records_two_columns = les colonnes "{ $first }" et "{ $second }" semblent dire la même chose : renommez-en ou supprimez-en une
records_not_a_time = "{ $column }" ne contient pas de date avec une heure
records_day_or_month = les dates de "{ $column }" peuvent se lire avec le jour ou le mois en premier : écrivez-les comme 2026-06-01
records_not_a_number = "{ $column }" ne contient pas un nombre plausible
records_thousands = le signe dans "{ $column }" peut marquer les décimales ou les milliers : écrivez le nombre sans séparateur de milliers
records_bad_currency = "{ $column }" n’indique pas de devise comme EUR, ou en indique une autre que le reste de sa ligne
records_unknown_word = "{ $column }" contient un mot que Doorstep ne connaît pas
records_ragged = cette ligne ne correspond pas aux en-têtes : un guillemet est peut-être resté ouvert, une virgule décimale est sans guillemets, ou le fichier est tronqué
records_nothing_used = aucune de ses lignes n’est utilisable. { $reasons }
rows_with_reason =
    { $reason } : { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }, la première à la ligne { $line }.
rows_no_time = Non utilisé, faute d’heure
rows_no_amount = Non utilisé, faute de montant
rows_offline = Temps hors ligne, qui n’est pas conservé
rows_impossible = Non utilisé, car la fin précède le début ou la durée est impossible
rows_odd_time = Utilisé sans l’une de ses heures, qui n’était pas dans l’ordre
rows_uncompleted = Compté à part, car la commande n’a pas été menée à terme
folder_no_such_records = le dossier n’a pas de relevé de ce nom
folder_records_of_another = le dossier contient déjà ces commandes, au nom de { $courier }. Si c’est une erreur, supprimez d’abord le relevé "{ $other }"
folder_records_need_a_pseudonym = ce relevé semble venir d’un autre coursier que "{ $other }", qui n’a pas non plus de pseudonyme : donnez-lui-en un
records_no_pseudonym = Aucun pseudonyme n’indique à qui sont ces commandes. Elles comptent pour un seul coursier et ne sont rapprochées que des shifts sans pseudonyme. Pour y remédier, ajoutez à nouveau le fichier avec un pseudonyme.
records_added =
    Ajouté depuis { $file } : { $orders ->
        [one] { $orders } commande terminée
       *[other] { $orders } commandes terminées
    }, { $payments ->
        [one] { $payments } ligne de paiement
       *[other] { $payments } lignes de paiement
    } et { $online ->
        [one] { $online } période en ligne
       *[other] { $online } périodes en ligne
    }.
records_nothing_new = Le dossier contenait déjà toutes les commandes de { $file }, et rien n’a changé. Si une liste diffère de l’export de la plateforme, c’est l’export qui compte.
records_passed_over = Fichiers ou feuilles sans utilité ici, dont rien n’est conservé : { $count }.
records_clock_taken = Ses heures n’indiquent pas de fuseau et sont lues comme celles de { $zone }.
records_clock_found = Ses heures n’indiquent pas de fuseau. Les enregistrements montrent qu’elles suivent l’horloge de { $clock }.
records_lined_up =
    Les relevés ont des heures pour { $all ->
        [one] { $all } shift
       *[other] { $all } shifts
    }. Vérifiés : { $checked }. À voir par une personne, car quelque chose ne concorde pas : { $open }.
records_changed = Le dossier contenait déjà toutes les commandes de { $file }, mais certaines ont maintenant d’autres détails, comme leur prix. De deux listes, c’est la plus récente qui compte.

## The audit, the records and pay in a report

figures_guess = Une estimation non vérifiée du modèle.
method_audit = Les chiffres du modèle sur tous les shifts ont été corrigés d’après les erreurs trouvées dans des shifts tirés au hasard (prediction-powered inference). Les intervalles couvrent ce doute, mais pas les erreurs commises lors de la vérification.
report_is_checked = Tous les shifts ont été vérifiés : aucun chiffre ne repose sur une supposition du modèle.
report_is_corrected = Ces chiffres sont corrigés des erreurs du modèle. Les intervalles disent ce qui s’est passé dans ces shifts.
report_is_a_guess = Personne ne sait à quel point le modèle se trompe dans ces shifts, et l’écart peut aller du simple au triple. Un audit de shifts tirés au hasard corrigerait les chiffres et leur donnerait un intervalle.
report_others_title = Ce que cela dit des autres coursiers
report_others = Chez d’autres coursiers comme ceux-ci, l’attente aux restaurants représente { $at_restaurants } du temps de service, et l’attente entre commandes { $idle }, avec une confiance de 95 %.
report_as_labelled = Tous les shifts, tels qu’étiquetés
report_others_checked = Dans chacun des autres shifts, une personne a revu les arrêts douteux et un échantillon des autres.
report_by_record =
    Dans { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }, les heures de la plateforme concordent de bout en bout et ont donné les étiquettes.
report_unnamed_orders = Certaines commandes n’ont pas de pseudonyme et comptent pour un seul coursier.
caveat_edited_outside = Des étiquettes ont été écrites hors de la page de Doorstep. Elles comptent, mais le journal ne dit pas par qui.
audit_drawn =
    Shifts tirés au hasard : { $drawn }, en { $draws ->
        [one] { $draws } tirage
       *[other] { $draws } tirages
    }. Vérifiés à ce jour : { $checked }.
audit_skipped =
    { $count ->
        [one] { $count } shift tiré a été passé ou reste
       *[other] { $count } shifts tirés ont été passés ou restent
    } à vérifier. Les chiffres issus des autres ne valent que si cela n’a rien à voir avec les erreurs du modèle.
audit_newer =
    { $count ->
        [one] { $count } shift non vérifié s’est ajouté
       *[other] { $count } shifts non vérifiés se sont ajoutés
    } depuis le dernier tirage. Jusqu’au prochain, tout ce temps peut être de n’importe quelle nature.
audit_more =
    Pour des intervalles larges de { $width } points, vérifiez encore environ { $count ->
        [one] { $count } shift tiré
       *[other] { $count } shifts tirés
    }.
source_record = le relevé de la plateforme
source_outside = { $by }, hors de la page
doubt_audited = Tiré pour l’audit : le modèle peut être sûr et se tromper
vehicle = Véhicule
stage_without_order = Sans commande
stage_to_restaurant = En route vers le restaurant
stage_at_restaurant = Au restaurant
stage_carrying = Du retrait à la remise
stage_uncompleted = Sur des commandes non terminées
recorded_title = Ce que disent les relevés des plateformes
recorded_no_online = Les relevés ne disent pas quand l’app était active : le temps sans commande ne figure donc pas dans ces heures.
recorded_no_acceptance =
    Pour { $count ->
        [one] { $count } commande
       *[other] { $count } commandes
    }, l’heure d’acceptation manque, et avec elle le trajet vers le restaurant.
recorded_no_arrival =
    Pour { $count ->
        [one] { $count } commande
       *[other] { $count } commandes
    }, l’heure d’arrivée manque : cette attente n’est donc pas comptée comme telle.
recorded_method = Le temps passé sur plusieurs commandes à la fois compte une seule fois. Aucun modèle n’intervient dans ces chiffres.
column_orders = Commandes terminées
column_uncompleted = Non terminées
column_online = Heures en ligne
column_on_order = Heures en commande
column_without_order = Heures sans commande
column_hours_waited = Heures aux restaurants
column_median_wait = Attente médiane
column_mean_wait = Attente moyenne
column_stage = Partie du temps
column_share = Part
column_fares = Prix des courses
column_tips = Pourboires
column_tax = TVA
column_day = Jour
column_pickups = Retraits
column_shortfall = Manque à gagner
column_interval = Intervalle à 95 %
by_the_platform = Selon le relevé de la plateforme
by_the_phone = Selon le téléphone
clocks_title = Les deux horloges côte à côte
clocks_pickups =
    La plateforme et le téléphone ont tous deux chronométré { $count ->
        [one] { $count } retrait
       *[other] { $count } retraits
    }.
clocks_unrecorded = Dans les mêmes shifts, le téléphone a vu { $hours } heures de service absentes des relevés des plateformes.
clocks_method = La plateforme compte de l’arrivée notée par son app jusqu’au retrait. Le téléphone compte de la descente du véhicule jusqu’au départ. Le temps absent d’un relevé a pu être travaillé pour une autre plateforme.
pay_title = Rémunération
pay_title_in = Rémunération en { $currency }
pay_other = Autre : { $category }
pay_no_category = Autre, sans catégorie
pay_on_duty = En service
pay_on_order = En commande
pay_hourly = Prix des courses par heure
pay_costs = Frais, à { $rate } le kilomètre
pay_after_costs = Par heure, après frais
pay_shortfall = Manque à gagner par rapport à { $wage } l’heure
pay_wage = Salaire horaire
pay_choice = Le syndicat a choisi de compter ce temps comme non payé : { $parts }. Sur les jours retenus, cela fait { $hours } heures.
pay_at_wage = Au salaire horaire, cela représente { $amount }. C’est une autre façon de compter que le manque à gagner, et elle ne s’y ajoute pas.
pay_no_choice = Le syndicat n’a désigné aucun temps comme non payé.
pay_no_wage = Aucun salaire n’a été saisi pour cette devise : le manque à gagner n’est pas calculé.
pay_no_duty = Ni un relevé ni un téléphone n’indique la durée du service.
pay_no_distance =
    La distance de { $count ->
        [one] { $count } commande
       *[other] { $count } commandes
    } est inconnue : les frais réels sont donc plus élevés.
pay_left_out =
    Les chiffres horaires écartent { $count ->
        [one] { $count } commande
       *[other] { $count } commandes
    }, de jours dont la rémunération n’est pas entièrement connue ou est en deux devises.
pay_method = Seules les courses comptent comme gains. Le temps de service est le temps en ligne, ou à défaut celui qu’a enregistré le téléphone, avec le temps en commande. Les bons jours d’un coursier compensent ses mauvais jours, mais pas ceux d’un autre. Le salaire et les frais ont été saisis par le syndicat : Doorstep ne connaît aucun barème légal.
unpaid_title = Attente non payée, selon le téléphone
unpaid_choice = Ce que le syndicat compte comme non payé
unpaid_at_wage = À { $wage } l’heure
unpaid_is_a_guess = Ces heures sont une estimation non vérifiée du modèle.
unpaid_method = Cela ne couvre que les shifts enregistrés. Cela recoupe ce que donnent les relevés des plateformes et ne s’y ajoute pas.

## Questions and statements

statement_title = Décompte de { $courier }
statement_total = Au total
statement_shortfall_help = Les durées sont en heures et minutes. Le manque à gagner d’un jour est le salaire pour ses heures de service, ou à défaut pour ses heures en commande, moins ses courses après frais. Il est négatif les jours qui ont rapporté plus.
statement_vouchers = Chaque visite, et qui répond de son étiquette
statement_visit = { $time } { $label }, { $length } : { $by }
question_title = Questions
question_from = Du
question_to = Au (inclus)
question_from_hour = À partir de
question_to_hour = Jusqu’à
question_by = Ventiler par
question_change = Comparer avant et dès le
question_bad_field = "{ $written }" n’est pas une date, une heure ou un jour de la semaine. Revenez en arrière et choisissez-en un.
dimension_week = Semaine du
dimension_month = Mois
dimension_weekday = Jour de la semaine
dimension_hour = Heure
answers_nothing = Aucun travail du dossier ne correspond à ces choix.
answers_cut = Seules les { $count } premières lignes sont affichées, mais la dernière compte tout. Choisissez moins de jours ou exportez les tableaux.
answers_unchecked = Ce sont les étiquettes en l’état. Ce qui n’est pas vérifié est une supposition du modèle, qu’aucun audit ne corrige ici.
measure_by_phone = { $what }, selon le téléphone
measure_by_platform = { $what }, selon la plateforme
measure_fares = Prix des courses par heure en commande
change_title = Avant et dès le { $day }
change_before = Avant
change_after = Après
change_size = Écart
change_verdict = Verdict
change_clear = A changé
change_unclear = Peut-être le hasard
change_too_few = Trop peu de jours
change_nobody = Aucun coursier n’a de travail des deux côtés de cette date.
change_method = Seuls comptent les coursiers qui ont travaillé des deux côtés, chacun comparé à lui-même. Un intervalle demande { $days } jours de chaque côté. Là où rien n’a changé, environ une ligne sur vingt dit pourtant le contraire : choisissez donc la date avant de regarder. Un changement ne dit pas quelle en est la cause.
change_unchecked = Les lignes du téléphone reposent en partie sur des étiquettes non vérifiées. Si une période a été plus vérifiée que l’autre, cela suffit à créer un écart.
column_checked = Vérifié

## Evidence

entered_no_amount = "{ $typed }" n’est pas un montant comme 14,50
entered_no_currency = "{ $typed }" n’est pas un code de devise comme EUR
entered_no_width = "{ $typed }" n’est pas un nombre de points entre 0,1 et 100
records_of_nobody = sans pseudonyme
records_content =
    { $whose } : { $orders ->
        [one] { $orders } commande terminée
       *[other] { $orders } commandes terminées
    }, { $payments ->
        [one] { $payments } ligne de paiement
       *[other] { $payments } lignes de paiement
    }, { $online ->
        [one] { $online } période en ligne
       *[other] { $online } périodes en ligne
    }
statement_nobody = le dossier ne contient aucun travail de "{ $courier }" à ces dates
audit_nothing_to_draw = Il n’y a rien à tirer : chaque shift qui compte est vérifié ou déjà tiré.
progress_simulating = Simulation
label_demo = Tout le contenu de { $folder } est simulé et sera supprimé quand vous appuierez sur Ctrl+C. Son dossier to-try contient un tableau à ajouter.
demo_to_try = Ajoutez wren.csv comme relevé de plateforme. Doorstep ne connaît pas ses colonnes et vous les demandera. Ajoutez areas.geojson sous Tendances.
log_title = Qui a modifié quoi
log_help = Voici les { $count } dernières modifications, de la plus récente à la plus ancienne, à l’heure de cet ordinateur. Les tableaux exportés les contiennent toutes, en entier.
log_when = Quand
log_who = Qui
log_what = Quoi
log_many =
    { $count ->
        [one] { $count } étiquette
       *[other] { $count } étiquettes
    }
log_said = Défini : { $what }.
log_unsaid = Retiré : { $what }.
log_via_record = Par un relevé de plateforme.
log_via_added = Ajouté avec l’enregistrement.
log_via_outside = Hors de la page.
log_removed = { $name } retiré.
log_put_back = { $name } remis.
log_deleted = { $name } supprimé, avec son journal.
log_records_added = Relevé { $name } ajouté.
log_drawn = Tiré pour l’audit : { $names }.
log_terms = Salaire, frais ou temps non payé définis.
seal_proves = Un scellé montre que ses chiffres découlent de certains fichiers et que ni les uns ni les autres n’ont changé depuis, à quiconque a noté son empreinte à l’époque. Il ne montre ni qui l’a fait ni quand, ni que les enregistrements, relevés, étiquettes et journal sont vrais ou complets. Qui détient le dossier peut le modifier et faire un nouveau scellé.
seal_how = Ouvrez report.html pour lire le rapport. Les tableaux, le journal et le modèle l’accompagnent, et seal.json donne le SHA-256 de chaque fichier source. Pour tout contrôler, lancez "doorstep verify" sur ce zip.
seal_fingerprint = Son empreinte (SHA-256) est { $sha256 }. Envoyez-la dès aujourd’hui à une personne extérieure au syndicat, comme la partie adverse ou un huissier.
seal_unreadable = ce n’est pas un scellé, ou il a été modifié ou endommagé au point d’être illisible, ou il vient d’une version plus récente
seal_changed_meanwhile = le dossier a changé pendant la mise sous scellé : réessayez
verify_fingerprint = L’empreinte du scellé est { $sha256 }. Comparez-la à celle qui a été notée lors de sa création.
verify_whole = Le scellé est intact. Il indique que { $who } l’a créé le { $day }, avec la version { $release }.
verify_recomputed =
    { $count ->
        [one] { $count } fichier source est inchangé
       *[other] Ses { $count } fichiers sources sont inchangés
    }, et chaque chiffre se retrouve à l’identique au recalcul.
verify_no_inputs = Ses fichiers sources ne sont pas disponibles : aucun chiffre n’a été recalculé. Indiquez leur dossier avec --folder.
verify_file_changed = Le zip a été modifié ou recompressé, en dehors des fichiers qu’il énumère. Son seal.json a peut-être été modifié.
verify_in_the_seal = Dans le scellé, { $change }.
verify_in_the_folder = Dans le dossier, { $change }.
verify_missing = { $file } manque
verify_added = { $file } a été ajouté
verify_changed = { $file } a été modifié
verify_other_figures = Les fichiers sources donnent un autre { $file } que celui du scellé.
verify_other_release = Il a été créé avec la version { $release } et le modèle { $model }. Vérifiez-le avec ceux-ci avant d’en douter.
verify_failed =
    { $count ->
        [one] { $count } élément n’est pas conforme
       *[other] { $count } éléments ne sont pas conformes
    } au scellé

## The staff's page: records, the audit and evidence

records_unused_columns = Colonnes ni utilisées ni conservées : { $columns }.
records_heading = Relevés des plateformes
records_help = Un coursier peut demander ses données à une plateforme. Leurs heures étiquettent ses shifts, et sa rémunération y figure. Avec elles, un rapport n’a besoin d’aucun enregistrement.
records_add = Ajouter des relevés
records_files_help = Le zip d’Uber Eats tel que reçu, le courier_tasks.csv de Wolt, ou tout tableau avec une ligne par commande, en CSV ou .xlsx.
records_pseudonym_help = Le même que pour les shifts de ce coursier. Laissez vide si le tableau a une colonne de pseudonymes.
records_platform_help = Nécessaire seulement pour un tableau qui ne l’indique pas.
records_zone_help = Là où travaille le coursier. Si le relevé suit une autre horloge, les enregistrements le montreront.
records_remove = Supprimer un relevé
records_remove_warning = Cela supprime ce que Doorstep a gardé de { $file } et retire les étiquettes qu’il a données. Vous pourrez ajouter à nouveau le fichier.
columns_ask = Me demander quelle colonne est quoi
columns_title = Quelle colonne est quoi ?
columns_help = Indiquez ce que contiennent les colonnes de { $file }. Doorstep s’en souviendra pour les tableaux aux mêmes en-têtes et ne garde aucune autre colonne.
columns_unused = Inutile
columns_incomplete = Choisissez une colonne pour le retrait et une pour la livraison, et rien deux fois.
role_picked_up = Retirée à
role_delivered = Livrée à
role_date = Date, si les heures n’en ont pas
role_accepted = Acceptée à
role_arrived = Au restaurant dès
role_at_door = Chez le client dès
role_courier = Pseudonyme du coursier
role_platform = Plateforme
role_vehicle = Véhicule
role_restaurant = Nom du restaurant
role_pickup_lat = Latitude du restaurant
role_pickup_lon = Longitude du restaurant
role_distance_km = Distance en km
role_pay = Prix de la course
role_tip = Pourboire
role_currency = Devise
state_checked_by_record = Vérifié par le relevé
remark_audited = tiré pour l’audit
note_record_ahead = L’horloge de la plateforme avançait de { $length } sur celle de l’enregistrement. Ses heures ont été décalées en conséquence.
note_record_behind = L’horloge de la plateforme retardait de { $length } sur celle de l’enregistrement. Ses heures ont été décalées en conséquence.
audit_heading = Audit
audit_no_shifts = Dès qu’il y aura des shifts, en vérifier quelques-uns tirés au hasard corrigera les chiffres de tous.
audit_draw = Tirer des shifts
audit_how_many = Combien ?
audit_draw_help = Le tirage est consigné et ne peut pas être annulé. Vérifiez chaque shift tiré : le rapport indique combien ont été passés. Ajoutez d’abord les relevés des plateformes, car ils vérifient des shifts pour vous.
audit_drawn_elsewhere = Des shifts viennent d’être tirés ailleurs. Fermez ceci et regardez-les d’abord.
audit_check_next = Vérifier le shift tiré suivant (il en reste { $count })
audit_next = Shift tiré suivant
audit_width = Précision souhaitée
audit_width_points = Largeur d’un intervalle, en points de pourcentage
terms_title = Salaire et frais
terms_wage_help = Ce à quoi la rémunération est comparée. Doorstep ne connaît aucun barème légal.
terms_cost = Frais par kilomètre
terms_currency_help = Par exemple EUR. Nécessaire seulement s’il y a plusieurs devises, ou si un tableau n’en indique pas.
terms_unpaid = Quel temps compte comme non payé ?
question_link = Questions et décomptes
evidence_heading = Preuves
evidence_tables = Exporter les tableaux
seal_make = Créer un scellé
seal_with_tracks = Y joindre les enregistrements, pour que chacun puisse refaire les calculs. Ils montrent les trajets des coursiers et l’adresse des clients.
seal_verify = Vérifier un scellé
seal_verify_help = Il est comparé à ce dossier dans son état actuel.
log_signed = Vos modifications sont consignées sous le nom { $who }
log_your_name = Votre nom
log_needs_a_name = Saisissez un nom de 100 caractères au plus.

## Patterns

patterns_title = Tendances
patterns_open = Voir les tendances
patterns_help = Qui travaille quand, où l’on attend, et ce qui sort de l’ordinaire.
patterns_unchecked = Certains retraits et certaines attentes sont ici des suppositions non vérifiées du modèle. Les heures de travail, non.
patterns_more = Au-dessus de la moyenne : { $what }.
patterns_less = En dessous de la moyenne : { $what }.
patterns_wait = L’attente moyenne au restaurant est de { $wait }.
patterns_week = Les heures de la semaine, plus foncées là où l’on travaille plus
patterns_day = Les retraits à chaque heure du jour
patterns_map = Une carte des zones
groups_question = Quels types de coursiers y a-t-il ?
groups_need = Il faut { $needs } coursiers ayant un pseudonyme et trois shifts chacun.
groups_unclear = Il n’y a pas de groupes nets. Les coursiers diffèrent, mais ne se répartissent pas en types distincts.
groups_wait_most = Les coursiers de { $group } attendent le plus longtemps aux restaurants, au-delà de ce que donnerait le hasard.
groups_size = Ces { $count } coursiers font environ { $hours } heures les semaines où ils travaillent.
groups_wait = Leur attente moyenne au restaurant est de { $wait } (intervalle à 95 % : { $range }).
groups_pay = Leurs courses leur rapportent { $amount } par heure en commande.
groups_method = Méthode : K-Means sur les 7 fois 24 heures de travail et les habitudes de chaque coursier. Les groupes ne sont montrés que s’ils sont bien séparés et se retrouvent quand on retire les coursiers au sort. Un classifieur nomme chacun d’après sa semaine. Les barres sont des écarts-types par rapport au coursier moyen.
kind_full_time = Temps plein
kind_mornings = Matinées
kind_lunch = Midi
kind_afternoons = Après-midi
kind_evenings = Soirées
kind_weekends = Week-ends
kind_nights = Nuits
habit_weekly_hours = heures par semaine
habit_shift_length = durée d’un shift
habit_mornings = part du matin
habit_lunch = part du midi
habit_afternoons = part de l’après-midi
habit_evenings = part du soir
habit_nights = part de la nuit
habit_weekends = part du week-end
trait_pickups = nombre de retraits
trait_wait = attente moyenne
trait_long_waits = attentes de dix minutes ou plus
income_question = Pour combien est-ce le revenu principal ?
income_need = Il faut { $needs } coursiers ayant dit ce que ce travail représente pour eux, avec trois shifts chacun.
income_unclear = On ne peut pas le dire. Les heures des coursiers en disent trop peu, ou trop peu d’entre eux l’ont indiqué.
income_scores = Macro-F1 sur cinq plis : { $scores }. Sur des coursiers mis de côté, le meilleur ({ $best }) obtient { $score }, avec un intervalle à 95 % de { $range }. Le hasard donne { $chance }.
income_method = Méthode : un classifieur apprend des coursiers qui ont répondu, et la répartition de l’ensemble est corrigée de ses erreurs. Cela ne vaut que si les autres travaillent comme ceux qui ont donné la même réponse. Aucune supposition sur un coursier n’est conservée ni montrée.
income_main = Revenu principal
income_side = Activité d’appoint
income_student = Étudiant
income_untold = Non indiqué
income_told = Ce que les coursiers vous ont dit
income_help = Ne notez que ce qu’un coursier vous a dit lui-même. Cela reste dans ce dossier et ne figure dans aucun export ni scellé.
family_neighbours = plus proches voisins
family_tree = un arbre
family_forest = une forêt
family_boosting = boosting
areas_question = À quoi ressemblent les quartiers où travaille un groupe ?
areas_need = Il faut un fichier GeoJSON de quartiers avec leurs statistiques, comme les secteurs de Statbel. Ajoutez-le sur la première page, sous Tendances.
areas_method = Méthode : chaque quartier pèse selon sa part dans les retraits du groupe. Cela décrit les quartiers, jamais les coursiers.
areas_figure = Indicateur
areas_everyone = Tous les coursiers
areas_covered = Retraits dans ces quartiers
areas_add = Ajouter des quartiers
areas_added =
    Le dossier contient maintenant { $count ->
        [one] { $count } quartier
       *[other] { $count } quartiers
    }, avec ces indicateurs : { $figures }.
areas_no_geojson = ce n’est pas une collection d’objets GeoJSON (ligne { $line }) : décompressez le fichier si c’est un zip
areas_unknown_grid = ses coordonnées ne sont pas en degrés, et il n’indique pas Lambert belge 72 ou 2008 : enregistrez-le en EPSG:4326
areas_none = il ne contient aucun polygone ayant un nombre parmi ses propriétés
places_unclear = Il n’y a pas de groupes nets.
zones_need = Il faut { $needs } zones comptant chacune trente retraits dont le lieu est connu.
zones_question = Quels types de zones y a-t-il ?
zones_size = Il s’agit de { $count } zones.
zones_method = Méthode : K-Means sur des profils standardisés, testé comme les groupes de coursiers. Une zone est un hexagone d’environ 0,7 km², où seuls comptent les retraits.
restaurants_question = Quels types de restaurants y a-t-il ?
restaurants_need = Il faut { $needs } restaurants connus comptant chacun trente retraits.
restaurants_size = Il s’agit de { $count } restaurants. Les plus actifs sont { $names }.
hotspots_question = Où les retraits se concentrent-ils ?
hotspots_need = Il faut { $needs } retraits dont le lieu est connu.
hotspots_unclear = Aucun endroit n’a nettement plus de retraits que les autres.
hotspots_around = Autour de
hotspots_method = Méthode : DBSCAN. Un point chaud a, dans un rayon de 120 mètres, quatre fois plus de retraits qu’avec une répartition égale. Les dix plus actifs sont montrés.
rhythms_question = Quelles zones ont le même rythme quotidien ?
rhythms_peak = Ces { $count } zones sont surtout actives de { $hours }.
rhythms_method = Méthode : K-Shape sur la part de chaque heure dans les retraits d’une zone, avec un décalage d’une heure au plus. Les zones ayant peu de retraits sont écartées.
together_question = Où, quand et quels jours se trouve le travail ?
together_unclear = Aucune zone n’a ses propres heures ou jours : toutes sont actives à peu près aux mêmes moments.
together_share = Cela représente { $share } de tous les retraits.
together_around = C’est surtout autour de { $names }.
together_method = Méthode : une décomposition de Tucker non négative des retraits par zone, heure et type de jour. Elle n’est montrée que si elle convient aussi à des retraits qu’elle n’a pas vus.
days_all = Toute la semaine
days_weekdays = Du lundi au vendredi
days_midweek = Du lundi au jeudi
days_friday = Le vendredi
days_long_weekend = Du vendredi au dimanche
days_weekend = Le week-end
likeness_question = Comment les zones se ressemblent-elles ?
likeness_help = Ces images servent à explorer et ne prouvent rien. Chaque point est une zone, avec la lettre de son type. Les points proches se ressemblent.
likeness_pca = Par composantes principales
likeness_umap = Par UMAP
likeness_method = Méthode : ACP et UMAP sur les profils standardisés des zones. UMAP dessine des îlots même dans du bruit, et les distances entre eux ne disent pas grand-chose.
odd_question = Qu’est-ce qui sort de l’ordinaire ?
odd_need = Il en faut { $needs }.
odd_none = Rien d’inhabituel.
odd_count = Cas inhabituels : { $count }. Cités, du plus au moins inhabituel : { $listed }.
odd_reason = { $what } : { $value }, contre { $usual } d’habitude.
odd_speed = Distance par heure de travail
odd_pace = Retraits par heure
odd_distance = Distance
odd_method = Méthode : une forêt d’isolement. Inhabituel ne veut pas dire fautif : ce peut être une mauvaise journée, une erreur d’étiquette ou de relevé, ou le simple hasard.
kind_mixed = Horaires variés
patterns_so_far = Jusqu’ici : { $has }.
places_pickups = On y compte { $pickups } retraits.
groups_size_rounded =
    Ces coursiers, au moins { $count }, font environ { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    } les semaines où ils travaillent.
odd_at_least = Cas inhabituels : au moins { $count }.
odd_too_few_couriers = Rien n’est inhabituel, ou cela concerne trop peu de coursiers pour être compté ici.
patterns_searching = Les nouveaux shifts sont en cours d’analyse. Rechargez cette page dans un instant.
patterns_none_yet = Il y a encore trop peu de shifts pour dégager des tendances.
patterns_when = Une édition paraît dès que { $couriers } coursiers ont chacun trois nouveaux shifts, avec au total deux fois plus de shifts que l’éventuelle édition précédente, ou sinon après { $weeks } semaines. Seules comptent les semaines closes avec cinq coursiers.
patterns_hidden = Un groupe, une heure, une zone ou un restaurant est omis s’il repose sur moins de cinq coursiers, ou pour plus de la moitié sur un seul. Une heure pâle a donc pu compter un peu de travail. Les nombres de coursiers sont arrondis au multiple de cinq inférieur, les attentes à dix secondes, et aucun total n’est donné.
patterns_editions = Chaque édition ne contient que les shifts arrivés après la précédente, et ne change jamais. En comparer deux n’apprend donc rien sur un coursier.
groups_earnings = Ceux qui envoient leurs gains déclarent environ { $amount } par heure en service.

## Android's notifications and roles

phone_ongoing_working = Travail : { $length }
phone_ongoing_waiting = Attente : { $restaurants } aux restaurants, { $between } entre commandes
phone_ongoing_unknown = Inconnu : { $length }
phone_alert_finish = L’enregistrement s’arrête. Vous pourrez revenir en arrière.
phone_alert_finish_yes = Oui, terminer
phone_alert_finish_no = Pas encore
phone_alert_finished_title = Votre shift est terminé
phone_alert_finished = Ouvrez l’appli pour voir combien de temps vous avez attendu.
phone_alert_revoked = L’appli n’a plus accès à votre position exacte. Ouvrez-la et autorisez-la de nouveau. D’ici là, le temps compte comme inconnu.
app_role_tab = Onglet
app_cannot_open = Ce téléphone n’a aucune appli pour ouvrir cela.

## The iPhone's notifications and keyboard

iphone_finished = Votre shift est terminé
iphone_hide_keyboard = Masquer le clavier
iphone_recording_waits = Le serveur est injoignable. L’enregistrement sera envoyé automatiquement plus tard.
