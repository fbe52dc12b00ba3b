package org.doorstep.capture

import android.app.AlertDialog
import android.widget.EditText
import org.doorstep.ffi.Account

/** Joining the union's server, and what a tester can ask of it then. */
internal class ServerDialogs(private val screen: CaptureActivity) {
    private val server = screen.doorstep.server

    fun open() = screen.attempt { server.account()?.let(::manage) ?: join() }

    fun send(id: String) = screen.attempt {
        if (server.account() == null) return@attempt screen.tell(screen.getString(R.string.join_first))
        val choices = mapOf(
            screen.getString(R.string.send_recording) to {
                ask(R.string.share_warning, R.string.send) { server.share(id) }
            },
            screen.getString(R.string.take_back) to { does { server.unshare(id) } },
        )
        screen.choose(screen.getString(R.string.union_server), choices)
    }

    private fun join() {
        val form = screen.layoutInflater.inflate(R.layout.join, null)
        AlertDialog.Builder(screen)
            .setTitle(R.string.union_server)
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

    private fun askForConsent(link: String, recoveryCode: String?) = screen.attempt {
        val terms = server.terms(link)
        screen.confirm(terms.text, R.string.agree) { screen.attempt { show(server.join(link, terms, recoveryCode)) } }
    }

    private fun manage(account: Account) {
        val choices = mapOf(
            screen.getString(R.string.show_account) to { show(account) },
            screen.getString(R.string.update) to { does { server.update() } },
            screen.getString(R.string.join_again) to ::join,
            screen.getString(R.string.erase) to { ask(R.string.erase_question, R.string.erase) { server.erase() } },
        )
        screen.choose(screen.getString(R.string.union_server), choices)
    }

    private fun show(account: Account) =
        screen.tell(screen.getString(R.string.account, account.courier, account.recoveryCode))

    private fun ask(question: Int, yes: Int, work: suspend () -> Unit) =
        screen.confirm(screen.getString(question), yes) { does(work) }

    private fun does(work: suspend () -> Unit) {
        screen.attempt {
            work()
            screen.showAnew()
            screen.tell(screen.getString(R.string.done))
        }
    }
}
