package org.doorstep.capture

import android.view.View
import android.widget.TextView
import org.doorstep.ffi.Activity
import org.doorstep.ffi.DecidedBy
import org.doorstep.ffi.Period
import org.doorstep.ffi.ShiftReport
import org.doorstep.ffi.ShiftState
import org.doorstep.ffi.Stop

private val MOVING = setOf(Activity.RIDING_EMPTY, Activity.DELIVERING)

/** One shift's totals and timeline. Its views are reused, so that a refresh does not swallow a tap. */
internal class ShiftCard(private val screen: CaptureActivity, private val card: View) {
    private class Row(val text: String, val colour: Int, val startMs: Long, val endMs: Long, val isStop: Boolean)

    private val dialogs = ShiftDialogs(screen)

    /** A shift that cannot be read has no report, and can still be shared or deleted. */
    fun show(id: String, shift: ShiftReport?) {
        card.text(R.id.title, shift?.run { dayAndClock(startMs) } ?: screen.getString(R.string.app_unreadable))
        card.text(R.id.totals, shift?.let(screen::totals))
        card.button(R.id.confirm_end, shift?.state == ShiftState.AWAITS_CONFIRMATION) { shift?.let(dialogs::askForEnd) }
        card.button(R.id.share, true) { dialogs.share(id) }
        card.button(R.id.send, shift != null && shift.state != ShiftState.RUNNING) { ServerDialogs(screen).send(id) }
        card.button(R.id.delete, shift?.state != ShiftState.RUNNING) { dialogs.delete(id) }
        val rows = shift?.timeline.orEmpty().flatMap { rows(checkNotNull(shift), it) }.asReversed()
        card.fill(R.id.timeline, R.layout.row, rows) { view, row ->
            (view as TextView).text = row.text
            view.setTextColor(screen.getColor(row.colour))
            view.setOnClickListener { shift?.let { dialogs.correct(it, row.startMs, row.endMs, row.isStop) } }
        }
    }

    /** A period, and the stops inside it: a hand-over that was taken for a red light has to be there to be tapped. */
    private fun rows(shift: ShiftReport, period: Period): List<Row> {
        val stops = shift.stops.filter { it.startMs < period.endMs && it.endMs > period.startMs }
        val isUnconfirmed = shift.unconfirmedFromMs?.let { period.endMs > it } == true
        val name = screen.getString(
            if (isUnconfirmed) R.string.app_unconfirmed else nameOf(period.activity, period.reason),
        )
        val isStop = stops.isNotEmpty() && period.activity !in MOVING && period.activity != Activity.OFF_DUTY
        val title = if (isStop && stops.size == 1) described(name, stops.single()) else name
        val line = line(shift, title, period.startMs, period.endMs)
        val own = Row(line, colourOf(period.activity), period.startMs, period.endMs, isStop)
        if (period.activity !in MOVING && !(isStop && stops.size > 1)) return listOf(own)
        return listOf(own) + stops.map {
            val text = line(shift, described(screen.getString(nameOf(it.label)), it), it.startMs, it.endMs)
            Row("      $text", R.color.neither, it.startMs, it.endMs, isStop = true)
        }
    }

    private fun described(name: String, stop: Stop): String {
        val named = stop.name?.let { screen.getString(R.string.name_and_detail, name, it) } ?: name
        return if (stop.decidedBy == DecidedBy.PERSON) screen.getString(R.string.app_corrected, named) else named
    }

    private fun line(shift: ShiftReport, what: String, startMs: Long, endMs: Long) =
        screen.getString(R.string.app_row, shift.clock(startMs), what, screen.duration((endMs - startMs) / 1000.0))
}
