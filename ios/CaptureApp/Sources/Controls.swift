import DoorstepCaptureModel
import DoorstepKit
import SwiftUI

/// What the courier is doing, and buttons large enough for a gloved thumb.
@MainActor
struct Controls: View {
    @ObservedObject var session: Session
    @State private var isConfirmingFinish = false

    private var screen: Screen { session.screen }

    var body: some View {
        VStack(spacing: 12) {
            Text(screen.headline).font(.title2.bold()).multilineTextAlignment(.center)
            switch screen.mode {
            case .opening, .idle:
                button(Say.appStart, .green, height: 96) { session.tap(.start) }
            case .paused:
                button(Say.phoneResume, .green, height: 96) { session.tap(.carryOn) }
                finish
            case .recording:
                button(Say.labelRestaurant, .orange, height: 96) { session.tap(.press(.restaurant)) }
                button(Say.labelCustomer, .blue, height: 96) { session.tap(.press(.customer)) }
                button(
                    screen.lastPress.map { Say.appUndoPress(label: $0) } ?? Say.phoneUndo, .gray, height: 64
                ) {
                    session.tap(.undoPress)
                }
                .disabled(screen.lastPress == nil)
                HStack(spacing: 12) {
                    button(Say.phonePause, .gray, height: 44) { session.tap(.pause) }
                    finish
                }
            }
        }
        .padding(.vertical, 8)
        // A finished shift cannot be opened again, and phones get pressed in pockets.
        .confirmationDialog(
            Say.appFinishQuestion, isPresented: $isConfirmingFinish, titleVisibility: .visible
        ) {
            Button(Say.phoneFinish, role: .destructive) { session.tap(.finish) }
        }
    }

    private var finish: some View {
        button(Say.phoneFinish, .red, height: 44) { isConfirmingFinish = true }
    }

    private func button(
        _ title: String, _ tint: Color, height: CGFloat, action: @escaping @MainActor () -> Void
    ) -> some View {
        Button(action: action) {
            Text(title).font(.title2.bold()).frame(maxWidth: .infinity, minHeight: height)
        }
        .buttonStyle(.borderedProminent)
        .tint(tint)
    }
}
