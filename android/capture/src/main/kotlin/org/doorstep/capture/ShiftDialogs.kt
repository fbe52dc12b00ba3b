package org.doorstep.capture

import android.app.TimePickerDialog
import android.content.Intent
import org.doorstep.ffi.Label
import org.doorstep.ffi.ShiftReport
import java.io.File
import java.time.LocalTime
import kotlin.math.roundToInt

/** What a tester can do to one shift. */
internal class ShiftDialogs(private val screen: CaptureActivity) {
    private val doorstep = screen.doorstep

    /** Only a stop can be given a label. Any span can be off duty. */
    fun correct(shift: ShiftReport, startMs: Long, endMs: Long, isStop: Boolean) {
        val choices = LinkedHashMap<String, () -> Unit>()
        for (label in Label.entries.filter { isStop }) {
            choices[screen.getString(nameOf(label))] = { screen.edit { correct(shift.shiftId, startMs, endMs, label) } }
        }
        if (isStop && shift.stops.any { it.label == Label.RESTAURANT && it.startMs < endMs && it.endMs > startMs }) {
            choices[screen.getString(R.string.app_which_restaurant)] =
                { askForRestaurant(shift.shiftId, startMs, endMs) }
        }
        choices[screen.getString(R.string.off_duty)] = { screen.edit { markOffDuty(shift.shiftId, startMs, endMs) } }
        if (shift.corrections > 0u) {
            choices[screen.getString(R.string.app_undo_correction)] = { screen.edit { undoCorrection(shift.shiftId) } }
        }
        screen.choose(screen.getString(R.string.app_correct_title, shift.clock(startMs)), choices)
    }

    private fun askForRestaurant(id: String, startMs: Long, endMs: Long) = screen.attempt {
        val choices = LinkedHashMap<String, () -> Unit>()
        for (place in doorstep.read { restaurantsNear(id, startMs, endMs) }) {
            val name = place.name.ifEmpty { screen.getString(R.string.app_no_name) }
            choices[screen.getString(R.string.app_nearby, name, place.distanceM.roundToInt())] = {
                screen.edit { chooseRestaurant(id, startMs, endMs, place.id) }
            }
        }
        choices[screen.getString(R.string.app_not_on_map)] =
            { screen.edit { chooseRestaurant(id, startMs, endMs, null) } }
        screen.choose(screen.getString(R.string.app_which_restaurant), choices)
    }

    fun askForEnd(shift: ShiftReport) {
        val suggestedMs = shift.unconfirmedFromMs ?: return
        val wording = if (suggestedMs == shift.startMs) R.string.app_end_no_work else R.string.app_end_suggested
        val choices = mapOf(
            screen.getString(wording, shift.clock(suggestedMs)) to {
                screen.edit { confirmEnd(shift.shiftId, suggestedMs) }
            },
            screen.getString(R.string.app_end_other) to { pickEnd(shift, suggestedMs) },
        )
        screen.choose(screen.getString(R.string.app_confirm_end), choices)
    }

    private fun pickEnd(shift: ShiftReport, suggestedMs: Long) {
        val onPicked = TimePickerDialog.OnTimeSetListener { _, hour, minute ->
            // A shift lasts a day at most, so the time is on the day of its start or on the next.
            val sameDay = shift.local(shift.startMs).with(LocalTime.of(hour, minute))
            val candidates = listOf(sameDay, sameDay.plusDays(1)).map { it.toInstant().toEpochMilli() }
            when (val endMs = candidates.find { it in shift.startMs..shift.endMs }) {
                null -> screen.tell(screen.getString(R.string.app_end_outside))

                else -> screen.confirm(screen.getString(R.string.app_end_question, shift.dayAndClock(endMs))) {
                    screen.edit { confirmEnd(shift.shiftId, endMs) }
                }
            }
        }
        shift.local(suggestedMs).run { TimePickerDialog(screen, onPicked, hour, minute, true).show() }
    }

    fun share(id: String) = screen.confirm(screen.getString(R.string.app_share_warning), R.string.app_share) {
        screen.attempt {
            val file = doorstep.read { exportFile(id).also { export(id, it.path) } }
            screen.startActivity(Intent.createChooser(RecordingProvider.sendIntent(screen, file), null))
        }
    }

    fun delete(id: String) = screen.confirm(screen.getString(R.string.app_delete_question), R.string.app_delete) {
        screen.edit {
            delete(id)
            exportFile(id).delete()
        }
    }

    private fun exportFile(id: String) = File(RecordingProvider.folder(screen), "doorstep-$id.shift")
}
