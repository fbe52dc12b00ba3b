package org.doorstep.capture

import android.Manifest
import android.app.AlertDialog
import android.app.TimePickerDialog
import android.content.Intent
import android.content.pm.PackageManager
import android.net.Uri
import android.view.View
import android.view.ViewGroup
import android.widget.TextView
import org.doorstep.Courier
import org.doorstep.ShiftStatus
import org.doorstep.ffi.DecidedBy
import org.doorstep.ffi.Label
import org.doorstep.ffi.ShiftState
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowDialog
import java.io.FileInputStream
import java.io.FileNotFoundException

@RunWith(RobolectricTestRunner::class)
class CaptureTest {
    @get:Rule
    val courier = Courier()

    private val screen by lazy {
        Robolectric.buildActivity(CaptureActivity::class.java).setup().get().also { courier.settle() }
    }
    private val dialog get() = ShadowDialog.getLatestDialog() as AlertDialog

    private fun texts(view: View = screen.window.decorView): List<TextView> = when {
        view.visibility != View.VISIBLE -> emptyList()
        view is ViewGroup -> (0 until view.childCount).flatMap { texts(view.getChildAt(it)) }
        else -> listOfNotNull(view as? TextView)
    }

    private fun shows(text: String) = texts().any { text in it.text }

    private fun tap(text: String) = texts().first { text in it.text && it.hasOnClickListeners() }.let(::click)

    private fun agree() = click(dialog.getButton(AlertDialog.BUTTON_POSITIVE))

    private fun click(view: View) {
        view.performClick()
        courier.settle()
    }

    private fun choose(text: String) {
        shadowOf(dialog).run { clickOnItem(items.indexOfFirst { text in it }) }
        courier.settle()
    }

    private fun recordAShiftWithAStop() {
        courier.does { start(capture = true) }
        courier.rides(90)
        courier.stands(200)
        courier.rides(90)
        courier.does { finish() }
    }

    @Test
    fun `a tester starts, marks, pauses and finishes`() {
        assertFalse(shows("Restaurant"))
        tap("Start")
        courier.rides(20)
        assertTrue(shows("GPS: good (5 m) · Motion: no data"))
        tap("Restaurant")
        tap("Customer")
        tap("Undo")
        assertTrue(shows("Last press: Restaurant"))
        courier.getsNoFixes(20)
        assertTrue(shows("GPS: silent"))
        tap("Pause")
        assertFalse(shows("Undo"))
        tap("Resume")
        tap("Finish")
        agree()
        assertTrue(shows("No shift is running"))
        assertTrue(courier.shift.details.capture)
    }

    @Test
    fun `Start asks for the permission, and a refusal starts nothing`() {
        shadowOf(courier.phone.app).denyPermissions(Manifest.permission.ACCESS_FINE_LOCATION)
        tap("Start")
        val asked = shadowOf(screen).lastRequestedPermission.requestedPermissions
        screen.onRequestPermissionsResult(0, asked, IntArray(asked.size) { PackageManager.PERMISSION_DENIED })
        assertTrue("Allow precise location" in shadowOf(dialog).message)
        assertEquals(View.GONE, dialog.getButton(AlertDialog.BUTTON_POSITIVE).visibility)
        assertEquals(ShiftStatus.Idle, courier.status)
    }

    @Test
    fun `Battery Saver is a warning that can be overruled`() {
        courier.phone.switchBatterySaver(on = true)
        tap("Start")
        assertEquals(ShiftStatus.Idle, courier.status)
        agree()
        assertTrue(courier.status is ShiftStatus.Recording)
        assertTrue(shows("Switch Battery Saver off"))
    }

    @Test
    fun `opening the app carries on after a kill, and shows the outage`() {
        courier.does { start(capture = true) }
        courier.rides(30)
        courier.isKilled()
        courier.getsNoFixes(60)
        assertTrue(shows("Unknown: the app was stopped"))
        assertTrue(courier.status is ShiftStatus.Recording)
    }

    @Test
    fun `correcting a stop moves its time between the two kinds of waiting`() {
        recordAShiftWithAStop()
        tap("(3 min")
        choose("Restaurant")
        assertEquals(Label.RESTAURANT to DecidedBy.PERSON, courier.shift.stops.single().run { label to decidedBy })
        assertTrue(shows("Waiting at restaurants: 3 min") && shows("Waiting between orders: 0 s"))
        tap("corrected")
        choose("Other stop")
        assertTrue(shows("Waiting at restaurants: 0 s") && shows("Waiting between orders: 3 min"))
        tap("corrected")
        choose("Undo")
        assertTrue(shows("Waiting at restaurants: 3 min"))
    }

    @Test
    fun `a pickup offers a choice of restaurant, which is a correction too`() {
        recordAShiftWithAStop()
        tap("(3 min")
        choose("Restaurant")
        tap("corrected")
        choose("Which restaurant")
        choose("not on the map")
        assertEquals(2u to Label.RESTAURANT, courier.shift.run { corrections to stops.single().label })
    }

    @Test
    fun `a forgotten shift counts once its end is confirmed`() {
        courier.does { start(capture = true) }
        courier.rides(200)
        courier.isKilled()
        courier.getsNoFixes(3 * 3600, everyS = 3600)
        assertTrue(shows("Working: 0 s") && shows("Not counted until you confirm"))
        tap("When did it end?")
        choose("At another time")
        val end = courier.shift.run { local(startMs + 180_000) }
        (dialog as TimePickerDialog).updateTime(end.hour, end.minute)
        agree()
        agree()
        assertEquals(ShiftState.FINISHED, courier.shift.state)
        assertEquals(150.0, courier.shift.totals.workingS, 32.0)
    }

    @Test
    fun `sharing hands over the journal and nothing else, and deleting removes the copy too`() {
        recordAShiftWithAStop()
        tap("Share")
        agree()
        @Suppress("DEPRECATION")
        val uri = shadowOf(screen).nextStartedActivity.getParcelableExtra<Intent>(Intent.EXTRA_INTENT)!!
            .getParcelableExtra<Uri>(Intent.EXTRA_STREAM)!!
        val provider = Robolectric.buildContentProvider(RecordingProvider::class.java).create().get()
        val journal = screen.noBackupFilesDir.walk().first { it.extension == "shift" }
        val shared = provider.openFile(uri, "r").use { FileInputStream(it.fileDescriptor).readBytes() }
        // Only the first frame differs, which has the phone's boot in it.
        assertEquals(journal.readBytes().drop(120), shared.drop(120))
        assertFalse(journal.readBytes().contentEquals(shared))
        assertThrows(SecurityException::class.java) { provider.openFile(uri, "w") }
        val outside = uri.buildUpon().path(journal.relativeTo(RecordingProvider.folder(screen)).path).build()
        assertThrows(FileNotFoundException::class.java) { provider.openFile(outside, "r") }
        tap("Delete")
        agree()
        assertFalse(shows("Working"))
        assertThrows(FileNotFoundException::class.java) { provider.openFile(uri, "r") }
    }
}
