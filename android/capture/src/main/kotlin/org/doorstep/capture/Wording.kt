package org.doorstep.capture

import android.content.Context
import android.text.format.DateFormat
import org.doorstep.ffi.Activity
import org.doorstep.ffi.GapReason
import org.doorstep.ffi.Label
import org.doorstep.ffi.LiveStatus
import org.doorstep.ffi.ShiftReport
import org.doorstep.ffi.Warning
import java.time.Instant
import java.time.ZoneId
import java.time.ZonedDateTime
import java.time.format.DateTimeFormatter
import java.util.Locale
import java.util.TimeZone
import kotlin.math.roundToInt
import kotlin.math.roundToLong

/** As `doorstep_words::amounts` writes it: seconds are always given, so that no wait is rounded away. */
internal fun Context.duration(seconds: Double): String {
    val whole = seconds.roundToLong()
    fun padded(number: Long) = (number % 60).toString().padStart(2, '0')
    return when {
        whole < 60 -> getString(R.string.length_s, whole)
        whole < 3600 -> getString(R.string.length_min_s, whole / 60, padded(whole))
        else -> getString(R.string.length_h_min_s, whole / 3600, padded(whole / 60), padded(whole))
    }
}

/** Times are shown in the zone in which the shift was ridden. */
internal val ShiftReport.zone: ZoneId get() = TimeZone.getTimeZone(details.timeZone).toZoneId()

internal fun ShiftReport.local(unixMs: Long): ZonedDateTime = Instant.ofEpochMilli(unixMs).atZone(zone)

internal fun ShiftReport.clock(unixMs: Long): String = DateTimeFormatter.ofPattern("HH:mm").format(local(unixMs))

internal fun ShiftReport.dayAndClock(unixMs: Long): String {
    val pattern = DateFormat.getBestDateTimePattern(Locale.getDefault(), "EEEdMMMHHmm")
    return DateTimeFormatter.ofPattern(pattern).format(local(unixMs))
}

internal fun Context.totals(shift: ShiftReport): String = with(shift.totals) {
    val times = listOf(workingS, atRestaurantS, idleS, unknownS, offDutyS).map { duration(it) }
    val totals = getString(R.string.app_totals, *times.toTypedArray(), shift.deliveries.size)
    val doubt = getString(R.string.app_not_delivery_work).takeIf { Warning.NOT_DELIVERY_WORK in shift.warnings }
    listOfNotNull(doubt, totals).joinToString("\n\n")
}

internal fun Context.signal(live: LiveStatus): String {
    val ageS = live.fixAgeS
    val accuracyM = live.accuracyM?.roundToInt()
    val gps = when {
        ageS == null -> getString(R.string.app_gps_none)
        live.gpsSilent -> getString(R.string.app_gps_silent, duration(ageS))
        accuracyM == null -> getString(R.string.app_gps_unrated)
        else -> getString(if (live.gpsPoor) R.string.app_gps_poor else R.string.app_gps_good, accuracyM)
    }
    return "$gps · ${getString(if (live.motionSilent) R.string.app_motion_silent else R.string.app_motion_on)}"
}

internal fun nameOf(label: Label) = when (label) {
    Label.RESTAURANT -> org.doorstep.R.string.doorstep_restaurant
    Label.CUSTOMER -> org.doorstep.R.string.doorstep_customer
    Label.OTHER -> R.string.other_stop
}

internal fun nameOf(activity: Activity, reason: GapReason?) = when (activity) {
    Activity.RIDING_EMPTY -> R.string.app_riding_empty

    Activity.AT_RESTAURANT -> R.string.app_at_restaurant

    Activity.DELIVERING -> R.string.activity_delivering

    Activity.AT_CUSTOMER -> R.string.activity_at_customer

    Activity.IDLE -> R.string.waiting_between_orders

    Activity.OFF_DUTY -> R.string.off_duty

    Activity.UNKNOWN -> when (reason) {
        GapReason.NO_FIXES -> R.string.app_gap_no_fixes
        GapReason.COARSE_LOCATION -> R.string.app_gap_coarse
        GapReason.POSITION_JUMPED -> R.string.app_gap_jumped
        GapReason.INTERRUPTED -> R.string.app_gap_interrupted
        GapReason.LOCATION_OFF -> R.string.app_gap_location_off
        GapReason.BATTERY_SAVER -> R.string.app_gap_battery_saver
        GapReason.NO_PERMISSION -> R.string.app_gap_no_permission
        GapReason.DISTANCE_FILTER -> R.string.app_gap_distance_filter
        GapReason.LONG_STAY -> R.string.app_gap_long_stay
        null -> R.string.unknown
    }
}

internal fun colourOf(activity: Activity) = when (activity) {
    Activity.RIDING_EMPTY, Activity.DELIVERING, Activity.AT_CUSTOMER -> R.color.working
    Activity.AT_RESTAURANT -> R.color.at_restaurant
    Activity.IDLE -> R.color.idle
    Activity.OFF_DUTY, Activity.UNKNOWN -> R.color.neither
}
