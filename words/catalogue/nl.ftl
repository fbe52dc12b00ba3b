### Dutch, as Belgium writes it. A model translated it, and no native speaker has read it yet.

## Amounts

length_s = { $seconds } s
length_min_s = { $minutes } min { $seconds } s
length_h_min_s = { $hours } u { $minutes } min { $seconds } s
hours_short = { $number } u
minutes_short = { $number } min
kilometres = { $number } km
metres = { $number } m
percent = { $number }%
under = minder dan { $amount }
over = meer dan { $amount }
from_to = { $start } tot { $end }
from_day_to_day = { $first } tot { $last }
part_of_all = { $part } van { $all }
name_and_detail = { $name }: { $detail }
couriers =
    { $count ->
        [one] { $count } koerier
       *[other] { $count } koeriers
    }
amount_unknown = onbekend
euros = € { $number }
money = { $number } { $currency }
points = { $number } pt
range = { $low } tot { $high }

## The parts of a shift

working = Werken
waiting = Wachten
waiting_at_restaurants = Wachten bij restaurants
waiting_between_orders = Wachten tussen bestellingen
unknown = Onbekend
off_duty = Buiten dienst
deliveries = Leveringen
label_restaurant = Restaurant
label_customer = Klant
label_other = Andere
other_stop = Andere stop
activity_riding_empty = Leeg rijden
activity_at_restaurants = Bij restaurants
activity_at_restaurant = Bij een restaurant
activity_delivering = Leveren
activity_at_customers = Bij klanten
activity_at_customer = Bij een klant
activity_idle = Tussen bestellingen

## Why time is unknown

gap_no_fixes = geen gps
gap_coarse_location = locatie te onnauwkeurig
gap_position_jumped = positie versprongen
gap_interrupted = opname onderbroken
gap_location_off = locatie uitgeschakeld
gap_battery_saver = batterijbesparing
gap_no_permission = geen toestemming voor locatie
gap_long_stay = meer dan een uur op één plek, misschien een pauze
gap_distance_filter = de afstandsfilter van de logger verbergt deze tijd, wellicht een stop

## What an analysis lacked

warning_no_map = Geen enkele kaart dekt deze shift, dus restaurants en klanten zijn moeilijker te onderscheiden.
warning_outside_map = Sommige stops liggen buiten de kaart en kregen hun label zonder kaart.
warning_no_accelerometer = Er zijn geen gegevens van de versnellingsmeter, dus stappen en rijden zijn alleen met gps onderscheiden.
warning_accelerometer_holes = De versnellingsmeter ontbreekt voor een deel van de shift.
warning_sparse_fixes = Er zit veel tijd tussen de posities, dus korte afgiftes zijn niet te zien en de afstand valt te kort uit.
warning_coarse_location = De meeste posities zijn te onnauwkeurig. Staat de exacte locatie uit?
warning_mock_fixes = Sommige posities zijn als neplocatie gemarkeerd, zoals ook die van een bluetoothontvanger.
warning_on_foot = De koerier lijkt geen voertuig te hebben, dus bezoeken zijn moeilijker te vinden en te timen.
warning_not_delivery_work = Dit lijkt geen koerierswerk, dus de ophalingen en afgiftes kunnen gewone boodschappen zijn.

## Files that cannot be used

file_problem = { $file }: { $problem }
file_line_problem = { $file }, regel { $line }: { $problem }
system_not_found = dit bestand of deze map bestaat niet
system_denied = het systeem geeft geen toegang
system_full = de schijf is vol
recording_no_fixes = de opname bevat geen enkele positie
recording_too_long = de opname beslaat { $hours } uur en de limiet is { $limit }: splits ze op in shifts
model_wrong_kind = dit is geen model van Doorstep
pack_wrong_kind = dit is geen kaartpakket van Doorstep
model_damaged = dit model is beschadigd of onvolledig: haal het opnieuw op of maak het opnieuw
pack_damaged = dit kaartpakket is beschadigd of onvolledig: haal het opnieuw op of maak het opnieuw
model_newer = dit model heeft formaatversie { $found } en deze uitgave leest tot versie { $supported }: werk Doorstep bij
pack_newer = dit kaartpakket heeft formaatversie { $found } en deze uitgave leest tot versie { $supported }: werk Doorstep bij
model_unknown_feature = dit model heeft het kenmerk “{ $feature }” nodig, dat deze uitgave niet berekent: hertrain het of werk Doorstep bij
journal_wrong_kind = dit is geen shiftlogboek van Doorstep, of het breekt al bij het begin af
journal_newer = dit shiftlogboek heeft formaatversie { $version }, die deze uitgave niet kan lezen: werk Doorstep bij
journal_damaged = dit shiftlogboek is beschadigd bij byte { $byte } en wordt dus niet gebruikt: exporteer het opnieuw als het een kopie is
journal_too_large = dit shiftlogboek overschrijdt de limiet van 2 miljoen metingen of 20.000 andere vermeldingen
workbook_unreadable = dit is geen tekst en geen .xlsx-werkmap: bewaar het blad als CSV, of kopieer en plak de cellen
workbook_too_large = deze werkmap heeft meer dan { $rows } rijen, { $columns } kolommen of { $megabytes } MB: houd alleen de nodige rijen over
labels_malformed = dit is geen labelbestand: { $cause }
labels_newer = dit labelbestand heeft versie { $found } en deze uitgave leest tot versie { $supported }: werk Doorstep bij
labels_misspelt = de sleutel "{ $key }" is onbekend: schrijf "{ $known }" als je dat bedoelt, of kies een naam die er minder op lijkt
labels_bad_span = de periode die begint op { $start } is leeg of overlapt met de volgende
extract_not_pbf = dit is geen uittreksel van OpenStreetMap in het formaat .osm.pbf
extract_cut_off = dit uittreksel is onvolledig: download het opnieuw
extract_damaged = dit uittreksel is beschadigd of niet met zlib gecomprimeerd: download het opnieuw
extract_unsupported = dit uittreksel gebruikt de functie “{ $feature }”, die Doorstep niet leest: gebruik een gewoon uittreksel
extract_outside = het kader ligt buiten dit uittreksel, dat { $bounds } dekt (west,zuid,oost,noord)
extract_no_streets = dit uittreksel heeft geen straten in het gevraagde gebied

## One shift, as a table or a page

shift_nothing_seen = Geen enkel deel van deze shift heeft bruikbare gegevens. Dat betekent niet dat er niet gewerkt is.
counts_as_working = werken
counts_as_waiting = wachten
counts_as_neither = geen van beide
counts_as = telt als: { $total }
basis_model = model { $percent }%
basis_rules = regels (model { $percent }%)
basis_person = een persoon
shift_deliveries_in_part = { $whole }, en { $partial } deels gezien
shift_halts =
    { $count ->
        [one] { $count } verkeersstop van { $longest } telt als werken.
       *[other] { $count } verkeersstops tellen als werken: samen { $total }, de langste { $longest }.
    }
clock_other_day = { $time } { $days }d
clock_two_offsets = { $first }, daarna { $last }
shift_times_are_in = Tijdzone: { $zone }.
shift_note = Opmerking: { $note }
shift_title = Shift van { $day }
shifts =
    { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }
shift_show_stop = Toon stop { $number } op de kaart
shift_file = Bestand: { $file }
shift_fixes_and_model = Gebruikte posities: { $fixes }. Model: { $model }.
shift_stop_basis = Stop { $number } is gelabeld door: { $basis }.
shift_share = { $share } van de shift
shift_near = bij { $places }
shift_of_which_delivery = waarvan levertijd
stop_pickup = Ophaling
stop_hand_over = Afgifte
stop_wait = Wachten tussen bestellingen
stop_with_order = Stop met een bestelling aan boord
shift_no_stops = Er zijn geen ophalingen, afgiftes of wachttijden gevonden.
column_from = Van
column_to = Tot
column_length = Duur
column_what = Wat
column_labelled_by = Gelabeld door
map_none = Geen kaart, dus geen straten.
map_streets_damaged = De straten van de kaart zijn beschadigd.
map_no_streets = De kaart heeft hier geen straten.
shift_how_it_counts = Een ophaling telt als wachten, van het afstappen tot het wegrijden. Een afgifte telt als werken, net als elke stop met een bestelling aan boord.
shift_can_be_wrong = Doorstep leidt deze labels af uit de sensoren van een gsm en kan zich vergissen. Tijd zonder bruikbare gegevens staat als onbekend vermeld en wordt nooit geraden. Sensoren zien niet wanneer een bestelling is aanvaard, dus deze pagina zegt niet welke tijd betaald is. Elke duur is op de seconde afgerond.
shift_is_private = Deze pagina toont waar klanten wonen. Let op aan wie je ze geeft.
column_shift = Shift
keep_in_mind = Om te onthouden
stops_heading = Stops
column_stop = Stop
column_counts_as = Telt als
shift_not_sure = (niet zeker)
shift_details = Details
map_nothing = Er is geen route of stop om te tekenen.
map_description = Kaart van de route en de stops
map_too_wide = Te breed om op schaal te tekenen
map_halt = Verkeersstop
shift_no_timeline = De opname heeft geen duur, dus er is geen tijdlijn.
shift_timeline = Tijdlijn
shift_totals = Totalen
shift_delivery_time = Levertijd
shift_distance = Afstand
shift_whole = Hele shift
shift_neither = Geen van beide

## Figures over many shifts

simulated_data = Gesimuleerde gegevens.
simulated_warning = Achter deze cijfers zit geen echte koerier. Citeer ze niet.
figures_result = Resultaat
couriers_heading = Koeriers
shifts_heading = Shifts
figures_hours_on_duty = Uren in dienst
method_title = Hoe dit gemeten is
method_phone = De gsm van elke koerier registreerde positie en beweging. Een programma vond de stops en labelde elke stop als restaurant, klant of iets anders. Het kan zich vergissen.
method_interval = Dit volgt uit het om beurten weglaten van elke koerier, met de twijfel over de labels erbij. Het dekt niet dat wie deelnam kan verschillen van wie dat niet deed.
method_paid = Een gsm ziet niet wanneer een bestelling is aanvaard, dus de cijfers zeggen niet welke tijd betaald is.
report_counting = Geteld
report_hours = Uren
couriers_unknown = een onbekend aantal koeriers
couriers_at_least =
    minstens { $count ->
        [one] { $count } koerier
       *[other] { $count } koeriers
    }
or_more = { $number } of meer
figures_lead = Van { $hours } uur dienst door { $couriers } ging { $at_restaurants } naar wachten bij restaurants en { $idle } naar wachten tussen bestellingen.
figures_interval = 95%-interval: { $range }
figures_hours = { $hours } uur
figures_no_interval = Er is geen interval, want daarvoor zijn minstens { $fewest } koeriers nodig. Deze cijfers zeggen niets over andere koeriers.
method_parts = { $at_restaurants } loopt van het afstappen tot het wegrijden, dus binnengaan en inpakken horen erbij. { $idle } is elke andere stop zonder bestelling aan boord, behalve verkeersstops van minder dan drie minuten. { $working } is rijden, met of zonder bestelling, en afgeven.
method_unknown = { $unknown } is tijd zonder bruikbare gegevens, of een verblijf van meer dan een uur dat niemand heeft verklaard. Die tijd wordt nooit geraden en kan deels wachttijd zijn. Aangeduide pauzes tellen niet mee; een kortere pauze die niet is aangeduid, telt als wachten tussen bestellingen.
report_title = Hoe lang koeriers wachten
report_all_simulated = Hier is elke shift gesimuleerd en als nagekeken gemarkeerd.
report_all_checked = In elke shift overliep een persoon de twijfelachtige stops en een steekproef van de andere.
report_some_unchecked =
    In een nagekeken shift overliep een persoon de twijfelachtige stops en een steekproef van de andere. De labels van { $count ->
        [one] { $count } niet-nagekeken shift
       *[other] { $count } niet-nagekeken shifts
    } steunen op model { $model }.
report_checked_share = Nagekeken deel van de uren
report_some_shifts =
    { $some } van { $all ->
        [one] { $all } shift
       *[other] { $all } shifts
    }
all_shifts = Alle shifts
report_checked_alone = Alleen nagekeken shifts
report_day = Werk van { $day }
report_days = Werk van { $first } tot { $last }
report_written = Opgesteld op { $day } om { $time }

## Recordings that are refused

import_unreadable = kan niet gelezen worden: { $cause }
import_no_recording = bevat geen opname: geen shiftlogboek, geen track in GPX, FIT, TCX of KML, geen export van Google Tijdlijn of OwnTracks en geen CSV-bestand met de kolommen time, lat en lon
import_several = bevat { $count } opnames die niet op elkaar aansluiten ({ $names }); geef ze elk apart
import_too_many_recordings = bevat meer dan { $limit } opnames, de limiet voor een map of zip; geef ze elk apart
import_too_many_files = bevat meer dan { $limit } bestanden, de limiet voor een map of zip; geef elke opname apart
import_nested = is een zip in een zip; pak de buitenste uit en geef de binnenste zip zelf
import_bad_archive = is een beschadigde of niet-ondersteunde zip of gzip ({ $cause }); exporteer opnieuw of pak het bestand eerst uit
import_too_large = is uitgepakt groter dan 2 GB, de limiet voor een zip; exporteer alleen locatie en versnellingsmeter
import_false_size = is groter dan de zip aangeeft, dus de zip is beschadigd of groter dan de limiet van 2 GB; exporteer opnieuw
import_endless = loopt meer dan 1 MB door zonder nieuwe rij of nieuw element; staat er een aanhalingsteken open?
import_file_too_large = is groter dan { $limit } MB, de limiet voor dit soort bestand; exporteer een kortere periode
import_too_many_points = heeft meer dan { $millions } miljoen rijen of punten, de limiet voor een opname; exporteer een kortere periode
import_too_deep = nest zijn elementen meer dan { $limit } niveaus diep, de limiet voor een opname; exporteer opnieuw
import_bad_xml = is geen correcte XML; exporteer de track opnieuw
import_bad_json = is geen correcte JSON; exporteer opnieuw
import_bad_fit = is een beschadigd FIT-bestand; kopieer het opnieuw van het toestel of exporteer de rit als GPX
import_planned_route = is een geplande route, geen opgenomen rit; exporteer de activiteit
import_uneven_kml = een KML-track heeft niet evenveel tijden als plaatsen; exporteer opnieuw, of als GPX
import_long_kml = een KML-track heeft meer dan een miljoen punten, de limiet; exporteer een kortere periode, of als GPX
table_empty = is leeg
table_no_header = heeft geen koprij met de kolommen { $columns }
table_two_columns = twee kolommen heten { $column }; verwijder of hernoem er een
table_header_changes = een tweede koprij heeft andere kolommen dan de eerste; bewaar elke tabel als apart bestand
table_too_many_cells = de rij heeft meer cellen dan de koprij: twee rijen lopen in elkaar, of er staan decimale komma’s tussen komma’s; herstel de rij of bewaar met puntkomma’s
table_open_quote = een aanhalingsteken wordt geopend en niet gesloten; verwijder het
table_not_a_number = de waarde van { $column } is geen gewoon getal; verbeter ze of laat ze leeg
table_thousands = de waarde van { $column } lijkt een scheidingsteken voor duizendtallen te hebben; bewaar ze zonder
table_unknown_unit = de eenheid van { $column } is onbekend; gebruik seconden, graden, meter, m/s en m/s^2
table_in_gravities = de versnellingen lijken in g te staan, niet in m/s^2; noem de kolommen dan x (g), y (g), z (g)
time_unreadable = het tijdstip is onleesbaar: het zijn geen Unix-seconden en het is geen volledige datum met uur zoals 2026-06-01T19:00:05+03:00
time_missing = geen enkel punt heeft een tijdstip, dus dit toont een route maar geen shift; exporteer met tijden
time_no_zone = het tijdstip heeft geen tijdzone of UTC-verschil; zeg waar het is opgenomen, zoals in --timezone Europe/Brussels
time_day_or_month = de datum is dubbelzinnig: de dag of de maand kan eerst staan; schrijf het jaar eerst, zoals in 2026-06-01
time_short_year = de datum is dubbelzinnig zonder jaartal van vier cijfers; schrijf hem zoals 2026-06-01
time_repeated_hour = deze lokale tijd is dubbelzinnig: hij komt twee keer voor bij het einde van de zomertijd; schrijf de tijden met hun UTC-verschil, of in UTC
time_skipped_hour = deze lokale tijd bestaat niet, want in dat uur begint de zomertijd; controleer --timezone
time_rounded = de tijden zijn afgerond, op hele minuten of zoals in 1.78E+09, wat een rekenblad doet bij het bewaren; gebruik het originele bestand
time_day_numbers = de tijden zijn dagnummers van een rekenblad; maak ze op als datums met seconden
time_broken_anchors = een START of PAUSE ontbreekt of is beschadigd, dus de metingen krijgen geen tijdstip; exporteer opnieuw
place_missing = bevat geen posities; stond de locatie aan tijdens de opname?
place_out_of_range = de coördinaten vallen buiten het bereik (lat binnen ±90, lon binnen ±180); zijn de kolommen verwisseld, of liet een rekenblad het decimaalteken vallen?
place_two_tracks = twee tracks overlappen: ze lopen op dezelfde tijden ver uit elkaar, zoals op { $time }; bewaar elk als apart bestand
place_rounded = de coördinaten zijn afgerond op drie decimalen of minder, wat stops verbergt; gebruik het originele bestand
foreign_picture = is een afbeelding en bevat geen track; exporteer de rit uit de app als GPX, FIT of CSV
foreign_video = is een video of geluid en bevat geen track; exporteer de rit uit de app als GPX, FIT of CSV
foreign_document = is een document of webpagina en bevat geen track; exporteer de rit uit de app als GPX, FIT of CSV
foreign_workbook = is een werkmap van een rekenblad; exporteer de opname als CSV
foreign_archive = is een { $ending }-archief, en alleen zip en gzip worden geopend; pak het eerst uit
foreign_database = is de databank van een app; exporteer de opname uit die app als CSV of GPX
foreign_map = is een kaart, geen opname; geef ze aan “Kaart toevoegen”, of aan `doorstep map build` of --map
foreign_nmea = is een NMEA-log, dat niet gelezen wordt; zet het om naar GPX, bijvoorbeeld met GPSBabel
foreign_geojson = is GeoJSON, dat niet gelezen wordt; exporteer de track als GPX of CSV
foreign_sensor_logger = is de JSON-export van Sensor Logger, die niet gelezen wordt; exporteer in de app als zip met CSV-bestanden
foreign_accelerations = bevat versnellingen en geen posities; geef het samen met zijn gps.csv of Location.csv
foreign_unknown = heeft geen formaat dat Doorstep leest; exporteer de rit uit de app als GPX, FIT, TCX, KML of CSV
import_not_a_file = het is geen gewoon bestand en geen map

## Remarks on a recording

skipped_cut_off =
    { $count ->
        [one] { $count } afgebroken regel overgeslagen (regel { $line })
       *[other] { $count } afgebroken regels overgeslagen (vanaf regel { $line })
    }
skipped_header =
    { $count ->
        [one] { $count } herhaalde koprij overgeslagen (regel { $line })
       *[other] { $count } herhaalde koprijen overgeslagen (vanaf regel { $line })
    }
skipped_no_time =
    { $count ->
        [one] { $count } punt zonder tijdstip overgeslagen (regel { $line })
       *[other] { $count } punten zonder tijdstip overgeslagen (vanaf regel { $line })
    }
skipped_no_value =
    { $count ->
        [one] { $count } punt met een ontbrekende waarde overgeslagen (regel { $line })
       *[other] { $count } punten met een ontbrekende waarde overgeslagen (vanaf regel { $line })
    }
skipped_no_label =
    { $count ->
        [one] { $count } aantekening zonder label overgeslagen (regel { $line })
       *[other] { $count } aantekeningen zonder label overgeslagen (vanaf regel { $line })
    }
skipped_offline =
    { $count ->
        [one] { $count } punt offline, dus buiten dienst, overgeslagen (regel { $line })
       *[other] { $count } punten offline, dus buiten dienst, overgeslagen (vanaf regel { $line })
    }
note_unanchored = deze export van phyphox mist meta/time.csv en begint dus in 1970: datum en uur zijn onbekend, en pauzes in de opname zijn niet te zien
note_relative_times = de tijden zijn te klein voor Unix-tijden en zijn gelezen als seconden sinds 1970: datum en uur zijn onbekend
note_coarse_places = de coördinaten zijn afgerond op vier decimalen of minder, dus de stops zijn minder nauwkeurig
note_no_motion = { $file }: leverde geen beweging op; daarvoor zijn tijdens de posities vier metingen per seconde nodig, getimed tot op een fractie van een seconde
note_unused = { $file }: niet gelezen
note_unknown_zone = de tijdzone van de opname is onbekend; geef ze op met --timezone
note_journal_cut_off = het logboek is aan het einde afgebroken of beschadigd en is tot daar gelezen (weggelaten bytes: { $bytes })
note_unfinished = het logboek is niet beëindigd, dus de shift loopt tot de laatste meting en kan langer geduurd hebben
note_unconfirmed_end = de shift is als vergeten afgesloten en het einde is niet bevestigd, dus wat na de laatste levering komt, telt als buiten dienst
note_cut_off = { $file }: is afgebroken en is tot daar gelezen
note_week_rollover = datums die 7.168 dagen te vroeg waren, zoals een ontvanger ze geeft na de omslag van de gps-weekteller, zijn hersteld (posities: { $fixes })
note_speed_in_kmh = uit de posities blijkt dat de snelheden in km/u staan, dus ze zijn omgerekend
note_false_speed = de posities spreken de snelheden tegen, dus die worden niet gebruikt
note_distance_filter = de logger lijkt een afstandsfilter te hebben: hij schrijft pas na { $metres } m of meer en zwijgt dus bij elke stop, zodat veel stops onbekende tijd zijn; zet die filter op 0
note_only_an_outline = de export bevat alleen Googles schets van de route, op de minuut getimed, dus korte stops zijn niet te zien
note_outline_not_read = alleen de dagen met posities van de gsm zelf zijn gelezen, Googles schets van de andere dagen niet
note_joined = { $files } aansluitende bestanden zijn samengevoegd
note_cut_out = dit is shift { $number } van { $of } in een opname van meer dan 72 uur, die geknipt is bij rustperiodes van drie uur of meer; die periodes, en wat daartussen nooit rijdt, horen bij geen enkele shift
note_no_zone = de opname vermeldt geen tijdzone, dus de tijden volgen de klok van deze computer; geef die van de koerier op met --timezone
note_unused_list = de lijst “{ $key }” in de labels zegt Doorstep niets en wordt niet gebruikt
note_no_pseudonym = Deze shift heeft geen pseudoniem, dus een rapport kan niet zeggen hoeveel koeriers er zijn.
note_add_accelerometer = De cijfers kunnen er ver naast zitten. Hoort er een accel.csv bij de opname, voeg dan de twee bestanden samen toe.
note_replaces = Deze opname bevat meer van de rit dan { $other } en neemt dus de plaats en de labels daarvan over. De andere is nu weggehaald.
note_follows_on = Deze opname lijkt één shift te vormen met { $other }. Apart gaat een levering ertussen verloren: haal beide weg en voeg ze samen toe.
caveat_skipped = Een deel van een bestand was beschadigd of onvolledig en is overgeslagen.
caveat_no_date = De datum is onbekend, en pauzes in de opname zijn niet te zien.
caveat_rounded = De posities zijn afgerond, dus de stops zijn minder nauwkeurig.
caveat_unused = Een bestand bij de opname is niet gebruikt.
caveat_no_end = De koerier heeft niet gezegd wanneer de shift eindigde.
caveat_rollover = Datums die 7.168 dagen te vroeg waren, zijn hersteld.
caveat_speeds = De snelheden pasten niet bij de posities en zijn omgerekend of niet gebruikt.
caveat_silent = De logger zweeg bij stops, dus die zijn minder nauwkeurig.
caveat_outline = De route is maar een schets, op de minuut getimed.

## Retraining

learn_too_few = de shifts hebben te weinig gelabelde stops om van te leren: er zijn restaurants, klanten en andere stops nodig
learn_nothing_checked = er is geen nagekeken shift met een stop om van te leren: label enkele stops en markeer hun shift als nagekeken
learn_no_shifts = er is geen gelabelde shift om te beoordelen
learn_already_learned = { $file }: het model heeft van deze shift geleerd, dus de score zou geflatteerd zijn: geef shifts die het niet gezien heeft
learn_failed = het trainen van de bomen is mislukt: { $cause }
comparison_left_out = Bij weggelaten koeriers
comparison_current = Huidig model
comparison_new = Nieuw model
comparison_method = Hoe ze vergeleken zijn
model_bundled = het meegeleverde model
verdict_same = Er is niets veranderd
verdict_better = Het nieuwe model is beter
verdict_worse = Het nieuwe model is slechter
verdict_too_few = Te weinig shifts om te oordelen
advice_same = Het huidige model heeft van precies deze shifts geleerd, dus het nieuwe is hetzelfde.
advice_one_courier = Alle nagekeken shifts zijn van één koerier of hebben geen pseudoniem, dus niemand kon voor een test weggelaten worden. Houd het huidige model en kijk shifts van minstens vijf koeriers na.
advice_better = Dat is meer dan toeval. Gebruik het nieuwe model.
advice_worse = Dat is meer dan toeval. Houd het huidige model en zoek foute labels in de nagekeken shifts.
advice_nothing_to_learn = De nagekeken labels tonen niets wat het huidige model telkens fout doet. Houd het huidige model.
advice_more_couriers = Voor een oordeel zijn minstens vijf koeriers nodig. Houd het huidige model en kijk shifts van meer koeriers na.
advice_more_shifts = Dat kan toeval zijn. Houd het huidige model en kijk meer shifts na.
comparison_stranger = Het is niet bekend van welke shifts het huidige model geleerd heeft. Als deze daarbij zijn, lijkt het beter dan het is.
comparison_retrained = Waar het huidige model van die koeriers geleerd had, is het ook zonder hen opnieuw getraind.
comparison_folds = De koeriers zijn om beurten weggelaten, in hoogstens tien groepen. Telkens is een model op de rest getraind en op de weggelaten koeriers getest. Het nieuwe model zelf heeft van hen allemaal geleerd.
comparison_wrong = Een stop is fout als hij een ander label heeft dan in de nagekeken shift. Een gemist of verzonnen bezoek is ook fout.
comparison_luck = Een model heet alleen beter of slechter als toeval hoogstens één keer op twintig zo’n grote voorsprong zou geven. Elke koerier telt als één getuige, want de stops van één koerier lijken op elkaar.
comparison_bias = In een nagekeken shift houden de zekere stops het label van het model dat toen in gebruik was. Daarvan wordt niets geleerd, maar ze tellen wel mee in de score, wat dat model licht bevoordeelt.
score_stops = Juiste stops
score_restaurants = Herkende restaurants
score_customers = Herkende klanten
score_invented = Andere stops aangezien voor een bezoek
score_waiting = Fout in de totale wachttijd
score_delivery = Fout in de totale levertijd
unlearned_no_labels = Weggelaten, want zonder labels: { $file }
unlearned_unchecked = Weggelaten, want niet nagekeken: { $file }
unlearned_mock = Weggelaten, want met neplocaties: { $file }
unlearned_twice = Weggelaten, want dubbel aanwezig: { $file }
unlearned_unreadable = Weggelaten, want onleesbaar: { $why }
model_named = model { $id }
standing_better = Het was beter dan { $against }.
standing_worse = Het was slechter dan { $against }.
standing_too_few = Te weinig shifts om het van { $against } te onderscheiden.
standing_not_compared = Het is niet vergeleken met het model dat nu in gebruik is en kan slechter zijn.
standing_against_current = Dat is het model in gebruik.
standing_superseded = Intussen is een nieuwer model getraind: volg het oordeel daarover.
verdict_errors =
    Van { $stops ->
        [one] { $stops } stop
       *[other] { $stops } stops
    } van koeriers van wie het niet geleerd had, heeft het nieuwe model er { $new } fout en het huidige ({ $against }) { $current }.
verdict_dated = Dit is het oordeel van { $day }, tegenover { $against }. Het zegt niets over modellen die sindsdien getraind of in gebruik genomen zijn.
comparison_title = Een nieuw model tegenover het huidige
comparison_ids = Nieuw: { $new } · Huidig: { $current }
comparison_by_courier =
    Het nieuwe model maakt minder fouten bij { $fewer ->
        [one] { $fewer } koerier
       *[other] { $fewer } koeriers
    }, meer bij { $more } en evenveel bij { $equal }.
learned_none_simulated = geen enkele als gesimuleerd gemarkeerd
learned_simulated = waarvan { $count } gesimuleerd
learned_from =
    Het leerde van { $shifts ->
        [one] { $shifts } nagekeken shift
       *[other] { $shifts } nagekeken shifts
    } ({ $simulated }) van { $couriers }, boven op wat het meegeleverde model weet.
learned_left_out =
    Het liet { $count ->
        [one] { $count } andere shift
       *[other] { $count } andere shifts
    } weg.

## A folder of shifts

folder_bad_pack = { $cause }. Haal het weg, of verplaats het bestand uit de map, om verder te gaan
folder_damaged = dit bestand is beschadigd of komt van een latere uitgave: { $cause }
folder_not_a_file = dit is een map, en er is een bestand nodig
folder_too_large = met meer dan { $limit } MB is dit niet het soort bestand dat hier nodig is
folder_not_a_pack = dit is een uittreksel van OpenStreetMap; `doorstep map build` maakt er een kaartpakket van
folder_no_such_shift = die shift staat niet in de map
folder_orphaned = de opname ontbreekt, maar de labels zijn er: zet ze terug of wis de labels
folder_foreign_labels = geen enkel label valt binnen de tijd van de opname; horen ze bij een andere shift of tijdzone?
folder_unknown_zone = “{ $zone }” is geen tijdzone: geef een IANA-naam zoals Europe/Brussels
folder_changed_elsewhere = de labels zijn elders gewijzigd, misschien in een ander tabblad, dus deze wijziging is niet bewaard
folder_duplicate = de map bevat deze rit al, als { $other }
folder_part_duplicate = de map bevat al een deel van deze rit, als { $other }, en de overige { $length } van dit bestand zitten in geen enkele shift: voeg een opname van de hele rit toe
folder_duplicate_map = de map bevat deze kaart al, als { $other }
folder_altered = de bestanden zijn niet meer die van bij het toevoegen, dus de shift wordt niet gebruikt: zet de originelen terug, of haal de shift weg en voeg hem opnieuw toe (`doorstep fixtures check --accept` aanvaardt hem zoals hij is)
folder_many_shifts = de opname beslaat meer dan 72 uur: geef ze aan “Opnames toevoegen” of `doorstep fixtures add`, die ze in shifts splitsen, en haal ze hier weg
folder_never_travels = de opname beslaat meer dan 72 uur zonder verplaatsing en kan dus niet in shifts gesplitst worden
folder_labels_of_nothing = deze labels zijn niet toegevoegd: kies ze samen met hun eigen opname, en geen andere van die tijd
folder_nothing_to_cut_to = er is geen opname om de kaart op bij te snijden: voeg er eerst een toe
omitted_altered =
    Weggelaten: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (gewijzigd sinds het toevoegen).
omitted_unreadable =
    Weggelaten: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (onleesbaar).
omitted_mock =
    Weggelaten: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (neplocaties).
omission_mock = { $file }: neplocaties
omitted_simulated =
    Weggelaten: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (afkomstig van een simulator).
omission_simulated = { $file }: afkomstig van een simulator
omitted_no_time =
    Weggelaten: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (geen tijd in dienst).
omission_no_time = { $file }: geen tijd in dienst
omitted_no_visit =
    Weggelaten: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (geen ophaling of afgifte te zien, en niet nagekeken).
omission_no_visit = { $file }: geen ophaling of afgifte te zien, en niet nagekeken
omitted_not_delivery_work =
    Weggelaten: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (lijkt geen koerierswerk, en niet nagekeken).
omission_not_delivery_work = { $file }: lijkt geen koerierswerk, en niet nagekeken
omitted_repeated =
    Weggelaten: { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } (zelfde tijd als een andere shift).
omission_repeated = { $file }: zelfde tijd als een andere shift
folder_nothing_to_count = hier is geen shift die een rapport kan meetellen
report_not_a_shift = Geen shift: { $why }
report_left_out = Weggelaten: { $why }
caveat_no_pseudonym = Geen pseudoniem zegt van wie de shift is.
and_more = { $names } en nog { $more }

## Checking a shift

edit_no_such_stop = die stop is er niet meer
edit_no_next_stop = dit is de laatste stop, dus er is geen volgende om mee samen te voegen
edit_far_apart = de volgende stop begint { $length } na het einde van deze, en al die tijd zou bij de stop gaan horen
edit_over_long_stay = dat zou overlappen met een verblijf van meer dan een uur: zeg eerst of dat wachten of een pauze was
edit_changed_since = dat is sindsdien opnieuw gewijzigd, misschien in een ander tabblad, en blijft dus zoals het is
edit_too_short = een stop moet minstens { $seconds } seconden duren en binnen de shift vallen
edit_over_stop = dat zou overlappen met een andere stop: voeg de twee samen, of verplaats eerst de rand daarvan
edit_over_break = dat zou overlappen met tijd buiten dienst
edit_unanswered = de shift kan nog niet als nagekeken gelden; nog te labelen stops: { $count }
edit_long_name = een pseudoniem of platform telt hoogstens 100 tekens

## A platform’s times

times_too_large = dit is groter dan 2 MB: houd alleen de rijen van deze shift over
times_in_file = in het bestand: { $problem }
times_none = er is geen tijdstip gevonden: geef één bestelling per regel, zoals 18:04 18:21
times_line = regel { $line }: { $problem }
times_two_columns = de kolommen “{ $first }” en “{ $second }” kunnen allebei bedoeld zijn: verwijder er een
times_unknown_column = het is niet duidelijk wat de tijden in de kolom “{ $column }” zijn: noem de kolommen Opgehaald en Geleverd
times_day_or_month = de datums kunnen met de dag of de maand eerst gelezen worden: schrijf ze zoals 2026-06-01
times_elsewhere = geen van de { $count } tijden valt in deze shift, die loopt van { $start } op { $day } tot { $end }
line_unreadable = een tijdstip of datum is onleesbaar: schrijf ze zoals 18:04 en 2026-06-01
line_unclear = het is niet duidelijk welk tijdstip wat is: geef een ophaling en dan de levering, of een koprij die ze benoemt
line_which_day = het is niet duidelijk welke dag dit is: schrijf de datum, of houd alleen de dag van deze shift over
line_hours_apart = er liggen uren tussen ophaling en levering: ontbreekt er een “pm” of een datum?
line_backwards = de levering komt vóór de ophaling
line_no_such_date = die datum bestaat niet
line_repeated_hour = de klok toonde dit tijdstip twee keer in de shift: schrijf het zoals 2026-10-25T03:15+02:00
times_picked_up = Opgehaald { $time }
times_delivered = Geleverd { $time }

## Why the model chose a label

reason_lasted = De stop duurde { $length }.
reason_walked = De koerier stapte ongeveer { $length }, tot { $distance } ver.
reason_indoors = De gps was { $length } lang zwak, zoals binnen.
reason_food_at_edge = De dichtstbijzijnde eetzaak ligt op { $from_middle } van het midden van de stop en op { $from_edge } van de rand.
reason_food_near = De koerier kwam tot op { $distance } van een eetzaak.
reason_signal = Er staat een verkeerslicht op { $distance }.
reason_rides = De ritten ervoor en erna waren { $before } en { $after } lang.
reason_got_off = De koerier lijkt afgestapt te zijn, maar ging nauwelijks te voet.
reason_stayed_on = De koerier lijkt niet afgestapt te zijn.
reason_outdoors = De gps bleef goed, zoals buiten.
reason_no_food = De kaart heeft geen eetzaak binnen 150 m.
reason_junction = De stop ligt aan een kruispunt zonder verkeerslicht.
reason_no_junction = De stop ligt niet aan een verkeerslicht of kruispunt.
reason_turned_back = De koerier vertrok langs dezelfde weg.
reason_turned = De route verandert hier van richting.
reason_straight_on = De koerier reed in dezelfde richting verder.
reason_returned = De koerier stopte hier ook op een ander moment van de shift.
reason_not_returned = De koerier maakte hier geen andere lange stop.
reason_first = Er gaat geen lange stop aan vooraf.
reason_last = Er volgt geen lange stop meer.

## The staff’s page

desk_cannot_serve = de pagina kan op deze computer niet aangeboden worden: { $cause }
desk_notices = Meldingen
desk_needs_javascript = Deze pagina heeft JavaScript nodig.
desk_old_address = Dit adres is verouderd. Gebruik het adres dat Doorstep bij de laatste start opende of toonde.
upload_cut_off = het bestand is niet volledig aangekomen: kies het opnieuw
desk_no_such_job = die taak is niet gestart
desk_nothing_to_undo = dit tabblad heeft niets om ongedaan te maken
desk_nothing_to_redo = dit tabblad heeft niets om opnieuw te doen
desk_cannot_undo = “{ $what }”: { $why }
desk_busy = er worden nog eerdere bestanden toegevoegd: probeer het zo meteen opnieuw
desk_needs_pseudonym = geef de koerier een pseudoniem
choose_a_file = kies een bestand
desk_map_elsewhere = { $file }: deze kaart reikt niet tot de plaats van de shifts in de map: is ze van een ander land?
desk_no_answer = Doorstep antwoordt niet. Staat het venster nog open? Elke eerdere wijziging is bewaard.
desk_files = Bestanden
desk_files_help = Opnames van één koerier: .shift, .zip, .csv, .gpx, .fit, .tcx, .kml, Google Tijdlijn of OwnTracks. Kies een gps.csv samen met zijn accel.csv, en de bestanden van één avond samen.
desk_pseudonym = Pseudoniem van de koerier
desk_pseudonym_help = Geen echte naam. Gebruik hetzelfde voor alle shifts van een koerier.
desk_not_a_real_name = Geen echte naam.
desk_zone = Tijdzone
desk_zone_help = Van de klok van de koerier. Alleen gebruikt als de opname ze niet vermeldt.
desk_add_recordings = Opnames toevoegen
desk_add = Toevoegen
desk_extract = Uittreksel van OpenStreetMap
desk_extract_help = Een bestand dat eindigt op .osm.pbf. download.bbbike.org heeft steden en download.geofabrik.de landen.
desk_cut_map = Het is van een heel land: houd alleen het gebied rond de shifts van deze map
desk_add_map = Kaart toevoegen
close = Sluiten
save = Bewaren
desk_dismiss = Sluiten
desk_adding = Toevoegen
desk_reading_map = Kaart lezen
desk_writing_report = Rapport schrijven
desk_title = Nakijken, hertrainen, rapporteren
desk_maps = Kaarten
desk_no_shifts = Nog geen shifts. Voeg de bestanden toe die testers je stuurden, en een kaart van hun stad.
courier = Koerier
desk_progress = Voortgang
remark_no_map = geen kaart
desk_ready = Klaar om als nagekeken te markeren
desk_none = geen
state_checked = ✓ Nagekeken
desk_why_a_map = Met een kaart zie je straten en restaurants, en raadt het model beter.
desk_open_report = Open het rapport
desk_report = Rapport
desk_write_report = Rapport schrijven
desk_report_help = Hoe lang koeriers wachten en wat ze verdienen, om af te drukken. Het noemt geen koerier en geen plaats.
desk_loading = Lezen…
desk_stopped_records = Je hebt het gestopt. De gegevens zijn toegevoegd, maar sommige shifts zijn er nog niet mee gelabeld. Voeg hetzelfde bestand opnieuw toe om dat af te maken.
desk_stopped = Je hebt het gestopt, en er is niets veranderd.
desk_stopping = Bezig met stoppen…
desk_stop_job = Stoppen
desk_adopted = Het labelt nu de niet-nagekeken shifts. Je eigen labels blijven zoals ze zijn.
desk_use_anyway = Toch gebruiken
desk_use_model = Dit model gebruiken
desk_in_use = ✓ In gebruik
desk_comparison = Vergelijking
desk_model_file = Bestand
desk_model_card = Fiche (Engels)
desk_back_to_bundled = Terug naar het meegeleverde model
desk_model_heading = Model
desk_retrain = Hertrainen
desk_remove = Weghalen
undo = Ongedaan maken
desk_delete_title = Een shift wissen
desk_delete_for_good = Definitief wissen
desk_put_back = Terugzetten
desk_delete = Wissen…
desk_removed_heading = Weggehaald
desk_added = { $file } is toegevoegd.
not_done = Niet gelukt:
cannot_be_read = Onleesbaar:
desk_stray = Geen shift, en ongemoeid gelaten: { $why }
desk_checked_count =
    { $checked } van { $all ->
        [one] { $all } shift
       *[other] { $all } shifts
    } nagekeken
desk_stops_open =
    { $count ->
        [one] { $count } stop
       *[other] { $count } stops
    } na te kijken
desk_map_twin = Ze staat naast { $other }: haal de kaart weg die je niet wilt.
desk_food_places =
    { $count ->
        [one] { $count } eetzaak
       *[other] { $count } eetzaken
    }
desk_unmapped =
    Voor { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } is er geen kaart.
desk_no_map_yet = Nog geen kaart.
desk_report_file = Het staat ook in de map, als { $file }.
desk_report_language = Taal van het rapport
desk_unlearned =
    Het leerde niet van { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }
desk_model_caution = Niets wijst erop dat dit nu het beste model is.
desk_use_model_question = Model { $id } gebruiken?
desk_model_title = Model { $id }
desk_model = model { $id }
desk_model_made =
    { $made }, uit { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    }.
desk_model_in_use = In gebruik: { $current }. Hertrainen leert alleen van nagekeken shifts, en de map heeft er { $checked }.
desk_removed = { $file } is weggehaald. Er is niets gewist.
desk_delete_warning = Dit wist de labels van { $file } en de kopie die Doorstep van de opname maakte. Dat kan niet ongedaan gemaakt worden.
desk_delete_left = { $file } staat nog in de map, met wat Doorstep er niet in zette. Wis dat zelf als je dat wilt.
remark_simulated = gesimuleerd
remark_mock = neplocaties: telt niet mee
remark_doubted = misschien geen koerierswerk: telt pas mee na het nakijken
remark_no_motion = geen versnellingsmeter: minder nauwkeurig

## The terms

terms_controller = { $name } is de verwerkingsverantwoordelijke voor je gegevens. Met vragen daarover kun je terecht bij { $contact }.
terms_unnamed_controller = De vakbond die je uitnodigde, is de verwerkingsverantwoordelijke voor je gegevens. Met vragen daarover kun je terecht bij wie je uitnodigde.
terms_usual =
    Je vakbond gebruikt de gegevens om in overleg en geschillen met platformen te tonen hoe lang koeriers werken en wachten. Hij ontvangt, onder een verzonnen naam: de tijden van je shifts, stops en leveringen, waarvoor elke stop diende, de restaurants waar je ophaalde, je correcties en antwoorden, je afstand bij benadering, en je stad, tijdzone, platformen en voertuig. Dat geldt ook voor de shifts die al op deze gsm staan.

    Je route en de adressen van je klanten blijven op deze gsm, tenzij je er zelf voor kiest een volledige opname te delen.

    Vakbondsmedewerkers zien alleen cijfers van vijf of meer koeriers. Wie de server beheert, kan lezen wat erop staat.
terms_zones = Bij een ophaling kan de server ook de buurt van het restaurant krijgen, een gebied van ongeveer 0,7 km².
terms_rights = Elke shift wordt binnen { $keep_days } dagen gewist. Je kunt op elk moment een kopie van je gegevens krijgen of ze wissen. Wissen gebeurt meteen. Uit een totaal dat medewerkers al gezien hebben, verdwijnt jouw deel bij de volgende reeks wijzigingen. Daarvoor zijn vijf koeriers nodig, zodat niemand kan afleiden wat jouw deel was. Edities van de cijfers die daarvoor al gepubliceerd zijn, blijven zoals ze zijn, ook nadat je je gegevens wist, tot hoogstens { $keep_days } dagen na hun publicatie. Ze bevatten alleen cijfers over vijf koeriers of meer en noemen niemand.

## What the server refuses

refusal_taken = deze shift is al door een andere koerier verstuurd
refusal_would_orphan = de server bewaart je gegevens nog als { $pseudonym }: sluit aan met een herstelcode, die je vakbond je voor die naam kan geven
refusal_too_many = te veel verzoeken: probeer het over { $seconds } s opnieuw
refusal_unavailable = de server kan dit nu niet doen: probeer het later opnieuw
refusal_too_large = dit is groter dan de limiet van { $bytes } bytes
too_large_for_a_phone = met meer dan { $megabytes } MB is dit te groot voor een gsm
refusal_unknown_token = de toegang van deze gsm is niet geldig: sluit opnieuw aan met je herstelcode, of vraag je vakbond een nieuwe
refusal_bad_invitation = deze uitnodiging is opgebruikt, verlopen of verkeerd getypt: vraag je vakbond een nieuwe
refusal_bad_recovery_code = deze herstelcode is verkeerd getypt of al gebruikt
refusal_stale_consent = de toestemming geldt niet voor de huidige voorwaarden van de server: lees ze opnieuw
refusal_unknown_pseudonym = geen enkele koerier heeft dat pseudoniem; de app toont het, en het begint met c-
refusal_not_an_asset = dit is geen model en geen kaartpakket
refusal_unfinished_recording = dit logboek is niet beëindigd, is afgebroken of ligt in de toekomst
refusal_recording_gone = deze opname is gewist of is ouder dan de bewaartermijn van de server
refusal_recording_erased = deze opname is gewist
refusal_recordings_full = de server bewaart al 2 GB aan opnames van deze koerier
refusal_no_recording = die opname bestaat niet
refusal_shift_erased = deze shift is gewist en wordt niet opnieuw aanvaard
refusal_shift_expired = deze shift is ouder dan de bewaartermijn van de server
refusal_overlap = een andere shift van deze koerier beslaat dezelfde tijd
refusal_shifts_full = de server bewaart al 3.000 shifts van deze koerier
refusal_not_found = op dit adres staat niets
refusal_wrong_method = dit adres kan niet op deze manier geopend worden
refusal_too_slow = de gegevens kwamen te traag binnen
refusal_cut_off = de gegevens zijn onderweg afgebroken

## The page of an invitation

join_your_union = Je vakbond
join_title = Je bent uitgenodigd
join_used_up = Deze uitnodiging is opgebruikt
join_used_up_advice = Als jij het was die ermee aansloot, hoef je niets meer te doen.
join_not_valid = Deze uitnodiging is niet geldig
join_not_valid_advice = Ze is verlopen, of de link is verkeerd getypt of onvolledig.
join_purpose = Een app op je gsm berekent hoeveel van elke shift je werkt en hoeveel je wacht. Ze verstuurt die tijden onder een verzonnen naam. Je route blijft op je gsm.
join_how = Zo doe je mee
join_ask_for_app = Wie je uitnodigde, kan je zeggen waar je ze vindt.
join_get_app = Download ze hier
join_copy = Als er niets gebeurt, kopieer dan deze link, en plak hem waar de app om de link van je vakbond vraagt:
join_terms = Waarmee je akkoord zou gaan
join_ask_again = { $union } kan je een nieuwe geven.
join_contact = Contact: { $contact }
join_lead = { $union } nodigt je uit om te helpen aantonen hoe lang koeriers wachten.
join_install = Installeer de app { $app }.
join_open = De uitnodiging openen in de app

## The server’s set-up

login_stale_form = dat formulier hoort bij een eerdere aanmelding, dus er is niets gewijzigd: open de pagina opnieuw
login_title = Voor vakbondsmedewerkers
login_wrong = Die naam en dat wachtwoord horen niet bij elkaar.
overview_title = Waar koeriers wachten
setup_title = Instellingen
overview_link = Overzicht
setup_needs_contact = geef zowel de naam van de vakbond als een contact
setup_needs_numbers = geef het aantal koeriers en dagen als gehele getallen vanaf 1
setup_line_too_long = dat is te lang voor één regel
setup_unsafe_link = de link naar de app moet een adres zijn dat met https:// begint
setup_platforms_too_long = de naam van een platform telt hoogstens 100 letters en de lijst hoogstens 1.500
setup_terms_too_long = de voorwaarden tellen hoogstens 20.000 letters
setup_step_address = 1. Het adres van de server
setup_step_map = 2. Een kaart van elke stad
setup_step_platforms = 3. De platformen
setup_step_terms = 4. De voorwaarden
setup_step_app = 5. De app
setup_step_invitation = 6. Koeriers uitnodigen
setup_step_exclusions = Een gsm buiten de cijfers houden
setup_address = Adres, zoals https://shifts.vakbond.example
setup_union_name = Naam van de vakbond
setup_contact = Contact, zoals een e-mailadres
setup_app_name = Naam van de app
setup_app_link = Link naar de app
setup_uses = Voor hoeveel koeriers
setup_days = Voor hoeveel dagen
setup_pseudonym = Pseudoniem, zoals de app het toont
login_name = Naam
login_password = Wachtwoord
log_in = Aanmelden
log_out = Afmelden
login_help = Wie deze server beheert, kan je een account of een nieuw wachtwoord geven.
server_ledger_behind = De server kan zijn register niet bijwerken, dus een herstel zou terugbrengen wat onlangs gewist is. Vraag de beheerder van de server om het log te bekijken.
setup_done = Klaar
setup_to_do = Te doen
saved = Bewaard.
setup_uploads = Ontvangen shifts
setup_no_uploads = Er is nog geen shift binnengekomen.
setup_few_uploads = Er zijn shifts binnengekomen, voorlopig van minder dan vijf koeriers.
setup_enough_uploads = Er zijn shifts binnengekomen, van vijf of meer koeriers.
setup_address_help = Gsm’s bereiken de server op dit adres, dat in elke uitnodiging komt. De beheerder van de server kent het.
setup_save_address = Adres bewaren
setup_map_pack = Kaartpakket
setup_publish_map = Kaart publiceren
setup_platforms_help = Gsm’s halen deze lijst op, zodat koeriers eruit kunnen kiezen. Een shift voor een platform dat er niet op staat, telt ook mee.
setup_platforms = Platformen, één per regel
setup_save_platforms = Platformen bewaren
setup_terms_help = Een koerier gaat hiermee akkoord voor er iets verstuurd wordt. Een wijziging geldt voor wie daarna aansluit.
setup_save_terms = Voorwaarden bewaren
setup_app_help = Een uitnodiging zegt koeriers welke app ze moeten installeren en waar ze die vinden.
setup_save_app = App bewaren
setup_invite = Uitnodiging maken
setup_exclusions_help = Dit dient bijvoorbeeld voor een testtoestel. De nieuwe shifts ervan komen in geen enkel cijfer. Wat al in een cijfer zit, verdwijnt eruit bij de volgende reeks wijzigingen van vijf koeriers, zodat de eigen cijfers nooit te zien zijn.
setup_count_again = Weer meetellen
setup_leave_out = Weglaten
setup_qr_code = De link als QR-code
setup_local_link = Deze link werkt alleen op de computer van de server zelf. Geef het adres op in stap 1.
language = Taal
did_not_work = Dat is niet gelukt
server_go_home = Naar het overzicht
server_clock_leapt = De klok van de server is { $days } dagen vooruitgesprongen, dus op basis daarvan wordt niets gewist of gepubliceerd. Staat de klok fout, zet ze dan juist. Staat ze juist, voer dan `doorstep admin trust-clock` uit of wacht op de volgende shifts van drie koeriers.
setup_unsafe_address = het adres van de server moet met https:// beginnen en mag geen parameters of gebruikersnaam bevatten
setup_next_week = Een week verschijnt de dinsdag erna, als minstens vijf koeriers erin gewerkt hebben. De volgende komt op { $day }.
setup_map_help = Gsm’s halen de kaarten op om restaurants van andere stops te onderscheiden en te benoemen. Een kaartpakket eindigt op .map en wordt met de opdracht “doorstep map build” uit OpenStreetMap gemaakt. Het vervangt een pakket met dezelfde naam.
setup_published = Gepubliceerd: { $maps }
setup_terms_begin = De voorwaarden beginnen met: { $start }
setup_terms_end = Ze eindigen met: { $end }
setup_wording = Tekst ({ $language })
setup_wording_help = Wijzig je de tekst, doe dat dan in elke taal. Een taal die je ongewijzigd of leeg laat, toont jouw tekst onvertaald, zodat iedereen met hetzelfde akkoord gaat.
setup_count_again_named = { $courier } weer meetellen
setup_shown_once = Ze wordt niet opnieuw getoond.
invitation_reach =
    Met deze uitnodiging { $uses ->
        [one] kan { $uses } koerier
       *[other] kunnen { $uses } koeriers
    } aansluiten, binnen { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }.

## The server’s overview

overview_period = Periode
overview_city = Stad
platform = Platform
overview_all_cities = Alle steden
overview_all_platforms = Alle platformen
overview_all_periods = Alle periodes
overview_when = Wanneer koeriers wachten
overview_weeks = Week per week
overview_restaurants = Restaurants volgens wachttijd
overview_deliveries = Levertijden
overview_counting = De laatste wijzigingen worden nog geteld. Herlaad zo meteen.
overview_not_offered = Die periode, die stad of dat platform staat niet in het overzicht.
overview_nothing = Hier is nog niets te tonen.
overview_too_narrow = Voor deze keuze werkten te weinig koeriers om ze apart te tonen.
overview_no_week = Geen enkele week heeft genoeg koeriers om de uren te tonen.
overview_hours_help = De uren volgen de klok van de koerier zelf. Een punt betekent: te weinig koeriers om te tonen.
overview_all = Alle
overview_show = Tonen
left_out_much = Ze zouden enkele koeriers herkenbaar maken of één koerier te veel gewicht geven. Met die uren erbij kunnen de aandelen verschillen.
overview_shared_shifts = Een shift voor meerdere platformen telt voor elk ervan volledig mee.
overview_export = CSV exporteren
overview_figures = De cijfers
overview_weekly_figures = De cijfers per week
overview_week_of = Week van
overview_unknown_share = Aandeel onbekend
left_out_heading = Weggelaten
ranking = De rangschikking
ranking_visits = Bezoeken
ranking_median = Mediaan
ranking_p90 = 90e percentiel
ranking_credit = Namen © OpenStreetMap-bijdragers, ODbL.
corrections = Correcties
corrections_title = Hoe vaak koeriers het model verbeteren
corrections_help = Niet elke koerier kijkt na, dus het model zit er vaker naast dan dit. De export per week bevat deze aantallen.
hidden_title = Wat niet getoond wordt
hidden_few = Geen enkel cijfer komt van minder dan vijf koeriers of grotendeels van één, en het verschil tussen twee cijfers evenmin. Shifts van een zeldzame stad of een zeldzaam platform worden met enkele andere samengenomen en staan dan alleen onder “Alle”. Het aantal koeriers is naar beneden afgerond.
hidden_batches = Een cijfer verandert pas als vijf koeriers het veranderd hebben. Tot dan wachten late shifts, correcties en gewiste gegevens. Wat het zegt weg te laten, dateert van de laatste wijziging.
hidden_sway = Een koerier die in zijn eentje een aandeel meerdere punten zou verschuiven, telt maar met een deel van zijn shifts mee.
hidden_impossible = Shifts met neplocaties, shifts die niemand gewerkt kan hebben en gsm’s die medewerkers hebben uitgesloten, tellen helemaal niet mee, ook niet als weggelaten.
hidden_platforms = Een shift voor meerdere platformen telt één keer onder “Alle”, en volledig voor elk ervan.
chart_weeks = Uren per week. De tabel eronder bevat de cijfers.
chart_hour = Uur
overview_too_few = Te weinig koeriers om te tonen.
overview_checking = Koeriers kunnen hun eigen stops verbeteren; medewerkers hebben ze niet nagekeken. Na een shift vraagt de app naar één willekeurige stop. Zodra { $couriers } koeriers { $answers } antwoorden hebben gegeven, verbeteren die de aandelen bovenaan. Een gemiste stop, of waar een stop begint en eindigt, kunnen ze niet rechtzetten.
overview_edition = Editie { $number } van { $day }
overview_in_hours = { $part }, u
overview_export_named = { $file } exporteren
left_out_none = 0%
left_out_up_to = tot { $percent }%
left_out_between = tussen { $low }% en { $high }%
left_out_hours = Dit laat { $share } van de uren weg.
left_out_pickups = Dit laat { $share } van de ophalingen weg.
left_out_deliveries = Dit laat { $share } van de leveringen weg.
ranked_by_median = Gerangschikt volgens de mediaan.
ranked_by_p90 = Gerangschikt volgens het 90e percentiel.
rank_by_median = Rangschik op mediaan
rank_by_p90 = Rangschik op 90e percentiel
ranking_cut = Dit zijn de { $shown } langste van { $all }.
ranking_help = In minuten en seconden, afgerond op tien seconden. De helft van de wachttijden is langer dan de mediaan, en één op de tien is langer dan het 90e percentiel. Een restaurant heeft { $visits } bezoeken nodig. Een ophaling waarvan het restaurant niet zeker is, zoals in een foodcourt, telt voor geen enkel mee.
minutes =
    { $count ->
        [one] { $count } minuut
       *[other] { $count } minuten
    }
deliveries_median = Van het vertrek bij het restaurant tot het vertrek bij de klant duurt de helft van deze leveringen hoogstens { $length }.
deliveries_percentile = { $percent }% duurt hoogstens
corrections_share =
    Koeriers gaven { $of_stops } van { $stops ->
        [one] { $stops } stop
       *[other] { $stops } stops
    } een ander label dan het model, in { $of_shifts } van de shifts.
chart_week_part = { $week }: { $part }, { $hours } u
chart_heat_caption = { $part }, in procent van de diensttijd
overview_edition_menu = Editie
overview_latest = De nieuwste
overview_not_latest = Dit is niet de nieuwste editie.
overview_see_latest = Bekijk de nieuwste
overview_no_such_edition = Er is geen editie met dat nummer, of ze wordt niet meer bewaard.
overview_models =
    De shifts van deze editie zijn gelabeld door { $count ->
        [one] het model
       *[other] de modellen
    } { $ids }.
overview_models_others = Sommige zijn gelabeld door andere modellen, elk gebruikt door minder dan vijf koeriers.
overview_models_rare = De shifts van deze editie zijn gelabeld door modellen die elk door minder dan vijf koeriers zijn gebruikt.
overview_corrected = Deze aandelen berusten op de eigen antwoorden van koeriers, die niemand heeft nagekeken: minstens { $answers } antwoorden, van minstens { $couriers } koeriers, over stops die willekeurig getrokken zijn. De labels alleen geven { $at_restaurants } bij restaurants en { $idle } tussen bestellingen, en alles hieronder komt daaruit.

## The commands

command_not_ours = dit bestand bestaat al en is geen eerdere export van dit soort: kies een ander bestand om te schrijven
progress_reading = Lezen
progress_analysing = Analyseren
progress_counting = Tellen
progress_training = Trainen
note_labels_applied = De labels naast de opname zijn toegepast. --no-labels toont ze zonder.
note_simulated = Deze shift is gesimuleerd.
demo_real_streets = De straten en restaurants zijn de echte van Helsinki.
label_keep_open = Houd dit venster open terwijl je werkt. Elke wijziging wordt meteen bewaard; Ctrl+C stopt.
label_no_browser = Er is geen browser geopend. Kopieer het adres naar een browser.
train_one_folder = geef één map met shifts, of noem met -o het te schrijven model
invite_local_link = Deze link werkt alleen op de computer van de server zelf. Geef `doorstep serve` het publieke adres met --url.
pull_retrain = Een model kan geleerd hebben van wat verwijderd is. Hertrain om er een te maken dat dat niet deed.
pull_damaged = de opname is onderweg gewijzigd of beschadigd: haal ze opnieuw op
command_error = fout: { $problem }
command_no_folder = { $file }: de map ervan bestaat niet
command_is_a_folder = { $file }: dit is een map; noem een bestand om te schrijven
command_exists = { $file } bestaat al: kies een ander bestand om te schrijven
command_no_packs = { $folder }: de map bevat geen .map-bestand; `doorstep map build` maakt er een
command_nothing_checked = hier is geen nagekeken shift: `doorstep label` kijkt een opname NAAM na en schrijft NAAM{ $ending } ernaast
command_not_analysed =
    { $failed } van { $all } opnames { $failed ->
        [one] kon
       *[other] konden
    } niet geanalyseerd worden
command_not_added =
    { $failed } van { $all } opnames { $failed ->
        [one] kon
       *[other] konden
    } niet toegevoegd worden
command_folder_first = { $file }: dit is een bestand; noem eerst de map en dan de opnames
command_added = Toegevoegd: { $file }
command_wrote = { $file } is geschreven.
command_wrote_pack =
    { $file } is geschreven ({ $kilobytes } kB): { $food ->
        [one] { $food } eetzaak
       *[other] { $food } eetzaken
    }, { $signals ->
        [one] { $signals } verkeerslicht
       *[other] { $signals } verkeerslichten
    }, { $junctions ->
        [one] { $junctions } kruispunt
       *[other] { $junctions } kruispunten
    }. { $credit }
command_report_sum = { $couriers }, { $shifts }, { $hours } uur dienst
simulated_shifts =
    { $count ->
        [one] { $count } gesimuleerde shift
       *[other] { $count } gesimuleerde shifts
    }
checked_shifts =
    { $count ->
        [one] { $count } nagekeken shift
       *[other] { $count } nagekeken shifts
    }
note_companion = { $file }, naast dit bestand, is niet gelezen. Geef de map om het te gebruiken.
demo_source = Voorbeeldshift
demo_open = Open { $file } om de route te zien.
label_address = De pagina staat op { $address }
anonymous_alone = { $file } is geschreven. Het bevat geen naam, plaats of datum, en de ritten gaan hun eigen weg.
anonymous_with_labels = { $file } en de labels zijn geschreven. Het bevat geen naam, plaats of datum, en de ritten gaan hun eigen weg.
anonymous_stops = Zonder kaart geeft het { $found } van de { $stops } stops van het origineel, waarvan { $alike } met hetzelfde label.
anonymous_caution = Het toont nog hoe snel elke rit ging en hoe lang elke stop duurde, dus vraag het de koerier voor je het deelt.
train_wrote = Model { $id } is naar { $file } geschreven.
train_verdict = { $heading }. { $explanation }
train_files = De vergelijking staat in { $page } en de fiche van het model in { $card }.
published_model = Model { $name } is gepubliceerd, met SHA-256 { $sha256 }.
published_map = De kaart { $name } is gepubliceerd, met SHA-256 { $sha256 }.
pull_removed = { $name } en de labels zijn verwijderd, want de opname is gewist of verlopen.
pull_kept = { $name } is behouden: deze server heeft die opname nooit gehad.
pull_sum = Gedeelde opnames: { $shared }. Opgehaald: { $fetched }. Verwijderd: { $removed }.
pull_failed =
    { $failed ->
        [one] { $failed } opname kon
       *[other] { $failed } opnames konden
    } niet opgehaald worden
server_silent = { $address } antwoordt niet
server_password = Wachtwoord van een medewerker:

## The staff’s page of a shift

times_remove = Tijden verwijderen
times_typed = Typ of plak de tijden
times_file = Of kies een CSV-bestand of Excel-werkmap
times_file_help = Er mogen ook andere dagen in staan, als er een kolom met datums is. Wat hierboven staat, telt ook mee.
times_title = Tijden uit de app van het platform
times_line_up = Naast de stops leggen
times_others_on_top = De andere staan bovenaan in de lijst.
details_title = Koerier en platform
merge_title = Samenvoegen over een rit heen?
merge_anyway = Toch samenvoegen
remark_no_pseudonym = geen pseudoniem
state_ready = Klaar
key_press = ▼ knop van de tester
key_platform = ◆ tijd van het platform
panel_add_advice = Is hier een stop gemist, druk dan op zijn label om hem toe te voegen. Verplaats daarna de randen.
panel_not_pressed = De tester drukte hier op geen enkele knop.
panel_spot_check = Steekproef: het model is zeker, kijk of het klopt
panel_which_restaurant = Welk restaurant?
panel_nearby = In de buurt
panel_open_map = Deze plek op openstreetmap.org ↗
rules_left = De regels lieten het label van het model ongewijzigd.
panel_no_map = Geen enkele kaart dekt deze plek.
panel_no_gps = Op dit moment was er geen gps.
panel_no_food = Geen eetzaak binnen 80 m.
panel_unnamed = Een eetzaak zonder naam
panel_none_of_these = Geen van deze
list_spot_check = Steekproef
list_misfits = Past niet
list_open = Na te kijken
list_breaks = Pauzes
list_others = Overige stops
list_empty = Er zijn geen stops gevonden.
advice_named = Dat helpt ook om de latere ophalingen van deze koerier hier te benoemen.
did_choose = Restaurant gekozen
did_move = Rand verplaatst
did_merge = Samengevoegd met de volgende stop
did_enter_times = Tijden van het platform ingevoerd
did_remove_times = Tijden van het platform verwijderd
timeline_whole = De hele shift
timeline_close_up = De tijd rond de gekozen stop
did_end_break = Pauze teruggenomen
advice_counts_again = Die tijd telt weer mee.
did_reopen = Shift heropend
did_check = De shift is nagekeken
tool_check = Markeer als nagekeken
tool_redo = Opnieuw
tool_reopen = Heropenen
did_rename = Koerier of platform gewijzigd
tool_times = Platformtijden
panel_title = Gekozen stop
tool_earlier = Vorige
tool_later = Volgende
tool_skip = Overslaan
editor_title = Tijden van de gekozen stop
editor_help = Klik of druk op ← → om de cursor te verplaatsen. Sleep een greep om een rand te verschuiven.
tool_start = Begin hier
tool_end = Einde hier
tool_split = Splits hier
did_split = In twee gesplitst
advice_label_both = Label ze allebei.
tool_add = Voeg hier toe
did_add = Stop toegevoegd
advice_added = Verplaats de randen en label hem.
tool_merge = Samenvoegen
tool_break = Pauze
did_break = Als pauze aangeduid
advice_break = Dat is geen werken en geen wachten.
advice_keys = Druk op R, C of O om de stop te labelen en verder te gaan. Elke wijziging wordt meteen bewaard.
advice_reopened = De shift staat weer open, en er wordt niet van geleerd.
advice_misfits = Bekijk wat niet past en markeer de shift dan als nagekeken.
advice_done = Er is niets meer na te kijken: markeer de shift als nagekeken.
lane_activity = Activiteit
lane_speed = Snelheid
lane_motion = Beweging
lane_not_recorded = niet opgenomen
map_keys = Kaart. De pijltjestoetsen verschuiven ze, plus en min zoomen.
map_way_in = Aankomst
map_at_stop = Tijdens de stop
map_way_out = Vertrek
map_food = Eetzaak
map_signal = Verkeerslicht
map_zoom_in = Inzoomen
map_zoom_out = Uitzoomen
map_not_covered = Geen enkele kaart dekt deze shift
times_typed_help = Eén bestelling per regel: eerst de ophaling, dan de levering, in de tijdzone { $zone }.
times_replace =
    Deze vervangen { $count ->
        [one] het tijdstip dat
       *[other] de { $count } tijdstippen die
    } de shift al heeft.
times_fitting =
    { $fitting } van { $all ->
        [one] { $all } platformtijd
       *[other] { $all } platformtijden
    } { $fitting ->
        [one] past
       *[other] passen
    } bij een stop.
times_outside = Weggelaten, want buiten de shift: { $count }.
times_fit_earlier = De meeste zouden { $hours } uur vroeger passen: klopt de tijdzone?
times_fit_later = De meeste zouden { $hours } uur later passen: klopt de tijdzone?
merge_question = De twee stops liggen ver uit elkaar: { $reason }.
state_open = { $count } na te kijken
panel_no_stop = Geen stop om { $time }
panel_pressed = De tester drukte om { $time } op { $label }.
panel_platform = Het platform toont een { $event } om { $time }.
event_restaurant = ophaling
event_customer = levering
event_other = andere gebeurtenis
panel_by = door { $source }
list_by = Door { $source }
source_person = een persoon
source_courier = de koerier
source_model = het model
source_rules = de regels
source_simulator = de simulator
doubt_redrawn = De tijden zijn nieuw: zeg wat het was
doubt_long_stay = Meer dan een uur op één plek: druk op O als het wachten op een bestelling was, of op B voor een pauze
doubt_platform_disagrees = Het platform toont iets anders
doubt_not_on_platform = Het platform toont hier niets
doubt_press_disagrees = De tester drukte op een andere knop
doubt_rules_disagree = Het model en de regels zijn het oneens
doubt_unpaired = De andere helft van de bestelling is niet gezien
doubt_unsure = Het model is niet zeker
doubt_wrong_elsewhere = Het model was elders zeker en toch fout
panel_why = Waarom het model { $label } zegt
panel_but = Maar:
panel_likely = waarschijnlijk
rules_follow = De regels volgen wat { $source } zei.
rules_checked = Het huidige model zegt { $label }. Het nagekeken label blijft gelden.
rules_changed_for_press = De regels veranderden { $from } in { $to }, zodat het past bij de knop van de tester.
rules_changed = De regels veranderden { $from } in { $to }, zodat het past bij de rest van de shift en de eerdere stops van deze koerier.
desk_now_latest = { $why }. Je ziet nu de nieuwste labels
misfit_labelled = { $time } Het platform toont een { $event }: de stop heeft het label { $label }
misfit_no_stop = { $time } Het platform toont een { $event }: geen stop gevonden
misfit_press = { $time } De tester drukte op { $label }: geen stop gevonden
misfit_unshown = { $time } { $label }: niet bij de tijden van het platform
list_end_break = { $time }, { $length }: weer meetellen
desk_dropped =
    Wat je daarna indrukte ({ $count ->
        [one] { $count } toets
       *[other] { $count } toetsen
    }), is ook niet uitgevoerd.
did_add_as = Stop toegevoegd als { $label }
did_label = Gelabeld als { $label }
did_label_at = { $time } is { $label }.
did_change_others =
    De regels wijzigden daarna { $count ->
        [one] { $count } andere stop
       *[other] { $count } andere stops
    }.
did_undo = Ongedaan gemaakt: “{ $what }”.
did_redo = Opnieuw gedaan: “{ $what }”.
readout_cursor = Cursor { $time }
readout_speed = { $gait }, { $speed } km/u
gait_riding = rijdend
gait_halted = gestopt
gait_on_foot = te voet
gait_standing = stilstaand
mark_pressed = De tester drukte op { $label }
mark_platform = Het platform toont een { $event }
map_close_up = Detail

## The phone libraries

phone_channel_shift = Lopende shift
phone_channel_alerts = Herinneringen en onderbrekingen
phone_recording = Je shift wordt opgenomen
phone_paused = Shift gepauzeerd
phone_reminder_title = Nog aan het werk?
phone_reminder = Je hebt al lang niet bewogen. Beëindig de shift als je klaar bent.
phone_closed_title = Je shift is afgesloten
phone_closed = Open de app om te bevestigen wanneer hij eindigde.
phone_interrupted_title = Je shift wordt niet opgenomen
phone_interrupted = Open de app om verder te gaan. Tot dan telt de tijd als onbekend.
phone_no_location = De locatie staat uit, of Batterijbesparing houdt ze tegen. De tijd telt als onbekend.
phone_cannot_save_title = Je shift kan niet bewaard worden
phone_cannot_save = Maak opslagruimte vrij en laat de gsm tot dan aanstaan.
phone_restaurant = Restaurant
phone_customer = Klant
phone_undo = Ongedaan maken
phone_pause = Pauze
phone_resume = Hervatten
phone_finish = Beëindigen
phone_marked_restaurant = Gemarkeerd: restaurant
phone_marked_customer = Gemarkeerd: klant
phone_problem_permission = Geef deze app toegang tot je locatie.
phone_problem_approximate = Sta de exacte locatie toe. Met een geschatte locatie zijn stops niet te zien.
phone_problem_no_gps = Dit toestel heeft geen gps.
phone_problem_location_off = Zet de locatie aan.
phone_problem_battery_saver = Zet Batterijbesparing uit. Die kan de gps stoppen als het scherm uit is.
phone_problem_restricted = Laat deze app de batterij op de achtergrond gebruiken.
phone_problem_optimised = Zet batterijoptimalisatie uit voor deze app, anders kan de gsm de opname stoppen.
phone_problem_notifications = Sta meldingen toe, anders hoor je niet wanneer de opname stopt.
phone_problem_battery_low = De batterij is bijna leeg.
phone_problem_storage_low = De opslag is bijna vol.
phone_problem_no_accelerometer = Dit toestel heeft geen versnellingsmeter, dus stops worden alleen met gps gevonden.
phone_language = nl
phone_pause_reminder_title = Je shift staat nog op pauze
phone_pause_reminder = Ga verder, of beëindig de shift als je klaar bent.
phone_stopped_title = De opname is gestopt
phone_cannot_record = Open de app om te zien waarom. Tot dan telt de tijd als onbekend.
phone_unreachable = De server is niet bereikbaar. Probeer het later opnieuw.
phone_error_storage_full = De opslag van de gsm is vol.
phone_error_storage = De opslag van de gsm kon niet gelezen of beschreven worden.
phone_error_in_use = De shifts zijn elders geopend. Sluit de app en open ze opnieuw.
phone_error_damaged = Een bestand is beschadigd of is niet wat het moet zijn. Het blijft zoals het is.
phone_error_newer_format = Een bestand komt van een nieuwere versie. Werk de app bij.
phone_error_not_running = Er loopt geen shift.
phone_error_already_running = Er loopt een shift. Hervat of beëindig die eerst.
phone_error_no_such_shift = Die shift staat niet meer op deze gsm.
phone_error_invalid = Dat kan niet.
phone_error_internal = Doorstep had een interne fout. Er is niets verloren.
iphone_background_mode = Deze app mist de achtergrondmodus voor locatie. Meld het aan de ontwikkelaar.
iphone_location_off = Locatievoorzieningen staan uit. Zet ze aan in Instellingen.
iphone_not_asked = Geef deze app toegang tot je locatie als ze erom vraagt.
iphone_denied = Deze app mag je locatie niet gebruiken. Sta het toe in Instellingen.
iphone_imprecise = Exacte locatie staat uit voor deze app. Zet ze aan in Instellingen.
iphone_storage_low = De gsm is bijna vol. Als hij vol is, stopt de opname.
iphone_battery_low = De batterij is bijna leeg en haalt misschien het einde van de shift niet.
iphone_low_power = De energiebesparingsmodus staat aan. Zet hem uit als de shift gaten vertoont.
iphone_notifications_off = Meldingen staan uit, dus je krijgt geen herinnering om te stoppen.

## The couriers’ app

app_name = Doorstep
app_start = Start
app_earlier = Vroeger
app_share = Opname delen
app_delete = Wissen
app_last_mark = Laatste knop: { $label }
app_finish_question = De shift beëindigen?
app_delete_question = Deze shift definitief van de gsm wissen? Als je vakbond hem al heeft, blijft hij daar.
app_share_warning = De opname toont alle plaatsen waar je tijdens deze shift was, ook de deuren van klanten en misschien je thuis. Stuur ze alleen naar iemand aan wie je dat toevertrouwt.
app_unreadable = Een onleesbare shift
app_gps_silent = Er is nu geen gps-signaal.
app_gps_poor = De gps is hier zwak, zoals vaak binnen.
app_motion_silent = Beweging: geen gegevens
app_riding_empty = Rijden, zonder bestelling
app_at_restaurant = Wachten bij een restaurant
app_gap_no_fixes = Onbekend: geen gps
app_gap_coarse = Onbekend: locatie te onnauwkeurig
app_gap_jumped = Onbekend: de positie versprong
app_gap_interrupted = Onbekend: de app was gestopt
app_gap_location_off = Onbekend: de locatie stond uit
app_gap_battery_saver = Onbekend: Batterijbesparing stond aan
app_gap_no_permission = Onbekend: geen toestemming voor locatie
app_gap_distance_filter = Er kwamen alleen posities terwijl de gsm bewoog
app_gap_long_stay = Meer dan een uur op één plek. Tik om te zeggen of het wachten of pauze was
app_correct_title = Wat was dit, om { $time }?
app_which_restaurant = Welk restaurant was het?
app_no_name = Een zaak zonder naam
app_not_on_map = Een dat niet op de kaart staat
app_undo_correction = Laatste correctie ongedaan maken
app_confirm_end = Deze shift is nooit beëindigd. Wanneer eindigde hij?
app_unconfirmed = Telt pas mee als je het einde bevestigt
app_end_suggested = Om { $time }, na de laatste levering
app_end_other = Op een ander tijdstip
app_end_outside = Op dat tijdstip liep de shift niet.
app_link_hint = De link van je vakbond
app_recovery_hint = Herstelcode, als je een andere gsm had
app_agree = Ik ga akkoord
app_update = Nieuwste model en kaarten ophalen
app_erase = Mijn gegevens wissen
app_erase_question = Al je shifts en opnames van de server wissen en de server verlaten? Ze blijven op deze gsm.
app_send_recording = Deze volledige opname versturen
app_take_back = De opname terugnemen
app_done = Klaar.
app_not_delivery_work = Dit lijkt geen koerierswerk en wordt dus niet geteld of verstuurd. Was het dat wel, tik dan op een ophaling en bevestig ze.
app_bad_link = Dat is geen uitnodiging. Plak de volledige link van je vakbond, die met https:// begint.
app_already_joined = Deze gsm is al bij een server aangesloten. Geef je herstelcode, of wis daar eerst je gegevens.
app_ok = OK
app_try_again = Opnieuw proberen
app_why_location = Tijdens een shift toont je positie wanneer je rijdt en wanneer je wacht. Ze blijft op deze gsm, tenzij je de opname deelt.
app_why_motion = De versnellingsmeter onderscheidt stappen van rijden.
app_back = Terug
app_cancel = Annuleren
app_next = Verder
app_ready = Klaar
app_add = Toevoegen
app_save = Bewaren
app_saved = Bewaard.
app_undone = De laatste wijziging is ongedaan gemaakt.
app_busy = Even wachten op de server van je vakbond…
app_mend = Oplossen
app_length_h_min = { $hours } u { $minutes } min
app_decimal = { $whole },{ $part }
app_weekdays = ma, di, wo, do, vr, za, zo
app_months = januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december
app_tab_today = Vandaag
app_tab_history = Shifts
app_tab_union = Vakbond
app_tab_settings = Opties
app_welcome = Zie hoeveel van je shift wachten is.
app_welcome_how = Druk op Start als je begint, en op Beëindigen als je stopt. De app vindt zelf je ophalingen, leveringen en wachttijden.
app_welcome_privacy = Je route blijft op deze gsm. Er wordt niets verstuurd tenzij je aansluit bij de server van je vakbond, en er gaat niets naar een platform.
app_permissions = Wat de app nodig heeft
app_permissions_location = Ze heeft je exacte locatie nodig terwijl je ze gebruikt, om de ene deur van de andere te onderscheiden. Ze kijkt alleen tijdens je shift, ook als het scherm uit is, en nooit tijdens een pauze.
app_permissions_notifications = Met meldingen kun je pauzeren op het vergrendelscherm, en hoor je het als de opname stopt. Je gsm vraagt zo meteen om beide.
app_work = Platformen en voertuig
app_not_chosen = Niet gekozen
app_bike = Fiets of e-bike
app_scooter = Scooter of motor
app_car = Auto of bestelwagen
app_platforms = Platformen
app_other_platform = Een ander platform
app_too_many_platforms = Die naam is te lang, of er zijn te veel platformen.
app_latest = Je laatste shift
app_answer = De vragen beantwoorden
app_say_the_end = Zeggen wanneer hij eindigde
app_this_week = Deze week
app_carry_on = Verder opnemen
app_live_help = Dit zijn schattingen, die tijdens de shift nog kunnen veranderen. Je mag je gsm wegsteken.
app_paused_help = Er wordt niets opgenomen. Na een pauze van acht uur eindigt de shift vanzelf.
app_week = Per week
app_month = Per maand
app_later = Later
app_no_shifts = Er zijn geen shifts in deze dagen.
app_too_low = Deze totalen zijn te laag. Onleesbare shifts: { $count }.
app_on_duty = In dienst
app_earnings = Verdiend
app_earnings_in_euros = Verdiend, in euro
app_hourly = Euro per uur
app_hourly_help = Euro per uur geldt voor alle tijd in dienst, in de shifts waarvan het bedrag is ingevuld.
app_earnings_kept = Wat je verdient, blijft op deze gsm.
app_earnings_sent = Je hebt ervoor gekozen om wat je verdient naar je vakbond te sturen.
app_bad_amount = Typ een bedrag van hoogstens 2000 euro, zoals 42,50.
app_still_running = Nog bezig
app_end_unconfirmed = Einde niet bevestigd
app_not_counted = Niet meegeteld
app_mock = Bevat nagebootste posities
app_statement = Je overzicht
app_statement_help = Het bevat de uren en bedragen van deze shifts, en geen plaatsen.
app_share_page = Delen als pagina
app_share_table = Delen als tabel (CSV)
app_statement_title = Werkoverzicht, { $days }
app_statement_method = De app Doorstep heeft deze tijden geschat uit de gps en de beweging van een gsm, met de verbeteringen van de koerier. Niemand anders heeft ze nagekeken. De koerier heeft de bedragen zelf ingevuld.
app_column_day = Dag
app_column_start = Begin
app_column_end = Einde
app_column_remark = Opmerking
app_total = Totaal
app_shift = Shift
app_estimate = De app schat dit uit je stops. Die kun je hieronder verbeteren.
app_question = Vraag { $number } van hoogstens drie
app_ask_stop = Om { $time } stond je { $length } stil. Wat was het?
app_ask_long_stay = Vanaf { $time } bleef je { $length } op één plek. Wat was het?
app_near = Het was vlak bij { $name }.
app_reply_restaurant = Een ophaling
app_reply_customer = Een klant
app_reply_waiting = Wachten op een bestelling
app_reply_on_the_way = Even stilstaan onderweg
app_reply_break = Een pauze
app_reply_refused = Ik weet het niet
app_stop_picture = Een kaart van waar je stilstond
app_route_picture = Een kaart van je route, met de ophalingen en de klanten
app_stops = Je stops
app_stops_help = Tik op een stop om hem te verbeteren.
app_show_halts = Ook stilstaan onderweg tonen
app_yours = volgens jou
app_from = Van
app_until = Tot
app_bad_times = Typ twee tijden binnen deze shift, zoals 18:05 en 18:12.
app_end_last = Om { $time }, toen de opname stopte
app_end_typed = Op dat uur laten eindigen
app_shift_sent = Je vakbond heeft deze shift.
app_shift_waiting = Deze shift wacht om verstuurd te worden.
app_shift_refused = De server heeft deze shift geweigerd. Misschien overlapt hij met een andere, of is hij te oud.
app_reopen = Verdergaan met deze shift
app_diagnostic = Een diagnose delen, zonder plaatsen
app_take_back_question = Deze opname definitief van de server wissen? Ze kan niet opnieuw verstuurd worden.
app_union_help = Samen tonen de shifts van koeriers hoe lang iedereen wacht. Scan de QR-code van je vakbond met je camera om de jouwe toe te voegen, of plak de link hier.
app_read_terms = De voorwaarden lezen
app_terms = De voorwaarden
app_terms_of = Dit zijn de voorwaarden van { $address }. Ga alleen akkoord als dat de server van je vakbond is.
app_joined = Je shifts gaan naar { $address }.
app_sent = Verstuurde shifts
app_to_send = Nog te versturen
app_refused = Geweigerd door de server
app_retry = Nu opnieuw proberen
app_blocked = Je shifts worden niet verstuurd: de server kent deze gsm niet meer.
app_blocked_help = Sluit opnieuw aan met je herstelcode, of met een nieuwe van je vakbond. Op deze gsm gaat niets verloren.
app_erasure_open = Er wordt niets meer verstuurd, maar je gegevens zijn nog niet gewist. Wis ze opnieuw zodra je online bent.
app_recovery_code = Je herstelcode
app_recovery_help = Schrijf hem op. Je hebt hem nodig op een nieuwe gsm, en niemand kan hem opzoeken.
app_pseudonym = De server kent je als { $name }.
app_share_earnings = Ook versturen wat ik verdien
app_share_earnings_help = Je vakbond krijgt dan het bedrag van elke shift, ook van vroegere. De medewerkers zien alleen gemiddelden van vijf of meer koeriers.
app_no_map = Deze gsm heeft nog geen kaart, dus restaurants zijn moeilijker te herkennen.
app_export = Een kopie van mijn gegevens krijgen
app_new_phone = Een nieuwe gsm
app_new_phone_help = Bewaar je shifts als één bestand op de oude gsm, en voeg dat bestand toe op de nieuwe. Sluit daar dan aan bij je vakbond met je herstelcode.
app_export_history = Al mijn shifts bewaren
app_import_history = Shifts uit een bestand toevoegen
app_history_warning = Het bestand toont overal waar je tijdens je shifts was. Stuur het alleen naar jezelf, en wis het daarna.
app_imported = Toegevoegde shifts: { $count }.
app_capture = Ik ben veldtester
app_capture_help = Je volgende shifts bewaren dan de ruwe bewegingsgegevens, en hebben knoppen om aan elke deur in te drukken.
app_capture_on = Je bent veldtester: druk aan elke deur op een knop.
app_about = Doorstep { $version } is vrije software, onder de MIT- of de Apache 2.0-licentie. De kaarten, ook die waaruit het model leerde, zijn © OpenStreetMap-bijdragers.
app_notices = Licenties
app_change_end = Eindigde hij op een ander uur?

## Platforms' records that are refused, or in part not used

records_too_large = dit gaat over de grens van { $megabytes } MB of { $rows } rijen: splits het per jaar of per koerier
records_bad_zip = deze zip is beschadigd of heeft een wachtwoord: pak hem uit en voeg de CSV-bestanden toe
records_no_table = er staat geen tabel met bestellingen, betalingen of onlinetijd in
records_unknown_table = het is niet duidelijk welke kolommen zeggen wanneer een bestelling is opgehaald en geleverd ({ $headings }). Noem ze picked_up en delivered, of voeg het bestand toe op de pagina van "doorstep label", die het vraagt
records_two_columns = de kolommen "{ $first }" en "{ $second }" lijken hetzelfde te betekenen: hernoem of verwijder er één
records_not_a_time = in "{ $column }" staat geen datum met een tijdstip
records_day_or_month = de datums in "{ $column }" kunnen met de dag of met de maand vooraan gelezen worden: schrijf ze als 2026-06-01
records_not_a_number = in "{ $column }" staat geen getal dat daar kan staan
records_thousands = het teken in "{ $column }" kan voor decimalen of voor duizendtallen staan: schrijf het getal zonder scheidingsteken voor duizendtallen
records_bad_currency = "{ $column }" noemt geen munt zoals EUR, of een andere dan de rest van de rij
records_unknown_word = in "{ $column }" staat een woord dat Doorstep niet kent
records_ragged = deze rij past niet bij de koppen: misschien is een aanhalingsteken niet gesloten, staat een decimale komma niet tussen aanhalingstekens of is het bestand afgebroken
records_nothing_used = geen enkele rij is bruikbaar. { $reasons }
rows_with_reason =
    { $reason }: { $count ->
        [one] { $count } rij
       *[other] { $count } rijen
    }, de eerste op regel { $line }.
rows_no_time = Niet gebruikt, want zonder tijdstip
rows_no_amount = Niet gebruikt, want zonder bedrag
rows_offline = Offlinetijd, die niet bewaard wordt
rows_impossible = Niet gebruikt, want het eindigt voor het begint of duurt onmogelijk lang
rows_odd_time = Gebruikt zonder één van de tijdstippen, dat niet in de volgorde paste
rows_uncompleted = Apart geteld, want de bestelling is niet voltooid
folder_no_such_records = de map heeft geen platformgegevens met die naam
folder_records_of_another = de map heeft deze bestellingen al, als die van { $courier }. Als dat niet klopt, verwijder dan eerst de gegevens "{ $other }"
folder_records_need_a_pseudonym = dit lijkt van een andere koerier te zijn dan "{ $other }", dat ook geen pseudoniem heeft: geef er een op
records_no_pseudonym = Geen pseudoniem zegt van wie deze bestellingen zijn. Ze tellen als die van één koerier en worden alleen naast shifts zonder pseudoniem gelegd. Voeg het bestand opnieuw toe met een pseudoniem om dat te verhelpen.
records_added =
    Toegevoegd uit { $file }: { $orders ->
        [one] { $orders } voltooide bestelling
       *[other] { $orders } voltooide bestellingen
    }, { $payments ->
        [one] { $payments } betaalregel
       *[other] { $payments } betaalregels
    } en { $online ->
        [one] { $online } periode online
       *[other] { $online } periodes online
    }.
records_nothing_new = De map had elke bestelling uit { $file } al, en er is niets veranderd. Waar een lijst afwijkt van de export van het platform zelf, telt de export.
records_passed_over = Bestanden of bladen die hier niet van pas komen en waarvan niets bewaard wordt: { $count }.
records_clock_taken = De tijdstippen noemen geen tijdzone en worden gelezen als die van { $zone }.
records_clock_found = De tijdstippen noemen geen tijdzone. Uit de opnames blijkt dat ze de klok van { $clock } volgen.
records_lined_up =
    De platformgegevens hebben tijdstippen voor { $all ->
        [one] { $all } shift
       *[other] { $all } shifts
    }. Nagekeken: { $checked }. Door een mens te bekijken, omdat iets niet klopt: { $open }.
records_changed = De map had elke bestelling uit { $file } al, maar heeft voor sommige nu andere gegevens, zoals de verloning. Van twee lijsten telt de laatste.

## The audit, the records and pay in a report

figures_guess = Een niet-nagekeken schatting van het model.
method_audit = De cijfers van het model over alle shifts zijn gecorrigeerd met de fouten die in lukraak getrokken shifts gevonden zijn (prediction-powered inference). De intervallen dekken die twijfel, maar niet de fouten bij het nakijken.
report_is_checked = Elke shift is nagekeken, dus geen enkel cijfer steunt op een gok van het model.
report_is_corrected = Deze cijfers zijn gecorrigeerd voor de fouten van het model. De intervallen zeggen wat er in deze shifts gebeurd is.
report_is_a_guess = Niemand weet hoe ver het model er in deze shifts naast zit, en dat kan een factor drie zijn. Een audit van lukraak getrokken shifts zou de cijfers corrigeren en er een interval bij geven.
report_others_title = Wat dit over andere koeriers zegt
report_others = Bij andere koeriers zoals deze neemt wachten bij restaurants { $at_restaurants } van de diensttijd in, en wachten tussen bestellingen { $idle }, met 95% betrouwbaarheid.
report_as_labelled = Alle shifts, zoals ze gelabeld zijn
report_others_checked = In elke andere shift heeft een mens de twijfelachtige stops en een steekproef van de andere overlopen.
report_by_record =
    In { $count ->
        [one] { $count } shift
       *[other] { $count } shifts
    } kloppen de tijdstippen van het platform overal, en die gaven de labels.
report_unnamed_orders = Sommige bestellingen hebben geen pseudoniem en tellen als die van één koerier.
caveat_edited_outside = Er zijn labels buiten de pagina van Doorstep geschreven. Ze tellen mee, maar het logboek zegt niet door wie.
audit_drawn =
    Lukraak getrokken shifts: { $drawn }, in { $draws ->
        [one] { $draws } trekking
       *[other] { $draws } trekkingen
    }. Tot nu nagekeken: { $checked }.
audit_skipped =
    { $count ->
        [one] { $count } getrokken shift is
       *[other] { $count } getrokken shifts zijn
    } overgeslagen of nog niet nagekeken. Cijfers uit de andere gelden alleen als dat niets met de fouten van het model te maken heeft.
audit_newer =
    { $count ->
        [one] { $count } niet-nagekeken shift is
       *[other] { $count } niet-nagekeken shifts zijn
    } er sinds de laatste trekking bij gekomen. Tot de volgende kan al die tijd van eender welke soort zijn.
audit_more =
    Kijk voor intervallen van { $width } procentpunt breed nog ongeveer { $count ->
        [one] { $count } getrokken shift
       *[other] { $count } getrokken shifts
    } na.
source_record = de platformgegevens
source_outside = { $by }, buiten de pagina
doubt_audited = Getrokken voor de audit: het model kan zeker en toch fout zijn
vehicle = Voertuig
stage_without_order = Zonder bestelling
stage_to_restaurant = Onderweg naar het restaurant
stage_at_restaurant = Bij het restaurant
stage_carrying = Van ophaling tot afgifte
stage_uncompleted = Aan niet-voltooide bestellingen
recorded_title = Wat de gegevens van de platformen zelf zeggen
recorded_no_online = De gegevens zeggen niet wanneer de app aanstond, dus de tijd zonder bestelling zit niet in deze uren.
recorded_no_acceptance =
    Voor { $count ->
        [one] { $count } bestelling
       *[other] { $count } bestellingen
    } is het tijdstip van aanvaarding niet bekend, dus de weg naar het restaurant ontbreekt.
recorded_no_arrival =
    Voor { $count ->
        [one] { $count } bestelling
       *[other] { $count } bestellingen
    } is de aankomst niet bekend, dus die wachttijd telt niet als wachten.
recorded_method = Tijd aan meerdere bestellingen tegelijk telt één keer. Aan deze cijfers kwam geen model te pas.
column_orders = Voltooide bestellingen
column_uncompleted = Niet voltooid
column_online = Uren online
column_on_order = Uren aan een bestelling
column_without_order = Uren zonder bestelling
column_hours_waited = Uren bij restaurants
column_median_wait = Mediane wachttijd
column_mean_wait = Gemiddelde wachttijd
column_stage = Deel van de tijd
column_share = Aandeel
column_fares = Ritprijzen
column_tips = Fooien
column_tax = Btw
column_day = Dag
column_pickups = Ophalingen
column_shortfall = Tekort
column_interval = 95%-interval
by_the_platform = Volgens het platform
by_the_phone = Volgens de gsm
clocks_title = De twee klokken naast elkaar
clocks_pickups =
    Zowel het platform als de gsm hebben { $count ->
        [one] { $count } ophaling
       *[other] { $count } ophalingen
    } geklokt.
clocks_unrecorded = In dezelfde shifts zag de gsm { $hours } uur dienst die in de gegevens van de platformen ontbreekt.
clocks_method = Het platform telt van de aankomst die zijn app noteerde tot de ophaling. De gsm telt van afstappen tot wegrijden. Tijd die in de gegevens ontbreekt, kan voor een ander platform gewerkt zijn.
pay_title = Verloning
pay_title_in = Verloning in { $currency }
pay_other = Andere: { $category }
pay_no_category = Andere, zonder categorie
pay_on_duty = In dienst
pay_on_order = Aan een bestelling
pay_hourly = Ritprijzen per uur
pay_costs = Kosten, aan { $rate } per kilometer
pay_after_costs = Per uur, na kosten
pay_shortfall = Tekort tegenover { $wage } per uur
pay_wage = Uurloon
pay_choice = De medewerkers kozen ervoor deze tijd als onbetaald te tellen: { $parts }. Op de dagen die meetellen is dat { $hours } uur.
pay_at_wage = Tegen het uurloon komt dat op { $amount }. Dit is een andere manier van tellen dan het tekort, en komt er niet bovenop.
pay_no_choice = De medewerkers hebben geen tijd gekozen om als onbetaald te tellen.
pay_no_wage = Voor deze munt is geen uurloon ingevuld, dus er is geen tekort berekend.
pay_no_duty = Geen platformgegevens en geen gsm zeggen hoe lang de diensttijd was.
pay_no_distance =
    De afstand van { $count ->
        [one] { $count } bestelling
       *[other] { $count } bestellingen
    } is niet bekend, dus de echte kosten liggen hoger.
pay_left_out =
    De cijfers per uur laten { $count ->
        [one] { $count } bestelling
       *[other] { $count } bestellingen
    } weg, op dagen waarvan de verloning niet volledig bekend is of in twee munten is.
pay_method = Alleen ritprijzen tellen als inkomsten. Diensttijd is de tijd online, of anders wat de gsm opnam, samen met de tijd aan bestellingen. De goede dagen van een koerier maken zijn slechte goed, maar niet die van een andere koerier. Het uurloon en de kosten zijn ingevuld door de medewerkers: Doorstep kent geen wettelijk tarief.
unpaid_title = Onbetaald wachten, volgens de gsm
unpaid_choice = Wat de medewerkers als onbetaald tellen
unpaid_at_wage = Aan { $wage } per uur
unpaid_is_a_guess = Deze uren zijn een niet-nagekeken schatting van het model.
unpaid_method = Dit gaat alleen over de opgenomen shifts. Het overlapt met wat de platformgegevens opleveren en komt daar niet bovenop.

## Questions and statements

statement_title = Overzicht voor { $courier }
statement_total = In totaal
statement_shortfall_help = Tijden staan in uren en minuten. Het tekort van een dag is het uurloon voor de uren in dienst, of als die niet bekend zijn voor de uren aan een bestelling, min de ritprijzen na kosten. Het is negatief op een dag die meer opbracht.
statement_vouchers = Elk bezoek, en wie voor het label instaat
statement_visit = { $time } { $label }, { $length }: { $by }
question_title = Vragen
question_from = Van
question_to = Tot en met
question_from_hour = Vanaf het uur
question_to_hour = Tot
question_by = Opsplitsen per
question_change = Vergelijk voor en vanaf
question_bad_field = "{ $written }" is geen datum, uur of weekdag. Ga terug en kies er een.
dimension_week = Week vanaf
dimension_month = Maand
dimension_weekday = Weekdag
dimension_hour = Uur
answers_nothing = Geen enkel werk in de map past bij deze keuzes.
answers_cut = Alleen de eerste { $count } rijen worden getoond, al telt de laatste rij alles. Kies minder dagen of exporteer de tabellen.
answers_unchecked = Dit zijn de labels zoals ze nu zijn. Wat niet nagekeken is, is een gok van het model, die hier door geen audit gecorrigeerd wordt.
measure_by_phone = { $what }, volgens de gsm
measure_by_platform = { $what }, volgens het platform
measure_fares = Ritprijzen per uur aan een bestelling
change_title = Voor en vanaf { $day }
change_before = Voor
change_after = Na
change_size = Verschil
change_verdict = Oordeel
change_clear = Veranderd
change_unclear = Kan toeval zijn
change_too_few = Te weinig dagen
change_nobody = Geen enkele koerier heeft werk aan beide kanten van die datum.
change_method = Alleen koeriers die aan beide kanten werkten tellen mee, elk tegenover zichzelf. Een interval vraagt { $days } dagen aan elke kant. Waar niets veranderde, zegt ongeveer één rij op twintig toch van wel, dus kies de datum voor je kijkt. Een verandering zegt niet wat de oorzaak was.
change_unchecked = De rijen van de gsm steunen deels op niet-nagekeken labels. Als de ene periode meer nagekeken is dan de andere, kan dat alleen al een verschil geven.
column_checked = Nagekeken

## Evidence

entered_no_amount = "{ $typed }" is geen bedrag zoals 14,50
entered_no_currency = "{ $typed }" is geen muntcode zoals EUR
entered_no_width = "{ $typed }" is geen aantal procentpunten tussen 0,1 en 100
records_of_nobody = geen pseudoniem
records_content =
    { $whose }: { $orders ->
        [one] { $orders } voltooide bestelling
       *[other] { $orders } voltooide bestellingen
    }, { $payments ->
        [one] { $payments } betaalregel
       *[other] { $payments } betaalregels
    }, { $online ->
        [one] { $online } periode online
       *[other] { $online } periodes online
    }
statement_nobody = de map heeft op die dagen geen werk van "{ $courier }"
audit_nothing_to_draw = Er valt niets te trekken: elke shift die meetelt is nagekeken of al getrokken.
progress_simulating = Simuleren
label_demo = Alles in { $folder } is gesimuleerd en wordt weggegooid als je op Ctrl+C drukt. In de map to-try staat een tabel om toe te voegen.
demo_to_try = Voeg wren.csv toe als platformgegevens. Doorstep kent de kolommen niet en zal ernaar vragen. Voeg areas.geojson toe onder Patronen.
log_title = Wie wat gewijzigd heeft
log_help = Dit zijn de laatste { $count } wijzigingen, de nieuwste eerst, op de klok van deze computer. De geëxporteerde tabellen hebben ze allemaal, volledig.
log_when = Wanneer
log_who = Wie
log_what = Wat
log_many =
    { $count ->
        [one] { $count } label
       *[other] { $count } labels
    }
log_said = Gezet: { $what }.
log_unsaid = Teruggenomen: { $what }.
log_via_record = Door platformgegevens.
log_via_added = Met de opname toegevoegd.
log_via_outside = Buiten de pagina.
log_removed = { $name } weggehaald.
log_put_back = { $name } teruggezet.
log_deleted = { $name } gewist, met het logboek ervan.
log_records_added = Platformgegevens { $name } toegevoegd.
log_drawn = Getrokken voor de audit: { $names }.
log_terms = Het uurloon, de kosten of de onbetaalde tijd ingesteld.
seal_proves = Een zegel toont dat de cijfers uit bepaalde bestanden volgen en dat geen van beide sindsdien gewijzigd is, aan wie toen de vingerafdruk heeft genoteerd. Het toont niet wie het maakte of wanneer, en ook niet dat de opnames, platformgegevens, labels en het logboek waar of volledig zijn. Wie de map heeft, kan ze wijzigen en een nieuw zegel maken.
seal_how = Open report.html voor het rapport. De tabellen, het logboek en het model staan ernaast, en seal.json geeft de SHA-256 van elk bronbestand. Voer "doorstep verify" uit op deze zip om dit alles te controleren.
seal_fingerprint = De vingerafdruk (SHA-256) is { $sha256 }. Stuur die vandaag nog naar iemand buiten de vakbond, zoals de tegenpartij of een gerechtsdeurwaarder.
seal_unreadable = dit is geen zegel, of het is onleesbaar gewijzigd of beschadigd, of een latere uitgave heeft het gemaakt
seal_changed_meanwhile = de map is tijdens het verzegelen gewijzigd: probeer opnieuw
verify_fingerprint = De vingerafdruk van het zegel is { $sha256 }. Vergelijk die met de vingerafdruk die bij het maken genoteerd is.
verify_whole = Het zegel is intact. Het zegt dat { $who } het op { $day } gemaakt heeft, met uitgave { $release }.
verify_recomputed =
    { $count ->
        [one] { $count } bronbestand is
       *[other] De { $count } bronbestanden zijn
    } ongewijzigd, en elk cijfer komt bij het herberekenen hetzelfde uit.
verify_no_inputs = De bronbestanden zijn niet bij de hand, dus er is niets herberekend. Geef hun map op met --folder.
verify_file_changed = De zip is gewijzigd of opnieuw ingepakt, buiten de bestanden die hij opsomt. Misschien is seal.json gewijzigd.
verify_in_the_seal = In het zegel: { $change }.
verify_in_the_folder = In de map: { $change }.
verify_missing = { $file } ontbreekt
verify_added = { $file } is toegevoegd
verify_changed = { $file } is gewijzigd
verify_other_figures = De bronbestanden geven een ander { $file } dan dat in het zegel.
verify_other_release = Het is gemaakt met uitgave { $release } en model { $model }. Controleer het daarmee voor je eraan twijfelt.
verify_failed =
    { $count ->
        [one] { $count } zaak is
       *[other] { $count } zaken zijn
    } niet zoals verzegeld

## The staff's page: records, the audit and evidence

records_unused_columns = Kolommen die niet gebruikt en niet bewaard worden: { $columns }.
records_heading = Platformgegevens
records_help = Een koerier kan zijn gegevens bij een platform opvragen. De tijdstippen labelen zijn shifts, en de verloning staat erin. Met deze gegevens heeft een rapport geen opname nodig.
records_add = Gegevens toevoegen
records_files_help = De zip van Uber Eats zoals hij binnenkwam, courier_tasks.csv van Wolt, of eender welke tabel met een rij per bestelling, als CSV of .xlsx.
records_pseudonym_help = Hetzelfde als bij de shifts van die koerier. Laat het leeg als de tabel een kolom met pseudoniemen heeft.
records_platform_help = Alleen nodig voor een tabel die het niet zegt.
records_zone_help = Waar de koerier werkt. Als de gegevens een andere klok volgen, blijkt dat uit de opnames.
records_remove = Platformgegevens wissen
records_remove_warning = Dit wist wat Doorstep van { $file } bewaarde en neemt de labels terug die het gaf. Je kunt het bestand later opnieuw toevoegen.
columns_ask = Vraag me welke kolom wat is
columns_title = Welke kolom is wat?
columns_help = Zeg wat er in de kolommen van { $file } staat. Doorstep onthoudt dit voor tabellen met dezelfde koppen en bewaart geen andere kolom.
columns_unused = Niet nodig
columns_incomplete = Kies één kolom voor de ophaling en één voor de levering, en niets twee keer.
role_picked_up = Opgehaald om
role_delivered = Geleverd om
role_date = Datum, als die niet bij de tijden staat
role_accepted = Aanvaard om
role_arrived = Bij het restaurant vanaf
role_at_door = Bij de klant vanaf
role_courier = Pseudoniem van de koerier
role_platform = Platform
role_vehicle = Voertuig
role_restaurant = Naam van het restaurant
role_pickup_lat = Breedtegraad van het restaurant
role_pickup_lon = Lengtegraad van het restaurant
role_distance_km = Afstand in km
role_pay = Ritprijs
role_tip = Fooi
role_currency = Munt
state_checked_by_record = Nagekeken via platformgegevens
remark_audited = getrokken voor de audit
note_record_ahead = De klok van het platform liep { $length } voor op die van de opname. De tijdstippen zijn verschoven om te passen.
note_record_behind = De klok van het platform liep { $length } achter op die van de opname. De tijdstippen zijn verschoven om te passen.
audit_heading = Audit
audit_no_shifts = Zodra er shifts zijn, corrigeert het nakijken van enkele lukraak getrokken shifts de cijfers van allemaal.
audit_draw = Shifts trekken
audit_how_many = Hoeveel?
audit_draw_help = De trekking wordt vastgelegd en kan niet ongedaan gemaakt worden. Kijk elke getrokken shift na: het rapport zegt hoeveel er overgeslagen zijn. Voeg eerst de platformgegevens toe, want die kijken shifts voor je na.
audit_drawn_elsewhere = Er zijn net elders shifts getrokken. Sluit dit en bekijk die eerst.
audit_check_next = Volgende getrokken shift nakijken (nog { $count })
audit_next = Volgende getrokken shift
audit_width = Gewenste precisie
audit_width_points = Breedte van een interval, in procentpunten
terms_title = Uurloon en kosten
terms_wage_help = Waarmee de verloning vergeleken wordt. Doorstep kent geen wettelijk tarief.
terms_cost = Kosten per kilometer
terms_currency_help = Zoals EUR. Alleen nodig als er in meerdere munten betaald is, of als een tabel er geen noemt.
terms_unpaid = Welke tijd telt als onbetaald?
question_link = Vragen en overzichten
evidence_heading = Bewijs
evidence_tables = Tabellen exporteren
seal_make = Zegel maken
seal_with_tracks = Stop er ook de opnames in, zodat iedereen het kan herberekenen. Ze tonen waar koeriers reden en klanten wonen.
seal_verify = Zegel controleren
seal_verify_help = Het wordt vergeleken met deze map zoals ze nu is.
log_signed = Je wijzigingen komen in het logboek onder de naam { $who }
log_your_name = Je naam
log_needs_a_name = Typ een naam van hoogstens 100 tekens.

## Patterns

patterns_title = Patronen
patterns_open = Patronen tonen
patterns_help = Wie wanneer werkt, waar er gewacht wordt en wat ongewoon is.
patterns_unchecked = Sommige ophalingen en wachttijden zijn hier niet-nagekeken schattingen van het model. De werkuren niet.
patterns_more = Boven het gemiddelde: { $what }.
patterns_less = Onder het gemiddelde: { $what }.
patterns_wait = De gemiddelde wachttijd bij een restaurant is { $wait }.
patterns_week = De uren van de week, donkerder waar meer gewerkt wordt
patterns_day = De ophalingen in elk uur van de dag
patterns_map = Een kaart van de zones
groups_question = Welke soorten koeriers zijn er?
groups_need = Hiervoor zijn { $needs } koeriers nodig met een pseudoniem en elk drie shifts.
groups_unclear = Er zijn geen duidelijke groepen. Koeriers verschillen, maar ze vallen niet uiteen in aparte soorten.
groups_wait_most = De koeriers van { $group } wachten het langst bij restaurants, en dat is meer dan toeval.
groups_size = Deze { $count } koeriers werken ongeveer { $hours } uur in een week waarin ze werken.
groups_wait = Hun gemiddelde wachttijd bij een restaurant is { $wait } (95%-interval: { $range }).
groups_pay = Hun ritprijzen komen op { $amount } per uur aan een bestelling.
groups_method = Methode: K-Means op de 7 keer 24 werkuren en de gewoonten van elke koerier. Groepen worden alleen getoond als ze los van elkaar staan en terugkomen wanneer koeriers opnieuw getrokken worden. Een classifier noemt elke groep naar haar week. De balkjes zijn standaardafwijkingen van de gemiddelde koerier.
kind_full_time = Voltijds
kind_mornings = Ochtenden
kind_lunch = Middag
kind_afternoons = Namiddagen
kind_evenings = Avonden
kind_weekends = Weekends
kind_nights = Nachten
habit_weekly_hours = uren per week
habit_shift_length = lengte van een shift
habit_mornings = aandeel in de ochtend
habit_lunch = aandeel rond de middag
habit_afternoons = aandeel in de namiddag
habit_evenings = aandeel in de avond
habit_nights = aandeel in de nacht
habit_weekends = aandeel in het weekend
trait_pickups = aantal ophalingen
trait_wait = gemiddelde wachttijd
trait_long_waits = wachttijden van tien minuten of meer
income_question = Voor hoeveel koeriers is dit het hoofdinkomen?
income_need = Hiervoor zijn { $needs } koeriers nodig die verteld hebben wat het werk voor hen is, met elk drie shifts.
income_unclear = Dat valt niet te zeggen. De uren van koeriers zeggen er te weinig over, of te weinig koeriers hebben het verteld.
income_scores = Macro-F1 in vijf delen: { $scores }. Op apart gehouden koeriers haalde de beste ({ $best }) { $score }, met een 95%-interval van { $range }. Gokken geeft { $chance }.
income_method = Methode: een classifier leert van de koeriers die het verteld hebben, en de verdeling van de hele groep wordt voor zijn fouten gecorrigeerd. Dat klopt alleen als de anderen werken zoals wie hetzelfde antwoord gaf. Geen enkele gok over één koerier wordt bewaard of getoond.
income_main = Hoofdinkomen
income_side = Bijverdienste
income_student = Student
income_untold = Niet verteld
income_told = Wat koeriers je verteld hebben
income_help = Noteer alleen wat een koerier je zelf verteld heeft. Het blijft in deze map en komt in geen export of zegel.
family_neighbours = dichtstbijzijnde buren
family_tree = één boom
family_forest = een bos
family_boosting = boosting
areas_question = Hoe zijn de buurten waarin een groep werkt?
areas_need = Hiervoor is een GeoJSON-bestand nodig met buurten en hun cijfers, zoals de sectoren van Statbel. Voeg het toe op de eerste pagina, onder Patronen.
areas_method = Methode: elke buurt weegt zo zwaar als haar aandeel in de ophalingen van de groep. Dit beschrijft de buurten, nooit de koeriers.
areas_figure = Cijfer
areas_everyone = Alle koeriers
areas_covered = Ophalingen binnen de buurten
areas_add = Buurten toevoegen
areas_added =
    De map heeft nu { $count ->
        [one] { $count } buurt
       *[other] { $count } buurten
    }, met deze cijfers: { $figures }.
areas_no_geojson = dit is geen GeoJSON-verzameling van objecten (regel { $line }): pak het uit als het een zip is
areas_unknown_grid = de coördinaten zijn geen graden, en er staat niet dat het Belgische Lambert 72 of 2008 is: bewaar het als EPSG:4326
areas_none = er staat geen veelhoek in met een getal bij de eigenschappen
places_unclear = Er zijn geen duidelijke groepen.
zones_need = Hiervoor zijn { $needs } zones nodig met elk dertig ophalingen waarvan de plaats bekend is.
zones_question = Welke soorten zones zijn er?
zones_size = Dit zijn { $count } zones.
zones_method = Methode: K-Means op gestandaardiseerde profielen, getoetst zoals de groepen koeriers. Een zone is een zeshoek van ongeveer 0,7 km², en alleen ophalingen tellen er mee.
restaurants_question = Welke soorten restaurants zijn er?
restaurants_need = Hiervoor zijn { $needs } bekende restaurants nodig met elk dertig ophalingen.
restaurants_size = Dit zijn { $count } restaurants. De drukste zijn { $names }.
hotspots_question = Waar liggen de ophalingen dicht op elkaar?
hotspots_need = Hiervoor zijn { $needs } ophalingen nodig waarvan de plaats bekend is.
hotspots_unclear = Geen enkele plek heeft veel meer ophalingen dan de rest.
hotspots_around = Rond
hotspots_method = Methode: DBSCAN. Een drukke plek heeft binnen 120 meter vier keer zoveel ophalingen als bij een gelijke spreiding. De tien drukste worden getoond.
rhythms_question = Welke zones hebben hetzelfde dagritme?
rhythms_peak = Deze { $count } zones zijn het drukst van { $hours }.
rhythms_method = Methode: K-Shape op het aandeel van elk uur in de ophalingen van een zone, met hoogstens één uur verschuiving. Zones met weinig ophalingen tellen niet mee.
together_question = Waar, wanneer en op welke dagen is het werk?
together_unclear = Geen enkele zone heeft eigen uren of dagen: het is overal op ongeveer dezelfde momenten druk.
together_share = Dit is { $share } van alle ophalingen.
together_around = Het speelt zich vooral af rond { $names }.
together_method = Methode: een niet-negatieve Tucker-ontbinding van de ophalingen naar zone, uur en soort dag. Ze wordt alleen getoond als ze ook past bij ophalingen die ze niet gezien heeft.
days_all = De hele week
days_weekdays = Maandag tot vrijdag
days_midweek = Maandag tot donderdag
days_friday = Vrijdagen
days_long_weekend = Vrijdag tot zondag
days_weekend = Weekends
likeness_question = Hoe verhouden de zones zich tot elkaar?
likeness_help = Deze beelden dienen om te verkennen en bewijzen niets. Elke stip is een zone, met de letter van haar soort. Stippen dicht bij elkaar lijken op elkaar.
likeness_pca = Volgens hoofdcomponenten
likeness_umap = Volgens UMAP
likeness_method = Methode: PCA en UMAP op de gestandaardiseerde profielen van de zones. UMAP tekent ook in ruis eilandjes, en de afstanden ertussen zeggen weinig.
odd_question = Wat is ongewoon?
odd_need = Hiervoor zijn er { $needs } nodig.
odd_none = Er is niets ongewoons bij.
odd_count = Ongewoon: { $count }. Opgesomd, de ongewoonste eerst: { $listed }.
odd_reason = { $what }: { $value }, terwijl { $usual } gewoon is.
odd_speed = Afstand per gewerkt uur
odd_pace = Ophalingen per uur
odd_distance = Afstand
odd_method = Methode: een isolation forest. Ongewoon betekent niet fout: het kan een slechte dag zijn, een vergissing in een label of in de gegevens, of gewoon toeval.
kind_mixed = Uiteenlopende uren
patterns_so_far = Tot nu toe: { $has }.
places_pickups = Ze hebben { $pickups } ophalingen.
groups_size_rounded = Deze { $count } of meer koeriers werken ongeveer { $hours } uur in een week waarin ze werken.
odd_at_least = Minstens { $count } zijn ongewoon.
odd_too_few_couriers = Niets is ongewoon, of het gaat om te weinig koeriers om het hier te tellen.
patterns_searching = In de nieuwe shifts wordt naar patronen gezocht. Laad deze pagina zo meteen opnieuw.
patterns_none_yet = Er zijn nog te weinig shifts voor patronen.
patterns_when = Een editie verschijnt zodra { $couriers } koeriers elk drie nieuwe shifts hebben, met samen dubbel zoveel shifts als een eventuele vorige editie, en anders na { $weeks } weken. Alleen afgesloten weken met vijf koeriers tellen mee.
patterns_hidden = Een groep, een uur, een zone of een restaurant wordt weggelaten als het op minder dan vijf koeriers berust, of voor meer dan de helft op één. In een bleek uur kan dus toch wat gewerkt zijn. Aantallen koeriers zijn naar beneden afgerond op vijf, wachttijden op tien seconden, en totalen worden niet gegeven.
patterns_editions = Elke editie bevat alleen de shifts die na de vorige zijn binnengekomen, en verandert nooit. Door er twee te vergelijken komt dus niemand iets over een koerier te weten.
groups_earnings = Wie zijn verdiensten doorstuurt, geeft ongeveer { $amount } per uur in dienst op.

## Android's notifications and roles

phone_ongoing_working = Gewerkt: { $length }
phone_ongoing_waiting = Gewacht: { $restaurants } bij restaurants, { $between } tussen bestellingen
phone_ongoing_unknown = Onbekend: { $length }
phone_alert_finish = De opname stopt. Je kunt dat daarna ongedaan maken.
phone_alert_finish_yes = Ja, beëindigen
phone_alert_finish_no = Nog niet
phone_alert_finished_title = Je shift is beëindigd
phone_alert_finished = Open de app om te zien hoelang je gewacht hebt.
phone_alert_revoked = De app mag je exacte locatie niet meer gebruiken. Open de app en sta dat opnieuw toe. Tot dan telt de tijd als onbekend.
app_role_tab = Tabblad
app_cannot_open = Deze gsm heeft geen app die dat kan openen.

## The iPhone's notifications and keyboard

iphone_finished = Je shift is beëindigd
iphone_hide_keyboard = Toetsenbord verbergen
iphone_recording_waits = De server is niet bereikbaar. De opname wordt later vanzelf verstuurd.
