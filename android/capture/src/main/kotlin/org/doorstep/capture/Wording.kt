package org.doorstep.capture

import android.content.Context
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
import java.util.TimeZone
import kotlin.math.roundToInt
import kotlin.math.roundToLong

/** Fixes come every second and reach the store every two, so this much silence is no accident. */
private const val SILENT_S = 10.0

/** Beyond this, one door cannot be told from the next. */
private const val POOR_ACCURACY_M = 25

/** Hours, minutes and seconds, so that no wait is rounded away. */
internal fun duration(seconds: Double): String =
    seconds.roundToLong().let { "%d:%02d:%02d".format(it / 3600, it / 60 % 60, it % 60) }

/** Times are shown in the zone in which the shift was ridden. */
internal val ShiftReport.zone: ZoneId get() = TimeZone.getTimeZone(details.timeZone).toZoneId()

internal fun ShiftReport.local(unixMs: Long): ZonedDateTime = Instant.ofEpochMilli(unixMs).atZone(zone)

internal fun ShiftReport.clock(unixMs: Long): String = DateTimeFormatter.ofPattern("HH:mm").format(local(unixMs))

internal fun ShiftReport.dayAndClock(unixMs: Long): String =
    DateTimeFormatter.ofPattern("EEE d MMM, HH:mm").format(local(unixMs))

internal fun Context.totals(shift: ShiftReport): String = with(shift.totals) {
    val times = listOf(workingS, atRestaurantS, idleS, unknownS, offDutyS).map(::duration)
    val totals = getString(R.string.totals, *times.toTypedArray(), shift.deliveries.size)
    if (Warning.NOT_DELIVERY_WORK in shift.warnings) getString(R.string.not_delivery_work, totals) else totals
}

internal fun Context.signal(live: LiveStatus): String {
    val ageS = live.fixAgeS
    val accuracyM = live.accuracyM?.roundToInt()
    val gps = when {
        ageS == null -> getString(R.string.gps_none)
        ageS > SILENT_S -> getString(R.string.gps_silent, duration(ageS))
        accuracyM == null -> getString(R.string.gps_unrated)
        else -> getString(if (accuracyM > POOR_ACCURACY_M) R.string.gps_poor else R.string.gps_good, accuracyM)
    }
    val hasMotion = live.motionAgeS?.let { it <= SILENT_S } == true
    return "$gps · ${getString(if (hasMotion) R.string.motion_on else R.string.motion_silent)}"
}

internal fun nameOf(label: Label) = when (label) {
    Label.RESTAURANT -> org.doorstep.R.string.doorstep_restaurant
    Label.CUSTOMER -> org.doorstep.R.string.doorstep_customer
    Label.OTHER -> R.string.other_stop
}

internal fun nameOf(activity: Activity, reason: GapReason?) = when (activity) {
    Activity.RIDING_EMPTY -> R.string.riding_empty

    Activity.AT_RESTAURANT -> R.string.at_restaurant

    Activity.DELIVERING -> R.string.delivering

    Activity.AT_CUSTOMER -> R.string.at_customer

    Activity.IDLE -> R.string.idle

    Activity.OFF_DUTY -> R.string.off_duty

    Activity.UNKNOWN -> when (reason) {
        GapReason.NO_FIXES -> R.string.gap_no_fixes
        GapReason.COARSE_LOCATION -> R.string.gap_coarse
        GapReason.POSITION_JUMPED -> R.string.gap_jumped
        GapReason.INTERRUPTED -> R.string.gap_interrupted
        GapReason.LOCATION_OFF -> R.string.gap_location_off
        GapReason.BATTERY_SAVER -> R.string.gap_battery_saver
        GapReason.NO_PERMISSION -> R.string.gap_no_permission
        GapReason.DISTANCE_FILTER -> R.string.gap_distance_filter
        GapReason.LONG_STAY -> R.string.gap_long_stay
        null -> R.string.unknown
    }
}

internal fun colourOf(activity: Activity) = when (activity) {
    Activity.RIDING_EMPTY, Activity.DELIVERING, Activity.AT_CUSTOMER -> R.color.working
    Activity.AT_RESTAURANT -> R.color.at_restaurant
    Activity.IDLE -> R.color.idle
    Activity.OFF_DUTY, Activity.UNKNOWN -> R.color.neither
}
