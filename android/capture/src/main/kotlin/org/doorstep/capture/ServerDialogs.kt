package org.doorstep.capture

import android.app.AlertDialog
import android.widget.EditText
import org.doorstep.ffi.Account
import org.doorstep.ffi.DoorstepException

/** Joining the union's server, and what a tester can ask of it then. */
internal class ServerDialogs(private val screen: CaptureActivity) {
    private val server = screen.doorstep.server

    fun open() = screen.attempt { server.account()?.let(::manage) ?: join() }

    fun send(id: String) = screen.attempt {
        if (server.account() == null) return@attempt screen.tell(screen.getString(R.string.app_join_first))
        val choices = mapOf(
            screen.getString(R.string.app_send_recording) to {
                ask(R.string.app_share_warning, R.string.app_send) { server.share(id) }
            },
            screen.getString(R.string.app_take_back) to { does { server.unshare(id) } },
        )
        screen.choose(screen.getString(R.string.app_union_server), choices)
    }

    private fun join() {
        val form = screen.layoutInflater.inflate(R.layout.join, null)
        AlertDialog.Builder(screen)
            .setTitle(R.string.app_union_server)
            .setView(form)
            .setPositiveButton(android.R.string.ok) { _, _ ->
                val (link, code) = listOf(R.id.link, R.id.recovery_code).map {
                    form.findViewById<EditText>(it)?.text?.toString().orEmpty()
                }
                askForConsent(link, code.ifBlank { null })
            }
            .setNegativeButton(android.R.string.cancel, null)
            .show()
    }

    private fun askForConsent(link: String, recoveryCode: String?) = withLink {
        val terms = server.terms(link)
        screen.confirm(terms.text, R.string.app_agree) { withLink { show(server.join(link, terms, recoveryCode)) } }
    }

    private fun withLink(work: suspend () -> Unit) = screen.attempt {
        try {
            work()
        } catch (_: DoorstepException.Invalid) {
            val why = if (server.account() == null) R.string.app_bad_link else R.string.app_already_joined
            screen.tell(screen.getString(why))
        }
    }

    private fun manage(account: Account) {
        val choices = mapOf(
            screen.getString(R.string.app_show_account) to { show(account) },
            screen.getString(R.string.app_update) to { does { server.update() } },
            screen.getString(R.string.app_join_again) to ::join,
            screen.getString(R.string.app_erase) to
                { ask(R.string.app_erase_question, R.string.app_erase) { server.erase() } },
        )
        screen.choose(screen.getString(R.string.app_union_server), choices)
    }

    private fun show(account: Account) =
        screen.tell(screen.getString(R.string.app_account, account.courier, account.recoveryCode))

    private fun ask(question: Int, yes: Int, work: suspend () -> Unit) =
        screen.confirm(screen.getString(question), yes) { does(work) }

    private fun does(work: suspend () -> Unit) {
        screen.attempt {
            work()
            screen.showAnew()
            screen.tell(screen.getString(R.string.app_done))
        }
    }
}
