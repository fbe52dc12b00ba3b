package org.doorstep

import android.content.Context
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.withContext
import org.doorstep.ffi.Account
import org.doorstep.ffi.Asset
import org.doorstep.ffi.ServerAnswer
import org.doorstep.ffi.ServerCall
import org.doorstep.ffi.Terms
import org.doorstep.ffi.maxAnswerBytes

/** Why the server did not do something. The message is fit to show, in the phone's language. */
sealed class ServerException(message: String) : Exception(message) {
    /** No answer came, or not the server's, or it is busy. Any call can be repeated safely. */
    class Unreachable internal constructor(message: String) : ServerException(message)

    /** The server said no. */
    class Refused(reason: String) : ServerException(reason)
}

/**
 * What a courier asks of the union's server. Get it as [Doorstep.server]. Summaries go by themselves once the phone
 * has joined. Besides the usual errors, each call that needs the network can throw [ServerException].
 */
class UnionServer internal constructor(private val doorstep: Doorstep, private val context: Context) {
    /** The courier's pseudonym and recovery code, or null if the phone has joined no server. */
    suspend fun account(): Account? = doorstep.read { account() }

    /** The platforms that the union lists, to offer at the start of a shift. It needs no network. */
    suspend fun platforms(): List<String> = doorstep.read { platforms() }

    /**
     * What to show the courier before [join], in the phone's language if the server has that. It is picked here, so the
     * server does not learn it. The link is an invitation or the server's address, and must be HTTPS.
     */
    suspend fun terms(link: String): Terms {
        val terms = (call(ServerCall.ReadTerms(link)) as ServerAnswer.Offer).terms
        val own = terms.translations.find { it.language == context.getString(R.string.doorstep_language) }
        return terms.copy(text = own?.text ?: terms.text)
    }

    /**
     * Records that the courier agrees to [terms], enrols, and starts to upload. With the [recoveryCode] of an earlier
     * phone, it takes over that identity, and the earlier phone's token and code stop working.
     */
    suspend fun join(link: String, terms: Terms, recoveryCode: String? = null): Account =
        (call(ServerCall.Join(link, terms.id, recoveryCode)) as ServerAnswer.Joined).account

    /** Installs the published model and map packs that the phone lacks and [wants], and returns them. */
    suspend fun update(wants: (Asset) -> Boolean = { true }): List<Asset> =
        (call(ServerCall.ListUpdates) as ServerAnswer.Updates).assets.filter(wants).onEach {
            call(ServerCall.Install(it))
        }

    /** Sends a finished shift's whole recording. It shows everywhere the courier went, so ask each time. */
    suspend fun share(shiftId: String) {
        call(ServerCall.Share(shiftId))
    }

    /** Erases a shared recording. It cannot be shared again. */
    suspend fun unshare(shiftId: String) {
        call(ServerCall.Unshare(shiftId))
    }

    /** All that the server holds on the courier, as JSON. It lists the shared recordings. */
    suspend fun export(): ByteArray = (call(ServerCall.Export) as ServerAnswer.Exported).bytes

    /** One of those recordings. */
    suspend fun exportRecording(shiftId: String): ByteArray =
        (call(ServerCall.ExportRecording(shiftId)) as ServerAnswer.Exported).bytes

    /** Erases all that, and leaves the server. Uploads stop at once, even if this throws and has to be repeated. */
    suspend fun erase() {
        call(ServerCall.Erase)
    }

    // The server may have acted by the time that the caller is cancelled, so its answer must still reach the store.
    private suspend fun call(call: ServerCall): ServerAnswer = withContext(NonCancellable) {
        val request = doorstep.read { serverRequest(call) }
        val outcome = withContext(Dispatchers.IO) { send(request, maxAnswerBytes().toInt()) }
        when (val answer = doorstep.edit { serverAnswer(call, outcome) }) {
            ServerAnswer.Unreachable -> throw ServerException.Unreachable(
                context.getString(R.string.doorstep_unreachable),
            )

            is ServerAnswer.Refused -> throw ServerException.Refused(context.explain(answer))

            else -> answer
        }
    }
}
