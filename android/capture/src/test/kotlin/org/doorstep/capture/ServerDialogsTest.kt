package org.doorstep.capture

import android.app.AlertDialog
import android.view.View
import android.widget.EditText
import org.doorstep.Courier
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowDialog
import java.net.InetAddress
import java.net.ServerSocket
import java.net.Socket
import java.util.concurrent.CopyOnWriteArrayList
import kotlin.concurrent.thread

/** One body serves for every call, since each reads only its own keys. */
private const val ANSWER = """{"id":"1","text":"You agree.","keep_days":30,"token":"t","courier":"c-1",""" +
    """"recovery_code":"ABCD","shift":"s","sha256":"0","erased":true,""" +
    """"translations":[{"language":"nl","version":"2","text":"Je gaat akkoord."}]}"""

@RunWith(RobolectricTestRunner::class)
class ServerDialogsTest {
    @get:Rule
    val courier = Courier()

    private val server = ServerSocket(0, 8, InetAddress.getByName("127.0.0.1"))
    private val requests = CopyOnWriteArrayList<String>()
    private val heads = CopyOnWriteArrayList<String>()

    @Volatile
    private var refusal: String? = null
    private val screen by lazy {
        Robolectric.buildActivity(CaptureActivity::class.java).setup().get().also { courier.settle() }
    }
    private val dialog get() = ShadowDialog.getLatestDialog() as AlertDialog

    init {
        thread { runCatching { while (true) server.accept().use(::answer) } }
    }

    @After
    fun closeServer() = server.close()

    private fun answer(socket: Socket) {
        val reader = socket.getInputStream().bufferedReader(Charsets.ISO_8859_1)
        val lines = generateSequence(reader::readLine).takeWhile { it.isNotEmpty() }.toList()
        reader.skip(lines.find { it.startsWith("Content-Length") }?.substringAfter(' ')?.toLong() ?: 0)
        requests.add(lines.first().substringBeforeLast(' '))
        heads.addAll(lines)
        val (status, body) = refusal?.let { "409 Conflict" to it } ?: ("200 OK" to ANSWER)
        socket.getOutputStream().write("HTTP/1.1 $status\r\nConnection: close\r\n\r\n$body".toByteArray())
    }

    /** Does something, and waits for the next dialog. Returns its message. */
    private fun next(action: () -> Unit): String {
        val before = ShadowDialog.getLatestDialog()
        action()
        courier.settleUntil { ShadowDialog.getLatestDialog() != before }
        return shadowOf(dialog).message.toString()
    }

    private fun tap(id: Int) = next { screen.findViewById<View>(id)!!.performClick() }

    private fun agree() = next { dialog.getButton(AlertDialog.BUTTON_POSITIVE).performClick() }

    private fun choose(item: String) =
        next { with(shadowOf(dialog)) { clickOnItem(items.indexOfFirst { item in it }) } }

    private fun enter(link: String): String {
        tap(R.id.server)
        dialog.findViewById<EditText>(R.id.link)!!.setText(link)
        return agree()
    }

    @Test
    fun `a tester reads the terms, joins, sends a recording and erases it all`() {
        val id = courier.does { start() }
        courier.rides(30)
        courier.does { finish() }
        assertEquals("You agree.", enter("http://127.0.0.1:${server.localPort}/join/code"))
        assertFalse(courier.does { read { hasConsent() } })
        assertTrue("ABCD" in agree())

        tap(R.id.send)
        assertTrue("everywhere you went" in choose("Send"))
        agree()
        tap(R.id.server)
        choose("Erase")
        agree()
        assertEquals(listOf("GET /v1/terms", "POST /v1/devices", "PUT /v1/recordings/$id", "DELETE /v1/me"), requests)
        assertFalse(courier.does { read { hasConsent() } })
    }

    @Test
    @Config(qualifiers = "nl-rBE")
    fun `a Dutch phone shows the terms and a refusal in Dutch, and does not tell the server its language`() {
        assertEquals("Je gaat akkoord.", enter("http://127.0.0.1:${server.localPort}/join/code"))
        refusal = """{"error":"English","code":"would_orphan","arguments":["c-7"]}"""
        assertTrue(agree().startsWith("De server bewaart je gegevens nog als c-7"))
        assertFalse(heads.any { "nl" in it.lowercase().split(Regex("[^a-z]")) })
        assertTrue(enter("http://example.org").startsWith("Dat is geen uitnodiging"))
    }

    @Test
    @Config(qualifiers = "fr-rBE")
    fun `a server of the first release keeps its own words`() {
        assertEquals("You agree.", enter("http://127.0.0.1:${server.localPort}/join/code"))
        refusal = """{"error":"no such invitation"}"""
        assertEquals("no such invitation", agree())
    }
}
