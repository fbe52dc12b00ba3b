import DoorstepCaptureModel
import DoorstepKit
import SwiftUI

/// A line of the timeline. Tapping a stop offers its corrections.
@MainActor
struct TimelineRow: View {
    let row: Screen.Row
    let session: Session
    @State private var isCorrecting = false

    var body: some View {
        if row.isStop {
            Button {
                isCorrecting = true
            } label: {
                line
            }
            .buttonStyle(.plain)
            .accessibilityHint(Say.appCorrectsStop)
            .confirmationDialog(
                Say.appCorrectTitle(time: row.time), isPresented: $isCorrecting, titleVisibility: .visible
            ) {
                Button(Say.labelRestaurant) { session.tap(.correct(row.span, .restaurant)) }
                Button(Say.labelCustomer) { session.tap(.correct(row.span, .customer)) }
                Button(Say.otherStop) { session.tap(.correct(row.span, .other)) }
                Button(Say.appWasOffDuty) { session.tap(.markOffDuty(row.span)) }
            }
        } else {
            line
        }
    }

    private var line: some View {
        HStack {
            Capsule().fill(row.isHalt ? Color.clear : colour).frame(width: 6)
            Text(row.time).monospacedDigit().foregroundColor(.secondary)
            Text(row.title).foregroundColor(row.isHalt ? .secondary : .primary)
            Spacer()
            Text(row.duration).monospacedDigit().foregroundColor(.secondary)
            Image(systemName: "pencil").opacity(row.isStop ? 1 : 0).accessibilityHidden(true)
        }
        .padding(.leading, row.isHalt ? 16 : 0)
        .contentShape(Rectangle())
        .accessibilityElement(children: .combine)
    }

    private var colour: Color {
        switch row.kind {
        case .working: .green
        case .waitingAtRestaurant: .orange
        case .waitingForOrder: .purple
        case .offDuty: .gray
        case .unknown: .red
        }
    }
}
