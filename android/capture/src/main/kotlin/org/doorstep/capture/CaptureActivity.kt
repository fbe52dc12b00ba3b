package org.doorstep.capture

import android.app.Activity
import android.app.AlertDialog
import android.content.ActivityNotFoundException
import android.content.pm.PackageManager
import android.os.Bundle
import android.view.HapticFeedbackConstants
import android.view.View
import android.widget.TextView
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.Job
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.cancel
import kotlinx.coroutines.flow.conflate
import kotlinx.coroutines.launch
import org.doorstep.Doorstep
import org.doorstep.Problem
import org.doorstep.ShiftStatus
import org.doorstep.explain
import org.doorstep.ffi.Label
import org.doorstep.ffi.ShiftReport
import org.doorstep.ffi.ShiftState
import org.doorstep.ffi.ShiftStore
import java.time.LocalDate
import java.time.ZoneId
import org.doorstep.R as Library

/** The field testers' one screen. */
class CaptureActivity : Activity() {
    internal val doorstep by lazy { Doorstep.of(this) }
    private val scope = MainScope()
    private val page: View get() = window.decorView
    private var watching: Job? = null
    private var earlierShown = 0

    /** The reports of shifts that are over, which change only when they are edited. */
    private val settled = HashMap<String, ShiftReport>()

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setContentView(R.layout.capture)
        showControls(null)
        page.button(R.id.server, true) { ServerDialogs(this).open() }
    }

    override fun onStart() {
        super.onStart()
        attempt { doorstep.recover() }
        watching = attempt {
            doorstep.status.conflate().collect {
                showControls(it)
                if (it !is ShiftStatus.Unavailable) showShifts()
            }
        }
    }

    override fun onStop() {
        watching?.cancel()
        super.onStop()
    }

    override fun onDestroy() {
        scope.cancel()
        super.onDestroy()
    }

    override fun onRequestPermissionsResult(requestCode: Int, permissions: Array<String>, grantResults: IntArray) {
        // An empty answer means that the question was interrupted.
        if (grantResults.isNotEmpty()) warnThenStart()
    }

    private fun showControls(status: ShiftStatus?) {
        val live = (status as? ShiftStatus.Recording)?.live
        val isSensing = live != null && !live.paused
        val isOpen = live != null || status is ShiftStatus.Interrupted
        page.text(R.id.headline, status?.let(::headline))
        page.text(R.id.signal, live?.takeIf { isSensing }?.let(::signal))
        page.fill(R.id.problems, R.layout.row, if (isOpen) doorstep.problems() else emptyList()) { view, problem ->
            (view as TextView).setText(problem.message)
            view.setTextColor(getColor(R.color.alarm))
            view.setOnClickListener { openSettings(problem) }
        }

        findViewById<View>(R.id.marks)?.showIf(isSensing)
        page.button(R.id.restaurant, true) { press { doorstep.mark(Label.RESTAURANT) } }
        page.button(R.id.customer, true) { press { doorstep.mark(Label.CUSTOMER) } }
        page.button(R.id.undo, true) { press { doorstep.undoMark() } }
        page.text(R.id.last_mark, live?.lastMark?.let { getString(R.string.app_last_mark, getString(nameOf(it))) })

        page.button(R.id.start, status == ShiftStatus.Idle, ::askThenStart)
        page.button(R.id.pause, isSensing) { attempt { doorstep.pause() } }
        page.button(R.id.resume, isOpen && !isSensing) {
            attempt {
                when {
                    live != null -> doorstep.resume()
                    !doorstep.recover() -> doorstep.problems().find { it.blocksStart }?.let(::openSettings)
                }
            }
        }
        page.button(R.id.finish, isOpen) {
            confirm(getString(R.string.app_finish_question), Library.string.doorstep_finish) {
                attempt { doorstep.finish() }
            }
        }
    }

    private fun headline(status: ShiftStatus): String = when (status) {
        ShiftStatus.Idle -> getString(R.string.app_no_shift)

        is ShiftStatus.Interrupted -> getString(Library.string.doorstep_interrupted_title)

        is ShiftStatus.Unavailable -> explain(status.error)

        is ShiftStatus.Recording -> when (status.unsaved) {
            null -> getString(nameOf(status.live.activity, status.live.reason))
            else -> getString(Library.string.doorstep_cannot_save_title)
        }
    }

    /** Today's shifts and any that needs an answer, then as many earlier ones as have been asked for. */
    private suspend fun showShifts() {
        val history = doorstep.read { history() }
        val midnightMs = LocalDate.now().atStartOfDay(ZoneId.systemDefault()).toInstant().toEpochMilli()
        val (current, earlier) = history.shifts.partition { it.endMs >= midnightMs || it.state != ShiftState.FINISHED }
        val reports = (current + earlier.take(earlierShown)).map { listing ->
            val id = listing.shiftId
            settled[id] ?: doorstep.read { report(id) }.also { if (it.state != ShiftState.RUNNING) settled[id] = it }
        }
        val cards = reports.map { it.shiftId to it } + history.unreadable.map { it to null }
        page.fill(R.id.shifts, R.layout.shift, cards) { view, (id, shift) -> ShiftCard(this, view).show(id, shift) }
        page.button(R.id.earlier, earlier.size > earlierShown) {
            earlierShown += EARLIER_AT_A_TIME
            attempt { showShifts() }
        }
    }

    private fun askThenStart() {
        val hasAll = Doorstep.permissions.all { checkSelfPermission(it) == PackageManager.PERMISSION_GRANTED }
        if (hasAll) warnThenStart() else requestPermissions(Doorstep.permissions, 0)
    }

    private fun warnThenStart() {
        val start = { attempt { doorstep.start(capture = true) } }
        val problems = doorstep.problems()
        if (problems.isEmpty()) {
            start()
            return
        }
        val dialog = AlertDialog.Builder(this)
            .setMessage(problems.joinToString("\n\n") { getString(it.message) })
            .setNegativeButton(android.R.string.cancel, null)
        problems.find { it.settings(this) != null }?.let { problem ->
            dialog.setNeutralButton(R.string.app_open_settings) { _, _ -> openSettings(problem) }
        }
        if (problems.none { it.blocksStart }) dialog.setPositiveButton(R.string.app_start_anyway) { _, _ -> start() }
        dialog.show()
    }

    private fun openSettings(problem: Problem) {
        try {
            startActivity(problem.settings(this) ?: return)
        } catch (_: ActivityNotFoundException) {
            tell(getString(R.string.app_no_settings))
        }
    }

    /** The buzz comes once the press is stored, so a tester need not look. */
    private fun press(work: suspend () -> Unit) = attempt {
        work()
        page.performHapticFeedback(HapticFeedbackConstants.LONG_PRESS)
    }

    internal fun edit(work: ShiftStore.() -> Unit) {
        attempt {
            doorstep.edit(work)
            showAnew()
        }
    }

    internal suspend fun showAnew() {
        settled.clear()
        showShifts()
    }

    /** A crash would end the recording too, so every failure is shown instead. */
    internal fun attempt(work: suspend () -> Unit): Job = scope.launch {
        try {
            work()
        } catch (cancellation: CancellationException) {
            throw cancellation
        } catch (error: Exception) {
            tell(explain(error))
        }
    }

    internal fun tell(message: String) {
        AlertDialog.Builder(this).setMessage(message).setPositiveButton(android.R.string.ok, null).show()
    }

    internal fun confirm(question: String, yes: Int = android.R.string.ok, onYes: () -> Unit) {
        AlertDialog.Builder(this)
            .setMessage(question)
            .setPositiveButton(yes) { _, _ -> onYes() }
            .setNegativeButton(android.R.string.cancel, null)
            .show()
    }

    internal fun choose(title: String, choices: Map<String, () -> Unit>) {
        AlertDialog.Builder(this)
            .setTitle(title)
            .setItems(choices.keys.toTypedArray()) { _, index -> choices.values.elementAt(index)() }
            .setNegativeButton(android.R.string.cancel, null)
            .show()
    }

    private companion object {
        const val EARLIER_AT_A_TIME = 3
    }
}
