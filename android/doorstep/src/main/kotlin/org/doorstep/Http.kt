package org.doorstep

import org.doorstep.ffi.UploadOutcome
import org.doorstep.ffi.UploadRequest
import java.io.ByteArrayOutputStream
import java.io.IOException
import java.io.InputStream
import java.net.HttpURLConnection
import java.net.URL

private const val TIMEOUT_MS = 30_000

/** An acknowledgement is tiny. A captive portal's page may be anything but. */
private const val MAX_BODY_BYTES = 8 * 1024

/** Performs a request and judges nothing: the store decides what the answer means. */
internal fun send(request: UploadRequest, maxBodyBytes: Int = MAX_BODY_BYTES): UploadOutcome {
    var connection: HttpURLConnection? = null
    return try {
        connection = URL(request.url).openConnection() as HttpURLConnection
        with(connection) {
            requestMethod = request.method
            // A redirect would take the token to a host that nobody chose.
            instanceFollowRedirects = false
            connectTimeout = TIMEOUT_MS
            readTimeout = TIMEOUT_MS
            doOutput = request.body.isNotEmpty()
            request.headers.forEach { (name, value) -> setRequestProperty(name, value) }
            if (doOutput) outputStream.use { it.write(request.body) }
            val status = responseCode
            val body = (if (status < 400) inputStream else errorStream)?.use { beginning(it, maxBodyBytes) }
            UploadOutcome.Response(status.toUShort(), getHeaderField("Retry-After"), body ?: ByteArray(0))
        }
    } catch (error: IOException) {
        warn("A request got no answer", error)
        UploadOutcome.NoNetwork
    } finally {
        connection?.disconnect()
    }
}

private fun beginning(stream: InputStream, maxBytes: Int): ByteArray {
    val (bytes, part) = ByteArrayOutputStream() to ByteArray(MAX_BODY_BYTES)
    while (bytes.size() < maxBytes) bytes.write(part, 0, stream.read(part).takeIf { it >= 0 } ?: break)
    return bytes.toByteArray()
}
