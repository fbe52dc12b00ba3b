import DoorstepCaptureModel
import DoorstepKit
import SwiftUI

/// One shift: its timeline, and what can be done with it.
@MainActor
struct ShiftSection: View {
    let shift: Screen.Shift
    let session: Session
    @State private var pickedEnd: Date?
    @State private var isConfirmingShare = false

    var body: some View {
        Section(shift.title) {
            if let question = shift.endQuestion { ask(question) }
            if let remark = shift.remark { Text(remark) }
            ForEach(shift.rows ?? []) { TimelineRow(row: $0, session: session) }
            if shift.canUndoCorrection {
                Button(Say.appUndoCorrection) { session.tap(.undoCorrection(shiftId: shift.id)) }
            }
            Button(Say.appShare) { isConfirmingShare = true }
                .confirmationDialog(
                    Say.appShareWarning,
                    isPresented: $isConfirmingShare, titleVisibility: .visible
                ) {
                    Button(Say.appShare) { session.send(.share(shiftId: shift.id)) }
                }
        }
    }

    @ViewBuilder private func ask(_ question: Screen.EndQuestion) -> some View {
        let end = Binding(get: { pickedEnd ?? question.suggested }, set: { pickedEnd = $0 })
        Text(
            Say.appConfirmEnd
        )
        DatePicker(Say.appStoppedAt, selection: end, in: question.range)
        Button(Say.appConfirmTheEnd) { session.tap(.confirmEnd(shiftId: shift.id, at: end.wrappedValue)) }
    }
}
