import DoorstepCaptureModel
import SwiftUI
import UniformTypeIdentifiers

/// The app's one screen.
@MainActor
struct CaptureView: View {
    @ObservedObject var session: Session
    @State private var isPickingMap = false
    @Environment(\.openURL) private var openURL

    private var screen: Screen { session.screen }

    var body: some View {
        List {
            if screen.mode == .opening {
                opening
            } else {
                Section { Controls(session: session) }
                if !screen.warnings.isEmpty { warnings }
                lines(Say.appSignal, screen.signal)
                lines(Say.appToday, screen.today)
                ForEach(screen.shifts) { ShiftSection(shift: $0, session: session) }
                Section { Button(Say.appAddMap) { isPickingMap = true } }
            }
        }
        .fileImporter(isPresented: $isPickingMap, allowedContentTypes: [.data]) { picked in
            if case .success(let file) = picked { session.installMap(at: file) }
        }
        .sheet(isPresented: presence(of: screen.sharedFile, dismiss: .dismissShare)) {
            if let file = screen.sharedFile {
                ShareSheet(file: file) { session.send(.dismissShare) }
            }
        }
        .alert(Say.didNotWork, isPresented: presence(of: screen.error, dismiss: .dismissError)) {
            Button(Say.appOk, role: .cancel) {}
        } message: {
            Text(screen.error ?? "")
        }
    }

    @ViewBuilder private var opening: some View {
        if let error = session.openingError {
            Text(error)
            Button(Say.appTryAgain) { Task { await session.open() } }
        } else {
            ProgressView()
        }
    }

    private var warnings: some View {
        Section {
            ForEach(screen.warnings, id: \.self) { Label($0, systemImage: "exclamationmark.triangle") }
            if screen.offersSettings, let settings = URL(string: UIApplication.openSettingsURLString) {
                Button(Say.appOpenSettings) { openURL(settings) }
            }
        }
    }

    @ViewBuilder private func lines(_ title: String, _ lines: [Screen.Line]) -> some View {
        if !lines.isEmpty {
            Section(title) {
                ForEach(lines) { line in
                    HStack {
                        Text(line.name).foregroundColor(line.needsAttention ? .red : .primary)
                        Spacer()
                        Text(line.value).monospacedDigit().foregroundColor(.secondary)
                    }
                    .accessibilityElement(children: .combine)
                }
            }
        }
    }

    private func presence<Value>(of value: Value?, dismiss: CaptureModel.Action) -> Binding<Bool> {
        Binding(get: { value != nil }, set: { if !$0 { session.send(dismiss) } })
    }
}
