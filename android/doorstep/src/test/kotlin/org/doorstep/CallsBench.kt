package org.doorstep

import org.doorstep.ffi.Label
import org.doorstep.ffi.ReplaySource
import org.doorstep.ffi.ShiftDetails
import org.doorstep.ffi.ShiftStore
import java.io.File
import java.nio.file.Files
import kotlin.time.Duration
import kotlin.time.DurationUnit
import kotlin.time.measureTimedValue

private class Watch {
    val times = linkedMapOf<String, MutableList<Duration>>()

    fun <T> time(name: String, call: () -> T): T =
        measureTimedValue(call).also { times.getOrPut(name) { mutableListOf() } += it.duration }.value
}

/** Plays each journal through the store's calls, and prints the median of each call's last 60 times. */
fun main(journals: Array<String>) {
    val watches = journals.map { play(File(it)) }
    println("Kotlin, microseconds:".padEnd(24) + journals.joinToString("") { File(it).name.padStart(16) })
    for (name in watches.first().times.keys) {
        val medians = watches.map { it.times.getValue(name).takeLast(60).sorted().run { get(size / 2) } }
        println(name.padEnd(24) + medians.joinToString("") { "${it.toLong(DurationUnit.MICROSECONDS)}".padStart(16) })
    }
}

private fun play(journal: File): Watch = Watch().apply {
    val folder = Files.createTempDirectory("doorstep").toFile()
    val source = ReplaySource(journal.readBytes(), 1_780_000_000_000)
    time("open") { ShiftStore(folder.path) }.use { store ->
        time("installMap") { store.installMap(SampleShift.map) }
        var step = source.advance(0u)
        val id = time("start") { store.start(ShiftDetails("UTC", 0), step.now) }
        var pushes = 0
        while (!step.isOver) {
            step = source.advance(2000u)
            val xyz = step.accelerations.flatMap { listOf(it.x, it.y, it.z) }.toFloatArray()
            val batch = MotionBatch(step.accelerations.map { it.sinceBootNs }.toLongArray(), xyz)
            time("pushFixes") { store.pushFixes(step.fixes, step.now) }
            time("pushAccelerations") { Native.push(store, batch, step.now) }
            if (++pushes % 30 == 0) time("status") { store.status(step.now) }
        }
        val stop = time("finish") { store.finish(step.now) }.stops.last()
        repeat(5) {
            time("report") { store.report(id) }
            time("route") { store.route(id) }
            time("questions") { store.questions(id, step.now.wallMs) }
            time("correct") { store.correct(id, stop.startMs, stop.endMs, Label.OTHER) }
            time("history") { store.history() }
            time("totalsByWeek") { store.totalsByWeek() }
            time("diagnostic") { store.diagnostic(id, "bench") }
            time("export") { store.export(id, File(folder, "copy.shift").path) }
        }
    }
    folder.deleteRecursively()
}
