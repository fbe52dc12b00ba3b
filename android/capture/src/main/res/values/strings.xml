<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Doorstep Capture</string>
    <string name="start">Start</string>
    <string name="earlier">Show earlier shifts</string>
    <string name="share">Share recording</string>
    <string name="delete">Delete</string>
    <string name="last_mark">Last press: %1$s</string>
    <string name="no_shift">No shift is running</string>
    <string name="finish_question">Finish the shift?</string>
    <string name="delete_question">Delete this shift from the phone for good?</string>
    <string name="share_warning">The recording shows everywhere you went during this shift, customers\' doors and perhaps your home included. Send it only to someone you trust with that.</string>
    <string name="start_anyway">Start anyway</string>
    <string name="open_settings">Open settings</string>
    <string name="no_settings">This phone has no such settings screen.</string>
    <string name="unreadable">A shift that cannot be read</string>

    <string name="gps_none">GPS: no fix yet</string>
    <string name="gps_silent">GPS: silent for %1$s</string>
    <string name="gps_unrated">GPS: on, accuracy unknown</string>
    <string name="gps_good">GPS: good (%1$d m)</string>
    <string name="gps_poor">GPS: poor (%1$d m)</string>
    <string name="motion_on">Motion: on</string>
    <string name="motion_silent">Motion: no data</string>

    <string name="riding_empty">Riding, no order</string>
    <string name="at_restaurant">Waiting at a restaurant</string>
    <string name="delivering">Delivering</string>
    <string name="at_customer">At a customer</string>
    <string name="idle">Waiting between orders</string>
    <string name="off_duty">Off duty</string>
    <string name="unknown">Unknown</string>
    <string name="other_stop">Other stop</string>

    <string name="gap_no_fixes">Unknown: no GPS</string>
    <string name="gap_coarse">Unknown: location too imprecise</string>
    <string name="gap_jumped">Unknown: the position jumped</string>
    <string name="gap_interrupted">Unknown: the app was stopped</string>
    <string name="gap_location_off">Unknown: location was off</string>
    <string name="gap_battery_saver">Unknown: Battery Saver was on</string>
    <string name="gap_no_permission">Unknown: no location permission</string>
    <string name="gap_distance_filter">Positions came only while the phone moved</string>
    <string name="gap_long_stay">Over an hour at one place. Tap to say if it was a wait or a break</string>

    <string name="not_delivery_work">This does not look like delivery work, so it is not counted or sent. If it was, tap a pickup and confirm it.\n\n%1$s</string>
    <string name="totals">Working: %1$s\nWaiting at restaurants: %2$s\nWaiting between orders: %3$s\nUnknown: %4$s\nOff duty: %5$s\nDeliveries: %6$d</string>
    <string name="row">%1$s  %2$s (%3$s)</string>
    <string name="corrected">%1$s, corrected</string>
    <string name="correct_title">What was this, at %1$s?</string>
    <string name="which_restaurant">Which restaurant was it?</string>
    <string name="nearby">%1$s, %2$d m</string>
    <string name="no_name">A place with no name</string>
    <string name="not_on_map">One that is not on the map</string>
    <string name="undo_correction">Undo the last correction</string>
    <string name="confirm_end">This shift was never finished. When did it end?</string>
    <string name="unconfirmed">Not counted until you confirm the end</string>
    <string name="end_suggested">At %1$s, after the last delivery</string>
    <string name="end_no_work">At %1$s: I did no work</string>
    <string name="end_other">At another time</string>
    <string name="end_outside">The shift was not running at that time.</string>
    <string name="end_question">Count this shift until %1$s?</string>

    <string name="union_server">Union server</string>
    <string name="link_hint">The link from your union</string>
    <string name="recovery_hint">Recovery code, if you had another phone</string>
    <string name="agree">I agree</string>
    <string name="account">Your pseudonym is %1$s.\n\nWrite down your recovery code. You need it on a new phone, and nobody can look it up:\n\n%2$s</string>
    <string name="show_account">Show my pseudonym and recovery code</string>
    <string name="update">Fetch the latest model and maps</string>
    <string name="join_again">Join again with a recovery code</string>
    <string name="erase">Erase my data</string>
    <string name="erase_question">Erase all your shifts and recordings from the server, and leave it? They stay on this phone.</string>
    <string name="to_union">To the union</string>
    <string name="join_first">First press Union server, and join it.</string>
    <string name="send_recording">Send this whole recording</string>
    <string name="send">Send</string>
    <string name="take_back">Take it back for good</string>
    <string name="done">Done.</string>
</resources>
