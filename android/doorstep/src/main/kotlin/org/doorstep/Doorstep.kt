package org.doorstep

import android.Manifest
import android.app.Application
import android.content.Context
import android.os.Build
import android.os.Handler
import android.os.HandlerThread
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.filterNotNull
import kotlinx.coroutines.flow.onSubscription
import kotlinx.coroutines.suspendCancellableCoroutine
import org.doorstep.ffi.Blocked
import org.doorstep.ffi.DoorstepException
import org.doorstep.ffi.Label
import org.doorstep.ffi.ShiftDetails
import org.doorstep.ffi.ShiftReport
import org.doorstep.ffi.ShiftStore
import org.doorstep.ffi.Vehicle
import java.io.File
import java.util.TimeZone

/**
 * Records a courier's shifts. Get it with [Doorstep.of].
 *
 * Any thread may call it. The work is done on a thread of its own, in the order of the calls, and is completed even
 * if the caller is cancelled. Every suspending function can throw [DoorstepException].
 */
class Doorstep private constructor(private val app: Application) {
    private val thread = HandlerThread("doorstep").apply { start() }
    internal val handler = Handler(thread.looper)
    internal val store = lazy {
        Native.startLogging()
        // Android leaves this folder out of backups and of transfers to a new phone, whatever the manifest says.
        ShiftStore(File(app.noBackupFilesDir, "doorstep").path)
    }
    private val recorder = Recorder(app, handler, store)
    internal val blocked = MutableStateFlow<Blocked?>(null)

    /** The shift at a glance: now, after every change, and every few seconds while it is recorded. */
    val status: Flow<ShiftStatus> get() = recorder.status.onSubscription { ask { refresh() } }.filterNotNull()

    /** Joining the union's server, and all else that a courier asks of it. */
    val server = UnionServer(this, app)

    /** What stopped the last attempt to upload, if anything. On [Blocked.UNAUTHORIZED], join again. */
    val uploadsBlocked: Flow<Blocked?> get() = blocked

    /** What to tell the courier before a shift, gravest first. */
    fun problems(): List<Problem> = Problem.entries.filter { it.isPresent(app) }

    /**
     * Starts a shift and returns its id. Call it while an activity is visible, or Android refuses the service.
     *
     * @param courier a pseudonym. It is uploaded, so never use a real name.
     * @param capture whether to keep the raw accelerometer and put the testers' buttons in the notification.
     * @throws CannotRecordException if one of the [problems] blocks the start.
     */
    suspend fun start(
        courier: String? = null,
        platforms: List<String> = emptyList(),
        vehicle: Vehicle? = null,
        capture: Boolean = false,
    ): String = ask {
        problems().filter { it.blocksStart }.let { if (it.isNotEmpty()) throw CannotRecordException(it) }
        // The service comes first, so that a refusal leaves no shift behind. It stops itself if it finds none.
        ShiftService.start(app)
        read { now ->
            val zone = TimeZone.getDefault()
            start(ShiftDetails(zone.id, zone.getOffset(now.wallMs) / 1000, courier, platforms, vehicle, capture), now)
        }
    }

    /**
     * Carries on with a shift that a kill or a reboot interrupted. Call it whenever an activity becomes visible.
     * Returns false if no shift is open, or the permission for precise location is gone.
     */
    suspend fun recover(): Boolean = ask {
        val isOpen = when (val found = refresh()) {
            is ShiftStatus.Unavailable -> throw found.error
            else -> found != ShiftStatus.Idle
        }
        // Also when it runs already: a start from a visible app is what lets it see the location.
        (isOpen && app.granted(FINE)).also { if (it) ShiftService.start(app) }
    }

    /** Goes off duty. The sensors stop, and nothing is kept of where the courier goes. */
    suspend fun pause() = askAfterFlush { change { setPaused(true, it) } }

    /** Ends a pause. */
    suspend fun resume() = ask { change { setPaused(false, it) } }

    /** Ends the shift, and queues its summary for upload. */
    suspend fun finish(): ShiftReport = askAfterFlush { change { finish(it) } }

    /** Notes a tester's button press: a hint about the stop in progress or the one just left. */
    suspend fun mark(label: Label) = ask { change { mark(label, it) } }

    /** Takes back the last press. */
    suspend fun undoMark() = ask { change { undoMark(it) } }

    /** For the history, reports, totals and exports. */
    suspend fun <T> read(work: ShiftStore.() -> T): T = ask { read { work() } }

    /** For corrections, deletion, consent, the server, maps and models. Whatever that makes due is then uploaded. */
    suspend fun <T> edit(work: ShiftStore.() -> T): T = ask {
        change { work().also { UploadJob.schedule(app, this) } }.also { withdrawAnsweredAlert() }
    }

    internal fun post(work: Recorder.() -> Unit) {
        handler.post { recorder.work() }
    }

    private suspend fun <T> ask(work: Recorder.() -> T): T = suspendCancellableCoroutine { caller ->
        handler.post { caller.resumeWith(runCatching { recorder.work() }) }
    }

    private suspend fun <T> askAfterFlush(work: Recorder.() -> T): T = suspendCancellableCoroutine { caller ->
        handler.post { recorder.afterFlush { caller.resumeWith(runCatching { recorder.work() }) } }
    }

    companion object {
        /** The permissions to ask for before the first shift. Background location is not among them. */
        val permissions: Array<String>
            get() = listOfNotNull(
                FINE,
                COARSE,
                if (Build.VERSION.SDK_INT >= 33) Manifest.permission.POST_NOTIFICATIONS else null,
            ).toTypedArray()

        // The system makes the service, the job and the receivers, and they must all share the app's one store.
        private var instance: Doorstep? = null

        /** The app's one instance. This is cheap, and touches no storage. */
        @Synchronized
        fun of(context: Context): Doorstep =
            instance ?: Doorstep(context.applicationContext as Application).also { instance = it }
    }
}
